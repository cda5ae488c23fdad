/** Answering the reads that an operation asks for. */
import type { Fact, Read, StoredMoves } from "../generated/saving";
import { type Reading, under } from "./schema";

export async function readMoves(transaction: Reading, id: string): Promise<StoredMoves> {
  const [layout, writes] = await Promise.all([
    transaction.objectStore("layouts").get(id),
    transaction.objectStore("events").getAll(under(id)),
  ]);
  const input = writes.find((write) => write instanceof Uint8Array);
  return { layout, input, events: writes.filter((write) => Array.isArray(write)).flat() };
}

export async function lastLogged(transaction: Reading): Promise<number | undefined> {
  return (await transaction.objectStore("log").index("number").openKeyCursor(null, "prev"))?.key;
}

export async function answer(transaction: Reading, read: Read): Promise<Fact> {
  const games = transaction.objectStore("games");
  switch (read.type) {
    case "row": {
      const row = await games.get(read.id);
      return { rows: row ? [row] : [] };
    }
    case "alike":
      return { rows: await games.index("alike").getAll(IDBKeyRange.bound(read.from, read.to), read.most) };
    case "daily":
      return { rows: await games.index("daily").getAll(read.date) };
    case "wins":
      return { rows: await games.index("win").getAll(IDBKeyRange.bound(read.from, read.to), read.most) };
    case "kept":
      return { rows: await games.index("kept").getAll() };
    case "moves":
      return { moves: await readMoves(transaction, read.id) };
    case "in-use":
      // A transaction cannot wait for a lock. A tab whose game was changed learns it at its next move.
      return { inUse: false };
    case "last-ended":
      return { number: (await games.index("endedHere").openKeyCursor(null, "prev"))?.key };
    case "seen":
      return { seen: await transaction.objectStore("seen").get(read.layout) };
    case "attempt":
      return { attempt: await transaction.objectStore("attempts").get(read.key) };
    case "last-import":
      return { import: (await transaction.objectStore("imports").openCursor(null, "prev"))?.value };
    case "undo": {
      const [undo, range] = [transaction.objectStore("undo"), under(read.import)];
      const [keys, texts] = await Promise.all([undo.getAllKeys(range), undo.getAll(range)]);
      return { texts: keys.map(([, number], index) => [number, texts[index] ?? ""]) };
    }
    case "last-logged":
      return { number: await lastLogged(transaction) };
    case "log": {
      const later = IDBKeyRange.lowerBound(read.after, true);
      const entries = await transaction.objectStore("log").index("number").getAll(later, read.most);
      return { texts: entries.map(({ number, key }) => [number, key]) };
    }
  }
}
