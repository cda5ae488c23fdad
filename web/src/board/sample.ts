/** A few made-up cells, to show a theme. */
import type { CellLook } from "../generated/page";
import type { Palette, Pen } from "../themes/palette";
import { drawSprite, type Tile } from "./sprites";

const KINDS: Record<string, CellLook["kind"]> = { "#": "closed", F: "flag", W: "won-flag" };

/** In `rows`, `#` is a closed cell, `F` a flag, `W` a mine of a won board, and a digit an open cell. */
export function drawSample(
  pen: Pen,
  rows: string[],
  [x, y]: [number, number],
  tile: Omit<Tile, "isOdd">,
  palette: Palette,
): void {
  const [{ size }, rim] = [tile, Math.round(3 * tile.ratio)];
  palette.art.rim(
    pen,
    [x - rim, y - rim, (rows[0]?.length ?? 0) * size + 2 * rim, rows.length * size + 2 * rim],
    rim,
    palette,
  );
  for (const [row, symbols] of rows.entries())
    for (const [column, symbol] of [...symbols].entries()) {
      const plain = {
        heat: 0,
        percent: undefined,
        sign: undefined,
        highlight: undefined,
        isFaded: false,
        name: "",
      };
      const look = { ...plain, kind: KINDS[symbol] ?? "number", number: Number(symbol) || 0 };
      const sprite = drawSprite(look, { ...tile, isOdd: (row + column) % 2 === 1 }, palette);
      pen.drawImage(sprite, x + column * size, y + row * size);
    }
}
