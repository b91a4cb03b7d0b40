package org.asobiba.reversi.school.reasons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** A reason as a player gets it, an English sentence and marked squares, checked on a {@link PlainBoard}. */
final class Claim {
    /** Each sentence, and what has to be so. M is the mover, P the opponent, @ a square and # a number. */
    static final Map<String, Consumer<Claim>> CHECKS = new LinkedHashMap<>();

    static {
        hints();
        otherHints();
        mistakesAboutCorners();
        otherMistakes();
    }

    private final PlainBoard board;
    private final char me;
    private final char you;
    private final List<String> line;
    private final List<String> best;
    private final List<String> marks;
    private final List<String> shown;
    private final String sentence;
    private final List<String> squares;
    private final List<Integer> numbers;

    Claim(Position position, List<Square> line, List<Square> best, Reason reason) {
        board = new PlainBoard(position.cells());
        me = position.toMove().symbol();
        you = PlainBoard.other(me);
        this.line = names(line);
        this.best = names(best);
        marks = names(Square.in(reason.squares()));
        shown = names(reason.line());
        sentence = reason.words().in(Locale.ENGLISH);
        squares = found("\\b[a-h][1-8]\\b");
        numbers = found("\\b\\d+\\b").stream().map(Integer::valueOf).toList();
    }

    /** The key of its check. */
    String form() {
        return sentence.replace(me == 'X' ? "Black" : "White", "M")
                .replace(me == 'X' ? "White" : "Black", "P")
                .replaceAll("goes( [a-h][1-8])+", "goes …")
                .replaceAll("\\b[a-h][1-8]\\b", "@")
                .replaceAll("\\b\\d+\\b", "#");
    }

    void check() {
        assertThat(CHECKS).containsKey(form());
        assertThat(squares).contains(move());
        assertThat(line.subList(0, shown.size())).isEqualTo(shown);
        CHECKS.get(form()).accept(this);
    }

    @Override
    public String toString() {
        return sentence + " " + board + " " + me + " " + line + " " + best + " " + marks;
    }

    private static void hints() {
        CHECKS.put("@ is the only move.", c -> assertThat(c.board.moves(c.me)).containsExactly(c.move()));
        CHECKS.put(
                "@ turns every disc that P has.",
                c -> assertThat(c.after().all(c.you)).isEmpty());
        CHECKS.put("@ takes a corner, which can never be turned.", c -> c.marksCorner(c.move()));
        CHECKS.put("@ leaves P no move, so M plays again.", c -> {
            assertThat(c.replies(c.move())).isEmpty();
            assertThat(c.after().moves(c.me)).isNotEmpty().isEqualTo(c.marks);
        });
        CHECKS.put("@ stops P from taking the corner @ next.", c -> {
            assertThat(c.board.moves(c.you)).contains(c.marksCorner(c.squares.get(1)));
            assertThat(c.replies(c.move())).doesNotContain(c.squares.get(1));
        });
        CHECKS.put("@ takes the last square of its region before P can.", c -> {
            assertThat(c.board.region(c.move())).containsExactly(c.move()).hasSameElementsAs(c.marks);
            assertThat(c.board.moves(c.you)).contains(c.move());
        });
        CHECKS.put("With @, M goes on to take the last move in this region of # squares.", c -> {
            assertThat(c.board.region(c.move())).hasSameElementsAs(c.marks).hasSize(c.numbers.get(0));
            assertThat(c.playerOf(c.lastMarked(c.shown), c.shown)).isEqualTo(c.me);
        });
        CHECKS.put(
                "@ leaves P only one move, @.",
                c -> assertThat(c.replies(c.move()))
                        .containsExactly(c.squares.get(1))
                        .isEqualTo(c.marks));
        CHECKS.put(
                "With @, M goes on to take the corner @.",
                c -> assertThat(c.playerOf(c.marksCorner(c.squares.get(1)), c.shown))
                        .isEqualTo(c.me));
    }

    private static void otherHints() {
        CHECKS.put("@ wedges in between two of P’s discs on the edge.", c -> c.isWedge(c.after(), c.move(), c.you));
        CHECKS.put("After @, M has the # marked discs for good.", c -> c.staysForGood(c.after(), c.me));
        CHECKS.put(
                "Every move but @ lets P take a corner.",
                c -> c.board
                        .moves(c.me)
                        .forEach(move -> assertThat(Collections.disjoint(c.replies(move), PlainBoard.CORNERS))
                                .isEqualTo(move.equals(c.move()))));
        CHECKS.put("@ leaves P # moves, and no move leaves fewer.", c -> {
            assertThat(c.replies(c.move())).hasSize(c.numbers.get(0)).isEqualTo(c.marks);
            assertThat(c.board.moves(c.me)).allMatch(move -> c.replies(move).size() >= c.marks.size());
        });
        CHECKS.put(
                "@ is a quiet move: it turns only inside discs.",
                c -> assertThat(c.outside(c.move())).isEmpty());
        CHECKS.put(
                "@ is the best move that the computer found.",
                c -> assertThat(c.line).hasSize(1));
        CHECKS.put("@ is best, and play goes ….", c -> c.spellsLineFrom(1));
        CHECKS.put(
                "@ is best, and play goes …. It ends M #, P #.",
                c -> c.spellsLineFrom(1).endsAsSaid());
    }

