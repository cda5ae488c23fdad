/** One game's rows in all the stores, inside a transaction. The page and the worker both use this. */
import type { WholeGame } from "../generated/page";
import { eventsOf, type GameRow, type Transaction } from "./database";

export type Writing = Transaction<"readwrite">;

export async function readGame(
  transaction: Transaction<"readonly"> | Writing,
  id: string,
): Promise<(GameRow & WholeGame) | undefined> {
  const [row, layout, writes] = await Promise.all([
    transaction.objectStore("games").get(id),
    transaction.objectStore("layouts").get(id),
    transaction.objectStore("events").getAll(eventsOf(id)),
  ]);
  const input = writes.find((write) => write instanceof Uint8Array);
  return row && { ...row, layout, input, events: writes.filter((write) => Array.isArray(write)).flat() };
}

export function putRow(transaction: Writing, row: GameRow): Promise<unknown> {
  return Promise.all([
    transaction.objectStore("games").put(row),
    row.end && transaction.objectStore("changed").put(true, row.id),
  ]);
}

export function removeGame(transaction: Writing, id: string): Promise<unknown> {
  return Promise.all([
    transaction.objectStore("games").delete(id),
    transaction.objectStore("layouts").delete(id),
    transaction.objectStore("events").delete(eventsOf(id)),
    transaction.objectStore("analyses").delete(id),
    transaction.objectStore("changed").put(true, id),
  ]);
}
