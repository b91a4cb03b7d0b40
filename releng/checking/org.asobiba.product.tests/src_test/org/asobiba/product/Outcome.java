package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** What a finished command printed, and its exit code. */
public record Outcome(int exitCode, String out, String err) {
    /** Checks that the command exited 0, with nothing on standard error. */
    public Outcome succeeded() {
        assertThat(exitCode).as("%s", this).isZero();
        assertThat(err).as("standard error").isEmpty();
        return this;
    }

    /** Checks that the command exited 2 with a cause of one line and no result, and gives that line. */
    public String refusal() {
        assertThat(exitCode).as("%s", this).isEqualTo(2);
        assertThat(out).as("standard output").isEmpty();
        assertThat(err).as("standard error").hasLineCount(1);
        return err.strip();
    }

    /** The lines of standard output. */
    public List<String> lines() {
        return out.lines().toList();
    }
}
