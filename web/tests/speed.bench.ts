/** Times the built site as a player meets it: `npm run bench`. docs/browser.md has the method. */
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, type Cell, cell, centre, click, open, press, rows } from "./board";
import { test } from "./site";
import { type Answer, timeAnswers } from "./trace";

const SLOWDOWN = 4;
/** New boards for each run, so that nothing is tuned to them. */
const FIRST_SEED = Date.now();

test.use({ viewport: { width: 1440, height: 900 } });

function report(what: string, times: number[], percentile: number): void {
  const at = (share: number) =>
    [...times].sort((a, b) => a - b)[Math.ceil(times.length * share) - 1]?.toFixed(1);
  console.log(
    `\n${what}: median ${at(0.5)} ms, ${percentile}th percentile ${at(percentile / 100)} ms, of ${times.length}`,
  );
}

async function slowDown(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

/** Opens a seed's Expert board, loses it to learn where the mines are, and starts it again. */
async function safeCells(page: Page, url: string, seed: number): Promise<Cell[]> {
  await page.goto("about:blank");
  await open(page, `${url}#level=expert&seed=${seed}`);
  await press(page, "g Home");
  while (!(await rows(page)).includes("*")) await press(page, "Space l");
  const mines = (await rows(page)).split("/");
  await press(page, "r");
  const cells = mines.flatMap((row, down) =>
    [...row].flatMap((symbol, across): Cell[] => (symbol === "*" ? [] : [[down + 1, across + 1]])),
  );
  return cells.sort((a, b) => Math.hypot(a[0] - 9, a[1] - 16) - Math.hypot(b[0] - 9, b[1] - 16));
}

const isClosed = async (page: Page, [row, column]: Cell) =>
  (await rows(page)).split("/")[row - 1]?.[column - 1] === "#";

function reportAnswers(what: string, answers: Answer[], percentile: number): void {
  for (const measure of ["work", "elapsed"] as const) {
    const times = answers.map((answer) => answer[measure]);
    report(`${what}, ${measure}`, times, percentile);
  }
}

/** Presses a key, and times it until `selector` matches. */
function timeKey(page: Page, key: string, selector: string): Promise<number> {
  return page.evaluate(
    ({ key, selector }) =>
      new Promise<number>((resolve) => {
        const began = performance.now();
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          resolve(performance.now() - began);
        });
        observer.observe(document.body, {
          subtree: true,
          childList: true,
          attributes: true,
          characterData: true,
        });
        dispatchEvent(new KeyboardEvent("keydown", { key }));
      }),
    { key, selector },
  );
}

async function switchSoundOn(page: Page, url: string): Promise<void> {
  await open(page, url);
  await button(page, "Sound").click();
}

test("each frame of the largest flood", async ({ page, browser, site }) => {
  await switchSoundOn(page, site.url);
  // Its 99 mines are all at the top, so one click opens all the other cells but one.
  const mines = Array.from({ length: 480 }, (_, index) => Number(index < 100 && index !== 0));
  const bytes = Array.from({ length: 60 }, (_, at) =>
    Number.parseInt(mines.slice(8 * at, 8 * at + 8).join(""), 2),
  );
  await open(page, `${site.url}#board=30x16.${Buffer.from(bytes).toString("base64url")}`);
  await page.waitForTimeout(1500);
  await slowDown(page);
  const frames = await timeAnswers(browser, page, "frame", async () => {
    for (let flood = 0; flood < 10; flood++) {
      await press(page, "r");
      await page.waitForTimeout(600);
      await page.mouse.click(...(Object.values(await centre(page, [10, 15])) as [number, number]));
      await page.waitForTimeout(800);
    }
  });
  reportAnswers(`a frame of a flood of 380 cells, slowed ${SLOWDOWN}x`, frames, 99);
});

test("a first visit on a slow network", async ({ browser, site }) => {
  site.isCompressed = true;
  const times: number[] = [];
  for (let visit = 0; visit < 9; visit++) {
    const page = await browser.newPage();
    const network = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
    await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", network);
    await slowDown(page);
    await page.goto(site.url, { waitUntil: "commit" });
    const shown = await page.waitForFunction(
      () => document.querySelector("[role=gridcell]") && performance.now(),
    );
    times.push(Number(await shown.jsonValue()));
    await page.close();
  }
  report(`a playable board at 1.6 Mbit/s and 150 ms, slowed ${SLOWDOWN}x`, times, 100);
});

