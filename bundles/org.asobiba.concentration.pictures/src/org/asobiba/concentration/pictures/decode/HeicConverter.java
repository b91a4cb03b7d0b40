package org.asobiba.concentration.pictures.decode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * A program of the computer's own that turns a HEIC photo into a JPEG. No HEIC decoder for Java 17 is fit to ship.
 *
 * @param command in which {@link #IN} and {@link #OUT} stand for the two files
 * @param uprights whether it turns the picture upright. Old versions of libheif do, and still copy the EXIF orientation.
 */
record HeicConverter(List<String> command, boolean uprights) {
    static final String IN = "IN";
    static final String OUT = "OUT";

    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final int POLL_MILLIS = 100;

    /** The paths come from the environment, so that no file's name is ever read as part of the script. */
    private static final String WINDOWS_IMAGING = """
            $ErrorActionPreference = 'Stop'; Add-Type -AssemblyName PresentationCore; \
            $photo = [Windows.Media.Imaging.BitmapFrame]::Create([IO.File]::OpenRead($env:ASOBIBA_IN)); \
            $pixels = [Windows.Media.Imaging.FormatConvertedBitmap]::new(\
            $photo, [Windows.Media.PixelFormats]::Bgr24, $null, 0); \
            $jpeg = [Windows.Media.Imaging.JpegBitmapEncoder]::new(); $jpeg.QualityLevel = 95; \
            $jpeg.Frames.Add([Windows.Media.Imaging.BitmapFrame]::Create($pixels)); \
            $out = [IO.File]::Create($env:ASOBIBA_OUT); $jpeg.Save($out); $out.Close()""";

    /** The programs that this system may have, the likeliest first. */
    static List<HeicConverter> ofThisSystem() {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        if (system.startsWith("mac")) {
            return List.of(
                    new HeicConverter(List.of("/usr/bin/sips", "-s", "format", "jpeg", IN, "--out", OUT), false));
        }
        if (system.startsWith("windows")) {
            String shell = System.getenv("SystemRoot") + "\\System32\\WindowsPowerShell\\v1.0\\powershell.exe";
            return List.of(new HeicConverter(
                    List.of(shell, "-NoProfile", "-NonInteractive", "-Command", WINDOWS_IMAGING), true));
        }
        return Stream.of("heif-dec", "heif-convert")
                .map(program -> new HeicConverter(List.of(program, "-q", "95", IN, OUT), true))
                .toList();
    }

    /**
     * Converts a photo into an empty folder.
     *
     * @return nothing if the program is not installed
     */
    Optional<Path> convert(Path photo, Path folder, BooleanSupplier cancelled) {
        String in = photo.toAbsolutePath().toString();
        String out = folder.resolve("photo.jpg").toString();
        ProcessBuilder builder = new ProcessBuilder(command.stream()
                        .map(word -> IN.equals(word) ? in : OUT.equals(word) ? out : word)
                        .toList())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("ASOBIBA_IN", in);
        builder.environment().put("ASOBIBA_OUT", out);
        try {
            Process process = builder.start();
            if (!succeeds(process, cancelled)) {
                throw new DecodeError("export", "HEIC");
            }
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
        // libheif numbers the pictures of a file that has several.
        return Optional.of(Stream.of("photo.jpg", "photo-1.jpg")
                .map(folder::resolve)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new DecodeError("export", "HEIC")));
    }

    private static boolean succeeds(Process process, BooleanSupplier cancelled) throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try {
            process.getOutputStream().close();
            while (!cancelled.getAsBoolean() && System.nanoTime() - deadline < 0) {
                if (process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    return process.exitValue() == 0;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            process.destroyForcibly();
        }
        return false;
    }
}
