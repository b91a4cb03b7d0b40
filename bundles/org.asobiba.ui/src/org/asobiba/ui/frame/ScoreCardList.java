package org.asobiba.ui.frame;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.text.Text;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.theme.LivePicture;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** The score cards at the top of the side panel. */
final class ScoreCardList {
    private static final double GAP = 0.5;
    private static final double PLAIN_HEIGHT = 4.6;
    private static final double ART_HEIGHT = 5.8;
    /** Room for a shadow and the outline of the player to move. */
    private static final int MARGIN = 3;

    private final Canvas canvas;
    private final LivePicture picture;
    private List<ScoreCard> cards = List.of();

    private Optional<Award> award = Optional.empty();
    private double em = 1;

    ScoreCardList(Composite parent, Guard guard) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        picture = new LivePicture(canvas, (surface, box) -> paint(surface), guard::run);
        Widgets.name(canvas, this::words);
    }

    Canvas control() {
        return canvas;
    }

    /** Shows cards, and tells whether they need a different height. */
    boolean show(List<ScoreCard> newCards) {
        double before = naturalEms();
        cards = List.copyOf(newCards);
        picture.refresh();
        return before != naturalEms();
    }

    /** Shows what a game has given above the cards, or takes it away. */
    void show(Optional<Award> newAward) {
        award = newAward;
        picture.refresh();
    }

    void drawUnseen() {
        picture.drawUnseen();
    }

    boolean hasMeter() {
        return cards.stream().anyMatch(card -> card.meter().isPresent());
    }

    int naturalHeight(double newEm) {
        em = newEm;
        picture.refresh();
        return (int) Math.ceil(naturalEms() * em) + 2 * MARGIN;
    }

    /** Where a card lies. When room is short, all are squeezed alike. */
    Box boxOf(int index) {
        Rectangle area = canvas.getClientArea();
        double unit = (area.height - 2 * MARGIN) / Math.max(1, naturalEms());
        double top = awardEms()
                + cards.stream()
                        .limit(index)
                        .mapToDouble(card -> emsOf(card) + GAP)
                        .sum();
        double height = index < cards.size() ? emsOf(cards.get(index)) : 0;
        return new Box(MARGIN, Math.round(MARGIN + top * unit), area.width - 2 * MARGIN, Math.round(height * unit));
    }

    Text words() {
        List<Text> lines = cards.stream()
                .map(card -> Text.join(", ", List.of(card.title(), card.value(), card.detail())))
                .toList();
        return Text.join(
                "; ", List.of(Text.join("; ", lines), award.map(Award::words).orElse(Text.NONE)));
    }

    private void paint(Surface surface) {
        Rectangle area = canvas.getClientArea();
        double share = (awardEms() - GAP) / Math.max(1, naturalEms());
        award.ifPresent(shown -> shown.draw(
                surface, new Box(MARGIN, MARGIN, area.width - 2 * MARGIN, (area.height - 2 * MARGIN) * share), em));
        for (int index = 0; index < cards.size() && !hidesCards(); index++) {
            new ScoreCardPainter(cards.get(index), em).draw(surface, boxOf(index));
        }
    }

    private double naturalEms() {
        double stack = hidesCards()
                ? 0
                : cards.stream().mapToDouble(card -> emsOf(card) + GAP).sum();
        return Math.max(0, awardEms() + stack - GAP);
    }

    private double awardEms() {
        return award.map(shown -> shown.heightInEms() + GAP).orElse(0.0);
    }

    private boolean hidesCards() {
        return award.filter(Podium.class::isInstance).isPresent();
    }

    private static double emsOf(ScoreCard card) {
        return card.art().isPresent() ? ART_HEIGHT : PLAIN_HEIGHT;
    }
}
