/** Reading the history, and judging the losses that were left before their verdict came. */
import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { storedRecord } from "../generated/page";
import type { Progress, ProgressQuery } from "../generated/worker";
import { type Pending, start } from "../solver/calls";
import type { GameRow } from "../store/database";
import { flush, save } from "../store/journal";
import { unfinishedGames, wholeGame } from "../store/read";
import { looseChange } from "../store/write";
import { language } from "../words";
import { revision } from "./transfer";

export const LINES_AT_A_TIME = 30;

type Query = Omit<ProgressQuery, "fromUnixMs" | "beforeUnixMs">;

/** These outlast the screen, so that the list is the same after a look at one of its games. */
export const query = signal<Query>({ chosen: [], mostLines: LINES_AT_A_TIME, unfolded: [] });
/** As `YYYY-MM-DD`, or empty. */
export const days = signal({ since: "", until: "" });

export function ask(change: Partial<Query>): void {
  query.value = { ...query.value, ...change };
}

export function choose(menu: string, value: string): void {
  ask({ chosen: [[menu, value], ...query.value.chosen.filter(([other]) => other !== menu)] });
}

export interface Loaded {
  progress: Progress;
  unfinished: GameRow[];
}

/** `undefined` while it first loads. */
export function useProgress(): Loaded | "unavailable" | undefined {
  const loaded = useSignal<Loaded | "unavailable" | undefined>(undefined);
  useEffect(() => {
    let [isWanted, judging]: [boolean, Pending<string> | undefined] = [true, undefined];
    // A time without a zone is local, and 24:00 is the end of the day.
    const at = (day: string, time: string) => (day ? Date.parse(`${day}T${time}`) || undefined : undefined);
    const { since, until } = days.value;
    const asked = { ...query.value, fromUnixMs: at(since, "00:00"), beforeUnixMs: at(until, "24:00") };
    const load = async () => {
      await flush();
      const [progress, unfinished] = await Promise.all([
        start("progress", [asked], true).result,
        unfinishedGames(),
      ]);
      if (isWanted && progress)
        loaded.value = progress === "unavailable" ? progress : { progress, unfinished };
      return typeof progress === "object" ? progress.unjudged : [];
    };
    const loadAndJudge = async () => {
      const ids = await load();
      for (const id of ids) {
        const stored = await wholeGame(id);
        if (!stored || !isWanted) return;
        judging = start("blame", [storedRecord(stored)], false);
        const blame = await judging.result;
        if (blame) save(looseChange(id, { type: "blame", blame }));
      }
      if (ids.length > 0) await load();
    };
    loadAndJudge().catch(() => (loaded.value ??= "unavailable"));
    return () => {
      isWanted = false;
      judging?.cancel();
    };
  }, [query.value, days.value, revision.value, language.value]);
  return loaded.value;
}
