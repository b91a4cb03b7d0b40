package org.asobiba.cli.commands;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import org.asobiba.core.Standing;
import org.asobiba.core.match.Replay;
import org.asobiba.core.match.Setup;
import org.asobiba.core.platform.Lineups;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code asobiba replay FILE}. */
@Command(name = "replay")
final class ReplayCommand extends GameCommand implements Runnable {
    @Parameters(paramLabel = "FILE")
    private Path file = Path.of("");

    ReplayCommand(Product product) {
        super(product);
    }

    @Override
    public void run() {
        Replay<?, ?, ?> replay = product.replay(file);
        out().println(ask(replay.setup().game(), () -> json(replay)));
    }

    private static JsonObject json(Replay<?, ?, ?> replay) {
        Setup<?, ?, ?> setup = replay.setup();
        Standing standing = replay.standing();
        JsonObject json = new JsonObject();
        json.addProperty("game", setup.game().id());
        Lineups.levelOf(setup.game(), setup.options()).ifPresent(level -> json.addProperty("level", level));
        json.addProperty("result", result(standing));
        standing.winner().ifPresent(seat -> json.addProperty("winner", seat + 1));
        json.add("scores", SimulateCommand.array(standing.scores()));
        standing.turns().ifPresent(turns -> json.addProperty("turns", turns));
        json.addProperty("moves", replay.saved().moves().size());
        json.addProperty("ticks", replay.tick());
        return json;
    }

    private static String result(Standing standing) {
        if (!standing.isOver()) {
            return "unfinished";
        }
        if (standing.isDrawn()) {
            return "drawn";
        }
        return standing.winner().isPresent() ? "won" : "ended";
    }
}
