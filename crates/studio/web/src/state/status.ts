/** Whether the engine is at work, and what it has refused. */
import { signal } from "@preact/signals";
import { Interrupted, Refusal } from "../engine/types";

/** Why the present recipe has no map. It stays until that is mended. */
export const mistake = signal<Refusal | null>(null);
/** Why something else could not be done, such as a download. */
export const refusal = signal<Refusal | null>(null);
/** Something to know, which is no mistake. */
export const notice = signal<string | null>(null);
/** How many requests are under way whose answer will change what is shown. */
export const pending = signal(0);

let interrupted: (() => unknown)[] = [];

/** Keeps work that got no answer, for Try Again. */
export function keepForRetry(again: () => unknown): void {
  interrupted.push(again);
}

export function tryAgain(): void {
  const all = interrupted;
  [interrupted, refusal.value] = [[], null];
  all.forEach((again) => again());
}

/** The work that it was about is given up. */
export function dismissRefusal(): void {
  if (!(mistake.value instanceof Interrupted)) interrupted = [];
  refusal.value = null;
}

/** Counts the work as pending, and shows its refusal if that still matters. */
export async function attempt(work: () => Promise<unknown>, matters: () => boolean = () => true): Promise<void> {
  pending.value = pending.peek() + 1;
  try {
    await work();
  } catch (error) {
    if (!matters()) return;
    refusal.value = Refusal.of(error);
    if (error instanceof Interrupted) keepForRetry(() => matters() && attempt(work, matters));
  } finally {
    pending.value = pending.peek() - 1;
  }
}
