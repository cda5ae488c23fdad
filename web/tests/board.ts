/** Reading and playing a board as a screen reader and a player would. Cells count from 1. */
import { expect, type Page } from "@playwright/test";

export type Cell = [row: number, column: number];

/** Mines at (1,4) and (3,4). Opening (1,1) shows all but two columns; then the 1-2-1 proves (2,4) safe. */
export const SMALL = "#board=5x3.EAQ";
export const CLOSED = "#####/#####/#####";
export const OPENED = "001##/002##/001##";
export const REST: Cell[] = [
  [2, 4],
  [1, 5],
  [2, 5],
  [3, 5],
];

export const cellSelector = ([row, column]: Cell) =>
  `[role=gridcell][aria-rowindex="${row}"][aria-colindex="${column}"]`;
export const cell = (page: Page, at: Cell) => page.locator(cellSelector(at));
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const status = (page: Page) => page.getByRole("status");

export async function centre(page: Page, at: Cell): Promise<{ x: number; y: number }> {
  const box = await cell(page, at).boundingBox();
  if (!box) throw new Error(`cell ${at} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The rows, with `#` for closed, `F` for a flag, `?` for a question mark and `*` for a mine. */
export function readRows(): string {
  const symbols: Record<string, string> = { c: "#", f: "F", q: "?", m: "*" };
  const symbol = (cell: Element) => {
    const first = cell.getAttribute("aria-label")?.[0] ?? " ";
    return symbols[first] ?? first;
  };
  return [...document.querySelectorAll("[role=row]")]
    .map((row) => [...row.children].map(symbol).join(""))
    .join("/");
}

export function rows(page: Page): Promise<string> {
  return page.evaluate(readRows);
}

export function expectRows(page: Page, expected: string): Promise<void> {
  return expect.poll(() => rows(page)).toBe(expected);
}

export async function open(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.getByRole("gridcell").first().waitFor();
}

export async function click(page: Page, ...cells: Cell[]): Promise<void> {
  for (const at of cells) await cell(page, at).click();
}

export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** The rows of the history, newest first. */
export async function history(page: Page): Promise<string[]> {
  await page.evaluate(() => location.assign("#/progress"));
  await page.getByRole("heading", { name: "History" }).waitFor();
  return page.locator(".history li").allTextContents();
}
