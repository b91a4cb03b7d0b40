package org.asobiba.reversi.view.study;

import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.asobiba.core.text.Messages;
import org.asobiba.reversi.records.GameNode;
import org.asobiba.reversi.study.StudySession;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ScrollBar;

/** The score sheet, and under it the comment on the position on the board. */
final class MovesPage {
    private static final Messages MESSAGES = Messages.beside(MovesPage.class);

    private final StudySession session;
    private final Composite page;
    private final ScoreSheetView sheet;
    private final org.eclipse.swt.widgets.Text comment;
    private final Label caption;
    private boolean typing;
    private boolean filling;

    MovesPage(Composite parent, StudySession session, StudyActions actions, DoubleSupplier em) {
        this.session = session;
        page = new Composite(parent, SWT.NONE);
        sheet = new ScoreSheetView(page, session, actions, em);
        caption = Widgets.note(page, MESSAGES.text("comment"));
        comment = new org.eclipse.swt.widgets.Text(page, SWT.MULTI | SWT.WRAP | SWT.BORDER | SWT.V_SCROLL);
        comment.setTextLimit(GameNode.MAX_COMMENT);
        Widgets.name(comment, () -> MESSAGES.text("comment"));
        comment.addListener(SWT.Modify, event -> {
            if (!filling) {
                typing = true;
                session.comment(comment.getText());
                typing = false;
            }
        });
        comment.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_ESCAPE) {
                event.doit = false;
                actions.focusBoard();
            } else if (event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS) {
                // A field of many lines would keep Tab to itself.
                event.doit = true;
            }
        });
        page.addListener(SWT.Resize, event -> arrange(em.getAsDouble()));
    }

    Control control() {
        return page;
    }

    void focusComment() {
        comment.setFocus();
        comment.setSelection(comment.getCharCount());
    }

    void update() {
        sheet.update();
        String stored = session.study().node().comment();
        // The tree holds a comment without the space that has just been typed at its end.
        if (!typing && !stored.equals(comment.getText().replace("\r\n", "\n").strip())) {
            filling = true;
            comment.setText(stored);
            filling = false;
        }
    }

    /** On a low page the caption stands beside the field, and not above it. */
    private void arrange(double em) {
        Point size = page.getSize();
        Point words = caption.computeSize(SWT.DEFAULT, SWT.DEFAULT);
        boolean low = size.y < 20 * em;
        int field = (int) (em * (low ? 2.4 : 4.6));
        int left = low ? words.x + 6 : 2;
        int top = size.y - field - 2;
        sheet.control().setBounds(2, 2, size.x - 4, top - (low ? 6 : words.y + 8));
        caption.setBounds(2, low ? top + (field - words.y) / 2 : top - words.y - 2, words.x, words.y);
        // GTK prints an assertion for a scroll bar that is shorter than its slider. The field still follows the caret.
        ScrollBar bar = Objects.requireNonNull(comment.getVerticalBar());
        bar.setVisible(false);
        comment.setBounds(left, top, size.x - left - 2, field);
        bar.setVisible(!low);
    }
}
