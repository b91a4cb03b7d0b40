/** The Statistics window and the list of recent games. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.statistics;
