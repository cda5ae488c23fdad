/** Writing one change inside a transaction. What a game counts for is decided by `resolveUpdate`. */
import type { StoreEffect } from "../driver";
import { type Rivals, resolveUpdate } from "../generated/page";
import { putRow, removeGame, type Writing } from "./games";

export interface Change {
  id: string;
  /** The game's id. */
  game: string;
  /** The id of the game's previous update. If the row has had another since, this change is not written. */
  follows: string | undefined;
  /** When it happened, in milliseconds since 1970. */
  at: number;
  effect: StoreEffect;
}

/** `taken` means that another tab has gone on with the game. */
export type Outcome = { receipt: Uint8Array } | "taken" | undefined;

/** A change that belongs to no game in progress. */
export function looseChange(game: string, effect: StoreEffect): Change {
  return { id: "", game, follows: undefined, at: Date.now(), effect };
}

export async function write(transaction: Writing, change: Change): Promise<Outcome> {
  const { game, effect } = change;
  const [games, seen] = [transaction.objectStore("games"), transaction.objectStore("seen")];
  switch (effect.type) {
    case "update":
      return update(transaction, change, effect);
    case "blame": {
      const row = await games.get(game);
      if (row?.end) await putRow(transaction, { ...row, blame: effect.blame });
      return;
    }
    case "discard":
      if ((await games.get(game))?.lastWrite !== change.follows) return "taken";
      await removeGame(transaction, game);
      return;
    case "attempt":
      await transaction.objectStore("attempts").put(effect.attempt);
      return;
    case "seen":
      await seen.put(true, effect.seen);
      return;
    case "check-seen":
      return (await seen.get(effect.seen)) && { receipt: effect.receipt };
    case "close":
      return;
  }
}

async function update(
  transaction: Writing,
  { id, game, follows, at }: Change,
  effect: Extract<StoreEffect, { type: "update" }>,
): Promise<Outcome> {
  const [games, seen] = [transaction.objectStore("games"), transaction.objectStore("seen")];
  const row = await games.get(game);
  if (row?.lastWrite !== follows) return "taken";
  const number = row?.writes ?? 0;

  const wasSeen = effect.seen !== undefined && (await seen.get(effect.seen)) === true;
  const winsAhead = effect.rivals ? await countAhead(transaction, effect.rivals) : 0;
  const { header, layout, events, end, ranked, receipt } = resolveUpdate(
    effect.update,
    row?.header.practice ?? false,
    wasSeen,
    winsAhead,
  );
  const state = end ? { end, ranked, endedAt: await endingTime(transaction, at) } : { playedAt: at };
  await putRow(transaction, {
    id: game,
    header,
    beganAt: row?.beganAt ?? at,
    writes: number + 1,
    lastWrite: id,
    ...state,
  });
  await transaction.objectStore("events").put(events, [game, number]);
  if (layout) await transaction.objectStore("layouts").put(layout, game);
  if (effect.seen) await seen.put(true, effect.seen);
  return receipt && { receipt };
}

/** A clock that was set back must not reorder the history. Imported games were dated by other clocks. */
async function endingTime(transaction: Writing, at: number): Promise<number> {
  const later = await transaction.objectStore("games").index("finished").getAll(IDBKeyRange.lowerBound(at));
  const own = later.filter(({ addedBy }) => addedBy === undefined);
  return (own.at(-1)?.endedAt ?? at - 1) + 1;
}

async function countAhead(
  transaction: Writing,
  { rules, difficulty, timeMs, most }: Rivals,
): Promise<number> {
  const times = transaction.objectStore("games").index("times");
  const rows = await times.getAll(
    IDBKeyRange.bound([rules, 0], [rules, timeMs]),
    difficulty ? undefined : most,
  );
  return rows.filter(({ header }) => !difficulty || header.rules.difficulty === difficulty).length;
}
