/** Reads and writes records of Reversi games. {@link org.asobiba.reversi.records.RecordReader} is the way in. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.records;
