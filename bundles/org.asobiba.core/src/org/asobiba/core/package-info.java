/** What a game's model implements: pure rules, computer players and dice. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.core;
