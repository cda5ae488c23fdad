/** The player's pictures: decoding, keeping and reading them. None leaves the device. */
import wasmUrl from "../generated/reader_bg.wasm?url";
import { openPictures, SHARED } from "../offline/pictures";
import { t } from "../words";
import type { ToReader } from "../worker/protocol";

const MOST_MEGAPIXELS = 50;
/** Safari on a phone makes no canvas of much more, so a larger picture is scaled down. */
const MOST_PIXELS_DRAWN = 15e6;
/** So many are kept for a reload and for Undo. */
const MOST_KEPT = 3;

export interface Picture {
  id: number;
  canvas: HTMLCanvasElement;
}

/** The left, top, width and height of a board in its picture, and its columns and rows. */
export type Grid = [left: number, top: number, width: number, height: number, columns: number, rows: number];

const scope = () => new URL(".", location.href).href;
const files = new Map<number, Blob>();

/** The picture, or else what is wrong with it. */
export async function decode(file: Blob, id: number): Promise<Picture | string> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    // Loading gives the size, and leaves the decoding until it is drawn.
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
    const pixels = image.naturalWidth * image.naturalHeight;
    if (pixels > MOST_MEGAPIXELS * 1e6) return t("picture-too-large", { limit: String(MOST_MEGAPIXELS) });
    const [canvas, scale] = [
      document.createElement("canvas"),
      Math.min(1, Math.sqrt(MOST_PIXELS_DRAWN / pixels)),
    ];
    [canvas.width, canvas.height] = [image.naturalWidth * scale, image.naturalHeight * scale];
    await image.decode();
    canvas
      .getContext("2d", { willReadFrequently: true })
      ?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return pixels > 0 ? { id, canvas } : t("picture-damaged");
  } catch {
    return t("picture-damaged");
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The position for the editor; `undefined` if no board is found. It rejects if the reader cannot run. */
export async function read({ id, canvas }: Picture, grid?: Grid): Promise<Uint8Array | undefined> {
  const worker = new Worker(new URL("../worker/reader.ts", import.meta.url), { type: "module" });
  try {
    const answer = new Promise<MessageEvent<Uint8Array | undefined>>((resolve, reject) =>
      Object.assign(worker, { onmessage: resolve, onerror: reject }),
    );
    const send = async () => {
      const wasm = await (await fetch(wasmUrl)).arrayBuffer();
      const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
      if (!image) throw new Error("the picture has no pixels");
      const message: ToReader = { wasm, pixels: image.data.buffer, width: image.width, id, grid: grid ?? [] };
      worker.postMessage(message, [message.wasm, message.pixels]);
    };
    return (await Promise.all([answer, send()]))[0].data;
  } finally {
    worker.terminate();
  }
}

/** Where nothing can be stored, the picture lasts until the page is left. */
export async function keepPicture(file: Blob, id: number): Promise<void> {
  files.set(id, file);
  for (const old of [...files.keys()].slice(0, -MOST_KEPT)) files.delete(old);
  try {
    const cache = await openPictures(scope());
    await cache.put(scope() + id, new Response(file));
    for (const old of (await cache.keys()).slice(0, -MOST_KEPT)) await cache.delete(old);
  } catch {}
}

async function stored(name: string | number, isTaken = false): Promise<Blob | undefined> {
  try {
    const cache = await openPictures(scope());
    const file = await (await cache.match(scope() + name))?.blob();
    if (isTaken) await cache.delete(scope() + name);
    return file;
  } catch {
    return undefined;
  }
}

export async function keptPicture(id: number): Promise<Picture | undefined> {
  const file = files.get(id) ?? (await stored(id));
  const picture = file && (await decode(file, id));
  return typeof picture === "string" ? undefined : picture;
}

/** The picture or text that another app has just shared, if there is one. */
export function takeShared(): Promise<Blob | undefined> {
  return stored(SHARED, true);
}
