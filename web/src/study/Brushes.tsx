/** The row of things that a cell can be. */
import { Icon } from "../ui/Icon";
import { t } from "../words";

/** As in a position file. */
export const BRUSHES = [..."HF012345678"];

function nameOf(brush: string): string {
  return { H: t("cell-closed"), F: t("cell-flag") }[brush] ?? brush;
}

function Face({ brush }: { brush: string }) {
  return <span>{brush === "F" ? <Icon name="flag" /> : brush !== "H" && brush}</span>;
}

interface Props {
  chosen: string;
  onChoose(brush: string): void;
  /** One was clicked or tapped. The focus must not stay, or the arrows would go on to change the brush. */
  onPointed(): void;
}

export function Brushes({ chosen, onChoose, onPointed }: Props) {
  return (
    <fieldset class="controls brushes" aria-label={t("study-brush")}>
      {BRUSHES.map((brush) => (
        <label key={brush} data-brush={brush}>
          <input
            type="radio"
            name="brush"
            aria-label={nameOf(brush)}
            checked={brush === chosen}
            onChange={() => onChoose(brush)}
            onClick={({ detail }) => detail > 0 && onPointed()}
          />
          <Face brush={brush} />
        </label>
      ))}
    </fieldset>
  );
}

/** The same row, to say what the chosen cell of a picture is. `readAs` is missing if none is chosen. */
export function Corrections({
  readAs,
  onChoose,
}: {
  readAs: string | undefined;
  onChoose(brush: string): void;
}) {
  return (
    <fieldset class="controls brushes" aria-label={t("study-cell-is")} disabled={readAs === undefined}>
      {BRUSHES.map((brush) => (
        <button
          key={brush}
          type="button"
          data-brush={brush}
          aria-label={nameOf(brush)}
          aria-pressed={brush === readAs}
          onClick={() => onChoose(brush)}
        >
          <Face brush={brush} />
        </button>
      ))}
      {readAs === undefined && <small>{t("study-mend-how")}</small>}
    </fieldset>
  );
}
