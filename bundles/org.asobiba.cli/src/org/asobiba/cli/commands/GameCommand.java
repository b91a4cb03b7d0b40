package org.asobiba.cli.commands;

import java.io.PrintWriter;
import java.util.Map;
import java.util.function.Supplier;
import org.asobiba.core.Game;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.StoreListener;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command about the product's games, with somewhere to print. */
abstract class GameCommand {
    static final Messages MESSAGES = Messages.beside(GameCommand.class);

    final Product product;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    GameCommand(Product product) {
        this.product = product;
    }

    /** Runs work that calls into a game. If the game throws, the command ends with one line that names its plug-in. */
    <T> T ask(Game<?, ?, ?> game, Supplier<T> work) {
        return product.failures().require(game, work);
    }

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** Says on standard error what is wrong with the stored files, since the output may lack what they hold. */
    void reportBadFiles() {
        product.store().addListener(new StoreListener() {
            @Override
            public void notice(Text notice) {
                err().println("asobiba: " + notice.get());
            }
        });
    }

    /** Prints rows whose first column, which is ASCII, is padded to line up the second. */
    void printColumns(String indent, Map<String, Text> rows) {
        int width = rows.keySet().stream().mapToInt(String::length).max().orElse(0) + 2;
        rows.forEach((key, words) -> out().println(indent + key + " ".repeat(width - key.length()) + words.get()));
    }
}
