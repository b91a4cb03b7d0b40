package org.asobiba.sdk;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Replaces a sample's names with a new game's, in paths and in files. */
final class Renaming {
    private final GameNames from;
    private final GameNames to;
    private final String classPrefix;

    /** The identifiers are the words of the sample's Java, none of which a renamed class may take. */
    Renaming(GameNames from, GameNames to, Set<String> identifiers) {
        this.from = from;
        this.to = to;
        String wanted = to.classPrefix();
        // The class of a game called Dice would hide org.asobiba.core.Dice, so it is DiceGame.
        boolean clashes = !wanted.equals(from.classPrefix())
                && identifiers.stream()
                        .filter(word -> word.contains(from.classPrefix()))
                        .anyMatch(word -> identifiers.contains(word.replace(from.classPrefix(), wanted)));
        classPrefix = clashes ? wanted + "Game" : wanted;
    }

    String path(String path) {
        return replace(path, inCode());
    }

    String content(String path, String text) {
        if (path.endsWith(".java")) {
            return replace(text, inJava());
        }
        Map<String, String> names = inCode();
        names.putAll(inWords());
        // A provider's name may be any word, so it is replaced only where it is declared.
        for (String declaration : List.of("Bundle-Vendor: ", "provider-name=\"")) {
            names.put(declaration + from.provider(), declaration + to.provider());
        }
        if (path.endsWith(".xml")) {
            names.replaceAll((old, name) -> name.replace("&", "&amp;"));
        }
        // Without a name in kana, small children see the Japanese one.
        String kept =
                path.endsWith("_Hira.properties") ? text.replaceAll("(?m)^" + from.id() + "\\.name=.*\\R", "") : text;
        return replace(kept, names);
    }

    /** Where a name is one word, as Gomoku is, Java takes it for the class or a variable, except right after a quote. */
    private Map<String, String> inJava() {
        Map<String, String> names = inWords();
        names.putAll(inCode());
        names.put(variable(from.classPrefix()), variable(classPrefix));
        names.put('"' + from.id(), '"' + to.id());
        return names;
    }

    private Map<String, String> inCode() {
        Map<String, String> names = new HashMap<>();
        names.put(from.javaPackage(), to.javaPackage());
        names.put(from.javaPackage().replace('.', '/'), to.javaPackage().replace('.', '/'));
        names.put(from.group(), to.group());
        names.put(from.id(), to.id());
        names.put(from.classPrefix(), classPrefix);
        return names;
    }

    private Map<String, String> inWords() {
        return new HashMap<>(Map.of(from.english(), to.english(), from.japanese(), to.japanese()));
    }

    private static String variable(String className) {
        return Character.toLowerCase(className.charAt(0)) + className.substring(1);
    }

    /** In one pass and longest first, so that a new name that holds an old one is not replaced again. */
    private static String replace(String text, Map<String, String> names) {
        String any = names.keySet().stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        return Pattern.compile(any).matcher(text).replaceAll(old -> Matcher.quoteReplacement(names.get(old.group())));
    }
}
