package org.asobiba.reversi.cli.gtp;

/** A command that cannot be carried out. The message is the protocol's answer, so it is never translated. */
final class GtpFailure extends RuntimeException {
    GtpFailure(String message) {
        super(message);
    }
}