    private static void mistakesAboutCorners() {
        CHECKS.put("@ lets P take the corner @.", c -> {
            assertThat(c.replies(c.move())).contains(c.marksCorner(c.squares.get(1)));
            assertThat(c.replies(c.best.get(0))).doesNotContain(c.squares.get(1));
        });
        CHECKS.put("@ passes up the corner @.", c -> {
            assertThat(c.best).startsWith(c.marksCorner(c.squares.get(1)));
            assertThat(PlainBoard.CORNERS).doesNotContain(c.move());
        });
        CHECKS.put("After @, P goes on to take the corner @.", c -> {
            assertThat(c.playerOf(c.marksCorner(c.squares.get(1)), c.shown)).isEqualTo(c.you);
            assertThat(c.playerOf(c.squares.get(1), c.best.subList(0, Math.min(c.best.size(), c.shown.size()))))
                    .isNotEqualTo(c.you);
        });
        CHECKS.put("@ misses @, with which M goes on to take the corner @.", c -> {
            assertThat(c.best).startsWith(c.squares.get(1));
            assertThat(c.playerOf(c.marksCorner(c.squares.get(2)), c.best)).isEqualTo(c.me);
        });
        CHECKS.put("@ is diagonally next to the empty corner @, which puts that corner at risk.", c -> {
            assertThat(c.move()).matches("[bg][27]").isIn(PlainBoard.neighbours(c.marksCorner(c.squares.get(1))));
            assertThat(c.board.at(c.squares.get(1))).isEqualTo('-');
        });
    }

    private static void otherMistakes() {
        CHECKS.put(
                "After @, P turns every disc with @.",
                c -> assertThat(c.afterReply().all(c.me)).isEmpty());
        CHECKS.put(
                "@ misses @, which turns every disc that P has.",
                c -> assertThat(c.board.play(c.me, c.squares.get(1)).all(c.you)).isEmpty());
        CHECKS.put("@ leaves P a move, and @ would have made P pass.", c -> {
            assertThat(c.replies(c.move())).isNotEmpty().isEqualTo(c.marks);
            assertThat(c.replies(c.squares.get(1))).isEmpty();
        });
        CHECKS.put("After @ and P’s @, M has no move and must pass.", c -> {
            assertThat(c.afterReply().moves(c.me)).isEmpty();
            assertThat(c.afterReply().moves(c.you)).isNotEmpty();
        });
        CHECKS.put("After @, P gets the last move in the marked region, @. After @, M does.", c -> {
            assertThat(c.board.region(c.squares.get(1))).hasSameElementsAs(c.marks);
            assertThat(c.lastMarked(c.shown)).isEqualTo(c.squares.get(1));
            assertThat(c.playerOf(c.squares.get(1), c.shown)).isEqualTo(c.you);
            assertThat(c.playerOf(c.lastMarked(c.best), c.best)).isEqualTo(c.me);
        });
        CHECKS.put("@ leaves a gap on the edge, and P wedges in at @.", c -> {
            c.isWedge(c.afterReply(), c.squares.get(1), c.me);
            assertThat(c.marks).contains(c.move());
        });
        CHECKS.put("After @ and P’s @, P has the # marked discs for good.", c -> c.staysForGood(c.afterReply(), c.you));
        CHECKS.put(
                "@ misses @, after which M has the # marked discs for good.",
                c -> c.staysForGood(c.board.play(c.me, c.squares.get(1)), c.me));
        CHECKS.put("@ gives P # moves to choose from, and @ only #.", c -> {
            assertThat(c.replies(c.move())).hasSize(c.numbers.get(0)).containsAll(c.marks);
            assertThat(c.replies(c.squares.get(1))).hasSize(c.numbers.get(1)).hasSizeLessThan(c.numbers.get(0));
        });
        CHECKS.put(
                "After @ and P’s @, M has only one move. After @ and its best reply, M has #.",
                c -> c.hasMovesLeft(1, c.numbers.get(0)));
        CHECKS.put(
                "After @ and P’s @, M has only # moves. After @ and its best reply, M has #.",
                c -> c.hasMovesLeft(c.numbers.get(0), c.numbers.get(1)));
        CHECKS.put("@ turns # outside discs, and @ turns none.", c -> c.turnsOutside(0));
        CHECKS.put("@ turns # outside discs, and @ turns only #.", c -> c.turnsOutside(c.numbers.get(1)));
        CHECKS.put("@ is better than @.", c -> assertThat(c.squares).containsExactly(c.best.get(0), c.move()));
        CHECKS.put("@ is better than @, after which play goes ….", c -> c.spellsLineFrom(2));
        CHECKS.put(
                "@ is better than @, after which play goes …. It ends M #, P #.",
                c -> c.spellsLineFrom(2).endsAsSaid());
    }

