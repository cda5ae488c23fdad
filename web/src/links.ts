/** Reading the fragment of a link. */
import { Link } from "./generated/page";
import { savedRules } from "./settings";

/** How far the local clock is ahead of UTC now, in seconds. */
export function utcOffset(): number {
  return -60 * new Date().getTimezoneOffset();
}

/** The date by the local clock, which is that of today's dailies. */
export function today(): string {
  return new Date(Date.now() + 1000 * utcOffset()).toISOString().slice(0, 10);
}

export function parseLink(fragment: string): Link {
  return new Link(fields(fragment), savedRules(), today());
}

/** Its keys and values, by turns. */
export function fields(fragment: string): string[] {
  return [...new URLSearchParams(fragment)].flat().map((text) => text.normalize("NFKC"));
}
