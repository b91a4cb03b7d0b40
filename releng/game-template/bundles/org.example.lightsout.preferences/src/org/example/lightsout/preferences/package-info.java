/** The levels and labels of Lights Out. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.example.lightsout.preferences;
