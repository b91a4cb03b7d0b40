package org.asobiba.core.platform;

import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.save.NewerVersion;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * The frame of a stored text file: a header such as {@code asobiba-settings 1}, then its lines, then {@code end} to
 * show that it is whole.
 *
 * @param version the one that is written, and the newest that can be read
 */
public record LineFormat(String kind, int version) {
    private static final Messages MESSAGES = Messages.beside(LineFormat.class);
    private static final String END = "end";
    private static final int MAX_TITLE_LINES = 10;

    public String write(Stream<String> lines) {
        return lines.map(line -> line + "\n").collect(Collectors.joining("", kind + " " + version + "\n", END + "\n"));
    }

    /** Whether a text begins and ends just as {@link #write} has it, in which case {@link #read} will not refuse it. */
    public boolean framesAsWritten(String text) {
        return text.startsWith(kind + " " + version + "\n") && text.endsWith("\n" + END + "\n");
    }

    /**
     * Hands each line of a file to a reader.
     *
     * @param reader throws an {@link IllegalArgumentException} at a line that is wrong, which costs that line alone
     * @param skipped hears which line that was, and why if the cause is a {@link BadInput}
     * @throws BadInput if the file is of another kind or is cut short
     * @throws NewerVersion if a later release wrote it
     */
    public void read(String text, Consumer<TextLine> reader, Consumer<Text> skipped) {
        Iterator<TextLine> lines = TextLine.contentOf(text).iterator();
        int found = readHeader(lines)
                .orElseThrow(() -> new BadInput(MESSAGES.text("lines.no-header", kind + " " + version)));
        if (found > version) {
            throw new NewerVersion(MESSAGES.text("lines.newer", found, version));
        }
        boolean ended = false;
        // Lines after the end count too: that is where a person adds one.
        while (lines.hasNext()) {
            TextLine line = lines.next();
            try {
                if (END.equalsIgnoreCase(line.text())) {
                    ended = true;
                } else {
                    reader.accept(line);
                }
            } catch (IllegalArgumentException e) {
                Text which = MESSAGES.text("lines.bad", Text.of(line.number()), BadInput.excerpt(line.text()));
                skipped.accept(
                        e.getCause() instanceof BadInput why ? Text.join(" ", List.of(which, why.reason())) : which);
            }
        }
        if (!ended) {
            throw new BadInput(MESSAGES.text("lines.no-end"));
        }
    }

    /** Passes over any title, takes the header, and gives its version. A text of another kind has none. */
    public OptionalInt readHeader(Iterator<TextLine> lines) {
        for (int titles = 0; titles <= MAX_TITLE_LINES && lines.hasNext(); titles++) {
            TextLine line = lines.next();
            String number = TextLine.tidy(line.value());
            if (kind.equals(line.keyword()) && number.matches("\\+?0*[1-9]\\d{0,8}")) {
                return OptionalInt.of(Integer.parseInt(number));
            }
        }
        return OptionalInt.empty();
    }
}
