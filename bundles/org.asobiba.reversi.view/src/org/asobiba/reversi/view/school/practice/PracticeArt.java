package org.asobiba.reversi.view.school.practice;

import java.util.List;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.preferences.ClassicGame;
import org.asobiba.reversi.preferences.ClassicLevel;
import org.asobiba.reversi.school.puzzles.PuzzleGrade;
import org.asobiba.reversi.school.puzzles.PuzzleIdea;
import org.asobiba.reversi.view.board.Diagram;
import org.asobiba.reversi.view.board.DiscArt;
import org.asobiba.reversi.view.classic.ClassicView;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The pictures on the menus of puzzles, mistakes and the rating. */
final class PracticeArt {
    static final Diagram PUZZLE = new Diagram("*OOX OXOX .OXX");
    static final Diagram MISTAKE = new Diagram("-*OX -#OO XOXO");

    private static final List<Tint> GRADE_TINTS =
            List.of(Tint.GREEN, Tint.BLUE, Tint.PURPLE, Tint.PINK, Tint.WOOD, Tint.NIGHT);

    private PracticeArt() {}

    static Diagram of(PuzzleIdea idea) {
        return new Diagram(
                switch (idea) {
                    case CORNER -> "*OOX OOXX XXOO";
                    case WAIT -> "!OOX OOXX XO*O";
                    case SACRIFICE -> ",XXO X*OX XOXO";
                    case PASS -> "..OX OOXX XXXX";
                    case PARITY -> "*OX- OOX- XXOO";
                    case FEWEST -> "OXOO O/OO O*OO";
                    case STABLE -> "XXXX XXXO XXOO";
                    case COUNT -> "XOXO OXOX XO*O";
                });
    }

    /** A medal with the grade's number. */
    static void paintGrade(Surface surface, Box box, PuzzleGrade grade) {
        Box medal = box.fit(1).scaled(0.86);
        surface.fill(Shape.oval(medal), Tint.GOLD);
        surface.fill(Shape.oval(medal.scaled(0.88)), GRADE_TINTS.get(grade.ordinal()));
        surface.write(
                Text.of(grade.number()),
                medal,
                Lettering.of(medal.size() * 0.52, Tint.WHITE).bold());
    }

    /** A leaf of a calendar, which is ticked once its puzzle is done. */
    static void paintDay(Surface surface, Box box, int day, boolean done) {
        Box leaf = box.fit(1).scaled(0.86);
        double radius = leaf.size() * 0.1;
        surface.fill(Shape.rounded(leaf, radius), Tint.ORANGE);
        Box paper = leaf.part(0.04, 0.24, 0.92, 0.72);
        surface.fill(Shape.rounded(paper, radius * 0.7), Tint.WHITE);
        surface.write(
                Text.of(day),
                paper,
                Lettering.of(leaf.size() * 0.46, Tint.BLACK).bold());
        if (done) {
            Box badge = leaf.part(0.68, 0.64, 0.42, 0.42);
            surface.fill(Shape.oval(badge), Tint.GREEN);
            surface.stroke(
                    Shape.from(28, 52).lineTo(44, 68).lineTo(73, 34).fitted(badge), Tint.WHITE, badge.size() * 0.12);
        }
    }

    /** Three rising steps with a disc on the highest. */
    static void paintRating(Surface surface, Box box) {
        Box scene = box.fit(1.3);
        List<Tint> tints = List.of(Tint.GREEN, Tint.BLUE, Tint.GOLD);
        for (int step = 0; step < tints.size(); step++) {
            double height = 0.2 * (step + 1);
            surface.fill(
                    Shape.rounded(scene.part(0.03 + 0.32 * step, 0.98 - height, 0.3, height), scene.size() * 0.04),
                    tints.get(step));
        }
        DiscArt.badge(DiscColour.BLACK)
                .draw(surface, scene.part(0.67, 0.02, 0.3, 0.34).fit(1));
    }

    /** A level's emblem, in a ring if it is the one to play next. */
    static void paintLevel(Surface surface, Box box, ClassicLevel level, boolean next) {
        Box picture = box.fit(1.35).scaled(0.88);
        if (next) {
            surface.stroke(
                    Shape.rounded(picture.inset(-picture.size() * 0.04), picture.size() * 0.13),
                    Tint.GOLD,
                    picture.size() * 0.06);
        }
        Options options = new ClassicGame().sheet().atLevel(Options.NONE, level.key());
        new ClassicView().picture(Picker.LEVEL, options).ifPresent(emblem -> emblem.draw(surface, picture));
    }
}
