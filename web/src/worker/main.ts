/** The worker: it runs one call at a time. An error ends it, and the page starts another. */
import * as wasm from "../generated/worker";
import { ask, run } from "../store/plans";
import { writeBackup } from "./backup";
import { isBackup } from "./files";
import { coach, day, historyCsv, mistakes, progress, tidy } from "./history";
import { beginImport, importFiles, playerChoices } from "./import";
import type { Calls, FromWorker, Stored, ToWorker } from "./protocol";
import { beginSync, stepSync } from "./sync";

const HEARTBEAT_MS = 250;
const WAITING_HEARTBEAT_MS = 2000;
let lastHeartbeat = 0;
let language = "";

function send(message: FromWorker): void {
  lastHeartbeat = performance.now();
  self.postMessage(message);
}

function alive(share?: number): void {
  if (performance.now() - lastHeartbeat > HEARTBEAT_MS) send({ type: "alive", share });
}

function stored<T>(work: Promise<T>): Stored<T> {
  return work.catch((error) => (error instanceof DOMException ? "unavailable" : Promise.reject(error)));
}

function writeDate(unixMs: number): string {
  return new Date(unixMs).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

const calls: Calls = {
  runJob: (request) => wasm.runJob(request, alive),
  blame: (record) => wasm.blame(record, alive),
  openFile: wasm.openFile,
  readPosition: (text) => wasm.readPosition(new TextEncoder().encode(text)),
  exportFormats: wasm.exportFormats,
  writeFile: wasm.writeFile,
  share: wasm.share,
  day,
  progress: (query, now) => stored(progress(query, now)),
  save: (changes) => stored(run(() => wasm.planSave(changes))),
  pendingFromV3: (...parameters) => ({ change: wasm.pendingFromV3(...parameters) }),
  isBackup: (file) => isBackup(file).catch(() => false),
  playerChoices: (picked) => playerChoices(picked, alive),
  beginImport: (names, now) => stored(beginImport(names, now)),
  importFiles: (request) => stored(importFiles(request, alive)),
  previewUndo: () => stored(ask(() => wasm.planUndo(undefined, writeDate))),
  undoImport: (id, now) => stored(tidy(now).then(() => run(() => wasm.planUndo(id, writeDate)))),
  deleteGame: (id, now) => stored(run(() => wasm.planDelete(id, now))),
  restoreGame: (id, now) => stored(tidy(now).then(() => run(() => wasm.planRestore(id)))),
  backup: () => stored(writeBackup(alive)),
  trainMenu: wasm.trainMenu,
  analyse: (record) => wasm.analyse(record, alive),
  training: wasm.training,
  coach,
  mistakes,
  beginSync: (isFromStart) => stored(beginSync(isFromStart)),
  stepSync: (...parameters) => stored(stepSync(...parameters)),
  historyCsv: (query) => stored(historyCsv(query)),
};

self.addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  send({ type: "alive" });
  wasm.initSync({ module: data.module });
  if (data.language !== language) wasm.setLanguage(data.language, data.catalogue);
  language = data.language;
  const answer: unknown = Reflect.apply(calls[data.name], undefined, data.parameters);
  if (!(answer instanceof Promise)) return send({ type: "done", result: answer });
  // It may wait long for the store or for another tab, and silence would be taken for death.
  const timer = setInterval(alive, WAITING_HEARTBEAT_MS);
  answer.then((result) => send({ type: "done", result }), reportError).finally(() => clearInterval(timer));
});
