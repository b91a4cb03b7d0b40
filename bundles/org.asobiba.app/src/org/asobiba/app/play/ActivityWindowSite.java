package org.asobiba.app.play;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.asobiba.app.Appearance;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.Notices;
import org.asobiba.app.stickers.StarCounts;
import org.asobiba.app.stickers.StickerBook;
import org.asobiba.core.platform.Guard;
import org.asobiba.storage.PersonRecord;
import org.asobiba.storage.Store;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.Sound;
import org.asobiba.ui.StarCard;
import org.asobiba.ui.art.Sticker;
import org.asobiba.ui.frame.StarAward;
import org.asobiba.ui.frame.TabGuard;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Widget;

/** What an activity's tab may ask beyond any tab's. It lasts as long as the composite that the activity fills. */
final class ActivityWindowSite extends WindowSite implements ActivitySite {
    private final Composite page;
    private final Store store;
    private final PersonRecord record;
    private final GameRegistry registry;
    private final Appearance appearance;
    private final Guard guard;

    ActivityWindowSite(Composite page, String id, Guard guard, IEclipseContext context) {
        super(page, context.get(Store.class), context.get(Navigator.class), context.get(Notices.class), () -> guard);
        this.page = page;
        this.guard = guard;
        store = context.get(Store.class);
        registry = context.get(GameRegistry.class);
        appearance = context.get(Appearance.class);
        record = store.record(owner(), id);
        TabGuard.install(page, guard);
    }

    @Override
    public void after(Duration wait, Widget owner, Runnable action) {
        page.getDisplay().timerExec((int) wait.toMillis(), () -> {
            if (!owner.isDisposed()) {
                guard.run(action);
            }
        });
    }

    @Override
    public Runnable guarded(Runnable action) {
        return () -> guard.run(action);
    }

    @Override
    public void sound(Sound sound) {
        appearance.play(sound);
    }

    @Override
    public boolean isForSmallChild() {
        return store.people().current().smallChild();
    }

    @Override
    public Map<String, String> record() {
        return record.entries();
    }

    @Override
    public void keep(Map<String, String> changes) {
        record.update(changes);
    }

    @Override
    public StarCard award(int stars, Map<String, String> changes) {
        int before = StarCounts.total(store, registry);
        keep(changes);
        List<Sticker> won = StickerBook.earnedBetween(before, StarCounts.total(store, registry));
        StarAward award = new StarAward(stars, won.stream().reduce((earlier, later) -> later));
        return new StarCard(
                (surface, box) -> award.draw(surface, box, box.height() / award.heightInEms()), award.words());
    }
}
