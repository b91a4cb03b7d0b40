"""Uses the real window at random and without pauses. Fails on a long wait, a logged error, growth or a loss."""

import argparse
import bisect
import random
import re
import shutil
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import acts
import saved
import xserver
from random_use import RandomUse
from window import Ended, Product, Window

LONGEST_WAIT_MILLIS = 150
ROUNDS = 6
# Classes, fonts at new sizes and the statistics of finished games still arrive after the first round.
HEAP_SLACK_MEGABYTES = 12
# Java and Equinox start a few threads of their own on first need. One left by each game would be dozens.
THREAD_SLACK = 2
POOLED_THREADS = "ForkJoinPool|Worker-|process reaper|SCR Component"
# GTK and the window manager keep some for a while. One left by each game would be hundreds.
PIXMAP_SLACK = 20
# Fonts are kept by size.
MOST_FONTS = 200
# A person keeps their last 50 studies with comments.
STUDIES_FOLLOWED = 45
IDLE_SECONDS = 2.5


@dataclass
class Usage:
    """What is in use on an idle Home."""

    heap: float
    resident: float
    threads: Counter
    resources: Counter
    fonts: int
    widgets: int
    pixmaps: int

    @staticmethod
    def of(window):
        # Lets writes and idle workers end.
        time.sleep(IDLE_SECONDS)
        usage = window.ask("usage")
        resources = Counter(usage["resources"])
        fonts = resources.pop("Font", 0)
        threads = Counter(name for name in usage["threads"] if not re.match(POOLED_THREADS, name))
        return Usage(usage["heap"] / 2**20, window.resident_megabytes(), threads, resources, fonts, usage["widgets"],
                     xserver.pixmaps())

    def growth_since(self, first):
        if self.heap > first.heap + HEAP_SLACK_MEGABYTES:
            yield f"the heap grew from {first.heap:.1f} to {self.heap:.1f} MB"
        if self.threads.total() > first.threads.total() + THREAD_SLACK:
            yield f"more threads: {dict(self.threads - first.threads)}"
        if self.resources.total() > first.resources.total():
            yield f"more SWT resources: {dict(self.resources - first.resources)}"
        if self.widgets > first.widgets:
            yield f"the widgets grew from {first.widgets} to {self.widgets}"
        if self.pixmaps > first.pixmaps + PIXMAP_SLACK:
            yield f"the X server's pixmaps grew from {first.pixmaps} to {self.pixmaps}"
        if self.fonts > MOST_FONTS:
            yield f"{self.fonts} fonts"

    def __str__(self):
        return (f"heap {self.heap:.1f} MB, resident {self.resident:.0f} MB, {self.threads.total()} threads, "
                f"{self.resources.total()} SWT resources, {self.fonts} fonts, {self.widgets} widgets, {self.pixmaps} pixmaps")


