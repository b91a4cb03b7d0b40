package org.asobiba.reversi.study;

import static org.asobiba.reversi.study.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.NodeList;

class BoardFigureTest {
    private final Study game = study("f5d6c3");

    @Test
    void numberedDiscsBearTheirNumbersInTheColourThatShowsOnThem() {
        String svg = figure(true, "Black to move").svg();

        assertThat(svg)
                .contains(
                        "<text x='366' y='315' font-size='24' fill='#ffffff'>1</text>",
                        "<text x='246' y='375' font-size='24' fill='#000000'>2</text>");
        assertThat(figure(false, "Black to move").svg()).doesNotContain("font-size='24'");
    }

    @Test
    void anyNameStaysTextInAWellFormedFile() throws Exception {
        String svg = figure(false, "<b>R&D</b> \"山田\" 100% \uD800\uFFFF😀").svg();

        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)))
                .getElementsByTagName("text");

        assertThat(texts.item(texts.getLength() - 1).getTextContent()).isEqualTo("<b>R&D</b> \"山田\" 100%   😀");
    }

    private BoardFigure figure(boolean numbered, String caption) {
        return new BoardFigure(game.position(), game.at().moves(), numbered, false, List.of(caption));
    }
}
