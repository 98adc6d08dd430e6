"""Lays the manual out for mdBook, in the folder that is its argument.

Pages keep their paths in the repository, so their links work both there and on the site. A link to
a source file or a folder has no page to lead to, so it gets one under `source/` that shows it.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = Path("docs")
PICTURES = {".png", ".jpg", ".svg", ".gif"}
# Code blocks match too, so that what looks like a link in one is passed over.
LINK = re.compile(r"^```.*?^```|(?<=\]\()(?P<path>[^\s():#]+)(?=[#)])", re.MULTILINE | re.DOTALL)


def relink(page: Path, place: Path, destination: Callable[[Path], Path]) -> str:
    """The text of `page` for another place, with each link's path turned into its destination."""

    def replace(link: re.Match[str]) -> str:
        if link["path"] is None:
            return link[0]
        linked = Path(os.path.normpath(page.parent / link["path"]))
        return os.path.relpath(destination(linked), place.parent)

    return LINK.sub(replace, (ROOT / page).read_text(encoding="utf-8"))


def files_in(path: Path) -> list[Path]:
    """The files at or under a path, without those that Git ignores."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", str(path)]
    names = subprocess.check_output(command, cwd=ROOT, encoding="utf-8").split("\0")
    return sorted(Path(name) for name in names if (ROOT / name).is_file())


class Book:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.pages: list[Path] = []
        self.sources: dict[Path, Path] = {}

    def write(self, path: Path, contents: bytes) -> None:
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_bytes(contents)

    def copy(self, path: Path) -> Path:
        self.write(path, (ROOT / path).read_bytes())
        return path

    def add_page(self, page: Path) -> Path:
        self.pages.append(page)
        return page

    def destination(self, linked: Path) -> Path:
        """Where a link leads on the site. A broken one is left for the link checker."""
        if linked in self.pages or ".." in linked.parts or not (ROOT / linked).exists():
            return linked
        if linked.suffix in PICTURES:
            return self.copy(linked)
        return self.sources.setdefault(linked, Path("source", f"{linked}.md"))

    def show(self, source: Path, page: Path) -> str:
        """A page with the text of a file, or of each file in a folder."""
        if source.suffix == ".md":
            return relink(source, page, self.destination)
        parts = [f"# `{source}`"]
        for file in files_in(source):
            if file != source:
                parts.append(f"## `{file.relative_to(source)}`")
            try:
                text = (ROOT / file).read_text(encoding="utf-8")
                parts.append(f"`````{file.suffix[1:]}\n{text.rstrip()}\n`````")
            except UnicodeDecodeError:
                mark = "!" if file.suffix in PICTURES else ""
                address = os.path.relpath(self.copy(file), page.parent)
                parts.append(f"{mark}[{file.name}](<{address}>)")
        return "\n\n".join(parts)

    def lay_out(self) -> None:
        # These are copied whole, because an <img> tag is not read as a link.
        shutil.copytree(ROOT / DOCS / "images", self.folder / DOCS / "images")
        contents = relink(DOCS / "SUMMARY.md", Path("SUMMARY.md"), self.add_page)
        for page in self.pages:
            self.write(page, relink(page, page, self.destination).encode())
        contents += "- [Source files]()\n"
        for source, page in sorted(self.sources.items()):
            self.write(page, self.show(source, page).encode())
            contents += f"  - [`{source}`]({page})\n"
        self.write(Path("SUMMARY.md"), contents.encode())


def main() -> None:
    folder = Path(sys.argv[1])
    shutil.copy(ROOT / DOCS / "book.toml", folder)
    shutil.copytree(ROOT / DOCS / "theme", folder / "theme")
    Book(folder / "src").lay_out()


if __name__ == "__main__":
    main()
