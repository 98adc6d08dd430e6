import type { ErrorInfo, ErrorKind, Location } from "./records.js";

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

  /** @internal What the constructor was given. */
  info(): ErrorInfo {
    const { kind, message, summary, help, location, promise } = this;
    return { kind, text: message, message: summary, help, location, promise };
  }
}
