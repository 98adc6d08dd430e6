"""One platform's command, C library and wheel."""

import shutil
from pathlib import Path

from .common import BINDINGS, VERSION, Platform, archive, licences, run, under, workspace

# That of Debian 10 and Red Hat 8.
GLIBC = "2.28"


def old_linux(triple: str, target: Path) -> dict[str, str]:
    """The settings with which Cargo compiles C, and links, for an older Linux than this one."""
    compiler = target / f"cc-glibc-{GLIBC}"
    script = f'#!/bin/sh\nexec cargo-zigbuild zig cc -- -target x86_64-linux-gnu.{GLIBC} "$@"\n'
    target.mkdir(parents=True, exist_ok=True)
    # Cargo builds all again for a linker that is newer.
    if not compiler.exists():
        compiler.write_text(script)
    compiler.chmod(0o755)
    key = triple.replace("-", "_")
    return {
        f"CC_{key}": str(compiler),
        f"CFLAGS_{key}": "-fno-sanitize=all",
        f"CARGO_TARGET_{key.upper()}_LINKER": str(compiler),
    }


def build(platform: Platform, profile: str, folder: Path) -> None:
    target, is_linux = Path(workspace()["target_directory"]), "linux" in platform.triple
    env = old_linux(platform.triple, target) if is_linux else {}
    flags = [f"--target={platform.triple}", f"--profile={profile}"]
    packages = [f"--package=mapwright-{name}" for name in ("c", "cli", "godot", "python")]
    run("cargo", "build", *flags, *packages, "--features=mapwright-python/studio", env=env)

    built = target / platform.triple / ("debug" if profile == "dev" else profile)
    platform.kept_in(folder).mkdir(parents=True, exist_ok=True)
    for name in (platform.library(), platform.library("mapwright_godot")):
        shutil.copy(built / name, platform.kept_in(folder))
    files = licences() | {
        platform.command: (built / platform.command).read_bytes(),
        f"lib/{platform.library()}": (built / platform.library()).read_bytes(),
        "include/mapwright.h": (BINDINGS / "c/include/mapwright.h").read_bytes(),
    }
    name = f"mapwright-{VERSION}-{platform.name}"
    extension = "zip" if "windows" in platform.name else "tar.gz"
    archive(folder / f"{name}.{extension}", under(name, files))

    oldest = [f"--compatibility=manylinux_{GLIBC.replace('.', '_')}"] if is_linux else []
    run("maturin", "build", *flags, *oldest, "--out", folder, folder=BINDINGS / "python", env=env)
