package org.asobiba.cli.toy;

import org.asobiba.cli.Subcommand;
import org.asobiba.core.Dice;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A plug-in's command, for tests. */
@Command(name = "dice")
public final class DiceCommand implements Subcommand {
    @Spec
    private CommandSpec spec;

    @Command
    void roll(@Parameters(paramLabel = "SIDES") int sides) {
        if (sides < 1) {
            throw new BadInput(Text.of("A die needs a side."));
        }
        spec.commandLine().getOut().println(1 + new Dice(1).nextInt(sides));
    }
}
