<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="castle" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="castle.png" width="128" height="48"/>
 <tile id="16" type="floor"/>
 <tile id="17" type="corridor"/>
 <tile id="18" type="lake"/>
 <tile id="19" type="bridge"/>
 <tile id="20" type="chasm"/>
 <tile id="21" type="pillar"/>
 <wangsets>
  <wangset name="Walls" type="corner" tile="-1">
   <wangcolor name="wall" color="#625c76" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="5" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="6" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="10" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="11" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
