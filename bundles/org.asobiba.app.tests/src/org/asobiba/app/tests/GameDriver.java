package org.asobiba.app.tests;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.asobiba.app.play.GameController;
import org.asobiba.core.Standing;
import org.asobiba.core.save.SavedGame;
import org.asobiba.session.GameHost;
import org.asobiba.session.Phase;
import org.asobiba.session.Session;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Spot;
import org.eclipse.swt.graphics.Point;

/** One game's part, played as a person would. Its questions may be asked on any thread. */
public record GameDriver(App app, GameController controller) {
    public GameHost host() {
        return controller.host();
    }

    public Session<?, ?, ?> session() {
        return app.get(() -> host().session().orElseThrow());
    }

    public <V> V view(Class<V> type) {
        return app.get(() -> type.cast(session().view()));
    }

    public Standing standing() {
        return app.get(() -> session().standing());
    }

    public SavedGame save() {
        return app.get(() -> host().save().orElseThrow());
    }

    public Phase phase() {
        return app.get(() -> host().live().orElseThrow().phase());
    }

    public void await(Phase phase) {
        app.await(
                phase.toString(),
                () -> host().live().filter(live -> live.phase() == phase).isPresent());
    }

    public String status() {
        return app.get(controller.frame().panel()::status);
    }

    public String notice() {
        return app.get(controller.frame().panel()::notice);
    }

    /** The score cards in words. */
    public String scores() {
        return app.get(controller.frame().panel()::scores);
    }

    /** What a screen reader is told of a cell. */
    public String cell(int cell) {
        return app.get(() -> controller.frame().board().describe(cell).get());
    }

    public Grid grid() {
        return app.get(() -> controller.frame().board().grid().orElseThrow());
    }

    /** The arguments with which xdotool moves the pointer to the middle of a cell. */
    public String moveTo(int cell) {
        Spot centre = grid().box(cell).centre();
        Point at = app.get(() -> controller.frame().board().control().toDisplay((int) centre.x(), (int) centre.y()));
        return "mousemove " + at.x + " " + at.y;
    }

    /** Clicks cells 20 ms apart. Any faster, and X loses clicks while the window manager holds the first. */
    public void click(int... cells) {
        app.xdotool(IntStream.of(cells)
                .mapToObj(cell -> moveTo(cell) + " click --delay 0 1")
                .collect(Collectors.joining(" sleep 0.02 ")));
    }

    /** Presses on the first cell, jumps through the others, and releases on the last. */
    public void drag(int... cells) {
        String path = IntStream.of(cells).skip(1).mapToObj(this::moveTo).collect(Collectors.joining(" "));
        app.xdotool(moveTo(cells[0]) + " mousedown 1 " + path + " mouseup 1");
    }

    /** Walks the cursor to a cell with the arrow keys, and presses Space. */
    public void pickByKeys(int cell) {
        int columns = grid().columns();
        List<String> keys = new ArrayList<>(List.of("Home", "Prior"));
        keys.addAll(Collections.nCopies(cell % columns, "Right"));
        keys.addAll(Collections.nCopies(cell / columns, "Down"));
        keys.add("space");
        app.keys(keys.toArray(String[]::new));
    }
}
