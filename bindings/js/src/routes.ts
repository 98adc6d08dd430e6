import { text, whole } from "./arguments.js";
import type { GameMap } from "./map.js";
import type * as wasm from "./mapwright.js";
import { Handle, loaded } from "./module.js";
import type { RouteNode, RoutesInfo } from "./records.js";

/** A route map's nodes and the ways between them. */
export class Routes extends Handle<wasm.Routes> {
  /** Every node, by its `id`. */
  readonly nodes: readonly RouteNode[];
  /** Where every route begins. */
  readonly start: RouteNode;
  /** Where every route ends. */
  readonly finalNode: RouteNode;

  constructor(map: GameMap) {
    super(new (loaded().Routes)(map.inner));
    const info = JSON.parse(this.inner.info()) as RoutesInfo;
    // JSON has the count as digits.
    this.nodes = info.nodes.map((node) => ({
      ...node,
      routes: node.routes === null ? null : BigInt(node.routes),
    }));
    this.start = this.node(info.start);
    this.finalNode = this.node(info.final);
  }

  node(id: number): RouteNode {
    return this.nodes[whole("the node", id, 0, this.nodes.length - 1)] as RouteNode;
  }
}

/** The nodes that a player has visited. They always form a route from the start. */
export class Progress extends Handle<wasm.Progress> {
  readonly routes: Routes;

  /** A player at the start, or where `toJson` saved them on the same map. */
  constructor(routes: Routes, saved?: string) {
    super(
      new (loaded().Progress)(
        routes.inner,
        saved === undefined ? saved : text("the saved progress", saved),
      ),
    );
    this.routes = routes;
  }

  /** The node that the player is at. */
  get node(): RouteNode {
    return this.routes.node(this.inner.node());
  }

  /** The nodes so far, from the start to the present one. */
  get visited(): RouteNode[] {
    return Array.from(this.inner.visited(), (id) => this.routes.node(id));
  }

  /** The nodes that the player may move to, from the left. */
  get choices(): RouteNode[] {
    return Array.from(this.inner.choices(), (id) => this.routes.node(id));
  }

  get isFinished(): boolean {
    return this.node === this.routes.finalNode;
  }

  /** Moves to one of the choices. Any other move throws, and changes nothing. */
  moveTo(id: number): RouteNode {
    return this.routes.node(this.inner.move_to(whole("the node", id, 0)));
  }

  /** The progress for a saved game. It holds the map's digest, and not the map. */
  toJson(): string {
    return this.inner.to_json();
  }
}
