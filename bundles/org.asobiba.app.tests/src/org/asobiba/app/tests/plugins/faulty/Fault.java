package org.asobiba.app.tests.plugins.faulty;

/** Where the game throws. A system property carries the choice into the pack's own copy of this class. */
public enum Fault {
    NOWHERE,
    GAME_COMPONENT,
    VIEW_COMPONENT,
    VIEW_ID,
    TILE,
    PART,
    PAINT,
    MOVE;

    private static final String PROPERTY = Fault.class.getName();

    public void arm() {
        System.setProperty(PROPERTY, name());
    }

    void reach() {
        if (name().equals(System.getProperty(PROPERTY))) {
            throw new IllegalStateException("broken " + name());
        }
    }
}
