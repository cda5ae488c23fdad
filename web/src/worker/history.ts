/** The finished games, read from their cache, and what is worked out from them. */
import * as wasm from "../generated/worker";
import { readTogether, withDatabase } from "../store/database";
import { lastLogged } from "../store/facts";
import { plan, run } from "../store/plans";
import type { Reading } from "../store/schema";

/** So many games are verified in one transaction. Moves in a game wait for the store only that long. */
const VERIFIED_TOGETHER = 64;

/** Verifies the games that an earlier release stored. */
export async function verifyStored(): Promise<void> {
  const ids = await withDatabase((database) => database.getAllKeysFromIndex("games", "unverified"));
  for (let done = 0; done < ids.length; done += VERIFIED_TOGETHER)
    await run(() => wasm.planVerify(ids.slice(done, done + VERIFIED_TOGETHER)));
}

/** The same, and drops the games that were deleted long ago. */
export async function tidy(now: number): Promise<void> {
  await verifyStored();
  await run(() => wasm.planPurge(now));
}

/** Calls `use` with every finished game, after bringing the cache up to date. */
export async function withHistory<T>(use: (history: wasm.History) => T | Promise<T>): Promise<T> {
  const [history, hasChanged] = await readTogether(readHistory);
  try {
    // A cache that cannot be stored is made again the next time.
    if (hasChanged)
      await withDatabase((database) => database.put("caches", history.bytes(), "history")).catch(() => {});
    return await use(history);
  } finally {
    history.free();
  }
}

/** Also returns whether it differs from the cache. */
async function readHistory(transaction: Reading): Promise<[wasm.History, boolean]> {
  const bytes = await transaction.objectStore("caches").get("history");
  const cached = bytes && wasm.History.read(bytes);
  if (cached) {
    const [, state] = await plan(transaction, cached.catchUp());
    if (state !== "outdated") return [cached, state === "changed"];
    cached.free();
  }
  const [rows, last] = await Promise.all([
    transaction.objectStore("games").getAll(),
    lastLogged(transaction),
  ]);
  return [new wasm.History(rows, last ?? 0), true];
}

export async function progress(query: wasm.ProgressQuery, now: number): Promise<wasm.Progress> {
  // If the store cannot be tidied now, its games are listed as they stand.
  await tidy(now).catch(() => {});
  const kept = await withDatabase((database) => database.getAllFromIndex("games", "kept"));
  return withHistory((history) => wasm.progress(history, kept, query, now));
}

/** Records that cannot be read count as none, since the dailies can be played without them. */
export async function day(asked: string, today: string): Promise<wasm.Day> {
  await verifyStored().catch(() => {});
  const [dailies, attempts] = await withDatabase((database) =>
    Promise.all([database.getAllFromIndex("games", "daily"), database.getAll("attempts")]),
  ).catch(() => [[], []]);
  return wasm.day(dailies, attempts, asked, today);
}

export function historyCsv(query: wasm.ProgressQuery): Promise<Uint8Array> {
  return withHistory((history) => wasm.historyCsv(history, query));
}

function analysesOf(ids: string[]): Promise<wasm.Analyses> {
  return withDatabase((database) => {
    const { store } = database.transaction("analyses");
    return Promise.all(ids.map((id) => store.get(id)));
  });
}

/** Records that cannot be read count as none, since training never depends on them. */
async function orWithoutRecords<T>(work: Promise<T>, without: () => T): Promise<T> {
  return work.catch((error) => (error instanceof DOMException ? without() : Promise.reject(error)));
}

export function coach(query: wasm.CoachQuery): Promise<wasm.Coaching> {
  const report = withHistory(async (history) => {
    const [analyses, attempts] = await Promise.all([
      analysesOf(wasm.coachedIds(history, query.all)),
      withDatabase((database) => database.getAll("attempts")),
    ]);
    return wasm.coach(history, analyses, attempts, query);
  });
  return orWithoutRecords(report, () => wasm.coach(new wasm.History([], 0), [], [], query));
}

export async function mistakes(): Promise<Uint8Array> {
  const analyses = withHistory((history) => analysesOf(wasm.coachedIds(history, true)));
  return wasm.mistakes(await orWithoutRecords(analyses, () => []));
}
