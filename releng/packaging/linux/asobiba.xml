<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-asobiba">
    <comment>Asobiba saved game</comment>
    <comment xml:lang="ja">あそびばのセーブデータ</comment>
    <sub-class-of type="text/plain"/>
    <icon name="asobiba"/>
    <glob pattern="*.asobiba"/>
    <magic>
      <match type="string" offset="0" value="asobiba-save "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-asobiba-deck">
    <comment>Asobiba deck</comment>
    <comment xml:lang="ja">あそびばのデッキ</comment>
    <sub-class-of type="application/zip"/>
    <icon name="asobiba"/>
    <glob pattern="*.asobiba-deck"/>
  </mime-type>
</mime-info>
