package org.asobiba.reversi.view.board;

import java.util.stream.Stream;
import org.asobiba.reversi.view.classic.ClassicView;
import org.asobiba.reversi.view.realtime.RealtimeView;
import org.asobiba.testkit.view.ViewContract;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ReversiViewContractTest {
    @TestFactory
    Stream<DynamicTest> theRealtimeViewIsSound() {
        return ViewContract.testsOf(new RealtimeView());
    }

    @TestFactory
    Stream<DynamicTest> theClassicViewIsSound() {
        return ViewContract.testsOf(new ClassicView());
    }
}
