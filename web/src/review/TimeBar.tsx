/** The game's time, with its guesses and mistakes or its wasted clicks marked. A tap goes to the nearest mark. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Risk, ViewerState, WasteMark } from "../generated/screens";
import { t } from "../words";
import { MOST_WASTE_MARKS } from "./waste";

/** More marks than this would hide each other. Mistakes are kept before guesses. */
const MOST_MARKS = 200;
/** In CSS pixels: between the middles of two marks, where there is room. */
const SPACING = { risk: 22, waste: 8 };
/** In CSS pixels: how near a tap above the slider, or a drag along it, must come to a mark. */
const SNAP = { tap: 22, drag: 6 };

/** Moves ascending places apart until they are `spacing` from each other, within 0 and `length`. */
function fanOut(places: number[], spacing: number, length: number): number[] {
  const gap = Math.min(spacing, length / Math.max(1, places.length - 1));
  const runs: { count: number; sum: number; start: number }[] = [];
  for (const place of places) {
    const run = { count: 1, sum: place, start: place };
    // Marks that would overlap become one run, centred on where they belong.
    for (let last = runs.at(-1); last && last.start + last.count * gap > run.start; last = runs.at(-1)) {
      runs.pop();
      [run.count, run.sum] = [run.count + last.count, run.sum + last.sum];
      const width = (run.count - 1) * gap;
      run.start = Math.max(0, Math.min(length - width, run.sum / run.count - width / 2));
    }
    runs.push(run);
  }
  return runs.flatMap(({ count, start }) => Array.from({ length: count }, (_, index) => start + index * gap));
}

/** The index of the place that is nearest to `at`, if one is within `reach`. */
function nearest(places: number[], at: number, reach: number): number | undefined {
  const distances = places.map((place) => Math.abs(place - at));
  const least = Math.min(...distances);
  return least <= reach ? distances.indexOf(least) : undefined;
}

interface Props {
  state: ViewerState;
  risks: Risk[] | undefined;
  /** If these are given, they are marked in place of the risks. */
  wasted: WasteMark[] | undefined;
  onSeekTime(ms: number): void;
  onSeekRisk(index: number): void;
  onSeekWaste(index: number): void;
}

export function TimeBar({ state, risks, wasted, onSeekTime, onSeekRisk, onSeekWaste }: Props) {
  const lane = useRef<HTMLDivElement>(null);
  const width = useSignal(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => (width.value = lane.current?.clientWidth ?? 0));
    if (lane.current) observer.observe(lane.current);
    return () => observer.disconnect();
  }, []);
  const duration = Math.max(1, state.durationMs);
  const pixelsPerMs = width.value / duration;
  const { marks, times, places } = useMemo(() => {
    const kept = [...(risks ?? [])]
      .sort((a, b) => Number(a.isMistake) - Number(b.isMistake))
      .slice(-MOST_MARKS);
    const marks = wasted?.slice(0, MOST_WASTE_MARKS) ?? kept.sort((a, b) => a.index - b.index);
    const times = marks.map(({ atMs }) => atMs * pixelsPerMs);
    return { marks, times, places: fanOut(times, wasted ? SPACING.waste : SPACING.risk, width.value) };
  }, [risks, wasted, pixelsPerMs]);

  const seek = (index: number | undefined, ms: number) => {
    const mark = marks[index ?? -1];
    if (index === undefined || !mark) onSeekTime(Math.max(0, ms));
    else if ("index" in mark) onSeekRisk(mark.index);
    else onSeekWaste(index);
  };
  const onTap = ({ clientX }: MouseEvent) => {
    const at = clientX - (lane.current?.getBoundingClientRect().left ?? 0);
    seek(nearest(places, at, SNAP.tap), at / pixelsPerMs);
  };
  return (
    <div class="time-bar">
      {/* The report and the button for the next mark lead to the same places. */}
      <div class="marks" aria-hidden="true" onClick={onTap}>
        <div ref={lane}>
          <svg aria-hidden="true">
            <path d={places.map((place, index) => `M${place} 18L${times[index]} 32`).join("")} />
          </svg>
          {marks.map((mark, index) =>
            "index" in mark ? (
              <b class={`risk ${mark.isMistake ? "mistake" : ""}`} style={{ left: `${places[index]}px` }}>
                {mark.isMistake ? "!" : "?"}
              </b>
            ) : (
              <i data-waste={mark.kind} style={{ left: `${places[index]}px` }} />
            ),
          )}
        </div>
      </div>
      <input
        type="range"
        min={0}
        max={duration}
        value={Math.min(duration, state.board.timeMs)}
        aria-label={t("review-time-bar")}
        aria-valuetext={t("review-place", { move: String(state.movesMade), moves: String(state.moves) })}
        onInput={({ currentTarget: { valueAsNumber: ms } }) =>
          seek(ms < duration ? nearest(times, ms * pixelsPerMs, SNAP.drag) : undefined, ms)
        }
      />
    </div>
  );
}
