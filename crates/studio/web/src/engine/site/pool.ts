/**
 * Workers, each with a Mapwright of its own. They share no memory, which a file host cannot allow.
 * So a call goes to the worker that has its map, and is canceled by ending that worker.
 */
import { Interrupted, type Job, Refusal } from "../types";
import type { Question, Reply } from "./messages";
import { compiled } from "./module";
import type { Shelf } from "./shelf";

const MOST_WORKERS = 4;
/** As many maps as a worker keeps. */
const MOST_SUBJECTS = 16;
/** A canceled call may go on for so long, since its worker takes all that it has made with it. */
const GRACE_MILLISECONDS = 700;

interface Call {
  question: Question;
  /** The map or the flight that it is about. */
  subject: string | null;
  stamp: string;
  settle: (reply: Reply) => void;
}

interface Hand {
  worker: Worker;
  /** Of the files that it has; `null` before its first call. */
  stamp: string | null;
  subjects: string[];
  call: Call | null;
}

function subjectOf(name: string, body: object): string | null {
  const { flight, job = "seed" in body ? body : null } = body as { flight?: string; job?: Job };
  const { source, seed, dimension, region } = (job ?? {}) as Partial<Job>;
  const isAboutTheMap = !["column", "locate", "viewpoint", "gateways"].includes(name);
  return flight ?? (job && isAboutTheMap ? JSON.stringify([source, seed, dimension, region]) : null);
}

export class Pool {
  /** The one that was used last comes first. */
  private hands: Hand[] = [];
  private waiting: Call[] = [];
  private files: Required<Pick<Question, "files">> & { stamp: string | null } = { stamp: null, files: [] };

  constructor(private readonly shelf: Shelf) {}

  async call(name: string, body: object, signal: AbortSignal | null): Promise<ArrayBuffer> {
    const [module, stamp] = await Promise.all([compiled(), this.shelf.stamp()]);
    if (stamp !== this.files.stamp) this.files = { stamp, files: await this.shelf.contents() };
    signal?.throwIfAborted();
    const question = { name, body: JSON.stringify(body), module, files: this.files.files };
    return new Promise((resolve, reject) => {
      const cancel = () => {
        reject(signal?.reason as Error);
        this.cancel(call);
      };
      const settle = (reply: Reply) => {
        signal?.removeEventListener("abort", cancel);
        if ("answer" in reply) resolve(reply.answer);
        else if ("refused" in reply) reject(Refusal.told(reply.refused));
        else reject(new Interrupted(`Mapwright stopped in this browser: ${reply.crash}`, "if the map is large, make it with the desktop program"));
      };
      const call = { question, subject: subjectOf(name, body), stamp, settle };
      signal?.addEventListener("abort", cancel, { once: true });
      this.waiting.push(call);
      this.deal();
    });
  }

  private cancel(call: Call): void {
    this.waiting = this.waiting.filter((other) => other !== call);
    setTimeout(() => {
      for (const hand of this.hands.filter((hand) => hand.call === call)) this.dismiss(hand);
      this.deal();
    }, GRACE_MILLISECONDS);
  }

  private deal(): void {
    this.waiting = this.waiting.filter((call) => {
      const hand = this.handFor(call);
      if (hand) this.give(hand, call);
      return !hand;
    });
  }

  private handFor({ subject }: Call): Hand | undefined {
    const owner = this.hands.find(({ subjects }) => subject !== null && subjects.includes(subject));
    if (owner) return owner.call ? undefined : owner;
    return this.hands.find(({ call }) => !call) ?? (this.hands.length < MOST_WORKERS ? this.hire() : undefined);
  }

  private give(hand: Hand, call: Call): void {
    const { question, subject, stamp } = call;
    hand.worker.postMessage({ ...question, module: hand.stamp === null ? question.module : undefined, files: hand.stamp === stamp ? undefined : question.files });
    const subjects = subject === null ? hand.subjects : [...new Set([subject, ...hand.subjects])].slice(0, MOST_SUBJECTS);
    Object.assign(hand, { call, stamp, subjects });
    this.hands = [hand, ...this.hands.filter((other) => other !== hand)];
  }

  private hire(): Hand {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const hand: Hand = { worker, stamp: null, subjects: [], call: null };
    const hear = (reply: Reply) => {
      hand.call?.settle(reply);
      hand.call = null;
      if ("crash" in reply) this.dismiss(hand);
      this.deal();
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
    worker.onerror = () => hear({ crash: "a worker could not be started" });
    return hand;
  }

  private dismiss(hand: Hand): void {
    hand.worker.terminate();
    this.hands = this.hands.filter((other) => other !== hand);
  }
}
