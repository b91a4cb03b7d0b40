/** The {@code asobiba reversi} commands. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.cli;
