package org.asobiba.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.plugins.labelled.Top;
import org.junit.jupiter.api.Test;

class PackCheckTest {
    private static final Text HELP = Text.of("Spin it.");

    @Test
    void aSoundPackHasNoProblem() {
        PackCheck check = check(List.of(new Top("spin")), new View("spin", HELP));
        assertThat(check.problem()).isEmpty();
        assertThat(check.showsNoGame()).isFalse();
    }

    @Test
    void aViewThatMatchesNoGameIsNamedAndLeavesNothingToPlay() {
        PackCheck check = check(List.of(new Top("spin")), new View("spinn", HELP));
        assertThat(summary(check)).isEqualTo("Tops has a view for “spinn”, which is none of its games (spin).");
        assertThat(check.showsNoGame()).isTrue();
    }

    @Test
    void aGameWithNoViewIsNamedAndTheOthersGoOn() {
        PackCheck check = check(List.of(new Top("spin"), new Top("twirl")), new View("spin", HELP));
        assertThat(summary(check)).isEqualTo("Tops has no view for its game “twirl”, which therefore has no tile.");
        assertThat(check.showsNoGame()).isFalse();
        assertThat(check.problem().orElseThrow().details()).contains("twirl.name", "twirl.summary", "twirl.score");
    }

    @Test
    void aLabelThatTheViewLacksIsNamed() {
        Text missing = Messages.beside(Top.class).text("how-to-play");
        assertThat(summary(check(List.of(new Top("spin")), new View("spin", missing))))
                .isEqualTo("Tops lacks the label “how-to-play”.");
    }

    @Test
    void manyMissingLabelsAreCountedAndTheFirstAreNamed() {
        PackCheck check = check(List.of(new Top("twirl", "a", "b", "c", "d")), new View("twirl", HELP));
        assertThat(summary(check))
                .isEqualTo("Tops lacks 7 labels: twirl.name, twirl.summary, option.a, option.b, option.c, …");
        assertThat(check.showsNoGame()).isFalse();
    }

    @Test
    void aLabelThatCannotBeFormattedIsReported() {
        assertThat(summary(check(List.of(new Top("spin", "unclosed")), new View("spin", HELP))))
                .contains("Tops ran into an error", "Unmatched braces");
    }

    private static PackCheck check(List<Game<?, ?, ?>> games, View... views) {
        return new PackCheck(
                Text.of("Tops"),
                games,
                Stream.of(views).map(view -> new PackView(View.class, view)).toList());
    }

    private static String summary(PackCheck check) {
        return check.problem().orElseThrow().summary().in(Locale.ENGLISH);
    }

    public record View(String gameId, Text howToPlay) {}
}
