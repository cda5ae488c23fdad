/** A tour of every screen and dialog, in any language. */
import { expect, type Page } from "@playwright/test";
import { cell, click, open, press, status } from "./board";

/** Calls `look` on each. */
export async function tour(page: Page, url: string, look: (name: string) => Promise<void>): Promise<void> {
  const visit = async (name: string, selector: string) => {
    await page.locator(selector).first().waitFor();
    await page.waitForFunction(() =>
      document.getAnimations().every(({ playState }) => playState === "finished"),
    );
    await look(name);
  };
  const inDialog = async (name: string, selector = "dialog") => {
    await visit(name, selector);
    await press(page, "Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
  };
  await open(page, url);
  await visit("first", "canvas");
  await page.locator(".chooser").click();
  await inDialog("choose");
  if (await page.locator(".menu-button").isVisible()) {
    await page.locator(".menu-button").click();
    await inDialog("menu");
  }
  await page.goto(`${url}#daily=2027-01-31&level=intermediate`);
  await visit("daily", "[role=gridcell][aria-label]:nth-child(16)");
  await page.goto(`${url}#level=nine`);
  await visit("alert", ".alert");
  await page.goto(`${url}#size=2x2&mines=2&mode=fair`);
  await expect(page.getByRole("gridcell")).toHaveCount(4);
  // The second click is a forced guess, which is safe in fair mode.
  const win = async () => {
    await click(page, [1, 1], [2, 2]);
    await page.locator(".result.won").waitFor();
  };
  await win();
  await page.goto(`${url}#mode=fair&size=2x2&mines=2`);
  await page.locator(".result").waitFor({ state: "detached" });
  await win();
  await visit("won", ".result");
  await page.locator(".stacked").click();
  await visit("figures", ".figures");
  await page.locator(".stacked").click();
  await press(page, "c");
  await visit("challenge", ".share-text");
  const challenge = await page.locator(".share input").first().inputValue();
  await page.locator("dialog .choices label").last().click();
  await inDialog("picture", ".picture");
  await page.goto(challenge);
  await visit("invitation", ".invitation");
  await win();
  await visit("both-results", ".both-results");

  await page.goto(`${url}#level=expert&seed=12`);
  await expect(page.getByRole("gridcell")).toHaveCount(480);
  await click(page, [9, 16]);
  await cell(page, [7, 15]).click({ button: "right" });
  await press(page, "t");
  await expect(page.locator(".pager small")).toHaveText(/^1\//);
  await press(page, "t t");
  await visit("hint", ".pager");
  const before = (await status(page).textContent()) ?? "";
  await press(page, "Escape o");
  await expect(status(page)).not.toHaveText(before);
  await visit("odds", "[aria-label*='%']");
  await press(page, "o p");
  await visit("paused", ".board-cover");
  await press(page, "p");
  await click(page, [10, 18]);
  await visit("lost", ".result p");
  await press(page, "c");
  await inDialog("share", "dialog .share");
  await press(page, "v");
  await visit("review", ".time-bar .risk");
  await press(page, "e");
  await inDialog("export", "dialog li");
  await press(page, "i");
  await inDialog("report");

  await page.goto(`${url}#position=8x5x9/001HHHHH/002HHHHH/112HHHHH/HHHHH3HH/HHHHHHHH`);
  await visit("analyse", "[aria-label*='%']");
  await page.goto(`${url}#position=30x16x99/1${"H".repeat(29)}${`/${"H".repeat(30)}`.repeat(15)}`);
  await visit("analyse-expert", "[aria-colindex='30']");
  for (const [name, selector] of Object.entries({
    today: ".weeks",
    watch: "canvas",
    progress: ".chart svg",
    settings: ".switch",
    help: "dl",
    together: "form",
    train: ".menu",
    "train/lessons": ".menu [aria-current=true]",
    "train/lesson-basic": ".puzzle:not(.without-board)",
    "train/lesson-1-2": ".puzzle:not(.without-board)",
    "train/clicks": ".puzzle:not(.without-board)",
    "train/progress": "main",
    "train/coach": "table",
    "train/mistake": ".puzzle:not(.without-board)",
  })) {
    await page.goto(`${url}#/${name}`);
    await visit(name.replace("/", "-"), selector);
  }
  await click(page, [10, 18]);
  await visit("train-wrong", ".panel b.bad + p");
  await press(page, "t");
  await visit("train-why", ".puzzle .sign");
}
