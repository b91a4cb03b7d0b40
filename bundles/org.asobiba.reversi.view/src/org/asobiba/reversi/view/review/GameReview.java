package org.asobiba.reversi.view.review;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.asobiba.core.Background;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.Review;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.view.board.ReversiTexts;

/** A game under review: the verdicts that have come in so far, and the point at which the player is looking. */
public final class GameReview {
    private static final Messages MESSAGES = Messages.beside(GameReview.class);

    private final Line line;
    private final SortedMap<Integer, ReviewedMove> verdicts = new TreeMap<>();
    private double progress;
    private int at;

    /** A review that has no verdicts yet, and looks at the end of the game. */
    public GameReview(Line line) {
        this.line = line;
        at = line.length();
    }

    /** Has the engine judge the moves in the background, and tells of each change. */
    public Background.Task analyse(Background background, Duration topLevelTime, Runnable changed) {
        return background.start(
                task -> {
                    SearchMonitor monitor = new SearchMonitor(
                            task::isCancelled,
                            fraction -> task.report(() -> {
                                progress = fraction;
                                changed.run();
                            }));
                    // The engine reports progress after every verdict, so a verdict needs no call to changed of its
                    // own.
                    return new Review(topLevelTime)
                            .run(line.start(), line.squares(), verdict -> task.report(() -> add(verdict)), monitor);
                },
                all -> {},
                reason -> {});
    }

    void add(ReviewedMove verdict) {
        verdicts.put(verdict.index(), verdict);
    }

    /** The whole game. */
    public Line line() {
        return line;
    }

    /** How many moves are on the board. The verdict shown is on the one that comes next. */
    public int at() {
        return at;
    }

    /** Looks at the position after so many moves, or at the nearer end. */
    public void goTo(int moves) {
        at = Math.max(0, Math.min(line.length(), moves));
    }

    /** The move that was played from the position on the board, unless that is the last. */
    public Optional<Placement> next() {
        return at < line.length() ? Optional.of(line.moves().get(at)) : Optional.empty();
    }

    /** The verdict on a move, counted from 0, once it has come. */
    public Optional<ReviewedMove> verdict(int move) {
        return Optional.ofNullable(verdicts.get(move));
    }

    /** The worst moves found so far, in the order of play. */
    public List<ReviewedMove> mistakes() {
        return verdicts.values().stream().filter(ReviewedMove::mistake).toList();
    }

    /** The next of the worst moves, going round to the first after the last. */
    public Optional<ReviewedMove> nextMistake() {
        return mistakes().stream()
                .filter(move -> move.index() > at)
                .findFirst()
                .or(() -> mistakes().stream().findFirst());
    }

    /** What is known of the move that comes next, or of the game at its end. */
    public Text commentary() {
        Optional<ReviewedMove> verdict = verdict(at);
        return next().map(move -> {
                    Text played =
                            MESSAGES.text("played", at + 1, ReversiTexts.name(move.colour()), Text.of(move.square()));
                    return verdict.map(known -> judgement(played, known)).orElse(played);
                })
                .orElseGet(this::overview);
    }

    /** A move's cost, in whole discs. */
    public static int discsLost(ReviewedMove verdict) {
        return (int) Math.round(verdict.discsLost());
    }

    double progress() {
        return progress;
    }

    /** Black's expected lead in each position from the start, as far as that is known. */
    List<Double> leads() {
        Stream<Double> start = verdict(0).stream()
                .map(first -> first.mover() == DiscColour.BLACK
                        ? first.best().discs()
                        : -first.best().discs());
        return Stream.concat(start, verdicts.values().stream().map(ReviewedMove::blackLead))
                .toList();
    }

    /** Who is ahead in the position on the board, once that is known. */
    Text outlook() {
        List<Double> leads = leads();
        if (at >= leads.size()) {
            return Text.NONE;
        }
        int lead = (int) Math.round(leads.get(at));
        return lead == 0
                ? MESSAGES.text("even")
                : Text.join(
                        " ",
                        List.of(
                                ReversiTexts.name(lead > 0 ? DiscColour.BLACK : DiscColour.WHITE),
                                ReversiTexts.signed(Math.abs(lead))));
    }

    private static Text judgement(Text played, ReviewedMove verdict) {
        Text better = Text.of(verdict.best().square());
        if (verdict.mistake()) {
            return MESSAGES.text("mistake", played, discsLost(verdict), better);
        }
        // Only the worst moves get the deep search, so a quick verdict is worded as an opinion.
        return discsLost(verdict) == 0 ? MESSAGES.text("good", played) : MESSAGES.text("doubtful", played, better);
    }

    private Text overview() {
        if (line.length() == 0) {
            return MESSAGES.text("no-moves");
        }
        return progress < 1
                ? MESSAGES.text("working")
                : MESSAGES.text("found", mistakes().size());
    }
}
