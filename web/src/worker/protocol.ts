/** The messages between the page and a worker. */
import type {
  AttemptRows,
  Coaching,
  ImportReport,
  Menu,
  Opened,
  Progress,
  ProgressQuery,
  Written,
} from "../generated/worker";

export interface Picked {
  file: File;
  path: string;
  /** It was found in a folder, and not chosen by the player. */
  isInFolder: boolean;
}

export interface Imported extends ImportReport {
  /** There is no problem to name if the browser could not read the file. */
  refused: { path: string; problem: string | undefined }[];
}

/** The answer of a call that uses the store, which the browser may refuse or find full. */
export type Stored<T> = Promise<T | "unavailable">;

export interface Calls {
  runJob(request: Uint8Array): Uint8Array;
  blame(record: Uint8Array): string;
  openFile(bytes: Uint8Array, extension: string): Opened;
  readPosition(text: string): Opened;
  exportFormats(): string[];
  writeFile(record: Uint8Array, extension: string): Written;
  progress(query: ProgressQuery): Stored<Progress>;
  isBackup(file: Blob): Promise<boolean>;
  importFiles(picked: Picked[], id: number): Stored<Imported>;
  undoImport(id: number, keptNames: string[] | undefined): Stored<string>;
  deleteGame(id: string): Stored<true>;
  backup(): Stored<Blob>;
  trainMenu(menu: string, attempts: AttemptRows, today: string): Menu;
  analyse(record: Uint8Array): Uint8Array;
  /** With the ids that its backlog counts in. */
  coach(): Promise<[Coaching, string[]]>;
  mistakes(): Promise<Uint8Array>;
}

export interface ToWorker {
  /** Compiled once by the page, so that a new worker starts quickly. */
  module: WebAssembly.Module;
  language: string;
  catalogue: string;
  name: keyof Calls;
  parameters: unknown[];
}

/** A worker says `alive` when it takes a call, and then a few times a second until it is done, with the share that is done if it knows. */
export type FromWorker = { type: "alive"; share?: number | undefined } | { type: "done"; result: unknown };
