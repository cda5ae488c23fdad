/** Only the player's own choice changes their rules. */
import { expect, type Page } from "@playwright/test";
import { button, click, expectRows, open, press, REST, SMALL } from "./board";
import { test } from "./site";

const title = (page: Page) => page.getByTitle("Change the board");

async function choose(page: Page, ...names: string[]): Promise<void> {
  await title(page).click();
  for (const name of names)
    await page
      .getByRole("radio", { name: new RegExp(`^${name}`) })
      .first()
      .check();
  await button(page, "Start").click();
}

for (const [link, says] of Object.entries({
  "#daily": /daily \d/,
  "#level=beginner&first-click=any": /first click can be a mine.*this board only/,
  "#seed=3&mode=no-guess": /No-guess.*this board only/,
})) {
  test(`${link} says what its rules are, and the next game has the player's own`, async ({ page, site }) => {
    await open(page, site.url);
    await choose(page, "Fair");
    await page.goto(site.url + link);
    await expect(title(page)).toHaveText(says);
    await button(page, "New game").click();
    await expect(title(page)).toHaveText("Beginner9x9, 10 mines · Fair");
    await choose(page);
    await page.reload();
    await expect(title(page)).toHaveText("Beginner9x9, 10 mines · Fair");
  });
}

test("the game after a race has a safe first click", async ({ page, site }) => {
  await open(page, site.url + SMALL);
  await click(page, [1, 1], ...REST);
  await press(page, "v");
  await button(page, "Race").click();
  await expect(title(page)).toContainText("first click can be a mine");
  await button(page, "New game").click();
  await expect(title(page)).toHaveText("Custom5x3, 2 mines");
});

test("the rules of Evil leave with it, even after a reload", async ({ page, site }) => {
  await open(page, site.url);
  await choose(page, "Fair", "Evil");
  await page.reload();
  await expect(title(page)).toHaveText("Evil30x20, 130 mines · No-guess (Evil)");
  await choose(page, "Beginner");
  await expect(title(page)).toHaveText("Beginner9x9, 10 mines · Fair");
});

test("a width of 9.5 stays as it was typed, and makes no board", async ({ page, site }) => {
  await open(page, site.url);
  await title(page).click();
  await page.getByLabel("Width").clear();
  await page.getByLabel("Width").pressSequentially("9.5");
  await expect(page.getByLabel("Width")).toHaveValue("9.5");
  await expect(page.getByRole("alert")).toHaveText("Use whole numbers only.");
  await expect(button(page, "Start")).toBeDisabled();
  await page.getByLabel("Width").fill("2");
  await page.getByLabel("Height").fill("1");
  await page.getByLabel("Mines", { exact: true }).fill("1");
  await press(page, "Enter");
  await expectRows(page, "##");
});
