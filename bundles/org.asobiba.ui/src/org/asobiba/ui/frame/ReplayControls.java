package org.asobiba.ui.frame;

import java.util.List;
import java.util.function.Supplier;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.session.Phase;
import org.asobiba.session.ReplaySession;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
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
    private static final Shape PLAY =
            Shape.from(20, 5).lineTo(95, 50).lineTo(20, 95).closed();
    private static final Shape PAUSE = bar(15).plus(bar(60));
    private static final Shape FORWARD =
            Shape.from(5, 10).lineTo(65, 50).lineTo(5, 90).closed().plus(bar(70));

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
        showSign(back, () -> FORWARD.mapped(spot -> new Spot(100 - spot.x(), spot.y())));
        play = Widgets.button(parent, Text.NONE, frame.guarded(session::togglePause));
        showSign(play, () -> isPlaying() ? PAUSE : PLAY);
        Button forward = Widgets.button(parent, MESSAGES.text("replay.forward"), frame.guarded(session::stepForward));
        showSign(forward, () -> FORWARD);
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

    @Override
    public Text advice() {
        return MESSAGES.text("replay.position", session.step(), session.steps());
    }

    private boolean isPlaying() {
        return session.phase() == Phase.PLAYING;
    }

    private static Text speedName(double factor) {
        return MESSAGES.text("replay.speed", factor);
    }

    private static void showSign(Button button, Supplier<Shape> sign) {
        Style.of(button)
                .sign((surface, box) ->
                        surface.fill(sign.get().fitted(box.fit(1).scaled(0.45)), Tint.INK));
    }

    private static Shape bar(double left) {
        return Shape.rounded(new Box(left, 8, 25, 84), 4);
    }
}
