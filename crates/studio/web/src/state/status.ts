/** Whether the engine is at work, and what it has refused. */
import { signal } from "@preact/signals";
import { Refusal } from "../engine/types";

/** Why the present recipe has no map. It stays until that is mended. */
export const mistake = signal<Refusal | null>(null);
/** Why something else could not be done, such as a download. */
export const refusal = signal<Refusal | null>(null);
/** How many requests are under way whose answer will change what is shown. */
export const pending = signal(0);

/** Counts the work as pending, and shows its refusal if that still matters. */
export async function attempt(work: () => Promise<unknown>, matters: () => boolean = () => true): Promise<void> {
  pending.value = pending.peek() + 1;
  try {
    await work();
  } catch (error) {
    if (matters()) refusal.value = Refusal.of(error);
  } finally {
    pending.value = pending.peek() - 1;
  }
}
