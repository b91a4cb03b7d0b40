package org.asobiba.storage;

import java.util.HexFormat;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * Tells a person from every other, through any change of name.
 *
 * @param text eight hexadecimal digits, which name the person's folder, or {@code guest-N}
 */
public record PersonId(String text) implements SeatHolder {
    static final Pattern STORED = Pattern.compile("[0-9a-f]{8}");

    private static final Pattern GUEST = Pattern.compile("guest-[1-9][0-9]?");

    /** The person whom a new data folder starts with, and who takes over what was stored before there were people. */
    public static final PersonId FIRST = new PersonId("00000001");

    public PersonId {
        if (!STORED.matcher(text).matches() && !GUEST.matcher(text).matches()) {
            throw new IllegalArgumentException("bad person id: " + text);
        }
    }

    /** One of the guests, numbered from 1 to 99 so that several can sit at a table. */
    public static PersonId guest(int number) {
        return new PersonId("guest-" + number);
    }

    static PersonId issue() {
        return new PersonId(
                HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt()));
    }

    static boolean isWellFormed(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return STORED.matcher(lower).matches() || GUEST.matcher(lower).matches();
    }

    static PersonId parse(String text) {
        return new PersonId(text.toLowerCase(Locale.ROOT));
    }

    public boolean isGuest() {
        return text.startsWith("guest-");
    }

    int guestNumber() {
        return Integer.parseInt(text.substring("guest-".length()));
    }
}
