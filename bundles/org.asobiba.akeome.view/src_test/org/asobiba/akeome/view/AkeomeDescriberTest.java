package org.asobiba.akeome.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.IntStream;
import org.asobiba.akeome.model.AkeomeMove;
import org.junit.jupiter.api.Test;

class AkeomeDescriberTest {
    private final PlainTable table = new PlainTable(".......2", "........", "1234...1");
    private final BallFaces faces = new BallFaces(table.view().settings().wording());
    private final AkeomeDescriber describer =
            new AkeomeDescriber(faces, new SideCards(table, faces, new CelebrationAnimation(table)));

    private String cell(int cell) {
        return describer.cell(table.view(), cell).in(Locale.ENGLISH);
    }

    private String status() {
        return describer.status(table.view()).in(Locale.ENGLISH);
    }

    private void link(int column) {
        table.play(
                0,
                new AkeomeMove.Link(
                        table.view().well().at(column, 9).orElseThrow().id()));
    }

    @Test
    void aCellTellsItsPlaceLetterAndState() {
        link(0);
        assertThat(cell(0)).isEqualTo("row 1, column 1, empty");
        assertThat(cell(63)).isEqualTo("row 8, column 8, け, falling");
        assertThat(cell(72)).isEqualTo("row 10, column 1, あ, linked, 1 of 4");
        assertThat(cell(73)).isEqualTo("row 10, column 2, け");
    }

    @Test
    void wordsFollowAGameFromItsHintToItsNewYear() {
        table.tick(1);
        assertThat(status()).isEqualTo("Start from あ.");
        table.tick(49);
        assertThat(status()).isEqualTo("Hint: row 10, column 1.");
        assertThat(cell(73)).endsWith("け, hint");
        link(0);
        assertThat(status()).isEqualTo("Next: け");
        IntStream.of(1, 2, 3).forEach(this::link);
        table.tick(11);
        assertThat(status()).isEqualTo("Happy 2021!");
        assertThat(cell(72)).endsWith("謹, gold");
        assertThat(cell(79)).endsWith("8, gold");
        table.tick(20);
        assertThat(status()).isEqualTo("No word yet. Wait for more balls.");
    }
}
