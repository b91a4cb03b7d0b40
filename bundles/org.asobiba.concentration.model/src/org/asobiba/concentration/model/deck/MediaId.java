package org.asobiba.concentration.model.deck;

import java.util.regex.Pattern;

/**
 * Names a stored photo or sound by its content.
 *
 * @param hash the SHA-256 of its bytes, in lower-case hexadecimal
 */
public record MediaId(String hash) {
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");

    public MediaId {
        if (!HASH.matcher(hash).matches()) {
            throw new IllegalArgumentException("Not a SHA-256: " + hash);
        }
    }
}
