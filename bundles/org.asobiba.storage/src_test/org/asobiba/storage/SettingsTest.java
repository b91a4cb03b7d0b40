package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.asobiba.core.option.Options;
import org.junit.jupiter.api.Test;

class SettingsTest extends StoreFixture {
    private Options optionsFrom(String lines) throws IOException {
        Files.writeString(folder.resolve("settings.txt"), "asobiba-settings 1\n" + lines + "\nend\n");
        restart();
        return store.settings().options(Darts.GAME);
    }

    @Test
    void settingsAndOptionsSurviveARestartAndReachACommand() {
        Options custom = Darts.HARD.with(Darts.TOP, 77).with(Darts.NAME, "#end = &");
        store.settings().set(Language.OPTION, Language.JAPANESE);
        store.settings().setOptions(Darts.GAME, custom);
        restart();
        for (Settings settings : List.of(store.settings(), Store.peek(folder).settings())) {
            assertThat(settings.get(Language.OPTION)).isEqualTo(Language.JAPANESE);
            assertThat(settings.options(Darts.GAME)).isEqualTo(custom);
        }
    }

    @Test
    void aLevelIsStoredByItsKeyBesideWhatAnAbsentPlugInLeft() throws IOException {
        optionsFrom("away.option.size=3\ndarts.option.top=60");
        store.settings().setOptions(Darts.GAME, Darts.HARD);
        store.flush().join();
        assertThat(folder.resolve("people/00000001/settings.txt"))
                .hasContent("asobiba-settings 1\naway.option.size=3\ndarts.level=hard\nend");
    }

    @Test
    void oneBadValueSpoilsNoOtherAndIsToldOnce() throws IOException {
        Options expected = Darts.HARD.with(Darts.NAME, "Hana");
        assertThat(optionsFrom("darts.level=hard\ndarts.option.top=lots\ndarts.option.name=Hana"))
                .isEqualTo(expected);
        store.settings().options(Darts.GAME);
        assertThat(notices).singleElement().asString().contains("darts.option.top", "“lots”", "from 1 to 99");
    }

    @Test
    void oneMistypedLineIsReportedAndTheOthersHold() throws IOException {
        assertThat(optionsFrom("Par = 7\ndarts.level=hard\ndarts.option.top_score=60"))
                .isEqualTo(Darts.HARD);
        assertThat(store.sharedSettings().get(Darts.PAR)).isEqualTo(7);
        restart();
        assertThat(notices).singleElement().asString().contains("Line 4: “darts.option.top_score=60”");
        assertThat(folder.resolve("settings.txt.damaged-1")).content().contains("top_score");
    }

    @Test
    void aNoticeFromTheStartReachesAListenerThatIsNotTheFirst() throws IOException {
        optionsFrom("no equals sign");
        notices.clear();
        store.addListener(this);
        assertThat(notices).singleElement().asString().contains("no equals sign");
    }

    @Test
    void valuesThatDoNotGoTogetherGiveWayToTheLevel() throws IOException {
        assertThat(optionsFrom("darts.level=hard\ndarts.option.top=5\ndarts.option.name=Hana"))
                .isEqualTo(Darts.HARD.with(Darts.NAME, "Hana"));
        assertThat(optionsFrom("darts.level=hard\ndarts.option.par=90\ndarts.option.name=Hana"))
                .isEqualTo(Darts.HARD.with(Darts.NAME, "Hana"));
    }

    @Test
    void aLevelThatIsGoneBecomesTheDefault() throws IOException {
        assertThat(optionsFrom("darts.level=fiendish")).isEqualTo(Darts.EASY);
        assertThat(notices).singleElement().asString().contains("fiendish");
    }

    @Test
    void aCommandChangesNothingEvenInADamagedFolder() throws IOException {
        Path file = Files.writeString(folder.resolve("settings.txt"), "rubbish");
        Settings settings = Store.peek(folder).settings();
        assertThat(settings.get(Language.OPTION)).isEqualTo(Language.SYSTEM);
        settings.set(Language.OPTION, Language.ENGLISH);
        assertThat(folder.toFile().list()).containsExactly("settings.txt");
        assertThat(file).hasContent("rubbish");
    }
}
