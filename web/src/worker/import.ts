/** Reading replays and backups into the store, and taking them out again. */
import * as wasm from "../generated/worker";
import { readUpToLimit } from "../read";
import { type GameRow, writeTogether } from "../store/database";
import { putRow, readGame, removeGame, type Writing } from "../store/games";
import { completeRow, withHistory } from "./history";
import type { Imported, Picked } from "./protocol";

/** This much is read and then stored together. Moves in a game wait for the store only that long. */
const BATCH_BYTES = 1 << 20;
const BATCH_FILES = 64;
const HEAD_BYTES = 256;

export async function isBackup(file: Blob): Promise<boolean> {
  return wasm.isBackup(await file.slice(0, HEAD_BYTES).text());
}

/** `id` names the import for `undoImport`. */
export async function importFiles(
  picked: Picked[],
  id: number,
  onProgress: (share: number) => void,
): Promise<Imported> {
  const work = () => withHistory((history) => new Run(history, id, onProgress).take(picked));
  // Two tabs at once would not see each other's games. Plain HTTP has no locks.
  const imported = await (navigator.locks?.request("saolei-import", work) ?? work());
  await withHistory(() => {});
  return imported;
}

class Run {
  private readonly import = new wasm.Import();
  private readonly refused: Imported["refused"] = [];
  private allBytes = 1;
  private doneBytes = 0;

  constructor(
    private readonly history: wasm.History,
    private readonly id: number,
    private readonly onProgress: (share: number) => void,
  ) {}

  async take(picked: Picked[]): Promise<Imported> {
    const wanted = picked.filter(
      ({ file, isInFolder }) => !isInFolder || wasm.inFolder(file.name) !== "pass",
    );
    this.allBytes += wanted.reduce((sum, { file }) => sum + file.size, 0);
    // The browser reads the next files and stores the last games while these are worked on.
    let [reading, storing] = [nextBatch(wanted), Promise.resolve()];
    for (let batch = await reading; batch.length > 0; batch = await reading) {
      reading = nextBatch(wanted);
      if (batch.some(([, contents]) => contents === "backup")) await storing;
      for (const [one, contents] of batch) await this.read(one, contents);
      await storing;
      storing = this.store();
      // A failure is thrown where it is next awaited.
      storing.catch(() => {});
    }
    await storing;
    const report = this.import.report(this.refused.length);
    this.import.free();
    return { ...report, refused: this.refused };
  }

  private async read({ file, path, isInFolder }: Picked, contents?: Uint8Array | "backup"): Promise<void> {
    const problem =
      contents === "backup"
        ? ((await this.readBackup(file, false)) ?? (await this.readBackup(file, true)))
        : contents && this.import.readReplays(contents, file.name, file.lastModified);
    if (contents !== "backup") this.advance(file.size);
    const isQuiet = isInFolder && wasm.inFolder(file.name) === "try";
    if ((problem || !contents) && !isQuiet) this.refused.push({ path, problem });
  }

  /** Returns why it is refused, if it is. It is read twice, so that a damaged one changes nothing. */
  private async readBackup(file: File, keeps: boolean): Promise<string | undefined> {
    let [problem, unstored]: [string | undefined, number] = [undefined, 0];
    for await (const line of linesOf(file)) {
      problem = this.import.readLine(line, keeps);
      if (problem) break;
      this.advance(line.length / 2);
      unstored += keeps ? line.length : 0;
      if (unstored < BATCH_BYTES) continue;
      await this.store();
      unstored = 0;
    }
    const ending = this.import.endBackup();
    return problem ?? ending;
  }

  private advance(bytes: number): void {
    this.doneBytes += bytes;
    this.onProgress(this.doneBytes / this.allBytes);
  }

  /** Stores all that has been read or none of it, so that closing the tab leaves only whole games. */
  private store(): Promise<void> {
    return writeTogether(async (transaction) => {
      const writes: Promise<unknown>[] = [];
      let hasDailies = false;
      for (let step = this.import.next(this.history); step; step = this.import.next(this.history)) {
        const [merged, replaced] = step.type === "compare" ? await this.merge(transaction, step.ids) : [step];
        hasDailies ||= merged?.type === "game" && merged.row.header.daily !== undefined;
        const write = merged && this.write(transaction, merged, replaced);
        // A failure ends the transaction, and is thrown below.
        write?.catch(() => {});
        if (write) writes.push(write);
      }
      await Promise.all(writes);
      if (hasDailies) await settleDailies(transaction, this.id);
    });
  }

