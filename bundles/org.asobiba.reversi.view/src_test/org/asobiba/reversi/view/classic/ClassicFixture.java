package org.asobiba.reversi.view.classic;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.Player;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.classic.ClassicRules;
import org.asobiba.reversi.model.classic.ClassicSettings;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.testkit.view.FakeTable;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.draw.Tint;

/** A classic game at a fake table, where the test plays both colours. */
final class ClassicFixture {
    private final ClassicRules rules;
    private final FakeTable<ClassicMove, ClassicBoard, ClassicEvent> table;

    ClassicFixture(HumanSides people, String deal) {
        rules = new ClassicRules(new ClassicSettings(people, false));
        table = FakeTable.of(rules, deal, List.of(Player.PERSON, Player.PERSON));
    }

    FakeTable<ClassicMove, ClassicBoard, ClassicEvent> table() {
        return table;
    }

    ClassicBoard board() {
        return table.view();
    }

    void name(int seat, Text name) {
        table.withOccupant(seat, new Occupant(Optional.of(name), (surface, box) -> {}, Tint.BLUE));
    }

    /** Plays for whichever colour is to move. */
    void play(String... moves) {
        for (String move : moves) {
            table.move(ColourSeats.of(board().position().toMove()), rules.parse(move));
        }
    }
}
