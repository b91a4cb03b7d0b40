package org.asobiba.ui.access;

import org.eclipse.swt.SWT;

/** SWT's internal bindings to the platform. They are found by name, since each platform's SWT has only its own. */
public final class Bindings {
    public static final boolean GTK = "gtk".equals(SWT.getPlatform());
    static final boolean COCOA = "cocoa".equals(SWT.getPlatform());

    private Bindings() {}

    public static Class<?> named(String name) throws ClassNotFoundException {
        return Class.forName("org.eclipse.swt.internal." + name, true, SWT.class.getClassLoader());
    }
}
