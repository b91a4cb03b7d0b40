package org.asobiba.storage;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * Who plays here, and whose turn it is at the computer. There is always at least one person. A change shows at once
 * and is written in the background; one that cannot be made is a {@link BadInput} that says why.
 */
public final class People {
    public static final int MAX_PEOPLE = 40;
    /** How long all that belongs to a removed person is kept. */
    public static final Duration TIME_TO_RESTORE = Duration.ofDays(30);

    private static final Messages MESSAGES = Messages.beside(People.class);

    private final StoreFolder root;
    private final RosterFile file;
    private final PersonFolders folders;
    private final WriteQueue.Job job = this::write;
    private final List<UnaryOperator<Roster>> unwritten = new ArrayList<>();
    private volatile Roster roster;
    private volatile Optional<Text> refusal = Optional.empty();
    private volatile Optional<Person> currentGuest = Optional.empty();

    /** Reads the list. On the storage thread. */
    People(StoreFolder root, PersonFolders folders) {
        this.root = root;
        this.folders = folders;
        // A command, too, writes the list when it changes it. Only reading it must not set a damaged file aside.
        file = new RosterFile(root.written(true));
        roster = (root.isWritten() ? file : new RosterFile(root)).load();
        folders.prepare(roster);
        if (!file.expired(roster).isEmpty()) {
            root.schedule(job);
        }
    }

    /** Everybody but guests, in the order in which they were added. */
    public List<Person> list() {
        return roster.present();
    }

    /** Who is playing, which may be a guest. */
    public Person current() {
        Roster now = roster;
        return currentGuest.or(() -> now.find(now.current())).orElseThrow();
    }

    /** A person of the list or a guest. Somebody who was removed is not found. */
    public Optional<Person> find(PersonId id) {
        return id.isGuest()
                ? Optional.of(Person.guest(id.guestNumber()))
                : list().stream().filter(person -> person.id().equals(id)).findFirst();
    }

    /** The person with a name, whatever its letter case and width. If there is none, the refusal lists the names. */
    public Person named(String name) {
        return roster.named(name)
                .orElseThrow(() -> new BadInput(MESSAGES.text(
                        "people.no-such",
                        BadInput.excerpt(name),
                        Text.join(", ", list().stream().map(Person::label).toList()))));
    }

    /** Makes somebody the current person. After a guest, the next start is with the person before them. */
    public void choose(PersonId id) {
        Person person = require(id);
        Person before = current();
        if (person.isGuest()) {
            folders.passLanguage(before.id(), id);
            currentGuest = Optional.of(person);
        } else {
            currentGuest = Optional.empty();
            apply(now -> now.choosing(id));
        }
        announce(before);
    }

    /** Adds a person who has not chosen a face, in the colour that the fewest have. */
    public Person add(String name) {
        return add(name, PersonFace.UNCHOSEN, roster.freeColour(), false);
    }

    /** Adds a person, who starts with the current person's language. It does not make them current. */
    public Person add(String name, PersonFace face, PersonColour colour, boolean smallChild) {
        Person person = new Person(PersonId.issue(), Roster.checkedName(name), face, colour, smallChild);
        Person before = current();
        apply(now -> now.adding(person));
        folders.create(person.id());
        folders.passLanguage(before.id(), person.id());
        announce(before);
        return person;
    }

    /** Gives the person with this id its name, face, colour and mode. Only somebody unnamed may stay so. */
    public void update(Person changed) {
        Person old = require(changed.id());
        String name = old.name().isEmpty() && changed.name().isBlank() ? "" : Roster.checkedName(changed.name());
        // Only what differs is set, so that a new name from a command and a new face from the window both hold.
        change(now -> now.updating(
                old.id(),
                stored -> new Person(
                        old.id(),
                        name.equals(old.name()) ? stored.name() : name,
                        changed.face().equals(old.face()) ? stored.face() : changed.face(),
                        changed.colour() == old.colour() ? stored.colour() : changed.colour(),
                        changed.smallChild() == old.smallChild() ? stored.smallChild() : changed.smallChild())));
    }

