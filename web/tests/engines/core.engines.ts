/** The core of the browser tests, for the engines that `npm test` does not drive. */
import { writeFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { Button, Key } from "selenium-webdriver";
import { CLOSED, OPENED, REST, SMALL } from "../board";
import { clippedText } from "../clipping";
import { test } from "./browser";

const STATUS = "[role=status]";

test("a first visit lands on a board, and its first click is an opening", async ({ app, engine }) => {
  console.log(`${engine} ${(await app.driver.getCapabilities()).getBrowserVersion()}`);
  await app.open("");
  await app.click([1, 1]);
  await app.find("#cell-0-0[aria-label='0']");
});

test("a game is won by mouse across a reload, and is in the history", async ({ app }) => {
  await app.open(SMALL);
  await app.click([1, 1]);
  await app.expectRows(OPENED);
  await app.driver.navigate().refresh();
  await app.expectRows(OPENED);
  await app.click(...REST);
  await app.expectText(STATUS, /You win/);
  await app.press("i");
  await app.expectText(".history li", /Won/);
});

test("a game is won by keys, with a flag and a chord", async ({ app }) => {
  await app.open(SMALL);
  await app.press("g", Key.HOME, " ", "l", "l", "l", "f");
  await app.expectRows("001F#/002##/001##");
  await app.press("h", Key.RETURN, ".", " ", ".", " ", "j", "j", " ");
  await app.expectText(STATUS, /You win/);
});

test("the right button flags", async ({ app }) => {
  await app.open(SMALL);
  await (await app.pointAt([1, 4])).press(Button.RIGHT).release(Button.RIGHT).perform();
  await app.expectRows("###F#/#####/#####");
});

test("the solver gives a hint, the odds and a no-guess board", async ({ app }) => {
  await app.open(SMALL);
  await app.click([1, 1], "Hint");
  await app.expectText(STATUS, /There is a safe cell/);
  await app.press(Key.ESCAPE, "o");
  await app.find("#cell-1-3[aria-label='closed, safe']");
  await app.open("#level=expert&mode=no-guess&seed=12");
  await app.expectText(STATUS, /Start at the marked cell/);
});

test("a loss is judged, and its review asks for a better move", async ({ app }) => {
  await app.open(SMALL);
  await app.click([1, 1], [1, 4]);
  await app.expectText(STATUS, /You lose.*the numbers showed/);
  await app.press("v");
  await app.button("Show answer");
  await app.click([2, 4]);
  await app.expectText(STATUS, /Yes, that is a good move/);
});

test("a pause and Flag mode outlast a reload, and a double click on Continue makes no move", async ({
  app,
}) => {
  await app.open(SMALL);
  await app.click([1, 1], "Flag", "Pause");
  await app.expectRows(CLOSED);
  await app.driver.navigate().refresh();
  await app.find(".thumb[aria-pressed=true]");
  // The button's right end lies over a closed cell.
  const origin = await app.button("Continue");
  await app.driver.actions().move({ origin, x: 45, y: 0 }).click().pause(50).click().pause(200).perform();
  await app.expectRows(OPENED);
});

test("the editor paints, undoes and keeps its position", async ({ app }) => {
  await app.open("#position=4x2x1/HHHH/HHHH");
  await app.expectRows("####/####");
  await app.click([1, 1], [2, 1], "Undo");
  await app.expectRows("1###/####");
  await app.driver.navigate().refresh();
  await app.expectRows("1###/####");
  await app.click("Redo");
  await app.expectRows("1###/1###");
});

test("a file that is picked opens", async ({ app }) => {
  const path = test.info().outputPath("position.mine");
  await writeFile(path, "3x1x1\nH1H\n");
  await app.open("");
  await (await app.find("#file-picker")).sendKeys(path);
  await app.expectRows("#1#");
});

test("a puzzle is answered, and the answer is stored", async ({ app }) => {
  await app.open("#/train/drill-1-2");
  await app.click("Show answer");
  await app.find(".sign");
  await app.open("#/train/techniques");
  await app.expectText("a[href$='drill-1-2']", /0 of 1 solved/);
});

test("no screen has clipped text, in Chinese", async ({ app }) => {
  await app.open("#lang=zh-CN");
  const screens = {
    "": "canvas",
    "/analyse": ".brushes",
    "/train": ".menu",
    "/settings": ".switch",
    "/help": "dl",
  };
  for (const [fragment, selector] of Object.entries(screens)) {
    await app.driver.executeScript("location.hash = arguments[0]", fragment);
    await app.find(selector);
    expect(await app.driver.executeScript(clippedText), fragment).toEqual([]);
  }
});

test("it works offline after one visit", async ({ app }) => {
  await app.open("");
  await expect
    .poll(() => app.driver.executeScript("return navigator.serviceWorker.controller !== null"))
    .toBe(true);
  app.site.stop();
  await app.open(SMALL);
  await app.click([1, 1], [1, 4]);
  await app.expectText(STATUS, /the numbers showed/);
});
