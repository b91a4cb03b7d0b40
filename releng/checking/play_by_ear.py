"""Plays by keyboard, knowing only what Orca says. Run it through releng/check-orca."""
import re
import sys
import time
from collections import Counter

from desktop import HOME, asobiba, check, press, write
from orca_speech import orca

LAUNCHER = sys.argv[1]
STARS = r"\b(?:1 star|[23] stars)"


def place(cell):
    return f"row {cell[0]}, column {cell[1]}, "


class Cards:
    """The cursor on a board of cards."""

    def __init__(self, speech):
        self.speech = speech
        self.at = (1, 1)

    def step(self, key, rows, columns):
        self.at = (self.at[0] + rows, self.at[1] + columns)
        return self.speech.after(key, "(?m:^)" + place(self.at)).split(place(self.at))[-1].strip(".\n")

    def go(self, cell):
        """Gives what is said of the cell on arriving."""
        state = None
        while self.at[0] != cell[0]:
            state = self.step("Down", 1, 0) if self.at[0] < cell[0] else self.step("Up", -1, 0)
        while self.at[1] != cell[1]:
            state = self.step("Right", 0, 1) if self.at[1] < cell[1] else self.step("Left", 0, -1)
        return state

    def turn(self, cell):
        """Gives the card's face, and all that was said with it."""
        state = self.go(cell)
        heard = self.speech.after("space", ": " + place(cell))
        return re.search(f": {place(cell)}([^.]+)", heard)[1], heard, state


def play_solo(speech):
    speech.until("Pick a card")
    rows = int(re.search(r"row (\d+)", speech.after("Next", r"row [2-9]"))[1])
    columns = int(re.search(r"column (\d+)", speech.after("End", r"column [2-9]"))[1])
    cards = Cards(speech)
    cards.at = (rows, columns)
    unseen = [(row, column) for row in range(1, rows + 1) for column in range(1, columns + 1)]
    known = {}
    up = []
    told_early = []
    turns = matches = 0
    start = len(speech.said)

    def turn(cell):
        face, heard, state = cards.turn(cell)
        # The cards of a miss stay up until the next pick.
        if state not in (None, "face down") and cell not in up[-2:]:
            told_early.append(f"{place(cell)}{state}")
        up.append(cell)
        known[cell] = face
        return heard

    def partner(cell):
        return next((other for other in known if other != cell and known[other] == known[cell]), None)

    while unseen or known:
        first = next((cell for cell in known if partner(cell) and cell not in up[-2:]), None)
        first = first or (unseen.pop(0) if unseen else next(iter(known)))
        turn(first)
        if turns == 0:
            check("a refusal is spoken", speech.after("space", "Pick a card that is face down"))
            check("a pause is spoken", speech.after("ctrl+p", "Paused.*Space: Resume"))
            check("and so is what to do after it", speech.after("space", "Pick a second card"))
        second = partner(first) or unseen.pop(0)
        heard = turn(second)
        turns += 1
        matched = known[first] == known[second]
        if ("A match!" if matched else "No match.") not in heard:
            check("each match and miss is spoken with its card", False, heard)
        if matched:
            matches += 1
            del known[first], known[second]
    result = heard if re.search(STARS, heard) else speech.until(STARS)
    said = speech.said[start:]
    check(f"Solo is cleared by ear: {result.splitlines()[-1]}", f"{turns} turns" in result, result)
    check(f"each of {2 * turns} cards is spoken once", sum(": row " in line for line in said) == 2 * turns, said)
    check(f"each of {matches} matches is spoken once", sum("A match!" in line for line in said) == matches, said)
    check("no card tells its face while it is down", not told_early, told_early)


class Reversi:
    """The board as the listener imagines it, from the moves that are spoken."""

    def __init__(self):
        self.discs = {(3, 3): "White", (4, 4): "White", (4, 3): "Black", (3, 4): "Black"}

    def turned(self, colour, square):
        found = []
        for dx, dy in [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]:
            run, at = [], (square[0] + dx, square[1] + dy)
            while self.discs.get(at, colour) != colour:
                run.append(at)
                at = (at[0] + dx, at[1] + dy)
            found += run if at in self.discs else []
        return [] if square in self.discs else found

    def moves(self, colour):
        return [f"{'abcdefgh'[x]}{y + 1}" for x in range(8) for y in range(8) if self.turned(colour, (x, y))]

    def hear(self, words):
        for colour, file, rank, count in re.findall(r"(Black|White) played ([a-h])([1-8]), turning (\d+)", words):
            square = ("abcdefgh".index(file), int(rank) - 1)
            turned = self.turned(colour, square)
            if len(turned) != int(count):
                check("every move is spoken once, in order", False, words)
            self.discs |= dict.fromkeys(turned + [square], colour)


