package org.asobiba.concentration.preferences;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.Recall;
import org.asobiba.concentration.model.deck.PairId;
import org.asobiba.concentration.model.deck.PairRecord;
import org.asobiba.core.Tracker;
import org.asobiba.core.option.Options;

/** Keeps each person's misses and finds for each pair. The three games share the record. */
record PairTracker(MemoryGame game) implements Tracker<CardEvent> {
    @Override
    public String name() {
        return "memory-pairs";
    }

    @Override
    public Map<String, String> changes(
            Map<String, String> record, Options options, int seat, List<CardEvent> events, int from) {
        Map<String, String> changes = new HashMap<>();
        if (DealtCards.of(options) instanceof DealtCards.Pairs dealt) {
            for (Recall recall : Recall.in(events, game.settings(options), dealt.sides())) {
                if (recall.event() >= from
                        && recall.seat() == seat
                        && recall.face() < dealt.ids().size()) {
                    PairId pair = dealt.ids().get(recall.face());
                    PairRecord before = PairRecord.of(pair, changes.containsKey(pair.key()) ? changes : record);
                    changes.put(pair.key(), before.after(recall.found()).text());
                }
            }
        }
        return changes;
    }
}
