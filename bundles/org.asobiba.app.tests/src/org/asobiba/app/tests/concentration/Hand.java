package org.asobiba.app.tests.concentration;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.concentration.model.PublicState;

/** Plays a memory game by mouse or by keys, knowing the deal. */
record Hand(GameDriver game, boolean byKeys) {
    /** Eight cards in pairs, with no waiting to speak of. */
    static GameDriver smallGame(App app, String id, String... more) {
        List<String> settings = new ArrayList<>(List.of("rows=2", "columns=4"));
        if (!"memory-solo".equals(id)) {
            settings.addAll(List.of("copies=2", "mismatch-ms=100", "computer-pause-ms=50"));
        }
        settings.addAll(List.of(more));
        return app.play(id, 1, settings.toArray(String[]::new));
    }

    PublicState view() {
        return game.view(PublicState.class);
    }

    /** The first face-down card, and then the first other one that does or does not match it. */
    int[] pair(boolean matching) {
        String deal = game.save().deal();
        List<Integer> faceDown = view().faceDown();
        int first = faceDown.get(0);
        int second = faceDown.stream()
                .filter(card -> card != first && (deal.charAt(card) == deal.charAt(first)) == matching)
                .findFirst()
                .orElseThrow();
        return new int[] {first, second};
    }

    void pick(int... cards) {
        for (int card : cards) {
            int before = game.save().moves().size();
            if (byKeys) {
                game.pickByKeys(card);
            } else {
                game.click(card);
            }
            game.app()
                    .await(
                            "card " + card + " to open",
                            () -> game.save().moves().size() > before);
        }
    }

    void match() {
        pick(pair(true));
    }

    void miss() {
        pick(pair(false));
    }

    /** Waits until a seat may pick, or the game is over. */
    void awaitTurn(int seat) {
        game.app().await("seat " + seat + " to have the turn", () -> view().canPick(seat) || view().isCleared());
    }

    void takeTheRest() {
        while (!view().isCleared()) {
            match();
        }
    }
}
