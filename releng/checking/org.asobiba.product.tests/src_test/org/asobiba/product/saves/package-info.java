/** The window as a process: launched twice, and killed. */
package org.asobiba.product.saves;
