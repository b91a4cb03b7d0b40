package org.asobiba.testkit;

import java.util.List;
import org.asobiba.core.Dice;

/** Damages text as a slip of the hand or a broken file would. */
final class Fuzz {
    private static final List<String> SCRAPS = List.of(
            "", " ", ",", "-", "-1", "0", "9", "99", "2147483647", "99999999999", "a", "z", "x", ":", "/", "あ", "🎴");

    private Fuzz() {}

    static String damage(String text, Dice dice) {
        int from = dice.nextInt(text.length() + 1);
        int to = Math.min(text.length(), from + dice.nextInt(3));
        String scrap = SCRAPS.get(dice.nextInt(SCRAPS.size()));
        return switch (dice.nextInt(8)) {
            case 0 -> scrap;
            case 1 -> text.substring(0, from);
            case 2 -> text + text.substring(from);
            case 3 -> damage(damage(text, dice), dice);
            default -> text.substring(0, from) + scrap + text.substring(to);
        };
    }
}
