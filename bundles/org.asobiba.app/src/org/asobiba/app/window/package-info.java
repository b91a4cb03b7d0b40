/** Starts the e4 workbench, and keeps its window and parts. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.window;
