import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { button, cell, click, expectRows, OPENED, open, press, rows, SMALL, status } from "./board";
import { test } from "./site";

function pick(page: Page, name: string, contents: string | Buffer): Promise<void> {
  return page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
}

async function exported(page: Page, extension: string): Promise<Buffer> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: `.${extension} ` }).click();
  return readFile(await (await download).path());
}

test("a loss is reviewed, exported, dropped back on the page and played on from", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1], [1, 4]);
  await button(page, "Review").click();
  await button(page, "Show answer").click();
  await expect(status(page)).toContainText("(1,4): provably a mine");
  await button(page, "Why?").click();
  await button(page, "Next step").click();
  await expect(page.getByRole("gridcell", { name: /clue/ }).first()).toBeVisible();
  await page.reload();
  await button(page, "Export").click();
  expect(String(await exported(page, "mine"))).toBe("5x3x2\n001HH\n002HH\n001HH\n");
  expect((await exported(page, "evf"))[0]).toBe(4);
  const name = "<img src=x onerror=alert(1)>";
  const replay = String(await exported(page, "rawvf")).replace(
    /^(Player:.*\n)?Width/m,
    `Player: ${name}\nWidth`,
  );

  await open(page, site.url);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "friend.rawvf"));
    return transfer;
  }, replay);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(page.getByText(name)).toBeVisible();
  await expect(page.locator(".time-bar .mistake")).toHaveCount(1);
  await press(page, "Home");
  await expect(status(page)).toContainText("the first click");
  await button(page, "Next guess or mistake").click();
  await button(page, "Play on").click();
  await expect(status(page)).toContainText("practice");
  await expectRows(page, OPENED);
});

test("a board file is played and a position file analysed, as Windows saves them", async ({ page, site }) => {
  await open(page, site.url);
  await pick(page, "board.txt", Buffer.from("\ufeffS..*.\r\n.....\r\n...*.\r\n", "utf16le"));
  await expect(cell(page, [1, 1])).toHaveAccessibleName("closed, start here");
  await pick(page, "position.mine", "\ufeff4x1x1\r\nH1HH\r\n");
  await expect(status(page)).toContainText("(1,4) is safe");
  await expect(cell(page, [1, 1])).toHaveAccessibleName("closed, 50% risk");
});

test("a damaged or oversized file is named, and the page plays on", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  for (const [name, contents, problem] of [
    ["empty.avf", "", "the file is empty"],
    ["cut.evf", "\x04\x00", "cut.evf: "],
    ["short.mine", "3x2x1\nHHH\nHH\n", "line 3"],
    ["huge.rmv", Buffer.alloc(33 << 20), "over 32 MiB"],
  ] as const) {
    await pick(page, name, contents);
    await expect(status(page)).toContainText(problem);
  }
  await click(page, [1, 1]);
  await expectRows(page, OPENED);
});

for (const [fragment, problem] of Object.entries({
  "level=<b>hard</b>": '"<b>hard</b>" will not do for level',
  "levle=expert": '"levle" is not an option',
  "size=2000x9&mines=5": "from 1 to 1000",
  "board=5x3.%%%": "will not do for board",
})) {
  test(`the link #${fragment} gets a message and a playable page`, async ({ page, site }) => {
    await open(page, `${site.url}#${fragment}`);
    await expect(status(page)).toContainText(problem);
    await click(page, [5, 5]);
    await expect(cell(page, [5, 5])).toHaveAccessibleName("0");
  });
}

test("the editor follows each change, and says which numbers disagree", async ({ page, site }) => {
  await open(page, `${site.url}#position=4x3x2/01HH/01FH/011H`);
  await expectRows(page, "01##/01F#/011#");
  await expect(status(page)).toContainText("is safe");
  await press(page, "g Home 3");
  await expect(status(page)).toContainText(/impossible.*the 3 at \(1,1\)/);
  await expect(page).toHaveURL(/#position=4x3x2\/31HH/);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "３ｘ１ｘ１\nH1H");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(status(page)).toContainText("You have to guess");
  await page.goto(`${site.url}#position=3x1x1/H1`);
  await expect(status(page)).toContainText("this row has 2 cells");
});

test("a finished board and a daily result are shared, and a position in play is help", async ({
  page,
  context,
  site,
}) => {
  await open(page, `${site.url}#level=expert`);
  await press(page, "Space c");
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await button(page, "Copy link").click();
  await expect(page.getByRole("textbox")).toHaveValue(/#position=30x16x99\//);
  await press(page, "Escape");
  await expect(status(page)).toContainText("you had help");

  await open(page, `${site.url}#daily=2026-12-25`);
  await expect(cell(page, [5, 5])).toHaveAccessibleName("closed, start here");
  await click(page, [1, 2]);
  await button(page, "Share").click();
  await expect(page.locator(".share-text")).toHaveText(
    /^saolei daily 2026-12-25, Beginner\sCleared 0%\s💥⬜{9}$/u,
  );
  const friend = await context.newPage();
  await open(friend, await page.getByRole("textbox").first().inputValue());
  await expect(cell(friend, [5, 5])).toHaveAccessibleName("closed, start here");
  await click(friend, [1, 2]);
  expect(await rows(friend)).toBe(await rows(page));
});

test("the bot plays a game to its end, with a reason for each move", async ({ page, site }) => {
  await open(page, `${site.url}#/watch`);
  await expect(status(page)).toContainText(/safe|guess/);
  await press(page, "+ + +");
  await expect(page.getByText(/of [1-9]\d* won so far/)).toBeVisible();
});

/** Clicks scattered over a large board leave wide frontiers, which take seconds to count. */
function slowReplay(): string {
  const side = 70;
  let seed = 1;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647);
  const cells = Array.from({ length: side * side }, (_, at) => ({
    at,
    isMine: random() % 4 === 0,
    turn: random(),
  }));
  const board = cells.map(({ at, isMine }) => (isMine ? "*" : "0") + (at % side === side - 1 ? "\n" : ""));
  const safe = cells.filter(({ isMine }) => !isMine).sort((a, b) => a.turn - b.turn);
  const events = safe.flatMap(({ at }, second) => {
    const [column, row] = [at % side, Math.floor(at / side)];
    const place = `${column + 1} ${row + 1} (${16 * column + 8} ${16 * row + 8})`;
    return [`${second}.00 lc ${place}\n`, `${second}.00 lr ${place}\n`];
  });
  const header = `RawVF_Version: Rev6\nWidth: ${side}\nHeight: ${side}\nMines: ${cells.length - safe.length}\n`;
  return `${header}Board:\n${board.join("")}Events:\n${events.join("")}`;
}

test("a long review shows its progress, and leaving it frees the solver", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1]);
  await pick(page, "slow.rawvf", slowReplay());
  await expect(status(page)).toContainText("Reviewing the game");
  await expect(status(page).getByRole("progressbar")).toBeVisible();
  await page.goBack();
  await expectRows(page, OPENED);
  await press(page, "t");
  await expect(page.locator(".pager button:first-child:enabled")).toBeVisible();
});
