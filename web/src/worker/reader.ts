/** The worker that reads one picture. The page then ends it, which gives its memory back. */
import { initSync, readPicture } from "../generated/reader";
import type { ToReader } from "./protocol";

self.addEventListener("message", ({ data }: MessageEvent<ToReader>) => {
  initSync({ module: data.wasm });
  self.postMessage(
    readPicture(new Uint8Array(data.pixels), data.width, data.id, Float32Array.from(data.grid)),
  );
});
