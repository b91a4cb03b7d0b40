"""Ways through the window that the kill test and the soak share. Each checks that what is stored is what is shown."""

import re

import saved
import xserver
from saved import Loss


def go_home(window):
    if not window.look("Plug-ins$", "Button"):
        xserver.keys("ctrl+shift+h")
        window.find("Plug-ins$", "Button")


def close_dialogs(window):
    while (front := window.front())["dialog"]:
        xserver.keys("Escape")
        window.until(f"“{front['title']}” to close", lambda: window.front()["title"] != front["title"])


def await_saved(window, reader, fact):
    window.until(f"{fact} to be saved", lambda: fact in reader(window.home))


def check_people(window):
    """On Home, where one person alone has no face."""
    names = saved.names(window.home)
    if len(names) > 1:
        for name in names:
            window.find(f"{name}$", "Button")


def name_new_person(window, name):
    """Goes from Home as far as the Enter that adds the person."""
    if window.find("People$|Add person", "Button")["words"] == "People":
        window.click("People$")
        window.dialog("Who is playing")
    window.click("Add (a )?person")
    window.dialog("Who has been playing|A new person")
    if window.front()["title"] != "A new person":
        window.write(f"{name}x")
        xserver.keys("Return")
        window.dialog("A new person")
    window.write(name)
    window.find(f"{name}$", "Text")


def add_person(window, name):
    name_new_person(window, name)
    xserver.keys("Return")
    await_saved(window, saved.people_facts, ("person", name))
    window.until("the editor to close", lambda: window.front()["title"] != "A new person")
    close_dialogs(window)


def open_deck_editor(window):
    """From beside the board of a memory game. Work that was never saved as a deck is taken up again."""
    drafts = [saved.read(file) for file in saved.deck_files(window.home) if file.parent.name == "drafts"]
    window.click("Decks…")
    window.dialog("Decks")
    window.find(".", "Table")
    window.click("New deck")
    window.dialog("New deck")
    for word in saved.values("".join(drafts), "(?:name|first|second)"):
        if not window.look(f"{word}$", "Text"):
            raise Loss(f"the editor does not show {word} of its draft: {window.shown()}")


def _deck_fields(window):
    return [control for control in window.front()["controls"] if control["kind"] == "Text"]


def enter_deck_field(window, field):
    """Goes to the end of the deck's name, its first card or its second: 0, 1 or 2. Gives the words that are there."""
    def enter():
        control = _deck_fields(window)[field]
        if not control["focus"]:
            xserver.move(*xserver.middle(control["box"]))
            xserver.click()
        return control["focus"] and control

    words = window.until("a field of the deck", enter)["words"]
    xserver.keys("End")
    return words


def add_to_deck_field(window, field, word):
    words = enter_deck_field(window, field) + word
    window.write(word)
    window.find(f"{words}$", "Text")
    return words


def open_study(window):
    """Checks that it opens at the comment that was last written."""
    study = "".join(saved.values(saved.read(saved.current_person(window.home) / "files/reversi-study.txt"), "study")[:1])
    xserver.keys("alt+v")
    window.choose("Reversi Study")
    window.find("Open ▾", "Button")
    # A tab that stayed open is on the page where it was left.
    if window.look("Review game", "Button") and window.look("Moves$", "Button"):
        window.click("Moves$")
    for comment in re.findall(r"\{(\w+)} \*$", study):
        window.find(f"{comment}$", "Text")


def start_comment(window, moves):
    """Plays moves in a new study, and goes to the comment on the last."""
    window.click("Open ▾")
    window.choose("New study")
    window.until("an empty board", lambda: sum("empty" not in cell for cell in window.board()["cells"]) == 4)
    window.until("the board to have the keyboard", lambda: window.board()["cursor"] >= 0)
    window.write(f"{moves}k")
    window.until("the comment", lambda: any(each["focus"] and each["kind"] == "Text" for each in window.front()["controls"]))


def open_puzzles(window):
    """From the School's first page."""
    window.click("Puzzles")
    window.click("For you")
    window.find("Skip", "Button")


def skip_puzzle(window):
    before = saved.school_facts(window.home)
    window.click("Skip")
    window.until("the puzzle to be noted", lambda: saved.school_facts(window.home) - before)
