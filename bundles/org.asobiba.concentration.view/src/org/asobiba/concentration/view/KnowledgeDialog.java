package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.ViewMessages.say;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairRecord;
import org.asobiba.concentration.view.deck.FacePainter;
import org.asobiba.core.text.Text;
import org.asobiba.ui.widgets.Sheet;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** Lists a deck's pairs by how well a person knows them, the weakest first. It ends with OK if they want to practise. */
final class KnowledgeDialog extends Sheet {
    private final List<Pair> pairs;
    private final List<Learner> learners;
    private List<Row> rows = List.of();

    /** A person at the table, with their record. */
    record Learner(Text name, Map<String, String> record) {}

    private record Row(Pair pair, PairRecord record) {
        String[] cells() {
            return new String[] {
                FacePainter.of(pair.first()).name().get(),
                FacePainter.of(pair.second()).name().get(),
                say("known." + record.knowledge().name().toLowerCase(Locale.ROOT))
                        .get(),
                Integer.toString(record.misses()),
                Integer.toString(record.finds())
            };
        }
    }

    KnowledgeDialog(Shell parent, Text deckName, List<Pair> pairs, List<Learner> learners) {
        super(parent, say("known.title", deckName));
        this.pairs = pairs;
        this.learners = learners;
    }

    @Override
    protected Optional<Text> action() {
        return Optional.of(say("known.practise"));
    }

    @Override
    protected void fill(Composite body) {
        Optional<Combo> who = learners.size() > 1 ? Optional.of(new Combo(body, SWT.READ_ONLY)) : Optional.empty();
        GridDataFactory line =
                GridDataFactory.fillDefaults().grab(true, false).hint(Widgets.ems(body, 40), SWT.DEFAULT);
        Label summary = Widgets.label(body, Text.NONE);
        line.applyTo(summary);
        Table list = createList(body);
        line.applyTo(Widgets.note(body, say("known.hint")));
        who.ifPresent(combo -> {
            learners.forEach(learner -> combo.add(learner.name().get()));
            combo.select(0);
            Widgets.name(combo, () -> say("known.who"));
            combo.addListener(SWT.Selection, event -> show(learners.get(combo.getSelectionIndex()), summary, list));
        });
        show(learners.get(0), summary, list);
    }

    private Table createList(Composite body) {
        Table list = new Table(body, SWT.VIRTUAL | SWT.FULL_SELECTION | SWT.BORDER);
        list.setHeaderVisible(true);
        Widgets.name(list, () -> say("known.button"));
        for (String key : List.of("first", "second", "state", "misses", "finds")) {
            int index = list.getColumnCount();
            TableColumn column = new TableColumn(list, index < 3 ? SWT.LEFT : SWT.RIGHT);
            column.setText(say("known." + key).get());
            column.setWidth(Widgets.ems(list, index < 2 ? 10 : index == 2 ? 7.5 : 5.5));
        }
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.ems(body, 40), Widgets.ems(body, 17))
                .applyTo(list);
        list.addListener(
                SWT.SetData,
                event -> ((TableItem) event.item).setText(rows.get(event.index).cells()));
        return list;
    }

    private void show(Learner learner, Label summary, Table list) {
        rows = pairs.stream()
                .map(pair -> new Row(pair, PairRecord.of(pair.id(), learner.record())))
                .sorted(Comparator.comparing((Row row) -> row.record().knowledge())
                        .thenComparing(row -> -row.record().misses()))
                .toList();
        Widgets.say(
                summary,
                say(
                        "known.summary",
                        learner.name(),
                        count(PairRecord.Knowledge.KNOWN),
                        count(PairRecord.Knowledge.WEAK),
                        count(PairRecord.Knowledge.UNTRIED)));
        list.setItemCount(rows.size());
        list.clearAll();
    }

    private long count(PairRecord.Knowledge knowledge) {
        return rows.stream()
                .filter(row -> row.record().knowledge() == knowledge)
                .count();
    }
}
