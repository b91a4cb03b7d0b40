/** How a plug-in adds a command to the command line. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.cli;
