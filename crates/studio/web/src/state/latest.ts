import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { attempt } from "./status";

/** How long a task holds up the next. One slow request must not hold up its own correction. */
const PATIENCE_MILLISECONDS = 1000;
const MOST_AT_ONCE = 2;

export interface Turn {
  /** No later task has begun, so this one's result is the best to show. */
  isNewest: () => boolean;
  /** Nor does one wait, so this one's failure is worth telling. */
  isLast: () => boolean;
}

/** Runs tasks one after another. Those that arrive meanwhile collapse into the last of them. */
export class Latest {
  private waiting: ((turn: Turn) => Promise<void>) | null = null;
  private begun = 0;
  private running = 0;
  private heldUp = false;

  run(task: (turn: Turn) => Promise<void>): void {
    this.waiting = task;
    this.next();
  }

  /** Drops the task that waits, and outdates those that run. */
  cancel(): void {
    this.waiting = null;
    this.begun += 1;
    this.heldUp = false;
  }

  private next(): void {
    const task = this.waiting;
    if (!task || this.heldUp || this.running >= MOST_AT_ONCE) return;
    const number = ++this.begun;
    const isNewest = () => number === this.begun;
    const isLast = () => isNewest() && !this.waiting;
    const makeWay = () => {
      if (isNewest()) this.heldUp = false;
      this.next();
    };
    this.waiting = null;
    this.heldUp = true;
    this.running += 1;
    const patience = setTimeout(makeWay, PATIENCE_MILLISECONDS);
    void attempt(() => task({ isNewest, isLast }), isLast).then(() => {
      clearTimeout(patience);
      this.running -= 1;
      makeWay();
    });
  }
}

/** The answer to a question that changes with its inputs; until that arrives, the one before. */
export function useAnswer<T>(ask: () => Promise<T> | null, inputs: unknown[]): T | null {
  const [answer, setAnswer] = useState<T | null>(null);
  const latest = useMemo(() => new Latest(), []);
  useLayoutEffect(() => () => latest.cancel(), []);
  useLayoutEffect(() => {
    latest.run(async ({ isNewest }) => {
      const arrived = await ask();
      if (isNewest()) setAnswer(() => arrived);
    });
  }, inputs);
  return answer;
}
