<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-threefronts-game">
    <comment>Three Fronts game</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.threefronts.ThreeFronts"/>
    <glob pattern="*.tfgame"/>
  </mime-type>
  <mime-type type="application/x-threefronts-mission">
    <comment>Three Fronts mission</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.threefronts.ThreeFronts"/>
    <glob pattern="*.tfmission"/>
  </mime-type>
</mime-info>
