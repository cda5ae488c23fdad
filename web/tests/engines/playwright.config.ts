import { defineConfig } from "@playwright/test";
import type { Engine } from "./browser";

/** Playwright only runs these tests. The browsers are the system's own, driven through WebDriver. */
export default defineConfig<{ engine: Engine }>({
  testMatch: "*.engines.ts",
  outputDir: "../../test-results",
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: (["firefox", "webkit"] as const).map((engine) => ({ name: engine, use: { engine } })),
});
