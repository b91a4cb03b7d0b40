package org.asobiba.app.home;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.asobiba.app.CaptionedButton;
import org.asobiba.app.Commands;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.people.PeopleActions;
import org.asobiba.app.people.PersonFaces;
import org.asobiba.app.stickers.StarCounts;
import org.asobiba.app.stickers.StickerBook;
import org.asobiba.app.stickers.StickerBookDialog;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Store;
import org.asobiba.ui.access.ArrowKeys;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.CallbackLayout;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The top of Home, which grows with the window: the name, the people, the sticker book and the dialogs' buttons. */
final class Header {
    private static final Messages MESSAGES = Messages.beside(Header.class);

    /** These do not follow the text size, which is each person's own: a face must not move when it is tapped. */
    private static final int MIN_HEIGHT = 64;

    private static final int MAX_HEIGHT = 116;

    /** Widths in multiples of a button's height. */
    private static final double TITLE_WIDTH = 2.5;

    private static final double FACE_WIDTH = 1;
    private static final double BUTTON_WIDTH = 1.25;

    private final Store store;
    private final GameRegistry registry;
    private final Composite header;
    private final Control title;
    private final Map<PersonId, CaptionedButton> faces = new HashMap<>();
    private final Control add;
    private final Control chooser;
    private final CaptionedButton stickers;
    private final List<Control> atTheRight;
    private int stars;

    Header(Composite page, Store store, GameRegistry registry, Commands commands, PeopleActions actions) {
        this.store = store;
        this.registry = registry;
        header = new Composite(page, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(header);
        title = Widgets.picture(header, Header::drawName);
        Widgets.name(title, () -> MESSAGES.text("name"));
        add = button(Icon.PERSON_ADD, "add", () -> actions.add(page.getShell())).control();
        chooser = button(Icon.TABLE, "people", () -> actions.openChooser(page.getShell()))
                .control();
        stickers = button(Icon.STICKERS, "stickers", this::openStickerBook);
        atTheRight = List.of(
                stickers.control(),
                button(Icon.CHART, "statistics", () -> commands.run("statistics"))
                        .control(),
                button(Icon.PLUGIN, "plugins", () -> commands.run("plugins")).control(),
                button(Icon.GEAR, "preferences", () -> commands.run("preferences"))
                        .control());
        header.setLayout(new CallbackLayout(this::arrange, () -> heightIn(page)));
    }

    void refresh() {
        stars = StarCounts.total(store, registry);
        Text book = MESSAGES.text("button.stickers");
        Drawing picture = StickerBook.latest(stars)
                .<Drawing>map(sticker -> sticker)
                .orElse((surface, box) -> Icon.STICKERS.in(Tint.INDIGO).draw(surface, box.scaled(0.72)));
        stickers.show(picture, Text.join(", ", List.of(book, MESSAGES.text("stars", stars))))
                .caption(stars == 0 ? book : Text.of("★ " + stars));
        header.layout();
    }

    private CaptionedButton button(Icon icon, String key, Runnable pressed) {
        CaptionedButton button = CaptionedButton.of(header, icon, MESSAGES.text("button." + key), pressed);
        ArrowKeys.attach(button.control(), header.getParent());
        return button;
    }

    private void openStickerBook() {
        new StickerBookDialog(
                        header.getShell(), PersonFaces.portrait(store.people().current()), stars)
                .open();
    }

    private static int heightIn(Composite page) {
        double roomy = Math.min(page.getSize().y / 8.0, page.getSize().x / 12.0);
        return (int) Math.max(MIN_HEIGHT, Math.min(MAX_HEIGHT, roomy));
    }

    private void arrange(Rectangle area) {
        int margin = TileLayout.margin(header);
        int top = area.height / 12;
        int height = area.height - top;
        int width = (int) (BUTTON_WIDTH * height);
        int faceWidth = (int) (FACE_WIDTH * height);
        int right = area.width - margin - atTheRight.size() * width;
        placeInRow(atTheRight, new Rectangle(right, top, width, height));
        int room = Math.max(2, (right - margin) / faceWidth);
        FaceRow row = FaceRow.of(
                store.people().list(),
                store.people().current(),
                room,
                !store.people().removed().isEmpty());
        List<Control> controls = showPeople(row);
        int titleWidth = (int) (TITLE_WIDTH * height);
        int spare = right - margin - controls.size() * (row.faces().isEmpty() ? width : faceWidth);
        title.setVisible(spare >= titleWidth);
        title.setBounds(margin + 3, top, titleWidth - 3, height);
        if (row.faces().isEmpty()) {
            placeInRow(controls, new Rectangle(right - controls.size() * width, top, width, height));
        } else {
            placeInRow(controls, new Rectangle(margin + (title.getVisible() ? titleWidth : 0), top, faceWidth, height));
        }
        header.setTabList(Stream.concat(controls.stream(), atTheRight.stream()).toArray(Control[]::new));
    }

    private static void placeInRow(List<Control> controls, Rectangle first) {
        for (int index = 0; index < controls.size(); index++) {
            controls.get(index).setBounds(first.x + index * first.width, first.y, first.width, first.height);
        }
    }

    /** The row's buttons in order. A face that stays keeps its button, and so the focus. */
    private List<Control> showPeople(FaceRow row) {
        List<Control> controls = new ArrayList<>();
        for (Person person : row.faces()) {
            controls.add(faces.computeIfAbsent(person.id(), id -> faceButton(person))
                    .show(PersonFaces.portrait(person), person.label())
                    .chosen(person.equals(store.people().current()), PersonFaces.colour(person))
                    .control());
        }
        faces.values().stream()
                .map(CaptionedButton::control)
                .filter(face -> !controls.contains(face))
                .forEach(Control::dispose);
        faces.values().removeIf(face -> face.control().isDisposed());
        add.setVisible(row.offersAdd());
        chooser.setVisible(row.offersChooser());
        Stream.of(add, chooser).filter(Control::getVisible).forEach(controls::add);
        return controls;
    }

    private CaptionedButton faceButton(Person person) {
        // A command may have removed the person a moment ago.
        CaptionedButton button = PersonFaces.button(
                header,
                person,
                () -> store.people().find(person.id()).map(Person::id).ifPresent(store.people()::choose));
        ArrowKeys.attach(button.control(), header.getParent());
        return button;
    }

    private static void drawName(Surface surface, Box box) {
        surface.write(
                MESSAGES.text("name"),
                box.part(0, 0, 1, 0.72),
                Lettering.of(0.5 * box.height(), Tint.INK).bold().left());
        surface.write(
                MESSAGES.text("other-name"),
                box.part(0.01, 0.62, 1, 0.32),
                Lettering.of(0.21 * box.height(), Tint.INDIGO).bold().left());
    }
}
