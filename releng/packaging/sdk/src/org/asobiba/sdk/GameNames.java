package org.asobiba.sdk;

import java.text.Normalizer;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.asobiba.core.text.BadInput;

/** Every name that tells one game's project from another's. */
record GameNames(String english, String japanese, String id, String javaPackage, String provider) {
    private static final int MAX_NAME = 40;
    private static final int MAX_PACKAGE = 100;

    /** The names that an author gave. An empty Japanese name or id is taken from the English name. */
    static GameNames checked(String english, String japanese, String id, String javaPackage, String provider) {
        String name = checkedName(english);
        if (id.isEmpty() && idFor(name).isEmpty()) {
            throw SdkTexts.refusal("no-id", name);
        }
        String chosenId = id.isEmpty() ? idFor(name) : id;
        if (!chosenId.matches("[a-z0-9][a-z0-9-]{0,39}")) {
            throw SdkTexts.refusal("bad-id", BadInput.excerpt(chosenId));
        }
        if (javaPackage.length() > MAX_PACKAGE
                || !javaPackage.matches("[a-z][a-z0-9_]*(\\.[a-z0-9_]+)+")
                || !SourceVersion.isName(javaPackage)) {
            throw SdkTexts.refusal("bad-package", BadInput.excerpt(javaPackage), MAX_PACKAGE);
        }
        if (javaPackage.matches("(java|org\\.asobiba|org\\.eclipse)(\\..*)?")) {
            throw SdkTexts.refusal("taken-package", javaPackage);
        }
        return new GameNames(
                name, japanese.isEmpty() ? name : checkedName(japanese), chosenId, javaPackage, checkedName(provider));
    }

    /** What its class names begin with: {@code ConnectFour} for {@code connect-four}, and {@code Game2048} for 2048. */
    String classPrefix() {
        String words = Stream.of(id.split("-+"))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
        return Character.isDigit(words.charAt(0)) ? "Game" + words : words;
    }

    /** Maven's group: the package without its last part. */
    String group() {
        return javaPackage.substring(0, javaPackage.lastIndexOf('.'));
    }

    /** A name goes into manifests, XML, Java comments and message patterns, so it may hold none of their syntax. */
    private static String checkedName(String typed) {
        String name = typed.strip().replace('\'', '’');
        if (!name.matches("[^\\p{Cc}\\p{Zl}\\p{Zp}\\uFFFD\\\\{}<>\"%*]{1," + MAX_NAME + "}")) {
            throw SdkTexts.refusal("bad-name", BadInput.excerpt(name), MAX_NAME, "\\ { } < > \" % *");
        }
        return name;
    }

    private static String idFor(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{M}’]", "")
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
    }
}
