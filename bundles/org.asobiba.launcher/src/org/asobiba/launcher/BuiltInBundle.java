package org.asobiba.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.startlevel.BundleStartLevel;

/** An entry of {@code osgi.bundles}, which the build writes from the product definition. */
record BuiltInBundle(String jarName, int startLevel, boolean autoStart) {
    private static final int DEFAULT_LEVEL = 4;

    /** Reads a list such as {@code reference:file:a.jar@2:start,reference:file:b.jar}. */
    static List<BuiltInBundle> listed(String list) {
        List<BuiltInBundle> bundles = new ArrayList<>();
        Matcher entry =
                Pattern.compile("([^:/,]+\\.jar)(?:@(\\d+)?(:?start)?)?").matcher(list);
        while (entry.find()) {
            int level = entry.group(2) == null ? DEFAULT_LEVEL : Integer.parseInt(entry.group(2));
            bundles.add(new BuiltInBundle(entry.group(1), level, entry.group(3) != null));
        }
        return bundles;
    }

    /** A class from the class path wakes no lazy bundle, so one that is to start does so at its level. */
    void install(BundleContext framework) throws BundleException {
        Bundle bundle = framework.installBundle(ClassPathConnector.locationOf(jarName));
        if (autoStart) {
            bundle.adapt(BundleStartLevel.class).setStartLevel(startLevel);
            bundle.start();
        }
    }
}
