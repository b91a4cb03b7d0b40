package org.asobiba.concentration.cli;

import org.asobiba.cli.Subcommand;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;

/** {@code asobiba decks}, which only groups its commands. */
@Component(service = Subcommand.class, property = Subcommand.NAME + "=decks")
@Command(
        name = "decks",
        subcommands = {
            ListDecksCommand.class,
            ImportDeckCommand.class,
            ShowDeckCommand.class,
            ExportDeckCommand.class,
            RemoveDeckCommand.class
        })
public final class DecksCommand implements Subcommand {}
