package org.asobiba.concentration.preferences;

import org.asobiba.core.option.Level;

/**
 * A level, with the scores that give two and three stars. Where the lowest score is best, they are upper bounds. They
 * come from the simulations in {@code docs/simulations.md}, to which {@code LadderTest} holds them.
 */
record Step(Level level, int twoStars, int threeStars) {}
