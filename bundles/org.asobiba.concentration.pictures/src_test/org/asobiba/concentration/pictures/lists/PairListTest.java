package org.asobiba.concentration.pictures.lists;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PairListTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "cat,ねこ\ndog,いぬ\ncow,うし",
                "\uFEFFcat;ねこ\r\ndog;いぬ\r\ncow;うし\r\n",
                "cat\tねこ\rdog\tいぬ\rcow\tうし\r",
                "cat，ねこ\ndog，いぬ\ncow，うし",
                "\"cat\", \"ねこ\"\n dog , いぬ　\n\"cow\",うし,,",
                "Animals,,,\n,,,\n,English,,日本語\n,cat,,ねこ\n,,,\n,dog,,いぬ\n,cow,,うし\n",
                "Animals, week 3\n\nTerm,Definition\ncat,ねこ\ndog,いぬ\ncow,うし",
                "# Animals, week 3\ncat,ねこ\ndog,いぬ\ncow,うし",
                "Animals, week 3\ncat;ねこ\ndog;いぬ\ncow;うし",
                "No.,Words,Meanings,Tags\n1,cat,ねこ,x\n2,dog,いぬ,x\n4,cow,うし,x",
                "1,cat,ねこ\n2,dog,いぬ\n3,cow,うし",
                "sep=;\ncat;ねこ\ndog;いぬ\ncow;うし",
                "cat,ねこ;dog,いぬ;cow,うし;",
                "cat\tねこ;dog\tいぬ;cow\tうし",
                "<div>cat</div>\tねこ&nbsp;\ndog\tいぬ\ncow\tうし",
                "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n\"a#;\"\t<b>cat</b>\tねこ[sound:a.mp3]\tx\n"
                        + "b\t\"<span class=\"\"x\"\">dog</span>\"\tいぬ<br>\t\nc\tc&#111;w\tうし\ty z",
            })
    void aListAsPeopleHaveItReadsLikeACleanOne(String text) {
        assertThat(pairs(text)).containsExactly("cat=ねこ", "dog=いぬ", "cow=うし");
    }

    @ParameterizedTest
    @CsvSource({"食べ物[たべもの], 食べ物, たべもの", "食べる[たべる], 食べる, たべる", "食[た]べる, 食べる, たべる", "あの山[やま], あの山, あのやま"})
    void aReadingCoversAsMuchOfTheWordAsItSpells(String written, String text, String reading) {
        assertThat(Furigana.of(written)).isEqualTo(new Furigana(text, reading));
    }

    @Test
    void punctuationStaysInItsCell() {
        assertThat(pairs("1,5;one and a half\n2,5;two and a half")).startsWith("1,5=one and a half");
        assertThat(pairs("big,large; huge\nsmall,little; tiny")).startsWith("big=large; huge");
        assertThat(pairs("\"a;b\",c\n\"d;e\",f")).startsWith("a;b=c");
        assertThat(pairs("a,b,note\nc,d, note")).containsExactly("a=b", "c=d");
        assertThat(pairs("dog,a loyal, friendly animal")).containsExactly("dog=a loyal, friendly animal");
        assertThat(pairs("\"two\nlines\",\"a \"\"b\"\", c\"\nd,e")).containsExactly("two lines=a \"b\", c", "d=e");
        assertThat(pairs("<b>,bold\n&amp;,and\n#1,first\n=1+1,2"))
                .containsExactly("<b>=bold", "&amp;=and", "#1=first", "=1+1=2");
    }

    @Test
    void aStrayQuoteCostsNoRow() {
        assertThat(pairs("a\tb\n\"Hi,\" she said\tc\n\"open\td\ne\tf\n"))
                .containsExactly("a=b", "\"Hi,\" she said=c", "\"open=d", "e=f");
    }

    @Test
    void aPairIsNotMistakenForAHeader() {
        assertThat(pairs("word,単語\ncat,ねこ")).hasSize(2);
        assertThat(pairs("up,down\nfront,back\nin,out")).hasSize(3);
        assertThat(pairs("left,right\nup,down")).hasSize(2);
        assertThat(pairs("one,1\ntwo,2\nthree,3\nfour,4")).hasSize(4);
        assertThat(pairs("Rechnung;Ergebnis\n1+1;2\n1+2;3\n2+2;4")).hasSize(3);
    }

    @Test
    void thePreviewCanChooseAgain() {
        assertThat(pairs("Front,Back\nup,down", ListChoices.NONE.withHeader(false)))
                .hasSize(2);
        assertThat(pairs("Beast,Cry\ncat,meow", ListChoices.NONE.withHeader(true)))
                .containsExactly("cat=meow");
        assertThat(pairs("a;b,c", ListChoices.NONE.withSeparator(Separator.COMMA)))
                .containsExactly("a;b=c");
        assertThat(pairs("山\n川", ListChoices.NONE.withSeparator(Separator.NONE)))
                .containsExactly("山=山", "川=川");
    }

    @Test
    void readingsAndNotesComeFromColumnsOrBrackets() {
        List<Pair> pairs = PairList.read(
                        "漢字,よみ,英語,メモ\n山,やま,mountain,High\n日本[にほん]の 川[かわ],,river [noun],", ListChoices.NONE)
                .pairs();
        assertThat(pairs)
                .extracting(Pair::first)
                .containsExactly(
                        CardFace.of("山").withReading("やま"), CardFace.of("日本の川").withReading("にほんのかわ"));
        assertThat(pairs)
                .extracting(pair -> pair.second().text() + "/" + pair.note())
                .containsExactly("mountain/High", "river [noun]/");
        assertThat(pairs("漢字,よみ\n山,やま")).containsExactly("山=やま");
    }

    @Test
    void everyDecisionAndEveryRowThatIsPassedOverIsNamed() {
        PairList list = PairList.read(
                "Pets\n\nFront;Back\ncat;ねこ\ndog;\ncat;ねこ\n\nx;" + "あ".repeat(81) + "\ny;" + "🎉".repeat(80),
                ListChoices.NONE);
        assertThat(list.title()).isEqualTo("Pets");
        assertThat(list.pairs()).hasSize(2);
        assertThat(list.understood())
                .map(line -> line.in(Locale.ENGLISH))
                .containsExactly(
                        "Separator: Semicolon.",
                        "Row 1 is the title: “Pets”.",
                        "Row 3 is the header: “Front / Back”.",
                        "Columns 1 and 2 are the two cards.");
        assertThat(list.passedOver())
                .map(row -> row.row() + " " + row.reason().in(Locale.ENGLISH))
                .containsExactly(
                        "5 It has words for only one card.",
                        "6 It repeats row 4.",
                        "8 A card holds at most 80 characters, and its reading 160.");
    }

    @Test
    void ankiNamesTheDeck() {
        assertThat(PairList.read("#separator:Pipe\n#deck column:1\nJapanese::Pets|cat|ねこ", ListChoices.NONE)
                        .title())
                .isEqualTo("Pets");
    }

    @Test
    void anyTextGivesWholePairsAndRowsThatExist() {
        List<String> pieces = List.of(
                ",",
                ",",
                ";",
                "\t",
                "\t",
                "\"",
                "\n",
                "\n",
                "\r",
                " ",
                "a",
                "1",
                "山",
                "[やま]",
                "🎉",
                "\uD800",
                "\u0085",
                "<b>",
                "&#0;",
                "&#xD800;",
                "</div>",
                "Front",
                "Note",
                "よみ",
                "#html:true\n",
                "#tags column:2\n",
                "sep=",
                "\uFEFF",
                "x".repeat(79));
        Random random = new Random(1);
        for (int round = 0; round < 20 * Integer.getInteger("asobiba.fuzz", 150); round++) {
            String text = Stream.generate(() -> pieces.get(random.nextInt(pieces.size())))
                    .limit(random.nextInt(40))
                    .collect(Collectors.joining());
            ListChoices choices = random.nextBoolean()
                    ? ListChoices.NONE
                    : ListChoices.NONE
                            .withHeader(random.nextBoolean())
                            .withSeparator(Separator.values()[random.nextInt(Separator.values().length)]);
            PairList list = PairList.read(text, choices);
            assertThat(list.pairs()).as(text).allMatch(Pair::isComplete);
            assertThat(list.passedOver())
                    .as(text)
                    .extracting(PassedOver::row)
                    .isSorted()
                    .doesNotHaveDuplicates();
        }
    }

    private static List<String> pairs(String text) {
        return pairs(text, ListChoices.NONE);
    }

    private static List<String> pairs(String text, ListChoices choices) {
        return PairList.read(text, choices).pairs().stream()
                .map(pair -> pair.first().text() + "=" + pair.second().text())
                .toList();
    }
}
