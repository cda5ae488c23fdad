/** A finished game as a message, a QR code or a picture, and below it the plain links. */
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { download } from "../files";
import type { Message, Shared } from "../generated/worker";
import { address } from "../router";
import { call } from "../solver/calls";
import { keep, load } from "../store/web-storage";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choices } from "../ui/Fields";
import { t } from "../words";
import { drawPicture, drawQrCode } from "./picture";
import { type Shareable, ShareItem } from "./ShareDialog";

const FORMS = ["share-message", "share-qr", "share-picture"] as const;

/** A canvas that is drawn again whenever the message changes. */
function Drawing({ message, draw, label }: { message: Message; draw: typeof drawPicture; label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => void (canvas.current && draw(canvas.current, message)), [message, draw]);
  return (
    <canvas ref={canvas} class={draw === drawQrCode ? "qr-code" : "picture"} role="img" aria-label={label} />
  );
}

function Picture({ message }: { message: Message }) {
  const withFile = (use: (file: File) => void) => () => {
    const canvas = document.createElement("canvas");
    drawPicture(canvas, message);
    canvas.toBlob((blob) => blob && use(new File([blob], `${message.fileStem}.png`, { type: blob.type })));
  };
  const canSend = navigator.canShare?.({ files: [new File([], "a.png", { type: "image/png" })] });
  const send = withFile((file) => navigator.share({ files: [file] }).catch(() => {}));
  return (
    <>
      <Drawing message={message} draw={drawPicture} label={[...message.title, message.result].join(", ")} />
      <div class="actions">
        {canSend && <Button icon="share" label={t("share-send")} onClick={send} />}
        <Button
          icon="export"
          label={t("share-save-picture")}
          onClick={withFile((file) => download(file.name, file))}
        />
      </div>
    </>
  );
}

function Forms({ message }: { message: Message }) {
  const chosen = useSignal<(typeof FORMS)[number]>("share-message");
  const forms = FORMS.filter((form) => form !== "share-qr" || message.qrCode);
  const options = forms.map((form) => ({
    name: t(form),
    chosen: form === chosen.value,
    choose: () => (chosen.value = form),
  }));
  const title = t(message.isChallenge ? "share-challenge-title" : "share-result");
  return (
    <>
      <Choices label={t("share-as")} options={options} />
      {chosen.value === "share-message" && (
        <ShareItem title={title} url={message.link} lines={message.lines} isMain />
      )}
      {chosen.value === "share-qr" && <Drawing message={message} draw={drawQrCode} label={t("share-qr")} />}
      {chosen.value === "share-picture" && <Picture message={message} />}
    </>
  );
}

interface Props {
  /** Missing while the game is under way. */
  record: Uint8Array | undefined;
  items: Shareable[];
  /** The time of the challenge that the game was played against. */
  answersMs?: number | undefined;
  onClose(): void;
}

export function GameShareDialog({ record, items, answersMs, onClose }: Props) {
  const name = useSignal(String(load("localStorage", "name") ?? ""));
  const shared = useSignal<Shared | undefined>(record ? undefined : { type: "nothing" });
  useEffect(() => {
    let isWanted = true;
    if (record)
      call("share", record, name.value, address(""), answersMs).then((answer) => {
        if (isWanted) shared.value = answer ?? { type: "nothing" };
      });
    return () => {
      isWanted = false;
    };
  }, [name.value]);
  const rename = (typed: string) => {
    name.value = typed;
    keep("localStorage", "name", typed);
  };
  const message = shared.value?.type === "message" ? shared.value : undefined;
  return (
    <Dialog title={t("share")} onClose={onClose}>
      {!shared.value && <p>{t("thinking")}</p>}
      {shared.value?.type === "refused" && <p class="bad">{shared.value.problem}</p>}
      {message?.isChallenge && (
        <label class="share-name">
          <small>{t("share-name")}</small>
          <input
            type="text"
            autocomplete="nickname"
            maxLength={64}
            value={name.value}
            onInput={(event) => rename(event.currentTarget.value)}
          />
        </label>
      )}
      {message && <Forms message={message} />}
      {shared.value && items.length > 0 && (
        <div class={message ? "share-more after-message" : "share-more"}>
          {items.map(({ fragment, ...item }) => (
            <ShareItem key={item.title} url={address(fragment)} {...item} />
          ))}
        </div>
      )}
    </Dialog>
  );
}
