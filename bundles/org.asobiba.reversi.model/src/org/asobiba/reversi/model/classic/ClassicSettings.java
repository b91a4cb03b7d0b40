package org.asobiba.reversi.model.classic;

import org.asobiba.reversi.model.play.HumanSides;

/**
 * What is settled before a classic game.
 *
 * @param people the colours that people play, to whose turns a take-back goes
 * @param showsValues whether the game starts with a value on every legal move, and so counts as helped
 */
public record ClassicSettings(HumanSides people, boolean showsValues) {}
