"""What a data folder holds, read as docs/reference/files.md describes it and with none of the product's code.

A fact is a tuple that starts with its kind, such as ("person", "ken"). Facts only ever grow: a count of 3 is the facts
1, 2 and 3, and a word is each of its beginnings. So one that has gone is a loss.
"""

import os
import re
import shutil
from collections import Counter
from pathlib import Path

from window import Failure

RELEASE = Path(__file__).parents[3] / "bundles/org.asobiba.storage/src_test/org/asobiba/storage/first-release"
RELEASE_SETTINGS = r"^(?:volume|mute|reversi-classic\.option\.markers)=.*"
DECKS = "plugin-data/concentration/decks"


class Loss(Failure):
    """Something that had been saved is gone or damaged."""


def clear(home):
    """Leaves only the probe, and what makes a start quicker."""
    home.mkdir(parents=True, exist_ok=True)
    for entry in home.iterdir():
        if entry.name not in ("cache", "plugins"):
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()


def plant_release(home):
    """Makes this a data folder that the first release left."""
    clear(home)
    shutil.copytree(RELEASE, home, dirs_exist_ok=True)


def read(file):
    """The file, or else its last good copy, or else nothing."""
    for name in (file.name, file.name + ".bak", file.name):
        try:
            return file.with_name(name).read_text(encoding="utf-8")
        except FileNotFoundError:
            continue
    return ""


def values(text, keyword):
    return re.findall(rf"^{keyword} (.*)", text, re.M)


def current_person(home):
    """The folder of whoever is playing."""
    return home / "people" / [*values(read(home / "people.txt"), "current"), "00000001"][0]


def _people(text):
    """The name of each who has one, by id."""
    return {words[0]: words[4] for line in values(text, "person") if len(words := line.split(" ", 4)) == 5}


def names(home):
    """Of those who are not deleted."""
    text = read(home / "people.txt")
    return [name for person, name in _people(text).items() if f"removed {person}" not in text]


def deck_files(home):
    """Drafts come first, because a deck is written before its draft is deleted."""
    yield from (home / DECKS).glob("drafts/*.txt")
    yield from (home / DECKS).glob("*.txt")


def _game_folders(home):
    yield from (("00000001", folder) for folder in home.glob("games/*"))
    yield from ((folder.parts[-3], folder) for folder in home.glob("people/*/games/*"))


def _beginnings(word):
    return [word[:length] for length in range(1, len(word) + 1)]


def people_facts(home):
    return {("person", name) for name in _people(read(home / "people.txt")).values()}


def deck_facts(home):
    facts = set()
    for file in deck_files(home):
        text = read(file)
        facts |= {("card", part) for word in values(text, "(?:name|first|second)") for part in _beginnings(word)}
        if file.parent.name != "drafts":
            facts |= {("deck", name) for name in values(text, "name")}
    return facts


def study_facts(home):
    return {("comment", part) for person in home.glob("people/*")
            for word in re.findall(r"\{(\w+)}", read(person / "files/reversi-study.txt")) for part in _beginnings(word)}


def school_facts(home):
    facts = set()
    for person in home.glob("people/*"):
        for entry in values(read(person / "records/reversi-school.txt"), "entry"):
            key, _, value = entry.partition(" ")
            if re.match(r"puzzles\.tried|lesson\.|drills?\.", key):
                facts |= {("school", person.name, key, count) for count in range(1, int(value) + 1)}
            elif key.startswith("puzzles.solved."):
                facts |= {("school", person.name, key, puzzle) for puzzle in value.split()}
    return facts


def result_facts(home):
    """A finished game that is waiting to be counted has its result too."""
    facts = set()
    for person, folder in _game_folders(home):
        text = read(folder / "finished.asobiba") + read(folder / "statistics.txt")
        facts |= {("result", person, line.split()[0]) for line in values(text, "(?:# )?result")}
    return facts


def move_facts(home):
    """These last only while no move is taken back, and until the lists of recent and unfinished games are full."""
    facts = set()
    for _, folder in _game_folders(home):
        texts = [read(folder / f"{name}.asobiba") for name in ("current", "finished", "abandoned")]
        for text in texts + [read(file) for file in folder.glob("*/*.asobiba")]:
            facts |= {("move", values(text, "id")[0], move) for move in values(text, "move")}
    return facts


def setting_facts(home):
    text = read(home / "settings.txt") + read(home / "people/00000001/settings.txt")
    return {("setting", line) for line in re.findall(RELEASE_SETTINGS, text, re.M)}


LASTING = (people_facts, deck_facts, study_facts, school_facts, result_facts, setting_facts)


class Ledger:
    """Every fact that has been seen in a data folder."""

    def __init__(self, home, readers):
        self.home, self.readers, self.known = home, readers, set()

    def check(self, excused=lambda fact: False):
        """Fails if a fact has gone or a file is unsound, and then notes the facts that are new."""
        present = set().union(*(reader(self.home) for reader in self.readers))
        lost = sorted(fact for fact in self.known - present if not excused(fact))
        self.known = present
        if lost:
            raise Loss(f"{len(lost)} lost, among them {lost[-5:]}")
        self._check_files()

    def counts(self):
        return Counter(fact[0] for fact in self.known)

    def _check_files(self):
        for file in stored_files(self.home):
            if "damaged" in file.name:
                raise Loss(f"{file.relative_to(self.home)} was set aside")
            if file.suffix in (".txt", ".asobiba", ".bak"):
                try:
                    text = file.read_text(encoding="utf-8")
                except FileNotFoundError:
                    continue
                if not re.search(r"\nend( \d+)?\n\Z", text):
                    raise Loss(f"{file.relative_to(self.home)} is not whole")
                results = [line.split()[0] for line in values(text, "result")]
                if len(set(results)) < len(results):
                    raise Loss(f"{file.relative_to(self.home)} counts a result twice")


def stored(home):
    """Every file and folder of the player's data."""
    for entry in list(home.iterdir()):
        if entry.name not in ("cache", "plugins"):
            yield entry
            yield from (Path(folder, name) for folder, *lists in os.walk(entry) for names in lists for name in names)


def stored_files(home):
    return (entry for entry in stored(home) if entry.is_file())


def is_migrated(home):
    return not (home / "games").exists() and "reversi-classic" not in read(home / "settings.txt")


def logged(home):
    return read(home / "asobiba.log")
