package org.asobiba.app.tests.measure;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.asobiba.app.Appearance;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.GeneralOptions;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.Autoplay;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.core.Dice;
import org.asobiba.core.option.Options;
import org.asobiba.plugins.Plugins;
import org.asobiba.storage.Language;
import org.asobiba.storage.Store;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** Does seeded random things to the real window. It keeps away from Quit, and closes the dialogs that it meets. */
final class Monkey {
    private static final List<String> BOARD_KEYS =
            List.of("Left", "Right", "Up", "Down", "space", "space", "Return", "Escape", "d", "3", "BackSpace", "Home");
    private static final List<String> COMMAND_KEYS =
            List.of("ctrl+n", "ctrl+p", "ctrl+period", "ctrl+shift+n", "ctrl+r", "ctrl+d", "ctrl+w", "ctrl+Next");
    private static final List<String> DIALOG_KEYS = List.of("F1", "ctrl+comma", "ctrl+t", "ctrl+shift+r");

    /** Play comes as fast as it can. Anything else is looked at, if more briefly than a person would. */
    private static final Duration GLANCE = Duration.ofMillis(100);

    private final App app;
    private final Dice dice;
    private final Plugins plugins = App.osgi(Plugins.class);
    private String lastAct = "";

    Monkey(App app, long seed) {
        this.app = app;
        dice = new Dice(seed);
    }

    String lastAct() {
        return lastAct;
    }

    void act() {
        int roll = dice.nextInt(200);
        if (roll < 1) {
            perform("switch a plug-in", this::switchPlugin);
        } else if (roll < 3) {
            perform("change the theme", this::changeTheme);
        } else if (roll < 5) {
            perform("open a dialog", this::visitDialog);
        } else if (roll < 9) {
            perform(
                    "resize",
                    () -> app.run(() -> app.shell().setSize(640 + dice.nextInt(1200), 480 + dice.nextInt(600))));
        } else if (roll < 15 || app.get(() -> navigator().active().isEmpty())) {
            perform("switch game", this::switchGame);
        } else if (roll < 21) {
            perform("a command", () -> app.keys(any(COMMAND_KEYS)));
        } else {
            lastAct = "play";
            play(roll % 4);
        }
    }

    private void perform(String name, Runnable act) {
        lastAct = name;
        act.run();
        App.sleep(GLANCE);
    }

    private void play(int way) {
        switch (way) {
            case 0 -> app.xdotool(somewhere() + " click --delay 0 1");
            case 1 -> app.xdotool(somewhere() + " mousedown 1 " + somewhere() + " " + somewhere() + " mouseup 1");
            case 2 -> {
                app.run(() ->
                        navigator().active().ifPresent(game -> game.frame().setFocus()));
                app.keys(any(BOARD_KEYS), any(BOARD_KEYS), any(BOARD_KEYS));
            }
            // Random input alone would seldom finish a game.
            default -> app.get(navigator()::active).ifPresent(game -> new Autoplay(new GameDriver(app, game)).move());
        }
    }

    private String somewhere() {
        Point at = app.get(() -> {
            Control board = navigator()
                    .active()
                    .<Control>map(game -> game.frame().board().control())
                    .orElse(app.shell());
            return board.toDisplay(dice.nextInt(board.getSize().x), dice.nextInt(board.getSize().y));
        });
        return "mousemove " + at.x + " " + at.y;
    }

    private void switchGame() {
        app.run(() -> navigator().open(any(app.service(GameRegistry.class).games())));
    }

    private void switchPlugin() {
        String id = any(plugins.list()).id();
        plugins.setEnabled(id, false);
        plugins.setEnabled(id, true);
    }

    private void changeTheme() {
        Options look = Options.NONE
                .with(GeneralOptions.THEME, any(List.of(GeneralOptions.Look.values())))
                .with(Language.OPTION, any(List.of(Language.values())))
                .with(GeneralOptions.REDUCE_MOTION, dice.nextInt(4) == 0);
        app.run(() -> {
            GeneralOptions.write(app.service(Store.class), look);
            app.service(Appearance.class).restore();
        });
    }

    private void visitDialog() {
        app.keys(any(DIALOG_KEYS));
        app.await("a dialog", () -> Stream.of(app.shell().getShells()).anyMatch(Shell::isVisible));
        app.keys("Down", "Escape");
        // The keys may have come before the window manager gave the dialog the keyboard.
        app.closeDialogs();
    }

    private Navigator navigator() {
        return app.service(Navigator.class);
    }

    private <T> T any(List<T> choices) {
        return dice.pick(choices).orElseThrow();
    }
}
