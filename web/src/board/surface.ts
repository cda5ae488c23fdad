/** A board on the screen: its camera, its canvas, its grid for screen readers and its cursor. */
import { signal } from "@preact/signals";
import type { MoveCue, Place } from "../generated/page";
import { keep, load, withDefaults } from "../store/web-storage";
import type { Palette } from "../themes/palette";
import { AriaGrid, UNIT } from "./aria-grid";
import { type Area, areaOf, Camera, type Point } from "./camera";
import { confetti, endFlourishes, ring } from "./flourishes";
import { type CellSource, isOverview, Painter } from "./painter";

/** A board of up to this many cells has them all in the grid, and a larger one those in sight. */
const WHOLE_GRID_CELLS = 1000;
/** Making the grid anew is too slow for every frame of a pan, so it waits for this much quiet. */
const SETTLE_MS = 100;
/** Cells smaller than this, in CSS pixels, cannot be aimed at. */
const SMALLEST_PLAYABLE = 8;
/** Nor can the signs of an explanation be read on cells smaller than this. */
const SMALLEST_LEGIBLE = 24;

export interface Parts {
  frame: HTMLElement;
  canvas: HTMLCanvasElement;
  /** It is laid out in cells, and moved and scaled to lie over the drawn board. */
  layer: HTMLElement;
  grid: HTMLElement;
}

export class Surface {
  readonly camera: Camera;
  readonly cursor = signal<Place>({ row: 0, column: 0 });
  /** The cursor shows only while the keys are in use. */
  readonly showsCursor = signal(false);
  /** The sides beyond which more board lies, separated by spaces. */
  readonly overflow = signal("");
  /** The left, top and width of the board in the frame, in CSS pixels. */
  readonly box = signal<[number, number, number]>([0, 0, 0]);
  private attached: { parts: Parts; painter: Painter; grid: AriaGrid } | undefined;
  private frameRequest = 0;
  private motionRequest = 0;
  private settleTimer: number | undefined;
  private hasSize = false;
  private mayTurn = false;
  /** What the camera was last asked to show. It holds as the frame changes, until the player moves the board. */
  private aimCamera: ((camera: Camera) => void) | undefined;
  private aimAtExplanation: ((camera: Camera) => void) | undefined;
  /** An explanation has zoomed in from the whole board. */
  private isCloseUp = false;
  private scene = "";
  private readonly memory: string;

  /** The zoom and the place are remembered under `name`, for boards of this size. `fixedCell` is the size that
   * the player has chosen for cells, or 0. */
  constructor(
    name: string,
    columns: number,
    rows: number,
    private readonly cells: CellSource,
    fixedCell: number,
  ) {
    this.memory = `camera-${name}-${columns}x${rows}-${fixedCell}`;
    const stored = load("sessionStorage", this.memory);
    this.camera = new Camera(
      columns,
      rows,
      stored ? withDefaults({ cell: 0, x: 0, y: 0 }, stored) : undefined,
      fixedCell,
    );
    this.cursor.value = { row: rows >> 1, column: columns >> 1 };
  }

  get isPlayable(): boolean {
    return !isOverview(this.camera) && this.camera.cell >= SMALLEST_PLAYABLE * this.camera.ratio;
  }

  /** Changes whenever a press at one place of the frame would do something else than before. */
  get meaning(): string {
    const { cell, left, top, isTurned } = this.camera;
    return [this.scene, cell, left, top, isTurned].join();
  }

  /** `scene` tells apart the states in which the same cell takes a press differently. */
  setScene(scene: string): void {
    this.scene = scene;
    this.publishMeaning();
  }

  attach(parts: Parts, palette: Palette): void {
    this.attached = {
      parts,
      painter: new Painter(parts.canvas, this.cells, palette),
      grid: new AriaGrid(parts.grid),
    };
  }

  detach(): void {
    this.endMotion();
    cancelAnimationFrame(this.frameRequest);
    clearTimeout(this.settleTimer);
    this.attached = undefined;
  }

  /** Draws everything anew, in these colours and the present language. */
  restyle(palette: Palette): void {
    this.attached?.painter.setPalette(palette);
    this.attached?.grid.forget();
    this.refresh();
  }

  /** Takes the frame's present size. A wide board that `mayTurn` does so if the frame is upright. */
  measure(mayTurn: boolean): void {
    if (!this.attached) return;
    const { frame, canvas } = this.attached.parts;
    const [box, ratio] = [frame.getBoundingClientRect(), devicePixelRatio];
    const [width, height] = [
      Math.max(1, Math.floor(box.width * ratio)),
      Math.max(1, Math.floor(box.height * ratio)),
    ];
    Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    // A panel that grows or shrinks must not turn the board, so only a new width decides that anew.
    const isDecided = this.hasSize && width === this.camera.width && mayTurn === this.mayTurn;
    this.mayTurn = mayTurn;
    this.camera.resize(width, height, ratio, isDecided ? this.camera.isTurned : mayTurn && height > width);
    this.aimCamera?.(this.camera);
    this.hasSize = true;
    this.publishMeaning();
    this.refresh();
  }

  /** Shows the board as it is now. It draws at once, so that a click is seen in the next frame. */
  refresh(cue?: MoveCue): void {
    this.attached?.painter.boardChanged();
    this.draw(cue);
    this.updateGrid();
    if (cue && this.attached) ring(this.attached.parts.layer, cue);
    if (cue) this.keepMoving();
  }

  celebrate(pieces: number): void {
    if (this.attached) confetti(this.attached.parts.frame, pieces);
  }

