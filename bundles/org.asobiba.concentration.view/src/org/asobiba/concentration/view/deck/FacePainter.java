package org.asobiba.concentration.view.deck;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.view.art.DeckArt;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.eclipse.swt.graphics.ImageData;

/**
 * Draws one face of a deck on a white card of any size and shape. All words are in one ink, so that colour never gives a
 * pair away. It draws no card: for that, hand {@link #face()} to {@code CardArt.front}.
 *
 * @param photo the pixels of the face's photo. Without them its place is left grey, as while it loads.
 */
public record FacePainter(CardFace content, Optional<ImageData> photo) implements Drawing {
    private static final Messages MESSAGES = Messages.beside(FacePainter.class);
    private static final Paint INK = Tint.BLACK;

    /** A cropped photo fills its place as far as it can while this much of its longer side stays in view. */
    private static final double MIN_SHOWN = 0.7;

    /** For a face without a photo. */
    public static FacePainter of(CardFace content) {
        return new FacePainter(content, Optional.empty());
    }

    /** The face with its name and a key, which holds no pixels, because sprites outlive a game. */
    public Face face() {
        return new Face(List.of(content, photo.map(pixels -> pixels.width).orElse(0)), name(), this);
    }

    /** What a screen reader says: the picture, the words and their reading. */
    public Text name() {
        Stream<Text> picture = content.picture().map(FacePainter::nameOf).stream();
        Stream<Text> words = Stream.of(content.text(), content.reading())
                .filter(text -> !text.isEmpty())
                .map(Text::of);
        return Text.join(", ", Stream.concat(picture, words).toList());
    }

    private static Text nameOf(FacePicture picture) {
        if (picture instanceof FacePicture.Photo own) {
            return own.description().isEmpty()
                    ? MESSAGES.text("picture")
                    : MESSAGES.text("picture.of", own.description());
        }
        return DeckArt.spokenName(picture.key()).orElse(MESSAGES.text("picture"));
    }

    @Override
    public void draw(Surface surface, Box card) {
        Box panel = card.inset(card.size() * 0.06);
        if (content.picture().isEmpty()) {
            drawWords(surface, panel.inset(Math.max(0, card.size() * 0.05 - 2)), card.size() * 0.62);
        } else if (content.text().isEmpty()) {
            drawPicture(surface, panel, content.picture().get());
        } else {
            double share =
                    content.text().length() > 20 ? 0.5 : content.reading().isEmpty() ? 0.28 : 0.36;
            drawPicture(
                    surface, panel.part(0, 0, 1, 1 - share), content.picture().get());
            drawWords(surface, panel.part(0, 1 - share, 1, share), card.size() * 0.24);
        }
    }

    private void drawWords(Surface surface, Box box, double largest) {
        Optional<RubyText> ruby = RubyText.of(content.text(), content.reading());
        if ("I".equals(content.text()) && content.reading().isEmpty()) {
            // In most screen fonts a capital I is the same stroke as a small l.
            Shape letter = Shape.from(32, 16)
                    .lineTo(68, 16)
                    .plus(Shape.from(50, 16).lineTo(50, 84))
                    .plus(Shape.from(32, 84).lineTo(68, 84));
            double size = Math.min(largest, box.size());
            surface.stroke(letter.fitted(Box.around(box.centre(), size, size)), INK, size * 0.13);
        } else if (ruby.isPresent()) {
            fit(surface, ruby.get(), box, largest).draw(surface, box, INK);
        } else {
            // The reading cannot be shared out among the kanji, so all of it stands above the text.
            FittedText text = fit(surface, RubyText.plain(content.text()), box.part(0, 0, 1, 0.6), largest);
            FittedText reading =
                    fit(surface, RubyText.plain(content.reading()), box.part(0, 0, 1, 0.4), text.size() * 0.6);
            Box both = Box.around(box.centre(), box.width(), text.height() + reading.height());
            reading.draw(surface, new Box(both.x(), both.y(), both.width(), reading.height()), INK);
            text.draw(surface, new Box(both.x(), both.y() + reading.height(), both.width(), text.height()), INK);
        }
    }

    private static FittedText fit(Surface surface, RubyText text, Box box, double largest) {
        return FittedText.of(text, box, largest, FittedText.measuredOn(surface, INK));
    }

    private void drawPicture(Surface surface, Box area, FacePicture picture) {
        double radius = area.size() * 0.05;
        if (picture instanceof FacePicture.Photo own && photo.isPresent()) {
            ImageData pixels = photo.get();
            Box placed = placed((double) pixels.width / pixels.height, area, own.framing());
            if (own.framing() == FacePicture.Framing.WHOLE) {
                surface.bitmap(pixels, placed);
            } else {
                Box shown = Box.around(
                        area.centre(),
                        Math.min(area.width(), placed.width()),
                        Math.min(area.height(), placed.height()));
                surface.clipped(Shape.rounded(shown, radius), () -> surface.bitmap(pixels, placed.inset(-1)));
            }
        } else {
            DeckArt.find(picture.key())
                    .ifPresentOrElse(
                            drawing -> drawing.draw(surface, area),
                            () -> surface.fill(Shape.rounded(area, radius), Tint.BLACK.faded(0.06)));
        }
    }

    /** Where a photo of this width over height lies. What reaches past the area is cut off. */
    static Box placed(double aspect, Box area, FacePicture.Framing framing) {
        double whole = area.fit(aspect).width();
        double filling = Math.max(area.width(), area.height() * aspect);
        double width = framing == FacePicture.Framing.WHOLE ? whole : Math.min(filling, whole / MIN_SHOWN);
        return Box.around(area.centre(), width, width / aspect);
    }
}
