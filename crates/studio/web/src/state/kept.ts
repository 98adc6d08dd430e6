/** What a view holds while another tab is shown. */
import { useState } from "preact/hooks";

const kept = new Map<string, { of: unknown; value: unknown }>();

/** Like `useState`, but it outlives its component. It begins again when `of` is another thing. */
export function useKept<T>(name: string, of: unknown, begin: () => T): [T, (value: T) => void] {
  const [, changed] = useState({});
  if (!kept.has(name) || kept.get(name)?.of !== of) kept.set(name, { of, value: begin() });
  const set = (value: T) => {
    kept.set(name, { of, value });
    changed({});
  };
  return [kept.get(name)?.value as T, set];
}
