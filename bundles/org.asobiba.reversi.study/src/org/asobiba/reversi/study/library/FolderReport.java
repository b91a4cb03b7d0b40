package org.asobiba.reversi.study.library;

import java.util.List;
import org.asobiba.core.text.Text;

/**
 * What was found in one folder of the library.
 *
 * @param folder as it is stored
 * @param found false if the folder has gone
 * @param files how many of its files gave games
 * @param problems one line for each file or game that could not be read whole, with the cause
 */
public record FolderReport(String folder, boolean found, int files, int games, List<Text> problems) {
    /** Copies the problems. */
    public FolderReport {
        problems = List.copyOf(problems);
    }
}
