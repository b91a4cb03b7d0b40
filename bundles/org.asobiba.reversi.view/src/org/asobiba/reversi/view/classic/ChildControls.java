package org.asobiba.reversi.view.classic;

import org.asobiba.core.text.Messages;
import org.asobiba.reversi.model.classic.ClassicMove.Help;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The classic game's part of the side panel for a small child: Take back and Hint, with icons. */
final class ChildControls {
    private static final Messages MESSAGES = Messages.beside(ChildControls.class);

    private final Shortcuts shortcuts;
    private final Button takeBack;
    private final Button hint;

    ChildControls(Composite parent, Shortcuts shortcuts) {
        this.shortcuts = shortcuts;
        GridLayoutFactory.fillDefaults().margins(0, 2).spacing(0, 0).applyTo(parent);
        takeBack = button(parent, "take-back", Widgets.StandardIcon.TAKE_BACK, Help.TAKE_BACK);
        hint = button(parent, "hint", Widgets.StandardIcon.HINT, Help.HINT);
        update();
    }

    void update() {
        boolean offered = shortcuts.controller().board().offers(Help.TAKE_BACK);
        // A disabled button would take the keyboard's focus with it.
        if (!offered && takeBack.isFocusControl()) {
            hint.setFocus();
        }
        takeBack.setEnabled(offered);
    }

    private Button button(Composite parent, String key, Widgets.StandardIcon icon, Help help) {
        Button button = Widgets.withIcon(
                Widgets.button(
                        parent, MESSAGES.text(key), () -> shortcuts.controller().ask(help)),
                icon);
        shortcuts.listenTo(button);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(button);
        return button;
    }
}
