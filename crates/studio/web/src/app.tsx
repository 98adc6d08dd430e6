import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cancelAll } from "./engine";
import { Form } from "./form/form";
import { Command } from "./panels/command";
import { Editor } from "./panels/editor";
import { Example } from "./panels/example";
import { Header } from "./panels/header";
import { Inspector } from "./panels/inspector";
import { Legend } from "./panels/legend";
import { Messages } from "./panels/messages";
import { Plan } from "./panels/plan";
import { Metrics, Promises, Tables } from "./panels/report";
import { Structures } from "./panels/structures";
import { type Tab, galleryOpen, tab } from "./state/focus";
import { type Result, described, isCurrent, made } from "./state/result";
import { pending } from "./state/status";
import { isOpen } from "./state/work";
import { Gallery } from "./views/cards/gallery";
import { History, Seeds } from "./views/cards/seeds";
import { Walk } from "./views/cave/walk";
import { Delve } from "./views/dungeon/walk";
import { Flat } from "./views/flat/flat";
import { Flying } from "./views/solid/flight";
import { Solid } from "./views/solid/solid";
import { Create } from "./views/world/create";
import { World } from "./views/world/world";

export function App(): JSX.Element {
  return (
    <div class="app">
      <Header />
      <Progress />
      {isOpen.value && !galleryOpen.value ? <Bench /> : <Gallery />}
      <Messages />
    </div>
  );
}

function Progress(): JSX.Element {
  return (
    <>
      <div class="progress" role="progressbar" aria-label="Working" hidden={pending.value === 0} />
      {pending.value > 0 && <button class="cancel" onClick={cancelAll}>Cancel</button>}
    </>
  );
}

function Bench(): JSX.Element {
  const result = made.value;
  return (
    <>
      <main class={isCurrent.value ? "" : "outdated"}>{result && <Views result={result} />}</main>
      <aside class="left" aria-label="Recipe and settings">
        <Form />
        <Editor />
      </aside>
      <aside class="right" aria-label="Report" tabIndex={0}>
        {described.value && <Example recipe={described.value.recipe} />}
        {result && (
          <>
            <Plan map={result.map} />
            <Inspector map={result.map} />
            <Tables map={result.map} />
            <Promises map={result.map} />
            <Structures result={result} />
            <Legend result={result} />
            <Metrics map={result.map} />
          </>
        )}
      </aside>
      <Command />
    </>
  );
}

function Views({ result }: { result: Result }): JSX.Element {
  const { map, formats } = result;
  const offered: [Tab, boolean][] = [
    ["Map", true],
    ["3D", formats.some((format) => format.name === "glb")],
    ["Walk", map.kind === "cave" || map.kind === "dungeon"],
    ["Create", map.kind === "world"],
    ["Seeds", true],
    ["History", true],
  ];
  const tabs = offered.filter(([, suits]) => suits).map(([name]) => name);
  const chosen = tabs.includes(tab.value) ? tab.value : "Map";
  const nav = useRef<HTMLElement>(null);
  // A card that was chosen by keyboard has gone, and has taken the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) nav.current?.focus();
  }, [chosen]);
  return (
    <>
      <nav ref={nav} aria-label="Views" tabIndex={-1}>
        {tabs.map((name) => (
          <button key={name} aria-pressed={name === chosen} onClick={() => (tab.value = name)}>{name}</button>
        ))}
      </nav>
      <View key={map.kind} chosen={chosen} result={result} />
    </>
  );
}

function View({ chosen, result }: { chosen: Tab; result: Result }): JSX.Element {
  const { map, job } = result;
  if (chosen === "3D") return job.region ? <Flying job={job} /> : <Solid job={job} />;
  if (chosen === "Seeds") return <Seeds job={job} kind={map.kind} />;
  if (chosen === "Create") return <Create result={result} />;
  if (chosen === "History") return <History />;
  if (chosen === "Walk" && map.kind === "dungeon" && map.space.shape === "square") return <Delve map={map} grid={map.space} job={job} />;
  if (chosen === "Walk" && map.space.shape === "square") return <Walk map={map} grid={map.space} job={job} />;
  return map.kind === "world" ? <World result={result} /> : <Flat result={result} />;
}
