package org.asobiba.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BuiltInBundleTest {
    @Test
    void aLevelAndAStartAreBothOptional() {
        assertThat(BuiltInBundle.listed("reference:file:a.b_1.0.jar@2:start,reference:file:c-d_2.jar@7,"
                        + "reference:file:plugins/e.jar@start,f.jar"))
                .containsExactly(
                        new BuiltInBundle("a.b_1.0.jar", 2, true),
                        new BuiltInBundle("c-d_2.jar", 7, false),
                        new BuiltInBundle("e.jar", 4, true),
                        new BuiltInBundle("f.jar", 4, false));
    }
}
