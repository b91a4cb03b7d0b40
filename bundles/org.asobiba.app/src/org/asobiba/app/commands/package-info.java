/** The handlers of the e4 commands. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.commands;
