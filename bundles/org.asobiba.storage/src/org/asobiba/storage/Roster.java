package org.asobiba.storage;

import java.text.Normalizer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.core.platform.TextLine;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/**
 * The people of a data folder, and the rules by which they change. A change that breaks one is a {@link BadInput}.
 *
 * @param everybody in the order in which they were added, with those who were removed but can still be brought back
 * @param removed when each of those was removed
 * @param current always somebody who is present
 */
record Roster(List<Person> everybody, Map<PersonId, Instant> removed, PersonId current) {
    static final Person FIRST = new Person(PersonId.FIRST, "", PersonFace.UNCHOSEN, PersonColour.BLUE, false);
    static final Roster INITIAL = new Roster(List.of(FIRST), Map.of(), PersonId.FIRST);

    private static final Messages MESSAGES = Messages.beside(Roster.class);
    private static final Pattern SPACES = Pattern.compile("\\h+");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\uFEFF]");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\h]*");
    private static final Pattern GUEST = Pattern.compile("(guest|ゲスト) ?\\d*");

    Roster {
        everybody = List.copyOf(everybody);
        removed = Map.copyOf(removed);
        List<PersonId> present =
                new ArrayList<>(everybody.stream().map(Person::id).toList());
        present.removeAll(removed.keySet());
        current = present.contains(current) ? current : present.get(0);
    }

    /** A name as it is stored: in composed form, with single spaces and none at the ends. */
    static String checkedName(String typed) {
        String name = SPACES.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
        if (INVISIBLE.matcher(name).matches()) {
            throw new BadInput(MESSAGES.text("people.empty-name"));
        }
        if (UNPRINTABLE.matcher(name).find()) {
            throw new BadInput(MESSAGES.text("people.control-character"));
        }
        if (name.codePointCount(0, name.length()) > Person.MAX_NAME_LENGTH) {
            throw new BadInput(MESSAGES.text("people.long-name", Person.MAX_NAME_LENGTH));
        }
        if (GUEST.matcher(folded(name)).matches()) {
            throw new BadInput(MESSAGES.text("people.guest-name", name));
        }
        return name;
    }

    List<Person> present() {
        return everybody.stream()
                .filter(person -> !removed.containsKey(person.id()))
                .toList();
    }

    /** A person who is present or removed. */
    Optional<Person> find(PersonId id) {
        return everybody.stream().filter(person -> person.id().equals(id)).findFirst();
    }

    /** Letter case and the width of characters make no difference. Somebody unnamed answers to their label. */
    Optional<Person> named(String name) {
        return named(present(), name);
    }

    static Optional<Person> named(List<Person> among, String name) {
        String wanted = folded(name);
        return among.stream()
                .filter(person -> Stream.of(Locale.ENGLISH, Locale.JAPANESE)
                        .anyMatch(locale -> folded(person.label().in(locale)).equals(wanted)))
                .findFirst();
    }

    /** Adding the same person again changes nothing, as a write that failed halfway is tried again. */
    Roster adding(Person person) {
        if (find(person.id()).isPresent()) {
            return updating(person.id(), stored -> person);
        }
        checkRoomFor(person);
        return new Roster(Stream.concat(everybody.stream(), Stream.of(person)).toList(), removed, current);
    }

    Roster updating(PersonId id, UnaryOperator<Person> change) {
        Person before = find(id).orElseThrow(Roster::gone);
        Person after = change.apply(before);
        if (!after.name().equals(before.name())) {
            checkNameIsFree(after);
        }
        return new Roster(
                everybody.stream().map(each -> each == before ? after : each).toList(), removed, current);
    }

    Roster choosing(PersonId id) {
        return new Roster(everybody, removed, id);
    }

    Roster removing(PersonId id, Instant now) {
        Person person = find(id).orElseThrow(Roster::gone);
        if (present().equals(List.of(person))) {
            throw new BadInput(MESSAGES.text("people.last", person.label()));
        }
        Map<PersonId, Instant> more = new HashMap<>(removed);
        more.putIfAbsent(id, now);
        return new Roster(everybody, more, current);
    }

    Roster restoring(PersonId id) {
        Person person = find(id).orElseThrow(Roster::gone);
        if (removed.containsKey(id)) {
            checkRoomFor(person);
        }
        return new Roster(everybody, removedExcept(id), current);
    }

    /** Without any trace of a person who was removed. */
    Roster forgetting(PersonId id) {
        return new Roster(
                everybody.stream().filter(person -> !person.id().equals(id)).toList(), removedExcept(id), current);
    }

    /** The colour that the fewest have. */
    PersonColour freeColour() {
        return PersonColour.leastUsedBy(present());
    }

    private Map<PersonId, Instant> removedExcept(PersonId id) {
        Map<PersonId, Instant> fewer = new HashMap<>(removed);
        fewer.remove(id);
        return fewer;
    }

    private void checkRoomFor(Person person) {
        checkNameIsFree(person);
        if (present().size() >= People.MAX_PEOPLE) {
            throw new BadInput(MESSAGES.text("people.full", People.MAX_PEOPLE));
        }
    }

    private void checkNameIsFree(Person person) {
        named(person.label().get())
                .filter(other -> !other.id().equals(person.id()))
                .ifPresent(other -> {
                    throw new BadInput(MESSAGES.text("people.taken", other.label()));
                });
    }

    private static BadInput gone() {
        return new BadInput(MESSAGES.text("people.gone"));
    }

    private static String folded(String name) {
        return TextLine.tidy(Normalizer.normalize(name, Normalizer.Form.NFKC));
    }
}
