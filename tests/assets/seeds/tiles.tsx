<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="8" tileheight="8" margin="1" spacing="2" objectalignment="center">
 <tileoffset x="0" y="1"/>
 <image source="tiles.png" trans="113355"/>
 <tile id="1" type="ladder">
  <animation><frame tileid="0" duration="120"/><frame tileid="3" duration="70"/></animation>
 </tile>
 <tile id="2" class="food"/>
</tileset>
