/**
 * Keeps the site for offline use. The files of an earlier build stay for as long as a tab may be
 * running it, and only this copy's own cache is ever touched.
 */
import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import { openPictures, READER, SHARED } from "./pictures";

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

async function forgetEarlierBuilds(event: FetchEvent): Promise<void> {
  // The files of a build that is yet to take over are in the same cache.
  const isUpdating = () => self.registration.installing ?? self.registration.waiting;
  const tabs = await self.clients.matchAll();
  if (!isUpdating() && tabs.every(({ id }) => id === event.resultingClientId)) await precache.activate(event);
}

async function respond(request: Request, file: string): Promise<Response> {
  const cache = await caches.open(precache.strategy.cacheName);
  return (await cache.match(precache.getCacheKeyForURL(file) ?? file)) ?? fetch(request);
}

async function respondWithReader(request: Request): Promise<Response> {
  const cache = await caches.open(`saolei-reader-${self.registration.scope}`);
  const kept = await cache.match(request.url);
  if (kept) return kept;
  const response = await fetch(request);
  if (!response.ok) return response;
  for (const earlier of await cache.keys()) await cache.delete(earlier);
  // With a full disk the picture is still read.
  await cache.put(request.url, response.clone()).catch(() => undefined);
  return response;
}

/** Keeps a shared picture or text for the editor. It goes to no server. */
async function receive(request: Request): Promise<Response> {
  const [form, { scope }] = [await request.formData(), self.registration];
  const shared = [form.get("picture"), form.get("text")].find((it) => (it instanceof Blob ? it.size : it));
  if (shared) await (await openPictures(scope)).put(scope + SHARED, new Response(shared));
  return Response.redirect(`${scope}#/analyse`, 303);
}

self.addEventListener("install", (event) => precache.install(event));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", ({ data }) => data?.type === "SKIP_WAITING" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  if (request.method === "POST" && file === self.registration.scope + SHARED)
    return event.respondWith(receive(request));
  const isOurs = precache.getCacheKeyForURL(file) || file.startsWith(`${self.registration.scope}assets/`);
  if (request.method !== "GET" || request.cache === "no-store" || !isOurs) return;
  event.respondWith(file.includes(READER) ? respondWithReader(request) : respond(request, file));
  if (request.mode === "navigate") event.waitUntil(forgetEarlierBuilds(event));
});
