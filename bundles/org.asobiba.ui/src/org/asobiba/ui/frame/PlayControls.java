package org.asobiba.ui.frame;

import java.util.List;
import java.util.stream.Stream;
import org.asobiba.core.option.Level;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.session.GameHost;
import org.asobiba.session.LiveSession;
import org.asobiba.session.Phase;
import org.asobiba.session.Session;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** Pause, the level and New game. */
final class PlayControls implements SessionControls {
    private static final Messages MESSAGES = GameFrame.MESSAGES;

    private final GameFrame frame;
    private final GameHost host;
    private final LiveSession<?, ?, ?> session;
    private final Button pause;
    private final Button newGame;

    PlayControls(GameFrame frame, Session<?, ?, ?> session) {
        this.frame = frame;
        this.session = (LiveSession<?, ?, ?>) session;
        host = frame.host();
        Composite parent = frame.clearControls();
        Text levelName = frame.site().labels().level(host.step());
        pause = Widgets.button(parent, Text.NONE, () -> {
            if (session.phase() == Phase.OVER) {
                host.watch();
            } else {
                host.togglePause();
                frame.setFocus();
            }
        });
        Button level = Widgets.menuButton(parent, levelName, this::levels);
        Widgets.name(level, () -> MESSAGES.text("level", levelName));
        newGame = Widgets.mainButton(parent, Text.NONE, host::newGame);
        ButtonRows.arrange(frame, parent, List.of(List.of(pause, level), List.of(newGame)));
    }

    @Override
    public void update() {
        Phase phase = session.phase();
        Widgets.say(
                pause,
                MESSAGES.text(
                        switch (phase) {
                            case READY -> "start";
                            case PAUSED -> "resume";
                            case OVER -> "watch";
                            case COUNTDOWN, PLAYING, STOPPED -> "pause";
                        }));
        pause.setEnabled(phase != Phase.STOPPED);
        Widgets.say(newGame, MESSAGES.text(phase == Phase.OVER ? "play-again" : "new-game"));
    }

    @Override
    public Cover cover() {
        Text howToPlay = frame.site().view().howToPlay();
        return switch (session.phase()) {
            case READY -> curtain(frame.site().labels().name(), howToPlay, "start", frame.guarded(session::resume));
            case PAUSED -> curtain(MESSAGES.text("paused"), howToPlay, "resume", frame.guarded(session::resume));
            case STOPPED ->
                curtain(
                        MESSAGES.text("stopped"),
                        session.isUntouched() ? Text.NONE : MESSAGES.text("stopped.body"),
                        "new-game",
                        host::newGame);
            case COUNTDOWN -> new Cover.Count(session.count());
            case PLAYING, OVER -> Cover.NONE;
        };
    }

    @Override
    public Text advice() {
        return session.isIntroduction() ? frame.site().view().howToPlay() : Text.NONE;
    }

    private Cover curtain(Text headline, Text body, String actionKey, Runnable action) {
        return new Cover.Curtain(frame.site().tile(), headline, body, MESSAGES.text(actionKey), action);
    }

    private List<Widgets.Choice> levels() {
        Stream<Widgets.Choice> levels = host.sheet().levels().stream()
                .map(Level::key)
                .map(key -> new Widgets.Choice(
                        frame.site().labels().level(key), key.equals(host.step()), () -> host.chooseLevel(key)));
        Widgets.Choice custom =
                new Widgets.Choice(MESSAGES.text("custom"), Level.CUSTOM.equals(host.step()), frame.site()::customise);
        return Stream.concat(levels, Stream.of(custom)).toList();
    }
}
