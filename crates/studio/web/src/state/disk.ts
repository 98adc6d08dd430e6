/** Keeping the editor and the recipe's file in step. */
import { batch, signal } from "@preact/signals";
import { engine } from "../engine";
import { offer } from "./downloads";
import { attempt } from "./status";
import { assignments, file, isEdited, isFile, name, settings, text } from "./work";

const POLL_MILLISECONDS = 500;

/** Another editor saved the file while this one held changes. Neither is lost until one is chosen. */
export const conflict = signal(false);

async function poll(): Promise<void> {
  const before = file.value;
  // An editor that saves by renaming leaves no file for a moment.
  const now = await engine.readFile().catch(() => null);
  if (now && now.stamp !== before?.stamp && file.value === before) {
    batch(() => {
      if (isFile.value && !isEdited.value) text.value = now.text;
      else if (isFile.value && now.text !== before?.text) conflict.value = now.text !== text.value;
      file.value = now;
    });
  }
  setTimeout(() => void poll(), POLL_MILLISECONDS);
}

export async function followFile(): Promise<void> {
  file.value = await engine.readFile();
  if (file.value) setTimeout(() => void poll(), POLL_MILLISECONDS);
}

export function reload(): void {
  batch(() => {
    text.value = file.value?.text ?? "";
    conflict.value = false;
  });
}

/** Saves the file on disk, or else downloads the recipe. Either has the form's settings in its text. */
export function save(): Promise<void> {
  return attempt(async () => {
    const [opened, typed, chosen] = [isFile.value ? file.value : null, text.value, settings.value];
    const whole = assignments.value.length > 0 ? await (await import("../form/bake")).bake(name.value, typed, chosen) : typed;
    if (!opened) return offer(new File([whole], name.value));
    const saved = await engine.writeFile(whole, opened.text);
    batch(() => {
      file.value = saved;
      conflict.value = false;
      // Whatever was changed meanwhile stays, to be saved next.
      if (text.value !== typed || settings.value !== chosen) return;
      text.value = saved.text;
      settings.value = {};
    });
  });
}
