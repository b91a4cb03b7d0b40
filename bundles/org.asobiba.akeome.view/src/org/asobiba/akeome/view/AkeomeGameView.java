package org.asobiba.akeome.view;

import java.time.Year;
import java.util.List;
import java.util.Optional;
import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.preferences.AkeomeGame;
import org.asobiba.akeome.preferences.AkeomeOptions;
import org.asobiba.core.option.Options;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameView;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.Table;
import org.asobiba.ui.TypedView;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;
import org.osgi.service.component.annotations.Component;

/** Offers Akeome's look to the platform. */
@Component(service = GameView.class)
public final class AkeomeGameView extends TypedView<AkeomeMove, AkeomeView, AkeomeEvent> {
    public AkeomeGameView() {
        super(new AkeomeGame());
    }

    @Override
    public Board<AkeomeMove, AkeomeView, AkeomeEvent> board(Table<AkeomeMove, AkeomeView> table) {
        AkeomeInput input = new AkeomeInput(table);
        Years years = Years.of(table, Year.now());
        CelebrationAnimation celebration = new CelebrationAnimation(table, years);
        BallFaces faces = new BallFaces(table.view().settings().wording(), table.option(AkeomeOptions.LATIN));
        return new Board<>(
                        new WellPainter(table, faces, celebration, input::pointer),
                        input,
                        new AkeomeDescriber(table, faces, years, new SideCards(table, faces, years, celebration)))
                .opensWith(Board.Opening.TITLE);
    }

    @Override
    public void paintTile(Surface surface, Box box) {
        AkeomePictures.tile(surface, box);
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(
                new HelpTopic(text("help.trace"), text("help.trace.body"), AkeomePictures::tracing),
                new HelpTopic(text("help.gold"), text("help.gold.body"), AkeomePictures::celebration),
                new HelpTopic(text("help.top"), text("help.top.body"), AkeomePictures::danger),
                new HelpTopic(text("help.keys"), text("help.keys.body"), AkeomePictures::keys));
    }

    @Override
    public Optional<Drawing> picture(String pickerKey, Options options) {
        return PickerPictures.of(pickerKey, options);
    }
}
