package org.asobiba.reversi.cli.nboard;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.cli.protocol.PlayerClock;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordEntry;
import org.asobiba.reversi.records.RecordReader;

/**
 * The game as the GUI has given it. What cannot be used is a {@link BadInput}.
 *
 * @param positions the start, and the position after each move or pass
 * @param clocks what is left to each side that has a limit
 */
record NboardGame(List<Position> positions, Map<DiscColour, PlayerClock> clocks) {
    static final NboardGame STANDARD = new NboardGame(List.of(Position.START), Map.of());

    private static final Pattern PROPERTY = Pattern.compile("(?<![A-Z])(B|W|T[IBW])\\[([^\\]]*+)\\]");
    private static final Pattern TIME = Pattern.compile("(?:(?:(\\d{1,4}):)?(\\d{1,6}):)?(\\d{1,9}(?:\\.\\d{0,20})?)");

    /** Reads GGF. The records' reader checks the game, and its passes and times are then taken from the text. */
    static NboardGame of(String ggf) {
        RecordEntry entry = RecordReader.parse(ggf).entries().get(0);
        if (!(entry instanceof RecordEntry.Game read) || read.warning().isPresent()) {
            throw new BadInput(entry.problem().orElseThrow());
        }
        Map<DiscColour, PlayerClock> clocks = new EnumMap<>(DiscColour.class);
        List<String> moves = new ArrayList<>();
        PROPERTY.matcher(ggf).results().forEach(property -> {
            switch (property.group(1)) {
                case "TB" -> clock(property.group(2)).ifPresent(clock -> clocks.put(DiscColour.BLACK, clock));
                case "TW" -> clock(property.group(2)).ifPresent(clock -> clocks.put(DiscColour.WHITE, clock));
                case "TI" ->
                    clock(property.group(2))
                            .ifPresent(clock -> Stream.of(DiscColour.values())
                                    .forEach(colour -> clocks.putIfAbsent(colour, clock)));
                default -> moves.add(property.group(2));
            }
        });
        GameRecord record = read.record();
        NboardGame game = new NboardGame(List.of(record.start()), clocks);
        for (String move : moves) {
            game = game.after(move);
        }
        if (!game.position().passIfForced().equals(record.end().passIfForced())) {
            throw new BadInput(Text.of("The game is not in GGF."));
        }
        return game;
    }

    Position position() {
        return positions.get(positions.size() - 1);
    }

    Optional<PlayerClock> clockOfMover() {
        return Optional.ofNullable(clocks.get(position().toMove()));
    }

    /** The game after {@code F5}, {@code PA} or {@code F5/eval/seconds}. A forced pass may have been left out. */
    NboardGame after(String written) {
        String[] parts = written.split("/", -1);
        String move = parts[0].strip();
        Duration spent = parts.length > 2 ? time(parts[2]).orElse(Duration.ZERO) : Duration.ZERO;
        if (move.matches("(?i)pa|pass") && position().moveMask() == 0) {
            return position().isOver() ? this : then(position().pass(), spent);
        }
        NboardGame game = position().mustPass() ? then(position().pass(), Duration.ZERO) : this;
        Square square = Square.parse(move)
                .filter(game.position()::isLegal)
                .orElseThrow(() -> new BadInput(Text.of("Illegal move: " + BadInput.excerpt(move))));
        return game.then(game.position().play(square), spent);
    }

    private NboardGame then(Position next, Duration spent) {
        Map<DiscColour, PlayerClock> later = new HashMap<>(clocks);
        later.computeIfPresent(position().toMove(), (colour, clock) -> clock.after(spent));
        return new NboardGame(Stream.concat(positions.stream(), Stream.of(next)).toList(), later);
    }

    /** A clock is {@code main/increment/grace}. To use the grace is to lose, and no main time means no limit. */
    private static Optional<PlayerClock> clock(String written) {
        String[] parts = written.split("/", -1);
        Duration increment = parts.length > 1 ? time(parts[1]).orElse(Duration.ZERO) : Duration.ZERO;
        return time(parts[0]).filter(main -> !main.isZero()).map(main -> PlayerClock.withIncrement(main, increment));
    }

    /** Seconds, perhaps after minutes and hours. */
    private static Optional<Duration> time(String written) {
        Matcher parts = TIME.matcher(written.strip());
        if (!parts.lookingAt()) {
            return Optional.empty();
        }
        return Optional.of(Duration.ofMillis((long) (1000 * Double.parseDouble(parts.group(3))))
                .plusMinutes(Long.parseLong(Objects.toString(parts.group(2), "0")))
                .plusHours(Long.parseLong(Objects.toString(parts.group(1), "0"))));
    }
}
