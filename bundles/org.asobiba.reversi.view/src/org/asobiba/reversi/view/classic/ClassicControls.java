package org.asobiba.reversi.view.classic;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.core.text.Messages;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicMove.Help;
import org.asobiba.ui.widgets.Widgets;
import org.asobiba.ui.widgets.Widgets.Choice;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Layout;

/** The classic game's part of the side panel: four buttons, and the moves. */
final class ClassicControls {
    private static final Messages MESSAGES = Messages.beside(ClassicControls.class);

    /** Both rows of buttons together, as a share of the panel's width. */
    private static final double BUTTONS_HEIGHT = 0.35;

    /** A button's face lies this far inside its bounds. */
    private static final int INSET = 2;

    private final ClassicController controller;
    private final Shortcuts shortcuts;
    private final Composite buttons;
    private final Button takeBack;
    private final Button redo;
    private final Button hintOrStudy;
    private final MoveList moves;

    ClassicControls(Composite parent, Shortcuts shortcuts) {
        this.shortcuts = shortcuts;
        controller = shortcuts.controller();

        buttons = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .spacing(0, 0)
                .applyTo(buttons);
        takeBack = place(Widgets.button(buttons, MESSAGES.text("take-back"), () -> controller.ask(Help.TAKE_BACK)));
        redo = place(Widgets.button(buttons, MESSAGES.text("redo"), () -> controller.ask(Help.REDO)));
        hintOrStudy = place(Widgets.button(buttons, MESSAGES.text("hint"), this::hintOrStudy));
        place(Widgets.menuButton(buttons, MESSAGES.text("more"), this::more));
        moves = new MoveList(parent);
        shortcuts.listenTo(moves.control());
        parent.setLayout(new ButtonsOverList());
        update();
    }

    /** A replay has only the way to Study, and a small child not that. */
    static Runnable forReplay(Composite parent, ClassicController controller) {
        GridLayoutFactory.fillDefaults().applyTo(parent);
        if (!controller.isForSmallChild()) {
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(1, Widgets.ems(parent, 2.6))
                    .applyTo(Widgets.button(parent, MESSAGES.text("study"), controller::study));
        }
        return () -> {};
    }

    void update() {
        ClassicBoard board = controller.board();
        enable(takeBack, board.offers(Help.TAKE_BACK));
        enable(redo, board.offers(Help.REDO));
        Widgets.say(hintOrStudy, MESSAGES.text(board.isOver() ? "study" : "hint"));
        moves.show(board.line());
    }

    private void hintOrStudy() {
        if (controller.board().isOver()) {
            controller.study();
        } else {
            controller.ask(Help.HINT);
        }
    }

    private List<Choice> more() {
        ClassicBoard board = controller.board();
        boolean costsNothing = board.isOver() || board.assistance().used();
        List<Choice> choices = new ArrayList<>();
        choices.add(
                new Choice(MESSAGES.text("values"), board.assistance().values(), () -> controller.ask(Help.VALUES)));
        choices.add(
                new Choice(MESSAGES.text(costsNothing ? "study.open" : "study.open.helped"), false, controller::study));
        choices.addAll(shortcuts.exporter().get().choices());
        return choices;
    }

    /** A button that is disabled would take the keyboard's focus with it. */
    private void enable(Button button, boolean enabled) {
        if (!enabled && button.isFocusControl()) {
            hintOrStudy.setFocus();
        }
        button.setEnabled(enabled);
    }

    private Button place(Button button) {
        shortcuts.listenTo(button);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(button);
        return button;
    }

    /** The buttons grow with the panel and are all that it asks room for. The list has the rest if a row fits there. */
    @NonNullByDefault({})
    private final class ButtonsOverList extends Layout {
        @Override
        protected Point computeSize(Composite parent, int width, int height, boolean flush) {
            return new Point(width, (int) (width * BUTTONS_HEIGHT));
        }

        @Override
        protected void layout(Composite parent, boolean flush) {
            Rectangle area = parent.getClientArea();
            int height = Math.min(area.height, (int) (area.width * BUTTONS_HEIGHT));
            buttons.setBounds(0, INSET, area.width, height - INSET);
            moves.setBounds(new Rectangle(INSET, height + INSET, area.width - 2 * INSET, area.height - height - INSET));
        }
    }
}
