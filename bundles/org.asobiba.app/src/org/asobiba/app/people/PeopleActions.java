package org.asobiba.app.people;

import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Consumer;
import org.asobiba.app.AdultCheck;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.GeneralOptions;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.stickers.StarCounts;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.storage.Language;
import org.asobiba.storage.People;
import org.asobiba.storage.Person;
import org.asobiba.storage.PersonColour;
import org.asobiba.storage.PersonFace;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Settings;
import org.asobiba.storage.Store;
import org.asobiba.ui.widgets.Sheet;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;

/** What the window does to the list of people. All but choosing one is behind the adult check. */
@Creatable
public final class PeopleActions {
    private static final Messages MESSAGES = Messages.beside(PeopleActions.class);

    private final Store store;
    private final People people;
    private final GameRegistry registry;
    private final AdultCheck adultCheck;

    @Inject
    public PeopleActions(Store store, GameRegistry registry, AdultCheck adultCheck) {
        this.store = store;
        this.registry = registry;
        this.adultCheck = adultCheck;
        people = store.people();
    }

    /** Shows everybody, to choose or to edit. */
    public void openChooser(Shell parent) {
        new PersonChooser(parent, people, this).open();
    }

    /** Asks for a new person. Somebody who has played alone and has no name is asked for one first. */
    public void add(Shell parent) {
        adultCheck.guard(parent, () -> {
            Person first = people.list().get(0);
            boolean unnamed = people.list().size() == 1 && first.name().isEmpty();
            if (!unnamed || openEditor(parent, PersonEditor.Purpose.FIRST, first) == Window.OK) {
                PersonColour colour = PersonColour.leastUsedBy(people.list());
                // A guest stands in until the person has an id.
                Person blank = Person.guest(1).withColour(colour).withFace(UnusedLooks.face(people.list(), colour));
                PersonEditor.Draft draft = new PersonEditor.Draft(
                        blank,
                        Options.NONE.with(Language.OPTION, store.settings().get(Language.OPTION)));
                new PersonEditor(parent, PersonEditor.Purpose.NEW, draft, this::create, shell -> false).open();
            }
        });
    }

    /** Gives a face of their own to each person whom a command added. */
    public void assignMissingFaces() {
        for (Person person : people.list()) {
            if (person.face().equals(PersonFace.UNCHOSEN) && !person.id().equals(PersonId.FIRST)) {
                List<Person> others = people.list().stream()
                        .filter(other -> !other.face().equals(PersonFace.UNCHOSEN)
                                || other.id().equals(PersonId.FIRST))
                        .toList();
                people.update(person.withFace(UnusedLooks.face(others, person.colour())));
            }
        }
    }

    /** Runs a modal dialog in which people are edited, after one adult check for all of it. */
    void asAdult(Shell parent, Runnable dialog) {
        adultCheck.guard(parent, dialog);
    }

    void edit(Shell parent, Person person) {
        openEditor(
                parent,
                people.list().size() > 1 ? PersonEditor.Purpose.EDIT : PersonEditor.Purpose.EDIT_ONLY_PERSON,
                person);
    }

    /** Does something that may be refused, and tells why if it is. */
    static void attempt(Shell parent, Runnable action) {
        try {
            action.run();
        } catch (BadInput e) {
            Sheet.tell(parent, MESSAGES.text("chooser"), e.reason());
        }
    }

    private int openEditor(Shell parent, PersonEditor.Purpose purpose, Person person) {
        Settings settings = store.settings(person.id());
        Options options = Options.NONE
                .with(Language.OPTION, settings.get(Language.OPTION))
                .with(GeneralOptions.TEXT_SIZE, settings.get(GeneralOptions.TEXT_SIZE));
        Consumer<PersonEditor.Draft> save = draft -> {
            boolean clearsName = purpose == PersonEditor.Purpose.EDIT_ONLY_PERSON
                    && draft.person().name().isBlank();
            if (clearsName) {
                people.clearOnlyName();
            }
            people.update(draft.person());
            applySettings(person.id(), draft.options(), draft.person().smallChild() && !person.smallChild());
        };
        return new PersonEditor(
                        parent, purpose, new PersonEditor.Draft(person, options), save, shell -> delete(shell, person))
                .open();
    }

    private void create(PersonEditor.Draft draft) {
        Person wanted = draft.person();
        Person added = people.add(wanted.name(), wanted.face(), wanted.colour(), wanted.smallChild());
        applySettings(added.id(), draft.options(), added.smallChild());
    }

    private void applySettings(PersonId id, Options options, boolean becameSmallChild) {
        Settings settings = store.settings(id);
        settings.set(Language.OPTION, options.get(Language.OPTION));
        settings.set(GeneralOptions.TEXT_SIZE, options.get(GeneralOptions.TEXT_SIZE));
        if (becameSmallChild) {
            registry.games().forEach(installed -> installed.ask(() -> moveToFirstStep(id, installed), false));
        }
    }

    /** A game in which the person has stars stays at the step that they have reached. */
    private boolean moveToFirstStep(PersonId id, InstalledGame installed) {
        Settings settings = store.settings(id);
        boolean moves = !installed.sheet().levels().isEmpty()
                && StarCounts.of(store.statistics(id), installed).earned() == 0;
        if (moves) {
            String first = installed.sheet().levels().get(0).key();
            settings.setOptions(installed.game(), installed.sheet().atStep(settings.options(installed.game()), first));
        }
        return moves;
    }

    private boolean delete(Shell parent, Person person) {
        boolean agreed = Sheet.confirm(
                parent,
                MESSAGES.text("delete.title"),
                MESSAGES.text("delete.question", PersonFaces.politeName(person), People.TIME_TO_RESTORE.toDays()),
                MESSAGES.text("delete.action"));
        if (agreed) {
            people.remove(person.id());
        }
        return agreed;
    }
}
