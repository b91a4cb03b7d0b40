package org.asobiba.reversi.school.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;

/** Reading lessons: clean ones, faulty ones and noise. */
class LessonReaderTest {
    private static final String SAMPLE = """
            asobiba-lesson 1
            picture *OOX -O-- --X-

            step first
            after f5
            learner white
            choose opening
            right d6 c3: turned 1
            wrong f4: opening parallel, replies 5

            step second
            continue
            mark d3
            watch d3
            end
            """;

    @Test
    void aStepContinuesFromTheRightLineBeforeIt() {
        LessonStep second = read(SAMPLE).steps().get(1);
        assertThat(second.position())
                .isEqualTo(Position.START.play(Square.F5).play(Square.D6).play(Square.C3));
        assertThat(second.lastMoves()).containsExactly(Square.C3);
        assertThat(second.marked()).isEqualTo(Square.D3.bit());
    }

    @Test
    void aFileAsPeopleSaveItReadsLikeACleanOne() {
        for (String id : List.of("stable", "openings")) {
            String text = Lessons.textOf(id);
            assertThat(Stream.of(
                            "\uFEFF" + text.replace("\n", "\r\n"),
                            text.toUpperCase(Locale.ROOT),
                            text.toLowerCase(Locale.ROOT),
                            "My lesson\n\n" + text.replace("\n", "  # why\n\n"),
                            text.replace(" ", " \t\u00A0")))
                    .allSatisfy(
                            saved -> assertThat(LessonReader.read(id, saved)).isEqualTo(Lessons.load(id)));
        }
    }

    @Test
    void eachFaultIsNamed() {
        assertFault("right d6 c3", "right d6 a1", "Line 8: a1 is not a legal move");
        assertFault("turned 1", "turned 2", "“turned 2” is untrue: the value is 1");
        assertFault("turned 1", "lead 1", "“lead 1” is untrue");
        assertFault("choose", "play", "do not fit");
        assertFault("wrong f4: opening parallel, replies 5", "wrong d6", "do not fit");
        assertFault("learner white", "", "The learner must be to move");
        assertFault("wrong f4", "right f4", "no single line");
        assertFault("continue", "", "needs one position");
        assertFault("watch d3", "", "nothing to watch");
        assertFault("step second", "step first", "not a new name");
        assertFault("mark d3", "mark d9", "“d9” is not understood");
        assertFault("lesson 1", "lesson 2", "is missing");
        assertFault("end\n", "", "“end”, is missing");
        assertFault("end\n", "#".repeat(100_000), "at most 100,000");
    }

    @Test
    void noiseIsReadOrRefusedWithAReason() {
        Random random = new Random(19);
        List<String> texts = Stream.of("trapping", "counting", "openings", "squeeze")
                .map(Lessons::textOf)
                .toList();
        List<String> words = texts.stream()
                .flatMap(text -> Stream.of(text.split("(?<=[\\s:,])")))
                .distinct()
                .toList();
        int refused = 0;
        for (int round = 0; round < 2000; round++) {
            StringBuilder text = new StringBuilder(texts.get(random.nextInt(texts.size())));
            for (int edit = random.nextInt(3); edit >= 0; edit--) {
                int at = random.nextInt(text.length());
                String noise = random.nextInt(4) == 0
                        ? Character.toString(random.nextInt(0x3100))
                        : words.get(random.nextInt(words.size()));
                text.replace(at, at + random.nextInt(12), random.nextInt(4) == 0 ? "" : noise);
            }
            try {
                assertThat(read(text.toString()).steps()).isNotEmpty();
            } catch (BadInput e) {
                assertThat(e.reason().in(Locale.JAPANESE)).isNotBlank();
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 1999);
    }

    private static void assertFault(String sound, String faulty, String message) {
        assertThatThrownBy(() -> read(SAMPLE.replace(sound, faulty)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    private static Lesson read(String text) {
        return LessonReader.read("sample", text);
    }
}
