package org.asobiba.reversi.model.classic;

import java.time.Duration;

/**
 * The time for a whole game.
 *
 * @param start what each side begins with
 * @param increment added to a side's clock after each of its moves, but not for a pass
 */
public record TimeControl(TimeLeft start, Duration increment) {}
