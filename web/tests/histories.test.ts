/** The seeded histories that every store must agree on, run against IndexedDB. SQLite runs the same ones. */
import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { test } from "./site";
import { startWorker } from "./stored";

/** As `saolei-histories` writes them. */
type Action =
  | { type: "save"; changes: object[] }
  | { type: "import"; files: { rawvf: string; modified: number }[]; named: boolean }
  | { type: "delete" | "restore"; id: string }
  | { type: "merge" | "undo" };

interface History {
  steps: { device: 0 | 1; now: number; action: Action }[];
  backups: string[];
}

const PARTS = 4;

function backUp(page: Page): Promise<string> {
  return page.evaluate(async () => (await window.callWorker<{ file: Blob }>("backup")).file.text());
}

/** `backup` is the other device's, for a merge. */
function perform(page: Page, action: Action, now: number, backup: string): Promise<unknown> {
  const inPage = async ([action, now, backup]: [Action, number, string]) => {
    const call = window.callWorker;
    const importFiles = async (files: File[], isInFolder: boolean) => {
      const picked = files.map((file) => ({ file, path: file.name, isInFolder }));
      return call("importFiles", { picked, import: await call("beginImport", ["files"], now), now });
    };
    switch (action.type) {
      case "save":
        return call("save", action.changes);
      case "import": {
        const files = action.files.map(
          ({ rawvf, modified }) => new File([rawvf], "a.rawvf", { lastModified: modified }),
        );
        return importFiles(files, !action.named);
      }
      case "merge":
        return importFiles([new File([backup], "backup")], false);
      case "delete":
        return call("deleteGame", action.id, now);
      case "restore":
        return call("restoreGame", action.id, now);
      case "undo": {
        const last = await call<{ id: number } | undefined>("previewUndo");
        return call("undoImport", last?.id ?? 0, now);
      }
    }
  };
  return page.evaluate(inPage, [action, now, backup] as [Action, number, string]);
}

for (let part = 0; part < PARTS; part++)
  test(`every history ends with the same backups as in memory, part ${part + 1}`, async ({
    browser,
    site,
  }) => {
    const printed = execFileSync("cargo", ["xtask", "histories"], {
      cwd: "..",
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    const histories: History[] = JSON.parse(printed);
    expect(histories.length).toBeGreaterThanOrEqual(PARTS);
    for (const [seed, { steps, backups }] of histories.entries()) {
      if (seed % PARTS !== part) continue;
      const devices = [await browser.newPage(), await browser.newPage()] as const;
      for (const page of devices) await startWorker(page, site.url);
      for (const { device, now, action } of steps) {
        const backup = action.type === "merge" ? await backUp(devices[device ? 0 : 1]) : "";
        expect(await perform(devices[device], action, now, backup)).not.toBe("unavailable");
      }
      expect(await Promise.all(devices.map(backUp)), `seed ${seed}`).toEqual(backups);
      for (const page of devices) await page.close();
    }
  });
