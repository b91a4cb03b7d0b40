package org.asobiba.concentration.pictures.decode;

/**
 * What decoding a file gives.
 *
 * @param digest equal for files with identical bytes
 * @param encoded the scaled copy, as JPEG or PNG
 */
public record ScaledCopy(String digest, byte[] encoded) {}
