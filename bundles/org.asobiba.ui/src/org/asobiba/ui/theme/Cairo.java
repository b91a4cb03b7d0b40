package org.asobiba.ui.theme;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.asobiba.ui.access.Bindings;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;

/**
 * Drawing on GTK, by way of SWT's internal bindings. SWT 3.132 has no transparent image that stays in the X server, and
 * copies out all of an image's pixels each time that it is drawn.
 */
final class Cairo {
    private static final int FORMAT_ARGB32 = 0;
    private static final int CONTENT_COLOR_ALPHA = 0x3000;
    private static final int SURFACE_TYPE_XLIB = 3;
    private static final int FILTER_BILINEAR = 4;

    private static final Class<?> CAIRO = found(() -> Bindings.named("cairo.Cairo"));
    private static final Class<?> GDK = found(() -> Bindings.named("gtk.GDK"));

    private static final Method SAVE = cairo("save", long.class);
    private static final Method RESTORE = cairo("restore", long.class);
    private static final Method TRANSFORM = cairo("transform", long.class, double[].class);
    private static final Method SET_SOURCE =
            cairo("set_source_surface", long.class, long.class, double.class, double.class);
    private static final Method GET_SOURCE = cairo("get_source", long.class);
    private static final Method SET_FILTER = cairo("pattern_set_filter", long.class, int.class);
    private static final Method PAINT = cairo("paint_with_alpha", long.class, double.class);
    private static final Method COPY_PATH = cairo("copy_path", long.class);
    private static final Method APPEND_PATH = cairo("append_path", long.class, long.class);
    private static final Method DESTROY_PATH = cairo("path_destroy", long.class);
    private static final Method CLIP = cairo("clip", long.class);
    private static final Method GET_TARGET = cairo("get_target", long.class);
    private static final Method GET_TYPE = cairo("surface_get_type", long.class);
    private static final Method GET_SCALE =
            cairo("surface_get_device_scale", long.class, double[].class, double[].class);
    private static final Method NEW_SURFACE = cairo("image_surface_create", int.class, int.class, int.class);
    private static final Method ROOT_WINDOW = found(() -> GDK.getMethod("gdk_get_default_root_window"));
    private static final Method NEW_PIXMAP = found(
            () -> GDK.getMethod("gdk_window_create_similar_surface", long.class, int.class, int.class, int.class));
    private static final Method WRAP =
            found(() -> Image.class.getMethod("gtk_new", Device.class, int.class, long.class, long.class));

    private static final Field CONTEXT = found(() -> GC.class.getField("handle"));
    private static final Field PATH = found(() -> Path.class.getField("handle"));
    private static final Field SURFACE = found(() -> Image.class.getField("surface"));

    private static final boolean GTK_3 =
            !found(() -> Bindings.named("gtk.GTK").getField("GTK4").getBoolean(null));

    private Cairo() {}

    static Target targetOf(GC gc) {
        Object surface = call(GET_TARGET, read(CONTEXT, gc));
        double[] scale = {1};
        call(GET_SCALE, surface, scale, new double[1]);
        return new Target(call(GET_TYPE, surface).equals(SURFACE_TYPE_XLIB), scale[0]);
    }

    /** A clear image in our own memory, of so many pixels. */
    static Image clearImage(Device device, int width, int height) {
        return wrap(device, call(NEW_SURFACE, FORMAT_ARGB32, width, height));
    }

    /** A clear image in the X server, of so many units, each of as many pixels as the screen gives it. */
    static Image clearPixmap(Device device, int width, int height) {
        return wrap(device, call(NEW_PIXMAP, call(ROOT_WINDOW), CONTENT_COLOR_ALPHA, width, height));
    }

    /**
     * Draws an image with its corner at a place.
     *
     * @param bilinear whether to use the quick filter, which is good down to half size
     */
    static void paint(GC gc, Image image, int x, int y, double scale, double opacity, boolean bilinear) {
        Object context = read(CONTEXT, gc);
        call(SAVE, context);
        call(TRANSFORM, context, new double[] {scale, 0, 0, scale, x, y});
        call(SET_SOURCE, context, read(SURFACE, image), 0.0, 0.0);
        if (bilinear) {
            call(SET_FILTER, call(GET_SOURCE, context), FILTER_BILINEAR);
        }
        call(PAINT, context, opacity);
        call(RESTORE, context);
    }

    /**
     * Clips a paint event's context to just what has to be painted. SWT has widened that to one rectangle around it all,
     * but GTK 3 saves the context before each handler, so the exact clip is one step back. Call it before any drawing.
     */
    static void clipToDamage(GC gc) {
        if (GTK_3) {
            call(RESTORE, read(CONTEXT, gc));
            call(SAVE, read(CONTEXT, gc));
        }
    }

    /**
     * Draws inside a path and the present clip. SWT's own clip replaces the one that GTK gave, which lets a control that
     * is half scrolled away paint over the tabs and the menu bar.
     */
    static void clipped(GC gc, Path path, Runnable drawing) {
        Object context = read(CONTEXT, gc);
        Object outline = call(COPY_PATH, read(PATH, path));
        call(SAVE, context);
        call(APPEND_PATH, context, outline);
        call(DESTROY_PATH, outline);
        call(CLIP, context);
        try {
            drawing.run();
        } finally {
            call(RESTORE, context);
            // SWT passes a line's attributes on only when they change, and cairo has just gone back to earlier ones.
            gc.setLineAttributes(new LineAttributes(0));
        }
    }

    private static Image wrap(Device device, Object surface) {
        return (Image) call(WRAP, device, SWT.BITMAP, surface, 0L);
    }

    private static Method cairo(String name, Class<?>... parameters) {
        return found(() -> CAIRO.getMethod("cairo_" + name, parameters));
    }

    private static Object read(Field field, Object owner) {
        return found(() -> field.get(owner));
    }

    private static Object call(Method function, Object... arguments) {
        return found(() -> {
            @Nullable Object result = function.invoke(null, arguments);
            return result == null ? Void.TYPE : result;
        });
    }

    private static <T> T found(Reflection<T> reflection) {
        try {
            return reflection.get();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("SWT's bindings to cairo have changed", e);
        }
    }

    /**
     * What a graphics context draws on.
     *
     * @param inServer whether its pixels are in the X server
     * @param scale its pixels to one unit
     */
    record Target(boolean inServer, double scale) {}

    @FunctionalInterface
    private interface Reflection<T> {
        T get() throws ReflectiveOperationException;
    }
}
