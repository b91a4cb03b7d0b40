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
        return switch (help) {
            case VALUES -> new Assistance(true, hint, !values);
            case HINT -> new Assistance(true, true, values);
            case STUDY -> new Assistance(true, hint, values);
            case TAKE_BACK, REDO -> new Assistance(true, false, values);
        };
    }
}
