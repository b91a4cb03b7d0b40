package org.asobiba.bench;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** The least that an SWT program does: the baseline of the start-up benchmark. */
public final class BareShell {
    private BareShell() {}

    /** Shows one painted window until it is closed. */
    public static void main(String[] words) {
        Display display = new Display();
        Shell shell = new Shell(display);
        shell.setBounds(400, 200, 1000, 720);
        shell.addPaintListener(event -> {
            event.gc.setBackground(display.getSystemColor(SWT.COLOR_DARK_GREEN));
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
