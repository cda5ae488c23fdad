/** Screenshots and pasted text in Analyse. The screenshots are of saolei's own pages. */
import { type Browser, expect, type Page } from "@playwright/test";
import { button, type Cell, cell, centre, click, expectRows, open, press, rows, status } from "./board";
import { PHONE, type Site, test } from "./site";

const GAME = "#level=intermediate&seed=5&start=8,8";
const LOOKS = ["modern", "garden", "classic", "paper", "neon", "contrast"];

interface Shot {
  file: { name: string; mimeType: string; buffer: Buffer };
  rows: string;
}

/** A game in a window of its own, with some mines flagged. */
async function shoot(
  browser: Browser,
  site: Site,
  look = "modern",
  { scale = 1, colorScheme = "light" as "light" | "dark", quality = 0, game = GAME } = {},
): Promise<Shot> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    isMobile: false,
    hasTouch: false,
    deviceScaleFactor: scale,
    colorScheme,
    reducedMotion: "reduce",
  });
  await page.addInitScript((look) => localStorage.setItem("saolei-settings", JSON.stringify({ look })), look);
  await open(page, site.url + game);
  await expect(page.locator("html")).toHaveAttribute("data-look", look);
  await click(page, [8, 8]);
  await button(page, "Odds").click();
  const mines = page.getByRole("gridcell", { name: /^closed.*mine/ });
  await mines.first().waitFor();
  for (const mine of (await mines.elementHandles()).slice(0, 5)) await mine.click({ button: "right" });
  await button(page, "Odds").click();
  await expect(page.getByRole("gridcell", { name: /%/ })).toHaveCount(0);
  const type = quality ? "jpeg" : "png";
  const buffer = await page.screenshot(quality ? { type, quality } : {});
  const shot = { file: { name: `shot.${type}`, mimeType: `image/${type}`, buffer }, rows: await rows(page) };
  await page.close();
  return shot;
}

const pick = (page: Page, file: Shot["file"]) => page.locator("input[type=file]").setInputFiles(file);

