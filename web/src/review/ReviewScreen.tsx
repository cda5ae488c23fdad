/** The replay viewer. */
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { UNIT } from "../board/aria-grid";
import { Board, CellBox, useSurface } from "../board/Board";
import type { Area } from "../board/camera";
import { useCloseUp } from "../board/close-up";
import { travel } from "../board/keys";
import { pickHandlers } from "../board/pick";
import { type Driver, useDriver } from "../driver";
import { Game } from "../generated/page";
import { type Place, Viewer, type ViewerCommand, type ViewerState } from "../generated/screens";
import { useBookmark } from "../place";
import { Clock } from "../play/Clock";
import { switchTo } from "../play/games";
import { LiveGame } from "../play/live-game";
import { navigate } from "../router";
import { media, settings } from "../settings";
import { GameShareDialog } from "../share/GameShareDialog";
import { withDefaults } from "../store/web-storage";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ExportDialog } from "../ui/ExportDialog";
import { useKeys } from "../ui/keys";
import { Caption, Explanation, Figures, Header, MineCounter, Pager, Status } from "../ui/Screen";
import { t } from "../words";
import { Report } from "./Report";
import { TimeBar } from "./TimeBar";
import { WasteBadges } from "./waste";
import "./review.css";

const hasRoomForReport = media("(min-width: 1200px) and (min-height: 521px)");

/** The pointer's latest path, and the cell of the next move. */
function Pointer({ state: { path, cursor, isPlaying } }: { state: ViewerState }) {
  const points = path.map((at) => at * UNIT);
  return (
    <>
      <svg class="path" aria-hidden="true">
        <polyline points={points.join(" ")} />
        {points.length > 0 && <circle cx={points[0]} cy={points[1]} r={4} />}
      </svg>
      {cursor && !isPlaying && <CellBox place={cursor} class="cursor" />}
    </>
  );
}

function Reviewing({ share }: { share: number | undefined }) {
  return (
    <div class="reviewing">
      {t("reviewing")}
      {share !== undefined && <progress value={share} aria-label={t("nav-progress")} />}
    </div>
  );
}

/** The cells around the move that a question is about. */
function around({ cursor, board }: ViewerState): Area | undefined {
  if (!cursor) return undefined;
  const span = (at: number, cells: number) => [Math.max(0, at - 3), Math.min(cells, at + 4)] as const;
  const [[top, bottom], [left, right]] = [span(cursor.row, board.height), span(cursor.column, board.width)];
  return [top, left, bottom, right];
}

/** A reload or Back returns to the move at which the review had stopped. Otherwise it stops at `atMs`, if that is a number. */
function useStop(driver: Driver<Viewer>, atMs: number): void {
  const bookmark = useBookmark("review");
  useLayoutEffect(() => {
    if (!bookmark.saved) return atMs >= 0 ? driver.act((viewer) => viewer.seekClick(atMs)) : undefined;
    const { move, isTold } = withDefaults({ move: 0, isTold: false }, bookmark.saved);
    driver.act((viewer) => (isTold ? viewer.seek(move) : viewer.ask(move)));
  }, []);
  const { isPlaying, hasReport, movesMade, isAsking } = driver.state.value;
  useLayoutEffect(() => {
    if (hasReport) bookmark.save(isPlaying ? undefined : { move: movesMade, isTold: !isAsking });
  }, [hasReport, isPlaying || movesMade, isAsking]);
}

