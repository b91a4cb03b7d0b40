package org.asobiba.ui;

import java.util.Optional;
import java.util.OptionalDouble;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Drawing;

/** A card in the side panel, for a player or a score. Start with {@link #of} and add what it needs. */
public final class ScoreCard {
    private final Text title;
    private final Text value;
    private Text detail = Text.NONE;
    private boolean active;
    private OptionalDouble meter = OptionalDouble.empty();
    private Optional<Drawing> badge = Optional.empty();
    private Optional<Drawing> art = Optional.empty();

    private ScoreCard(Text title, Text value) {
        this.title = title;
        this.value = value;
    }

    /** A card with a title on the left and a large value on the right. */
    public static ScoreCard of(Text title, Text value) {
        return new ScoreCard(title, value);
    }

    /** Adds a small line under the title. */
    public ScoreCard withDetail(Text line) {
        detail = line;
        return this;
    }

    /** Marks it as the player to move. */
    public ScoreCard activeIf(boolean toMove) {
        active = toMove;
        return this;
    }

    /** Adds a bar that is filled from 0 to 1. While the game runs, cards with a bar are asked for at every frame. */
    public ScoreCard withMeter(double fraction) {
        meter = OptionalDouble.of(Math.max(0, Math.min(1, fraction)));
        return this;
    }

    /** Adds a small square picture before the title, such as the player's disc. */
    public ScoreCard withBadge(Drawing picture) {
        badge = Optional.of(picture);
        return this;
    }

    /** Draws a picture under the title in place of the value, which screen readers still get. */
    public ScoreCard withArt(Drawing picture) {
        art = Optional.of(picture);
        return this;
    }

    /** Its title. */
    public Text title() {
        return title;
    }

    /** Its value. */
    public Text value() {
        return value;
    }

    /** Its small line. */
    public Text detail() {
        return detail;
    }

    /** Whether it is the player to move. */
    public boolean isActive() {
        return active;
    }

    /** Its bar. */
    public OptionalDouble meter() {
        return meter;
    }

    /** Its small picture. */
    public Optional<Drawing> badge() {
        return badge;
    }

    /** Its picture in place of the value. */
    public Optional<Drawing> art() {
        return art;
    }
}