test("an Expert click", async ({ page, browser, site }) => {
  const clickAt = async (x: number, y: number) => {
    await page.mouse.click(x, y, { delay: 40 });
    await page.waitForTimeout(40);
  };
  const answers: Answer[] = [];
  await switchSoundOn(page, site.url);
  for (let game = 0; game < 5; game++) {
    const cells = await safeCells(page, site.url, FIRST_SEED + game);
    await page.waitForTimeout(1500);
    await slowDown(page);
    const win = async () => {
      for (const at of cells) {
        if (!(await isClosed(page, at))) continue;
        const { x, y } = await centre(page, at);
        await clickAt(x, y);
      }
    };
    answers.push(...(await timeAnswers(browser, page, "mouseup", win)));
  }
  reportAnswers(`an Expert click, slowed ${SLOWDOWN}x`, answers, 99);

  // The least that any page could do shows how much of that is the browser's and the machine's.
  await page.goto("about:blank");
  await page.setContent("<canvas width=1200 height=700></canvas>");
  await page.evaluate(() => {
    const pen = document.querySelector("canvas")?.getContext("2d");
    addEventListener("mouseup", ({ x, y }) => pen?.fillRect(x, y, 30, 30));
  });
  await slowDown(page);
  const squares = await timeAnswers(browser, page, "mouseup", async () => {
    for (let at = 0; at < 200; at++) await clickAt(40 * (at % 25), 40 * Math.floor(at / 25));
  });
  reportAnswers(`a square on a bare canvas, slowed ${SLOWDOWN}x`, squares, 99);
});

// Chromium slows only the page's own thread, so these run at full speed and their times are multiplied.
test("the solver's answers", async ({ page, site }) => {
  const times: Record<string, number[]> = { hint: [], odds: [], "no-guess board": [] };
  for (let game = 0; game < 4; game++) {
    const cells = await safeCells(page, site.url, FIRST_SEED + 10 + game);
    await page.waitForTimeout(1500);
    for (const [index, at] of cells.slice(0, -20).entries()) {
      if (!(await isClosed(page, at))) continue;
      await page.mouse.click(...(Object.values(await centre(page, at)) as [number, number]));
      if (index % 5 > 0) continue;
      times.hint?.push(await timeKey(page, "t", ".pager button:first-child:enabled"));
      await press(page, "Escape");
      times.odds?.push(await timeKey(page, "o", "[role=gridcell][aria-label^='closed,']"));
      await press(page, "o");
    }
  }
  await page.goto(`${site.url}#level=expert&mode=no-guess`);
  for (let board = 0; board < 100; board++) {
    await press(page, "n");
    await page.waitForTimeout(50);
    times["no-guess board"]?.push(await timeKey(page, " ", "[aria-label='0']"));
  }
  for (const [what, measured] of Object.entries(times)) {
    report(
      `an Expert ${what}, times ${SLOWDOWN}`,
      measured.map((ms) => ms * SLOWDOWN),
      95,
    );
  }
});

test("the next puzzle", async ({ page, site }) => {
  const [times, isAsking] = [[] as number[], ".tools:not(:has(.thumb)) .button:nth-child(2):last-child"];
  await page.goto(`${site.url}#/train/rated`);
  await page.locator(isAsking).waitFor();
  for (let puzzle = 0; puzzle < 50; puzzle++) {
    await press(page, "t");
    await page.locator(".sign, .panel b + p").first().waitFor();
    times.push(await timeKey(page, "n", isAsking));
  }
  report("the next puzzle, asked for at once", times, 95);
});

test("a 4K screenshot, from picking it to its odds", async ({ page, browser, site }) => {
  const game = await browser.newPage({ viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 });
  const times: number[] = [];
  await open(page, `${site.url}#/analyse`);
  for (let round = 0; round < 5; round++) {
    await open(game, `${site.url}#level=expert&seed=${Date.now()}`);
    await click(game, [8, 15]);
    const buffer = await game.screenshot({ animations: "disabled" });
    const began = performance.now();
    await page.locator("input[type=file]").setInputFiles({ name: "4k.png", mimeType: "image/png", buffer });
    await page.locator(".findings g").first().waitFor();
    times.push(performance.now() - began);
    await page.getByRole("button", { name: "Clear" }).click();
  }
  report("a 4K screenshot", times, 100);
});

