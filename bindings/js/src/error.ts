/** `input`: a recipe, a map or an argument is wrong. `unkept`: a promise cannot be kept. */
export type ErrorKind = "input" | "unkept" | "output";

/** A place in a file. Lines and columns count from 1. */
export interface Location {
  file: string;
  line: number;
  column: number;
}

interface ErrorInfo {
  kind: ErrorKind;
  text: string;
  message: string;
  help: string | null;
  location: Location | null;
  promise: string | null;
}

/** Why something could not be done. Its `message` is what the command line prints. */
export class MapwrightError extends Error {
  override readonly name = "MapwrightError";
  readonly kind: ErrorKind;
  /** What is wrong, without the place or the advice. */
  readonly summary: string;
  /** What to do about it. */
  readonly help: string | null;
  /** Where the fault is written. */
  readonly location: Location | null;
  /** The name of the promise that cannot be kept. */
  readonly promise: string | null;

  /** @internal The WebAssembly module calls this. */
  constructor(json: string) {
    const info = JSON.parse(json) as ErrorInfo;
    super(info.text);
    this.kind = info.kind;
    this.summary = info.message;
    this.help = info.help;
    this.location = info.location;
    this.promise = info.promise;
  }
}
