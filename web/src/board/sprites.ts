/** The picture of one cell. Marks are drawn on a square from 0 to 1, and edges on whole pixels. */
import type { CellLook } from "../generated/page";
import { EXPLODED, FOCUS, GUESS, HEAT, LETTERS, ON_HEAT, type Palette } from "./palette";

type Pen = CanvasRenderingContext2D;

const FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif";
const FLAG_ON_HEAT = "#b3200a";
const [SAFE, MINE] = [0, HEAT.length - 1];

/** The colour of a raised tile; `undefined` for open ground. */
function faceOf({ kind, heat, highlight, letter, percent }: CellLook, palette: Palette): string | undefined {
  if (letter && kind !== "number") return LETTERS[letter[1]];
  if (kind === "number" || kind === "pressed" || kind === "mine") return undefined;
  if (kind === "exploded") return EXPLODED;
  if (highlight === "start" || highlight === "safe" || kind === "defused") return HEAT[SAFE];
  if (highlight === "mine") return HEAT[MINE];
  if (highlight === "guess") return GUESS;
  if (highlight === "focus") return FOCUS;
  if (kind === "win") return HEAT[1];
  if (kind === "wrong-flag") return HEAT[3];
  return kind === "odds" || percent ? HEAT[heat] : palette.closed;
}

/** The one colour that stands for a cell too small to draw. */
export function colourOf(look: CellLook, palette: Palette): string {
  if (look.kind === "flag") return palette.flag;
  if (look.kind === "mine") return palette.mine;
  return (
    faceOf(look, palette) ??
    palette.numbers[look.number - 1] ??
    (palette.isClassic ? palette.closedLight : palette.ground)
  );
}

export function drawSprite(look: CellLook, size: number, ratio: number, palette: Palette): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = size;
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) return canvas;
  const face = faceOf(look, palette);
  pen.fillStyle = palette.ground;
  pen.fillRect(0, 0, size, size);
  if (!face) drawGround(pen, look, size, palette);
  else if (palette.isClassic) drawBevelled(pen, face, size, palette);
  else drawRounded(pen, face, size, palette);
  pen.lineCap = pen.lineJoin = "round";
  const ink = face && face !== palette.closed ? ON_HEAT : palette.ink;
  if (look.letter) drawLettered(pen, look, look.letter[0], size);
  else drawMark(pen, look, size, ink, size >= 30 * ratio, palette);
  return canvas;
}

/** A cell that an explanation names. What it already shows stays, and the letter goes in a corner. */
function drawLettered(pen: Pen, { kind, number }: CellLook, letter: string, size: number): void {
  if (!["number", "flag", "mine"].includes(kind)) {
    drawText(pen, letter, size, 0.58, ON_HEAT, 700);
    return;
  }
  pen.save();
  pen.translate(-0.22 * size, -0.2 * size);
  drawText(pen, letter, size, 0.36, ON_HEAT, 700);
  pen.restore();
  pen.translate(0.11 * size, 0.06 * size);
  if (kind === "number") drawText(pen, String(number), size, 0.58, ON_HEAT, 700);
  pen.scale(size, size);
  if (kind === "flag") drawFlag(pen, ON_HEAT, FLAG_ON_HEAT);
  if (kind === "mine") drawMine(pen, ON_HEAT, 0.7);
}

function drawGround(pen: Pen, look: CellLook, size: number, palette: Palette): void {
  const line = Math.max(1, Math.round(size / 40));
  pen.fillStyle = palette.grid;
  if (palette.isClassic) {
    pen.fillRect(0, 0, size, line);
    pen.fillRect(0, 0, line, size);
  } else if (look.kind === "pressed") {
    roundSquare(pen, line, size - 2 * line, size - 2 * line);
  } else if (look.kind === "number" && look.number === 0) {
    disc(pen, size / 2, size / 2, size / 18 + 0.5);
  }
  if (!look.highlight && !look.letter) return;
  pen.fillStyle = look.letter ? ON_HEAT : palette.clueEdge;
  roundSquare(pen, line, size - 2 * line, size - 2 * line);
  pen.fillStyle = (look.letter && LETTERS[look.letter[1]]) ?? palette.clue;
  const inset = line + Math.max(1, Math.round(size / 18));
  roundSquare(pen, inset, size - 2 * inset, size - 2 * inset);
}

