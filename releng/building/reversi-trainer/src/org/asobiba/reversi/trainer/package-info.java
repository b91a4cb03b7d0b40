/** Trains the Reversi engine's pattern weights by seeded self-play. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.trainer;
