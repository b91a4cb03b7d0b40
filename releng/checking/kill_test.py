"""Kills the real window with SIGKILL as it saves, and checks that nothing that had been saved is lost."""

import argparse
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import acts
import saved
import xserver
from saved import Loss
from window import Failure, Product, Window
from writes import Writes

TICK_MILLIS = 20
MOST_PLAY_LOST_MILLIS = 1000
AKEOME = f"play akeome --level original --set tick-ms={TICK_MILLIS} --set wave-density=100".split()
# Left alone, these end after about one second and two seconds.
SHORT_GAME = [*AKEOME, "--set", "wave-ticks=5"]
LONG_GAME = [*AKEOME, "--set", "wave-ticks=11"]


class KillTest:
    """Each data folder starts as the first release's, is killed as it migrates, and then twice in every other area."""

    def __init__(self, product, scratch, seed):
        self.product, self.chance = product, random.Random(seed)
        self.home = scratch / ("あそびば の データ " * 6 + "home")
        self.kills, self.mid_write, self.facts = Counter(), Counter(), Counter()
        self.failures, self.play_between_saves = [], [0]
        self.ledger = None
        self.serial = 0

    def run(self, kills):
        began = time.monotonic()
        while self.kills.total() < kills and len(self.failures) < 10:
            try:
                self.use_a_folder(kills - self.kills.total())
            except Failure as failure:
                self.keep_evidence(failure)
            self.facts += self.ledger.counts()
            print(f"{self.kills.total()} kills in {time.monotonic() - began:.0f} s, {len(self.failures)} failures", flush=True)

    def use_a_folder(self, kills):
        saved.plant_release(self.home)
        self.ledger = saved.Ledger(self.home, (*saved.LASTING, saved.move_facts))
        self.ledger.check()
        areas = [self.result, self.autosave, self.people, self.decks, self.studies, self.school]
        for area in [self.migration, *self.chance.sample(areas, len(areas)), *self.chance.sample(areas, len(areas))][:kills]:
            self.serial += 1
            began = time.time()
            area()
            self.kills[area.__name__] += 1
            self.mid_write[area.__name__] += self.was_writing(began)
            self.check()
        self.look_at_everything()

    def was_writing(self, since):
        return not saved.is_migrated(self.home) or any(
            (file.suffix == ".tmp" or file.name == "finished.asobiba") and file.stat().st_mtime >= since
            for file in saved.stored_files(self.home))

    def check(self):
        self.ledger.check()
        if log := saved.logged(self.home):
            raise Failure(f"logged: {log[:2000]}")

    def keep_evidence(self, failure):
        self.failures.append(failure)
        copy = shutil.copytree(self.home, tempfile.mkdtemp(prefix="asobiba-kill-"), dirs_exist_ok=True,
                               ignore=shutil.ignore_patterns("cache"))
        print(f"{'LOST' if isinstance(failure, Loss) else 'FAILED'} at start {self.serial}: {failure}\n  Its data folder is in {copy}")

    def start(self, *arguments):
        return Window(self.product, self.home, *arguments)

    def word(self):
        """One that this run has not used."""
        self.serial += 1
        return f"w{self.serial}z"

    def kill_at(self, window, name, change):
        """Notes what is saved so far, makes a change, and kills within 10 ms of the start of its write."""
        self.check()
        with Writes(self.home) as writes:
            change()
            writes.await_name(name, window.patience)
            time.sleep(0.01 * self.chance.random() ** 4)
            window.kill()

    def migration(self):
        with Writes(self.home) as writes, self.start() as window:
            writes.await_name(self.chance.choice(["people$", "games$", "settings.txt"]), window.patience)
            time.sleep(0.02 * self.chance.random() ** 4)

    def people(self):
        with self.start() as window:
            acts.check_people(window)
            acts.add_person(window, name := self.word())
            if self.chance.random() < 0.5:
                acts.name_new_person(window, self.word())
                self.kill_at(window, "people.txt", lambda: xserver.keys("Return"))
            else:
                window.point_at(f"{name}$")
                self.kill_at(window, "people.txt", xserver.click)

    def decks(self):
        with self.start("play", "memory-duel") as window:
            acts.open_deck_editor(window)
            acts.add_to_deck_field(window, 0, self.word())
            acts.await_saved(window, saved.deck_facts, ("card", acts.add_to_deck_field(window, 1, self.word())))
            if self.chance.random() < 0.5:
                acts.enter_deck_field(window, 2)
                self.kill_at(window, r".*\.txt", lambda: xserver.keys(*self.word()))
            else:
                acts.await_saved(window, saved.deck_facts, ("card", acts.add_to_deck_field(window, 2, self.word())))
                self.kill_at(window, r".*\.txt", lambda: xserver.keys("ctrl+s"))

    def studies(self):
        with self.start() as window:
            acts.check_people(window)
            window.find("Plug-ins$")
            acts.open_study(window)
            acts.start_comment(window, "f5d6")
            window.write(word := self.word())
            acts.await_saved(window, saved.study_facts, ("comment", word))
            self.kill_at(window, "reversi-study", lambda: xserver.keys(*"more"))

    def school(self):
        with self.start() as window:
            acts.check_people(window)
            window.click("Reversi School")
            acts.open_puzzles(window)
            acts.skip_puzzle(window)
            window.point_at("Skip")
            self.kill_at(window, "reversi-school", xserver.click)

    def result(self):
        def play():
            xserver.click()
            # A game that ends before it is first saved has nothing to lose.
            window.until("the first save", lambda: self.saves_of(self.serial))

        with self.start(*SHORT_GAME, "--seed", str(self.serial)) as window:
            window.point_at("Start")
            folder = saved.current_person(self.home) / "games/akeome"
            # Only a folder that is there can be watched.
            folder.mkdir(parents=True, exist_ok=True)
            self.kill_at(window, "finished", play)
        if not self.saves_of(self.serial):
            raise Loss("the game that was ending")

    def autosave(self):
        with self.start(*LONG_GAME, "--seed", str(self.serial)) as window:
            window.click("Start")
            window.until("the first save", lambda: self.saves_of(self.serial))
            if self.chance.random() < 0.5:
                self.kill_at(window, r"(current|finished)\.asobiba\.tmp", lambda: None)
            else:
                self.check()
                time.sleep(self.chance.random())
        ticks = sorted(int(saved.values(text, "end")[0]) for text in self.saves_of(self.serial))
        if not ticks:
            raise Loss("the game in progress")
        # Game time, unlike the age of a save, does not depend on how busy the machine is.
        self.play_between_saves.append(TICK_MILLIS * (ticks[-1] - ticks[-2:][0]))
        if self.play_between_saves[-1] > MOST_PLAY_LOST_MILLIS:
            raise Loss(f"{self.play_between_saves[-1]} ms of play lay between two saves")

    def saves_of(self, seed):
        folder = saved.current_person(self.home) / "games/akeome"
        files = [folder / name for name in ("current.asobiba", "current.asobiba.bak", "finished.asobiba")]
        texts = [saved.read(file) for file in files] + [saved.read(file) for file in folder.glob("recent/*.asobiba")]
        return [text for text in texts if f"\nseed {seed}\n" in text]

    def look_at_everything(self):
        """The start after a folder's last kill, which also shows that a second launch still finds the window."""
        with self.start() as window:
            window.find("Plug-ins$")
            acts.check_people(window)
            acts.open_study(window)
            if self.product.command(self.home, "play", "memory-duel").wait(window.patience):
                raise Failure("a second launch failed")
            acts.open_deck_editor(window)
            window.until("the migration to end", lambda: saved.is_migrated(self.home))
            window.until("each result to be counted", lambda: not list(self.home.glob("people/*/games/*/finished.asobiba")))
            acts.close_dialogs(window)
            window.quit()
        self.check()

    def report(self):
        print("area       kills  in the middle of a write")
        for area, kills in sorted(self.kills.items()):
            print(f"{area:<10} {kills:>5}  {self.mid_write[area]:>5}")
        print(f"{'all':<10} {self.kills.total():>5}  {self.mid_write.total():>5}")
        print("Facts followed:", ", ".join(f"{kind} {count}" for kind, count in sorted(self.facts.items())))
        print(f"Most play between the last two saves: {max(self.play_between_saves)} ms")
        losses = sum(isinstance(failure, Loss) for failure in self.failures)
        print(f"{losses} losses, {len(self.failures) - losses} other failures")


def main():
    parser = argparse.ArgumentParser(prog="releng/kill-test", description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=200, help="200 unless told otherwise. 7 reach every area.")
    parser.add_argument("--product", required=True, metavar="DIR", help="an installation, instead of the built product")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory() as scratch:
        test = KillTest(Product(options.product), Path(scratch), options.seed)
        test.run(options.kills)
    test.report()
    sys.exit(bool(test.failures))


if __name__ == "__main__":
    main()
