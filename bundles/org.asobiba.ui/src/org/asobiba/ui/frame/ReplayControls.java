package org.asobiba.ui.frame;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.session.Phase;
import org.asobiba.session.ReplaySession;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Scale;

/** The slider, step, play and speed of a replay, and the way back to play. */
final class ReplayControls implements SessionControls {
    private static final Messages MESSAGES = GameFrame.MESSAGES;
    private static final List<Double> SPEEDS = List.of(0.5, 1.0, 2.0, 4.0, 8.0);
    private final Scale slider;
    private final Button play;
    private final ReplaySession<?, ?, ?> session;

    ReplayControls(GameFrame frame, ReplaySession<?, ?, ?> session) {
        this.session = session;
        int steps = session.steps();
        Composite parent = frame.clearControls();
        slider = new Scale(parent, SWT.HORIZONTAL);
        slider.setMaximum(Math.max(1, steps));
        slider.setPageIncrement(Math.max(1, steps / 10));
        Widgets.name(slider, () -> MESSAGES.text("replay.slider"));
        slider.addListener(
                SWT.Selection,
                event ->
                        frame.guarded(() -> session.seek(slider.getSelection())).run());
        Button back = Widgets.button(
                parent, MESSAGES.text("replay.back"), frame.guarded(() -> session.seek(session.step() - 1)));
        showSign(back, () -> Icon.STEP_BACK);
        play = Widgets.button(parent, Text.NONE, frame.guarded(session::togglePause));
        showSign(play, () -> isPlaying() ? Icon.PAUSE : Icon.PLAY);
        Button forward = Widgets.button(parent, MESSAGES.text("replay.forward"), frame.guarded(session::stepForward));
        showSign(forward, () -> Icon.STEP_FORWARD);
        Text speedName = locale -> speedName(session.speed()).in(locale);
        Button speed = Widgets.menuButton(
                parent,
                speedName,
                () -> SPEEDS.stream()
                        .map(factor -> new Widgets.Choice(speedName(factor), factor == session.speed(), () -> {
                            session.setSpeed(factor);
                            parent.reskin(SWT.ALL);
                        }))
                        .toList());
        Button leave = Widgets.mainButton(parent, MESSAGES.text("replay.leave"), frame.host()::backToPlay);
        Widgets.withIcon(leave, Icon.CLOSE.in(Tint.INDIGO));
        ButtonRows.arrange(
                frame, parent, List.of(List.of(slider), List.of(back, play, forward), List.of(speed, leave)));
    }

    @Override
    public void update() {
        if (slider.getSelection() != session.step()) {
            slider.setSelection(session.step());
        }
        Widgets.say(play, MESSAGES.text(isPlaying() ? "pause" : "replay.play"));
    }

    @Override
    public Cover cover() {
        return Cover.NONE;
    }

    /** A game's own status would give orders, such as "Pick a card", that a replay does not take. */
    @Override
    public Optional<Text> status() {
        return Optional.of(MESSAGES.text("replay.position", session.step(), session.steps()));
    }

    private boolean isPlaying() {
        return session.phase() == Phase.PLAYING;
    }

    private static Text speedName(double factor) {
        return MESSAGES.text("replay.speed", factor);
    }

    private static void showSign(Button button, Supplier<Icon> sign) {
        Style.of(button).sign((surface, box) -> sign.get().in(Tint.INK).draw(surface, box.scaled(0.55)));
    }
}
