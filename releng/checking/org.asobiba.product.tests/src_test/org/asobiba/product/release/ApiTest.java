package org.asobiba.product.release;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.product.Checkout;
import org.asobiba.product.Product;
import org.asobiba.product.architecture.SourceBundle;
import org.junit.jupiter.api.Test;

class ApiTest {
    private static final Pattern USUAL_PACKAGE =
            Pattern.compile("java\\.(lang|util(\\.function)?)\\.|org\\.asobiba\\.");
    private static final int TELLING_MODIFIERS =
            Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT | Modifier.INTERFACE;

    @Test
    void theExportedPackagesHaveExactlyThePromisedSignatures() throws IOException, ClassNotFoundException {
        List<String> lines = new ArrayList<>();
        try (URLClassLoader loader = new URLClassLoader(classPath(), ApiTest.class.getClassLoader())) {
            for (String name :
                    SourceBundle.ALL.stream().flatMap(ApiTest::exportedClasses).toList()) {
                describe(loader.loadClass(name)).forEach(lines::add);
            }
        }
        new Promise("api.txt")
                .assertKeptBy(
                        lines.stream().map(line -> USUAL_PACKAGE.matcher(line).replaceAll("")));
    }

    private static URL[] classPath() throws IOException {
        Stream<Path> libraries = Checkout.filesUnder(Product.built().resolve("plugins")).stream();
        List<URL> urls = new ArrayList<>();
        for (Path path : Stream.concat(SourceBundle.ALL.stream().map(ApiTest::classesOf), libraries)
                .toList()) {
            urls.add(path.toUri().toURL());
        }
        return urls.toArray(URL[]::new);
    }

    private static Path classesOf(SourceBundle bundle) {
        return bundle.folder().resolve("target/classes");
    }

    private static Stream<String> exportedClasses(SourceBundle bundle) {
        return bundle.clauses("Export-Package").stream()
                .filter(export -> !export.matches("(?s).*x-(friends|internal).*"))
                .map(export -> export.split(";")[0])
                .flatMap(name -> Stream.of(classesOf(bundle)
                                .resolve(name.replace('.', '/'))
                                .toFile()
                                .list())
                        .filter(file -> file.endsWith(".class"))
                        .map(file -> name + "." + file.replace(".class", "")));
    }

    private static Stream<String> describe(Class<?> type) {
        if (!isReachable(type)) {
            return Stream.empty();
        }
        Stream<String> supertypes = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .map(supertype -> "is " + supertype.getTypeName());
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> isOpen(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !member.getName().matches("equals|hashCode|toString"))
                .map(member -> modifiers(member.getModifiers()) + signature(member));
        Stream<String> itself = Stream.of(modifiers(type.getModifiers()) + "type" + listed(type.getTypeParameters()));
        return Stream.of(itself, supertypes, members).flatMap(each -> each).map(line -> type.getName() + ": " + line);
    }

    private static String signature(Member member) {
        if (member instanceof Method method) {
            return method.getGenericReturnType().getTypeName() + " " + method.getName()
                    + listed(method.getGenericParameterTypes());
        }
        return member instanceof Field field
                ? field.getGenericType().getTypeName() + " " + field.getName()
                : "new" + listed(((Constructor<?>) member).getGenericParameterTypes());
    }

    private static boolean isReachable(Class<?> type) {
        return isOpen(type.getModifiers()) && (!type.isMemberClass() || isReachable(type.getDeclaringClass()));
    }

    private static boolean isOpen(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static String modifiers(int modifiers) {
        return (Modifier.toString(modifiers & TELLING_MODIFIERS) + " ").stripLeading();
    }

    private static String listed(Type[] types) {
        return Stream.of(types).map(Type::getTypeName).collect(Collectors.joining(", ", "(", ")"));
    }
}
