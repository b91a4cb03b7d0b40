package org.asobiba.reversi.study.library;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.platform.TextLine;
import org.asobiba.core.text.BadInput;

/**
 * The folders that have been added to the library. They are kept as text, so that one which this system cannot name, as
 * after a move from Windows, is shown as missing and is not lost.
 */
public record LibraryFolders(List<String> paths) {
    /** The name under which the household stores them. */
    public static final String FILE = "reversi-library";

    /** The version of that file. */
    public static final int VERSION = 1;

    /** Before the first is added. */
    public static final LibraryFolders NONE = new LibraryFolders(List.of());

    static final int MAX_FOLDERS = 50;

    /** Drops repeats, and refuses too many with a {@link BadInput}. */
    public LibraryFolders {
        paths = paths.stream().distinct().toList();
        if (paths.size() > MAX_FOLDERS) {
            throw new BadInput(LibraryTexts.of("too-many-folders", MAX_FOLDERS));
        }
    }

    /** Reads one folder from each line. Quotes around it are dropped. */
    public static LibraryFolders parse(String text) {
        return new LibraryFolders(TextLine.contentOf(text)
                .map(line -> line.text().replaceFirst("(?s)^\"(.*)\"$", "$1"))
                .toList());
    }

    /** The text to store. The quotes keep a space at the end of a name. */
    public String write() {
        return paths.stream().map(path -> '"' + path + '"').collect(Collectors.joining("\n"));
    }

    /** These and one more. */
    public LibraryFolders with(Path folder) {
        return new LibraryFolders(
                Stream.concat(paths.stream(), Stream.of(stored(folder))).toList());
    }

    /** These, with a folder that has moved at its new place. */
    public LibraryFolders moved(String from, Path to) {
        return new LibraryFolders(paths.stream()
                .map(path -> path.equals(from) ? stored(to) : path)
                .toList());
    }

    /** These but one. */
    public LibraryFolders without(String folder) {
        return new LibraryFolders(
                paths.stream().filter(path -> !path.equals(folder)).toList());
    }

    private static String stored(Path folder) {
        String path = folder.toAbsolutePath().normalize().toString();
        if (path.contains("\n") || path.contains("\r")) {
            throw new BadInput(LibraryTexts.of("line-break"));
        }
        return path;
    }
}
