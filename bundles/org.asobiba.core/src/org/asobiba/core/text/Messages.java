package org.asobiba.core.text;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The files {@code messages.properties} (English) and {@code messages_ja.properties} beside a class. Each value is a
 * {@link MessageFormat} pattern in UTF-8, so an apostrophe is written ’.
 *
 * <p>A third file, {@code messages_ja_Hira.properties}, is optional. It is read for a small child (the locale {@code
 * ja-Hira}), and rewrites in kana those Japanese messages that have kanji. The others come from the Japanese file.
 */
public final class Messages {
    private static final ResourceBundle.Control NO_FALLBACK =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private final Class<?> anchor;

    /** Finding and parsing a pattern costs more than filling it in. */
    private final Map<Locale, Map<String, MessageFormat>> formats = new ConcurrentHashMap<>();

    private Messages(Class<?> anchor) {
        this.anchor = anchor;
    }

    /** The messages in the package of the given class. */
    public static Messages beside(Class<?> anchor) {
        return new Messages(anchor);
    }

    /** The message with this key. An argument may itself be a {@link Text}. */
    public Text text(String key, Object... arguments) {
        return new Message(this, key, List.of(arguments));
    }

    /** The message with this key, if there is one. */
    public Optional<Text> find(String key) {
        return bundle(Locale.ROOT).containsKey(key) ? Optional.of(text(key)) : Optional.empty();
    }

    /** Whether the file of this language has the key itself, so that it does not fall back to English. */
    public boolean isTranslated(String key, Locale locale) {
        return bundle(locale) instanceof PropertyResourceBundle file
                && file.getLocale().getLanguage().equals(locale.getLanguage())
                && file.handleGetObject(key) != null;
    }

    private String format(String key, Locale locale, Object... values) {
        MessageFormat format = formats.computeIfAbsent(locale, absent -> new ConcurrentHashMap<>())
                .computeIfAbsent(key, absent -> new MessageFormat(bundle(locale).getString(key), locale));
        synchronized (format) {
            return format.format(values);
        }
    }

    private ResourceBundle bundle(Locale locale) {
        String name = anchor.getPackageName() + ".messages";
        return ResourceBundle.getBundle(name, locale, anchor.getClassLoader(), NO_FALLBACK);
    }

    private record Message(Messages source, String key, List<Object> arguments) implements Text {
        @Override
        public String in(Locale locale) {
            Object[] values = arguments.stream()
                    .map(value -> value instanceof Text text ? text.in(locale) : value)
                    .toArray();
            return source.format(key, locale, values);
        }

        @Override
        public String toString() {
            return in(Locale.ENGLISH);
        }
    }
}
