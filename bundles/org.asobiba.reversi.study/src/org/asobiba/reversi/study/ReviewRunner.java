package org.asobiba.reversi.study;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.asobiba.core.Background;
import org.asobiba.reversi.engine.EngineLevel;
import org.asobiba.reversi.engine.Review;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordDetails;

/** Runs a study's review in the background. One that was interrupted goes on where it stopped. */
final class ReviewRunner {
    private final Background background;
    private final Consumer<UnaryOperator<GameReview>> update;
    private final WantedTask<GameRecord> task = new WantedTask<>(this::start);
    private Duration topLevelTime = EngineLevel.DEFAULT_TIME;
    private Optional<Review> review = Optional.empty();
    private double progress;

    ReviewRunner(Background background, Consumer<UnaryOperator<GameReview>> update) {
        this.background = background;
        this.update = update;
    }

    void setTopLevelTime(Duration time) {
        if (!time.equals(topLevelTime)) {
            topLevelTime = time;
            review = Optional.empty();
        }
    }

    /** Works on this study's review, or on none. */
    void want(Optional<Study> study) {
        task.want(study.map(wanted ->
                new GameRecord(wanted.tree().start(), wanted.review().line().moves(), RecordDetails.NONE)));
    }

    /** Stops, so that the next study is reviewed afresh even if it has the same moves. */
    void stop() {
        task.want(Optional.empty());
    }

    double progress() {
        return progress;
    }

    private Background.Task start(GameRecord game) {
        Review judge = review.orElseGet(() -> new Review(topLevelTime));
        review = Optional.of(judge);
        progress = 0;
        return background.start(
                work -> judge.run(
                        game.start(),
                        game.moves(),
                        verdict -> work.report(() -> update.accept(sofar -> sofar.with(verdict))),
                        new SearchMonitor(
                                work::isCancelled,
                                share -> work.report(() -> {
                                    progress = share;
                                    update.accept(sofar -> sofar);
                                }))),
                verdicts -> {
                    // Its tables are large, and are not needed again soon.
                    review = Optional.empty();
                    update.accept(sofar -> new GameReview(sofar.line(), verdicts, true));
                },
                reason -> {});
    }
}
