/** What would keep someone from using the screen that is on show. */
import type { Page } from "@playwright/test";
import axe from "axe-core";
import { clippedText } from "./clipping";

/** The controls that are too small for a finger, or that stick out at the side of the window. */
function badTargets(): string[] {
  const controls = [...document.querySelectorAll("button, a, input, select")];
  const isBad = (control: Element) => {
    const { width, height, left, right } = control.getBoundingClientRect();
    return width > 0 && (Math.min(width, height) < 43.5 || left < 0 || right > innerWidth);
  };
  return controls.filter(isBad).map((control) => control.outerHTML.slice(0, 120));
}

export async function flaws(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 160)}`);
  return [...found, ...(await page.evaluate(badTargets)), ...(await page.evaluate(clippedText))];
}
