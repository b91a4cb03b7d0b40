package org.asobiba.akeome.model;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/** Deals and moves as a save holds them. */
final class Notation {
    private static final Messages MESSAGES = Messages.beside(Notation.class);
    private static final Pattern DEAL = Pattern.compile("(-?\\d{1,19})(?: ([.1-9/]{1,400}))?");
    private static final Pattern LINK = Pattern.compile("link \\d{1,9}");
    private static final Pattern WORD = Pattern.compile("word( \\d{1,9}){1,9}");
    private static final String LET_GO = "let go";

    private Notation() {}

    /**
     * Reads a seed, and after it any rows that lie in the well at the start. The last is the bottom row, a dot is an
     * empty cell and a digit is a position in the word: {@code 7 ..43..../..12....}.
     */
    static AkeomeState start(String deal, AkeomeSettings settings) {
        Matcher parts = DEAL.matcher(deal);
        if (!parts.matches() || new BigInteger(parts.group(1)).bitLength() >= Long.SIZE) {
            throw badDeal(settings);
        }
        String rows = parts.group(2);
        List<Ball> balls = rows == null ? List.of() : balls(List.of(rows.split("/", -1)), settings);
        Well well = Well.empty(settings.size()).with(balls);
        AkeomeView view = new AkeomeView(settings, well, Trace.NONE, new Timers(1, 1, 0, 0), 0, false);
        return new AkeomeState(view, Long.parseLong(parts.group(1)), balls.size());
    }

    private static List<Ball> balls(List<String> rows, AkeomeSettings settings) {
        AkeomeSettings.Size size = settings.size();
        Pattern wholeRow = Pattern.compile("[.1-" + settings.word().length() + "]{" + size.columns() + "}");
        if (rows.size() > size.rows() || !rows.stream().allMatch(wholeRow.asMatchPredicate())) {
            throw badDeal(settings);
        }
        List<Ball> balls = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < size.columns(); column++) {
                char cell = rows.get(row).charAt(column);
                if (cell != '.') {
                    Place place = new Place(column, size.rows() - rows.size() + row);
                    int letter = settings.word().firstLike(cell - '1');
                    balls.add(new Ball(balls.size() + 1, Ball.Kind.PLAIN, letter, place, false));
                }
            }
        }
        return balls;
    }

    private static BadInput badDeal(AkeomeSettings settings) {
        AkeomeSettings.Size size = settings.size();
        return new BadInput(MESSAGES.text(
                "bad-deal", size.rows(), size.columns(), settings.word().length()));
    }

    static String format(AkeomeMove move) {
        if (move instanceof AkeomeMove.Link link) {
            return "link " + link.ball();
        }
        if (move instanceof AkeomeMove.Spell spell) {
            return spell.balls().stream().map(String::valueOf).collect(Collectors.joining(" ", "word ", ""));
        }
        return LET_GO;
    }

    static AkeomeMove parse(String text) {
        if (LINK.matcher(text).matches()) {
            return new AkeomeMove.Link(ids(text).get(0));
        }
        if (WORD.matcher(text).matches()) {
            return new AkeomeMove.Spell(ids(text));
        }
        if (LET_GO.equals(text)) {
            return new AkeomeMove.LetGo();
        }
        throw new BadInput(MESSAGES.text("bad-move"));
    }

    private static List<Integer> ids(String move) {
        return Arrays.stream(move.split(" ")).skip(1).map(Integer::valueOf).toList();
    }
}
