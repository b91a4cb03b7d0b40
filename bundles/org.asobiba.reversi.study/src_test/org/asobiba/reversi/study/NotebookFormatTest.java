package org.asobiba.reversi.study;

import static org.asobiba.reversi.study.Studies.path;
import static org.asobiba.reversi.study.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.asobiba.core.Dice;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.MoveGlyph;
import org.asobiba.reversi.records.RecordDetails;
import org.junit.jupiter.api.Test;

class NotebookFormatTest {
    private static final String COMMENT = "a {brace} \\n \"quote\" ; [tag]\n\n# end\nend\n  虎定石 \\";

    private final List<Text> skipped = new ArrayList<>();

    @Test
    void allOfANotebookSurvives() {
        Study game = study("f5d6c3", "f5f6");
        Study noted = game.edit(game.tree()
                .withComment(path("f5"), COMMENT)
                .withGlyph(path("f5f6"), MoveGlyph.DUBIOUS)
                .withDetails(new RecordDetails("山田 \"Y\"", "R&D", "Club", "2026-04-29")));
        Study unfinished = study("e6f4").with(GameReview.of(path("e6f4")));
        Study lone = Study.of(GameTree.of(new Position(Square.A1.bit(), 0, DiscColour.WHITE)));
        Notebook notebook = new Notebook(
                noted,
                List.of(
                        Studies.reviewed(Studies.ending()).playedAs(Set.of(DiscColour.WHITE)),
                        Studies.reviewed(study("d3c3")),
                        unfinished,
                        lone,
                        noted.transformed(Symmetry.CLOCKWISE)),
                Set.of(Overlay.STABLE));

        assertThat(read(new NotebookFormat().write(notebook))).isEqualTo(notebook);
        assertThat(read(new NotebookFormat().write(Notebook.NEW))).isEqualTo(Notebook.NEW);
        assertThat(skipped).isEmpty();
    }

    @Test
    void version1IsRead() throws IOException {
        Notebook notebook = read(fixture());

        assertThat(notebook.overlays()).containsOnly(Overlay.NUMBERS, Overlay.VALUES);
        assertThat(notebook.current().tree().details().players()).isEqualTo("はな – Ken");
        assertThat(notebook.current().at()).hasToString("f5f6");
        assertThat(notebook.current().node().comment()).isEqualTo("The Diagonal.\nTry it.");
        assertThat(notebook.earlier()).singleElement().satisfies(study -> {
            assertThat(study.own()).containsOnly(DiscColour.BLACK);
            assertThat(study.review().finished()).isTrue();
            assertThat(study.review().mistakes()).singleElement().matches(ReviewedMove::worsensResult);
        });
        assertThat(skipped).isEmpty();
    }

    @Test
    void aStudyThatCannotBeReadCostsOnlyItself() throws IOException {
        Notebook whole = read(fixture());

        assertThat(read(fixture().replace("1. f1", "1. d4")))
                .isEqualTo(new Notebook(whole.current(), List.of(), whole.overlays()));
        assertThat(skipped).hasSize(1);
        assertThatThrownBy(() -> read("show values")).isInstanceOf(BadInput.class);
    }

    @Test
    void aWrongLineBeforeTheFirstStudyIsReported() throws IOException {
        assertThat(read(fixture().replace("show", "shwo")).earlier()).hasSize(1);
        assertThat(skipped).singleElement().asString().contains("shwo");
    }

    @Test
    void aReviewWithALostVerdictIsMadeAgain() throws IOException {
        GameReview review = read(fixture().replace("verdict h1", "verdict z9"))
                .earlier()
                .get(0)
                .review();

        assertThat(review.finished()).isFalse();
        assertThat(review.line()).hasToString("f1h1");
    }

    @Test
    void garbledTextIsReadOrRefused() throws IOException {
        String text = fixture();
        Dice dice = new Dice(1);
        for (int round = 0; round < 1500; round++) {
            StringBuilder garbled = new StringBuilder(text);
            for (int change = 0; change < 3; change++) {
                int at = dice.nextInt(garbled.length() - 3);
                int from = dice.nextInt(text.length() - 3);
                garbled.replace(at, at + dice.nextInt(3), text.substring(from, from + dice.nextInt(3)));
            }
            try {
                Notebook notebook = read(garbled.toString());
                assertThat(read(new NotebookFormat().write(notebook))
                                .current()
                                .tree()
                                .root())
                        .as("%s", garbled)
                        .isEqualTo(notebook.current().tree().root());
            } catch (BadInput refused) {
                assertThat(refused).hasMessageContaining("no study");
            }
        }
    }

    private Notebook read(String text) {
        return NotebookFormat.read(text, skipped::add);
    }

    private static String fixture() throws IOException {
        try (InputStream in = Objects.requireNonNull(NotebookFormatTest.class.getResourceAsStream("notebook-1.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
