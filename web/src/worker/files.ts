/** Reading the files that the player has picked for an import. */
import * as wasm from "../generated/worker";
import { readUpToLimit } from "../read";
import type { Picked } from "./protocol";

/** So many files, or so many bytes, are read at once. */
const BATCH_FILES = 64;
const BATCH_BYTES = 4 << 20;
const HEAD_BYTES = 256;

/** A backup is read later, a line at a time. A file that cannot be read has no contents. */
export type Contents = Uint8Array | "backup" | undefined;

export async function isBackup(file: Blob): Promise<boolean> {
  return wasm.isBackup(await file.slice(0, HEAD_BYTES).text());
}

/** What to do with the file: one that the player named is always read. */
export function treatment({ file, isInFolder }: Picked): ReturnType<typeof wasm.inFolder> {
  return isInFolder ? wasm.inFolder(file.name) : "read";
}

/** Those that may be replays or named backups. */
export function readable(picked: Picked[]): Picked[] {
  return picked.filter((one) => ["read", "try"].includes(treatment(one)));
}

/** The browser reads the next few files while the caller works on these. */
export async function* inBatches(picked: Picked[]): AsyncGenerator<[Picked, Contents][]> {
  const rest = [...picked];
  let reading = nextBatch(rest);
  for (let batch = await reading; batch.length > 0; batch = await reading) {
    reading = nextBatch(rest);
    yield batch;
  }
}

/** Takes the next few out of `files`, and reads them. */
function nextBatch(files: Picked[]): Promise<[Picked, Contents][]> {
  let bytes = 0;
  const hasRoom = ({ file }: Picked) => {
    bytes += file.size;
    return bytes - file.size < BATCH_BYTES;
  };
  const batch = files.splice(0, files.slice(0, BATCH_FILES).filter(hasRoom).length);
  return Promise.all(batch.map(async (one) => [one, await contentsOf(one).catch(() => undefined)]));
}

async function contentsOf({ file, isInFolder }: Picked): Promise<Contents> {
  if (!isInFolder && (await isBackup(file))) return "backup";
  return readUpToLimit(file);
}

/** A line that passes the limit is given at once, for the reader to refuse. */
export async function* linesOf(file: Blob): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [first = "", ...others] = chunk.value.split("\n");
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? "";
    yield* lines;
    if (rest.length > wasm.longestLine()) break;
  }
  yield rest;
}
