"""The platforms, and what every package has."""

import functools
import io
import json
import os
import subprocess
import tarfile
import time
import tomllib
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BINDINGS = ROOT / "bindings"
VERSION: str = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]

# Contents by path.
Files = dict[str, bytes]


@dataclass(frozen=True)
class Platform:
    name: str
    triple: str
    # What .NET and Unity call it.
    runtime: str
    unity: tuple[str, str, str]
    library_pattern: str
    command: str = "mapwright"

    def library(self, name: str = "mapwright") -> str:
        return self.library_pattern.format(name)

    def kept_in(self, folder: Path) -> Path:
        """Where its libraries wait for the packages that hold every platform."""
        return folder / "native" / self.name


PLATFORMS = {
    platform.name: platform
    for platform in [
        Platform(
            "linux-x64",
            "x86_64-unknown-linux-gnu",
            "linux-x64",
            ("Linux64", "Linux", "x86_64"),
            "lib{}.so",
        ),
        Platform(
            "windows-x64",
            "x86_64-pc-windows-gnu",
            "win-x64",
            ("Win64", "Windows", "x86_64"),
            "{}.dll",
            "mapwright.exe",
        ),
        Platform(
            "macos-arm64",
            "aarch64-apple-darwin",
            "osx-arm64",
            ("OSXUniversal", "OSX", "ARM64"),
            "lib{}.dylib",
        ),
    ]
}


def run(*command: str | Path, folder: Path = BINDINGS, env: dict[str, str] | None = None) -> None:
    subprocess.run(command, cwd=folder, env=os.environ | (env or {}), check=True)


@functools.cache
def workspace() -> Any:
    platforms = [f"--filter-platform={platform.triple}" for platform in PLATFORMS.values()]
    command = ["cargo", "metadata", "--format-version=1", "--all-features", *platforms]
    return json.loads(subprocess.check_output(command, cwd=BINDINGS))


@functools.cache
def licences() -> Files:
    """Mapwright's, and those of all that may be compiled into it."""
    notices = []
    for package in workspace()["packages"]:
        if package["source"]:
            folder = Path(package["manifest_path"]).parent
            paths = sorted(folder.glob("**/LICEN[CS]E*")) + sorted(folder.glob("COPYING*"))
            notices.append(
                f"==== {package['name']} {package['version']}: {package['license']}\n".encode()
            )
            notices += [path.read_bytes() for path in paths if path.is_file()]
    notices.append((ROOT / "crates/studio/web/dist/licenses.txt").read_bytes())
    own = {path.name: path.read_bytes() for path in ROOT.glob("LICENSE-*")}
    return own | {"THIRD-PARTY.txt": b"\n".join(notices)}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": contents for name, contents in files.items()}


def archive(path: Path, files: Files) -> None:
    """A zip file or a tarball, by its extension."""
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as zipped:
            for name, contents in sorted(files.items()):
                zipped.writestr(name, contents)
        return
    with tarfile.open(path, "w:gz", compresslevel=6) as tarball:
        for name, contents in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size, entry.mtime = len(contents), int(time.time())
            entry.mode = 0o755 if name.endswith("/mapwright") else 0o644
            tarball.addfile(entry, io.BytesIO(contents))
