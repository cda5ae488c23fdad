/** The parts of the game's screen that change with a click or a second. Each renders on its own. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useSelection } from "../driver";
import { Icon } from "../ui/Icon";
import { MineCounter } from "../ui/Screen";
import { t } from "../words";
import { Clock } from "./Clock";
import type { LiveGame } from "./live-game";

export function MinesLeft({ game }: { game: LiveGame }) {
  useSelection(game.driver, ({ board }) => board.minesLeft);
  return <MineCounter board={game.state.board} />;
}

/** While it runs, it goes on from the controller's last state without asking for another. */
export function useClockMs(game: LiveGame): number {
  const stoppedAt = useSelection(game.driver, ({ board, nextTickMs }) =>
    nextTickMs === undefined ? board.timeMs : undefined,
  );
  const ticks = useSignal(0);
  const runningMs = () => game.state.board.timeMs + performance.now() - game.driver.readAt;
  useEffect(() => {
    if (stoppedAt !== undefined) return;
    const timer = setTimeout(() => ticks.value++, 1001 - (runningMs() % 1000));
    return () => clearTimeout(timer);
  }, [game, stoppedAt, ticks.value]);
  return stoppedAt ?? runningMs();
}

export function GameClock({ game }: { game: LiveGame }) {
  return <Clock timeMs={useClockMs(game)} />;
}

export function NewGameButton({ game, onClick }: { game: LiveGame; onClick(): void }) {
  const face = useSelection(game.driver, ({ board }) => board.face);
  const isPressing = face === "pressing";
  return (
    <button type="button" class={game.state.result ? "button primary" : "button"} onClick={onClick}>
      <span class={isPressing ? "face is-pressing" : "face"}>
        <Icon name={isPressing ? "calm" : face} />
        <Icon name="pressing" />
      </span>
      <span>{t("play-new-game")}</span>
    </button>
  );
}
