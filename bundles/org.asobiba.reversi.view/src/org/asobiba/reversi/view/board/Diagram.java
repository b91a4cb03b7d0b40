package org.asobiba.reversi.view.board;

import java.util.List;
import org.asobiba.core.text.Messages;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * A piece of the board for help and tiles, written as rows of signs with a space between rows.
 *
 * <p>{@code X} and {@code O} are discs and {@code x} and {@code o} those just played. {@code /} turns black and
 * {@code %} turns white. {@code .} and {@code ,} are legal moves for Black and White, {@code !} is forbidden,
 * {@code S} is a shielded white disc, {@code #} is refused and {@code *} is a hint.
 */
public record Diagram(String signs) implements Drawing {
    private static final double RIM = 0.04;
    private static final Messages MESSAGES = Messages.beside(Diagram.class);

    /** How discs are turned, which is the same in both games. */
    public static HelpTopic flipping() {
        return new HelpTopic(
                MESSAGES.text("flip.title"), MESSAGES.text("flip.body"), new Diagram("---X.- --/O.- -x//X- ---O--"));
    }

    /** Who wins, and why corners matter. */
    public static HelpTopic corners() {
        return new HelpTopic(
                MESSAGES.text("corner.title"),
                MESSAGES.text("corner.body"),
                new Diagram("*-O--- -OOX-- OOXXO- -XXOO-"));
    }

    /** Fills a box of the rows' proportions. */
    @Override
    public void draw(Surface surface, Box box) {
        double rim = box.size() * RIM;
        Grid grid = grid(box);
        surface.fill(Shape.rounded(grid.bounds().inset(-rim), rim * 1.2), Tint.WOOD);
        BoardArt.paintFelt(surface, grid);
        String cells = signs.replace(" ", "");
        for (int cell = 0; cell < cells.length(); cell++) {
            drawSign(surface, grid.box(cell), cells.charAt(cell));
        }
    }

    /** Where its squares lie in a box. */
    public Grid grid(Box box) {
        String[] rows = signs.split(" ");
        return Grid.fit(box.inset(box.size() * RIM), rows[0].length(), rows.length, 1, 0);
    }

    private static void drawSign(Surface surface, Box box, char sign) {
        switch (sign) {
            case 'X', 'x' -> DiscArt.paint(surface, box, DiscColour.BLACK);
            case 'O', 'o', 'S' -> DiscArt.paint(surface, box, DiscColour.WHITE);
            case '/' -> DiscArt.paintTurning(surface, box, DiscColour.BLACK, 0.68);
            case '%' -> DiscArt.paintTurning(surface, box, DiscColour.WHITE, 0.67);
            default -> {}
        }
        List<SquareMark> marks = switch (sign) {
            case 'x', 'o' -> List.of(SquareMark.LAST);
            case '.' -> List.of(SquareMark.BLACK_MAY_PLAY);
            case ',' -> List.of(SquareMark.WHITE_MAY_PLAY);
            case '!' -> List.of(SquareMark.FORBIDDEN);
            case 'S' -> List.of(SquareMark.SHIELD);
            case '#' -> List.of(SquareMark.REFUSED);
            case '*' -> List.of(SquareMark.BEST, SquareMark.STAR);
            default -> List.of();
        };
        marks.forEach(mark -> mark.paint(surface, box));
    }
}
