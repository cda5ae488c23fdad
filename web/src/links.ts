/** Reading the fragment of a link. */
import { Link } from "./generated/page";
import { savedRules } from "./settings";

/** The date in UTC, so that everyone has the same daily board and puzzle. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function parseLink(fragment: string): Link {
  return new Link(fields(fragment), savedRules(), today());
}

/** Its keys and values, by turns. */
export function fields(fragment: string): string[] {
  return [...new URLSearchParams(fragment)].flat().map((text) => text.normalize("NFKC"));
}
