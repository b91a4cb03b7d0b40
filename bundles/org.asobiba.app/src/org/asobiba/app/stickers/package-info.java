/** The sticker book, which fills up as stars are won. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.stickers;
