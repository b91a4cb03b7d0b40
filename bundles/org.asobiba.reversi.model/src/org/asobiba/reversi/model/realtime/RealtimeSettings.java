package org.asobiba.reversi.model.realtime;

import org.asobiba.reversi.model.play.HumanSides;

/**
 * What is settled before a real-time game.
 *
 * @param people who is not the computer
 * @param protectsLastDisc whether an early wipe-out is forbidden
 * @param countsDown whether play starts and resumes after 3, 2, 1
 * @param marksMoves whether the board shows the legal moves
 */
public record RealtimeSettings(HumanSides people, boolean protectsLastDisc, boolean countsDown, boolean marksMoves) {}
