/** The maps of this visit. */
import { signal } from "@preact/signals";
import type { Job } from "../engine/types";
import { type Place, here } from "./places";
import { name, preset } from "./work";

const MOST_VISITS = 48;

export interface Visit {
  title: string;
  place: Place;
  job: Job;
  kind: string;
}

/** The newest first. A tweak replaces the entry of its recipe and seed. */
export const visits = signal<Visit[]>([]);

export function remember(job: Job, kind: string): void {
  const title = `${preset.value ?? name.value}, seed ${job.seed}`;
  const others = visits.value.filter((visit) => visit.title !== title);
  visits.value = [{ title, place: here.value, job, kind }, ...others].slice(0, MOST_VISITS);
}
