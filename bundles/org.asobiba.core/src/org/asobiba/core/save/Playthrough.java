package org.asobiba.core.save;

import java.util.HexFormat;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Tells one playing of a game from every other, through any number of saves, so that its result counts once.
 *
 * @param id sixteen hexadecimal digits
 * @param seed what the deal was rolled from, unless it was set up by hand
 * @param practice whether the player had seen the deal before
 */
public record Playthrough(String id, OptionalLong seed, boolean practice) {
    public static Playthrough issue(OptionalLong seed, boolean practice) {
        return new Playthrough(
                HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()), seed, practice);
    }
}
