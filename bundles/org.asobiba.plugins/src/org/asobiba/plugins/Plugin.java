package org.asobiba.plugins;

import java.util.Optional;

/**
 * A plug-in as it stands at one moment.
 *
 * @param fromPack whether the player installed it, and so can uninstall it
 * @param problem why it could not start, or what last went wrong while it ran
 */
public record Plugin(PluginInfo info, boolean fromPack, State state, Optional<Problem> problem) {
    public String id() {
        return info.id();
    }

    public enum State {
        ON,
        OFF,
        /** It is switched on, but could not start. */
        FAILED
    }
}
