/** The Home part, with a tile for each game. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.home;