export function ReviewScreen({ record, atMs }: { record: Uint8Array; atMs: number }) {
  const driver = useDriver(() => new Viewer(record, performance.now()));
  const { controller } = driver;
  const state = driver.state.value;
  const surface = useSurface("review", driver);
  useStop(driver, atMs);
  const report = useMemo(() => controller.report(), [state.hasReport, state.movesTold]);
  const dialog = useSignal<"report" | "share" | "export" | undefined>(undefined);
  const closeDialog = () => (dialog.value = undefined);

  const command = (name: ViewerCommand) => () => driver.act((viewer, now) => viewer.command(name, now));
  const step = (moves: number) => () => driver.act((viewer) => viewer.step(moves));
  const seek = (index: number) => driver.act((viewer) => viewer.seek(index));
  const playOrPause = command(state.isPlaying ? "pause" : "play");
  const open = (name: typeof dialog.value) => () => {
    command("pause")();
    dialog.value = name;
  };
  const start = (branch: Uint8Array | undefined) => {
    if (!branch) return;
    switchTo(new LiveGame(Game.branch(branch, performance.now())));
    navigate("", true);
  };
  const playOn = () => start(controller.playOn());
  const race = () => start(controller.race());
  const showsWaste = state.wasted !== undefined;
  const wasted = (showsWaste && report?.waste.marks) || [];
  useEffect(() => {
    if (!state.isPlaying) return;
    let frame = requestAnimationFrame(function tick() {
      frame = requestAnimationFrame(tick);
      command("tick")();
    });
    return () => cancelAnimationFrame(frame);
  }, [state.isPlaying]);
  useEffect(() => {
    if (!state.cursor) return;
    surface.setCursor(state.cursor);
    surface.reveal(state.cursor);
  }, [state.cursor?.row, state.cursor?.column]);
  const isAtMoment = atMs >= 0 && !state.isPlaying && state.cursor !== undefined;
  useCloseUp(
    surface,
    state.isAsking || state.proof.number > 0 || isAtMoment,
    state.board.explained ?? around(state),
  );
  const answer = ({ row, column }: Place) => driver.act((viewer) => viewer.answer(row, column));
  // While a better move is asked for, the arrows and Space choose it. The letters still step.
  const unlessAsking = (key: string, usual: () => void) => () =>
    driver.state.peek().isAsking ? travel(surface, key) : usual();
  useKeys({
    Space: () => (state.isAsking ? surface.atCursor(answer) : playOrPause()),
    p: playOrPause,
    ArrowRight: unlessAsking("ArrowRight", step(1)),
    ArrowLeft: unlessAsking("ArrowLeft", step(-1)),
    ArrowDown: unlessAsking("ArrowDown", command("next-risk")),
    ArrowUp: unlessAsking("ArrowUp", command("previous-risk")),
    l: step(1),
    h: step(-1),
    L: step(10),
    H: step(-10),
    j: command("next-risk"),
    k: command("previous-risk"),
    "Home g": () => seek(0),
    "End G": () => seek(state.moves),
    "+ =": command("faster"),
    "-": command("slower"),
    o: command("toggle-odds"),
    c: command("toggle-waste"),
    r: race,
    t: command("proof"),
    T: command("proof-back"),
    Escape: command("close-proof"),
    Enter: playOn,
    i: open("report"),
    e: open("export"),
  });

  const seekFromReport = (index: number) => {
    closeDialog();
    driver.act((viewer) => viewer.ask(index));
  };
  const seekWaste = (index: number) => {
    closeDialog();
    driver.act((viewer) => viewer.seekWaste(index));
  };
  const reportView = report && (
    <Report report={report} place={state.movesMade} onSeek={seekFromReport} onSeekWaste={seekWaste} />
  );
  const share = state.hasReport ? undefined : driver.progress.value;
  const shareables = () => [
    { title: t("share-board"), fragment: controller.boardLink() },
    { title: t("share-position"), fragment: controller.positionLink() },
  ];
  return (
    <main class={`stage ${hasRoomForReport.value ? "with-aside" : ""}`}>
      <Header title={t("key-review")} lead={<Caption parts={controller.title()} />}>
        <MineCounter board={state.board} />
        <Clock timeMs={state.board.timeMs} />
      </Header>
      {(settings.value.counters || hasRoomForReport.value) && (
        <div class="pace">
          <Figures class="tiles" rows={state.counters} />
        </div>
      )}
      <Board
        surface={surface}
        driver={driver}
        handlers={pickHandlers(surface, answer)}
        scene={String(state.isAsking)}
        overlay={
          <>
            <WasteBadges marks={wasted.slice(0, state.wasted)} />
            {(state.cursor || !showsWaste) && <Pointer state={state} />}
          </>
        }
      />
      <section class="panel medium review">
        <Status scrolls>
          {state.wasGood !== undefined && (
            <b class={state.wasGood ? "good" : "bad"}>
              {t(state.wasGood ? "review-good" : "review-not-good")}
            </b>
          )}
          {state.proof.text ? (
            <Explanation spans={state.proof.text} />
          ) : share !== undefined ? (
            <Reviewing share={share} />
          ) : (
            <p class={state.isMistake ? "bad" : ""}>
              {state.comment ?? t(showsWaste ? "waste-marks" : "review-legend")}
            </p>
          )}
        </Status>
        {state.isAsking && <Button icon="hint" label={t("button-give-up")} onClick={command("proof")} />}
        {!state.isAsking && state.proof.number > 0 && (
          <Pager pager={state.proof} onBack={command("proof-back")} onNext={command("proof")} />
        )}
        {!state.isAsking && state.proof.number === 0 && state.proof.count > 0 && (
          <Button icon="hint" label={t("review-why")} onClick={command("proof")} />
        )}
      </section>
      <div class="controls">
        <TimeBar
          state={state}
          risks={report?.risks}
          wasted={showsWaste ? report?.waste.marks : undefined}
          onSeekTime={(ms) => driver.act((viewer) => viewer.seekTime(ms))}
          onSeekRisk={seekFromReport}
          onSeekWaste={seekWaste}
        />
        <div class="transport">
          <IconButton icon="first" label={t("review-first")} onClick={() => seek(0)} />
          <IconButton icon="left" label={t("review-back")} onClick={step(-1)} />
          <IconButton
            class="primary"
            icon={state.isPlaying ? "pause" : "play"}
            label={t(state.isPlaying ? "key-pause" : "key-play")}
            onClick={playOrPause}
          />
          <IconButton icon="right" label={t("review-forward")} onClick={step(1)} />
          <IconButton
            icon="risk"
            label={t(showsWaste ? "waste-next" : "review-next-risk")}
            onClick={command("next-risk")}
          />
          <button
            type="button"
            class="icon-button"
            data-meaning="speed"
            aria-label={t("review-speed", { speed: String(state.speed) })}
            onClick={command("next-speed")}
          >
            {state.speed}×
          </button>
        </div>
      </div>
      <div class="tools many">
        {!hasRoomForReport.value && (
          <Button icon="report" label={t("review-details")} onClick={open("report")} />
        )}
        <Button
          icon="odds"
          label={t("key-odds")}
          onClick={command("toggle-odds")}
          isOn={state.showsOdds && !showsWaste}
          disabled={showsWaste}
        />
        <Button icon="clicks" label={t("waste-button")} onClick={command("toggle-waste")} isOn={showsWaste} />
        <Button icon="export" label={t("key-export")} onClick={open("export")} />
        <Button icon="share" label={t("share")} onClick={open("share")} />
        <Button icon="board" label={t("key-take-over")} onClick={playOn} />
        {controller.canRace() && <Button icon="ghost" label={t("race-start")} onClick={race} />}
      </div>
      {hasRoomForReport.value && (
        <section class="aside" aria-label={t("review-details")}>
          <h2>{t("review-details")}</h2>
          {reportView ?? <small>{t("thinking")}</small>}
        </section>
      )}
      {dialog.value === "report" && (
        <Dialog title={t("review-details")} onClose={closeDialog}>
          {reportView ?? <Reviewing share={share} />}
        </Dialog>
      )}
      {dialog.value === "share" && (
        <GameShareDialog record={record} items={shareables()} onClose={closeDialog} />
      )}
      {dialog.value === "export" && <ExportDialog record={record} onClose={closeDialog} />}
    </main>
  );
}
