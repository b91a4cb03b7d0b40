package org.asobiba.ui.widgets;

import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.ConfirmationGuard;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;

/** A modal dialog that fits the screen, with its buttons in the player's language. It has Close unless told more. */
public abstract class Sheet extends Dialog {
    private static final Messages MESSAGES = Messages.beside(Sheet.class);
    private static final int SMALLEST_WIDTH = 600;
    private static final int SMALLEST_HEIGHT = 420;

    private final Text title;

    /** A dialog over a window. */
    protected Sheet(Shell parent, Text title) {
        super(parent);
        this.title = title;
    }

    /** Shows a message, and returns when it has been read. */
    public static void tell(Shell parent, Text title, Text message) {
        new QuestionDialog(parent, title, message, Optional.empty()).open();
    }

    /**
     * Asks before deleting or replacing something. The button that agrees says what will be done. While a small child is
     * playing, an adult has to answer a question first.
     */
    public static boolean confirm(Shell parent, Text title, Text message, Text action) {
        return ConfirmationGuard.passes(parent)
                && new QuestionDialog(parent, title, message, Optional.of(action)).open() == OK;
    }

    /** True at once unless a small child is playing. Then an adult has to answer a question, as for {@link #confirm}. */
    public static boolean askForAdult(Shell parent) {
        return ConfirmationGuard.passes(parent);
    }

    /** Makes the controls, in a body that has a one-column {@link org.eclipse.swt.layout.GridLayout}. */
    protected abstract void fill(Composite body);

    /** The words of a button that ends the dialog with {@link #OK}. With one, the other button is Cancel. */
    protected Optional<Text> action() {
        return Optional.empty();
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    @NonNullByDefault({})
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        Widgets.say(shell, title);
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        Composite body = new Composite(parent, SWT.NONE);
        int space = Widgets.ems(parent, 0.7);
        GridLayoutFactory.fillDefaults()
                .extendedMargins(2 * space, 2 * space, 2 * space, 0)
                .spacing(space, space)
                .applyTo(body);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
        fill(body);
        // Orca takes SWT's dialogs for ordinary windows, and reads nothing in them but the focus.
        body.getShell().addListener(SWT.Activate, new Listener() {
            @Override
            public void handleEvent(Event event) {
                body.getShell().removeListener(SWT.Activate, this);
                Widgets.announce(body, Widgets.shownText(body));
            }
        });
        return body;
    }

    @Override
    @NonNullByDefault({})
    protected void createButtonsForButtonBar(Composite parent) {
        Optional<Text> action = action();
        action.ifPresent(words -> createButton(parent, IDialogConstants.OK_ID, words.get(), true));
        Text leave = MESSAGES.text(action.isPresent() ? "cancel" : "close");
        Button button = createButton(parent, IDialogConstants.CANCEL_ID, leave.get(), action.isEmpty());
        setButtonLayoutData(Widgets.withIcon(button, Icon.CLOSE.in(Tint.INDIGO)));
    }

    @Override
    @NonNullByDefault({})
    protected void setButtonLayoutData(Button button) {
        int wanted = button.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + Widgets.ems(button, 1.5);
        GridDataFactory.fillDefaults()
                .hint(Math.max(wanted, Widgets.ems(button, 7.5)), Widgets.ems(button, 2.8))
                .applyTo(button);
    }

    @Override
    protected Point getInitialSize() {
        Point wanted = super.getInitialSize();
        Rectangle screen = getShell().getMonitor().getClientArea();
        // Leaves room for a title bar, which GTK does not count.
        Point size = new Point(
                Math.min(wanted.x, screen.width), Math.min(wanted.y, screen.height - Widgets.ems(getShell(), 2)));
        // Squeezed further, its controls would get less than they need, for which GTK prints assertions.
        getShell().setMinimumSize(Math.min(size.x, SMALLEST_WIDTH), Math.min(size.y, SMALLEST_HEIGHT));
        return size;
    }
}
