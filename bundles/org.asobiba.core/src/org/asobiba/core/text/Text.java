package org.asobiba.core.text;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Something that a player reads. It takes its language when it is shown, not when it is made. */
@FunctionalInterface
public interface Text {
    /** Nothing to say. */
    Text NONE = locale -> "";

    /** The words in the given language. */
    String in(Locale locale);

    /** The words in the language of the product. */
    default String get() {
        return in(Locale.getDefault(Locale.Category.DISPLAY));
    }

    /** Words that are the same in every language, such as a number or a name that a player typed. */
    static Text of(Object words) {
        return new Literal(words.toString());
    }

    /** The parts that say anything, with a separator between them. */
    static Text join(String separator, List<? extends Text> parts) {
        List<Text> kept = List.copyOf(parts);
        return locale -> kept.stream()
                .map(part -> part.in(locale))
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(separator));
    }
}
