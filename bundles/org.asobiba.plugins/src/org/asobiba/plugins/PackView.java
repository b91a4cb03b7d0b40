package org.asobiba.plugins;

import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import org.asobiba.core.text.Text;

/** A pack's {@code GameView}. It is called by reflection, since that interface needs SWT and this bundle has none. */
record PackView(Class<?> type, Object service) {
    static final String INTERFACE = "org.asobiba.ui.GameView";

    String gameId() {
        return (String) call("gameId");
    }

    Text howToPlay() {
        return (Text) call("howToPlay");
    }

    private Object call(String method) {
        try {
            return Objects.requireNonNull(type.getMethod(method).invoke(service), "GameView." + method + "() is null");
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
