package org.asobiba.concentration.pictures.lists;

import java.util.Locale;
import org.asobiba.core.text.Text;

/** What stands between the cells of a row. Where two suit a list equally, the earlier is taken. */
public enum Separator {
    TAB("\t"),
    SEMICOLON(";"),
    COMMA(","),
    PIPE("|"),
    WIDE_COMMA("，"),
    JAPANESE_COMMA("、"),
    COLON(":"),
    SPACE(" "),
    /** Each row is one word, which makes a pair of twins. */
    NONE("\0");

    private final String mark;

    Separator(String mark) {
        this.mark = mark;
    }

    public Text label() {
        return ListMessages.of("separator." + name().toLowerCase(Locale.ROOT));
    }

    String mark() {
        return mark;
    }

    /** The others would make pairs of any prose, so they are used only when they are named. */
    boolean isGuessed() {
        return compareTo(WIDE_COMMA) <= 0;
    }
}
