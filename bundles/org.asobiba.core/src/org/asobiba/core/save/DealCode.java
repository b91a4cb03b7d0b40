package org.asobiba.core.save;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.asobiba.core.Dice;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/**
 * A short code that gives someone else the same deal and options, such as {@code GAME/LEVEL/7K3M9QX2/C4}. Changed
 * options stand before the last part, which is a check against slips in copying.
 */
public record DealCode(String gameId, Variant variant, long seed) {
    public static final int LONGEST = 4000;

    private static final Messages MESSAGES = Messages.beside(DealCode.class);
    /** Crockford's base 32, which has no I, L, O or U to be misread. */
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int SEED_BITS = 45;
    private static final int CHECKS = 32 * 32;
    private static final Pattern CODE = Pattern.compile(
            "(?<![a-z0-9-])([a-z0-9-]{1,40})/([a-z0-9-]{1,40})/([a-z0-9]{1,13})"
                    + "((?:/[a-z0-9-]++=[^/\\s]*+)*+)/([a-z0-9]{2})(?![a-z0-9])",
            Pattern.CASE_INSENSITIVE);

    /** A seed for a new deal, small enough to keep its code short. */
    public static long freshSeed() {
        return ThreadLocalRandom.current().nextLong(1L << SEED_BITS);
    }

    /** The seed of everybody's deal of the day. */
    public static long seedOf(LocalDate day) {
        return new Dice(day.toEpochDay()).nextLong() >>> (Long.SIZE - SEED_BITS);
    }

    /** Finds the code in pasted text, which may have other words around it. */
    public static DealCode parse(String text) {
        if (text.length() > LONGEST) {
            throw new BadInput(MESSAGES.text("code.long", LONGEST));
        }
        Matcher found = CODE.matcher(text);
        if (!found.find()) {
            throw new BadInput(MESSAGES.text("code.none"));
        }
        Map<String, String> changes = new TreeMap<>();
        Stream.of(found.group(4).split("/"))
                .skip(1)
                .map(change -> change.split("=", 2))
                .forEach(change -> changes.put(change[0].toLowerCase(Locale.ROOT), unescape(change[1])));
        DealCode code = new DealCode(
                found.group(1).toLowerCase(Locale.ROOT),
                new Variant(found.group(2).toLowerCase(Locale.ROOT), changes),
                decode(found.group(3)));
        if (decode(found.group(5)) != check(code.body())) {
            throw mistyped();
        }
        return code;
    }

    public String text() {
        return body() + "/" + encode(check(body()), 2);
    }

    private String body() {
        StringJoiner parts =
                new StringJoiner("/").add(gameId).add(variant.level()).add(encode(seed, 1));
        variant.changes().forEach((key, value) -> parts.add(key + "=" + escape(value)));
        return parts.toString();
    }

    private static long check(String body) {
        CRC32 crc = new CRC32();
        crc.update(body.getBytes(StandardCharsets.UTF_8));
        return crc.getValue() % CHECKS;
    }

    private static String encode(long number, int leastDigits) {
        StringBuilder digits = new StringBuilder();
        for (long rest = number; rest != 0 || digits.length() < leastDigits; rest >>>= 5) {
            digits.append(DIGITS.charAt((int) (rest & 31)));
        }
        return digits.reverse().toString();
    }

    private static long decode(String digits) {
        long number = 0;
        for (char digit : digits.toUpperCase(Locale.ROOT)
                .replace('O', '0')
                .replaceAll("[IL]", "1")
                .toCharArray()) {
            if (DIGITS.indexOf(digit) < 0) {
                throw mistyped();
            }
            number = number << 5 | DIGITS.indexOf(digit);
        }
        return number;
    }

    private static String escape(String value) {
        return value.replace("%", "%25").replace("/", "%2F").replace(" ", "%20");
    }

    private static String unescape(String value) {
        return value.replace("%20", " ").replaceAll("%2[Ff]", "/").replace("%25", "%");
    }

    private static BadInput mistyped() {
        return new BadInput(MESSAGES.text("code.mistyped"));
    }
}
