"""One platform's command, C library and wheel."""

import shutil
import tempfile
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
    env = {}
    if is_linux:
        # Its linker also links the build scripts, which the other platforms would build anew.
        target /= f"glibc-{GLIBC}"
        env = old_linux(platform.triple, target) | {"CARGO_TARGET_DIR": str(target)}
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
    with tempfile.TemporaryDirectory() as temporary:
        bare, python = Path(temporary), BINDINGS / "python"
        run("maturin", "build", *flags, *oldest, "--out", bare, folder=python, env=env)
        add_licences(next(bare.glob("*.whl")), folder)


def add_licences(wheel: Path, folder: Path) -> None:
    """Maturin takes only those that lie in the package's own folder."""
    run("wheel", "unpack", wheel, "--dest", wheel.parent)
    [info] = wheel.parent.glob("*/*.dist-info")
    (info / "licenses").mkdir(exist_ok=True)
    for name, contents in licences().items():
        (info / "licenses" / name).write_bytes(contents)
    run("wheel", "pack", info.parent, "--dest-dir", folder)
