package org.asobiba.core.match;

import java.util.List;
import java.util.OptionalDouble;

/**
 * The figures of a simulation. Lists are in the order in which the players were named.
 *
 * @param stopped the games that were cut off
 */
public record Summary(
        int games,
        int stopped,
        int draws,
        double meanTicks,
        OptionalDouble meanTurns,
        List<Integer> wins,
        List<Double> meanScore) {}
