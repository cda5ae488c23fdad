/** Firefox and WebKitGTK, each with a new profile for every test. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { test as base, expect } from "@playwright/test";
import { Builder, By, until, type WebDriver, type WebElement } from "selenium-webdriver";
import { type Cell, cellSelector, readRows } from "../board";
import { type Site, serve } from "../site";

const ENGINES = {
  firefox: { program: "geckodriver", capabilities: { browserName: "firefox" } },
  webkit: { program: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

export type Engine = keyof typeof ENGINES;

export class Browser {
  constructor(
    readonly driver: WebDriver,
    readonly site: Site,
  ) {}

  /** Loads the page anew, even if only the fragment differs. */
  async open(fragment: string): Promise<void> {
    await this.driver.get("about:blank");
    await this.driver.get(this.site.url + fragment);
    await this.find("main");
  }

  find(selector: string): Promise<WebElement> {
    return this.driver.wait(until.elementLocated(By.css(selector)), 20_000);
  }

  button(name: string): Promise<WebElement> {
    const named = By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`);
    return this.driver.wait(until.elementLocated(named), 20_000);
  }

  /** A chain of actions that begins with the mouse on `target`. */
  async pointAt(target: Cell | string) {
    const origin = await (typeof target === "string" ? this.button(target) : this.find(cellSelector(target)));
    return this.driver.actions().move({ origin, duration: 0 });
  }

  /** Each target is a cell, or the name of a button. */
  async click(...targets: (Cell | string)[]): Promise<void> {
    for (const target of targets) await (await this.pointAt(target)).click().perform();
  }

  press(...keys: string[]): Promise<void> {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  expectRows(expected: string): Promise<void> {
    return expect.poll(() => this.driver.executeScript(readRows)).toBe(expected);
  }

  expectText(selector: string, expected: RegExp): Promise<void> {
    const read = (selector: string) => document.querySelector(selector)?.textContent ?? "";
    return expect.poll(() => this.driver.executeScript<string>(read, selector)).toMatch(expected);
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export const test = base.extend<{ engine: Engine; service: string; app: Browser }>({
  engine: ["firefox", { option: true }],
  service: async ({ engine }, use) => {
    const port = await freePort();
    const program = spawn(ENGINES[engine].program, [`--port=${port}`], { stdio: "ignore" });
    await once(program, "spawn");
    const url = `http://127.0.0.1:${port}`;
    try {
      await expect(() => fetch(`${url}/status`)).toPass({ timeout: 20_000 });
      await use(url);
    } finally {
      program.kill();
    }
  },
  app: async ({ engine, service }, use) => {
    const driver = await new Builder()
      .usingServer(service)
      .withCapabilities(ENGINES[engine].capabilities)
      .build();
    const site = await serve();
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    await use(new Browser(driver, site));
    site.stop();
    await driver.quit();
  },
});
