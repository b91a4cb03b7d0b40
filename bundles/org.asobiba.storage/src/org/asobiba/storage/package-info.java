/** Settings, saved games and statistics: answered from memory, and kept on disk by one thread. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.storage;
