package org.asobiba.ui;

import jakarta.annotation.PostConstruct;
import org.eclipse.swt.widgets.Composite;

/** The e4 part of a {@link TypedView}. */
final class BoardPart {
    @PostConstruct
    void create(Composite parent, GameSite site, GameView view) {
        show(parent, site, (TypedView<?, ?, ?>) view);
    }

    private static <M, V, E> void show(Composite parent, GameSite site, TypedView<M, V, E> view) {
        site.show(parent, view::board);
    }
}
