package org.asobiba.ui;

import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Drawing;

/**
 * The stars that something has earned, as games show them at their end.
 *
 * @param picture for a box about three times as wide as it is high
 * @param words the same for screen readers
 */
public record StarCard(Drawing picture, Text words) {}
