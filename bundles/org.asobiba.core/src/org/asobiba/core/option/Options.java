package org.asobiba.core.option;

import java.util.Map;
import java.util.TreeMap;
import org.eclipse.jdt.annotation.Nullable;

/** Immutable values of options, each within its range. An option that was never set has its default. */
public final class Options {
    /** Every option at its own default. */
    public static final Options NONE = new Options(Map.of());

    private final Map<String, Object> values;

    private Options(Map<String, Object> values) {
        this.values = values;
    }

    /** The value of an option. */
    public <T> T get(Option<T> option) {
        Object value = values.get(option.key());
        return value == null ? option.defaultValue() : option.kind().type().cast(value);
    }

    /** The value of an option as commands and files write it. */
    public <T> String text(Option<T> option) {
        return option.kind().write(get(option));
    }

    /**
     * These values with one changed.
     *
     * @throws BadOption if the value is out of range
     */
    public <T> Options with(Option<T> option, T value) {
        return withText(option, option.kind().write(value));
    }

    /**
     * These values with one changed to what a person typed.
     *
     * @throws BadOption if the text is not an allowed value
     */
    public <T> Options withText(Option<T> option, String text) {
        T value = option.parse(text);
        Map<String, Object> changed = new TreeMap<>(values);
        // Defaults are left out, so that equal settings are equal objects.
        if (option.defaultValue().equals(value)) {
            changed.remove(option.key());
        } else {
            changed.put(option.key(), value);
        }
        return new Options(changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Options options && values.equals(options.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
