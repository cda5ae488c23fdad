/** The coach's report. Games that have no analysis yet get one meanwhile, newest first. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Coaching, CoachQuery } from "../generated/worker";
import { call, type Pending, start } from "../solver/calls";
import { withDatabase } from "../store/database";
import { flush } from "../store/journal";
import { recordOf } from "../store/read";

/** While a backlog is analysed, the report is worked out again this often. */
const REFRESH_MS = 2000;

export interface Coached {
  report: Coaching;
  /** Until the backlog is done. */
  progress: { done: number; all: number } | undefined;
}

/** `undefined` while it loads. Records that cannot be read count as none. */
export function useCoach(query: CoachQuery): Coached | undefined {
  const coached = useSignal<Coached | undefined>(undefined);
  const latest = useRef(query);
  latest.current = query;
  useEffect(() => {
    if (!coached.peek()) return;
    call("coach", query).then((report) => {
      if (report) coached.value = { report, progress: coached.peek()?.progress };
    });
  }, [JSON.stringify(query)]);
  useEffect(() => {
    let [isWanted, analysing]: [boolean, Pending<Uint8Array> | undefined] = [true, undefined];
    const analyse = async (id: string) => {
      const record = await recordOf(id);
      analysing = record && isWanted ? start("analyse", [record], false) : undefined;
      const analysis = await analysing?.result;
      if (analysis) await withDatabase((database) => database.put("analyses", analysis, id));
    };
    const run = async () => {
      await flush();
      let [report, refreshed] = [await call("coach", latest.current), performance.now()];
      const backlog = report?.backlog ?? [];
      for (const [done, id] of backlog.entries()) {
        if (!isWanted || !report) return;
        coached.value = { report, progress: { done, all: backlog.length } };
        // A game that cannot be read, or whose analysis cannot be stored, is passed over.
        await analyse(id).catch(() => {});
        if (done + 1 < backlog.length && performance.now() - refreshed < REFRESH_MS) continue;
        [report, refreshed] = [await call("coach", latest.current), performance.now()];
      }
      coached.value = report && { report, progress: undefined };
    };
    run();
    return () => {
      isWanted = false;
      analysing?.cancel();
    };
  }, []);
  return coached.value;
}
