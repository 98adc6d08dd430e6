"""The library's errors, as exceptions."""

import json

from ._records import ErrorInfo, Location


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
    info = ErrorInfo._read(json.loads(text))
    kinds = {"input": InputError, "unkept": UnkeptError, "output": OutputError}
    error = kinds.get(info.kind, Error)(info.text)
    error.message, error.help = info.message, info.help
    error.location, error.promise = info.location, info.promise
    return error
