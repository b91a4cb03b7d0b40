package org.asobiba.cli.instance;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.storage.PersonId;

/** A request as bytes. A release that does not know its first byte refuses it. */
final class RequestCodec {
    private static final int HOME = 'H';
    private static final int OPEN_FILE = 'F';
    private static final int PLAY = 'P';
    private static final int CONTINUE = 'R';
    private static final int PEOPLE_CHANGED = 'C';

    private RequestCodec() {}

    static void write(WindowRequest request, DataOutput out) throws IOException {
        if (request instanceof WindowRequest.OpenFile open) {
            out.writeByte(OPEN_FILE);
            out.writeUTF(open.file().toUri().toString());
        } else if (request instanceof WindowRequest.Play play) {
            out.writeByte(PLAY);
            out.writeUTF(play.gameId());
            out.writeUTF(play.level().orElse(""));
            out.writeBoolean(play.seed().isPresent());
            out.writeLong(play.seed().orElse(0));
            out.writeShort(play.sets().size());
            for (Map.Entry<String, String> set : play.sets().entrySet()) {
                out.writeUTF(set.getKey());
                out.writeUTF(set.getValue());
            }
            writePerson(play.person(), out);
        } else if (request instanceof WindowRequest.Continue resume) {
            out.writeByte(CONTINUE);
            out.writeUTF(resume.gameId());
            writePerson(resume.person(), out);
        } else if (request instanceof WindowRequest.PeopleChanged) {
            out.writeByte(PEOPLE_CHANGED);
        } else {
            out.writeByte(HOME);
        }
    }

    static WindowRequest read(DataInput in) throws IOException {
        return switch (in.readByte()) {
            case HOME -> new WindowRequest.Home();
            case OPEN_FILE -> readOpenFile(in.readUTF());
            case PLAY -> readPlay(in);
            case CONTINUE -> new WindowRequest.Continue(in.readUTF(), readPerson(in));
            case PEOPLE_CHANGED -> new WindowRequest.PeopleChanged();
            default -> throw new IOException("unknown request");
        };
    }

    private static WindowRequest readOpenFile(String uri) throws IOException {
        try {
            return new WindowRequest.OpenFile(Path.of(URI.create(uri)));
        } catch (IllegalArgumentException | FileSystemNotFoundException e) {
            throw new IOException("bad file in request", e);
        }
    }

    private static WindowRequest readPlay(DataInput in) throws IOException {
        String gameId = in.readUTF();
        Optional<String> level = Optional.of(in.readUTF()).filter(key -> !key.isEmpty());
        boolean seeded = in.readBoolean();
        long seed = in.readLong();
        Map<String, String> sets = new LinkedHashMap<>();
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            sets.put(in.readUTF(), in.readUTF());
        }

        return new WindowRequest.Play(
                gameId, level, seeded ? OptionalLong.of(seed) : OptionalLong.empty(), sets, readPerson(in));
    }

    private static void writePerson(Optional<PersonId> person, DataOutput out) throws IOException {
        out.writeUTF(person.map(PersonId::text).orElse(""));
    }

    private static Optional<PersonId> readPerson(DataInput in) throws IOException {
        return Optional.of(in.readUTF()).filter(id -> !id.isEmpty()).map(PersonId::new);
    }
}
