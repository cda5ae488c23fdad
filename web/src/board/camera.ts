/** Where the board lies in its frame. Lengths are in device pixels, so that cell edges fall on whole ones. */
import type { Place } from "../generated/page";

/** In CSS pixels. */
const CELL = { largestFitted: 60, largest: 96, usual: 32, smallestUsual: 20, smallestTapped: 26 };
const MARGIN = 5;
/** The side of the corner that the fit button takes, with the space around it. */
const FIT_CORNER = 64;
/** Below this many device pixels, a cell's size need not be whole. */
const SMALLEST_SNAPPED = 6;

/** A place on the board, in cells from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** What is worth remembering of a camera: a cell's size in CSS pixels, or 0 to fit, and the middle. */
export interface Framing extends Point {
  cell: number;
}

/** Rows and columns, without the bottom and the right. */
export type Area = [top: number, left: number, bottom: number, right: number];

export class Camera {
  /** The frame. */
  width = 1;
  height = 1;
  ratio = 1;
  /** A turned board has its rows running down the screen. */
  isTurned = false;
  cell = 1;
  /** The board's corner in the frame. */
  left = 0;
  top = 0;

  constructor(
    readonly columns: number,
    readonly rows: number,
    public framing: Framing | undefined,
    /** The size that the player has chosen for cells, in CSS pixels, or 0 to fit them to the frame. */
    private readonly fixedCell: number,
  ) {}

  /** The board's size on the screen, in cells. */
  get across(): number {
    return this.isTurned ? this.rows : this.columns;
  }

  get down(): number {
    return this.isTurned ? this.columns : this.rows;
  }

  get margin(): number {
    return Math.round(MARGIN * this.ratio);
  }

  /** On which sides more of the board lies beyond the frame. */
  get overflow() {
    const [right, bottom] = [this.left + this.across * this.cell, this.top + this.down * this.cell];
    return {
      left: this.left < 0,
      top: this.top < 0,
      right: right > this.width,
      bottom: bottom > this.height,
    };
  }

  resize(width: number, height: number, ratio: number, isTurned: boolean): void {
    Object.assign(this, { width, height, ratio, isTurned });
    const fits = (this.columns <= 30 && this.rows <= 16) || this.fittedCell() >= CELL.smallestUsual * ratio;
    this.framing ??= {
      cell: this.fixedCell || (fits ? 0 : CELL.usual),
      x: this.columns / 2,
      y: this.rows / 2,
    };
    this.place(this.framing.cell * ratio, this.framing, width / 2, height / 2);
  }

  fit(): void {
    this.place(0, { x: 0, y: 0 }, 0, 0);
  }

  /** Whether the player has not zoomed. */
  get isUsual(): boolean {
    return this.framing?.cell === 0 || this.cell === snap(this.fixedCell * this.ratio);
  }

  zoomToUsual(): void {
    const [x, y] = [this.width / 2, this.height / 2];
    this.place(this.fixedCell * this.ratio, this.pointAt(x, y), x, y);
  }

  /** Gives cells this size, with `point` at `x` and `y` in the frame, as far as the board's edges allow. */
  place(wanted: number, point: Point, x: number, y: number): void {
    const fitted = this.fittedCell();
    this.cell = Math.max(fitted, snap(Math.min(wanted, CELL.largest * this.ratio)));
    const [across, down] = this.isTurned ? [point.y, point.x] : [point.x, point.y];
    this.left = this.clamp(x - across * this.cell, this.across, this.width);
    this.top = this.clamp(y - down * this.cell, this.down, this.height);
    const middle = this.pointAt(this.width / 2, this.height / 2);
    // A chosen size that happens to fit must stay as it is when the frame shrinks.
    const isFitted = this.cell === fitted && this.cell !== snap(this.fixedCell * this.ratio);
    this.framing = { cell: isFitted ? 0 : this.cell / this.ratio, ...middle };
  }

  zoom(factor: number, x = this.width / 2, y = this.height / 2): void {
    // Sizes are whole, so a small factor must still change the size by one.
    const least = this.cell >= SMALLEST_SNAPPED ? 1 : 0;
    const change = Math.max(least, Math.abs(this.cell * (factor - 1))) * Math.sign(factor - 1);
    this.place(this.cell + change, this.pointAt(x, y), x, y);
  }

  /** Zooms in on a place of the frame until its cells can be played. */
  zoomToPlay(x: number, y: number): void {
    this.place(CELL.usual * this.ratio, this.pointAt(x, y), x, y);
  }

  /** Shows the whole board if its cells can then be tapped, and otherwise as much around `area` as can. An area that `isAlone` always fills the frame. */
  focusOn([top, left, bottom, right]: Area, isAlone = false): void {
    const [across, down] = this.isTurned ? [bottom - top, right - left] : [right - left, bottom - top];
    const cell = Math.min(this.width / (across + 1), this.height / (down + 1), CELL.usual * this.ratio);
    const fits = !isAlone && this.fittedCell() >= CELL.smallestTapped * this.ratio;
    this.place(
      fits ? 0 : cell,
      { x: (left + right) / 2, y: (top + bottom) / 2 },
      this.width / 2,
      this.height / 2,
    );
  }

