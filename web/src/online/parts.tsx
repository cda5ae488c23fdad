/** What the screens that use a server have in common. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clearAlert, showAlert } from "../alerts";
import { onlineChoices, problemText, qrCode } from "../generated/online";
import { address, follow } from "../router";
import { drawQrCode } from "../share/picture";
import { ShareItem } from "../share/ShareDialog";
import { keep, load } from "../store/web-storage";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choices } from "../ui/Fields";
import { t } from "../words";
import { Refused } from "./api";

export function explain(error: unknown): string {
  return error instanceof Refused ? problemText(error.message) : t("storage-unreadable");
}

/** Goes on to `fragment`, and takes the present address out of the history. */
export function replaceWith(fragment: string): void {
  history.replaceState(null, "", address(fragment));
  follow();
}

/** Runs one request at a time, so that a second tap does nothing, and says what goes wrong. */
export function useRequest(onProblem: (text: string) => void = showAlert) {
  const isBusy = useRef(false);
  return async (work: () => Promise<unknown>) => {
    if (isBusy.current) return;
    isBusy.current = true;
    clearAlert();
    await work().catch((error) => onProblem(explain(error)));
    isBusy.current = false;
  };
}

export function ownName(): string {
  return String(load("localStorage", "name") ?? "");
}

interface FieldProps {
  name: string;
  label: string;
  value?: string;
  isCode?: boolean;
}

export function Field({ name, label, value = "", isCode }: FieldProps) {
  const kind = isCode
    ? ({ autocapitalize: "off", autocomplete: "off", spellcheck: false } as const)
    : { maxLength: onlineChoices().nameCharacters };
  return (
    <label class="share-name">
      <small>{label}</small>
      <input type="text" name={name} defaultValue={value} required pattern=".*\S.*" {...kind} />
    </label>
  );
}

export function NameField() {
  return <Field name="name" label={t("together-name")} value={ownName()} />;
}

interface FormProps {
  submit: string;
  /** `field` gives what was typed under a name. */
  onSubmit(field: (name: string) => string): Promise<unknown>;
  children: ComponentChildren;
}

/** A problem is shown in the form itself, where a dialog cannot hide it. */
export function Form({ submit, onSubmit, children }: FormProps) {
  const problem = useSignal("");
  const request = useRequest((text) => (problem.value = text));
  const send = (form: HTMLFormElement) => {
    const field = (name: string) => String(new FormData(form).get(name) ?? "").trim();
    if (field("name")) keep("localStorage", "name", field("name"));
    problem.value = "";
    request(() => onSubmit(field));
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        send(event.currentTarget);
      }}
    >
      {children}
      {problem.value && (
        <p class="bad" role="alert">
          {problem.value}
        </p>
      )}
      <button type="submit" class="button primary">
        {submit}
      </button>
    </form>
  );
}

export function LevelChoice({ level, onChange }: { level: string; onChange(level: string): void }) {
  const options = onlineChoices().levels.map(([keyword, name]) => ({
    name,
    chosen: keyword === level,
    choose: () => onChange(keyword),
  }));
  return <Choices label={t("room-level")} options={options} />;
}

export interface Question {
  /** It is the button's label too. */
  title: string;
  text: string;
  onYes(): void;
}

/** Gives a function that asks before something is done, and the dialog to render. */
export function useQuestion(): [(question: Question) => void, ComponentChildren] {
  const asked = useSignal<Question | undefined>(undefined);
  const [question, close] = [asked.value, () => (asked.value = undefined)];
  const dialog = question && (
    <Dialog title={question.title} onClose={close}>
      <p class="names">{question.text}</p>
      <div class="actions">
        <Button icon="close" label={t("key-cancel")} onClick={close} />
        <Button
          class="primary"
          icon="done"
          label={question.title}
          onClick={() => [close(), question.onYes()]}
        />
      </div>
    </Dialog>
  );
  return [(next) => (asked.value = next), dialog];
}

export function QrCode({ link }: { link: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => void (canvas.current && drawQrCode(canvas.current, { qrCode: qrCode(link) })),
    [link],
  );
  return <canvas ref={canvas} class="qr-code" role="img" aria-label={t("share-qr")} />;
}

export function Invitation({ link }: { link: string }) {
  return (
    <div class="link-and-code">
      <h2>{t("club-invitation")}</h2>
      <QrCode link={link} />
      <ShareItem title={t("room-link")} url={link} />
    </div>
  );
}

/** A player's name, with what is said of them below. */
export function Person({ name, notes }: { name: string; notes: (string | false | undefined)[] }) {
  const said = notes.filter(Boolean).join(" · ");
  return (
    <span class="caption names">
      <b>
        <bdi>{name}</bdi>
      </b>
      {said && <small>{said}</small>}
    </span>
  );
}
