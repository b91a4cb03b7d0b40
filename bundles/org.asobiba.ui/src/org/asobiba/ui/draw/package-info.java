/** Vector drawing in the theme's colours, and the geometry of a board. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.ui.draw;
