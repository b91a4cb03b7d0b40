package org.asobiba.akeome.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Year;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.preferences.AkeomeOptions;
import org.asobiba.core.option.Options;
import org.asobiba.testkit.view.FakeTable;
import org.asobiba.ui.Gesture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AkeomeDescriberTest {
    private final FakeTable<AkeomeMove, AkeomeView, AkeomeEvent> table = Wells.of(".......2", "........", "1234...1");
    private final BallFaces faces = new BallFaces(table.view().settings().wording(), false);
    private final Years years = new Years(2020);
    private final AkeomeDescriber describer = new AkeomeDescriber(
            table, faces, years, new SideCards(table, faces, years, new CelebrationAnimation(table, years)));

    private String cell(int cell) {
        return describer.cell(table.view(), cell).in(Locale.ENGLISH);
    }

    private String status() {
        return describer.status(table.view()).in(Locale.ENGLISH);
    }

    private void link(int column) {
        table.play(
                0,
                new AkeomeMove.Link(
                        table.view().well().at(column, 9).orElseThrow().id()));
    }

    @Test
    void aCellTellsItsPlaceLetterAndState() {
        link(0);
        assertThat(cell(0)).isEqualTo("row 1, column 1, empty");
        assertThat(cell(63)).isEqualTo("row 8, column 8, け, falling");
        assertThat(cell(72)).isEqualTo("row 10, column 1, あ, linked, 1 of 4");
        assertThat(cell(73)).isEqualTo("row 10, column 2, け");
    }

    @Test
    void wordsFollowAGameFromItsHintToItsNewYear() {
        table.pass(Wells.TICK);
        assertThat(status()).isEqualTo("Start from あ.");
        table.pass(Wells.TICK.multipliedBy(49));
        assertThat(status()).isEqualTo("Hint: start from the glowing あ.");
        assertThat(cell(73)).endsWith("け, hint");
        link(0);
        assertThat(status()).isEqualTo("Next: け");
        IntStream.of(1, 2, 3).forEach(this::link);
        table.pass(Wells.TICK.multipliedBy(11));
        assertThat(status()).isEqualTo("Happy 2021!");
        assertThat(cell(72)).endsWith("謹, gold");
        assertThat(cell(79)).endsWith("8, gold");
        table.pass(Wells.TICK.multipliedBy(20));
        assertThat(status()).isEqualTo("No word yet. Wait for more balls.");
    }

    @Test
    void aReplayGivesNoOrders() {
        table.asReplay(true);
        table.pass(Wells.TICK.multipliedBy(50));
        link(0);
        assertThat(status()).isEqualTo("No word yet.");
    }

    @Test
    void theHandDragsThroughAWordIfThereIsOne() {
        assertThat(describer.demonstration(table.view())).contains(new Gesture(List.of(72, 73, 74, 75), true));
        assertThat(describer.demonstration(Wells.of("1233....").view())).isEmpty();
    }

    @Test
    void theHintsOneArrowFollowsThePlayerAlongTheWord() {
        table.pass(Wells.TICK.multipliedBy(50));
        List<Integer> targets = new ArrayList<>();
        for (int column : List.of(0, 1, 2, 7)) {
            link(column);
            targets.add(WellPainter.nextLink(table.view().hint(), table.view().linkedBalls()));
        }
        assertThat(targets).containsExactly(1, 2, 3, 1);
    }

    @ParameterizedTest
    @CsvSource({"'', 2031", "2020, 2020", "0, 0", "１９９９, 1999"})
    void theYearStartsFromThePresentUnlessThePlayerSetOne(String stored, int first) {
        table.withOptions(Options.NONE.withText(AkeomeOptions.FIRST_YEAR, stored));
        assertThat(Years.of(table, Year.of(2031)).after(5)).isEqualTo(first + 5);
    }
}
