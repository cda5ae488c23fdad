/** The IndexedDB database, and how an older one is brought up to date. docs/browser.md has the format. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";
import type { AttemptRow, EndRow, HeaderRow } from "../generated/page";

export interface GameRow {
  id: string;
  header: HeaderRow;
  /** Times are in milliseconds since 1970. */
  beganAt: number;
  /** How many entries the game has in `events`. */
  writes: number;
  /** The id of the change that made the last of them. */
  lastWrite: string;
  /** Only while the game is unfinished. */
  playedAt?: number | undefined;
  /** The rest is missing until it ends. */
  end?: EndRow | undefined;
  endedAt?: number | undefined;
  /** The rules under which its time stands among the best times. */
  ranked?: string | undefined;
  blame?: string | undefined;
}

export interface Schema extends DBSchema {
  games: {
    key: string;
    value: GameRow;
    indexes: { unfinished: number; finished: number; times: [string, number] };
  };
  layouts: { key: string; value: Uint8Array };
  /** By game, and then by the number of the write. */
  events: { key: [string, number]; value: number[] };
  seen: { key: string; value: true };
  attempts: { key: [number, number]; value: AttemptRow };
  /** What the coach found in each game. It is only a cache. */
  analyses: { key: string; value: Uint8Array };
}

export type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Schema,
  StoreNames<Schema>[],
  Mode
>;

/** Entry `n` turns version `n` into `n + 1`. Released entries never change: append one, and a fixture. */
const MIGRATIONS: ((database: Database) => void)[] = [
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
];

let opened: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const database: Database = await openDB<Schema>("saolei", MIGRATIONS.length, {
    upgrade(database, from) {
      for (const migrate of MIGRATIONS.slice(from)) migrate(database);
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

export function eventsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}
