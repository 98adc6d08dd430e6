import { batch } from "@preact/signals";
import type { JSX } from "preact";
import type { Job } from "../../engine/types";
import { Icon } from "../../icons";
import { findFile, takeFile } from "../../state/disk";
import { tab } from "../../state/focus";
import { visits } from "../../state/history";
import { useKept } from "../../state/kept";
import { type Place, goTo } from "../../state/places";
import { made } from "../../state/result";
import { attempt } from "../../state/status";
import { randomSeed, seed } from "../../state/work";
import { Thumbnail } from "./thumbnail";

const roll = () => Array.from({ length: 12 }, randomSeed);

function show(choose: () => void): void {
  batch(() => {
    choose();
    tab.value = "Map";
  });
}

async function revisit(place: Place): Promise<void> {
  const opened = await findFile(place.file);
  show(() => {
    takeFile(opened);
    goTo(place, "history");
  });
}

/** Twelve seeds of the present recipe, to pick from. */
export function Seeds({ job, kind }: { job: Job; kind: string }): JSX.Element {
  const [seeds, setSeeds] = useKept("seeds", null, roll);
  return (
    <>
      <div class="tools">
        <button onClick={() => setSeeds(roll())}><Icon name="die" /> Twelve more</button>
      </div>
      <div class="cards sheet">
        {seeds.map((each, place) => (
          <button key={place} aria-label={`Seed ${each}`} onClick={() => show(() => (seed.value = each))}>
            <Thumbnail job={{ ...job, seed: each }} kind={kind} version={made.value?.description.digest} />
            <small>{each}</small>
          </button>
        ))}
      </div>
    </>
  );
}

/** The maps of this visit, each with the settings that it last had. */
export function History(): JSX.Element {
  return (
    <div class="cards history">
      {visits.value.map(({ title, place, job, kind }) => (
        <button key={title} onClick={() => void attempt(() => revisit(place))}>
          <Thumbnail job={job} kind={kind} />
          <small>{title}</small>
        </button>
      ))}
    </div>
  );
}
