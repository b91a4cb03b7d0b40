package org.asobiba.ui.theme;

import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.FontMetrics;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.TextLayout;

/** Fits words into boxes. */
final class Typesetter {
    private static final double SMALLEST_SHARE = 0.7;
    /** How far above the baseline the middle of a capital or a kana lies, as a share of the size. */
    private static final double MIDDLE = 0.37;

    private final GC gc;
    private final Fonts fonts;

    Typesetter(GC gc, Fonts fonts) {
        this.gc = gc;
        this.fonts = fonts;
    }

    void line(String words, Box box, Lettering lettering) {
        if (BlankLabels.hides(words)) {
            return;
        }
        double size = lettering.size();
        String shown = words;
        int width = width(shown, size, lettering.heavy());
        while (width > box.width() && size > lettering.size() * SMALLEST_SHARE) {
            size *= 0.94;
            width = width(shown, size, lettering.heavy());
        }
        for (int kept = words.codePointCount(0, words.length()) - 1; width > box.width() && kept > 0; kept--) {
            shown = words.substring(0, words.offsetByCodePoints(0, kept)) + "…";
            width = width(shown, size, lettering.heavy());
        }
        double left = switch (lettering.align()) {
            case LEFT -> box.x();
            case CENTRE -> box.centre().x() - width / 2.0;
            case RIGHT -> box.right() - width;
        };
        double top = box.centre().y() + MIDDLE * size - baseline();
        int height = fonts.extentOf(shown, gc).y;
        if (height < fonts.metricsOf(gc).getHeight() * 0.9) {
            // All of it comes from a fallback font, as an emoji does, so this font's ascent says nothing.
            top = box.centre().y() - height / 2.0;
        }
        gc.drawString(shown, (int) Math.round(left), (int) Math.round(top), true);
    }

    /** How far below the top of a line its baseline is. On Windows the ascent leaves out the space kept for accents. */
    private int baseline() {
        FontMetrics metrics = fonts.metricsOf(gc);
        return metrics.getAscent() + ("win32".equals(SWT.getPlatform()) ? metrics.getLeading() : 0);
    }

    /** Leaves the font set on the context. */
    int width(String words, double size, boolean bold) {
        gc.setFont(fonts.at(size, bold));
        return fonts.extentOf(words, gc).x;
    }

    void paragraph(String words, Box box, Lettering lettering) {
        if (BlankLabels.hides(words)) {
            return;
        }
        TextLayout layout = wrap(words, box.width(), lettering);
        try {
            layout.draw(gc, (int) Math.round(box.x()), (int) Math.round(box.y()));
        } finally {
            layout.dispose();
        }
    }

    int height(String words, double width, Lettering lettering) {
        TextLayout layout = wrap(words, width, lettering);
        try {
            return words.isEmpty() ? 0 : layout.getBounds().height;
        } finally {
            layout.dispose();
        }
    }

    private TextLayout wrap(String words, double width, Lettering lettering) {
        TextLayout layout = new TextLayout(gc.getDevice());
        layout.setFont(fonts.at(lettering.size(), lettering.heavy()));
        layout.setText(LineBreaks.wrap(words, Math.floor(width) - 1, line -> {
            layout.setText(line);
            return layout.getBounds().width;
        }));
        layout.setWidth((int) Math.max(1, width));
        layout.setAlignment(
                switch (lettering.align()) {
                    case LEFT -> SWT.LEFT;
                    case CENTRE -> SWT.CENTER;
                    case RIGHT -> SWT.RIGHT;
                });
        return layout;
    }
}
