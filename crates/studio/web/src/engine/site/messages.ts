/** What the page and its workers say to each other. A worker has one call at a time. */
import type { Refused } from "../types";
import type { Contents } from "./shelf";

export interface Question {
  name: string;
  body: string;
  /** For a worker that has not begun. */
  module?: WebAssembly.Module;
  /** For one whose files are out of date. */
  files?: Contents;
}

/** After a crash, the worker is of no more use. */
export type Reply = { answer: ArrayBuffer } | { refused: Refused } | { crash: string };
