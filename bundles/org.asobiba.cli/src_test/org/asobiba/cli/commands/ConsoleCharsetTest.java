package org.asobiba.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleCharsetTest {
    @ParameterizedTest
    @CsvSource({"ms932, windows-31j", "cp437, IBM437", "ANSI_X3.4-1968, UTF-8", "cp99999, UTF-8"})
    void aConsoleGetsItsOwnCharsetWhileAPipeBesideItStaysUtf8(String reported, String expected) {
        Properties system = new Properties();
        system.setProperty("sun.stderr.encoding", reported);

        assertThat(ConsoleCharset.of("stderr", system).name()).isEqualTo(expected);
        assertThat(ConsoleCharset.of("stdout", system).name()).isEqualTo("UTF-8");
    }

    @ParameterizedTest
    @CsvSource({"ms932,UTF-8,windows-31j", "MS932,MS932,UTF-8", "UTF-8,UTF-8,UTF-8"})
    void aLaterJavaNamesTheSystemsEncodingForAPipe(String named, String systems, String expected) {
        Properties system = new Properties();
        system.setProperty("stdout.encoding", named);
        system.setProperty("native.encoding", systems);

        assertThat(ConsoleCharset.of("stdout", system).name()).isEqualTo(expected);
    }
}