function drawRounded(pen: Pen, face: string, size: number, palette: Palette): void {
  const [gap, edge] = [Math.max(1, Math.round(size / 32)), Math.max(1, Math.round(size / 18))];
  const side = size - (size < 24 ? gap : 2 * gap);
  pen.fillStyle = face === palette.closed ? palette.closedEdge : face;
  roundSquare(pen, gap, side, side);
  pen.fillStyle = face === palette.closed ? "transparent" : "#00000030";
  roundSquare(pen, gap, side, side);
  pen.fillStyle = face;
  roundSquare(pen, gap, side, side - edge);
}

function drawBevelled(pen: Pen, face: string, size: number, palette: Palette): void {
  const edge = Math.max(1, Math.round(size / 9));
  pen.fillStyle = palette.closedEdge;
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = palette.closedLight;
  pen.fill(new Path2D(`M0 0H${size}L0 ${size}Z`));
  pen.fillStyle = face;
  pen.fillRect(edge, edge, size - 2 * edge, size - 2 * edge);
}

function drawMark(
  pen: Pen,
  look: CellLook,
  size: number,
  ink: string,
  isRoomy: boolean,
  palette: Palette,
): void {
  const { kind, highlight } = look;
  const isProved = kind === "odds" && !look.percent;
  if (kind === "number") {
    const colour = palette.numbers[look.number - 1];
    if (colour)
      drawText(
        pen,
        String(look.number),
        size,
        palette.isClassic ? 0.74 : 0.62,
        colour,
        palette.isClassic ? 900 : 700,
      );
  } else if (look.percent && kind !== "flag") {
    drawText(
      pen,
      isRoomy ? look.percent : look.percent.replace("%", ""),
      size,
      isRoomy ? 0.36 : 0.56,
      ink,
      600,
    );
  } else if (kind === "question" || (highlight === "guess" && kind !== "mine")) {
    drawText(pen, "?", size, 0.62, ink, 700);
  }
  pen.scale(size, size);
  if (kind === "flag" || kind === "wrong-flag")
    drawFlag(pen, ink, ink === ON_HEAT ? FLAG_ON_HEAT : palette.flag);
  if (kind === "wrong-flag" || (kind === "flag" && highlight === "safe"))
    stroke(pen, "M.24 .22L.76 .74M.76 .22L.24 .74", 0.09, ink);
  if (kind === "flag" || kind === "wrong-flag" || kind === "number") return;
  if (kind === "win" && highlight !== "guess") return;
  if (kind === "exploded") drawMine(pen, "#ffffff", 1);
  else if (kind === "mine") drawMine(pen, palette.mine, 0.9);
  else if (kind === "defused" || highlight === "mine" || (isProved && look.heat === MINE))
    drawMine(pen, ink, 0.8);
  else if (highlight === "start" || highlight === "safe" || isProved)
    stroke(pen, "M.3 .5L.44 .63L.7 .33", 0.1, ink);
  else if (highlight === "focus") stroke(pen, "M.5 .48h.001", 0.2, "#6a3fc0");
  if (highlight === "guess" || highlight === "safe") stroke(pen, "M.09 .09H.91V.89H.09Z", 0.07, ink);
}

function drawText(pen: Pen, text: string, size: number, share: number, colour: string, weight: number): void {
  pen.font = `${weight} ${Math.round(size * share)}px ${FONT}`;
  pen.fillStyle = colour;
  pen.textAlign = "center";
  const height = pen.measureText("8").actualBoundingBoxAscent;
  pen.fillText(text, size / 2, Math.round((size + height) / 2 - size / 50), size * 0.84);
}

function drawFlag(pen: Pen, pole: string, cloth: string): void {
  pen.fillStyle = cloth;
  pen.fill(new Path2D("M.38 .17L.78 .35L.38 .53Z"));
  stroke(pen, "M.38 .19V.73M.27 .74H.56", 0.07, pole);
}

function drawMine(pen: Pen, colour: string, scale: number): void {
  pen.save();
  pen.transform(scale, 0, 0, scale, (1 - scale) / 2, (1 - scale) / 2 - 0.01);
  stroke(pen, "M.5 .19V.81M.19 .5H.81M.29 .29L.71 .71M.71 .29L.29 .71", 0.07, colour);
  pen.fillStyle = colour;
  disc(pen, 0.5, 0.5, 0.22);
  pen.fillStyle = "#9aa3b2";
  disc(pen, 0.43, 0.43, 0.055);
  pen.restore();
}

function stroke(pen: Pen, path: string, width: number, colour: string): void {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke(new Path2D(path));
}

function disc(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function roundSquare(pen: Pen, inset: number, width: number, height: number): void {
  pen.beginPath();
  pen.roundRect(inset, inset, width, height, width * 0.16);
  pen.fill();
}
