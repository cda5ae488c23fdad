/** Storing changes in order. Play never waits for it, and what cannot be written is tried again. */
import { signal } from "@preact/signals";
import { afterNextFrame } from "../frames";
import { writeTogether } from "./database";
import { keep, load } from "./web-storage";
import { type Change, type Outcome, write } from "./write";

const RETRY_MS = 3000;
/** Changes hold bytes that only the same build can read. */
const BUILD = import.meta.url;

/** Why games are not being saved, as a message's key. */
export const storageTrouble = signal<"storage-waiting" | "storage-newer" | undefined>(undefined);

const queue: { change: Change; done(outcome: Outcome): void }[] = [];
let flushing: Promise<void> | undefined;
let retry: number | undefined;

export function save(change: Change, done: (outcome: Outcome) => void = () => {}): void {
  queue.push({ change, done });
  // The move is drawn first. A hidden page draws no frames, and may never run again.
  if (document.hidden) flush();
  else if (queue.length === 1) afterNextFrame(flush);
}

addEventListener("visibilitychange", () => flush());

/** Resolves once all is written, or writing has failed. */
export function flush(): Promise<void> {
  flushing ??= writeAll().finally(() => {
    flushing = undefined;
    if (queue.length > 0 && !storageTrouble.peek()) flush();
  });
  return flushing;
}

export function reportTrouble(error: unknown): void {
  const isNewer = error instanceof DOMException && error.name === "VersionError";
  storageTrouble.value = isNewer ? "storage-newer" : "storage-waiting";
}

async function writeAll(): Promise<void> {
  clearTimeout(retry);
  try {
    while (queue.length > 0) {
      const outcomes = await writeEach(queue.map(({ change }) => change));
      storageTrouble.value = undefined;
      for (const [index, { done }] of queue.splice(0, outcomes.length).entries()) done(outcomes[index]);
    }
  } catch (error) {
    reportTrouble(error);
    if (storageTrouble.peek() === "storage-waiting") retry = setTimeout(flush, RETRY_MS);
  }
}

function writeEach(changes: Change[]): Promise<Outcome[]> {
  return writeTogether(async (transaction) => {
    const outcomes: Outcome[] = [];
    for (const change of changes) outcomes.push(await write(transaction, change));
    return outcomes;
  });
}

/** A closing page cannot wait for IndexedDB, so what is unwritten goes to `localStorage`. */
export function keepUnwritten(): void {
  const encode = (_: string, value: unknown) => (value instanceof Uint8Array ? { bytes: [...value] } : value);
  const changes = [...unwritten(), ...queue.splice(0).map(({ change }) => change)];
  if (changes.length > 0) keep("localStorage", "unwritten", [BUILD, JSON.stringify(changes, encode)]);
}

/** Writes what an earlier page left. A change that it had written after all no longer follows, and is skipped. */
export function recoverUnwritten(): void {
  for (const change of unwritten()) save(change);
  keep("localStorage", "unwritten", undefined);
}

function unwritten(): Change[] {
  const stored = load("localStorage", "unwritten");
  if (!Array.isArray(stored) || stored[0] !== BUILD) return [];
  return JSON.parse(stored[1], (_, value) => (value?.bytes ? Uint8Array.from(value.bytes) : value));
}
