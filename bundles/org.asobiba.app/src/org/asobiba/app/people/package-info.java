/** The people who play: their faces, choosing among them, and adding, editing and deleting one. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.people;
