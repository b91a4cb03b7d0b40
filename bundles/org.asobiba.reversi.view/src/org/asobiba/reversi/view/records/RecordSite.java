package org.asobiba.reversi.view.records;

import java.util.function.Consumer;
import org.asobiba.core.Background;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Table;
import org.eclipse.swt.widgets.Shell;

/**
 * The screen on which records are opened and exported.
 *
 * @param shell the parent of the dialogs
 * @param background where files are read and written
 * @param notice shows a passing message, or clears it when given {@link Text#NONE}
 */
public record RecordSite(Shell shell, Background background, Consumer<Text> notice) {
    /** The screen of a game. */
    public static RecordSite of(Table<?, ?> table) {
        return new RecordSite(table.shell(), table.background(), table::notice);
    }
}
