package org.asobiba.sdk;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.ResourceBundle;
import org.asobiba.core.text.BadInput;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** Makes, builds and runs games. The script that starts it names the SDK's folder in {@code asobiba.sdk}. */
@Command(name = "sdk")
public final class SdkCommand {
    private static final int FAILED = 1;
    private static final int BAD_INPUT = 2;

    private final Path sdk =
            Path.of(System.getProperty("asobiba.sdk")).toAbsolutePath().normalize();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT)
    private boolean wantsHelp;

    public static void main(String[] arguments) {
        CommandLine line = new CommandLine(new SdkCommand())
                .setResourceBundle(ResourceBundle.getBundle("org.asobiba.sdk.messages"))
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> explain(failure));
        // Whatever follows "sdk asobiba" is the product's to read.
        line.getSubcommands()
                .get("asobiba")
                .setUnmatchedOptionsArePositionalParams(true)
                .setStopAtPositional(true);
        System.exit(line.execute(arguments));
    }

    @Command(name = "new")
    void create(
            @Parameters(paramLabel = "NAME") String name,
            @Option(names = "--package", paramLabel = "PACKAGE", required = true) String javaPackage,
            @Option(names = "--provider", paramLabel = "NAME", required = true) String provider,
            @Option(names = "--japanese", paramLabel = "NAME", defaultValue = "") String japanese,
            @Option(names = "--id", paramLabel = "ID", defaultValue = "") String id,
            @Option(names = "--from", paramLabel = "SAMPLE", defaultValue = "lights-out") String sample,
            @Option(names = "--folder", paramLabel = "FOLDER", defaultValue = "") String folder)
            throws IOException {
        GameNames names = GameNames.checked(name, japanese, id, javaPackage, provider);
        Path target = Path.of(folder.isEmpty() ? names.id() : folder);
        Sample.find(sdk.resolve("samples"), sample).copyTo(target, names);
        new GameProject(target).use(sdk);
        SdkTexts.say("created", names.english(), target);
    }

    @Command
    int build(
            @Parameters(paramLabel = "FOLDER", defaultValue = ".") Path folder,
            @Option(names = "--skip-tests") boolean skipTests)
            throws IOException, InterruptedException {
        GameProject game = new GameProject(folder);
        SdkTexts.say(skipTests ? "building" : "testing", game.gameId());
        game.use(sdk);
        if (!game.build(skipTests)) {
            SdkTexts.complain(SdkTexts.text("build-failed").get());
            return FAILED;
        }
        SdkTexts.say("built", folder.resolve(game.pack()).normalize());
        return 0;
    }

    @Command
    int run(
            @Parameters(paramLabel = "FOLDER", defaultValue = ".") Path folder,
            @Option(names = "--skip-tests") boolean skipTests)
            throws IOException, InterruptedException {
        return build(folder, skipTests) != 0 ? FAILED : IncludedProduct.of(sdk).installAndShow(new GameProject(folder));
    }

    @Command
    int asobiba(@Parameters(paramLabel = "ARGUMENT", arity = "0..*") List<String> arguments)
            throws IOException, InterruptedException {
        return IncludedProduct.of(sdk).run(Path.of("."), arguments == null ? List.of() : arguments);
    }

    private static int explain(Exception failure) throws Exception {
        if (failure instanceof BadInput refusal) {
            SdkTexts.complain(refusal.reason().get());
            return BAD_INPUT;
        }
        if (failure instanceof IOException || failure instanceof UncheckedIOException) {
            SdkTexts.complain(SdkTexts.text("io", failure.toString()).get());
            return FAILED;
        }
        throw failure;
    }
}
