package org.asobiba.reversi.view.board;

import java.time.Duration;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;
import org.asobiba.ui.Tween;
import org.asobiba.ui.widgets.CellCanvas;

/**
 * What a board needs of its window, which is a game's table or a canvas by itself.
 *
 * @param animator starts a movement from a delay and a length
 * @param lingerer times a mark that must be seen for a while even with reduced motion
 */
public record Effects(
        BiFunction<Duration, Duration, Tween> animator,
        Function<Duration, Tween> lingerer,
        BooleanSupplier reducesMotion,
        Consumer<Sound> speaker,
        IntConsumer cursor) {
    /** Those of a game. */
    public static Effects of(Table<?, ?> table) {
        return new Effects(table::animate, table::linger, table::reducesMotion, table::sound, table::moveCursor);
    }

    /** Those of a canvas outside a game. */
    public static Effects of(CellCanvas canvas, Consumer<Sound> speaker) {
        return new Effects(canvas::animate, canvas::linger, canvas::reducesMotion, speaker, canvas::moveCursor);
    }
}
