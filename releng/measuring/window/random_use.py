"""What the soak does to the window. An act starts on Home, and waits only until the window shows what it needs next."""

import math
import re
import subprocess
import time

import acts
import saved
import xserver

GAMES = ["Memory Duel", "Memory Party", "Memory Solo", "Akeome", "Real-time Reversi", "Classic Reversi", "Lights Out"]
BOARD_KEYS = ["Left", "Right", "Up", "Down", "space", "space", "Return", "Escape", "d", "3", "BackSpace", "Home"]
COMMAND_KEYS = ["ctrl+n", "ctrl+n", "ctrl+p", "ctrl+period", "ctrl+shift+n", "ctrl+r", "ctrl+d"]
DIALOG_KEYS = ["F1", "ctrl+comma", "ctrl+t", "ctrl+shift+r", "ctrl+b"]
SECONDS_FOR_A_LIST = 5
STUDY_KEYS = ["Left", "Right", "Home", "End", "v", "n", "s", "t", "m"]
SIZE = (1000, 720)
MOST_TRIM = 60
MOST_PEOPLE = 4
FIRST, JAPANESE = "anna", "yuki"


class RandomUse:
    """`note` is told of each step, so that a wait can be put down to one."""

    def __init__(self, window, chance, note):
        self.window, self.chance, self.note = window, chance, note
        self.serial = 0
        self.comments = []
        self.size = None

    def weights(self):
        return {self.game: 12, self.whole_game: 2, self.people: 2, self.deck: 2, self.study: 2, self.puzzles: 1, self.lesson: 1, self.drill: 1,
                self.dialog: 2, self.theme: 1, self.language: 1, self.resize: 1, self.plug_in: 0.5, self.close_tabs: 1}

    def tour(self):
        """One of every act, so that whatever is loaded once has been loaded."""
        return [(self.meet_the_family,), *[(self.people,)] * (MOST_PEOPLE - 2), *((self.game, name) for name in GAMES),
                *((act,) for act in self.weights() if act != self.game)]

    def any_act(self):
        return self.chance.choices(*zip(*self.weights().items()))

    def word(self):
        self.serial += 1
        return f"w{self.serial}z"

    def keys(self, *chords):
        for chord in chords:
            xserver.keys(chord)
            self.window.ask("nothing")

    def tile(self, name):
        self.note(f"open {name}")
        self.window.click(name)

    def meet_the_family(self):
        """Names the person whom the migration made, and adds one who reads Japanese."""
        self.note("add a person")
        self.window.click("Add person")
        self.window.dialog("Who has been playing")
        self.keys(*FIRST, "Return")
        self.window.dialog("A new person")
        self.window.write(JAPANESE)
        self.set_combo(0, 2)
        self.window.click("Save")
        self.window.no_dialog()

    def set_combo(self, index, choice):
        def has_focus():
            found = [control for control in self.window.front()["controls"] if control["kind"] == "Combo"]
            if len(found) > index and not found[index]["focus"]:
                self.keys("shift+Tab")
            return len(found) > index and found[index]["focus"]

        self.window.until("a list to have the keyboard", has_focus)
        self.keys("Home", *["Down"] * choice)

    def game(self, name=None):
        self.tile(name := name or self.chance.choice(GAMES))
        self.window.until("the game", lambda: self.window.ask("board") or self.window.look("At the table"))
        if not self.window.ask("board"):
            self.window.click("Start")
            self.window.board()
        self.play(name, self.chance.randrange(20, 80))

    def whole_game(self):
        """Plays Solo to its end, which must leave a result."""
        def pick():
            if cells := self.window.board()["cells"]:
                self.click_cell(cells)
            else:
                self.keys("Return")
            return self.window.look("Play again")

        self.tile("Memory Solo")
        self.window.board()
        self.note("play Memory Solo to its end")
        self.keys("ctrl+n")
        self.window.find("Pick a card")
        before = saved.result_facts(self.window.home)
        self.window.until("the end of the game", pick)
        self.window.until("the result to be saved", lambda: saved.result_facts(self.window.home) - before)

    def play(self, name, steps):
        for _ in range(steps):
            board = self.window.ask("board")
            if not board or self.window.ask("menu"):
                return
            roll = self.chance.random()
            if not board["cells"] or roll < 0.02:
                key = self.chance.choice(COMMAND_KEYS if board["cells"] else ["Return", "ctrl+p", "ctrl+n"])
                self.note(f"{key} in {name}")
                self.keys(key)
                continue
            self.note(f"play {name}")
            if roll < 0.2 and board["cursor"] >= 0:
                self.keys(self.chance.choice(BOARD_KEYS))
            elif roll < 0.3:
                self.drag(board["box"])
            else:
                self.click_cell(board["cells"])

    def click_cell(self, cells):
        """Random cells alone would seldom finish a game."""
        likely = [cell for cell, words in enumerate(cells) if re.search("legal move|face down|あ$", words)]
        if box := self.window.ask(f"cell {self.chance.choice(likely or range(len(cells)))}"):
            xserver.move(*xserver.middle(box))
            xserver.click()

    def drag(self, box):
        x, y, width, height = box
        for down in (True, None, False):
            xserver.move(x + self.chance.randrange(width), y + self.chance.randrange(height))
            if down is not None:
                xserver.button(down)

    def people(self):
        self.note("look at the people")
        names = saved.names(self.window.home)
        acts.check_people(self.window)
        if len(names) < MOST_PEOPLE:
            self.note("add a person")
            acts.add_person(self.window, self.word())
            return
        name = self.chance.choice([name for name in names if name not in (FIRST, JAPANESE)])
        for button, title in (("People$", "Who is playing"), ("Edit", "Edit people"), (f"{name}$", "Edit a person")):
            self.note(f"open “{title}”")
            self.window.click(button)
            self.window.dialog(title)
        if self.chance.random() < 0.3:
            self.note("delete a person, and bring them back")
            for title in ("Delete a person", "Edit people"):
                self.window.click("Delete")
                self.window.dialog(title)
            self.window.click(f"Bring back {name}")
            self.window.find(f"{name}$")
            self.window.until("the person to be back", lambda: name in saved.names(self.window.home))
        else:
            self.note("change a face")
            self.window.click(self.chance.choice(["Ninja", "Pirate", "Astronaut", "Beard", "Freckles"]))
            self.window.click("Save")
            self.window.dialog("Edit people")
        acts.close_dialogs(self.window)
        self.choose_person(self.chance.choice([FIRST, name]))

    def choose_person(self, name):
        self.note("change person")
        self.window.click(f"{name}$")

    def language(self):
        self.choose_person(JAPANESE)
        self.window.find("設定$", "Button")
        self.tile(self.chance.choice(["あけおめ", "リアルタイム"]))
        self.window.board()
        self.play("a game in Japanese", 20)

    def deck(self):
        self.tile("Memory Duel")
        self.window.board()
        if not self.window.look("Decks…"):
            self.keys("ctrl+n")
        self.note("open the deck editor")
        acts.open_deck_editor(self.window)
        self.note("edit a deck")
        name, *_ = [acts.add_to_deck_field(self.window, field, self.word()) for field in range(3)]
        self.keys("Return", *self.word(), "Return", *self.word(), "Return")
        self.note("save a deck")
        self.keys("ctrl+s")
        self.window.find("Your own deck of")
        acts.await_saved(self.window, saved.deck_facts, ("deck", name))

    def study(self):
        self.note("open Study")
        acts.open_study(self.window)
        self.note("comment in Study")
        acts.start_comment(self.window, self.chance.choice(["f5d6c3d3c4", "f5f6e6f4", "c4e3f6e6f5"]))
        self.comments.append(word := self.word())
        self.keys(*word, "Escape")
        acts.await_saved(self.window, saved.study_facts, ("comment", word))
        self.note("go through a study")
        self.keys(*self.chance.choices(STUDY_KEYS, k=10))
        if self.chance.random() < 0.5:
            self.note("review a study")
            self.window.click("Review$")
            self.window.click("Review game")
            self.window.find("Open ▾")
            self.window.click("Moves$")
            self.keys("Escape")
        # The next visit looks for the comment.
        self.click_beside_board()
        self.keys("End")

    def click_beside_board(self):
        x, y, _, _ = self.window.board()["box"]
        xserver.move(x + 2, y + 2)
        xserver.click()

    def puzzles(self):
        self.tile("Reversi School")
        self.note("puzzles")
        acts.open_puzzles(self.window)
        acts.skip_puzzle(self.window)
        for _ in range(8):
            self.click_cell(self.window.board()["cells"])
            self.keys("Return")
        self.keys("ctrl+w")

    def lesson(self):
        self.tile("Reversi School")
        self.note("a lesson")
        self.window.click("Lessons")
        self.window.click(r"3\. Corners")
        self.window.find("Hint")
        self.window.write("a1h1a8h8")
        self.window.find("Yes!")
        self.keys("Return", "ctrl+w")

    def drill(self):
        self.tile("Reversi School")
        self.note("a drill")
        for button in ("Openings", "Mouse", "Play Black"):
            self.window.click(button)
        for move in ("c4", "d6", "e6"):
            self.window.find("Hint", "Button")
            self.window.write(move)
        stars = ("school", saved.current_person(self.window.home).name, "drill.mouse.black", 3)
        acts.await_saved(self.window, saved.school_facts, stars)
        self.keys("ctrl+w")

    def dialog(self):
        self.tile("Classic Reversi")
        self.window.board()
        self.note(f"open the dialog of {(key := self.chance.choice(DIALOG_KEYS))}")
        self.keys(key)
        # A list of games opens only once they have been read, and not at all if there is none.
        deadline = time.monotonic() + SECONDS_FOR_A_LIST
        self.window.until("the dialog", lambda: self.window.front()["dialog"] or time.monotonic() > deadline)
        if self.window.front()["dialog"]:
            self.keys("Down", "Down", "Tab")

    def theme(self):
        self.note("open Preferences")
        self.window.click("Preferences")
        self.window.dialog("Preferences")
        self.note("change the theme")
        self.set_theme(self.chance.randrange(1, 4))

    def set_theme(self, choice):
        self.set_combo(2, choice)
        self.window.click("Save")
        self.window.no_dialog()

    def resize(self):
        if self.chance.random() < 0.7:
            self.game()
        for _ in range(3):
            self.set_size(self.chance.randrange(640, 1840), self.chance.randrange(480, 1080))
            self.play("a resized game", 5)

    def set_size(self, *size):
        acts.close_dialogs(self.window)
        if size != self.size:
            self.note("resize")
            self.size = None
            subprocess.run(["xdotool", "getactivewindow", "windowsize", *map(str, size)], check=True)
            self.window.until("the new size", lambda: math.dist(self.window.front()["box"][2:], size) < MOST_TRIM)
            self.size = size

    def plug_in(self):
        self.note("open Plug-ins")
        self.window.click("Plug-ins$")
        self.window.dialog("Plug-ins")
        self.window.find("Switch off")
        self.note("switch a plug-in off")
        # The fourth holds the probe.
        switches = [control for control in self.window.front()["controls"] if control["words"] == "Switch off"][:3]
        xserver.move(*xserver.middle(self.chance.choice(switches)["box"]))
        xserver.click()
        self.window.find("Switch on")
        self.switch_all_on()

    def switch_all_on(self):
        def switch():
            if self.window.look("Switch on", "Button"):
                self.note("switch a plug-in on")
                self.window.click("Switch on")
                self.window.until("a plug-in to be on", lambda: not self.window.look("Switch on"))
            return not list(self.window.home.glob("plugins/*.off")) and self.window.look("Switch off")

        self.window.until("every plug-in to be on", switch)

    def close_tabs(self):
        self.note("close the tabs")
        for _ in range(len(GAMES) + 2):
            self.keys("ctrl+shift+h", "ctrl+Next", "ctrl+w")

    def return_home(self):
        """From wherever an act ended or failed, to Home in English at the usual size."""
        self.note("go Home")
        xserver.button(False)
        if self.window.ask("menu"):
            self.keys("Escape", "Escape")
        self.set_size(*SIZE)
        self.keys("ctrl+shift+h")
        if self.window.find("Preferences$|設定$", "Button")["words"] == "設定":
            self.choose_person(FIRST)
            self.window.find("Preferences$", "Button")
        if list(self.window.home.glob("plugins/*.off")):
            self.window.click("Plug-ins$")
            self.switch_all_on()
            acts.close_dialogs(self.window)

    def tidy(self):
        """Puts the window in one known state, in which what it has in use can be compared."""
        self.close_tabs()
        self.choose_person(FIRST)
        for choice in (2, 1):
            self.note("change the theme")
            self.window.click("Preferences")
            self.window.dialog("Preferences")
            self.set_theme(choice)
        xserver.move(0, 0)
