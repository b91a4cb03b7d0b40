package org.asobiba.app.play;

import java.util.List;
import java.util.stream.Stream;
import org.asobiba.app.Commands;
import org.asobiba.core.option.Level;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** Pause, the level and New game. */
final class PlayControls {
    private static final Messages MESSAGES = Venue.MESSAGES;

    private final Button pause;
    private final Button level;
    private final Button newGame;
    private Phase phase = Phase.PAUSED;

    PlayControls(Venue venue, Text levelName) {
        Commands commands = venue.services().commands();
        Composite parent = venue.frame().clearControls();
        pause = Widgets.button(parent, Text.NONE, () -> commands.run(phase == Phase.OVER ? "watch" : "pause"));
        level = Widgets.menuButton(parent, levelName, () -> levels(venue));
        Widgets.name(level, () -> MESSAGES.text("level", levelName));

        newGame = Widgets.mainButton(parent, Text.NONE, () -> commands.run("new-game"));
        ButtonRows.arrange(venue.frame(), parent, List.of(List.of(pause, level), List.of(newGame)));
    }

    void showLevels() {
        level.notifyListeners(SWT.Selection, new Event());
    }

    void show(Phase newPhase) {
        phase = newPhase;
        String pauseKey = switch (phase) {
            case TITLE -> "start";
            case PAUSED -> "resume";
            case OVER -> "watch";
            case COUNTDOWN, PLAYING, STOPPED -> "pause";
        };
        Widgets.say(pause, MESSAGES.text(pauseKey));
        pause.setEnabled(phase != Phase.STOPPED);
        Widgets.say(newGame, MESSAGES.text(phase == Phase.OVER ? "play-again" : "new-game"));
    }

    private static List<Widgets.Choice> levels(Venue venue) {
        GameController controller = venue.controller();
        Labels labels = venue.installed().labels();
        Stream<Widgets.Choice> levels = venue.installed().sheet().levels().stream()
                .map(Level::key)
                .map(key -> new Widgets.Choice(
                        labels.level(key), key.equals(controller.level()), () -> controller.chooseLevel(key)));
        Widgets.Choice custom = new Widgets.Choice(
                MESSAGES.text("custom"),
                Level.CUSTOM.equals(controller.level()),
                () -> venue.services().commands().run("preferences"));
        return Stream.concat(levels, Stream.of(custom)).toList();
    }
}
