"""Data folders as docs/reference/files.md describes them, and Home's start with each."""

import datetime
import fcntl
import os
import random
import re
import statistics
import subprocess
import sys
import time

from start import PATIENCE_SECONDS, cpu_seconds, resident_megabytes, window

PEOPLE = [f"{number:08x}" for number in range(1, 41)]
COLOURS = ["red", "green", "blue", "purple", "pink", "orange", "yellow", "cyan"]


def output(launcher, home, *words):
    return subprocess.check_output([launcher, *words], env={**os.environ, "ASOBIBA_HOME": str(home)}, text=True)


def levels_by_game(launcher, home):
    games = [line.split()[0] for line in output(launcher, home, "games").splitlines()]
    return {game: re.findall(r"^  (\S+)", output(launcher, home, "options", game).split("\n\n")[0], re.M) for game in games}


def write(file, header, lines):
    file.parent.mkdir(parents=True, exist_ok=True)
    with open(file, "w", encoding="utf-8") as text:
        print(header, file=text)
        text.writelines(line + "\n" for line in lines)
        print("end", file=text)


def write_people(home, people):
    lines = [f"person {id} {COLOURS[n % 8]} drawing:unchosen regular せいと {n + 1}" for n, id in enumerate(people)]
    write(home / "people.txt", "asobiba-people 1", lines)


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


def write_results(home, levels, players, results):
    """Shares the results equally among some people and all games."""
    dice = random.Random(1)
    folders = [(id, game) for id in players for game in levels]
    for place, (id, game) in enumerate(folders):
        count = len(range(place, results, len(folders)))
        others = [other for other in PEOPLE[:5] if other != id] + ["computer:random"]
        lines = result_lines(dice, count, levels[game], others)
        write(home / "people" / id / "games" / game / "statistics.txt", "asobiba-statistics 2", lines)


def share_cache(empty, homes):
    """With one cache for all, none starts better prepared than another."""
    (empty / "cache").mkdir(parents=True, exist_ok=True)
    for home in homes:
        home.mkdir(exist_ok=True)
        (home / "cache").symlink_to(empty / "cache")


def await_cache(home):
    """The first start may have left a process that is still making the start-up cache."""
    with open(home / "cache/head-start.lock", "a") as lock:
        fcntl.lockf(lock, fcntl.LOCK_EX)


def first_picture(screen, launcher, home):
    """Opens Home once, which writes the summaries that play would have written."""
    with window(screen, [launcher], ASOBIBA_HOME=str(home)):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while any(not file.with_name("summary.txt").exists() for file in home.glob("people/*/games/*/statistics.txt")):
            if time.monotonic() > deadline:
                sys.exit("The summaries were not written.")
            time.sleep(0.2)
        return screen.settled()


def medians_by_turns(measure, cases, runs):
    """The medians of each case's figures. The cases take turns, so that a drift of the machine touches all alike."""
    rounds = [[measure(case) for case in cases] for _ in range(runs)]
    return {case: [statistics.median(column) for column in zip(*rows)] for case, rows in zip(cases, zip(*rounds))}


def measure_home(screen, launcher, homes, runs):
    """For each of some folders that share a cache: seconds and CPU seconds until Home is painted, and megabytes after."""
    pictures = {home: first_picture(screen, launcher, home) for home in homes}
    await_cache(homes[0])

    def measure(home):
        began = time.monotonic()
        with window(screen, [launcher], ASOBIBA_HOME=str(home)) as process:
            screen.wait_for(pictures[home])
            seconds, cpu = time.monotonic() - began, cpu_seconds(process)
            time.sleep(2)
            return seconds, cpu, resident_megabytes(process)

    return medians_by_turns(measure, homes, runs)
