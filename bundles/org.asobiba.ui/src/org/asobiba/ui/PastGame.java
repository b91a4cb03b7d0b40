package org.asobiba.ui;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game that is kept among the recent or the unfinished ones, in the texts of its save.
 *
 * @param when the time at which it ended or was set aside
 * @param result none if it is unfinished
 * @param options every value by key
 * @param moves in order, whoever made them
 */
public record PastGame(
        Instant when, Optional<PastResult> result, Map<String, String> options, String deal, List<String> moves) {}
