/** The connection to the IndexedDB database, and its transactions. */
import { type IDBPDatabase, openDB } from "idb";
import { MIGRATIONS } from "./migrations";
import type { Database, Transaction } from "./schema";

let opened: Promise<Database> | undefined;

function open(): Promise<Database> {
  const forget = () => {
    if (opened === connection) opened = undefined;
  };
  const untyped: Promise<IDBPDatabase> = openDB("saolei", MIGRATIONS.length, {
    upgrade(database, from, _, transaction) {
      const migrateAll = async () => {
        for (const migrate of MIGRATIONS.slice(from)) await migrate(database, transaction);
      };
      // A migration that fails halfway must leave the old version as it was. Opening then fails too.
      transaction.done.catch(() => {});
      migrateAll()
        .catch(() => transaction.abort())
        .catch(() => {});
    },
    // A newer version in another tab is waiting to migrate.
    blocking() {
      forget();
      untyped.then((database) => database.close());
    },
    terminated: forget,
  });
  const connection = untyped as Promise<unknown> as Promise<Database>;
  return connection;
}

async function onConnection<T>(work: (database: Database) => Promise<T>): Promise<T> {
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

/**
 * Does `work`, which must begin with a transaction. Safari drops the connection in the background, at
 * times without a word, and then no transaction can begin. So `work` gets one more try on a new one.
 */
export function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  return onConnection(work).catch((error) =>
    error instanceof DOMException && error.name === "InvalidStateError"
      ? onConnection(work)
      : Promise.reject(error),
  );
}

/** All that `work` reads is from one moment. */
export function readTogether<T>(work: (transaction: Transaction<"readonly">) => Promise<T>): Promise<T> {
  return withDatabase(async (database) => {
    const transaction = database.transaction([...database.objectStoreNames]);
    return (await Promise.all([work(transaction), transaction.done]))[0];
  });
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
