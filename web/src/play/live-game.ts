/** A game's controller, tied to its row in the store. */
import type { Point } from "../board/camera";
import { Driver, type StoreEffect } from "../driver";
import {
  type CellCommand,
  type Game,
  type GameCommand,
  type Link,
  type MouseAct,
  type Outcome,
  type Place,
  pendingChange,
} from "../generated/page";
import { utcOffset } from "../links";
import { settings } from "../settings";
import { randomId } from "../store/ids";
import { afterStoring, checkSeen, save } from "../store/journal";
import { protectRecords } from "../store/keeping";
import { lockGame, type Release } from "../store/locks";

/** A stored game that this tab has locked. */
export interface Row {
  id: string;
  lock: Promise<Release | undefined>;
}

function newRow(): Row {
  const id = randomId();
  return { id, lock: lockGame(id) };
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

  previewMark(place: Place | undefined): void {
    this.driver.act((game, now) => game.previewMark(place, now));
  }

  mouse(act: MouseAct, button: number, { x, y }: Point, isUnseen = false): void {
    this.driver[isUnseen ? "actUnseen" : "act"]((game, now) => game.mouse(act, button, x, y, now));
  }

  /** Takes up the challenge that `link` may have, if that is on this game's board. */
  face(link: Link | undefined): void {
    if (link?.isChallenge()) this.driver.act((game, now) => game.face(link, now));
  }

  isOpen({ row, column }: Place): boolean {
    return this.driver.controller.isOpen(row, column);
  }

  /** Lets go of the game. If it is unfinished, any tab may continue it. */
  close(): void {
    this.driver.actUnseen((game, now) => game.command("quit", now));
    this.driver.close();
    // Quitting has closed the row, and this is the unused one that followed it.
    this.row.lock.then((release) => release?.());
  }

  private store(effect: StoreEffect): void {
    const row = this.row;
    if (effect.type === "close") {
      this.row = newRow();
      // Another tab may continue the game only once the store has all its moves.
      afterStoring(() => row.lock.then((release) => release?.()));
      return;
    }
    const done = (outcome: Outcome) => {
      if (outcome === "overtaken" && row === this.row) this.onTaken();
      if (typeof outcome === "object")
        this.driver.act((game, now) => game.receipt(outcome, effect.game, now));
      if (effect.type === "save" && effect.result)
        protectRecords(effect.result === "won" ? "now" : "if-many");
    };
    if (effect.type === "check-seen") checkSeen(effect.layout, done);
    else save(pendingChange(effect.change, row.id, Date.now(), utcOffset()), done);
  }
}
