import { expect, type Page } from "@playwright/test";
import { button, cell, click, expectRows, OPENED, open, press, REST, SMALL, status } from "./board";
import { type Site, test } from "./site";

test("a worker that dies is replaced", async ({ page, site }) => {
  const started = page.waitForEvent("worker");
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  await press(page, "t");
  await expect(status(page)).toContainText("There is a safe cell");
  await (await started).evaluate(() => setTimeout(close));
  await press(page, "Escape o");
  await expect(cell(page, [2, 4])).toHaveAccessibleName("closed, safe");
});

test("a hopeless search for a board is cancelled, and the solver then answers", async ({ page, site }) => {
  await open(page, `${site.url}#size=1000x1000&mines=700000&mode=no-guess`);
  await press(page, "Space");
  await button(page, "Cancel").click();
  await expect(status(page)).toContainText("Cancelled");
  await page.goto(`${site.url}#position=3x1x1/H1H`);
  await expect(status(page)).toContainText("You have to guess");
});

test("a browser that is too old, or a failed download, is told so", async ({ page, site }) => {
  site.rewrite = (name, bytes) => (name.includes("page_bg") ? undefined : bytes);
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText(/too old.*浏览器太旧/);
});

test("the language follows the link, and then the setting", async ({ page, site }) => {
  await open(page, `${site.url}#lang=zh-CN`);
  await expect(page).toHaveTitle(/扫雷/);
  await expect(cell(page, [1, 1])).toHaveAccessibleName("未翻开");
  await press(page, "s");
  await page.getByLabel("繁體中文").check();
  await page.reload();
  await expect(page.getByRole("heading", { name: "設定" })).toBeVisible();
});

/** Serves a new build, in which the files that load later have other names. */
function serveNewBuild(site: Site): void {
  const rename = (text: string) =>
    text
      .replace(/assets\/(?=\w)/g, "assets/new-")
      .replace(/(["'`]\.\/)([\w-]+-[\w-]{8}\.(js|css))/g, "$1new-$2");
  site.rename = (name) =>
    name.startsWith("assets/new-") ? name.replace("new-", "") : name.startsWith("assets/") ? "gone" : name;
  site.rewrite = (name, bytes) => {
    if (name === "index.html") return rename(String(bytes)).replace("<body>", "<body data-new>");
    if (name === "sw.js") return rename(String(bytes)).replace(/"revision":"/g, "$&new");
    return name.endsWith(".js")
      ? rename(String(bytes)).replace(/(URL\(["'`])([\w-]+-[\w-]{8}\.)/g, "$1new-$2")
      : bytes;
  };
}

test("a tab whose files have gone from the host reloads into the new build", async ({ page, site }) => {
  await open(page, `${site.url}#level=expert`);
  await press(page, "s");
  // With an earlier change of build, a file that loads in the background could reload the page before the click.
  await page.route("**/assets/zh-TW-*", (route) => {
    serveNewBuild(site);
    return route.continue();
  });
  await page.getByLabel("繁體中文").click();
  await expect(page.locator("body[data-new] h1")).toHaveText("設定");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const isKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

  async function publishUpdate(page: Page, site: Site): Promise<void> {
    serveNewBuild(site);
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
      .toBe(true);
  }

  const keptFiles = (page: Page) =>
    page.evaluate(async () => {
      const keys = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return keys.flat().map(({ url }) => url);
    });

  test("an older tab keeps its files until it closes, and a copy in a sub-folder keeps its own", async ({
    page,
    context,
    site,
  }) => {
    await open(page, site.url + SMALL);
    await isKept(page);
    await click(page, [1, 1]);
    const copy = `${site.url}beta/`;
    await page.evaluate(
      async (copy) => (await caches.open(`workbox-precache-v2-${copy}`)).put(copy, new Response()),
      copy,
    );
    const newer = await context.newPage();
    await publishUpdate(page, site);
    await newer.goto(site.url);
    await newer.locator("body[data-new] [role=gridcell]").first().waitFor();

    await press(page, "s");
    await page.getByLabel("简体中文").check();
    await expect(page.locator("body:not([data-new]) h1")).toHaveText("设置");
    await page.goto(`${site.url}#position=3x1x1/H1H`);
    await expect(page.locator("body:not([data-new]) [aria-label*='50%']").first()).toBeVisible();

    await Promise.all([page.close(), newer.close()]);
    const later = await context.newPage();
    await open(later, site.url);
    await expect
      .poll(async () => (await keptFiles(later)).filter((url) => /assets\/(?!new-)/.test(url)))
      .toEqual([]);
    expect(await keptFiles(later)).toContain(copy);
  });

  test("everything works offline after one visit", async ({ page, site }) => {
    await open(page, site.url);
    await isKept(page);
    site.stop();
    await page.goto("about:blank");
    await open(page, site.url + SMALL);
    await click(page, [1, 1], [1, 4]);
    await expect(status(page)).toContainText("the numbers showed");
  });

  test("an update waits until the game is over, and loses nothing", async ({ page, site }) => {
    await open(page, site.url + SMALL);
    await isKept(page);
    await click(page, [1, 1]);
    await publishUpdate(page, site);
    await page.reload();
    await expectRows(page, OPENED);
    await click(page, ...REST);
    await expect(page.locator("body[data-new]")).toHaveCount(0);
    await button(page, "New game").click();
    await page.locator("body[data-new] [role=gridcell]").first().waitFor();
    await press(page, "i");
    await expect(page.getByRole("link", { name: /Won/ })).toBeVisible();
  });
});
