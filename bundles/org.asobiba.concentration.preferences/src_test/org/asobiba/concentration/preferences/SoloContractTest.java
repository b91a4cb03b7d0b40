package org.asobiba.concentration.preferences;

import java.util.List;
import org.asobiba.core.option.Options;
import org.asobiba.testkit.OldSave;

class SoloContractTest extends MemoryContract {
    @Override
    protected MemorySolo game() {
        return new MemorySolo();
    }

    @Override
    protected List<Options> otherOptions() {
        return List.of(set(game(), "rows=2 columns=4 match-size=4 characters=山川 mismatch-ms=300"));
    }

    @Override
    protected List<OldSave> oldSaves() {
        return List.of(OldSave.beside(getClass(), "solo-1.asobiba", List.of(3)));
    }
}
