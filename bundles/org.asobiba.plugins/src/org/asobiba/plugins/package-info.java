/** Starts and stops the plug-ins that bring games, and installs them from packs. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.plugins;
