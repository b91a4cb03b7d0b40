package org.asobiba.reversi.view.classic;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import org.asobiba.core.Background;
import org.asobiba.core.Outcome;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.classic.ClassicRules;
import org.asobiba.reversi.model.classic.ClassicSettings;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.Table;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Tint;

/** A classic game with real rules and no window. Background work never runs. */
final class TestTable implements InvocationHandler, Background {
    final Map<Integer, Text> names = new HashMap<>();
    long id;
    boolean replay;
    boolean child;
    boolean kept;

    private final ClassicRules rules;
    private ClassicBoard board;

    TestTable(HumanSides people, String deal) {
        rules = new ClassicRules(new ClassicSettings(people, false));
        board = rules.start(deal);
    }

    ClassicBoard board() {
        return board;
    }

    /** Plays for whichever colour is to move. */
    void play(String... moves) {
        for (String move : moves) {
            int seat = ColourSeats.of(board.position().toMove());
            board = ((Outcome.Step<ClassicBoard, ClassicEvent>) rules.play(board, seat, rules.parse(move))).state();
        }
    }

    @SuppressWarnings("unchecked")
    Table<ClassicMove, ClassicBoard> table() {
        return (Table<ClassicMove, ClassicBoard>)
                Proxy.newProxyInstance(Table.class.getClassLoader(), new Class<?>[] {Table.class}, this);
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        return switch (method.getName()) {
            case "view" -> board;
            case "variety" -> id;
            case "isReplay" -> replay;
            case "isForSmallChild" -> child;
            case "background" -> this;
            case "animate" -> Tween.DONE;
            case "thinking" -> OptionalDouble.empty();
            case "occupant" ->
                new Occupant(Optional.ofNullable(names.get(arguments[0])), (surface, box) -> {}, Tint.BLUE);
            case "keepForLater" -> {
                kept = true;
                yield null;
            }
            default -> method.isDefault() ? InvocationHandler.invokeDefault(proxy, method, arguments) : null;
        };
    }

    @Override
    public <T> Task start(Function<Task, T> work, Consumer<T> done, Consumer<Text> refused) {
        return (Task) Proxy.newProxyInstance(Task.class.getClassLoader(), new Class<?>[] {Task.class}, this);
    }
}
