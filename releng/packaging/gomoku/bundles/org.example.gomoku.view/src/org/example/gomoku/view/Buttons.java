package org.example.gomoku.view;

import java.util.List;
import org.asobiba.ui.Board;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** Take back and Hint, at the foot of the side panel's free space. */
record Buttons(Assistance assistance) implements Board.Extras {
    @Override
    public Runnable create(Composite parent) {
        GridLayout layout = new GridLayout(2, true);
        layout.marginWidth = 0;
        layout.marginHeight = 0;
        parent.setLayout(layout);
        Button back = Widgets.button(parent, GomokuView.MESSAGES.text("take-back"), assistance::takeBack);
        Button hint = Widgets.button(parent, GomokuView.MESSAGES.text("hint"), assistance::askForHint);
        Widgets.withIcon(back, Widgets.StandardIcon.TAKE_BACK);
        Widgets.withIcon(hint, Widgets.StandardIcon.HINT);
        for (Button button : List.of(back, hint)) {
            GridData place = new GridData(SWT.FILL, SWT.END, true, true);
            place.heightHint = Widgets.ems(parent, 2.4);
            button.setLayoutData(place);
        }
        return () -> {
            back.setEnabled(assistance.canTakeBack());
            hint.setEnabled(assistance.isPersonToMove());
        };
    }
}
