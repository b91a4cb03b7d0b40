/** Keeps to one window for each data folder, by handing later launches to the first. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.cli.instance;
