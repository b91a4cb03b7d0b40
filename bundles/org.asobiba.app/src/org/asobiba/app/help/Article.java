package org.asobiba.app.help;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.asobiba.app.PagedDialog;
import org.asobiba.app.Scroller;
import org.asobiba.core.text.Text;
import org.asobiba.ui.access.DirectKeys;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.frame.RoundedPicture;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** One block of text and pictures on a help page, in real labels so that screen readers have it. */
final class Article {
    /** On a narrower page, as with large text on a small screen, words go under their picture and not beside it. */
    private static final double TWO_COLUMNS_EMS = 29;

    private final Composite page;
    private final int columns;

    private Article(Composite content) {
        page = new Composite(content, SWT.NONE);
        columns = content.getParent().getSize().x < Widgets.ems(content, TWO_COLUMNS_EMS) ? 1 : 2;
        GridLayout outer = (GridLayout) content.getLayout();
        GridLayoutFactory.fillDefaults()
                .numColumns(columns)
                .spacing(outer.horizontalSpacing, outer.verticalSpacing)
                .applyTo(page);
        wrapping().applyTo(page);
    }

    void heading(Text words) {
        Label label = Widgets.heading(page, words);
        Style.of(label).type(1.1, true, Tint.INDIGO);
        wrapping().span(columns, 1).indent(0, Widgets.ems(page, 0.6)).applyTo(label);
    }

    void paragraph(Text words) {
        wrapping().span(columns, 1).applyTo(Widgets.label(page, words));
    }

    void pair(Text term, Text meaning) {
        Label label = Widgets.label(page, term);
        Style.of(label).type(1, true, Tint.INK);
        GridDataFactory.fillDefaults()
                .hint(Widgets.ems(page, 13.5), SWT.DEFAULT)
                .applyTo(label);
        wrapping().applyTo(Widgets.label(page, meaning));
    }

    void illustrated(Text title, Text body, Drawing picture) {
        Canvas canvas = Widgets.picture(page, new RoundedPicture(picture, picture, Widgets.ems(page, 0.55)));
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .indent(0, Widgets.ems(page, 0.4))
                .hint(Widgets.ems(page, 13.5), Widgets.ems(page, 9))
                .applyTo(canvas);
        Composite words = new Composite(page, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, Widgets.ems(page, 0.2)).applyTo(words);
        wrapping().indent(0, Widgets.ems(page, 0.4)).applyTo(words);
        if (!title.get().isEmpty()) {
            Label label = Widgets.heading(words, title);
            Style.of(label).type(1.1, true, Tint.INDIGO);
            wrapping().applyTo(label);
        }
        wrapping().applyTo(Widgets.label(words, body));
    }

    private static GridDataFactory wrapping() {
        return GridDataFactory.fillDefaults().grab(true, false).hint(Scroller.NARROW, SWT.DEFAULT);
    }

    /** A page of a dialog. Its title takes the focus, so that the keys can scroll it. */
    record Chapter(String id, Text title, Function<Scroller, List<Consumer<Article>>> blocks)
            implements PagedDialog.Page {
        @Override
        public List<Runnable> steps(Scroller scroller) {
            addTitle(scroller);
            return blocks.apply(scroller).stream()
                    .<Runnable>map(block -> () -> {
                        block.accept(new Article(scroller.content()));
                        scroller.grow();
                    })
                    .toList();
        }

        @Override
        public void shown(Scroller scroller) {
            Widgets.announce(scroller.content(), Widgets.shownText(scroller.content()));
        }

        private void addTitle(Scroller scroller) {
            Composite page = scroller.content();
            Theme theme = Theme.of(page);
            Canvas head = DirectKeys.canvas(page, SWT.DOUBLE_BUFFERED);
            theme.paint(head, (surface, box) -> {
                surface.write(
                        title,
                        box,
                        Lettering.of(1.45 * theme.em(), Tint.INK).bold().left());
                boolean focused = head.isFocusControl();
                surface.fill(new Box(0, box.bottom() - 2, box.width(), 2), focused ? Tint.INDIGO : Tint.LINE);
            });
            head.addListener(SWT.FocusIn, event -> head.redraw());
            head.addListener(SWT.FocusOut, event -> head.redraw());
            Widgets.name(head, () -> title);
            Widgets.describe(head, () -> Widgets.shownText(page));
            wrapping().hint(1, theme.ems(2.8)).applyTo(head);
            scroller.scrollByKeys(head);
        }
    }
}