function paste(page: Page, what: string | Shot["file"]): Promise<void> {
  const sent = typeof what === "string" ? what : { type: what.mimeType, bytes: [...what.buffer] };
  return page.evaluate((sent) => {
    const clipboardData = new DataTransfer();
    if (typeof sent === "string") clipboardData.setData("text/plain", sent);
    else clipboardData.items.add(new File([Uint8Array.from(sent.bytes)], "image", { type: sent.type }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, sent);
}

for (const look of LOOKS)
  test(`the ${look} theme is read, light and dark, scaled and as JPEG`, async ({ page, browser, site }) => {
    await open(page, `${site.url}#/analyse`);
    for (const how of [
      { scale: 0.73, quality: 80 },
      { scale: 1.5, colorScheme: "dark", quality: 70, game: "#level=expert&seed=9&start=8,8" },
    ] as const) {
      const shot = await shoot(browser, site, look, how);
      await pick(page, shot.file);
      await expectRows(page, shot.rows);
      expect(await page.locator(".unsure").count()).toBeLessThanOrEqual(12);
    }
  });

test("a pasted picture shows its safe cells, is mended a group at a time, and outlasts a reload", async ({
  page,
  browser,
  site,
}) => {
  const shot = await shoot(browser, site);
  await open(page, site.url);
  expect(site.requests.filter((name) => name.includes("reader"))).toEqual([]);
  await paste(page, shot.file);
  await expect(status(page)).toContainText("a green tick");
  const safe = await page.getByRole("gridcell", { name: /safe/ }).count();
  await expect(page.locator(".findings .safe")).toHaveCount(safe);
  const index = shot.rows.replaceAll("/", "").indexOf("2");
  await click(page, [Math.floor(index / 16) + 1, (index % 16) + 1]);
  await expect(button(page, "2")).toHaveAttribute("aria-pressed", "true");
  await button(page, "7").click();
  await expectRows(page, shot.rows.replaceAll("2", "7"));
  await page.reload();
  await expect(button(page, "Show my picture")).toBeVisible();
  await button(page, "Undo").click();
  await expectRows(page, shot.rows);
  await expect(page.locator(".own-picture")).toBeVisible();

  const second = await shoot(browser, site, "garden", { game: "#level=beginner&seed=4&start=8,8" });
  await paste(page, second.file);
  await expectRows(page, second.rows);
  await button(page, "Undo").click();
  await expectRows(page, shot.rows);
  await expect(page.locator(".own-picture")).toBeVisible();
});

test("the grid's corners and counts can be changed", async ({ page, browser, site }) => {
  const shot = await shoot(browser, site);
  await open(page, `${site.url}#/analyse`);
  await pick(page, shot.file);
  await button(page, "Adjust the grid").click();
  const corner = (number: number) => page.getByRole("button", { name: `Corner ${number}` }).boundingBox();
  const [first, last] = [await corner(1), await corner(4)];
  if (!first || !last) throw new Error("the corners are not shown");
  await page.mouse.move(last.x + 20, last.y + 20);
  await page.mouse.down();
  await page.mouse.move(last.x + 20 - (1.15 * (last.x - first.x)) / 16, last.y + 22, { steps: 5 });
  await page.mouse.up();
  await button(page, "Columns −1").click();
  await button(page, "Apply").click();
  await expectRows(page, shot.rows.replace(/.(\/|$)/g, "$1"));
});

test("a picture that is damaged, too large or has no board says what to try, and loses nothing", async ({
  page,
  site,
}) => {
  await open(page, `${site.url}#position=3x1x1/1HH`);
  await expectRows(page, "1##");
  const svg = (side: number) => ({
    name: "plain.svg",
    mimeType: "image/svg+xml",
    buffer: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"/>`),
  });
  await pick(page, { name: "cut.png", mimeType: "image/png", buffer: Buffer.from("\x89PNG") });
  await expect(status(page)).toContainText("Take the screenshot again");
  await pick(page, svg(8000));
  await expect(status(page)).toContainText("50 megapixels");
  await pick(page, svg(300));
  await expect(page.getByRole("dialog")).toContainText("No board was found");
  await press(page, "Escape");
  await expectRows(page, "1##");
});

test("text with no total says what was assumed, takes the total, and keeps a cut in its link", async ({
  page,
  site,
}) => {
  await open(page, `${site.url}#/analyse`);
  await expect(status(page)).toContainText("screenshot");
  await paste(page, "What now?\n####\n####\n111#\n..1F");
  await expectRows(page, "####/####/111#/001F");
  await expect(status(page)).toContainText(/Read as 0.*whole board.*total of mines would tell more/);
  await button(page, "Give total").click();
  await page.getByLabel("Mines left").fill("1");
  await expect(page.getByLabel("Mines in all")).toHaveValue("2");
  await button(page, "Apply").click();
  await expect(page.locator(".chooser")).toContainText("4x4, 2 mines");
  await expect(page.locator(".if-whole")).toHaveCount(0);
  await page.locator(".chooser").click();
  await page.getByRole("radio", { name: "A part" }).check();
  await page.getByRole("checkbox", { name: "top" }).uncheck();
  await button(page, "Apply").click();
  await expect(page).toHaveURL(/cut:right,bottom,left$/);
  await open(await page.context().newPage(), page.url());
  await expect(status(page.context().pages()[1] ?? page)).toContainText("goes on beyond");
});

test("a level is a preset, and typing moves the cursor on", async ({ page, site }) => {
  await open(page, `${site.url}#/analyse`);
  await page.locator(".chooser").click();
  await page.getByRole("radio", { name: "Intermediate" }).check();
  await button(page, "Apply").click();
  await expect(page.locator(".chooser")).toContainText("16x16, 40 mines");
  await cell(page, [16, 16]).waitFor();
  await page.getByRole("grid").focus();
  await press(page, "g Home 1 f . 2");
  expect((await rows(page)).slice(0, 5)).toBe("1F#2#");
});

test.describe("installed on a phone", () => {
  test.use({ ...PHONE, serviceWorkers: "allow" });

  test("a picture that another app shares is read offline once any has been read, and is not turned", async ({
    page,
    browser,
    site,
  }) => {
    const shot = await shoot(browser, site, "paper", { game: "#level=expert&seed=9&start=8,8" });
    await open(page, site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    const { share_target: target } = await (await page.request.get(`${site.url}manifest.webmanifest`)).json();
    const earlier = await shoot(browser, site);
    await page.goto(`${site.url}#/analyse`);
    await page.locator("input[type=file]").first().setInputFiles(earlier.file);
    await expectRows(page, earlier.rows);
    await page.goto(site.url);
    site.stop();
    await page.evaluate(
      async ([{ action, method, params }, bytes]) => {
        const body = new FormData();
        body.set(params.files[0].name, new File([Uint8Array.from(bytes)], "shot.png", { type: "image/png" }));
        await fetch(action, { method, body, redirect: "manual" });
      },
      [target, [...shot.file.buffer]] as const,
    );
    await page.goto(`${site.url}#/analyse`);
    await expectRows(page, shot.rows);
    const [first, last] = await Promise.all(
      (
        [
          [1, 1],
          [1, 30],
        ] as Cell[]
      ).map((at) => centre(page, at)),
    );
    expect(first?.y).toBe(last?.y);
  });
});
