package org.asobiba.akeome.view;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.GameView;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;
import org.osgi.service.component.annotations.Component;

/** Offers Akeome's look to the platform. */
@Component(service = GameView.class)
public final class AkeomeGameView implements GameView {
    private static final Messages MESSAGES = Messages.beside(AkeomeGameView.class);

    @Override
    public String gameId() {
        return "akeome";
    }

    @Override
    public Class<?> part() {
        return AkeomePart.class;
    }

    @Override
    public void paintTile(Surface surface, Box box) {
        AkeomePictures.tile(surface, box);
    }

    @Override
    public Text howToPlay() {
        return MESSAGES.text("how-to-play");
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(
                new HelpTopic(MESSAGES.text("help.trace"), MESSAGES.text("help.trace.body"), AkeomePictures::tracing),
                new HelpTopic(MESSAGES.text("help.gold"), MESSAGES.text("help.gold.body"), AkeomePictures::celebration),
                new HelpTopic(MESSAGES.text("help.top"), MESSAGES.text("help.top.body"), AkeomePictures::danger),
                new HelpTopic(MESSAGES.text("help.keys"), MESSAGES.text("help.keys.body"), AkeomePictures::keys));
    }

    @Override
    public Optional<Drawing> picture(String pickerKey, Options options) {
        return PickerPictures.of(pickerKey, options);
    }
}
