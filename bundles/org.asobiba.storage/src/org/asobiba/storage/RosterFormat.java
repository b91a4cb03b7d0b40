package org.asobiba.storage;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.core.platform.LineFormat;
import org.asobiba.core.platform.TextLine;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/** The text of {@code people.txt}. A photo is a file of its own, which a line only names. */
final class RosterFormat {
    private static final LineFormat LINES = new LineFormat("asobiba-people", 1);
    private static final String PHOTO = "photo";
    private static final String DRAWING = "drawing:";
    private static final Pattern PERSON = Pattern.compile(
            "([0-9a-f]{8})\\h+(\\w+)\\h+(photo|drawing:\\H+)\\h+(child|regular)(?:\\h+(.*))?",
            Pattern.CASE_INSENSITIVE);

    private final Function<PersonId, PersonFace> photos;
    private final Map<PersonId, Person> people = new LinkedHashMap<>();
    private final Map<PersonId, Instant> removed = new HashMap<>();
    private PersonId current = PersonId.FIRST;

    private RosterFormat(Function<PersonId, PersonFace> photos) {
        this.photos = photos;
    }

    static FileFormat<Roster> with(Function<PersonId, PersonFace> photos) {
        return new FileFormat<>(
                (text, skipped) -> new RosterFormat(photos).read(text, skipped), RosterFormat::write, 1);
    }

    private Roster read(String text, Consumer<Text> skipped) {
        LINES.read(text, this::readLine, skipped);
        removed.keySet().retainAll(people.keySet());
        if (people.size() == removed.size()) {
            // Somebody must be there to play.
            people.putIfAbsent(PersonId.FIRST, Roster.FIRST);
            removed.remove(PersonId.FIRST);
        }
        return new Roster(List.copyOf(people.values()), removed, current);
    }

    private void readLine(TextLine line) {
        switch (line.keyword()) {
            case "person" -> readPerson(line.value());
            case "current" -> current = PersonId.parse(line.value());
            case "removed" -> {
                TextLine rest = new TextLine(line.number(), line.value());
                removed.put(PersonId.parse(rest.keyword()), ResultFormat.parseInstant(rest.value()));
            }
            default -> throw new IllegalArgumentException(line.text());
        }
    }

    private void readPerson(String text) {
        Matcher parts = PERSON.matcher(text);
        if (!parts.matches() || people.containsKey(PersonId.parse(parts.group(1)))) {
            throw new IllegalArgumentException(text);
        }
        PersonId id = PersonId.parse(parts.group(1));
        String face = parts.group(3).toLowerCase(Locale.ROOT);
        try {
            people.put(
                    id,
                    new Person(
                            id,
                            parts.group(5) == null ? "" : Roster.checkedName(parts.group(5)),
                            PHOTO.equals(face)
                                    ? photos.apply(id)
                                    : new PersonFace.Drawing(face.substring(DRAWING.length())),
                            PersonColour.valueOf(parts.group(2).toUpperCase(Locale.ROOT)),
                            "child".equalsIgnoreCase(parts.group(4))));
        } catch (BadInput e) {
            throw new IllegalArgumentException(text, e);
        }
    }

    private static String write(Roster roster) {
        List<String> lines = new ArrayList<>();
        for (Person person : roster.everybody()) {
            lines.add(String.join(
                            " ",
                            "person",
                            person.id().text(),
                            person.colour().name().toLowerCase(Locale.ROOT),
                            person.face() instanceof PersonFace.Drawing drawing ? DRAWING + drawing.key() : PHOTO,
                            person.smallChild() ? "child" : "regular",
                            person.name())
                    .strip());
            if (roster.removed().containsKey(person.id())) {
                lines.add(
                        "removed " + person.id().text() + " " + roster.removed().get(person.id()));
            }
        }
        lines.add("current " + roster.current().text());
        return LINES.write(lines.stream());
    }
}
