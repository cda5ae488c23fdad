/** The picture of one cell. Marks are drawn on a square from 0 to 1, and edges on whole pixels. */
import type { CellLook, SignLook } from "../generated/page";
import { EXPLODED, FOCUS, GUESS, HEAT, ON_HEAT, type Palette, type Pen, signColour } from "../themes/palette";
import { drawText, roundBox, shrunk, stroke } from "../themes/shapes";
import { drawBadge, drawSign, TICK } from "./signs";

const FLAG_ON_HEAT = "#b3200a";
const [SAFE, MINE] = [0, HEAT.length - 1];
/** How much of the page's colour covers a cell that is no part of the puzzle. */
const FADE = 0.78;

/** The colour of a raised tile; `undefined` for open ground. */
function faceOf({ kind, heat, highlight, sign, percent }: CellLook, palette: Palette): string | undefined {
  if (sign && kind !== "number") return signColour(sign);
  if (kind === "number" || kind === "pressed" || kind === "mine") return undefined;
  if (kind === "exploded") return EXPLODED;
  if (highlight === "start" || highlight === "safe") return HEAT[SAFE];
  if (highlight === "mine") return HEAT[MINE];
  if (highlight === "guess") return GUESS;
  if (highlight === "focus") return FOCUS;
  if (kind === "win") return HEAT[1];
  if (kind === "wrong-flag") return HEAT[3];
  return kind === "odds" || percent ? HEAT[heat] : palette.closed;
}

/** The one colour that stands for a cell too small to draw. */
export function colourOf(look: CellLook, palette: Palette): string {
  if (["flag", "won-flag", "defused"].includes(look.kind)) return palette.flag;
  if (look.kind === "mine") return palette.mine;
  // Bevels alone cannot tell dots apart.
  const open = palette.ground === palette.closed ? "#ffffff" : palette.ground;
  return faceOf(look, palette) ?? palette.numbers[look.number - 1] ?? open;
}

export interface Tile {
  /** In device pixels, of which `ratio` make a CSS pixel. */
  size: number;
  ratio: number;
  isOdd: boolean;
}

export function drawSprite(look: CellLook, tile: Tile, theme: Palette): HTMLCanvasElement {
  const [{ size }, palette] = [tile, tile.isOdd ? { ...theme, ...theme.odd } : theme];
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = size;
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) return canvas;
  const face = faceOf(look, palette);
  pen.fillStyle = palette.ground;
  pen.fillRect(0, 0, size, size);
  pen.lineCap = pen.lineJoin = "round";
  if (face) palette.art.tile(pen, face, size, palette);
  else drawGround(pen, look, size, palette);
  if (look.sign) drawSigned(pen, look, look.sign, size, palette);
  else drawMark(pen, look, tile, face && face !== palette.closed ? ON_HEAT : palette.ink, palette);
  if (look.isFaded) {
    pen.resetTransform();
    pen.globalAlpha = FADE;
    pen.fillStyle = palette.isDark ? "#12151a" : "#f5f4f0";
    pen.fillRect(0, 0, size, size);
  }
  return canvas;
}

/** A cell that an explanation names. What it already shows stays, and the sign goes in a corner. */
function drawSigned(pen: Pen, look: CellLook, sign: SignLook, size: number, { art }: Palette): void {
  const { kind, number, percent } = look;
  pen.save();
  pen.scale(size, size);
  if (kind === "number") drawBadge(pen, sign);
  else if (["flag", "mine", "win"].includes(kind)) {
    pen.save();
    pen.translate(-0.23, -0.21);
    shrunk(pen, 0.5, () => drawSign(pen, sign, size, art));
    pen.restore();
    pen.translate(0.11, 0.06);
    if (kind === "flag") art.flag(pen, ON_HEAT, FLAG_ON_HEAT);
    if (kind === "mine") shrunk(pen, 0.7, () => art.mine(pen, ON_HEAT));
  } else drawSign(pen, sign, size, art);
  pen.restore();
  if (kind === "number") drawText(pen, String(number), size, 0.58, ON_HEAT);
  if (kind !== "win" || !percent) return;
  pen.translate(0, 0.14 * size);
  drawText(pen, percent, size, 0.36, ON_HEAT, 600);
}

function drawGround(pen: Pen, look: CellLook, size: number, palette: Palette): void {
  const line = Math.max(1, Math.round(size / 48));
  const square = (inset: number, colour: string) =>
    roundBox(pen, [inset, inset, size - 2 * inset, size - 2 * inset], size * 0.15, colour);
  pen.fillStyle = palette.grid;
  pen.fillRect(0, 0, size, line);
  pen.fillRect(0, 0, line, size);
  if (look.kind === "pressed") square(2 * line, `${palette.closed}70`);
  if (!look.highlight || look.sign) return;
  const [clue, clueEdge] = palette.isDark ? ["#4d3f0c", "#f0b929"] : ["#ffefad", "#c98a00"];
  square(line, clueEdge);
  square(line + Math.max(1, Math.round(size / 18)), clue);
}

function drawMark(
  pen: Pen,
  look: CellLook,
  { size, ratio, isOdd }: Tile,
  ink: string,
  palette: Palette,
): void {
  const [{ kind, highlight, percent }, { art }] = [look, palette];
  const isProved = kind === "odds" && !percent;
  const isRoomy = size >= 30 * ratio;
  const digitColour = palette.numbers[look.number - 1];
  if (kind === "number" && digitColour) art.digit(pen, look.number, size, digitColour);
  else if (percent && kind !== "flag")
    drawText(pen, isRoomy ? percent : percent.replace("%", ""), size, isRoomy ? 0.36 : 0.56, ink, 600);
  else if (kind === "question" || (highlight === "guess" && kind !== "mine"))
    drawText(pen, "?", size, 0.62, ink);
  pen.scale(size, size);
  const isWon = kind === "won-flag" || kind === "defused";
  const hasFlag = isWon || kind === "flag" || kind === "wrong-flag";
  if (isWon && art.prize) art.prize(pen, isOdd);
  else if (hasFlag) art.flag(pen, ink, ink === ON_HEAT ? FLAG_ON_HEAT : palette.flag);
  if (kind === "wrong-flag" || (kind === "flag" && highlight === "safe"))
    stroke(pen, "M.24 .22L.76 .74M.76 .22L.24 .74", 0.09, ink);
  if (hasFlag || kind === "number" || (kind === "win" && highlight !== "guess")) return;
  if (kind === "exploded") art.mine(pen, "#ffffff");
  else if (kind === "mine") shrunk(pen, 0.9, () => art.mine(pen, palette.mine));
  else if (highlight === "mine" || (isProved && look.heat === MINE))
    shrunk(pen, 0.8, () => art.mine(pen, ink));
  else if (highlight === "start" || highlight === "safe" || isProved) stroke(pen, TICK, 0.1, ink);
  else if (highlight === "focus") stroke(pen, "M.5 .48h.001", 0.2, "#6a3fc0");
  if (highlight === "guess" || highlight === "safe") stroke(pen, "M.09 .09H.91V.89H.09Z", 0.07, ink);
}
