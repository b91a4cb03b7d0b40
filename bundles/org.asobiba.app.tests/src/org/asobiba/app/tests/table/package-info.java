/** The table to set, and what a game ends with. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.tests.table;
