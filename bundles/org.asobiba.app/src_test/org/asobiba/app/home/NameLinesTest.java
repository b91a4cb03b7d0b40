package org.asobiba.app.home;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NameLinesTest {
    @Test
    void aNameIsPartedBetweenWordsNearItsMiddle() {
        assertThat(NameLines.of("Real-time Reversi")).containsExactly("Real-time", "Reversi");
        assertThat(NameLines.of("A long game name")).containsExactly("A long", "game name");
        assertThat(NameLines.of("リアルタイム・リバーシ")).containsExactly("リアルタイム", "リバーシ");
        assertThat(NameLines.of("みんなで神経衰弱")).containsExactly("みんなで", "神経衰弱");
    }

    @Test
    void oneWordStaysWhole() {
        assertThat(NameLines.of("Concentration")).containsExactly("Concentration");
        assertThat(NameLines.of("りばーし")).containsExactly("りばーし");
    }
}
