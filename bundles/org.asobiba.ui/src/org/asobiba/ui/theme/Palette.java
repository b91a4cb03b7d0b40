package org.asobiba.ui.theme;

import java.util.function.Function;
import org.asobiba.ui.draw.Colour;
import org.asobiba.ui.draw.Tint;

/** The colour of each role in each theme. */
public enum Palette implements Function<Tint, Colour> {
    LIGHT,
    DARK,
    HIGH_CONTRAST;

    @Override
    public Colour apply(Tint tint) {
        int rgb = switch (tint) {
            case PAPER -> of(0xF6F1E7, 0x1C1E25, 0x000000);
            case PANEL -> of(0xFFFDF8, 0x2A2D37, 0x000000);
            case SUNKEN -> of(0xE9E1D1, 0x14161B, 0x242424);
            case LINE -> of(0xD9CFBB, 0x464B5A, 0xFFFFFF);
            case INK -> of(0x23262F, 0xF1ECE1, 0xFFFFFF);
            case MUTED -> of(0x5F6068, 0xB0B0B6, 0xFFFFFF);
            case INDIGO -> of(0x22406B, 0x9DBCEB, 0x7FE3FF);
            // A shade darker than the vermilion of the art, which misses 4.5 to 1 on paper.
            case VERMILION -> of(0xC53C29, 0xFF8570, 0xFFE600);
            case GOLD -> of(0xC9992E, 0xDDB04A, 0xFFD23F);
            case FELT -> of(0x2C7355, 0x2A6C50, 0x1B7A4B);
            case WOOD -> of(0x3B2A20, 0x4A362A, 0x303030);
            case NIGHT -> of(0x2B2340, 0x2B2545, 0x14141E);
            case CARD_BACK -> of(0x22406B, 0x2F5488, 0x1646A8);
            case WHITE -> 0xFFFFFF;
            case BLACK -> 0x17181C;
            case RED -> 0xC93F2B;
            case GREEN -> 0x25794F;
            case BLUE -> 0x1C6BB5;
            case PURPLE -> 0x7A49A8;
            case PINK -> 0xC93C76;
            case ORANGE -> 0xE8821E;
            case YELLOW -> 0xF2C531;
            case CYAN -> 0x2BB3C4;
        };
        return new Colour(rgb, 1);
    }

    public boolean isDark() {
        return this != LIGHT;
    }

    private int of(int light, int dark, int highContrast) {
        return switch (this) {
            case LIGHT -> light;
            case DARK -> dark;
            case HIGH_CONTRAST -> highContrast;
        };
    }
}
