/** The IndexedDB database, and how an older one is brought up to date. docs/browser.md has the format. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";
import type { AttemptRow } from "../generated/page";
import type { ListedGame } from "../generated/worker";

export interface GameRow extends ListedGame {
  /** How many entries the game has in `events`. */
  writes: number;
  /** The id of the change that made the last of them. */
  lastWrite: string;
  /** These name an import by its time, so that it can be undone. Playing on in the game clears them. */
  addedBy?: number | undefined;
  madePracticeBy?: number | undefined;
}

export interface Schema extends DBSchema {
  games: {
    key: string;
    value: GameRow;
    indexes: {
      unfinished: number;
      finished: number;
      times: [string, number];
      imports: number;
      dailies: string;
    };
  };
  layouts: { key: string; value: Uint8Array };
  /** By game, and then by the number of the write. What an import wrote is packed into bytes. */
  events: { key: [string, number]; value: number[] | Uint8Array };
  seen: { key: string; value: true };
  attempts: { key: [number, number]; value: AttemptRow & { addedBy?: number }; indexes: { imports: number } };
  /** What the coach found in each game. It is only a cache. */
  analyses: { key: string; value: Uint8Array };
  /** All finished games in one value, and the ids of those that have changed since it was made. */
  caches: { key: "history"; value: Uint8Array };
  changed: { key: string; value: true };
}

export type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Schema,
  StoreNames<Schema>[],
  Mode
>;

/** Entry `n` turns version `n` into `n + 1`. Released entries never change: append one, and a fixture. */
const MIGRATIONS: ((database: Database, transaction: Transaction<"versionchange">) => void)[] = [
  (database) => {
    const games = database.createObjectStore("games", { keyPath: "id" });
    games.createIndex("unfinished", "playedAt");
    games.createIndex("finished", "endedAt");
    games.createIndex("times", ["ranked", "end.timeMs"]);
    database.createObjectStore("layouts");
    database.createObjectStore("events");
    database.createObjectStore("seen");
  },
  (database) => {
    database.createObjectStore("attempts", { keyPath: ["madeAt", "puzzle"] });
    database.createObjectStore("analyses");
  },
  (database, transaction) => {
    transaction.objectStore("games").createIndex("imports", "addedBy");
    transaction.objectStore("games").createIndex("dailies", "header.daily");
    transaction.objectStore("attempts").createIndex("imports", "addedBy");
    database.createObjectStore("caches");
    database.createObjectStore("changed");
  },
];

let opened: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const database: Database = await openDB<Schema>("saolei", MIGRATIONS.length, {
    upgrade(database, from, _, transaction) {
      for (const migrate of MIGRATIONS.slice(from)) migrate(database, transaction);
    },
    // A newer version in another tab is waiting to migrate.
    blocking: () => database.close(),
  });
  return database;
}

/** Does `work`. After a failure the connection is opened anew, since Safari drops it in the background. */
export async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  opened ??= open();
  const connection = opened;
  try {
    return await work(await connection);
  } catch (error) {
    if (opened === connection) opened = undefined;
    connection.then((database) => database.close()).catch(() => {});
    throw error;
  }
}

/** Writes all that `work` does, or none of it. */
export function writeTogether<T>(work: (transaction: Transaction<"readwrite">) => Promise<T>): Promise<T> {
  return withDatabase(async (database) => {
    const transaction = database.transaction([...database.objectStoreNames], "readwrite", {
      durability: "relaxed",
    });
    const written = work(transaction);
    // An error that is thrown outside a request would otherwise let half the changes be committed.
    written.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([written, transaction.done]))[0];
  });
}

export function eventsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}
