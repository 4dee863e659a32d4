<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="64" tileheight="64" tilecount="2384" columns="16">
 <image source="terrain.png" width="1024" height="9536" />
 <tile id="0">
  <properties>
   <property name="terrain" value="open" />
   <property name="plain" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="difficult" />
   <property name="plain" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="brush" />
   <property name="plain" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="plain" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="arrow_slit" />
   <property name="plain" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="low_wall" />
   <property name="plain" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="chasm" />
   <property name="plain" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="wall" />
   <property name="plain" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="300" />
   <frame tileid="65" duration="300" />
   <frame tileid="66" duration="300" />
   <frame tileid="65" duration="300" />
  </animation>
 </tile>
 <tile id="65" />
 <tile id="66" />
 <tile id="73">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="terrain" value="hazard" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="88" duration="300" />
   <frame tileid="90" duration="300" />
   <frame tileid="92" duration="300" />
   <frame tileid="90" duration="300" />
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="89" duration="300" />
   <frame tileid="91" duration="300" />
   <frame tileid="93" duration="300" />
   <frame tileid="91" duration="300" />
  </animation>
 </tile>
 <tile id="90">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="cold" />
  </properties>
  <animation>
   <frame tileid="94" duration="300" />
   <frame tileid="96" duration="300" />
   <frame tileid="98" duration="300" />
   <frame tileid="96" duration="300" />
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="cold" />
  </properties>
  <animation>
   <frame tileid="95" duration="300" />
   <frame tileid="97" duration="300" />
   <frame tileid="99" duration="300" />
   <frame tileid="97" duration="300" />
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="cold" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="cold" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="cold" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="cold" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="arrow_slit" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="terrain" value="arrow_slit" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="terrain" value="arrow_slit" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="arrow_slit" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="654">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="708" duration="300" />
   <frame tileid="765" duration="300" />
   <frame tileid="822" duration="300" />
   <frame tileid="765" duration="300" />
  </animation>
 </tile>
 <tile id="709">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="709" duration="300" />
   <frame tileid="766" duration="300" />
   <frame tileid="823" duration="300" />
   <frame tileid="766" duration="300" />
  </animation>
 </tile>
 <tile id="710">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="710" duration="300" />
   <frame tileid="767" duration="300" />
   <frame tileid="824" duration="300" />
   <frame tileid="767" duration="300" />
  </animation>
 </tile>
 <tile id="711">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="711" duration="300" />
   <frame tileid="768" duration="300" />
   <frame tileid="825" duration="300" />
   <frame tileid="768" duration="300" />
  </animation>
 </tile>
 <tile id="712">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="712" duration="300" />
   <frame tileid="769" duration="300" />
   <frame tileid="826" duration="300" />
   <frame tileid="769" duration="300" />
  </animation>
 </tile>
 <tile id="713">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="713" duration="300" />
   <frame tileid="770" duration="300" />
   <frame tileid="827" duration="300" />
   <frame tileid="770" duration="300" />
  </animation>
 </tile>
 <tile id="714">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="714" duration="300" />
   <frame tileid="771" duration="300" />
   <frame tileid="828" duration="300" />
   <frame tileid="771" duration="300" />
  </animation>
 </tile>
 <tile id="715">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="715" duration="300" />
   <frame tileid="772" duration="300" />
   <frame tileid="829" duration="300" />
   <frame tileid="772" duration="300" />
  </animation>
 </tile>
 <tile id="716">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="716" duration="300" />
   <frame tileid="773" duration="300" />
   <frame tileid="830" duration="300" />
   <frame tileid="773" duration="300" />
  </animation>
 </tile>
 <tile id="717">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="717" duration="300" />
   <frame tileid="774" duration="300" />
   <frame tileid="831" duration="300" />
   <frame tileid="774" duration="300" />
  </animation>
 </tile>
 <tile id="718">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="718" duration="300" />
   <frame tileid="775" duration="300" />
   <frame tileid="832" duration="300" />
   <frame tileid="775" duration="300" />
  </animation>
 </tile>
 <tile id="719">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="719" duration="300" />
   <frame tileid="776" duration="300" />
   <frame tileid="833" duration="300" />
   <frame tileid="776" duration="300" />
  </animation>
 </tile>
 <tile id="720">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="720" duration="300" />
   <frame tileid="777" duration="300" />
   <frame tileid="834" duration="300" />
   <frame tileid="777" duration="300" />
  </animation>
 </tile>
 <tile id="721">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="721" duration="300" />
   <frame tileid="778" duration="300" />
   <frame tileid="835" duration="300" />
   <frame tileid="778" duration="300" />
  </animation>
 </tile>
 <tile id="722">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="722" duration="300" />
   <frame tileid="779" duration="300" />
   <frame tileid="836" duration="300" />
   <frame tileid="779" duration="300" />
  </animation>
 </tile>
 <tile id="723">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="723" duration="300" />
   <frame tileid="780" duration="300" />
   <frame tileid="837" duration="300" />
   <frame tileid="780" duration="300" />
  </animation>
 </tile>
 <tile id="724">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="724" duration="300" />
   <frame tileid="781" duration="300" />
   <frame tileid="838" duration="300" />
   <frame tileid="781" duration="300" />
  </animation>
 </tile>
 <tile id="725">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="725" duration="300" />
   <frame tileid="782" duration="300" />
   <frame tileid="839" duration="300" />
   <frame tileid="782" duration="300" />
  </animation>
 </tile>
 <tile id="726">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="726" duration="300" />
   <frame tileid="783" duration="300" />
   <frame tileid="840" duration="300" />
   <frame tileid="783" duration="300" />
  </animation>
 </tile>
 <tile id="727">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="727" duration="300" />
   <frame tileid="784" duration="300" />
   <frame tileid="841" duration="300" />
   <frame tileid="784" duration="300" />
  </animation>
 </tile>
 <tile id="728">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="728" duration="300" />
   <frame tileid="785" duration="300" />
   <frame tileid="842" duration="300" />
   <frame tileid="785" duration="300" />
  </animation>
 </tile>
 <tile id="729">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="729" duration="300" />
   <frame tileid="786" duration="300" />
   <frame tileid="843" duration="300" />
   <frame tileid="786" duration="300" />
  </animation>
 </tile>
 <tile id="730">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="730" duration="300" />
   <frame tileid="787" duration="300" />
   <frame tileid="844" duration="300" />
   <frame tileid="787" duration="300" />
  </animation>
 </tile>
 <tile id="731">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="731" duration="300" />
   <frame tileid="788" duration="300" />
   <frame tileid="845" duration="300" />
   <frame tileid="788" duration="300" />
  </animation>
 </tile>
 <tile id="732">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="732" duration="300" />
   <frame tileid="789" duration="300" />
   <frame tileid="846" duration="300" />
   <frame tileid="789" duration="300" />
  </animation>
 </tile>
 <tile id="733">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="733" duration="300" />
   <frame tileid="790" duration="300" />
   <frame tileid="847" duration="300" />
   <frame tileid="790" duration="300" />
  </animation>
 </tile>
 <tile id="734">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="734" duration="300" />
   <frame tileid="791" duration="300" />
   <frame tileid="848" duration="300" />
   <frame tileid="791" duration="300" />
  </animation>
 </tile>
 <tile id="735">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="735" duration="300" />
   <frame tileid="792" duration="300" />
   <frame tileid="849" duration="300" />
   <frame tileid="792" duration="300" />
  </animation>
 </tile>
 <tile id="736">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="736" duration="300" />
   <frame tileid="793" duration="300" />
   <frame tileid="850" duration="300" />
   <frame tileid="793" duration="300" />
  </animation>
 </tile>
 <tile id="737">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="737" duration="300" />
   <frame tileid="794" duration="300" />
   <frame tileid="851" duration="300" />
   <frame tileid="794" duration="300" />
  </animation>
 </tile>
 <tile id="738">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="738" duration="300" />
   <frame tileid="795" duration="300" />
   <frame tileid="852" duration="300" />
   <frame tileid="795" duration="300" />
  </animation>
 </tile>
 <tile id="739">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="739" duration="300" />
   <frame tileid="796" duration="300" />
   <frame tileid="853" duration="300" />
   <frame tileid="796" duration="300" />
  </animation>
 </tile>
 <tile id="740">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="740" duration="300" />
   <frame tileid="797" duration="300" />
   <frame tileid="854" duration="300" />
   <frame tileid="797" duration="300" />
  </animation>
 </tile>
 <tile id="741">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="741" duration="300" />
   <frame tileid="798" duration="300" />
   <frame tileid="855" duration="300" />
   <frame tileid="798" duration="300" />
  </animation>
 </tile>
 <tile id="742">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="742" duration="300" />
   <frame tileid="799" duration="300" />
   <frame tileid="856" duration="300" />
   <frame tileid="799" duration="300" />
  </animation>
 </tile>
 <tile id="743">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="743" duration="300" />
   <frame tileid="800" duration="300" />
   <frame tileid="857" duration="300" />
   <frame tileid="800" duration="300" />
  </animation>
 </tile>
 <tile id="744">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="744" duration="300" />
   <frame tileid="801" duration="300" />
   <frame tileid="858" duration="300" />
   <frame tileid="801" duration="300" />
  </animation>
 </tile>
 <tile id="745">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="745" duration="300" />
   <frame tileid="802" duration="300" />
   <frame tileid="859" duration="300" />
   <frame tileid="802" duration="300" />
  </animation>
 </tile>
 <tile id="746">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="746" duration="300" />
   <frame tileid="803" duration="300" />
   <frame tileid="860" duration="300" />
   <frame tileid="803" duration="300" />
  </animation>
 </tile>
 <tile id="747">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="747" duration="300" />
   <frame tileid="804" duration="300" />
   <frame tileid="861" duration="300" />
   <frame tileid="804" duration="300" />
  </animation>
 </tile>
 <tile id="748">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="748" duration="300" />
   <frame tileid="805" duration="300" />
   <frame tileid="862" duration="300" />
   <frame tileid="805" duration="300" />
  </animation>
 </tile>
 <tile id="749">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="749" duration="300" />
   <frame tileid="806" duration="300" />
   <frame tileid="863" duration="300" />
   <frame tileid="806" duration="300" />
  </animation>
 </tile>
 <tile id="750">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="750" duration="300" />
   <frame tileid="807" duration="300" />
   <frame tileid="864" duration="300" />
   <frame tileid="807" duration="300" />
  </animation>
 </tile>
 <tile id="751">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="751" duration="300" />
   <frame tileid="808" duration="300" />
   <frame tileid="865" duration="300" />
   <frame tileid="808" duration="300" />
  </animation>
 </tile>
 <tile id="752">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="752" duration="300" />
   <frame tileid="809" duration="300" />
   <frame tileid="866" duration="300" />
   <frame tileid="809" duration="300" />
  </animation>
 </tile>
 <tile id="753">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="753" duration="300" />
   <frame tileid="810" duration="300" />
   <frame tileid="867" duration="300" />
   <frame tileid="810" duration="300" />
  </animation>
 </tile>
 <tile id="754">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="754" duration="300" />
   <frame tileid="811" duration="300" />
   <frame tileid="868" duration="300" />
   <frame tileid="811" duration="300" />
  </animation>
 </tile>
 <tile id="755">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="755" duration="300" />
   <frame tileid="812" duration="300" />
   <frame tileid="869" duration="300" />
   <frame tileid="812" duration="300" />
  </animation>
 </tile>
 <tile id="756">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="756" duration="300" />
   <frame tileid="813" duration="300" />
   <frame tileid="870" duration="300" />
   <frame tileid="813" duration="300" />
  </animation>
 </tile>
 <tile id="757">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="757" duration="300" />
   <frame tileid="814" duration="300" />
   <frame tileid="871" duration="300" />
   <frame tileid="814" duration="300" />
  </animation>
 </tile>
 <tile id="758">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="758" duration="300" />
   <frame tileid="815" duration="300" />
   <frame tileid="872" duration="300" />
   <frame tileid="815" duration="300" />
  </animation>
 </tile>
 <tile id="759">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="759" duration="300" />
   <frame tileid="816" duration="300" />
   <frame tileid="873" duration="300" />
   <frame tileid="816" duration="300" />
  </animation>
 </tile>
 <tile id="760">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="760" duration="300" />
   <frame tileid="817" duration="300" />
   <frame tileid="874" duration="300" />
   <frame tileid="817" duration="300" />
  </animation>
 </tile>
 <tile id="761">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="761" duration="300" />
   <frame tileid="818" duration="300" />
   <frame tileid="875" duration="300" />
   <frame tileid="818" duration="300" />
  </animation>
 </tile>
 <tile id="762">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="762" duration="300" />
   <frame tileid="819" duration="300" />
   <frame tileid="876" duration="300" />
   <frame tileid="819" duration="300" />
  </animation>
 </tile>
 <tile id="763">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="763" duration="300" />
   <frame tileid="820" duration="300" />
   <frame tileid="877" duration="300" />
   <frame tileid="820" duration="300" />
  </animation>
 </tile>
 <tile id="764">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
  <animation>
   <frame tileid="764" duration="300" />
   <frame tileid="821" duration="300" />
   <frame tileid="878" duration="300" />
   <frame tileid="821" duration="300" />
  </animation>
 </tile>
 <tile id="765">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="766">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="767">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="779">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="846">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="879" duration="300" />
   <frame tileid="936" duration="300" />
   <frame tileid="993" duration="300" />
   <frame tileid="936" duration="300" />
  </animation>
 </tile>
 <tile id="880">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="880" duration="300" />
   <frame tileid="937" duration="300" />
   <frame tileid="994" duration="300" />
   <frame tileid="937" duration="300" />
  </animation>
 </tile>
 <tile id="881">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="881" duration="300" />
   <frame tileid="938" duration="300" />
   <frame tileid="995" duration="300" />
   <frame tileid="938" duration="300" />
  </animation>
 </tile>
 <tile id="882">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="882" duration="300" />
   <frame tileid="939" duration="300" />
   <frame tileid="996" duration="300" />
   <frame tileid="939" duration="300" />
  </animation>
 </tile>
 <tile id="883">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="883" duration="300" />
   <frame tileid="940" duration="300" />
   <frame tileid="997" duration="300" />
   <frame tileid="940" duration="300" />
  </animation>
 </tile>
 <tile id="884">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="884" duration="300" />
   <frame tileid="941" duration="300" />
   <frame tileid="998" duration="300" />
   <frame tileid="941" duration="300" />
  </animation>
 </tile>
 <tile id="885">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="885" duration="300" />
   <frame tileid="942" duration="300" />
   <frame tileid="999" duration="300" />
   <frame tileid="942" duration="300" />
  </animation>
 </tile>
 <tile id="886">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="886" duration="300" />
   <frame tileid="943" duration="300" />
   <frame tileid="1000" duration="300" />
   <frame tileid="943" duration="300" />
  </animation>
 </tile>
 <tile id="887">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="887" duration="300" />
   <frame tileid="944" duration="300" />
   <frame tileid="1001" duration="300" />
   <frame tileid="944" duration="300" />
  </animation>
 </tile>
 <tile id="888">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="888" duration="300" />
   <frame tileid="945" duration="300" />
   <frame tileid="1002" duration="300" />
   <frame tileid="945" duration="300" />
  </animation>
 </tile>
 <tile id="889">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="889" duration="300" />
   <frame tileid="946" duration="300" />
   <frame tileid="1003" duration="300" />
   <frame tileid="946" duration="300" />
  </animation>
 </tile>
 <tile id="890">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="890" duration="300" />
   <frame tileid="947" duration="300" />
   <frame tileid="1004" duration="300" />
   <frame tileid="947" duration="300" />
  </animation>
 </tile>
 <tile id="891">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="891" duration="300" />
   <frame tileid="948" duration="300" />
   <frame tileid="1005" duration="300" />
   <frame tileid="948" duration="300" />
  </animation>
 </tile>
 <tile id="892">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="892" duration="300" />
   <frame tileid="949" duration="300" />
   <frame tileid="1006" duration="300" />
   <frame tileid="949" duration="300" />
  </animation>
 </tile>
 <tile id="893">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="893" duration="300" />
   <frame tileid="950" duration="300" />
   <frame tileid="1007" duration="300" />
   <frame tileid="950" duration="300" />
  </animation>
 </tile>
 <tile id="894">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="894" duration="300" />
   <frame tileid="951" duration="300" />
   <frame tileid="1008" duration="300" />
   <frame tileid="951" duration="300" />
  </animation>
 </tile>
 <tile id="895">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="895" duration="300" />
   <frame tileid="952" duration="300" />
   <frame tileid="1009" duration="300" />
   <frame tileid="952" duration="300" />
  </animation>
 </tile>
 <tile id="896">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="896" duration="300" />
   <frame tileid="953" duration="300" />
   <frame tileid="1010" duration="300" />
   <frame tileid="953" duration="300" />
  </animation>
 </tile>
 <tile id="897">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="897" duration="300" />
   <frame tileid="954" duration="300" />
   <frame tileid="1011" duration="300" />
   <frame tileid="954" duration="300" />
  </animation>
 </tile>
 <tile id="898">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="898" duration="300" />
   <frame tileid="955" duration="300" />
   <frame tileid="1012" duration="300" />
   <frame tileid="955" duration="300" />
  </animation>
 </tile>
 <tile id="899">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="899" duration="300" />
   <frame tileid="956" duration="300" />
   <frame tileid="1013" duration="300" />
   <frame tileid="956" duration="300" />
  </animation>
 </tile>
 <tile id="900">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="900" duration="300" />
   <frame tileid="957" duration="300" />
   <frame tileid="1014" duration="300" />
   <frame tileid="957" duration="300" />
  </animation>
 </tile>
 <tile id="901">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="901" duration="300" />
   <frame tileid="958" duration="300" />
   <frame tileid="1015" duration="300" />
   <frame tileid="958" duration="300" />
  </animation>
 </tile>
 <tile id="902">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="902" duration="300" />
   <frame tileid="959" duration="300" />
   <frame tileid="1016" duration="300" />
   <frame tileid="959" duration="300" />
  </animation>
 </tile>
 <tile id="903">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="903" duration="300" />
   <frame tileid="960" duration="300" />
   <frame tileid="1017" duration="300" />
   <frame tileid="960" duration="300" />
  </animation>
 </tile>
 <tile id="904">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="904" duration="300" />
   <frame tileid="961" duration="300" />
   <frame tileid="1018" duration="300" />
   <frame tileid="961" duration="300" />
  </animation>
 </tile>
 <tile id="905">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="905" duration="300" />
   <frame tileid="962" duration="300" />
   <frame tileid="1019" duration="300" />
   <frame tileid="962" duration="300" />
  </animation>
 </tile>
 <tile id="906">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="906" duration="300" />
   <frame tileid="963" duration="300" />
   <frame tileid="1020" duration="300" />
   <frame tileid="963" duration="300" />
  </animation>
 </tile>
 <tile id="907">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="907" duration="300" />
   <frame tileid="964" duration="300" />
   <frame tileid="1021" duration="300" />
   <frame tileid="964" duration="300" />
  </animation>
 </tile>
 <tile id="908">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="908" duration="300" />
   <frame tileid="965" duration="300" />
   <frame tileid="1022" duration="300" />
   <frame tileid="965" duration="300" />
  </animation>
 </tile>
 <tile id="909">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="909" duration="300" />
   <frame tileid="966" duration="300" />
   <frame tileid="1023" duration="300" />
   <frame tileid="966" duration="300" />
  </animation>
 </tile>
 <tile id="910">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="910" duration="300" />
   <frame tileid="967" duration="300" />
   <frame tileid="1024" duration="300" />
   <frame tileid="967" duration="300" />
  </animation>
 </tile>
 <tile id="911">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="911" duration="300" />
   <frame tileid="968" duration="300" />
   <frame tileid="1025" duration="300" />
   <frame tileid="968" duration="300" />
  </animation>
 </tile>
 <tile id="912">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="912" duration="300" />
   <frame tileid="969" duration="300" />
   <frame tileid="1026" duration="300" />
   <frame tileid="969" duration="300" />
  </animation>
 </tile>
 <tile id="913">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="913" duration="300" />
   <frame tileid="970" duration="300" />
   <frame tileid="1027" duration="300" />
   <frame tileid="970" duration="300" />
  </animation>
 </tile>
 <tile id="914">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="914" duration="300" />
   <frame tileid="971" duration="300" />
   <frame tileid="1028" duration="300" />
   <frame tileid="971" duration="300" />
  </animation>
 </tile>
 <tile id="915">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="915" duration="300" />
   <frame tileid="972" duration="300" />
   <frame tileid="1029" duration="300" />
   <frame tileid="972" duration="300" />
  </animation>
 </tile>
 <tile id="916">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="916" duration="300" />
   <frame tileid="973" duration="300" />
   <frame tileid="1030" duration="300" />
   <frame tileid="973" duration="300" />
  </animation>
 </tile>
 <tile id="917">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="917" duration="300" />
   <frame tileid="974" duration="300" />
   <frame tileid="1031" duration="300" />
   <frame tileid="974" duration="300" />
  </animation>
 </tile>
 <tile id="918">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="918" duration="300" />
   <frame tileid="975" duration="300" />
   <frame tileid="1032" duration="300" />
   <frame tileid="975" duration="300" />
  </animation>
 </tile>
 <tile id="919">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="919" duration="300" />
   <frame tileid="976" duration="300" />
   <frame tileid="1033" duration="300" />
   <frame tileid="976" duration="300" />
  </animation>
 </tile>
 <tile id="920">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="920" duration="300" />
   <frame tileid="977" duration="300" />
   <frame tileid="1034" duration="300" />
   <frame tileid="977" duration="300" />
  </animation>
 </tile>
 <tile id="921">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="921" duration="300" />
   <frame tileid="978" duration="300" />
   <frame tileid="1035" duration="300" />
   <frame tileid="978" duration="300" />
  </animation>
 </tile>
 <tile id="922">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="922" duration="300" />
   <frame tileid="979" duration="300" />
   <frame tileid="1036" duration="300" />
   <frame tileid="979" duration="300" />
  </animation>
 </tile>
 <tile id="923">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="923" duration="300" />
   <frame tileid="980" duration="300" />
   <frame tileid="1037" duration="300" />
   <frame tileid="980" duration="300" />
  </animation>
 </tile>
 <tile id="924">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="924" duration="300" />
   <frame tileid="981" duration="300" />
   <frame tileid="1038" duration="300" />
   <frame tileid="981" duration="300" />
  </animation>
 </tile>
 <tile id="925">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="925" duration="300" />
   <frame tileid="982" duration="300" />
   <frame tileid="1039" duration="300" />
   <frame tileid="982" duration="300" />
  </animation>
 </tile>
 <tile id="926">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="926" duration="300" />
   <frame tileid="983" duration="300" />
   <frame tileid="1040" duration="300" />
   <frame tileid="983" duration="300" />
  </animation>
 </tile>
 <tile id="927">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="927" duration="300" />
   <frame tileid="984" duration="300" />
   <frame tileid="1041" duration="300" />
   <frame tileid="984" duration="300" />
  </animation>
 </tile>
 <tile id="928">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="928" duration="300" />
   <frame tileid="985" duration="300" />
   <frame tileid="1042" duration="300" />
   <frame tileid="985" duration="300" />
  </animation>
 </tile>
 <tile id="929">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="929" duration="300" />
   <frame tileid="986" duration="300" />
   <frame tileid="1043" duration="300" />
   <frame tileid="986" duration="300" />
  </animation>
 </tile>
 <tile id="930">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="930" duration="300" />
   <frame tileid="987" duration="300" />
   <frame tileid="1044" duration="300" />
   <frame tileid="987" duration="300" />
  </animation>
 </tile>
 <tile id="931">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="931" duration="300" />
   <frame tileid="988" duration="300" />
   <frame tileid="1045" duration="300" />
   <frame tileid="988" duration="300" />
  </animation>
 </tile>
 <tile id="932">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="932" duration="300" />
   <frame tileid="989" duration="300" />
   <frame tileid="1046" duration="300" />
   <frame tileid="989" duration="300" />
  </animation>
 </tile>
 <tile id="933">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="933" duration="300" />
   <frame tileid="990" duration="300" />
   <frame tileid="1047" duration="300" />
   <frame tileid="990" duration="300" />
  </animation>
 </tile>
 <tile id="934">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="934" duration="300" />
   <frame tileid="991" duration="300" />
   <frame tileid="1048" duration="300" />
   <frame tileid="991" duration="300" />
  </animation>
 </tile>
 <tile id="935">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
  <animation>
   <frame tileid="935" duration="300" />
   <frame tileid="992" duration="300" />
   <frame tileid="1049" duration="300" />
   <frame tileid="992" duration="300" />
  </animation>
 </tile>
 <tile id="936">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="994">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="996">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="997">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="998">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="999">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1013">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1014">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1025">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1026">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1033">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1034">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1035">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1036">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1037">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1040">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1041">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1042">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1048">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1050" duration="300" />
   <frame tileid="1105" duration="300" />
   <frame tileid="1160" duration="300" />
   <frame tileid="1105" duration="300" />
  </animation>
 </tile>
 <tile id="1051">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1051" duration="300" />
   <frame tileid="1106" duration="300" />
   <frame tileid="1161" duration="300" />
   <frame tileid="1106" duration="300" />
  </animation>
 </tile>
 <tile id="1052">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1052" duration="300" />
   <frame tileid="1107" duration="300" />
   <frame tileid="1162" duration="300" />
   <frame tileid="1107" duration="300" />
  </animation>
 </tile>
 <tile id="1053">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1053" duration="300" />
   <frame tileid="1108" duration="300" />
   <frame tileid="1163" duration="300" />
   <frame tileid="1108" duration="300" />
  </animation>
 </tile>
 <tile id="1054">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1054" duration="300" />
   <frame tileid="1109" duration="300" />
   <frame tileid="1164" duration="300" />
   <frame tileid="1109" duration="300" />
  </animation>
 </tile>
 <tile id="1055">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1055" duration="300" />
   <frame tileid="1110" duration="300" />
   <frame tileid="1165" duration="300" />
   <frame tileid="1110" duration="300" />
  </animation>
 </tile>
 <tile id="1056">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1056" duration="300" />
   <frame tileid="1111" duration="300" />
   <frame tileid="1166" duration="300" />
   <frame tileid="1111" duration="300" />
  </animation>
 </tile>
 <tile id="1057">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1057" duration="300" />
   <frame tileid="1112" duration="300" />
   <frame tileid="1167" duration="300" />
   <frame tileid="1112" duration="300" />
  </animation>
 </tile>
 <tile id="1058">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1058" duration="300" />
   <frame tileid="1113" duration="300" />
   <frame tileid="1168" duration="300" />
   <frame tileid="1113" duration="300" />
  </animation>
 </tile>
 <tile id="1059">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1059" duration="300" />
   <frame tileid="1114" duration="300" />
   <frame tileid="1169" duration="300" />
   <frame tileid="1114" duration="300" />
  </animation>
 </tile>
 <tile id="1060">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1060" duration="300" />
   <frame tileid="1115" duration="300" />
   <frame tileid="1170" duration="300" />
   <frame tileid="1115" duration="300" />
  </animation>
 </tile>
 <tile id="1061">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1061" duration="300" />
   <frame tileid="1116" duration="300" />
   <frame tileid="1171" duration="300" />
   <frame tileid="1116" duration="300" />
  </animation>
 </tile>
 <tile id="1062">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1062" duration="300" />
   <frame tileid="1117" duration="300" />
   <frame tileid="1172" duration="300" />
   <frame tileid="1117" duration="300" />
  </animation>
 </tile>
 <tile id="1063">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1063" duration="300" />
   <frame tileid="1118" duration="300" />
   <frame tileid="1173" duration="300" />
   <frame tileid="1118" duration="300" />
  </animation>
 </tile>
 <tile id="1064">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1064" duration="300" />
   <frame tileid="1119" duration="300" />
   <frame tileid="1174" duration="300" />
   <frame tileid="1119" duration="300" />
  </animation>
 </tile>
 <tile id="1065">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1065" duration="300" />
   <frame tileid="1120" duration="300" />
   <frame tileid="1175" duration="300" />
   <frame tileid="1120" duration="300" />
  </animation>
 </tile>
 <tile id="1066">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1066" duration="300" />
   <frame tileid="1121" duration="300" />
   <frame tileid="1176" duration="300" />
   <frame tileid="1121" duration="300" />
  </animation>
 </tile>
 <tile id="1067">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1067" duration="300" />
   <frame tileid="1122" duration="300" />
   <frame tileid="1177" duration="300" />
   <frame tileid="1122" duration="300" />
  </animation>
 </tile>
 <tile id="1068">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1068" duration="300" />
   <frame tileid="1123" duration="300" />
   <frame tileid="1178" duration="300" />
   <frame tileid="1123" duration="300" />
  </animation>
 </tile>
 <tile id="1069">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1069" duration="300" />
   <frame tileid="1124" duration="300" />
   <frame tileid="1179" duration="300" />
   <frame tileid="1124" duration="300" />
  </animation>
 </tile>
 <tile id="1070">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1070" duration="300" />
   <frame tileid="1125" duration="300" />
   <frame tileid="1180" duration="300" />
   <frame tileid="1125" duration="300" />
  </animation>
 </tile>
 <tile id="1071">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1071" duration="300" />
   <frame tileid="1126" duration="300" />
   <frame tileid="1181" duration="300" />
   <frame tileid="1126" duration="300" />
  </animation>
 </tile>
 <tile id="1072">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1072" duration="300" />
   <frame tileid="1127" duration="300" />
   <frame tileid="1182" duration="300" />
   <frame tileid="1127" duration="300" />
  </animation>
 </tile>
 <tile id="1073">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1073" duration="300" />
   <frame tileid="1128" duration="300" />
   <frame tileid="1183" duration="300" />
   <frame tileid="1128" duration="300" />
  </animation>
 </tile>
 <tile id="1074">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1074" duration="300" />
   <frame tileid="1129" duration="300" />
   <frame tileid="1184" duration="300" />
   <frame tileid="1129" duration="300" />
  </animation>
 </tile>
 <tile id="1075">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1075" duration="300" />
   <frame tileid="1130" duration="300" />
   <frame tileid="1185" duration="300" />
   <frame tileid="1130" duration="300" />
  </animation>
 </tile>
 <tile id="1076">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1076" duration="300" />
   <frame tileid="1131" duration="300" />
   <frame tileid="1186" duration="300" />
   <frame tileid="1131" duration="300" />
  </animation>
 </tile>
 <tile id="1077">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1077" duration="300" />
   <frame tileid="1132" duration="300" />
   <frame tileid="1187" duration="300" />
   <frame tileid="1132" duration="300" />
  </animation>
 </tile>
 <tile id="1078">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1078" duration="300" />
   <frame tileid="1133" duration="300" />
   <frame tileid="1188" duration="300" />
   <frame tileid="1133" duration="300" />
  </animation>
 </tile>
 <tile id="1079">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1079" duration="300" />
   <frame tileid="1134" duration="300" />
   <frame tileid="1189" duration="300" />
   <frame tileid="1134" duration="300" />
  </animation>
 </tile>
 <tile id="1080">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1080" duration="300" />
   <frame tileid="1135" duration="300" />
   <frame tileid="1190" duration="300" />
   <frame tileid="1135" duration="300" />
  </animation>
 </tile>
 <tile id="1081">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1081" duration="300" />
   <frame tileid="1136" duration="300" />
   <frame tileid="1191" duration="300" />
   <frame tileid="1136" duration="300" />
  </animation>
 </tile>
 <tile id="1082">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1082" duration="300" />
   <frame tileid="1137" duration="300" />
   <frame tileid="1192" duration="300" />
   <frame tileid="1137" duration="300" />
  </animation>
 </tile>
 <tile id="1083">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1083" duration="300" />
   <frame tileid="1138" duration="300" />
   <frame tileid="1193" duration="300" />
   <frame tileid="1138" duration="300" />
  </animation>
 </tile>
 <tile id="1084">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1084" duration="300" />
   <frame tileid="1139" duration="300" />
   <frame tileid="1194" duration="300" />
   <frame tileid="1139" duration="300" />
  </animation>
 </tile>
 <tile id="1085">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1085" duration="300" />
   <frame tileid="1140" duration="300" />
   <frame tileid="1195" duration="300" />
   <frame tileid="1140" duration="300" />
  </animation>
 </tile>
 <tile id="1086">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1086" duration="300" />
   <frame tileid="1141" duration="300" />
   <frame tileid="1196" duration="300" />
   <frame tileid="1141" duration="300" />
  </animation>
 </tile>
 <tile id="1087">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1087" duration="300" />
   <frame tileid="1142" duration="300" />
   <frame tileid="1197" duration="300" />
   <frame tileid="1142" duration="300" />
  </animation>
 </tile>
 <tile id="1088">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1088" duration="300" />
   <frame tileid="1143" duration="300" />
   <frame tileid="1198" duration="300" />
   <frame tileid="1143" duration="300" />
  </animation>
 </tile>
 <tile id="1089">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1089" duration="300" />
   <frame tileid="1144" duration="300" />
   <frame tileid="1199" duration="300" />
   <frame tileid="1144" duration="300" />
  </animation>
 </tile>
 <tile id="1090">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1090" duration="300" />
   <frame tileid="1145" duration="300" />
   <frame tileid="1200" duration="300" />
   <frame tileid="1145" duration="300" />
  </animation>
 </tile>
 <tile id="1091">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1091" duration="300" />
   <frame tileid="1146" duration="300" />
   <frame tileid="1201" duration="300" />
   <frame tileid="1146" duration="300" />
  </animation>
 </tile>
 <tile id="1092">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1092" duration="300" />
   <frame tileid="1147" duration="300" />
   <frame tileid="1202" duration="300" />
   <frame tileid="1147" duration="300" />
  </animation>
 </tile>
 <tile id="1093">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1093" duration="300" />
   <frame tileid="1148" duration="300" />
   <frame tileid="1203" duration="300" />
   <frame tileid="1148" duration="300" />
  </animation>
 </tile>
 <tile id="1094">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1094" duration="300" />
   <frame tileid="1149" duration="300" />
   <frame tileid="1204" duration="300" />
   <frame tileid="1149" duration="300" />
  </animation>
 </tile>
 <tile id="1095">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1095" duration="300" />
   <frame tileid="1150" duration="300" />
   <frame tileid="1205" duration="300" />
   <frame tileid="1150" duration="300" />
  </animation>
 </tile>
 <tile id="1096">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1096" duration="300" />
   <frame tileid="1151" duration="300" />
   <frame tileid="1206" duration="300" />
   <frame tileid="1151" duration="300" />
  </animation>
 </tile>
 <tile id="1097">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1097" duration="300" />
   <frame tileid="1152" duration="300" />
   <frame tileid="1207" duration="300" />
   <frame tileid="1152" duration="300" />
  </animation>
 </tile>
 <tile id="1098">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1098" duration="300" />
   <frame tileid="1153" duration="300" />
   <frame tileid="1208" duration="300" />
   <frame tileid="1153" duration="300" />
  </animation>
 </tile>
 <tile id="1099">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1099" duration="300" />
   <frame tileid="1154" duration="300" />
   <frame tileid="1209" duration="300" />
   <frame tileid="1154" duration="300" />
  </animation>
 </tile>
 <tile id="1100">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1100" duration="300" />
   <frame tileid="1155" duration="300" />
   <frame tileid="1210" duration="300" />
   <frame tileid="1155" duration="300" />
  </animation>
 </tile>
 <tile id="1101">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1101" duration="300" />
   <frame tileid="1156" duration="300" />
   <frame tileid="1211" duration="300" />
   <frame tileid="1156" duration="300" />
  </animation>
 </tile>
 <tile id="1102">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1102" duration="300" />
   <frame tileid="1157" duration="300" />
   <frame tileid="1212" duration="300" />
   <frame tileid="1157" duration="300" />
  </animation>
 </tile>
 <tile id="1103">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1103" duration="300" />
   <frame tileid="1158" duration="300" />
   <frame tileid="1213" duration="300" />
   <frame tileid="1158" duration="300" />
  </animation>
 </tile>
 <tile id="1104">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
  <animation>
   <frame tileid="1104" duration="300" />
   <frame tileid="1159" duration="300" />
   <frame tileid="1214" duration="300" />
   <frame tileid="1159" duration="300" />
  </animation>
 </tile>
 <tile id="1105">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1107">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1108">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1109">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1110">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1111">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1112">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1113">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1114">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1115">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1116">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1117">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1118">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1119">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1120">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1121">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1122">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1123">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1124">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1125">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1126">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1127">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1128">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1129">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1130">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1131">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1132">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1133">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1134">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1135">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1136">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1137">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1138">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1139">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1140">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1141">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1142">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1143">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1144">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1145">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1146">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1147">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1148">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1149">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1150">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1151">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1155">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1159">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1167">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1168">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1169">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1170">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1171">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1172">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1173">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1174">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1175">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1176">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1177">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1178">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1179">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1180">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1181">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1182">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1183">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1184">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1185">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1186">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1187">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1188">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1192">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1193">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1194">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1195">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1196">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1197">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1198">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1199">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1200">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1201">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1202">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1203">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1204">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1205">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1206">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1207">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1208">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1209">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1210">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1211">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1212">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1213">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1214">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="8" />
   <property name="damage_type" value="fire" />
  </properties>
 </tile>
 <tile id="1215">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1216">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1217">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1218">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1219">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1220">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1221">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1222">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1223">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1224">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1225">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1226">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1227">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1228">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1229">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1230">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1231">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1232">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1233">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1234">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1235">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1236">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1237">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1238">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1239">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1240">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1241">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1242">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1243">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1244">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1245">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1246">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1247">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1248">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1249">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1250">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1251">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1252">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1253">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1254">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1255">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1256">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1257">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1258">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1259">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1260">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1261">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1262">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1263">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1264">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1265">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1266">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1267">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1268">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1269">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1270">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1271">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1272">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1273">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1274">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1275">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1276">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1277">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1278">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1279">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1280">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1281">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1282">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1283">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1284">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1285">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1286">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1287">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1288">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1289">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1290">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1291">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1292">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1293">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1294">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1295">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1296">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1297">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1298">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1299">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1300">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1301">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1302">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1303">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1304">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1305">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1306">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1307">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1308">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1309">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1310">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1311">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1312">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1313">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1314">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1315">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1316">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1317">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1318">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1319">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1320">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1321">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1322">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1323">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1324">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1325">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1326">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1327">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1328">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1329">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1330">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1331">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1332">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1333">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1334">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1335">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1336">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1337">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1338">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1339">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1340">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1341">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1342">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1343">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1344">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1345">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1346">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1347">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1348">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1349">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1350">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1351">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1352">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1353">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1354">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1355">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1356">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1357">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1358">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1359">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1360">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1361">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1362">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1363">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1364">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1365">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1366">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1367">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1368">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1369">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1370">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1371">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1372">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1373">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1374">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1375">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1376">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1377">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1378">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1379">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1380">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1381">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1382">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1383">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1384">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1385">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1386">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1387">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1388">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1389">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1390">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1391">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1392">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1393">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1394">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1395">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1396">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1397">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1398">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1399">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1400">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1401">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1402">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1403">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1404">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1405">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1406">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1407">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1408">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1409">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1410">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1411">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1412">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1413">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1414">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1415">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1416">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1417">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1418">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1419">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1420">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1421">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1422">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1423">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1424">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1425">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1426">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1427">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1428">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1429">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1430">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1431">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1432">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1433">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1434">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1435">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1436">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1437">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1438">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1439">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1440">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1441">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1442">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1443">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1444">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1445">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1446">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1447">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1448">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1449">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1450">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1451">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1452">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1453">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1454">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1455">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1456">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1457">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1458">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1459">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1460">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1461">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1462">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1463">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1464">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1465">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1466">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1467">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1468">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1469">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1470">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1471">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1472">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1473">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1474">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1475">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1476">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1477">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1478">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1479">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1480">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1481">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1482">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1483">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1484">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1485">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1486">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1487">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1488">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1489">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1490">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1491">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1492">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1493">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1494">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1495">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1496">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1497">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1498">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1499">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1500">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1501">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1502">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1503">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1504">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1505">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1506">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1507">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1508">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1509">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1510">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1511">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1512">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1513">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1514">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1515">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1516">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1517">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1518">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1519">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1520">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1521">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1522">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1523">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1524">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1525">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1526">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1527">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1528">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1529">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1530">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1531">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1532">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1533">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1534">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1535">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1596">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1600">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1601">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1602">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1603">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1604">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1605">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1606">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1607">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1608">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1609">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1610">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1611">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1612">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1613">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1614">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1615">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1616">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1617">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1618">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1619">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1620">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1621">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1622">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1623">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1624">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1625">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1626">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1627">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1628">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1629">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1630">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1631">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1632">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1633">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1634">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1635">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1636">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1637">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1638">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1639">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1640">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1641">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1642">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1643">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1644">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1645">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1646">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1647">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1648">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1649">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1650">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1651">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1652">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1653">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1654">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1655">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1656">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1671">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1672">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1673">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1674">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1675">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1676">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1677">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1678">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1679">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1680">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1681">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1682">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1683">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1684">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1685">
  <properties>
   <property name="terrain" value="brush" />
  </properties>
 </tile>
 <tile id="1686">
  <properties>
   <property name="terrain" value="hazard" />
  </properties>
 </tile>
 <tile id="1687">
  <properties>
   <property name="terrain" value="hazard" />
  </properties>
 </tile>
 <tile id="1688">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="poison" />
  </properties>
  <animation>
   <frame tileid="1688" duration="300" />
   <frame tileid="1689" duration="300" />
   <frame tileid="1690" duration="300" />
   <frame tileid="1689" duration="300" />
  </animation>
 </tile>
 <tile id="1689">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="poison" />
  </properties>
 </tile>
 <tile id="1690">
  <properties>
   <property name="terrain" value="hazard" />
   <property name="damage" type="int" value="5" />
   <property name="damage_type" value="poison" />
  </properties>
 </tile>
 <tile id="1691">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1692">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1693">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1694">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1695">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1696">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1697">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1698">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1699">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1700">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1701">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1702">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1703">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1704">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1705">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1706">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1707">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1708">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1709">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1710">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1711">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1712">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1713">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1714">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1715">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1716">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1717">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1718">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1719">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1720">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1721">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1722">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1723">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1724">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1725">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1726">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1727">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1728">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1729">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1730">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1731">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1732">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1733">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1734">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1735">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <animation>
   <frame tileid="1735" duration="300" />
   <frame tileid="1736" duration="300" />
   <frame tileid="1737" duration="300" />
   <frame tileid="1736" duration="300" />
  </animation>
 </tile>
 <tile id="1736">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1737">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1738">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1739">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1740">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1741">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1742">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1743">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1744">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1745">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1746">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1747">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1748">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1749">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1750">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1751">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1752">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1753">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1754">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1755">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1756">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1757">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1758">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1759">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1760">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1761">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1762">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1763">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1764">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1765">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1766">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1767">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1768">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1769">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1770">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1771">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1772">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1773">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1774">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1775">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1776">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1777">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1778">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1779">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1780">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1781">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1782">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1783">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1784">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1785">
  <properties>
   <property name="terrain" value="low_wall" />
  </properties>
 </tile>
 <tile id="1786">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1787">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1788">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1789">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1790">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1791">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1792">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1793">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1794">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1795">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1796">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1797">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1798">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1799">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1800">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1801">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1802">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1803">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1804">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1805">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1806">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1807">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1808">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1809">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1810">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1811">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1812">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1813">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1814">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1815">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1816">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1817">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1818">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1819">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1820">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1821">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1822">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1823">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1824">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1825">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1826">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1827">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1828">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1829">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1830">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1831">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1832">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1833">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1834">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1835">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1836">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1837">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1838">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1839">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1840">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1841">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1842">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1843">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1844">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1845">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1846">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1847">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1848">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1849">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1850">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1851">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1852">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1853">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1854">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1855">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1856">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1857">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1858">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1859">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1860">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1861">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1862">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1863">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1864">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1865">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1866">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1867">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1868">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1869">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1870">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1871">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1872">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1873">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1874">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1875">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1876">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1877">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1878">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1879">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1880">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1881">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1882">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1883">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1884">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1885">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1886">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1887">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1888">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1889">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1890">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1891">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1892">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1893">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1894">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1895">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1896">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1897">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1898">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1899">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1900">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1901">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1902">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1903">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1904">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1905">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1906">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1907">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1908">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1909">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1910">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1911">
  <properties>
   <property name="terrain" value="chasm" />
  </properties>
 </tile>
 <tile id="1912">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1913">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1914">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1915">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1916">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1917">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1918">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1919">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1920">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1921">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1922">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1923">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1924">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1925">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1926">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1927">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1928">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1929">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1930">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1931">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1932">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1933">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1934">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1935">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1936">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1937">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1938">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1939">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1940">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1941">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1942">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1943">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1944">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1945">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1946">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1947">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1948">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1949">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1950">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1951">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1952">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1953">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1954">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1955">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1956">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1957">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1958">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1959">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1960">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1961">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1962">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1963">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1964">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1965">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1966">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1967">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1968">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1969">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1970">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1971">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1972">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1973">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1974">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1975">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1976">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1977">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1978">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1979">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1980">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1981">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1982">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1983">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1984">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1985">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1986">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1987">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1988">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1989">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1990">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1991">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1992">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1993">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1994">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1995">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1996">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1997">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1998">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1999">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2000">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2001">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2002">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2003">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2004">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2005">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2006">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2007">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2008">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2009">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2010">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2011">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2012">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2013">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2014">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2015">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2016">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2017">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2018">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2019">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2020">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2021">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2022">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2023">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2024">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2025">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2026">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2027">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2028">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2029">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2030">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2031">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2032">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2033">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2034">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2035">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2036">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2037">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2038">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2039">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2040">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2041">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2042">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2043">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2044">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2045">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2046">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2047">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2048">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2049">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2050">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2051">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2052">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2053">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2054">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2055">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2056">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2057">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2058">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2059">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2060">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2061">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2062">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2063">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2064">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2065">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2066">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2067">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2068">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2069">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2070">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2071">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2072">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2073">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2074">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2075">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2076">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2077">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2078">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2079">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2080">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2081">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2082">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2083">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2084">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2085">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2086">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2087">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2088">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2089">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2090">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2091">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2092">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2093">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2094">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2095">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2096">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2097">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2098">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2099">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2100">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2101">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2102">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2103">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2104">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2105">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2106">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2107">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2108">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2109">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2110">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2111">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2112">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2113">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2114">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2115">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2116">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2117">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2118">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2119">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2120">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2121">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2122">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2123">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2124">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2125">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2126">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2127">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2128">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2129">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2130">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2131">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2132">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2133">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2134">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2135">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2136">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2137">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2138">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2139">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2140">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2141">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2142">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2143">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2144">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2145">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2146">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2147">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2148">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2149">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2150">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2151">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2152">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2153">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2154">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2155">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2156">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2157">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2158">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2159">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2160">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2161">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2162">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2163">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2164">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2165">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2166">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2167">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2168">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2169">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2170">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2171">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2172">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2173">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2174">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2175">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2176">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2177">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2178">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2179">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2180">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2181">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2182">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2183">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2184">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2185">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2186">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2187">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2188">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2189">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2190">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2191">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2192">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2193">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2194">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2195">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2196">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2197">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2198">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2199">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2200">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2201">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2202">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2203">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2204">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2205">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2206">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2207">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2208">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2209">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2210">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2211">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2212">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2213">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2214">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2215">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2216">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2217">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2218">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2299">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2300">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2301">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2302">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2303">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2304">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2305">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2306">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2307">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2308">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2309">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2310">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2311">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2312">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2313">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2314">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2315">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2316">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2317">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2318">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2319">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2320">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2321">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2322">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2323">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2324">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2325">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2326">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2327">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2328">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2329">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2330">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2331">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2332">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2333">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2334">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2335">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2336">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2337">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2338">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2339">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2340">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2341">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2342">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2343">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2344">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2345">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2346">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2347">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2348">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2349">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2350">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2351">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2352">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2353">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2354">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2355">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2356">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2357">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2358">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2359">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2360">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2361">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2362">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2363">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2364">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2365">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2366">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2367">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2368">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2369">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2370">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2371">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2372">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2373">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2374">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2375">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2376">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2377">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2378">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2379">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2380">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2381">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2382">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="drystone" type="edge" tile="122">
   <wangcolor name="drystone" color="#e8b84a" tile="122" probability="1" />
   <wangtile tileid="123" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="124" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="125" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="126" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="127" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="128" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="129" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="130" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="131" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="132" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="133" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="134" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="135" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="136" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="137" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="fence" type="edge" tile="138">
   <wangcolor name="fence" color="#e8b84a" tile="138" probability="1" />
   <wangtile tileid="139" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="140" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="141" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="142" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="143" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="144" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="145" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="146" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="147" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="148" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="149" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="150" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="151" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="152" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="153" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="bridge" type="edge" tile="154">
   <wangcolor name="bridge" color="#e8b84a" tile="154" probability="1" />
   <wangtile tileid="155" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="156" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="157" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="158" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="159" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="160" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="161" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="162" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="163" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="164" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="165" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="166" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="167" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="168" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="169" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="shade" type="corner" tile="170">
   <wangcolor name="shade" color="#e8b84a" tile="170" probability="1" />
   <wangtile tileid="170" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="171" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="172" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="173" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="174" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="175" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="176" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="177" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="178" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="179" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="180" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="181" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="182" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="183" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="184" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="185" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="186" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="187" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="188" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="189" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="191" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="192" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="193" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="194" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="195" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="196" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="197" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="198" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="199" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="200" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="201" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="202" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="203" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="204" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="205" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="206" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="207" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="208" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="209" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="210" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="211" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="212" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="213" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="214" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="glow" type="corner" tile="215">
   <wangcolor name="glow" color="#e8b84a" tile="215" probability="1" />
   <wangtile tileid="215" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="216" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="217" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="218" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="219" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="220" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="221" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="222" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="223" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="224" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="225" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="226" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="227" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="228" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="sheet ice" type="corner" tile="230">
   <wangcolor name="sheet ice" color="#e8b84a" tile="230" probability="1" />
   <wangtile tileid="230" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="231" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="232" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="233" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="234" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="235" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="236" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="237" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="238" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="239" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="240" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="241" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="242" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="243" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="244" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="245" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="246" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="247" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="248" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="249" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="250" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="251" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="252" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="253" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="254" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="255" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="257" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="258" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="259" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="260" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="261" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="262" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="263" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="264" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="265" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="266" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="267" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="268" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="269" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="270" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="271" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="272" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="273" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="274" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="275" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="276" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="277" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="278" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="279" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="280" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="281" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="282" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="283" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="284" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="285" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="286" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="287" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="288" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="289" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="dirt" type="corner" tile="290">
   <wangcolor name="dirt" color="#e8b84a" tile="290" probability="1" />
   <wangtile tileid="290" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="291" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="292" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="293" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="294" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="295" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="296" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="297" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="298" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="299" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="300" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="301" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="302" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="303" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="304" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="305" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="306" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="307" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="308" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="309" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="310" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="311" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="312" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="313" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="314" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="315" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="316" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="317" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="318" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="319" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="320" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="321" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="322" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="323" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="324" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="325" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="326" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="327" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="328" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="329" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="330" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="331" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="332" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="333" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="334" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="335" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="336" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="337" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="338" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="339" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="340" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="341" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="342" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="343" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="344" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="345" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="346" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="347" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="348" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="349" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="sand" type="corner" tile="350">
   <wangcolor name="sand" color="#e8b84a" tile="350" probability="1" />
   <wangtile tileid="350" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="351" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="352" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="353" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="354" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="355" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="356" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="357" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="358" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="359" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="360" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="361" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="362" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="363" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="364" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="365" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="366" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="367" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="368" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="369" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="370" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="371" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="372" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="373" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="374" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="375" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="376" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="377" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="378" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="379" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="380" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="381" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="382" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="383" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="384" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="385" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="386" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="387" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="388" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="389" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="390" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="391" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="392" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="393" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="394" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="395" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="396" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="397" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="398" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="399" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="400" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="401" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="402" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="403" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="404" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="405" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="406" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="407" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="408" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="409" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="snow" type="corner" tile="410">
   <wangcolor name="snow" color="#e8b84a" tile="410" probability="1" />
   <wangtile tileid="410" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="411" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="412" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="413" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="414" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="415" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="416" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="417" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="418" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="419" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="420" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="421" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="422" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="423" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="424" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="425" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="426" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="427" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="428" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="429" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="430" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="431" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="432" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="433" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="434" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="435" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="436" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="437" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="438" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="439" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="440" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="441" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="442" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="443" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="444" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="445" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="446" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="447" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="448" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="449" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="450" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="451" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="452" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="453" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="454" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="455" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="456" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="457" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="458" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="459" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="460" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="461" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="462" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="463" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="464" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="465" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="466" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="467" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="468" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="469" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="flagstones" type="mixed" tile="470">
   <wangcolor name="flagstones" color="#e8b84a" tile="470" probability="1" />
   <wangtile tileid="478" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="479" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="480" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="481" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="482" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="483" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="484" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="485" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="486" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="487" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="488" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="489" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="490" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="491" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="492" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="493" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="494" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="495" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="496" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="497" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="498" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="499" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="500" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="501" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="502" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="503" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="504" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="505" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="506" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="507" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="508" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="509" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="510" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="511" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="512" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="513" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="514" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="515" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="516" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="517" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="518" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="519" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="520" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="521" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="522" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="523" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="524" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="525" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="526" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="527" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="528" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="529" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="530" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="531" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="532" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="533" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="534" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="535" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="536" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="537" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="538" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="539" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="540" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="541" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="542" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="carpet" type="mixed" tile="543">
   <wangcolor name="carpet" color="#e8b84a" tile="543" probability="1" />
   <wangtile tileid="544" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="545" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="546" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="547" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="548" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="549" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="550" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="551" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="552" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="553" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="554" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="555" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="556" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="557" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="558" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="559" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="560" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="561" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="562" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="563" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="564" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="565" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="566" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="567" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="568" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="569" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="570" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="571" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="572" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="573" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="574" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="575" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="576" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="577" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="578" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="579" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="580" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="581" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="582" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="583" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="584" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="585" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="586" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="587" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="588" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="589" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="mud" type="mixed" tile="590">
   <wangcolor name="mud" color="#e8b84a" tile="590" probability="1" />
   <wangtile tileid="593" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="594" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="595" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="596" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="597" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="598" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="599" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="600" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="601" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="602" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="603" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="604" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="605" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="606" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="607" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="608" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="609" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="610" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="611" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="612" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="613" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="614" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="615" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="616" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="617" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="618" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="619" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="620" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="621" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="622" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="623" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="624" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="625" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="626" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="627" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="628" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="629" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="630" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="631" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="632" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="633" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="634" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="635" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="636" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="637" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="638" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="639" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="640" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="641" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="642" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="643" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="644" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="645" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="646" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="647" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="648" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="649" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="650" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="651" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="652" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="hoard" type="mixed" tile="653">
   <wangcolor name="hoard" color="#e8b84a" tile="653" probability="1" />
   <wangtile tileid="655" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="656" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="657" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="658" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="659" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="660" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="661" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="662" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="663" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="664" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="665" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="666" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="667" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="668" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="669" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="670" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="671" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="672" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="673" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="674" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="675" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="676" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="677" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="678" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="679" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="680" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="681" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="682" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="683" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="684" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="685" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="686" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="687" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="688" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="689" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="690" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="691" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="692" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="693" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="694" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="695" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="696" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="697" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="698" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="699" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="700" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="701" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="702" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="703" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="704" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="705" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="706" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="707" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="shallows" type="mixed" tile="708">
   <wangcolor name="shallows" color="#e8b84a" tile="708" probability="1" />
   <wangtile tileid="711" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="712" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="713" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="714" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="715" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="716" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="717" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="718" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="719" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="720" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="721" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="722" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="723" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="724" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="725" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="726" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="727" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="728" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="729" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="730" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="731" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="732" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="733" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="734" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="735" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="736" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="737" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="738" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="739" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="740" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="741" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="742" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="743" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="744" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="745" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="746" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="747" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="748" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="749" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="750" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="751" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="752" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="753" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="754" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="755" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="756" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="757" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="758" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="759" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="760" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="761" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="762" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="763" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="764" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="deep water" type="mixed" tile="879">
   <wangcolor name="deep water" color="#e8b84a" tile="879" probability="1" />
   <wangtile tileid="882" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="883" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="884" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="885" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="886" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="887" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="888" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="889" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="890" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="891" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="892" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="893" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="894" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="895" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="896" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="897" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="898" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="899" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="900" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="901" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="902" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="903" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="904" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="905" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="906" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="907" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="908" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="909" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="910" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="911" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="912" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="913" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="914" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="915" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="916" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="917" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="918" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="919" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="920" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="921" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="922" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="923" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="924" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="925" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="926" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="927" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="928" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="929" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="930" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="931" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="932" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="933" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="934" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="935" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="lava" type="mixed" tile="1050">
   <wangcolor name="lava" color="#e8b84a" tile="1050" probability="1" />
   <wangtile tileid="1052" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1053" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1054" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1055" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1056" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1057" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1058" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1059" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1060" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1061" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1062" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1063" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1064" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1065" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1066" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1067" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1068" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1069" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1070" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1071" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1072" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1073" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1074" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1075" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1076" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1077" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1078" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1079" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1080" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1081" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1082" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1083" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1084" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1085" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1086" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1087" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1088" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1089" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1090" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1091" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1092" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1093" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1094" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1095" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1096" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1097" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1098" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1099" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1100" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1101" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1102" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1103" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1104" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="chasm" type="mixed" tile="1215">
   <wangcolor name="chasm" color="#e8b84a" tile="1215" probability="1" />
   <wangtile tileid="1217" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1218" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1219" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1220" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1221" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1222" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1223" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1224" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1225" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1226" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1227" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1228" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1229" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1230" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1231" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1232" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1233" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1234" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1235" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1236" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1237" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1238" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1239" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1240" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1241" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1242" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1243" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1244" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1245" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1246" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1247" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1248" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1249" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1250" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1251" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1252" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1253" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1254" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1255" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1256" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1257" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1258" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1259" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1260" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1261" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1262" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1263" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1264" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1265" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1266" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1267" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1268" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1269" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="masonry" type="mixed" tile="1270">
   <wangcolor name="masonry" color="#e8b84a" tile="1270" probability="1" />
   <wangtile tileid="1273" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1274" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1275" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1276" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1277" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1278" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1279" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1280" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1281" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1282" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1283" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1284" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1285" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1286" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1287" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1288" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1289" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1290" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1291" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1292" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1293" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1294" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1295" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1296" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1297" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1298" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1299" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1300" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1301" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1302" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1303" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1304" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1305" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1306" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1307" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1308" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1309" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1310" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1311" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1312" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1313" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1314" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1315" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1316" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1317" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1318" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1319" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1320" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1321" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1322" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1323" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1324" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1325" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1326" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1327" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1328" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1329" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1330" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1331" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1332" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="rock" type="mixed" tile="1333">
   <wangcolor name="rock" color="#e8b84a" tile="1333" probability="1" />
   <wangtile tileid="1338" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1339" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1340" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1341" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1342" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1343" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1344" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1345" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1346" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1347" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1348" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1349" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1350" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1351" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1352" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1353" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1354" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1355" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1356" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1357" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1358" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1359" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1360" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1361" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1362" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1363" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1364" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1365" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1366" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1367" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1368" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1369" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1370" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1371" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1372" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1373" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1374" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1375" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1376" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1377" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1378" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1379" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1380" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1381" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1382" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1383" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1384" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1385" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1386" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1387" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1388" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1389" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1390" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1391" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1392" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1393" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1394" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1395" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1396" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1397" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1398" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1399" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="ice" type="mixed" tile="1400">
   <wangcolor name="ice" color="#e8b84a" tile="1400" probability="1" />
   <wangtile tileid="1405" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1406" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1407" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1408" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1409" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1410" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1411" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1412" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1413" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1414" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1415" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1416" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1417" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1418" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1419" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1420" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1421" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1422" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1423" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1424" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1425" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1426" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1427" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1428" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1429" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1430" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1431" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1432" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1433" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1434" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1435" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1436" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1437" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1438" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1439" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1440" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1441" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1442" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1443" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1444" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1445" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1446" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1447" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1448" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1449" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1450" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1451" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1452" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1453" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1454" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1455" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1456" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1457" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1458" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1459" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1460" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1461" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1462" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1463" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1464" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1465" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1466" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="woods" type="mixed" tile="1467">
   <wangcolor name="woods" color="#e8b84a" tile="1467" probability="1" />
   <wangtile tileid="1473" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1474" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1475" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1476" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1477" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1478" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1479" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1480" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1481" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1482" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1483" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1484" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1485" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1486" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1487" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1488" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1489" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1490" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1491" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1492" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1493" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1494" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1495" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1496" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1497" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1498" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1499" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1500" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1501" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1502" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1503" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1504" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1505" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1506" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1507" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1508" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1509" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1510" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1511" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1512" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1513" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1514" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1515" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1516" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1517" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1518" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1519" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1520" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1521" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1522" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1523" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1524" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1525" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1526" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1527" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1528" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1529" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1530" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1531" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1532" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1533" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1534" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1535" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="mold" type="corner" tile="1536">
   <wangcolor name="mold" color="#e8b84a" tile="1536" probability="1" />
   <wangtile tileid="1536" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1537" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1538" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1539" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1540" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1541" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1542" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1543" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1544" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1545" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1546" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1547" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1548" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1549" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1550" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1551" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1552" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1553" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1554" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1555" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1556" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1557" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1558" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1559" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1560" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1561" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1562" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1563" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1564" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1565" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1566" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1567" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1568" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1569" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1570" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1571" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1572" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1573" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1574" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1575" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1576" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1577" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1578" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1579" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1580" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1581" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1582" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1583" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1584" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1585" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1586" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1587" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1588" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1589" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1590" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1591" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1592" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1593" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1594" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1595" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="bridge south" type="edge" tile="1738">
   <wangcolor name="bridge south" color="#e8b84a" tile="1738" probability="1" />
   <wangtile tileid="1739" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1740" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1741" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1742" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1743" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1744" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1745" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1746" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1747" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1748" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1749" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1750" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1751" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1752" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1753" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="hedge" type="edge" tile="1754">
   <wangcolor name="hedge" color="#e8b84a" tile="1754" probability="1" />
   <wangtile tileid="1755" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1756" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1757" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1758" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1759" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1760" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1761" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1762" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1763" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1764" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1765" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1766" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1767" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1768" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1769" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="pipes" type="edge" tile="1770">
   <wangcolor name="pipes" color="#e8b84a" tile="1770" probability="1" />
   <wangtile tileid="1771" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1772" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1773" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1774" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1775" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1776" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1777" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1778" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1779" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1780" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1781" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1782" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1783" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1784" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1785" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="palisade" type="edge" tile="1786">
   <wangcolor name="palisade" color="#e8b84a" tile="1786" probability="1" />
   <wangtile tileid="1787" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1788" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1789" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1790" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1791" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1792" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1793" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1794" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1795" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1796" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1797" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1798" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1799" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1800" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1801" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="bog water" type="mixed" tile="1802">
   <wangcolor name="bog water" color="#e8b84a" tile="1802" probability="1" />
   <wangtile tileid="1804" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1805" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1806" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1807" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1808" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1809" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1810" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1811" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1812" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1813" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1814" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1815" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1816" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1817" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1818" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1819" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1820" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1821" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1822" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1823" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1824" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1825" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1826" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1827" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1828" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1829" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1830" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1831" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1832" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1833" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1834" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1835" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1836" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1837" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1838" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1839" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1840" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1841" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1842" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1843" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1844" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1845" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1846" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1847" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1848" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1849" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1850" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1851" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1852" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1853" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1854" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1855" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1856" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="deep bog" type="mixed" tile="1857">
   <wangcolor name="deep bog" color="#e8b84a" tile="1857" probability="1" />
   <wangtile tileid="1859" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1860" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1861" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1862" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1863" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1864" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1865" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1866" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1867" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1868" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1869" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1870" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1871" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1872" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1873" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1874" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1875" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1876" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1877" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1878" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1879" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1880" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1881" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1882" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1883" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1884" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1885" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1886" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1887" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1888" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1889" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1890" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1891" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1892" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1893" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1894" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1895" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1896" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1897" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1898" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1899" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1900" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1901" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1902" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1903" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1904" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1905" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1906" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1907" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1908" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1909" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1910" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1911" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="sandstone" type="mixed" tile="1912">
   <wangcolor name="sandstone" color="#e8b84a" tile="1912" probability="1" />
   <wangtile tileid="1914" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1915" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1916" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1917" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1918" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1919" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1920" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1921" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1922" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1923" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1924" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1925" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1926" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1927" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1928" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1929" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1930" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1931" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1932" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1933" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1934" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1935" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1936" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1937" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1938" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1939" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1940" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1941" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1942" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1943" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1944" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1945" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1946" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1947" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1948" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1949" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1950" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1951" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1952" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1953" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1954" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1955" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1956" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1957" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1958" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1959" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1960" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1961" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1962" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1963" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1964" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1965" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1966" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="brick" type="mixed" tile="1967">
   <wangcolor name="brick" color="#e8b84a" tile="1967" probability="1" />
   <wangtile tileid="1969" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1970" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1971" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1972" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1973" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1974" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1975" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1976" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1977" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1978" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1979" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1980" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1981" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1982" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1983" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1984" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1985" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1986" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1987" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1988" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1989" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1990" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1991" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1992" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1993" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1994" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1995" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1996" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1997" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1998" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1999" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2000" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2001" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2002" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2003" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2004" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2005" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2006" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2007" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2008" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2009" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2010" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2011" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2012" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2013" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2014" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2015" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2016" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2017" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2018" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2019" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2020" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2021" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="red rock" type="mixed" tile="2022">
   <wangcolor name="red rock" color="#e8b84a" tile="2022" probability="1" />
   <wangtile tileid="2025" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2026" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2027" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2028" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2029" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2030" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2031" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2032" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2033" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2034" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2035" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2036" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2037" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2038" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2039" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2040" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2041" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2042" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2043" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2044" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2045" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2046" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2047" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2048" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2049" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2050" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2051" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2052" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2053" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2054" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2055" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2056" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2057" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2058" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2059" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2060" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2061" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2062" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2063" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2064" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2065" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2066" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2067" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2068" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2069" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2070" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2071" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2072" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2073" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2074" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2075" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2076" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2077" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2078" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2079" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2080" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2081" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2082" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2083" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2084" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="autumn woods" type="mixed" tile="2085">
   <wangcolor name="autumn woods" color="#e8b84a" tile="2085" probability="1" />
   <wangtile tileid="2091" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2092" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2093" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2094" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2095" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2096" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2097" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2098" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2099" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2100" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2101" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2102" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2103" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2104" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2105" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2106" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2107" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2108" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2109" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2110" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2111" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2112" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2113" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2114" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2115" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2116" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2117" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2118" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2119" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2120" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2121" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2122" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2123" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2124" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2125" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2126" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2127" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2128" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2129" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2130" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2131" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2132" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2133" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2134" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2135" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2136" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2137" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2138" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2139" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2140" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2141" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2142" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2143" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2144" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2145" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2146" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2147" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2148" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2149" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2150" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2151" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2152" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2153" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="swamp woods" type="mixed" tile="2154">
   <wangcolor name="swamp woods" color="#e8b84a" tile="2154" probability="1" />
   <wangtile tileid="2158" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2159" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2160" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2161" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2162" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2163" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2164" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2165" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2166" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2167" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2168" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2169" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2170" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2171" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2172" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2173" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2174" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2175" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2176" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2177" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2178" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2179" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2180" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2181" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2182" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2183" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2184" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2185" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2186" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2187" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2188" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2189" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2190" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2191" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2192" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2193" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2194" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2195" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2196" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2197" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2198" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2199" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2200" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2201" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2202" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2203" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2204" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2205" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2206" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2207" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2208" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2209" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2210" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2211" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2212" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2213" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2214" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2215" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2216" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2217" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2218" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="dark dirt" type="corner" tile="2219">
   <wangcolor name="dark dirt" color="#e8b84a" tile="2219" probability="1" />
   <wangtile tileid="2219" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2220" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2221" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2222" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2223" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2224" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2225" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2226" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2227" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="2228" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="2229" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2230" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2231" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2232" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2233" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2234" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2235" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2236" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2237" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="2238" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="2239" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2240" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2241" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2242" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2243" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2244" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2245" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2246" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2247" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2248" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="slush" type="corner" tile="2249">
   <wangcolor name="slush" color="#e8b84a" tile="2249" probability="1" />
   <wangtile tileid="2249" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2250" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2251" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2252" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2253" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2254" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2255" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2256" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2257" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="2258" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="2259" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2260" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2261" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2262" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2263" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2264" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2265" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2266" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2267" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="2268" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="2269" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2270" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2271" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2272" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2273" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2274" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2275" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2276" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2277" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2278" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
