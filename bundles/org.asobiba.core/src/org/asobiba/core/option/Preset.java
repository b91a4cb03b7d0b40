package org.asobiba.core.option;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Values for a few options, which leave all the others as they are. */
public final class Preset {
    /** Sets nothing. */
    public static final Preset NONE = new Preset(Map.of());

    private final Map<String, String> texts;

    private Preset(Map<String, String> texts) {
        this.texts = Collections.unmodifiableMap(texts);
    }

    /** Sets one option. */
    public static <T> Preset of(Option<T> option, T value) {
        return NONE.with(option, value);
    }

    /** Sets one more option. */
    public <T> Preset with(Option<T> option, T value) {
        Map<String, String> more = new LinkedHashMap<>(texts);
        more.put(option.key(), option.kind().write(value));
        return new Preset(more);
    }

    /** Its values by key, as commands write them. */
    public Map<String, String> texts() {
        return texts;
    }
}
