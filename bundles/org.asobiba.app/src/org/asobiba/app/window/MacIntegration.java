package org.asobiba.app.window;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.asobiba.app.Commands;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** What macOS asks of an application through its own menu and events. Other systems have neither. */
final class MacIntegration {
    private static final String KEY = MacIntegration.class.getName();
    private static final Map<Integer, String> COMMANDS =
            Map.of(SWT.ID_ABOUT, "about", SWT.ID_PREFERENCES, "preferences");

    private final Display display;
    private final List<Path> waiting = new ArrayList<>();
    private Consumer<Path> opener = waiting::add;

    private MacIntegration(Display display) {
        this.display = display;
    }

    /** The Finder sends a double-clicked file as an event, which may come before the workbench is ready for it. */
    static MacIntegration of(Display display) {
        if (display.getData(KEY) instanceof MacIntegration known) {
            return known;
        }
        MacIntegration made = new MacIntegration(display);
        display.setData(KEY, made);
        display.addListener(SWT.OpenDocument, event -> made.opener.accept(Path.of(event.text)));
        if ("cocoa".equals(SWT.getPlatform())) {
            letButtonsTakeFocus();
        }
        return made;
    }

    /**
     * Unless Keyboard navigation is on in System Settings, a button answers no to {@code canBecomeKeyView}, and SWT then
     * refuses it the focus. Home's tiles are buttons, so SWT's button class gets the method of its plain view: yes.
     */
    private static void letButtonsTakeFocus() {
        try {
            Class<?> os = Class.forName("org.eclipse.swt.internal.cocoa.OS", true, SWT.class.getClassLoader());
            Method lookUp = os.getMethod("objc_lookUpClass", String.class);
            Object selector = os.getField("sel_canBecomeKeyView").get(null);
            Object answer = os.getMethod("class_getMethodImplementation", long.class, long.class)
                    .invoke(null, lookUp.invoke(null, "SWTView"), selector);
            os.getMethod("class_addMethod", long.class, long.class, long.class, String.class)
                    .invoke(null, lookUp.invoke(null, "SWTButton"), selector, answer, "@:");
        } catch (ReflectiveOperationException e) {
            ILog.of(MacIntegration.class).warn("Buttons take the focus only with Keyboard navigation on", e);
        }
    }

    void connect(Commands commands, Consumer<Path> fileOpener) {
        Menu applicationMenu = display.getSystemMenu();
        if (applicationMenu != null) {
            for (MenuItem item : applicationMenu.getItems()) {
                String command = COMMANDS.get(item.getID());
                if (command != null) {
                    item.addListener(SWT.Selection, event -> commands.run(command));
                }
            }
        }
        opener = fileOpener;
        waiting.forEach(fileOpener);
        waiting.clear();
    }
}
