package org.asobiba.reversi.cli;

import org.asobiba.cli.Subcommand;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;

/** {@code asobiba reversi}, which only groups its commands. */
@Component(service = Subcommand.class, property = Subcommand.NAME + "=reversi")
@Command(
        name = "reversi",
        subcommands = {
            PerftCommand.class,
            SolveCommand.class,
            GtpCommand.class,
            NboardCommand.class,
            ShowCommand.class,
            ReviewCommand.class,
            OpeningCommand.class,
            PuzzlesCommand.class
        })
public final class ReversiCommand implements Subcommand {}
