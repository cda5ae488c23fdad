/** How an older database is brought up to date. */
import type { IDBPDatabase, IDBPTransaction } from "idb";

/** The stores change their shapes on the way, so there is no schema to check against. */
type Upgrading = IDBPTransaction<unknown, string[], "versionchange">;
type Migration = (database: IDBPDatabase, transaction: Upgrading) => void | Promise<void>;

/** Entry `n` turns version `n` into `n + 1`. Released entries never change: append one, and a fixture. */
export const MIGRATIONS: Migration[] = [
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
  toVersion4,
];

interface GameV3 {
  id: string;
  header: {
    rules: {
      width: number;
      height: number;
      mines: number;
      mode: string;
      firstClick: string;
      difficulty?: string;
    };
    daily?: string;
    bot?: boolean;
  };
  beganAt: number;
  playedAt?: number;
  end?: { result: string; timeMs: number; bbbv: number; solved: number; clicks: number };
  endedAt?: number;
  ranked?: string;
  blame?: string;
  importedName?: string;
  lastWrite: string;
  addedBy?: number;
  madePracticeBy?: number;
}

export interface AttemptV3 {
  madeAt: number;
  beganAt: number;
  puzzle: number;
  rating: number;
  timeMs: number;
  addedBy?: number;
}

export function attemptFromV3({ madeAt, beganAt, rating, timeMs, addedBy: _, ...same }: AttemptV3) {
  return { ...same, unix_ms: madeAt, began_unix_ms: beganAt, puzzle_rating: rating, time_ms: timeMs };
}

/** Version 3 gave the height too: `9x9.…` is now `9.…`. */
export function seenFromV3(key: string): string {
  return key.replace(/x\d+/, "");
}

/** It only renames. The game is verified later, which works out its figures and its other keys. */
function gameFromV3(old: GameV3) {
  const { id, header, end, endedAt } = old;
  const { rules, bot, ...marks } = header;
  const { firstClick, ...board } = rules;
  const wasPlayedHere = !old.lastWrite?.startsWith("import-");
  const game = {
    id,
    ...board,
    ...marks,
    first_click: firstClick,
    player: bot ? "bot" : "person",
    practice_reasons: old.madePracticeBy === undefined ? undefined : ["later-daily"],
    imported_name: old.importedName,
    began_unix_ms: old.beganAt,
    end: end && {
      result: end.result,
      ended_unix_ms: endedAt,
      time_ms: end.timeMs,
      bbbv: end.bbbv,
      bbbv_solved: end.solved,
      clicks: end.clicks,
      blame: old.blame,
    },
  };
  const local = { played_unix_ms: wasPlayedHere ? (endedAt ?? old.playedAt) : undefined };
  return {
    id,
    row: { live: { game, local } },
    unfinished: old.playedAt,
    endedHere: wasPlayedHere ? endedAt : undefined,
    win: old.ranked && end ? [old.ranked, end.timeMs] : undefined,
    daily: header.daily,
    unverified: 1,
  };
}

async function toVersion4(database: IDBPDatabase, transaction: Upgrading): Promise<void> {
  const [oldGames, oldAttempts, oldSeen]: [GameV3[], AttemptV3[], IDBValidKey[]] = await Promise.all([
    transaction.objectStore("games").getAll(),
    transaction.objectStore("attempts").getAll(),
    transaction.objectStore("seen").getAllKeys(),
  ]);
  for (const name of ["games", "attempts", "seen", "changed"]) database.deleteObjectStore(name);
  const games = database.createObjectStore("games", { keyPath: "id" });
  for (const key of ["unfinished", "endedHere", "win", "alike", "daily", "kept", "unverified"])
    games.createIndex(key, key);
  const attempts = database.createObjectStore("attempts", { keyPath: ["unix_ms", "puzzle"] });
  const seen = database.createObjectStore("seen");
  const imports = database.createObjectStore("imports", { keyPath: "id" });
  const undo = database.createObjectStore("undo");
  const log = database.createObjectStore("log", { keyPath: "key" });
  log.createIndex("number", "number");

  const layouts = oldSeen.map((key) => seenFromV3(String(key)));
  // Games enter the change log as they are verified.
  const logged = [
    ...oldAttempts.map(({ madeAt, puzzle }) => `attempt:${madeAt}:${puzzle}`),
    ...layouts.map((layout) => `seen:${layout}`),
  ];
  const importIds = new Set([...oldGames, ...oldAttempts].flatMap(({ addedBy }) => addedBy ?? []));
  // Nothing says whether an earlier import was of replays, so undoing it touches no other device.
  const batch = (id: number) => ({
    source: "backup",
    games: oldGames
      .filter(({ addedBy, end }) => addedBy === id && end)
      .map((game) => ({ id: game.id, after: { is_live: true, revision: 0 } })),
    attempts: oldAttempts
      .filter(({ addedBy }) => addedBy === id)
      .map(({ madeAt, puzzle }) => [madeAt, puzzle]),
    seen: [],
  });
  await Promise.all([
    ...oldGames.map((game) => games.put(gameFromV3(game))),
    ...oldAttempts.map((attempt) => attempts.put(attemptFromV3(attempt))),
    ...layouts.map((layout) => seen.put("player", layout)),
    ...logged.map((key, index) => log.put({ key, number: index + 1 })),
    ...[...importIds].map((id) => imports.put({ id, name: "", others: 0 })),
    ...[...importIds].map((id) => undo.put(JSON.stringify(batch(id)), [id, 0])),
  ]);
}
