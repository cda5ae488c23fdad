/** A game's QR code, and a picture of its result. Neither shows the board. */
import { drawSample } from "../board/sample";
import type { Message } from "../generated/worker";
import { palette } from "../themes/current";
import type { Pen } from "../themes/palette";
import { FONT, fill, roundBox, stroke } from "../themes/shapes";
import { t } from "../words";

const SIDE = 1080;
const MARGIN = 80;
/** The most room that the picture gives to the QR code. */
const CODE_SIDE = 460;

/** Draws it with a pixel for each module. */
export function drawQrCode(canvas: HTMLCanvasElement, { qrCode: rows = [] }: Pick<Message, "qrCode">): void {
  canvas.width = canvas.height = rows.length;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  for (const [y, row] of rows.entries())
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? "#000000" : "#ffffff";
      pen.fillRect(x, y, 1, 1);
    }
}

/** How much of the board was solved as the time went by. */
function drawCurve(pen: Pen, curve: Message["curve"], [x, y, width, height]: number[], colour: string): void {
  const [left = 0, top = 0, across = 0, down = 0] = [x, y, width, height];
  const points = curve.map(([time, solved]) => `${left + time * across} ${top + (1 - solved) * down}`);
  const line = `M${left} ${top + down}L${points.join("L")}`;
  fill(pen, `${line}V${top + down}Z`, `${colour}30`);
  pen.lineJoin = pen.lineCap = "round";
  stroke(pen, line, 8, colour);
}

export function drawPicture(canvas: HTMLCanvasElement, message: Message): void {
  canvas.width = canvas.height = SIDE;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const colour = (name: string) =>
    getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  // Written short, a colour could not take two more digits for its transparency.
  pen.fillStyle = colour("accent");
  const accent = pen.fillStyle;
  const write = (
    text: string,
    size: number,
    weight: number,
    ink: string,
    x: number,
    y: number,
    room: number,
  ) => {
    pen.font = `${weight} ${size}px ${FONT}`;
    pen.fillStyle = colour(ink);
    pen.fillText(text, x, y, room);
  };
  const [room, [board = "", ...details]] = [SIDE - 2 * MARGIN, message.title];
  pen.fillStyle = colour("page");
  pen.fillRect(0, 0, SIDE, SIDE);
  roundBox(pen, [28, 28, SIDE - 56, SIDE - 56], 48, colour("card"));
  drawSample(pen, ["1F#"], [SIDE - MARGIN - 3 * 72, 84], { size: 72, ratio: 2 }, palette.peek());
  write(t("app-title"), 44, 650, "muted", MARGIN, 136, room - 260);
  write([message.name, board].filter(Boolean).join(" · "), 60, 700, "ink", MARGIN, 262, room);
  write(details.join(" · "), 38, 500, "muted", MARGIN, 322, room);
  write(message.result, 150, 800, "accent", MARGIN, 490, room);

  const modules = message.qrCode?.length ?? 0;
  const codeSide = modules && modules * Math.floor(CODE_SIDE / modules);
  const bottom = SIDE - MARGIN;
  drawCurve(pen, message.curve, [MARGIN, 580, room - codeSide - 40, bottom - 660], accent);
  if (!codeSide) return;
  const code = document.createElement("canvas");
  drawQrCode(code, message);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(code, SIDE - MARGIN - codeSide + 16, bottom - codeSide + 16, codeSide, codeSide);
  if (message.isChallenge) write(t("share-scan"), 36, 600, "muted", MARGIN, bottom - 8, room - codeSide - 20);
}
