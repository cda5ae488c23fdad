/**
 * Changes that IndexedDB does not have yet, kept in `localStorage` for the next page. Each page has its
 * own key. Storing a change twice does no harm, so any page may take over any other's.
 */
import type { PendingRow } from "../generated/page";
import { randomId } from "./ids";
import { keep, keysStartingWith, load } from "./web-storage";

const PREFIX = "unwritten-";
/** Keys begin with the time, so that older pages' changes are stored first. */
const OWN_KEY = `${PREFIX}${Date.now()}-${randomId()}`;

/** Returns whether `localStorage` has taken them. */
export function keepUnwritten(changes: PendingRow[]): boolean {
  return keep("localStorage", OWN_KEY, changes.length > 0 ? changes : undefined);
}

/** Gives `take` what earlier pages have left, and forgets each lot once it returns true. */
export function takeUnwritten(take: (changes: PendingRow[]) => boolean): void {
  for (const key of keysStartingWith("localStorage", PREFIX).sort()) {
    const changes = load("localStorage", key);
    if (key !== OWN_KEY && (!Array.isArray(changes) || take(changes))) keep("localStorage", key, undefined);
  }
}
