/** A phone, a desktop and a terminal on the real server. */
import process from "node:process";
import { expect, type Page } from "@playwright/test";
import { button, type Cell, cell, click, history, open, REST, rows, SMALL, status } from "./board";
import { flaws } from "./flaws";
import { Programs } from "./programs";
import { test as base, PHONE } from "./site";

const MINES = 10;
/** Longer than the guard against a double tap. */
const PAUSE_MS = 550;

const test = base.extend<{ programs: Programs; desktop: Page; phone: Page }>({
  programs: async ({ browser }, use) => {
    const programs = new Programs();
    await programs.startServer();
    await use(programs);
    await Promise.all(browser.contexts().map((context) => context.close()));
    programs.stop();
  },
  desktop: async ({ browser }, use) =>
    watch(await browser.newPage({ viewport: { width: 1280, height: 800 } }), use),
  phone: async ({ browser }, use) => watch(await browser.newPage(PHONE), use),
});
test.slow();

async function watch(page: Page, use: (page: Page) => Promise<void>): Promise<void> {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on(
    "request",
    (request) => /[0-9a-f]{32}/.test(request.url().split("#")[0] ?? "") && errors.push(request.url()),
  );
  await use(page);
  expect(errors).toEqual([]);
}

/** Checks the screen. `SHOTS` names a folder for pictures of each. */
async function look(page: Page, name: string): Promise<void> {
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState === "finished"),
  );
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  expect.soft(await flaws(page), name).toEqual([]);
}

async function choose(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(PAUSE_MS);
  await button(page, name).last().click();
}

async function enterName(page: Page, name: string, submit: string): Promise<void> {
  await page.getByLabel("Your name").last().fill(name);
  await choose(page, submit);
}

