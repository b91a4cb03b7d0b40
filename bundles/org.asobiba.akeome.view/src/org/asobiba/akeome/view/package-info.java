/** Akeome in the window: its part, its painter, its gestures and its words. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.akeome.view;
