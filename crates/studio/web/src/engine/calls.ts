/** The engine's methods, each as one named call to its host. */
import { Canceled, type Engine, type Frame, type Host, type Made, type MapDocument, type Scenery } from "./types";

let everything = new AbortController();

/** Stops every call that is under way. */
export function cancelAll(): void {
  everything.abort();
  everything = new AbortController();
}

/** Runs work that the designer can stop, as can its caller through `own`. */
export async function cancelable<T>(work: (signal: AbortSignal) => Promise<T>, own: AbortSignal | null = null): Promise<T> {
  const signal = AbortSignal.any([everything.signal, ...(own ? [own] : [])]);
  try {
    return await work(signal);
  } catch (error) {
    throw signal.aborted ? new Canceled("the work was canceled") : error;
  }
}

export function decode<T>(bytes: ArrayBuffer): T {
  return JSON.parse(new TextDecoder().decode(bytes)) as T;
}

export function engineOver(send: Host["send"], signal: AbortSignal | null): Engine {
  const call = (name: string, body: object) => cancelable((signal) => send(name, body, signal), signal);

  async function json<T>(name: string, body: object = {}): Promise<T> {
    return decode<T>(await call(name, body));
  }

  /** An answer that is a line of JSON about some bytes, and then the bytes. */
  async function parcel<T>(name: string, body: object): Promise<[label: T, contents: ArrayBuffer]> {
    const whole = await call(name, body);
    const end = new Uint8Array(whole).indexOf("\n".charCodeAt(0));
    return [decode<T>(whole.slice(0, end)), whole.slice(end + 1)];
  }

  return {
    canceledBy: (signal) => engineOver(send, signal),
    presets: () => json("presets"),
    schema: (kind) => json("schema", { kind }),
    describe: (source) => json("describe", source),
    resolve: async (source) => new TextDecoder().decode(await call("resolve", source)),
    steps: (job) => json("steps", job),
    see: (job, cell) => json("see", { job, cell }),
    structures: (job) => json("structures", job),
    gateways: (job, name, from, side) => json("gateways", { job, name, from, side }),
    column: (job, at, y) => json("column", { job, at, y }),
    viewpoint: (job, at) => json("viewpoint", { job, at }),
    locate: (job, sought, from) => json("locate", { job, sought, from }),

    async map(job) {
      const [about, document] = await parcel<Omit<Made, "map">>("map", job);
      return { ...about, map: decode<MapDocument>(document) };
    },

    async picture(job, look) {
      const [frame, png] = await parcel<Frame | null>("picture", { job, look });
      return { image: await createImageBitmap(new Blob([png])), frame };
    },

    async numbers(job, layer) {
      const [, values] = await parcel<null>("numbers", { job, layer });
      return new Float32Array(values);
    },

    async fly(flight, viewer) {
      const [{ isNew, updates }, contents] = await parcel<Scenery<{ sizes: number[] }>>("fly", { ...flight, viewer });
      let end = 0;
      const cut = (sizes: number[]) => sizes.map((size) => contents.slice(end, (end += size)));
      return {
        isNew,
        updates: updates.map(({ hide, show }) => ({
          hide,
          show: show.map((mesh) => ({ ...mesh, parts: mesh.parts.map(({ surface, sizes }) => ({ surface, buffers: cut(sizes) })) })),
        })),
      };
    },

    async export(job, look, name) {
      const [files, contents] = await parcel<{ name: string; size: number }[]>("export", { job, look, name });
      let end = 0;
      return files.map(({ name, size }) => new File([contents.slice(end, (end += size))], name));
    },
  };
}
