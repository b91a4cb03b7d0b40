package org.asobiba.storage;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.save.SavedGame;

/**
 * A game's autosaves by slot, which is the number of their file. As a rule there is one, in slot 1. But a save from a
 * newer version keeps its slot and its file, so games played meanwhile take the next slot. The game in progress is the
 * first that is not held, which is the newer save again once its version is back.
 *
 * @param held the slots that this version cannot play, and leaves untouched
 */
record Autosaves(SortedMap<Integer, SeatedGame> bySlot, Set<Integer> held) {
    static final Autosaves NONE = new Autosaves(new TreeMap<>(), Set.of());

    Optional<SeatedGame> inProgress() {
        return playable().stream().findFirst();
    }

    /** Those that are not held, the game in progress first. */
    List<SeatedGame> playable() {
        return bySlot.entrySet().stream()
                .filter(entry -> !held.contains(entry.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }

    Optional<Integer> slotOf(SavedGame game) {
        return bySlot.entrySet().stream()
                .filter(entry -> !held.contains(entry.getKey())
                        && entry.getValue().saved().equals(game))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** With a game as the only one that is not held. */
    Autosaves playing(SeatedGame game) {
        int slot = IntStream.iterate(1, next -> next + 1)
                .filter(each -> !held.contains(each))
                .findFirst()
                .orElseThrow();
        return without(any -> true).with(slot, game);
    }

    Autosaves with(int slot, SeatedGame game) {
        SortedMap<Integer, SeatedGame> more = new TreeMap<>(bySlot);
        more.put(slot, game);
        return new Autosaves(more, held);
    }

    /** Without some of those that are not held. */
    Autosaves without(Predicate<SavedGame> dropped) {
        SortedMap<Integer, SeatedGame> fewer = new TreeMap<>(bySlot);
        fewer.entrySet()
                .removeIf(entry -> !held.contains(entry.getKey())
                        && dropped.test(entry.getValue().saved()));
        return new Autosaves(fewer, held);
    }

    Autosaves holding(int slot) {
        return new Autosaves(
                bySlot, Stream.concat(held.stream(), Stream.of(slot)).collect(Collectors.toSet()));
    }

    /** With every save offered again. A file that could not even be read has no save here, and stays held. */
    Autosaves released() {
        return new Autosaves(
                bySlot, held.stream().filter(slot -> !bySlot.containsKey(slot)).collect(Collectors.toSet()));
    }
}
