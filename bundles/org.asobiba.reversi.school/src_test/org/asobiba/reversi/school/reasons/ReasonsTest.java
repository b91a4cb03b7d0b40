package org.asobiba.reversi.school.reasons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;

class ReasonsTest {

    @Test
    void everySentenceIsTrueOnABoardThatSharesNoCodeWithIt() {
        Set<String> forms = new HashSet<>();
        Dice dice = new Dice(19);
        int positions = 0;
        while (positions < 3000) {
            Position position = Position.START;
            while (!position.isOver()) {
                // What is said has to hold for whatever lines are given, so these need not be good ones.
                List<Square> moves = dice.shuffled(position.legalMoves());
                List<Square> best = randomLine(position, moves.get(0), dice);
                forms.add(checked(position, best, best, Reasons.forHint(position, best)));
                if (moves.size() > 1) {
                    List<Square> played = randomLine(position, moves.get(1), dice);
                    forms.add(checked(position, played, best, Reasons.forMistake(position, played, best)));
                    Optional<Reason> unspoiled = Reasons.forWrongTry(position, played, best);
                    if (unspoiled.isPresent()) {
                        assertThat(checked(position, played, best, unspoiled.get()))
                                .doesNotContain("misses", "passes up", "After @, M", "and @");
                    }
                }
                position = position.play(moves.get(0)).passIfForced();
                positions++;
            }
        }
        assertThat(Claim.CHECKS.keySet().stream().filter(form -> !form.contains("every disc")))
                .as("sentences that were tried")
                .allMatch(forms::contains);
    }

    @Test
    void aWipeOutComesBeforeAnyOtherReason() {
        // After these eight moves Black's f4 ends the shortest game there is, and e3 was what allowed it.
        List<Square> game = squares("d3 c3 b3 d2 e1 d6 d7 e3 f4");
        Continuation shortest = new Continuation(Position.START, game);
        Position last = shortest.before(8);
        Position lastButOne = shortest.before(7);
        List<Square> other = List.of(last.legalMoves().stream()
                .filter(move -> move != Square.F4)
                .findFirst()
                .orElseThrow());
        List<Square> escape = List.of(lastButOne.legalMoves().stream()
                .filter(move -> move != Square.E3)
                .findFirst()
                .orElseThrow());
        List<Square> end = squares("f4");
        List<Square> fatal = squares("e3 f4");

        assertThat(List.of(
                        checked(last, end, end, Reasons.forHint(last, end)),
                        checked(last, other, end, Reasons.forMistake(last, other, end)),
                        checked(lastButOne, fatal, escape, Reasons.forMistake(lastButOne, fatal, escape))))
                .allMatch(form -> form.contains("every disc"))
                .doesNotHaveDuplicates();
    }

    @Test
    void aCornerThatIsGivenAwayIsNamedAndMarkedInEachLanguage() {
        Position position = Position.of("""
                --------
                --------
                --O-----
                ---XO---
                ---OO---
                -----O--
                --------
                --------
                """, DiscColour.BLACK);

        Reason reason = Reasons.forMistake(position, squares("b2"), squares("f4"));

        assertThat(reason.words().in(Locale.ENGLISH)).isEqualTo("b2 lets White take the corner a1.");
        assertThat(reason.words().in(Locale.JAPANESE)).isEqualTo("b2 だと、白に角の a1 を取られます。");
        assertThat(reason.words().in(Locale.forLanguageTag("ja-Hira"))).isEqualTo("b2 だと、しろに かどの a1 を とられちゃう。");
        assertThat(reason.squares()).isEqualTo(Square.A1.bit());
    }

    @Test
    void aFoundLineIsLongEnoughForAnyReason() {
        List<Square> line = new LineFinder().extend(Position.START, squares("f5 d6"));

        assertThat(line).startsWith(Square.F5, Square.D6).hasSize(Explainer.HORIZON);
        assertThat(new Continuation(Position.START, line).end().empties()).isEqualTo(60 - Explainer.HORIZON);
    }

    private static String checked(Position position, List<Square> line, List<Square> best, Reason reason) {
        Claim claim = new Claim(position, line, best, reason);
        try {
            claim.check();
        } catch (AssertionError untrue) {
            throw new AssertionError(claim + ": " + untrue.getMessage(), untrue);
        }
        return claim.form();
    }

    private static List<Square> randomLine(Position position, Square first, Dice dice) {
        List<Square> line = new ArrayList<>(List.of(first));
        Position now = position.play(first).passIfForced();
        for (int more = dice.nextInt(14); more > 0 && !now.isOver(); more--) {
            line.add(dice.pick(now.legalMoves()).orElseThrow());
            now = now.play(line.get(line.size() - 1)).passIfForced();
        }
        return line;
    }

    private static List<Square> squares(String names) {
        return Stream.of(names.split(" "))
                .map(name -> Square.parse(name).orElseThrow())
                .toList();
    }
}
