package org.asobiba.akeome.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.akeome.preferences.AkeomeOptions;
import org.asobiba.akeome.preferences.AkeomePickers;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The pictures for what is chosen before a game: the level, the letters and the speed. */
final class PickerPictures {
    /** In the order of the ladder. Each level is named after a thing of the Japanese New Year. */
    private static final List<Map.Entry<String, Drawing>> LEVELS = List.of(
            Map.entry("gentle", NewYearArt::riceCake),
            Map.entry("easy", NewYearArt::tangerine),
            Map.entry("original", NewYearArt::kite),
            Map.entry("normal", NewYearArt::daruma),
            Map.entry("hard", NewYearArt::fuji));

    private PickerPictures() {}

    static Optional<Drawing> of(String pickerKey, Options options) {
        return switch (pickerKey) {
            case Picker.LEVEL -> level(AkeomeOptions.stepOf(options));
            case AkeomePickers.LETTERS -> Optional.of((surface, box) -> letters(surface, box, options));
            case AkeomePickers.SPEED ->
                Optional.of(atNight(
                        options.get(AkeomeOptions.TICK).compareTo(AkeomeOptions.TICK.defaultValue()) > 0
                                ? NewYearArt::snail
                                : NewYearArt::rabbit,
                        0));
            default -> Optional.empty();
        };
    }

    private static Optional<Drawing> level(String key) {
        return IntStream.range(0, LEVELS.size())
                .filter(step -> LEVELS.get(step).getKey().equals(key))
                .mapToObj(step -> atNight(LEVELS.get(step).getValue(), step + 1))
                .findFirst();
    }

    /** A square drawing against the sky, over a dot for each step up the ladder. */
    private static Drawing atNight(Drawing subject, int dots) {
        return (surface, box) -> {
            WellArt.sky(surface, Shape.rounded(box, box.size() * 0.1), box);
            subject.draw(surface, box.part(0, 0.06, 1, dots == 0 ? 0.88 : 0.76).fit(1));
            IntStream.range(0, dots)
                    .mapToObj(dot -> box.part((6 + dot - (dots - 1) / 2.0) / 12, 0.9, 0, 0))
                    .forEach(point -> surface.fill(Shape.circle(point.centre(), box.width() * 0.028), Tint.WHITE));
        };
    }

    private static void letters(Surface surface, Box box, Options options) {
        WellArt.sky(surface, Shape.rounded(box, box.size() * 0.1), box);
        List<BallFace> word = BallFaces.on(surface, AkeomeOptions.word(options), options.get(AkeomeOptions.LATIN))
                .word();
        Grid grid = Grid.fit(box.scaled(0.94), (word.size() + 1) / 2, 2, 1, 0);
        for (int position = 0; position < word.size(); position++) {
            BallArt.draw(surface, grid.box(position), word.get(position));
        }
    }
}
