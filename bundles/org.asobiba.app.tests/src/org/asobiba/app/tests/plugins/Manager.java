package org.asobiba.app.tests.plugins;

import org.asobiba.app.tests.App;
import org.asobiba.app.tests.plugins.faulty.Fault;
import org.asobiba.plugins.Plugin;
import org.asobiba.plugins.Plugins;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;

/** The plug-in manager, used with the mouse. */
record Manager(App app, Shell shell) {
    static Manager openWith(App app, String button) {
        app.click(button);
        return new Manager(app, app.dialog("Plug-ins"));
    }

    /** Switches every plug-in on, removes every pack, and dismisses what was said of them. */
    static void restore(App app) {
        Fault.NOWHERE.arm();
        Plugins plugins = App.osgi(Plugins.class);
        for (Plugin plugin : plugins.list()) {
            if (plugin.fromPack()) {
                plugins.uninstall(plugin.id());
            } else {
                plugins.setEnabled(plugin.id(), true);
            }
        }
        app.run(() -> App.visibleIn(app.shell())
                .filter(control -> control instanceof Button button && "OK".equals(button.getText()))
                .findFirst()
                .ifPresent(button -> button.notifyListeners(SWT.Selection, new Event())));
    }

    void press(String plugin, String words) {
        Button button = app.find(
                Button.class,
                each -> each.getText().equals(words)
                        && App.wordsIn(each.getParent().getParent()).startsWith(plugin + " |"));
        app.click(button);
    }

    void close() {
        app.click("Close");
        app.awaitNoDialog();
    }
}
