/** Where the player is, kept so that a reload and Back bring them to the same place. */
import { effect, type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { keep, load, withDefaults } from "./store/web-storage";

/** A signal that lasts as long as the tab. A stored value of another type counts as none. */
export function tabSignal<T extends boolean | string | object>(key: string, first: T): Signal<T> {
  const stored = load("sessionStorage", key);
  const kept = signal<T>(
    typeof first === "object"
      ? withDefaults(first, stored)
      : withDefaults({ value: first }, { value: stored }).value,
  );
  effect(() => void keep("sessionStorage", key, kept.value === first ? undefined : kept.value));
  return kept;
}

/** Adds `fields` to the present entry of the browser's history, and gives it the address `url`. */
export function amendEntry(fields: object, url = location.href): void {
  try {
    history.replaceState({ ...history.state, ...fields }, "", url);
  } catch {
    // Browsers limit an entry's size, and how often it changes. The screen works without it.
  }
}

/** Names the entry of the history whose screen is on show. */
export const entry = signal("");

/** Whether the screen is that of the present entry, and not one that is about to give way. */
export function isOnShow(): boolean {
  return history.state?.entry === entry.peek();
}

/** The name of the present entry, which gets one if it is new. */
export function nameEntry(): string {
  const known: unknown = history.state?.entry;
  if (typeof known === "string") return known;
  const name = Math.random().toString(36).slice(2);
  amendEntry({ entry: name });
  return name;
}

export interface Bookmark {
  /** What was saved when this entry of the history was last on show; `null` if nothing was. */
  saved: unknown;
  save(value: unknown): void;
}

/** A screen's own note of its place, such as how far it is scrolled. Each entry of the history has one. */
export function useBookmark(name: string): Bookmark {
  const key = `${name}-${entry.value}`;
  return useMemo(
    () => ({ saved: load("sessionStorage", key), save: (value) => keep("sessionStorage", key, value) }),
    [key],
  );
}

/** Bytes are kept as a list of numbers. Anything else that comes back counts as none. */
export function asBytes(stored: unknown): Uint8Array {
  return Uint8Array.from(Array.isArray(stored) ? stored : []);
}
