/** Turns a picture file into a small upright copy in sRGB. Only this package uses AWT and the image libraries. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.concentration.pictures.decode;
