package org.asobiba.storage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.core.Tracker;
import org.asobiba.core.platform.LineFormat;
import org.asobiba.core.text.Text;

/**
 * What one {@link Tracker} or activity keeps for one person. How far each game has been counted is in the same file as the entries,
 * so no crash can make anything count twice.
 */
public final class PersonRecord {

    private static final LineFormat LINES = new LineFormat("asobiba-record", 1);
    private static final Pattern ENTRY = Pattern.compile("entry (\\S+) (\\S.*)");
    private static final Pattern COUNTED = Pattern.compile("counted ([0-9a-f]{16}) ([0-9]{1,9})");
    private static final Pattern SPACES = Pattern.compile("\\h+");
    private static final int MAX_GAMES = 1000;
    private static final int MAX_MEGABYTES = 16;

    private final StoreFolder folder;
    private final String name;
    private final StoredFile<Content> file;
    private final WriteQueue.Job job = this::writeFile;
    private Content content = new Content(Map.of(), Map.of());

    /** The file's text until it is first asked for. A class has thousands of lines of these, and Home shows few. */
    private Optional<String> unparsed = Optional.empty();

    /** The counts are by the id of a playthrough, oldest first. */
    private record Content(Map<String, String> entries, Map<String, Integer> counted) {}

    PersonRecord(StoreFolder folder, String name) {
        this.folder = folder;
        this.name = name;
        file = folder.file(name + ".txt", new FileFormat<>(PersonRecord::read, PersonRecord::write, MAX_MEGABYTES));
    }

    /** Reads the file. On the storage thread. */
    void load() {
        Optional<String> text = file.text().filter(LINES::framesAsWritten);
        Optional<Content> parsed = text.isPresent() ? Optional.empty() : file.load();
        synchronized (this) {
            unparsed = text;
            content = parsed.orElse(content);
        }
    }

    /** The entries as they are now. They never change, so any thread may read them. */
    public Map<String, String> entries() {
        return Collections.unmodifiableMap(content().entries());
    }

    /** How many of a playthrough's events are in the entries. */
    public int counted(String playthroughId) {
        return content().counted().getOrDefault(playthroughId, 0);
    }

    /** Sets some entries, and removes those whose value is empty. Listeners hear of it as of a game with its name. */
    public void update(Map<String, String> changes) {
        synchronized (this) {
            content = new Content(entriesWith(changes), content().counted());
            folder.schedule(job);
        }
        folder.listeners().gameChanged(name);
    }

    /** Sets some entries, which take in a playthrough's first so many events. */
    public synchronized void update(Map<String, String> changes, String playthroughId, int events) {
        Map<String, String> entries = entriesWith(changes);
        Map<String, Integer> counted = new LinkedHashMap<>(content().counted());
        counted.remove(playthroughId);
        counted.put(playthroughId, events);
        if (counted.size() > MAX_GAMES) {
            counted.remove(counted.keySet().iterator().next());
        }
        content = new Content(entries, counted);
        folder.schedule(job);
    }

    private synchronized Content content() {
        if (unparsed.isPresent()) {
            List<Text> skipped = new ArrayList<>();
            content = read(unparsed.get(), skipped::add);
            unparsed = Optional.empty();
            if (!skipped.isEmpty()) {
                // Loading reports the lines, and has a copy kept before the next write.
                folder.queue().run(file::load);
            }
        }
        return content;
    }

    private Map<String, String> entriesWith(Map<String, String> changes) {
        Map<String, String> entries = new TreeMap<>(content().entries());
        changes.forEach((key, value) -> {
            if (value.isEmpty()) {
                entries.remove(key);
            } else {
                matched(ENTRY, "entry " + key + " " + value);
                entries.put(key, value);
            }
        });
        return entries;
    }

    private void writeFile() throws IOException {
        file.store(Optional.of(content()));
    }

    private static Content read(String text, Consumer<Text> skipped) {
        Content read = new Content(new TreeMap<>(), new LinkedHashMap<>());
        LINES.read(
                text,
                line -> {
                    String tidy =
                            line.keyword() + " " + SPACES.matcher(line.value()).replaceFirst(" ");
                    if ("entry".equals(line.keyword())) {
                        Matcher entry = matched(ENTRY, tidy);
                        read.entries().put(entry.group(1), entry.group(2));
                    } else {
                        Matcher count = matched(COUNTED, tidy);
                        read.counted().put(count.group(1), Integer.valueOf(count.group(2)));
                    }
                },
                skipped);
        return read;
    }

    private static Matcher matched(Pattern form, String line) {
        Matcher parts = form.matcher(line);
        if (!parts.matches()) {
            throw new IllegalArgumentException("not a line of a record: " + line);
        }
        return parts;
    }

    private static String write(Content content) {
        return LINES.write(Stream.concat(
                content.entries().entrySet().stream().map(entry -> "entry " + entry.getKey() + " " + entry.getValue()),
                content.counted().entrySet().stream()
                        .map(entry -> "counted " + entry.getKey() + " " + entry.getValue())));
    }
}
