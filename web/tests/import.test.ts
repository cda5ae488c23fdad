import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, click, expectRows, history, OPENED, open, press, REST, SMALL, status } from "./board";
import { test } from "./site";

/** The terminal wrote these. They have the same played, imported and unfinished games, and answers to puzzles. */
const [OLD_BACKUP = "", BACKUP = ""] = [1, 2].map((version) =>
  readFileSync(new URL(`../../tests/fixtures/backup-v${version}.saolei`, import.meta.url), "utf8"),
);

test.use({ timezoneId: "Asia/Shanghai" });

/** A win on a board of 3 by 2, as another program might save it. */
function rawvf(player: string, date: string, seconds: number): string {
  const clicks = [
    `0.00 lc 1 1 (8 8)`,
    `0.00 lr 1 1 (8 8)`,
    `${seconds} lc 3 2 (40 24)`,
    `${seconds} lr 3 2 (40 24)`,
  ];
  const head = `RawVF_Version: Rev6\nPlayer: ${player}\nTimestamp: ${date}\nWidth: 3\nHeight: 2\nMines: 1`;
  return `${head}\nBoard:\n00*\n000\nEvents:\n${clicks.join("\n")}\n`;
}

function pick(page: Page, files: Record<string, string>): Promise<void> {
  const file = ([name, text]: [string, string]) => ({ name, mimeType: "", buffer: Buffer.from(text) });
  return page.locator("#file-picker").setInputFiles(Object.entries(files).map(file));
}

async function backUp(page: Page): Promise<string> {
  await page.evaluate(() => location.assign("#/progress"));
  const download = page.waitForEvent("download");
  await button(page, "Back up").click();
  return readFileSync(await (await download).path(), "utf8");
}

const report = (page: Page) => page.locator(".transfer");
const lines = (page: Page) => page.locator(".history li");

async function importAllNames(page: Page): Promise<void> {
  await page.getByRole("switch", { name: "All names" }).check();
  await button(page, "Import these").click();
}

async function undo(page: Page, question: RegExp): Promise<void> {
  await button(page, "Undo the last import").click();
  await expect(page.getByRole("dialog")).toContainText(question);
  await button(page, "Undo it").click();
}

function folderOfReplays(folder: string): string {
  mkdirSync(`${folder}/2019`, { recursive: true });
  writeFileSync(`${folder}/2019/a.rawvf`, rawvf("Ann", "2019-05-06 07:08:09", 3.5));
  writeFileSync(`${folder}/b.txt`, rawvf("Ann", "2021-01-02 03:04:05", 2.5));
  writeFileSync(`${folder}/c.rawvf`, rawvf("<b>Bob</b>", "2020-01-01 00:00:00", 1.5));
  writeFileSync(`${folder}/broken.avf`, "");
  writeFileSync(`${folder}/notes.txt`, "Practise the 1-2-1.");
  writeFileSync(`${folder}/photo.png`, "\x89PNG");
  return folder;
}

test("a dropped folder is imported once, after asking whose its replays are", async ({
  page,
  site,
}, info) => {
  await open(page, site.url);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folderOfReplays(info.outputPath("old"))], dragOperationsMask: 1 };
  const drop = async () => {
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  };
  await drop();
  await expect(page.locator(".players li")).toHaveText(["All names", "Ann (2)", "<b>Bob</b> (1)"]);
  await expect(lines(page)).toHaveCount(0);
  await button(page, "Import these").click();
  await expect(report(page)).toContainText(/Imported 2 games.*passed over: 1.*old\/broken.avf/);
  await expect(report(page).locator(".bad")).toHaveCount(1);
  await expect(lines(page)).toHaveText([/Jan 2, 2021/, /May 6, 2019, 7:08/]);
  await expect(page.locator(".best li")).toHaveText([/2\.500/, /3\.500/]);

  await drop();
  await importAllNames(page);
  await expect(report(page)).toContainText("Imported 1 game. Already here: 2.");
  await page.reload();
  for (const [removed, left] of [
    ["1 game", 2],
    ["2 games", 0],
  ] as const) {
    await undo(page, new RegExp(`last import was old, on .*removes ${removed}`));
    await expect(lines(page)).toHaveCount(left);
  }
  await expect(button(page, "Undo the last import")).toHaveCount(0);
});

test("every one of thirty names can be chosen", async ({ page, site }) => {
  await open(page, site.url);
  const files = Array.from({ length: 30 }, (_, n) => [`${n}.rawvf`, rawvf(`Player ${n}.`, "", n + 1)]);
  await pick(page, Object.fromEntries(files));
  await page.getByRole("switch", { name: "All names" }).check();
  await page.getByRole("switch", { name: "Player 9." }).uncheck();
  await button(page, "Import these").click();
  await expect(report(page)).toContainText("Imported 29 games");
});

test("an undo asks first, and takes back only the last import even if that changed nothing", async ({
  page,
  site,
}) => {
  await open(page, site.url);
  await pick(page, { "mine.saolei": BACKUP });
  await expect(lines(page)).toHaveCount(4);
  await pick(page, { "cut.saolei": BACKUP.slice(0, -40) });
  await expect(report(page)).toContainText("cut short");
  await button(page, "Undo the last import").click();
  await expect(page.getByRole("dialog")).toContainText(/cut.saolei.*changes nothing/);
  await page.waitForTimeout(600);
  await button(page, "Undo it").dblclick();
  await expect(report(page)).toContainText("nothing has changed");
  await page.waitForTimeout(600);
  await button(page, "Undo the last import").click();
  await expect(page.getByRole("dialog")).toContainText(/mine.saolei.*removes 5 games.*9 of your answers/);
  await page.keyboard.press("Escape");
  await expect(lines(page)).toHaveCount(4);
});

