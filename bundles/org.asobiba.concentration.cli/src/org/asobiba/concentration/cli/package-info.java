/** The {@code asobiba decks} commands. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.concentration.cli;
