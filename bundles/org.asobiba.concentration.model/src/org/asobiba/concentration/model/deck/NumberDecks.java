package org.asobiba.concentration.model.deck;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;

/** The decks of counting, telling the time and arithmetic. */
final class NumberDecks {
    private static final Messages MESSAGES = Messages.beside(NumberDecks.class);

    /** Sums and differences take at most this much at a time, which keeps the widest range within a deck's limit. */
    private static final int MAX_STEP = 10;

    static final List<BuiltInDeck> ALL = List.of(
            generated("dots-number", new NumberRange(1, 20), new NumberRange(1, 10), NumberDecks::dots),
            new BuiltInDeck.Fixed("clock-time", MESSAGES.text("clock-time"), NumberDecks::clocks),
            generated("sums", new NumberRange(2, 100), new NumberRange(2, 20), NumberDecks::sums),
            generated("differences", new NumberRange(0, 100), new NumberRange(0, 10), NumberDecks::differences),
            generated("times", new NumberRange(1, 12), new NumberRange(1, 9), NumberDecks::table));

    private NumberDecks() {}

    private static BuiltInDeck generated(
            String key, NumberRange widest, NumberRange usual, IntFunction<Stream<Pair>> pairs) {
        return new BuiltInDeck.Generated(
                key,
                MESSAGES.text(key),
                MESSAGES.text(key + ".range"),
                widest,
                usual,
                range -> range.numbers().boxed().flatMap(pairs::apply).toList());
    }

    private static Stream<Pair> dots(int number) {
        return Stream.of(drawn("dots-number", "dots", Integer.toString(number)));
    }

    private static List<Pair> clocks() {
        return IntStream.rangeClosed(1, 12)
                .boxed()
                .flatMap(hour -> Stream.of(hour + ":00", hour + ":30"))
                .map(time -> drawn("clock-time", "clock", time))
                .toList();
    }

    private static Stream<Pair> sums(int answer) {
        return IntStream.rangeClosed(1, Math.min(MAX_STEP, answer - 1))
                // An answer up to 20 is the sum of two numbers up to 10, as in the first school year.
                .filter(step -> answer > 2 * MAX_STEP || answer - step <= MAX_STEP)
                .mapToObj(step -> question("sums", answer - step, "+", step, answer));
    }

    private static Stream<Pair> differences(int answer) {
        return IntStream.rangeClosed(1, MAX_STEP)
                .mapToObj(step -> question("differences", answer + step, "−", step, answer));
    }

    /** The tables up to 9 end at × 9, as the Japanese 九九 do. The higher ones go on to × 12. */
    private static Stream<Pair> table(int number) {
        return IntStream.rangeClosed(1, number <= 9 ? 9 : 12)
                .mapToObj(by -> question("times", number, "×", by, number * by));
    }

    private static Pair drawn(String key, String family, String answer) {
        return new Pair(
                new PairId(key + "/" + answer),
                CardFace.of(new FacePicture.Drawing(family + "/" + answer)),
                CardFace.of(answer),
                "");
    }

    private static Pair question(String key, int left, String sign, int right, int answer) {
        return new Pair(
                new PairId(key + "/" + left + sign + right),
                CardFace.of(left + " " + sign + " " + right),
                CardFace.of(Integer.toString(answer)),
                "");
    }
}
