package org.asobiba.probe;

import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** Follows the open menu, which SWT cannot be asked for. For the UI thread. */
final class Menus {
    private Menu open;
    private String chosen = "";

    Menus(Display display) {
        display.addFilter(SWT.Show, event -> {
            if (event.widget instanceof Menu menu) {
                open = menu;
                chosen = "";
            }
        });
        display.addFilter(SWT.Arm, event -> {
            if (event.widget instanceof MenuItem item && item.getParent() == open) {
                chosen = item.getText().replace("&", "");
            }
        });
    }

    /** The words of the item that is lit. Empty while no menu is open. */
    Map<String, Object> describe() {
        return open != null && !open.isDisposed() && open.getVisible() ? Map.of("lit", chosen) : Map.of();
    }
}
