package org.asobiba.akeome.model;

/**
 * A game in play.
 *
 * @param dice where the dice stand, which tells every wave to come
 * @param arrived how many balls there have been, which is the id of the last
 */
public record AkeomeState(AkeomeView view, long dice, int arrived) {}
