/** The board for screen readers: invisible cells that lie over the drawn ones. */
import type { Place } from "../generated/page";
import { type Area, cellsIn } from "./camera";
import { lookOf } from "./looks";

/** A cell's side in the grid's own pixels. A transform scales it to the drawn size. */
export const UNIT = 32;

export class AriaGrid {
  private area: Area = [0, 0, 0, 0];
  private elements: HTMLElement[] = [];
  private codes: Uint32Array | undefined;

  constructor(private readonly grid: HTMLElement) {}

  /** The names are in another language now. */
  forget(): void {
    this.codes = undefined;
  }

  shows(area: Area): boolean {
    return area.every((edge, index) => edge === this.area[index]);
  }

  update(area: Area, codes: Uint32Array): void {
    if (!this.shows(area)) this.build(area);
    codes.forEach((code, index) => {
      if (this.codes?.[index] !== code) this.elements[index]?.setAttribute("aria-label", lookOf(code).name);
    });
    this.codes = codes;
  }

  setActive({ row, column }: Place): void {
    const [top, left, bottom, right] = this.area;
    const isThere = row >= top && row < bottom && column >= left && column < right;
    const id = isThere ? `cell-${row}-${column}` : null;
    if (id === this.grid.getAttribute("aria-activedescendant")) return;
    if (id) this.grid.setAttribute("aria-activedescendant", id);
    else this.grid.removeAttribute("aria-activedescendant");
  }

  private build(area: Area): void {
    const [top, left, bottom, right] = area;
    const rows: HTMLElement[] = [];
    [this.area, this.elements, this.codes] = [area, [], undefined];
    for (let row = top; row < bottom && cellsIn(area) > 0; row++) {
      const line = element({ role: "row", "aria-rowindex": row + 1 });
      for (let column = left; column < right; column++) {
        const indices = { "aria-rowindex": row + 1, "aria-colindex": column + 1 };
        this.elements.push(
          line.appendChild(element({ role: "gridcell", id: `cell-${row}-${column}`, ...indices })),
        );
      }
      rows.push(line);
    }
    Object.assign(this.grid.style, { left: `${left * UNIT}px`, top: `${top * UNIT}px` });
    this.grid.replaceChildren(...rows);
  }
}

function element(attributes: Record<string, string | number>): HTMLElement {
  const made = document.createElement("div");
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** The cell of an event's target, if it is one. */
export function placeOf(target: EventTarget | null): Place | undefined {
  const [, row, column] = (target instanceof Element && /^cell-(\d+)-(\d+)$/.exec(target.id)) || [];
  return row && column ? { row: Number(row), column: Number(column) } : undefined;
}
