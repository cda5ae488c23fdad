/** What lies over the editor's board: the player's own picture with the findings on it, and doubts. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { UNIT } from "../board/aria-grid";
import { CellBox } from "../board/Board";
import { lookOf } from "../board/looks";
import type { CellLook } from "../generated/page";
import type { Place, SourceState } from "../generated/screens";
import { HEAT } from "../themes/palette";
import type { Picture } from "./pictures";

interface Props {
  picture: Picture;
  source: SourceState;
  columns: number;
  rows: number;
  /** Of all cells, in reading order. */
  codes: Uint32Array;
}

export function PictureOverlay({ picture, source: { area, mended }, columns, rows, codes }: Props) {
  const [left, top, width, height] = area;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    [canvas.current.width, canvas.current.height] = [Math.round(width), Math.round(height)];
    const pen = canvas.current.getContext("2d");
    pen?.drawImage(picture.canvas, -left, -top);
    // A cell that the player has mended shows through as it now is.
    const [across, down] = [width / columns, height / rows];
    for (const { row, column } of mended) pen?.clearRect(column * across, row * down, across, down);
  }, [picture, JSON.stringify([area, mended])]);
  const size = { width: `${columns * UNIT}px`, height: `${rows * UNIT}px` };
  return (
    <>
      <canvas ref={canvas} class="own-picture" style={size} />
      <svg class="findings" style={size} viewBox={`0 0 ${columns * UNIT} ${rows * UNIT}`} aria-hidden="true">
        {[...codes].map((code, index) => {
          const mark = finding(lookOf(code));
          const corner = `translate(${(index % columns) * UNIT} ${Math.floor(index / columns) * UNIT})`;
          return (
            mark && (
              <g key={index} transform={corner}>
                {mark}
              </g>
            )
          );
        })}
      </svg>
    </>
  );
}

/** Safe cells stand out most, since they are what the player looks for. */
function finding({ kind, heat, percent, highlight }: CellLook) {
  if (kind === "wrong-flag" || (kind === "odds" && heat === 0))
    return (
      <>
        <circle class="safe" cx="16" cy="16" r="13" />
        <path class="tick" d="M9.5 16.5l4.5 4.5 8.5-9.5" />
      </>
    );
  if (kind !== "odds") return undefined;
  if (!percent)
    return (
      <>
        <circle class="mine" cx="16" cy="16" r="9" />
        <path class="cross" d="M12.5 12.5l7 7m0-7l-7 7" />
      </>
    );
  return (
    <>
      <rect
        class={highlight === "guess" ? "guess" : ""}
        x="3"
        y="7"
        width="26"
        height="18"
        rx="6"
        fill={HEAT[heat]}
      />
      <text x="16" y="20">
        {percent}
      </text>
    </>
  );
}

export function Boxes({ places, class: name }: { places: Place[]; class: string }) {
  return (
    <>
      {places.map((place) => (
        <CellBox key={`${place.row} ${place.column}`} place={place} class={name} />
      ))}
    </>
  );
}
