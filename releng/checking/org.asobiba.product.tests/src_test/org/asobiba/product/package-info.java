/** Tests that run the built product as a process. */
package org.asobiba.product;
