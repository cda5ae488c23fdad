/** What the player must do so that this browser does not delete the records. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isTouch } from "../settings";
import { keeper } from "../store/keeping";
import { Button } from "../ui/Button";
import { t } from "../words";
import { pickToImport } from "./picking";
import { backUp } from "./transfer";

function InstallSteps() {
  return (
    <section class="card keeping">
      <h2>{t("keep-title")}</h2>
      <p>{t("keep-safari")}</p>
      <ol>
        <li>
          {t("keep-step-back-up")}
          <Button class="primary" icon="export" label={t("keep-save-backup")} onClick={backUp} />
        </li>
        <li>{t(isTouch.value ? "keep-step-install-phone" : "keep-step-install-mac")}</li>
        <li>{t("keep-step-import")}</li>
      </ol>
    </section>
  );
}

function BringRecords() {
  return (
    <section class="card keeping">
      <p>{t("keep-app")}</p>
      <Button
        class="primary"
        icon="open"
        label={t("keep-choose-backup")}
        onClick={() => pickToImport(false)}
      />
    </section>
  );
}

function AskToKeep() {
  const isKept = useSignal(true);
  const show = (answer: Promise<boolean> | undefined) =>
    answer?.then((is) => (isKept.value = is)).catch(() => {});
  useEffect(() => void show(navigator.storage?.persisted?.()), []);
  if (isKept.value) return null;
  return (
    <section class="card keeping">
      <p>{t("keep-firefox")}</p>
      <Button icon="export" label={t("keep-title")} onClick={() => show(navigator.storage.persist())} />
    </section>
  );
}

export function KeepingCard({ hasRecords }: { hasRecords: boolean }) {
  if (keeper === "safari-tab" && hasRecords) return <InstallSteps />;
  if (keeper === "safari-app" && !hasRecords) return <BringRecords />;
  return keeper === "firefox" && hasRecords ? <AskToKeep /> : null;
}
