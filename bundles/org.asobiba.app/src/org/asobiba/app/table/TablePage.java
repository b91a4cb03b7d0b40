package org.asobiba.app.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.Scroller;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.session.GameHost;
import org.asobiba.session.TableSetup;
import org.asobiba.storage.Store;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The table to set, which stands in a game's tab in place of its board. It is made from the game's declarations. */
public final class TablePage {
    static final Messages MESSAGES = Messages.beside(TablePage.class);

    private final InstalledGame installed;
    private final Store store;
    private final GameHost host;
    private final Composite page;
    private final Scroller scroller;
    private final PictureRow seats;
    private final PictureRow candidates;
    private final PictureRow steps;
    private final Composite pickerArea;
    private final List<PictureRow> pickers = new ArrayList<>();
    private final Button start;
    private Optional<TableSetup> table = Optional.empty();

    /** Back leaves the page, and the other action opens Preferences, which has every option. */
    public TablePage(
            Composite parent,
            InstalledGame installed,
            Store store,
            GameHost host,
            Runnable back,
            Runnable preferences) {
        this.installed = installed;
        this.store = store;
        this.host = host;
        page = new Composite(parent, SWT.NONE);
        Widgets.name(page, installed::name);
        int space = Widgets.ems(page, 0.7);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
        scroller = new Scroller(page);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(scroller.control());
        GridLayoutFactory.fillDefaults().margins(2 * space, space).spacing(0, 0).applyTo(scroller.content());
        seats = new PictureRow(PictureRow.area(scroller.content()), 7.2, 6.4);
        candidates = new PictureRow(PictureRow.area(scroller.content()), 5.4, 5.4);
        steps = new PictureRow(PictureRow.area(scroller.content()), 7.2, 7);
        pickerArea = PictureRow.area(scroller.content());

        Composite bar = new Composite(page, SWT.NONE);
        Style.of(bar).ground(Tint.SUNKEN);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(2 * space, space / 2)
                .applyTo(bar);
        addButton(Widgets.button(bar, MESSAGES.text("back"), back), Icon.BACK, 9);
        addButton(
                Widgets.button(bar, MESSAGES.text("more"), () -> {
                    Options before = host.table().options();
                    preferences.run();
                    if (!page.isDisposed() && !host.table().options().equals(before)) {
                        reload();
                    }
                }),
                Icon.GEAR,
                12);
        start = addButton(
                Widgets.mainButton(bar, MESSAGES.text("start"), () -> table.ifPresent(host::startAt)), Icon.PLAY, 15);
        GridData place = (GridData) start.getLayoutData();
        place.grabExcessHorizontalSpace = true;
        place.horizontalAlignment = SWT.END;
        reload();
    }

    public Control control() {
        return page;
    }

    /** Start has the keyboard, so that a rematch is one key as it is one tap. */
    public void setFocus() {
        start.setFocus();
        // Hiding the board has passed the focus to some picture, which scrolled to it.
        scroller.control().setOrigin(0, 0);
    }

    private void reload() {
        host.guard().run(() -> show(host.table()));
    }

    private void show(TableSetup shown) {
        if (page.isDisposed()) {
            // It went while a game's own dialog was open.
            return;
        }
        table = Optional.of(shown);
        TableItems items = new TableItems(installed, store, shown, this::show);
        host.guard().run(() -> {
            seats.show(MESSAGES.text("seats"), items.seats());
            candidates.show(MESSAGES.text("candidates"), items.candidates());
            steps.show(MESSAGES.text("steps"), items.steps());
            List<Picker> declared = installed.game().pickers(shown.options());
            while (pickers.size() < declared.size()) {
                pickers.add(new PictureRow(pickerArea, 7.2, 5.8));
            }
            pickers.subList(declared.size(), pickers.size()).forEach(row -> row.show(Text.NONE, List.of()));
            for (int index = 0; index < declared.size(); index++) {
                Picker picker = declared.get(index);
                pickers.get(index)
                        .show(installed.words(picker::title), items.of(picker, page.getShell(), host.guard()));
            }
        });
        scroller.fit();
        scroller.content().layout(true, true);
    }

    private static Button addButton(Button button, Icon icon, double widthEms) {
        GridDataFactory.swtDefaults()
                .hint(Widgets.ems(button, widthEms), Widgets.ems(button, 3.2))
                .applyTo(button);
        return Widgets.withIcon(button, icon.in(Tint.INDIGO));
    }
}
