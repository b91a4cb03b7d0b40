package org.asobiba.reversi.view.classic;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.asobiba.core.Dice;
import org.asobiba.core.Player;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.classic.ClassicRules;
import org.asobiba.reversi.model.classic.ClassicSettings;
import org.asobiba.reversi.model.classic.ClassicStart;
import org.asobiba.reversi.model.classic.TimeControl;
import org.asobiba.reversi.model.classic.TimeLeft;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.school.rating.PlayerRating;
import org.asobiba.reversi.view.study.StudyRequest;
import org.asobiba.testkit.view.FakeTable;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.draw.Tint;

/** A classic game at a fake table, where the test plays both colours. */
final class ClassicFixture implements ClassicLinks {
    final List<Consumer<PlayerRating>> awaitingRating = new ArrayList<>();
    final List<StudyRequest> studied = new ArrayList<>();
    final FakeTable<ClassicMove, ClassicBoard, ClassicEvent> table;
    private final ClassicRules rules;

    ClassicFixture(HumanSides people) {
        this(new ClassicSettings(people, false));
    }

    ClassicFixture(ClassicSettings settings) {
        rules = new ClassicRules(settings);
        table = FakeTable.of(rules, rules.deal(new Dice(1)), List.of(Player.PERSON, Player.PERSON));
        table.show(ClassicView.board(table, this));
    }

    /** With a minute for each side. */
    static ClassicFixture timed(HumanSides people) {
        TimeLeft minute = new TimeLeft(Duration.ofMinutes(1), Duration.ofMinutes(1));
        return new ClassicFixture(new ClassicSettings(
                people, false, ClassicStart.STANDARD, Optional.of(new TimeControl(minute, Duration.ZERO))));
    }

    @Override
    public void study(StudyRequest request) {
        studied.add(request);
    }

    @Override
    public void awaitRating(Consumer<PlayerRating> listener) {
        awaitingRating.add(listener);
    }

    ClassicDescriber describer() {
        return (ClassicDescriber) table.board().describer();
    }

    String status(Locale locale) {
        return describer().status(table.view()).in(locale);
    }

    List<String> details() {
        return describer().cards(table.view()).stream()
                .map(card -> card.detail().in(Locale.ENGLISH))
                .toList();
    }

    Optional<String> headline(Locale locale) {
        return describer().headline(table.view()).map(text -> text.in(locale));
    }

    ClassicFixture name(int seat, Text name) {
        table.withOccupant(seat, new Occupant(Optional.of(name), (surface, box) -> {}, Tint.BLUE));
        return this;
    }

    /** Plays each word for whichever colour is to move. */
    ClassicFixture play(String moves) {
        for (String move : moves.split(" ")) {
            table.move(ColourSeats.of(table.view().position().toMove()), rules.parse(move));
        }
        return this;
    }
}
