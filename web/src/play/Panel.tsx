/** What is said below the board. Its height changes only when asked, so the board never moves under a finger. */
import { alertText } from "../alerts";
import type { GameState, Span } from "../generated/page";
import { isTouch } from "../settings";
import { storageTrouble } from "../store/journal";
import { Button, IconButton } from "../ui/Button";
import { Explanation, Pager, Status } from "../ui/Screen";
import { sentences, t } from "../words";
import { areFlagsOff, isFlagMode } from "./input";
import type { LiveGame } from "./live-game";
import { isNewcomer, takeCourse } from "./newcomer";
import { FiguresButton, ResultCard } from "./Result";
import { coaching } from "./shown";

interface Props {
  game: LiveGame;
  state: GameState;
  /** The player has asked for a hint, and has not closed the panel since. */
  isCoaching: boolean;
  /** A cell that is chosen is asked about, and not opened. */
  isPicking: boolean;
  onPick(): void;
  onHint(): void;
  onCloseHint(): void;
  onShare(): void;
}

export function Panel({ game, state, isCoaching, isPicking, onPick, onHint, onCloseHint, onShare }: Props) {
  const { result, hint, signs } = state;
  const trouble = storageTrouble.value;
  // A panel that a hint has opened stays so until the next game, or the result would move the board.
  const isTall = coaching.value !== "";
  const news = isPicking ? answer(state) : message(state, isCoaching);
  const isBeginning = news === undefined && state.status === "ready";
  const isOffering = isBeginning && isNewcomer.value && !alertText.value;
  const text = isBeginning && !alertText.value ? greeting() : news;
  const caution = state.isExample ? t("example-on-show") : isPicking && t("play-asking");
  return (
    <section class={`panel ${isTall ? "tall" : ""}`}>
      <Status scrolls={isTall || result !== undefined}>
        {state.status === "ready" && state.invitation && <b class="invitation">{state.invitation}</b>}
        {result ? (
          <ResultCard result={result} />
        ) : (
          text && <Explanation spans={typeof text === "string" ? [{ text, sign: undefined }] : text} />
        )}
        {trouble && <small class="bad">{t(trouble)}</small>}
        {caution && <small class="caution">{caution}</small>}
        {signs.length > 0 && !caution && <small>{signs.join(" · ")}</small>}
      </Status>
      {result?.isWon && state.invitation ? (
        <Button class="stacked primary" icon="share" label={t("share-send-back")} onClick={onShare} />
      ) : (
        result && <FiguresButton />
      )}
      {isCoaching && !result && (
        <Pager pager={hint} onBack={() => game.command("hint-back")} onNext={onHint}>
          <IconButton icon="help" label={t("play-why-here")} onClick={onPick} isOn={isPicking} />
          <IconButton icon="close" label={t("close")} onClick={onCloseHint} />
        </Pager>
      )}
      {isOffering && <Button icon="train" label={t("train-lessons")} onClick={takeCourse} />}
      {state.waiting === "board" && (
        <Button icon="close" label={t("key-cancel")} onClick={() => game.command("dismiss")} />
      )}
      {state.canGoBack && !isCoaching && !alertText.value && state.waiting !== "board" && (
        <Button icon="undo" label={t("play-go-back")} onClick={() => game.command("undo")} />
      )}
    </section>
  );
}

/** What is said while the player asks about cells. */
function answer({ waiting, alreadyOpen, hint }: GameState): string | Span[] {
  if (waiting) return t("thinking");
  return alreadyOpen ? sentences([alreadyOpen, t("play-pick-cell")]) : (hint.text ?? t("play-pick-cell"));
}

function message(state: GameState, isCoaching: boolean): string | Span[] | undefined {
  if (state.waiting) return t(state.waiting === "board" ? "play-dealing" : "thinking");
  if (state.isPaused) return t("paused");
  if (state.alreadyOpen) return state.alreadyOpen;
  if (state.hint.text) return state.hint.text;
  if (state.odds.length > 0) return sentences(state.odds);
  if (state.canGoBack && !isCoaching) return state.replaced;
  if (state.notice) return state.notice;
  if (isCoaching) return t("play-next-hint");
  return isFlagMode.value ? t("play-flagging") : undefined;
}

/** What is said before the first click, if there is nothing else to say. */
function greeting(): string {
  if (isNewcomer.value) return t("train-offer");
  if (areFlagsOff.value) return t("flags-are-off");
  return t(isTouch.value ? "play-begin-touch" : "play-begin-mouse");
}
