import { expect } from "@playwright/test";
import axe from "axe-core";
import classic from "../src/themes/classic";
import highContrast from "../src/themes/contrast";
import garden from "../src/themes/garden";
import modern from "../src/themes/modern";
import neon from "../src/themes/neon";
import type { Theme } from "../src/themes/palette";
import paper from "../src/themes/paper";
import { button, cell, click, open, press, REST, SMALL } from "./board";
import { contrast, distance, VISIONS } from "./colours";
import { PHONE, test } from "./site";

const THEMES: Record<string, Theme> = {
  Modern: modern,
  Garden: garden,
  Classic: classic,
  Paper: paper,
  Neon: neon,
  "High contrast": highContrast,
};

test("every theme's digits and flags stand out, and 1 to 4 differ, under each kind of colour blindness", () => {
  const faults: string[] = [];
  const palettes = Object.entries(THEMES).flatMap(([name, theme]) =>
    Object.values(theme).map((palette) => ({ name, palette })),
  );
  for (const { name, palette } of palettes)
    for (const [eyes, vision] of Object.entries(VISIONS)) {
      const need = (what: string, value: number, least: number) =>
        value < least &&
        faults.push(`${name} ${palette.isDark ? "dark" : "light"}, ${eyes}: ${what} ${value.toFixed(3)}`);
      // WCAG asks for 3 of large bold text, and for 4.5 at its highest level.
      const least = name === "High contrast" ? 4.5 : 3;
      for (const { ground, closed } of [palette, { ...palette, ...palette.odd }]) {
        for (const [index, colour] of palette.numbers.entries())
          need(`digit ${index + 1}`, contrast(colour, ground, vision), least);
        need("mine", contrast(palette.mine, ground, vision), least);
        need("pole", contrast(palette.ink, closed, vision), least);
        need("flag", distance(palette.flag, closed, vision), 0.15);
        // The classic theme tells closed cells by their bevels.
        if (name !== "Classic") need("closed", distance(closed, ground, vision), 0.08);
      }
      const common = palette.numbers.slice(0, 4);
      for (const [first, one] of common.entries())
        for (const [second, other] of common.slice(0, first).entries())
          need(`digits ${second + 1} and ${first + 1}`, distance(one, other, vision), 0.08);
    }
  expect(faults).toEqual([]);
});

for (const colorScheme of ["light", "dark"] as const)
  test(`each theme is chosen from its preview, draws its own board and passes axe, in the ${colorScheme}`, async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await open(page, site.url + SMALL);
    await click(page, [1, 1], ...REST);
    expect(site.requests.filter((name) => /garden|neon|synth/.test(name))).toEqual([]);
    const boards = new Set<string>();
    for (const [index, name] of Object.keys(THEMES).entries()) {
      await press(page, "s");
      await page.getByRole("radio", { name }).check();
      await expect(page.locator("html")).toHaveAttribute("data-look", new RegExp(name.slice(-4), "i"));
      await page.goBack();
      await cell(page, [1, 1]).waitFor();
      await expect
        .poll(
          async () =>
            boards.add(
              await page.locator(".board canvas").evaluate((it: HTMLCanvasElement) => it.toDataURL()),
            ).size,
        )
        .toBeGreaterThan(index);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
          name,
        )
        .toEqual([]);
    }
  });

test("a chosen cell size holds on every board, and the classic face begins again", async ({ page, site }) => {
  await page.goto(`${site.url}#/settings`);
  await page.getByRole("radio", { name: "Classic" }).check();
  await page.getByRole("slider", { name: "Cell size" }).fill("1");
  for (const level of ["beginner", "expert"]) {
    await open(page, `${site.url}#level=${level}`);
    await expect.poll(async () => (await cell(page, [1, 1]).boundingBox())?.width).toBe(16);
  }
  await click(page, [9, 16]);
  await button(page, "Start again").click();
  await expect(cell(page, [9, 16])).toHaveAccessibleName("closed");
  await expect(page.getByRole("timer")).toHaveText("0");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the upright boards fill the screen with cells that a thumb can hit", async ({ page, site }) => {
    await open(page, site.url);
    for (const [name, rows] of [
      ["Small", 11],
      ["Medium", 14],
      ["Large", 17],
    ] as const) {
      await page.locator(".chooser").click();
      await page.getByRole("radio", { name }).check();
      await button(page, "Start").click();
      await expect(page.getByRole("row")).toHaveCount(rows);
      const side = (await cell(page, [1, 1]).boundingBox())?.height ?? 0;
      expect([side >= 34, side * rows > 0.67 * PHONE.viewport.height], name).toEqual([true, true]);
    }
  });
});
