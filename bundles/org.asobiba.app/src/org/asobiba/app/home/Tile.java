package org.asobiba.app.home;

import java.util.List;
import java.util.Optional;
import org.asobiba.app.InstalledGame;
import org.asobiba.core.Game;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Store;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** One game on Home: a real button that shows its picture, its name, the player's record and Continue. */
final class Tile {
    private static final Messages MESSAGES = HomePart.MESSAGES;

    private final InstalledGame installed;

    private final Store store;
    private final Button button;
    private final TilePicture art;
    private Text record = Text.NONE;
    private boolean continues;

    Tile(Composite parent, InstalledGame installed, Store store, PaintBudget budget, Runnable chosen) {

        this.installed = installed;

        this.store = store;
        button = Widgets.button(parent, installed.name(), chosen);

        art = new TilePicture(button, installed.tile(), budget);
        Style.of(button).face(this::draw);
        Widgets.name(
                button,
                () -> Text.join(
                        ", ", List.of(installed.name(), record, continues ? MESSAGES.text("continue") : Text.NONE)));
        refresh();
    }

    Control control() {
        return button;
    }

    void refresh() {
        record = installed.ask(
                () -> {
                    Text words = record();
                    return installed.words(() -> words);
                },
                Text.NONE);
        continues = store.saves().hasGameInProgress(installed.id());
        button.redraw();
    }

    private Text record() {
        Game<?, ?, ?> game = installed.game();
        Options options = store.settings().options(game);
        Optional<Text> figures = store.statistics().summary(game, options).flatMap(table -> {
            boolean contest = game.players(options).size() > 1;
            if (contest && table.contested() == table.played()) {
                return Optional.of(MESSAGES.text("won", table.won(), table.played()));
            }
            return table.best().stream()
                    .boxed()
                    .findFirst()
                    .map(best -> MESSAGES.text("best", game.describeScore(best, options)));
        });
        return figures.map(words -> Text.join(" · ", List.of(installed.levelName(options), words)))
                .orElseGet(installed.labels()::summary);
    }

    private void draw(Surface surface, Box box) {
        double em = Math.max(0.9 * Theme.of(button).em(), Math.min(box.width() / 21, box.height() / 16));
        Box inside = box.inset(0.55 * em);
        Box picture = new Box(inside.x(), inside.y(), inside.width(), inside.height() - 3.9 * em);
        art.draw(surface, picture);
        Box name = new Box(inside.x() + 0.6 * em, picture.bottom() + 0.35 * em, inside.width() - 1.2 * em, 2 * em);
        surface.write(
                installed.name(), name, Lettering.of(1.25 * em, Tint.INK).bold().left());
        surface.write(
                record,
                name.moved(0, 1.65 * em),
                Lettering.of(0.92 * em, Tint.MUTED).left());
        if (continues) {
            Lettering lettering = Lettering.of(0.9 * em, Tint.PANEL).bold();
            double width = surface.widthOf(MESSAGES.text("continue"), lettering) + 1.4 * em;
            Box pill = new Box(picture.right() - width - 0.4 * em, picture.bottom() - 1.25 * em, width, 1.7 * em);
            surface.fill(Shape.rounded(pill.inset(-2), 2 * em), Tint.PANEL);
            surface.fill(Shape.rounded(pill, 2 * em), Tint.VERMILION);
            surface.write(MESSAGES.text("continue"), pill, lettering);
        }
    }
}
