package org.asobiba.reversi.view.board;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.ui.Table;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Tint;

/** The name and face of each colour's player, and the result as it concerns them. */
public record PlayerLabels(Table<?, ?> table, HumanSides people) {
    private static final Messages MESSAGES = Messages.beside(PlayerLabels.class);

    /** A loss by no more discs than this is called close. */
    private static final int CLOSE_MARGIN = 8;

    /** The name that a person gave, or the computer's character's. */
    public Optional<Text> givenName(DiscColour colour) {
        return table.occupant(ColourSeats.of(colour)).name();
    }

    /** Their name, or failing that "You" or "Computer", or the colour where two people play. */
    public Text name(DiscColour colour) {
        return givenName(colour)
                .orElseGet(() -> people == HumanSides.BOTH
                        ? ReversiTexts.name(colour)
                        : MESSAGES.text(people.play(colour) ? "you" : "computer"));
    }

    /** The name for a game record, which has no title such as さん. English adds none. */
    public String bareName(DiscColour colour) {
        return givenName(colour)
                .filter(name -> people.play(colour))
                .map(name -> name.in(Locale.ENGLISH))
                .orElseGet(() -> name(colour).get());
    }

    /** The line under their name: their colour, unless that is their name already, and then what they are doing. */
    public Text detail(DiscColour colour, Text doing) {
        boolean namedByColour = people == HumanSides.BOTH && givenName(colour).isEmpty();
        return namedByColour ? doing : Text.join(" · ", List.of(ReversiTexts.name(colour), doing));
    }

    /** Their face, with a disc of their colour at its corner. */
    public Drawing badge(DiscColour colour) {
        Drawing face = table.occupant(ColourSeats.of(colour)).face();
        return (surface, box) -> {
            face.draw(surface, box.part(0, 0, 0.9, 0.9));
            Box corner = box.part(0.48, 0.48, 0.56, 0.56);
            surface.fill(Shape.oval(corner), Tint.FELT.mixed(Tint.WHITE, 0.15));
            DiscArt.paint(surface, corner.scaled(0.96), colour);
        };
    }

    /** Who won where two people play or nobody does, and kind words for someone who has lost to the computer. */
    public Optional<Text> headline(Position end) {
        int margin = Math.abs(end.count(DiscColour.BLACK) - end.count(DiscColour.WHITE));
        return end.leader()
                .flatMap(winner -> headline(winner, MESSAGES.text(margin <= CLOSE_MARGIN ? "lost.close" : "lost")));
    }

    /** The same for a game that the discs did not decide, with the words for someone who has lost to the computer. */
    public Optional<Text> headline(DiscColour winner, Text lost) {
        if (people == HumanSides.BOTH || table.isReplay()) {
            return Optional.of(ReversiTexts.wins(givenName(winner).orElse(ReversiTexts.name(winner))));
        }
        return people.play(winner) ? Optional.empty() : Optional.of(lost);
    }
}
