package org.asobiba.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandleInfo;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * What Java is to put in its class archive, in the form of {@code -XX:DumpLoadedClassList}. Java would learn the lambdas
 * and references from a trial run, but an installer has no display for one. So they are read from the class files, and
 * only the classes' names are recorded beforehand.
 *
 * @param linksAhead whether this Java links classes ahead of time, which takes other lines
 */
record ArchiveList(boolean linksAhead) {
    /** The tags of a constant pool's classes, fields, methods, interface methods and dynamic calls. */
    private static final Set<Integer> REFERENCE_TAGS = Set.of(7, 9, 10, 11, 18);

    static ArchiveList forThisJava() {
        return new ArchiveList(Runtime.version().feature() >= 25);
    }

    /** The classes that the window and the commands load. Each line holds a package and then its classes. */
    static List<String> recordedClasses() throws IOException {
        List<String> names = new ArrayList<>();
        try (InputStream list = ArchiveList.class.getResourceAsStream("start-classes.txt")) {
            for (String line : new String(list.readAllBytes(), StandardCharsets.UTF_8).split("\n")) {
                String[] words = line.strip().replace('.', '/').split(" ");
                for (int index = 1; index < words.length && !line.startsWith("#"); index++) {
                    names.add(words[0] + "/" + words[index]);
                }
            }
        }
        return names;
    }

    /** A class that this system or this Java lacks is left out. */
    List<String> lines(List<String> classNames) throws IOException {
        List<String> classes = new ArrayList<>();
        Set<String> links = new LinkedHashSet<>();
        for (String name : classNames) {
            try (InputStream file = ClassLoader.getSystemResourceAsStream(name + ".class")) {
                if (file != null) {
                    classes.add(name);
                    ClassReader reader = new ClassReader(file);
                    links.addAll(linksAhead ? references(reader) : lambdas(reader));
                }
            } catch (IllegalArgumentException newerThanAsm) {
                // The class is archived all the same, and Java links it when it is used.
            }
        }
        classes.addAll(links);
        return classes;
    }

    private static List<String> references(ClassReader reader) {
        StringJoiner indexes = new StringJoiner(" ");
        for (int index = 1; index < reader.getItemCount(); index++) {
            // A long or a double takes two indexes, of which the second has no entry.
            int offset = reader.getItem(index);
            if (offset > 0 && REFERENCE_TAGS.contains(reader.readByte(offset - 1))) {
                indexes.add(String.valueOf(index));
            }
        }
        return List.of("@cp " + reader.getClassName() + " " + indexes);
    }

    private static List<String> lambdas(ClassReader reader) {
        LambdaFinder finder = new LambdaFinder(reader.getClassName());
        reader.accept(finder, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        return finder.lines;
    }

    @NonNullByDefault({})
    private static final class LambdaFinder extends ClassVisitor {
        private final String className;
        private final List<String> lines = new ArrayList<>();

        LambdaFinder(String className) {
            super(Opcodes.ASM9);
            this.className = className;
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
            return new MethodVisitor(api) {
                @Override
                public void visitInvokeDynamicInsn(String method, String factory, Handle bootstrap, Object... given) {
                    if ("metafactory".equals(bootstrap.getName()) && given[1] instanceof Handle body) {
                        lines.add("@lambda-proxy %s %s %s %s REF_%s %s %s %s %s"
                                .formatted(
                                        className,
                                        method,
                                        factory,
                                        given[0],
                                        MethodHandleInfo.referenceKindToString(body.getTag()),
                                        body.getOwner(),
                                        body.getName(),
                                        body.getDesc(),
                                        given[2]));
                    }
                }
            };
        }
    }
}
