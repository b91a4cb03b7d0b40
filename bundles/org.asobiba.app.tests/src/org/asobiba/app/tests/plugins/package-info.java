/** Switches, installs and breaks plug-ins in the running application. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.tests.plugins;
