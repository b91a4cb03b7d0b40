package org.asobiba.storage;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;

/** Stops dead after so many steps, with the draft that it was writing half done. */
final class DyingFiles extends StoreFixture.QuickFiles {
    private volatile int stepsLeft;

    DyingFiles(int steps) {
        stepsLeft = steps;
    }

    boolean isDead() {
        return stepsLeft < 0;
    }

    @Override
    public void writeDraft(Path draft, Content content) throws IOException {
        if (!isDead()) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            content.writeTo(bytes);
            super.writeDraft(draft, out -> out.write(bytes.toByteArray(), 0, bytes.size() / 2));
        }
        step();
        super.writeDraft(draft, content);
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
        step();
        super.rename(from, to);
    }

    @Override
    public void delete(Path file) throws IOException {
        step();
        super.delete(file);
    }

    private void step() throws IOException {
        if (--stepsLeft < 0) {
            throw new IOException("killed");
        }
    }
}
