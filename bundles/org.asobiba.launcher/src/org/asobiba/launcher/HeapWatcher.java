package org.asobiba.launcher;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/**
 * Asks for a full collection when the heap has grown. Java 25's serial collector would rather enlarge the heap, up to a
 * quarter of the machine's memory, so every finished search table and photo would stay resident.
 */
final class HeapWatcher {
    /** This Java, and those before it, collect before they enlarge the heap. */
    private static final int LAST_THAT_COLLECTS_FIRST = 21;

    private static final long MIN_GROWTH = 96L << 20;

    private HeapWatcher() {}

    static void startIfNeeded() {
        if (Runtime.version().feature() > LAST_THAT_COLLECTS_FIRST) {
            Thread thread = new Thread(HeapWatcher::watch, "Asobiba heap");
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** Takes the bytes in use now, and those that the last full collection left. */
    static boolean hasGrown(long used, long kept) {
        return used - kept > Math.max(kept, MIN_GROWTH);
    }

    private static void watch() {
        long kept = 0;
        try {
            while (true) {
                awaitCollection();
                if (hasGrown(used(), kept)) {
                    System.gc();
                    kept = used();
                }
            }
        } catch (InterruptedException ending) {
            Thread.currentThread().interrupt();
        }
    }

    /** Any collection clears a weak reference to a new object, so this needs no timer. */
    private static void awaitCollection() throws InterruptedException {
        ReferenceQueue<Object> cleared = new ReferenceQueue<>();
        WeakReference<Object> marker = new WeakReference<>(new Object(), cleared);
        cleared.remove();
        Reference.reachabilityFence(marker);
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
