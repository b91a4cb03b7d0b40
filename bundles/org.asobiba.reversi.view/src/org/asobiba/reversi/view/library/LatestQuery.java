package org.asobiba.reversi.view.library;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.asobiba.core.Background;
import org.asobiba.core.text.Text;

/** Runs one question at a time in the background. A new one drops the answer to the one before. */
final class LatestQuery {
    private final Background background;
    private Optional<Background.Task> running = Optional.empty();

    LatestQuery(Background background) {
        this.background = background;
    }

    <T> void ask(Supplier<T> question, Consumer<T> answered, Consumer<Text> refused) {
        running.ifPresent(Background.Task::cancel);
        running = Optional.of(background.start(task -> question.get(), answered, refused));
    }
}
