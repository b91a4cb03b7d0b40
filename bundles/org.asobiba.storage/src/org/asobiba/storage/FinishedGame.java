package org.asobiba.storage;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.asobiba.core.platform.TextLine;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/**
 * A save with its results in comments on top. It can be counted with no plug-in, and opens like any other save.
 *
 * @param seats who sat in each seat, from 0, without those of computers; empty in a game from before there were people
 * @param result that of the person in whose folder it is
 * @param otherResults those of the other people, so that after a crash any one copy is enough to count them all
 */
public record FinishedGame(
        SavedGame saved, Map<Integer, PersonId> seats, Result result, Map<PersonId, Result> otherResults) {
    /** Where a game waits until it has been counted. */
    static final String FILE = "finished.asobiba";

    static final FileFormat<FinishedGame> FORMAT =
            new FileFormat<>((text, skipped) -> read(text), FinishedGame::write, SaveFormat.MAX_MEGABYTES);

    public FinishedGame {
        seats = Map.copyOf(seats);
        otherResults = Map.copyOf(otherResults);
    }

    /** The copy for one of the other people, made from its owner's. */
    FinishedGame copyFor(PersonId other, PersonId owner) {
        Map<PersonId, Result> rest = new HashMap<>(otherResults);
        Result theirs = Objects.requireNonNull(rest.remove(other));
        if (!owner.isGuest()) {
            rest.put(owner, result);
        }
        return new FinishedGame(saved, seats, theirs, rest);
    }

    private String write() {
        return "# result " + ResultFormat.write(result) + "\n"
                + otherResults.entrySet().stream()
                        .map(other -> "# result-of " + other.getKey().text() + " "
                                + ResultFormat.write(other.getValue()) + "\n")
                        .sorted()
                        .collect(Collectors.joining())
                + new SeatedGame(saved, seats).write();
    }

    private static FinishedGame read(String text) {
        SeatedGame game = SeatedGame.read(text);
        ResultFormat format = new ResultFormat();
        try {
            Map<PersonId, Result> others = new HashMap<>();
            SeatedGame.comments(text, "result-of")
                    .map(value -> new TextLine(0, value))
                    .forEach(line -> others.put(PersonId.parse(line.keyword()), format.parse(line.value())));
            Result own =
                    format.parse(SeatedGame.comments(text, "result").findFirst().orElse(""));
            return new FinishedGame(game.saved(), game.seats(), own, others);
        } catch (IllegalArgumentException e) {
            throw new BadInput(Messages.beside(FinishedGame.class).text("no-result"));
        }
    }
}
