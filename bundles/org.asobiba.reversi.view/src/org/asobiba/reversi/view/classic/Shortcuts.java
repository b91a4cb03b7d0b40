package org.asobiba.reversi.view.classic;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.asobiba.reversi.model.classic.ClassicMove.Help;
import org.asobiba.reversi.view.records.RecordExporter;
import org.asobiba.ui.Input;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/** The keys that work wherever the focus is in a classic game. The letters a to h are left to name columns. */
record Shortcuts(ClassicController controller, Supplier<RecordExporter> exporter) {
    private static final Map<Character, Help> HELP_KEYS =
            Map.of('u', Help.TAKE_BACK, 'r', Help.REDO, 'i', Help.HINT, 'v', Help.VALUES);

    void handle(Input input) {
        if (input instanceof Input.Copy) {
            exporter.get().copy();
        } else if (input instanceof Input.Paste && !controller.isForSmallChild()) {
            controller.studyClipboard();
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
        if (key == 's' && controller.board().isOver() && !controller.isForSmallChild()) {
            controller.study();
        }
        Optional.ofNullable(HELP_KEYS.get(key))
                .filter(help -> help != Help.VALUES || !controller.isForSmallChild())
                .ifPresent(controller::ask);
    }
}
