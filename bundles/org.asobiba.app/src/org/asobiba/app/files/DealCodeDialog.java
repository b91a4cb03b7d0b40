package org.asobiba.app.files;

import java.util.Optional;
import java.util.function.Consumer;
import org.asobiba.app.TextClipboard;
import org.asobiba.app.play.Navigator;
import org.asobiba.core.save.DealCode;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.session.GameHost;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;

/** Asks for a deal code, starting from the one on the clipboard if there is one. */
public final class DealCodeDialog extends Sheet {
    private static final Messages MESSAGES = FileOpener.MESSAGES;

    private final Navigator navigator;
    private Consumer<Text> complain = reason -> {};
    private String typed = "";

    public DealCodeDialog(Navigator navigator) {
        super(navigator.shell(), MESSAGES.text("code.title"));
        this.navigator = navigator;
    }

    /** Puts the code of the game on show on the clipboard, and shows it. */
    public static void copy(GameHost host, DealCode code) {
        new TextClipboard(Display.getCurrent()).put(code.text());
        host.tell(MESSAGES.text("code.copied"));
    }

    @Override
    protected void fill(Composite body) {
        GridDataFactory wide =
                GridDataFactory.fillDefaults().grab(true, false).hint(Widgets.ems(body, 30), SWT.DEFAULT);
        wide.applyTo(Widgets.label(body, MESSAGES.text("code.prompt")));
        org.eclipse.swt.widgets.Text field = new org.eclipse.swt.widgets.Text(body, SWT.BORDER);
        wide.applyTo(field);
        Widgets.name(field, () -> MESSAGES.text("code.title"));
        Widgets.describe(field, () -> MESSAGES.text("code.prompt"));
        Label problem = Widgets.warning(body, Text.NONE);
        wide.hint(Widgets.ems(body, 30), Widgets.ems(body, 4.5)).applyTo(problem);
        complain = reason -> {
            Widgets.say(problem, reason);
            Widgets.announce(problem, reason);
        };
        field.addListener(SWT.Modify, event -> {
            typed = field.getText();
            complain.accept(Text.NONE);
        });
        field.setText(codeOnClipboard(body.getDisplay()));
        field.selectAll();
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(MESSAGES.text("code.play"));
    }

    @Override
    protected void okPressed() {
        try {
            navigator.play(DealCode.parse(typed));
            super.okPressed();
        } catch (BadInput e) {
            complain.accept(e.reason());
        }
    }

    private static String codeOnClipboard(Display display) {
        try {
            return DealCode.parse(new TextClipboard(display).get()).text();
        } catch (BadInput e) {
            return "";
        }
    }
}
