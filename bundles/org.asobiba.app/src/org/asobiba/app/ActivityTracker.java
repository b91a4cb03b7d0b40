package org.asobiba.app;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.asobiba.plugins.Plugins;
import org.asobiba.ui.Activity;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.util.tracker.ServiceTracker;

/** Follows the Activity services by their properties alone, so that none of their classes loads before it is used. */
@NonNullByDefault({})
final class ActivityTracker extends ServiceTracker<Activity, InstalledActivity> {
    private final List<InstalledActivity> activities = new CopyOnWriteArrayList<>();
    private final Plugins plugins;
    private final Runnable changed;

    ActivityTracker(BundleContext context, Plugins plugins, Runnable changed) {
        super(context, Activity.class, null);
        this.plugins = plugins;
        this.changed = changed;
    }

    /** Those that are here now, in the order of their ids. */
    List<InstalledActivity> activities() {
        return activities.stream()
                .sorted(Comparator.comparing(InstalledActivity::id))
                .toList();
    }

    @Override
    public InstalledActivity addingService(ServiceReference<Activity> reference) {
        Bundle bundle = reference.getBundle();
        Consumer<Throwable> failed = failure -> {
            ILog.of(ActivityTracker.class).error("An activity of " + bundle.getSymbolicName() + " failed", failure);
            plugins.report(bundle, failure);
        };
        if (!(reference.getProperty(Activity.ID) instanceof String id && id.matches("[a-z0-9-]{1,40}"))) {
            failed.accept(new IllegalArgumentException("an activity needs the property " + Activity.ID
                    + ", of up to 40 small letters, digits and hyphens"));
            return null;
        }
        InstalledActivity installed = new InstalledActivity(
                id,
                Boolean.parseBoolean(String.valueOf(reference.getProperty(Activity.ON_HOME))),
                () -> Objects.requireNonNull(context.getService(reference), "its service cannot be made"),
                failed);
        activities.add(installed);
        changed.run();
        return installed;
    }

    @Override
    public void removedService(ServiceReference<Activity> reference, InstalledActivity installed) {
        activities.remove(installed);
        changed.run();
    }
}
