package org.asobiba.app.play;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.UnfinishedGame;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.RoundedPicture;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The games that were set aside, each as a small picture with its date. A tap brings one back. */
public final class UnfinishedGamesDialog extends Sheet {
    private static final Messages MESSAGES = Messages.beside(UnfinishedGamesDialog.class);
    private static final int MAX_COLUMNS = 4;

    private final GameController game;
    private final List<UnfinishedGame> unfinished;

    public UnfinishedGamesDialog(GameController game) {
        super(game.frame().shell(), MESSAGES.text("unfinished"));
        this.game = game;
        unfinished = game.host().unfinished();
    }

    @Override
    protected void fill(Composite body) {
        int columns = Math.min(MAX_COLUMNS, Math.max(2, unfinished.size()));
        GridLayout layout = (GridLayout) body.getLayout();
        layout.numColumns = columns;
        layout.makeColumnsEqualWidth = true;
        unfinished.forEach(kept -> addButton(body, kept));
        body.getDisplay().asyncExec(() -> {
            if (!body.isDisposed()) {
                body.setFocus();
            }
        });
    }

    private void addButton(Composite body, UnfinishedGame kept) {
        Text date = locale -> DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .withLocale(locale)
                .format(kept.when().atZone(ZoneId.systemDefault()));
        Button button = Widgets.button(body, date, () -> {
            close();
            game.host().resumeStored(kept.saved());
        });
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.ems(body, 13), Widgets.ems(body, 12))
                .applyTo(button);
        show(button, game.tile(), date, Text.NONE);
        game.host().preview(kept.saved(), session -> {
            if (!button.isDisposed()) {
                Text level = game.installed().levelName(session.options());
                Widgets.say(button, Text.join(", ", List.of(date, level)));
                show(button, game.installed().guarded(game.frame().thumbnail(session, button)), date, level);
            }
        });
    }

    private static void show(Button button, Drawing picture, Text date, Text level) {
        double em = Theme.of(button).em();
        Style.of(button).face((surface, box) -> {
            Box inside = box.inset(0.5 * em);
            Box line = new Box(inside.x(), inside.bottom() - 2.8 * em, inside.width(), 1.4 * em);
            new RoundedPicture(picture, picture, em / 2)
                    .draw(surface, new Box(inside.x(), inside.y(), inside.width(), inside.height() - 3 * em));
            surface.write(date, line, Lettering.of(0.95 * em, Tint.INK).bold());
            surface.write(level, line.moved(0, 1.4 * em), Lettering.of(0.9 * em, Tint.MUTED));
        });
        button.redraw();
    }
}
