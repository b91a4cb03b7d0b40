package org.asobiba.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * The words, cards and sounds of a {@link GridBoard}.
 *
 * @param changed the cells that the event in hand changed
 */
record GridDescriber<V, E>(GridBoard<?, V> board, Supplier<List<Integer>> changed) implements Describer<V, E> {
    private static final Messages MESSAGES = Messages.beside(GridDescriber.class);
    /** More than this would take too long to hear, and is told as a count. */
    private static final int MAX_SPOKEN_CELLS = 5;

    @Override
    public Text cell(V view, int cell) {
        return Describer.place(
                cell, board.columns, board.pieces.apply(view, cell).name());
    }

    @Override
    public Text status(V view) {
        return board.status
                .map(line -> line.apply(view))
                .orElseGet(() -> seats().filter(seat -> seats().count() > 1 && canMove(seat))
                        .mapToObj(seat -> isYou(seat) ? MESSAGES.text("turn.you") : MESSAGES.text("turn", name(seat)))
                        .findFirst()
                        .orElse(Text.NONE));
    }

    @Override
    public List<ScoreCard> cards(V view) {
        List<Integer> scores = board.table.standing().scores();
        if (seats().count() == 1) {
            return scores.stream()
                    .map(score -> ScoreCard.of(board.scoreTitle, Text.of(score)))
                    .toList();
        }
        return seats().mapToObj(
                        seat -> ScoreCard.of(name(seat), scores.isEmpty() ? Text.NONE : Text.of(scores.get(seat)))
                                .withBadge(board.table.occupant(seat).face())
                                .activeIf(canMove(seat)))
                .toList();
    }

    @Override
    public Optional<Text> narration(E event) {
        List<Integer> cells = changed.get();
        if (cells.size() > MAX_SPOKEN_CELLS) {
            return Optional.of(MESSAGES.text("cells-changed", cells.size()));
        }
        V view = board.table.view();
        List<Text> words = cells.stream().map(cell -> cell(view, cell)).toList();
        return words.isEmpty() ? Optional.empty() : Optional.of(Text.join("\n", words));
    }

    @Override
    public Optional<Sound> sound(E event) {
        return changed.get().isEmpty() ? Optional.empty() : Optional.of(Sound.PLACE);
    }

    /** A legal cell, from the middle of the board on. */
    @Override
    public Optional<Gesture> demonstration(V view) {
        int cells = board.columns * board.rows;
        int middle = board.rows / 2 * board.columns + board.columns / 2;
        return IntStream.range(0, cells)
                .map(step -> (middle + step) % cells)
                .filter(board::canPick)
                .mapToObj(cell -> new Gesture(List.of(cell), false))
                .findFirst();
    }

    private IntStream seats() {
        return IntStream.range(0, board.table.players().size());
    }

    private boolean canMove(int seat) {
        return !board.table.moves(seat).isEmpty();
    }

    private boolean isYou(int seat) {
        return board.table.occupant(seat).name().isEmpty()
                && board.people().boxed().toList().equals(List.of(seat));
    }

    private Text name(int seat) {
        return board.table
                .occupant(seat)
                .name()
                .orElseGet(() -> isYou(seat) ? MESSAGES.text("you") : MESSAGES.text("player", seat + 1));
    }
}
