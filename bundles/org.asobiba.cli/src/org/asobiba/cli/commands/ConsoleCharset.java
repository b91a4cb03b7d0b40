package org.asobiba.cli.commands;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Properties;

/** The charset of the command line's output: a console's own, and UTF-8 for a pipe or a file. */
final class ConsoleCharset {
    private ConsoleCharset() {}

    /** The stream is {@code stdout} or {@code stderr}. Java sets its property only if that stream is a console. */
    static Charset of(String stream, Properties system) {
        try {
            Charset console = Charset.forName(system.getProperty("sun." + stream + ".encoding", "UTF-8"));
            // ASCII means that no locale is set, and such a terminal almost always shows UTF-8.
            return console.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : console;
        } catch (IllegalArgumentException unknownToJava) {
            return StandardCharsets.UTF_8;
        }
    }
}
