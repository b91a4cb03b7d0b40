package org.asobiba.concentration.pictures.lists;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.DeckLimits;
import org.asobiba.concentration.model.deck.FaceText;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.pictures.ImportLimits;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/** Finds a list's title and header, and makes pairs of the rows below them. */
final class ListReader {
    /** A header is looked for among this many full rows. Those above it are titles that happen to hold a separator. */
    private static final int HEADER_DEPTH = 3;

    private static final int MIN_NUMBERS_UNDER_A_HEADING = 3;
    private static final Pattern NUMBER = Pattern.compile("[-+−]?[\\d０-９][\\d０-９.,:/ ]*");
    private static final Pattern ANKI_SOUND = Pattern.compile("\\[sound:[^\\[\\]]*+\\]");

    /** Anki before 2.1.54 does not say that its export is HTML. */
    private static final Pattern OLD_ANKI_HTML = Pattern.compile("\\S(</div>|&nbsp;|<br ?/?>\\S)");

    private final List<Pair> pairs = new ArrayList<>();
    private final List<Text> understood = new ArrayList<>();
    private final List<PassedOver> passedOver = new ArrayList<>();
    private final Map<List<CardFace>, Integer> rowsByFaces = new HashMap<>();

    private ListReader() {}

    static PairList read(String source, ListChoices choices) {
        if (source.length() > ImportLimits.LIST_MEGABYTES << 20) {
            throw new BadInput(ListMessages.of("too-large", ImportLimits.LIST_MEGABYTES));
        }
        if (source.indexOf('\0') >= 0) {
            throw new BadInput(ListMessages.of("not-text"));
        }
        return new ListReader().list(source, choices);
    }

    private PairList list(String source, ListChoices choices) {
        Preamble preamble = Preamble.of(source.replace("\uFEFF", "").replaceAll("\r+\n?", "\n"));
        Optional<Separator> named = choices.separator().or(preamble::separator);
        String text = lines(preamble.body(), named);
        Separator separator = named.orElseGet(() -> Rows.guess(text));
        understood.add(ListMessages.of(preamble.isAnki() ? "anki" : "separator", separator.label()));
        List<Row> written = Rows.of(text, separator, preamble.rows());
        boolean html = preamble.isHtml()
                || !preamble.isAnki()
                        && separator == Separator.TAB
                        && OLD_ANKI_HTML.matcher(text).find();
        List<Row> rows = written.stream()
                .map(row -> plain(row, preamble.ownColumns(), html))
                .toList();

        int start = separator == Separator.NONE ? 0 : firstFull(rows);
        Optional<Integer> headerAt =
                choices.header().orElse(!preamble.isAnki()) ? header(rows, start) : Optional.empty();
        if (headerAt.isEmpty() && choices.header().orElse(false) && start < rows.size()) {
            headerAt = Optional.of(start);
        }
        String title = title(rows.subList(0, headerAt.orElse(start)), preamble.isAnki());
        Optional<Row> header = headerAt.map(rows::get);
        understood.add(header.map(row -> ListMessages.of("header", row.number(), BadInput.excerpt(row.words())))
                .orElse(ListMessages.of("no-header")));
        List<Row> body = rows.subList(headerAt.map(at -> at + 1).orElse(start), rows.size());
        Columns columns = separator == Separator.NONE ? Columns.TWINS : Columns.of(header, body);
        understood.addAll(columns.described());
        for (Row row : body) {
            if (header.filter(names -> names.cells().equals(row.cells())).isPresent()) {
                passOver(row, "row.header");
            } else {
                take(row, columns);
            }
        }
        return new PairList(
                source,
                preamble.isAnki() ? preamble.deck(written) : title,
                separator,
                header.isPresent(),
                pairs,
                understood,
                passedOver);
    }

    private String lines(String body, Optional<Separator> named) {
        boolean semicolons = !named.equals(Optional.of(Separator.SEMICOLON)) && Rows.endInSemicolons(body);
        String text = semicolons ? body.strip().replace(';', '\n') : body;
        if (semicolons) {
            understood.add(ListMessages.of("semicolon-rows"));
        }
        if (text.lines().count() > ImportLimits.LIST_ROWS) {
            throw new BadInput(ListMessages.of("too-many-rows", ImportLimits.LIST_ROWS, DeckLimits.PAIRS));
        }
        return text;
    }