test("a folder with only a backup, and an empty backup, say what they are", async ({ page, site }, info) => {
  mkdirSync(info.outputPath("old"));
  writeFileSync(info.outputPath("old/mine.saolei"), BACKUP);
  await page.goto(`${site.url}#/progress`);
  const picker = page.waitForEvent("filechooser");
  await button(page, "Import a folder").click();
  await (await picker).setFiles(info.outputPath("old"));
  await expect(report(page)).toContainText("old/mine.saolei: this is a backup");
  await pick(page, { empty: await backUp(page) });
  await expect(report(page)).toContainText("The backup holds no games.");
});

test("the history is filtered, folded and pruned, and a best game opens", async ({ page, site }, info) => {
  await open(page, `${site.url}#level=expert`);
  await press(page, "Space n Space n Space n");
  await history(page);
  const picker = page.waitForEvent("filechooser");
  await button(page, "Import a folder").click();
  await (await picker).setFiles(folderOfReplays(info.outputPath("old")));
  await importAllNames(page);
  await expect(lines(page)).toHaveText([/3 quick restarts/, /2021/, /2020/, /2019/]);
  await page.getByRole("button", { name: /quick restarts/ }).click();
  await expect(lines(page)).toHaveCount(6);
  await page.getByLabel("Source").selectOption("imported");
  await page.getByLabel("Order").last().selectOption("time");
  await page.getByLabel("To", { exact: true }).fill("2020-01-01");
  await expect(lines(page)).toHaveText([/1\.500/, /3\.500/]);
  await lines(page).first().getByRole("button").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(lines(page)).toHaveText([/3\.500/]);
  await page.getByText("Recently deleted").click();
  await expect(page.locator(".deleted li")).toHaveText([/1\.500.*30 days left/]);
  await button(page, "Restore").click();
  await expect(lines(page)).toHaveText([/1\.500/, /3\.500/]);
  await page.getByLabel("Board and rules").selectOption({ index: 1 });
  await page.locator(".best a", { hasText: "2.500" }).click();
  await expect(page.getByText("Ann")).toBeVisible();
  await page.goto(`${site.url}#/train/coach`);
  await expect(page.getByText("From your latest 6 games")).toBeVisible();
});

test("the terminal's backup comes out of the browser as it went in", async ({ page, site }) => {
  await open(page, site.url);
  await pick(page, { "from-terminal": `\ufeff${OLD_BACKUP.replaceAll("\n", "\r\n")}` });
  await expect(report(page)).toContainText("Imported 6 games. New answers to puzzles: 9.");
  await pick(page, { again: BACKUP });
  await expect(report(page)).toContainText("Already here: 4. Deleted here");
  expect(await backUp(page)).toBe(BACKUP);
  await page.getByRole("button", { name: /daily.*Continue/ }).click();
  await expect(page.getByRole("gridcell", { name: "0", exact: true }).first()).toBeVisible();
});

test("a damaged or newer backup is named and changes nothing", async ({ page, site }) => {
  await open(page, site.url);
  await pick(page, {
    "cut.saolei": BACKUP.slice(0, -40),
    "edited.saolei": BACKUP.replace('"time_ms":2500', '"time_ms":1500'),
    "new.saolei": BACKUP.replace('"version":2', '"version":3'),
  });
  await expect(report(page).locator(".bad")).toHaveText([/cut.*cut short/, /edited.*checksum/, /new.*newer/]);
  expect(await history(page)).toEqual([]);
});

test("two devices merge to the same records, and only the first daily counts", async ({ browser, site }) => {
  const device = async () => {
    const page = await (await browser.newContext()).newPage();
    await open(page, `${site.url}#daily=2026-12-25`);
    await expect(status(page)).toContainText("Start at the marked cell");
    await click(page, [1, 2]);
    await expect(status(page)).toContainText("safe place to begin");
    return page;
  };
  const [laptop, phone] = [await device(), await device()];
  await laptop.goto(site.url + SMALL);
  await click(laptop, [1, 1]);
  const [fromLaptop, fromPhone] = [await backUp(laptop), await backUp(phone)];
  await pick(phone, { backup: fromLaptop });
  await expect(lines(phone)).toHaveText([/practice/, /^(?!.*practice)/]);
  await undo(phone, /removes 2 games/);
  await expect(lines(phone)).toHaveText([/^(?!.*practice)/]);
  expect(await backUp(phone)).toBe(fromPhone);

  await pick(phone, { backup: fromLaptop });
  await phone.getByRole("button", { name: /5x3, 2 mines.*Continue/ }).click();
  await expectRows(phone, OPENED);
  await click(phone, ...REST);
  await pick(laptop, { backup: await backUp(phone) });
  await expect(report(laptop)).toContainText("Brought up to date from the backup: 1.");
  expect(await backUp(laptop)).toBe(await backUp(phone));
});
