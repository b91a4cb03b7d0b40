package org.asobiba.cli.launch;

/** The desktop's toolkit could not start: its display does not answer, or its libraries are missing. */
public final class DisplayUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DisplayUnavailableException(Throwable cause) {
        super(cause);
    }
}
