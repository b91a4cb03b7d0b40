/** Game records in the window: opening, pasting, choosing among many, and exporting. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.view.records;
