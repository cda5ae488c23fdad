/** What a cell's code stands for. A board has few codes, so each is looked up once. */
import { type CellLook, cellLook } from "../generated/page";
import { language } from "../words";

const looks = new Map<number, CellLook>();
let looksLanguage = "";

export function lookOf(code: number): CellLook {
  if (looksLanguage !== language.peek()) looks.clear();
  looksLanguage = language.peek();
  let look = looks.get(code);
  if (!look) {
    look = cellLook(code);
    looks.set(code, look);
  }
  return look;
}
