package org.asobiba.reversi.records;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the dates of records, as far as they are certain. */
final class RecordDates {
    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final Pattern EPOCH_SECONDS = Pattern.compile("\\d{9,10}");
    private static final Pattern YEAR_FIRST =
            Pattern.compile("([12]\\d{3})(?:[-./年](\\d\\d?)(?:[-./月](\\d\\d?))?)?(?!\\d)");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)([-./])(\\d\\d?)\\2([12]\\d{3})(?!\\d)");
    private static final Pattern MONTH_NAMED = Pattern.compile("(?i)(?:(\\d\\d?)\\w{0,2}[-. ]+)?("
            + String.join("|", MONTHS) + ")[a-z]*+[-., ]+(?:(\\d\\d?)[a-z]{0,2}[, ]+)?([12]\\d{3})(?!\\d)");
    private static final int YEAR_LENGTH = 4;

    private RecordDates() {}

    /** The date as {@code 2003-12-15}, or as much of that as is known. */
    static String iso(String written) {
        if (written.length() > YEAR_LENGTH) {
            if (EPOCH_SECONDS.matcher(written).matches()) {
                return LocalDate.ofInstant(Instant.ofEpochSecond(Long.parseLong(written)), ZoneOffset.UTC)
                        .toString();
            }
            Matcher numbers = YEAR_LAST.matcher(written);
            if (numbers.lookingAt()) {
                return yearLast(number(numbers, 1), number(numbers, 3), numbers.group(4), ".".equals(numbers.group(2)));
            }
            Matcher named = MONTH_NAMED.matcher(written);
            if (named.find()) {
                return of(
                        named.group(4),
                        MONTHS.indexOf(named.group(2).toLowerCase(Locale.ROOT)) + 1,
                        Math.max(number(named, 1), number(named, 3)));
            }
        }
        Matcher parts = YEAR_FIRST.matcher(written);
        return parts.find() ? of(parts.group(1), number(parts, 2), number(parts, 3)) : "";
    }

    /** 01/05/2026 is in May or in January, so only its year is kept. With dots, the day comes first. */
    private static String yearLast(int first, int second, String year, boolean dotted) {
        if (second > MONTHS.size()) {
            return of(year, first, second);
        }
        return dotted || first > MONTHS.size() || first == second ? of(year, second, first) : year;
    }

    /** A month or a day of 0 is not known. */
    private static String of(String year, int month, int day) {
        return year + part(month) + (month == 0 ? "" : part(day));
    }

    private static String part(int number) {
        return number == 0 ? "" : (number < 10 ? "-0" : "-") + number;
    }

    private static int number(Matcher match, int group) {
        return match.group(group) == null ? 0 : Integer.parseInt(match.group(group));
    }
}
