package org.asobiba.ui.frame;

import org.asobiba.core.text.Text;

/**
 * The end of a game, in words.
 *
 * @param detail the score, and how it compares with the player's best
 * @param festive whether it calls for confetti
 */
public record Verdict(Text headline, Text detail, boolean festive) {}
