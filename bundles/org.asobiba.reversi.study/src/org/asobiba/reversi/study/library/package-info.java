/** Reads the folders of game records that a household has added, and searches their games. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.study.library;
