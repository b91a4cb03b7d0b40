package org.asobiba.probe;

import java.util.Collection;
import java.util.Map;

/** Writes maps, collections, strings, numbers and booleans as one line of JSON, in ASCII. */
final class Json {
    private Json() {}

    static String of(Object value) {
        StringBuilder out = new StringBuilder();
        write(value, out);
        return out.toString();
    }

    private static void write(Object value, StringBuilder out) {
        String separator = "";
        if (value instanceof Map<?, ?> map) {
            out.append('{');
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                write(entry.getKey(), out.append(separator));
                write(entry.getValue(), out.append(':'));
                separator = ",";
            }
            out.append('}');
        } else if (value instanceof Collection<?> items) {
            out.append('[');
            for (Object item : items) {
                write(item, out.append(separator));
                separator = ",";
            }
            out.append(']');
        } else if (value instanceof String text) {
            out.append('"');
            for (char letter : text.toCharArray()) {
                if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
                    out.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
                } else {
                    out.append(letter);
                }
            }
            out.append('"');
        } else {
            out.append(value);
        }
    }
}
