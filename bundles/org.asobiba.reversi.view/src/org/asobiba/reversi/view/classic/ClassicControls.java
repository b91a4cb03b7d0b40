package org.asobiba.reversi.view.classic;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Colour;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicMove.Help;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.play.People;
import org.asobiba.reversi.view.board.Words;
import org.asobiba.reversi.view.records.RecordExporter;
import org.asobiba.reversi.view.records.RecordOpener;
import org.asobiba.reversi.view.review.GameReview;
import org.asobiba.ui.widgets.Widgets;
import org.asobiba.ui.widgets.Widgets.Choice;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The classic game's part of the side panel: one set of buttons for play, another for review, and the moves. */
final class ClassicControls {
    private static final Messages MESSAGES = Messages.beside(ClassicControls.class);

    private final Sitting sitting;
    private final RecordOpener opener;
    private final RecordExporter exporter;
    private final StackLayout stack = new StackLayout();
    private final Composite playing;
    private final Composite reviewing;
    private final Button takeBack;
    private final Button redo;
    private final Button hintOrReview;
    private final MoveList moves;

    ClassicControls(Composite parent, Sitting sitting, RecordOpener opener, RecordExporter exporter) {
        this.sitting = sitting;
        this.opener = opener;
        this.exporter = exporter;
        GridLayoutFactory.fillDefaults().spacing(0, 4).applyTo(parent);
        Composite buttons = new Composite(parent, SWT.NONE);
        buttons.setLayout(stack);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(buttons);

        playing = rows(buttons);
        takeBack = place(2, Widgets.button(playing, MESSAGES.text("take-back"), () -> sitting.ask(Help.TAKE_BACK)));
        redo = place(2, Widgets.button(playing, MESSAGES.text("redo"), () -> sitting.ask(Help.REDO)));
        hintOrReview = place(2, Widgets.button(playing, MESSAGES.text("hint"), this::hintOrReview));
        place(2, Widgets.menuButton(playing, MESSAGES.text("more"), this::more));

        reviewing = rows(buttons);
        addStep("◀", MESSAGES.text("review.previous"), -1);
        addStep("▶", MESSAGES.text("review.next"), 1);
        place(2, Widgets.button(reviewing, MESSAGES.text("review.close"), sitting::closeReview));
        place(2, Widgets.menuButton(reviewing, MESSAGES.text("play-on"), this::waysToPlayOn));
        place(2, Widgets.menuButton(reviewing, MESSAGES.text("more"), this::more));

        moves = new MoveList(parent, sitting);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).indent(2, 0).applyTo(moves.control());
        update();
    }

    void update() {
        ClassicBoard board = sitting.board();
        enable(takeBack, board.offers(Help.TAKE_BACK));
        enable(redo, board.offers(Help.REDO));
        Widgets.say(hintOrReview, MESSAGES.text(board.position().isOver() ? "review" : "hint"));
        Composite wanted = sitting.review().isPresent() ? reviewing : playing;
        if (stack.topControl != wanted) {
            Control focus = wanted.getDisplay().getFocusControl();
            boolean hadFocus = focus != null && focus.getParent() == stack.topControl;
            stack.topControl = wanted;
            wanted.getParent().layout();
            if (hadFocus) {
                (wanted == reviewing ? moves.control() : hintOrReview).setFocus();
            }
        }
        moves.update();
    }

    private void hintOrReview() {
        if (sitting.board().position().isOver()) {
            openReview();
        } else {
            sitting.ask(Help.HINT);
        }
    }

    private void openReview() {
        sitting.reviewAt(sitting.board().played());
    }

    private List<Choice> more() {
        List<Choice> choices = new ArrayList<>();
        if (sitting.review().isEmpty()) {
            choices.add(new Choice(
                    MESSAGES.text("values"), sitting.board().assistance().values(), () -> sitting.ask(Help.VALUES)));
            if (sitting.offersReview()) {
                choices.add(new Choice(MESSAGES.text("review.open"), false, this::openReview));
            }
        } else if (sitting.review().flatMap(GameReview::nextMistake).isPresent()) {
            choices.add(new Choice(MESSAGES.text("review.next-mistake"), false, sitting::showNextMistake));
        }
        choices.addAll(opener.choices());
        choices.addAll(exporter.choices());
        return choices;
    }

    private List<Choice> waysToPlayOn() {
        return List.of(
                playOn(MESSAGES.text("play-on.as", Words.name(Colour.BLACK)), People.BLACK),
                playOn(MESSAGES.text("play-on.as", Words.name(Colour.WHITE)), People.WHITE),
                playOn(MESSAGES.text("play-on.two"), People.BOTH));
    }

    private Choice playOn(Text words, People people) {
        Line shown = sitting.shown();
        // Nothing can be played after the last move, so play goes on from just before it.
        Line line = shown.end().isOver() && shown.length() > 0 ? shown.first(shown.length() - 1) : shown;
        return new Choice(words, false, () -> sitting.playOn(line, people));
    }

    private void addStep(String arrow, Text name, int moveCount) {
        Widgets.name(
                place(1, Widgets.button(reviewing, Text.of(arrow), () -> sitting.stepReview(moveCount))), () -> name);
    }

    /** A button that is disabled would take the keyboard's focus with it. */
    private void enable(Button button, boolean enabled) {
        if (!enabled && button.isFocusControl()) {
            hintOrReview.setFocus();
        }
        button.setEnabled(enabled);
    }

    private static Composite rows(Composite parent) {
        Composite rows = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(4)
                .equalWidth(true)
                .spacing(2, 2)
                .applyTo(rows);
        return rows;
    }

    private static Button place(int columns, Button button) {
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .span(columns, 1)
                .hint(1, Widgets.ems(button, 2.5))
                .applyTo(button);
        return button;
    }
}
