package org.asobiba.reversi.records;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.asobiba.core.text.BadInput;

/**
 * Reads text without tags, line by line: transcripts such as {@code f5d6c3}, positions, diagrams and Sensei's fields, in
 * any mixture and with prose around them.
 */
final class PlainTextReader {
    /** A mail program may break the line between a column and its row. */
    private static final Pattern BROKEN_SQUARE = Pattern.compile("(?i)(?<=[a-h][1-8][a-h])(\\R)([1-8])");

    private static final Pattern COMMENT = Pattern.compile("\\{[^{}]{0,1000}+\\}");
    private static final Pattern BRACE = Pattern.compile("[{}]");
    private static final int COMMENT_LINES = 20;
    private static final Pattern TAKE_BACK = Pattern.compile("(?i)\\bundo|\\bt(?:aken?|ook)[- ]?back|待った");

    private final List<String> lines;
    private final Consumer<Transcript> games;
    private Transcript current = Transcript.fromStart();

    /** The game before, which is held back in case it is only a diagram of the next. */
    private Optional<Transcript> previous = Optional.empty();

    private int index;
    private boolean anyGame;
    private Optional<Boolean> fieldsComeFirst = Optional.empty();

    private PlainTextReader(String text, Consumer<Transcript> games) {
        lines = BROKEN_SQUARE.matcher(text).replaceAll("$2$1").lines().toList();
        this.games = games;
    }

    static void read(String text, Consumer<Transcript> games) {
        new PlainTextReader(text, games).readLines();
    }

    private void readLines() {
        Map<Integer, Diagrams.Diagram> diagrams = Diagrams.in(lines);
        for (index = 0; index < lines.size(); index++) {
            Diagrams.Diagram diagram = diagrams.get(index);
            if (diagram != null) {
                begin(new Transcript(diagram.format(), diagram.game(), true));
                index = diagram.lastLine();
            } else if (!takeFields(lines.get(index))) {
                takeLine(WebAddresses.replacedByMoves(AsciiForms.plain(withoutComments())));
            }
        }
        finish();
        previous.ifPresent(games);
    }

    /** The present line without its comments in braces, one of which may run on over the next few lines. */
    private String withoutComments() {
        String line = lines.get(index);
        if (line.indexOf('{') < 0) {
            return line;
        }
        if (line.lastIndexOf('{') > line.lastIndexOf('}')) {
            int last = index + 1;
            while (last < Math.min(lines.size(), index + COMMENT_LINES)
                    && !BRACE.matcher(lines.get(last)).find()) {
                last++;
            }
            if (last < lines.size() && lines.get(last).indexOf('}') >= 0) {
                line = String.join(" ", lines.subList(index, last + 1));
                index = last;
            }
        }
        return COMMENT.matcher(line).replaceAll(" ");
    }

    private boolean takeFields(String line) {
        List<TextFields.Field> fields = TextFields.on(line);
        if (fields.isEmpty() || !fields.stream().allMatch(current.fields()::accepts)) {
            return false;
        }
        boolean comeFirst = fieldsComeFirst.orElse(!anyGame && current.isEmpty());
        fieldsComeFirst = Optional.of(comeFirst);
        if (comeFirst && !current.isEmpty() && current.fields().has(fields.get(0))) {
            finish();
        }
        for (TextFields.Field field : fields) {
            boolean runsOn = field.isNotes() && (!comeFirst || current.fields().isWholeSet());
            current.fields().put(runsOn ? new TextFields.Field(field.key(), notesFrom(field.value())) : field);
        }
        current.pass(Transcript.Gap.PROSE);
        return true;
    }

    /** Sensei's notes come last, so they run on to the moves of the next game, and squares in them are not moves. */
    private String notesFrom(String firstLine) {
        StringBuilder notes = new StringBuilder(firstLine);
        while (index + 1 < lines.size()
                && !isRound(index + 2)
                && TextFields.on(lines.get(index + 1)).isEmpty()) {
            notes.append('\n').append(lines.get(++index));
        }
        return notes.toString();
    }

