package org.asobiba.concentration.pictures.lists;

import java.util.Optional;

/**
 * What a person has settled about a list. Whatever is empty is worked out from the list itself.
 *
 * @param header whether the first full row names the columns
 */
public record ListChoices(Optional<Separator> separator, Optional<Boolean> header) {
    public static final ListChoices NONE = new ListChoices(Optional.empty(), Optional.empty());

    public ListChoices withSeparator(Separator chosen) {
        return new ListChoices(Optional.of(chosen), header);
    }

    public ListChoices withHeader(boolean chosen) {
        return new ListChoices(separator, Optional.of(chosen));
    }
}
