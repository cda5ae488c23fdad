/** The finished games, read from their cache, and what is worked out from them. */
import * as wasm from "../generated/worker";
import { type GameRow, withDatabase, writeTogether } from "../store/database";
import { readGame, removeGame, type Writing } from "../store/games";

/** With more changed games than this, reading all rows at once is quicker than asking for each. */
const MOST_SINGLE_READS = 500;

/** Calls `use` with every finished game, after bringing the cache up to date. */
export async function withHistory<T>(use: (history: wasm.History) => T | Promise<T>): Promise<T> {
  let read: wasm.History | undefined;
  const history = await writeTogether(async (transaction) => {
    const [fresh, write] = await readHistory(transaction);
    read = fresh;
    await write();
    return fresh;
    // A cache that cannot be stored is made again the next time.
  }).catch((error) => read ?? Promise.reject(error));
  try {
    return await use(history);
  } finally {
    history.free();
  }
}

/** Also returns how to store it. */
async function readHistory(transaction: Writing): Promise<[wasm.History, () => Promise<unknown>]> {
  const [games, caches] = [transaction.objectStore("games"), transaction.objectStore("caches")];
  const [bytes, changed] = await Promise.all([
    caches.get("history"),
    transaction.objectStore("changed").getAllKeys(),
  ]);
  const cached = bytes && changed.length <= MOST_SINGLE_READS ? wasm.History.read(bytes) : undefined;
  if (cached && changed.length === 0) return [cached, async () => {}];

  const [history, completed] = [cached ?? new wasm.History(), [] as GameRow[]];
  history.remove(changed);
  const rows = await (cached ? Promise.all(changed.map((id) => games.get(id))) : games.getAll());
  for (const row of rows) {
    if (!row?.end) continue;
    const summary = row.summary ?? (await completeRow(transaction, row.id))?.summary;
    if (summary && !row.summary) completed.push({ ...row, summary });
    history.add({ ...row, summary });
  }
  const fresh = history.bytes();
  const write = async () => {
    for (const row of completed) await games.put(row);
    await Promise.all([caches.put(fresh, "history"), transaction.objectStore("changed").clear()]);
  };
  return [history, write];
}

/** `undefined` if the game is damaged, which must not hide the rest. */
export async function completeRow(
  transaction: Writing,
  id: string,
  change: Partial<GameRow> = {},
): Promise<wasm.ListedGame | undefined> {
  const stored = await readGame(transaction, id);
  try {
    const game = stored && { ...stored, ...change };
    return game && wasm.completeRow([game, game]);
  } catch {
    return undefined;
  }
}

export async function deleteGame(id: string): Promise<true> {
  await writeTogether((transaction) => removeGame(transaction, id));
  return true;
}

/** The coached games' ids in the order they ended, and the analysis of each that has one. Records that cannot be read count as none. */
export async function analysedGames(): Promise<[string[], wasm.Analyses]> {
  try {
    const [ids, keys, values] = await Promise.all([
      withHistory((history) => history.coachedIds()),
      ...(await withDatabase(async (database) => {
        const { store } = database.transaction("analyses");
        return Promise.all([store.getAllKeys(), store.getAll()]);
      })),
    ]);
    const byGame = new Map(keys.map((id, index) => [id, values[index]]));
    return [ids, ids.map((id) => byGame.get(id))];
  } catch (error) {
    if (error instanceof DOMException) return [[], []];
    throw error;
  }
}
