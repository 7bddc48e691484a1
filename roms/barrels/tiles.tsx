<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="64" columns="8">
 <image source="tiles.png" width="128" height="128"/>
 <tile id="0" type="start"/>
 <tile id="1" type="walrus"/>
 <tile id="2" type="prize"/>
 <tile id="3" type="fish"/>
 <tile id="4" type="mallet"/>
 <tile id="5" type="drum"/>
 <tile id="6" type="flame"/>
 <tile id="7" type="icicle"/>
 <tile id="8" type="press"/>
 <tile id="9" type="gull"/>
 <tile id="10" type="hoist"/>
 <tile id="11" type="ferry"/>
 <tile id="12" type="barrel"/>
 <tile id="13" type="red_barrel"/>
 <tile id="14" type="buoy"/>
 <tile id="15" type="hunter"/>
 <tile id="16" type="route"/>
</tileset>
