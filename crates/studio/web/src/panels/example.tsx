/** The example of a recipe with `collapse`, to paint on or to replace with a file. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Table } from "../engine/types";
import { exampleOf, paintsOf, setExample, takeExample } from "../state/example";
import { attempt } from "../state/status";
import { spoken } from "../words";

export function Example({ recipe }: { recipe: Table }): JSX.Element | null {
  const [rows, paints] = useMemo(() => [exampleOf(recipe), paintsOf(recipe)] as const, [recipe]);
  const [chosen, choose] = useState("");
  const canvas = useRef<HTMLCanvasElement>(null);
  const brush = paints.find(({ symbol }) => symbol === chosen) ?? paints[0];
  const show = () => {
    const [context, colors] = [canvas.current?.getContext("2d"), new Map(paints.map(({ symbol, color }) => [symbol, color]))];
    if (context) rows.forEach((row, y) => row.forEach((symbol, x) => Object.assign(context, { fillStyle: colors.get(symbol) }).fillRect(x, y, 1, 1)));
  };
  useLayoutEffect(show, [rows]);
  if (rows.length === 0 || !brush) return null;

  const width = rows[0]?.length ?? 0;
  const stroke = ({ buttons, offsetX, offsetY }: PointerEvent) => {
    const side = (canvas.current?.clientWidth ?? 1) / width;
    const [row, x] = [rows[Math.floor(offsetY / side)], Math.floor(offsetX / side)];
    if (buttons !== 1 || row?.[x] === undefined) return;
    row[x] = brush.symbol;
    show();
  };
  const press = (event: PointerEvent) => {
    canvas.current?.setPointerCapture(event.pointerId);
    stroke(event);
  };
  const take = (files: FileList | null | undefined) => {
    const file = files?.[0];
    if (file) void attempt(() => takeExample(file, recipe));
  };
  const drop = (event: DragEvent) => {
    event.preventDefault();
    take(event.dataTransfer?.files);
  };
  return (
    <section class="example" aria-label="Example" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <h2>Example</h2>
      <canvas ref={canvas} role="img" aria-label="Example drawing" width={width} height={rows.length} onPointerDown={press} onPointerMove={stroke} onPointerUp={() => setExample(rows)} />
      <div role="group" aria-label="Brush">
        {paints.map(({ name, symbol, color }) => (
          <button key={symbol} title={spoken(name)} aria-label={spoken(name)} aria-pressed={symbol === brush.symbol} onClick={() => choose(symbol)}><i class="swatch" style={{ backgroundColor: color }} /></button>
        ))}
      </div>
      <label>
        <small>Paint on it, or drop a PNG or a text file here.</small>
        <input type="file" aria-label="Example file" accept=".png,.txt" onChange={(event) => take(event.currentTarget.files)} />
      </label>
    </section>
  );
}
