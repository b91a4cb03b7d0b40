package org.asobiba.concentration.view.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.concentration.view.deck.FacePainter;
import org.asobiba.core.Background;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.printing.PrintDialog;
import org.eclipse.swt.printing.Printer;
import org.eclipse.swt.printing.PrinterData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** Prints cards to cut out, one at a time so that the window keeps answering, and shows how far it is. */
final class PrintJob extends Sheet {
    private static final double MM_PER_INCH = 25.4;
    private static final double PIXELS_PER_MM = 300 / MM_PER_INCH;
    private static final RGB CUT_LINE = new RGB(150, 150, 150);

    /** Kept free at the paper's edge, even if the printer says that it can reach it. */
    private static final double MARGIN_MM = 8;

    private final Printer printer;
    private final Box area;
    private final PrintLayout layout;
    private final List<List<Supplier<Face>>> pages;
    private final GC gc;
    private Optional<Text> outcome = Optional.empty();

    private PrintJob(Shell parent, Printer printer, List<List<Supplier<Face>>> batches) {
        super(parent, EditorMessages.say("print.title"));
        this.printer = printer;
        Rectangle client = printer.getClientArea();
        Rectangle paper = printer.computeTrim(0, 0, client.width, client.height);
        Point dpi = printer.getDPI();
        double left = Math.max(0, MARGIN_MM + paper.x * MM_PER_INCH / dpi.x);
        double top = Math.max(0, MARGIN_MM + paper.y * MM_PER_INCH / dpi.y);
        area = new Box(
                left,
                top,
                client.width * MM_PER_INCH / dpi.x - 2 * left,
                client.height * MM_PER_INCH / dpi.y - 2 * top);
        layout = new PrintLayout(area.width(), area.height());
        List<List<Supplier<Face>>> all = layout.pages(batches);
        PrinterData data = printer.getPrinterData();
        int last = Math.max(0, Math.min(all.size(), data.endPage));
        pages = data.scope == PrinterData.PAGE_RANGE
                ? all.subList(Math.min(last, Math.max(0, data.startPage - 1)), last)
                : all;
        gc = new GC(printer);
    }

    /** With two backs, each side has pages of its own, so that it can go on paper of its own colour. */
    static List<List<Supplier<Face>>> cardsOf(PairDeck deck, DeckStore store) {
        Function<Stream<CardFace>, List<Supplier<Face>>> cards = faces -> faces.<Supplier<Face>>map(face -> () ->
                        new FacePainter(face, face.photo().flatMap(photo -> Thumbnails.read(store, photo.id()))).face())
                .toList();
        return deck.twoBacks()
                ? Stream.of(PairSide.values())
                        .map(side -> cards.apply(deck.pairs().stream().map(side::of)))
                        .toList()
                : List.of(cards.apply(deck.pairs().stream().flatMap(Pair::faces)));
    }

    static List<List<Supplier<Face>>> twinsOf(List<Face> faces) {
        return List.of(faces.stream()
                .flatMap(face -> Stream.<Supplier<Face>>of(() -> face, () -> face))
                .toList());
    }

    /**
     * Asks for a printer, and prints.
     *
     * @param batches each starts a page. A card is asked for off the UI thread.
     * @return what was printed, unless it was cancelled or failed
     */
    static Optional<Text> ask(Shell parent, Text name, List<List<Supplier<Face>>> batches) {
        try {
            PrintDialog dialog = new PrintDialog(parent);
            dialog.setText(EditorMessages.say("print.title").get());
            PrinterData data = dialog.open();
            return data == null ? Optional.empty() : print(parent, data, name, batches);
        } catch (SWTError | SWTException | BadInput e) {
            Sheet.tell(parent, EditorMessages.say("print.title"), EditorMessages.say("print.failed"));
            return Optional.empty();
        }
    }

    private static Optional<Text> print(Shell parent, PrinterData data, Text name, List<List<Supplier<Face>>> batches) {
        Printer printer = new Printer(data);
        try {
            if (!printer.startJob(name.get())) {
                throw new BadInput(EditorMessages.say("print.failed"));
            }
            PrintJob job = new PrintJob(parent, printer, batches);
            try {
                if (job.pages.isEmpty()) {
                    printer.cancelJob();
                    return Optional.of(EditorMessages.say(
                            "print.no-pages", job.layout.pages(batches).size()));
                }
                job.open();
                if (job.outcome.isPresent()) {
                    printer.endJob();
                } else {
                    printer.cancelJob();
                }
                return job.outcome;
            } finally {
                job.gc.dispose();
            }
        } finally {
            printer.dispose();
        }
    }

    @Override
    public void create() {
        super.create();
        FormRows.reword(getButton(IDialogConstants.CANCEL_ID), "print.stop");
    }

    @Override
    protected void fill(Composite body) {
        Label status = FormRows.filling(Widgets.label(body, Text.NONE), 22, 2);
        printCard(Widgets.background(body), status, 0, 0);
    }

    private void printCard(Background background, Label status, int page, int card) {
        Widgets.say(status, EditorMessages.say("print.progress", page + 1, pages.size()));
        background.start(
                task -> pages.get(page).get(card).get(),
                face -> {
                    if (card == 0 && !printer.startPage()) {
                        Widgets.say(status, EditorMessages.say("print.failed"));
                        return;
                    }
                    draw(face, layout.place(card).moved(area.x(), area.y()));
                    if (card + 1 < pages.get(page).size()) {
                        printCard(background, status, page, card + 1);
                        return;
                    }
                    printer.endPage();
                    if (page + 1 < pages.size()) {
                        printCard(background, status, page + 1, 0);
                    } else {
                        outcome = Optional.of(EditorMessages.say("print.done", pages.size()));
                        close();
                    }
                },
                reason -> Widgets.say(status, reason));
    }

    /** The card goes as a picture, so that it has the very fonts and line breaks that it has on screen. */
    private void draw(Face face, Box place) {
        Box inside = place.inset(1.5);
        ImageData pixels = Widgets.render(
                getShell().getDisplay(),
                (int) (inside.width() * PIXELS_PER_MM),
                (int) (inside.height() * PIXELS_PER_MM),
                face.picture());
        Rectangle target = inDots(inside);
        Image image = new Image(printer, pixels);
        try {
            gc.drawImage(image, 0, 0, pixels.width, pixels.height, target.x, target.y, target.width, target.height);
        } finally {
            image.dispose();
        }
        gc.setForeground(new Color(CUT_LINE));
        gc.setLineWidth(Math.max(1, printer.getDPI().x / 120));
        gc.drawRectangle(inDots(place));
    }

    private Rectangle inDots(Box place) {
        Point dpi = printer.getDPI();
        int left = (int) Math.round(place.x() * dpi.x / MM_PER_INCH);
        int top = (int) Math.round(place.y() * dpi.y / MM_PER_INCH);
        int right = (int) Math.round(place.right() * dpi.x / MM_PER_INCH);
        int bottom = (int) Math.round(place.bottom() * dpi.y / MM_PER_INCH);
        return new Rectangle(left, top, right - left, bottom - top);
    }
}
