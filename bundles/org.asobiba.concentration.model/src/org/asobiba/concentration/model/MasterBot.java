package org.asobiba.concentration.model;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;

/** Remembers everything, and wastes its second card on a known one whenever revealing another would cost more. */
public final class MasterBot implements Bot<Pick, PublicState, CardEvent> {
    private final BotMemory memory = new BotMemory(BoardSpec.MAX_CARDS);
    private final BoardSpec board;
    private final ExpectedLeads leads;
    private final Sides sides;
    private final Dice dice;

    /** A player for a game that {@link MemorySettings#suitsMaster() suits} it. */
    public MasterBot(BoardSpec board, Dice dice) {
        this(board, Sides.NONE, dice);
    }

    /** It opens one card of each back, though its calculation is for cards with one. */
    public MasterBot(BoardSpec board, Sides sides, Dice dice) {
        this.sides = sides;
        this.board = board;
        leads = new ExpectedLeads(board.faces(), board.copies());
        this.dice = dice;
    }

    @Override
    public void observe(CardEvent event) {
        memory.observe(event);
    }

    @Override
    public Optional<Pick> choose(PublicState view, Thinking thinking) {
        return memory.sureCard(view)
                .or(() -> knownSecondCard(view))
                .or(() -> memory.unknownCard(sides.worthPicking(view), dice))
                .map(Pick::new);
    }

    /** A known card to end the turn with, if there is one and that is the better play. */
    private Optional<Integer> knownSecondCard(PublicState view) {
        List<Integer> picked = view.turn().picked();
        if (picked.isEmpty()) {
            return Optional.empty();
        }
        int[] left = new int[board.faces()];
        Arrays.fill(left, board.copies());
        for (Card card : view.cards()) {
            if (card instanceof Card.Taken taken) {
                left[taken.face()]--;
            }
        }
        int openFace = view.face(picked.get(0)).orElseThrow();
        List<ExpectedLeads.FaceState> others = IntStream.range(0, left.length)
                .filter(face -> face != openFace && left[face] > 0)
                .mapToObj(face -> new ExpectedLeads.FaceState(
                        left[face], !memory.cardsOf(face).isEmpty()))
                .toList();
        return leads.prefersKnownCard(left[openFace], others)
                ? dice.pick(
                        sides.worthPicking(view).stream().filter(memory::holds).toList())
                : Optional.empty();
    }
}
