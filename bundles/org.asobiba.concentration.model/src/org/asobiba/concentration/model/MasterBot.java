package org.asobiba.concentration.model;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;

/** Remembers everything, and wastes its second card on a known one whenever revealing another would cost more. */
public final class MasterBot implements Bot<Pick, Tableau, CardEvent> {
    private final Memory memory = new Memory(Pack.MAX_CARDS);
    private final Pack pack;
    private final Leads leads;
    private final Dice dice;

    /** A player for a game that {@link Settings#suitsMaster() suits} it. */
    public MasterBot(Pack pack, Dice dice) {
        this.pack = pack;
        leads = new Leads(pack.faces(), pack.copies());
        this.dice = dice;
    }

    @Override
    public void observe(CardEvent event) {
        memory.observe(event);
    }

    @Override
    public Optional<Pick> choose(Tableau tableau, Thinking thinking) {
        return memory.sureCard(tableau)
                .or(() -> quietCard(tableau))
                .or(() -> memory.unknownCard(tableau, dice))
                .map(Pick::new);
    }

    /** A known card to end the turn with, if there is one and that is the better play. */
    private Optional<Integer> quietCard(Tableau tableau) {
        List<Integer> picked = tableau.turn().picked();
        if (picked.isEmpty()) {
            return Optional.empty();
        }
        int[] left = new int[pack.faces()];
        Arrays.fill(left, pack.copies());
        for (Card card : tableau.cards()) {
            if (card instanceof Card.Taken taken) {
                left[taken.face()]--;
            }
        }
        int openFace = tableau.face(picked.get(0)).orElseThrow();
        List<Leads.Stock> others = IntStream.range(0, left.length)
                .filter(face -> face != openFace && left[face] > 0)
                .mapToObj(face ->
                        new Leads.Stock(left[face], !memory.cardsOf(face).isEmpty()))
                .toList();
        return leads.prefersKnownCard(left[openFace], others)
                ? dice.pick(tableau.faceDown().stream().filter(memory::holds).toList())
                : Optional.empty();
    }
}
