package org.asobiba.reversi.model.classic;

import java.time.Duration;
import org.asobiba.reversi.model.play.HumanSides;

/**
 * What is settled before a classic game.
 *
 * @param people who is not the computer
 * @param marksMoves whether the board shows the legal moves
 * @param showsValues whether the game starts with a value on every legal move
 * @param topLevelTime how long level 8 may think, which a review has to match
 */
public record ClassicSettings(HumanSides people, boolean marksMoves, boolean showsValues, Duration topLevelTime) {}
