package org.asobiba.app.window;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Widget;
import org.osgi.framework.FrameworkUtil;

/** The application's icon. */
public final class Icon {
    private Icon() {}

    /** The icon, which is disposed with a widget. */
    public static Image load(Widget owner) {
        try (InputStream in = FrameworkUtil.getBundle(Icon.class)
                .getEntry("icons/asobiba.png")
                .openStream()) {
            Image image = new Image(owner.getDisplay(), new ImageData(in));
            owner.addListener(SWT.Dispose, event -> image.dispose());
            return image;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
