package org.example.lightsout.view;

import org.asobiba.testkit.view.ViewContract;
import org.example.lightsout.model.LightsOutRules.State;

class LightsOutTest extends ViewContract<Integer, State, Integer> {
    @Override
    protected LightsOutView view() {
        return new LightsOutView();
    }
}
