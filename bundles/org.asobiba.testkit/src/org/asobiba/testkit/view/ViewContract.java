package org.asobiba.testkit.view;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.testkit.GameContract;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameView;
import org.asobiba.ui.Table;
import org.asobiba.ui.TypedView;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * All of {@link GameContract}, and what the platform relies on in a view. Extend it in the tests of a view bundle. It needs
 * no display, and checks that:
 *
 * <ul>
 *   <li>the view's {@code gameId()} is the id of its game;
 *   <li>the message files beside the game, its rules and the view have the same keys in English and Japanese, every pattern
 *       can be formatted, and none has a bare {@code '}, which would vanish;
 *   <li>the tile, the help and the pictures of levels and pickers draw something, and their words exist;
 *   <li>through a seeded game at each level, the board paints at the smallest and the largest size of the window, with its
 *       cells inside the area, and has words for every cell and event in both languages.
 * </ul>
 *
 * @param <M> a move
 * @param <V> the view
 * @param <E> an event
 */
public abstract class ViewContract<M, V, E> extends GameContract<M, V, E> {
    /** The view under test. */
    protected abstract TypedView<M, V, E> view();

    /** The view's own game. Override it to check the view against another, such as the class that is registered. */
    @Override
    protected Game<M, V, E> game() {
        return view().game();
    }

    /** The tests of a view alone, for a {@code @TestFactory} where the game has a {@link GameContract} of its own. */
    public static <M, V, E> Stream<DynamicTest> testsOf(TypedView<M, V, E> view) {
        return testsOf(view.game(), view, view::board);
    }

    /**
     * The same for any view.
     *
     * @param boards what its part gives to {@link org.asobiba.ui.GameSite#show}
     */
    public static <M, V, E> Stream<DynamicTest> testsOf(
            Game<M, V, E> game, GameView view, Function<Table<M, V>, Board<M, V, E>> boards) {
        OptionSheet sheet = game.sheet();
        Stream<DynamicTest> once = Stream.of(
                DynamicTest.dynamicTest(
                        "gameId() names the game",
                        () -> assertEquals(
                                game.id(), view.gameId(), "gameId() matches no game, so there would be no tile")),
                DynamicTest.dynamicTest(
                        "messages are sound in both languages",
                        () -> MessageFileCheck.run(List.of(
                                game.getClass(), game.rules(sheet.defaults()).getClass(), view.getClass()))),
                DynamicTest.dynamicTest(
                        "the tile, the help and the pickers are drawn", () -> new PictureCheck(game, view).run()));
        return Stream.concat(
                once,
                sheet.levels().stream()
                        .map(level -> boardTest(game, boards, sheet.atLevel(Options.NONE, level.key()))));
    }

    @TestFactory
    final Stream<DynamicTest> theViewIsSound() {
        TypedView<M, V, E> view = view();
        Stream<DynamicTest> others = otherOptions().stream().map(options -> boardTest(game(), view::board, options));
        return Stream.concat(testsOf(game(), view, view::board), others);
    }

    private static <M, V, E> DynamicTest boardTest(
            Game<M, V, E> game, Function<Table<M, V>, Board<M, V, E>> boards, Options options) {
        return DynamicTest.dynamicTest(
                "the board paints and speaks at " + game.sheet().levelOf(options) + " " + options,
                () -> new BoardCheck<>(game, options, boards).run());
    }
}
