/** A static host for the built site, and the fixture that every test starts from. */
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";

export const DIST = new URL("../dist/", import.meta.url);
/** The site is always served from a sub-folder, which is the harder case. */
const FOLDER = "/games/saolei/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface Site {
  url: string;
  /** The files that were asked for. */
  requests: string[];
  /** Changes a file on its way out. `undefined` makes it missing. */
  rewrite: (name: string, bytes: Buffer) => Buffer | string | undefined;
  /** The file that is served for a name. */
  rename: (name: string) => string;
  /** Files are sent gzipped, as by a real host. */
  isCompressed: boolean;
  stop(): void;
}

export async function serve(): Promise<Site> {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    site.requests.push(name);
    const file = path.startsWith(FOLDER)
      ? await readFile(new URL(site.rename(name), DIST)).catch(() => undefined)
      : undefined;
    const body = file && site.rewrite(name, file);
    if (body && site.isCompressed) response.setHeader("content-encoding", "gzip");
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(body && site.isCompressed ? gzipSync(body) : body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    requests: [],
    rewrite: (_, bytes) => bytes,
    rename: (name) => name,
    isCompressed: false,
    stop: () => server.close().closeAllConnections(),
  };
  return site;
}

/** Every test also fails on an uncaught error, a breach of the security policy or a request to another host. */
export const test = base.extend<{ site: Site }>({
  site: async ({ context }, use) => {
    const site = await serve();
    const problems: string[] = [];
    context.on("weberror", (error) => problems.push(String(error.error())));
    context.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && problems.push(message.text()),
    );
    context.on(
      "request",
      (request) =>
        request.url().includes(FOLDER) || request.url().startsWith("blob:") || problems.push(request.url()),
    );
    await use(site);
    site.stop();
    expect(problems).toEqual([]);
  },
});

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
