/** Reaching past the page, to its database and its worker. */
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { DIST } from "./site";

export interface Dump {
  version: number;
  stores: Record<
    string,
    { keyPath: string | null; indexes: Record<string, string | string[]>; rows: [IDBValidKey, unknown][] }
  >;
  /** What `localStorage` had of moves that were not written. */
  unwritten?: string;
}

export function fixture(version: number): Dump {
  return JSON.parse(readFileSync(new URL(`fixtures/store-v${version}.json`, import.meta.url), "utf8"));
}

/** Makes the database as an earlier or a later version left it. */
export async function restore(page: Page, url: string, dump: Dump): Promise<void> {
  await page.goto(`${url}icon.svg`);
  await page.evaluate((json) => {
    const { version, stores, unwritten }: Dump = JSON.parse(json, (key, value) =>
      key !== "" && value?.bytes ? Uint8Array.from(value.bytes) : value,
    );
    if (unwritten) localStorage.setItem("saolei-unwritten", unwritten);
    const request = indexedDB.open("saolei", version);
    request.onupgradeneeded = () => {
      for (const [name, { keyPath, indexes, rows }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
        for (const [key, value] of rows)
          store.put(
            ["layouts", "analyses"].includes(name) ? Uint8Array.from(value as number[]) : value,
            keyPath ? undefined : key,
          );
      }
    };
    return new Promise((done) => request.addEventListener("success", () => done(request.result.close())));
  }, JSON.stringify(dump));
}

declare global {
  interface Window {
    /** Makes one call to the site's worker, as the page does. */
    callWorker<T>(name: string, ...parameters: unknown[]): Promise<T>;
  }
}

/** Starts the site's worker on an otherwise empty page, so that a test can choose its times and ids. */
export async function startWorker(page: Page, url: string): Promise<void> {
  const assets = readdirSync(new URL("assets/", DIST));
  const named = (pattern: RegExp) => `${url}assets/${assets.find((name) => pattern.test(name))}`;
  await page.goto(`${url}icon.svg`);
  await page.evaluate(
    async ([script = "", wasm = ""]) => {
      const [worker, module] = [new Worker(script), await WebAssembly.compileStreaming(fetch(wasm))];
      window.callWorker = (name, ...parameters) =>
        new Promise((resolve, reject) => {
          worker.onerror = ({ message }) => reject(new Error(message));
          worker.onmessage = ({ data }) => data.type === "done" && resolve(data.result);
          worker.postMessage({ module, language: "en", catalogue: "", name, parameters });
        });
    },
    [named(/^main-.*\.js$/), named(/^worker_bg-.*\.wasm$/)],
  );
}
