package org.asobiba.reversi.view.study;

import java.util.List;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.reversi.study.GameReview;
import org.asobiba.reversi.study.StudySession;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.school.practice.MistakeOffer;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The graph, the verdict on the move with its reason, and the list of mistakes. */
final class ReviewPage {
    private static final Messages MESSAGES = Messages.beside(ReviewPage.class);

    /** Below this height there is no room for the list. The graph and the score sheet show the same mistakes. */
    private static final double LIST_NEEDS_EMS = 22;

    private final StudySession session;
    private final StudyActions actions;
    private final MistakeReasons reasons;
    private final DoubleSupplier em;
    private final Composite page;
    private final Canvas graph;
    private final Canvas verdict;
    private final org.eclipse.swt.widgets.List list;
    private final Button main;
    private final Button retry;
    private List<ReviewedMove> listed = List.of();
    private List<Object> shownState = List.of();

    ReviewPage(
            Composite parent, StudySession session, StudyActions actions, MistakeReasons reasons, DoubleSupplier em) {
        this.session = session;
        this.actions = actions;
        this.reasons = reasons;
        this.em = em;
        page = new Composite(parent, SWT.NONE);
        graph = Widgets.picture(page, this::paintGraph);
        verdict = Widgets.picture(page, this::paintVerdict);
        list = new org.eclipse.swt.widgets.List(page, SWT.SINGLE | SWT.V_SCROLL | SWT.BORDER);
        main = actions.withKeys(Widgets.button(page, Text.NONE, () -> {
            if (offersReview()) {
                actions.reviewLine();
            } else {
                session.showNextMistake();
            }
        }));
        retry = actions.withKeys(Widgets.button(page, MESSAGES.text("retry"), () -> {}));
        retry.addListener(SWT.Selection, event -> actions.retry(retry));
        Widgets.name(graph, () -> review().verdicts().isEmpty() ? Text.NONE : StudyTexts.summary(review()));
        Widgets.name(verdict, () -> Text.join(" ", List.of(headline(), detail())));
        Widgets.name(list, () -> MESSAGES.text("mistakes"));
        Widgets.describe(main, () -> Widgets.shownText(page));
        actions.stepByWheel(graph);
        actions.onClick(
                graph, spot -> plot().mistakeAt(spot).ifPresentOrElse(session::showMistake, () -> scrubTo(spot)));
        graph.setDragDetect(false);
        graph.addListener(SWT.MouseMove, event -> {
            if ((event.stateMask & SWT.BUTTON1) != 0) {
                scrubTo(new Spot(event.x, event.y));
            }
        });
        list.addListener(
                SWT.Selection,
                event -> IntStream.of(list.getSelectionIndices()).forEach(row -> session.showMistake(listed.get(row))));
        page.addListener(SWT.Resize, event -> arrange());
    }

    Control control() {
        return page;
    }

    void update() {
        // Most updates bring only deeper values, which this page does not show.
        List<Object> state = List.of(session.study(), session.verdict(), session.reviewProgress(), reasons.current());
        if (state.equals(shownState)) {
            return;
        }
        shownState = state;
        List<ReviewedMove> mistakes = review().mistakes();
        if (!mistakes.equals(listed)) {
            listed = mistakes;
            list.setItems(mistakes.stream().map(mistake -> row(mistake).get()).toArray(String[]::new));
        }
        list.setVisible(hasRoomForList() && !mistakes.isEmpty());
        int row = session.verdict().map(listed::indexOf).orElse(-1);
        if (row != list.getSelectionIndex()) {
            list.deselectAll();
            list.setSelection(row);
        }
        Widgets.say(
                main,
                MESSAGES.text(
                        offersReview()
                                ? session.study()
                                                .tree()
                                                .isMainLine(session.study().at())
                                        ? "review.game"
                                        : "review.line"
                                : "next-mistake"));
        actions.enable(main, offersReview() || !mistakes.isEmpty());
        actions.enable(retry, review().finished() && !mistakes.isEmpty());
        graph.redraw();
        verdict.redraw();
    }

    /** Whether the line on the board has moves that the review does not cover. */
    private boolean offersReview() {
        return !review().line().startsWith(session.study().line());
    }

    private void scrubTo(Spot spot) {
        if (!review().line().isRoot()) {
            session.change(study -> study.goTo(review().line().first(plot().movesAt(spot))));
        }
    }

    private void paintGraph(Surface surface, Box box) {
        surface.fill(box, Tint.PAPER);
        ReviewGraph plot = plot();
        plot.paint(surface, review().movesTo(session.study().at()));
        if (!review().finished()) {
            surface.fill(
                    new Box(plot.plot().x(), box.bottom() - 4, plot.plot().width() * session.reviewProgress(), 3),
                    Tint.INDIGO);
        }
    }

    private void paintVerdict(Surface surface, Box box) {
        surface.fill(box, Tint.PAPER);
        BoxedText.paint(
                surface,
                new Box(4, 2, box.width() - 8, box.height() - 2),
                em.getAsDouble() * 0.95,
                headline(),
                detail());
    }

    private Text headline() {
        return session.verdict().map(StudyTexts::verdict).orElse(Text.NONE);
    }

    private Text detail() {
        if (session.verdict().filter(ReviewedMove::mistake).isPresent()) {
            return reasons.current().map(Reason::words).orElse(Text.NONE);
        }
        if (review().line().isRoot()) {
            return MESSAGES.text(session.study().line().isRoot() ? "review.no-moves" : "review.invitation");
        }
        if (!review().finished()) {
            return MESSAGES.text("review.working");
        }
        Set<DiscColour> own = session.study().own();
        return own.isEmpty() || session.verdict().isPresent() && !hasRoomForList()
                ? StudyTexts.summary(review())
                : Text.join(
                        " ",
                        List.of(
                                StudyTexts.summary(review()),
                                MistakeOffer.of(review().verdicts(), own).words()));
    }

    private static Text row(ReviewedMove mistake) {
        return MESSAGES.text(
                "mistake-row",
                StudyTexts.move(mistake),
                StudyTexts.mark(mistake),
                ReversiTexts.signed(-mistake.wholeDiscsLost()),
                Text.of(mistake.best().square()));
    }

    private boolean hasRoomForList() {
        return page.getSize().y >= LIST_NEEDS_EMS * em.getAsDouble();
    }

    private ReviewGraph plot() {
        Point size = graph.getSize();
        return new ReviewGraph(new Box(7, 5, Math.max(1, size.x - 14), Math.max(1, size.y - 11)), review());
    }

    private GameReview review() {
        return session.study().review();
    }

    private void arrange() {
        Point size = page.getSize();
        double unit = em.getAsDouble();
        int buttons = (int) (unit * StudyPanel.ROW_EMS);
        int room = size.y - buttons;
        boolean withList = hasRoomForList();
        int graphHeight = (int) (room * (withList ? 0.33 : 0.4));
        int words = withList ? (int) (6.6 * unit) : room - graphHeight;
        graph.setBounds(0, 0, size.x, graphHeight);
        verdict.setBounds(0, graphHeight, size.x, words);
        list.setVisible(withList && !listed.isEmpty());
        list.setBounds(2, graphHeight + words, size.x - 4, room - graphHeight - words - 3);
        StudyPanel.inRow(new Rectangle(0, room, size.x, buttons), List.of(main, retry));
    }
}
