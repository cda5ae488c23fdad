/** Reading the history, and judging the losses that were left before their verdict came. */
import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { showAlert } from "../alerts";
import { download } from "../files";
import type { UnfinishedGame } from "../generated/page";
import type { Progress, ProgressQuery } from "../generated/worker";
import { today } from "../links";
import { call, type Pending, start } from "../solver/calls";
import { withDatabase } from "../store/database";
import { flush } from "../store/journal";
import { recordOf, unfinishedGames } from "../store/read";
import { language, t } from "../words";
import { revision } from "./transfer";

export const LINES_AT_A_TIME = 30;

type Query = Omit<ProgressQuery, "fromUnixMs" | "beforeUnixMs">;

/** These outlast the screen, so that the list is the same after a look at one of its games. */
export const query = signal<Query>({
  chosen: [],
  mostLines: LINES_AT_A_TIME,
  mostDeleted: LINES_AT_A_TIME,
  unfolded: [],
});
/** As `YYYY-MM-DD`, or empty. */
export const days = signal({ since: "", until: "" });

export function ask(change: Partial<Query>): void {
  query.value = { ...query.value, ...change };
}

export function choose(menu: string, value: string): void {
  ask({ chosen: [[menu, value], ...query.value.chosen.filter(([other]) => other !== menu)] });
}

function askedNow(): ProgressQuery {
  // A time without a zone is local, and 24:00 is the end of the day.
  const at = (day: string, time: string) => (day ? Date.parse(`${day}T${time}`) || undefined : undefined);
  const { since, until } = days.value;
  return { ...query.value, fromUnixMs: at(since, "00:00"), beforeUnixMs: at(until, "24:00") };
}

/** Saves the games that the history's menus choose. */
export async function saveSpreadsheet(): Promise<void> {
  const bytes = await call("historyCsv", askedNow());
  if (bytes === "unavailable") showAlert(t("storage-unreadable"));
  else if (bytes) download(`saolei-${today()}.csv`, bytes.slice());
}

export interface Loaded {
  progress: Progress;
  unfinished: UnfinishedGame[];
  hasAttempts: boolean;
}

/** `undefined` while it first loads. */
export function useProgress(): Loaded | "unavailable" | undefined {
  const loaded = useSignal<Loaded | "unavailable" | undefined>(undefined);
  useEffect(() => {
    let [isWanted, judging]: [boolean, Pending<string> | undefined] = [true, undefined];
    const asked = askedNow();
    const load = async () => {
      await flush();
      const [progress, unfinished, attempts] = await Promise.all([
        start("progress", [asked, Date.now()], true).result,
        unfinishedGames(),
        withDatabase((database) => database.count("attempts")),
      ]);
      if (isWanted && progress)
        loaded.value =
          progress === "unavailable" ? progress : { progress, unfinished, hasAttempts: attempts > 0 };
      return typeof progress === "object" ? progress.unjudged : [];
    };
    const loadAndJudge = async () => {
      const ids = await load();
      for (const id of ids) {
        const record = await recordOf(id);
        if (!record || !isWanted) return;
        judging = start("blame", [record], false);
        const blame = await judging.result;
        if (blame) await call("save", [{ blame: { id, blame } }]);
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
