package org.asobiba.reversi.model.classic;

/**
 * The help that a game has had.
 *
 * @param used whether it ever had any
 * @param hint whether a hint is wanted for this position
 * @param values whether legal moves show their values
 */
public record Assistance(boolean used, boolean hint, boolean values) {
    Assistance afterMove() {
        return new Assistance(used, false, values);
    }

    Assistance after(ClassicMove.Help help) {
        return help == ClassicMove.Help.VALUES
                ? new Assistance(true, hint, !values)
                : new Assistance(true, help == ClassicMove.Help.HINT, values);
    }
}
