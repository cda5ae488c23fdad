/** The position editor. The solver's findings follow each change. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { showAlert } from "../alerts";
import { Board, useSurface } from "../board/Board";
import { useCloseUp } from "../board/close-up";
import { travel } from "../board/keys";
import { useDriver } from "../driver";
import { type Place, Study, type StudyCommand } from "../generated/screens";
import { tabSignal } from "../place";
import { ShareDialog } from "../share/ShareDialog";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { Caption, Explanation, Header, Pager, Status } from "../ui/Screen";
import { sentences, t } from "../words";
import { SizeDialog, TextDialog } from "./dialogs";
import { readPosition, useKeptPosition } from "./keeping";

/** As in a position file. */
const BRUSHES = [..."HF012345678"];
const brush = tabSignal<string>("brush", "1");

interface BrushesProps {
  chosen: string;
  onChoose(brush: string): void;
  /** One was clicked or tapped. The focus must not stay, or the arrows would go on to change the brush. */
  onPointed(): void;
}

function Brushes({ chosen, onChoose, onPointed }: BrushesProps) {
  const nameOf = (brush: string) => ({ H: t("cell-closed"), F: t("cell-flag") })[brush] ?? brush;
  return (
    <fieldset class="controls brushes" aria-label={t("study-brush")}>
      {BRUSHES.map((brush) => (
        <label key={brush} data-brush={brush}>
          <input
            type="radio"
            name="brush"
            aria-label={nameOf(brush)}
            checked={brush === chosen}
            onChange={() => onChoose(brush)}
            onClick={({ detail }) => detail > 0 && onPointed()}
          />
          <span>{brush === "F" ? <Icon name="flag" /> : brush !== "H" && brush}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function StudyScreen({ linked }: { linked: { text: string } | undefined }) {
  const driver = useDriver(() => new Study());
  const state = driver.state.value;
  const surface = useSurface("study", driver);
  const dialog = useSignal<"size" | "text" | "share" | undefined>(undefined);
  const closeDialog = () => (dialog.value = undefined);
  const { width, height } = state.board;

  /** Returns what is wrong with the text, if anything. */
  const read = async (text: string, name: string) => {
    const position = await readPosition(text, name);
    if (!(position instanceof Uint8Array)) return position;
    driver.act((study) => study.load(position));
    return undefined;
  };
  const readOrAlert = (text: string, name: string) =>
    read(text, name).then((problem) => problem && showAlert(problem));
  useKeptPosition(driver, linked);
  useCloseUp(surface, state.reasons.number > 0, state.board.explained);
  useEffect(() => {
    const onPaste = (event: ClipboardEvent) => {
      if (!dialog.peek()) readOrAlert(event.clipboardData?.getData("text") ?? "", t("study-pasted"));
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, []);

  const command = (name: StudyCommand) => () => driver.act((study) => study.command(name));
  const paint = ({ row, column }: Place, beginsStroke: boolean, symbol = brush.peek()) =>
    driver.act((study) => study.paint(row, column, symbol, beginsStroke));
  const type = (symbol?: string) => () => surface.atCursor((place) => paint(place, true, symbol));
  useKeys(
    {
      ...Object.fromEntries(BRUSHES.slice(2).map((digit) => [digit, type(digit)])),
      "f F": type("F"),
      "Delete Backspace": type("H"),
      "Space Enter": type(),
      u: command("undo"),
      U: command("redo"),
      d: command("think-deeper"),
      t: command("explain"),
      T: command("explain-back"),
    },
    (key) => travel(surface, key),
  );

  const size = (
    <button type="button" class="chooser" title={t("study-size")} onClick={() => (dialog.value = "size")}>
      <Caption parts={[`${t("nav-analyse")} ${width}x${height}/${state.mines}`]} />
      <Icon name="down" />
    </button>
  );
  return (
    <main class="stage">
      <Header title={t("nav-analyse")} lead={size} />
      <Board
        surface={surface}
        driver={driver}
        handlers={{
          paint,
          takeBackStroke: command("take-back-stroke"),
          mark: (place) => paint(place, true, "F"),
          activate: (place) => paint(place, true),
        }}
      />
      <section class="panel tall study">
        <Status scrolls>
          <Explanation class={state.isImpossible ? "bad" : ""} spans={state.text} />
          {state.odds.length > 0 && <small>{sentences(state.odds)}</small>}
        </Status>
        {state.canThinkDeeper && state.reasons.number === 0 && (
          <Button icon="review" label={t("study-deeper")} onClick={command("think-deeper")} />
        )}
        {state.reasons.number > 0 && (
          <Pager pager={state.reasons} onBack={command("explain-back")} onNext={command("explain")} />
        )}
      </section>
      <Brushes
        chosen={brush.value}
        onChoose={(chosen) => (brush.value = chosen)}
        onPointed={() => surface.focus()}
      />
      <div class="tools">
        <Button icon="undo" label={t("key-undo")} onClick={command("undo")} disabled={!state.canUndo} />
        <Button icon="redo" label={t("key-redo")} onClick={command("redo")} disabled={!state.canRedo} />
        <Button icon="clear" label={t("study-clear")} onClick={command("clear")} />
        <Button icon="paste" label={t("study-paste")} onClick={() => (dialog.value = "text")} />
        <Button icon="share" label={t("share")} onClick={() => (dialog.value = "share")} />
        <Button
          icon="hint"
          label={t("review-why")}
          onClick={command("explain")}
          disabled={state.reasons.count === 0}
        />
      </div>
      {dialog.value === "size" && (
        <SizeDialog
          initial={{ width, height, mines: state.mines }}
          onApply={(to) => driver.act((study) => study.resize(to.width, to.height, to.mines))}
          onClose={closeDialog}
        />
      )}
      {dialog.value === "text" && (
        <TextDialog
          initial={driver.controller.file()}
          onApply={(text) => read(text, t("study-pasted"))}
          onClose={closeDialog}
        />
      )}
      {dialog.value === "share" && (
        <ShareDialog
          item={{ title: t("share-position"), fragment: driver.controller.link() }}
          onClose={closeDialog}
        />
      )}
    </main>
  );
}
