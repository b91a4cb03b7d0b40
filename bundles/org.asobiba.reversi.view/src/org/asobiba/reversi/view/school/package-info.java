/** The School's tab, and the menus and exercise board that its sections share. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.reversi.view.school;
