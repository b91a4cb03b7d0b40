/** The {@code sdk} command. {@code releng/sdk/assemble} compiles it into the SDK. */
package org.asobiba.sdk;
