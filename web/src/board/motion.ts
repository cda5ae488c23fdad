/** How the cells that a move has changed go from their old picture to their new one. */
import type { MoveCue, Place } from "../generated/page";
import type { Pen } from "../themes/palette";
import { disc } from "../themes/shapes";
import { lookOf } from "./looks";

/** A cell that looks different after a move. */
export interface Change {
  /** Its place among the cells in sight. */
  index: number;
  place: Place;
  oldCode: number;
  code: number;
}

/** One cell's square on the canvas, and its pictures. */
export interface Canvas {
  pen: Pen;
  x: number;
  y: number;
  size: number;
  before: HTMLCanvasElement;
  after: HTMLCanvasElement;
}

/** A cell's way from one picture to the next. It never draws outside its own square. */
export interface Transition extends Change {
  delayMs: number;
  lengthMs: number;
  /** `done` goes from 0 to 1. */
  draw(canvas: Canvas, done: number): void;
}

/** However large, a flood has reached its last cell after so long. */
const FLOOD_MS = 280;
const FLOOD_MS_PER_CELL = 26;
/** The other mines follow the fatal one after a pause, and then at this pace, or faster if there are many. */
export const BLAST = { pauseMs: 220, gapMs: 85, longestMs: 1100 };

const easeOut = (done: number) => 1 - (1 - done) ** 3;

/** The tile shrinks and drops away. `head` is how much of that is skipped. */
const fallAway = (head: number) => (canvas: Canvas, done: number) => {
  const { pen, x, y, size, before, after } = canvas;
  const gone = head + (1 - head) * (1 - (1 - done) ** 1.5);
  const side = size * (1 - 0.85 * gone);
  pen.drawImage(after, x, y);
  pen.globalAlpha = 1 - gone * gone;
  pen.drawImage(before, x + (size - side) / 2, y + (size - side) * (0.5 + 0.45 * gone), side, side);
  pen.globalAlpha = 1;
};

/** The new picture comes down from close up. */
function land({ pen, x, y, size, after }: Canvas, done: number): void {
  const side = size / (1 + 0.55 * (1 - easeOut(done)));
  pen.drawImage(after, (size - side) / 2, (size - side) * 0.7, side, side, x, y, size, size);
}

function blast(canvas: Canvas, done: number): void {
  const { pen, x, y, size } = canvas;
  land(canvas, done);
  pen.globalAlpha = 1 - done;
  disc(pen, x + size / 2, y + size / 2, size * (0.3 + 0.19 * easeOut(done)), "#ff7a1a");
  disc(pen, x + size / 2, y + size / 2, size * 0.3 * (1 - done), "#ffe680");
  pen.globalAlpha = 1;
}

/** The new picture opens from the middle of the old one. */
function bloom({ pen, x, y, size, before, after }: Canvas, done: number): void {
  const side = size * easeOut(done);
  pen.drawImage(before, x, y);
  pen.globalAlpha = done;
  pen.drawImage(after, x + (size - side) / 2, y + (size - side) / 2, side, side);
  pen.globalAlpha = 1;
}

/** The changes that are left out are drawn at once. */
export function transitionsFor({ kind, place: from }: MoveCue, changes: Change[]): Transition[] {
  const distance = ({ place }: Change) => Math.hypot(place.row - from.row, place.column - from.column);
  const ofKind = (...kinds: string[]) => changes.filter(({ code }) => kinds.includes(lookOf(code).kind));
  const wave = (cells: Change[], msPerCell: number, longestMs: number) => {
    const pace = Math.min(msPerCell, longestMs / Math.max(1, ...cells.map(distance)));
    return cells.map((cell) => ({ ...cell, delayMs: Math.max(0, distance(cell) - 1) * pace }));
  };
  const opened = ofKind("number");
  // A number that is opened alone can be read from the first frame.
  const uncover =
    opened.length > 8 ? { lengthMs: 190, draw: fallAway(0.1) } : { lengthMs: 110, draw: fallAway(0.55) };
  const flood = wave(opened, FLOOD_MS_PER_CELL, FLOOD_MS).map((cell) => ({ ...cell, ...uncover }));
  if (kind === "loss") {
    const mines = ofKind("exploded", "mine").sort((one, other) => distance(one) - distance(other));
    const gapMs = Math.min(BLAST.gapMs, BLAST.longestMs / mines.length);
    const delayMs = (turn: number) => (turn === 0 ? 0 : BLAST.pauseMs + turn * gapMs);
    return mines.map((mine, turn) => ({ ...mine, delayMs: delayMs(turn), lengthMs: 320, draw: blast }));
  }
  const planted = ofKind("flag").map((cell) => ({ ...cell, delayMs: 0, lengthMs: 170, draw: land }));
  const prizes = wave(ofKind("won-flag", "defused"), 55, 650).map((cell) => ({
    ...cell,
    lengthMs: 300,
    draw: bloom,
  }));
  return [...flood, ...planted, ...prizes];
}
