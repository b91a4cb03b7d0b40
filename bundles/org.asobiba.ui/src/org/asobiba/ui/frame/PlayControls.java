package org.asobiba.ui.frame;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.session.GameHost;
import org.asobiba.session.LiveSession;
import org.asobiba.session.Phase;
import org.asobiba.session.Session;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** Pause, the way to the table and its level, and New game. After a good result, the next step too. */
final class PlayControls implements SessionControls {
    private static final Messages MESSAGES = GameFrame.MESSAGES;

    private final GameFrame frame;
    private final GameHost host;
    private final LiveSession<?, ?, ?> session;
    private final Button pause;
    private final Button table;
    private final Button newGame;
    private final Button next;
    private Optional<String> nextStep = Optional.empty();

    PlayControls(GameFrame frame, Session<?, ?, ?> session) {
        this.frame = frame;
        this.session = (LiveSession<?, ?, ?>) session;
        host = frame.host();
        Composite parent = frame.clearControls();
        Text tableName = host.step().map(frame.site().labels()::level).orElse(MESSAGES.text("players"));
        pause = Widgets.button(parent, Text.NONE, () -> {
            if (session.phase() == Phase.OVER) {
                host.watch();
            } else {
                host.togglePause();
                frame.setFocus();
            }
        });
        table = Widgets.withIcon(
                Widgets.button(parent, tableName, () -> frame.site().showTable(true)),
                (host.step().isPresent() ? Icon.LADDER : Icon.TABLE).in(Tint.INDIGO));
        Widgets.name(table, () -> MESSAGES.text("table", tableName));
        newGame = Widgets.withIcon(Widgets.mainButton(parent, Text.NONE, host::newGame), Icon.AGAIN.in(Tint.INDIGO));
        next = Widgets.withIcon(
                Widgets.mainButton(parent, MESSAGES.text("next-step"), () -> nextStep.ifPresent(host::chooseLevel)),
                Icon.NEXT.in(Tint.INDIGO));
        ButtonRows.widen(table);
        ButtonRows.widen(next);
        offer(Optional.empty());
    }

    @Override
    public void offer(Optional<String> step) {
        nextStep = step;
        next.setVisible(step.isPresent());
        Style.of(newGame).primary(step.isEmpty());
        ButtonRows.arrange(
                frame,
                next.getParent(),
                List.of(List.of(pause, table), step.isPresent() ? List.of(newGame, next) : List.of(newGame)));
        next.getParent().layout();
        Widgets.say(newGame, newGameWords());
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
        Icon icon = switch (phase) {
            case READY, PAUSED -> Icon.PLAY;
            case OVER -> Icon.REPLAY;
            case COUNTDOWN, PLAYING, STOPPED -> Icon.PAUSE;
        };
        Widgets.withIcon(pause, icon.in(Tint.INDIGO)).setEnabled(phase != Phase.STOPPED);
        if (phase != Phase.OVER && nextStep.isPresent()) {
            offer(Optional.empty());
        }
        Widgets.say(newGame, newGameWords());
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
        Icon icon = session.phase() == Phase.STOPPED ? Icon.AGAIN : Icon.PLAY;
        return new Cover.Curtain(frame.site().tile(), headline, body, MESSAGES.text(actionKey), icon, action);
    }

    private Text newGameWords() {
        if (session.phase() != Phase.OVER) {
            return MESSAGES.text("new-game");
        }
        return MESSAGES.text(nextStep.isPresent() ? "again" : "play-again");
    }
}
