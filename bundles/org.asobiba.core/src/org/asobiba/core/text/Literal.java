package org.asobiba.core.text;

import java.util.Locale;

record Literal(String words) implements Text {
    @Override
    public String in(Locale locale) {
        return words;
    }
}
