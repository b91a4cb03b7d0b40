package org.asobiba.reversi.study;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.platform.TextLine;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.MovePath;
import org.asobiba.reversi.records.RecordReader;
import org.asobiba.reversi.records.RecordWriter;

/** A {@link Notebook} as the lines of a stored file. docs/reference/files.md describes them. */
public final class NotebookFormat {
    /** Of the format. */
    public static final int VERSION = 1;

    private static final Messages MESSAGES = Messages.beside(NotebookFormat.class);

    /** The notebook is written after every step, and most of its trees have not changed since the last time. */
    private Map<GameTree, String> written = new IdentityHashMap<>();

    /** The text of a notebook. */
    public String write(Notebook notebook) {
        Map<GameTree, String> known = written;
        written = new IdentityHashMap<>();
        List<String> lines = new ArrayList<>(List.of(line("show", notebook.overlays())));
        for (Study study : Stream.concat(Stream.of(notebook.current()), notebook.earlier().stream())
                .toList()) {
            GameTree tree = study.tree();
            written.put(
                    tree,
                    known.containsKey(tree)
                            ? known.get(tree)
                            : escape(RecordWriter.pgn(tree).strip()));
            lines.add("study " + written.get(tree));
            lines.add("at " + study.at());
            lines.add(line("own", study.own()));
            if (study.edited()) {
                lines.add("edited");
            }
            addReview(study.review(), lines);
        }
        return lines.stream().map(String::strip).collect(Collectors.joining("\n"));
    }

    /**
     * Reads such a text. A line that is wrong costs what it says, and no more.
     *
     * @param skipped hears of each such line
     * @throws BadInput if no study can be read, so that the file's last good copy is tried
     */
    public static Notebook read(String text, Consumer<Text> skipped) {
        Set<Overlay> overlays = Notebook.NEW.overlays();
        List<Study> studies = new ArrayList<>();
        boolean inLostStudy = false;
        for (TextLine line : TextLine.contentOf(text).toList()) {
            try {
                if ("show".equals(line.keyword())) {
                    overlays = constants(Overlay.class, line);
                } else if ("study".equals(line.keyword())) {
                    // If this throws, the lines that follow must not change the study before it.
                    inLostStudy = true;
                    studies.add(Study.of(tree(line)));
                    inLostStudy = false;
                } else if (!inLostStudy) {
                    if (studies.isEmpty()) {
                        throw new IllegalArgumentException();
                    }
                    studies.set(studies.size() - 1, changed(studies.get(studies.size() - 1), line));
                }
            } catch (IllegalArgumentException | BadInput wrong) {
                skipped.accept(MESSAGES.text("bad-line", BadInput.excerpt(line.text())));
            }
        }
        if (studies.isEmpty()) {
            throw new BadInput(MESSAGES.text("no-study"));
        }
        return new Notebook(studies.get(0), studies.subList(1, studies.size()), overlays);
    }

    /** The verdicts of a review that is under way are left out, since it starts again. */
    private static void addReview(GameReview review, List<String> lines) {
        if (!review.line().isRoot()) {
            lines.add("review " + review.line());
        }
        for (ReviewedMove verdict : review.finished() ? review.verdicts() : List.<ReviewedMove>of()) {
            lines.add("verdict " + word(verdict.played()) + " " + word(verdict.best())
                    + (verdict.mistake() ? " mistake" : ""));
        }
    }

    private static GameTree tree(TextLine line) {
        return RecordReader.parse(line.value().translateEscapes()).games().stream()
                .filter(game -> game.warning().isEmpty())
                .findFirst()
                .orElseThrow(IllegalArgumentException::new)
                .tree();
    }

    private static Study changed(Study study, TextLine line) {
        return switch (line.keyword()) {
            case "at" -> study.goTo(path(line));
            case "own" -> study.playedAs(constants(DiscColour.class, line));
            case "edited" -> new Study(study.tree(), study.at(), study.review(), study.own(), true);
            case "review" -> study.with(GameReview.of(path(line)));
            case "verdict" -> withVerdict(study, TextLine.tidy(line.value()));
            default -> throw new IllegalArgumentException();
        };
    }

    private static Study withVerdict(Study study, String words) {
        GameReview review = study.review();
        int index = review.verdicts().size();
        String[] parts = words.split(" ");
        if (index >= review.line().length()
                || !words.matches("([a-h][1-8][=~]-?\\d\\d?(\\.\\d+)?( |$)){2}(mistake)?")) {
            throw new IllegalArgumentException();
        }
        ReviewedMove verdict = new ReviewedMove(
                index,
                study.tree().position(review.line().first(index)),
                value(parts[0]),
                value(parts[1]),
                parts.length > 2);
        if (verdict.played().square() != review.line().moves().get(index)
                || !verdict.position().isLegal(verdict.best().square())) {
            throw new IllegalArgumentException();
        }
        return study.with(new GameReview(
                review.line(),
                review.with(verdict).verdicts(),
                index + 1 == review.line().length()));
    }

    private static String word(MoveValue value) {
        return value.square()
                + (value.exact() ? "=" : "~")
                + BigDecimal.valueOf(value.discs()).stripTrailingZeros().toPlainString();
    }

    private static MoveValue value(String word) {
        return new MoveValue(
                Square.parse(word.substring(0, 2)).orElseThrow(),
                Double.parseDouble(word.substring(3)),
                word.charAt(2) == '=');
    }

    private static MovePath path(TextLine line) {
        return MovePath.parse(line.value()).orElseThrow(IllegalArgumentException::new);
    }

    private static String line(String keyword, Set<? extends Enum<?>> constants) {
        return constants.stream()
                .map(constant -> " " + constant.name().toLowerCase(Locale.ROOT))
                .sorted()
                .collect(Collectors.joining("", keyword, ""));
    }

    private static <E extends Enum<E>> Set<E> constants(Class<E> type, TextLine line) {
        return Stream.of(TextLine.tidy(line.value()).split(" "))
                .filter(word -> !word.isEmpty())
                .map(word -> Enum.valueOf(type, word.toUpperCase(Locale.ROOT)))
                .collect(Collectors.toSet());
    }

    private static String escape(String text) {
        return text.replace("\\", "\\\\").replace("\n", "\\n");
    }
}
