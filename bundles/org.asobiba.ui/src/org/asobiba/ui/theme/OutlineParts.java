package org.asobiba.ui.theme;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;

/** Finds where an outline runs, so that a frame around a board can change without all that it holds being drawn again. */
final class OutlineParts {
    /** An outline that is narrower or lower than this leaves too little room inside to be worth splitting. */
    private static final double MIN_SIZE = 250;

    private OutlineParts() {}

    /** Boxes that together hold every line and curve of a shape. */
    static List<Box> of(Shape shape) {
        Box whole = shape.bounds();
        if (whole.size() < MIN_SIZE) {
            return List.of(whole);
        }
        List<Box> parts = new ArrayList<>();
        Spot start = whole.centre();
        Spot pen = start;
        for (String segment : shape.toString().split(" (?=[MLCZ])")) {
            List<Spot> spots = segment.equals("Z") ? new ArrayList<>(List.of(start)) : spotsOf(segment);
            Spot end = spots.get(spots.size() - 1);
            if (segment.startsWith("M")) {
                start = end;
            } else {
                spots.add(pen);
                parts.add(Shape.through(spots).bounds());
            }
            pen = end;
        }
        return parts;
    }

    private static List<Spot> spotsOf(String segment) {
        String[] words = segment.split(" ");
        List<Spot> spots = new ArrayList<>();
        for (int word = 1; word < words.length; word += 2) {
            spots.add(new Spot(Double.parseDouble(words[word]), Double.parseDouble(words[word + 1])));
        }
        return spots;
    }
}
