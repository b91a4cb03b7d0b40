package org.asobiba.app;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Store;
import org.asobiba.storage.StoreListener;
import org.asobiba.ui.access.Announcer;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.UiThread;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** What the player must be told without a dialog. Every part shows the same bar of them, above its content. */
public final class Notices {
    private static final Messages MESSAGES = Messages.beside(Notices.class);
    private static final int MAX_SHOWN = 3;

    private final List<Text> unread = new ArrayList<>();
    private final List<Runnable> bars = new ArrayList<>();
    private final Announcer announcer;
    private Optional<Text> trouble = Optional.empty();

    @Inject
    public Notices(Display display, Store store) {
        announcer = Announcer.of(display);
        UiThread ui = new UiThread(display);
        store.addListener(new StoreListener() {
            @Override
            public void notice(Text notice) {
                ui.execute(() -> tell(notice));
            }

            @Override
            public void trouble(Optional<Text> warning) {
                ui.execute(() -> {
                    warning.filter(words -> trouble.isEmpty()).ifPresent(announcer::say);
                    trouble = warning;
                    bars.forEach(Runnable::run);
                });
            }
        });
    }

    /** Shows a line until the player dismisses it. */
    public void tell(Text notice) {
        unread.removeIf(earlier -> earlier.get().equals(notice.get()));
        unread.add(notice);
        announcer.say(notice);
        bars.forEach(Runnable::run);
    }

    /** What the bar says now. A warning that nothing can be saved comes first, and cannot be dismissed. */
    public Text words() {
        return Text.join(
                "\n",
                Stream.concat(trouble.stream(), unread.stream().limit(MAX_SHOWN))
                        .toList());
    }

    /** Puts the bar into a part, and gives the composite for the part's content. */
    public Composite above(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite bar = new Composite(parent, SWT.NONE);
        Style.of(bar).ground(Tint.PANEL);
        GridData place = GridDataFactory.fillDefaults().grab(true, false).create();
        bar.setLayoutData(place);
        Composite content = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(content);
        Runnable update = () -> {
            place.exclude = words().get().isEmpty();
            bar.setVisible(!place.exclude);
            Stream.of(bar.getChildren()).forEach(Control::dispose);
            if (!place.exclude) {
                fill(bar, content);
            }
            parent.layout(true, true);
        };
        bars.add(update);
        bar.addListener(SWT.Dispose, event -> bars.remove(update));
        update.run();
        return content;
    }

    private void fill(Composite bar, Composite content) {
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(Widgets.ems(bar, 1), Widgets.ems(bar, 0.4))
                .applyTo(bar);
        Composite lines = new Composite(bar, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(lines);
        GridDataFactory wide = GridDataFactory.fillDefaults()
                .grab(true, false)
                .align(SWT.FILL, SWT.CENTER)
                .hint(Scroller.NARROW, SWT.DEFAULT);
        wide.applyTo(lines);
        // Only the failure to save is an error. The rest is news.
        trouble.ifPresent(warning -> wide.applyTo(Widgets.warning(lines, warning)));
        unread.stream().limit(MAX_SHOWN).forEach(notice -> wide.applyTo(Widgets.label(lines, notice)));
        if (!unread.isEmpty()) {
            Button dismiss = Widgets.withIcon(
                    Widgets.button(bar, MESSAGES.text("dismiss"), () -> {
                        content.setFocus();
                        unread.subList(0, Math.min(MAX_SHOWN, unread.size())).clear();
                        bars.forEach(Runnable::run);
                    }),
                    Icon.CHECK.in(Tint.INK));
            Widgets.describe(dismiss, this::words);
        }
    }
}
