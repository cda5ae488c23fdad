/** Reading replays and backups into the store. */
import * as wasm from "../generated/worker";
import { run } from "../store/plans";
import { type Contents, inBatches, linesOf, readable, treatment } from "./files";
import { tidy, withHistory } from "./history";
import type { Imported, ImportRequest, Picked } from "./protocol";

/** This much of a backup is read and then stored. Moves in a game wait for the store only that long. */
const BATCH_BYTES = 1 << 20;

type OnProgress = (share: number) => void;

/** Counts bytes as they are dealt with, and reports them as a share of `files`. */
function meter(files: Picked[], onProgress: OnProgress): (bytes: number) => void {
  const all = files.reduce((sum, { file }) => sum + file.size, 1);
  let done = 0;
  return (bytes) => {
    done += bytes;
    onProgress(done / all);
  };
}

/** The names to choose from before the files are imported. Empty if there is nothing to ask. */
export async function playerChoices(picked: Picked[], onProgress: OnProgress): Promise<wasm.PlayerChoices> {
  const [files, players] = [readable(picked), new wasm.PlayerCount()];
  const advance = meter(files, onProgress);
  for await (const batch of inBatches(files)) {
    for (const [{ file }, contents] of batch) {
      if (contents instanceof Uint8Array) players.read(contents, file.name);
      advance(file.size);
    }
  }
  return players.choices();
}

export async function beginImport(names: string[], now: number): Promise<wasm.ImportRow> {
  await tidy(now);
  return run(() => wasm.planBeginImport(names, now));
}

export async function importFiles(request: ImportRequest, onProgress: OnProgress): Promise<Imported> {
  const reader = new wasm.Import(request.import, request.players);
  try {
    const files = readable(request.picked);
    const imported = await new Run(reader, request.now, meter(files, onProgress)).take(files);
    const backupsInFolders = request.picked
      .filter((one) => treatment(one) === "backup")
      .map(({ path }) => path);
    await withHistory(() => {});
    return { ...imported, backupsInFolders };
  } finally {
    reader.free();
  }
}

class Run {
  private readonly refused: Imported["refused"] = [];
  private backups = 0;
  /** The last batch, which the browser may still be writing. */
  private storing = Promise.resolve();

  constructor(
    private readonly reader: wasm.Import,
    private readonly now: number,
    private readonly advance: (bytes: number) => void,
  ) {}

  async take(files: Picked[]): Promise<Omit<Imported, "backupsInFolders">> {
    for await (const batch of inBatches(files)) {
      for (const [one, contents] of batch) await this.read(one, contents);
      await this.store();
    }
    await this.storing;
    return { sentences: this.reader.sentences(this.refused.length, this.backups), refused: this.refused };
  }

  private async read(one: Picked, contents: Contents): Promise<void> {
    const { file, path, isInFolder } = one;
    let problem: string | undefined;
    if (contents === "backup") {
      // It is read twice, so that a damaged one changes nothing.
      problem = (await this.readBackup(file, false)) ?? (await this.readBackup(file, true));
      if (!problem) this.backups++;
    } else {
      problem = contents && this.reader.readReplays(contents, file.name, file.lastModified, !isInFolder);
      this.advance(file.size);
    }
    if ((problem || !contents) && treatment(one) !== "try") this.refused.push({ path, problem });
  }

  /** Returns why it is refused, if it is. */
  private async readBackup(file: File, keeps: boolean): Promise<string | undefined> {
    let [problem, unstored]: [string | undefined, number] = [undefined, 0];
    for await (const line of linesOf(file)) {
      problem = this.reader.readLine(line, keeps);
      if (problem) break;
      this.advance(line.length / 2);
      unstored += keeps ? line.length : 0;
      if (unstored < BATCH_BYTES) continue;
      await this.store();
      unstored = 0;
    }
    const ending = this.reader.endBackup();
    return problem ?? ending;
  }

  /**
   * Stores what has been read, each batch whole or not at all, so that closing the tab leaves only whole
   * games. It returns while the browser is still writing the last, so that reading can go on.
   */
  private async store(): Promise<void> {
    for (;;) {
      await this.storing;
      const batch = this.reader.nextBatch(this.now);
      if (!batch) return;
      await new Promise<void>((sent) => {
        this.storing = run(() => batch, sent);
        // A failure is thrown where it is next awaited.
        this.storing.catch(() => sent());
      });
    }
  }
}
