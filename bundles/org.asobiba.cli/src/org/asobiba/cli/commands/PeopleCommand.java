package org.asobiba.cli.commands;

import java.util.function.Function;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.text.Text;
import org.asobiba.storage.People;
import org.asobiba.storage.Person;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code asobiba people}, which by itself lists them. */
@Command(name = "people")
final class PeopleCommand extends GameCommand implements Runnable {
    PeopleCommand(Product product) {
        super(product);
    }

    @Override
    public void run() {
        list();
    }

    @Command
    void list() {
        reportBadFiles();
        product.store()
                .people()
                .list()
                .forEach(person -> out().println(person.label().get()));
    }

    @Command
    void add(@Parameters(paramLabel = "NAME", descriptionKey = "new-name") String name) {
        change(people -> MESSAGES.text("people.added", people.add(name).label()));
    }

    @Command
    void rename(
            @Parameters(paramLabel = "OLD", descriptionKey = "person") String old,
            @Parameters(paramLabel = "NEW", descriptionKey = "new-name") String name) {
        change(people -> {
            Person before = people.named(old);
            people.rename(before.id(), name);
            return MESSAGES.text(
                    "people.renamed", before.label(), people.named(name).label());
        });
    }

    @Command
    void remove(@Parameters(paramLabel = "NAME", descriptionKey = "person") String name) {
        change(people -> {
            Person person = people.named(name);
            people.remove(person.id());
            return MESSAGES.text("people.removed", person.label(), People.TIME_TO_RESTORE.toDays());
        });
    }

    @Command
    void restore(@Parameters(paramLabel = "NAME", descriptionKey = "removed-name") String name) {
        change(people -> {
            Person person = people.removedNamed(name);
            people.restore(person.id());
            return MESSAGES.text("people.restored", person.label());
        });
    }

    /** Says that a change is done only once it is on disk, and has an open window show it. */
    private void change(Function<People, Text> change) {
        People people = product.store().people();
        Text done = change.apply(people);
        people.awaitWritten();
        product.tellWindow(new WindowRequest.PeopleChanged());
        out().println(done.get());
    }
}
