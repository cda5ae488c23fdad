/** The game being played. */
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { clearAlert } from "../alerts";
import { Board, CellBox, useSurface } from "../board/Board";
import { useCloseUp } from "../board/close-up";
import { travel } from "../board/keys";
import { pickHandlers } from "../board/pick";
import { useSelection } from "../driver";
import { openedRecord } from "../files";
import type { GameState, Link, Place } from "../generated/page";
import { keymap } from "../keymap";
import { navigate, rememberGame } from "../router";
import { media, settings } from "../settings";
import type { Shareable } from "../share/ShareDialog";
import { look } from "../themes/current";
import { date, noteDaySeen } from "../today/day";
import { Button } from "../ui/Button";
import { useKeys } from "../ui/keys";
import { onFirstUse } from "../ui/lazy";
import { updateIfWaiting } from "../updates";
import { t } from "../words";
import { BoardDialog } from "./BoardDialog";
import { useFeedback } from "./feedback";
import { current, newGame } from "./games";
import { areFlagsOff, gameHandlers, isFlagMode, wantsFlagMode } from "./input";
import type { LiveGame } from "./live-game";
import { withdrawOffer } from "./newcomer";
import { Offer } from "./Offer";
import { Pace } from "./Pace";
import { Panel } from "./Panel";
import { PlayHeader } from "./PlayHeader";
import { FigureList, isMineLow } from "./Result";
import { coaching, noteShown, pausedGame } from "./shown";
import { Tools } from "./Tools";

const ClassicBar = onFirstUse(async () => (await import("./ClassicBar")).ClassicBar);
const ExportDialog = onFirstUse(async () => (await import("../ui/ExportDialog")).ExportDialog);
const ShareDialog = onFirstUse(async () => (await import("../share/GameShareDialog")).GameShareDialog);

const hasRoomBeside = media("(min-width: 1100px) and (min-height: 521px)");

/** The game that was paused only because another screen was shown. */
let pausedByLeaving: LiveGame | undefined;

function usePauseWhileAway(): void {
  useLayoutEffect(() => {
    if (pausedByLeaving === current.peek()) pausedByLeaving?.command("unpause");
    return () => {
      const game = current.peek();
      pausedByLeaving = game?.state.isPaused ? undefined : game;
      game?.command("pause");
    };
  }, []);
}

function startNewGame(link?: Link): void {
  clearAlert();
  newGame(link);
  rememberGame(false);
  if (!current.peek()?.state.canGoBack) updateIfWaiting();
}

/** The game that was last on the screen. */
let lastGame: { game: LiveGame; key: number } | undefined;

/** Keeps what a reload needs in order to show the same again. */
function useRemembered(game: LiveGame, state: GameState): void {
  const { key, status, canGoBack, showsOdds, isPaused, rules, isRetry } = state;
  useLayoutEffect(() => {
    if (lastGame && (lastGame.game !== game || lastGame.key !== key)) coaching.value = "";
    lastGame = { game, key };
    rememberGame(true);
    const link = (status === "ready" && game.driver.controller.boardLink()) || "";
    const replacedBy = canGoBack ? (isRetry ? "retry" : "new-game") : "";
    noteShown({ game: game.id, rules, link, replacedBy, showsOdds });
  }, [game, key, status, canGoBack, showsOdds]);
  // A reload pauses the game too, but the page is gone before this timer runs.
  useEffect(() => {
    const timer = setTimeout(() => notePause(game), 100);
    return () => clearTimeout(timer);
  }, [game, isPaused]);
}

function notePause({ id, state }: LiveGame): void {
  if (state.isPaused) pausedGame.value = id;
  else if (pausedGame.peek() === id) pausedGame.value = "";
}

/** Does what follows from a game's beginning. */
function useMilestones({ isTouched, daily }: GameState): void {
  useEffect(() => void (daily === date.peek() && noteDaySeen()), [daily]);
  useEffect(() => void (isTouched && withdrawOffer()), [isTouched]);
}

function shareables(game: LiveGame): Shareable[] {
  const { controller } = game.driver;
  const board = controller.boardLink();
  const onTaken = game.state.result ? undefined : () => game.command("position-copied");
  return [
    ...(board ? [{ title: t("share-board"), fragment: board }] : []),
    { title: t("share-position"), fragment: controller.positionLink(), onTaken },
  ];
}

/** What changes with most clicks is left to small components, so that a click does not render the screen. */
function withoutReadouts(state: GameState): GameState {
  return {
    ...state,
    nextTickMs: 0,
    cue: undefined,
    board: { ...state.board, timeMs: 0, minesLeft: 0, face: "calm" },
  };
}

