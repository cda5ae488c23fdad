/** Running an operation of the records, and carrying out its plan. The page and the worker both use this. */
import type { Planning, Write } from "../generated/saving";
import { readTogether, writeTogether } from "./database";
import { answer } from "./facts";
import { type Reading, type Transaction, under } from "./schema";

type Writing = Transaction<"readwrite">;

/** Answers the planner's reads until it has its plan, and then frees it. */
export async function plan<T>(transaction: Reading, planner: Planning<T>): Promise<[Write[], T]> {
  try {
    let step = planner.step([]);
    while (step.type === "read")
      step = planner.step(await Promise.all(step.reads.map((read) => answer(transaction, read))));
    return [step.writes, planner.outcome()];
  } finally {
    planner.free();
  }
}

/** What the operation would come to. It changes nothing. */
export function ask<T>(operation: () => Planning<T>): Promise<T> {
  return readTogether(async (transaction) => (await plan(transaction, operation()))[1]);
}

/** Makes all the operation's changes, or none. `onSent` is called once only the browser has work left. */
export function run<T>(operation: () => Planning<T>, onSent = () => {}): Promise<T> {
  return writeTogether(async (transaction) => {
    const [writes, outcome] = await plan(transaction, operation());
    const requests: Promise<unknown>[] = [];
    for (const next of writes) {
      // Where events go depends on those before them, so this write alone is waited for.
      if (next.type === "append") await append(transaction, next);
      else requests.push(write(transaction, next));
      // A failure ends the transaction, and is thrown below.
      requests.at(-1)?.catch(() => {});
    }
    onSent();
    await Promise.all(requests);
    return outcome;
  });
}

async function append(transaction: Writing, { id, events }: Write & { type: "append" }): Promise<void> {
  const store = transaction.objectStore("events");
  const last = await store.openKeyCursor(under(id), "prev");
  await store.put(events, [id, last ? last.key[1] + 1 : 0]);
}

function write(transaction: Writing, next: Exclude<Write, { type: "append" }>): Promise<unknown> {
  switch (next.type) {
    case "row":
      return transaction.objectStore("games").put(next.row);
    case "remove-row":
      return transaction.objectStore("games").delete(next.id);
    case "remove-moves":
      return Promise.all([
        transaction.objectStore("layouts").delete(next.id),
        transaction.objectStore("events").delete(under(next.id)),
        transaction.objectStore("analyses").delete(next.id),
      ]);
    case "moves":
      return Promise.all([
        next.layout && transaction.objectStore("layouts").put(next.layout, next.id),
        next.input && transaction.objectStore("events").put(next.input, [next.id, 0]),
      ]);
    case "seen": {
      const seen = transaction.objectStore("seen");
      return next.by ? seen.put(next.by, next.layout) : seen.delete(next.layout);
    }
    case "attempt":
      return transaction.objectStore("attempts").put(next.attempt);
    case "remove-attempt":
      return transaction.objectStore("attempts").delete(next.key);
    case "import":
      return transaction.objectStore("imports").put(next.import);
    case "undo":
      return transaction.objectStore("undo").put(next.text, next.key);
    case "remove-import":
      return Promise.all([
        transaction.objectStore("imports").delete(next.id),
        transaction.objectStore("undo").delete(under(next.id)),
      ]);
    case "log":
      return transaction.objectStore("log").put({ key: next.key, number: next.number });
  }
}
