package org.asobiba.reversi.view.classic;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicMove.Help;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.review.GameReview;
import org.asobiba.ui.widgets.Widgets;
import org.asobiba.ui.widgets.Widgets.Choice;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The classic game's part of the side panel: one set of buttons for play, another for review, and the moves. */
final class ClassicControls {
    private static final Messages MESSAGES = Messages.beside(ClassicControls.class);

    /** Both rows of buttons together, as a share of the panel's width. */
    private static final double BUTTONS_HEIGHT = 0.35;

    /** A button's face lies this far inside its bounds. */
    private static final int INSET = 2;

    private final ClassicController controller;
    private final Shortcuts shortcuts;
    private final StackLayout stack = new StackLayout();
    private final Composite playing;
    private final Composite reviewing;
    private final Button takeBack;
    private final Button redo;
    private final Button hintOrReview;
    private final Button previous;
    private final MoveList moves;

    ClassicControls(Composite parent, Shortcuts shortcuts) {
        this.shortcuts = shortcuts;
        controller = shortcuts.controller();
        parent.setLayout(new FillLayout());
        Composite root = new Composite(parent, SWT.NONE);
        Composite buttons = new Composite(root, SWT.NONE);
        buttons.setLayout(stack);

        playing = rows(buttons);
        takeBack = place(2, Widgets.button(playing, MESSAGES.text("take-back"), () -> controller.ask(Help.TAKE_BACK)));
        redo = place(2, Widgets.button(playing, MESSAGES.text("redo"), () -> controller.ask(Help.REDO)));
        hintOrReview = place(2, Widgets.button(playing, MESSAGES.text("hint"), this::hintOrReview));
        place(2, Widgets.menuButton(playing, MESSAGES.text("more"), this::more));

        reviewing = rows(buttons);
        previous = addStep("◀", MESSAGES.text("review.previous"), -1);
        addStep("▶", MESSAGES.text("review.next"), 1);
        place(2, Widgets.button(reviewing, MESSAGES.text("review.close"), controller::closeReview));
        place(2, Widgets.menuButton(reviewing, MESSAGES.text("play-on"), this::waysToPlayOn));
        place(2, Widgets.menuButton(reviewing, MESSAGES.text("more"), this::more));

        moves = new MoveList(root, controller);
        shortcuts.listenTo(moves.control());
        root.addListener(SWT.Resize, event -> arrange(root.getClientArea(), buttons));
        update();
    }

    /** The buttons grow with the panel, and the list has the rest if a row fits there. */
    private void arrange(Rectangle area, Composite buttons) {
        int height = Math.min(area.height, (int) (area.width * BUTTONS_HEIGHT));
        buttons.setBounds(0, INSET, area.width, height - INSET);
        moves.setBounds(new Rectangle(INSET, height + INSET, area.width - 2 * INSET, area.height - height - INSET));
    }

    void update() {
        ClassicBoard board = controller.board();
        enable(takeBack, board.offers(Help.TAKE_BACK));
        enable(redo, board.offers(Help.REDO));
        Widgets.say(hintOrReview, MESSAGES.text(board.position().isOver() ? "review" : "hint"));
        Composite wanted = controller.review().isPresent() ? reviewing : playing;
        if (stack.topControl != wanted) {
            Control focus = wanted.getDisplay().getFocusControl();
            boolean hadFocus = focus != null && focus.getParent() == stack.topControl;
            stack.topControl = wanted;
            wanted.getParent().layout();
            if (hadFocus) {
                (wanted == reviewing ? previous : hintOrReview).setFocus();
            }
        }
        moves.update();
    }

    private void hintOrReview() {
        if (controller.board().position().isOver()) {
            openReview();
        } else {
            controller.ask(Help.HINT);
        }
    }

    private void openReview() {
        controller.reviewAt(controller.board().played());
    }

    private List<Choice> more() {
        List<Choice> choices = new ArrayList<>();
        if (controller.review().isEmpty()) {
            choices.add(new Choice(
                    MESSAGES.text("values"),
                    controller.board().assistance().values(),
                    () -> controller.ask(Help.VALUES)));
            if (controller.offersReview()) {
                choices.add(new Choice(MESSAGES.text("review.open"), false, this::openReview));
            }
        } else if (controller.review().flatMap(GameReview::nextMistake).isPresent()) {
            choices.add(new Choice(MESSAGES.text("review.next-mistake"), false, controller::showNextMistake));
        }
        choices.addAll(shortcuts.opener().choices());
        choices.addAll(shortcuts.exporter().choices());
        return choices;
    }

    private List<Choice> waysToPlayOn() {
        return List.of(
                playOn(MESSAGES.text("play-on.as", ReversiTexts.name(DiscColour.BLACK)), HumanSides.BLACK),
                playOn(MESSAGES.text("play-on.as", ReversiTexts.name(DiscColour.WHITE)), HumanSides.WHITE),
                playOn(MESSAGES.text("play-on.two"), HumanSides.BOTH));
    }

    private Choice playOn(Text words, HumanSides people) {
        Line shown = controller.shown();
        // Nothing can be played after the last move, so play goes on from just before it.
        Line line = shown.end().isOver() && shown.length() > 0 ? shown.first(shown.length() - 1) : shown;
        return new Choice(words, false, () -> controller.playOn(line, people));
    }

    private Button addStep(String arrow, Text name, int moveCount) {
        Button step = place(1, Widgets.button(reviewing, Text.of(arrow), () -> controller.stepReview(moveCount)));
        Widgets.name(step, () -> name);
        return step;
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
                .spacing(0, 0)
                .applyTo(rows);
        return rows;
    }

    private Button place(int columns, Button button) {
        shortcuts.listenTo(button);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .span(columns, 1)
                .hint(1, 1)
                .applyTo(button);
        return button;
    }
}
