"""Reads each board as a screen reader does, through AT-SPI. Run it inside dbus-run-session.

usage: read-boards.py LAUNCHER TILE...
Prints TILE, a kind (cell, size, label, turned or heard once paused) and the words, with tabs
between them. As in Orca, a changed description is heard only from the object that last got the focus.
Then it prints the name of each field on the first page of Preferences.
"""
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS = 90
focus = None
heard = []


def hear(event):
    global focus
    if event.type.startswith("object:state-changed:focused"):
        focus = event.source if event.detail1 else focus
    elif event.source == focus and event.any_data:
        heard.append(event.any_data)


def said(words):
    return next((line for line in heard if words in line), None)


def wait_for(what, find):
    end = time.monotonic() + PATIENCE_SECONDS
    while (found := find()) is None:
        while GLib.MainContext.default().iteration(False):
            pass
        if time.monotonic() > end:
            sys.exit(f"Waited in vain for {what}")
        time.sleep(0.05)
    return found


def showing(root):
    """All that is on screen, down to each board but not its cells."""
    for child in root:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            if child.getRole() != pyatspi.ROLE_CANVAS:
                yield from showing(child)


def find(role, name):
    for application in pyatspi.Registry.getDesktop(0):
        for each in showing([] if application is None else application):
            if each.getRole() == role and each.name.startswith(name):
                return each
    return None


def press(*keys):
    subprocess.run(["xdotool", "key", *keys], check=True)


def started_board(tile):
    """The board once it has cells. On the way it presses Start, on a table to set and on a timed game's first card."""
    board = find(pyatspi.ROLE_CANVAS, tile)
    if board is not None and board.childCount > 0:
        return board
    start = find(pyatspi.ROLE_PUSH_BUTTON, "Start")
    if start is not None:
        start.queryAction().doAction(0)
        time.sleep(0.5)
    return None


def read(tile):
    wait_for(tile, lambda: find(pyatspi.ROLE_PUSH_BUTTON, tile)).queryAction().doAction(0)
    board = wait_for(f"the board of {tile}", lambda: started_board(tile))
    for cell in board:
        print(tile, "cell", cell.name, sep="\t")
    place = board[0].queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    print(tile, "size", min(place.width, place.height), sep="\t")
    for each in showing(board.parent):
        if each.getRole() == pyatspi.ROLE_LABEL and each.name:
            print(tile, "label", each.name.replace("\n", " "), sep="\t")
    heard.clear()
    if tile == "Memory Solo":
        press("Right")
        wait_for("the cursor to move", lambda: True if focus == board[1] else None)
        press("space")
        print(tile, "turned", wait_for("the turned card", lambda: said("column 2")), sep="\t")
    press("ctrl+p")
    print(tile, "heard", wait_for("the pause", lambda: said("Paused")), sep="\t")
    wait_for("the cells to be hidden", lambda: True if board.childCount == 0 else None)
    press("ctrl+w")


def read_preferences():
    press("ctrl+comma")
    wait_for("the last field", lambda: find(pyatspi.ROLE_TEXT, "Volume"))
    dialog = find(pyatspi.ROLE_DIALOG, "Preferences") or find(pyatspi.ROLE_FRAME, "Preferences")
    for each in showing(dialog):
        if each.getRole() in (pyatspi.ROLE_TEXT, pyatspi.ROLE_COMBO_BOX, pyatspi.ROLE_CHECK_BOX):
            print("Preferences", "field", each.name, sep="\t")


def main():
    pyatspi.Registry.registerEventListener(
        hear, "object:state-changed:focused", "object:property-change:accessible-description")
    with subprocess.Popen([sys.argv[1]], stdout=sys.stderr) as product:
        try:
            for tile in sys.argv[2:]:
                read(tile)
            read_preferences()
        finally:
            product.kill()


if __name__ == "__main__":
    main()
