package org.asobiba.reversi.view.school;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.view.board.DiscArt;
import org.asobiba.reversi.view.board.ReversiCanvas;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.board.SquareMark;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.Input;
import org.asobiba.ui.Sound;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/**
 * A board and its panel, for a lesson, a drill or a puzzle. It is always doing one thing: asking for a square, playing a
 * line out, or resting. Starting another ends the last, so a late timer cannot touch what follows.
 */
public final class ExerciseScreen implements SchoolScreen {
    private static final Messages MESSAGES = SchoolActivity.MESSAGES;
    private static final Duration BETWEEN_MOVES = Duration.ofMillis(1000);
    private static final Duration AFTER_PASS = Duration.ofMillis(1700);
    private static final Duration AFTER_LINE = Duration.ofMillis(450);
    private static final char HINT_KEY = 'i';

    private final Composite page;
    private final ActivitySite site;
    private final Runnable leave;
    private final ReversiCanvas canvas;
    private final ExercisePanel panel;
    private Optional<Consumer<Square>> asking = Optional.empty();
    private Optional<Runnable> waiting = Optional.empty();
    private Marks marks = Marks.NONE;
    private long offered;
    private boolean shown = true;
    private boolean halfTyped;

    /** Fills a page. Menu and Escape run the last argument. */
    public ExerciseScreen(Composite page, ActivitySite site, Text title, Runnable leave) {
        this.page = page;
        this.site = site;
        this.leave = leave;
        canvas = new ReversiCanvas(page, title, site::sound, new BoardSide());
        panel = new ExercisePanel(page, title, leave, this::setFocus);
        page.setLayout(new PlacingLayout(this::arrange));
    }

    /** The words and buttons. */
    public ExercisePanel panel() {
        return panel;
    }

    /** The position on show. */
    public Position position() {
        return canvas.board().position();
    }

    /** Sets a position up, in which the learner has a colour, and rests with no marks and no offers. */
    public void setUp(Position position, DiscColour learner, List<Square> lastMoves) {
        rest();
        panel.begin(learner);
        canvas.jumpTo(position, lastMoves);
        panel.showPosition(position);
    }

    /** Asks for a legal move, and shows where they are. The move is not yet played when it is handed over. */
    public void askForMove(Consumer<Square> chosen) {
        askForMove(position().moveMask(), chosen);
    }

    /** The same for one of some legal moves. Unless they are all, the caller marks them. */
    public void askForMove(long choices, Consumer<Square> chosen) {
        askForSquare(square -> {
            if (square.isIn(choices)) {
                chosen.accept(square);
            } else if (choices != position().moveMask()) {
                refuse(square, MESSAGES.text("not-a-choice"));
            } else {
                refuse(square, MESSAGES.text(position().at(square).isPresent() ? "taken" : "traps-nothing"));
            }
        });
        offered = choices;
    }

    /** Asks for any square, as often as one is picked, until something else is started. */
    public void askForSquare(Consumer<Square> picked) {
        waiting = Optional.empty();
        asking = Optional.of(picked);
        offered = 0;
        canvas.cells().refresh();
    }

    /** Shows a cross on a square, and a few words on the board. */
    public void refuse(Square square, Text reason) {
        canvas.board().feedback().refuse(square);
        canvas.board().feedback().caption(reason, square);
        panel.announce(reason);
    }

    /**
     * Plays legal moves from the position on show: the first at once, and the others at a pace that can be followed, which
     * Space hurries. Passes are left out of the list, and announced. Marks and offers go.
     *
     * @param done runs when the last move has been seen, with any forced pass made
     */
    public void playOut(List<Square> line, Runnable done) {
        rest();
        if (line.isEmpty()) {
            done.run();
            return;
        }
        Placement move = new Placement(position().passIfForced(), line.get(0));
        canvas.show(move.after(), List.of(move.square()));
        panel.showPosition(move.after());
        site.sound(Sound.PLACE);
        panel.announce(ReversiTexts.narrate(move));
        if (move.forcesPass()) {
            Text pass = MESSAGES.text("pass", ReversiTexts.name(move.colour().opponent()));
            canvas.board().feedback().caption(pass, move.square());
            panel.announce(pass);
        }
        Duration wait = line.size() == 1 ? AFTER_LINE : move.forcesPass() ? AFTER_PASS : BETWEEN_MOVES;
        after(wait, () -> playOut(line.subList(1, line.size()), done));
    }

    /** Takes no moves for a while, or until Space, and then goes on. It waits while the tab is hidden. */
    public void after(Duration wait, Runnable next) {
        asking = Optional.empty();
        Optional<Runnable> mine = Optional.of(next);
        waiting = mine;
        site.after(wait, page, () -> {
            if (waiting == mine && shown) {
                stopWaiting();
            }
        });
    }

    /** Takes no moves, and drops the marks, the offers and any line that is being played out. */
    public void rest() {
        asking = Optional.empty();
        waiting = Optional.empty();
        panel.clearOffers();
        mark(Marks.NONE);
    }

