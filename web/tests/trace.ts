/** Times a page's answers to input from Chromium's own trace, which adds no script to the page. */
import type { Browser, Page } from "@playwright/test";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  ts: number;
  dur?: number;
  args: { data?: { type?: string } };
}

/** In milliseconds, from the task that takes an input to the end of the task that commits the next frame. */
export interface Answer {
  /** All that the page's thread does in that time, for any reason. */
  work: number;
  /** The same with the idle wait for the display's next frame. */
  elapsed: number;
}

/** Traces `act`, and times each DOM event of `type` in it, or with `frame` each frame of an animation. */
export async function timeAnswers(
  browser: Browser,
  page: Page,
  type: string,
  act: () => Promise<void>,
): Promise<Answer[]> {
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await act();
  await page.waitForTimeout(300);
  const trace: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
  const events = trace.traceEvents.sort((a, b) => a.ts - b.ts);
  const inputs = events.filter(({ name, args }) =>
    type === "frame" ? name === "FireAnimationFrame" : name === "EventDispatch" && args.data?.type === type,
  );
  const ofPage = events.filter(({ pid, tid }) => pid === inputs[0]?.pid && tid === inputs[0].tid);
  const named = (wanted: string) => ofPage.filter(({ name }) => name === wanted);
  const [tasks, commits] = [named("RunTask"), named("Commit")];
  const end = ({ ts, dur = 0 }: TraceEvent) => ts + dur;
  return inputs.map((input) => {
    const commit = commits.find(({ ts }) => ts > input.ts);
    if (!commit) throw new Error("an input was never drawn");
    const run = tasks.filter((task) => end(task) > input.ts && task.ts <= commit.ts);
    const work = run.reduce((sum, { dur = 0 }) => sum + dur, 0);
    const elapsed = Math.max(...run.map(end)) - Math.min(...run.map(({ ts }) => ts));
    return { work: work / 1000, elapsed: elapsed / 1000 };
  });
}
