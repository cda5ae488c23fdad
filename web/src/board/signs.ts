/** The signs by which an explanation names cells, drawn on a square from 0 to 1. */
import type { SignLook } from "../generated/page";
import { type Art, ON_HEAT, type Pen, signColour } from "../themes/palette";
import { disc, drawText, fill, roundBox, shrunk, stroke } from "../themes/shapes";

export const TICK = "M.3 .5L.44 .63L.7 .33";
const STAR = "M.5 .16Q.54 .44 .82 .48Q.54 .52 .5 .8Q.46 .52 .18 .48Q.46 .44 .5 .16Z";

/** The circle or the square behind a number. */
export function drawBadge(pen: Pen, sign: SignLook): void {
  if (sign.kind === "round") {
    disc(pen, 0.5, 0.5, 0.47, ON_HEAT);
    disc(pen, 0.5, 0.5, 0.41, signColour(sign));
  } else {
    roundBox(pen, [0.06, 0.06, 0.88, 0.88], 0.04, ON_HEAT);
    roundBox(pen, [0.12, 0.12, 0.76, 0.76], 0.01, signColour(sign));
  }
}

/** Shapes are drawn, since not every font has them. `size` is the square's side in pixels. */
export function drawSign(pen: Pen, { kind, symbol }: SignLook, size: number, art: Art): void {
  const isSupposed = kind.startsWith("supposed");
  if (isSupposed) {
    pen.save();
    pen.setLineDash([0.1, 0.12]);
    stroke(pen, "M.12 .12H.88V.86H.12Z", 0.06, ON_HEAT);
    pen.restore();
  }
  const scale = isSupposed ? 0.7 : 1;
  if (kind.endsWith("mine")) shrunk(pen, 0.8 * scale, () => art.mine(pen, ON_HEAT));
  else if (kind.endsWith("safe")) shrunk(pen, scale, () => stroke(pen, TICK, 0.1, ON_HEAT));
  else if (kind === "focus") roundBox(pen, [0.38, 0.36, 0.24, 0.24], 0.03, ON_HEAT);
  else if (kind === "best") fill(pen, STAR, ON_HEAT);
  else if (kind === "own") {
    stroke(pen, "M.5 .22a.26 .26 0 1 0 .001 0", 0.06, ON_HEAT);
    disc(pen, 0.5, 0.48, 0.14, ON_HEAT);
  } else {
    pen.save();
    pen.scale(1 / size, 1 / size);
    drawText(pen, symbol, size, 0.62, ON_HEAT);
    pen.restore();
  }
}
