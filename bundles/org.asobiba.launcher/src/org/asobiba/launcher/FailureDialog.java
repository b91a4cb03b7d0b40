package org.asobiba.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.util.stream.Collectors;

/**
 * Repeats in a dialog what a failed start wrote to standard error, which nobody sees after a double click. SWT may be
 * what failed, so the dialog is shown by the program that started Java, which names itself in {@code asobiba.alert}.
 */
final class FailureDialog {
    static final String PREFIX = "asobiba: ";
    private static final int MAX_BYTES = 8000;

    private final String program = System.getProperty("asobiba.alert", "");
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();

    void watchStandardError() {
        if (program.isEmpty()) {
            return;
        }
        PrintStream original = System.err;
        OutputStream both = new OutputStream() {
            @Override
            public void write(int oneByte) {
                original.write(oneByte);
                if (written.size() < MAX_BYTES) {
                    written.write(oneByte);
                }
            }
        };
        System.setErr(new PrintStream(both, true, UTF_8));
    }

    /** Does not wait for the dialog to be closed. */
    void show() {
        String message = written.toString(UTF_8)
                .lines()
                .filter(line -> line.startsWith(PREFIX))
                .map(line -> line.substring(PREFIX.length()).replace('\0', ' '))
                .collect(Collectors.joining("\n"));
        if (!message.isEmpty()) {
            ProcessBuilder alert = new ProcessBuilder(program, "-alert");
            alert.environment().put("ASOBIBA_MESSAGE", message);
            try {
                alert.redirectErrorStream(true).redirectOutput(Redirect.DISCARD).start();
            } catch (IOException cannotStart) {
                // The message is still on standard error.
            }
        }
    }
}
