package org.asobiba.reversi.view.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.ui.PastGame;
import org.junit.jupiter.api.Test;

class PastGamesTest {
    @Test
    void aGameComesAsItStoodAfterItsTakeBacksWithThePersonsColour() {
        List<StudyChooser.Entry> entries =
                PastGames.entries(List.of(game(Map.of("colour", "white"), "f5 d6 c3 take-back f6 e6")));

        assertThat(entries).singleElement().satisfies(entry -> {
            assertThat(entry.study().at()).hasToString("f5f6e6");
            assertThat(entry.study().own()).containsOnly(DiscColour.WHITE);
            assertThat(entry.words().in(Locale.ENGLISH)).contains("5–2", "unfinished");
        });
    }

    @Test
    void aGameThatCannotBeReplayedIsLeftOutAlone() {
        List<PastGame> games = List.of(
                game(Map.of("later-option", "1"), "f5"),
                game(Map.of(), "f5 a1"),
                game(Map.of(), "f5 jump"),
                game(Map.of(), "e6"));

        assertThat(PastGames.entries(games))
                .extracting(entry -> entry.study().at().toString())
                .containsExactly("e6");
    }

    private static PastGame game(Map<String, String> options, String moves) {
        return new PastGame(Instant.EPOCH, Optional.empty(), options, "standard", List.of(moves.split(" ")));
    }
}
