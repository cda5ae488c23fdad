/** The buttons for imports and backups, and what came of the last one. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isTouch } from "../settings";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Fields";
import { sentences, t } from "../words";
import type { Imported } from "../worker/protocol";
import { pickToImport } from "./picking";
import { backUp, latestImport, revision, transfer, undoImport } from "./transfer";

const MOST_REFUSED_SHOWN = 100;

/** One player often has several names, so any number of them can be kept. */
function Players({
  id,
  players,
  canChoose,
}: {
  id: number;
  players: Imported["players"];
  canChoose: boolean;
}) {
  const kept = useSignal(players.map(([name]) => name));
  const choose = (name: string, isOn: boolean) =>
    (kept.value = isOn ? [...kept.value, name] : kept.value.filter((other) => other !== name));
  return (
    <>
      <h3>{t("import-players")}</h3>
      <ul class="players">
        {players.map(([name, shown, games]) => {
          const label = t("import-player-games", { name: shown, games: String(games) });
          return (
            <li key={name}>
              {canChoose ? (
                <Switch
                  label={label}
                  isOn={kept.value.includes(name)}
                  onChange={(isOn) => choose(name, isOn)}
                />
              ) : (
                label
              )}
            </li>
          );
        })}
      </ul>
      {kept.value.length < players.length && (
        <Button
          class="primary"
          icon="clear"
          label={t("import-keep-only")}
          onClick={() => undoImport(id, kept.value)}
        />
      )}
    </>
  );
}

function Report({ id, imported }: { id: number; imported: Imported }) {
  const { players, refused, canBeUndone } = imported;
  return (
    <>
      <p>{sentences(imported.sentences)}</p>
      {players.length > 0 && (
        <Players id={id} players={players} canChoose={canBeUndone && players.length > 1} />
      )}
      {refused.slice(0, MOST_REFUSED_SHOWN).map(({ path, problem }, index) => (
        <small key={index} class="bad">
          {t("file-problem", { file: path, problem: problem ?? t("file-unreadable") })}
        </small>
      ))}
    </>
  );
}

export function TransferCard() {
  const [now, undoable] = [transfer.value, useSignal<number | undefined>(undefined)];
  useEffect(() => void latestImport().then((id) => (undoable.value = id)), [revision.value]);
  const id = undoable.value;
  return (
    <section class="card transfer">
      <div aria-live="polite">
        {now?.stage === "busy" && (
          <p>{t(now.task === "import" ? "transfer-importing" : "transfer-backing-up")}</p>
        )}
        {now?.stage === "imported" && <Report id={now.id} imported={now.imported} />}
        {now?.stage === "told" && <p>{now.text}</p>}
        {!now && <small>{t("transfer-about")}</small>}
      </div>
      {now?.stage === "busy" ? (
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
          {id && <Button icon="undo" label={t("transfer-undo")} onClick={() => undoImport(id)} />}
        </div>
      )}
    </section>
  );
}
