package org.asobiba.akeome.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.asobiba.akeome.model.Ball;
import org.asobiba.akeome.model.Settings;
import org.asobiba.akeome.model.Word;
import org.junit.jupiter.api.Test;

class FacesTest {
    private static Faces faces(String word, String answer, boolean latin) {
        return new Faces(new Settings.Wording(Word.of(word), Word.of(answer), 2020, latin));
    }

    @Test
    void latinLettersCanBeChosen() {
        Faces faces = faces("あけおめ", "謹賀新年", true);
        assertThat(Faces.spelled(faces.word())).isEqualTo("A KE O ME");
        assertThat(Faces.spelled(faces.answer())).isEqualTo("KIN GA SHIN NEN");
    }

    @Test
    void whatNoFontHasBecomesLatinLettersOrItsNumberInTheWord() {
        Faces faces = faces("ジャ猫つーx", "123456", false);
        assertThat(Faces.spelled(faces.word())).isEqualTo("ジャ猫つーx");
        faces.fitTo(letter -> letter.charAt(0) < 128);
        assertThat(Faces.spelled(faces.word())).isEqualTo("JI ya 3 TSU - x");
        assertThat(faces.of(Ball.Kind.BLESSING, 0).label()).isEmpty();
    }

    @Test
    void aRepeatedLetterHasOneFace() {
        List<Face> word = faces("banana", "banana", false).word();
        assertThat(word).extracting(Face::position).containsExactly(0, 1, 2, 1, 2, 1);
    }
}
