package org.asobiba.reversi.view.records;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.RecordEntry;
import org.asobiba.reversi.records.RecordFile;
import org.asobiba.reversi.study.library.SearchWords;

/** The games of a file, ready to be searched. Making one is slow, and searching it is quick. */
final class RecordIndex {

    private final Text source;
    private final List<RecordEntry> entries;
    private final List<RecordEntry> problems;
    private final List<String> keys;

    RecordIndex(Text source, RecordFile file) {
        this.source = source;
        entries = file.entries();
        problems = entries.stream().filter(entry -> entry.problem().isPresent()).toList();
        keys = entries.stream().map(RecordIndex::key).toList();
    }

    Text source() {
        return source;
    }

    List<RecordEntry> entries() {
        return entries;
    }

    /** The games that were skipped, or have a warning. */
    List<RecordEntry> problems() {
        return problems;
    }

    /** The games whose number, players, event or date hold every word, whatever the case, width or accents. */
    List<RecordEntry> search(String query) {
        SearchWords words = SearchWords.of(query);
        return IntStream.range(0, entries.size())
                .filter(index -> words.areIn(keys.get(index)))
                .mapToObj(entries::get)
                .toList();
    }

    private static String key(RecordEntry entry) {
        RecordDetails details = entry.details();
        return SearchWords.key(String.join(
                " ", "#" + entry.number(), details.black(), details.white(), details.event(), details.date()));
    }
}
