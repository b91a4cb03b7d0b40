package org.asobiba.cli.launch;

import java.util.Optional;
import org.asobiba.core.text.Text;

/** The service that starts plug-ins, whose games and commands then appear as services. */
public interface GameSource {
    /** Starts the plug-ins that are switched on, and returns when they have started. */
    void start();

    /** Why a game or command is not here, if its plug-in is known: it is switched off, say. */
    Optional<Text> whyAbsent(String gameIdOrCommand);

    /** One line that names the plug-in to which a class belongs, and says what it threw. */
    Text explain(Class<?> culprit, Throwable failure);
}
