<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="8" tileheight="8" tilecount="112" columns="16">
 <image source="tiles.png" width="128" height="56"/>
</tileset>
