package org.asobiba.concentration.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.MemorySettings;
import org.asobiba.concentration.model.Reveal;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.preferences.Characters;
import org.asobiba.concentration.preferences.Deck;
import org.asobiba.concentration.preferences.DeckChoice;
import org.asobiba.concentration.preferences.DisplayOptions;
import org.asobiba.concentration.preferences.MemoryGame;
import org.asobiba.concentration.preferences.Pickers;
import org.asobiba.concentration.view.deck.Crest;
import org.asobiba.concentration.view.deck.Decks;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.concentration.view.deck.FacePainter;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * The pictures from which a child who cannot read chooses before a game.
 *
 * @param emblems the card that stands for each step, by the key of its level
 */
record MemoryPickerArt(MemoryGame game, Map<String, Face> emblems) {
    private static final double CARD_ASPECT = 0.76;

    Optional<Drawing> of(String pickerKey, Options options) {
        MemorySettings settings = game.rules(options).settings();
        return switch (pickerKey) {
            case Picker.LEVEL ->
                Optional.of(step(
                        settings.board(),
                        Optional.ofNullable(emblems.get(game.sheet().stepOf(options)))));
            case Pickers.BOARD -> Optional.of((surface, box) -> board(surface, box.scaled(0.88), settings.board()));
            case Pickers.DECK, Pickers.RANGE -> Optional.of(deck(options));
            case Pickers.SMALL_DECK -> Optional.of(smallDeck(Pickers.shrinksBoard(options)));
            case Pickers.PRACTICE -> Optional.of(practice(options.get(DisplayOptions.PRACTICE)));
            case Pickers.REVEAL -> Optional.of(reveal(settings.reveal()));
            case Pickers.CLOCK -> Optional.of(new ClockPicture(Pickers.clockSpeed(options)));
            case Pickers.FIRST ->
                Optional.of(starter(settings.seating().first() == 0 ? SampleFace.FIRST : MemoryPickerArt::robot));
            default -> Optional.empty();
        };
    }

    /** The step's emblem, and behind it the board, which grows along the ladder. */
    private static Drawing step(BoardSpec board, Optional<Face> emblem) {
        return (surface, box) -> emblem.ifPresentOrElse(
                face -> {
                    CardArt.front(surface, box.part(0.05, 0.08, 0.48, 0.84).fit(CARD_ASPECT), face);
                    board(surface, box.part(0.58, 0.2, 0.38, 0.6), board);
                },
                () -> board(surface, box.scaled(0.88), board));
    }

    /** Plain backs, because the waves would be a blur at this size. */
    private static void board(Surface surface, Box area, BoardSpec board) {
        double gap = 0.22;
        Box all = area.fit(board.columns() * (CARD_ASPECT + gap) / (board.rows() * (1 + gap)));
        double height = all.height() / board.rows() / (1 + gap);
        Grid grid = new Grid(all.inset(height * gap / 2), board.columns(), board.rows(), height * gap);
        for (int cell = 0; cell < grid.cells(); cell++) {
            surface.fill(CardArt.outline(grid.box(cell), 0), CardArt.onPaper(Tint.CARD_BACK));
        }
    }

    private Drawing deck(Options options) {
        DeckChoice choice = game.displayOptions().choice(options);
        if (choice instanceof DeckChoice.BuiltIn builtIn) {
            // The last pair of a generated deck shows how far its range goes.
            List<Pair> pairs = builtIn.pairs();
            Pair pair = pairs.get(builtIn.range().isPresent() ? pairs.size() - 1 : 0);
            return cards(Stream.of(pair.first(), pair.isTwins() ? pairs.get(1).first() : pair.second())
                    .map(face -> FacePainter.of(face).face())
                    .toList());
        }
        if (choice instanceof DeckChoice.OwnCharacters own) {
            return cards(Decks.facesOf(Deck.LETTERS, Characters.split(own.typed()), 2).stream()
                    .limit(2)
                    .toList());
        }
        if (choice instanceof DeckChoice.Classic classic) {
            Deck deck = classic.deck();
            List<Integer> samples =
                    deck == Deck.COLOURS ? List.of(3, 5) : deck == Deck.CIRCLES ? List.of(1, 2) : List.of(0, 1);
            return cards(samples.stream().map(Decks.facesOf(deck)::get).toList());
        }
        return MemoryPickerArt::photo;
    }

    private static Drawing cards(List<Face> faces) {
        return (surface, box) -> {
            Grid grid = Grid.fit(box.scaled(0.9), faces.size(), 1, CARD_ASPECT, 0.1);
            IntStream.range(0, faces.size()).forEach(cell -> CardArt.front(surface, grid.box(cell), faces.get(cell)));
        };
    }

