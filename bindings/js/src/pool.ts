// The workers behind the `Async` calls. WebAssembly hears no event while it runs, so a job is
// aborted by ending its worker.
import { MapwrightError } from "./error.js";
import type { Jobs, Reply, Request } from "./jobs.js";
import { loaded } from "./module.js";

/**
 * What every `Async` call takes. Up to one job per core runs at a time, and the others wait in order.
 * A worker loads the recipe again for each job, and shares no cache with your `World`. Idle workers
 * keep their memory for the next job, but do not keep Node from exiting.
 */
export interface Abortable {
  /** Stops the work, and rejects the promise with the signal's `reason`. */
  signal?: AbortSignal;
}

/** One worker, which has one job at a time. */
export interface Thread {
  ask(request: Request): Promise<Reply>;
  end(): void;
}

export interface Platform {
  cores(): number;
  start(): Thread;
}

let platform: Platform = {
  cores: () => navigator.hardwareConcurrency,
  start() {
    // Bundlers look for this very form.
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    return {
      ask: (request) =>
        new Promise((resolve) => {
          worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
          worker.onerror = ({ message }) => resolve({ fault: message || "worker.js did not load" });
          worker.postMessage(request);
        }),
      end: () => worker.terminate(),
    };
  },
};

export function setPlatform(other: Platform): void {
  platform = other;
}

const idle: Thread[] = [];
/** The start of each job that waits for a core, in order. */
const waiting = new Set<() => void>();
let running = 0;

export async function inWorker<Job extends keyof Jobs>(
  signal: AbortSignal | undefined,
  job: Job,
  ...given: Parameters<Jobs[Job]>
): Promise<ReturnType<Jobs[Job]>> {
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    throw new TypeError("`signal` must be an AbortSignal");
  }
  signal?.throwIfAborted();
  const reply = await run({ module: loaded().compiled() as WebAssembly.Module, job, given }, signal);
  if (!reply) throw signal?.reason;
  return resultOf<Job>(reply);
}

/** A worker outside the pool, for a job that lasts. */
export function startThread(): Thread {
  return platform.start();
}

export async function inThread<Job extends keyof Jobs>(
  thread: Thread,
  job: Job,
  ...given: Parameters<Jobs[Job]>
): Promise<ReturnType<Jobs[Job]>> {
  const module = loaded().compiled() as WebAssembly.Module;
  return resultOf<Job>(await thread.ask({ module, job, given }));
}

function resultOf<Job extends keyof Jobs>(reply: Reply): ReturnType<Jobs[Job]> {
  if ("fault" in reply) throw new Error(`Mapwright's worker failed: ${reply.fault}`);
  if ("error" in reply) throw new MapwrightError(JSON.stringify(reply.error));
  return reply.result as ReturnType<Jobs[Job]>;
}

/** The reply, or nothing once the signal is aborted. */
function run(request: Request, signal: AbortSignal | undefined): Promise<Reply | undefined> {
  return new Promise((resolve) => {
    let thread: Thread | undefined;
    const abort = () => finish(undefined);

    function start(): void {
      try {
        thread = idle.pop() ?? platform.start();
      } catch (error) {
        return finish({ fault: String(error) });
      }
      running++;
      thread.ask(request).then(finish, (error) => finish({ fault: String(error) }));
    }

    // An aborted job may get here again when its worker ends, and then finds nothing to do.
    function finish(reply: Reply | undefined): void {
      signal?.removeEventListener("abort", abort);
      waiting.delete(start);
      if (thread) {
        if (reply && !("fault" in reply)) idle.push(thread);
        else thread.end();
        thread = undefined;
        running--;
      }
      resolve(reply);
      // Later, so that the jobs which share an aborted signal have all left the line.
      queueMicrotask(startWaiting);
    }

    signal?.addEventListener("abort", abort);
    waiting.add(start);
    startWaiting();
  });
}

function startWaiting(): void {
  for (const start of waiting) {
    if (running >= platform.cores()) return;
    waiting.delete(start);
    start();
  }
}
