import type { JSX } from "preact";

/** Strokes on a square of 16. */
const STROKES = {
  back: "M10 3 5 8l5 5",
  forward: "m6 3 5 5-5 5",
  grid: "M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",
  die: "M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM5.2 5.2h.1M8 8h.1M10.8 10.8h.1",
  download: "M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
  locked: "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5",
  reset: "M3 2.5V6h3.5M3.3 6A5 5 0 1 1 3 9",
  close: "m4 4 8 8M12 4l-8 8",
  held: "m3 8.5 3.5 3.5L13 4.5",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  folder: "M2 4h4.5L8 5.5h6V13H2z",
  link: "M6.5 9.5l3-3M7 4.5l1-1a3.1 3.1 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.1 3.1 0 0 1 3.5 8l1-1",
  logo: "M8 1l6 3.5v7L8 15l-6-3.5v-7zM2.5 11 6 6.5l3 4 1.7-2L13.5 11",
};

export function Icon({ name }: { name: keyof typeof STROKES }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

/** A button that shows only an icon. */
export function IconButton(props: { icon: keyof typeof STROKES; label: string; disabled?: boolean; onClick: () => void }): JSX.Element {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
