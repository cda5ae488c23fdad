/** The page's labels. They come from the same catalogues as every other sentence. */
import { signal } from "@preact/signals";
import type { Messages } from "./generated/messages";
import { bestLanguage, message, setLanguage } from "./generated/page";

/** The tag of the language in use. */
export const language = signal("en");

export type PlainKey = { [K in keyof Messages]: Messages[K] extends [] ? K : never }[keyof Messages];

/** The page's messages in the language in use, which the worker needs too. */
export let catalogue = "";
/** Settles once the latest choice of language is in use. */
export let wordsArrived = Promise.resolve();

const catalogues = import.meta.glob<string>("./generated/words/*.ftl", { query: "?raw", import: "default" });
/** The latest choice, whose words may still be on their way. A slower download of an earlier one must not undo it. */
export const wantedLanguage = signal("");
const labels = new Map<string, string>();

export function t<K extends keyof Messages>(key: K, ...[variables]: Messages[K]): string {
  // Reading the signal makes a component render again when the language changes.
  const cacheKey = `${language.value} ${key}`;
  if (variables) return message(key, Object.entries<string>(variables).flat());
  const label = labels.get(cacheKey) ?? message(key, []);
  labels.set(cacheKey, label);
  return label;
}

/** Begins to download words while the wasm, which makes the real choice, is still on its way. */
export function fetchLikelyWords(locales: string[]): void {
  const files = locales
    .flatMap((locale) => [locale, locale.slice(0, 2)])
    .map((tag) => `./generated/words/${tag}.ftl`);
  files
    .map((file) => catalogues[file])
    .find(Boolean)?.()
    .catch(() => {});
}

/** Uses the first of `locales` that there are words for. */
export function chooseLanguage(locales: string[]): Promise<void> {
  wantedLanguage.value = bestLanguage(locales);
  wordsArrived = fetchWords(wantedLanguage.peek());
  return wordsArrived;
}

async function fetchWords(tag: string): Promise<void> {
  const fetched = await catalogues[`./generated/words/${tag}.ftl`]?.();
  if (!fetched || tag !== wantedLanguage.peek()) return;
  catalogue = fetched;
  setLanguage(tag, catalogue);
  language.value = tag;
  document.documentElement.lang = language.value;
  document.title = t("app-title");
}

/** Chinese puts no space between sentences. */
export function sentences(texts: string[]): string {
  return texts.join(t("hint-sentence-gap"));
}

/** The wasm returns a list of pairs as one flat list. */
export function pairs(flat: string[]): [string, string][] {
  return flat.flatMap((first, index): [string, string][] =>
    index % 2 ? [] : [[first, flat[index + 1] ?? ""]],
  );
}
