/** Form controls. */
import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { t } from "../words";

export interface Option {
  name: string;
  detail?: string | undefined;
  chosen: boolean;
  choose(): void;
}

/** A row of radio buttons. */
export function Choices({ label, options, note }: { label: string; options: Option[]; note?: string }) {
  const group = useId();
  return (
    <fieldset class={options[0]?.detail ? "choices cards" : "choices"}>
      <legend>{label}</legend>
      <div>
        {options.map(({ name, detail, chosen, choose }) => (
          <label key={name + detail}>
            <input type="radio" name={group} checked={chosen} onChange={choose} />
            <span>
              {name} {detail && <small>{detail}</small>}
            </span>
          </label>
        ))}
      </div>
      {note && <small>{note}</small>}
    </fieldset>
  );
}

export function Switch({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}) {
  return (
    <label class="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={isOn}
        checked={isOn}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <i />
    </label>
  );
}

export interface BoardSize {
  width: number;
  height: number;
  mines: number;
}

const SIZE_KEYS = ["width", "height", "mines"] as const;
const SIZE_LABELS = { width: "setting-width", height: "setting-height", mines: "setting-mines" } as const;
/** More than any board has, and few enough to pass to the wasm exactly. */
export const LARGEST_NUMBER = 9_999_999;

function wholeNumber(text: string): number | undefined {
  const digits = text.normalize("NFKC").trim();
  return /^\d*$/.test(digits) ? Math.min(LARGEST_NUMBER, Number(digits)) : undefined;
}

/** What is no whole number counts as too large, so that it makes no board. */
function numberOf(text: string): number {
  return wholeNumber(text) ?? LARGEST_NUMBER;
}

/** The width, the height and the mines. An empty field counts as 0. */
export function SizeFields({
  size,
  keys = SIZE_KEYS,
  problem,
  onChange,
}: {
  size: BoardSize;
  keys?: readonly (keyof BoardSize)[];
  problem: string | undefined;
  onChange(size: BoardSize): void;
}) {
  const typed = useSignal<Partial<Record<keyof BoardSize, string>>>({});
  // What was typed stays as it is, until the size changes in some other way.
  const textOf = (key: keyof BoardSize) => {
    const text = typed.value[key];
    return text !== undefined && numberOf(text) === size[key] ? text : String(size[key]);
  };
  const type = (key: keyof BoardSize, text: string) => {
    typed.value = { ...typed.value, [key]: text };
    onChange({ ...size, [key]: numberOf(text) });
  };
  const complaint = keys.some((key) => wholeNumber(textOf(key)) === undefined)
    ? t("size-not-whole")
    : problem;
  return (
    <div class="size-fields">
      {keys.map((key) => (
        <label key={key}>
          <span>{t(SIZE_LABELS[key])}</span>
          <input
            type="text"
            inputMode="numeric"
            placeholder="0"
            value={textOf(key)}
            onInput={(event) => type(key, event.currentTarget.value)}
          />
        </label>
      ))}
      {complaint && (
        <small class="bad" role="alert">
          {complaint}
        </small>
      )}
    </div>
  );
}
