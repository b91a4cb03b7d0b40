package org.asobiba.akeome.model;

/**
 * The counts that run by themselves, in ticks.
 *
 * @param untilWave 1 if the next tick brings a wave
 * @param waveInterval what that count started from
 * @param sinceWord since the last word, or the start of the game
 * @param searching how long a word has lain there to be found; 0 if there is none, or the game gives no hints
 */
public record Timers(int untilWave, int waveInterval, int sinceWord, int searching) {}
