package org.asobiba.app.window;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.asobiba.app.SystemTheme;
import org.asobiba.cli.launch.DisplayUnavailableException;
import org.asobiba.cli.launch.LaterRequests;
import org.asobiba.cli.launch.WindowOpener;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.platform.DataFolder;
import org.asobiba.storage.Store;
import org.asobiba.ui.theme.Theme;
import org.eclipse.core.runtime.ILog;
import org.eclipse.e4.ui.internal.workbench.swt.E4Application;
import org.eclipse.e4.ui.model.application.impl.ApplicationPackageImpl;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.widgets.Display;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.startlevel.FrameworkStartLevel;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;

/** Runs the e4 application when the command line asks for the window. */
@Component(service = WindowOpener.class)
@SuppressWarnings("restriction")
public final class WorkbenchOpener implements WindowOpener {
    /** The start level of the bundles that only the window needs, as in asobiba.product. */
    private static final int WINDOW_LEVEL = 7;

    private static final String GTK_STYLES = "gtk.css";

    private final BundleContext context;
    private CompletableFuture<?> prepared = CompletableFuture.allOf();

    @Activate
    public WorkbenchOpener(BundleContext context) {
        this.context = context;
    }

    @Override
    public void expectOpening(Runnable preparation) {
        prepared = CompletableFuture.runAsync(preparation, task -> new Thread(task, "Asobiba start").start());
    }

    /** Starts the workbench's bundles in the background. EMF takes a while to describe the model, so that follows there. */
    private CompletableFuture<Object> startPlatform() {
        CompletableFuture<Object> started = new CompletableFuture<>();
        FrameworkStartLevel levels = context.getBundle(0).adapt(FrameworkStartLevel.class);
        levels.setStartLevel(
                Math.max(levels.getStartLevel(), WINDOW_LEVEL),
                event -> started.completeAsync(ApplicationPackageImpl::init));
        return started;
    }

    @Override
    public int open(WindowRequest first, LaterRequests later) {
        CompletableFuture<?> platform = CompletableFuture.allOf(startPlatform(), prepared);
        // The player's data is read while the workbench is still starting.
        Launch launch = new Launch(Store.open(DataFolder.path()), first, later);
        ServiceRegistration<Launch> registration = context.registerService(Launch.class, launch, null);
        try {
            // The desktop's toolkit does not need the platform, and starts meanwhile.
            offerGtkStyles();
            openDisplay();
            FinalWrite.before(Display.getDefault(), () -> launch.store().join().close());
            platform.join();
            new E4Application().start(context.getService(context.getServiceReference(IApplicationContext.class)));
            return 0;
        } catch (DisplayUnavailableException e) {
            // The framework must not be stopped while it is still starting bundles.
            platform.join();
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException("The window failed", e);
        } finally {
            registration.unregister();
            launch.store().join().close();
        }
    }

    /** SWT takes them only as a file's name, and a bundle's URL for a file may have its spaces escaped. */
    private void offerGtkStyles() throws IOException {
        Path file = context.getDataFile(GTK_STYLES).toPath();
        try (InputStream styles = context.getBundle().getEntry(GTK_STYLES).openStream()) {
            Files.write(file, styles.readAllBytes());
        }
        System.setProperty("org.eclipse.swt.internal.gtk.cssFile", file.toString());
    }

    private static void openDisplay() {
        Display display;
        try {
            Display.setAppName("Asobiba");
            display = Display.getDefault();
        } catch (SWTError e) {
            throw new DisplayUnavailableException(e);
        } catch (LinkageError e) {
            ILog.of(WorkbenchOpener.class).error("SWT's native libraries did not load", e);
            throw new DisplayUnavailableException(e);
        }
        SystemTheme.of(display);
        MacIntegration.of(display);
        Theme.of(display);
    }
}