def play_reversi(speech):
    speech.until("Your turn")
    check("the cursor's square is spoken", speech.after("Right", "b1, empty"))
    check("a refusal is spoken", speech.after("space", "b1 would turn nothing"))
    board = Reversi()
    hint = re.search(r"Hint: try (\w\d)", speech.after("i", "Hint: try"))[1]
    check("a hint is spoken", hint in board.moves("Black"), hint)
    press(*hint)
    speech.until("White played")
    check("a take-back is spoken", speech.after("u", "Move taken back"))
    # A game with help earns no stars.
    speech.after("ctrl+n", "Your turn")
    while board.moves("Black") or board.moves("White"):
        move = board.moves("Black")[0]
        heard = speech.after(" ".join(move), f"Black played {move}")
        board.hear(heard)
        if board.moves("Black") and not board.moves("White") and "passes" not in heard:
            check("a pass is spoken with the move before it", False, heard)
        replying = board.moves("White")
        while replying:
            heard = speech.until("White played")
            board.hear(heard)
            replying = not board.moves("Black") and board.moves("White")
    counts = Counter(board.discs.values())
    if counts["Black"] != counts["White"]:
        counts[counts.most_common(1)[0][0]] += 64 - len(board.discs)
    else:
        counts = {"Black": 32, "White": 32}
    score = f"Black {counts['Black']}, White {counts['White']}"
    result = heard if score in heard else speech.until(score)
    check(f"Reversi is played by ear to the counts that its moves give: {result.splitlines()[-1]}", score in result)


def hear_duel(speech):
    speech.until("Your turn")
    cards = Cards(speech)
    column = 1
    while "No match" not in cards.turn((1, column))[1]:
        column += 1
    check("the computer's card is spoken", speech.until(r"(?m:^)(?!You).*: row \d, column \d, "))


def hear_party(speech):
    speech.until("Pick a card|Start push button")
    if "Start push button" in speech.said[-1]:
        speech.after("space", "Pick a card")
    check("a card is spoken with its player", Cards(speech).turn((1, 2)))


def hear_realtime(speech):
    speech.until("Space: Start")
    press("space")
    for number in "321":
        speech.until(f"(?m:^){number}(?m:$)")
    check("the countdown is spoken, and then the computer's move", speech.until("White played"))


def hear_akeome(speech):
    speech.until("Space: Start")
    speech.after("space", "Start from|No word yet")
    # At first no ball has landed.
    while "Next: " not in (heard := speech.after("f", "Next: |No word yet")):
        time.sleep(1)
    check("a linked ball is spoken, with the letter to find next", "linked, 1 of" in heard, heard)
    check("F1's text is read", speech.after("F1", "must touch the last.*Ctrl"))
    speech.after("Escape", "Paused")
    speech.after("ctrl+shift+p", "Preferences")
    speech.after("Prior", "General")
    speech.after("Tab", "Restore defaults")
    for field in ("Language combo box", "Text size combo box", "Theme combo box", "Reduce motion check box"):
        check(f"Preferences says {field}", speech.after("Tab", field))


def hear_study(speech):
    check("Study says how its arrows differ from a game's", speech.until("Arrows step through the moves"))
    speech.until("3. Black c3")
    check("a step says the move", speech.after("Left", "2. White d6"))
    to_c3 = "shift+Down shift+Down shift+Right shift+Right"
    check("a square says its value and flips", speech.after(to_c3, "c3, empty, legal move, about .*turns d4"))
    check("a variation is told from the main line", speech.after("c 5", "3. Black c5. In a variation"))
    check("a fork says its moves", speech.after("Escape", "It goes on with c3 c5"))
    check("the best line can be asked for", speech.after("i", "Best line: "))


def main():
    with orca() as speech:
        for game, play in [
            ("memory-solo", play_solo),
            ("reversi-classic", play_reversi),
            ("memory-duel", hear_duel),
            ("memory-party", hear_party),
            ("reversi-realtime", hear_realtime),
            ("akeome", hear_akeome),
        ]:
            print(game, flush=True)
            speech.forget()
            with asobiba(LAUNCHER, game, "play", game):
                play(speech)
        print("reversi-study", flush=True)
        speech.forget()
        write(HOME / "game.txt", "f5d6c3")
        with asobiba(LAUNCHER, "reversi-study", str(HOME / "game.txt")):
            hear_study(speech)


main()
