/** The worker: it runs one call at a time. An error ends it, and the page starts another. */
import * as wasm from "../generated/worker";
import { writeBackup } from "./backup";
import { analysedGames, deleteGame, withHistory } from "./history";
import { importFiles, isBackup, undoImport } from "./import";
import type { Calls, FromWorker, Stored, ToWorker } from "./protocol";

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

const calls: Calls = {
  runJob: (request) => wasm.runJob(request, alive),
  blame: (record) => wasm.blame(record, alive),
  openFile: wasm.openFile,
  readPosition: (text) => wasm.readPosition(new TextEncoder().encode(text)),
  exportFormats: wasm.exportFormats,
  writeFile: wasm.writeFile,
  progress: (query) => stored(withHistory((history) => wasm.progress(history, query))),
  isBackup: (file) => isBackup(file).catch(() => false),
  importFiles: (picked, id) => stored(importFiles(picked, id, alive)),
  undoImport: (id, keptNames) => stored(undoImport(id, keptNames)),
  deleteGame: (id) => stored(deleteGame(id)),
  backup: () => stored(writeBackup(alive)),
  trainMenu: wasm.trainMenu,
  analyse: (record) => wasm.analyse(record, alive),
  coach: () => analysedGames().then(([ids, analyses]) => [wasm.coach(analyses), ids]),
  mistakes: () => analysedGames().then(([, analyses]) => wasm.mistakes(analyses)),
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
