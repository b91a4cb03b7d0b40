/** What the protocols share: reading commands, and managing a clock. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.cli.protocol;
