package org.asobiba.akeome.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.asobiba.akeome.model.AkeomeSettings;
import org.asobiba.akeome.model.Ball;
import org.asobiba.akeome.model.Word;
import org.junit.jupiter.api.Test;

class BallFacesTest {
    private static BallFaces faces(String word, String answer, boolean latin) {
        return new BallFaces(new AkeomeSettings.Wording(Word.of(word), Word.of(answer)), latin);
    }

    @Test
    void latinLettersCanBeChosen() {
        BallFaces faces = faces("あけおめ", "謹賀新年", true);
        assertThat(BallFaces.spelled(faces.word())).isEqualTo("A KE O ME");
        assertThat(BallFaces.spelled(faces.answer())).isEqualTo("KIN GA SHIN NEN");
    }

    @Test
    void whatNoFontHasBecomesLatinLettersOrItsNumberInTheWord() {
        BallFaces faces = faces("ジャ猫つーx", "123456", false);
        assertThat(BallFaces.spelled(faces.word())).isEqualTo("ジャ猫つーx");
        faces.fitTo(letter -> letter.charAt(0) < 128);
        assertThat(BallFaces.spelled(faces.word())).isEqualTo("JI ya 3 TSU - x");
        assertThat(faces.of(Ball.Kind.BLESSING, 0).label()).isEmpty();
    }

    @Test
    void aRepeatedLetterHasOneFace() {
        List<BallFace> word = faces("banana", "banana", false).word();
        assertThat(word).extracting(BallFace::position).containsExactly(0, 1, 2, 1, 2, 1);
    }
}
