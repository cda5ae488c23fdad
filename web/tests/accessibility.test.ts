import { expect } from "@playwright/test";
import axe from "axe-core";
import { clippedText } from "./clipping";
import { tour } from "./screens";
import { test } from "./site";

const SETUPS = [
  { viewport: { width: 320, height: 568 }, colorScheme: "light", locale: "en-GB" },
  { viewport: { width: 844, height: 390 }, colorScheme: "light", locale: "zh-TW" },
  { viewport: { width: 667, height: 375 }, colorScheme: "dark", locale: "en-GB" },
  { viewport: { width: 1440, height: 900 }, colorScheme: "dark", locale: "zh-CN" },
] as const;

/** The controls that are too small for a finger, or that stick out at the side of the window. */
function badTargets(): string[] {
  const controls = [...document.querySelectorAll("button, a, input, select")];
  const isBad = (control: Element) => {
    const { width, height, left, right } = control.getBoundingClientRect();
    return width > 0 && (Math.min(width, height) < 43.5 || left < 0 || right > innerWidth);
  };
  return controls.filter(isBad).map((control) => control.outerHTML.slice(0, 120));
}

for (const setup of SETUPS) {
  test.describe(`at ${setup.viewport.width} pixels in ${setup.locale}`, () => {
    test.use(setup);
    test("every screen passes axe, its controls fit a finger, and its text is whole", async ({
      page,
      site,
    }) => {
      test.slow();
      await tour(page, site.url, async (screen) => {
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate<axe.AxeResults>(
          "axe.run({ resultTypes: ['violations'] })",
        );
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 160)}`);
        expect
          .soft(
            [...found, ...(await page.evaluate(badTargets)), ...(await page.evaluate(clippedText))],
            screen,
          )
          .toEqual([]);
      });
    });
  });
}
