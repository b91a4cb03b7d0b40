package org.asobiba.reversi.view.study;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.model.openings.Openings;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.MovePath;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.Termination;
import org.asobiba.reversi.study.Analysis;
import org.asobiba.reversi.study.GameReview;
import org.asobiba.reversi.study.Study;
import org.asobiba.reversi.study.StudySession;
import org.asobiba.reversi.view.board.ReversiTexts;

/** A study in words, for the side panel and for screen readers. */
final class StudyTexts {
    private static final Messages MESSAGES = Messages.beside(StudyTexts.class);

    private StudyTexts() {}

    /** A player's name, or else their colour. */
    static Text player(RecordDetails details, DiscColour colour) {
        String name = colour == DiscColour.BLACK ? details.black() : details.white();
        return name.isEmpty() ? ReversiTexts.name(colour) : Text.of(name);
    }

    /** An exact value is whole, and an estimate has a decimal. */
    static Text figure(double discs, boolean exact) {
        if (exact) {
            return ReversiTexts.signed((int) discs);
        }
        String size = String.format(Locale.ROOT, "%.1f", Math.abs(discs));
        return Text.of("0.0".equals(size) ? size : (discs > 0 ? "+" : "−") + size);
    }

    /** A move's value for somebody who cannot see whether it is drawn as exact. */
    static Text spoken(MoveValue value) {
        return MESSAGES.text(value.exact() ? "value.exact" : "value.about", figure(value.discs(), value.exact()));
    }

    /** Who is ahead, given the best move's value for the side to move. */
    static Text lead(DiscColour mover, MoveValue best) {
        if (Math.abs(best.discs()) < 0.05) {
            return MESSAGES.text(best.exact() ? "lead.draw" : "lead.even");
        }
        return Text.join(
                " ",
                List.of(
                        ReversiTexts.name(best.discs() > 0 ? mover : mover.opponent()),
                        figure(Math.abs(best.discs()), best.exact())));
    }

    /** How far a search has come. */
    static Text depth(Analysis analysis) {
        return analysis.isExact() ? MESSAGES.text("depth.exact") : MESSAGES.text("depth", analysis.depth());
    }

    /** The values so far in a sentence, with the best line. */
    static Text outlook(DiscColour mover, Analysis analysis) {
        return MESSAGES.text("outlook", lead(mover, analysis.best()), depth(analysis), squares(analysis.bestLine()));
    }

    /** The official score of a position in which neither side can move. */
    static Text result(Position end) {
        return MESSAGES.text("over", end.officialCount(DiscColour.BLACK), end.officialCount(DiscColour.WHITE));
    }

    /** What has ended or interrupted play at the place on the board: the end, a resignation, or a pass. */
    static Optional<Text> event(Study study) {
        Position end = study.tree().lineTo(study.at()).end();
        if (end.isOver()) {
            return Optional.of(result(end));
        }
        return study.termination()
                .map(Termination::text)
                .or(() -> end.mustPass()
                        ? Optional.of(MESSAGES.text("pass", ReversiTexts.name(end.toMove())))
                        : Optional.empty());
    }

    /** The name of the opening that has led to the place on the board. */
    static Text opening(Study study) {
        return Openings.of(study.tree().start(), study.at().moves())
                .map(Opening::name)
                .orElse(Text.NONE);
    }

    /** As in "23. Black f1". */
    static Text move(int index, DiscColour mover, Square square) {
        return MESSAGES.text("move", index + 1, ReversiTexts.name(mover), Text.of(square));
    }

    /** The same for a reviewed move. */
    static Text move(ReviewedMove verdict) {
        return move(verdict.index(), verdict.mover(), verdict.played().square());
    }

    /** What a move cost, what was better, and what that did to the result. */
    static Text verdict(ReviewedMove verdict) {
        Text better = Text.of(verdict.best().square());
        if (verdict.wholeDiscsLost() == 0) {
            return MESSAGES.text(verdict.isExact() ? "verdict.best" : "verdict.good", move(verdict));
        }
        return Text.join(
                " ",
                List.of(
                        MESSAGES.text(
                                verdict.isExact() ? "verdict.exact" : "verdict.about",
                                move(verdict),
                                verdict.wholeDiscsLost(),
                                better),
                        verdict.resultChange()));
    }

    /** The sign of a mistake. One that changed the result has two. */
    static Text mark(ReviewedMove mistake) {
        return Text.of(mistake.worsensResult() ? "??" : "?");
    }

    /** Each side's total, and how many mistakes are marked. */
    static Text summary(GameReview review) {
        return Text.join(
                " ",
                List.of(
                        MESSAGES.text("totals", review.totalLoss(DiscColour.BLACK), review.totalLoss(DiscColour.WHITE)),
                        MESSAGES.text("found", review.mistakes().size())));
    }

    /** All that the sighted see at a glance after a step: the move, its verdict and comment, and what can follow. */
    static Text narration(StudySession session) {
        Study study = session.study();
        MovePath at = study.at();
        Text last = at.last()
                .map(square ->
                        move(at.length() - 1, study.tree().position(at.parent()).toMove(), square))
                .orElse(MESSAGES.text("start"));
        List<Square> next = study.node().moves();
        return Text.join(
                ". ",
                List.of(
                        session.verdict()
                                .filter(verdict -> verdict.index() < at.length())
                                .map(StudyTexts::verdict)
                                .orElse(last),
                        study.tree().isMainLine(at) || !session.isStudying() ? Text.NONE : MESSAGES.text("variation"),
                        event(study).orElse(Text.NONE),
                        Openings.at(study.position()).map(Opening::name).orElse(Text.NONE),
                        Text.of(study.node().comment()),
                        session.mistakeAhead().map(StudyTexts::verdict).orElse(Text.NONE),
                        next.size() > 1 ? MESSAGES.text("continuations", squares(next)) : Text.NONE));
    }

    /** The players, event, date and opening, as far as they are known. */
    static Text title(GameTree tree) {
        RecordDetails details = tree.details();
        List<Square> moves = tree.mainLine().moves();
        return Text.join(
                " · ",
                List.of(
                        Text.of(details.players()),
                        Text.of(details.event()),
                        Text.of(details.date()),
                        Openings.of(tree.start(), moves).map(Opening::name).orElse(Text.NONE),
                        moves.isEmpty() ? MESSAGES.text("position") : MESSAGES.text("length", moves.size())));
    }

    static Text squares(List<Square> moves) {
        return Text.join(" ", moves.stream().map(Text::of).toList());
    }
}
