package org.asobiba.reversi.school.mistakes;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.junit.jupiter.api.Test;

class MistakeBookTest {
    private static final LocalDate DAY = LocalDate.of(2027, 1, 1);
    private static final Position AFTER_F5 = Position.START.play(Square.F5);
    private static final OwnMistake MISTAKE = new OwnMistake(AFTER_F5, Optional.of(Square.F5), Square.F4, Square.D6);

    /** The first version of the format. */
    private static final String LINE =
            "mistake ---------------------------OX------XXX-------------------------- O f5 f4 d6 0 2027-01-01";

    private static final MistakeBook BOOK = MistakeBook.EMPTY.adding(List.of(MISTAKE), DAY);

    @Test
    void onlyThePersonsOwnMarkedMovesAreTaken() {
        Position third = AFTER_F5.play(Square.F4);
        List<ReviewedMove> review = List.of(
                reviewed(0, Position.START, Square.F5, Square.F5),
                reviewed(1, AFTER_F5, Square.F4, Square.D6),
                reviewed(2, third, Square.C3, Square.E3));

        assertThat(OwnMistake.in(review, Set.of(DiscColour.WHITE))).containsExactly(MISTAKE);
        assertThat(OwnMistake.in(review, Set.of(DiscColour.BLACK)))
                .map(OwnMistake::played)
                .containsExactly(Square.C3);
        assertThat(OwnMistake.in(review.subList(0, 2), Set.of(DiscColour.BLACK)))
                .isEmpty();
    }

    @Test
    void oneThatIsPutRightRestsLongerEachTimeAndIsThenLearned() {
        MistakeBook book = BOOK;
        List<LocalDate> asked = new ArrayList<>();
        for (LocalDate day = DAY; day.isBefore(DAY.plusDays(60)); day = day.plusDays(1)) {
            if (!book.due(day).isEmpty()) {
                asked.add(day);
            }
            book = book.after(MISTAKE, true, day);
        }

        assertThat(asked).containsExactly(DAY, DAY.plusDays(2), DAY.plusDays(9));
        assertThat(book.learned()).isOne();
        assertThat(book.after(MISTAKE, false, DAY.plusDays(60)).due(DAY.plusDays(61)))
                .containsExactly(MISTAKE);
    }

    @Test
    void aSecondReviewOrATurnedBoardAddsNothing() {
        Symmetry turn = Symmetry.HALF_TURN;
        OwnMistake turned =
                new OwnMistake(turn.apply(AFTER_F5), Optional.empty(), turn.apply(Square.F6), turn.apply(Square.D6));
        MistakeBook practised = BOOK.after(MISTAKE, true, DAY);

        assertThat(practised.adding(List.of(MISTAKE, turned), DAY)).isEqualTo(practised);
    }

    @Test
    void aFullBookDropsALearnedOneBeforeTheOldest() {
        List<OwnMistake> many = many(MistakeBook.MAX_CARDS + 2);
        MistakeBook book = MistakeBook.EMPTY.adding(many.subList(2, many.size()), DAY);
        for (int days : List.of(0, 2, 9)) {
            book = book.after(many.get(7), true, DAY.plusDays(days));
        }

        book = book.adding(many.subList(0, 2), DAY);

        assertThat(book.all())
                .hasSize(MistakeBook.MAX_CARDS)
                .startsWith(many.get(0), many.get(1))
                .doesNotContain(many.get(7), many.get(many.size() - 1));
        assertThat(MistakeBook.parse(book.toText())).isEqualTo(book);
    }

    @Test
    void theFileIsReadHoweverItWasSaved() {
        assertThat(BOOK.toText()).isEqualTo(LINE);
        assertThat(List.of(
                        LINE,
                        LINE.toUpperCase(Locale.ROOT),
                        "\uFEFF# mine\r\n\r\n  " + LINE.replace(" ", " \t") + " \r\n"))
                .map(MistakeBook::parse)
                .containsOnly(BOOK);
    }

    @Test
    void aDamagedLineCostsOnlyItselfAndIsWrittenBack() {
        Dice dice = new Dice(5);
        int refused = 0;
        for (int round = 0; round < 2000; round++) {
            StringBuilder damaged = new StringBuilder(LINE);
            int at = dice.nextInt(LINE.length());
            damaged.replace(at, at + dice.nextInt(2), String.valueOf("XO-ah19 é".charAt(dice.nextInt(9))));

            MistakeBook book = MistakeBook.parse(LINE + "\n" + damaged);

            assertThat(book.all()).startsWith(MISTAKE);
            assertThat(book.cards().size() + book.unreadable().size()).isEqualTo(2);
            assertThat(MistakeBook.parse(book.toText())).isEqualTo(book);
            refused += book.unreadable().size();
        }
        assertThat(refused).isGreaterThan(1000);
    }

    private static ReviewedMove reviewed(int index, Position position, Square played, Square best) {
        return new ReviewedMove(
                index,
                position,
                new MoveValue(played, played == best ? 0 : -6, false),
                new MoveValue(best, 0, false),
                played != best);
    }

    private static List<OwnMistake> many(int count) {
        Dice dice = new Dice(1);
        Map<Position, OwnMistake> found = new LinkedHashMap<>();
        Position position = Position.START;
        while (found.size() < count) {
            List<Square> moves = dice.shuffled(position.legalMoves());
            if (moves.size() > 1) {
                OwnMistake mistake = new OwnMistake(position, Optional.empty(), moves.get(0), moves.get(1));
                found.put(mistake.key(), mistake);
            }
            position = moves.isEmpty() ? Position.START : position.play(moves.get(0));
        }
        return List.copyOf(found.values());
    }
}
