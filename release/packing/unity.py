"""A tarball for Unity's Package Manager."""

import json
import uuid
from pathlib import Path, PurePosixPath

from .common import BINDINGS, VERSION, Files, Platform, archive, licences, under

NAME = "org.mapwright.mapwright"

# A library is for one player, and for the editor on that system.
PLUGIN = """PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: {2}
        DefaultValueInitialized: true
        OS: {1}
  - first:
      Standalone: {0}
    second:
      enabled: 1
      settings:
        CPU: {2}
"""


def metas(files: Files, importers: dict[str, str]) -> Files:
    """Unity ignores a package's file or folder that has none. Ids stay from release to release."""
    folders = {str(parent) for name in files for parent in PurePosixPath(name).parents[:-1]}
    importers = importers | dict.fromkeys(folders, "folderAsset: yes\n")
    ids = {
        name: uuid.uuid5(uuid.NAMESPACE_URL, f"{NAME}/{name}").hex for name in [*files, *folders]
    }
    return {
        f"{name}.meta": f"fileFormatVersion: 2\nguid: {guid}\n{importers.get(name, '')}".encode()
        for name, guid in ids.items()
    }


def pack(folder: Path, platforms: list[Platform]) -> None:
    manifest = {
        "name": NAME,
        "version": VERSION,
        "displayName": "Mapwright",
        "description": "Turns a recipe and a seed into a game map that keeps its promises.",
        "license": "MIT OR Apache-2.0",
        "unity": "2021.3",
    }
    sources = {
        path.name: path.read_bytes() for path in (BINDINGS / "csharp/Mapwright").glob("*.cs")
    }
    sources["Mapwright.Managed.asmdef"] = json.dumps({"name": "Mapwright.Managed"}).encode()
    files = licences() | under("Runtime", sources)
    files["package.json"] = json.dumps(manifest, indent=2).encode()
    importers = {}
    for platform in platforms:
        name = f"Plugins/{platform.name}/{platform.library()}"
        files[name] = (platform.kept_in(folder) / platform.library()).read_bytes()
        importers[name] = PLUGIN.format(*platform.unity)
    archive(folder / f"{NAME}-{VERSION}.tgz", under("package", files | metas(files, importers)))
