package org.asobiba.app.files;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledActivity;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.play.ActivityController;
import org.asobiba.app.play.GameController;
import org.asobiba.app.play.Navigator;
import org.asobiba.core.Background;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.session.GameHost;
import org.asobiba.storage.Saves;
import org.asobiba.ui.frame.GameFrame;
import org.asobiba.ui.frame.JobBackground;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** Finds the right taker for files that are opened, dropped on the window or named on the command line. */
public final class FileOpener {
    static final Messages MESSAGES = Messages.beside(FileOpener.class);

    private final Navigator navigator;
    private final GameRegistry registry;

    private final Background background;
    private final List<Handler> handlers = new CopyOnWriteArrayList<>();

    @Inject
    FileOpener(Navigator navigator, GameRegistry registry, Display display) {
        this.navigator = navigator;
        this.registry = registry;

        background = JobBackground.serial(display, JobBackground::log);
    }

    /** Adds a kind of file. The test runs off the UI thread, and the action on it. */
    public void addHandler(Predicate<Path> takes, Consumer<Path> action) {
        handlers.add(new Handler(takes, action));
    }

    public void acceptDrops(Shell shell) {
        DropTarget target = new DropTarget(shell, DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(FileTransfer.getInstance());
        target.addDropListener(new Dropped(this));
    }

    /** Opens files. The first decides what they all are. */
    public void open(List<Path> files) {
        List<InstalledGame> games = registry.games();
        List<InstalledActivity> activities = registry.activities();
        Optional<InstalledActivity> front = navigator.activeActivity().map(ActivityController::installed);
        background.start(task -> examine(files, games, activities, front), navigator::attempt, navigator::refuse);
    }

    public void askAndOpen() {
        FileDialog dialog = new FileDialog(navigator.shell(), SWT.OPEN);
        dialog.setText(MESSAGES.text("open").get());
        dialog.setFilterNames(
                MESSAGES.text("filter.saves").get(), MESSAGES.text("filter.all").get());
        dialog.setFilterExtensions("*" + SaveFormat.EXTENSION, "*");
        dialog.openDialog().ifPresent(file -> open(List.of(Path.of(file))));
    }

    public void askAndSave(GameHost host) {
        host.pause();
        host.save().ifPresent(game -> {
            FileDialog dialog = new FileDialog(navigator.shell(), SWT.SAVE);
            dialog.setText(MESSAGES.text("save").get());
            dialog.setFilterNames(MESSAGES.text("filter.saves").get());
            dialog.setFilterExtensions("*" + SaveFormat.EXTENSION);
            dialog.setFileName(game.gameId() + "-" + LocalDate.now() + SaveFormat.EXTENSION);
            dialog.setOverwrite(true);
            dialog.openDialog()
                    .ifPresent(file -> background.start(
                            task -> Saves.write(game, Path.of(file)),
                            written -> host.tell(MESSAGES.text("saved", written.getFileName())),
                            navigator::refuse));
        });
    }

    /** Reads as much as it takes to tell what the files are, and gives what to do with them on the UI thread. */
    private Runnable examine(
            List<Path> files,
            List<InstalledGame> games,
            List<InstalledActivity> activities,
            Optional<InstalledActivity> front) {
        Path first = files.get(0);
        if (SaveFormat.isMeantAsSave(first)) {
            SavedGame saved = SaveFormat.read(first);
            return () -> navigator.open(saved);
        }
        List<InstalledGame> takers = games.stream()
                .filter(installed -> installed.ask(() -> installed.view().opens(first), false))
                .toList();
        Predicate<InstalledActivity> opensFirst = installed -> installed.ask(each -> each.opens(first), false);
        Optional<InstalledActivity> activity = front.filter(opensFirst)
                .or(() -> takers.isEmpty()
                        ? activities.stream().filter(opensFirst).findFirst()
                        : Optional.empty());
        if (activity.isPresent()) {
            return () -> navigator.open(activity.get()).tell(tab -> tab.openFiles(files));
        }
        // A game's own file may be a zip, as a deck is, and must not be taken for a game pack.
        for (Handler handler : handlers) {
            if (takers.isEmpty() && handler.takes().test(first)) {
                return () -> handler.action().accept(first);
            }
        }
        return () -> handToBoard(files, takers);
    }

    private void handToBoard(List<Path> files, List<InstalledGame> takers) {
        Optional<GameController> board = navigator.active();
        if (!takers.isEmpty()
                && board.filter(front -> takers.contains(front.installed())).isEmpty()) {
            navigator.open(takers.get(0));
            board = navigator.active();
        }
        Text unknown = MESSAGES.text("unknown", files.get(0));
        GameFrame frame = board.orElseThrow(() -> new BadInput(unknown)).frame();
        frame.host().whenLoaded(() -> {
            if (!frame.offerFiles(files)) {
                navigator.refuse(unknown);
            }
        });
    }

    private record Handler(Predicate<Path> takes, Consumer<Path> action) {}
}
