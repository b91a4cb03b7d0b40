package org.asobiba.akeome.view;

import java.util.stream.Stream;
import org.asobiba.testkit.view.ViewContract;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class AkeomeViewContractTest {
    @TestFactory
    Stream<DynamicTest> theViewIsSound() {
        return ViewContract.testsOf(new AkeomeGameView());
    }
}
