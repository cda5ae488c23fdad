/** The game's time, with its guesses and mistakes or its wasted clicks marked. */
import type { Risk, ViewerState, WasteMark } from "../generated/page";
import { t } from "../words";
import { MOST_WASTE_MARKS } from "./waste";

/** More marks than this would hide each other. Mistakes are kept before guesses. */
const MOST_MARKS = 200;

export function TimeBar({
  state,
  risks,
  wasted,
  onSeek,
}: {
  state: ViewerState;
  risks: Risk[];
  wasted: WasteMark[];
  onSeek(ms: number): void;
}) {
  const duration = Math.max(1, state.durationMs);
  const marks = [...risks].sort((a, b) => Number(a.isMistake) - Number(b.isMistake)).slice(-MOST_MARKS);
  return (
    <div class="time-bar">
      <div aria-hidden="true">
        {wasted.slice(0, MOST_WASTE_MARKS).map(({ kind, atMs }) => (
          <i data-waste={kind} style={{ left: `${(100 * atMs) / duration}%` }} />
        ))}
        {marks.map((risk) => (
          <b
            key={risk.index + risk.comment}
            class={`risk ${risk.isMistake ? "mistake" : ""}`}
            style={{ left: `${(100 * risk.atMs) / duration}%` }}
          >
            {risk.isMistake ? "!" : "?"}
          </b>
        ))}
      </div>
      <input
        type="range"
        min={0}
        max={duration}
        value={Math.min(duration, state.board.timeMs)}
        aria-label={t("review-time-bar")}
        aria-valuetext={t("review-place", { move: String(state.movesMade), moves: String(state.moves) })}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
