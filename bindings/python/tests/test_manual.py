"""The manual's examples run. `test_many.py` does the work of the one that needs a cluster."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[3] / "docs"


def blocks(page: str, language: str) -> list[str]:
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_examples_run(tmp_path: Path) -> None:
    program = "".join(code for code in blocks("python.md", "python") if "Client" not in code)
    run = [sys.executable, "-c", program]
    printed = subprocess.check_output(run, cwd=tmp_path, text=True).splitlines()
    assert sorted(line.split()[0] for line in printed[1:7]) == list("012345")
    ground, seeds = printed[printed.index("boss") + 1 :][:2]
    assert ground != "air"
    assert len(seeds.split(",")) == 10
    assert (tmp_path / "map.png").exists()
    assert (tmp_path / "home.save").exists()


def test_the_minecraft_guide_exports_its_village(tmp_path: Path) -> None:
    (tmp_path / "mine.toml").write_text(blocks("minecraft.md", "toml")[0], encoding="utf-8")
    commands, printed = "".join(blocks("minecraft.md", "sh")), ""
    for line in commands.splitlines():
        run = [os.environ["MAPWRIGHT"], *shlex.split(line)[1:]]
        printed += subprocess.check_output(run, cwd=tmp_path, text=True)

    village = re.search(r"village at (-?\d+),-?\d+,(-?\d+)", printed)
    area = re.search(r"--area (\S+)", commands)
    assert village and area
    assert f"`{village[0]}`" in (DOCS / "minecraft.md").read_text(encoding="utf-8")
    x, z = int(village[1]), int(village[2])
    west, north, width, depth = map(int, area[1].split(","))
    assert west <= x < west + width and north <= z < north + depth
    for file in ("level.dat", f"region/r.{x // 512}.{z // 512}.mca", "DIM1"):
        assert (tmp_path / "My world" / file).exists()
    assert (tmp_path / "White cliffs/level.dat").exists()
    assert not (tmp_path / "White cliffs/DIM1").exists()
    assert (tmp_path / "home/map.sqlite").exists()
