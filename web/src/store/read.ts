/** Questions put to the stored games. */
import type { AttemptRow, WholeGame } from "../generated/page";
import { type GameRow, withDatabase } from "./database";
import { readGame } from "./games";

/** The most recently played first. */
export async function unfinishedGames(): Promise<GameRow[]> {
  return (await withDatabase((database) => database.getAllFromIndex("games", "unfinished"))).reverse();
}

export function wholeGame(id: string): Promise<(GameRow & WholeGame) | undefined> {
  return withDatabase((database) => readGame(database.transaction([...database.objectStoreNames]), id));
}

/** Oldest first. */
export function attempts(): Promise<AttemptRow[]> {
  return withDatabase((database) => database.getAll("attempts"));
}
