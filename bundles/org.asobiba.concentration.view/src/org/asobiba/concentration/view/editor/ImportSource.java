package org.asobiba.concentration.view.editor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.asobiba.concentration.pictures.DeckImport;
import org.asobiba.concentration.pictures.DeckName;

/** What an import starts from. */
sealed interface ImportSource {
    /** Files and folders that were chosen or dropped. */
    record Chosen(List<Path> files) implements ImportSource {
        /** Whether they are pictures, and not one list or deck. Keep off the UI thread. */
        boolean arePictures() {
            return files.size() > 1 || Files.isDirectory(files.get(0)) || DeckDialogs.isPictureName(files.get(0));
        }

        /** The folder's name, or that of the folder in which the pictures lie. Keep off the UI thread. */
        String folderName() {
            Path first = files.get(0).toAbsolutePath().normalize();
            Path folder = files.size() == 1 && Files.isDirectory(first) ? first : first.getParent();
            return folder == null ? "" : DeckName.tidy(Objects.toString(folder.getFileName(), ""));
        }
    }

    /** Pasted text, already read. */
    record Read(DeckImport read) implements ImportSource {}
}
