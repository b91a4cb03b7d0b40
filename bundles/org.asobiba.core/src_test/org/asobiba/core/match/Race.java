package org.asobiba.core.match;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Outcome;
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.Text;

/** A toy for two: a move adds 1 or 2 to the mover's score, and the first to the goal wins. */
record Race(int goal, boolean realTime, Map<String, Bot<Integer, Race.Track, String>> bots)
        implements Game<Integer, Race.Track, String>, Rules<Race.Track, Integer, Race.Track, String> {
    static final int ENDLESS = Integer.MAX_VALUE;

    static Race byTurns(int goal) {
        return new Race(goal, false, Map.of());
    }

    static Race inRealTime(int goal) {
        return new Race(goal, true, Map.of());
    }

    Race withBot(String name, Bot<Integer, Track, String> bot) {
        return new Race(goal, realTime, Map.of(name, bot));
    }

    @Override
    public String id() {
        return "race";
    }

    @Override
    public OptionSheet sheet() {
        return new OptionSheet(List.of(), List.of(Level.named("only")), "only");
    }

    @Override
    public Rules<?, Integer, Track, String> rules(Options options) {
        return this;
    }

    @Override
    public List<Player> players(Options options) {
        return List.of(Player.PERSON, Player.PERSON);
    }

    @Override
    public Optional<Bot<Integer, Track, String>> bot(String name, int seat, Options options, Dice dice) {
        return Optional.ofNullable(bots.get(name));
    }

    @Override
    public Pace pace(Options options) {
        return realTime ? new Pace.Every(Duration.ofSeconds(1)) : Game.super.pace(options);
    }

    @Override
    public String deal(Dice dice) {
        return "0";
    }

    @Override
    public Track start(String deal) {
        return new Track(List.of(parse(deal), 0), 0, 0);
    }

    @Override
    public Outcome<Track, String> play(Track track, int seat, Integer move) {
        if (!moves(track, seat).contains(move)) {
            return new Outcome.Refusal<>(Text.of("Not now."));
        }
        List<Integer> scores = new ArrayList<>(track.scores());
        scores.set(seat, scores.get(seat) + move);
        return new Outcome.Step<>(new Track(scores, 1 - seat, track.ticks()), List.of(seat + "+" + move));
    }

    @Override
    public Track view(Track track) {
        return track;
    }

    @Override
    public List<Integer> moves(Track track, int seat) {
        return !standing(track).isOver() && (realTime || track.turn() == seat) ? List.of(1, 2) : List.of();
    }

    @Override
    public Standing standing(Track track) {
        List<Integer> scores = track.scores();
        return Collections.max(scores) >= goal ? Standing.highestWins(scores) : Standing.playing(scores);
    }

    @Override
    public String format(Integer move) {
        return move.toString();
    }

    @Override
    public Integer parse(String text) {
        return Integer.valueOf(text);
    }

    @Override
    public OptionalInt ticksUntilChange(Track track) {
        return realTime ? OptionalInt.of(1) : OptionalInt.empty();
    }

    @Override
    public Outcome.Step<Track, String> tick(Track track) {
        return new Outcome.Step<>(new Track(track.scores(), track.turn(), track.ticks() + 1), List.of());
    }

    @Override
    public boolean movesLandOnTicks() {
        return realTime;
    }

    record Track(List<Integer> scores, int turn, int ticks) {}
}
