"""Times how each game opens, paints and answers at 1920 x 1080, by turns with another installation if one is given."""

import argparse
import math
import random
import re
import statistics
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import saved
import xserver
from window import Failure, Product, Window

SETTINGS = "asobiba-settings 1\nwindow-x=0\nwindow-y=0\nwindow-width=1920\nwindow-height=1080\nend\n"
SECONDS_ON_HOME = 1.0
SECONDS_OVER_TILE = 0.3
SECONDS_STILL = 0.04
SECONDS_TO_SETTLE = 0.25
SECONDS_TO_SHOW = 0.5


@dataclass(frozen=True)
class Game:
    id: str
    tile: str
    # Its fullest board, with little waiting, so that something is always moving.
    busiest: str
    # What a screen reader is told of a cell that a click changes.
    clickable: str


GAMES = [
    Game("memory-duel", "Memory Duel", "--level 5 --set computer-pause-ms=150 --set mismatch-ms=300", "face down$"),
    Game("memory-party", "Memory Party", "--level hard --set mismatch-ms=300", "face down$"),
    Game("memory-solo", "Memory Solo", "--level hard", "face down$"),
    Game("akeome", "Akeome", "--level original --set wave-ticks=8", "あ$"),
    Game("reversi-realtime", "Real-time Reversi", "--level hard --set countdown=false", "legal move"),
    Game("reversi-classic", "Classic Reversi", "--level 2", "legal move"),
]


class Subject:
    """An installation, and the times in milliseconds that it has given, by measure and game."""

    def __init__(self, folder, home):
        self.product, self.home, self.times = Product(folder), home, defaultdict(list)
        # The first start fills the caches.
        with self.start() as window:
            window.find(GAMES[0].tile)
            if (size := window.front()["box"][2:]) != [1920, 1080]:
                raise Failure(f"the window of {folder} is {size}")
            window.quit()

    def start(self, *arguments):
        """A new process, for a player who has played nothing yet."""
        saved.clear(self.home)
        (self.home / "settings.txt").write_text(SETTINGS)
        xserver.move(0, 1199)
        return Window(self.product, self.home, *arguments)

    def time_opening(self, game):
        with self.start() as window:
            window.find(game.tile)
            window.ask("time opening")
            time.sleep(SECONDS_ON_HOME)
            rest_and_click(window, game.tile)
            # Every question takes time from the UI thread.
            time.sleep(0.4)
            window.until("a board or a table", lambda: window.ask("opening") or window.look("At the table"))
            if not window.ask("opening"):
                rest_and_click(window, "Start")
                time.sleep(0.4)
            self.times["open", game] += window.until("a board", lambda: window.ask("opening"))

    def time_play(self, game, warm_up, seconds):
        with self.start("play", game.id, "--seed", "1", *game.busiest.split()) as window:
            window.front()
            window.board()
            window.ask("time paints")
            Player(window, game).play(warm_up)
            window.ask("paints")
            player = Player(window, game)
            player.play(seconds)
            self.times["paint", game] += window.ask("paints")
            self.times["key", game] += player.keys
            self.times["click", game] += player.clicks
        if log := saved.logged(self.home):
            raise Failure(f"logged: {log}")


def rest_and_click(window, words):
    window.point_at(words)
    time.sleep(SECONDS_OVER_TILE)
    xserver.click()


