package org.asobiba.testkit.view;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Rules;
import org.asobiba.core.option.Options;
import org.asobiba.ui.Board;
import org.asobiba.ui.Describer;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Spot;

/** Plays one game of random moves on a board, and looks at it and listens to it on the way. */
final class BoardCheck<M, V, E> {
    /** About the room that a board has in a window of 640 × 480, and in one of 3840 × 2160. */
    private static final List<Box> AREAS = List.of(new Box(8, 40, 380, 330), new Box(8, 40, 3400, 2000));
    /** Short enough to catch an animation half way. */
    private static final Duration STEP = Duration.ofMillis(110);

    private static final int MAX_STEPS = 1000;

    private final FakeTable<M, V, E> table;
    private final Describer<V, E> describer;
    private final PaintCheck paint = new PaintCheck();
    private final Dice dice = new Dice(1);

    /** Computer players keep their seats but do not think, since the check makes every seat's moves. */
    BoardCheck(Game<M, V, E> game, Options options, Function<Table<M, V>, Board<M, V, E>> boards) {
        Rules<?, M, V, E> rules = game.rules(options);
        table = FakeTable.of(rules, rules.deal(new Dice(0)), game.players(options))
                .withOptions(options);
        describer = table.show(boards.apply(table)).board().describer();
    }

    void run() {
        try {
            for (int step = 0; step < MAX_STEPS && !table.standing().isOver(); step++) {
                // Often at first and ever more seldom, as a look costs far more than a move.
                if (Integer.bitCount(step) <= 1) {
                    look();
                }
                int seat = dice.nextInt(table.players().size());
                dice.pick(table.moves(seat)).ifPresent(move -> table.move(seat, move));
                table.pass(STEP);
            }
            look();
            table.pass(Duration.ofSeconds(5));
            look();
            checkEnding();
            table.log().notices().forEach(line -> PaintCheck.says("a notice", () -> line));
            table.log().narrations().forEach(line -> PaintCheck.says("a narration", () -> line));
        } finally {
            table.board().closer().run();
        }
    }

    private void look() {
        V view = table.view();
        int cells = table.grid().cells();
        assertTrue(cells > 0, "the grid has no cells");
        table.hover(dice.nextInt(cells));
        for (Box area : AREAS) {
            Box grid = table.board().painter().layout(view, area).bounds();
            assertTrue(
                    grid.size() > 0
                            && area.inset(-1).contains(new Spot(grid.x(), grid.y()))
                            && area.inset(-1).contains(new Spot(grid.right(), grid.bottom())),
                    () -> "the cells in " + grid + " do not lie inside the area " + area);
            paint.draws("the board", table::paint, area);
        }
        IntStream.range(0, cells).forEach(cell -> PaintCheck.says("cell " + cell, () -> describer.cell(view, cell)));
        PaintCheck.reads("the status", () -> describer.status(view));
        PaintCheck.reads("the spoken status", () -> describer.spokenStatus(view));
        describer.cards(view).forEach(this::checkCard);
        describer
                .demonstration(view)
                .ifPresent(gesture -> assertTrue(
                        gesture.cells().stream().allMatch(cell -> 0 <= cell && cell < cells),
                        "the demonstration leaves the grid"));
    }

    private void checkCard(ScoreCard card) {
        PaintCheck.says("a card's title", card::title);
        PaintCheck.reads("a card's value", card::value);
        PaintCheck.reads("a card's detail", card::detail);
        card.badge().ifPresent(badge -> paint.draws("a card's badge", badge, new Box(0, 0, 24, 24)));
        card.art().ifPresent(art -> paint.draws("a card's art", art, new Box(0, 0, 150, 40)));
    }

    private void checkEnding() {
        if (table.standing().isOver()) {
            describer.headline(table.view()).ifPresent(line -> PaintCheck.says("the headline", () -> line));
            PaintCheck.reads("the summary", () -> describer.summary(table.view()));
        }
    }
}
