/** The classic theme's counters and face, which sit on top of the board. */
import type { Surface } from "../board/surface";
import { useSelection } from "../driver";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import type { LiveGame } from "./live-game";
import { useClockMs } from "./readouts";
import "./classic.css";

/** The top, upper right, lower right, bottom, lower left, upper left and middle of a digit. */
const SEGMENTS = [
  "M1.6 1h9.8l-2.4 2.6H4z",
  "M12 1.6v9.3l-2.6-1.6V4.2z",
  "M12 12.1v9.3l-2.6-2.6v-5.1z",
  "M1.6 22h9.8L9 19.4H4z",
  "M1 12.1v9.3l2.6-2.6v-5.1z",
  "M1 1.6v9.3l2.6-1.6V4.2z",
  "M1.8 11.5l2.2-1.3h5l2.2 1.3L9 12.8H4z",
];
/** Which of them each of 0 to 9 lights. */
const LIT = ["012345", "12", "01346", "01236", "1256", "02356", "023456", "012", "0123456", "012356"];
const NARROWEST = 184;

function Digits({ value }: { value: number }) {
  const text = value < 0 ? `-${String(-value).padStart(2, "0")}` : String(value).padStart(3, "0");
  const lit = (symbol: string) =>
    [...(LIT[Number(symbol)] ?? "6")].map((segment) => SEGMENTS[Number(segment)]);
  return (
    <>
      {[...text].map((symbol, place) => (
        <svg key={place} viewBox="0 0 13 23" aria-hidden="true">
          <path d={SEGMENTS.join("")} />
          <path class="lit" d={lit(symbol).join("")} />
        </svg>
      ))}
      <span class="unseen">{value}</span>
    </>
  );
}

function Counter({ game }: { game: LiveGame }) {
  return (
    <span class="segments">
      <span class="unseen">{t("mines-left")}</span>
      <Digits value={useSelection(game.driver, ({ board }) => board.minesLeft)} />
    </span>
  );
}

function Timer({ game }: { game: LiveGame }) {
  return (
    <span class="segments" role="timer" aria-label={t("review-duration")}>
      <Digits value={Math.floor(useClockMs(game) / 1000)} />
    </span>
  );
}

function Face({ game, onClick }: { game: LiveGame; onClick(): void }) {
  return (
    <button type="button" class="smiley" aria-label={t("play-face")} onClick={onClick}>
      <Icon name={useSelection(game.driver, ({ board }) => board.face)} />
    </button>
  );
}

interface Props {
  game: LiveGame;
  surface: Surface;
  showsClock: boolean;
  onFace(): void;
}

export function ClassicBar({ game, surface, showsClock, onFace }: Props) {
  const [left, top, width] = surface.box.value;
  const rim = surface.camera.margin / surface.camera.ratio - 1;
  const wanted = Math.max(NARROWEST, width + 2 * rim);
  const inset = Math.max(0, left + (width - wanted) / 2);
  const place = {
    left: `${inset}px`,
    top: `${Math.max(0, top - rim)}px`,
    width: `min(100% - ${inset}px, ${wanted}px)`,
  };
  return (
    <div class="classic-bar" style={place}>
      <Counter game={game} />
      <Face game={game} onClick={onFace} />
      {showsClock && <Timer game={game} />}
    </div>
  );
}
