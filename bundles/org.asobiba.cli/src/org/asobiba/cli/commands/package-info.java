/** The application that every launch runs, and the commands that come with it. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.cli.commands;
