/** The preference dialog, generated from each game's options. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.preferences;
