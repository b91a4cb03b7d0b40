/** The photos and the baseline of the picture benchmark. */
package org.asobiba.benchmark;
