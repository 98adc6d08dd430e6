/** A letter is the same key under Shift and Caps Lock. */
export function keyName({ key }: KeyboardEvent): string {
  return key?.length === 1 ? key.toLowerCase() : key;
}

/** Whether the key goes to a control that has a use for it. */
export function isTyped({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.closest("input, select, textarea, [contenteditable]") !== null;
}
