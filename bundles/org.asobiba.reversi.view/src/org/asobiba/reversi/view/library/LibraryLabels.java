package org.asobiba.reversi.view.library;

import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.study.library.RecordedResult;
import org.asobiba.reversi.study.library.ResultCounts;

/** The messages of this package. */
final class LibraryLabels {
    private static final Messages MESSAGES = Messages.beside(LibraryLabels.class);

    private LibraryLabels() {}

    static Text of(String key, Object... arguments) {
        return MESSAGES.text(key, arguments);
    }

    /** As in "Black won 48%, drawn 4%, White won 48%", or nothing if no game has a result. */
    static Text shares(ResultCounts results) {
        double finished = results.finished();
        return finished == 0
                ? Text.NONE
                : of(
                        "shares",
                        results.blackWins() / finished,
                        results.draws() / finished,
                        results.whiteWins() / finished);
    }

    static Text result(RecordedResult result) {
        if (result instanceof RecordedResult.Counted counted) {
            return Text.of(counted.black() + "–" + counted.white());
        }
        return result instanceof RecordedResult.Decided decided
                ? decided.termination().text()
                : of("unfinished");
    }
}
