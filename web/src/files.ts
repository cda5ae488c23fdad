/** Opening the player's files, and saving new ones. */
import { signal } from "@preact/signals";
import { showAlert } from "./alerts";
import type { Opened } from "./generated/worker";
import { readUpToLimit } from "./read";
import { navigate } from "./router";
import { call } from "./solver/calls";
import { save } from "./store/journal";
import { looseChange } from "./store/write";
import { t } from "./words";

/** The record that the review shows when the address names no stored game. */
export const openedRecord = signal<{ id?: string; record: Uint8Array } | undefined>(undefined);

export async function openFile(file: File): Promise<void> {
  const bytes = await readUpToLimit(file).catch(() => undefined);
  if (!bytes) return showOpened({ type: "refused", problem: t("file-unreadable") }, file.name);
  showOpened(await call("openFile", bytes, file.name.split(".").pop() ?? ""), file.name);
}

export function showOpened(opened: Opened | undefined, name: string): void {
  if (opened?.type === "refused") {
    showAlert(t("file-problem", { file: name, problem: opened.problem }));
  } else if (opened?.type === "replay") {
    if (opened.seen) save(looseChange("", { type: "seen", seen: opened.seen }));
    openedRecord.value = { record: opened.record };
    navigate("/review");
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
