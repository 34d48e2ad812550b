<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-meikyu">
    <comment>Meikyu project</comment>
    <comment xml:lang="ja">Meikyu プロジェクト</comment>
    <sub-class-of type="application/json"/>
    <icon name="meikyu"/>
    <glob pattern="*.meikyu"/>
  </mime-type>
</mime-info>