  /**
   * Brings all of `area` into sight, clear of the fit button. Cells that are smaller than `least`
   * CSS pixels grow, as far as the area allows.
   */
  show(area: Area, least: number): void {
    const isLargeEnough = this.cell >= least * this.ratio;
    if (isLargeEnough && this.shows(area)) return;
    const [top, left, bottom, right] = area;
    const [across, down] = this.isTurned ? [bottom - top, right - left] : [right - left, bottom - top];
    const corner = FIT_CORNER * this.ratio;
    const sizeIn = (width: number, height: number) =>
      Math.min((width - 2 * this.margin) / across, (height - 2 * this.margin) / down);
    const [beside, below] = [
      sizeIn(this.width - corner, this.height),
      sizeIn(this.width, this.height - corner),
    ];
    const cell = Math.min(Math.max(beside, below), isLargeEnough ? this.cell : CELL.usual * this.ratio);
    const [x, y] = beside > below ? [this.width - corner, this.height] : [this.width, this.height + corner];
    this.place(cell, { x: (left + right) / 2, y: (top + bottom) / 2 }, x / 2, y / 2);
  }

  /** Whether all of `area` is in the frame, and none of it under the fit button. */
  shows([top, left, bottom, right]: Area): boolean {
    const [x, y] = this.cornerOf({ row: top, column: left });
    const [endX, endY] = this.cornerOf({ row: bottom, column: right });
    const corner = Object.values(this.overflow).includes(true) ? FIT_CORNER * this.ratio : 0;
    const isInFrame = x >= 0 && y >= 0 && endX <= this.width && endY <= this.height;
    return isInFrame && (endX <= this.width - corner || y >= corner);
  }

  pan(right: number, down: number): void {
    this.place(this.cell, this.pointAt(0, 0), right, down);
  }

  /** Moves as little as shows `place` and its neighbours, or centres it if it was far away. */
  reveal(place: Place): void {
    const [x, y] = this.cornerOf(place);
    const shift = (at: number, frame: number) => {
      const room = Math.min(1.5 * this.cell, (frame - this.cell) / 2);
      if (at < -2 * this.cell || at > frame + this.cell) return (frame - this.cell) / 2 - at;
      return Math.max(room - at, 0) + Math.min(frame - room - this.cell - at, 0);
    };
    this.pan(shift(x, this.width), shift(y, this.height));
  }

  pointAt(x: number, y: number): Point {
    const [across, down] = [(x - this.left) / this.cell, (y - this.top) / this.cell];
    return this.isTurned ? { x: down, y: across } : { x: across, y: down };
  }

  cellAt({ x, y }: Point): Place | undefined {
    const isOnBoard = x >= 0 && y >= 0 && x < this.columns && y < this.rows;
    return isOnBoard ? { row: Math.floor(y), column: Math.floor(x) } : undefined;
  }

  /** The cells in sight along a drag, since a quick one skips some between two events. */
  cellsBetween(from: Point, to: Point): Place[] {
    const [top, left, bottom, right] = this.inSight();
    const steps = Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y));
    return Array.from({ length: steps }, (_, step) => (step + 1) / steps)
      .map((share) => ({
        row: Math.floor(from.y + (to.y - from.y) * share),
        column: Math.floor(from.x + (to.x - from.x) * share),
      }))
      .filter(({ row, column }) => row >= top && row < bottom && column >= left && column < right);
  }

  cornerOf({ row, column }: Place): [number, number] {
    const [across, down] = this.isTurned ? [row, column] : [column, row];
    return [this.left + across * this.cell, this.top + down * this.cell];
  }

  inSight(): Area {
    const [first, last] = [this.pointAt(0, 0), this.pointAt(this.width, this.height)];
    const from = (at: number) => Math.max(0, Math.floor(at));
    return [
      from(first.y),
      from(first.x),
      Math.min(this.rows, Math.ceil(last.y)),
      Math.min(this.columns, Math.ceil(last.x)),
    ];
  }

  private fittedCell(): number {
    const room = (frame: number, cells: number) => Math.max(frame - 2 * this.margin, 1) / cells;
    return snap(
      Math.min(
        room(this.width, this.across),
        room(this.height, this.down),
        (this.fixedCell || CELL.largestFitted) * this.ratio,
      ),
    );
  }

  private clamp(corner: number, cells: number, frame: number): number {
    const spare = frame - cells * this.cell;
    if (spare >= 2 * this.margin) return Math.round(spare / 2);
    // Room to spare lets an edge cell be moved out from under the fit button.
    const slack = FIT_CORNER * this.ratio;
    return Math.round(Math.min(slack, Math.max(spare - slack, corner)));
  }
}

function snap(cell: number): number {
  return cell >= SMALLEST_SNAPPED ? Math.floor(cell + 1e-6) : cell;
}

export function areaOf({ row, column }: Place): Area {
  return [row, column, row + 1, column + 1];
}

export function cellsIn([top, left, bottom, right]: Area): number {
  return Math.max(0, bottom - top) * Math.max(0, right - left);
}
