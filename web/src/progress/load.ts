/** Reading the history, and judging the losses that were left before their verdict came. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { storedRecord } from "../generated/page";
import type { Progress } from "../generated/worker";
import { call, type Pending, start } from "../solver/calls";
import type { GameRow } from "../store/database";
import { flush, save } from "../store/journal";
import { finishedGames, unfinishedGames, wholeGame } from "../store/read";
import { looseChange } from "../store/write";

export interface Loaded {
  progress: Progress;
  /** The rows that `progress` names by their index. */
  finished: GameRow[];
  unfinished: GameRow[];
}

async function load(): Promise<Loaded | undefined> {
  await flush();
  const [finished, unfinished] = await Promise.all([finishedGames(), unfinishedGames()]);
  const progress = await call("progress", finished);
  return progress && { progress, finished, unfinished };
}

/** `undefined` while it loads. */
export function useProgress(): Loaded | "unreadable" | undefined {
  const loaded = useSignal<Loaded | "unreadable" | undefined>(undefined);
  useEffect(() => {
    let [isWanted, judging]: [boolean, Pending<string> | undefined] = [true, undefined];
    const loadAndJudge = async () => {
      const first = await load();
      loaded.value = first;
      const ids = first?.progress.unjudged.flatMap((index) => first.finished[index]?.id ?? []) ?? [];
      for (const id of ids) {
        const stored = await wholeGame(id);
        if (!stored || !isWanted) return;
        judging = start("blame", [storedRecord(stored)], false);
        const blame = await judging.result;
        if (blame) save(looseChange(id, { type: "blame", blame }));
      }
      if (ids.length > 0) loaded.value = await load();
    };
    loadAndJudge().catch(() => (loaded.value ??= "unreadable"));
    return () => {
      isWanted = false;
      judging?.cancel();
    };
  }, []);
  return loaded.value;
}
