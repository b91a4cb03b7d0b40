package org.asobiba.concentration.preferences;

import java.util.List;
import org.asobiba.core.option.Options;
import org.asobiba.testkit.OldSave;

class PartyContractTest extends MemoryContract {
    @Override
    protected MemoryParty game() {
        return new MemoryParty();
    }

    @Override
    protected List<Options> otherOptions() {
        return List.of(set(
                game(),
                "players=4 first=3 player-2=computer clock=on clock-ms-1=400 clock-ms-3=0 clock-step-ms=-2000"
                        + " mismatch-ms=0 rows=2 columns=4"));
    }

    @Override
    protected List<OldSave> oldSaves() {
        return List.of(OldSave.beside(getClass(), "party-1.asobiba", List.of(0, 0, 2)));
    }
}
