/** Finds the record that the address names, and reviews it. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { storedRecord } from "../generated/page";
import { wholeGame } from "../store/read";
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
    const stored = await wholeGame(id);
    // An unfinished game would give its mines away.
    return stored?.end ? storedRecord(stored) : "review-gone";
  } catch (error) {
    return error instanceof DOMException ? "storage-unreadable" : "storage-damaged";
  }
}

export function ReviewLoader({
  id,
  opened,
}: {
  id: string | undefined;
  opened: { id?: string; record: Uint8Array } | undefined;
}) {
  const loaded = useSignal<{ id: string; found: Uint8Array | PlainKey } | undefined>(undefined);
  const atHand = opened?.id === id ? opened?.record : undefined;
  useEffect(() => {
    if (id && !atHand) loadRecord(id).then((found) => (loaded.value = { id, found }));
  }, [id, atHand]);
  const found = atHand ?? (id ? (loaded.value?.id === id ? loaded.value.found : "thinking") : "file-drop");
  if (found instanceof Uint8Array) return <ReviewScreen key={keyOf(found)} record={found} />;
  return (
    <Page title={t("key-review")}>
      <div class="empty">
        <p>{t(found)}</p>
        <Button icon="open" label={t("nav-open")} onClick={pickFile} />
      </div>
    </Page>
  );
}
