/** Tests of the source tree as a whole. */
package org.asobiba.product.architecture;
