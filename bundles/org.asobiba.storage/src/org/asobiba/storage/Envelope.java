package org.asobiba.storage;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.save.NewerVersion;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/** What stands around the lines of a stored file: its kind and version first, and "end" to show that it is whole. */
record Envelope(String kind, int version) {
    private static final Messages MESSAGES = Messages.beside(Envelope.class);
    private static final String END = "end";
    private static final int MAX_TITLE_LINES = 10;

    String wrap(Stream<String> lines) {
        return lines.map(line -> line + "\n").collect(Collectors.joining("", kind + " " + version + "\n", END + "\n"));
    }

    /** Hands each line inside to a reader, which throws an {@link IllegalArgumentException} at one that is wrong. */
    void unwrap(String text, Consumer<String> reader) {
        List<String> lines = text.lines().map(String::strip).toList();
        boolean ended = false;
        for (int index = afterHeader(lines); index < lines.size(); index++) {
            String line = lines.get(index);
            try {
                // Lines after the end count too: that is where a person adds one.
                if (END.equalsIgnoreCase(line)) {
                    ended = true;
                } else if (hasContent(line)) {
                    reader.accept(line);
                }
            } catch (IllegalArgumentException e) {
                throw new BadInput(MESSAGES.text("bad-line", Text.of(index + 1), BadInput.excerpt(line)));
            }
        }
        if (!ended) {
            throw new BadInput(MESSAGES.text("no-end"));
        }
    }

    private int afterHeader(List<String> lines) {
        Pattern header = Pattern.compile(kind + "\\h+([1-9]\\d{0,8})", Pattern.CASE_INSENSITIVE);
        int titles = 0;
        for (int index = 0; index < lines.size() && titles <= MAX_TITLE_LINES; index++) {
            Matcher found = header.matcher(lines.get(index));
            if (found.matches()) {
                if (Integer.parseInt(found.group(1)) > version) {
                    throw new NewerVersion(MESSAGES.text("newer", found.group(1), version));
                }
                return index + 1;
            }
            titles += hasContent(lines.get(index)) ? 1 : 0;
        }
        throw new BadInput(MESSAGES.text("no-header", kind + " " + version));
    }

    private static boolean hasContent(String line) {
        return !line.isEmpty() && !line.startsWith("#");
    }
}
