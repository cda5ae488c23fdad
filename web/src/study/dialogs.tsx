/** The editor's dialogs. */
import { useSignal } from "@preact/signals";
import { boardProblem } from "../generated/screens";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { type BoardSize, SizeFields } from "../ui/Fields";
import { pickFile } from "../ui/Navigation";
import { t } from "../words";

export function SizeDialog({
  initial,
  onApply,
  onClose,
}: {
  initial: BoardSize;
  onApply(size: BoardSize): void;
  onClose(): void;
}) {
  const size = useSignal(initial);
  const problem = boardProblem(size.value.width, size.value.height, size.value.mines);
  const apply = (event: Event) => {
    event.preventDefault();
    onApply(size.value);
    onClose();
  };
  return (
    <Dialog title={t("study-size")} onClose={onClose}>
      <form onSubmit={apply}>
        <SizeFields size={size.value} problem={problem} onChange={(changed) => (size.value = changed)} />
        <div class="actions">
          <button type="submit" class="button primary" disabled={problem !== undefined}>
            {t("study-apply")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** The position as text, to copy, change or paste over. `onApply` gives what is wrong with it, if anything. */
export function TextDialog({
  initial,
  onApply,
  onClose,
}: {
  initial: string;
  onApply(text: string): Promise<string | undefined>;
  onClose(): void;
}) {
  const [text, problem] = [useSignal(initial), useSignal<string | undefined>(undefined)];
  const apply = async (event: Event) => {
    event.preventDefault();
    problem.value = await onApply(text.value);
    if (!problem.value) onClose();
  };
  const pick = () => {
    onClose();
    setTimeout(pickFile);
  };
  return (
    <Dialog title={t("study-paste")} onClose={onClose}>
      <form onSubmit={apply}>
        <label class="text-field">
          <small>{t("study-paste-label")}</small>
          <textarea
            rows={8}
            wrap="off"
            spellcheck={false}
            value={text.value}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => (text.value = event.currentTarget.value)}
          />
        </label>
        {problem.value && (
          <small class="bad" role="alert">
            {problem.value}
          </small>
        )}
        <div class="actions">
          <Button icon="open" label={t("nav-open")} onClick={pick} />
          <button type="submit" class="button primary">
            {t("study-apply")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
