<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="legend" tilewidth="16" tileheight="16" tilecount="14" columns="14">
 <image source="legend.png" width="224" height="16"/>
 <tile id="1" type="lair"/>
 <tile id="2" type="first_gate"/>
 <tile id="3" type="second_gate"/>
 <tile id="4" type="whirlpool"/>
 <tile id="5" type="pearl"/>
 <tile id="6" type="start"/>
 <tile id="7" type="bare"/>
 <tile id="8" type="vent"/>
 <tile id="9" type="ice"/>
 <tile id="10" type="north"/>
 <tile id="11" type="east"/>
 <tile id="12" type="south"/>
 <tile id="13" type="west"/>
</tileset>
