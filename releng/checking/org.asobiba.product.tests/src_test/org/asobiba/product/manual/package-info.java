/** Checks on the README and the pages under docs. */
package org.asobiba.product.manual;
