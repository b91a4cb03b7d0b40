package org.asobiba.cli.commands;

import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** The messages of several bundles as one, since picocli cannot find a resource bundle across class loaders. */
final class HelpTexts extends ResourceBundle {
    private final Map<String, String> texts = new HashMap<>();

    void addBeside(Class<?> anchor) {
        if (anchor.getResource("messages.properties") != null) {
            ResourceBundle bundle = getBundle(
                    anchor.getPackageName() + ".messages",
                    Locale.getDefault(Locale.Category.DISPLAY),
                    anchor.getClassLoader(),
                    ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
            bundle.keySet().forEach(key -> texts.put(key, bundle.getString(key)));
        }
    }

    @Override
    protected @Nullable Object handleGetObject(@Nullable String key) {
        return texts.get(key);
    }

    @Override
    @NonNullByDefault({})
    public Enumeration<String> getKeys() {
        return Collections.enumeration(texts.keySet());
    }
}
