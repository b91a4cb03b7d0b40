package org.example.lightsout.preferences;

import org.asobiba.testkit.GameContract;
import org.example.lightsout.model.Lanterns;

class LightsOutTest extends GameContract<Integer, Lanterns, Integer> {
    @Override
    protected LightsOut game() {
        return new LightsOut();
    }
}
