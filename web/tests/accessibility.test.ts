import { expect } from "@playwright/test";
import { flaws } from "./flaws";
import { tour } from "./screens";
import { test } from "./site";

const SETUPS = [
  { viewport: { width: 320, height: 568 }, colorScheme: "light", locale: "en-GB" },
  { viewport: { width: 844, height: 390 }, colorScheme: "light", locale: "zh-TW" },
  { viewport: { width: 667, height: 375 }, colorScheme: "dark", locale: "en-GB" },
  { viewport: { width: 1440, height: 900 }, colorScheme: "dark", locale: "zh-CN" },
] as const;

for (const setup of SETUPS) {
  test.describe(`at ${setup.viewport.width} pixels in ${setup.locale}`, () => {
    test.use(setup);
    test("every screen passes axe, its controls fit a finger, and its text is whole", async ({
      page,
      site,
    }) => {
      test.slow();
      await tour(page, site.url, async (screen) => expect.soft(await flaws(page), screen).toEqual([]));
    });
  });
}
