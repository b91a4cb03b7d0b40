package org.asobiba.ui;

import java.util.List;
import java.util.Map;

/**
 * A finished game that is kept among the recent ones, in the texts of its save.
 *
 * @param options every value by key
 * @param moves in order, whoever made them
 */
public record PastGame(PastResult result, Map<String, String> options, String deal, List<String> moves) {}
