/** A game's controller, tied to its row in the store. */
import { Driver, type StoreEffect } from "../driver";
import type { CellCommand, Game, GameCommand, Place } from "../generated/page";
import { settings } from "../settings";
import { save } from "../store/journal";
import { lockGame, type Release } from "../store/locks";

/** A stored game that this tab has locked. */
export interface Row {
  id: string;
  lastWrite: string | undefined;
  lock: Promise<Release | undefined>;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
function randomId(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

function newRow(): Row {
  const id = randomId();
  return { id, lastWrite: undefined, lock: lockGame(id) };
}

export class LiveGame {
  readonly driver: Driver<Game>;
  /** Called if another tab turns out to have gone on with this game. */
  onTaken = () => {};

  constructor(
    game: Game,
    private row = newRow(),
  ) {
    this.driver = new Driver(game, (effect) => this.store(effect));
    this.configure();
  }

  get id(): string {
    return this.row.id;
  }

  get state() {
    return this.driver.state.peek();
  }

  /** Takes up the settings and the language. */
  configure(): void {
    const { questionMarks, flags, leftChords, counters } = settings.peek();
    this.driver.act((game, now) => game.configure(questionMarks, flags, leftChords, counters, now));
  }

  command(command: GameCommand): void {
    this.driver.act((game, now) => game.command(command, now));
  }

  cell(command: CellCommand, { row, column }: Place): void {
    this.driver.act((game, now) => game.cell(command, row, column, now));
  }

  isOpen({ row, column }: Place): boolean {
    return this.driver.controller.isOpen(row, column);
  }

  /** Lets go of the game. If it is unfinished, any tab may continue it. */
  close(): void {
    this.driver.actUnseen((game, now) => game.command("quit", now));
    this.driver.close();
    this.row.lock.then((release) => release?.());
  }

  private store(effect: StoreEffect): void {
    const row = this.row;
    if (effect.type === "close") this.row = newRow();
    const change = { game: row.id, follows: row.lastWrite, id: randomId(), at: Date.now(), effect };
    if (effect.type === "update") row.lastWrite = change.id;
    save(change, (outcome) => {
      if (effect.type === "close") row.lock.then((release) => release?.());
      if (outcome === "taken" && row === this.row) this.onTaken();
      if (typeof outcome === "object") this.driver.act((game, now) => game.receipt(outcome.receipt, now));
    });
  }
}
