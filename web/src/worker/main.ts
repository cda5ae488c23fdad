/** The worker: it runs one call at a time. An error ends it, and the page starts another. */
import * as wasm from "../generated/worker";
import type { Calls, FromWorker, ToWorker } from "./protocol";

const HEARTBEAT_MS = 250;
let lastHeartbeat = 0;
let language = "";

function send(message: FromWorker): void {
  lastHeartbeat = performance.now();
  self.postMessage(message);
}

function alive(): void {
  if (performance.now() - lastHeartbeat > HEARTBEAT_MS) send({ type: "alive" });
}

const calls: Calls = {
  runJob: (request) => wasm.runJob(request, alive),
  blame: (record) => wasm.blame(record, alive),
  openFile: wasm.openFile,
  readPosition: (text) => wasm.readPosition(new TextEncoder().encode(text)),
  exportFormats: wasm.exportFormats,
  writeFile: wasm.writeFile,
  progress: wasm.progress,
  trainMenu: wasm.trainMenu,
  analyse: (record) => wasm.analyse(record, alive),
  coach: wasm.coach,
  mistakes: wasm.mistakes,
};

self.addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  send({ type: "alive" });
  wasm.initSync({ module: data.module });
  if (data.language !== language) wasm.setLanguage(data.language, data.catalogue);
  language = data.language;
  send({ type: "done", result: Reflect.apply(calls[data.name], undefined, data.parameters) });
});
