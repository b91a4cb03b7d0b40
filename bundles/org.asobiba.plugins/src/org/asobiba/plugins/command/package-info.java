/** The plug-ins as the command line sees them. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.plugins.command;
