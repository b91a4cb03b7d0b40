package org.asobiba.concentration.preferences;

import java.util.List;
import org.asobiba.core.option.Options;
import org.asobiba.testkit.OldSave;

class DuelContractTest extends MemoryContract {
    @Override
    protected MemoryDuel game() {
        return new MemoryDuel();
    }

    @Override
    protected List<Options> otherOptions() {
        return List.of(set(game(), "rows=2 columns=6 copies=6 match-size=3 first=computer mismatch-ms=0"));
    }

    @Override
    protected List<OldSave> oldSaves() {
        return List.of(OldSave.beside(getClass(), "duel-1.asobiba", List.of(0, 4)));
    }
}
