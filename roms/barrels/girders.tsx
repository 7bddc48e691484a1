<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="girders" tilewidth="16" tileheight="16" tilecount="36" columns="9">
 <image source="girders.png" width="144" height="64"/>
 <tile id="0" type="quay"/>
 <tile id="1" type="girder"/>
 <tile id="2" type="left_end"/>
 <tile id="3" type="right_end"/>
 <tile id="4" type="ladder"/>
 <tile id="5" type="ladder_top"/>
 <tile id="6" type="ice"/>
 <tile id="7" type="plank"/>
 <tile id="8" type="plate"/>
 <tile id="9" type="spring"/>
 <tile id="10" type="belt_right"/>
 <tile id="14" type="belt_left"/>
 <tile id="18" type="up_1"/>
 <tile id="19" type="up_2"/>
 <tile id="20" type="up_3"/>
 <tile id="21" type="up_4"/>
 <tile id="22" type="down_1"/>
 <tile id="23" type="down_2"/>
 <tile id="24" type="down_3"/>
 <tile id="25" type="down_4"/>
</tileset>