    private static Row plain(Row row, Set<Integer> ankiColumns, boolean html) {
        return new Row(
                row.number(),
                IntStream.range(0, row.cells().size())
                        .mapToObj(column -> ankiColumns.contains(column)
                                ? ""
                                : ANKI_SOUND.matcher(row.cell(column)).replaceAll(""))
                        .map(cell -> FaceText.tidy(html ? Markup.plain(cell) : cell))
                        .toList());
    }

    private static int firstFull(List<Row> rows) {
        return IntStream.range(0, rows.size())
                .filter(at -> rows.get(at).isFull() && !rows.get(at).cell(0).startsWith("# "))
                .findFirst()
                .orElse(0);
    }

    private static Optional<Integer> header(List<Row> rows, int start) {
        return IntStream.range(start, rows.size())
                .filter(at -> rows.get(at).isFull())
                .limit(HEADER_DEPTH)
                // "front, back" below "up, down" is a pair. Only a gap or another width shows that the row above is a
                // title.
                .filter(at ->
                        (at == start || isSetApart(rows.get(at - 1), rows.get(at))) && Headings.isHeader(rows.get(at))
                                || at == start && headsNumbers(rows.subList(start, rows.size())))
                .boxed()
                .findFirst();
    }

    private static boolean isSetApart(Row above, Row row) {
        return above.number() + 1 < row.number()
                || above.filled().count() != row.filled().count();
    }

    /** Whether the first row has words above a column that is all numbers. */
    private static boolean headsNumbers(List<Row> rows) {
        List<Row> below = rows.stream().skip(1).filter(Row::isFull).toList();
        return below.size() >= MIN_NUMBERS_UNDER_A_HEADING
                && rows.get(0).words().chars().noneMatch(Character::isDigit)
                && rows.get(0)
                        .filled()
                        .anyMatch(column -> below.stream()
                                .allMatch(
                                        row -> NUMBER.matcher(row.cell(column)).matches()));
    }

    /** The first of the rows above the list is its title, unless it is a pair that lacks a side. */
    private String title(List<Row> above, boolean anki) {
        String title = "";
        for (Row row : above) {
            if (title.isEmpty() && !anki) {
                title = String.join(", ", row.filled().mapToObj(row::cell).toList())
                        .replaceFirst("^#+ ?", "");
                understood.add(ListMessages.of("title", row.number(), BadInput.excerpt(title)));
            } else {
                passOver(row, anki ? "row.one-side" : "row.above");
            }
        }
        return title;
    }

    private void take(Row row, Columns columns) {
        String reading = columns.reading().map(row::cell).orElse("");
        Furigana first = words(row.cell(columns.first()), columns.readsFirst() ? reading : "");
        Furigana second = words(row.cell(columns.second()), columns.readsFirst() ? "" : reading);
        if (first.text().isBlank() || second.text().isBlank()) {
            passOver(row, "row.one-side");
        } else if (!first.fits() || !second.fits()) {
            passOver(row, "row.too-long", DeckLimits.TEXT, DeckLimits.READING);
        } else {
            List<CardFace> faces = List.of(first.face(), second.face());
            if (rowsByFaces.containsKey(faces)) {
                passOver(row, "row.repeated", rowsByFaces.get(faces));
            } else {
                rowsByFaces.put(faces, row.number());
                pairs.add(Pair.of(first.face(), second.face()).withNote(note(row, columns)));
            }
        }
    }

    private static Furigana words(String cell, String reading) {
        Furigana written = Furigana.of(cell);
        return reading.isEmpty() || reading.equals(written.text()) ? written : new Furigana(written.text(), reading);
    }

    private String note(Row row, Columns columns) {
        String note = columns.note().map(row::cell).orElse("");
        if (FaceText.length(note) > DeckLimits.NOTE) {
            understood.add(ListMessages.of("note-cut", row.number(), DeckLimits.NOTE));
        }
        return FaceText.cut(note, DeckLimits.NOTE);
    }

    private void passOver(Row row, String key, Object... arguments) {
        passedOver.add(new PassedOver(row.number(), row.words(), ListMessages.of(key, arguments)));
    }
}
