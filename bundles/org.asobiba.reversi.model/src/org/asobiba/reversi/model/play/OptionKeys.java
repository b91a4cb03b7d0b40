package org.asobiba.reversi.model.play;

/** The keys of the options that decide what a save's moves do. The games declare them, and the record reader looks them up. */
public final class OptionKeys {
    /** Whether the other side is the computer or a person. */
    public static final String OPPONENT = "opponent";

    /** The person's colour against the computer. */
    public static final String COLOUR = "colour";

    /** Each side's time for the whole game. */
    public static final String MINUTES = "clock-minutes";

    /** The time that a side gains with each move. */
    public static final String INCREMENT = "increment-seconds";

    /** The time that the first person has besides. */
    public static final String EXTRA_MINUTES = "extra-minutes";

    /** The same for the second of two people. */
    public static final String SECOND_EXTRA_MINUTES = "extra-minutes-2";

    private OptionKeys() {}
}