    /** Lets somebody who plays alone go without a name again. With several people it does nothing. */
    public void clearOnlyName() {
        change(now -> now.present().size() == 1 ? now.updating(now.current(), only -> only.withName("")) : now);
    }

    public void rename(PersonId id, String name) {
        update(require(id).withName(Roster.checkedName(name)));
    }

    /** Takes a person off the list, unless they are the only one. If they were current, the first of the list now is. */
    public void remove(PersonId id) {
        Instant when = root.now();
        change(now -> now.removing(id, when));
    }

    /** Those who can be brought back, the last removed first. */
    public List<Person> removed() {
        Roster now = roster;
        List<PersonId> expired = file.expired(now);
        return now.everybody().stream()
                .filter(person -> now.removed().containsKey(person.id()) && !expired.contains(person.id()))
                .sorted(Comparator.comparing((Person person) -> now.removed().get(person.id()))
                        .reversed())
                .toList();
    }

    /** The last person of this name who was removed and can be brought back. */
    public Person removedNamed(String name) {
        return Roster.named(removed(), name)
                .orElseThrow(() -> new BadInput(MESSAGES.text("people.not-removed", BadInput.excerpt(name))));
    }

    /** Undoes a removal, unless the list is full or the name has been taken since. */
    public void restore(PersonId id) {
        change(now -> now.restoring(id));
    }

    /** Takes in what a command has changed. */
    public CompletableFuture<Void> reload() {
        return root.queue().run(() -> takeIn(file.load(), 0));
    }

    /**
     * For a command: waits until the changes so far are on disk.
     *
     * @throws BadInput if they cannot be written, or another process has made one of them impossible
     */
    public void awaitWritten() {
        root.queue().flush().join();
        refusal.or(root.queue()::failure).ifPresent(reason -> {
            throw new BadInput(reason);
        });
    }

    private Person require(PersonId id) {
        return find(id).orElseThrow(() -> new BadInput(MESSAGES.text("people.gone")));
    }

    private void change(UnaryOperator<Roster> change) {
        Person before = current();
        apply(change);
        announce(before);
    }

    private synchronized void apply(UnaryOperator<Roster> change) {
        Roster changed = change.apply(roster);
        if (!changed.equals(roster)) {
            roster = changed;
            unwritten.add(change);
            root.queue().schedule(job);
        }
    }

    private void announce(Person currentBefore) {
        root.listeners().peopleChanged();
        if (!current().id().equals(currentBefore.id())) {
            root.listeners().settingsChanged();
        }
    }

    private void write() throws IOException {
        List<UnaryOperator<Roster>> changes;
        synchronized (this) {
            changes = List.copyOf(unwritten);
        }
        takeIn(file.change(stored -> afterAll(stored, changes, this::refused)), changes.size());
        if (file.isLeftAlone()) {
            refusal = Optional.of(MESSAGES.text("people.left-alone"));
        }
    }

    private void refused(Text reason) {
        refusal = Optional.of(reason);
        root.listeners().notice(reason);
    }

    /** Makes memory agree with the file, which now has the first so many of our changes and perhaps a command's. */
    private void takeIn(Roster stored, int written) {
        folders.prepare(stored);
        Person before = current();
        boolean changed;
        synchronized (this) {
            unwritten.subList(0, written).clear();
            Roster merged = afterAll(stored, unwritten, reason -> {});
            changed = !merged.equals(roster);
            roster = merged;
        }
        if (changed) {
            announce(before);
        }
    }

    /** A change is refused here only if another process got in first, as by taking the same name. */
    private static Roster afterAll(Roster start, List<UnaryOperator<Roster>> changes, Consumer<Text> refused) {
        Roster result = start;
        for (UnaryOperator<Roster> change : changes) {
            try {
                result = change.apply(result);
            } catch (BadInput e) {
                refused.accept(e.reason());
            }
        }
        return result;
    }
}
