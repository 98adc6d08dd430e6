import type { JSX } from "preact";
import type { Job } from "../../engine/types";
import { useAnswer } from "../../state/latest";
import { spoken } from "../../words";

/** A slider through what each stage of generation made. Its last stop is the finished map. */
export function StepSlider({ job, step, go }: { job: Job; step: number; go: (step: number) => void }): JSX.Element {
  const steps = useAnswer((engine) => engine.steps(job), [job]);
  const name = steps && spoken(steps[step] ?? "finished");
  return (
    <div class="strip">
      {steps && (
        <>
          <input type="range" aria-label="Stage" aria-valuetext={name ?? ""} min={0} max={steps.length} value={step} onInput={(event) => go(event.currentTarget.valueAsNumber)} />
          <small>{Math.min(step, steps.length) + 1} of {steps.length + 1}</small>
          <output aria-label="Stage name">{name}</output>
        </>
      )}
    </div>
  );
}
