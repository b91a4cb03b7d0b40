package org.asobiba.reversi.study.library;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.records.Termination;

/** Numbers every {@link RecordedResult}, so that a game's result takes one byte and counting it takes one addition. */
final class ResultCodes {
    private static final List<RecordedResult> RESULTS = Stream.of(
                    IntStream.rangeClosed(0, Bitboards.SQUARES).<RecordedResult>mapToObj(RecordedResult.Counted::new),
                    Stream.of(Termination.values()).<RecordedResult>map(RecordedResult.Decided::new),
                    Stream.<RecordedResult>of(new RecordedResult.Unfinished()))
            .flatMap(results -> results)
            .toList();

    static final int COUNT = RESULTS.size();

    private ResultCodes() {}

    static byte code(RecordedResult result) {
        return (byte) RESULTS.indexOf(result);
    }

    static RecordedResult result(int code) {
        return RESULTS.get(code);
    }

    /** Adds up numbers of games, each at the code of its result. */
    static ResultCounts total(int[] games) {
        return IntStream.range(0, COUNT)
                .mapToObj(code -> ResultCounts.of(result(code), games[code]))
                .reduce(ResultCounts.NONE, ResultCounts::plus);
    }
}
