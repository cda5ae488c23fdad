/** Links to copy or send. */
import { useSignal } from "@preact/signals";
import { address } from "../router";
import { t } from "../words";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

export interface Shareable {
  title: string;
  fragment: string;
  /** Goes before the link. */
  text?: string | undefined;
  /** If this is given, the link stays hidden until it is asked for, and this is called first. */
  onTaken?: (() => void) | undefined;
}

export function ShareDialog({ items, onClose }: { items: Shareable[]; onClose(): void }) {
  return (
    <Dialog title={t("share")} onClose={onClose}>
      {items.map((item) => (
        <Item key={item.title} {...item} />
      ))}
    </Dialog>
  );
}

function Item({ title, fragment, text, onTaken }: Shareable) {
  const outcome = useSignal<"share-copied" | "share-select" | undefined>(undefined);
  const url = address(fragment);
  const copy = async () => {
    onTaken?.();
    try {
      await navigator.clipboard.writeText(text ? `${text}\n${url}` : url);
      outcome.value = "share-copied";
    } catch {
      // Plain HTTP has no clipboard.
      outcome.value = "share-select";
    }
  };
  const send = () => {
    onTaken?.();
    navigator.share(text ? { text, url } : { url }).catch(() => {});
  };
  return (
    <section class="share">
      <h3>{title}</h3>
      {text && <p>{text}</p>}
      {onTaken && !outcome.value ? (
        <small>{t("share-is-help")}</small>
      ) : (
        <input
          type="text"
          readOnly
          value={url}
          aria-label={title}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <div class="actions">
        <small aria-live="polite">{outcome.value && t(outcome.value)}</small>
        {"share" in navigator && <Button icon="share" label={t("share-send")} onClick={send} />}
        <Button icon="paste" label={t("share-copy")} onClick={copy} />
      </div>
    </section>
  );
}
