/** The plug-in manager, and installing packs from the window. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.plugins;
