package org.asobiba.product.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.asobiba.product.Checkout;

/** A file in {@code releng/promised}. Lines may be added to it, and none that was released may go. */
record Promise(String fileName) {
    void assertKeptBy(Stream<String> offered) throws IOException {
        List<String> actual = offered.distinct().sorted().toList();
        Path draft = Files.write(
                Checkout.ROOT.resolve("releng/checking/org.asobiba.product.tests/target/" + fileName), actual);
        Path file = Checkout.ROOT.resolve("releng/promised").resolve(fileName);
        List<String> promised = Files.readAllLines(file);
        assertThat(promised.stream().filter(line -> !actual.contains(line)))
                .as("gone, although %s promises them", file)
                .isEmpty();
        assertThat(actual.stream().filter(line -> !promised.contains(line)))
                .as("new; if they are meant to be kept for ever, copy %s over %s", draft, file)
                .isEmpty();
    }
}
