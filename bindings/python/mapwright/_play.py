"""What a player changes: the fog in a cave, and the way through a route map."""

import json

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._map import Map
from ._records import RouteNode, RoutesInfo


class Fog:
    """What one player has explored of one cave. The recipe's `[fog]` says how far they see."""

    def __init__(self, map: Map, saved: str | None = None) -> None:
        """A fog with nothing explored, or as `to_json` saved it over this very map."""
        self._native, self._shape = _native.Fog(map._native, saved), map._array_shape

    def reveal(self, cell: int) -> list[int]:
        """Explores all that is visible from a cell. Returns the cells that were dark before."""
        return self._native.reveal(cell)

    def visible_from(self, cell: int) -> list[int]:
        """The cells that a player on this cell sees now."""
        return self._native.visible_from(cell)

    def explored_mask(self) -> NDArray[np.bool_]:
        """Whether each cell has been seen, by row and column."""
        return np.frombuffer(self._native.explored(), np.bool_).reshape(self._shape)

    def light(self) -> NDArray[np.float32]:
        """How brightly to draw each cell: 0 unexplored, easing to 1 inside the soft edge."""
        return np.frombuffer(self._native.light(), np.float32).reshape(self._shape)

    def to_json(self) -> str:
        return self._native.to_json()


class Routes:
    """A route map's nodes and the ways between them."""

    map: Map
    nodes: tuple[RouteNode, ...]
    """By id."""
    start: RouteNode
    final_node: RouteNode

    def __init__(self, map: Map) -> None:
        info = RoutesInfo._read(json.loads(map._native.routes()))
        self.map, self.nodes = map, info.nodes
        self.start, self.final_node = info.nodes[info.start], info.nodes[info.final]


class Progress:
    """The nodes that a player has visited. They always form a route from the start."""

    def __init__(self, routes: Routes, saved: str | None = None) -> None:
        """A player at the start, or as `to_json` saved them on this very map."""
        self._routes, self._native = routes, _native.Progress(routes.map._native, saved)

    @property
    def visited(self) -> list[RouteNode]:
        return [self._routes.nodes[id] for id in self._native.visited()]

    @property
    def node(self) -> RouteNode:
        """Where the player is."""
        return self.visited[-1]

    @property
    def choices(self) -> list[RouteNode]:
        """Where the player may move, from the left."""
        return [self._routes.nodes[id] for id in self.node.next]

    @property
    def is_finished(self) -> bool:
        return self.node is self._routes.final_node

    def move_to(self, node: RouteNode | int) -> RouteNode:
        """Moves to one of the choices. Any other move raises `InputError` and changes nothing."""
        self._native.move_to(node.id if isinstance(node, RouteNode) else node)
        return self.node

    def to_json(self) -> str:
        return self._native.to_json()
