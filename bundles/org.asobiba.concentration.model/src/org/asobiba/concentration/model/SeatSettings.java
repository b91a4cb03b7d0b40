package org.asobiba.concentration.model;

import java.time.Duration;
import java.util.Optional;

/**
 * One player.
 *
 * @param name as a person typed it, or empty for the usual one
 * @param limit the time for each pick before any match is taken, unless this player has no clock
 */
public record SeatSettings(String name, PlayerKind kind, Optional<Duration> limit) {}
