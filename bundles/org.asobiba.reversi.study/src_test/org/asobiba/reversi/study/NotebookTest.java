package org.asobiba.reversi.study;

import static org.asobiba.reversi.study.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.RecordDetails;
import org.junit.jupiter.api.Test;

class NotebookTest {
    private final Study annotated = study("f5d6c3", "f5f6");

    @Test
    void aGameThatIsOpenedAgainComesBackWithItsVariations() {
        Notebook notebook = Notebook.NEW
                .open(annotated)
                .open(study("e6"))
                .open(Study.of(GameTree.of(annotated.tree().mainLine())));

        assertThat(notebook.current().tree()).isEqualTo(annotated.tree());
        assertThat(notebook.earlier()).containsExactly(study("e6"));
    }

    @Test
    void aNewStudyIsEmptyAndIsNotKeptWhileItIs() {
        Notebook notebook = Notebook.NEW.open(annotated).open(Study.EMPTY);

        assertThat(notebook.current()).isEqualTo(Study.EMPTY);
        assertThat(notebook.open(annotated).earlier()).isEmpty();
    }

    @Test
    void tryingMovesInManyGamesPushesOutNoComment() {
        Study commented = annotated.edit(annotated.tree().withComment(annotated.at(), "Sharper."));
        Notebook notebook = Notebook.NEW.open(commented);
        for (int game = 0; game < 100; game++) {
            notebook = notebook.open(
                    annotated.edit(annotated.tree().withDetails(new RecordDetails("Player " + game, "", "", ""))));
        }

        assertThat(notebook.earlier()).hasSize(Notebook.MAX_EDITED + 1).contains(commented);
    }

    @Test
    void browsingManyGamesPushesOutNoEditedStudy() {
        Notebook notebook = Notebook.NEW.open(annotated);
        for (int game = 0; game < 100; game++) {
            notebook = notebook.open(
                    Study.of(study("e6").tree().withDetails(new RecordDetails("Player " + game, "", "", ""))));
        }

        assertThat(notebook.earlier()).hasSize(Notebook.MAX_UNEDITED + 1).contains(annotated);
    }
}
