"""The library's errors, as exceptions."""

import json
from typing import NamedTuple


class Location(NamedTuple):
    """A place in a recipe. Lines and columns count from 1."""

    file: str
    line: int
    column: int


class Error(Exception):
    """Why something could not be done. It prints as the command line shows it."""

    message: str
    """What is wrong, without the place or the advice."""
    help: str | None = None
    location: Location | None = None
    promise: str | None = None
    """The name of the promise that cannot be kept."""


class InputError(Error, ValueError):
    """A recipe, a map or an argument is wrong, or cannot be read."""


class UnkeptError(Error):
    """The recipe is well formed, but one of its promises cannot be kept."""


class OutputError(Error):
    """A file cannot be written."""


def from_json(text: str) -> Error:
    """The native module calls this for each exception that it raises."""
    info = json.loads(text)
    kinds = {"input": InputError, "unkept": UnkeptError, "output": OutputError}
    error = kinds[info["kind"]](info["text"])
    error.message, error.help, error.promise = info["message"], info["help"], info["promise"]
    error.location = info["location"] and Location(**info["location"])
    return error
