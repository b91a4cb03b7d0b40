package org.asobiba.cli.instance;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.asobiba.cli.launch.WindowRequest;

/**
 * Requests to the open window, passed as files in the data folder. That needs no socket, which Wine lacks, belongs to one
 * folder and not to its copies, and is open only to those who may write the player's data anyway.
 *
 * <p>The files are empty, and the request is in their names, so that it can be sent on a full disk. A long request
 * takes several: {@code window.request.TIME.RANDOM.PART.BASE64}. Part 0 is made last. Whoever deletes it owns the request:
 * the window, to serve it, or the sender, to withdraw it.
 */
final class RequestFiles {
    static final String PREFIX = "window.request.";

    /** An older request was left by a launch that was killed, and nobody is waiting for it. */
    static final Duration MAX_AGE = Duration.ofMinutes(1);

    /** Keeps a name under the 143 bytes that an encrypted home folder allows. */
    private static final int PART_LENGTH = 96;

    private static final Pattern NAME = Pattern.compile(
            Pattern.quote(PREFIX) + "(?<id>(?<time>\\d{1,15})\\.\\w+)\\.(?<part>\\d{1,5})\\.(?<data>[\\w-]+)");

    private final Path folder;
    private final Clock clock;

    RequestFiles(Path folder, Clock clock) {
        this.folder = folder;
        this.clock = clock;
    }

    Path folder() {
        return folder;
    }

    Sent send(WindowRequest request) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        RequestCodec.write(request, new DataOutputStream(bytes));
        String data = Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
        String id = clock.millis() + "." + Integer.toHexString(new Random().nextInt());
        List<Path> parts = new ArrayList<>();
        for (int start = 0; start < data.length(); start += PART_LENGTH) {
            parts.add(folder.resolve(PREFIX + id + "." + parts.size() + "."
                    + data.substring(start, Math.min(data.length(), start + PART_LENGTH))));
        }
        for (int part = parts.size() - 1; part >= 0; part--) {
            Files.createFile(parts.get(part));
        }
        return new Sent(parts);
    }

    /** Removes the requests that are complete, and gives them, oldest first. */
    List<WindowRequest> take() throws IOException {
        List<WindowRequest> requests = new ArrayList<>();
        for (Part first : list()) {
            if (clock.millis() - first.time() > MAX_AGE.toMillis()) {
                Files.deleteIfExists(first.file());
            } else if (first.index() == 0) {
                // Listed again: a listing that ran while the parts were being made may have missed some.
                List<Part> parts = list().stream()
                        .filter(part -> part.id().equals(first.id()))
                        .toList();
                Optional<WindowRequest> request = decode(parts);
                if (request.isPresent() && remove(parts.stream().map(Part::file).toList())) {
                    requests.add(request.get());
                }
            }
        }
        return requests;
    }

    private List<Part> list() throws IOException {
        List<Part> parts = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, PREFIX + "*")) {
            for (Path file : files) {
                Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
                if (name.matches()) {
                    parts.add(new Part(
                            file,
                            name.group("id"),
                            Long.parseLong(name.group("time")),
                            Integer.parseInt(name.group("part")),
                            name.group("data")));
                }
            }
        }
        parts.sort(Comparator.comparingLong(Part::time).thenComparingInt(Part::index));
        return parts;
    }

    /** Nothing if it comes from a newer release, whose launch then says that this window does not answer. */
    private static Optional<WindowRequest> decode(List<Part> parts) {
        try {
            byte[] bytes =
                    Base64.getUrlDecoder().decode(parts.stream().map(Part::data).collect(Collectors.joining()));
            return Optional.of(RequestCodec.read(new DataInputStream(new ByteArrayInputStream(bytes))));
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** False if the other side has deleted part 0 first. */
    private static boolean remove(List<Path> parts) throws IOException {
        if (!Files.deleteIfExists(parts.get(0))) {
            return false;
        }
        for (Path part : parts.subList(1, parts.size())) {
            Files.deleteIfExists(part);
        }
        return true;
    }

    /** A request as its sender sees it. */
    record Sent(List<Path> parts) {
        boolean isTaken() {
            return Files.notExists(parts.get(0));
        }

        /** False if the window has taken it after all. */
        boolean withdraw() throws IOException {
            return remove(parts);
        }
    }

    private record Part(Path file, String id, long time, int index, String data) {}
}
