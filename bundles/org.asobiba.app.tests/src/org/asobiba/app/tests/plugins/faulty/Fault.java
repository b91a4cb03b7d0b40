package org.asobiba.app.tests.plugins.faulty;

/** Where the game throws. A system property carries the choice into the pack's own copy of this class. */
public enum Fault {
    NOWHERE,
    GAME_COMPONENT,
    VIEW_COMPONENT,
    VIEW_ID,
    /** The view names a game that is not there. */
    STRAY_VIEW,
    TILE,
    PART,
    PAINT,
    MOVE,
    ONLY_IF,
    TIME_UNIT,
    RULES,
    FIELD,
    FIELD_CREATE,
    FIELD_SHOW,
    FIELD_CLICK,
    HELP,
    HELP_TEXT,
    HELP_PICTURE,
    DESCRIBE_SCORE,
    /** The sheet gains an option that has no label. */
    LABEL;

    private static final String PROPERTY = Fault.class.getName();

    public void arm() {
        System.setProperty(PROPERTY, name());
    }

    boolean isArmed() {
        return name().equals(System.getProperty(PROPERTY));
    }

    void reach() {
        if (isArmed()) {
            throw new IllegalStateException("broken " + name());
        }
    }
}
