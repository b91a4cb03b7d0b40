package org.asobiba.reversi.view.study;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.study.StudySession;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/**
 * The side panel while a tree is studied: its pages, and the buttons under them. With room for two columns the moves are
 * always in view, and otherwise they are one of the pages.
 */
final class StudyPanel {
    /** The height of a row of buttons, in sizes of ordinary text. */
    static final double ROW_EMS = 2.3;

    /** The width from which there are two columns. */
    static final double WIDE_EMS = 38;

    private static final Messages MESSAGES = Messages.beside(StudyPanel.class);
    private static final int UNDERLINE = 4;

    private final StudySession session;
    private final StudyActions actions;
    private final DoubleSupplier em;
    private final Composite panel;
    private final Map<Page, Button> tabs = new EnumMap<>(Page.class);
    private final Canvas underline;
    private final MovesPage moves;
    private final ReviewPage review;
    private final Composite libraryPage;
    private final Function<Composite, Consumer<Position>> libraryMaker;
    private final List<Button> steps = new ArrayList<>();
    private final Button moveMenu;
    private final Button playOn;
    private final List<Button> commands;
    private Optional<Consumer<Position>> library = Optional.empty();
    private Optional<Position> searched = Optional.empty();
    private Page chosen = Page.MOVES;

    StudyPanel(
            Composite parent,
            StudySession session,
            StudyActions actions,
            StudyMenus menus,
            MistakeReasons reasons,
            DoubleSupplier em) {
        this.session = session;
        this.actions = actions;
        this.em = em;
        libraryMaker = menus::library;
        panel = new Composite(parent, SWT.NONE);
        for (Page page : Page.values()) {
            Button tab = actions.withKeys(Widgets.button(panel, page.title(), () -> show(page)));
            Widgets.describe(tab, () -> page == front() ? MESSAGES.text("page.shown") : Text.NONE);
            tabs.put(page, tab);
        }
        underline = Widgets.picture(panel, (surface, box) -> {
            surface.fill(box, Tint.PAPER);
            surface.fill(Shape.rounded(box, 2), Tint.INDIGO);
        });
        moves = new MovesPage(panel, session, actions, em);
        review = new ReviewPage(panel, session, actions, reasons, em);
        libraryPage = new Composite(panel, SWT.NONE);
        libraryPage.setLayout(new FillLayout());
        addStep("step.first", -Bitboards.SQUARES);
        addStep("step.back", -1);
        addStep("step.forward", 1);
        addStep("step.last", Bitboards.SQUARES);
        moveMenu = actions.menuButton(panel, MESSAGES.text("menu.move"), actions::moveChoices);
        Button open = actions.menuButton(panel, MESSAGES.text("menu.open"), menus::open);
        Button board = actions.menuButton(panel, MESSAGES.text("menu.board"), menus::board);
        Button export = actions.menuButton(panel, MESSAGES.text("menu.export"), menus::export);
        playOn = actions.withKeys(Widgets.button(panel, MESSAGES.text("play-on"), actions::playOn));
        commands = List.of(open, board, export, playOn);
        panel.addListener(SWT.Resize, event -> arrange());
    }

    Control control() {
        return panel;
    }

    /** Brings a page to the front. The moves need not be, where they are always in view. */
    void show(Page page) {
        if (page != Page.MOVES || !isWide()) {
            chosen = page;
            arrange();
        }
    }

    void focusComment() {
        show(Page.MOVES);
        moves.focusComment();
    }

    void update() {
        moves.update();
        review.update();
        actions.enable(playOn, !session.position().isOver());
        updateLibrary();
    }

    /** Gives controls equal shares of a strip. */
    static void inRow(Rectangle strip, List<? extends Control> controls) {
        for (int index = 0; index < controls.size(); index++) {
            int left = strip.width * index / controls.size();
            controls.get(index)
                    .setBounds(
                            strip.x + left, strip.y, strip.width * (index + 1) / controls.size() - left, strip.height);
        }
    }

    /** Adds a row for buttons of equal width to a composite with a grid layout. */
    static Composite addRow(Composite parent) {
        Composite row = new Composite(parent, SWT.NONE);
        row.setLayout(new FillLayout());
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(1, Widgets.ems(parent, ROW_EMS))
                .applyTo(row);
        return row;
    }

    /** The library is made when it is first seen, and is searched only while it is in view. */
    private void updateLibrary() {
        Optional<Position> wanted = Optional.of(session.position()).filter(any -> front() == Page.LIBRARY);
        if (wanted.isPresent() && !wanted.equals(searched)) {
            if (library.isEmpty()) {
                library = Optional.of(libraryMaker.apply(libraryPage));
                libraryPage.layout(true, true);
            }
            library.get().accept(wanted.get());
        }
        searched = wanted;
    }

    private void addStep(String key, int count) {
        Button button =
                actions.withKeys(Widgets.button(panel, Text.NONE, () -> session.change(study -> study.step(count))));
        Widgets.name(button, () -> MESSAGES.text(key));
        steps.add(Widgets.withIcon(button, (surface, box) -> {
            Shape arrow = Math.abs(count) == 1
                    ? Shape.from(32, 22).lineTo(76, 50).lineTo(32, 78).closed()
                    : Shape.from(24, 24)
                            .lineTo(64, 50)
                            .lineTo(24, 76)
                            .closed()
                            .plus(Shape.rounded(new Box(66, 24, 10, 52), 0));
            surface.fill(arrow.turned(count < 0 ? 180 : 0, new Spot(50, 50)).fitted(box), Tint.INDIGO);
        }));
    }

    private boolean isWide() {
        return panel.getSize().x >= WIDE_EMS * em.getAsDouble();
    }

    private Page front() {
        return chosen == Page.MOVES && isWide() ? Page.REVIEW : chosen;
    }

    private void arrange() {
        Point size = panel.getSize();
        boolean wide = isWide();
        int row = (int) (ROW_EMS * em.getAsDouble());
        int left = wide ? size.x / 2 + 4 : 0;
        int width = size.x - left;
        int bottom = size.y - (wide ? row : 2 * row);
        Objects.requireNonNull(tabs.get(Page.MOVES)).setVisible(!wide);
        inRow(
                new Rectangle(left, 0, width, row),
                tabs.entrySet().stream()
                        .filter(tab -> !wide || tab.getKey() != Page.MOVES)
                        .map(Map.Entry::getValue)
                        .toList());
        Rectangle tab = Objects.requireNonNull(tabs.get(front())).getBounds();
        underline.setBounds(tab.x + 6, row - 1, tab.width - 12, UNDERLINE);
        Rectangle page = new Rectangle(left, row + UNDERLINE, width, bottom - row - UNDERLINE - 2);
        place(moves.control(), wide ? new Rectangle(0, 0, left - 4, bottom - 2) : page, wide || front() == Page.MOVES);
        place(review.control(), page, front() == Page.REVIEW);
        place(libraryPage, page, front() == Page.LIBRARY);
        int stepsWidth = (wide ? left - 4 : size.x) * 2 / 3;
        inRow(new Rectangle(0, bottom, stepsWidth, row), steps);
        moveMenu.setBounds(stepsWidth, bottom, stepsWidth / 2, row);
        inRow(new Rectangle(left, size.y - row, width, row), commands);
        updateLibrary();
    }

    private static void place(Control page, Rectangle bounds, boolean visible) {
        page.setBounds(bounds);
        page.setVisible(visible);
    }

    /** What the panel can show. */
    enum Page {
        MOVES,
        REVIEW,
        LIBRARY;

        Text title() {
            return MESSAGES.text("page." + name().toLowerCase(Locale.ROOT));
        }
    }
}
