/** Questions put to the stored games. */
import type { AttemptRow, WholeGame } from "../generated/page";
import type { FinishedRow } from "../generated/worker";
import { eventsOf, type GameRow, withDatabase } from "./database";

/** The most recently played first. */
export async function unfinishedGames(): Promise<GameRow[]> {
  return (await withDatabase((database) => database.getAllFromIndex("games", "unfinished"))).reverse();
}

/** In the order they ended. */
export async function finishedGames(): Promise<(GameRow & FinishedRow)[]> {
  const rows = await withDatabase((database) => database.getAllFromIndex("games", "finished"));
  return rows.filter((row): row is GameRow & FinishedRow => row.end !== undefined);
}

export function wholeGame(id: string): Promise<(GameRow & WholeGame) | undefined> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["games", "layouts", "events"]);
    const [row, layout, events] = await Promise.all([
      transaction.objectStore("games").get(id),
      transaction.objectStore("layouts").get(id),
      transaction.objectStore("events").getAll(eventsOf(id)),
    ]);
    return row && { ...row, layout, events: events.flat() };
  });
}

/** Oldest first. */
export function attempts(): Promise<AttemptRow[]> {
  return withDatabase((database) => database.getAll("attempts"));
}

/** The finished games' ids in the order they ended, and the analysis of each that has one. */
export function analysedGames(): Promise<{ ids: string[]; analyses: (Uint8Array | undefined)[] }> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["games", "analyses"]);
    const [ids, keys, values] = await Promise.all([
      transaction.objectStore("games").index("finished").getAllKeys(),
      transaction.objectStore("analyses").getAllKeys(),
      transaction.objectStore("analyses").getAll(),
    ]);
    const byGame = new Map(keys.map((id, index) => [id, values[index]]));
    return { ids, analyses: ids.map((id) => byGame.get(id)) };
  });
}
