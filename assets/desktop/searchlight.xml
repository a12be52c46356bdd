<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sokoban-levels">
    <comment>Sokoban levels</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.xsb"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.slc"/>
  </mime-type>
  <mime-type type="application/x-searchlight-cave">
    <comment>Wumpus caves</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.wumpus"/>
  </mime-type>
  <mime-type type="application/x-diku-world">
    <comment>MUD world</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.wld"/>
    <glob pattern="*.are"/>
  </mime-type>
</mime-info>
