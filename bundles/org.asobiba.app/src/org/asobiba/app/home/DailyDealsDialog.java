package org.asobiba.app.home;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.app.CaptionedButton;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.Scroller;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Store;
import org.asobiba.ui.access.ArrowKeys;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.RoundedPicture;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** Every game's deal of the day, with how everybody did. */
final class DailyDealsDialog extends Sheet {
    private static final Messages MESSAGES = Messages.beside(DailyDealsDialog.class);
    private static final double GAME_WIDTH_EMS = 9;
    private static final double GAME_HEIGHT_EMS = 6;
    private static final double RESULT_WIDTH_EMS = 14;
    private static final double RESULT_HEIGHT_EMS = 3.4;
    private static final int MAX_COLUMNS = 4;

    private final Store store;
    private final List<InstalledGame> games;
    private final LocalDate today = LocalDate.now();
    private Optional<InstalledGame> chosen = Optional.empty();

    DailyDealsDialog(Shell parent, Store store, List<InstalledGame> games) {
        super(parent, MESSAGES.text("daily"));
        this.store = store;
        this.games = games;
    }

    /** The game whose deal is to be played, once the dialog has closed. */
    Optional<InstalledGame> chosen() {
        return chosen;
    }

    @Override
    protected void fill(Composite body) {
        Widgets.heading(
                body,
                locale -> today.format(
                        DateTimeFormatter.ofPattern(MESSAGES.text("daily.date").in(locale), locale)));
        GridDataFactory.fillDefaults()
                .hint(Scroller.NARROW, SWT.DEFAULT)
                .applyTo(Widgets.note(body, MESSAGES.text("daily.hint")));
        Scroller scroller = new Scroller(body);
        Composite page = scroller.content();
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .spacing(Widgets.ems(body, 0.7), 0)
                .applyTo(page);
        Rectangle window = getParentShell().getClientArea();
        int fitting = (window.width - Widgets.ems(body, GAME_WIDTH_EMS + 5)) / Widgets.ems(body, RESULT_WIDTH_EMS);
        int columns = Math.max(
                1,
                Math.min(
                        fitting,
                        Math.max(2, Math.min(MAX_COLUMNS, store.people().list().size()))));
        games.forEach(installed -> addRow(scroller, installed, columns));
        Stream.of(page.getChildren()).findFirst().ifPresent(ArrowKeys::startAt);
        int height = Math.min(page.computeSize(SWT.DEFAULT, SWT.DEFAULT).y, window.height - Widgets.ems(body, 10));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.ems(body, GAME_WIDTH_EMS + 2 + columns * RESULT_WIDTH_EMS), height)
                .applyTo(scroller.control());
    }

    private void addRow(Scroller scroller, InstalledGame installed, int columns) {
        Composite page = scroller.content();
        List<DailyResult> results = DailyResult.all(store, installed, today);
        Control play = new CaptionedButton(
                        page,
                        (surface, box) -> new RoundedPicture(installed, installed.tile(), 4)
                                .draw(surface, Box.around(box.centre(), 1.7 * box.width(), box.height())),
                        installed.name(),
                        () -> {
                            chosen = Optional.of(installed);
                            close();
                        })
                .badge(Icon.PLAY)
                .control();
        Widgets.name(play, () -> DailyResult.describe(installed, results));
        scroller.scrollByKeys(play);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.BEGINNING)
                .hint(Widgets.ems(page, GAME_WIDTH_EMS), Widgets.ems(page, GAME_HEIGHT_EMS))
                .applyTo(play);
        int line = Widgets.ems(page, RESULT_HEIGHT_EMS);
        int rows = Math.max(1, (results.size() + columns - 1) / columns);
        Control faces = Widgets.picture(page, (surface, box) -> {
            Box first = new Box(0, (box.height() - rows * line) / 2, box.width() / columns, line);
            for (int index = 0; index < results.size(); index++) {
                int row = index / columns;
                drawResult(surface, first.moved(index % columns * first.width(), row * line), results.get(index));
            }
            if (results.isEmpty()) {
                surface.write(
                        MESSAGES.text("daily.unplayed"),
                        box,
                        Lettering.of(0.28 * line, Tint.MUTED).left());
            }
        });
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(Scroller.NARROW, rows * line + line / 3)
                .applyTo(faces);
    }

    private static void drawResult(Surface surface, Box box, DailyResult result) {
        double side = box.height();
        result.drawFace(surface, new Box(box.x(), box.y(), side, side).scaled(0.84));
        Box words = new Box(box.x() + 1.05 * side, box.y() + 0.08 * side, box.width() - 1.1 * side, 0.42 * side);
        surface.write(
                result.person().label(),
                words,
                Lettering.of(0.29 * side, Tint.INK).bold().left());
        surface.write(
                Text.join(" · ", List.of(result.score(), result.step())),
                words.moved(0, words.height()),
                Lettering.of(0.26 * side, Tint.MUTED).left());
    }
}
