package org.asobiba.app.table;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.app.CaptionedButton;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A heading beside pictures to tap, which wrap. Its buttons are kept from one change to the next, and so is the focus. */
final class PictureRow {
    private static final double HEADING_EMS = 6.4;

    private final Composite row;
    private final Label heading;
    private final Composite pictures;
    private final double widthEms;
    private final double heightEms;
    private final List<CaptionedButton> buttons = new ArrayList<>();
    private List<Item> items = List.of();

    PictureRow(Composite parent, double widthEms, double heightEms) {
        this.widthEms = widthEms;
        this.heightEms = heightEms;
        row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 0).applyTo(row);
        heading = Widgets.label(row, Text.NONE);
        Style.of(heading).type(1, true, Tint.INDIGO);
        GridDataFactory.swtDefaults()
                .hint(Widgets.ems(row, HEADING_EMS), SWT.DEFAULT)
                .applyTo(heading);
        pictures = new Composite(row, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(pictures);
        RowLayoutFactory.fillDefaults()
                .spacing(0)
                .wrap(true)
                .extendedMargins(0, Widgets.ems(row, 0.7), 0, Widgets.ems(row, 0.3))
                .applyTo(pictures);
    }

    /** A place for rows, in which short ones stand side by side. */
    static Composite area(Composite column) {
        Composite area = new Composite(column, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(area);
        RowLayoutFactory.fillDefaults().spacing(0).wrap(true).applyTo(area);
        return area;
    }

    /** With no items the row is hidden. */
    void show(Text title, List<Item> newItems) {
        items = newItems;
        Widgets.say(heading, title);
        Widgets.name(pictures, () -> title);
        RowDataFactory.swtDefaults().exclude(items.isEmpty()).applyTo(row);
        row.setVisible(!items.isEmpty());
        while (buttons.size() > items.size()) {
            buttons.remove(buttons.size() - 1).control().dispose();
        }
        for (int index = 0; index < items.size(); index++) {
            if (index == buttons.size()) {
                addButton(index);
            }
            Item item = items.get(index);
            CaptionedButton button = buttons.get(index);
            Drawing faint =
                    (surface, box) -> surface.faded(0.3, () -> item.picture().draw(surface, box));
            button.show(item.available() ? item.picture() : faint, item.name())
                    .caption(item.caption())
                    .chosen(item.chosen(), Tint.INDIGO);
            button.control().setEnabled(item.available());
            RowDataFactory.swtDefaults()
                    .hint(Widgets.ems(row, widthEms), Widgets.ems(row, heightEms))
                    .applyTo(button.control());
        }
    }

    private void addButton(int index) {
        buttons.add(new CaptionedButton(
                        pictures,
                        (surface, box) -> {},
                        Text.NONE,
                        () -> items.get(index).action().run())
                .filling());
    }

    /**
     * One picture.
     *
     * @param name what a screen reader says, where the caption and the picture together say more
     */
    record Item(Drawing picture, Text caption, Text name, boolean chosen, boolean available, Runnable action) {}
}
