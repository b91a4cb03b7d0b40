package org.asobiba.concentration.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.asobiba.core.Outcome;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A deal is written with a capital for a pair's second face. A recall is its pair's letter, and + if it was found. */
class RecallTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            a miss before the partner was shown is bad luck; abcABC; 2; false; 0 4;
            a match with a card never shown is good luck; abcABC; 2; false; 0 3;
            a miss after the partner was shown counts for the first card; abcABC; 2; false; 0 4 3 2; a-
            going to the shown partner is a find; abcABC; 2; false; 0 4 3 0; a+
            the last pair cannot be missed; abAB; 2; false; 0 3 2 0 1 3; a+
            with every card shown every turn tells; abcABC; 2; true; 0 4 1 3 2 5; a- b- c+
            two cards that are alike tell nothing of the pair; aaAAbbBB; 2; false; 0 4 1 0;
            a triple counts once; aAabBb; 3; false; 1 3 4 0 1 2; a+
            """)
    void onlyATurnThatWasNoMatterOfLuckCounts(
            String why, String deal, int matchSize, boolean faceUp, String picks, String expected) {
        String faces = deal.toLowerCase(Locale.ROOT);
        int copies = (int) faces.chars().filter(letter -> letter == 'a').count();
        MemorySettings settings = new MemorySettings(
                new BoardSpec(1, deal.length(), copies, matchSize),
                new Seating(List.of(new SeatSettings(new PlayerKind.Person(), Optional.empty())), 0),
                new Timing(Optional.empty(), LimitChange.NONE, 0, false),
                Scoring.TURNS,
                faceUp ? Reveal.ALWAYS : Reveal.NEVER);
        Concentration rules = new Concentration(settings);
        MemoryState state = rules.start(faces);
        List<CardEvent> events = new ArrayList<>();
        for (String card : picks.split(" ")) {
            var step = (Outcome.Step<MemoryState, CardEvent>) rules.play(state, 0, new Pick(Integer.parseInt(card)));
            state = step.state();
            events.addAll(step.events());
        }
        Sides sides = new Sides(deal.chars().mapToObj(Character::isUpperCase).toList(), false);
        assertThat(Recall.in(events, settings, sides).stream()
                        .map(recall -> (char) ('a' + recall.face()) + (recall.found() ? "+" : "-"))
                        .collect(Collectors.joining(" ")))
                .as(why)
                .isEqualTo(Optional.ofNullable(expected).orElse(""));
    }
}
