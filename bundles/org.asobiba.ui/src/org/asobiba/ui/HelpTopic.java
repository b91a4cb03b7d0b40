package org.asobiba.ui;

import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Drawing;

/**
 * One illustrated step of a game's rules.
 *
 * @param title a few words
 * @param body a short paragraph
 * @param picture drawn in a box of 3 by 2, backdrop included
 */
public record HelpTopic(Text title, Text body, Drawing picture) {}