    private String move() {
        return line.get(0);
    }

    private PlainBoard after() {
        return board.play(me, move());
    }

    private PlainBoard afterReply() {
        assertThat(shown).containsExactly(move(), squares.get(1));
        return after().play(you, squares.get(1));
    }

    private List<String> replies(String move) {
        return board.play(me, move).moves(you);
    }

    private List<String> outside(String move) {
        return board.flips(me, move).stream()
                .filter(board.play(me, move)::touchesEmpty)
                .toList();
    }

    private String marksCorner(String corner) {
        assertThat(marks).containsExactly(corner).isSubsetOf(PlainBoard.CORNERS);
        return corner;
    }

    private String lastMarked(List<String> moves) {
        assertThat(moves).containsAll(marks);
        return Collections.max(marks, Comparator.comparingInt(moves::indexOf));
    }

    /** Who puts a disc on a square in a line, or a dash if nobody does. */
    private char playerOf(String square, List<String> moves) {
        return playedOut(moves.subList(0, moves.indexOf(square) + 1)).at(square);
    }

    private PlainBoard playedOut(List<String> moves) {
        PlainBoard now = board;
        char side = me;
        for (String move : moves) {
            side = now.moves(side).isEmpty() ? PlainBoard.other(side) : side;
            now = now.play(side, move);
            side = PlainBoard.other(side);
        }
        return now;
    }

    private void isWedge(PlainBoard after, String wedge, char between) {
        int along = wedge.matches(".[18]") ? 1 : 0;
        assertThat(wedge).matches("[b-g][18]|[ah][2-7]");
        assertThat(PlainBoard.neighbours(wedge).stream().filter(near -> near.charAt(along) == wedge.charAt(along)))
                .allMatch(near -> after.at(near) == between && marks.contains(near));
    }

    /** Either side plays at any time, and turns a marked disc if it can. */
    private void staysForGood(PlainBoard after, char owner) {
        assertThat(marks).hasSize(numbers.get(0));
        Random random = new Random(1);
        for (int game = 0; game < 2; game++) {
            PlainBoard now = after;
            for (int turn = 0; turn < 2 * after.all('-').size(); turn++) {
                PlainBoard current = now;
                assertThat(marks).allMatch(mark -> current.at(mark) == owner);
                assertThat(now.all('-'))
                        .allMatch(empty -> Collections.disjoint(current.flips(PlainBoard.other(owner), empty), marks));
                char side = random.nextBoolean() ? 'X' : 'O';
                List<String> moves = now.moves(side);
                now = moves.isEmpty() ? now : now.play(side, moves.get(random.nextInt(moves.size())));
            }
        }
    }

    private void hasMovesLeft(int few, int more) {
        assertThat(afterReply().moves(me)).hasSize(few).hasSizeLessThan(more).isEqualTo(marks);
        assertThat(board.play(me, squares.get(2)).play(you, best.get(1)).moves(me))
                .hasSize(more);
    }

    private void turnsOutside(int fewer) {
        assertThat(outside(move()))
                .hasSize(numbers.get(0))
                .hasSizeGreaterThan(fewer)
                .hasSameElementsAs(marks);
        assertThat(outside(squares.get(1))).hasSize(fewer);
    }

    private Claim spellsLineFrom(int index) {
        assertThat(squares.subList(index, squares.size())).isEqualTo(shown);
        return this;
    }

    private void endsAsSaid() {
        PlainBoard end = playedOut(shown);
        int lead = end.all(me).size() - end.all(you).size();
        lead += Integer.signum(lead) * end.all('-').size();
        assertThat(end.moves(me)).isEmpty();
        assertThat(end.moves(you)).isEmpty();
        assertThat(numbers).containsExactly(32 + lead / 2, 32 - lead / 2);
    }

    private List<String> found(String pattern) {
        return Pattern.compile(pattern)
                .matcher(sentence)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static List<String> names(List<Square> squares) {
        return squares.stream().map(Square::toString).toList();
    }
}
