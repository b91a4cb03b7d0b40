package org.asobiba.reversi.view.library;

import java.util.OptionalDouble;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.study.library.FolderReport;
import org.asobiba.reversi.study.library.GameLibrary;

/** The one line under the panel's table. */
final class LibraryStatus {
    private LibraryStatus() {}

    /** Whatever makes the figures incomplete comes before the count of the games that reached the position. */
    static Text of(GameLibrary library, OptionalDouble progress, int reached) {
        if (progress.isPresent()) {
            return reading(progress.getAsDouble());
        }
        if (!library.folders().stream().allMatch(FolderReport::found)) {
            return LibraryLabels.of("status.missing");
        }
        if (library.size() == 0) {
            return LibraryLabels.of("status.empty");
        }
        Text count = LibraryLabels.of("status.count", reached, library.size());
        boolean whole =
                library.folders().stream().allMatch(folder -> folder.problems().isEmpty());
        return whole ? count : LibraryLabels.of("status.notes", count);
    }

    static Text reading(double share) {
        return LibraryLabels.of("status.reading", share);
    }
}
