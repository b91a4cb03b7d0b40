/** Akeome's options and levels, and the service that offers the game to the platform. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.akeome.preferences;
