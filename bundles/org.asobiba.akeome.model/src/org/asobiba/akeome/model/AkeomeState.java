package org.asobiba.akeome.model;

/**
 * A game in play.
 *
 * @param dice the state of the random generator, which is secret because it decides every wave to come
 * @param arrived how many balls there have been, which is the id of the last
 */
public record AkeomeState(AkeomeView view, long dice, int arrived) {}
