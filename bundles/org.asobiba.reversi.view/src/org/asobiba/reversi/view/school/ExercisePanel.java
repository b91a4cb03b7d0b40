package org.asobiba.reversi.view.school;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.StarCard;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.widgets.Widgets;
import org.asobiba.ui.widgets.Widgets.StandardIcon;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;

/** Beside an exercise's board: its title and progress, both counts, what is being said, and buttons that keep still. */
public final class ExercisePanel {
    private static final Messages MESSAGES = SchoolActivity.MESSAGES;
    private static final double BUTTON_EMS = 2.7;
    private static final double ROOMY_EMS = 30;
    private static final List<Double> WORD_ZOOMS = List.of(1.2, 1.0, 0.88, 0.76, 0.66);

    private final Composite panel;
    private final Runnable focusBoard;
    private final Button back;
    private final Label title;
    private final Canvas progress;
    private final Canvas counts;
    private final Canvas award;
    private final Label headline;
    private final Label words;
    private final ActionButton hint;
    private final ActionButton second;
    private final ActionButton main;
    private Position position = Position.START;
    private DiscColour learner = DiscColour.BLACK;
    private Optional<StarCard> card = Optional.empty();
    private double wordsZoom = 1;
    private int done;
    private int steps;

    ExercisePanel(Composite parent, Text name, Runnable leave, Runnable focusBoard) {
        this.focusBoard = focusBoard;
        panel = new Composite(parent, SWT.NONE);
        title = Widgets.heading(panel, name);
        progress = Widgets.picture(panel, (surface, box) -> SchoolArt.paintProgress(surface, box, done, steps));
        Widgets.name(progress, () -> steps == 0 ? Text.NONE : MESSAGES.text("progress", done, steps));
        counts = Widgets.picture(panel, (surface, box) -> SchoolArt.paintCounts(surface, box, position, learner));
        Widgets.name(
                counts, () -> ReversiTexts.counts(position.count(DiscColour.BLACK), position.count(DiscColour.WHITE)));
        award = Widgets.picture(
                panel, (surface, box) -> card.ifPresent(stars -> stars.picture().draw(surface, box.inset(3))));
        headline = Widgets.heading(panel, Text.NONE);
        words = Widgets.label(panel, Text.NONE);
        main = new ActionButton(true);
        second = new ActionButton(false);
        hint = new ActionButton(false);
        back = backButton(panel, MESSAGES.text("menu"), leave);
        pressOnEscape(panel, back);
        panel.setLayout(new PlacingLayout(this::arrange));
    }

    /** Changes the title. */
    public void setTitle(Text name) {
        Widgets.say(title, name);
        panel.layout();
    }

    /** Shows a row of beads, of which so many are filled. With no steps there is no row. */
    public void setProgress(int stepsDone, int allSteps) {
        done = stepsDone;
        steps = allSteps;
        progress.redraw();
    }

    /** Shows a few large words, or none, and a sentence or two under them, and has screen readers speak both. */
    public void say(Text head, Text body) {
        Widgets.say(headline, head);
        Widgets.say(words, body);
        panel.layout();
        announce(Text.join(" ", List.of(head, body)));
    }

    /** Shows stars in place of the counts, until the next position is set. */
    public void showAward(StarCard stars) {
        card = Optional.of(stars);
        Widgets.name(award, stars::words);
        award.redraw();
        panel.layout();
        announce(stars.words());
    }

    /** Takes every offer away. */
    public void clearOffers() {
        Stream.of(hint, second, main).forEach(ActionButton::withdraw);
    }

    /** Offers the main button, which Space and Enter on the board press too while no move is asked for. */
    public void offerMain(Text name, StandardIcon icon, Runnable action) {
        main.offer(name, icon, action);
    }

    /** Offers the button above the main one. */
    public void offerSecond(Text name, StandardIcon icon, Runnable action) {
        second.offer(name, icon, action);
    }

    /** Offers Hint, which the key I presses too. */
    public void offerHint(Runnable action) {
        hint.offer(MESSAGES.text("hint"), StandardIcon.HINT, action);
    }

    /** Offers Next as the main button. */
    public void offerNext(Runnable action) {
        offerMain(MESSAGES.text("next"), StandardIcon.NEXT, action);
    }

    /** Offers Try again as the main button. */
    public void offerRetry(Runnable action) {
        offerMain(MESSAGES.text("retry"), StandardIcon.AGAIN, action);
    }

    static Button backButton(Composite parent, Text name, Runnable leave) {
        return Widgets.withIcon(Widgets.button(parent, name, leave), StandardIcon.TAKE_BACK);
    }

