/** All the records as one file. */
import * as wasm from "../generated/worker";
import { readTogether } from "../store/database";
import { readMoves } from "../store/facts";
import { verifyStored } from "./history";
import type { BackedUp } from "./protocol";

/** The lines of so many games become one blob, which the browser may keep on disk. */
const BATCH_GAMES = 200;

export async function writeBackup(onProgress: (share: number) => void): Promise<BackedUp> {
  await verifyStored();
  return readTogether(async (transaction) => {
    const [games, attempts, seen] = await Promise.all([
      transaction.objectStore("games").getAll(),
      transaction.objectStore("attempts").getAll(),
      transaction.objectStore("seen").getAllKeys(),
    ]);
    const backup = new wasm.Backup(games, attempts, seen);
    const [ids, rows] = [backup.ids(), new Map(games.map(({ id, row }) => [id, row]))];
    const parts: BlobPart[] = [backup.start()];
    let written = 0;
    for (let done = 0; done < ids.length; done += BATCH_GAMES) {
      const read = async (id: string) => ({
        row: rows.get(id) ?? {},
        moves: await readMoves(transaction, id),
      });
      const batch = await Promise.all(ids.slice(done, done + BATCH_GAMES).map(read));
      const lines = batch.flatMap((game) => backup.game(game) ?? []);
      parts.push(new Blob(lines));
      written += lines.length;
      onProgress(done / ids.length);
    }
    const leftOut = games.filter(({ row }) => "live" in row).length - written;
    return { file: new Blob([...parts, backup.finish()]), leftOut };
  });
}
