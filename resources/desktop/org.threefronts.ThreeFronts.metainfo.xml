<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.threefronts.ThreeFronts</id>
  <name>Three Fronts</name>
  <summary>Three turn-based strategy games, with honest bots and a coach</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Play against a friend, at one screen or over a network, or against ten levels of bot that see only what you would see in their place.</p>
    <ul>
      <li>EvoPawness: a chess-like duel with hit points, mana and runes</li>
      <li>Battleship: hide a fleet, and find the enemy's first</li>
      <li>Betelgeuse: star conquest for two to eight players</li>
    </ul>
    <p>Each game has a tutorial, hints and a review of your mistakes. Every rule can be changed, every unfinished game is kept, and your own programs can take a seat.</p>
  </description>
  <url type="homepage">https://threefronts.example</url>
  <launchable type="desktop-id">org.threefronts.ThreeFronts.desktop</launchable>
  <provides>
    <binary>threefronts</binary>
    <binary>threefronts-cli</binary>
    <mediatype>application/x-threefronts-game</mediatype>
    <mediatype>application/x-threefronts-mission</mediatype>
    <mediatype>x-scheme-handler/threefronts</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="0.3.0" date="2027-01-01">
      <description>
        <p>There are two campaigns, thousands of puzzles, clubs and a new start page. Your games and ratings are now in one profile, which has a backup and can be moved to another computer. Clocks are fairer, Skip to Next Event works over a network, and the manual has been rewritten.</p>
      </description>
    </release>
    <release version="0.2.0" date="2026-12-25"/>
  </releases>
</component>
