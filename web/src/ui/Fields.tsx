/** Form controls. */
import { useId } from "preact/hooks";
import { t } from "../words";

export interface Option {
  name: string;
  chosen: boolean;
  choose(): void;
}

/** A row of radio buttons. */
export function Choices({ label, options, note }: { label: string; options: Option[]; note?: string }) {
  const group = useId();
  return (
    <fieldset class="choices">
      <legend>{label}</legend>
      <div>
        {options.map(({ name, chosen, choose }) => (
          <label key={name}>
            <input type="radio" name={group} checked={chosen} onChange={choose} />
            <span>{name}</span>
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

const SIZE_LABELS = { width: "setting-width", height: "setting-height", mines: "setting-mines" } as const;
/** More than any board has, and few enough to pass to the wasm exactly. */
const LARGEST_NUMBER = 9_999_999;

/** The width, the height and the mines. An empty field counts as 0. */
export function SizeFields({
  size,
  problem,
  onChange,
}: {
  size: BoardSize;
  problem: string | undefined;
  onChange(size: BoardSize): void;
}) {
  const read = (text: string) => Math.min(LARGEST_NUMBER, Number(text.normalize("NFKC").replace(/\D/g, "")));
  return (
    <div class="size-fields">
      {(["width", "height", "mines"] as const).map((key) => (
        <label key={key}>
          <span>{t(SIZE_LABELS[key])}</span>
          <input
            type="text"
            inputMode="numeric"
            placeholder="0"
            value={size[key] || ""}
            onInput={(event) => onChange({ ...size, [key]: read(event.currentTarget.value) })}
          />
        </label>
      ))}
      {problem && (
        <small class="bad" role="alert">
          {problem}
        </small>
      )}
    </div>
  );
}
