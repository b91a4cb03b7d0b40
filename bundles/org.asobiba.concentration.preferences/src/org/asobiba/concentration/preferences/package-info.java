/** The three memory games: their options and levels, and the settings that these give the rules. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.concentration.preferences;