async function position(page: Page): Promise<string[]> {
  await cell(page, [5, 5]).waitFor();
  return (await rows(page)).replaceAll(/[#F]/g, "H").split("/");
}

/** Opens up to `most` cells that the numbers prove, by touch on a phone. */
async function solve(page: Page, programs: Programs, most = 100): Promise<void> {
  const isTouch = page.viewportSize()?.width === PHONE.viewport.width;
  await cell(page, [5, 5]).waitFor();
  await page.waitForTimeout(PAUSE_MS);
  for (let made = 0; made < most; made++) {
    const now = (await rows(page)).replaceAll(/[#F]/g, "H");
    if (now.replaceAll(/[\d/]/g, "").length <= MINES) return;
    const [at] = programs.safeCells(now.split("/"), MINES);
    if (at) await (isTouch ? cell(page, at).tap() : cell(page, at).click());
  }
}

async function hitMine(page: Page, programs: Programs): Promise<void> {
  for (;;) {
    const asked = JSON.stringify({ rows: await position(page), mines: MINES });
    const mine: Cell | undefined = programs.json(["analyze", "--positions", "-"], asked)[0].mine_cells[0];
    await page.waitForTimeout(PAUSE_MS);
    if (mine) return cell(page, mine).click();
    await solve(page, programs, 1);
  }
}

const linkOn = (page: Page) => page.locator(".share input").inputValue();
const listed = (page: Page, heading: string) =>
  page.locator("section", { has: page.getByRole("heading", { name: heading }) }).getByRole("listitem");

test("a phone and a desktop race a terminal, through a reload and a killed server", async ({
  programs,
  desktop,
  phone,
}) => {
  await desktop.goto(`${programs.url}#/together`);
  await desktop.getByLabel("Your name").waitFor();
  await look(desktop, "together");
  await enterName(desktop, "Ann", "Open a room");
  const link = await linkOn(desktop);
  await phone.goto(link);
  await enterName(phone, "<i>小明</i>", "Join");
  const terminal = programs.racer(link, "Term");
  await choose(desktop, "Snail");
  await expect(listed(phone, "Players: 4")).toContainText(["Ann", "<i>小明</i>"]);
  await expect(status(phone)).toContainText("Waiting for Ann");
  await look(desktop, "lobby");
  await look(phone, "lobby-phone");

  await button(desktop, "Start").dblclick();
  expect(await position(phone)).toEqual(await position(desktop));
  await expect(button(phone, "Hint")).toHaveCount(0);
  const [closed] = programs.safeCells(await position(phone), MINES);
  await phone.waitForTimeout(PAUSE_MS);
  await button(phone, "Flag").tap();
  if (closed) await cell(phone, closed).tap();
  await expect.poll(() => rows(phone)).toContain("F");
  const flagged = await rows(phone);
  await terminal.solve(MINES);
  await expect(phone.locator(".bars li").first()).toContainText(/Term bot.* s/);
  await look(phone, "racing-phone");
  await phone.reload();
  await expect.poll(() => rows(phone)).toBe(flagged);
  await phone.waitForTimeout(PAUSE_MS);
  if (closed) await cell(phone, closed).tap();
  await button(phone, "Flag").tap();

  await programs.killServer();
  await expect(status(phone)).toContainText("connection is lost");
  await solve(phone, programs);
  await programs.startServer();
  await expect(status(phone)).toContainText("Cleared in");
  await hitMine(desktop, programs);
  expect((await rows(desktop)).replaceAll(/[^*]/g, "")).toBe("*");
  await expect(listed(desktop, "Results").last()).toContainText(/Ann.*Mine at/);
  await expect(listed(phone, "Score")).toHaveCount(4);
  await expect.poll(() => terminal.events.find(({ final }) => final)?.players?.length).toBe(4);
  await look(desktop, "results");
  await look(phone, "results-phone");
  await choose(desktop, "Play on");
  await solve(desktop, programs, 1);
  await choose(desktop, "Results");
  await expect(listed(desktop, "Results").last()).toContainText(/Ann.*Mine at/);

  // The next round calls a player back from a replay.
  await choose(phone, "Replay of Term");
  await expect(phone.locator(".time-bar")).toBeVisible();
  await choose(desktop, "Large view");
  await choose(desktop, "Next round");
  await expect(phone.getByText("Round 2 of 3")).toBeVisible();
  await expect(desktop.locator(".bars li")).toHaveCount(3);
  await expect(desktop.getByRole("grid")).toHaveCount(0);
  await look(desktop, "large");
  await choose(desktop, "Leave");
  await expect(desktop.getByRole("heading", { name: "Together" })).toBeVisible();
  expect(await history(phone)).toEqual([expect.stringContaining("Won")]);
  expect(await history(desktop)).toEqual([expect.stringContaining("Lost")]);
});

test("a club's board is played once, and membership follows a paired terminal", async ({
  programs,
  desktop,
  phone,
}) => {
  await desktop.goto(`${programs.url}#/together`);
  await choose(desktop, "Make a club");
  await desktop.getByLabel("Club's name").fill("Class 5");
  await desktop.getByRole("radio", { name: "Beginner" }).check();
  await desktop.getByRole("switch", { name: "Approve each new member" }).check();
  await enterName(desktop, "Ann", "Make a club");
  await phone.goto(await linkOn(desktop));
  await enterName(phone, "Bo", "Join");
  await expect(phone.getByText("has yet to approve")).toBeVisible();
  await desktop.reload();
  await choose(desktop, "Approve");
  await choose(desktop, "Play today's board");
  const board = await position(desktop);
  await desktop.reload();
  await solve(desktop, programs);
  await choose(desktop, "Back to the club");
  await expect(desktop.getByText("You have played today's board")).toBeVisible();
  await look(desktop, "club");

  // Its address alone spends no attempt.
  await phone.goto(`${desktop.url()}/play`);
  await choose(phone, "Back to the club");
  await expect(phone.locator(".people li").first()).toContainText(/Ann.* s/);
  await expect(button(phone, "Replay of Ann")).toHaveCount(0);
  await look(phone, "club-phone");
  await choose(phone, "Play today's board");
  expect(await position(phone)).toEqual(board);
  await hitMine(phone, programs);
  await choose(phone, "Back to the club");
  await choose(phone, "Replay of Ann");
  await expect(phone.locator(".time-bar")).toBeVisible();

  await phone.goto(`${programs.url}#/together`);
  await choose(phone, "Turn on sync");
  await choose(phone, "Add a device");
  programs.json(["sync", "--server", programs.url, "--pair", await phone.locator(".code").innerText()]);
  expect(programs.json(["club"])[0]).toMatchObject({ name: "Class 5", attempt: "spent" });
});

test("a static copy contacts nobody until a server is named, and then syncs with a phone and a terminal", async ({
  programs,
  desktop,
  phone,
  site,
}) => {
  const hosts = new Set<string>();
  desktop.on("request", (request) => hosts.add(new URL(request.url()).host));
  await open(desktop, site.url + SMALL);
  await click(desktop, [1, 1], ...REST);
  await desktop.goto(`${site.url}#/together`);
  await desktop.getByLabel("Server's address").fill(` home.test:${programs.port} `);
  await choose(desktop, "Use this server");
  await expect(button(desktop, "Turn on sync")).toBeVisible();
  expect([...hosts]).toEqual([new URL(site.url).host]);
  await choose(desktop, "Turn on sync");
  await expect(desktop.getByText("Up to date")).toBeVisible();
  await choose(desktop, "Add a device");
  const code = await desktop.locator(".code").innerText();
  await look(desktop, "pairing");

  await open(phone, programs.url + SMALL);
  await click(phone, [1, 1], [1, 4]);
  await phone.goto(`${programs.url}#/pair/${code}`);
  await choose(phone, "Add this device");
  await expect(phone.getByText("Up to date")).toBeVisible();
  await expect(status(desktop)).toContainText("A new device has joined");
  await look(phone, "sync-phone");
  await choose(phone, "Recovery code");
  const recovery = await phone.locator(".code").innerText();
  expect(programs.json(["sync", "--server", programs.url, "--pair", recovery])).toEqual([
    { sent: 0, received: 2 },
  ]);
  programs.json(["history", "--delete", programs.json(["history", "--result", "won"])[0].id].map(String));
  programs.json(["sync"]);
  await phone.keyboard.press("Escape");
  await phone.reload();
  await expect.poll(() => history(phone)).toEqual([expect.stringContaining("Lost")]);

  // A game that is played later follows by itself.
  await open(phone, `${programs.url}#board=5x3.EAQ&start=1,2`);
  await click(phone, [1, 2], ...REST);
  await expect.poll(() => programs.json(["sync"])[0].received).toBe(1);
  await choose(desktop, "Sync now");
  await choose(desktop, "Remove Terminal on linux");
  await choose(desktop, "Remove");
  await expect(button(desktop, "Remove Terminal on linux")).toHaveCount(0);
  expect(() => programs.json(["sync"])).toThrow(/removed from the account/);
  await choose(desktop, "Delete the account");
  await choose(desktop, "Delete the account");
  await expect(button(desktop, "Turn on sync")).toBeVisible();
  expect(await history(desktop)).toHaveLength(2);
});
