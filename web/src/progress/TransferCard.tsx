/** The buttons for imports and backups, their questions, and what came of the last one. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { PlayerChoices, UndoText } from "../generated/worker";
import { isTouch } from "../settings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Fields";
import { type PlainKey, sentences, t } from "../words";
import type { Imported, Picked } from "../worker/protocol";
import { pickToImport } from "./picking";
import {
  askToUndo,
  backUp,
  hasImports,
  importFiles,
  revision,
  type Task,
  transfer,
  undoImport,
} from "./transfer";

const MOST_REFUSED_SHOWN = 100;

const BUSY: Record<Task, PlainKey> = {
  read: "transfer-reading",
  import: "transfer-importing",
  backup: "transfer-backing-up",
  undo: "thinking",
};

/** Closing a question changes nothing. A dialog also closes when its answer has begun the work. */
function callOff(): void {
  if (transfer.peek()?.stage.startsWith("asking")) transfer.value = undefined;
}

/** One player often has several names, so any number can be chosen. The commonest starts switched on. */
function WhoseDialog({ picked, choices }: { picked: Picked[]; choices: PlayerChoices }) {
  const all = choices.map(([name]) => name);
  const chosen = useSignal(all.slice(0, 1));
  const choose = (name: string, isOn: boolean) =>
    (chosen.value = isOn ? [...chosen.value, name] : chosen.value.filter((other) => other !== name));
  return (
    <Dialog title={t("import-whose-title")} onClose={callOff}>
      <p>{t("import-whose")}</p>
      <ul class="players">
        <li>
          <Switch
            label={t("import-all-names")}
            isOn={chosen.value.length === all.length}
            onChange={(isOn) => (chosen.value = isOn ? all : [])}
          />
        </li>
        {choices.map(([name, label]) => (
          <li key={name}>
            <Switch
              label={label}
              isOn={chosen.value.includes(name)}
              onChange={(isOn) => choose(name, isOn)}
            />
          </li>
        ))}
      </ul>
      <Button
        class="primary"
        icon="open"
        label={t("import-chosen")}
        disabled={chosen.value.length === 0}
        onClick={() => importFiles(picked, chosen.value)}
      />
    </Dialog>
  );
}

function UndoDialog({ undo }: { undo: UndoText }) {
  return (
    <Dialog title={t("transfer-undo")} onClose={callOff}>
      {undo.before.map((sentence) => (
        <p key={sentence} class="names-file">
          {sentence}
        </p>
      ))}
      <Button class="primary" icon="undo" label={t("undo-confirm")} onClick={() => undoImport(undo.id)} />
    </Dialog>
  );
}

function Report({ imported }: { imported: Imported }) {
  const backups = imported.backupsInFolders.map((path) => ({ path, problem: t("import-backup-in-folder") }));
  return (
    <>
      <p>{sentences(imported.sentences)}</p>
      {[...backups, ...imported.refused].slice(0, MOST_REFUSED_SHOWN).map(({ path, problem }, index) => (
        <small key={index} class="bad">
          {t("file-problem", { file: path, problem: problem ?? t("file-unreadable") })}
        </small>
      ))}
    </>
  );
}

/** `below` is what the screen shows above it. */
export function TransferCard({ below }: { below: unknown }) {
  const [now, canUndo] = [transfer.value, useSignal(false)];
  useEffect(() => void hasImports().then((has) => (canUndo.value = has)), [revision.value]);
  const card = useRef<HTMLElement>(null);
  // The card lies below the records, which grow as games come in.
  useEffect(() => void (now && card.current?.scrollIntoView({ block: "nearest" })), [now?.stage, below]);
  return (
    <section class="card transfer" ref={card}>
      <h2>{t("transfer-title")}</h2>
      <div aria-live="polite">
        {now?.stage === "busy" ? (
          <p>{t(BUSY[now.task])}</p>
        ) : now?.stage === "imported" ? (
          <Report imported={now.imported} />
        ) : now?.stage === "told" ? (
          <p>{now.text}</p>
        ) : (
          <small>{t("transfer-about")}</small>
        )}
      </div>
      {now?.stage === "busy" && now.task !== "undo" ? (
        <div class="actions">
          <progress value={now.share} aria-label={t("nav-progress")} />
          <Button icon="close" label={t("transfer-stop")} onClick={now.stop} />
        </div>
      ) : (
        <div class="actions">
          <Button icon="open" label={t("transfer-import-files")} onClick={() => pickToImport(false)} />
          {!isTouch.value && (
            <Button icon="open" label={t("transfer-import-folder")} onClick={() => pickToImport(true)} />
          )}
          <Button icon="export" label={t("transfer-back-up")} onClick={backUp} />
          {canUndo.value && <Button icon="undo" label={t("transfer-undo")} onClick={askToUndo} />}
        </div>
      )}
      {now?.stage === "asking-whose" && <WhoseDialog picked={now.picked} choices={now.choices} />}
      {now?.stage === "asking-undo" && <UndoDialog undo={now.undo} />}
    </section>
  );
}
