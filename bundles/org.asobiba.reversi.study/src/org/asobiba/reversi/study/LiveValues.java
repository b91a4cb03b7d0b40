package org.asobiba.reversi.study;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.asobiba.core.Background;
import org.asobiba.reversi.engine.Analyst;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.OpeningBook;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.model.board.Position;

/** The values of the position on the board as they deepen. Those of positions that were visited are shown again at once. */
final class LiveValues {
    private static final int POSITIONS_KEPT = 1000;
    private static final Duration BRIEF = Duration.ofSeconds(1);

    private final Analyst analyst = new Analyst();
    private final Background background;
    private final Runnable changed;
    private final WantedTask<Request> task = new WantedTask<>(this::start);
    private final Map<Position, Analysis> known = new LinkedHashMap<>();

    LiveValues(Background background, Runnable changed) {
        this.background = background;
        this.changed = changed;
    }

    Optional<Analysis> of(Position position) {
        return Optional.ofNullable(known.get(position));
    }

    /**
     * Searches this position until its values are exact, or none.
     *
     * @param briefly only for a first answer, since a review has the cores
     */
    void want(Optional<Position> position, boolean briefly) {
        task.want(position.filter(wanted ->
                        !wanted.isOver() && of(wanted).filter(Analysis::isExact).isEmpty())
                .map(wanted -> new Request(wanted, briefly)));
    }

    private Background.Task start(Request request) {
        return background.start(
                work -> {
                    long began = System.nanoTime();
                    BooleanSupplier stop = () ->
                            work.isCancelled() || request.briefly() && System.nanoTime() - began > BRIEF.toNanos();
                    List<MoveValue> book = OpeningBook.moves(request.position());
                    // The first depths come in a burst, and the board would be painted only after each had had its
                    // turn.
                    AtomicReference<Optional<Analysis>> unseen = new AtomicReference<>(Optional.empty());
                    analyst.analyse(
                            request.position(),
                            lines -> {
                                if (unseen.getAndSet(Optional.of(Analysis.of(lines, book)))
                                        .isEmpty()) {
                                    work.report(() -> unseen.getAndSet(Optional.empty())
                                            .ifPresent(latest -> keep(request.position(), latest)));
                                }
                            },
                            new SearchMonitor(stop, share -> {}));
                    return request;
                },
                done -> {},
                reason -> {});
    }

    /** A search that begins again passes through depths that are already beaten. */
    private void keep(Position position, Analysis analysis) {
        if (of(position).filter(old -> old.isDeeperThan(analysis)).isEmpty()) {
            known.remove(position);
            known.put(position, analysis);
            if (known.size() > POSITIONS_KEPT) {
                known.remove(known.keySet().iterator().next());
            }
            changed.run();
        }
    }

    private record Request(Position position, boolean briefly) {}
}
