package org.asobiba.testkit;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.Game;

class SoundGameTest extends GameContract<Integer, Guess.View, String> {
    @Override
    protected Game<Integer, Guess.View, String> game() {
        return new Guess();
    }

    @Override
    protected List<OldSave> oldSaves() {
        return List.of(OldSave.beside(SoundGameTest.class, "guess.asobiba", List.of(2)));
    }

    @Override
    protected Optional<Secrets<Integer>> secrets() {
        return Optional.of((deal, played, dice) -> {
            String other = "d" + dice.nextInt(9);
            boolean tried = played.stream().map(move -> "d" + move).anyMatch(List.of(deal, other)::contains);
            return tried ? deal : other;
        });
    }
}
