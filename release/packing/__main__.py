"""Builds each platform, and then packs all that the folder has builds of."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from . import bundles, native
from .common import PLATFORMS


def main() -> None:
    parser = argparse.ArgumentParser(prog="release/packages")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--platform", action="append", choices=PLATFORMS)
    parser.add_argument("--profile", default="release", help="`dev` is quicker, for a trial")
    parser.add_argument("--only-native", action="store_true", help="for another machine to pack")
    asked = parser.parse_args()
    usual = ["macos-arm64"] if sys.platform == "darwin" else ["linux-x64", "windows-x64"]
    names = asked.platform or usual
    needed = ["cargo"] + ([] if asked.only_native else ["npm", "dotnet"])
    needed += ["x86_64-w64-mingw32-gcc"] if "windows-x64" in names else []
    if lacking := [program for program in needed if not shutil.which(program)]:
        sys.exit(f"error: install {', '.join(lacking)} first; docs/releasing.md says how")

    folder = asked.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        for name in names:
            native.build(PLATFORMS[name], asked.profile, folder)
        if not asked.only_native:
            bundles.pack(folder, asked.profile)
    except subprocess.CalledProcessError as error:
        sys.exit(f"error: `{' '.join(map(str, error.cmd))}` failed")
    print(*sorted(path.name for path in folder.iterdir() if path.is_file()), sep="\n")


main()
