package org.asobiba.app.tests.reversi;

import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.app.tests.GameDriver;

/** The board as a screen reader gives it, so that these tests need none of the plug-in's classes. */
final class Squares {
    private Squares() {}

    /** The cell of a square such as d3. */
    static int cell(String name) {
        return 8 * (name.charAt(1) - '1') + name.charAt(0) - 'a';
    }

    /** The name of a square on which the keyboard's player may play now. */
    static Optional<String> legal(GameDriver game) {
        return game.app()
                .get(() -> IntStream.range(0, 64)
                        .mapToObj(game::cell)
                        .filter(words -> words.contains("legal move"))
                        .map(words -> words.substring(0, 2))
                        .findFirst());
    }

    static void awaitCell(GameDriver game, String name, String state) {
        game.app().await(name + " to be " + state, () -> game.cell(cell(name)).contains(state));
    }
}
