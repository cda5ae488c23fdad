/** Imports, undoing them, and backups. They go on while the player is on another screen. */
import { signal } from "@preact/signals";
import { showAlert } from "../alerts";
import { download } from "../files";
import type { PlayerChoices, UndoText } from "../generated/worker";
import { today } from "../links";
import { navigate, route } from "../router";
import { type Pending, start } from "../solver/calls";
import { withDatabase } from "../store/database";
import { flush } from "../store/journal";
import { protectRecords } from "../store/keeping";
import { sentences, t } from "../words";
import type { Imported, Picked } from "../worker/protocol";

export type Task = "read" | "import" | "backup" | "undo";

export type Transfer =
  | { stage: "busy"; task: Task; share: number | undefined; stop(): void }
  | { stage: "asking-whose"; picked: Picked[]; choices: PlayerChoices }
  | { stage: "asking-undo"; undo: UndoText }
  | { stage: "imported"; imported: Imported }
  | { stage: "told"; text: string };

export const transfer = signal<Transfer | undefined>(undefined);
/** Goes up whenever the stored games may have changed. */
export const revision = signal(0);

/** Shows the progress of the call that `begin` starts. `undefined` if it failed or was stopped. */
async function watch<T>(
  task: Task,
  begin: (onProgress: (share: number) => void) => Promise<Pending<T | "unavailable">>,
): Promise<T | undefined> {
  if (transfer.peek()?.stage === "busy") return void showAlert(t("transfer-busy"));
  let [stop, isStopped] = [() => {}, false];
  const stopped = new Promise<"stopped">((resolve) => (stop = () => resolve("stopped")));
  const show = (share?: number) => {
    if (!isStopped) transfer.value = { stage: "busy", task, share, stop };
  };
  show();
  await flush();
  const pending = await begin(show);
  const result = await Promise.race([pending.result, stopped]);
  isStopped = true;
  pending.cancel();
  revision.value++;
  if (result === "unavailable") transfer.value = { stage: "told", text: t("transfer-failed") };
  else if (task === "import" && (result === "stopped" || result === undefined))
    transfer.value = { stage: "told", text: t("transfer-stopped") };
  else transfer.value = undefined;
  return result === "unavailable" || result === "stopped" ? undefined : result;
}

/** Where the replays have several names, it first asks whose they are. */
export async function importPicked(picking: Picked[] | Promise<Picked[]>): Promise<void> {
  if (route.peek()?.screen !== "progress") navigate("/progress");
  const choices = await watch("read", async (onProgress) =>
    start("playerChoices", [await picking], false, onProgress),
  );
  if (!choices) return;
  const picked = await picking;
  if (choices.length > 0) transfer.value = { stage: "asking-whose", picked, choices };
  else await importFiles(picked, undefined);
}

/** `players` are the names whose replays to take. Without them, all are taken. */
export async function importFiles(picked: Picked[], players: string[] | undefined): Promise<void> {
  const names = [...new Set(picked.map(({ path }) => path.split("/")[0] ?? ""))];
  const imported = await watch("import", async (onProgress): Promise<Pending<Imported | "unavailable">> => {
    // This is a call of its own, so that a worker which dies and starts again goes on with the same import.
    const begun = await start("beginImport", [names, Date.now()], false).result;
    if (typeof begun !== "object") return { result: Promise.resolve(begun), cancel() {} };
    return start("importFiles", [{ picked, import: begun, players, now: Date.now() }], false, onProgress);
  });
  if (!imported) return;
  transfer.value = { stage: "imported", imported };
  await protectRecords("now");
}

export async function backUp(): Promise<void> {
  const backup = await watch("backup", async (onProgress) => start("backup", [], false, onProgress));
  if (!backup) return;
  download(`saolei-${today()}.saolei`, backup.file);
  if (backup.leftOut > 0)
    transfer.value = { stage: "told", text: t("backup-left-out", { games: String(backup.leftOut) }) };
}

export function hasImports(): Promise<boolean> {
  return withDatabase(async (database) => (await database.count("imports")) > 0).catch(() => false);
}

/** Names the last import and what undoing it would do, and waits for the player's yes. */
export async function askToUndo(): Promise<void> {
  if (transfer.peek()?.stage === "busy") return;
  const undo = await watch("undo", async () => start("previewUndo", [], true));
  if (undo) transfer.value = { stage: "asking-undo", undo };
}

/** It takes back only the import with this id, however often it is called. */
export async function undoImport(id: number): Promise<void> {
  if (transfer.peek()?.stage !== "asking-undo") return;
  const undone = await watch("undo", async () => start("undoImport", [id, Date.now()], true));
  if (undone) transfer.value = { stage: "told", text: sentences(undone.after) };
}

export async function changeGame(change: "deleteGame" | "restoreGame", id: string): Promise<void> {
  if ((await start(change, [id, Date.now()], true).result) === "unavailable") showAlert(t("transfer-failed"));
  revision.value++;
}
