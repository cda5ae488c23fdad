/** Finds the record that the address names, and reviews it. */
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { type KeptFile, openedRecord } from "../files";
import { entry } from "../place";
import { call } from "../solver/calls";
import { saveSeen } from "../store/journal";
import { recordOf } from "../store/read";
import { Button } from "../ui/Button";
import { pickFile } from "../ui/Navigation";
import { Page } from "../ui/Screen";
import { type PlainKey, t } from "../words";
import { ReviewScreen } from "./ReviewScreen";

const keys = new WeakMap<Uint8Array, number>();
let recordsShown = 0;

/** A key that gives each record a screen of its own. */
function keyOf(record: Uint8Array): number {
  if (!keys.has(record)) keys.set(record, ++recordsShown);
  return keys.get(record) ?? 0;
}

async function loadRecord(id: string): Promise<Uint8Array | PlainKey> {
  try {
    return (await recordOf(id)) ?? "review-gone";
  } catch (error) {
    return error instanceof DOMException ? "storage-unreadable" : "storage-damaged";
  }
}

async function reopen({ bytes, extension }: KeptFile): Promise<Uint8Array | PlainKey> {
  const opened = await call("openFile", bytes, extension);
  return opened?.type === "replay" ? opened.record : "file-drop";
}

/** Without a `game`, it is the file that this entry of the history was opened with. */
export function ReviewLoader({ game, atMs }: { game: string | undefined; atMs: number }) {
  const file = useMemo((): KeptFile | undefined => history.state?.file, [entry.value]);
  const opened = openedRecord.value;
  // A file that was too large for the history is at hand only until a reload.
  const id = game ?? file?.id ?? opened?.id;
  const loaded = useSignal<{ id: string; found: Uint8Array | PlainKey } | undefined>(undefined);
  const atHand = opened?.id === id ? opened?.record : undefined;
  useEffect(() => {
    if (id && !atHand)
      (!game && file ? reopen(file) : loadRecord(id)).then((found) => (loaded.value = { id, found }));
  }, [id, atHand]);
  const found = atHand ?? (id ? (loaded.value?.id === id ? loaded.value.found : "thinking") : "file-drop");
  useEffect(() => void (found instanceof Uint8Array && saveSeen(found)), [found]);
  if (found instanceof Uint8Array)
    return <ReviewScreen key={`${keyOf(found)} ${atMs}`} record={found} atMs={atMs} />;
  return (
    <Page title={t("key-review")}>
      <div class="empty">
        <p>{t(found)}</p>
        <Button icon="open" label={t("nav-open")} onClick={pickFile} />
      </div>
    </Page>
  );
}
