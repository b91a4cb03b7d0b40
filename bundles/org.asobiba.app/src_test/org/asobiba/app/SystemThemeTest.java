package org.asobiba.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SystemThemeTest {
    @ParameterizedTest
    @CsvSource({
        "prefer-dark, Adwaita, true",
        "default, Adwaita, false",
        "prefer-light, Yaru, false",
        "default, Mint-Y-Dark, true",
        "'', Mint-Y-Dark-Aqua, true",
        "'', Adwaita:dark, true",
        "'', Breeze-Dark, true",
        "'', Mint-Y, false",
        // Only its title bars are dark.
        "'', Arc-Darker, false"
    })
    void theSchemeOrTheThemesNameMakesItDark(String scheme, String name, boolean dark) {
        assertThat(SystemTheme.isDark(scheme, name)).isEqualTo(dark);
    }
}
