package org.asobiba.bench;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** The least that an SWT program does: the baseline of the start-up benchmark. */
public final class BareShell {
    private static int colour = SWT.COLOR_DARK_GREEN;

    private BareShell() {}

    /** Shows one painted window, which changes colour at a click, until it is closed. */
    public static void main(String[] words) {
        Display display = new Display();
        Shell shell = new Shell(display);
        shell.setBounds(460, 240, 1000, 720);
        shell.addListener(SWT.MouseUp, event -> {
            colour = SWT.COLOR_DARK_BLUE;
            shell.redraw();
        });
        shell.addPaintListener(event -> {
            event.gc.setBackground(display.getSystemColor(colour));
            event.gc.fillRectangle(shell.getClientArea());
            event.gc.drawText("Asobiba", 20, 20);
        });
        shell.open();
        while (!shell.isDisposed()) {
            if (!display.readAndDispatch()) {
                display.sleep();
            }
        }
        display.dispose();
    }
}
