package org.asobiba.cli.commands;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.List;
import org.asobiba.storage.Language;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.FrameworkUtil;

/** Where every launch begins. */
@NonNullByDefault({})
public final class Application implements IApplication {
    @Override
    public Object start(IApplicationContext context) {
        RunningProduct product =
                new RunningProduct(FrameworkUtil.getBundle(Application.class).getBundleContext());
        product.store().settings().get(Language.OPTION).apply();
        String[] arguments = (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
        // The usual launch needs no plug-in until the window opens, and not even then if one is open already.
        if (arguments.length > 0 || !product.hasDisplay()) {
            product.startPlugins();
        }
        return new Terminal(product, writer(System.out, "stdout"), writer(System.err, "stderr"))
                .run(List.of(arguments));
    }

    @Override
    public void stop() {
        // A command ends by itself, and the window with its workbench.
    }

    private static PrintWriter writer(OutputStream stream, String name) {
        return new PrintWriter(stream, true, ConsoleCharset.of(name, System.getProperties()));
    }
}
