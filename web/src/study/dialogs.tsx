/** The editor's dialogs. */
import { useSignal } from "@preact/signals";
import { boardProblem, type StudyBoard, sideNames, studyPresets } from "../generated/screens";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choices, LARGEST_NUMBER, SizeFields } from "../ui/Fields";
import { pickFile } from "../ui/Navigation";
import { t } from "../words";

interface BoardProps {
  initial: StudyBoard;
  flags: number;
  /** The size is that of a picture, or the player has asked only to give the total. */
  keepsSize: boolean;
  onApply(board: StudyBoard): void;
  onClose(): void;
}

/** The size, the total, and how much of the board is shown. */
export function BoardDialog({ initial, flags, keepsSize, onApply, onClose }: BoardProps) {
  const board = useSignal(initial);
  const change = (part: Partial<StudyBoard>) => (board.value = { ...board.value, ...part });
  const { width, height, mines, cut } = board.value;
  const problem = boardProblem(board.value);
  const apply = (event: Event) => {
    event.preventDefault();
    onApply(board.value);
    onClose();
  };
  const presets = studyPresets().map(({ name, board: preset }) => ({
    name,
    chosen: preset.width === width && preset.height === height && preset.mines === mines,
    choose: () => change({ ...preset, cut: undefined }),
  }));
  const words = sideNames();
  const sides = words.flatMap((keyword, index) => (index % 2 ? [] : [{ keyword, name: words[index + 1] }]));
  const isPart = Boolean(cut?.length);
  const isWhole = !isPart && (cut !== undefined || mines !== undefined);
  const shown = [
    { name: t("study-whole"), chosen: isWhole, choose: () => change({ cut: [] }) },
    {
      name: t("study-a-part"),
      chosen: isPart,
      choose: () => change({ cut: sides.map(({ keyword }) => keyword) }),
    },
    {
      name: t("study-not-sure"),
      chosen: !isPart && !isWhole,
      choose: () => change({ cut: undefined, mines: undefined }),
    },
  ];
  const toggle = (side: string) =>
    change({ cut: cut?.includes(side) ? cut.filter((it) => it !== side) : [...(cut ?? []), side] });
  return (
    <Dialog title={t("study-size")} onClose={onClose}>
      <form onSubmit={apply}>
        {!keepsSize && <Choices label={t("setting-level")} options={presets} />}
        {!keepsSize && (
          <SizeFields
            size={{ width, height, mines: 0 }}
            keys={["width", "height"]}
            problem={undefined}
            onChange={(to) => change({ width: to.width, height: to.height })}
          />
        )}
        {isPart ? (
          <fieldset class="choices">
            <legend>{t("study-goes-on")}</legend>
            <div>
              {sides.map(({ keyword, name }) => (
                <label key={keyword}>
                  <input type="checkbox" checked={cut?.includes(keyword)} onChange={() => toggle(keyword)} />
                  <span>{name}</span>
                </label>
              ))}
            </div>
          </fieldset>
        ) : (
          <TotalFields total={mines} flags={flags} onChange={(total) => change({ mines: total })} />
        )}
        <Choices label={t("study-shown")} options={shown} />
        <div class="actions">
          {problem && (
            <small class="bad" role="alert">
              {mines === LARGEST_NUMBER ? t("size-not-whole") : problem}
            </small>
          )}
          <button type="submit" class="button primary" disabled={problem !== undefined}>
            {t("study-apply")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** The total, and the same less the flags, which is what other games show. */
function TotalFields({
  total,
  flags,
  onChange,
}: {
  total: number | undefined;
  flags: number;
  onChange(total: number | undefined): void;
}) {
  /** What was last typed stays as it is, even if it is no number. */
  const typed = useSignal<{ field: string; text: string; total: number | undefined } | undefined>(undefined);
  const field = (name: string, less: number) => {
    const own = typed.value?.field === name && typed.value.total === total ? typed.value.text : undefined;
    const type = (text: string) => {
      const digits = text.normalize("NFKC").trim();
      const number =
        /^-?\d+$/.test(digits) && Number(digits) + less >= 0 ? Number(digits) + less : LARGEST_NUMBER;
      typed.value = {
        field: name,
        text,
        total: digits === "" ? undefined : Math.min(number, LARGEST_NUMBER),
      };
      onChange(typed.value.total);
    };
    const shown = total === undefined || total === LARGEST_NUMBER ? "" : String(total - less);
    return (
      <label>
        <span>{name}</span>
        <input
          type="text"
          inputMode="numeric"
          value={own ?? shown}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
    );
  };
  return (
    <div class="size-fields">
      {field(t("study-left"), flags)}
      {field(t("study-total"), 0)}
      <small>{t("study-total-note")}</small>
    </div>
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
            autoFocus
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
