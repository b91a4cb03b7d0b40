/** Starts Equinox. These classes run on the plain class path, before there is a framework. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.launcher;
