package org.asobiba.ui.frame;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Sound;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** The frame of every game: the board as large as fits, and the side panel. Games come and go as stages in it. */
public final class GameFrame {
    private final Composite frame;
    private final Guard guard;
    private final BoardCanvas board;
    private final SidePanel panel;
    private final Consumer<Sound> sounds;

    public GameFrame(Composite parent, Text name, Guard guard, Consumer<Sound> sounds) {
        this.guard = guard;
        this.sounds = sounds;
        parent.setLayout(new FillLayout());
        frame = new Composite(parent, SWT.NONE);
        board = new BoardCanvas(frame, name, guard);
        panel = new SidePanel(frame, guard);
        frame.setLayout(new CallbackLayout(this::arrange));
    }

    public BoardCanvas board() {
        return board;
    }

    public SidePanel panel() {
        return panel;
    }

    public Guard guard() {
        return guard;
    }

    public Display display() {
        return frame.getDisplay();
    }

    public Shell shell() {
        return frame.getShell();
    }

    /** A dialog that is open over a window, and must keep the keyboard. */
    public static Optional<Shell> dialogOver(Shell window) {
        return Stream.of(window.getShells()).filter(Shell::isVisible).findFirst();
    }

    /** Gives the board the keyboard: now, or once a dialog has closed, since it would be taken from the dialog. */
    public void setFocus() {
        Optional<Shell> dialog = dialogOver(shell());
        if (dialog.isEmpty()) {
            board.control().setFocus();
            return;
        }
        dialog.get()
                .addListener(
                        SWT.Dispose,
                        event -> event.display.asyncExec(() -> {
                            if (!frame.isDisposed() && frame.isVisible()) {
                                setFocus();
                            }
                        }));
    }

    public void cover(Cover cover) {
        board.cover(cover);
        panel.extras().setVisible(!(cover instanceof Cover.Curtain));
    }

    /** Shows that the game has failed, in place of all that it drew. */
    public void showFailure(Text headline, Text body, Text actionName, Runnable action) {
        cover(new Cover.Curtain(Covers::brokenCard, headline, body, actionName, action));
        panel.say(headline, Text.NONE, Text.NONE, false);
        clearControls().setLayout(new FillLayout());
        Widgets.mainButton(panel.controls(), actionName, action);
        layout();
    }

    /** Empties the place for buttons at the foot of the panel, and gives it to be filled. */
    public Composite clearControls() {
        if (Stream.of(panel.controls().getChildren()).anyMatch(Control::isFocusControl)) {
            setFocus();
        }
        Stream.of(panel.controls().getChildren()).forEach(Control::dispose);
        return panel.controls();
    }

    public void layout() {
        frame.layout(true, true);
    }

    void sound(Sound sound) {
        sounds.accept(sound);
    }

    private void arrange(Rectangle area) {
        int margin = Theme.of(frame).ems(0.5 * SidePanel.scaleOf(frame));
        int width = panel.width();
        int left = area.width - width - 2 * margin;
        board.control().setBounds(margin, margin, Math.max(1, left - margin - margin / 2), area.height - 2 * margin);
        panel.control().setBounds(left, 2 * margin, width, area.height - 4 * margin);
    }
}
