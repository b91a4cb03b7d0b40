package org.asobiba.app.home;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.people.PersonFaces;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Person;
import org.asobiba.storage.Result;
import org.asobiba.storage.Store;
import org.asobiba.storage.Verdict;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** How one person did on a game's deal of the day. Each plays it at their own step, so nobody is ranked. */
record DailyResult(Person person, InstalledGame installed, Result result) {
    private static final Messages MESSAGES = Messages.beside(DailyResult.class);

    /** Of those who have played it: the current person first, and then in the order of the list. */
    static List<DailyResult> all(Store store, InstalledGame installed, LocalDate day) {
        Person current = store.people().current();
        return Stream.concat(Stream.of(current), store.people().list().stream())
                .distinct()
                .flatMap(person -> store.statistics(person.id()).dealOfTheDay(installed.id(), day).stream()
                        .map(result -> new DailyResult(person, installed, result)))
                .toList();
    }

    /** The name of a button that plays the deal, with all that its picture shows. */
    static Text describe(InstalledGame installed, List<DailyResult> results) {
        Stream<Text> each = results.stream().map(DailyResult::describe);
        return Text.join(
                "; ",
                Stream.concat(Stream.of(MESSAGES.text("daily.game", installed.name())), each)
                        .toList());
    }

    Text score() {
        return installed.words(() -> {
            try {
                return installed
                        .game()
                        .describeScore(result.score(), result.variant().applyTo(installed.sheet(), Options.NONE));
            } catch (BadInput fromAnotherVersion) {
                return Text.of(result.score());
            }
        });
    }

    /** The score where there is no room for its unit. */
    Text bareScore() {
        return installed.ask(installed.game()::hasScore, true) ? Text.of(result.score()) : Text.NONE;
    }

    Text step() {
        return installed
                .labels()
                .level(installed.sheet().levels().stream()
                        .map(Level::key)
                        .filter(installed
                                .sheet()
                                .migration()
                                .level(result.variant().level())::equals)
                        .findFirst()
                        .orElse(Level.CUSTOM));
    }

    /** The face, with a crown for a win. */
    void drawFace(Surface surface, Box box) {
        PersonFaces.portrait(person).draw(surface, box);
        if (beatSomebody()) {
            Icon.CROWN.in(Tint.GOLD).draw(surface, box.part(0.55, -0.14, 0.5, 0.5));
        }
    }

    private boolean beatSomebody() {
        return result.verdict() == Verdict.WON && !result.others().isEmpty();
    }

    private Text describe() {
        Text won = beatSomebody() ? MESSAGES.text("daily.won") : Text.NONE;
        return Text.join(", ", List.of(PersonFaces.politeName(person), step(), score(), won));
    }
}
