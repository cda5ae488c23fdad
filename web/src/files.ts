/** Opening the player's files, and saving new ones. */
import { signal } from "@preact/signals";
import { showAlert } from "./alerts";
import { newSeed } from "./driver";
import type { Opened } from "./generated/worker";
import { analyse } from "./incoming";
import { readUpToLimit } from "./read";
import { navigate } from "./router";
import { call } from "./solver/calls";
import { t } from "./words";

/** A file as the history keeps it, from which a reload or Back opens it again. */
export interface KeptFile {
  id: string;
  bytes: Uint8Array;
  extension: string;
}

/** The record of the game that has just ended, or of the file that was last opened. */
export const openedRecord = signal<{ id: string; record: Uint8Array } | undefined>(undefined);

export async function openFile(file: File): Promise<void> {
  const bytes = await readUpToLimit(file).catch(() => undefined);
  if (!bytes) return showAlert(t("file-problem", { file: file.name, problem: t("file-unreadable") }));
  const kept = { id: `file-${newSeed()}`, bytes, extension: file.name.split(".").pop() ?? "" };
  showOpened(await call("openFile", bytes, kept.extension), file.name, kept);
}

function showOpened(opened: Opened | undefined, name: string, file: KeptFile): void {
  if (opened?.type === "refused") {
    showAlert(t("file-problem", { file: name, problem: opened.problem }));
  } else if (opened?.type === "replay") {
    openedRecord.value = { id: file.id, record: opened.record };
    navigate("/review", false, { file });
  } else if (opened?.type === "position") {
    analyse(opened.position);
  } else if (opened) {
    navigate(opened.link);
  }
}

export function download(name: string, contents: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
