package org.asobiba.cli.commands;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Properties;

/** The charset of the command line's output: a console's own, and UTF-8 for a pipe or a file. */
final class ConsoleCharset {
    private ConsoleCharset() {}

    /** The stream is {@code stdout} or {@code stderr}. */
    static Charset of(String stream, Properties system) {
        try {
            Charset console = Charset.forName(consoleEncoding(stream, system));
            // ASCII means that no locale is set, and such a terminal almost always shows UTF-8.
            return console.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : console;
        } catch (IllegalArgumentException unknownToJava) {
            return StandardCharsets.UTF_8;
        }
    }

    /** Java 17 names an encoding only for a console. Java 19 and later name one for a pipe too: the system's own. */
    private static String consoleEncoding(String stream, Properties system) {
        String named = system.getProperty(stream + ".encoding", "UTF-8");
        return system.getProperty(
                "sun." + stream + ".encoding", named.equals(system.getProperty("native.encoding")) ? "UTF-8" : named);
    }
}