class Player:
    """Moves the cursor and clicks by turns, and times each until the cell that it changes looks different on the screen."""

    def __init__(self, window, game):
        self.window, self.game, self.chance = window, game, random.Random(1)
        self.keys, self.clicks = [], []

    def play(self, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            words = self.window.shown()
            if "Play again" in words:
                xserver.keys("ctrl+n")
                time.sleep(0.1)
            elif not self.window.board()["cells"]:
                xserver.keys("Return")
                time.sleep(0.1)
            else:
                self.move_cursor()
                if not re.search("is picking|hinking", self.window.shown()):
                    self.click()

    def move_cursor(self):
        board = self.window.board()
        if not board["cells"] or board["cursor"] < 0:
            return
        key, cell = ("Right", board["cursor"] + 1) if self.has_right_neighbour(board) else ("Left", board["cursor"] - 1)
        millis = self.time_until_shown(cell, lambda: xserver.keys(key))
        if millis and self.window.board()["cursor"] == cell:
            self.keys.append(millis)

    def has_right_neighbour(self, board):
        here, following = (self.window.ask(f"cell {board['cursor'] + step}") for step in (0, 1))
        return board["cursor"] + 1 < len(board["cells"]) and following[0] > here[0]

    def click(self):
        cells = [cell for cell, words in enumerate(self.window.board()["cells"]) if re.search(self.game.clickable, words)]
        if not cells:
            return
        cell = self.chance.choice(cells)
        xserver.move(*xserver.middle(self.window.ask(f"cell {cell}")))
        before = self.words_of(cell)
        millis = self.time_until_shown(cell, xserver.click)
        if millis and self.words_of(cell) != before:
            self.clicks.append(millis)
        if "linked" in self.words_of(cell):
            xserver.keys("Escape")

    def words_of(self, cell):
        return "".join(self.window.board()["cells"][cell:cell + 1])

    def time_until_shown(self, cell, give_input):
        """Gives no input, and no time, if the cell is changing by itself. A change that never shows takes the whole wait."""
        box = self.window.ask(f"cell {cell}")
        give_up = time.monotonic() + SECONDS_TO_SETTLE
        before = None
        while before != (before := xserver.pixels(box)):
            if time.monotonic() > give_up:
                return None
            # The random part keeps input from falling into step with the frames.
            time.sleep(SECONDS_STILL + self.chance.random() / 60)
        began = time.monotonic()
        give_input()
        while xserver.pixels(box) == before and time.monotonic() < began + SECONDS_TO_SHOW:
            time.sleep(0.001)
        return 1000 * (time.monotonic() - began)


def percentile_99(times):
    return sorted(times)[math.ceil(0.99 * len(times)) - 1]


def print_table(title, measure, figures, subjects):
    print(f"\n{title}, in milliseconds")
    columns = ["product", "baseline", "ratio"] if len(subjects) > 1 else ["product"]
    width = max(10, 17 // len(columns))
    print(" " * 18 + "".join(f"{name:>{width * len(columns)}}" for name in figures))
    print(" " * 18 + "".join(f"{column:>{width}}" for _ in figures for column in columns) + "   samples")
    for game in GAMES:
        samples = [subject.times[measure, game] for subject in subjects]
        if not any(samples):
            continue
        row = f"{game.tile:<18}"
        for figure in figures.values():
            values = [figure(times) if times else math.nan for times in samples]
            row += "".join(f"{value:>{width}.1f}" for value in values) + "".join(f"{values[0] / other:>{width}.2f}" for other in values[1:])
        print(f"{row}   {', '.join(str(len(times)) for times in samples)}")


def main():
    parser = argparse.ArgumentParser(prog="releng/measure frames", description=__doc__)
    parser.add_argument("--product", required=True, metavar="DIR", help="an installation, instead of the built product")
    parser.add_argument("--baseline", metavar="DIR", help="an installation to compare it with, such as the last release")
    parser.add_argument("--game", action="append", choices=[game.id for game in GAMES], help="only this game; may be repeated")
    parser.add_argument("--openings", type=int, default=3, metavar="N", help="first openings of each game: 3")
    parser.add_argument("--seconds", type=float, default=10, help="of timed play in each game, after 3 that are not timed: 10")
    parser.add_argument("--quick", action="store_true", help="one opening, and 1 and 3 seconds of play")
    options = parser.parse_args()
    openings, warm_up, seconds = (1, 1, 3) if options.quick else (options.openings, 3, options.seconds)
    with tempfile.TemporaryDirectory() as scratch:
        folders = filter(None, (options.product, options.baseline))
        subjects = [Subject(folder, Path(scratch, str(number))) for number, folder in enumerate(folders)]
        turns = list(subjects)
        for game in (game for game in GAMES if not options.game or game.id in options.game):
            print(f"{game.tile}…", flush=True)
            for _ in range(openings):
                turns.reverse()
                for subject in turns:
                    subject.time_opening(game)
            for subject in turns if seconds else ():
                subject.time_play(game, warm_up, seconds)
    few = {"median": statistics.median, "longest": max}
    print_table("A tile to its board, the first time", "open", few, subjects)
    print_table("A paint", "paint", {"median": statistics.median, "99th percentile": percentile_99}, subjects)
    print_table("A cursor key until it shows", "key", few, subjects)
    print_table("A click until it shows", "click", few, subjects)


if __name__ == "__main__":
    main()
