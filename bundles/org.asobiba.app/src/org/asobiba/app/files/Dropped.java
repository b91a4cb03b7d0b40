package org.asobiba.app.files;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;

/** Takes dropped files as copies, so that a file manager never deletes the originals. */
@NonNullByDefault({})
final class Dropped extends DropTargetAdapter {
    private final FileOpener opener;

    Dropped(FileOpener opener) {
        this.opener = opener;
    }

    @Override
    public void dragEnter(DropTargetEvent event) {
        event.detail = DND.DROP_COPY;
    }

    @Override
    public void dragOperationChanged(DropTargetEvent event) {
        dragEnter(event);
    }

    @Override
    public void drop(DropTargetEvent event) {
        if (event.data instanceof String[] names && names.length > 0) {
            opener.open(Stream.of(names).map(Path::of).toList());
        }
    }
}
