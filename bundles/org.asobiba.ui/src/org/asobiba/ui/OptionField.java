package org.asobiba.ui;

import java.util.function.Consumer;
import org.eclipse.swt.widgets.Composite;

/** A game's own control for one option on its preference page. */
@FunctionalInterface
public interface OptionField {
    /**
     * Makes exactly one control in the parent. Values are text, as commands write them.
     *
     * @param chosen to be told each value that the player chooses
     * @return what the page calls to show a value, at first and after Restore defaults
     */
    Consumer<String> create(Composite parent, Consumer<String> chosen);
}
