package org.asobiba.reversi.study.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.MovePath;
import org.asobiba.reversi.records.Ply;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.RecordWriter;
import org.asobiba.reversi.records.Termination;
import org.junit.jupiter.api.Test;

class GameLibraryTest extends LibraryFixture {
    private static List<String> played(GameLibrary library, String moves) {
        return library.report(after(moves), GameFilter.ALL).moves().stream()
                .map(move -> move.square() + " " + move.results().games())
                .toList();
    }

    private static List<String> players(
            GameLibrary library, String player, Optional<DiscColour> colour, String opponent, String years) {
        GameFilter filter = new GameFilter(
                SearchWords.of(player), colour, SearchWords.of(opponent), SearchWords.ANY, YearRange.parse(years));
        return library.search(Optional.empty(), filter, 10).newest().stream()
                .map(game -> game.details().players())
                .toList();
    }

    @Test
    void gamesMeetThroughTranspositionsAndOrientations() throws IOException {
        write(
                "a.pgn",
                pgn("A", "B", "2001", "f5d6c3d3c4f4"),
                pgn("A", "B", "2001", "f5d6c4d3c3f4"),
                pgn("A", "B", "2001", "c4e3f6e6f5g6"),
                pgn("A", "B", "2001", "f5f6e6"));
        assertThat(played(load(), "f5d6c3d3c4")).containsExactly("f4 2", "b3 1");
        assertThat(played(load(), "c4e3f6e6f5")).containsExactly("c5 2", "g6 1");
    }

    @Test
    void movesThatMirrorEachOtherCountAsOne() throws IOException {
        write(
                "a.pgn",
                pgn("A", "B", "2001", "f5f6e6f4"),
                pgn("A", "B", "2001", "f5f6e6f4"),
                pgn("A", "B", "2001", "f5f6e6d6"),
                pgn("A", "B", "2001", "c4e3"));
        assertThat(played(load(), "")).containsExactly("f5 4");
        assertThat(played(load(), "f5f6e6")).containsExactly("f4 3");
    }

    @Test
    void aResignationCountsAsALossAndAnUnfinishedGameAsNoResult() throws IOException {
        GameTree resigned = GameTree.of(TypedMoves.parse("f5d6"))
                .withDetails(RecordDetails.NONE.withTermination(Optional.of(Termination.BLACK_RESIGNED)));
        write("a.pgn", pgn("A", "B", "2001", WIPEOUT), pgn("A", "B", "2001", "f5d6c3"), RecordWriter.pgn(resigned));
        PositionReport report = load().report(after("f5d6"), GameFilter.ALL);
        assertThat(report.total()).isEqualTo(new ResultCounts(1, 0, 1, 1));
        assertThat(report.moves())
                .containsExactlyInAnyOrder(
                        new PositionReport.PlayedMove(Square.C5, new ResultCounts(1, 0, 0, 0)),
                        new PositionReport.PlayedMove(Square.C3, new ResultCounts(0, 0, 0, 1)));
        assertThat(games(load()))
                .map(FoundGame::result)
                .contains(new RecordedResult.Counted(64), new RecordedResult.Decided(Termination.BLACK_RESIGNED));
    }

    @Test
    void namesAndYearsNarrowTheSearchAndTheNewestComesFirst() throws IOException {
        write("a.pgn", pgn("Émile Roux", "はな", "1999.03.02", "f5"), pgn("はな", "Émile Roux", "2010.11.30", "f5"));
        write("b.pgn", pgn("Ken", "はな", "2010.02.01", "f5"), pgn("Ken", "Roux", "?", "f5"));
        GameLibrary library = load();
        Optional<DiscColour> either = Optional.empty();
        assertThat(players(library, "ＲＯＵＸ, emile", either, "", ""))
                .containsExactly("はな – Émile Roux", "Émile Roux – はな");
        assertThat(players(library, "はな", Optional.of(DiscColour.WHITE), "", ""))
                .containsExactly("Ken – はな", "Émile Roux – はな");
        assertThat(players(library, "はな", either, "ken", "")).containsExactly("Ken – はな");
        assertThat(players(library, "ken", either, "ken", "")).isEmpty();
        assertThat(players(library, "", either, "", "2010")).containsExactly("はな – Émile Roux", "Ken – はな");
        assertThat(players(library, "", either, "", "-2009")).containsExactly("Émile Roux – はな");
        assertThat(games(library))
                .map(game -> game.details().date())
                .containsExactly("2010-11-30", "2010-02-01", "1999-03-02", "");
        FoundGames two = library.search(Optional.empty(), GameFilter.ALL, 2);
        assertThat(two.total().games()).isEqualTo(4);
        assertThat(two.newest()).map(game -> game.details().date()).containsExactly("2010-11-30", "2010-02-01");
    }

