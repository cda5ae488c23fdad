/** What the IndexedDB database holds. docs/browser.md describes it. */
import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from "idb";
import type { AlikeKey, AttemptRow, GameRow, ImportRow, WinKey } from "../generated/saving";

export interface Schema extends DBSchema {
  games: {
    key: string;
    value: GameRow;
    indexes: {
      unfinished: number;
      endedHere: number;
      win: WinKey;
      alike: AlikeKey;
      daily: string;
      kept: number;
      unverified: number;
    };
  };
  layouts: { key: string; value: Uint8Array };
  /** By game, and then by the number of the write. An input that was written whole is in bytes. */
  events: { key: [string, number]; value: number[] | Uint8Array };
  /** The value says how the layout came to be seen. */
  seen: { key: string; value: string };
  attempts: { key: [number, number]; value: AttemptRow };
  imports: { key: number; value: ImportRow };
  /** By import, and then by the number of the batch. */
  undo: { key: [number, number]; value: string };
  log: { key: string; value: { key: string; number: number }; indexes: { number: number } };
  /** What the coach found in each game. It is only a cache. */
  analyses: { key: string; value: Uint8Array };
  /** All finished games in one value. */
  caches: { key: "history" | "sync"; value: Uint8Array };
}

export type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Schema,
  StoreNames<Schema>[],
  Mode
>;
export type Reading = Transaction<"readonly"> | Transaction<"readwrite">;

/** All the keys of two parts whose first part is `first`. */
export function under(first: string | number): IDBKeyRange {
  return IDBKeyRange.bound([first, 0], [first, Number.POSITIVE_INFINITY]);
}
