package org.asobiba.testkit.view;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.SimpleRules;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;

/** Noughts and crosses against a random computer: a game with a draw and no score, on the simple rules. */
final class Noughts implements Game<Integer, String, Integer>, SimpleRules<String, Integer> {
    private static final String LINE = "^(?:...)*([xo])\\1\\1|([xo])..\\2..\\2|^([xo])...\\3...\\3|^..([xo]).\\4.\\4";

    @Override
    public String id() {
        return "noughts";
    }

    @Override
    public OptionSheet sheet() {
        return new OptionSheet(List.of(), List.of(Level.named("only")), "only");
    }

    @Override
    public Noughts rules(Options options) {
        return this;
    }

    @Override
    public List<Player> players(Options options) {
        return List.of(Player.PERSON, new Player.Computer("random", pace(options)));
    }

    @Override
    public boolean hasScore() {
        return false;
    }

    @Override
    public String start(String deal) {
        return ".........";
    }

    @Override
    public List<Integer> legalMoves(String cells, int seat) {
        return seat == toMove(cells)
                ? IntStream.range(0, 9)
                        .filter(cell -> cells.charAt(cell) == '.')
                        .boxed()
                        .toList()
                : List.of();
    }

    @Override
    public String after(String cells, int seat, Integer cell) {
        return cells.substring(0, cell) + "xo".charAt(seat) + cells.substring(cell + 1);
    }

    @Override
    public Standing standing(String cells) {
        if (Pattern.compile(LINE).matcher(cells).find()) {
            return Standing.wonBy(1 - toMove(cells));
        }
        return cells.contains(".") ? Standing.playing() : Standing.drawn();
    }

    @Override
    public Integer parse(String text) {
        return Integer.valueOf(text);
    }

    private static int toMove(String cells) {
        return cells.replace(".", "").length() % 2;
    }
}