    @Test
    void aGameOpensWithItsCommentsInTheOrientationOfTheBoard() throws IOException {
        write("a.pgn", pgn("A", "B", "2001", "c4e3f6 {a fine move} e6"));
        FoundGame found = load().search(Optional.of(after("f5d6")), GameFilter.ALL, 1)
                .newest()
                .get(0);
        write("a.pgn", pgn("C", "D", "2002", "f5"), pgn("A", "B", "2001", "c4e3f6 {a fine move} e6"));
        assertThat(found.whole().node(MovePath.parse("f5d6c3").orElseThrow()).comment())
                .isEqualTo("a fine move");

        write("a.pgn", pgn("C", "D", "2002", "f5"));
        assertThatThrownBy(found::whole).hasMessage("a.pgn has changed, and no longer has this game.");
        assertThat(found.bare().mainLine().moves()).containsExactly(Square.F5, Square.D6, Square.C3, Square.D3);
    }

    /** The games share openings and endings, pass, stop early and start from other positions, to try every short cut. */
    @Test
    void everyPositionOfRandomGamesIsCountedAsAPlainReplayCountsIt() throws IOException {
        Dice dice = new Dice(7);
        List<GameRecord> games = new ArrayList<>(List.of(randomGame(Position.START, List.of(), dice)));
        while (games.size() < 120) {
            GameRecord model = dice.pick(games).orElseThrow();
            int kept = dice.nextInt(model.moves().size());
            GameRecord game = dice.nextInt(10) == 0
                    ? randomGame(model.plies().get(kept).before(), List.of(), dice)
                    : randomGame(model.start(), model.moves().subList(0, kept), dice);
            games.add(GameTree.of(game)
                    .transformed(dice.pick(Symmetry.ALL).orElseThrow())
                    .mainLine());
        }
        assertThat(games)
                .anyMatch(game -> game.plies().size() > game.moves().size())
                .anyMatch(game -> !game.isOver());
        write(
                "a.pgn",
                games.stream()
                        .map(game -> RecordWriter.pgn(GameTree.of(game)) + "\n")
                        .toArray(String[]::new));
        Map<Position, Long> reached = games.stream()
                .flatMap(GameLibraryTest::positions)
                .collect(Collectors.groupingBy(position -> position, Collectors.counting()));
        GameLibrary library = load();

        reached.forEach((position, count) -> {
            Position asked = dice.pick(Symmetry.ALL).orElseThrow().apply(position);
            FoundGames found = library.search(Optional.of(asked), GameFilter.ALL, 1);
            assertThat(found.total().games()).as("%s", asked).isEqualTo(count.intValue());
            GameRecord game = found.newest().get(0).bare().mainLine();
            List<Square> lead = game.moves().subList(0, game.start().empties() - asked.empties());
            assertThat(new GameRecord(game.start(), lead, RecordDetails.NONE)
                            .end()
                            .cells())
                    .isEqualTo(asked.cells());
            assertThat(library.report(asked, GameFilter.ALL).total()).isEqualTo(found.total());
        });
    }

    private static GameRecord randomGame(Position start, List<Square> first, Dice dice) {
        List<Square> moves = new ArrayList<>(first);
        Position position =
                new GameRecord(start, first, RecordDetails.NONE).end().passIfForced();
        do {
            Square move = dice.pick(position.legalMoves()).orElseThrow();
            moves.add(move);
            position = position.play(move).passIfForced();
        } while (!position.isOver() && dice.nextInt(200) > 0);
        return new GameRecord(start, moves, RecordDetails.NONE);
    }

    private static Stream<Position> positions(GameRecord game) {
        Position end = game.isOver() ? game.end().withTurn(DiscColour.BLACK) : game.end();
        return Stream.concat(game.plies().stream().map(Ply::before), Stream.of(end))
                .map(Position::passIfForced)
                .map(Symmetry::canonical)
                .distinct();
    }
}
