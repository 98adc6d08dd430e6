import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect } from "@preact/signals";
import { minimalSetup } from "codemirror";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../icons";
import { save } from "../state/disk";
import { mistake } from "../state/status";
import { isUnsaved, revert } from "../state/unsaved";
import { file, isEdited, isFile, name, text, write } from "../state/work";
import { Notices } from "./notices";

const COLORS = HighlightStyle.define([
  { tag: tags.comment, color: "#8a92a0" },
  { tag: tags.string, color: "#9fd49a" },
  { tag: tags.number, color: "#f0b866" },
  { tag: tags.atom, color: "#d3a3f0" },
  { tag: tags.propertyName, color: "#8fc1f5" },
]);

/** The mistake, if it is about this text, from its column to the end of the word there. */
function diagnostics(view: EditorView): Diagnostic[] {
  const { place, message = "", help } = mistake.value ?? {};
  if (place?.file !== name.peek() || place.line > view.state.doc.lines) return [];
  const line = view.state.doc.line(place.line);
  const from = line.from + [...line.text].slice(0, place.column - 1).join("").length;
  const to = Math.min(line.to, Math.max(from + 1, view.state.wordAt(from + 1)?.to ?? 0));
  return [{ from, to, severity: "error", message: help ? `${message}: ${help}` : message }];
}

function mark(view: EditorView): void {
  const found = diagnostics(view);
  view.dispatch(setDiagnostics(view.state, found));
  if (found[0] && !view.hasFocus) view.dispatch({ effects: EditorView.scrollIntoView(found[0].from, { y: "center" }) });
}

function mount(parent: HTMLElement): () => void {
  const extensions = [
    minimalSetup,
    lineNumbers(),
    lintGutter(),
    EditorView.darkTheme.of(true),
    syntaxHighlighting(COLORS),
    StreamLanguage.define(toml),
    EditorView.contentAttributes.of({ "aria-label": "Recipe" }),
    EditorView.updateListener.of((update) => {
      if (update.docChanged) write(update.state.doc.toString());
    }),
  ];
  const view = new EditorView({ parent, extensions, doc: text.peek() });
  const stops = [
    effect(() => {
      const insert = text.value;
      if (insert === view.state.doc.toString()) return;
      // Undo must not bring one recipe's text into another.
      view.setState(EditorState.create({ doc: insert, extensions }));
    }),
    effect(() => {
      void mistake.value;
      // The view may be in the middle of an update when a signal changes.
      queueMicrotask(() => mark(view));
    }),
  ];
  return () => [...stops, () => view.destroy()].forEach((stop) => stop());
}

export function Editor(): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => (parent.current ? mount(parent.current) : undefined), []);
  const [tall, setTall] = useState(false);
  const isGone = isFile.value && file.value?.text === null;
  return (
    <section class={tall ? "editor tall" : "editor"} aria-label="Editor">
      <h2>
        <span class={isEdited.value ? "changed" : ""}>{name.value}</span>
        <IconButton icon="reset" label="Discard all changes" disabled={!isEdited.value || isGone} onClick={revert} />
        <IconButton icon={tall ? "minus" : "fit"} label={tall ? "Shrink the editor" : "Enlarge the editor"} onClick={() => setTall(!tall)} />
        <button disabled={isFile.value && !isUnsaved(null)} title="With the form's settings, and your comments kept" onClick={() => void save()}>
          {isFile.value ? "Save" : "Save recipe"}
        </button>
      </h2>
      <Notices />
      <div ref={parent} />
    </section>
  );
}
