/** Runs rules through time: live, replayed or simulated. Not for games. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.core.match;
