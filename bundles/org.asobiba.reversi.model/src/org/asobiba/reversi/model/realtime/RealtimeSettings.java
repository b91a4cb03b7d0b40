package org.asobiba.reversi.model.realtime;

import org.asobiba.reversi.model.play.HumanSides;

/**
 * What is settled before a real-time game.
 *
 * @param people the colours that people play
 * @param protectsLastDisc whether an early wipe-out is forbidden
 */
public record RealtimeSettings(HumanSides people, boolean protectsLastDisc) {}
