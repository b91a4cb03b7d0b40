package org.asobiba.reversi.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.asobiba.core.Background;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.MovePath;
import org.junit.jupiter.api.Test;

class StudySessionTest {
    private final List<Work> started = new ArrayList<>();
    private final List<String> levelsAsked = new ArrayList<>();
    private final StudySession session = new StudySession(
            Notebook.NEW.with(Studies.ending()),
            new ManualBackground(),
            (level, position, task) -> {
                levelsAsked.add(level);
                return position.legalMoves().get(0);
            },
            () -> {});

    @Test
    void nothingIsSearchedWhileTheBoardIsHidden() {
        session.review(session.study().line(), Duration.ofMillis(50));
        assertThat(running()).isEmpty();

        session.setShown(true);
        assertThat(running()).as("the values and the review").hasSize(2);

        session.setShown(false);
        assertThat(running()).isEmpty();

        session.setShown(true);
        finishWork();
        assertThat(session.study().review().finished()).isTrue();
    }

    @Test
    void exactValuesAreNeverSearchedAgain() {
        session.setShown(true);
        finishWork();
        session.change(study -> study.step(1));
        session.change(study -> study.step(-1));

        assertThat(running()).isEmpty();
        assertThat(session.analysis().orElseThrow().best()).isEqualTo(new MoveValue(Square.H1, 0, true));
    }

    @Test
    void nothingIsSearchedWithTheValuesOffOrInTheEditor() {
        session.setShown(true);
        session.setUp();
        assertThat(running()).isEmpty();

        session.toggle(Overlay.VALUES);
        session.backToStudy();
        assertThat(running()).isEmpty();
    }

    @Test
    void aReviewOfAReplacedStudyNeverReachesTheNewOne() {
        session.setShown(true);
        session.review(session.study().line(), Duration.ofMillis(50));
        session.open(Study.of(GameTree.of(Studies.DRAWN_ENDING)));
        finishWork();

        assertThat(session.study().review()).isEqualTo(GameReview.NONE);
        assertThat(session.notebook().earlier())
                .singleElement()
                .matches(study -> !study.review().finished());
    }

    @Test
    void aMistakeIsShownBeforeItIsPlayedAndTheBetterMoveCanBeTried() {
        session.open(Studies.reviewed(Studies.ending()).step(6));
        session.review(session.study().line(), Duration.ofMillis(50));
        session.setShown(true);
        finishWork();

        session.showNextMistake();
        ReviewedMove mistake = session.mistakeAhead().orElseThrow();
        assertThat(session.position()).isEqualTo(Studies.DRAWN_ENDING);

        session.play(mistake.best().square());
        assertThat(session.study().tree().root().moves()).containsExactly(Square.F1, Square.H1);
        assertThat(session.verdict()).isEmpty();

        session.change(study -> study.step(-1));
        assertThat(session.verdict()).contains(mistake);
    }

    @Test
    void undoBringsBackDeletedMovesWithTheirReviewAndAWholeComment() {
        Study reviewed = Studies.reviewed(Studies.ending()).step(2);
        session.change(any -> reviewed);
        session.comment("W");
        session.comment("Why?");
        session.change(study -> study.edit(study.tree().delete(study.at())));

        session.undo();
        assertThat(session.study().node().comment()).isEqualTo("Why?");
        session.undo();
        assertThat(session.study()).isEqualTo(reviewed);
        assertThat(session.canUndo()).isFalse();
    }

    @Test
    void undoKeepsAReviewThatWasMadeSince() {
        session.comment("Why?");
        session.setShown(true);
        session.review(session.study().line(), Duration.ofMillis(50));
        finishWork();

        session.undo();

        assertThat(session.study().review().verdicts()).hasSize(6);
    }

    @Test
    void aGameAgainstTheComputerOutlastsAChangeOfLevelAndStaysAsAVariation() {
        session.setShown(true);
        session.playOn("1");
        assertThat(running()).as("no values during a game").isEmpty();

        session.play(Square.H1);
        session.setTrial(session.trial().orElseThrow().against("8"));
        finishWork();
        MovePath played = session.study().at();
        session.backToStudy();

        assertThat(levelsAsked).containsOnly("8");
        assertThat(played.length()).isGreaterThan(1);
        assertThat(session.study().at()).isEqualTo(MovePath.ROOT);
        assertThat(session.study().tree().contains(played)).isTrue();
        assertThat(session.study().tree().mainLine())
                .isEqualTo(Studies.ending().tree().mainLine());
    }

    @Test
    void aMoveThatIsTakenBackLeavesNoTraceAndStopsTheComputer() {
        session.setShown(true);
        session.playOn("1");
        session.play(Square.H1);
        session.setTrial(session.trial().flatMap(TrialGame::takenBack).orElseThrow());

        assertThat(running()).isEmpty();
        session.backToStudy();
        assertThat(session.study()).isEqualTo(Studies.ending());
        assertThat(session.canUndo()).isFalse();
    }

    @Test
    void aPositionThatIsSetUpBecomesANewStudyAndTheOldOneIsKept() {
        session.setUp();
        session.edit(editor -> editor.replace(Position.START.withTurn(DiscColour.WHITE)));
        session.finishSetUp();

        assertThat(session.study().tree()).isEqualTo(GameTree.of(Position.START.withTurn(DiscColour.WHITE)));
        assertThat(session.notebook().earlier()).containsExactly(Studies.ending());
    }

    private List<Work> running() {
        return started.stream().filter(work -> !work.isCancelled()).toList();
    }

    private void finishWork() {
        while (!running().isEmpty()) {
            Work work = running().get(0);
            work.body.run();
            started.remove(work);
        }
    }

    /** Work waits until the test runs it. */
    private final class ManualBackground implements Background {
        @Override
        public <T> Task start(Function<Task, T> body, Consumer<T> done, Consumer<Text> refused) {
            Work work = new Work();
            work.body = () -> {
                T answer = body.apply(work);
                work.report(() -> done.accept(answer));
            };
            started.add(work);
            return work;
        }
    }

    private static final class Work implements Background.Task {
        private Runnable body = () -> {};
        private volatile boolean cancelled;

        @Override
        public void cancel() {
            cancelled = true;
        }

        @Override
        public boolean isCancelled() {
            return cancelled;
        }

        @Override
        public void report(Runnable news) {
            if (!cancelled) {
                news.run();
            }
        }
    }
}
