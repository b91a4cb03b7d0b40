package org.asobiba.reversi.view.study;

import java.util.List;
import java.util.function.Consumer;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Widgets.Choice;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** A menu whose choices come in groups, with a line between them. */
final class ChoiceMenu {
    private ChoiceMenu() {}

    /** The words of a button that drops a menu. */
    static Text dropping(Text words) {
        return Text.join(" ", List.of(words, Text.of("▾")));
    }

    /** A choice's words, with the key that does the same. */
    static Text keyed(Text words, Object key) {
        return Text.join("\t", List.of(words, Text.of(key)));
    }

    /** Shows the menu under a button, or at the pointer for any other control. */
    static void show(Control owner, List<List<Choice>> groups, Consumer<Choice> chosen) {
        Menu menu = new Menu(owner);
        for (List<Choice> group : groups) {
            if (menu.getItemCount() > 0 && !group.isEmpty()) {
                new MenuItem(menu, SWT.SEPARATOR).setEnabled(false);
            }
            for (Choice choice : group) {
                MenuItem item = new MenuItem(menu, choice.ticked() ? SWT.CHECK : SWT.PUSH);
                item.setText(LegacyActionTools.escapeMnemonics(choice.words().get()));
                item.setSelection(choice.ticked());
                item.addListener(SWT.Selection, event -> chosen.accept(choice));
            }
        }
        // The chosen item hears of it only after the menu has gone, so the menu lasts until the next one.
        if (owner.getData(ChoiceMenu.class.getName()) instanceof Menu last) {
            last.dispose();
        } else {
            owner.addListener(SWT.Dispose, event -> ((Menu) owner.getData(ChoiceMenu.class.getName())).dispose());
        }
        owner.setData(ChoiceMenu.class.getName(), menu);
        if (owner instanceof Button) {
            menu.setLocation(owner.toDisplay(0, owner.getSize().y));
        }
        menu.setVisible(true);
    }
}
