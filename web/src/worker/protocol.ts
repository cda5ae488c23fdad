/** The messages between the page and a worker. */
import type {
  AttemptRows,
  Coaching,
  CoachQuery,
  Day,
  ImportRow,
  Menu,
  Opened,
  Outcome,
  PendingRow,
  PlayerChoices,
  Progress,
  ProgressQuery,
  Shared,
  StoredGame,
  SyncStep,
  Training,
  UndoText,
  Written,
} from "../generated/worker";

export interface Picked {
  file: File;
  path: string;
  /** It was found in a folder, and not chosen by the player. */
  isInFolder: boolean;
}

export interface ImportRequest {
  picked: Picked[];
  import: ImportRow;
  /** The names whose replays to take. Without them, all are taken. */
  players: string[] | undefined;
  now: number;
}

export interface BackedUp {
  file: Blob;
  /** How many games are damaged, and so not in it. */
  leftOut: number;
}

export interface Imported {
  sentences: string[];
  /** Backups that lay in a folder, and were not merged. */
  backupsInFolders: string[];
  /** There is no problem to name if the browser could not read the file. */
  refused: { path: string; problem: string | undefined }[];
}

/** The answer of a call that uses the store, which the browser may refuse or find full. */
export type Stored<T> = Promise<T | "unavailable">;

/** `now` is in milliseconds since 1970. */
export interface Calls {
  runJob(request: Uint8Array): Uint8Array;
  blame(record: Uint8Array): string;
  openFile(bytes: Uint8Array, extension: string): Opened;
  readPosition(text: string): Opened;
  exportFormats(): string[];
  writeFile(record: Uint8Array, extension: string): Written;
  share(record: Uint8Array, name: string, site: string, answersMs: number | undefined): Shared;
  day(asked: string, today: string): Promise<Day>;
  progress(query: ProgressQuery, now: number): Stored<Progress>;
  save(changes: PendingRow[]): Stored<Outcome[]>;
  pendingFromV3(
    update: Uint8Array,
    game: string,
    at: number,
    stored: StoredGame | undefined,
  ): { change: PendingRow | undefined };
  isBackup(file: Blob): Promise<boolean>;
  playerChoices(picked: Picked[]): Promise<PlayerChoices>;
  beginImport(names: string[], now: number): Stored<ImportRow>;
  importFiles(request: ImportRequest): Stored<Imported>;
  previewUndo(): Stored<UndoText | undefined>;
  undoImport(id: number, now: number): Stored<UndoText | undefined>;
  deleteGame(id: string, now: number): Stored<boolean>;
  restoreGame(id: string, now: number): Stored<boolean>;
  backup(): Stored<BackedUp>;
  trainMenu(menu: string, attempts: AttemptRows, today: string): Menu;
  analyse(record: Uint8Array): Uint8Array;
  training(attempts: AttemptRows): Training;
  coach(query: CoachQuery): Promise<Coaching>;
  historyCsv(query: ProgressQuery): Stored<Uint8Array>;
  mistakes(): Promise<Uint8Array>;
  beginSync(isFromStart: boolean): Stored<SyncStep>;
  /** `undefined` if the reply is no saolei server's. */
  stepSync(sync: string, reply: string, now: number): Stored<{ step: SyncStep | undefined }>;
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

/** For the picture reader. `grid` is as its `readPicture` takes it. */
export interface ToReader {
  wasm: ArrayBuffer;
  pixels: ArrayBuffer;
  width: number;
  id: number;
  grid: number[];
}
