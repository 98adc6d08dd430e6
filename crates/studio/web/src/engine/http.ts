import { withToken } from "./token";
import { type Engine, type Frame, type Location, type Made, type MapDocument, Refusal, type Scenery, Unadmitted } from "./types";

async function call(name: string, body: object, signal: AbortSignal | null): Promise<Response> {
  // An aborted request closes its connection, at which the server cancels the work.
  const send = (token: string) => {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
    return fetch(`api/${name}`, { method: "POST", headers, body: JSON.stringify(body), redirect: "error", signal });
  };
  const response = await withToken(send).catch(() => {
    throw new Refusal("the studio's server does not answer", "start `mapwright studio` again");
  });
  if (!response) throw new Unadmitted("the studio has a new token", "open the address that it printed in another tab, then try again here");
  if (response.ok) return response;
  if (response.headers.get("Content-Type") !== "application/json") {
    throw new Refusal(await response.text());
  }
  const refusal = (await response.json()) as { message: string; help: string | null; place: Location | null };
  throw new Refusal(refusal.message, refusal.help, refusal.place);
}

function decode<T>(bytes: ArrayBuffer): T {
  return JSON.parse(new TextDecoder().decode(bytes)) as T;
}

function engineFor(signal: AbortSignal | null): Engine {
  async function json<T>(name: string, body: object = {}): Promise<T> {
    return (await (await call(name, body, signal)).json()) as T;
  }

  /** An answer that is a line of JSON about some bytes, and then the bytes. */
  async function parcel<T>(name: string, body: object): Promise<[label: T, contents: ArrayBuffer]> {
    const whole = await (await call(name, body, signal)).arrayBuffer();
    const end = new Uint8Array(whole).indexOf("\n".charCodeAt(0));
    return [decode<T>(whole.slice(0, end)), whole.slice(end + 1)];
  }

  return {
    canceledBy: engineFor,
    presets: () => json("presets"),
    schema: (kind) => json("schema", { kind }),
    describe: (source) => json("describe", source),
    steps: (job) => json("steps", job),
    see: (job, cell) => json("see", { job, cell }),
    structures: (job) => json("structures", job),
    column: (job, at, y) => json("column", { job, at, y }),
    locate: (job, sought, from) => json("locate", { job, sought, from }),
    createSave: (job, name) => json("create-save", { job, name }),
    readFile: () => json("read-file"),
    writeFile: (seen, text) => json("write-file", { path: seen.path, before: seen.text, text }),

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

/** The engine behind `mapwright studio`. */
export const engine = engineFor(null);
