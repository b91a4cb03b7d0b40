package org.asobiba.session;

import static org.asobiba.session.Counting.CEILING;
import static org.asobiba.session.Counting.COLOUR;
import static org.asobiba.session.Counting.GAME;
import static org.asobiba.session.Counting.GOAL;
import static org.asobiba.session.Counting.HEAD_STARTS;
import static org.asobiba.session.Counting.SEATS;
import static org.asobiba.session.Counting.TIMED;
import static org.assertj.core.api.Assertions.assertThat;

import org.asobiba.core.option.Options;
import org.asobiba.core.save.SavedGame;
import org.asobiba.storage.Language;
import org.junit.jupiter.api.Test;

/** The options of the next game, and a change of preferences under an open one. */
class NextOptionsTest extends HostFixture {

    @Test
    void anUntouchedGameTakesNewPreferencesAtOnceAndKeepsItsDeal() {
        String deal = start(Options.NONE).deal();
        prefer(Options.NONE.with(GOAL, 50));
        assertThat(host.step()).contains("long");
        assertThat(play().deal()).isEqualTo(deal);
        assertThat(told).isEmpty();
    }

    @Test
    void aGameUnderWayKeepsItsRulesAndSaysSo() {
        start(Options.NONE, 1);
        prefer(Options.NONE.with(GOAL, 50));
        assertThat(host.step()).contains("short");
        assertThat(told).singleElement().asString().contains("from the next game");
        host.newGame();
        assertThat(host.step()).contains("long");
    }

    @Test
    void whatOnlyChangesTheLookAppliesAtOnceAndIsSaved() {
        start(Options.NONE, 1);
        prefer(Options.NONE.with(COLOUR, "teal"));
        assertThat(events).containsExactly("+1", "reset");
        assertThat(told).isEmpty();
        restart(GAME);
        assertThat(session().options().get(COLOUR)).isEqualTo("teal");
        assertThat(state().scores()).containsExactly(1);
    }

    @Test
    void aSettingOfSomethingElseLeavesTheGameAlone() {
        SavedGame dealt = start(Options.NONE.with(SEATS, 3));
        store.settings().set(Language.OPTION, Language.ENGLISH);
        settle();
        assertThat(host.save()).contains(dealt);
    }

    @Test
    void choosingALevelKeepsWhatTheCommandLineSetWithoutStoringIt() {
        start(Options.NONE.with(SEATS, 3));
        host.chooseLevel("long");
        settle();
        assertThat(session().options()).isEqualTo(Options.NONE.with(SEATS, 3).with(GOAL, 50));
        assertThat(store.settings().options(GAME)).isEqualTo(Options.NONE.with(GOAL, 50));
    }

    @Test
    void whatTheCommandLineSetEndsWhenThePreferencesChange() {
        start(Options.NONE.with(SEATS, 3), 1);
        prefer(TIMED);
        host.newGame();
        assertThat(session().options()).isEqualTo(TIMED);
    }

    @Test
    void aHandicapSurvivesAChangeOfLevel() {
        prefer(Options.NONE.with(HEAD_STARTS.get(0), 2));
        host.chooseLevel("long");
        assertThat(host.step()).contains("long");
        assertThat(state().scores()).containsExactly(2);
    }

    @Test
    void aLevelThatDoesNotFitIsRefusedAndChangesNothing() {
        prefer(Options.NONE.with(CEILING, 10));
        host.newGame();
        SavedGame played = play(1);
        host.chooseLevel("long");
        assertThat(told).containsExactly("refused: above the ceiling");
        assertThat(host.save()).contains(played);
        assertThat(store.settings().options(GAME).get(GOAL)).isEqualTo(6);
    }

    private void prefer(Options options) {
        store.settings().setOptions(GAME, options);
        settle();
    }
}
