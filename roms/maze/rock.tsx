<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="rock" tilewidth="16" tileheight="16" tilecount="78" columns="13">
 <image source="rock.png" width="208" height="96"/>
</tileset>
