/** How much of the site there is to download. */
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { DIST } from "./site";

export function gzippedBytes(names: string[]): number {
  return [...new Set(names)].reduce(
    (sum, name) => sum + gzipSync(readFileSync(new URL(name, DIST))).length,
    0,
  );
}

export function everyFile(): string[] {
  return readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));
}

/** The service worker, and the files that it lists. */
export function keptFromTheStart(): string[] {
  const worker = readFileSync(new URL("sw.js", DIST), "utf8");
  return everyFile().filter((name) => name === "sw.js" || worker.includes(name));
}