class Soak:
    def __init__(self, product, home, seed, patience):
        self.product, self.home, self.patience = product, home, patience
        self.steps = [(0.0, "start")]
        self.acts, self.failures = Counter(), Counter()
        self.waits, self.usages, self.windows = [], [], []
        saved.plant_release(home)
        self.ledger = saved.Ledger(home, saved.LASTING)
        self.ledger.check()
        self.use = RandomUse(None, random.Random(seed), self.note)

    @property
    def window(self):
        return self.use.window

    def note(self, step):
        self.steps.append((time.monotonic(), step))

    def step_at(self, moment):
        return self.steps[bisect.bisect(self.steps, (moment,)) - 1][1]

    def fail(self, what):
        self.failures[what[:160]] += 1
        if self.failures[what[:160]] <= 3:
            print(f"FAILED: {what}", flush=True)

    def start(self):
        self.note("start")
        self.use.window, self.use.size = Window(self.product, self.home), None
        self.windows.append(self.window)
        # The start itself has a benchmark of its own.
        self.window.find("Preferences$|設定$", "Button")
        self.window.ask("track resources")
        self.window.ask("time waits")
        self.window.patience = self.patience

    def attempt(self, act, *arguments):
        """Whatever goes wrong is noted, and the run goes on: in the same process if that can be brought Home."""
        try:
            act(*arguments)
        except Exception as failure:  # A slip of this script must not end a run of an hour either.
            self.fail(f"{act.__name__}, at “{self.steps[-1][1]}”: {type(failure).__name__}: {failure}")
        for tries_left in (2, 1, 0):
            try:
                self.use.return_home()
                self.waits += self.window.ask("waits")
                return
            except Exception as failure:
                self.fail(f"going Home after {act.__name__}: {type(failure).__name__}: {failure}")
                if isinstance(failure, Ended) or not tries_left:
                    break
        self.fail("the process had to be started again, so growth is counted from here")
        self.window.kill()
        self.usages.clear()
        self.start()

    def run(self, seconds, rounds):
        self.start()
        began = time.monotonic()
        tour = self.use.tour()
        for number in range(1, rounds + 1):
            while tour or time.monotonic() < began + seconds * number / rounds:
                self.perform(*(tour.pop(0) if tour else self.use.any_act()))
            self.attempt(self.take_stock)
            print(f"{(time.monotonic() - began) / 60:5.1f} min, {len(self.steps)} steps, longest wait "
                  f"{max((wait['millis'] for wait in self.waits), default=0):.0f} ms;", *self.usages[-1:], flush=True)
            tour = [(self.use.game,)]
        for growth in self.usages[-1].growth_since(self.usages[0]) if self.usages else ():
            self.fail(growth)
        self.attempt(self.start_again)

    def perform(self, act, *arguments):
        self.acts[act.__name__] += 1
        self.attempt(act, *arguments)

    def take_stock(self):
        self.use.tidy()
        self.waits += self.window.ask("waits")
        self.usages.append(Usage.of(self.window))
        # These came from the collections that were just asked for.
        self.window.ask("waits")
        self.check_ledger()

    def check_ledger(self):
        followed = self.use.comments[-STUDIES_FOLLOWED:]
        self.ledger.known |= {("comment", word) for word in followed}
        self.ledger.check(excused=lambda fact: fact[0] == "comment" and fact[1] not in followed)

    def start_again(self):
        """What was saved must outlive the process, and be shown by the next."""
        self.note("quit")
        self.window.quit()
        self.start()
        acts.check_people(self.window)
        self.note("open Study")
        acts.open_study(self.window)
        self.check_ledger()
        if not saved.is_migrated(self.home):
            self.fail("the first release's files were not moved")

    def report(self, timed):
        print("Acts:", ", ".join(f"{name} {count}" for name, count in self.acts.most_common()))
        print("Facts followed:", ", ".join(f"{kind} {count}" for kind, count in sorted(self.ledger.counts().items())))
        self.report_waits(timed)
        printed = [(re.sub(r"\d[\d:.]*", "N", line), line, moment) for window in self.windows for moment, line in window.printed]
        print(f"Lines printed by the product or GTK: {len(printed)}")
        for kind, count in Counter(kind for kind, *_ in printed).most_common(30):
            _, line, moment = next(each for each in printed if each[0] == kind)
            print(f"  {count} times, first at “{self.step_at(moment)}”: {line}")
        for title, count in Counter(title for window in self.windows for title in window.activated).items():
            print(f"“{title}” had to be given the keyboard {count} times")
        if log := saved.logged(self.home):
            self.fail(f"logged: {log[:6000]}")
        print(f"{self.failures.total()} failures")
        for what, count in self.failures.most_common():
            print(f"  {count} times: {what}")

    def report_waits(self, timed):
        long = [wait for wait in self.waits if wait["millis"] > LONGEST_WAIT_MILLIS]
        print(f"Waits of the UI thread: {len(self.waits)} over 40 ms, {len(long)} over {LONGEST_WAIT_MILLIS} ms. In "
              f"{sum(wait['running'] > LONGEST_WAIT_MILLIS for wait in long)} of those the thread itself ran for that long. "
              "The longest of each step:")
        by_step = {}
        for wait in sorted(self.waits, key=lambda wait: -wait["millis"]):
            by_step.setdefault(self.step_at(wait["began"] + 0.02), []).append(wait)
        for step, (wait, *others) in list(by_step.items())[:15]:
            print(f"  {wait['millis']:.0f} ms at “{step}”, of which the thread ran for {wait['running']:.0f} and waited for a core "
                  f"for {wait['queued']:.0f}; {sum(each in long for each in others)} more over {LONGEST_WAIT_MILLIS} ms")
            for place in list(dict.fromkeys(wait["places"]))[:3]:
                print(f"      in {place}")
        if long and timed:
            self.fail(f"{len(long)} waits over {LONGEST_WAIT_MILLIS} ms")


def main():
    parser = argparse.ArgumentParser(prog="releng/measure soak", description=__doc__)
    parser.add_argument("minutes", type=float, nargs="?", default=30, help="30 unless told otherwise. Every act comes at least once.")
    parser.add_argument("--product", required=True, metavar="DIR", help="an installation, instead of the built product")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--untimed", action="store_true", help="print long waits, but do not fail on them")
    options = parser.parse_intermixed_args()
    home = Path(tempfile.mkdtemp(prefix="asobiba-soak-"))
    soak = Soak(Product(options.product), home, options.seed, patience=60 if options.untimed else 20)
    try:
        soak.run(60 * options.minutes, ROUNDS if options.minutes >= 3 else 2)
    finally:
        for window in soak.windows:
            window.kill()
        soak.report(timed=not options.untimed)
    if soak.failures:
        sys.exit(f"The data folder is kept in {home}")
    shutil.rmtree(home)


if __name__ == "__main__":
    main()
