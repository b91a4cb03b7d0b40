package org.asobiba.ui.draw;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A plug-in's own drawings, as a UTF-8 text file beside one of its classes. The file is read when it is first needed,
 * and each drawing is parsed when it is first asked for. Blank lines and lines that start with {@code #} are passed
 * over. A drawing is a line {@code [NAME]} and then its layers, from the back:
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
 * <p>A width after {@code fill} or {@code part} rounds the corners. A colour is {@code RRGGBB}, a name that was set, or
 * {@code ink} for the theme's. Shapes lie in a square of 100 by 100, and are separated by semicolons:
 *
 * <pre>
 * M10 10 L90 10 Q90 90 50 90 Z   a path of SVG's M, L, Q, C and Z
 * circle X Y RADIUS
 * oval X Y ACROSS DOWN           its middle and its two radii
 * rect X Y WIDTH HEIGHT CORNER
 * star X Y OUTER INNER POINTS
 * </pre>
 *
 * <p>After a shape may come {@code turn DEGREES} about its own middle, {@code spin COPIES X Y}, {@code repeat COPIES
 * ACROSS DOWN}, and {@code mirror}, which adds its mirror image.
 */
public final class ArtFile {
    private final Class<?> anchor;
    private final String file;
    private final Map<String, List<String>> sources = new HashMap<>();
    private final Map<String, List<Layer>> parsed = new HashMap<>();

    private ArtFile(Class<?> anchor, String file) {
        this.anchor = anchor;
        this.file = file;
    }

    /** The file of this name in the package of the given class. */
    public static ArtFile beside(Class<?> anchor, String file) {
        return new ArtFile(anchor, file);
    }

    /** The names of its drawings. */
    public synchronized Set<String> names() {
        return Set.copyOf(sources().keySet());
    }

    /**
     * One in its own colours, in the largest square in a box. It is many strokes, so draw it inside a sprite.
     *
     * @throws IllegalArgumentException if the file has none of this name, or it is wrongly written
     */
    public Drawing drawing(String name) {
        List<Layer> layers = layers(name);
        return (surface, box) -> layers.forEach(layer -> layer.draw(surface, box.fit(1)));
    }

    /** All that a {@link #drawing} covers, in one opaque colour, with a margin in hundredths of its size. */
    public Drawing silhouette(String name, Paint paint, double margin) {
        List<Layer> layers = layers(name);
        return (surface, box) -> layers.forEach(layer -> layer.spread(surface, box.fit(1), paint, margin));
    }

    private synchronized List<Layer> layers(String name) {
        return parsed.computeIfAbsent(name, key -> parse(key, new HashMap<>(Map.of("ink", Tint.INK))));
    }

    private List<Layer> parse(String name, Map<String, Paint> colours) {
        List<String> lines = sources().get(name);
        if (lines == null) {
            throw new IllegalArgumentException(file + " has no drawing named " + name);
        }
        List<Layer> layers = new ArrayList<>();
        for (String line : lines) {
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
        try (InputStream in = anchor.getResourceAsStream(file)) {
            return new String(Objects.requireNonNull(in, file).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
