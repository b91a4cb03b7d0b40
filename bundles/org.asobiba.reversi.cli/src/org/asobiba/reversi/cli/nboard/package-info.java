/** The NBoard protocol, which Othello's own programs speak. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.cli.nboard;
