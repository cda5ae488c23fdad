/** Wasted clicks, on the board and in the report. Each kind has its colour. */
import "./waste.css";
import { UNIT } from "../board/aria-grid";
import type { WasteMark, WasteReport } from "../generated/screens";
import { t } from "../words";

/** More than this would hide each other, and slow the page. */
export const MOST_WASTE_MARKS = 1000;

/** A badge on each cell, with the clicks that were lost there. */
export function WasteBadges({ marks }: { marks: WasteMark[] }) {
  const badges = new Map<string, WasteMark>();
  for (const mark of marks.slice(-MOST_WASTE_MARKS)) {
    const key = JSON.stringify(mark.cell);
    badges.set(key, { ...mark, clicks: mark.clicks + (badges.get(key)?.clicks ?? 0) });
  }
  return [...badges].map(
    ([key, { cell, kind, clicks }]) =>
      cell && (
        <div
          key={key}
          class="cell-box waste-badge"
          data-waste={kind}
          aria-hidden="true"
          style={{ left: `${cell.column * UNIT}px`, top: `${cell.row * UNIT}px` }}
        >
          <b>{clicks}</b>
        </div>
      ),
  );
}

export function WasteList({ waste, onSeek }: { waste: WasteReport; onSeek(index: number): void }) {
  return (
    <>
      <h3>{t("waste-title")}</h3>
      <p>{waste.summary}</p>
      <ul class="list waste-list">
        {waste.kinds.map(([kind, clicks]) => (
          <li key={kind}>
            <button type="button" onClick={() => onSeek(waste.marks.findIndex((mark) => mark.kind === kind))}>
              <i data-waste={kind} />
              <span>{t("waste-kind", { kind })}</span>
              <b>{clicks}</b>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