test("the coach and the history, with 10,000 analysed games", async ({ page, site }) => {
  await safeCells(page, site.url, FIRST_SEED + 20);
  await click(page, [9, 16]);
  await page.goto(`${site.url}#/train/coach`);
  await page.locator("table").waitFor();
  await page.waitForTimeout(1000);
  await page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const transaction = (await result(indexedDB.open("saolei"))).transaction(
      ["games", "analyses", "caches"],
      "readwrite",
    );
    const [games, analyses] = [transaction.objectStore("games"), transaction.objectStore("analyses")];
    const [game] = await result(games.index("endedHere").getAll());
    const analysis = await result(analyses.get(game.id));
    for (let copy = 1; copy < 10_000; copy++) {
      game.id = game.row.live.game.id = `copy-${copy}`;
      game.row.live.game.end.ended_unix_ms -= 1;
      games.put(game);
      analyses.put(analysis, `copy-${copy}`);
    }
    transaction.objectStore("caches").clear();
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  for (const [screen, selector] of Object.entries({ "train/coach": "table", progress: ".history li" })) {
    const times: number[] = [];
    // The first visit makes the cache of finished games, as the end of an import does.
    for (let visit = 0; visit <= 20; visit++) {
      await page.goto(`${site.url}#/train`);
      await page.locator("a[href$=coach]").waitFor();
      await page.evaluate(
        (to) => addEventListener("keydown", () => location.assign(to), { once: true }),
        `#/${screen}`,
      );
      times.push(await timeKey(page, "Shift", selector));
    }
    report(`${screen}, with 10,000 analysed games`, times.slice(1), 95);
  }
});

// `cargo bench --bench program import` leaves no files, so this takes a folder of the reader's own.
test("importing the folder that SAOLEI_REPLAYS names", async ({ page, site }) => {
  test.skip(!process.env.SAOLEI_REPLAYS);
  await page.goto(`${site.url}#/progress`);
  const picker = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import a folder" }).click();
  await (await picker).setFiles(process.env.SAOLEI_REPLAYS ?? "", { timeout: 0 });
  const began = performance.now();
  const [choose, report] = [button(page, "Import these"), page.getByText(/Imported \d+ games/)];
  await choose.or(report).waitFor({ timeout: 0 });
  if (await choose.isVisible()) {
    await page.getByRole("switch", { name: "All names" }).check();
    await choose.click();
  }
  await report.waitFor({ timeout: 0 });
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  console.log(`\n${await page.locator(".transfer p").textContent()} ${seconds} s`);
});

test("1000x1000", async ({ page, browser, site }) => {
  await open(page, `${site.url}#size=1000x1000&mines=150000`);
  await click(page, [500, 500]);
  await press(page, "t");
  await cell(page, [500, 500]).and(page.getByLabel("0")).waitFor();
  await page.waitForTimeout(2000);
  const turnWheel = async (what: string, turns: number[]) => {
    const frames = await timeAnswers(browser, page, "wheel", async () => {
      for (const turn of turns) await page.mouse.wheel(0, turn);
    });
    reportAnswers(`1000x1000, a frame of ${what}`, frames, 95);
  };
  await turnWheel("panning", Array(100).fill(40));
  await page.keyboard.down("Control");
  await turnWheel("zooming", [...Array(50).fill(8), ...Array(50).fill(-8)]);
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peakKb = (id: number) =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]);
  const peaks = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peakKb(id));
  console.log(
    `1000x1000, the peak memory of the tab's process: ${Math.round(Math.max(...peaks) / 1024)} MiB`,
  );
});

test("idle", async ({ page, browser, site }) => {
  await open(page, `${site.url}#level=expert`);
  for (const what of ["before the first click", "with the clock running"]) {
    await page.waitForTimeout(2000);
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await page.waitForTimeout(10_000);
    const trace: { traceEvents: { name: string }[] } = JSON.parse(String(await browser.stopTracing()));
    console.log(
      `\nframes in 10 s, ${what}: ${trace.traceEvents.filter(({ name }) => name === "PrePaint").length}`,
    );
    await press(page, "Space");
  }
});
