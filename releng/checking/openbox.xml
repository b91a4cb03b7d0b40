<?xml version="1.0" encoding="UTF-8"?>
<!-- Openbox's own settings grab every press on a window, and X then loses a second click that follows at once. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse>
    <context name="Titlebar">
      <mousebind button="Left" action="Drag"><action name="Move"/></mousebind>
    </context>
  </mouse>
</openbox_config>
