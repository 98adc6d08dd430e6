/** The browser's stores. They may be switched off or full, and the page then works without them. */
type Store = "localStorage" | "sessionStorage";

export function recall(from: Store, key: string): string | null {
  try {
    return window[from].getItem(key);
  } catch {
    return null;
  }
}

export function store(into: Store, key: string, value: string): void {
  try {
    // If the new value does not fit, the old one must not pass for it.
    window[into].removeItem(key);
    window[into].setItem(key, value);
  } catch {
    // Nothing is recalled then.
  }
}
