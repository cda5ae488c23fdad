/** Storing changes in order. Play never waits for it, and what cannot be written is tried again. */
import { signal } from "@preact/signals";
import type { StoreEffect } from "../driver";
import { afterNextFrame } from "../frames";
import { type Outcome, type PendingRow, pendingChange, pendingSeen } from "../generated/page";
import { utcOffset } from "../links";
import { randomId } from "./ids";
import { protectRecords } from "./keeping";
import { savingModule } from "./module";
import { ask, run } from "./plans";
import { keepUnwritten, takeUnwritten } from "./unwritten";

const RETRY_MS = 3000;
/** Each change is compared with the others that are stored with it, so a long queue goes in parts. */
const MOST_AT_ONCE = 256;

/** Why games are not being saved, as a message's key. */
export const storageTrouble = signal<"storage-waiting" | "storage-newer" | undefined>(undefined);

/** A question keeps its place among the changes, since a later one may alter its answer. */
type Entry = { change?: PendingRow; hasSeen?: string; done(outcome: Outcome): void };

const queue: Entry[] = [];
let flushing: Promise<void> | undefined;
let retry: number | undefined;
/** `localStorage` has a copy of the queue, which must follow it. */
let isKept = false;

function add(entry: Entry): void {
  queue.push(entry);
  // The move is drawn first. A hidden page draws no frames, and may never run again.
  if (document.hidden) keepAndFlush();
  else if (queue.length === 1) afterNextFrame(flush);
}

export function save(change: PendingRow, done: Entry["done"] = () => {}): void {
  add({ change, done });
}

/** Asks whether the player has seen a daily's layout. */
export function checkSeen(layout: string, done: Entry["done"]): void {
  add({ hasSeen: layout, done });
}

/** Whether the stored game lacks moves that are still waiting to be written. */
export async function hasUnwritten(id: string): Promise<boolean> {
  const changes = queue.flatMap(({ change }) => change ?? []);
  const isAmong = ({ pendingGames }: Awaited<ReturnType<typeof savingModule>>) =>
    pendingGames(changes).includes(id);
  return changes.length > 0 && savingModule().then(isAmong, () => true);
}

/** Calls `done` once all that came before has been stored. */
export function afterStoring(done: () => void): void {
  add({ done });
}

/** Stores an effect of a controller that plays no game, such as an answer to a puzzle. */
export function saveEffect(effect: StoreEffect): void {
  if (effect.type === "save")
    save(pendingChange(effect.change, randomId(), Date.now(), utcOffset()), () => protectRecords("if-many"));
}

/** Notes that the player is about to see this record's layout. */
export function saveSeen(record: Uint8Array): void {
  const change = pendingSeen(record);
  if (change) save(change);
}

/** A phone may end a hidden page at any moment, and a closing page cannot wait for IndexedDB. */
export function keepAndFlush(): void {
  keepQueue();
  flush();
}

/** Returns whether `localStorage` has all that waits. */
function keepQueue(): boolean {
  const changes = queue.flatMap(({ change }) => change ?? []);
  isKept = changes.length > 0;
  return keepUnwritten(changes);
}

/** Takes over what earlier pages left unwritten. */
export function startJournal(): void {
  addEventListener("visibilitychange", () => (document.hidden ? keepAndFlush() : flush()));
  takeUnwritten((changes) => {
    for (const change of changes) save(change);
    return keepQueue();
  });
}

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
      const outcomes = await writeFirst();
      const written = queue.splice(0, outcomes.length);
      if (isKept) keepQueue();
      if (written[0]?.change || queue.length === 0) storageTrouble.value = undefined;
      for (const [index, outcome] of outcomes.entries()) written[index]?.done(outcome);
    }
  } catch (error) {
    reportTrouble(error);
    keepQueue();
    if (storageTrouble.peek() === "storage-waiting") retry = setTimeout(flush, RETRY_MS);
  }
}

/** Deals with the changes at the head of the queue, or else with its first entry. */
async function writeFirst(): Promise<Outcome[]> {
  const { planSave, planHasSeen } = await savingModule();
  const changes: PendingRow[] = [];
  for (const { change } of queue.slice(0, MOST_AT_ONCE)) {
    if (!change) break;
    changes.push(change);
  }
  if (changes.length > 0) return run(() => planSave(changes));
  const layout = queue[0]?.hasSeen;
  return [layout ? await ask(() => planHasSeen(layout)) : "stored"];
}