    /** Draws over the discs until the next move or position. */
    public void mark(Marks newMarks) {
        marks = newMarks;
        canvas.cells().refresh();
    }

    @Override
    public void setFocus() {
        canvas.cells().control().setFocus();
    }

    @Override
    public void setShown(boolean now) {
        shown = now;
        waiting.filter(any -> now).ifPresent(next -> after(BETWEEN_MOVES, next));
    }

    private void stopWaiting() {
        Optional<Runnable> next = waiting;
        waiting = Optional.empty();
        next.ifPresent(Runnable::run);
    }

    private void arrange(Box area) {
        double em = PlacingLayout.zoomToFit(page);
        Box inside = area.inset(0.4 * em);
        double width = Math.max(15 * em, Math.min(20 * em, inside.width() - inside.height() - 0.6 * em));
        double side = Math.max(1, Math.min(inside.height(), inside.width() - width - 0.6 * em));
        double left = inside.x() + (inside.width() - side - width - 0.6 * em) / 2;
        PlacingLayout.place(canvas.cells().control(), new Box(left, inside.y(), side, inside.height()));
        PlacingLayout.place(
                panel.control(),
                new Box(left + side + 0.3 * em, inside.y() + 0.4 * em, width, inside.height() - 0.8 * em));
        panel.control().layout();
    }

    /** What is drawn over the discs, and what screen readers are told of it. */
    @FunctionalInterface
    public interface Marks {
        /** Nothing. */
        Marks NONE = (surface, grid) -> {};

        /** Paints them. */
        void paint(Surface surface, Grid grid);

        /** A word or two on a square that is marked. */
        default Text note(Square square) {
            return Text.NONE;
        }

        /** The same sign on each square of a bitboard. */
        static Marks on(long squares, Text note, Drawing sign) {
            return new Marks() {
                @Override
                public void paint(Surface surface, Grid grid) {
                    Square.in(squares).forEach(square -> sign.draw(surface, grid.box(square.index())));
                }

                @Override
                public Text note(Square square) {
                    return square.isIn(squares) ? note : Text.NONE;
                }
            };
        }

        /** The star of a hint. */
        static Marks hint(long squares) {
            return on(squares, MESSAGES.text("hint"), (surface, box) -> {
                surface.fill(Shape.oval(box.scaled(0.6)), Tint.FELT);
                SquareMark.BEST.paint(surface, box);
                SquareMark.STAR.paint(surface, box);
            });
        }

        /** These, and others on top. */
        default Marks and(Marks others) {
            Marks first = this;
            return new Marks() {
                @Override
                public void paint(Surface surface, Grid grid) {
                    first.paint(surface, grid);
                    others.paint(surface, grid);
                }

                @Override
                public Text note(Square square) {
                    return Text.join(", ", List.of(first.note(square), others.note(square)));
                }
            };
        }
    }

    private final class BoardSide implements ReversiCanvas.Screen {
        @Override
        public void picked(Square square) {
            if (asking.isPresent()) {
                asking.get().accept(square);
            } else {
                panel.mainName()
                        .ifPresent(name -> canvas.board().feedback().caption(MESSAGES.text("press", name), square));
            }
        }

        @Override
        public void paintUnderDiscs(Surface surface, Grid grid, OptionalInt hover) {
            if (asking.isPresent()) {
                for (Square square : Square.in(offered)) {
                    // A pale halo, since a beginner has to find these dots without knowing where to look.
                    surface.fill(Shape.oval(grid.box(square.index()).scaled(0.36)), Tint.WHITE.faded(0.35));
                }
                SquareMark.mayPlay(position().toMove()).paint(surface, grid, offered);
                DiscArt.paintUnderPointer(
                        surface, grid, hover, offered, position().toMove());
            }
        }

        @Override
        public void paintOverDiscs(Surface surface, Grid grid, OptionalInt hover) {
            marks.paint(surface, grid);
        }

        @Override
        public List<Text> notes(Square square) {
            return List.of(ReversiTexts.legalIf(asking.isPresent() && square.isIn(offered)), marks.note(square));
        }

        @Override
        public void handle(Input input, Grid grid) {
            halfTyped = input instanceof Input.Typed typed && 'a' <= typed.character() && typed.character() <= 'h';
            if (input instanceof Input.Typed typed && typed.character() == HINT_KEY) {
                panel.pressHint();
            }
        }

        @Override
        public boolean takesKey(int keyCode, int stateMask) {
            boolean confirms = keyCode == SWT.SPACE || keyCode == SWT.CR || keyCode == SWT.KEYPAD_CR;
            if (keyCode == SWT.ESC && !halfTyped) {
                leave.run();
            } else if (confirms && waiting.isPresent()) {
                stopWaiting();
            } else if (confirms && asking.isEmpty()) {
                panel.pressMain();
            } else {
                return false;
            }
            return true;
        }
    }
}
