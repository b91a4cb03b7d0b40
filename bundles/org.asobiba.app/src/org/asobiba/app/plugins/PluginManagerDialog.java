package org.asobiba.app.plugins;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.Scroller;
import org.asobiba.core.text.Messages;
import org.asobiba.plugins.Plugin;
import org.asobiba.plugins.Plugins;
import org.asobiba.ui.frame.UiThread;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** Lists the plug-ins, and follows them as they change. */
final class PluginManagerDialog extends Sheet {
    static final Messages MESSAGES = Messages.beside(PluginManagerDialog.class);

    private final Plugins plugins;
    private final GameRegistry registry;
    private final PluginActions actions;
    private final Map<String, PluginRow> rows = new LinkedHashMap<>();

    PluginManagerDialog(Shell parent, Plugins plugins, GameRegistry registry, PluginActions actions) {
        super(parent, MESSAGES.text("title"));
        this.plugins = plugins;
        this.registry = registry;
        this.actions = actions;
    }

    /** Scrolls to a plug-in, and puts the focus on it. */
    void reveal(String id) {
        Optional.ofNullable(rows.get(id)).ifPresent(PluginRow::focus);
    }

    @Override
    protected void fill(Composite body) {
        Scroller list = new Scroller(body);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.ems(body, 48), Widgets.ems(body, 33))
                .applyTo(list.control());
        GridLayoutFactory.fillDefaults().spacing(0, Widgets.ems(body, 0.6)).applyTo(list.content());
        Label empty = Widgets.label(list.content(), MESSAGES.text("empty"));
        GridData emptyPlace = GridDataFactory.fillDefaults().grab(true, false).create();
        empty.setLayoutData(emptyPlace);
        Button install = createFooter(body);

        Runnable update = () -> {
            if (!body.isDisposed()) {
                update(list.content(), install);
                emptyPlace.exclude = !rows.isEmpty();
                empty.setVisible(rows.isEmpty());
                list.fit();
                list.content().layout(true, true);
            }
        };
        UiThread ui = new UiThread(body.getDisplay());
        Runnable listener = () -> ui.execute(update);
        plugins.addListener(listener);
        body.addListener(SWT.Dispose, event -> plugins.removeListener(listener));
        update.run();
        // Scrolls to the first plug-in that has a problem, since that is usually why the manager was opened.
        ui.execute(() -> plugins.list().stream()
                .filter(plugin -> plugin.problem().isPresent())
                .findFirst()
                .ifPresent(plugin -> reveal(plugin.id())));
    }

    private Button createFooter(Composite body) {
        Composite footer = new Composite(body, SWT.NONE);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .indent(0, Widgets.ems(body, 0.5))
                .applyTo(footer);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .spacing(Widgets.ems(body, 1), 0)
                .applyTo(footer);
        Button install = Widgets.button(footer, MESSAGES.text("install.choose"), actions::askAndInstall);
        GridDataFactory.swtDefaults()
                .hint(Widgets.ems(body, 10), Widgets.ems(body, 2.8))
                .applyTo(install);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(Widgets.ems(body, 30), SWT.DEFAULT)
                .applyTo(Widgets.note(footer, MESSAGES.text("install.hint")));
        return install;
    }

    /** Rows are kept, so that the focus stays on the button that was pressed. */
    private void update(Composite list, Button fallback) {
        List<Plugin> all = plugins.list();
        for (String id : List.copyOf(rows.keySet())) {
            if (all.stream().noneMatch(plugin -> plugin.id().equals(id))) {
                fallback.setFocus();
                rows.remove(id).control().dispose();
            }
        }
        for (Plugin plugin : all) {
            PluginRow row = rows.computeIfAbsent(plugin.id(), id -> new PluginRow(list, plugin, registry, actions));
            row.show(plugin);
            row.control().moveBelow(null);
        }
    }
}
