package org.asobiba.cli;

/**
 * Marks a picocli {@code @Command} class as a command of {@code asobiba}. It is a Declarative Services component, made
 * only when it is named or help is asked for:
 *
 * <pre>
 * &#64;Component(service = Subcommand.class, property = Subcommand.NAME + "=dice")
 * &#64;Command(name = "dice")
 * public final class DiceCommand implements Subcommand, Runnable { … }
 * </pre>
 *
 * <p>It prints to the writers of its {@code CommandLine}, which are UTF-8. A {@link org.asobiba.core.text.BadInput}
 * that it throws is shown as one line, with exit code 2. It is given {@code --help}, whose texts come from {@code
 * messages.properties} and {@code messages_ja.properties} beside the class, under picocli's keys, such as {@code
 * asobiba.dice.usage.description}.
 */
@SuppressWarnings("checkstyle:InterfaceIsType") // Its methods are picocli’s annotations.
public interface Subcommand {
    /** The service property that holds the word which follows {@code asobiba}. */
    String NAME = "asobiba.command";
}
