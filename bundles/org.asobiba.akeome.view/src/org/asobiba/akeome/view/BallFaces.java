package org.asobiba.akeome.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.akeome.model.AkeomeSettings;
import org.asobiba.akeome.model.Ball;
import org.asobiba.akeome.model.Word;
import org.asobiba.ui.draw.Surface;

/** Chooses what is written on each ball: its letter, or else Latin letters, or else its number in the word. */
final class BallFaces {
    private static final String BLESSING = "祝";

    private final AkeomeSettings.Wording wording;
    private final boolean latin;
    private Optional<Map<String, Boolean>> writable = Optional.empty();
    private final Map<List<Object>, BallFace> chosen = new HashMap<>();

    BallFaces(AkeomeSettings.Wording wording, boolean latin) {
        this.wording = wording;
        this.latin = latin;
    }

    /** The faces of the usual word, for pictures outside a game. */
    static BallFaces usual(Surface surface) {
        return on(surface, Word.of("あけおめ"), false);
    }

    /** The faces of any word, for pictures outside a game. */
    static BallFaces on(Surface surface, Word word, boolean latin) {
        BallFaces faces = new BallFaces(new AkeomeSettings.Wording(word, Word.of("謹賀新年")), latin);
        faces.fitTo(surface::canWrite);
        return faces;
    }

    /** Learns which letters the fonts have. Only a surface knows, so until the first paint all are assumed. */
    void fitTo(Predicate<String> canWrite) {
        if (writable.isEmpty()) {
            writable = Optional.of(
                    Stream.of(wording.word().letters(), wording.answer().letters(), List.of(BLESSING))
                            .flatMap(List::stream)
                            .distinct()
                            .collect(Collectors.toMap(letter -> letter, canWrite::test)));
            chosen.clear();
        }
    }

    BallFace of(Ball ball) {
        return of(ball.kind(), ball.letter());
    }

    /** The plain ball that stands at a position of the word. */
    BallFace letter(int position) {
        return of(Ball.Kind.PLAIN, wording.word().firstLike(position));
    }

    BallFace of(Ball.Kind kind, int position) {
        return chosen.computeIfAbsent(
                List.of(kind, position), key -> new BallFace(kind, position, label(kind, position)));
    }

    /** The plain balls of the whole word. */
    List<BallFace> word() {
        return IntStream.range(0, wording.word().length())
                .mapToObj(this::letter)
                .toList();
    }

    /** The gold balls of the whole answer. */
    List<BallFace> answer() {
        return IntStream.range(0, wording.answer().length())
                .mapToObj(position -> of(Ball.Kind.ANSWER, position))
                .toList();
    }

    /** Faces as running text, with a space between those that take several characters each. */
    static String spelled(List<BallFace> faces) {
        List<String> labels = faces.stream().map(BallFace::label).toList();
        return String.join(labels.stream().anyMatch(label -> Word.of(label).length() > 1) ? " " : "", labels);
    }

    private String label(Ball.Kind kind, int position) {
        return switch (kind) {
            case PLAIN -> readable(wording.word().letter(position), position);
            case ANSWER -> readable(wording.answer().letter(position), position);
            case BLESSING -> latin || !canWrite(BLESSING) ? "" : BLESSING;
        };
    }

    private String readable(String letter, int position) {
        if (!canWrite(letter)) {
            return Romaji.of(letter).orElse(String.valueOf(position + 1));
        }
        return latin ? Romaji.of(letter).orElse(letter) : letter;
    }

    private boolean canWrite(String letter) {
        return writable.map(known -> known.getOrDefault(letter, true)).orElse(true);
    }
}
