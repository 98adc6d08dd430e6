"""The packages that serve every platform: for npm, NuGet, Godot and Unity."""

import shutil
import tempfile
from pathlib import Path

from . import unity
from .common import BINDINGS, PLATFORMS, VERSION, Platform, archive, licences, run, under


def npm(folder: Path, profile: str) -> None:
    package = BINDINGS / "js"
    if not (package / "node_modules").exists():
        run("npm", "ci", "--no-audit", "--no-fund", folder=package)
    run("npm", "run", "build", "--", "--profile", profile, folder=package)
    (package / "dist/THIRD-PARTY.txt").write_bytes(licences()["THIRD-PARTY.txt"])
    run("npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", folder, folder=package)


def nuget(folder: Path, platforms: list[Platform]) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        project = Path(shutil.copytree(BINDINGS / "csharp/Mapwright", Path(temporary, "project")))
        shutil.copy(Path(__file__).with_name("Mapwright.csproj"), project)
        (project / "THIRD-PARTY.txt").write_bytes(licences()["THIRD-PARTY.txt"])
        for platform in platforms:
            native = project / "runtimes" / platform.runtime / "native"
            native.mkdir(parents=True)
            shutil.copy(platform.kept_in(folder) / platform.library(), native)
        flags = f"-p:Version={VERSION}", "--disable-build-servers"
        run("dotnet", "pack", *flags, "--output", folder, folder=project)


def godot(folder: Path, platforms: list[Platform]) -> None:
    sources = (BINDINGS / "godot/addons/mapwright").iterdir()
    files = licences() | {path.name: path.read_bytes() for path in sources if path.is_file()}
    for platform in platforms:
        name = platform.library("mapwright_godot")
        files[f"bin/{name}"] = (platform.kept_in(folder) / name).read_bytes()
    archive(folder / f"mapwright-godot-{VERSION}.zip", under("addons/mapwright", files))


def pack(folder: Path, profile: str) -> None:
    platforms = [platform for platform in PLATFORMS.values() if platform.kept_in(folder).exists()]
    npm(folder, profile)
    nuget(folder, platforms)
    godot(folder, platforms)
    unity.pack(folder, platforms)
