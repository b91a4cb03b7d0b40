package org.asobiba.ui.theme;

import java.util.regex.Pattern;

/**
 * With {@code -Dasobiba.blankLabels=true} no words are drawn, so that screenshots show what a child who cannot read has
 * to go by. Numbers and single letters stay, since cards and balls bear them.
 */
final class BlankLabels {
    private static final boolean ON = Boolean.getBoolean("asobiba.blankLabels");
    private static final Pattern KEPT = Pattern.compile("\\X|\\P{L}*");

    private BlankLabels() {}

    static boolean isOn() {
        return ON;
    }

    static boolean hides(String text) {
        return ON && !KEPT.matcher(text.strip()).matches();
    }
}
