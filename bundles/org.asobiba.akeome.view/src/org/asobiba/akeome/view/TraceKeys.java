package org.asobiba.akeome.view;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.model.Ball;
import org.asobiba.akeome.model.Place;
import org.asobiba.core.text.Messages;
import org.asobiba.ui.Table;

/** The keys that trace faster than the cursor can: a pad of directions, one to find a start, and Backspace. */
final class TraceKeys {
    /** Two pads of three by three, row by row. The middle is a second way down, as in WASD. */
    static final String LETTER_PAD = "qweasdzxc";

    private static final String NUMBER_PAD = "789456123";
    private static final int MIDDLE = 4;
    private static final int DOWN = 7;

    private final Table<AkeomeMove, AkeomeView> table;

    TraceKeys(Table<AkeomeMove, AkeomeView> table) {
        this.table = table;
    }

    void type(char character) {
        List<Ball> linked = table.view().linkedBalls();
        int pad = Math.max(LETTER_PAD.indexOf(character), NUMBER_PAD.indexOf(character));
        if (character == 'f' || character == '0') {
            findStart(linked);
        } else if (character == '\b' && linked.size() == 1) {
            table.play(0, new AkeomeMove.LetGo());
        } else if (character == '\b' && linked.size() > 1) {
            link(linked.get(linked.size() - 2));
        } else if (pad >= 0 && !linked.isEmpty()) {
            int direction = pad == MIDDLE ? DOWN : pad;
            Place last = linked.get(linked.size() - 1).place();
            table.view()
                    .well()
                    .at(last.column() + direction % 3 - 1, last.row() + direction / 3 - 1)
                    .ifPresent(this::link);
        }
    }

    /** Starts on the hint, or else the next first letter in reading order, going round after the last. */
    private void findStart(List<Ball> linked) {
        AkeomeView view = table.view();
        int from = linked.isEmpty() ? -1 : cellOf(linked.get(0));
        List<Ball> starts = view.well().balls().stream()
                .filter(ball -> view.fits(ball, 0) && view.well().hasLanded(ball))
                .toList();
        Stream<Ball> hinted = linked.isEmpty() ? view.hint().stream() : Stream.empty();
        Optional<Ball> next = Stream.concat(hinted, starts.stream().filter(ball -> cellOf(ball) > from))
                .findFirst();
        if (next.isEmpty() && starts.isEmpty()) {
            table.narrate(Messages.beside(TraceKeys.class).text("status.wait"));
        }
        next.or(() -> starts.stream().findFirst()).ifPresent(ball -> {
            if (!linked.isEmpty()) {
                table.play(0, new AkeomeMove.LetGo());
            }
            link(ball);
        });
    }

    private void link(Ball ball) {
        table.moveCursor(cellOf(ball));
        table.play(0, new AkeomeMove.Link(ball.id()));
    }

    private int cellOf(Ball ball) {
        return ball.place().row() * table.view().settings().size().columns()
                + ball.place().column();
    }
}
