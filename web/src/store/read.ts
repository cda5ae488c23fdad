/** Questions put to the stored games. */
import {
  type AttemptRow,
  describeUnfinished,
  type StoredGame,
  storedRecord,
  type UnfinishedGame,
} from "../generated/page";
import { readTogether, withDatabase } from "./database";
import { readMoves } from "./facts";

/** The most recently played first. */
export async function unfinishedGames(): Promise<UnfinishedGame[]> {
  const rows = await withDatabase((database) => database.getAllFromIndex("games", "unfinished"));
  return describeUnfinished(rows.reverse());
}

export function storedGame(id: string): Promise<(StoredGame & { isUnfinished: boolean }) | undefined> {
  return readTogether(async (transaction) => {
    const [found, moves] = await Promise.all([
      transaction.objectStore("games").get(id),
      readMoves(transaction, id),
    ]);
    return found && { row: found.row, moves, isUnfinished: found.unfinished !== undefined };
  });
}

/** A finished game, for a viewer or a job. */
export async function recordOf(id: string): Promise<Uint8Array | undefined> {
  const stored = await storedGame(id);
  return stored && storedRecord(stored);
}

/** Oldest first. */
export function attempts(): Promise<AttemptRow[]> {
  return withDatabase((database) => database.getAll("attempts"));
}
