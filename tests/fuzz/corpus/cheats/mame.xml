<mamecheat version="1">
  <cheat desc="Nine lives">
    <script state="run"><action>maincpu.pb@4C10=09</action></script>
  </cheat>
  <cheat desc=" "/>
  <cheat desc="Level">
    <parameter min="1" max="12" step="1"/>
    <script state="change"><action>maincpu.pb@4C11=param</action></script>
  </cheat>
  <cheat desc="Fruit">
    <parameter><item value="0x10">Plum</item><item value="17">Fig</item></parameter>
    <script state="run"><action>maincpu.pw@4C12=(param), maincpu.pb@4C14=#10</action></script>
  </cheat>
  <cheat desc="Invincible">
    <script state="on"><action>temp0 =maincpu.mb@0100</action></script>
    <script state="run"><action>maincpu.mb@0100=C9</action></script>
    <script state="off"><action>maincpu.mb@0100=temp0 </action></script>
  </cheat>
  <cheat desc="Sometimes">
    <script state="run"><action condition="(frame % 2)==0">maincpu.pb@4C10=01</action></script>
  </cheat>
  <cheat desc="Sum">
    <script state="run"><action>maincpu.pb@4C10=maincpu.pb@4C11+1</action></script>
  </cheat>
</mamecheat>
