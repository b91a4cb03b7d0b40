package org.asobiba.reversi.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.EngineLevel;
import org.asobiba.reversi.engine.Review;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordEntry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code asobiba reversi review FILE [--game N] [--time-ms MS]}. */
@Command(name = "review")
final class ReviewCommand extends RecordCommand {
    @Option(names = "--game", paramLabel = "N")
    private Optional<Integer> only = Optional.empty();

    @Option(names = "--time-ms", paramLabel = "MS")
    private int millis = (int) EngineLevel.DEFAULT_TIME.toMillis();

    @Override
    public void run() {
        Review review = new Review(thinkingTime(millis));
        List<RecordEntry> all = entries();
        List<RecordEntry> chosen = only.map(number -> List.of(all.get(within("--game", number, 1, all.size()) - 1)))
                .orElse(all);
        forEachGame(chosen, game -> review(review, game));
    }

    private void review(Review review, RecordEntry.Game game) {
        GameRecord record = game.record();
        Position end = record.end();
        Text score = words(
                end.isOver() ? "review.over" : "review.unfinished",
                end.count(DiscColour.BLACK),
                end.count(DiscColour.WHITE));
        print(
                out(),
                Text.join(
                                "  ",
                                List.of(
                                        words("review.game", game.number()),
                                        Text.of(game.details().players()),
                                        score))
                        .get());
        print(out(), words("review.columns").get());
        List<ReviewedMove> verdicts = review.run(record.start(), record.moves(), verdict -> {}, SearchMonitor.NONE);
        verdicts.forEach(verdict -> print(out(), row(verdict)));
        List<ReviewedMove> mistakes = verdicts.stream()
                .filter(ReviewedMove::mistake)
                .sorted(Comparator.comparingDouble(ReviewedMove::discsLost).reversed())
                .toList();
        print(
                out(),
                words(mistakes.isEmpty() ? "review.no-mistakes" : "review.mistakes")
                        .get());
        mistakes.forEach(mistake -> print(out(), "  " + sentence(mistake).get()));
        print(
                out(),
                words("review.totals", total(verdicts, DiscColour.BLACK), total(verdicts, DiscColour.WHITE))
                        .get());
        print(out(), "");
    }

    private static String row(ReviewedMove verdict) {
        return String.join(
                "\t",
                Integer.toString(verdict.index() + 1),
                name(verdict.mover()).get(),
                verdict.played().square() + (verdict.mistake() ? "?" : ""),
                discs("%+", verdict.blackLead(), verdict.played().exact()),
                verdict.best().square().toString(),
                lost(verdict));
    }

    private static Text sentence(ReviewedMove mistake) {
        Text loss = words(
                "review.mistake",
                mistake.index() + 1,
                name(mistake.mover()),
                mistake.played().square(),
                lost(mistake),
                mistake.best().square());
        return Text.join(" ", List.of(loss, mistake.resultChange()));
    }

    private static String total(List<ReviewedMove> verdicts, DiscColour side) {
        List<ReviewedMove> own =
                verdicts.stream().filter(verdict -> verdict.mover() == side).toList();
        return discs(
                "%",
                own.stream().mapToDouble(ReviewedMove::discsLost).sum(),
                own.stream().allMatch(ReviewedMove::isExact));
    }

    private static String lost(ReviewedMove verdict) {
        return discs("%", verdict.discsLost(), verdict.isExact());
    }

    /** An exact figure is whole, and an estimate has a decimal. */
    private static String discs(String flags, double discs, boolean exact) {
        return String.format(Locale.ROOT, flags + (exact ? ".0f" : ".1f"), discs);
    }

    private static Text name(DiscColour colour) {
        return words(colour == DiscColour.BLACK ? "black" : "white");
    }
}
