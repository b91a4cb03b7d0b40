package org.asobiba.akeome.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.asobiba.akeome.preferences.AkeomeGame;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.junit.jupiter.api.Test;

class PickerPicturesTest {
    @Test
    void everyStepAndEveryRowHasAPictureAtASlowSpeedToo() {
        AkeomeGame game = new AkeomeGame();
        Options slow = game.sheet().defaults().withText(game.sheet().option("tick-ms"), "200");
        assertThat(game.sheet().levels())
                .allSatisfy(level -> assertThat(
                                PickerPictures.of(Picker.LEVEL, game.sheet().atStep(slow, level.key())))
                        .isPresent());
        assertThat(game.pickers(slow))
                .hasSize(2)
                .allSatisfy(picker ->
                        assertThat(PickerPictures.of(picker.key(), slow)).isPresent());
    }
}
