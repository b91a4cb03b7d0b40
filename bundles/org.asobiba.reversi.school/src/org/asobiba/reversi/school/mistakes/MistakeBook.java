package org.asobiba.reversi.school.mistakes;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.platform.TextLine;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * All of a person's mistakes, and when each is due. One that is put right at the first try comes back after longer and
 * longer, until it is learned.
 *
 * @param cards newest game first
 * @param unreadable lines of the file that make no sense, which are written back as they were
 */
public record MistakeBook(List<Card> cards, List<String> unreadable) {
    /** The name of the person's file. */
    public static final String FILE = "reversi-mistakes";

    /** The version of its format. */
    public static final int VERSION = 1;

    /** A book with nothing in it. */
    public static final MistakeBook EMPTY = new MistakeBook(List.of(), List.of());

    static final int MAX_CARDS = 500;

    /** How many days a card rests after it has been right once, and twice, running. The third time it is learned. */
    private static final List<Integer> REST_DAYS = List.of(2, 7);

    private static final Pattern LINE = Pattern.compile(
            "mistake ([xo-]{64}) ([xo]) (-|[a-h][1-8]) ([a-h][1-8]) ([a-h][1-8]) ([0-3]) (\\d{4}-\\d\\d-\\d\\d)");

    /** Copies the lists. */
    public MistakeBook {
        cards = List.copyOf(cards);
        unreadable = List.copyOf(unreadable);
    }

    /** The reverse of {@link #toText}. */
    public static MistakeBook parse(String text) {
        List<Card> cards = new ArrayList<>();
        List<String> unreadable = new ArrayList<>();
        TextLine.contentOf(text)
                .map(TextLine::text)
                .forEach(line -> card(line).ifPresentOrElse(cards::add, () -> unreadable.add(line)));
        return new MistakeBook(cards, unreadable).adding(List.of(), LocalDate.EPOCH);
    }

    /** A line for each card. */
    public String toText() {
        return Stream.concat(cards.stream().map(Card::toLine), unreadable.stream())
                .collect(Collectors.joining("\n"));
    }

    /** With a game's mistakes too. A position that is there already stays as it is, so a game can be reviewed twice. */
    public MistakeBook adding(List<OwnMistake> mistakes, LocalDate today) {
        Set<Position> known = cards.stream().map(card -> card.mistake().key()).collect(Collectors.toSet());
        List<Card> all = new ArrayList<>();
        mistakes.stream()
                .filter(mistake -> known.add(mistake.key()))
                .forEach(mistake -> all.add(new Card(mistake, 0, today)));
        all.addAll(cards);
        // Over the limit, the oldest of the learned ones go first, and then the oldest of the rest.
        for (int index = all.size() - 1; index >= 0 && all.size() > MAX_CARDS; index--) {
            if (all.get(index).isLearned()) {
                all.remove(index);
            }
        }
        return new MistakeBook(all.subList(0, Math.min(MAX_CARDS, all.size())), unreadable);
    }

    /** After a try. Getting one right before it is due shows little, and changes nothing. */
    public MistakeBook after(OwnMistake mistake, boolean right, LocalDate today) {
        Position key = mistake.key();
        return new MistakeBook(
                cards.stream()
                        .map(card -> card.mistake().key().equals(key) ? card.after(right, today) : card)
                        .toList(),
                unreadable);
    }

    /** Those to try today. */
    public List<OwnMistake> due(LocalDate today) {
        return cards.stream()
                .filter(card -> card.isDue(today))
                .map(Card::mistake)
                .toList();
    }

    /** All, whether due or not. */
    public List<OwnMistake> all() {
        return cards.stream().map(Card::mistake).toList();
    }

    /** How many are learned. */
    public int learned() {
        return (int) cards.stream().filter(Card::isLearned).count();
    }

    private static Optional<Card> card(String line) {
        Matcher parts = LINE.matcher(TextLine.tidy(line));
        if (!parts.matches()) {
            return Optional.empty();
        }
        try {
            DiscColour mover = "x".equals(parts.group(2)) ? DiscColour.BLACK : DiscColour.WHITE;
            OwnMistake mistake = new OwnMistake(
                    Position.of(parts.group(1).toUpperCase(Locale.ROOT), mover),
                    Square.parse(parts.group(3)),
                    Square.parse(parts.group(4)).orElseThrow(),
                    Square.parse(parts.group(5)).orElseThrow());
            return Optional.of(new Card(mistake, Integer.parseInt(parts.group(6)), LocalDate.parse(parts.group(7))));
        } catch (IllegalArgumentException | DateTimeParseException illegalMoveOrDate) {
            return Optional.empty();
        }
    }

    /**
     * A mistake and how it has gone.
     *
     * @param streak how many times running it has been put right at the first try
     */
    public record Card(OwnMistake mistake, int streak, LocalDate due) {
        boolean isLearned() {
            return streak > REST_DAYS.size();
        }

        boolean isDue(LocalDate today) {
            return !isLearned() && !due.isAfter(today);
        }

        Card after(boolean right, LocalDate today) {
            if (!right) {
                return new Card(mistake, 0, today.plusDays(1));
            }
            int rest = streak < REST_DAYS.size() ? REST_DAYS.get(streak) : 0;
            return isDue(today) ? new Card(mistake, streak + 1, today.plusDays(rest)) : this;
        }

        String toLine() {
            String last = mistake.lastMove().map(Square::toString).orElse("-");
            return Stream.of("mistake", mistake.position(), last, mistake.played(), mistake.best(), streak, due)
                    .map(Object::toString)
                    .collect(Collectors.joining(" "));
        }
    }
}
