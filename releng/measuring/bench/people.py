"""Measures Home with 40 people and 100,000 results beside an empty data folder. Run it through releng/bench-people."""

import argparse
import datetime
import fcntl
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from start import PATIENCE_SECONDS, Screen, launch, window

PEOPLE = [f"{number:08x}" for number in range(1, 41)]
RESULTS = 100_000
COLOURS = ["red", "green", "blue", "purple", "pink", "orange", "yellow", "cyan"]
ALLOWED = 1.10


def levels_by_game(launcher):
    def output(*words):
        return subprocess.check_output([launcher, *words], text=True)

    games = [line.split()[0] for line in output("games").splitlines()]
    return {game: re.findall(r"^  (\S+)", output("options", game).split("\n\n")[0], re.M) for game in games}


def result_lines(dice, count, levels, others):
    """One game every 20 minutes until now, of which the last was today's deal."""
    now = datetime.datetime.now(datetime.timezone.utc)
    for left in reversed(range(count)):
        when = now - datetime.timedelta(minutes=20 * left)
        verdict, theirs = dice.choice([("won", "lost")] * 5 + [("lost", "won")] * 4 + [("drawn", "drawn")])
        yield (
            f"result {dice.getrandbits(64):016x} {dice.getrandbits(64):016x} {when:%Y-%m-%dT%H:%M:%SZ}"
            f" {dice.choice(['regular'] * 8 + ['assisted', 'practice'])} {verdict} {dice.randrange(4, 40)}"
            f" {dice.choice(levels)}{'' if left else f' @day:{datetime.date.today()}'}"
            f" @{theirs}:{dice.randrange(4, 40)}:{dice.choice(others)}"
        )


def write(file, header, lines):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n".join([header, *lines, "end\n"]), encoding="utf-8")


def fill(home, levels, players):
    """A data folder as docs/reference/files.md describes it, with the results shared equally among some of the people."""
    dice = random.Random(1)
    people = [f"person {id} {COLOURS[n % 8]} drawing:unchosen regular せいと {n + 1}" for n, id in enumerate(PEOPLE)]
    write(home / "people.txt", "asobiba-people 1", people)
    folders = [(id, game) for id in players for game in levels]
    for place, (id, game) in enumerate(folders):
        count = len(range(place, RESULTS, len(folders)))
        others = [other for other in PEOPLE[:5] if other != id] + ["computer:random"]
        lines = result_lines(dice, count, levels[game], others)
        write(home / "people" / id / "games" / game / "statistics.txt", "asobiba-statistics 2", lines)


def first_picture(screen, launcher, home):
    """Opens Home once, which writes the summaries that play would have written."""
    with window(screen, [launcher], ASOBIBA_HOME=str(home)):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while any(not file.with_name("summary.txt").exists() for file in home.glob("people/*/games/*/statistics.txt")):
            if time.monotonic() > deadline:
                sys.exit("The summaries were not written.")
            time.sleep(0.2)
        return screen.settled()


def main():
    parser = argparse.ArgumentParser(prog="releng/bench-people", description=__doc__)
    parser.add_argument("--screen", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--product", type=Path, help="an installation to measure instead of the built product")
    parser.add_argument("--runs", type=int, default=5, help="launches with each folder (default 5)")
    options = parser.parse_args()
    screen, launcher = Screen(options.screen), options.product.resolve() / "asobiba"
    with tempfile.TemporaryDirectory() as folder:
        homes = {name: Path(folder, name) for name in ["empty", "spread over all", "all one person's"]}
        empty, spread, single = homes.values()
        os.environ["ASOBIBA_HOME"] = str(empty)
        levels = levels_by_game(launcher)
        fill(spread, levels, PEOPLE)
        fill(single, levels, PEOPLE[:1])
        # With one cache for all three, none starts better prepared than another.
        (empty / "cache").mkdir(exist_ok=True)
        for home in spread, single:
            (home / "cache").symlink_to(empty / "cache")
        pictures = {name: first_picture(screen, launcher, home) for name, home in homes.items()}
        # The first start may have left a process that is still making the start-up cache.
        with open(empty / "cache/head-start.lock", "a") as lock:
            fcntl.lockf(lock, fcntl.LOCK_EX)
        print(f"Medians of {options.runs} runs; load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        figures = {name: [] for name in homes}
        for _ in range(options.runs):
            for name, home in homes.items():
                os.environ["ASOBIBA_HOME"] = str(home)
                figures[name].append(launch(screen, [launcher], pictures[name]))
    medians = {name: [statistics.median(column) for column in zip(*rows)] for name, rows in figures.items()}
    within = True
    for name, (seconds, cpu, memory) in medians.items():
        ratios = [ours / base for ours, base in zip(medians[name], medians["empty"])]
        within &= ratios[0] <= ALLOWED and ratios[2] <= ALLOWED
        time_more, cpu_more, memory_more = (f"({ratio - 1:+4.0%})" for ratio in ratios)
        print(f"{name:18}{seconds:5.2f} s {time_more} {cpu:5.2f} CPU s {cpu_more} {memory:5.0f} MB {memory_more}")
    sys.exit(0 if within else "Time or memory is more than 10% above the empty folder's.")


if __name__ == "__main__":
    main()