export function PlayScreen({ game }: { game: LiveGame }) {
  const state = useSelection(game.driver, withoutReadouts);
  const surface = useSurface("play", game.driver, settings.value.cellSize);
  const handlers = useMemo(() => gameHandlers(game), [game]);
  const dialog = useSignal<"board" | "share" | "export" | undefined>(undefined);
  const isCoaching = coaching.value !== "" && !state.result;
  const isPicking = coaching.value === "ask" && isCoaching && !state.isPaused;
  const closeDialog = () => (dialog.value = undefined);
  useCloseUp(surface, isCoaching, state.board.explained);
  usePauseWhileAway();
  useRemembered(game, state);
  useMilestones(state);
  useFeedback(game.driver.state, surface);
  useLayoutEffect(() => {
    if (state.status === "ready" && state.board.subject) surface.setCursor(state.board.subject);
    surface.focus();
  }, [surface, state.key]);

  const ask = (question: "hint" | "explain", place: Place) => {
    if (state.result || state.isPaused) return;
    // Asking goes on until the player ends it, so that no tap opens a cell that was only asked about.
    if (question === "hint" || !isPicking) coaching.value = "hint";
    game.cell(question, place);
  };
  const hint = () => ask("hint", surface.cursor.peek());
  const explain = (place: Place) => ask("explain", place);
  const closeHint = () => {
    coaching.value = "";
    game.command("dismiss");
  };
  const togglePicking = () => {
    coaching.value = isPicking ? "hint" : "ask";
    if (!isPicking || state.isExample) game.command("dismiss");
  };
  const togglePause = () => {
    game.command(game.state.isPaused ? "unpause" : "pause");
    notePause(game);
  };
  const toggleFlagMode = () => (wantsFlagMode.value = !isFlagMode.value && !areFlagsOff.value);
  const review = () => {
    const record = game.driver.controller.record();
    if (!record) return;
    openedRecord.value = { id: game.id, record };
    navigate(`/review/${game.id}`);
  };
  const toFrontier = (isForward: boolean) => {
    const { row, column } = surface.cursor.peek();
    surface.moveCursor(game.driver.controller.frontier(row, column, isForward) ?? { row, column });
  };
  const atCursor = (command: "open-or-chord" | "cycle-mark") =>
    surface.atCursor((place) => game.cell(command, place));
  useKeys(
    {
      "open Enter": () =>
        game.state.isPaused
          ? togglePause()
          : isPicking
            ? surface.atCursor(explain)
            : atCursor("open-or-chord"),
      why: () => surface.atCursor(explain),
      "flag F": () => atCursor("cycle-mark"),
      "flag-mode": toggleFlagMode,
      "new-game F2": startNewGame,
      retry: () => game.command("retry"),
      undo: () => game.command("undo"),
      pause: togglePause,
      hint,
      "hint-back": () => game.command("hint-back"),
      odds: () => game.command("toggle-odds"),
      Escape: closeHint,
      copy: () => (dialog.value = "share"),
      review,
      export: () => (dialog.value = game.state.result ? "export" : undefined),
      ".": () => toFrontier(true),
      ",": () => toFrontier(false),
    },
    (key) => travel(surface, key, keymap),
    keymap,
  );

  const open = (which: typeof dialog.value) => () => (dialog.value = which);
  const record = dialog.value && game.driver.controller.record();
  const { result } = state;
  const start = state.status === "ready" && !isCoaching ? state.board.subject : undefined;
  const { showsFigures } = settings.value;
  const [isClassic, hasAside] = [look.value === "classic", showsFigures && hasRoomBeside.value];
  const showsClock = settings.value.showsClock || result !== undefined;
  return (
    <main class={hasAside ? "stage play with-aside" : "stage play"}>
      <PlayHeader game={game} hasCounters={!isClassic} showsClock={showsClock} onChoose={open("board")} />
      {state.hasPace && <Pace game={game} />}
      <Board
        surface={surface}
        driver={game.driver}
        handlers={isPicking ? pickHandlers(surface, explain) : handlers}
        mode={isPicking || state.isExample ? "ask" : isFlagMode.value && !state.result ? "flag" : undefined}
        overlay={start && <CellBox key={state.key} place={start} class="beacon" />}
        scene={`${state.isPaused} ${isPicking} ${state.isExample}`}
      >
        {isClassic && (
          <ClassicBar game={game} surface={surface} showsClock={showsClock} onFace={() => startNewGame()} />
        )}
        {result && (
          <div class={isMineLow(state, surface) ? "over-board at-top" : "over-board"}>
            {result.isWon && <Offer result={result} daily={state.daily} onStart={startNewGame} />}
            {showsFigures && !hasAside && <FigureList result={result} />}
          </div>
        )}
        {state.isPaused && (
          <div class="board-cover">
            <Button class="primary" icon="play" label={t("key-continue")} onClick={togglePause} />
          </div>
        )}
      </Board>
      <Panel
        game={game}
        state={state}
        isCoaching={isCoaching}
        isPicking={isPicking}
        onPick={togglePicking}
        onHint={hint}
        onCloseHint={closeHint}
        onShare={open("share")}
      />
      <Tools
        game={game}
        state={state}
        on={{
          newGame: () => startNewGame(),
          hint,
          pause: togglePause,
          flagMode: toggleFlagMode,
          share: open("share"),
          export: open("export"),
          review,
        }}
      />
      {hasAside && (
        <aside class="aside">
          <h2>{t("result-figures")}</h2>
          {result ? <FigureList result={result} /> : <small>{t("play-figures-later")}</small>}
        </aside>
      )}
      {dialog.value === "board" && <BoardDialog onStart={startNewGame} onClose={closeDialog} />}
      {dialog.value === "share" && (
        <ShareDialog
          record={record}
          items={shareables(game)}
          answersMs={state.rivalMs}
          onClose={closeDialog}
        />
      )}
      {dialog.value === "export" && record && <ExportDialog record={record} onClose={closeDialog} />}
    </main>
  );
}
