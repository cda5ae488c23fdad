/** All the records as one file. */
import * as wasm from "../generated/worker";
import { withDatabase } from "../store/database";
import { readGame } from "../store/games";

/** The lines of so many games become one blob, which the browser may keep on disk. */
const BATCH_GAMES = 200;

const byText = (a: string, b: string) => Number(a > b) - Number(a < b);

/** In the terminal's order, so that equal records give equal files. */
export function writeBackup(onProgress: (share: number) => void): Promise<Blob> {
  return withDatabase(async (database) => {
    const transaction = database.transaction([...database.objectStoreNames]);
    const [rows, attempts, seen] = await Promise.all([
      transaction.objectStore("games").getAll(),
      transaction.objectStore("attempts").getAll(),
      transaction.objectStore("seen").getAllKeys(),
    ]);
    rows.sort((a, b) => a.beganAt - b.beganAt || byText(a.id, b.id));
    const mines = (key: string) => key.split(".")[1] ?? "";
    seen.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10) || byText(mines(a), mines(b)));

    const backup = new wasm.Backup(attempts);
    const parts: BlobPart[] = [backup.firstLine()];
    for (let done = 0; done < rows.length; done += BATCH_GAMES) {
      const batch = rows.slice(done, done + BATCH_GAMES);
      const games = await Promise.all(batch.map(({ id }) => readGame(transaction, id)));
      parts.push(new Blob(games.flatMap((game) => (game ? backup.game([game, game]) : []))));
      onProgress(done / rows.length);
    }
    return new Blob([...parts, backup.rest(seen)]);
  });
}
