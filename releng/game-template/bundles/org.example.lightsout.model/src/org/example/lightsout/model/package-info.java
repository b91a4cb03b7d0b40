/** The rules of Lights Out. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.example.lightsout.model;
