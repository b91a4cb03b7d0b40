"""Measures Home with 40 people and 100,000 results beside an empty data folder. Run it through releng/bench-people."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from folders import PEOPLE, levels_by_game, measure_home, share_cache, write_people, write_results
from start import Screen

RESULTS = 100_000
ALLOWED = 1.10


def main():
    parser = argparse.ArgumentParser(prog="releng/bench-people", description=__doc__)
    parser.add_argument("--screen", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--product", type=Path, help="an installation to measure instead of the built product")
    parser.add_argument("--runs", type=int, default=5, help="launches with each folder (default 5)")
    options = parser.parse_args()
    screen, launcher = Screen(options.screen), options.product.resolve() / "asobiba"
    print(f"Medians of {options.runs} runs; load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        homes = [Path(folder, name) for name in ["empty", "spread over all", "all one person's"]]
        empty, spread, single = homes
        share_cache(empty, [spread, single])
        levels = levels_by_game(launcher, empty)
        for home, players in (spread, PEOPLE), (single, PEOPLE[:1]):
            write_people(home, PEOPLE)
            write_results(home, levels, players, RESULTS)
        medians = measure_home(screen, launcher, homes, options.runs)
    within = True
    for home, (seconds, cpu, memory) in medians.items():
        ratios = [ours / base for ours, base in zip(medians[home], medians[empty])]
        within &= ratios[0] <= ALLOWED and ratios[2] <= ALLOWED
        time_more, cpu_more, memory_more = (f"({ratio - 1:+4.0%})" for ratio in ratios)
        print(f"{home.name:18}{seconds:5.2f} s {time_more} {cpu:5.2f} CPU s {cpu_more} {memory:5.0f} MB {memory_more}")
    sys.exit(0 if within else "Time or memory is more than 10% above the empty folder's.")


if __name__ == "__main__":
    main()