    /** Has Escape press a button, from any button that is now inside a composite. */
    static void pressOnEscape(Composite root, Button back) {
        for (Control child : root.getChildren()) {
            if (child instanceof Composite inner) {
                pressOnEscape(inner, back);
            } else {
                child.addListener(SWT.Traverse, event -> {
                    if (event.detail == SWT.TRAVERSE_ESCAPE) {
                        event.detail = SWT.TRAVERSE_NONE;
                        event.doit = true;
                        back.notifyListeners(SWT.Selection, new Event());
                    }
                });
            }
        }
    }

    Composite control() {
        return panel;
    }

    void showPosition(Position shown) {
        position = shown;
        counts.redraw();
    }

    void begin(DiscColour colour) {
        learner = colour;
        card = Optional.empty();
        panel.layout();
    }

    void pressHint() {
        hint.press();
    }

    void pressMain() {
        main.press();
    }

    /** The words on the main button, if that is on offer. */
    Optional<Text> mainName() {
        return main.action.map(any -> main.name);
    }

    /** Has screen readers speak news, after whatever they say of a control that is about to get the focus. */
    public void announce(Text news) {
        panel.getDisplay().asyncExec(() -> {
            if (!panel.isDisposed() && panel.isVisible() && !news.get().isEmpty()) {
                Widgets.announce(panel, news);
            }
        });
    }

    private void arrange(Box area) {
        double em = Widgets.ems(panel, 100) / 100.0;
        double row = BUTTON_EMS * em;
        double narrow = Math.min(7.2 * em, 0.38 * area.width());
        Box foot = new Box(0, area.bottom() - row, narrow, row);
        Box beside = new Box(narrow + 0.2 * em, foot.y(), area.width() - narrow - 0.2 * em, row);
        // Each button has a place of its own, so that a double click on Next cannot ask for a hint.
        PlacingLayout.place(back, foot);
        PlacingLayout.place(main.button, beside);
        PlacingLayout.place(hint.button, foot.moved(0, -row - 0.2 * em));
        PlacingLayout.place(second.button, beside.moved(0, -row - 0.2 * em));

        double top = placeLabel(title, 0, area.width(), foot.y());
        PlacingLayout.place(progress, new Box(0.3 * em, top, area.width() - 0.6 * em, 1.1 * em));
        Box cardBox = new Box(0, top + 1.3 * em, area.width(), (card.isPresent() ? 4.6 : 2.9) * em);
        PlacingLayout.place(counts, cardBox);
        PlacingLayout.place(award, cardBox);
        counts.setVisible(card.isEmpty());
        award.setVisible(card.isPresent());
        double bottom = foot.y() - (second.action.or(() -> hint.action).isPresent() ? row + 0.4 * em : 0.2 * em);
        fitWords(area.width(), bottom - cardBox.bottom() - 0.5 * em, area.height() > ROOMY_EMS * em);
        top = placeLabel(headline, cardBox.bottom() + 0.4 * em, area.width(), bottom);
        placeLabel(words, top + 0.1 * em, area.width(), bottom);
    }

    /** Words are larger in a roomy panel, and smaller rather than cut off in a tight one. */
    private void fitWords(double width, double room, boolean roomy) {
        for (double zoom : WORD_ZOOMS.subList(roomy ? 0 : 1, WORD_ZOOMS.size())) {
            if (zoom != wordsZoom) {
                wordsZoom = zoom;
                Stream.of(headline, words).forEach(label -> PlacingLayout.zoom(panel, label, zoom));
            }
            if (heightOf(headline, width) + heightOf(words, width) <= room) {
                return;
            }
        }
    }

    private int heightOf(Label label, double width) {
        return label.getText().isEmpty()
                ? 0
                : label.computeSize((int) width - 2 * Widgets.ems(panel, 0.3), SWT.DEFAULT).y;
    }

    private double placeLabel(Label label, double top, double width, double bottom) {
        int indent = Widgets.ems(panel, 0.3);

        double height = Math.max(0, Math.min(heightOf(label, width), bottom - top));
        label.setVisible(height > 0);
        PlacingLayout.place(label, new Box(indent, top, width - 2 * indent, height));
        return top + height;
    }

    /** A button that shows only while it has something to do. */
    private final class ActionButton {
        private final Button button;
        private Text name = Text.NONE;
        private Optional<Runnable> action = Optional.empty();

        ActionButton(boolean standsOut) {
            button =
                    standsOut ? Widgets.mainButton(panel, name, this::press) : Widgets.button(panel, name, this::press);
            button.setVisible(false);
        }

        void offer(Text label, StandardIcon icon, Runnable pressed) {
            name = label;
            action = Optional.of(pressed);
            Widgets.say(button, label);
            Widgets.withIcon(button, icon);
            button.setVisible(true);
            panel.layout();
        }

        void withdraw() {
            if (button.isFocusControl()) {
                focusBoard.run();
            }
            action = Optional.empty();
            button.setVisible(false);
        }

        void press() {
            action.ifPresent(pressed -> {
                focusBoard.run();
                pressed.run();
            });
        }
    }
}
