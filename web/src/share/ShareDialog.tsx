/** Links to copy or send. */
import { useSignal } from "@preact/signals";
import { address } from "../router";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { t } from "../words";
import "./share.css";

export interface Shareable {
  title: string;
  fragment: string;
  /** If this is given, the link stays hidden until it is asked for, and this is called first. */
  onTaken?: (() => void) | undefined;
}

export function ShareDialog({ item: { fragment, ...item }, onClose }: { item: Shareable; onClose(): void }) {
  return (
    <Dialog title={t("share")} onClose={onClose}>
      <ShareItem url={address(fragment)} {...item} />
    </Dialog>
  );
}

interface Props extends Omit<Shareable, "fragment"> {
  url: string;
  /** These go before the link. */
  lines?: string[];
  isMain?: boolean;
}

export function ShareItem({ title, url, lines = [], onTaken, isMain }: Props) {
  const outcome = useSignal<{ url: string; message: "share-copied" | "share-select" } | undefined>(undefined);
  const text = lines.join("\n");
  const canSend = "share" in navigator;
  const copy = async () => {
    onTaken?.();
    try {
      await navigator.clipboard.writeText([...lines, url].join("\n"));
      outcome.value = { url, message: "share-copied" };
    } catch {
      // Plain HTTP has no clipboard.
      outcome.value = { url, message: "share-select" };
    }
  };
  const send = () => {
    onTaken?.();
    navigator.share(text ? { text, url } : { url }).catch(() => {});
  };
  const main = isMain ? "primary" : "";
  return (
    <section class="share">
      <h3>{title}</h3>
      {text && <p class="share-text">{text}</p>}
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
        <small aria-live="polite">{outcome.value?.url === url && t(outcome.value.message)}</small>
        <Button
          class={canSend ? "" : main}
          icon="paste"
          label={t(text ? "share-copy-message" : "share-copy")}
          onClick={copy}
        />
        {canSend && <Button class={main} icon="share" label={t("share-send")} onClick={send} />}
      </div>
    </section>
  );
}
