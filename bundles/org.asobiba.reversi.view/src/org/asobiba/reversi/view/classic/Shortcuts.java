package org.asobiba.reversi.view.classic;

import java.util.Map;
import java.util.Optional;
import org.asobiba.reversi.model.classic.ClassicMove.Help;
import org.asobiba.reversi.view.records.RecordExporter;
import org.asobiba.reversi.view.records.RecordOpener;
import org.asobiba.ui.Input;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/** The keys that work wherever the focus is in a classic game. The letters a to h are left to name columns. */
record Shortcuts(ClassicController controller, RecordOpener opener, RecordExporter exporter) {
    private static final Map<Character, Help> HELP_KEYS =
            Map.of('u', Help.TAKE_BACK, 'r', Help.REDO, 'i', Help.HINT, 'v', Help.VALUES);

    void handle(Input input) {
        if (input instanceof Input.Copy) {
            exporter.copy();
        } else if (input instanceof Input.Paste) {
            opener.paste();
        } else if (input instanceof Input.Typed typed) {
            type(typed.character());
        }
    }

    /** Takes the same keys from a control in the side panel. */
    void listenTo(Control control) {
        control.addListener(SWT.KeyDown, event -> {
            int modifiers = event.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT;
            if (modifiers == 0 && Character.isLetter(event.character)) {
                // Otherwise a list would start a search of its own.
                event.doit = false;
                type(Character.toLowerCase(event.character));
            } else if (modifiers == SWT.MOD1 && (event.keyCode == 'c' || event.keyCode == 'v')) {
                handle(event.keyCode == 'c' ? new Input.Copy() : new Input.Paste());
            }
        });
    }

    private void type(char key) {
        if (controller.review().isEmpty()) {
            Optional.ofNullable(HELP_KEYS.get(key))
                    .filter(help -> help != Help.VALUES || !controller.isForSmallChild())
                    .ifPresent(controller::ask);
        } else if (key == 'm') {
            controller.showNextMistake();
        } else if (key == 'p' || key == 'n') {
            controller.stepReview(key == 'p' ? -1 : 1);
        }
    }
}
