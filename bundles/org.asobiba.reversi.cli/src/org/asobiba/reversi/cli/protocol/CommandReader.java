package org.asobiba.reversi.cli.protocol;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Reads a controller's commands line by line, without control characters and without keeping more than a limit. */
public final class CommandReader {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader in;
    private final int longest;
    private final IntPredicate startsComment;

    /** A reader that cuts each line one character past the longest, so that its caller can tell. */
    public CommandReader(Reader in, int longest, IntPredicate startsComment) {
        this.in = in;
        this.longest = longest;
        this.startsComment = startsComment;
    }

    /** The next line, or nothing at the end of the stream. */
    public Optional<String> next() throws IOException {
        int letter = in.read();
        if (letter < 0) {
            return Optional.empty();
        }
        StringBuilder line = new StringBuilder();
        boolean inComment = false;
        for (; letter >= 0 && letter != '\n'; letter = in.read()) {
            inComment |= startsComment.test(letter);
            boolean dropped =
                    inComment || letter == BYTE_ORDER_MARK || Character.isISOControl(letter) && letter != '\t';
            if (!dropped && line.length() <= longest) {
                line.append((char) letter);
            }
        }
        return Optional.of(line.toString());
    }
}
