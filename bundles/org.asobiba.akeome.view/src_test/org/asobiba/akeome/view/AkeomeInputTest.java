package org.asobiba.akeome.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.testkit.view.FakeTable;
import org.asobiba.ui.Input;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Spot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AkeomeInputTest {
    private static final Grid GRID = new Grid(new Box(0, 0, 800, 1000), 8, 10, 0);

    private FakeTable<AkeomeMove, AkeomeView, AkeomeEvent> table = Wells.of("42444444", "14341234");
    private AkeomeInput input = new AkeomeInput(table);
    private Spot pointer = new Spot(0, 0);

    private void deal(String... rows) {
        table = Wells.of(rows);
        input = new AkeomeInput(table);
    }

    private static Spot at(double column, double row) {
        return GRID.box(column, row).centre();
    }

    private void press(double column, double row) {
        pointer = at(column, row);
        input.handle(new Input.Press(pointer), GRID);
    }

    private void drag(double column, double row) {
        input.handle(new Input.Drag(pointer, at(column, row)), GRID);
        pointer = at(column, row);
    }

    private void release() {
        input.handle(new Input.Release(pointer), GRID);
    }

    private void click(double column, double row) {
        press(column, row);
        release();
    }

    private void type(String characters) {
        characters.chars().forEach(typed -> input.handle(new Input.Typed((char) typed), GRID));
    }

    private int linked() {
        return table.view().trace().linked().size();
    }

    private int words() {
        return table.view().trace().finished().size();
    }

    @Test
    void aFastDragCountsTheBallsBetweenItsEvents() {
        press(4, 9);
        drag(7, 9);
        release();
        assertThat(words()).isEqualTo(1);
    }

    @Test
    void theWayToWhereTheButtonCameUpCounts() {
        press(4, 9);
        input.handle(new Input.Release(at(7, 9)), GRID);
        assertThat(words()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.27, 0, 0.27})
    void aDiagonalDragDoesNotCatchTheCornersOfOtherBalls(double stray) {
        press(0, 9);
        drag(0.5 + stray, 8.5 + stray);
        drag(1, 8);
        drag(1.5 + stray, 8.5 - stray);
        drag(2, 9);
        drag(3, 9);
        assertThat(words()).isEqualTo(1);
    }

    @Test
    void draggingBackUndoesAStep() {
        press(4, 9);
        drag(6, 9);
        assertThat(linked()).isEqualTo(3);
        drag(5, 9);
        assertThat(linked()).isEqualTo(2);
    }

    @Test
    void draggingIntoAWrongBallCancelsAndTheRestOfTheDragIsQuiet() {
        press(4, 9);
        drag(4, 8);
        drag(7, 8);
        release();
        assertThat(linked()).isZero();
        assertThat(table.log().refusals()).isEmpty();
    }

    @Test
    void crossingAnEmptyCellKeepsTheTrace() {
        deal("1234....");
        press(0, 9);
        drag(0, 7);
        drag(1, 7);
        drag(1, 9);
        assertThat(linked()).isEqualTo(2);
    }

    @Test
    void aDragMayBeginBesideTheFirstBall() {
        deal(".1234...");
        press(0, 9);
        drag(4, 9);
        assertThat(words()).isEqualTo(1);
    }

    @Test
    void releaseInMidDragCancels() {
        press(4, 9);
        drag(5, 9);
        release();
        assertThat(linked()).isZero();
    }

    @Test
    void shakyDoubleAndOffCentreClicksStillMakeAWord() {
        press(4, 9);
        drag(4.2, 9.1);
        release();
        click(5, 9);
        click(5, 9);
        click(6.45, 9.45);
        click(7, 9);
        assertThat(words()).isEqualTo(1);
        assertThat(table.log().refusals()).isEmpty();
    }

    @Test
    void aDragThatIsCutOffCancelsAndTheNextClickStartsClean() {
        press(4, 9);
        drag(6, 9);
        input.handle(new Input.Cancel(), GRID);
        drag(7, 9);
        release();
        assertThat(linked() + words()).isZero();
        assertThat(input.pointer()).isEmpty();
        click(0, 9);
        assertThat(linked()).isEqualTo(1);
    }

    @Test
    void aFallingBallIsPickedWhereItIsDrawn() {
        deal("1.......", "2.......", "........", "........");
        table.pass(Wells.TICK);
        table.pass(Wells.TICK.dividedBy(10));
        click(0, 6);
        click(0, 7);
        assertThat(linked()).isEqualTo(2);
    }

    @Test
    void aWrongBallThatFallsAcrossThePointerDoesNoHarm() {
        deal(".4......", "........", "1.......");
        table.pass(Wells.TICK);
        press(0, 9);
        drag(1, 8);
        assertThat(linked()).isEqualTo(1);
    }

    @Test
    void theKeyThatFindsAStartTriesTheHintFirst() {
        deal("1...1234");
        table.pass(Wells.TICK.multipliedBy(50));
        type("fddd");
        assertThat(words()).isEqualTo(1);
    }

    @Test
    void keysAndClicksAreOneStream() {
        input.handle(new Input.Activate(76), GRID);
        click(5, 9);
        type("d");
        input.handle(new Input.Activate(79), GRID);
        assertThat(words()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fecd", "0936", "ffddd", "fffecd", "fes\bfd\bfecd", "fec\bcd"})
    void theKeyPadsTraceAWord(String keys) {
        type(keys);
        assertThat(words()).isEqualTo(1);
        assertThat(table.view()
                        .well()
                        .balls()
                        .get(table.log().cursor().orElseThrow() - 64)
                        .letter())
                .isEqualTo(3);
    }
}