  /** Brings whatever is still moving to its end. */
  endMotion(): void {
    cancelAnimationFrame(this.motionRequest);
    this.attached?.painter.advance(this.camera, Number.POSITIVE_INFINITY);
    endFlourishes();
  }

  private keepMoving(): void {
    if (!this.attached?.painter.isMoving) return;
    this.motionRequest = requestAnimationFrame(() => {
      // If the camera has moved, the whole board is about to be drawn anew.
      if (!this.frameRequest) this.attached?.painter.advance(this.camera, performance.now());
      this.keepMoving();
    });
  }

  /** Changes the camera, and draws in the next frame. */
  move(change: (camera: Camera) => void): void {
    const before = JSON.stringify(this.camera);
    this.aimCamera = undefined;
    change(this.camera);
    if (JSON.stringify(this.camera) === before) return;
    this.publishMeaning();
    this.frameRequest ||= requestAnimationFrame(() => this.draw());
    clearTimeout(this.settleTimer);
    this.settleTimer = setTimeout(() => {
      this.updateGrid();
      keep("sessionStorage", this.memory, this.camera.framing);
    }, SETTLE_MS);
  }

  /** Changes the camera now, and again whenever the frame changes, as it does for a longer text. */
  hold(change: (camera: Camera) => void): void {
    if (this.hasSize) this.move(change);
    this.aimCamera = change;
  }

  reveal(place: Place): void {
    this.hold((camera) => {
      camera.reveal(place);
      camera.show(areaOf(place), 0);
    });
  }

  /** Shows all the cells of an explanation, large enough to read where they allow it. */
  closeUpOn(area: Area): void {
    this.aimAtExplanation = (camera) => {
      const wasUsual = camera.isUsual;
      camera.show(area, SMALLEST_LEGIBLE);
      this.isCloseUp ||= wasUsual && !camera.isUsual;
    };
    this.hold(this.aimAtExplanation);
  }

  /** Shows the whole board again, unless the player had zoomed in before the explanation did. */
  endCloseUp(): void {
    if (this.isCloseUp) this.move((camera) => camera.zoomToUsual());
    if (this.aimCamera === this.aimAtExplanation) this.aimCamera = undefined;
    this.isCloseUp = false;
  }

  /** Lets a key act on the cursor's cell. If that cannot be seen, the key only brings it into sight. */
  atCursor(act: (place: Place) => void): void {
    const place = this.cursor.peek();
    if (this.isPlayable && this.camera.shows(areaOf(place))) act(place);
    else this.moveCursor(place);
  }

  /** Puts the cursor on a cell, and shows both. */
  moveCursor(to: Place): void {
    this.showsCursor.value = true;
    if (!this.isPlayable) this.move((camera) => camera.zoomToPlay(...camera.cornerOf(to)));
    this.setCursor(to);
    this.reveal(to);
    this.focus();
  }

  setCursor(place: Place): void {
    const old = this.cursor.peek();
    if (old.row !== place.row || old.column !== place.column) this.cursor.value = place;
    this.attached?.grid.setActive(place);
  }

  focus(): void {
    this.attached?.parts.grid.focus({ preventScroll: true });
  }

  /** Where an event happened in the frame, in device pixels. */
  locate({ clientX, clientY }: { clientX: number; clientY: number }): [number, number] {
    const box = this.attached?.parts.frame.getBoundingClientRect();
    return [
      (clientX - (box?.left ?? 0)) * this.camera.ratio,
      (clientY - (box?.top ?? 0)) * this.camera.ratio,
    ];
  }

  /** Where an event happened on the board. A cell that is scrolled out of sight is off it. */
  pointOf(event: { clientX: number; clientY: number }): Point {
    const [x, y] = this.locate(event);
    return this.isInFrame(x, y) ? this.camera.pointAt(x, y) : { x: -1, y: -1 };
  }

  private isInFrame(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.camera.width && y < this.camera.height;
  }

  private publishMeaning(): void {
    this.attached?.parts.frame.setAttribute("data-meaning", this.meaning);
  }

  private draw(cue?: MoveCue): void {
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = 0;
    if (!this.attached || !this.hasSize) return;
    const { cell, left, top, ratio, isTurned, overflow } = this.camera;
    const scale = cell / ratio / UNIT;
    const axes = isTurned ? [0, scale, scale, 0] : [scale, 0, 0, scale];
    this.attached.painter.draw(this.camera, cue);
    this.attached.parts.layer.style.transform = `matrix(${[...axes, left / ratio, top / ratio].join()})`;
    const box: [number, number, number] = [left / ratio, top / ratio, (this.camera.across * cell) / ratio];
    if (box.join() !== this.box.peek().join()) this.box.value = box;
    const sides = Object.entries(overflow).filter(([, isBeyond]) => isBeyond);
    this.overflow.value = sides.map(([side]) => side).join(" ");
  }

  private updateGrid(): void {
    if (!this.attached || !this.hasSize) return;
    const area = this.gridArea();
    const codes = this.cells(area);
    if (codes) this.attached.grid.update(area, codes);
    this.attached.grid.setActive(this.cursor.peek());
  }

  private gridArea(): Area {
    const { rows, columns } = this.camera;
    if (rows * columns <= WHOLE_GRID_CELLS) return [0, 0, rows, columns];
    if (!isOverview(this.camera)) return this.camera.inSight();
    const { row, column } = this.cursor.peek();
    return [
      Math.max(0, row - 10),
      Math.max(0, column - 10),
      Math.min(rows, row + 11),
      Math.min(columns, column + 11),
    ];
  }
}
