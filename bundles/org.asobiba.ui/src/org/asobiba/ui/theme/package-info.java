/** The palettes, and how they reach widgets and surfaces. Not for games. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.ui.theme;
