"""Build the general space that ships in the package: `python training/general_space.py DATA`.

DATA holds the open textbooks as `textbook-*/text.txt`, one paragraph a line.
"""

import argparse
from pathlib import Path

from tutor.lsa.build import build_space
from tutor.lsa.corpus import read_passages
from tutor.lsa.store import GENERAL_SPACE, save_space


def build(data: Path) -> None:
    books = sorted(data.glob("textbook-*/text.txt"))
    if not books:
        raise SystemExit(f"{data} holds no textbook-*/text.txt. Name the folder that has the textbooks.")
    space = build_space(read_passages(books, "line"))
    save_space(space, GENERAL_SPACE)
    print(f"{GENERAL_SPACE}: {space.passages:,} passages, {len(space.words):,} words, {space.dimensions} dimensions")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    build(parser.parse_args().data)
