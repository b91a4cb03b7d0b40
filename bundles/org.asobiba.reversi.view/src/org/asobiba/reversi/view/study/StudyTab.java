package org.asobiba.reversi.view.study;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.study.Notebook;
import org.asobiba.reversi.study.NotebookFormat;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.ActivityTab;
import org.asobiba.ui.StoredText;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** Study's tab. It reads the person's notebook, holds requests until that is there, and keeps it stored. */
final class StudyTab implements ActivityTab {
    /** Stepping through a game writes the file this often, and not at each step. */
    private static final Duration SAVE_DELAY = Duration.ofMillis(400);

    private final Composite parent;
    private final ActivitySite site;
    private final StoredText file;
    private final NotebookFormat format = new NotebookFormat();
    private final List<StudyRequest> waiting = new ArrayList<>();
    private Optional<StudyScreen> screen = Optional.empty();
    private Notebook saved = Notebook.NEW;
    private boolean saveDue;
    private boolean shown = true;

    StudyTab(Composite parent, ActivitySite site) {
        this.parent = parent;
        this.site = site;
        file = site.personFile(StudyActivity.ID, NotebookFormat.VERSION);
        List<Text> skipped = new CopyOnWriteArrayList<>();
        file.read(
                text -> NotebookFormat.read(text, skipped::add), stored -> start(stored.orElse(Notebook.NEW), skipped));
        parent.addListener(SWT.Dispose, event -> save());
    }

    @Override
    public void setFocus() {
        screen.ifPresent(StudyScreen::focusBoard);
    }

    @Override
    public void setShown(boolean now) {
        shown = now;
        screen.ifPresent(open -> open.session().setShown(now));
    }

    @Override
    public void receive(Object request) {
        if (request instanceof StudyRequest wanted) {
            screen.ifPresentOrElse(open -> open.receive(wanted), () -> waiting.add(wanted));
        }
    }

    @Override
    public void openFiles(List<Path> files) {
        receive(new StudyRequest.Files(files));
    }

    private void start(Notebook notebook, List<Text> skipped) {
        saved = notebook;
        StudyScreen open = new StudyScreen(parent, site, notebook, this::saveSoon);
        screen = Optional.of(open);
        waiting.forEach(open::receive);
        waiting.clear();
        open.session().setShown(shown);
        if (shown) {
            setFocus();
        }
        skipped.stream().findFirst().ifPresent(open::notice);
    }

    private void saveSoon() {
        if (!saveDue && unsaved().isPresent()) {
            saveDue = true;
            site.after(SAVE_DELAY, parent, this::save);
        }
    }

    private void save() {
        saveDue = false;
        unsaved().ifPresent(notebook -> {
            saved = notebook;
            file.write(format.write(notebook));
        });
    }

    private Optional<Notebook> unsaved() {
        return screen.map(open -> open.session().notebook()).filter(notebook -> !notebook.equals(saved));
    }
}
