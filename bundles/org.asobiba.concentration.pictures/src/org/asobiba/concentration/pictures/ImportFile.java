package org.asobiba.concentration.pictures;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.asobiba.core.text.BadInput;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A file to import.
 *
 * @param file where it is
 * @param label how it is named to the player
 */
record ImportFile(Path file, String label) {
    /** Hidden files, and the thumbnails and settings that Windows, macOS and file servers put in a folder. */
    private static final Pattern SYSTEM_FILE = Pattern.compile("(?is)\\..*|thumbs\\.db|desktop\\.ini|__MACOSX|@eaDir");

    /** The chosen files and all that lie in or below the chosen folders, each folder's in order of name. */
    static List<ImportFile> under(List<Path> chosen, int most, BooleanSupplier cancelled) {
        Walk walk = new Walk(most, cancelled);
        Map<Path, ImportFile> sources = new LinkedHashMap<>();
        for (Path choice : chosen) {
            Path root = choice.toAbsolutePath().normalize();
            for (Path file : walk.from(root)) {
                Path label = file.equals(root) ? root.getFileName() : root.relativize(file);
                sources.putIfAbsent(file, new ImportFile(file, composed(String.valueOf(label))));
            }
        }
        return List.copyOf(sources.values());
    }

    /** Its file name without the extension. */
    String title() {
        return composed(String.valueOf(file.getFileName())).replaceFirst("(?<=.)\\.(\\w{1,5}|asobiba-deck)$", "");
    }

    /** macOS stores が as か and a mark. */
    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    @NonNullByDefault({})
    private static final class Walk extends SimpleFileVisitor<Path> {
        private final int most;
        private final BooleanSupplier cancelled;
        private final List<Path> files = new ArrayList<>();
        private Path root;
        private int seen;

        Walk(int most, BooleanSupplier cancelled) {
            this.most = most;
            this.cancelled = cancelled;
        }

        List<Path> from(Path start) {
            root = start;
            files.clear();
            try {
                Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, this);
            } catch (IOException e) {
                throw new BadInput(DeckMessages.of("folder.unreadable", start, String.valueOf(e.getMessage())));
            }
            return files.stream().sorted().toList();
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return isSystemFile(folder) ? FileVisitResult.SKIP_SUBTREE : counted();
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (!isSystemFile(file)) {
                files.add(file);
            }
            return counted();
        }

        /** An unreadable file is still listed, so that the import reports it as skipped and says why. */
        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return failure instanceof FileSystemLoopException ? counted() : visitFile(file, null);
        }

        private boolean isSystemFile(Path path) {
            return !path.equals(root)
                    && SYSTEM_FILE.matcher(path.getFileName().toString()).matches();
        }

        private FileVisitResult counted() {
            if (++seen > most) {
                throw new BadInput(DeckMessages.of("too-many-files", most));
            }
            return cancelled.getAsBoolean() ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
        }
    }
}
