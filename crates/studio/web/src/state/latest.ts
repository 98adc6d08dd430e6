import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { engine } from "../engine";
import type { Engine } from "../engine/types";
import { attempt } from "./status";

/** How long a task may run before a newer one cancels it. Without this, a slider would show nothing until it rests. */
const GRACE_MILLISECONDS = 300;

export interface Turn {
  /** Its calls are canceled when a later task begins. */
  engine: Engine;
  /** No later task has begun, so this one's result is the best to show. */
  isNewest: () => boolean;
  /** Nor does one wait, so this one's failure is worth telling. */
  isLast: () => boolean;
}

/** Runs tasks one after another. Those that arrive meanwhile collapse into the last of them, which cancels a slow one. */
export class Latest {
  private waiting: ((turn: Turn) => Promise<void>) | null = null;
  private newest = new AbortController();
  private heldUp = false;

  run(task: (turn: Turn) => Promise<void>): void {
    this.waiting = task;
    this.next();
  }

  /** Drops the task that waits, and cancels the one that runs. */
  cancel(): void {
    this.waiting = null;
    this.newest.abort();
    this.heldUp = false;
  }

  private next(): void {
    const task = this.waiting;
    if (!task || this.heldUp) return;
    this.newest.abort();
    const { signal } = (this.newest = new AbortController());
    const isNewest = () => !signal.aborted;
    const isLast = () => isNewest() && !this.waiting;
    const makeWay = () => {
      if (isNewest()) this.heldUp = false;
      this.next();
    };
    this.waiting = null;
    this.heldUp = true;
    const grace = setTimeout(makeWay, GRACE_MILLISECONDS);
    void attempt(() => task({ engine: engine.canceledBy(signal), isNewest, isLast }), isLast).then(() => {
      clearTimeout(grace);
      makeWay();
    });
  }
}

/** The answer to a question that changes with its inputs; until that arrives, the one before. */
export function useAnswer<T>(ask: (engine: Engine) => Promise<T> | null, inputs: unknown[]): T | null {
  const [answer, setAnswer] = useState<T | null>(null);
  const latest = useMemo(() => new Latest(), []);
  useLayoutEffect(() => () => latest.cancel(), []);
  useLayoutEffect(() => {
    latest.run(async ({ engine, isNewest }) => {
      const arrived = await ask(engine);
      if (isNewest()) setAnswer(() => arrived);
    });
  }, inputs);
  return answer;
}
