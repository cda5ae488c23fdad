/** The messages between the page and a worker. */
import type {
  Analyses,
  AttemptRows,
  Coaching,
  FinishedRows,
  Menu,
  Opened,
  Progress,
  Written,
} from "../generated/worker";

export interface Calls {
  runJob(request: Uint8Array): Uint8Array;
  blame(record: Uint8Array): string;
  openFile(bytes: Uint8Array, extension: string): Opened;
  readPosition(text: string): Opened;
  exportFormats(): string[];
  writeFile(record: Uint8Array, extension: string): Written;
  progress(rows: FinishedRows): Progress;
  trainMenu(menu: string, attempts: AttemptRows, today: string): Menu;
  analyse(record: Uint8Array): Uint8Array;
  coach(analyses: Analyses): Coaching;
  mistakes(analyses: Analyses): Uint8Array;
}

export interface ToWorker {
  /** Compiled once by the page, so that a new worker starts quickly. */
  module: WebAssembly.Module;
  language: string;
  catalogue: string;
  name: keyof Calls;
  parameters: unknown[];
}

/** A worker says `alive` when it takes a call, and then a few times a second until it is done. */
export type FromWorker = { type: "alive" } | { type: "done"; result: unknown };
