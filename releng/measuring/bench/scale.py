"""Measures the product with the usual people, results, decks and records, and with ten times as many."""

import argparse
import hashlib
import os
import random
import re
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

from folders import (
    PEOPLE,
    levels_by_game,
    measure_home,
    medians_by_turns,
    output,
    share_cache,
    write,
    write_people,
    write_results,
)
from start import Screen

TIMES = 10
SIZES = [0, 1, TIMES]
USUAL_PEOPLE = 4
RESULTS_EACH = 500
PAIRS_MET_EACH = 500
USUAL_RESULTS = 10_000
USUAL_DECKS = 20
PAIRS_A_DECK = 50
USUAL_LIST = 200
USUAL_PAIRS_MET = USUAL_DECKS * PAIRS_A_DECK
USUAL_GAMES = 2_000
# Launches differ by about this share of their time and memory, so a smaller cost cannot be told from none.
RESOLUTION = 0.03


def pair_ids(count):
    dice = random.Random(1)
    return (str(uuid.UUID(int=dice.getrandbits(128))) for _ in range(count))


def write_pairs_met(home, person, pairs):
    """A person's record of the memory games, with a game for every five pairs."""
    entries = [f"entry {id} 2 1 0" for id in pair_ids(pairs)]
    games = [f"counted {number:016x} 40" for number in range(min(pairs // 5, 1000))]
    write(home / "people" / person / "records/memory-pairs.txt", "asobiba-record 1", entries + games)


def fill_people(home, levels, size):
    people = PEOPLE[: USUAL_PEOPLE * size]
    write_people(home, people)
    write_results(home, levels, people, RESULTS_EACH * len(people))
    for person in people:
        write_pairs_met(home, person, PAIRS_MET_EACH)
        settings = [f"{game}.level={keys[0]}" for game, keys in levels.items()]
        write(home / "people" / person / "settings.txt", "asobiba-settings 1", settings)


def fill_results(home, levels, size):
    write_results(home, levels, PEOPLE[:1], USUAL_RESULTS * size)


def fill_decks(home, size):
    """Decks, and the record of a person who has met all their pairs."""
    ids = pair_ids(USUAL_PAIRS_MET * size)
    for deck in range(USUAL_DECKS * size):
        name = f"ことば {deck}"
        file = f"{uuid.UUID(bytes=hashlib.md5(name.encode()).digest(), version=3)}.txt"
        pairs = [f"pair {next(ids)}\nfirst ことば {deck}-{n}\nsecond word {deck}-{n}" for n in range(PAIRS_A_DECK)]
        write(home / "plugin-data/concentration/decks" / file, "asobiba-deck 2", [f"name {name}", *pairs])
    write_pairs_met(home, PEOPLE[0], USUAL_PAIRS_MET * size)


def write_list(file, pairs):
    file.write_text("".join(f"ことば {n},word {n}\n" for n in range(pairs)), encoding="utf-8")


def reversi_games(launcher, home, saves):
    """The moves of some whole games, numbered as in PGN."""
    output(launcher, home, "simulate", "reversi-classic", "--players", "random,random", "--games", "100", "--save", saves)
    games = [re.findall(r"^move \d+ \d ([a-h][1-8])$", save.read_text(), re.M) for save in sorted(saves.iterdir())]
    return [" ".join(f"{n // 2 + 1}. {' '.join(moves[n : n + 2])}" for n in range(0, len(moves), 2)) for moves in games]


def write_pgn(file, games, count):
    with open(file, "w", encoding="utf-8") as text:
        for n in range(count):
            tags = f'[Event "Round {n // 20}"]\n[Black "Player {n % 300}"]\n[White "Player {n % 301 + 300}"]'
            text.write(f"{tags}\n\n{games[n % len(games)]}\n\n")


def run_command(launcher, home, words, pattern, count):
    """Seconds, CPU seconds and peak megabytes of a command, which must print so many lines that fit the pattern."""
    with tempfile.TemporaryFile("w+", encoding="utf-8") as printed:
        began = time.monotonic()
        process = subprocess.Popen([launcher, *words], env={**os.environ, "ASOBIBA_HOME": str(home)}, stdout=printed)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.monotonic() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        printed.seek(0)
        found = sum(1 for line in printed if re.search(pattern, line))
    if process.returncode or found != count:
        sys.exit(f"{' '.join(map(str, words))} ended with {process.returncode}, and gave {found} lines of {count}.")
    return seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def is_linear(empty, usual, tenfold):
    return tenfold - empty <= TIMES * max(usual - empty, RESOLUTION * empty)


def report(name, empty, usual, tenfold):
    """Prints one job's figures, and says whether none grew faster than the job."""
    columns = list(zip(empty, usual, tenfold))
    faster = [kind for kind, column in zip(["time", "CPU time", "memory"], columns) if not is_linear(*column)]
    cells = ["".join(format(figure, form) for figure in column) for form, column in zip(["6.2f", "6.2f", "6.0f"], columns)]
    print(f"{name:44}{'  '.join(cells)}  {'faster: ' + ', '.join(faster) if faster else 'at most linear'}", flush=True)
    return not faster


def main():
    parser = argparse.ArgumentParser(prog="releng/measuring/scale", description=__doc__)
    parser.add_argument("--screen", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--product", type=Path, help="an installation to measure instead of the built product")
    parser.add_argument("--runs", type=int, default=3, help="launches of Home with each folder (default 3)")
    parser.add_argument("--command-runs", type=int, default=5, help="runs of each command at each size (default 5)")
    options = parser.parse_args()
    screen, launcher = Screen(options.screen), options.product.resolve() / "asobiba"
    print(f"Medians of {options.runs} runs of Home, and {options.command_runs} of a command")
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    print(f"{'':44}{'Seconds':>18}  {'CPU seconds':>18}  {'Megabytes':>18}")
    print(f"{'Job, and its usual size':44}{'  '.join([' empty usual   ×10'] * 3)}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        empty = scratch / "empty"
        people, results, decks = (
            {size: scratch / f"{name}-{size}" if size else empty for size in SIZES} for name in ["people", "results", "decks"]
        )
        filled = [homes[size] for homes in [people, results, decks] for size in SIZES[1:]]
        share_cache(empty, filled)
        levels = levels_by_game(launcher, empty)
        games = reversi_games(launcher, empty, scratch / "saves")
        for size in SIZES[1:]:
            fill_people(people[size], levels, size)
            fill_results(results[size], levels, size)
            fill_decks(decks[size], size)
        # An empty file would be refused, so the least that is read stands in for it.
        pairs = {size: USUAL_LIST * size or 2 for size in SIZES}
        records = {size: USUAL_GAMES * size or 1 for size in SIZES}
        for size in SIZES:
            write_list(scratch / f"list-{size}.csv", pairs[size])
            write_pgn(scratch / f"games-{size}.pgn", games, records[size])

        def statistics(homes, usual):
            return lambda size: run_command(launcher, homes[size], ["statistics"], '"verdict"', usual * size)

        def list_decks(size):
            return run_command(launcher, decks[size], ["decks", "list"], f"\t{PAIRS_A_DECK}$", USUAL_DECKS * size)

        def import_list(size):
            with tempfile.TemporaryDirectory(dir=scratch) as home:
                share_cache(empty, [Path(home)])
                words = ["decks", "import", scratch / f"list-{size}.csv"]
                return run_command(launcher, home, words, f"Pairs: {pairs[size]}$", 1)

        def show_records(size):
            words = ["reversi", "show", scratch / f"games-{size}.pgn"]
            return run_command(launcher, empty, words, "\tover\t", records[size])

        on_home = measure_home(screen, launcher, [empty, *filled], options.runs)

        def home(homes):
            return [on_home[homes[size]] for size in SIZES]

        def command(measure):
            return medians_by_turns(measure, SIZES, options.command_runs).values()

        linear = [
            report(f"Home, {USUAL_PEOPLE} people", *home(people)),
            report(f"statistics, {USUAL_PEOPLE} people", *command(statistics(people, USUAL_PEOPLE * RESULTS_EACH))),
            report(f"Home, {USUAL_RESULTS:,} results", *home(results)),
            report(f"statistics, {USUAL_RESULTS:,} results", *command(statistics(results, USUAL_RESULTS))),
            report(f"Home, {USUAL_DECKS} decks, a record of {USUAL_PAIRS_MET:,} pairs", *home(decks)),
            report(f"decks list, {USUAL_DECKS} decks", *command(list_decks)),
            report(f"decks import, {USUAL_LIST} pairs", *command(import_list)),
            report(f"reversi show, {USUAL_GAMES:,} records", *command(show_records)),
        ]
    sys.exit(0 if all(linear) else "Something grew faster than its job.")


if __name__ == "__main__":
    main()
