/** The soak, and the benchmark of frames, which runs only when it is named. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.asobiba.app.tests.measure;
