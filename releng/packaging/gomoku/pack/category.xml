<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.example.gomoku.feature"/>
</site>
