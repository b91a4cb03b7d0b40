package org.asobiba.launcher;

import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.osgi.service.runnable.ApplicationLauncher;
import org.eclipse.osgi.service.runnable.ParameterizedRunnable;
import org.osgi.framework.BundleContext;

/** Runs the product's Equinox application on the calling thread, which on macOS is the only one that SWT can use. */
@NonNullByDefault({})
final class MainThreadLauncher implements ApplicationLauncher {
    private ParameterizedRunnable application;

    private MainThreadLauncher() {}

    /** Gives the application's exit code. Equinox sees none of the arguments, so it takes no flag for itself. */
    static int run(BundleContext framework, List<String> arguments) throws Exception {
        MainThreadLauncher launcher = new MainThreadLauncher();
        // Equinox calls launch() before this returns.
        framework.registerService(ApplicationLauncher.class, launcher, null);
        if (launcher.application == null) {
            throw new IllegalStateException("the application did not start: see asobiba.log in the data folder");
        }
        return launcher.application.run(arguments.toArray(new String[0])) instanceof Integer exitCode ? exitCode : 0;
    }

    @Override
    public void launch(ParameterizedRunnable launched, Object context) {
        application = launched;
    }

    @Override
    public void shutdown() {
        // The framework stops only after the application has ended.
    }
}
