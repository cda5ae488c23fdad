/** The position editor. The solver's findings follow each change. */
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { showAlert } from "../alerts";
import { Board, useSurface } from "../board/Board";
import { useCloseUp } from "../board/close-up";
import { travel } from "../board/keys";
import { pickHandlers } from "../board/pick";
import { useDriver } from "../driver";
import { type Place, Study, type StudyCommand } from "../generated/screens";
import { isPicture } from "../incoming";
import { tabSignal } from "../place";
import { ShareDialog } from "../share/ShareDialog";
import { Button, IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { pickFile } from "../ui/Navigation";
import { Caption, Header } from "../ui/Screen";
import { t } from "../words";
import { BRUSHES, Brushes, Corrections } from "./Brushes";
import { BoardDialog, TextDialog } from "./dialogs";
import { GridDialog } from "./GridDialog";
import { useKeptPosition } from "./keeping";
import { Boxes, PictureOverlay } from "./Marks";
import { useReader } from "./reading";
import { StudyPanel } from "./StudyPanel";
import "./study.css";

const brush = tabSignal<string>("brush", "1");
const wantsPicture = tabSignal<boolean>("shows-picture", true);

export function StudyScreen({ linked }: { linked: { text: string } | undefined }) {
  const driver = useDriver(() => new Study());
  const { controller } = driver;
  const state = driver.state.value;
  const surface = useSurface("study", driver);
  const dialog = useSignal<"size" | "total" | "text" | "share" | "grid" | undefined>(undefined);
  const closeDialog = () => (dialog.value = undefined);
  const { width, height } = state.board;

  const reader = useReader(driver, useKeptPosition(driver, linked), () => {
    closeDialog();
    wantsPicture.value = true;
  });
  const picture = reader.picture.value?.id === state.source?.id ? reader.picture.value : undefined;
  const isExplaining = state.reasons.number > 0;
  const showsPicture = picture !== undefined && wantsPicture.value && !isExplaining && !state.isImpossible;
  useCloseUp(surface, isExplaining, state.board.explained);
  useEffect(() => {
    const onPaste = ({ clipboardData: pasted }: ClipboardEvent) => {
      if (dialog.peek() || !pasted || [...pasted.files].some(isPicture)) return;
      reader.readText(pasted.getData("text")).then((problem) => problem && showAlert(problem));
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, []);

  // In a picture a tap chooses a cell, and the next doubt is chosen unasked.
  const tapped = useSignal<Place | undefined>(undefined);
  const chosen = state.source && !isExplaining ? (tapped.value ?? state.unsure[0]) : undefined;
  useLayoutEffect(() => {
    tapped.value = undefined;
    if (state.source) surface.hold((camera) => camera.fit());
  }, [state.source?.id, width, height]);
  const command = (name: StudyCommand) => driver.act((study) => study.command(name));
  const choose = (place: Place) => {
    if (isExplaining) command("dismiss");
    tapped.value = JSON.stringify(place) === JSON.stringify(tapped.peek()) ? undefined : place;
  };
  const mend = ({ row, column }: Place, symbol: string) => {
    tapped.value = undefined;
    driver.act((study) => study.mend(row, column, symbol));
  };
  const paint = ({ row, column }: Place, beginsStroke: boolean, symbol = brush.peek()) =>
    driver.act((study) => study.paint(row, column, symbol, beginsStroke));
  const askAbout = ({ row, column }: Place) => driver.act((study) => study.explainCell(row, column));
  const readAs = chosen && controller.symbol(chosen.row, chosen.column);
  const isChosenClosed = tapped.value !== undefined && (readAs === "H" || readAs === "F");
  const why = () => {
    if (chosen && isChosenClosed) return askAbout(chosen);
    // The first page only says that a cell is safe, which the ticks have shown.
    if (showsPicture && state.safe) command("explain");
    command("explain");
  };

  /** Typing moves the cursor on, so that a row can be typed as it is read. */
  const type = (symbol: string) => () => {
    if (chosen && !surface.showsCursor.peek()) return mend(chosen, symbol);
    surface.atCursor((place) => {
      if (state.source) return mend(place, symbol);
      paint(place, true, symbol);
      const next = (place.row * width + place.column + 1) % (width * height);
      surface.moveCursor({ row: Math.floor(next / width), column: next % width });
    });
  };
  const apply = (symbol?: string) => () =>
    surface.atCursor((place) => (state.source ? choose(place) : paint(place, true, symbol)));
  useKeys(
    {
      ...Object.fromEntries(BRUSHES.slice(2).map((digit) => [digit, type(digit)])),
      "f F": type("F"),
      ". #": type("H"),
      "Delete Backspace": state.source ? type("H") : apply("H"),
      "Space Enter": apply(),
      u: () => command("undo"),
      U: () => command("redo"),
      d: () => command("think-deeper"),
      t: () => command("explain"),
      T: () => command("explain-back"),
      w: () => surface.atCursor(askAbout),
    },
    (key) => travel(surface, key),
  );

  const painting = {
    paint,
    takeBackStroke: () => command("take-back-stroke"),
    mark: (place: Place) => paint(place, true, "F"),
    activate: (place: Place) => paint(place, true),
  };
  const isChosenSureClosed =
    readAs === "H" && !state.unsure.some((it) => JSON.stringify(it) === JSON.stringify(chosen));
  const overlay = !isExplaining && (
    <>
      {showsPicture && state.source && (
        <PictureOverlay
          picture={picture}
          source={state.source}
          columns={width}
          rows={height}
          codes={controller.cells(Uint16Array.of(0, 0, height, width))}
        />
      )}
      <Boxes places={state.ifWhole} class="if-whole" />
      <Boxes places={state.unsure} class="unsure" />
      {chosen && !isChosenSureClosed && (
        <Boxes places={controller.alike(chosen.row, chosen.column)} class="alike" />
      )}
      {chosen && <Boxes places={[chosen]} class="chosen" />}
    </>
  );
  const size = (
    <button type="button" class="chooser" title={t("study-size")} onClick={() => (dialog.value = "size")}>
      <Caption parts={[t("nav-analyse"), state.caption]} />
      <Icon name="down" />
    </button>
  );
  const pickPicture = () => pickFile("image/*");
  const gridPicture = reader.unread.value ?? (dialog.value === "grid" ? picture : undefined);
  return (
    <main class="stage">
      <Header title={t("nav-analyse")} lead={size}>
        {picture && (
          <>
            <IconButton
              icon="picture"
              label={t("study-show-picture")}
              isOn={wantsPicture.value}
              onClick={() => (wantsPicture.value = !wantsPicture.value)}
            />
            <IconButton icon="board" label={t("study-grid")} onClick={() => (dialog.value = "grid")} />
          </>
        )}
      </Header>
      <Board
        surface={surface}
        driver={driver}
        handlers={state.source ? pickHandlers(surface, choose) : painting}
        scene={String(state.source?.id ?? "")}
        overlay={overlay}
        isNeverTurned={state.source !== undefined}
      />
      <StudyPanel
        state={state}
        isReading={reader.isReading.value}
        showsPicture={showsPicture}
        hasChosenCell={tapped.value !== undefined}
        onCommand={command}
        onPickPicture={pickPicture}
        onGiveTotal={() => (dialog.value = "total")}
      />
      {state.source ? (
        <Corrections readAs={readAs} onChoose={(symbol) => chosen && mend(chosen, symbol)} />
      ) : (
        <Brushes
          chosen={brush.value}
          onChoose={(to) => (brush.value = to)}
          onPointed={() => surface.focus()}
        />
      )}
      <div class="tools">
        <Button icon="undo" label={t("key-undo")} onClick={() => command("undo")} disabled={!state.canUndo} />
        {state.source && !state.canRedo ? (
          <Button icon="picture" label={t("study-another")} onClick={pickPicture} />
        ) : (
          <Button
            icon="redo"
            label={t("key-redo")}
            onClick={() => command("redo")}
            disabled={!state.canRedo}
          />
        )}
        <Button icon="clear" label={t("study-clear")} onClick={() => command("clear")} />
        <Button icon="paste" label={t("study-paste")} onClick={() => (dialog.value = "text")} />
        <Button icon="share" label={t("share")} onClick={() => (dialog.value = "share")} />
        <Button icon="hint" label={t("review-why")} onClick={why} disabled={state.reasons.count === 0} />
      </div>
      {(dialog.value === "size" || dialog.value === "total") && (
        <BoardDialog
          initial={state.known}
          flags={state.flags}
          keepsSize={dialog.value === "total" || state.source !== undefined}
          onApply={(board) => driver.act((study) => study.resize(board))}
          onClose={closeDialog}
        />
      )}
      {dialog.value === "text" && (
        <TextDialog
          initial={state.isBlank ? "" : controller.file()}
          onApply={reader.readText}
          onClose={closeDialog}
        />
      )}
      {dialog.value === "share" && (
        <ShareDialog
          item={{ title: t("share-position"), fragment: controller.link() }}
          onClose={closeDialog}
        />
      )}
      {gridPicture && (
        <GridDialog
          key={gridPicture.id}
          picture={gridPicture}
          initial={
            gridPicture === picture && state.source ? [...state.source.area, width, height] : undefined
          }
          onApply={(grid) => reader.readGrid(gridPicture, grid)}
          onClose={() => {
            closeDialog();
            reader.unread.value = undefined;
          }}
        />
      )}
    </main>
  );
}
