package org.asobiba.reversi.school.puzzles;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.asobiba.reversi.school.rating.Glicko;
import org.asobiba.reversi.school.reasons.Continuation;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.reversi.school.reasons.Reasons;

/**
 * An ending in which exactly one move wins.
 *
 * @param game the moves from the standard start that lead to it
 * @param values the solver's final lead after each legal move, best first
 * @param difficulty how many of 100 attempts by model players fail, from 1 to 99
 */
public record Puzzle(
        Position position, List<Square> game, List<MoveValue> values, int difficulty, Set<PuzzleIdea> ideas)
        implements Challenge {
    static final Messages MESSAGES = Messages.beside(Puzzle.class);

    /** How much of a wrong move's line is played out. */
    private static final int SHOWN_MOVES = 5;

    /** Ids are six digits in base 36. */
    private static final long IDS = 36L * 36 * 36 * 36 * 36 * 36;

    /** The rating of a puzzle that half the attempts fail. */
    private static final int MIDDLE_RATING = 1500;

    /** Copies the collections. */
    public Puzzle {
        game = List.copyOf(game);
        values = List.copyOf(values);
        ideas = Collections.unmodifiableSet(EnumSet.copyOf(ideas));
    }

    /** The reverse of {@link #toLine}. */
    static Puzzle ofLine(String line) {
        String[] fields = line.split("\t");
        List<Square> game =
                Stream.of(fields[0].split("(?<=\\d)")).map(Puzzle::square).toList();
        List<MoveValue> values = Stream.of(fields[1].split(" "))
                .map(value -> new MoveValue(square(value.substring(0, 2)), Integer.parseInt(value.substring(3)), true))
                .toList();
        Set<PuzzleIdea> ideas = Stream.of(fields[3].split(" "))
                .map(key -> PuzzleIdea.valueOf(key.toUpperCase(Locale.ROOT)))
                .collect(Collectors.toSet());
        return new Puzzle(
                new Continuation(Position.START, game).end(), game, values, Integer.parseInt(fields[2]), ideas);
    }

    /** Its line in the collection's file: the game, the values, the difficulty and the ideas. */
    public String toLine() {
        return String.join(
                "\t",
                game.stream().map(Square::toString).collect(Collectors.joining()),
                scores().collect(Collectors.joining(" ")),
                Integer.toString(difficulty),
                ideas.stream().map(PuzzleIdea::key).collect(Collectors.joining(" ")));
    }

    /** The position and every move's exact score, best first, as a line of an OBF file. */
    public String toObf() {
        return position + "; "
                + scores().map(score -> score.toUpperCase(Locale.ROOT) + ";").collect(Collectors.joining(" "));
    }

    /** What stored progress knows it by. It comes from the position alone, however the board is turned or coloured. */
    public String id() {
        Position shape = Symmetry.canonical(new Position(position.own(), position.other(), DiscColour.BLACK));
        long mixed = new Dice(new Dice(shape.black()).nextLong() ^ shape.white()).nextLong();
        return Long.toString(IDS + Long.remainderUnsigned(mixed, IDS), Character.MAX_RADIX)
                .substring(1);
    }

    /** Its step on the ladder. */
    public PuzzleGrade grade() {
        return PuzzleGrade.of(difficulty);
    }

    /** The difficulty on the scale of a solver's rating. */
    double rating() {
        return MIDDLE_RATING + Glicko.gapFor(difficulty / 100.0);
    }

    @Override
    public Optional<Square> lastMove() {
        return Optional.of(game.get(game.size() - 1));
    }

    @Override
    public Judgement judge(Position now, Square move) {
        PerfectPlay perfect = new PerfectPlay();
        Continuation line = perfect.line(now, move);
        DiscColour solver = now.toMove();
        int own = line.end().officialCount(solver);
        int other = line.end().officialCount(solver.opponent());
        if (own <= other) {
            return Judgement.wrong(
                    line.moves(),
                    SHOWN_MOVES,
                    MESSAGES.text(own == other ? "draws" : "loses", move, own, other),
                    Reasons.forWrongTry(now, line.moves(), perfect.line(now).moves()));
        }
        int next = 1;
        while (next < line.length() && line.before(next).toMove() != solver) {
            next++;
        }
        if (next == line.length()) {
            Text empties = line.end().empties() == 0 ? Text.NONE : MESSAGES.text("won.empties");
            return new Judgement(
                    Judgement.Kind.SOLVED,
                    line.moves(),
                    Judgement.sentences(MESSAGES.text("won", own, other), empties),
                    0);
        }
        Text words = next == 1 ? MESSAGES.text("go-on.pass", Reasons.name(solver.opponent())) : MESSAGES.text("go-on");
        return new Judgement(Judgement.Kind.GO_ON, line.first(next), words, 0);
    }

    @Override
    public Reason hint(Position now) {
        return Reasons.forHint(now, new PerfectPlay().line(now).moves());
    }

    private Stream<String> scores() {
        return values.stream().map(value -> String.format(Locale.ROOT, "%s:%+d", value.square(), (int) value.discs()));
    }

    private static Square square(String name) {
        return Square.parse(name).orElseThrow();
    }
}
