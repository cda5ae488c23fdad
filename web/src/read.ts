/** Reading a player's file, in the page or a worker. */

/** One byte past the readers' limit, which is enough for them to refuse the file. */
const MOST_BYTES_READ = (32 << 20) + 1;

export async function readUpToLimit(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
}
