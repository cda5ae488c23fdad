/** The buttons below the board. */
import type { GameState } from "../generated/page";
import { Button } from "../ui/Button";
import { t } from "../words";
import { areFlagsOff, isFlagMode } from "./input";
import type { LiveGame } from "./live-game";
import { NewGameButton } from "./readouts";

interface Props {
  game: LiveGame;
  state: GameState;
  on: Record<"newGame" | "hint" | "pause" | "flagMode" | "share" | "export" | "review", () => void>;
}

export function Tools({ game, state: { result, status, isPaused, showsOdds }, on }: Props) {
  const share = <Button icon="share" label={t("share")} onClick={on.share} />;
  return (
    <div class="tools">
      <NewGameButton game={game} onClick={on.newGame} />
      {result ? (
        <>
          <Button icon="retry" label={t("key-retry")} onClick={() => game.command("retry")} />
          {status === "lost" ? (
            <Button icon="undo" label={t("key-undo")} onClick={() => game.command("undo")} />
          ) : (
            <Button icon="export" label={t("key-export")} onClick={on.export} />
          )}
          {share}
          <Button class="thumb" icon="review" label={t("key-review")} onClick={on.review} />
        </>
      ) : (
        <>
          <Button icon="hint" label={t("key-hint")} onClick={on.hint} disabled={isPaused} />
          <Button
            icon="odds"
            label={t("key-odds")}
            onClick={() => game.command("toggle-odds")}
            isOn={showsOdds}
            disabled={isPaused}
          />
          {status === "playing" && !isPaused ? (
            <Button icon="pause" label={t("key-pause")} onClick={on.pause} />
          ) : (
            share
          )}
          <Button
            class="thumb flag-switch"
            icon="flag"
            label={areFlagsOff.value ? t("flagging", { flags: "off" }) : t("play-flag-mode")}
            disabled={areFlagsOff.value}
            onClick={on.flagMode}
            isOn={isFlagMode.value}
          />
        </>
      )}
    </div>
  );
}
