import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Job, Region } from "../../engine/types";
import { blocksInView } from "../../state/focus";
import { useAnswer } from "../../state/latest";

const BLOCKS_ACROSS = 768;

export const CUTS = ["West to east", "North to south"] as const;
export type Cut = (typeof CUTS)[number];

export function regionOfCut(cut: Cut): Region {
  return cut === "West to east" ? blocksInView(BLOCKS_ACROSS, 1) : blocksInView(1, BLOCKS_ACROSS);
}

function span(first: number, count: number): string {
  return count === 1 ? String(first) : `${first} to ${first + count - 1}`;
}

/** The world cut open through the middle of the screen. */
export function Slice({ job, cut }: { job: Job; cut: Cut }): JSX.Element {
  const region = regionOfCut(cut);
  const slice = useAnswer(async (engine) => {
    const { image } = await engine.picture({ ...job, region }, { view: "slice", pixels: 1 });
    const [x, z, width, depth] = region.area;
    return { image, caption: `x ${span(x, width)}, z ${span(z, depth)}` };
  }, [job, ...region.area]);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!slice || !canvas.current) return;
    const { width, height } = slice.image;
    Object.assign(canvas.current, { width, height }).getContext("2d")?.drawImage(slice.image, 0, 0);
  }, [slice]);
  return (
    <figure class="slice">
      <canvas ref={canvas} role="img" aria-label="The world cut open" />
      <figcaption class="caption">{slice?.caption ?? "Digging…"}</figcaption>
    </figure>
  );
}
