<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="water" tilewidth="16" tileheight="16" tilecount="15" columns="15">
 <image source="water.png" width="240" height="16"/>
</tileset>
