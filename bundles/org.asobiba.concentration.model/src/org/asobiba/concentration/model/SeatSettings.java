package org.asobiba.concentration.model;

import java.time.Duration;
import java.util.Optional;

/**
 * One player.
 *
 * @param limit the time for each pick before any match is taken, unless this player has no clock
 */
public record SeatSettings(PlayerKind kind, Optional<Duration> limit) {}
