package org.asobiba.concentration.view.deck;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A text in runs, with the part of its reading that stands above each run of kanji. */
record RubyText(List<Run> runs) {
    private static final String KANJI = "\\p{IsHan}ヶ\\p{Nd}";
    private static final Pattern RUN = Pattern.compile("([" + KANJI + "]+)|[^" + KANJI + "]+");
    private static final Pattern SILENT = Pattern.compile("[\\p{P}\\p{Z}]");

    /** The reading is empty for kana. */
    record Run(String base, String reading) {}

    static RubyText plain(String text) {
        return new RubyText(List.of(new Run(text, "")));
    }

    /** Shares a reading out among the kanji, as in 食(た)べ物(もの). Empty unless the text's own kana show how. */
    static Optional<RubyText> of(String text, String reading) {
        if (reading.isEmpty()) {
            return Optional.of(plain(text));
        }
        List<MatchResult> parts = RUN.matcher(text).results().toList();
        String sounds = SILENT.matcher(reading).replaceAll("");
        List<Run> runs = new ArrayList<>();
        int at = 0;
        for (int index = 0; index < parts.size(); index++) {
            String base = parts.get(index).group();
            if (parts.get(index).group(1) == null) {
                if (!hiragana(sounds).startsWith(spoken(base), at)) {
                    return Optional.empty();
                }
                runs.add(new Run(base, ""));
                at += spoken(base).length();
            } else {
                int end = endOfKanji(parts, index, hiragana(sounds), at);
                if (end <= at) {
                    return Optional.empty();
                }
                String above = sounds.substring(at, end);
                runs.add(new Run(base, above.equals(base) ? "" : above));
                at = end;
            }
        }
        return at == sounds.length() ? Optional.of(new RubyText(runs)) : Optional.empty();
    }

    /** Where the kana after a run of kanji begin in the reading, or -1. Each kanji takes one kana at least. */
    private static int endOfKanji(List<MatchResult> parts, int index, String sounds, int from) {
        String next = index + 1 < parts.size() ? spoken(parts.get(index + 1).group()) : "";
        if (index + 2 >= parts.size()) {
            return sounds.length() - next.length();
        }
        String kanji = parts.get(index).group();
        // With only a comma or a space between two runs of kanji, nothing tells where the first one's reading ends.
        int end = next.isEmpty() ? -1 : sounds.indexOf(next, from + kanji.codePointCount(0, kanji.length()));
        // Nor does a kana that the reading has more often than the text, as in 母は先生.
        String rest =
                parts.stream().skip(index + 1).map(part -> spoken(part.group())).collect(Collectors.joining());
        return end < 0 || occurrences(next, sounds.substring(end)) > occurrences(next, rest) ? -1 : end;
    }

    private static long occurrences(String kana, String text) {
        return Pattern.compile(kana, Pattern.LITERAL).matcher(text).results().count();
    }

    private static String spoken(String kana) {
        return hiragana(SILENT.matcher(kana).replaceAll(""));
    }

    private static String hiragana(String text) {
        StringBuilder result = new StringBuilder();
        text.chars()
                .forEach(
                        letter -> result.append((char) ('ァ' <= letter && letter <= 'ヶ' ? letter - 'ァ' + 'ぁ' : letter)));
        return result.toString();
    }

    String text() {
        return String.join("", runs.stream().map(Run::base).toList());
    }

    boolean hasReading() {
        return runs.stream().anyMatch(run -> !run.reading().isEmpty());
    }

    /** Whether a line may end before this character without parting kanji from their reading. */
    boolean canPartAt(int offset) {
        int start = 0;
        for (Run run : runs) {
            if (!run.reading().isEmpty()
                    && start < offset
                    && offset < start + run.base().length()) {
                return false;
            }
            start += run.base().length();
        }
        return true;
    }

    /** The characters between two offsets at which it {@linkplain #canPartAt can part}. */
    RubyText part(int from, int to) {
        List<Run> inside = new ArrayList<>();
        int start = 0;
        for (Run run : runs) {
            int first = Math.max(0, from - start);
            int last = Math.min(run.base().length(), to - start);
            if (first < last) {
                inside.add(new Run(run.base().substring(first, last), run.reading()));
            }
            start += run.base().length();
        }
        return new RubyText(inside);
    }
}
