/** Holds each release to what earlier ones promised to programs. */
package org.asobiba.product.release;
