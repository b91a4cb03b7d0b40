<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.asobiba.Asobiba</id>
  <name>Asobiba</name>
  <name xml:lang="ja">あそびば</name>
  <summary>Table games for families and classrooms</summary>
  <summary xml:lang="ja">家族や教室で遊べるテーブルゲーム</summary>
  <description>
    <p>
      Memory games, the word game Akeome, and Reversi, to play alone, together or against the computer. Make decks of
      your own words and pictures, and add more games as plug-ins. Asobiba never uses the network.
    </p>
    <p xml:lang="ja">
      神経衰弱、ことばのゲーム「あけおめ」、リバーシを、ひとりでも、みんなでも、コンピューターとも遊べます。自分のことばや写真でデッキを作ったり、プラグインでゲームを増やしたりできます。ネットワークには接続しません。
    </p>
  </description>
  <launchable type="desktop-id">asobiba.desktop</launchable>
  <provides>
    <binary>asobiba</binary>
    <mediatype>application/x-asobiba</mediatype>
    <mediatype>application/x-asobiba-deck</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
