/** Reads the data files that ship in this bundle. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.school.data;