    private boolean isRound(int line) {
        return line < lines.size() && TextFields.on(lines.get(line)).stream().anyMatch(TextFields.Field::isRound);
    }

    private void takeLine(String line) {
        boolean moverBelow = Positions.isBoardAlone(line) && index + 1 < lines.size();
        Optional<Positions.BoardLine> board = Positions.onLine(
                moverBelow ? line + ' ' + Diagrams.mover(lines.get(index + 1)).orElse("") : line);
        if (board.isPresent()) {
            begin(new Transcript(RecordFile.Format.POSITIONS, board.get().game(), false));
            board.get().played().forEach(run -> current.play(run, index + 1));
            board.get().leftOut().stream().findFirst().ifPresent(this::leaveOut);
            return;
        }
        boolean anyTaken = false;
        for (MoveRun run : MoveLine.runs(line)) {
            anyTaken |= takeRun(run, anyTaken);
        }
        if (!anyTaken
                && !line.isEmpty()
                && line.chars().anyMatch(Character::isLetter)
                && !Replayer.isPass(line.replaceAll("(?i)black|white|[^\\p{L}]", ""))) {
            current.pass(Transcript.Gap.PROSE);
        } else if (!anyTaken) {
            current.pass(Transcript.Gap.BLANK_LINE);
        }
        if (current.game().length() > 0 && TAKE_BACK.matcher(line).find()) {
            current.game().warn(RecordTexts.of("text.take-back", index + 1));
        }
    }

    /** Plays a run if it is meant as moves, and says whether it was. */
    private boolean takeRun(MoveRun run, boolean afterMoves) {
        boolean numbered = run.number() > 1 && !current.isEmpty();
        if (run.isSurelyMoves() || numbered || isListed(run) || run.size() > 1 && current.canGoOnWith(run)) {
            if (!current.isFollowedBy(run)) {
                begin(Transcript.fromStart());
            }
            current.play(run, index + 1);
            return true;
        }
        if (afterMoves
                || !current.isEmpty() && (run.joined() || run.size() >= MoveLine.TELLING)
                || !run.proseBefore() && current.canGoOnWith(run)) {
            leaveOut(run);
        }
        return false;
    }

    /** "f5 Standard" could be a sentence, but not beside a line such as "f5d6 Perpendicular". */
    private boolean isListed(MoveRun run) {
        return MoveLine.opensGame(run.moves())
                && IntStream.of(index - 1, index + 1)
                        .filter(line -> line >= 0 && line < lines.size())
                        .mapToObj(line -> MoveLine.runs(AsciiForms.plain(lines.get(line))))
                        .flatMap(runs -> runs.stream().limit(1))
                        .anyMatch(other -> other.proseBefore() == run.proseBefore()
                                && other.proseAfter() == run.proseAfter()
                                && other.isSurelyMoves()
                                && MoveLine.opensGame(other.moves()));
    }

    private void leaveOut(MoveRun run) {
        current.game()
                .warn(RecordTexts.of("text.left-out", index + 1, BadInput.excerpt(String.join(" ", run.moves()))));
    }

    /** Starts the next game, which takes over any fields that were waiting for one. */
    private void begin(Transcript next) {
        if (current.isEmpty() || current.isStraySquare()) {
            next.fields().putAll(current.fields());
        } else {
            finish();
        }
        current = next;
    }

    private void finish() {
        Transcript game = current;
        current = Transcript.fromStart();
        if (game.isEmpty() && !game.fields().isWholeSet()) {
            return;
        }
        anyGame = true;
        if (previous.filter(game::illustrates).isPresent()) {
            previous.get().fields().putAll(game.fields());
            return;
        }
        previous.ifPresent(earlier -> {
            if (earlier.illustrates(game)) {
                game.fields().putAll(earlier.fields());
            } else {
                games.accept(earlier);
            }
        });
        previous = Optional.of(game);
    }
}
