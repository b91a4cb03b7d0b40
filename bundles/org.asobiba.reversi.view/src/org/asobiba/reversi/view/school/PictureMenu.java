package org.asobiba.reversi.view.school;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** A screen of pictures to tap, each with a name and perhaps stars. They are as large as fits, and scroll if too many. */
public final class PictureMenu implements SchoolScreen {
    private static final double MIN_WIDTH_EMS = 7.5;
    private static final double MIN_HEIGHT_EMS = 6.6;
    private static final double MAX_WIDTH_EMS = 20;
    private static final double ASPECT = 1.05;

    private final Composite page;
    private final Optional<Button> back;
    private final Label heading;
    private final ScrolledComposite scroller;
    private final Composite cards;
    private int focused;
    private boolean entered;

    /**
     * Fills a page.
     *
     * @param leave what Back and Escape do, unless this is the first menu
     * @param first the item that has the keyboard to begin with
     */
    public PictureMenu(Composite page, Text title, Optional<Runnable> leave, List<Item> items, int first) {
        this.page = page;
        focused = first;
        back = leave.map(action -> ExercisePanel.backButton(page, SchoolActivity.MESSAGES.text("back"), action));
        heading = Widgets.heading(page, title);
        Widgets.zoom(heading, 1.15);
        scroller = new ScrolledComposite(page, SWT.V_SCROLL);
        cards = new Composite(scroller, SWT.NONE);
        scroller.setContent(cards);
        scroller.setShowFocusedControl(true);
        // A bar that hides until the pointer moves gives no sign that there is more.
        scroller.setScrollbarsMode(SWT.NONE);
        Widgets.name(cards, () -> title);
        for (Item item : items) {
            int index = cards.getChildren().length;
            Button card = Widgets.pictureButton(
                    cards, item.spoken(), (surface, box) -> paint(surface, box, item), item.chosen());
            // Until the first setFocus, SWT is only passing the focus on from the screen that has gone.
            card.addListener(SWT.FocusIn, event -> focused = entered ? index : focused);
        }
        back.ifPresent(button -> ExercisePanel.pressOnEscape(page, button));
        page.setLayout(new PlacingLayout(this::arrange));
    }

    @Override
    public void setFocus() {
        entered = true;
        Control[] all = cards.getChildren();
        (focused < all.length ? all[focused] : page).setFocus();
    }

    private void arrange(Box area) {
        double em = PlacingLayout.zoomToFit(page);
        Box inside = area.inset(0.6 * em);
        double top = 2.7 * em;
        double left = back.isPresent() ? 7.5 * em : 0.4 * em;
        back.ifPresent(button -> PlacingLayout.place(button, new Box(inside.x(), inside.y(), 6.8 * em, top)));
        int line = heading.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
        PlacingLayout.place(
                heading, new Box(inside.x() + left, inside.y() + (top - line) / 2, inside.width() - left, line));
        Box rest = new Box(inside.x(), inside.y() + top + 0.3 * em, inside.width(), inside.height() - top - 0.3 * em);
        PlacingLayout.place(scroller, rest);
        scroller.getVerticalBar().setIncrement((int) (2 * em));
        arrangeCards((int) rest.width(), (int) rest.height(), em);
    }

    private void arrangeCards(int fullWidth, int room, double em) {
        int most = Math.max(1, (int) (fullWidth / (MIN_WIDTH_EMS * em)));
        boolean scrolls = rows(most) * MIN_HEIGHT_EMS * em > room;
        double across = scrolls ? fullWidth - Math.max(scroller.getVerticalBar().getSize().x, 1.2 * em) : fullWidth;
        int columns = scrolls
                ? most
                : IntStream.rangeClosed(1, most)
                        .boxed()
                        .max(Comparator.comparingDouble(count -> Math.min(across / count, ASPECT * room / rows(count))))
                        .orElse(1);
        double width = Math.min(across / columns, MAX_WIDTH_EMS * em);
        double height = scrolls ? width / ASPECT : Math.min((double) room / rows(columns), 1.2 * width);
        cards.setSize((int) across, scrolls ? (int) (rows(columns) * height) : room);
        Control[] all = cards.getChildren();
        double left = (across - Math.min(columns, all.length) * width) / 2;
        double top = Math.max(0, (room - rows(columns) * height) / 3);
        for (int index = 0; index < all.length; index++) {
            int row = index / columns;
            PlacingLayout.place(
                    all[index],
                    new Box(left + index % columns * width, top + row * height, width, height).inset(0.1 * em));
        }
    }

    private int rows(int columns) {
        return Math.max(1, (cards.getChildren().length + columns - 1) / columns);
    }

    private void paint(Surface surface, Box box, Item item) {
        double em = Math.min(Widgets.ems(page, 1.25), Math.max(Widgets.ems(page.getParent(), 0.9), box.size() / 11));
        Box inside = box.inset(0.4 * em);
        boolean hasFoot = item.stars().isPresent() || !item.line().get().isEmpty();
        Box foot = new Box(inside.x(), inside.bottom() - (hasFoot ? 1.3 * em : 0), inside.width(), 1.3 * em);
        Box name = new Box(inside.x(), foot.y() - 1.5 * em, inside.width(), 1.5 * em);
        item.picture().draw(surface, new Box(inside.x(), inside.y(), inside.width(), name.y() - inside.y() - 0.1 * em));
        surface.write(item.name(), name, Lettering.of(1.05 * em, Tint.INK).bold());
        Lettering small = Lettering.of(0.85 * em, Tint.MUTED);
        if (item.stars().isEmpty()) {
            surface.write(item.line(), foot, small);
            return;
        }
        double words = Math.min(surface.widthOf(item.line(), small), foot.width() - 4.2 * em);
        Box both = Box.around(foot.centre(), 3.9 * em + (words > 0 ? words + 0.3 * em : 0), foot.height());
        Widgets.stars(item.stars().getAsInt()).draw(surface, new Box(both.x(), both.y(), 3.9 * em, both.height()));
        if (words > 0) {
            surface.write(item.line(), new Box(both.right() - words, both.y(), words + 1, both.height()), small);
        }
    }

    /**
     * One picture.
     *
     * @param line a few words under the name, or none
     * @param stars from 0 to 3, if it gives any
     */
    public record Item(Text name, Text line, Drawing picture, OptionalInt stars, Runnable chosen) {
        private Text spoken() {
            Text count = stars.isPresent() ? SchoolActivity.MESSAGES.text("stars", stars.getAsInt()) : Text.NONE;
            return Text.join(", ", List.of(name, line, count));
        }
    }
}