    /** Four cards of the deck, with or without others beside them. */
    private static Drawing smallDeck(boolean shrinks) {
        return (surface, box) -> {
            Grid grid = Grid.fit(box.scaled(0.9), shrinks ? 2 : 4, 2, CARD_ASPECT, 0.15);
            for (int cell = 0; cell < grid.cells(); cell++) {
                surface.fill(
                        CardArt.outline(grid.box(cell), 0),
                        cell % grid.columns() < 2 ? CardArt.onPaper(Tint.CARD_BACK) : Tint.ORANGE);
            }
        };
    }

    private static Drawing practice(boolean on) {

        return on
                ? cards(Stream.of("?", "!")
                        .map(mark -> FacePainter.of(CardFace.of(mark)).face())
                        .toList())
                : (surface, box) -> hand("##").cards(surface, box.scaled(0.9));
    }

    /** Three decks fanned out. */
    static void allDecks(Surface surface, Box box) {
        Box card = box.scaled(0.72).fit(CARD_ASPECT);
        List<Face> faces = List.of(
                Crest.CHERRY.face(),
                FacePainter.of(CardFace.of("A")).face(),
                FacePainter.of(CardFace.of("+")).face());
        for (int index = 0; index < faces.size(); index++) {
            Face face = faces.get(index);
            Box moved = card.moved((index - 1) * card.width() * 0.62, 0);
            surface.transformed(moved.centre(), 1, 1, (index - 1) * 12, () -> CardArt.front(surface, moved, face));
        }
    }

    /** Backs, or faces, or faces with an arrow to backs. */
    private static Drawing reveal(Reveal reveal) {
        if (!reveal.hasPreview()) {
            CardIllustration cards = reveal.throughout() ? hand("df", "fd") : hand("##", "##");
            return (surface, box) -> cards.cards(surface, box.scaled(0.9));
        }
        return (surface, box) -> {
            hand("d", "f").cards(surface, box.part(0.05, 0.05, 0.33, 0.9));
            hand("#", "#").cards(surface, box.part(0.62, 0.05, 0.33, 0.9));
            Box arrow = box.fit(1).scaled(0.24);
            surface.stroke(
                    Shape.from(10, 50)
                            .lineTo(90, 50)
                            .plus(Shape.from(55, 15).lineTo(90, 50).lineTo(55, 85))
                            .fitted(arrow),
                    Tint.INK,
                    arrow.width() * 0.16);
        };
    }

    private static CardIllustration hand(String... rows) {
        return new CardIllustration(Tint.BLUE, Deck.COLOURS, rows);
    }

    /** A face beside the first card of the game. */
    private static Drawing starter(Drawing face) {
        return (surface, box) -> {
            face.draw(surface, box.part(0.05, 0.1, 0.52, 0.8).fit(1));
            CardArt.back(surface, box.part(0.63, 0.2, 0.3, 0.6).fit(CARD_ASPECT));
        };
    }

    private static void robot(Surface surface, Box square) {
        Paint metal = Tint.CYAN.mixed(Tint.BLACK, 0.3);
        surface.stroke(Shape.from(50, 8).lineTo(50, 26).fitted(square), metal, square.width() * 0.05);
        surface.fill(Shape.circle(new Spot(50, 8), 7).fitted(square), Tint.ORANGE);
        surface.fill(Shape.rounded(new Box(0, 46, 100, 24), 6).fitted(square), Tint.ORANGE);
        surface.fill(Shape.rounded(new Box(9, 22, 82, 72), 14).fitted(square), metal);
        for (int x : List.of(34, 66)) {
            surface.fill(Shape.circle(new Spot(x, 48), 11).fitted(square), Tint.WHITE);
            surface.fill(Shape.circle(new Spot(x, 48), 5).fitted(square), Tint.BLACK);
        }
        surface.fill(Shape.rounded(new Box(31, 71, 38, 10), 4).fitted(square), Tint.WHITE);
    }

    /** A snapshot of a hill in the sun. */
    private static void photo(Surface surface, Box box) {
        Box print = box.fit(1).scaled(0.84);
        surface.card(print, print.width() * 0.05, Tint.WHITE);
        Box scene = print.scaled(0.84);
        surface.fill(scene, Tint.CYAN.mixed(Tint.WHITE, 0.5));
        surface.fill(Shape.circle(new Spot(74, 26), 13).fitted(scene), Tint.YELLOW);
        surface.fill(
                Shape.from(0, 100)
                        .lineTo(0, 78)
                        .lineTo(34, 38)
                        .lineTo(62, 74)
                        .lineTo(76, 60)
                        .lineTo(100, 84)
                        .lineTo(100, 100)
                        .closed()
                        .fitted(scene),
                Tint.GREEN);
    }
}
