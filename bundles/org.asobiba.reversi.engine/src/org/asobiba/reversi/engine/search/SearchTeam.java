package org.asobiba.reversi.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToIntFunction;

/**
 * The threads of one search. All take up the same question, share it out by {@link BusyPositions}, and drop it when the
 * first has the answer. The caller is one of them. The others start with the first large question, and end on closing.
 */
final class SearchTeam implements AutoCloseable {
    private final List<Worker> workers;
    private final List<CompletableFuture<Void>> helpers = new ArrayList<>();
    private Question current = new Question(worker -> 0);
    private boolean shared;
    private boolean spent;

    /** A search that any worker can make. A team's questions form a chain, which the helpers follow. */
    private static final class Question {
        private final ToIntFunction<Worker> search;
        private final CompletableFuture<Integer> answer = new CompletableFuture<>();
        private final CompletableFuture<Optional<Question>> next = new CompletableFuture<>();

        Question(ToIntFunction<Worker> search) {
            this.search = search;
        }

        void attempt(Worker worker) {
            try {
                answer.complete(search.applyAsInt(worker));
            } catch (WorkMeter.Stopped stopped) {
                // Another thread has answered, or the budget is spent.
            }
        }
    }

    SearchTeam(List<Worker> workers, SearchBudget budget) {
        this.workers = workers;
        workers.forEach(worker -> worker.meter().reset());
        caller().meter().stopWhen(work -> {
            spent = budget.spend(work);
            return spent || shared && current.answer.isDone();
        });
    }

    /** The calling thread's worker, for questions that are too small to share. */
    Worker caller() {
        return workers.get(0);
    }

    /** The answer to a question, which is shared if it is large. It throws once the budget is spent. */
    int ask(boolean large, ToIntFunction<Worker> search) {
        if (!large || workers.size() == 1) {
            return search.applyAsInt(caller());
        }
        if (helpers.isEmpty()) {
            workers.stream().skip(1).forEach(this::startHelper);
        }
        Question question = new Question(search);
        current.next.complete(Optional.of(question));
        current = question;
        shared = true;
        question.attempt(caller());
        shared = false;
        if (spent) {
            throw WorkMeter.STOPPED;
        }
        return question.answer.join();
    }

    /** Waits until the helpers have stopped, which takes less than a millisecond of their time. */
    @Override
    public void close() {
        current.answer.cancel(false);
        current.next.complete(Optional.empty());
        helpers.forEach(CompletableFuture::join);
    }

    private void startHelper(Worker worker) {
        Question before = current;
        helpers.add(CompletableFuture.runAsync(() -> help(worker, before), task -> {
            Thread thread = new Thread(task, "Reversi search");
            thread.setDaemon(true);
            thread.setPriority(Thread.MIN_PRIORITY);
            thread.start();
        }));
    }

    private static void help(Worker worker, Question before) {
        for (Optional<Question> next = before.next.join();
                next.isPresent();
                next = next.get().next.join()) {
            Question question = next.get();
            worker.meter().stopWhen(work -> question.answer.isDone());
            if (!question.answer.isDone()) {
                question.attempt(worker);
            }
        }
    }
}
