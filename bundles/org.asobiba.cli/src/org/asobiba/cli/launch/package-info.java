/** What a launch needs from the rest of the product: its plug-ins and its window. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.cli.launch;
