/** Strokes and shapes that the themes and the cells' pictures share. */
import type { Pen } from "./palette";

export const FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif";

/** Centres `text` in a cell, at a height of `share` of its size. */
export function drawText(
  pen: Pen,
  text: string,
  size: number,
  share: number,
  colour: string,
  weight = 700,
): void {
  pen.font = `${weight} ${Math.round(size * share)}px ${FONT}`;
  pen.fillStyle = colour;
  pen.textAlign = "center";
  const height = pen.measureText("8").actualBoundingBoxAscent;
  pen.fillText(text, size / 2, Math.round((size + height) / 2 - size / 50), size * 0.84);
}

export function stroke(pen: Pen, path: string, width: number, colour: string): void {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke(new Path2D(path));
}

export function fill(pen: Pen, path: string, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function roundBox(
  pen: Pen,
  box: [number, number, number, number],
  radius: number,
  colour: string,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box, radius);
  pen.fill();
}

/** Calls `draw` with the square from 0 to 1 shrunk by `scale` about its middle. */
export function shrunk(pen: Pen, scale: number, draw: () => void): void {
  pen.save();
  pen.transform(scale, 0, 0, scale, (1 - scale) / 2, (1 - scale) / 2);
  draw();
  pen.restore();
}
