"""Writes the workloads at ten times their size, and the largest inputs that gridlab takes: larger.py FOLDER."""

import sys
from collections.abc import Callable
from pathlib import Path

from baselines.workloads import board, maze, sea


def main() -> None:
    inputs: dict[str, Callable[[], str]] = {
        "fishing-judge": lambda: sea(316, 99_856, 1),
        "fishing-dense": lambda: sea(3163, 10_000_000, 1),
        "fishing-sparse": lambda: sea(10_000, 2_500_000, 1),
        "fishing-calm": lambda: sea(3163, 2_500_000, 1, calm=True),
        "marbles-200-2": lambda: board(632, 2),
        "marbles-200-3": lambda: board(632, 3),
        "marbles-400-5": lambda: board(1000, 5),
        "pacman-long": lambda: maze(20_000, 1),
    }
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, make in inputs.items():
        (folder / f"{name}.in").write_text(make())


if __name__ == "__main__":
    main()
