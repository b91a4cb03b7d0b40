/** The Go Text Protocol, version 2, as Reversi programs speak it. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.cli.gtp;
