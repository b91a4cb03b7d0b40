/** How Lights Out looks. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.example.lightsout.view;
