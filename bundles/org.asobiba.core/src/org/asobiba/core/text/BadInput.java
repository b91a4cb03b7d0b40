package org.asobiba.core.text;

import java.util.Locale;

/** Something that a person typed, chose or opened cannot be used. The reason is shown to them as it is. */
public class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 60;

    private final transient Text reason;

    /** Refuses input for a reason that fits on one line. */
    public BadInput(Text reason) {
        this.reason = reason;
    }

    /** Why the input was refused. */
    public Text reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return reason.in(Locale.ENGLISH);
    }

    /** Input made fit to repeat in a reason: short, and with no control characters. */
    public static String excerpt(String input) {
        StringBuilder shown = new StringBuilder();
        input.codePoints()
                .limit(LONGEST_QUOTE)
                .forEach(point -> shown.appendCodePoint(Character.isISOControl(point) ? ' ' : point));
        return shown.length() < input.length() ? shown + "…" : shown.toString();
    }
}
