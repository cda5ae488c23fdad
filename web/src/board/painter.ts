/** Draws the cells in sight. The canvas is the size of the frame, however large the board. */
import type { MoveCue, Place } from "../generated/page";
import type { Palette, Pen } from "../themes/palette";
import { type Area, type Camera, cellsIn } from "./camera";
import { lookOf } from "./looks";
import { type Change, type Transition, transitionsFor } from "./motion";
import { colourOf, drawSprite } from "./sprites";

/** With more cells in sight than this, each is drawn as a dot of colour. */
const MOST_SPRITES = 6000;

export type CellSource = (area: Area) => Uint32Array | undefined;

export function isOverview(camera: Camera): boolean {
  return cellsIn(camera.inSight()) > MOST_SPRITES || !Number.isInteger(camera.cell);
}

export class Painter {
  private readonly sprites = new Map<number, HTMLCanvasElement>();
  private spriteSize = 0;
  /** The whole board at a pixel a cell, until the board changes. */
  private overview: HTMLCanvasElement | undefined;
  /** What the canvas shows, so that a move draws only the cells that it changed. */
  private drawn: { placement: string; codes: Uint32Array } | undefined;

  /** The cells that are on their way to what `drawn` has for them. */
  private transitions: Transition[] = [];
  private movedAt = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly cells: CellSource,
    private palette: Palette,
  ) {}

  setPalette(palette: Palette): void {
    this.palette = palette;
    this.forget();
  }

  /** The pictures may be gone, as when Safari has blanked its canvases in the background. */
  forget(): void {
    this.sprites.clear();
    this.overview = this.drawn = undefined;
  }

  boardChanged(): void {
    this.overview = undefined;
  }

  /** With a `cue`, the cells that have changed begin to move. */
  draw(camera: Camera, cue?: MoveCue): void {
    const pen = this.canvas.getContext("2d");
    if (!pen) return;
    if (this.canvas.width !== camera.width || this.canvas.height !== camera.height) {
      [this.canvas.width, this.canvas.height] = [camera.width, camera.height];
    }
    if (isOverview(camera)) this.drawOverview(pen, camera);
    else this.drawSprites(pen, camera, cue);
  }

  get isMoving(): boolean {
    return this.transitions.length > 0;
  }

  /** Draws the moving cells as they are at `now`. At infinity all have arrived. */
  advance(camera: Camera, now: number): void {
    const [pen, codes] = [this.canvas.getContext("2d"), this.drawn?.codes];
    this.transitions = this.transitions.filter(({ index, place, oldCode, delayMs, lengthMs, draw }) => {
      const [done, code] = [(now - this.movedAt - delayMs) / lengthMs, codes?.[index]];
      if (!pen || code === undefined) return false;
      if (done < 0) return true;
      const [[x, y], after] = [camera.cornerOf(place), this.sprite(code, place, camera)];
      if (done >= 1) pen.drawImage(after, x, y);
      else draw({ pen, x, y, size: camera.cell, before: this.sprite(oldCode, place, camera), after }, done);
      return done < 1;
    });
  }

  private sprite(code: number, { row, column }: Place, { cell: size, ratio }: Camera): HTMLCanvasElement {
    const isOdd = this.palette.odd !== undefined && (row + column) % 2 === 1;
    const key = 2 * code + Number(isOdd);
    const sprite = this.sprites.get(key) ?? drawSprite(lookOf(code), { size, ratio, isOdd }, this.palette);
    this.sprites.set(key, sprite);
    return sprite;
  }

  private drawSprites(pen: Pen, camera: Camera, cue: MoveCue | undefined): void {
    const area = camera.inSight();
    const codes = this.cells(area);
    if (!codes) return;
    const placement = [
      camera.width,
      camera.height,
      camera.left,
      camera.top,
      camera.cell,
      camera.isTurned,
    ].join();
    const before = this.drawn?.placement === placement ? this.drawn.codes : undefined;
    if (!before) this.drawGround(pen, camera);
    if (this.spriteSize !== camera.cell) this.sprites.clear();
    this.spriteSize = camera.cell;

    const [top, left, , right] = area;
    const changes: Change[] = [];
    codes.forEach((code, index) => {
      if (before?.[index] === code) return;
      const place = {
        row: top + Math.floor(index / (right - left)),
        column: left + (index % (right - left)),
      };
      changes.push({ index, place, oldCode: before?.[index] ?? code, code });
    });
    if (before && cue) [this.transitions, this.movedAt] = [transitionsFor(cue, changes), performance.now()];
    const moving = new Set(this.transitions.map(({ index }) => index));
    for (const { index, place, code } of changes)
      if (!moving.has(index)) pen.drawImage(this.sprite(code, place, camera), ...camera.cornerOf(place));
    this.drawn = { placement, codes };
    if (cue) this.advance(camera, this.movedAt);
  }

  private drawOverview(pen: Pen, camera: Camera): void {
    this.overview ??= this.makeOverview(camera);
    this.drawn = undefined;
    this.drawGround(pen, camera);
    const { cell, left, top } = camera;
    pen.imageSmoothingEnabled = cell < 2;
    if (camera.isTurned) pen.setTransform(0, cell, cell, 0, left, top);
    else pen.setTransform(cell, 0, 0, cell, left, top);
    pen.drawImage(this.overview, 0, 0);
    pen.resetTransform();
  }

  private makeOverview({ columns, rows }: Camera): HTMLCanvasElement {
    const image = new ImageData(columns, rows);
    const pixels = new DataView(image.data.buffer);
    const colours = new Map<number, number>();
    this.cells([0, 0, rows, columns])?.forEach((code, index) => {
      let colour = colours.get(code);
      if (colour === undefined) {
        colour = Number.parseInt(`${colourOf(lookOf(code), this.palette).slice(1)}ff`, 16);
        colours.set(code, colour);
      }
      pixels.setUint32(4 * index, colour);
    });
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [columns, rows];
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  }

  private drawGround(pen: Pen, camera: Camera): void {
    const { left, top, cell, across, down } = camera;
    const rim = Math.round(camera.margin * 0.8);
    this.transitions = [];
    pen.clearRect(0, 0, camera.width, camera.height);
    this.palette.art.rim(
      pen,
      [left - rim, top - rim, across * cell + 2 * rim, down * cell + 2 * rim],
      rim,
      this.palette,
    );
  }
}
