package org.asobiba.plugins;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.MissingResourceException;
import java.util.regex.Pattern;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/**
 * Something that went wrong in a plug-in.
 *
 * @param summary one line for the player
 * @param details the stack trace for its author, if there is one
 */
public record Problem(Text summary, String details) {
    private static final int LONGEST_CAUSE = 200;
    private static final Pattern INNERMOST = Pattern.compile("(?s)(?:.*\\RCaused by: )?([^\\r\\n]*).*");

    /** What was first thrown, on one short line. */
    public static String causeOf(Throwable failure) {
        return causeIn(traceOf(failure));
    }

    static String traceOf(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }

    /** The innermost exception of a stack trace, with its message and without its package. */
    static String causeIn(String trace) {
        String cause = INNERMOST.matcher(trace).replaceFirst("$1").replaceFirst("^([a-z]\\w*\\.)+", "");
        return cause.length() > LONGEST_CAUSE ? cause.substring(0, LONGEST_CAUSE) + "…" : cause;
    }

    /** Something that running code threw. A missing label is put in plain words. */
    public static Problem during(Text who, Throwable failure) {
        String trace = traceOf(failure);
        Text summary = failure instanceof MissingResourceException missing
                ? PluginTexts.text("failed.label", who, labelOf(missing))
                : PluginTexts.text("failed.play", who, causeIn(trace));
        return new Problem(summary, trace);
    }

    /** The key that is missing, or the whole file. */
    static String labelOf(MissingResourceException missing) {
        return BadInput.excerpt(missing.getKey().isEmpty() ? "messages.properties" : missing.getKey());
    }

    static Problem atStart(String trace) {
        return new Problem(PluginTexts.text("failed.start", causeIn(trace)), trace);
    }
}
