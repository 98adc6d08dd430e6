"""The manual's examples run. `test_many.py` does the work of the long ones, at a smaller size."""

import re
import subprocess
import sys
from pathlib import Path

MANUAL = (Path(__file__).parents[3] / "docs" / "python.md").read_text(encoding="utf-8")


def test_the_examples_of_maps_run(tmp_path):
    maps, _ = MANUAL.split("## Worlds and saves")
    program = "".join(re.findall(r"```python\n(.*?)```", maps, re.DOTALL))
    run = [sys.executable, "-c", program]
    printed = subprocess.check_output(run, cwd=tmp_path, text=True).splitlines()
    assert sorted(line.split()[0] for line in printed[1:7]) == list("012345")
    assert printed[-1] == "boss"
    assert (tmp_path / "map.png").exists()
