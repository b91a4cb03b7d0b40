package org.asobiba.concentration.view;

import java.util.stream.Stream;
import org.asobiba.testkit.view.ViewContract;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class MemoryViewContractTest {
    @TestFactory
    Stream<DynamicTest> theViewsAreSound() {
        return Stream.of(new DuelView(), new PartyView(), new SoloView()).flatMap(ViewContract::testsOf);
    }
}
