/** What screen readers and input methods need, which SWT does differently on each platform. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.ui.access;
