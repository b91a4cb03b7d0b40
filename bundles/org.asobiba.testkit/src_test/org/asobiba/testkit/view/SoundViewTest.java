package org.asobiba.testkit.view;

class SoundViewTest extends ViewContract<Integer, String, Integer> {
    @Override
    protected NoughtsView view() {
        return new NoughtsView();
    }
}
