import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { defineConfig } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
const names = ["chromium", "chromium-browser", "google-chrome"];
const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

/** The tests drive the built site in `dist`, so run `cargo xtask web --out DIR` first. */
export default defineConfig({
  testDir: "tests",
  testMatch: "*.test.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    locale: "en-GB",
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath,
      // A name that is not localhost makes a context as insecure as a home network's.
      args: ["--host-resolver-rules=MAP home.test 127.0.0.1"],
    },
  },
});
