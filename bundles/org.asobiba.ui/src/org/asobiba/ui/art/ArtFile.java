package org.asobiba.ui.art;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Colour;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * A file of drawings beside this class. It is read when one is first drawn, and each is parsed when it is first drawn.
 * A drawing is a line {@code [NAME]} and then its layers, from the back:
 *
 * <pre>
 * fill COLOUR: SHAPES         flat
 * part COLOUR: SHAPES         flat, with a darker edge
 * line COLOUR WIDTH: SHAPES   a pen's stroke
 * tube COLOUR WIDTH: SHAPES   a stroke with a darker edge
 * set NAME COLOUR ...         names colours, for the lines below and the drawings that they use
 * use NAME ...                the layers of other drawings
 * </pre>
 *
 * A width after {@code fill} or {@code part} rounds the corners. A colour is {@code RRGGBB}, a name that was set, or
 * {@code ink} for the caller's. Shapes are separated by semicolons: see {@link ShapeParser}.
 */
final class ArtFile {
    private final String file;
    private final Map<String, List<String>> sources = new HashMap<>();
    private final Map<String, List<Layer>> parsed = new HashMap<>();

    ArtFile(String file) {
        this.file = file;
    }

    /** Draws one in its own colours, in the largest square in a box. */
    void draw(String name, Surface surface, Box box) {
        layers(name).forEach(layer -> layer.draw(surface, box.fit(1)));
    }

    synchronized List<Layer> layers(String name) {
        return parsed.computeIfAbsent(name, key -> parse(key, new HashMap<>(Map.of("ink", Tint.INK))));
    }

    private List<Layer> parse(String name, Map<String, Paint> colours) {
        List<Layer> layers = new ArrayList<>();
        for (String line : Objects.requireNonNull(sources().get(name), name)) {
            String[] halves = line.split(":");
            String[] head = halves[0].split(" ");
            switch (head[0]) {
                case "use" -> Stream.of(head).skip(1).forEach(other -> layers.addAll(parse(other, colours)));
                case "set" -> {
                    for (int word = 1; word < head.length; word += 2) {
                        colours.put(head[word], colour(head[word + 1], colours));
                    }
                }
                default -> layers.add(layer(head, colour(head[1], colours), halves[1]));
            }
        }
        return List.copyOf(layers);
    }

    private static Layer layer(String[] head, Paint paint, String text) {
        List<Shape> shapes = Stream.of(text.split(";"))
                .flatMap(shape -> ShapeParser.parse(shape).stream())
                .toList();
        double width = head.length > 2 ? Double.parseDouble(head[2]) : 0;
        return switch (head[0]) {
            case "fill" -> new Layer(shapes, paint, true, width, false);
            case "part" -> new Layer(shapes, paint, true, width, true);
            case "line" -> new Layer(shapes, paint, false, width, false);
            case "tube" -> new Layer(shapes, paint, false, width, true);
            default -> throw new IllegalArgumentException("Unknown kind of layer: " + head[0]);
        };
    }

    private static Paint colour(String word, Map<String, Paint> colours) {
        Paint named = colours.get(word);
        return named != null ? named : new Colour(Integer.parseInt(word, 16), 1);
    }

    private Map<String, List<String>> sources() {
        if (sources.isEmpty()) {
            List<String> lines = new ArrayList<>();
            for (String line : read().lines().toList()) {
                if (line.startsWith("[")) {
                    lines = new ArrayList<>();
                    sources.put(line.substring(1, line.length() - 1), lines);
                } else if (!line.isBlank() && !line.startsWith("#")) {
                    lines.add(line);
                }
            }
        }
        return sources;
    }

    private String read() {
        try (InputStream in = ArtFile.class.getResourceAsStream(file)) {
            return new String(Objects.requireNonNull(in, file).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
