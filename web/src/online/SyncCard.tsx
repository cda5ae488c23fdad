/** Turning sync on, and looking after the account's devices. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { onlineChoices, pairingCode } from "../generated/online";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Page } from "../ui/Screen";
import { language, t } from "../words";
import { type Account, amendLogin, call, enter, login, ownSite, setLogin } from "./api";
import { explain, Field, Form, Person, QrCode, replaceWith, useQuestion, useRequest } from "./parts";
import { otherDevices, type SyncStatus, syncNow, syncStatus } from "./sync";

/** While a pairing code is on show, the new device is looked for this often. */
const WATCH_EVERY_MS = 2000;

async function turnOn(server: string, code: string | null = null): Promise<void> {
  await enter(server, code);
  amendLogin({ syncs: true });
  syncNow();
}

function PairForm({ server, code, onDone }: { server: string; code?: string; onDone(): void }) {
  const pair = (field: (name: string) => string) =>
    turnOn(server, pairingCode(field("code").normalize("NFKC"))).then(onDone);
  return (
    <Form submit={t("sync-pair")} onSubmit={pair}>
      <p>{t("sync-pair-ask")}</p>
      <Field name="code" label={t("sync-code")} value={code ?? ""} isCode />
    </Form>
  );
}

/** A link never pairs by itself, since it could be a stranger's. */
export function PairScreen({ code }: { code: string }) {
  return (
    <Page title={t("sync-title")}>
      <section class="card narrow">
        <PairForm server={ownSite} code={code} onDone={() => replaceWith("/together")} />
      </section>
    </Page>
  );
}

function statusText(status: SyncStatus | undefined): string {
  if (status?.stage === "failed") return explain(status.error);
  if (status?.stage !== "done") return t("sync-busy", { count: String(status?.games ?? 0) });
  const time = new Date(status.at).toLocaleTimeString(language.value, { timeStyle: "short" });
  const leftOut = status.leftOut > 0 ? t("sync-left-out", { count: String(status.leftOut) }) : "";
  return `${t("sync-done", { time })} ${leftOut}`;
}

/** `link` is given for a pairing code, and not for a recovery code. */
function CodeDialog({ code, link, onClose }: { code: string; link: string | undefined; onClose(): void }) {
  useEffect(() => {
    if (!link) return;
    const before = otherDevices.peek();
    const timer = setInterval(
      () => syncNow().then(() => otherDevices.peek() !== before && onClose()),
      WATCH_EVERY_MS,
    );
    return () => clearInterval(timer);
  }, []);
  return (
    <Dialog title={t(link ? "sync-add-device" : "sync-recovery")} onClose={onClose}>
      <p class="code" translate={false}>
        {code}
      </p>
      {link && <QrCode link={link} />}
      <p>
        {link ? t("sync-add-how", { minutes: String(onlineChoices().codeMinutes) }) : t("sync-recovery-how")}
      </p>
    </Dialog>
  );
}

interface Props {
  server: string;
  account: Account | undefined;
  onChange(): void;
}

export function SyncCard({ server, account, onChange }: Props) {
  const [request, [ask, question], isPairing] = [useRequest(), useQuestion(), useSignal(false)];
  const shown = useSignal<{ code: string; link: string | undefined } | undefined>(undefined);
  const showCode = (recovery: boolean) =>
    request(async () => {
      const { code, site } = await call("account/code", { recovery });
      shown.value = { code, link: recovery ? undefined : `${site ?? server}#/pair/${code}` };
      onChange();
    });
  const recover = () =>
    account?.has_recovery_code
      ? ask({ title: t("sync-recovery-replace"), text: t("sync-recovery-ask"), onYes: () => showCode(true) })
      : showCode(true);
  const revoke = (device: number, name: string) =>
    ask({
      title: t("room-remove"),
      text: t("sync-revoke-ask", { name }),
      onYes: () => request(() => call("account/revoke", { device }).then(onChange)),
    });
  const remove = () =>
    ask({
      title: t("sync-delete"),
      text: t("sync-delete-ask"),
      onYes: () => request(() => call("account/delete", {}).then(() => setLogin(undefined))),
    });
  const date = (ms: number) => new Date(ms).toLocaleDateString(language.value, { dateStyle: "medium" });
  const isOn = login.value?.syncs;
  return (
    <section class="card">
      <h2>{t("sync-title")}</h2>
      <p class="names" aria-live="polite">
        {isOn ? statusText(syncStatus.value) : t("sync-about", { server: new URL(server).host })}
      </p>
      {account && (isOn || account.devices.length > 1) && (
        <ul class="list people">
          {account.devices.map(({ id, name, added_unix_ms, is_this }) => (
            <li key={id}>
              <Person
                name={name}
                notes={[is_this && t("sync-this-device"), t("sync-added", { date: date(added_unix_ms) })]}
              />
              {!is_this && (
                <IconButton
                  icon="close"
                  label={t("room-remove-name", { name })}
                  onClick={() => revoke(id, name)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      <div class="buttons">
        {isOn ? (
          <>
            <Button
              class="primary"
              icon="share"
              label={t("sync-add-device")}
              onClick={() => showCode(false)}
            />
            <Button icon="retry" label={t("sync-now")} onClick={syncNow} />
            <Button icon="export" label={t("sync-recovery")} onClick={recover} />
            <Button icon="pause" label={t("sync-turn-off")} onClick={() => amendLogin({ syncs: false })} />
          </>
        ) : (
          <Button icon="retry" label={t("sync-turn-on")} onClick={() => request(() => turnOn(server))} />
        )}
        <Button icon="paste" label={t("sync-have-code")} onClick={() => (isPairing.value = true)} />
        {login.value && <Button icon="clear" label={t("sync-delete")} onClick={remove} />}
      </div>
      {isPairing.value && (
        <Dialog title={t("sync-have-code")} onClose={() => (isPairing.value = false)}>
          <PairForm server={server} onDone={() => (isPairing.value = false)} />
        </Dialog>
      )}
      {shown.value && <CodeDialog {...shown.value} onClose={() => (shown.value = undefined)} />}
      {question}
    </section>
  );
}
