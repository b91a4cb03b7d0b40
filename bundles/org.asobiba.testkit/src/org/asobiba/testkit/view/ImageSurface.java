package org.asobiba.testkit.view;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Colour;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;

/** A surface on an image of Java's own, which unlike one of SWT's needs no display. */
final class ImageSurface implements Surface {
    private static final double LINE_HEIGHT = 1.4;

    private final Function<Tint, Colour> palette;
    private Graphics2D graphics;

    ImageSurface(Graphics2D graphics, Function<Tint, Colour> palette) {
        this.graphics = graphics;
        this.palette = palette;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    }

    @Override
    public void fill(Box box, Paint paint) {
        graphics.setColor(colour(paint));
        graphics.fill(whole(box));
    }

    @Override
    public void fill(Shape shape, Paint paint) {
        graphics.setColor(colour(paint));
        graphics.fill(path(shape));
    }

    @Override
    public void blend(Shape shape, Spot from, Paint first, Spot to, Paint last) {
        graphics.setPaint(new GradientPaint(
                (float) from.x(), (float) from.y(), colour(first), (float) to.x(), (float) to.y(), colour(last)));
        graphics.fill(path(shape));
    }

    @Override
    public void stroke(Shape shape, Paint paint, double width) {
        graphics.setColor(colour(paint));
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(path(shape));
    }

    @Override
    public void write(Text words, Box box, Lettering lettering) {
        double shrink = Math.min(1, box.width() / widthOf(words, lettering));
        Font font = font(lettering).deriveFont((float) (lettering.size() * shrink));
        String line = words.get();
        if (!line.isEmpty()) {
            drawLine(new TextLayout(line, font, graphics.getFontRenderContext()), box, lettering);
        }
    }

    @Override
    public void paragraph(Text words, Box box, Lettering lettering) {
        Box row = new Box(box.x(), box.y(), box.width(), LINE_HEIGHT * lettering.size());
        for (TextLayout line : wrap(words, box.width(), lettering)) {
            drawLine(line, row, lettering);
            row = row.moved(0, row.height());
        }
    }

    @Override
    public double widthOf(Text words, Lettering lettering) {
        return font(lettering)
                .getStringBounds(words.get(), graphics.getFontRenderContext())
                .getWidth();
    }

    @Override
    public double heightOf(Text words, double width, Lettering lettering) {
        return wrap(words, width, lettering).size() * LINE_HEIGHT * lettering.size();
    }

    @Override
    public boolean canWrite(String characters) {
        return font(Lettering.of(1, Tint.INK)).canDisplayUpTo(characters) < 0;
    }

    /** As in the window, a sprite lies on whole pixels and is cut off at its edges. */
    @Override
    public void sprite(Object key, Box box, Drawing drawing) {
        Rectangle2D place = whole(box);
        within(
                inner -> {
                    inner.clip(place);
                    inner.translate(place.getX(), place.getY());
                },
                () -> drawing.draw(this, new Box(0, 0, place.getWidth(), place.getHeight())));
    }

    @Override
    public void bitmap(ImageData pixels, Box box) {
        BufferedImage image = new BufferedImage(pixels.width, pixels.height, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < pixels.height; y++) {
            for (int x = 0; x < pixels.width; x++) {
                int pixel = pixels.getPixel(x, y);
                RGB rgb = pixels.palette.getRGB(pixel);
                int alpha = pixel == pixels.transparentPixel ? 0 : pixels.getAlpha(x, y);
                image.setRGB(x, y, new Color(rgb.red, rgb.green, rgb.blue, alpha).getRGB());
            }
        }
        java.awt.Rectangle place = whole(box).getBounds();
        graphics.drawImage(image, place.x, place.y, place.width, place.height, null);
    }

    @Override
    public void transformed(Spot about, double scaleAcross, double scaleDown, double degrees, Runnable drawing) {
        within(
                inner -> {
                    inner.translate(about.x(), about.y());
                    inner.rotate(Math.toRadians(degrees));
                    inner.scale(scaleAcross, scaleDown);
                    inner.translate(-about.x(), -about.y());
                },
                drawing);
    }

    @Override
    public void faded(double opacity, Runnable drawing) {
        AlphaComposite outer = (AlphaComposite) graphics.getComposite();
        float alpha = (float) (outer.getAlpha() * Math.max(0, Math.min(1, opacity)));
        within(inner -> inner.setComposite(outer.derive(alpha)), drawing);
    }

    @Override
    public void clipped(Shape shape, Runnable drawing) {
        within(inner -> inner.clip(path(shape)), drawing);
    }

    private void within(Consumer<Graphics2D> change, Runnable drawing) {
        Graphics2D outer = graphics;
        graphics = (Graphics2D) outer.create();
        try {
            change.accept(graphics);
            drawing.run();
        } finally {
            graphics.dispose();
            graphics = outer;
        }
    }

    private void drawLine(TextLayout line, Box box, Lettering lettering) {
        double share = switch (lettering.align()) {
            case LEFT -> 0;
            case CENTRE -> 0.5;
            case RIGHT -> 1;
        };
        graphics.setColor(colour(lettering.paint()));
        line.draw(
                graphics,
                (float) (box.x() + share * (box.width() - line.getVisibleAdvance())),
                (float) box.centre().y() + (line.getAscent() - line.getDescent()) / 2);
    }

    private List<TextLayout> wrap(Text words, double width, Lettering lettering) {
        List<TextLayout> lines = new ArrayList<>();
        words.get().lines().map(text -> text.isEmpty() ? " " : text).forEach(text -> {
            AttributedString styled = new AttributedString(text, Map.of(TextAttribute.FONT, font(lettering)));
            LineBreakMeasurer breaks = new LineBreakMeasurer(styled.getIterator(), graphics.getFontRenderContext());
            while (breaks.getPosition() < text.length()) {
                lines.add(breaks.nextLayout((float) width));
            }
        });
        return lines;
    }

    private static Font font(Lettering lettering) {
        return new Font(Font.SANS_SERIF, lettering.heavy() ? Font.BOLD : Font.PLAIN, 1)
                .deriveFont((float) lettering.size());
    }

    private Color colour(Paint paint) {
        Colour colour = paint.resolve(palette);
        return new Color(colour.red(), colour.green(), colour.blue(), (int) Math.round(255 * colour.opacity()));
    }

    private static Rectangle2D whole(Box box) {
        return new Rectangle2D.Double(
                Math.round(box.x()), Math.round(box.y()), Math.round(box.width()), Math.round(box.height()));
    }

    /** Reads the SVG path that a shape prints as. */
    private static Path2D path(Shape shape) {
        Path2D path = new Path2D.Double();
        Iterator<String> words = List.of(shape.toString().split(" ")).iterator();
        DoubleSupplier next = () -> Double.parseDouble(words.next());
        while (words.hasNext()) {
            switch (words.next()) {
                case "M" -> path.moveTo(next.getAsDouble(), next.getAsDouble());
                case "L" -> path.lineTo(next.getAsDouble(), next.getAsDouble());
                case "C" ->
                    path.curveTo(
                            next.getAsDouble(),
                            next.getAsDouble(),
                            next.getAsDouble(),
                            next.getAsDouble(),
                            next.getAsDouble(),
                            next.getAsDouble());
                case "Z" -> path.closePath();
                default -> {
                    return path;
                }
            }
        }
        return path;
    }
}
