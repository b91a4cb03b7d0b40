package org.asobiba.reversi.preferences;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * A step of the classic game's ladder.
 *
 * @param step from 0, the easiest
 */
public record ClassicLevel(int step) {
    /** All of them, easiest first. */
    public static List<ClassicLevel> all() {
        return IntStream.range(0, ClassicGame.SHEET.levels().size())
                .mapToObj(ClassicLevel::new)
                .toList();
    }

    /** The level with this {@link #key()}, if there is one. */
    public static Optional<ClassicLevel> byKey(String key) {
        return all().stream().filter(level -> level.key().equals(key)).findFirst();
    }

    /** Its name in commands and files. */
    public String key() {
        return ClassicGame.SHEET.levels().get(step).key();
    }

    /** Such as "Tulip". */
    public Text name() {
        return Messages.beside(ClassicLevel.class).text((step == 0 ? "reversi-classic.level." : "level.") + key());
    }

    /** The name of its {@link Strategy}. */
    public String bot() {
        return ClassicGame.botOf(ClassicGame.SHEET.atLevel(Options.NONE, key()));
    }
}
