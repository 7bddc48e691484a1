<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cavern" tilewidth="16" tileheight="16" tilecount="112" columns="16">
 <image source="cavern.png" width="256" height="112"/>
 <tile id="3">
  <objectgroup><object id="1" x="0" y="8" width="16" height="8"/></objectgroup>
  <animation><frame tileid="3" duration="120"/><frame tileid="4" duration="120"/><frame tileid="5" duration="120"/></animation>
 </tile>
 <tile id="6">
  <objectgroup><object id="1" x="0" y="8" width="16" height="8"/></objectgroup>
  <animation><frame tileid="6" duration="900"/><frame tileid="7" duration="100"/><frame tileid="8" duration="100"/><frame tileid="7" duration="100"/></animation>
 </tile>
 <tile id="17">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="18">
  <objectgroup><object id="1" x="8" y="0" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="19">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="20">
  <objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="21">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="22">
  <objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="23">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="24">
  <objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="25">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="26">
  <objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="27">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="28">
  <objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="29">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="30">
  <objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup>
 </tile>
 <tile id="31">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="33">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup>
  <animation><frame tileid="33" duration="250"/><frame tileid="49" duration="250"/><frame tileid="65" duration="250"/><frame tileid="81" duration="250"/></animation>
 </tile>
 <tile id="34">
  <objectgroup><object id="1" x="8" y="0" width="8" height="8"/></objectgroup>
  <animation><frame tileid="34" duration="250"/><frame tileid="50" duration="250"/><frame tileid="66" duration="250"/><frame tileid="82" duration="250"/></animation>
 </tile>
 <tile id="35">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup>
  <animation><frame tileid="35" duration="250"/><frame tileid="51" duration="250"/><frame tileid="67" duration="250"/><frame tileid="83" duration="250"/></animation>
 </tile>
 <tile id="36">
  <objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="36" duration="250"/><frame tileid="52" duration="250"/><frame tileid="68" duration="250"/><frame tileid="84" duration="250"/></animation>
 </tile>
 <tile id="37">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="37" duration="250"/><frame tileid="53" duration="250"/><frame tileid="69" duration="250"/><frame tileid="85" duration="250"/></animation>
 </tile>
 <tile id="38">
  <objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="38" duration="250"/><frame tileid="54" duration="250"/><frame tileid="70" duration="250"/><frame tileid="86" duration="250"/></animation>
 </tile>
 <tile id="39">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="39" duration="250"/><frame tileid="55" duration="250"/><frame tileid="71" duration="250"/><frame tileid="87" duration="250"/></animation>
 </tile>
 <tile id="40">
  <objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="40" duration="250"/><frame tileid="56" duration="250"/><frame tileid="72" duration="250"/><frame tileid="88" duration="250"/></animation>
 </tile>
 <tile id="41">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="41" duration="250"/><frame tileid="57" duration="250"/><frame tileid="73" duration="250"/><frame tileid="89" duration="250"/></animation>
 </tile>
 <tile id="42">
  <objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="42" duration="250"/><frame tileid="58" duration="250"/><frame tileid="74" duration="250"/><frame tileid="90" duration="250"/></animation>
 </tile>
 <tile id="43">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="43" duration="250"/><frame tileid="59" duration="250"/><frame tileid="75" duration="250"/><frame tileid="91" duration="250"/></animation>
 </tile>
 <tile id="44">
  <objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="44" duration="250"/><frame tileid="60" duration="250"/><frame tileid="76" duration="250"/><frame tileid="92" duration="250"/></animation>
 </tile>
 <tile id="45">
  <objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="45" duration="250"/><frame tileid="61" duration="250"/><frame tileid="77" duration="250"/><frame tileid="93" duration="250"/></animation>
 </tile>
 <tile id="46">
  <objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup>
  <animation><frame tileid="46" duration="250"/><frame tileid="62" duration="250"/><frame tileid="78" duration="250"/><frame tileid="94" duration="250"/></animation>
 </tile>
 <tile id="47">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
  <animation><frame tileid="47" duration="250"/><frame tileid="63" duration="250"/><frame tileid="79" duration="250"/><frame tileid="95" duration="250"/></animation>
 </tile>
 <wangsets>
  <wangset name="rock" type="corner" tile="31">
   <wangcolor name="rock" color="#ff0000" tile="31" probability="1"/>
   <wangtile tileid="17" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="pool" type="corner" tile="47">
   <wangcolor name="pool" color="#ff0000" tile="47" probability="1"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