  /** What to store, and the first of the rows that it replaces. */
  private async merge(transaction: Writing, ids: string[]): Promise<[wasm.Step | undefined, GameRow?]> {
    const copies = (await Promise.all(ids.map((id) => readGame(transaction, id)))).flatMap(
      (copy) => copy ?? [],
    );
    const step = this.import.merge(
      copies.map((copy): wasm.StoredCopy => [copy, copy]),
      this.history,
    );
    if (step) await Promise.all(copies.map(({ id }) => removeGame(transaction, id)));
    return [step, copies[0]];
  }

  private async write(transaction: Writing, step: wasm.Step, replaced?: GameRow): Promise<unknown> {
    const [seen, attempts] = [transaction.objectStore("seen"), transaction.objectStore("attempts")];
    if (step.type === "seen") return seen.put(true, step.seen);
    if (step.type === "attempt") {
      if (await attempts.getKey([step.attempt.madeAt, step.attempt.puzzle])) return;
      this.import.countAttempt();
      return attempts.put({ ...step.attempt, addedBy: this.id });
    }
    if (step.type !== "game") return;
    // A game that was here before must outlast the undoing of this import. A tab that is playing it
    // finds out from `lastWrite` that it has been replaced.
    const addedBy = replaced ? replaced.addedBy : this.id;
    return Promise.all([
      putRow(transaction, { ...step.row, writes: 1, lastWrite: `import-${this.id}`, addedBy }),
      transaction.objectStore("events").put(step.input, [step.row.id, 0]),
      step.layout && transaction.objectStore("layouts").put(step.layout, step.row.id),
      step.seen && seen.put(true, step.seen),
    ]);
  }
}

/** Takes the next few out of `files`, and reads them. One that cannot be read has no contents. */
function nextBatch(files: Picked[]): Promise<[Picked, Uint8Array | "backup" | undefined][]> {
  let bytes = 0;
  const hasRoom = ({ file }: Picked) => {
    bytes += file.size;
    return bytes - file.size < 4 * BATCH_BYTES;
  };
  const batch = files.splice(0, files.slice(0, BATCH_FILES).filter(hasRoom).length);
  return Promise.all(batch.map(async (one) => [one, await contentsOf(one).catch(() => undefined)]));
}

async function contentsOf({ file, isInFolder }: Picked): Promise<Uint8Array | "backup"> {
  if (!isInFolder && (await isBackup(file))) return "backup";
  return readUpToLimit(file);
}

/** A line that passes the limit is given at once, for the reader to refuse. */
async function* linesOf(file: Blob): AsyncGenerator<string> {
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

async function settleDailies(transaction: Writing, id: number): Promise<void> {
  const dailies = await transaction.objectStore("games").index("dailies").getAll();
  const late = new Set(wasm.lateDailies(dailies));
  for (const row of dailies.filter((row) => late.has(row.id))) {
    const header = { ...row.header, practice: true };
    await putRow(transaction, { ...row, header, ranked: undefined, madePracticeBy: id });
  }
}

/** Takes out what an import added, but for the games of the players `kept`. Returns what to say. */
export function undoImport(id: number, kept?: string[]): Promise<string> {
  return writeTogether(async (transaction) => {
    const [games, attempts] = [transaction.objectStore("games"), transaction.objectStore("attempts")];
    const isWhole = kept === undefined;
    const isOthers = ({ importedName }: GameRow) =>
      importedName !== undefined && !kept?.includes(importedName);
    const rows = (await games.index("imports").getAll(id)).filter((row) => isWhole || isOthers(row));
    await Promise.all(rows.map((row) => removeGame(transaction, row.id)));
    const answers = isWhole ? await attempts.index("imports").getAllKeys(id) : [];
    await Promise.all(answers.map((key) => attempts.delete(key)));
    for (const row of isWhole ? await games.index("dailies").getAll() : []) {
      if (row.madePracticeBy !== id) continue;
      const header = { ...row.header, practice: false };
      const ranked = (await completeRow(transaction, row.id, { header }))?.ranked;
      await putRow(transaction, { ...row, header, ranked, madePracticeBy: undefined });
    }
    return wasm.undoneText(rows.length, answers.length);
  });
}
