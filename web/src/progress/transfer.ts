/** Imports and backups. They go on while the player is on another screen. */
import { signal } from "@preact/signals";
import { showAlert } from "../alerts";
import { download } from "../files";
import { today } from "../links";
import { navigate, route } from "../router";
import { call, type Pending, start } from "../solver/calls";
import { withDatabase } from "../store/database";
import { flush } from "../store/journal";
import { t } from "../words";
import type { Imported, Picked } from "../worker/protocol";

export type Transfer =
  | { stage: "busy"; task: "import" | "backup"; share: number | undefined; stop(): void }
  | { stage: "imported"; id: number; imported: Imported }
  | { stage: "told"; text: string };

export const transfer = signal<Transfer | undefined>(undefined);
/** Goes up whenever the stored games may have changed. */
export const revision = signal(0);

/** Shows the progress of the call that `begin` starts. `undefined` if it failed or was stopped. */
async function watch<T>(
  task: "import" | "backup",
  begin: (onProgress: (share: number) => void) => Promise<Pending<T | "unavailable">>,
): Promise<T | undefined> {
  if (transfer.peek()?.stage === "busy") return void showAlert(t("transfer-busy"));
  let [stop, isStopped] = [() => {}, false];
  const stopped = new Promise<undefined>((resolve) => (stop = () => resolve(undefined)));
  const show = (share?: number) => {
    if (!isStopped) transfer.value = { stage: "busy", task, share, stop };
  };
  show();
  await flush();
  const pending = await begin(show);
  const result = await Promise.race([pending.result, stopped]);
  isStopped = true;
  pending.cancel();
  const text = result === "unavailable" ? t("transfer-failed") : t("transfer-stopped");
  transfer.value = result === undefined || result === "unavailable" ? { stage: "told", text } : undefined;
  revision.value++;
  return result === "unavailable" ? undefined : result;
}

export async function importPicked(picked: Picked[] | Promise<Picked[]>): Promise<void> {
  if (route.peek()?.screen !== "progress") navigate("/progress");
  const id = Math.max(Date.now(), ((await latestImport()) ?? 0) + 1);
  const imported = await watch("import", async (onProgress) =>
    start("importFiles", [await picked, id], false, onProgress),
  );
  if (imported) transfer.value = { stage: "imported", id, imported };
  // Safari deletes a site's data after a week unused, unless it agrees to keep it.
  navigator.storage?.persist?.().catch(() => {});
}

export async function backUp(): Promise<void> {
  const file = await watch("backup", async (onProgress) => start("backup", [], false, onProgress));
  if (file) download(`saolei-${today()}.saolei`, file);
}

/** The id of the latest import that has left anything. */
export function latestImport(): Promise<number | undefined> {
  const read = withDatabase(async (database) => {
    const transaction = database.transaction(["games", "attempts"]);
    const cursors = await Promise.all([
      transaction.objectStore("games").index("imports").openKeyCursor(null, "prev"),
      transaction.objectStore("attempts").index("imports").openKeyCursor(null, "prev"),
    ]);
    return Math.max(...cursors.map((cursor) => cursor?.key ?? 0)) || undefined;
  });
  return read.catch(() => undefined);
}

export async function undoImport(id: number, kept?: string[]): Promise<void> {
  transfer.value = { stage: "told", text: t("thinking") };
  await flush();
  const text = await call("undoImport", id, kept);
  transfer.value = { stage: "told", text: text && text !== "unavailable" ? text : t("transfer-failed") };
  revision.value++;
}

export async function deleteGame(id: string): Promise<void> {
  if ((await call("deleteGame", id)) === "unavailable") showAlert(t("transfer-failed"));
  revision.value++;
}
