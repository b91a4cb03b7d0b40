package org.asobiba.concentration.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.DeckFiles;
import org.asobiba.concentration.pictures.DeckImport;
import org.asobiba.concentration.pictures.DeckName;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.pictures.ListEncoding;
import org.asobiba.core.option.Kind;
import org.asobiba.core.text.BadInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code asobiba decks import FILE [--name NAME] [--encoding ENCODING]}. */
@Command(name = "import")
final class ImportDeckCommand extends DeckCommand {
    @Parameters(paramLabel = "FILE")
    private Path file = Path.of("");

    @Option(names = "--name", paramLabel = "NAME")
    private Optional<String> name = Optional.empty();

    @Option(names = "--encoding", paramLabel = "ENCODING")
    private String encoding = "automatic";

    @Override
    void run(DeckStore store) {
        name.ifPresent(store::requireFree);
        Kind<ListEncoding> encodings = new Kind.Choice<>(ListEncoding.class);
        ListEncoding chosen = encodings
                .read(encoding.replace('_', '-'))
                .orElseThrow(
                        () -> new BadInput(words("bad-encoding", BadInput.excerpt(encoding), encodings.allowed())));
        DeckImport found = DeckFiles.read(file, store, chosen, () -> false);
        found.passedOver().forEach(this::warn);
        found.problem().ifPresent(reason -> {
            throw new BadInput(reason);
        });
        PairDeck deck = found.deck()
                .withName(name.orElseGet(() -> store.freeName(found.deck().name())));
        store.save(deck);
        found.understood().forEach(line -> print(line.get()));
        print(words("imported", DeckName.tidy(deck.name()), deck.pairs().size()).get());
    }
}
