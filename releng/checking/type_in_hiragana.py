"""Types with ibus-anthy in hiragana mode. Run it through releng/check-ibus."""
import os
import subprocess
import sys
import time

from desktop import asobiba, check, press, running, wait_for

# Anthy's engine is started with the first python3 on the PATH, which has to be Debian's.
os.environ |= {"PATH": "/usr/bin:" + os.environ["PATH"], "GTK_IM_MODULE": "ibus", "XMODIFIERS": "@im=ibus"}

import pyatspi  # noqa: E402

LAUNCHER = sys.argv[1]


def showing(root):
    root.clearCache()
    for child in root:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            if child.getRole() not in (pyatspi.ROLE_CANVAS, pyatspi.ROLE_PAGE_TAB_LIST):
                yield from showing(child)
            elif child.getRole() == pyatspi.ROLE_PAGE_TAB_LIST:
                # Every tab has the page in front as its child.
                yield from showing(child[0])


def find(role, start=""):
    for application in pyatspi.Registry.getDesktop(0):
        for each in [] if application is None else showing(application):
            if each.getRole() == role and each.name.startswith(start):
                return [each]
    return []


def see(role, start=""):
    return wait_for(f"“{start}”", lambda: find(role, start))[0]


def focus(control):
    control.queryComponent().grabFocus()
    wait_for("the focus", lambda: control.clearCache() or control.getState().contains(pyatspi.STATE_FOCUSED))
    time.sleep(1)


def click(button):
    """By keyboard, since an action that opens a dialog would hold AT-SPI up until the dialog had closed."""
    focus(see(pyatspi.ROLE_PUSH_BUTTON, button))
    press("space")


def close_dialog(title):
    press("Escape")
    wait_for(f"{title} to close", lambda: not find(pyatspi.ROLE_FRAME, title))


def typed_in(field):
    """Types “neko” and Enter, which commits the composition, and gives the field's text."""
    focus(field)
    field.queryEditableText().setTextContents("")
    press("n", "e", "k", "o")
    time.sleep(1)
    press("Return")
    return wait_for("the typed text", lambda: field.queryText().getText(0, -1))


def converts(what, field):
    text = typed_in(field)
    check(f"{what} converts", text == "ねこ", text)


def code_converts(when, *keys):
    press("ctrl+shift+v")
    field = see(pyatspi.ROLE_TEXT, "Deal code")
    time.sleep(1)
    press(*keys or ["End"])
    converts(f"the deal code's field, {when},", field)
    close_dialog("Deal code")


def square(board, name):
    board.clearCache()
    return board[8 * (int(name[1]) - 1) + "abcdefgh".index(name[0])].name


def play():
    board = see(pyatspi.ROLE_CANVAS, "Classic Reversi")
    wait_for("the board", lambda: board.clearCache() or board.childCount)
    time.sleep(1)
    code_converts("in hiragana mode", "Zenkaku_Hankaku")
    time.sleep(1)
    if find(pyatspi.ROLE_PUSH_BUTTON, "Resume"):
        press("space")
        see(pyatspi.ROLE_PUSH_BUTTON, "Pause")

    def becomes(claim, keys, name, state):
        press(*keys.split())
        check(claim, wait_for(claim, lambda: state in square(board, name)))

    becomes("d3 plays a disc", "d 3", "d3", "black disc")
    becomes("U takes it back", "u", "d3", "empty")
    press("i")
    check("I gives a hint", see(pyatspi.ROLE_LABEL, "Hint: try"))
    becomes("the arrows and Space play a disc", "Left Down space", "c4", "black disc")
    code_converts("after the board has had the keys")

    press("ctrl+shift+p")
    check("Ctrl+Shift+P opens Preferences", see(pyatspi.ROLE_FRAME, "Preferences"))
    time.sleep(1)
    close_dialog("Preferences")

    press("ctrl+shift+h")
    click("Add person")
    converts("a person's name", see(pyatspi.ROLE_TEXT, "Name"))
    press("Escape")
    wait_for("the dialog to close", lambda: not find(pyatspi.ROLE_TEXT, "Name"))

    click("Memory Solo")
    click("Decks")
    click("New deck")
    converts("a card in the deck editor", see(pyatspi.ROLE_TEXT, "Pair 1, First card"))


def main():
    with running("ibus-daemon", "--xim", "--panel", "disable"):
        wait_for("Anthy", lambda: subprocess.run(["ibus", "engine", "anthy"], capture_output=True) and b"anthy"
                 in subprocess.run(["ibus", "engine"], capture_output=True).stdout)
        with asobiba(LAUNCHER, "data", "play", "reversi-classic", "--set", "opponent=person"):
            play()


main()
