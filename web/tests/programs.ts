/** The real server and the real terminal program, as `cargo test --workspace` has built them. */
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import type { Cell } from "./board";
import { DIST } from "./site";

const BUILT = join(
  process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url)),
  "debug",
);

export class Programs {
  port = 0;
  private readonly folder = mkdtempSync(join(tmpdir(), "saolei-"));
  private readonly children: ChildProcessWithoutNullStreams[] = [];
  private server: ChildProcessWithoutNullStreams | undefined;
  private readonly options = {
    env: { ...process.env, SAOLEI_HOME: this.folder, LC_ALL: "C" },
    cwd: this.folder,
  };

  /** It keeps its port and its database when it is started again. */
  async startServer(): Promise<void> {
    this.server = this.spawn("saolei-server", [
      "--listen",
      `127.0.0.1:${this.port}`,
      "--site",
      fileURLToPath(DIST),
    ]);
    const [line] = await once(createInterface(this.server.stdout), "line");
    this.port = Number(line.split(":").pop());
  }

  async killServer(): Promise<void> {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
  }

  /** For the browser, which takes this name for a machine on the network, with plain HTTP. */
  get url(): string {
    return `http://home.test:${this.port}/`;
  }

  /** Runs `saolei`, and gives the objects that it prints. */
  json(words: string[], input = "") {
    const output = execFileSync(join(BUILT, "saolei"), this.forTerminal(words), {
      ...this.options,
      input,
      stdio: "pipe",
    });
    return output
      .toString()
      .split("\n")
      .filter((line) => line.startsWith("{"))
      .map((line) => JSON.parse(line));
  }

  /** The cells that the numbers prove. `rows` are as `text --json` has them. */
  safeCells(rows: string[], mines: number): Cell[] {
    return this.json(["analyze", "--positions", "-"], JSON.stringify({ rows, mines }))[0].safe_cells;
  }

  /** `saolei race --json`, which plays each board to its end when it is told to. */
  racer(link: string, name: string) {
    const child = this.spawn("saolei", this.forTerminal(["race", link, "--name", name]));
    const events: {
      event: string;
      rows?: string[];
      status?: string;
      final?: boolean;
      players?: unknown[];
    }[] = [];
    createInterface(child.stdout).on("line", (line) => events.push(JSON.parse(line)));
    const board = () => events.findLast(({ event }) => event === "board");
    const solve = async (mines: number) => {
      await expect.poll(() => board()?.status).toBe("playing");
      for (let now = board(); now?.status === "playing"; now = board()) {
        child.stdin.write(`${this.safeCells(now.rows ?? [], mines)[0]?.join(" ")}\n`);
        await expect.poll(board, { intervals: [10] }).not.toBe(now);
      }
    };
    return { events, solve };
  }

  stop(): void {
    for (const child of this.children) child.kill("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  private forTerminal(words: string[]): string[] {
    const format = words.includes("--delete") ? [] : ["--json"];
    return [...words.map((word) => word.replace("home.test", "127.0.0.1")), ...format];
  }

  private spawn(program: string, words: string[]): ChildProcessWithoutNullStreams {
    const child = spawn(join(BUILT, program), words, this.options);
    this.children.push(child);
    return child;
  }
}
