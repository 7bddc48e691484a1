<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="things" tilewidth="16" tileheight="16" tilecount="28" columns="14">
 <image source="things.png" width="224" height="32"/>
 <tile id="0" type="friend"/>
 <tile id="2" type="friend"/>
 <tile id="4" type="friend"/>
 <tile id="6" type="friend"/>
 <tile id="8" type="campfire"/>
 <tile id="10" type="gate"/>
 <tile id="12" type="treasure">
  <properties>
   <property name="gems" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="14" type="treasure">
  <properties>
   <property name="guarded" type="bool" value="true"/>
   <property name="key" type="bool" value="true"/>
   <property name="says" value="A heavy key, still sticky with slime. It must open the cave!"/>
  </properties>
 </tile>
 <tile id="16" type="treasure">
  <properties>
   <property name="hearts" type="int" value="1"/>
   <property name="says" value="A heartberry! You feel braver already."/>
  </properties>
 </tile>
 <tile id="18" type="treasure">
  <properties>
   <property name="flame" type="bool" value="true"/>
   <property name="guarded" type="bool" value="true"/>
   <property name="says" value="The flame! It is warm in your paws. Quick, up the stairs and home to the beacon!"/>
  </properties>
 </tile>
 <tile id="20" type="foe">
  <properties>
   <property name="health" type="int" value="2"/>
   <property name="sight" type="int" value="170"/>
   <property name="speed" type="int" value="32"/>
  </properties>
 </tile>
 <tile id="22" type="foe">
  <properties>
   <property name="health" type="int" value="3"/>
   <property name="speed" type="int" value="80"/>
  </properties>
 </tile>
 <tile id="24" type="foe">
  <properties>
   <property name="flies" type="bool" value="true"/>
   <property name="health" type="int" value="1"/>
   <property name="sight" type="int" value="190"/>
   <property name="speed" type="int" value="50"/>
  </properties>
 </tile>
</tileset>
