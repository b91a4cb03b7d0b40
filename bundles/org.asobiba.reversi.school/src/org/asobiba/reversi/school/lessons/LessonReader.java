package org.asobiba.reversi.school.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/** Reads a lesson's file, as docs/reference/reversi-lessons.md describes it. Any fault is a {@link BadInput} that names its line. */
final class LessonReader {
    private static final String HEADER = "asobiba-lesson 1";
    private static final int MAX_CHARACTERS = 100_000;
    private static final int MAX_STEPS = 12;
    private static final int MAX_TITLE_LINES = 10;

    private final String id;
    private final List<LessonStep> steps = new ArrayList<>();
    private Optional<StepDraft> draft = Optional.empty();
    private String picture = "";
    private boolean ended;

    private LessonReader(String id) {
        this.id = id;
    }

    static Lesson read(String id, String text) {
        if (text.length() > MAX_CHARACTERS) {
            throw fault("too-long", MAX_CHARACTERS);
        }
        List<String> lines = text.replace("\uFEFF", "")
                .lines()
                .map(line ->
                        line.replaceFirst("#.*", "").replaceAll("\\h+", " ").strip())
                .toList();
        int header = IntStream.range(0, lines.size())
                .filter(index -> !lines.get(index).isEmpty())
                .limit(MAX_TITLE_LINES + 1)
                .filter(index -> HEADER.equalsIgnoreCase(lines.get(index)))
                .findFirst()
                .orElseThrow(() -> fault("no-header", HEADER));
        LessonReader reader = new LessonReader(id);
        for (int index = header + 1; index < lines.size(); index++) {
            try {
                reader.take(lines.get(index));
            } catch (BadInput e) {
                throw fault("at", Text.of(index + 1), e.reason());
            }
        }
        if (!reader.ended) {
            throw fault("no-end");
        }
        return new Lesson(id, reader.picture, reader.steps);
    }

    static BadInput fault(String key, Object... arguments) {
        return new BadInput(Lesson.MESSAGES.text("fault." + key, arguments));
    }

    static BadInput unknown(String word) {
        return fault("unknown", BadInput.excerpt(word));
    }

    /** How a constant is spelt in a file, such as {@code most-turned}. */
    static String wordFor(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private void take(String line) {
        if (line.isEmpty()) {
            return;
        }
        if (ended) {
            throw unknown(line);
        }
        List<String> words = List.of(
                line.toLowerCase(Locale.ROOT).replaceAll(" ?([:,]) ?", " $1 ").split(" +"));
        switch (words.get(0)) {
            case "picture" -> setPicture(line.substring(line.indexOf(' ') + 1));
            case "step" -> {
                finishStep();
                startStep(String.join(" ", words.subList(1, words.size())));
            }
            case "end" -> {
                finishStep();
                ended = true;
                if (steps.isEmpty() || picture.isEmpty()) {
                    throw fault("empty");
                }
            }
            default -> draft.orElseThrow(() -> unknown(line)).take(words);
        }
    }

    /** Small letters are signs of their own in a diagram, and a lesson's picture has no use for them. */
    private void setPicture(String signs) {
        picture = signs.toUpperCase(Locale.ROOT);
        if (!picture.matches("[-XOS/%.,*]{4}( [-XOS/%.,*]{4}){2}")) {
            throw unknown(signs);
        }
    }

    private void startStep(String name) {
        String key = id + "." + name;
        if (!name.matches("[a-z0-9-]{1,40}")
                || steps.stream().anyMatch(step -> step.key().equals(key))) {
            throw fault("bad-name", BadInput.excerpt(name));
        }
        if (steps.size() == MAX_STEPS) {
            throw fault("too-many", MAX_STEPS);
        }
        draft = Optional.of(new StepDraft(key, steps.stream().reduce((earlier, later) -> later)));
    }

    private void finishStep() {
        draft.map(StepDraft::finish).ifPresent(steps::add);
    }
}
