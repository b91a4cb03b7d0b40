package org.asobiba.app.home;

import java.util.List;
import org.asobiba.app.InstalledGame;
import org.asobiba.core.text.Text;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** Plays one game's deal of the day. It shows the game, and as many faces and scores as it has room for. */
final class DailyDealButton {
    /** Widths in multiples of a line's height. */
    private static final double RESULT_WIDTH = 1.8;

    private static final double MIN_NAME_WIDTH = 3.8;

    private final InstalledGame installed;
    private final Button button;
    private final TilePicture picture;
    private List<DailyResult> results = List.of();

    DailyDealButton(Composite parent, InstalledGame installed, PaintBudget budget, Runnable pressed) {
        this.installed = installed;
        button = Widgets.button(parent, DailyResult.describe(installed, List.of()), pressed);
        Widgets.name(button, () -> DailyResult.describe(installed, results));
        picture = new TilePicture(button, installed.tile(), budget);
        Style.of(button).face(this::draw);
    }

    Button control() {
        return button;
    }

    void show(List<DailyResult> newResults) {
        results = newResults;
        button.redraw();
    }

    private void draw(Surface surface, Box box) {
        Box inside = box.inset(box.height() * 0.1);
        double width = Math.min(1.25 * inside.height(), inside.width() * 0.5);
        picture.draw(surface, new Box(inside.x(), inside.y(), width, inside.height()));
        double gap = inside.height() * 0.1;
        Box upper = new Box(inside.x() + width + gap, inside.y(), inside.width() - width - gap, inside.height() / 2);
        Box lower = upper.moved(0, upper.height());
        int perLine = resultsIn(upper);
        // The picture tells the game well enough when the results need both lines.
        boolean named = upper.width() >= MIN_NAME_WIDTH * upper.height() && results.size() <= perLine;
        if (named) {
            drawName(surface, upper);
        }
        if (results.isEmpty()) {
            Box sign = named
                    ? new Box(lower.x(), lower.y(), lower.height(), lower.height())
                    : upper.moved(0, upper.height() / 2);
            Icon.PLAY.in(Tint.INDIGO).draw(surface, sign.scaled(named ? 0.7 : 1));
        } else if (named) {
            drawResults(surface, lower, results);
        } else {
            drawResults(surface, upper, results.subList(0, Math.min(perLine, results.size())));
            drawResults(surface, lower, results.stream().skip(perLine).toList());
        }
    }

    private void drawName(Surface surface, Box line) {
        Text name = installed.name();
        Lettering lettering = lettering(line).bold();
        List<String> parts =
                surface.widthOf(name, lettering) > line.width() ? NameLines.of(name.get()) : List.of(name.get());
        double height = 1.15 * lettering.size();
        double top = line.centre().y() - parts.size() * height / 2;
        for (int index = 0; index < parts.size(); index++) {
            surface.write(
                    Text.of(parts.get(index)),
                    new Box(line.x(), top + index * height, line.width(), height),
                    lettering);
        }
    }

    /** Faces with scores if there is room for all; or else faces alone, and a count of those left over. */
    private void drawResults(Surface surface, Box line, List<DailyResult> some) {
        double side = line.height();
        boolean scores = some.size() <= resultsIn(line);
        int room = Math.max(2, (int) (line.width() / side));
        int shown = scores || some.size() <= room ? some.size() : room - 1;
        double step = line.width() / (scores ? Math.min(results.size(), resultsIn(line)) : room);
        boolean withUnits = scores
                && results.stream()
                        .limit(2L * resultsIn(line))
                        .allMatch(result -> surface.widthOf(result.score(), lettering(line)) <= step - side - 2);
        for (int index = 0; index < shown; index++) {
            DailyResult result = some.get(index);
            Box face = new Box(line.x() + index * step, line.y(), side, side);
            result.drawFace(surface, face);
            if (scores) {
                Box beside = new Box(face.right() + 2, line.y(), step - side - 2, side);
                surface.write(withUnits ? result.score() : result.bareScore(), beside, lettering(line));
            }
        }
        if (shown < some.size()) {
            Box last = new Box(line.x() + shown * step + 1, line.y(), step + 2, side);
            surface.write(Text.of("+" + (some.size() - shown)), last, lettering(line));
        }
    }

    private static int resultsIn(Box line) {
        return Math.max(1, (int) (line.width() / (RESULT_WIDTH * line.height())));
    }

    private Lettering lettering(Box line) {
        return Lettering.of(Math.max(0.8 * Theme.of(button).em(), line.height() * 0.48), Tint.INK)
                .left();
    }
}
