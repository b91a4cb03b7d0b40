package org.asobiba.app.plugins;

import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.plugins.Plugin;
import org.asobiba.plugins.PluginInfo;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** Says what a pack is and what it may do, before any of its code runs. */
final class InstallDialog extends Sheet {
    private static final Messages MESSAGES = PluginManagerDialog.MESSAGES;

    private final PluginInfo pack;
    private final Optional<Plugin> earlier;

    InstallDialog(Shell parent, PluginInfo pack, Optional<Plugin> earlier) {
        super(parent, MESSAGES.text("install.title"));
        this.pack = pack;
        this.earlier = earlier;
    }

    @Override
    protected void fill(Composite body) {
        GridDataFactory wide =
                GridDataFactory.fillDefaults().grab(true, false).hint(Widgets.ems(body, 30), SWT.DEFAULT);
        wide.applyTo(Widgets.heading(body, pack.name()));
        Composite facts = new Composite(body, SWT.NONE);
        wide.applyTo(facts);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .spacing(Widgets.ems(body, 1.2), Widgets.ems(body, 0.3))
                .applyTo(facts);
        fact(
                facts,
                "version",
                earlier.map(old -> MESSAGES.text(
                                "replaces", pack.version(), old.info().version()))
                        .orElse(Text.of(pack.version())));
        fact(facts, "provider", pack.provider().get().isEmpty() ? MESSAGES.text("no-provider") : pack.provider());
        fact(facts, "games", pack.gameNames());
        wide.copy().indent(0, Widgets.ems(body, 0.5)).applyTo(Widgets.warning(body, MESSAGES.text("rights")));
        wide.applyTo(Widgets.label(body, MESSAGES.text("rights.more")));
        // Enter must not install what was dropped by accident.
        body.getDisplay().asyncExec(() -> {
            if (!body.isDisposed()) {
                getButton(IDialogConstants.CANCEL_ID).setFocus();
            }
        });
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(MESSAGES.text(earlier.isPresent() ? "update" : "install"));
    }

    private static void fact(Composite facts, String key, Text value) {
        Widgets.note(facts, MESSAGES.text(key));
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(Widgets.label(facts, value));
    }
}
