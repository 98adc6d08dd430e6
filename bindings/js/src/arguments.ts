// WebAssembly would round and wrap a wrong argument in silence, so each is checked on its way in.

/** Any text, or a whole number: `7`, `7n` and `"7"` are one seed. */
export type Seed = string | bigint | number;

export function seedText(seed: Seed): string {
  if (typeof seed === "number" && !Number.isSafeInteger(seed)) {
    throw new RangeError(`the seed ${seed} is not a safe integer: give a string or a BigInt`);
  }
  if (!["string", "bigint", "number"].includes(typeof seed)) {
    throw new TypeError(`a seed is a string, a BigInt or a whole number, not ${shown(seed)}`);
  }
  return String(seed);
}

export function whole(name: string, value: number, least = -(2 ** 31), most = 2 ** 31 - 1): number {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(
      `${name} must be a whole number from ${least} to ${most}, not ${shown(value)}`,
    );
  }
  return value;
}

export function text(name: string, value: string): string {
  if (typeof value !== "string")
    throw new TypeError(`${name} must be a string, not ${shown(value)}`);
  return value;
}

/** Options as JSON, which would otherwise turn a NaN into null, and so into the default. */
export function optionsJson(options: object): string {
  refuseSignal(options);
  return JSON.stringify(options, (key, value: unknown) => {
    if (typeof value === "number" && !Number.isFinite(value)) {
      throw new RangeError(`the option \`${key}\` must be a finite number, not ${value}`);
    }
    if (typeof value !== "bigint") return value;
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  });
}

/** No event can fire during a call that blocks, so a signal would never stop it. */
export function refuseSignal(options: object): void {
  if ((options as { signal?: unknown }).signal instanceof AbortSignal) {
    throw new TypeError("this call blocks, so no `signal` can stop it: use an `Async` call");
  }
}

function shown(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}
