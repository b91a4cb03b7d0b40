package org.asobiba.concentration.preferences;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.BuiltInDecks;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Preset;

/** The handful of decks that the table offers: the game's usual one, the picture decks, and those chosen lately. */
public record OfferedDecks(DisplayOptions display, Options options) {
    /** The decks chosen before the present one, oldest first, as {@code deck=crests|pairs=times:2-5|pictures=Zoo}. */
    static final Option<String> RECENT =
            Option.line("recent-decks", "", 800).as(Option.Role.PERSONAL).onlyIf(options -> false);

    private static final List<String> PICTURE_DECKS = List.of("animals", "food", "vehicles");
    private static final int MAX_RECENT = 3;

    /** A tap on one of them moves none. */
    List<DeckChoice> all() {
        return Stream.concat(always().stream(), lately().stream()).toList();
    }

    /** The value of {@link #RECENT} once another deck is chosen. */
    String recentBefore(DeckChoice wanted) {
        return write(withLatest(lately(), wanted).stream());
    }

    /** What puts a chosen deck in force, and takes off the table the own decks that are gone, even the present one. */
    public Preset afterChooser(Optional<DeckChoice> chosen, Predicate<String> gone) {
        Predicate<DeckChoice> exists = choice -> !(choice instanceof DeckChoice.Own own && gone.test(own.storedName()));
        DeckChoice wanted = chosen.or(() -> Optional.of(display.choice(options)))
                .filter(exists)
                .orElse(new DeckChoice.Classic(options.get(display.deck())));
        Preset values = display.choose(wanted, options);
        return lately().stream().allMatch(exists)
                ? values
                : values.with(
                        RECENT, write(withLatest(lately(), wanted).stream().filter(exists)));
    }

    private List<DeckChoice> always() {
        Stream<DeckChoice> pictures = PICTURE_DECKS.stream()
                .flatMap(key -> BuiltInDecks.find(key).stream())
                .map(DeckChoice.BuiltIn::of);
        return Stream.concat(Stream.of(new DeckChoice.Classic(display.deck().defaultValue())), pictures)
                .toList();
    }

    private List<DeckChoice> lately() {
        List<DeckChoice> recent = List.of();
        for (String entry : options.get(RECENT).split("\\|")) {
            Optional<DeckChoice> choice = read(entry);
            recent = choice.isPresent() ? withLatest(recent, choice.get()) : recent;
        }
        return withLatest(recent, display.choice(options));
    }

    /** A generated deck has one place, whatever its range. */
    private List<DeckChoice> withLatest(List<DeckChoice> recent, DeckChoice latest) {
        List<DeckChoice> result = new ArrayList<>(recent);
        result.replaceAll(each -> each instanceof DeckChoice.BuiltIn old
                        && latest instanceof DeckChoice.BuiltIn now
                        && old.deck().equals(now.deck())
                ? latest
                : each);
        if (!result.contains(latest) && !always().contains(latest)) {
            result.add(latest);
        }
        return result.subList(Math.max(0, result.size() - MAX_RECENT), result.size());
    }

    private Optional<DeckChoice> read(String entry) {
        String value =
                entry.substring(entry.indexOf('=') + 1).replace("%7C", "|").replace("%25", "%");
        if (entry.startsWith("pictures=")) {
            return DisplayOptions.PICTURES
                    .kind()
                    .read(value)
                    .filter(name -> !name.isEmpty())
                    .map(DeckChoice.Own::new);
        }
        return entry.startsWith("pairs=")
                ? DeckChoice.BuiltIn.read(value).map(DeckChoice.class::cast)
                : display.deck().kind().read(value).map(DeckChoice.Classic::new);
    }

    /** Own characters are left out: they fit only the board that they were typed for. */
    private String write(Stream<DeckChoice> choices) {
        return choices.flatMap(choice -> {
                    if (choice instanceof DeckChoice.Own own) {
                        return Stream.of("pictures="
                                + own.storedName().replace("%", "%25").replace("|", "%7C"));
                    }
                    if (choice instanceof DeckChoice.Classic classic) {
                        return Stream.of("deck=" + display.deck().kind().write(classic.deck()));
                    }
                    return choice instanceof DeckChoice.BuiltIn builtIn
                            ? Stream.of("pairs=" + builtIn.text())
                            : Stream.<String>empty();
                })
                .collect(Collectors.joining("|"));
    }
}
