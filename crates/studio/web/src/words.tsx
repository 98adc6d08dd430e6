/** Names, numbers and messages as people read them. All of it is text, never markup. */
import type { JSX } from "preact";

/** `start_spread` as `Start spread`. */
export function spoken(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ").replaceAll(".", ": ");
}

export function figure(value: number): string {
  return String(Number(value.toFixed(Math.abs(value) < 1 ? 3 : 2)));
}

/** Sets what stands between backticks as code. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, place) => (place % 2 === 1 ? <code key={place}>{part}</code> : part))}</>;
}
