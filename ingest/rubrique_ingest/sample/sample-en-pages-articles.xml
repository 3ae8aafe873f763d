<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
<!-- A made-up sample wiki written for Rubrique by a language model. This is not Wikipedia content. -->
<siteinfo>
  <sitename>Rubrique sample (made up)</sitename>
  <dbname>sample-en</dbname>
  <base>https://en.sample.invalid/wiki/Main_Page</base>
  <generator>Rubrique sample</generator>
  <case>first-letter</case>
  <namespaces>
    <namespace key="0" case="first-letter" />
    <namespace key="6" case="first-letter">File</namespace>
    <namespace key="10" case="first-letter">Template</namespace>
    <namespace key="14" case="first-letter">Category</namespace>
  </namespaces>
</siteinfo>
<page>
  <title>Football match</title><ns>0</ns><id>1</id>
  <revision><id>1001</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="472" xml:space="preserve">A '''football match''' is played by two teams of eleven players over two halves of forty-five minutes. Each side tries to score goals, with a shot or a header, while the goalkeeper and defenders protect the net. The home team may take an early lead, only to concede an equaliser after half-time. The manager can bring on a substitute, and many a win has come from a striker who scored in stoppage time, just before the referee blew the final whistle.
[[Category:Football]]</text></revision>
</page>
<page>
  <title>Football league</title><ns>0</ns><id>2</id>
  <revision><id>1002</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="478" xml:space="preserve">In a '''football league''', every club plays the others at home and away during the season. A win earns three points, a draw one and a defeat none. The team at the top of the table takes the title, and the leading clubs qualify for the Champions League. Sides at the bottom face relegation. Fans of the Premier League follow each Saturday [[football match|match]] closely, since a late goal from a striker or midfielder can put their club two points clear.
[[Category:Football]]</text></revision>
</page>
<page>
  <title>Penalty kick</title><ns>0</ns><id>3</id>
  <revision><id>1003</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="465" xml:space="preserve">The referee awards a '''penalty kick''' when a defender commits a foul or handball inside the box. The player responsible may be shown a yellow card or be sent off with a red card. A striker or the captain usually takes the shot, and the goalkeeper dives to make a save. Most penalties are scored. Video review checks for offside before the goal stands, because an equaliser or a winner in the last minute can decide the match for either side.
[[Category:Football]]</text></revision>
</page>
<page>
  <title>Football World Cup</title><ns>0</ns><id>4</id>
  <revision><id>1004</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="536" xml:space="preserve">{{Expand}}
The '''Football World Cup''' is a tournament for national teams, held every four years. Each coach names a squad of goalkeepers, defenders, midfielders and strikers. After the group stage, a side must beat its opponents in every round to reach the final. If the score is a draw after ninety minutes, the match goes to extra time and then [[penalty kick|penalties]]. Fans fill each stadium, and the player who has scored the most goals receives a trophy of his or her own.
[[Category:Football]] [[Category:Articles to expand]]</text></revision>
</page>
<page>
  <title>Midfielder</title><ns>0</ns><id>5</id>
  <revision><id>1005</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="486" xml:space="preserve">A '''midfielder''' is a [[football match|football]] player who links the defence with the attack. Midfielders win the ball, keep possession and pass to the winger or striker. Many take each corner and free kick, sending a cross into the box for a header. One who has scored twice in the second half of a league victory will be cheered around the stadium. Clubs pay a large transfer fee for such players, and a manager dreads losing one to injury during the season.
[[Category:Football]]</text></revision>
</page>
<page>
  <title>Tennis scoring</title><ns>0</ns><id>6</id>
  <revision><id>1006</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="464" xml:space="preserve">'''Tennis scoring''' divides a match into points, games and sets. A player needs six games to take a set, with a tiebreak at six all.
== Details ==
Holding serve is expected, so a single break often settles the opening set. A seed who beats an opponent without dropping one is said to win in straight sets. Reports note how many aces and double faults each player served, and whether the winner saved a match point on the way to the next round.
[[Category:Tennis]]</text></revision>
</page>
<page>
  <title>Grand Slam (tennis)</title><ns>0</ns><id>7</id>
  <revision><id>1007</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="467" xml:space="preserve">A '''Grand Slam''' title is won at one of the four major tennis tournaments: the Australian Open, the French Open, Wimbledon and the US Open. The singles draw has seven rounds, ending with the quarter-final, semi-final and final. Men play the best of five sets and women the best of three. The defending champion is often the top seed, but an unseeded player with a strong serve can beat the world number one and lift the trophy on the main court.
[[Category:Tennis]]</text></revision>
</page>
<page>
  <title>Wimbledon Championships</title><ns>0</ns><id>8</id>
  <revision><id>1008</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="488" xml:space="preserve">The '''Wimbledon Championships''' are a [[Grand Slam (tennis)|Grand Slam]] tennis tournament played on grass in London each summer. The fast surface rewards a big serve, a low backhand and a sharp volley at the net. Aces are frequent and a break of serve is rare, so many sets end in a tiebreak. Players who reach the semi-final appear on Centre Court, where the singles champion receives the trophy after the final. Doubles matches are played over the same fortnight.
[[Category:Tennis]]</text></revision>
</page>
<page>
  <title>Tennis rankings</title><ns>0</ns><id>9</id>
  <revision><id>1009</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="491" xml:space="preserve">'''Tennis rankings''' order professional players by the points they have earned on tour during the past year. Each round won at a tournament adds points, and a Grand Slam title adds the most. The ranking decides who is seeded, so that the world number one cannot meet the second seed before the final. A former champion returning from injury may need a wild card, while a qualifier who reaches a quarter-final with straight sets wins climbs quickly in singles or doubles.
[[Category:Tennis]]</text></revision>
</page>
<page>
  <title>Clay court</title><ns>0</ns><id>10</id>
  <revision><id>1010</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="478" xml:space="preserve">A '''clay court''' is a slow tennis surface made of crushed brick, used at the French Open. The ball bounces high, so players stay on the baseline and trade forehand and backhand strokes in long rallies. A fast serve brings fewer aces than on grass, and break points come often. A champion on clay builds each rally patiently before hitting a forehand winner. Matches can last five sets, and even a top seed may lose a deciding tiebreak to a fitter opponent.
[[Category:Tennis]]</text></revision>
</page>
<page>
  <title>Basketball game</title><ns>0</ns><id>11</id>
  <revision><id>1011</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="454" xml:space="preserve">A '''basketball game''' is contested by two teams of five players over four quarters. A basket counts for two points, or three from beyond the arc, and a free throw counts for one. Each side has a guard to bring the ball up the floor, forwards on the wings and a center near the rim. The box score lists points, rebounds and assists. When the teams are tied at the buzzer of the fourth quarter, they play five minutes of overtime.
[[Category:Basketball]]</text></revision>
</page>
<page>
  <title>National Basketball Association</title><ns>0</ns><id>12</id>
  <revision><id>1012</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="534" xml:space="preserve">The '''National Basketball Association''', or NBA, is the leading professional basketball league in North America. Its teams are split between the Eastern and Western Conference and play a long regular season before the playoffs. Each franchise builds its roster through the draft and through trades. A star guard or forward may average thirty points a game, along with rebounds and assists. The best rookie and the most valuable player are honoured every season, and the championship is decided in the Finals.
[[Category:Basketball]]</text></revision>
</page>
<page>
  <title>Three-point shot</title><ns>0</ns><id>13</id>
  <revision><id>1013</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="487" xml:space="preserve">A '''three-point shot''' is a [[basketball game|basketball]] attempt taken from behind the arc. Coaches value the three-pointer because a few in a row can wipe out a lead within a single quarter. A guard often drives to the rim, draws the defense and passes to an open shooter. Missed shots produce long rebounds, while a foul on the shooter gives three free throws. A three-pointer at the buzzer can force overtime or win an NBA game in front of a roaring arena.
[[Category:Basketball]]</text></revision>
</page>
<page>
  <title>Basketball playoffs</title><ns>0</ns><id>14</id>
  <revision><id>1014</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="494" xml:space="preserve">The '''basketball playoffs''' follow the regular season and decide the championship. In the NBA, teams from each conference meet in a series of up to seven games, with the better record earning the deciding night in its own arena. Coaches shorten the bench and rely on their star players for points, rebounds and assists. Defense tightens in the fourth quarter, when a turnover, a missed free throw or a late three-pointer may send a team home or carry it to the Finals.
[[Category:Basketball]]</text></revision>
</page>
<page>
  <title>Slam dunk</title><ns>0</ns><id>15</id>
  <revision><id>1015</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="454" xml:space="preserve">A '''slam dunk''' is a basketball shot in which a player jumps and pushes the ball down through the rim. It is worth two points, like a layup, but it lifts the bench and the whole arena.
== Details ==
Dunks often follow a steal, a turnover or an offensive rebound, with a guard supplying the assist to a tall forward or center. The NBA holds a dunk contest each season, and a rookie can make a name with one leap over the defense.
[[Category:Basketball]]</text></revision>
</page>
<page>
  <title>Summer Olympic Games</title><ns>0</ns><id>16</id>
  <revision><id>1016</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="521" xml:space="preserve">The '''Summer Olympic Games''' bring together athletes from about two hundred countries every four years. The host city stages an opening ceremony, lights the Olympic flame and holds events in athletics, swimming, gymnastics, cycling and many other sports. The winner of each final receives a gold medal, with silver and bronze for second and third place. Competitors train for years to qualify, and some break a world record on the day. National teams compare their results in the medal table.
[[Category:Olympic Games]]</text></revision>
</page>
<page>
  <title>Winter Olympic Games</title><ns>0</ns><id>17</id>
  <revision><id>1017</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="498" xml:space="preserve">The '''Winter Olympic Games''' are held for sports on snow and ice, including skiing, skating and bobsleigh. Athletes race against the clock or compete for marks from judges, and a fraction of a second can separate gold from silver and bronze. The Olympic committee chooses a host with mountains nearby. A defending champion who crashes may miss the podium altogether, leaving the medal to a young competitor at a first Olympics. The Games finish with a closing ceremony.
[[Category:Olympic Games]]</text></revision>
</page>
<page>
  <title>Olympic athletics</title><ns>0</ns><id>18</id>
  <revision><id>1018</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="501" xml:space="preserve">'''Olympic athletics''' covers running, jumping and throwing events on the track and field. Sprinters advance through heats to the final of the 100 metres, where the race lasts about ten seconds. Distance runners contest the marathon, and teams of four run the relay. An athlete who crosses the finish line in a personal best may still miss the podium. Gold, silver and bronze medals at the Games count for more with most runners than a world record or a world championship.
[[Category:Olympic Games]]</text></revision>
</page>
<page>
  <title>Olympic swimming</title><ns>0</ns><id>19</id>
  <revision><id>1019</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="530" xml:space="preserve">'''Olympic swimming''' takes place in a pool fifty metres long during the first week of the [[Summer Olympic Games|Games]]. Swimmers race in freestyle, backstroke, breaststroke and butterfly, and the fastest in the heats qualify for the final. Because there are so many events, including each relay, one athlete can win several gold medals at a single Olympics. Times are measured to hundredths of seconds, and a champion may set a world record while the silver and bronze medallists finish just behind.
[[Category:Olympic Games]]</text></revision>
</page>
<page>
  <title>Doping in sport</title><ns>0</ns><id>20</id>
  <revision><id>1020</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="584" xml:space="preserve">{{Expand}}
'''Doping in sport''' is the use of banned substances to improve performance. Athletes give samples in training and after each race, and one who has tested positive faces suspension from competition. The Olympic committee stores samples for years, so a champion can be stripped of a gold medal and a record long after the Games. The runners or swimmers who finished behind then move up the podium. Doping cases have affected athletics, cycling and weightlifting, and whole teams have been barred from the Olympics.
[[Category:Olympic Games]] [[Category:Articles to expand]]</text></revision>
</page>
<page>
  <title>General election</title><ns>0</ns><id>21</id>
  <revision><id>1021</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="537" xml:space="preserve">In a '''general election''', voters choose the members of a national parliament. Each party publishes a manifesto and fields candidates, who campaign for several weeks before polling day. Once the polls close, ballots are counted and results are declared seat by seat. The party that has won a majority of seats claims victory and forms the [[coalition government|government]], while the defeated leader concedes. Analysts then study turnout, each party's share of the vote and the swing to or from the opposition.
[[Category:Elections]]</text></revision>
</page>
<page>
  <title>Presidential election</title><ns>0</ns><id>22</id>
  <revision><id>1022</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="541" xml:space="preserve">A '''presidential election''' lets voters pick a head of state. Parties select their candidates, sometimes through a primary, and the campaign features rallies, advertising and a televised debate between the incumbent and the challenger. In many countries a candidate needs over half of the votes, or the top two meet in a runoff. In the United States the Democratic and Republican nominees compete for swing states. The electoral commission or local officials certify the results, and the winner is elected president.
[[Category:Elections]]</text></revision>
</page>
<page>
  <title>Opinion poll</title><ns>0</ns><id>23</id>
  <revision><id>1023</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="497" xml:space="preserve">An '''opinion poll''' asks a sample of voters which party or candidate they support. During an election campaign, polls show who is in the lead and by what margin, in percentage points. Undecided voters and low turnout can make the result differ from the forecast. An exit poll questions people as they leave polling stations after casting a ballot, and gives an early projection of seats. Conservative and liberal parties alike use polling to decide where votes can be won.
[[Category:Elections]]</text></revision>
</page>
<page>
  <title>Vote counting</title><ns>0</ns><id>24</id>
  <revision><id>1024</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="563" xml:space="preserve">'''Vote counting''' begins when polling stations close on election night. Officials open the ballot boxes, add postal votes and tally the ballots for every candidate while party observers watch.
== Details ==
Preliminary results and turnout are published by the electoral commission as each constituency is counted. A narrow margin of victory may lead to a recount. The losing candidate normally concedes defeat, although the opposition sometimes alleges fraud and asks for the election to be held again so that voters can trust the result.
[[Category:Elections]]</text></revision>
</page>
<page>
  <title>Referendum</title><ns>0</ns><id>25</id>
  <revision><id>1025</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="515" xml:space="preserve">A '''referendum''' is a direct vote in which the electorate answers a single question, often about the constitution or independence. Rival camps campaign for yes and no, and parties may split over the issue. As in an [[general election|election]], voters cast their ballots at polling stations and the electoral commission announces the results. Some countries require a minimum turnout as well as a majority of votes. Polls can miss a late swing, and a narrow victory rarely ends the debate.
[[Category:Elections]]</text></revision>
</page>
<page>
  <title>Prime minister</title><ns>0</ns><id>26</id>
  <revision><id>1026</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="523" xml:space="preserve">A '''prime minister''' leads the government in a parliamentary system. The prime minister appoints the cabinet, sets policy and answers questions from the opposition in parliament. Ministers who lose the leader's trust may be sacked in a reshuffle, and a scandal can force a resignation. The office depends on the support of a majority of lawmakers, so a leader who loses a confidence vote must resign or call an election. A spokesperson announces the administration's plans and defends its reforms.
[[Category:Government]]</text></revision>
</page>
<page>
  <title>Legislation</title><ns>0</ns><id>27</id>
  <revision><id>1027</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="503" xml:space="preserve">'''Legislation''' is law made by a parliament or congress. The government or a group of lawmakers introduces a bill, which is debated, examined in committee and changed by amendments. It must usually be passed by both the lower house and the senate before the president signs it or issues a veto. Ministers bargain with the opposition and their own MPs to get a proposed reform approved. Senators can delay a bill for months, and critics often say the final measure was weakened.
[[Category:Government]]</text></revision>
</page>
<page>
  <title>Government budget</title><ns>0</ns><id>28</id>
  <revision><id>1028</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="534" xml:space="preserve">The '''government budget''' sets out planned taxes and public spending for the coming year. The finance minister presents it to parliament after the cabinet has settled funding for each department. When spending exceeds tax revenue, the treasury runs a deficit and adds to the national debt. Lawmakers debate proposed cuts and tax rises before the bill is approved. In the United States, a failure by Congress to pass funding [[legislation]] through the House and Senate leads to a federal government shutdown.
[[Category:Government]]</text></revision>
</page>
<page>
  <title>Coalition government</title><ns>0</ns><id>29</id>
  <revision><id>1029</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="544" xml:space="preserve">A '''coalition government''' is formed when no single party holds a majority in parliament. Party leaders negotiate a joint policy programme and share out cabinet posts, with the largest partner normally supplying the [[prime minister]]. Disputes over the budget or a contested bill can cause ministers to resign. If a partner withdraws, the opposition may table a motion of no confidence. The coalition must then find new support among MPs, govern as a minority administration or offer its resignation to the president.
[[Category:Government]]</text></revision>
</page>
<page>
  <title>Executive order</title><ns>0</ns><id>30</id>
  <revision><id>1030</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="534" xml:space="preserve">An '''executive order''' is an instruction issued by a president to the departments and agencies of the federal government. It allows an administration to change policy without waiting for Congress to pass a bill. The White House usually announces the measure as it is signed, and a cabinet secretary carries it out. Lawmakers in the House and Senate may respond with legislation or withhold funding. Senators and governors often complain that such orders bypass debate, and the next president can revoke them.
[[Category:Government]]</text></revision>
</page>
<page>
  <title>Ceasefire</title><ns>0</ns><id>31</id>
  <revision><id>1031</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="501" xml:space="preserve">A '''ceasefire''' is an agreement between warring sides to stop fighting. Mediators arrange the truce so that humanitarian aid can reach civilians, the wounded can be evacuated and hostages or prisoners can be exchanged. Troops may withdraw from the front line while monitors watch for shelling and air strikes. Each army often accuses the other of attacks that violate the deal. A ceasefire that holds can open the way to [[peace talks]] and an end to the war.
[[Category:War]] [[Category:Diplomacy]]</text></revision>
</page>
<page>
  <title>Airstrike</title><ns>0</ns><id>32</id>
  <revision><id>1032</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="505" xml:space="preserve">An '''airstrike''' is a military attack by aircraft, missiles or drones. Air forces aim at enemy troops, weapons depots and bases, but strikes on cities have killed and wounded many civilians in modern war. Air defence units try to shoot down each missile and drone, and residents shelter from explosions overnight. The defence ministry and local officials often give different casualty figures. Heavy bombing commonly comes before a ground offensive by the army and can widen a conflict.
[[Category:War]]</text></revision>
</page>
<page>
  <title>Civil war</title><ns>0</ns><id>33</id>
  <revision><id>1033</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="536" xml:space="preserve">A '''civil war''' is an armed conflict between a state and rebel groups within its borders. Rebels and militia fighters seize territory, and the army responds with artillery, air strikes and sieges.
== Details ==
Fighting can last for years, with thousands of soldiers and civilians killed and many more displaced. Foreign powers supply weapons to the forces they favour. Humanitarian agencies struggle to deliver aid across the front line, and a [[ceasefire]] may collapse several times before the clashes finally end.
[[Category:War]]</text></revision>
</page>
<page>
  <title>Military offensive</title><ns>0</ns><id>34</id>
  <revision><id>1034</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="510" xml:space="preserve">A '''military offensive''' is a large attack intended to capture territory from an enemy. Commanders mass troops, tanks and artillery, then advance after shelling and drone strikes have weakened the defence. In an invasion, forces cross a border and occupy towns. Soldiers on both sides are killed or wounded in heavy fighting, and civilians flee the region. An army short of ammunition may retreat, or ask its allies for missiles and other weapons to hold the front line and continue the war.
[[Category:War]]</text></revision>
</page>
<page>
  <title>War crime</title><ns>0</ns><id>35</id>
  <revision><id>1035</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="544" xml:space="preserve">A '''war crime''' is a serious breach of the rules of armed conflict. Military forces may not deliberately attack civilians, take hostages, torture prisoners or block humanitarian aid. Investigators visit towns after troops withdraw, recording the people killed by shelling, bombing or missile strikes. Commanders can be held responsible for what their soldiers did during the fighting, and the same rules bind rebels and militants. A truce or the end of the war does not prevent a later trial before an international tribunal.
[[Category:War]]</text></revision>
</page>
<page>
  <title>Peace talks</title><ns>0</ns><id>36</id>
  <revision><id>1036</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="577" xml:space="preserve">{{Expand}}
'''Peace talks''' are negotiations meant to end a conflict. Delegations meet in a neutral country, where mediators and a United Nations envoy carry proposals between the two sides. Diplomats usually seek a [[ceasefire]] first, then an agreement on borders and security guarantees. Foreign ministers join when a deal is near, and allies apply diplomatic pressure if the talks stall. Leaders may sign the final treaty at a summit, although relations between former enemies often remain tense for years afterwards.
[[Category:Diplomacy]] [[Category:Articles to expand]]</text></revision>
</page>
<page>
  <title>Summit meeting</title><ns>0</ns><id>37</id>
  <revision><id>1037</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="549" xml:space="preserve">A '''summit meeting''' brings the leaders of several countries together for talks. Diplomats and foreign ministers prepare the agenda, which may cover security, trade and regional tensions. Presidents hold bilateral meetings on the sidelines, and a state visit can signal warmer relations. The European Union and NATO hold regular summits at which allies discuss cooperation. Negotiations usually close with a joint statement, in which the nations set out any agreement reached and promise to strengthen their diplomatic ties.
[[Category:Diplomacy]]</text></revision>
</page>
<page>
  <title>International sanctions</title><ns>0</ns><id>38</id>
  <revision><id>1038</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="556" xml:space="preserve">'''International sanctions''' are penalties imposed on a country to change its foreign policy without using force. They include asset freezes, travel bans on officials and an embargo on arms. The United Nations Security Council can adopt them by resolution, and the European Union and its allies also impose their own. The targeted state's foreign ministry generally condemns the move. Diplomats may offer to lift sanctions during negotiations, for example in return for an agreement limiting a nuclear programme and easing tensions.
[[Category:Diplomacy]]</text></revision>
</page>
<page>
  <title>Ambassador</title><ns>0</ns><id>39</id>
  <revision><id>1039</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="536" xml:space="preserve">An '''ambassador''' is the senior diplomat representing one country in another. Based at the embassy, the ambassador manages bilateral relations, arranges each official visit and prepares talks between leaders. When tensions rise, the host's foreign ministry may summon the envoy to hear a complaint, or expel diplomats accused of spying. Cutting diplomatic ties is the gravest step. Countries also send ambassadors to the United Nations, where they take part in negotiations and speak for their foreign minister.
[[Category:Diplomacy]]</text></revision>
</page>
<page>
  <title>United Nations Security Council</title><ns>0</ns><id>40</id>
  <revision><id>1040</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="541" xml:space="preserve">The '''United Nations Security Council''' is the international body charged with keeping peace between nations. It has fifteen members, five of which are permanent and can veto any resolution. [[Ambassador]]s meet in emergency session during a crisis, and diplomats negotiate the wording of each statement. The council can impose sanctions, appoint an envoy or endorse a treaty. It often urges countries to return to talks, but poor relations among the major powers and their allies can block any diplomatic agreement.
[[Category:Diplomacy]]</text></revision>
</page>
<page>
  <title>Political demonstration</title><ns>0</ns><id>41</id>
  <revision><id>1041</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="540" xml:space="preserve">A '''political demonstration''' is a public gathering held to press a demand or oppose a policy. Protesters march through the streets of the capital, carrying banners and placards and chanting slogans, before a rally in a central square. Organisers and police usually give different estimates of the crowd. Most protests are peaceful, though thousands of demonstrators can bring a city to a halt. Activists rely on the right of assembly, which authorities sometimes restrict by banning marches near official buildings.
[[Category:Protests]]</text></revision>
</page>
<page>
  <title>Riot police</title><ns>0</ns><id>42</id>
  <revision><id>1042</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="529" xml:space="preserve">'''Riot police''' are officers trained to control crowds during protests and unrest. They carry shields and batons, and may fire tear gas or water cannon to disperse demonstrators.
== Details ==
Clashes break out when protesters throw stones, build barricades or refuse to leave the streets. Dozens of people can be detained in one night. Human rights groups often accuse the authorities of using excessive force against a peaceful march, and images of a crackdown can draw thousands more to the next rally.
[[Category:Protests]]</text></revision>
</page>
<page>
  <title>Civil disobedience</title><ns>0</ns><id>43</id>
  <revision><id>1043</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="514" xml:space="preserve">'''Civil disobedience''' is the open and peaceful refusal to obey a law as a form of protest. Activists block roads, occupy a square or stage a sit-in, knowing that police will detain them. The civil rights movement used such methods alongside mass marches. Campaigners hope that crowds with banners and placards will win public sympathy for their demands. Authorities may respond with bans on demonstrations, while organisers argue that protesters have no other way to make themselves heard.
[[Category:Protests]]</text></revision>
</page>
<page>
  <title>Popular uprising</title><ns>0</ns><id>44</id>
  <revision><id>1044</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="543" xml:space="preserve">A '''popular uprising''' occurs when mass protests spread across a country and challenge its rulers. Anger over corruption or prices brings thousands into the streets, chanting slogans and demanding democracy. The authorities may impose a curfew, cut the internet and send [[riot police]] to disperse crowds with tear gas. Activists are detained, and clashes with demonstrators deepen the unrest. Some uprisings end in a crackdown condemned by human rights groups, while in others the protesters force a change of regime.
[[Category:Protests]]</text></revision>
</page>
<page>
  <title>Student activism</title><ns>0</ns><id>45</id>
  <revision><id>1045</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="527" xml:space="preserve">'''Student activism''' has driven many protest movements. Young demonstrators gather on campus, paint banners and placards, and march to a rally in the city centre chanting slogans. Their demands range from lower fees to democracy and human rights. Organisers may set up camps or occupy buildings until the authorities agree to meet them. When police move in to disperse the crowd with tear gas and protesters are detained, the demonstrations often grow, and unrest spreads to the streets of other cities.
[[Category:Protests]]</text></revision>
</page>
<page>
  <title>Central bank</title><ns>0</ns><id>46</id>
  <revision><id>1046</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="530" xml:space="preserve">A '''central bank''' manages a country's currency and sets monetary policy. Its main task is to keep inflation near a target, commonly two percent. Policymakers raise interest rates when prices are rising too fast and cut rates when the economy slows. The governor explains each decision after the committee's meeting, and economists search the remarks for signals about the next move. The Bank of England, the European Central Bank and the [[Federal Reserve]] all influence borrowing costs in this way.
[[Category:Central banks]]</text></revision>
</page>
<page>
  <title>Interest rate</title><ns>0</ns><id>47</id>
  <revision><id>1047</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="511" xml:space="preserve">An '''interest rate''' is the price of borrowing money. The benchmark rate set by a [[central bank]] feeds through to loans, mortgages and savings. Policymakers usually move it by a quarter of a percentage point, or 25 basis points, at a time. A rate rise, also called a hike, cools demand and curbs inflation, while a cut supports growth. When the bank has raised rates several times, economists expect it to hold them steady until monetary tightening has worked through the economy.
[[Category:Central banks]]</text></revision>
</page>
<page>
  <title>Inflation</title><ns>0</ns><id>48</id>
  <revision><id>1048</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="528" xml:space="preserve">'''Inflation''' is a general rise in prices, measured by the annual change in a consumer price index. Higher food and energy costs push it up and squeeze the cost of living for households. Core inflation leaves out those volatile items. When figures stay above the target of two percent, the central bank tends to raise [[interest rate]]s, making borrowing dearer. Economists forecast the monthly data closely, since policymakers will only ease monetary policy and cut rates once inflation has slowed.
[[Category:Central banks]]</text></revision>
</page>
<page>
  <title>Federal Reserve</title><ns>0</ns><id>49</id>
  <revision><id>1049</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="518" xml:space="preserve">The '''Federal Reserve''', known as the Fed, is the central bank of the United States. Its policy committee holds a meeting eight times a year to set the benchmark interest rate. The Fed aims for low inflation and high employment, and its chair signals whether further hikes or cuts are likely. After policymakers have raised rates by a quarter percentage point, bond yields, borrowing costs and the dollar often rise. Economists read its forecasts for the outlook on growth and the economy.
[[Category:Central banks]]</text></revision>
</page>
<page>
  <title>Recession</title><ns>0</ns><id>50</id>
  <revision><id>1050</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="536" xml:space="preserve">A '''recession''' is a period in which the economy shrinks, often defined as two quarters of falling gross domestic product, or GDP. Consumer spending slows, lending weakens and economic growth forecasts are lowered. The central bank usually responds with a cut in interest rates, sometimes by fifty basis points or more, and may buy bonds as monetary stimulus. The choice is harder for the governor and other policymakers when inflation remains above target, because cheaper borrowing can push prices higher.
[[Category:Central banks]]</text></revision>
</page>
<page>
  <title>Stock exchange</title><ns>0</ns><id>51</id>
  <revision><id>1051</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="527" xml:space="preserve">A '''stock exchange''' is a market where investors buy and sell shares in listed companies. Prices move throughout the trading session as traders react to earnings, economic data and news.
== Details ==
Wall Street in New York is the largest centre, followed by exchanges in Asia and Europe. Reports say whether stocks rose or fell, which sectors led the gains and where the main [[stock index|index]] closed. Analysts describe a sustained climb in equities as a rally and a sharp drop as a sell-off.
[[Category:Stock markets]]</text></revision>
</page>
<page>
  <title>Stock index</title><ns>0</ns><id>52</id>
  <revision><id>1052</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="519" xml:space="preserve">{{Expand}}
A '''stock index''' tracks the value of a basket of shares. The Dow Jones, the Nasdaq, the FTSE and the Nikkei are widely quoted examples. Investors use an index to judge the market, noting that it gained or fell by some percent and closed at a record high or a monthly low. Futures show how Wall Street is likely to open. Because large technology stocks carry heavy weight, a rally in a few of them can offset losses elsewhere in a trading session.
[[Category:Stock markets]] [[Category:Articles to expand]]</text></revision>
</page>
<page>
  <title>Stock market crash</title><ns>0</ns><id>53</id>
  <revision><id>1053</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="501" xml:space="preserve">A '''stock market crash''' is a sudden, steep fall in share prices. Investors rush to sell, volatility jumps and the exchange may halt trading. In past crashes the Dow and the Nasdaq tumbled within days, and losses spread from Wall Street to markets worldwide. Traders move money from equities into gold and bonds, which pushes yields down. An index that has closed twenty percent below its peak is in a bear market, and stocks can take years to recover their earlier gains.
[[Category:Stock markets]]</text></revision>
</page>
<page>
  <title>Initial public offering</title><ns>0</ns><id>54</id>
  <revision><id>1054</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="519" xml:space="preserve">An '''initial public offering''', or IPO, is the first sale of a company's shares on a [[stock exchange]]. Investment banks sound out funds and other investors, then set a price that gives the firm its valuation. Traders watch the market debut to see whether the stock rose or fell on its first day of trading. Listings on the Nasdaq and elsewhere multiply during a rally and dry up when volatility is high. Early shareholders often use the listing to take their gains.
[[Category:Stock markets]] [[Category:Companies]]</text></revision>
</page>
<page>
  <title>Investment fund</title><ns>0</ns><id>55</id>
  <revision><id>1055</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="520" xml:space="preserve">An '''investment fund''' pools money from many investors to buy stocks, bonds and other assets. Some funds simply follow an index, while hedge funds make bets on shares, currencies and futures. Managers adjust the portfolio when bond yields rise or markets turn, and their trading can deepen a sell-off or extend a rally. Analysts on Wall Street compare each fund's gains and losses with those of equities as a whole. In times of volatility, traders watch fund flows as a measure of sentiment.
[[Category:Stock markets]]</text></revision>
</page>
<page>
  <title>Earnings report</title><ns>0</ns><id>56</id>
  <revision><id>1056</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="512" xml:space="preserve">An '''earnings report''' is a company's statement of its results for the quarter or the year. It gives revenue, costs, net profit and earnings per share, usually in millions or billions of dollars. Analysts compare the figures with their expectations and with the same period a year earlier. The chief executive explains why sales rose or fell and updates the forecast. A firm that has reported strong quarterly growth and better margins may raise its dividend, and its shares often climb.
[[Category:Companies]]</text></revision>
</page>
<page>
  <title>Mergers and acquisitions</title><ns>0</ns><id>57</id>
  <revision><id>1057</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="526" xml:space="preserve">'''Mergers and acquisitions''' are deals in which one company buys or combines with another. The buyer makes a takeover bid, often worth billions in cash or shares, and the board advises shareholders whether to accept. Executives say the merger will cut costs, lift revenue and increase profit. Competition regulators can block an acquisition that would leave customers with too little choice. A rival firm may make a higher offer, and the combined group sometimes sells part of the business afterwards.
[[Category:Companies]]</text></revision>
</page>
<page>
  <title>Chief executive officer</title><ns>0</ns><id>58</id>
  <revision><id>1058</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="548" xml:space="preserve">The '''chief executive officer''', or CEO, is the most senior manager of a company. Appointed by the board, the chief executive sets strategy and presents quarterly [[earnings report|earnings]] to analysts and shareholders. Pay is commonly tied to profit, revenue and the share price. When sales disappoint or the firm has reported a loss, investors may press the boss to step down. A successor often announces a restructuring of the business, selling weak brands and cutting costs to restore margins and the annual dividend.
[[Category:Companies]]</text></revision>
</page>
<page>
  <title>Bankruptcy</title><ns>0</ns><id>59</id>
  <revision><id>1059</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="527" xml:space="preserve">'''Bankruptcy''' is the legal process used when a company cannot pay its debts. Falling sales, rising costs and years of losses can leave a business without cash for suppliers and creditors. A retailer may close stores while executives look for a buyer or agree a restructuring. Shareholders are paid last and often receive nothing. Warning signs appear in quarterly results, when the firm cuts its profit forecast, reports lower revenue than analysts expected and suspends the dividend to save millions.
[[Category:Companies]]</text></revision>
</page>
<page>
  <title>Retail</title><ns>0</ns><id>60</id>
  <revision><id>1060</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="541" xml:space="preserve">'''Retail''' is the business of selling goods to customers in stores and online. Supermarket chains and fashion brands work on thin margins, so a small change in sales has a large effect on profit.
== Details ==
The holiday quarter brings much of a retailer's annual revenue. Each company reports earnings against the year earlier, and its chief executive comments on demand from shoppers. A group whose results beat expectations may raise its forecast, open new stores or spend billions on the acquisition of a rival.
[[Category:Companies]]</text></revision>
</page>
<page>
  <title>Unemployment</title><ns>0</ns><id>61</id>
  <revision><id>1061</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="514" xml:space="preserve">'''Unemployment''' counts people who have no job and are looking for work. The unemployment rate is published monthly, together with the number of jobs that employers added or shed. A tight labour market has many vacancies, strong hiring and rising wages. In a downturn, layoffs increase and more workers claim jobless benefits. Young people and those with few skills are hit hardest, so employment services offer training and apprenticeships to help the unemployed return to the workforce.
[[Category:Employment]]</text></revision>
</page>
<page>
  <title>Minimum wage</title><ns>0</ns><id>62</id>
  <revision><id>1062</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="515" xml:space="preserve">The '''minimum wage''' is the lowest hourly pay that employers may legally give their workers. It is reviewed regularly so that wages keep up with living costs. Supporters say that an increase lifts the income of low-paid employees in shops, care and hospitality. Some businesses warn that a larger payroll will slow hiring or reduce hours for staff. Studies of the labour market mostly find that moderate rises cost few jobs and have little effect on [[unemployment]] or overall employment.
[[Category:Employment]]</text></revision>
</page>
<page>
  <title>Layoff</title><ns>0</ns><id>63</id>
  <revision><id>1063</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="515" xml:space="preserve">A '''layoff''' ends a worker's employment because the job is no longer needed. Employers announce job cuts when orders fall, a factory closes or tasks are automated, sometimes shedding a tenth of the workforce at once. Employees facing redundancy may receive severance pay and help with training. A hiring freeze often comes first. Large layoffs raise local unemployment, as hundreds of staff claim jobless benefits and compete for the few vacancies that match their skills and former wages.
[[Category:Employment]]</text></revision>
</page>
<page>
  <title>Remote work</title><ns>0</ns><id>64</id>
  <revision><id>1064</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="546" xml:space="preserve">'''Remote work''' lets employees do their jobs from home instead of the office. Many employers offer hybrid arrangements, with staff in the workplace on certain days. Workers value flexible hours, and some accept a lower salary in return. Managers disagree about the effect on productivity and on training new recruits. In a strong labour market, vacancies that allow remote work attract more applicants, which helps hiring. The practice has also opened employment to parts of the workforce who live far from large cities.
[[Category:Employment]]</text></revision>
</page>
<page>
  <title>Gig economy</title><ns>0</ns><id>65</id>
  <revision><id>1065</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="527" xml:space="preserve">The '''gig economy''' is a labour market of short tasks arranged through apps. Couriers and drivers are treated as self-employed and paid per job, without a fixed salary or guaranteed hours. Such workers often lack the sick pay, pension and other benefits that employers owe to employees on the payroll. Some earn less than the [[minimum wage]]. Gig work offers quick income during unemployment, but employment law in several countries now gives this workforce rights closer to those of permanent staff.
[[Category:Employment]]</text></revision>
</page>
<page>
  <title>Strike action</title><ns>0</ns><id>66</id>
  <revision><id>1066</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="530" xml:space="preserve">'''Strike action''' is a refusal by workers to work until their demands are met. A union ballots its members, gives notice and calls a walkout, usually in a dispute over pay and conditions. Striking staff stand on picket lines while services are cancelled or production stops. Management may improve its offer to bring union leaders back to negotiations. If members have rejected the deal, further strikes follow, and the industrial action can cause disruption for weeks before a settlement is reached.
[[Category:Labor disputes]]</text></revision>
</page>
<page>
  <title>Trade union</title><ns>0</ns><id>67</id>
  <revision><id>1067</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="545" xml:space="preserve">A '''trade union''' is an organisation of workers formed to defend their pay, pensions and working conditions. Its leaders represent members in talks with employers and management. When an offer falls short of inflation, the union may hold a ballot on industrial action, from an overtime ban to a full [[strike action|strike]]. Members who have voted to walk out receive strike pay and join the picket line. Unions are strongest among rail staff, teachers, nurses and factory workers, where a dispute is quickly felt.
[[Category:Labor disputes]]</text></revision>
</page>
<page>
  <title>Collective bargaining</title><ns>0</ns><id>68</id>
  <revision><id>1068</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="553" xml:space="preserve">{{Expand}}
'''Collective bargaining''' is the process by which unions and employers agree a contract for a whole group of workers. Negotiations cover wages, hours, staffing and conditions. The union demands a pay rise, management makes an offer, and any tentative deal goes to members for a vote. When talks break down or the offer is rejected, a strike may be called. Mediation can settle the dispute before a walkout begins, sparing both sides the lost pay and disruption of a long stoppage.
[[Category:Labor disputes]] [[Category:Articles to expand]]</text></revision>
</page>
<page>
  <title>General strike</title><ns>0</ns><id>69</id>
  <revision><id>1069</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="549" xml:space="preserve">A '''general strike''' is a stoppage by workers across many industries at once. Unions call one to oppose pension reform, austerity or falling pay.
== Details ==
Trains are cancelled, schools close and ports stand idle as staff walk out for a day or longer. Striking members gather at picket lines and union leaders address rallies. The nationwide disruption is meant to force new negotiations, and the threat of another walkout can win a better offer on wages and conditions and so end the dispute.
[[Category:Labor disputes]] [[Category:Protests]]</text></revision>
</page>
<page>
  <title>Picketing</title><ns>0</ns><id>70</id>
  <revision><id>1070</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="515" xml:space="preserve">'''Picketing''' is the gathering of striking workers outside their workplace. Union members on the picket line explain the dispute to the public and ask other staff not to cross. Laws on industrial action often limit their number and require a ballot before the strike. Pickets keep up morale during a long walkout, when strikers are losing pay and management refuses talks. They are stood down once negotiations produce a deal on the contract and members have voted to accept the offer.
[[Category:Labor disputes]]</text></revision>
</page>
<page>
  <title>House prices</title><ns>0</ns><id>71</id>
  <revision><id>1071</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="520" xml:space="preserve">'''House prices''' depend on the supply of homes, household incomes and the cost of a [[mortgage]]. Lenders and estate agents publish the average price of a property every month. When demand outruns building, values rise and first-time buyers struggle to save a deposit. Higher mortgage rates cool the housing market, so sales fall and sellers lower their asking prices. In many cities, houses and apartments have become so expensive that families keep renting for far longer than their parents did.
[[Category:Housing]]</text></revision>
</page>
<page>
  <title>Mortgage</title><ns>0</ns><id>72</id>
  <revision><id>1072</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="479" xml:space="preserve">A '''mortgage''' is a loan used to buy a home, secured on the property itself. Buyers put down a deposit and make monthly payments to the lender for decades. Homeowners with a fixed rate are protected until the term ends, when their payments may jump. The number of mortgages approved is an early guide to the housing market and to house prices. Borrowers who fall behind risk losing their homes, and real estate sales slow when loans become less affordable.
[[Category:Housing]]</text></revision>
</page>
<page>
  <title>Renting</title><ns>0</ns><id>73</id>
  <revision><id>1073</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="479" xml:space="preserve">'''Renting''' gives tenants the use of a house or apartment in return for monthly payments to a landlord. Rents climb when there is a shortage of homes, and renters in big cities can spend half their income on housing. A lease sets the deposit and the notice needed for eviction. Some councils cap rent increases or inspect rental property for damp. Landlords argue that strict rules reduce supply, while tenants say that they cannot afford to become buyers.
[[Category:Housing]]</text></revision>
</page>
<page>
  <title>Affordable housing</title><ns>0</ns><id>74</id>
  <revision><id>1074</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="576" xml:space="preserve">'''Affordable housing''' consists of homes offered below market rent or price to households on modest incomes. Councils and housing associations build apartments themselves or require developers to include them in return for planning permission. Waiting lists are long wherever construction has lagged behind demand. The shortage leaves families with private landlords and rising rents, and keeps first-time buyers from owning a property. Building targets for new houses are often missed because land is costly and nearby homeowners object to development.
[[Category:Housing]]</text></revision>
</page>
<page>
  <title>Homelessness</title><ns>0</ns><id>75</id>
  <revision><id>1075</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="521" xml:space="preserve">'''Homelessness''' is the condition of having no secure home. It includes people sleeping on the street and families placed by councils in temporary accommodation or shelters. A common cause is eviction, when tenants cannot pay a rising rent or a landlord sells the property. Homeowners can also lose a house after missing mortgage payments. Charities link the number of homeless households to the shortage of [[affordable housing]], and call for the construction of more homes and rental apartments.
[[Category:Housing]]</text></revision>
</page>
<page>
  <title>Price of oil</title><ns>0</ns><id>76</id>
  <revision><id>1076</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="483" xml:space="preserve">The '''price of oil''' is quoted in dollars per barrel, with Brent crude as the main benchmark. It rises when supply is disrupted or when OPEC producers cut output, and falls when demand weakens. Refineries turn crude into petrol and diesel, so drivers soon see the change in fuel prices. Oil and gas companies drill new fields when barrels are dear. Countries that import their energy keep reserves in case a pipeline is shut or production drops without warning.
[[Category:Energy]]</text></revision>
</page>
<page>
  <title>Renewable energy</title><ns>0</ns><id>77</id>
  <revision><id>1077</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="559" xml:space="preserve">'''Renewable energy''' comes from sources that do not run out, chiefly wind, solar and hydroelectric power. Offshore turbines and solar panels now generate electricity more cheaply than many coal and gas plants. The capacity of each wind farm is given in megawatts or gigawatts. Because output varies, the grid needs battery storage and new cables to keep supply steady. Utilities invest in renewables to replace fossil fuel, cut emissions and protect household energy bills from swings in the [[price of oil]].
[[Category:Energy]] [[Category:Climate change]]</text></revision>
</page>
<page>
  <title>Nuclear power</title><ns>0</ns><id>78</id>
  <revision><id>1078</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="529" xml:space="preserve">'''Nuclear power''' uses the heat of a reactor to generate electricity. A single plant can supply more than a thousand megawatts to the grid, day and night, without burning coal, oil or gas.
== Details ==
New reactors are expensive and often finished late, and their spent fuel must be stored safely. Some countries have closed their nuclear plants, while others are adding capacity for energy security. When several reactors are shut for repairs, output falls and utilities pay higher wholesale power prices.
[[Category:Energy]]</text></revision>
</page>
<page>
  <title>Natural gas</title><ns>0</ns><id>79</id>
  <revision><id>1079</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="516" xml:space="preserve">'''Natural gas''' is a fossil fuel used for heating, industry and generating electricity. Producers send it by pipeline or ship it as a liquid, and importers fill storage sites before winter. A cut in supply drives up wholesale prices, which suppliers pass on in household energy bills. Gas plants can raise their output quickly when wind and solar power fade. Production often comes from the same offshore fields as crude oil, and large reserves give an exporting country considerable influence.
[[Category:Energy]]</text></revision>
</page>
<page>
  <title>Electrical grid</title><ns>0</ns><id>80</id>
  <revision><id>1080</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="524" xml:space="preserve">The '''electrical grid''' carries electricity from power plants to homes and businesses. Its operator must match supply with demand every second, calling on gas, coal, nuclear and [[renewable energy]] as needed. A fault or a lack of capacity can cause a blackout. Utilities are laying cables to connect wind turbines and solar panels, and installing battery storage measured in megawatts. Suppliers recover the cost through energy bills, which a regulator may cap when fuel and wholesale prices are high.
[[Category:Energy]]</text></revision>
</page>
<page>
  <title>Tariff</title><ns>0</ns><id>81</id>
  <revision><id>1081</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="527" xml:space="preserve">A '''tariff''' is a tax on imported goods. Governments impose tariffs on products such as steel, cars and grain to protect domestic manufacturers or to gain leverage over trading partners. Importers pay the duties at customs and often pass the cost to consumers. Exporters in the affected country lose orders, and it may retaliate with levies of its own. Economists generally find that such barriers reduce both imports and exports, disrupt supply chains and do little to close a trade deficit.
[[Category:International trade]]</text></revision>
</page>
<page>
  <title>Free trade agreement</title><ns>0</ns><id>82</id>
  <revision><id>1082</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="559" xml:space="preserve">A '''free trade agreement''' removes [[tariff]]s and quotas on goods moving between countries. Negotiators spend years on market access for farmers, manufacturers and services, and on common customs rules. Exporters welcome a trade deal because lower duties make their products cheaper abroad. Domestic industries that compete with imports often seek exemptions. The European Union is the largest such bloc, and it negotiates with trading partners on behalf of its members to reduce barriers to their exports around the world.
[[Category:International trade]]</text></revision>
</page>
<page>
  <title>Trade war</title><ns>0</ns><id>83</id>
  <revision><id>1083</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="549" xml:space="preserve">A '''trade war''' begins when one country raises tariffs and its trading partners retaliate. Each round of duties covers more goods, from steel and aluminium to soybeans and chips. The United States and China have imposed levies on imports from each other and restricted exports of sensitive products. Manufacturers shift supply chains to avoid the barriers, while farmers and other exporters lose markets. Complaints can be taken to the World Trade Organization, though most quarrels end in a negotiated trade deal.
[[Category:International trade]]</text></revision>
</page>
<page>
  <title>Balance of trade</title><ns>0</ns><id>84</id>
  <revision><id>1084</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="576" xml:space="preserve">{{Expand}}
The '''balance of trade''' is the difference between a country's exports and its imports. A nation that sells more goods abroad than it buys has a surplus, and one that buys more has a deficit. Customs data show the value of shipments each month. China has long run a large surplus thanks to its manufacturers. A weaker currency helps exporters by making their products cheaper, while tariffs and quotas are sometimes imposed to shield domestic factories from imported goods made by trading partners.
[[Category:International trade]] [[Category:Articles to expand]]</text></revision>
</page>
<page>
  <title>Container shipping</title><ns>0</ns><id>85</id>
  <revision><id>1085</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="539" xml:space="preserve">'''Container shipping''' carries most of the manufactured goods in global trade. Ships link factories in China and elsewhere with ports where cargo is cleared by customs and duties are paid. Freight rates soar when a canal is blocked or ports are congested, delaying shipments along entire supply chains. Importers often rush orders before new tariffs take effect. Because exporters book space weeks ahead, container volumes give an early sign of whether world imports and exports are growing or shrinking.
[[Category:International trade]]</text></revision>
</page>
<page>
  <title>Rocket launch</title><ns>0</ns><id>86</id>
  <revision><id>1086</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="551" xml:space="preserve">A '''rocket launch''' sends a spacecraft or satellite from the ground into space. After the countdown, the engines ignite and the rocket lifts off from the launch pad. The booster separates within minutes, and some are landed for reuse, while the upper stage carries the payload into orbit around the Earth. Mission controllers can delay liftoff for wind or a technical fault. NASA, SpaceX and other operators have launched many missions from Florida, including capsules taking a crew of astronauts to the space station.
[[Category:Space exploration]]</text></revision>
</page>
<page>
  <title>International Space Station</title><ns>0</ns><id>87</id>
  <revision><id>1087</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="557" xml:space="preserve">The '''International Space Station''' is a laboratory in low orbit, about four hundred kilometres above the Earth. A crew of astronauts lives aboard for missions of around six months, running experiments and making spacewalks.
== Details ==
They arrive in a capsule launched on a [[rocket launch|rocket]], which docks automatically. Cargo spacecraft bring supplies between flights. NASA operates the station with the space agencies of Europe, Russia, Japan and Canada, and uses it to prepare for journeys to the Moon and Mars.
[[Category:Space exploration]]</text></revision>
</page>
<page>
  <title>Moon landing</title><ns>0</ns><id>88</id>
  <revision><id>1088</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="514" xml:space="preserve">A '''Moon landing''' is the arrival of a spacecraft on the lunar surface. A powerful rocket launches the mission, which enters orbit around the Moon before the lander fires its engines to descend. NASA astronauts first landed there in 1969 and returned to Earth in a capsule. Robotic probes from several space agencies have since touched down, some carrying a rover. New lunar missions aim at the south pole, where ice could supply a future crew and provide fuel for flights to Mars.
[[Category:Space exploration]]</text></revision>
</page>
<page>
  <title>Exploration of Mars</title><ns>0</ns><id>89</id>
  <revision><id>1089</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="529" xml:space="preserve">The '''exploration of Mars''' relies on robotic spacecraft, since no astronauts have yet travelled to the planet. A probe launched from Earth takes about seven months to arrive, then enters orbit or releases a lander. NASA rovers have driven across the surface, collecting rock samples and sending back images of ancient lakes. Scientists on each mission look for signs of past life. Space agencies can launch a rocket towards Mars only every two years or so, when the planets are suitably aligned.
[[Category:Space exploration]]</text></revision>
</page>
<page>
  <title>Artificial satellite</title><ns>0</ns><id>90</id>
  <revision><id>1090</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="566" xml:space="preserve">An '''artificial satellite''' is a spacecraft placed in orbit to relay signals, guide navigation or observe the Earth. One rocket can deploy dozens of small satellites about an hour after liftoff, and SpaceX has launched thousands on reusable boosters. Other payloads include the space telescope, which gives astronomers images of distant stars, planets and galaxies. Engineers confirm that a mission is successful once the satellite makes contact. Space agencies track orbital debris so that each launch from the pad has a clear path.
[[Category:Space exploration]]</text></revision>
</page>
<page>
  <title>Particle accelerator</title><ns>0</ns><id>91</id>
  <revision><id>1091</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="542" xml:space="preserve">A '''particle accelerator''' drives protons or electrons to nearly the speed of light and smashes them together. Physicists use huge detectors to record the particles created in each collision. Experiments at the CERN laboratory led to the discovery of the Higgs boson, which theory had predicted decades earlier. Researchers repeat their measurements many times before the findings are published in a journal. Scientists hope that higher energies will reveal new physics and explain the nature of matter in the universe.
[[Category:Physics]]</text></revision>
</page>
<page>
  <title>Quantum mechanics</title><ns>0</ns><id>92</id>
  <revision><id>1092</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="554" xml:space="preserve">'''Quantum mechanics''' is the theory of physics that describes atoms, electrons and light. It holds that particles can behave as waves and that a measurement changes what is observed. Physicists test these ideas in laboratory experiments, using lasers to trap atoms at very low temperatures. Researchers have shown that two particles can remain linked across great distances. Such discoveries have earned scientists the Nobel Prize, and newly published studies apply quantum effects to sensors, materials and a new kind of computer.
[[Category:Physics]]</text></revision>
</page>
<page>
  <title>Dark matter</title><ns>0</ns><id>93</id>
  <revision><id>1093</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="559" xml:space="preserve">'''Dark matter''' is an unseen substance thought to make up most of the mass in the universe. Astronomers infer it from the gravity that holds galaxies together. Physicists have built detectors in underground laboratories to catch its particles, but no experiment has confirmed a discovery. Each study published in a journal narrows the range of possible theories. Some scientists suspect that the physics of gravity itself needs revising, and researchers compare telescope measurements of light from distant stars with both explanations.
[[Category:Physics]]</text></revision>
</page>
<page>
  <title>Nuclear fusion</title><ns>0</ns><id>94</id>
  <revision><id>1094</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="562" xml:space="preserve">'''Nuclear fusion''' joins light atoms into heavier ones and is the reaction that powers the stars. Scientists reproduce it in the laboratory by heating hydrogen with lasers or confining it with magnets. In a few experiments, researchers have measured more energy coming out than the lasers delivered, a result described as a breakthrough in physics. Physicists still need materials that can withstand the fast particles released. Their findings, published after review by other scientists, test the theory of matter at extreme temperatures.
[[Category:Physics]]</text></revision>
</page>
<page>
  <title>Gravitational wave</title><ns>0</ns><id>95</id>
  <revision><id>1095</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="534" xml:space="preserve">A '''gravitational wave''' is a ripple in space and time, produced when massive objects such as black holes collide. The theory of relativity predicted the waves a century before physicists observed them. Their detectors use lasers to make measurements far smaller than an atom. The discovery, published in a physics journal in 2016, was a breakthrough rewarded with a Nobel Prize. Researchers and astronomers now use the experiment to study gravity, dense matter and parts of the universe that give off no light.
[[Category:Physics]]</text></revision>
</page>
<page>
  <title>Archaeological excavation</title><ns>0</ns><id>96</id>
  <revision><id>1096</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="529" xml:space="preserve">An '''archaeological excavation''' uncovers the remains of past human life layer by layer. Archaeologists dig a site by hand, recording pottery, coins, tools and bones where they were found.
== Details ==
Many discoveries are made before building work, when a Roman villa or a medieval burial ground is unearthed. Researchers date the artefacts to a century and compare them with finds from other ancient settlements. The objects are then cleaned and sent to a museum, and the ruins may be covered again.
[[Category:Archaeology]]</text></revision>
</page>
<page>
  <title>Ancient tomb</title><ns>0</ns><id>97</id>
  <revision><id>1097</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="548" xml:space="preserve">An '''ancient tomb''' can reveal how people lived and what they believed thousands of years ago. Archaeologists in Egypt and elsewhere have discovered burial chambers holding skeletons, jewellery, pottery and inscriptions. Most were robbed centuries ago, so an intact site is a rare find. During the [[archaeological excavation|excavation]], experts photograph the remains and artefacts before moving them to a museum. Study of the bones shows the age and diet of the person buried, and the objects unearthed indicate rank.
[[Category:Archaeology]]</text></revision>
</page>
<page>
  <title>Radiocarbon dating</title><ns>0</ns><id>98</id>
  <revision><id>1098</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="515" xml:space="preserve">'''Radiocarbon dating''' estimates the age of bones, wood and other remains of living things. Archaeologists use it to learn how many centuries or thousands of years ago a site was occupied. Samples from a burial, a cave or a prehistoric settlement are sent away after the excavation. The dates help researchers to order the tools, pottery and other artefacts found nearby. The method has shown that some ancient objects discovered long ago and kept in a museum are far older than believed.
[[Category:Archaeology]]</text></revision>
</page>
<page>
  <title>Shipwreck archaeology</title><ns>0</ns><id>99</id>
  <revision><id>1099</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="552" xml:space="preserve">'''Shipwreck archaeology''' studies vessels preserved on the seabed. Divers and archaeologists map the site before raising artefacts such as coins, pottery, tools and jewellery. Ancient Greek and Roman wrecks discovered in the Mediterranean show how goods travelled many centuries ago, while medieval timbers can be dated by their rings. Underwater excavation is slow, and the remains decay quickly once exposed. Heritage laws protect the finds from treasure hunters, so that the objects can be conserved and shown in a museum.
[[Category:Archaeology]]</text></revision>
</page>
<page>
  <title>Prehistoric settlement</title><ns>0</ns><id>100</id>
  <revision><id>1100</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="597" xml:space="preserve">{{Expand}}
A '''prehistoric settlement''' is a place where people lived before written history. Archaeologists identify such sites from stone tools, hearths, animal bones and the ruins of houses. Excavations have unearthed villages from the Stone Age and Bronze Age, with tombs in which skeletons were buried beside pottery and jewellery. Paintings discovered in a cave may date from tens of thousands of years ago. Researchers also extract ancient DNA from human remains, and the most important discoveries are protected as world heritage.
[[Category:Archaeology]] [[Category:Articles to expand]]</text></revision>
</page>
<page>
  <title>Large language model</title><ns>0</ns><id>101</id>
  <revision><id>1101</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="593" xml:space="preserve">A '''large language model''' is an artificial intelligence system trained on vast amounts of text. It powers chatbots that answer questions, write software code and summarise documents in response to a prompt. Technology companies and startups release new AI models frequently, claiming better reasoning on each benchmark. Training needs huge data sets and computing power from specialised chips. Users value these generative tools, but researchers warn that a [[chatbot]] can state false information with confidence and repeat bias from its training data.
[[Category:Artificial intelligence]]</text></revision>
</page>
<page>
  <title>Machine learning</title><ns>0</ns><id>102</id>
  <revision><id>1102</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="554" xml:space="preserve">'''Machine learning''' is the branch of artificial intelligence in which software learns patterns from data. Developers train a model, often a neural network, on many examples until its algorithm can perform tasks such as recognising images or speech. AI systems built this way recommend videos, translate text and guide robots. The technology has advanced with faster chips and cheaper computing. Researchers test models for accuracy and bias, because a tool trained on poor data will repeat human mistakes at scale.
[[Category:Artificial intelligence]]</text></revision>
</page>
<page>
  <title>Chatbot</title><ns>0</ns><id>103</id>
  <revision><id>1103</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="539" xml:space="preserve">A '''chatbot''' is software that holds a conversation with users. Modern chatbots are built on generative AI models and can produce text, images and code from a short prompt. Tech companies add such assistants to search engines, phones and office tools, and startups sell them to automate routine tasks. The artificial intelligence behind them is trained on human writing, which has prompted copyright complaints. Developers add safety rules to each release so that the system refuses harmful requests.
[[Category:Artificial intelligence]]</text></revision>
</page>
<page>
  <title>Regulation of artificial intelligence</title><ns>0</ns><id>104</id>
  <revision><id>1104</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="592" xml:space="preserve">'''Regulation of artificial intelligence''' aims to limit the risks of AI while keeping its benefits. Proposed rules require developers to test powerful models for safety, disclose training data and label generated images or deepfakes. Systems used for facial recognition face stricter checks for bias. Tech companies say that heavy regulation could slow the technology and hurt startups. Researchers reply that algorithms and chatbots already perform tasks affecting millions of users, and that generative tools need human oversight before their release.
[[Category:Artificial intelligence]]</text></revision>
</page>
<page>
  <title>AI accelerator</title><ns>0</ns><id>105</id>
  <revision><id>1105</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="569" xml:space="preserve">An '''AI accelerator''' is a chip designed for the calculations used in [[machine learning]]. Tech companies install thousands of these processors in data centres to train and run artificial intelligence models.
== Details ==
Demand from developers of chatbots and other generative AI tools has made advanced chips scarce. Startups usually rent computing power in the cloud instead. Each generation of the technology lets a larger neural network be trained, and better software and algorithms help the same systems serve more users.
[[Category:Artificial intelligence]]</text></revision>
</page>
<page>
  <title>Data breach</title><ns>0</ns><id>106</id>
  <revision><id>1106</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="572" xml:space="preserve">A '''data breach''' occurs when hackers gain unauthorised access to an organisation's computer systems and steal information. The stolen data may include customers' names, email addresses, passwords and credit card details. A company that discovers a breach must notify the regulator and the people affected, and usually hires cybersecurity experts to investigate. Personal records exposed in the attack are often leaked or sold online. Users are advised to change their passwords, monitor their accounts and beware of [[phishing]] messages.
[[Category:Computer security]]</text></revision>
</page>
<page>
  <title>Ransomware</title><ns>0</ns><id>107</id>
  <revision><id>1107</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="567" xml:space="preserve">'''Ransomware''' is malware that encrypts the files on a computer network until a ransom is paid. Hackers break in with stolen passwords or through a software vulnerability, and often steal sensitive data before locking the systems. The cyberattack can force a company or hospital to take its servers offline for weeks. Attackers threaten to leak personal information about customers unless they receive cryptocurrency. Cybersecurity agencies advise against paying, and recommend backups and prompt security updates to limit the breach.
[[Category:Computer security]]</text></revision>
</page>
<page>
  <title>Phishing</title><ns>0</ns><id>108</id>
  <revision><id>1108</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="539" xml:space="preserve">'''Phishing''' is a scam in which attackers send an email or text message that appears to come from a trusted source. The link leads to a fake website that collects passwords and card details, or installs malware on the computer. Hackers then use the compromised accounts to gain access to a company network and steal data. Many a [[data breach|breach]] begins this way. Cybersecurity experts urge users to turn on two-factor authentication, which keeps stolen credentials from exposing personal information.
[[Category:Computer security]]</text></revision>
</page>
<page>
  <title>Software vulnerability</title><ns>0</ns><id>109</id>
  <revision><id>1109</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="561" xml:space="preserve">A '''software vulnerability''' is a flaw that lets attackers take control of a computer or read its data. Security researchers report such flaws so that the vendor can issue a patch, but hackers sometimes exploit them first. One vulnerability in popular software can leave thousands of servers and networks exposed to malware and unauthorised access. Cybersecurity agencies warn affected customers to install updates at once, reset passwords and check whether their systems were compromised or information was stolen in an attack.
[[Category:Computer security]]</text></revision>
</page>
<page>
  <title>Cyberattack</title><ns>0</ns><id>110</id>
  <revision><id>1110</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="584" xml:space="preserve">A '''cyberattack''' is an attempt to disrupt, spy on or break into computer systems. Some hackers flood a website with traffic to knock it offline, while others hide in a network for months to steal sensitive data and credentials. Criminal groups favour [[ransomware]], and attackers backed by states target emails and personal records. After an incident, cybersecurity teams isolate compromised servers, remove the malware and patch the vulnerability. They then notify users whose accounts or information were affected by the breach.
[[Category:Computer security]] [[Category:Crime]]</text></revision>
</page>
<page>
  <title>Social networking service</title><ns>0</ns><id>111</id>
  <revision><id>1111</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="544" xml:space="preserve">A '''social networking service''' is an online platform where users create accounts, share posts and follow one another. Facebook, Instagram and TikTok each have more than a billion users, most of whom open the app on a smartphone. An algorithm fills the feed with videos and photos likely to hold attention. Social media platforms earn money from advertising, which depends on tracking what people view. Regulators question their handling of privacy, harmful content and the time that teenagers spend on the internet.
[[Category:Social media]]</text></revision>
</page>
<page>
  <title>Content moderation</title><ns>0</ns><id>112</id>
  <revision><id>1112</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="553" xml:space="preserve">'''Content moderation''' is the way online platforms decide which posts may stay up. Social media companies use moderators and algorithms to remove hate speech, abuse and misinformation, and they suspend accounts that keep breaking the rules. Users can report a video or comment from within the app. Some accuse the platforms of censorship, while others say harmful content spreads too easily. Internet safety laws let regulators fine services such as Facebook, YouTube and TikTok for failing to protect children and teenagers.
[[Category:Social media]]</text></revision>
</page>
<page>
  <title>Influencer</title><ns>0</ns><id>113</id>
  <revision><id>1113</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="513" xml:space="preserve">An '''influencer''' is a person who earns a living from a large following on social media. Creators post videos and photos on Instagram, YouTube or TikTok, and brands pay them to show products to their followers. Each platform shares some advertising income with popular accounts. A change to the app's algorithm can remove their content from users' feeds overnight, while one [[viral video]] can bring millions of views. Regulators require sponsored posts to be clearly labelled online.
[[Category:Social media]]</text></revision>
</page>
<page>
  <title>Viral video</title><ns>0</ns><id>114</id>
  <revision><id>1114</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="525" xml:space="preserve">A '''viral video''' is a clip that spreads rapidly across the internet as users share it. Social media platforms speed the process, since their algorithms push popular posts into more feeds.
== Details ==
A creator with few followers can gain millions of views and comments on TikTok, Instagram or YouTube within a day. Trends and memes travel between apps in the same way. So does misinformation, and misleading content is often seen widely online before moderators label it or suspend the account.
[[Category:Social media]]</text></revision>
</page>
<page>
  <title>Children and social media</title><ns>0</ns><id>115</id>
  <revision><id>1115</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="579" xml:space="preserve">The subject of '''children and social media''' concerns how online platforms affect young users. Most apps set a minimum age of thirteen, but many children open accounts earlier on a smartphone. Parents worry about screen time, bullying, privacy and feeds that show harmful content to teenagers. Facebook, Instagram and other services have added controls on messages, posts and videos. Some countries require age checks or ban young people from the platforms, and regulators examine whether their algorithms and advertising are designed to be addictive.
[[Category:Social media]]</text></revision>
</page>
<page>
  <title>Rail transport</title><ns>0</ns><id>116</id>
  <revision><id>1116</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="579" xml:space="preserve">{{Expand}}
'''Rail transport''' moves passengers and freight by train. Commuters depend on frequent services into city stations, while high-speed lines compete with flights on longer routes. A signal failure or damaged track can cause delays and cancellations across the railway network, and the operator may run replacement buses. Fares and tickets cover only part of the cost, so new rail infrastructure needs public money. When a train is derailed, safety investigators close the line and travellers face longer journeys.
[[Category:Transport]] [[Category:Articles to expand]]</text></revision>
</page>
<page>
  <title>Airline</title><ns>0</ns><id>117</id>
  <revision><id>1117</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="523" xml:space="preserve">An '''airline''' carries passengers by air on scheduled routes. Carriers buy or lease aircraft, hire pilots and cabin crew, and pay for slots at each airport. Low fares have made travel common, but flights are easily delayed or cancelled by fog or air traffic control problems, leaving travellers stranded in the terminal. Passengers may then claim a refund on their tickets. Aviation authorities can ground a type of plane after a crash or an emergency landing until safety inspections are complete.
[[Category:Transport]]</text></revision>
</page>
<page>
  <title>Public transport</title><ns>0</ns><id>118</id>
  <revision><id>1118</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="544" xml:space="preserve">'''Public transport''' includes the buses, trams, metro lines and local trains that run to a timetable. It lets commuters travel across a city without a car and eases traffic on the roads. Operators set fares and routes with the transport authority, and passengers increasingly buy tickets by phone. Frequent services and safe stations attract more journeys, whereas delays and cancellations send people back to driving. A new [[rail transport|rail]] line or tunnel is among the costliest infrastructure a city can build.
[[Category:Transport]]</text></revision>
</page>
<page>
  <title>Traffic congestion</title><ns>0</ns><id>119</id>
  <revision><id>1119</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="510" xml:space="preserve">'''Traffic congestion''' builds up when more vehicles use a road than it can carry. Drivers face delays at rush hour, and a crash or roadworks on a motorway can close lanes and leave cars and lorries queuing for miles. Buses are caught in the same traffic, lengthening journeys for passengers. Cities respond with tolls, speed limits, cycle routes and better [[public transport]]. A new highway, bridge or tunnel brings relief for a time, but tends to encourage more travel by commuters.
[[Category:Transport]]</text></revision>
</page>
<page>
  <title>Air travel safety</title><ns>0</ns><id>120</id>
  <revision><id>1120</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="566" xml:space="preserve">'''Air travel safety''' rests on strict rules for aircraft, pilots and airports. Each plane is inspected regularly, and air traffic controllers keep flights apart on the runway and along their routes. If an engine fails, the crew diverts for an emergency landing and passengers are evacuated. After a crash, aviation investigators recover the flight recorders and may order every [[airline]] to check its jets. Such groundings bring cancelled services and delays for travellers, but have made flying the safest form of long-distance transport.
[[Category:Transport]]</text></revision>
</page>
<page>
  <title>Disease outbreak</title><ns>0</ns><id>121</id>
  <revision><id>1121</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="538" xml:space="preserve">A '''disease outbreak''' is a sudden rise in cases of an infection in one area. Health officials confirm the virus or bacteria by testing, isolate infected patients and trace their contacts to slow the spread. People with symptoms such as fever or cough are asked to stay at home. Authorities report new cases and deaths daily, and may order quarantine or vaccination. The World Health Organization sends experts when an epidemic of cholera, Ebola or another contagious disease threatens to cross borders.
[[Category:Infectious diseases]]</text></revision>
</page>
<page>
  <title>Influenza</title><ns>0</ns><id>122</id>
  <revision><id>1122</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="556" xml:space="preserve">'''Influenza''', or flu, is a contagious respiratory disease caused by a virus. Symptoms include fever, cough and aching muscles, and severe illness is most common among older people. Infections peak in winter, when health officials track cases, hospital admissions and deaths. Because each strain changes, the [[vaccine]] is updated yearly. Outbreaks of bird flu on farms are watched closely, since a variant able to spread between humans could start a pandemic. Infected people can reduce transmission by staying at home.
[[Category:Infectious diseases]]</text></revision>
</page>
<page>
  <title>Pandemic</title><ns>0</ns><id>123</id>
  <revision><id>1123</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="597" xml:space="preserve">A '''pandemic''' is an epidemic that has spread across much of the world. During the Covid pandemic, a new coronavirus infected hundreds of millions of people and caused millions of deaths.
== Details ==
Public health authorities used testing, masks, quarantine and lockdowns to cut transmission of the virus. Cases came in waves as each more contagious variant appeared. The World Health Organization coordinates the response to such an [[disease outbreak|outbreak]], tracking infections and advising on symptoms and on protecting those at risk of severe disease.
[[Category:Infectious diseases]]</text></revision>
</page>
<page>
  <title>Measles</title><ns>0</ns><id>124</id>
  <revision><id>1124</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="574" xml:space="preserve">'''Measles''' is a highly contagious disease whose symptoms are fever, cough and a rash. The virus spreads through the air, and an infected person can pass it on before the illness is recognised. Outbreaks occur where vaccination rates have fallen, with most cases among unvaccinated children. Health officials trace contacts and offer a dose of vaccine to those exposed. The infection can lead to pneumonia and deaths, so the World Health Organization urges countries to keep immunity high enough to stop transmission.
[[Category:Infectious diseases]] [[Category:Vaccines]]</text></revision>
</page>
<page>
  <title>Malaria</title><ns>0</ns><id>125</id>
  <revision><id>1125</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="556" xml:space="preserve">'''Malaria''' is an infectious disease caused by a parasite and spread by mosquitoes. Infected patients suffer fever and chills, and without treatment the illness can become severe within days. Most cases and deaths are among young children in Africa. Health workers reduce transmission with bed nets, rapid testing and drugs, although resistant strains have emerged. Outbreaks often follow heavy rains, as do those of cholera and the dengue virus, and officials monitor infections and symptoms to detect an epidemic early.
[[Category:Infectious diseases]]</text></revision>
</page>
<page>
  <title>Vaccine</title><ns>0</ns><id>126</id>
  <revision><id>1126</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="520" xml:space="preserve">A '''vaccine''' trains the immune system to recognise a virus or bacterium. After one or two doses, the body makes antibodies that give protection against the disease. Researchers test each candidate in [[clinical trial]]s, comparing volunteers who were vaccinated with others given a placebo. Regulators grant approval if the results show that the shot is safe and effective. Side effects are usually mild, such as a sore arm. A booster may be recommended when immunity fades or the virus changes.
[[Category:Vaccines]]</text></revision>
</page>
<page>
  <title>Clinical trial</title><ns>0</ns><id>127</id>
  <revision><id>1127</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="539" xml:space="preserve">A '''clinical trial''' tests whether a vaccine or drug is safe and effective in people. An early phase checks the dose and the immune response in a few volunteers. A late-stage trial enrols thousands of participants, who receive either the experimental shot or a placebo. Researchers then calculate efficacy from how far the risk of illness was reduced, and record side effects. If the study results are promising, the pharmaceutical company publishes the data and applies to regulators for approval of the treatment.
[[Category:Vaccines]]</text></revision>
</page>
<page>
  <title>Messenger RNA vaccine</title><ns>0</ns><id>128</id>
  <revision><id>1128</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="551" xml:space="preserve">A '''messenger RNA vaccine''', or mRNA vaccine, gives cells the instructions to make a harmless piece of a virus. The immune system responds by producing antibodies. In large clinical trials against Covid, two doses showed high efficacy in preventing severe disease among participants, compared with a placebo. Regulators approved the shots and continued to monitor safety and side effects. Pharmaceutical researchers are now studying experimental vaccines of this kind for flu and cancer, and can update a booster within months.
[[Category:Vaccines]]</text></revision>
</page>
<page>
  <title>Vaccination campaign</title><ns>0</ns><id>129</id>
  <revision><id>1129</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="539" xml:space="preserve">A '''vaccination campaign''' aims to immunise a large share of the population quickly. Once a [[vaccine]] has been approved, health services order doses, keep them cold and offer the jab first to adults and children at greatest risk. Those vaccinated gain protection themselves and help to build immunity in the community. Doctors answer doubts about safety and side effects with results from clinical trials. Later studies measure how effective the shots were during the rollout and whether a booster dose is needed.
[[Category:Vaccines]]</text></revision>
</page>
<page>
  <title>Drug approval</title><ns>0</ns><id>130</id>
  <revision><id>1130</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="586" xml:space="preserve">'''Drug approval''' is the decision by regulators that a medicine or vaccine may be sold. The pharmaceutical manufacturer submits data from every phase of its clinical trials, covering efficacy, dose and safety. Independent experts review whether participants given the treatment did better than those on a placebo, and weigh the benefit against side effects. In an emergency, an experimental shot can be approved on interim results. Researchers keep following patients and volunteers afterwards to confirm that the protection lasts and the drug remains effective.
[[Category:Vaccines]]</text></revision>
</page>
<page>
  <title>Emergency department</title><ns>0</ns><id>131</id>
  <revision><id>1131</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="524" xml:space="preserve">An '''emergency department''' is the part of a hospital that treats patients who need urgent care. People arrive on foot or by ambulance, and nurses assess who must see a doctor first. Waiting times grow when wards are full and no beds are free for those admitted. In winter, ambulances may queue outside for hours. Medical staff warn that overcrowding puts patient safety at risk, and health service managers sometimes postpone routine surgery to relieve the pressure on emergency and intensive care.
[[Category:Hospitals]]</text></revision>
</page>
<page>
  <title>Hospital waiting list</title><ns>0</ns><id>132</id>
  <revision><id>1132</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="610" xml:space="preserve">{{Expand}}
A '''hospital waiting list''' records the patients who have been referred for treatment but not yet seen. Lists lengthen when a health service such as the NHS is short of doctors, nurses, beds or operating theatres.
== Details ==
People may wait months for appointments, scans and routine surgery, and delays in cancer diagnosis are especially dangerous. Hospitals try to clear the backlog with weekend clinics and extra operations. Medical staff say that waiting times also depend on care being available for patients ready to leave the wards.
[[Category:Hospitals]] [[Category:Articles to expand]]</text></revision>
</page>
<page>
  <title>Nursing</title><ns>0</ns><id>133</id>
  <revision><id>1133</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="552" xml:space="preserve">'''Nursing''' is the profession that provides most day-to-day care for patients. Nurses on hospital wards give medicines, monitor recovery after surgery and alert doctors when a condition worsens. Others work in clinics, care homes and the [[emergency department]]. Many health systems, including the NHS, have a shortage of trained staff, which closes beds and lengthens waiting times. Medical research links better staffing to safer treatment, and hospitals recruit abroad when too few nurses are available to cover each shift.
[[Category:Hospitals]]</text></revision>
</page>
<page>
  <title>Surgery</title><ns>0</ns><id>134</id>
  <revision><id>1134</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="562" xml:space="preserve">'''Surgery''' treats injury or illness by means of an operation. Surgeons work in a hospital theatre with nurses and an anaesthetist, performing procedures that range from hip replacements to cancer removal and heart transplants. Patients recover on a ward or in intensive care, and many go home the same day. Doctors explain the risks of treatment at an appointment after diagnosis. Planned operations are often postponed when emergency admissions fill the beds, adding to the [[hospital waiting list|waiting list]] of the health service.
[[Category:Hospitals]]</text></revision>
</page>
<page>
  <title>Intensive care unit</title><ns>0</ns><id>135</id>
  <revision><id>1135</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="535" xml:space="preserve">An '''intensive care unit''' is a hospital ward for patients in a critical condition. Specialist doctors and nurses provide constant care, using machines to support the heart, lungs and kidneys. People are admitted after major surgery, a stroke or an emergency that brought them in by ambulance. Beds are few and costly, whether paid for by health insurance or by a public service like the NHS. Medical staff discuss the diagnosis and treatment with families, and move patients to ordinary wards as they recover.
[[Category:Hospitals]]</text></revision>
</page>
<page>
  <title>Healthy diet</title><ns>0</ns><id>136</id>
  <revision><id>1136</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="511" xml:space="preserve">A '''healthy diet''' supplies the nutrients that the body needs without too many calories. Nutrition experts advise eating plenty of vegetables, fruit, beans and whole grains, with some fish, dairy or meat for protein. Processed foods and drinks high in sugar, salt and fat are linked to obesity, diabetes and heart disease. Cooking meals at home from fresh ingredients makes portions easier to control. Labels on food in supermarkets help consumers to compare products and choose what to eat.
[[Category:Food]]</text></revision>
</page>
<page>
  <title>Food safety</title><ns>0</ns><id>137</id>
  <revision><id>1137</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="509" xml:space="preserve">'''Food safety''' covers the handling, cooking and storage that keep meals fit to eat. Inspectors visit farms, factories and restaurant kitchens to check hygiene. When meat, eggs, cheese or vegetables are contaminated with salmonella or listeria, the maker issues a recall and supermarkets remove the products from sale. Consumers are told not to eat the food and to return it. Labels must list ingredients such as nuts and milk, and chefs need to know what goes into every dish on the menu.
[[Category:Food]]</text></revision>
</page>
<page>
  <title>Restaurant</title><ns>0</ns><id>138</id>
  <revision><id>1138</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="506" xml:space="preserve">A '''restaurant''' prepares and serves meals to paying diners. The chef plans the menu, buys ingredients and leads the kitchen, often changing dishes to use seasonal vegetables, fish and fruit. Styles of cooking range from fast food to fine cuisine served with wine. A good review or a guide's star can fill the tables for months. Owners adjust recipes when meat, butter or cheese becomes dearer, and many now offer plant-based dishes with the same flavour for people changing their diet.
[[Category:Food]]</text></revision>
</page>
<page>
  <title>Ultra-processed food</title><ns>0</ns><id>139</id>
  <revision><id>1139</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="542" xml:space="preserve">'''Ultra-processed food''' is made industrially from refined ingredients and additives. Examples include fizzy drinks, snacks, packaged bread and ready meals, which tend to be high in sugar, salt, fat and calories. Nutrition studies associate eating a lot of these products with obesity and diabetes. They are cheap in supermarkets and need little cooking, so they form much of the diet in rich countries. Warning labels and sugar taxes have led makers to change recipes and consumers to eat more fresh fruit and vegetables.
[[Category:Food]]</text></revision>
</page>
<page>
  <title>Staple food</title><ns>0</ns><id>140</id>
  <revision><id>1140</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="497" xml:space="preserve">A '''staple food''' is one that people eat daily and that supplies much of their diet. Rice, wheat, maize and potatoes provide most of the world's calories, in dishes from bread to noodles. Farmers grow these crops on a vast scale, and a poor harvest raises the price of basic ingredients. Every cuisine has recipes that add flavour and protein with beans, meat, fish or milk. Good nutrition requires vegetables and fruit too, since meals of grain alone lack important nutrients.
[[Category:Food]]</text></revision>
</page>
<page>
  <title>Global warming</title><ns>0</ns><id>141</id>
  <revision><id>1141</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="557" xml:space="preserve">'''Global warming''' is the long-term rise in the Earth's average temperature, caused mainly by burning fossil fuels. Emissions of carbon dioxide and other greenhouse gases trap heat in the atmosphere.
== Details ==
Scientists report that the planet is more than one degree Celsius warmer than in pre-industrial times, and recent years have been the hottest on record. Climate change is melting ice, raising sea levels and making extreme heat and drought more likely. Temperatures will keep rising until emissions reach net zero.
[[Category:Climate change]]</text></revision>
</page>
<page>
  <title>Greenhouse gas emissions</title><ns>0</ns><id>142</id>
  <revision><id>1142</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="571" xml:space="preserve">'''Greenhouse gas emissions''' are releases of carbon dioxide, methane and other gases that warm the atmosphere. Most come from burning coal, oil and gas, with farming and deforestation adding more. Countries set targets to cut emissions and reach net zero, using carbon prices and clean energy to replace fossil fuels. Climate scientists compare these pledges with the reductions needed to limit [[global warming]] to 1.5 degrees Celsius. Their reports find that pollution must fall much faster to protect the planet from rising temperatures.
[[Category:Climate change]]</text></revision>
</page>
<page>
  <title>Paris Agreement</title><ns>0</ns><id>143</id>
  <revision><id>1143</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="569" xml:space="preserve">The '''Paris Agreement''' is the climate treaty adopted in 2015. It commits countries to hold global warming well below two degrees Celsius above pre-industrial levels. Each nation submits targets for cutting greenhouse gas emissions and reviews them at United Nations climate summits. Delegates argue over phasing out fossil fuels and over finance to help developing countries adapt to drought and rising seas. Environmental campaigners and scientists say that current pledges on carbon and net zero still leave temperatures rising too far.
[[Category:Climate change]]</text></revision>
</page>
<page>
  <title>Sea level rise</title><ns>0</ns><id>144</id>
  <revision><id>1144</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="522" xml:space="preserve">'''Sea level rise''' is a result of climate change. As global temperatures increase, the ocean expands and melting glaciers and ice sheets add water to it. Scientists using satellites have found that the rise is speeding up, and that the Arctic is warming faster than the rest of the planet. Low islands and coastal cities must adapt or retreat. How high the seas climb this century depends on carbon emissions from fossil fuels, since greenhouse gases remain in the atmosphere for generations.
[[Category:Climate change]]</text></revision>
</page>
<page>
  <title>Carbon sink</title><ns>0</ns><id>145</id>
  <revision><id>1145</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="543" xml:space="preserve">A '''carbon sink''' absorbs more carbon dioxide from the atmosphere than it releases. Forests, soils and the ocean take up about half of human emissions, slowing climate change. Deforestation, drought and record heat weaken them, and scientists fear that further warming could release stored greenhouse gases. Many net zero targets rely on planting trees to offset pollution. Environmental groups argue that offsets cannot replace cuts in fossil fuels if the rise in global temperature is to stay below two degrees.
[[Category:Climate change]]</text></revision>
</page>
<page>
  <title>Storm</title><ns>0</ns><id>146</id>
  <revision><id>1146</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="529" xml:space="preserve">A '''storm''' is a spell of violent weather with strong winds and heavy rain. Forecasters issue warnings when gusts are expected to bring down trees and power lines, and residents are urged to stay indoors. Severe storms can leave thousands of homes without electricity, close roads and cause flooding along rivers and the coast. Thunderstorms add lightning, hail and sometimes a tornado. The weather service reports wind speeds and rainfall totals, while emergency crews clear the damage as conditions ease.
[[Category:Weather]]</text></revision>
</page>
<page>
  <title>Tropical cyclone</title><ns>0</ns><id>147</id>
  <revision><id>1147</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="563" xml:space="preserve">A '''tropical cyclone''', called a hurricane or typhoon in different regions, is a rotating [[storm]] that forms over warm seas. Forecasters track its path and assign a category based on sustained winds, in miles or kilometres per hour. When it makes landfall, torrential rain and a storm surge bring flooding to the coast. Warnings allow coastal residents to evacuate before gusts tear off roofs and knock out power. The hurricane weakens inland, though heavy rainfall and severe weather can continue for days.
[[Category:Weather]] [[Category:Natural disasters]]</text></revision>
</page>
<page>
  <title>Weather forecasting</title><ns>0</ns><id>148</id>
  <revision><id>1148</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="591" xml:space="preserve">{{Expand}}
'''Weather forecasting''' predicts temperatures, rain and wind for the days ahead. Meteorologists combine satellite and radar readings with computer models to follow each front and area of low pressure. A daily forecast tells people whether to expect sunshine, showers, fog or snow. When severe conditions are likely, the weather service issues warnings for storms, heavy rainfall, flooding or ice. Forecasters can now give several days' notice of damaging gusts on the coast, although local thunderstorms remain hard to place.
[[Category:Weather]] [[Category:Articles to expand]]</text></revision>
</page>
<page>
  <title>Heat wave</title><ns>0</ns><id>149</id>
  <revision><id>1149</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="536" xml:space="preserve">A '''heat wave''' is a period of unusually hot weather lasting several days. It develops when high pressure brings sunshine, light winds and no rain, so that temperatures climb above forty degrees in some regions. Forecasters issue heat warnings, and residents are urged to drink water and stay indoors in the afternoon. Dry conditions raise the risk of wildfire. Meteorologists check whether records have been broken, and the hot spell often ends with thunderstorms, hail and heavy showers as a cold front arrives.
[[Category:Weather]]</text></revision>
</page>
<page>
  <title>Blizzard</title><ns>0</ns><id>150</id>
  <revision><id>1150</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="550" xml:space="preserve">A '''blizzard''' is a severe winter storm with heavy snow, strong winds and poor visibility. Temperatures fall far below freezing, and gusts of many miles per hour pile the snow into drifts.
== Details ==
The weather service issues warnings when forecasters expect dangerous conditions overnight. Roads and schools close, flights are cancelled and ice brings down trees and power lines, leaving homes in the cold. Meteorologists measure snowfall in inches or centimetres, and a quick thaw with rain can cause flooding afterwards.
[[Category:Weather]]</text></revision>
</page>
<page>
  <title>Earthquake</title><ns>0</ns><id>151</id>
  <revision><id>1151</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="535" xml:space="preserve">An '''earthquake''' is a shaking of the ground caused by movement along a fault. Its strength is given as a magnitude, and damage is usually worst near the epicentre. When a powerful quake has struck a town, rescue teams search the rubble of collapsed buildings for trapped survivors. The death toll often rises for days as missing people are found. Aftershocks keep residents outdoors, and the authorities declare an emergency, open shelters for the injured and homeless, and appeal for disaster relief.
[[Category:Natural disasters]]</text></revision>
</page>
<page>
  <title>Flood</title><ns>0</ns><id>152</id>
  <revision><id>1152</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="549" xml:space="preserve">A '''flood''' occurs when water covers land that is normally dry, often after rivers burst their banks. Villages are cut off, homes are destroyed and bridges are swept away, while landslides can bury whole streets. Rescue workers use boats and helicopters to reach trapped residents, and thousands may be evacuated to shelters. Authorities count the dead and missing as the waters fall. After such a disaster, emergency relief brings survivors clean water, and repairing the damage can take years.
[[Category:Natural disasters]] [[Category:Weather]]</text></revision>
</page>
<page>
  <title>Wildfire</title><ns>0</ns><id>153</id>
  <revision><id>1153</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="538" xml:space="preserve">A '''wildfire''' is an uncontrolled fire in forest, scrub or grassland. Driven by wind and drought, the flames can burn thousands of hectares in a day. Firefighters try to contain the blaze with bulldozers, planes and helicopters, while the authorities order residents to evacuate. Smoke spreads far beyond the area. Where homes are destroyed and people are missing or injured, a state of emergency is declared. Those evacuated wait in shelters until rescue crews have assessed the damage from the disaster.
[[Category:Natural disasters]]</text></revision>
</page>
<page>
  <title>Tsunami</title><ns>0</ns><id>154</id>
  <revision><id>1154</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="548" xml:space="preserve">A '''tsunami''' is a series of huge waves, usually set off by an undersea [[earthquake]] of great magnitude. Coastal residents may have only minutes after the quake has struck to evacuate to higher ground. The water sweeps inland, leaving villages destroyed and buildings collapsed into rubble. Rescue teams search for survivors and the missing, and the death toll can reach many thousands. Warning systems let authorities raise the alarm sooner, and emergency relief agencies keep supplies ready for such a disaster.
[[Category:Natural disasters]]</text></revision>
</page>
<page>
  <title>Volcanic eruption</title><ns>0</ns><id>155</id>
  <revision><id>1155</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="552" xml:space="preserve">A '''volcanic eruption''' throws lava, ash and gas out of a volcano. Swarms of small earthquakes often give warning, allowing authorities to declare an emergency and have nearby villages evacuated. Ash can make buildings collapse, and landslides of mud have destroyed whole towns. Rescue workers in helicopters search for residents who are trapped, injured or missing. Survivors may spend months in shelters supported by disaster relief. The death toll and damage depend largely on how early people leave the danger zone.
[[Category:Natural disasters]]</text></revision>
</page>
<page>
  <title>Endangered species</title><ns>0</ns><id>156</id>
  <revision><id>1156</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="551" xml:space="preserve">An '''endangered species''' is an animal or plant at risk of extinction. Populations decline through loss of habitat, hunting and pollution, until only a few survive in the wild. Conservation groups count rare birds, mammals and insects and list those most threatened. Protected reserves and breeding programmes in zoos have helped some species to recover. Conservationists warn that wildlife is disappearing from forests, rivers and oceans, and that each loss of biodiversity weakens the ecosystem on which other animals depend.
[[Category:Wildlife]]</text></revision>
</page>
<page>
  <title>Poaching</title><ns>0</ns><id>157</id>
  <revision><id>1157</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="572" xml:space="preserve">'''Poaching''' is the illegal hunting or capture of wild animals. Elephants are killed for ivory, rhinos for their horns and tigers for their skins, pushing these [[endangered species]] towards extinction. Rangers patrol each national park and nature reserve, and customs officers seize wildlife products. Conservation charities work with local people so that protecting habitat pays better than hunting. Where poachers have been kept out, threatened populations of rare mammals and birds have begun breeding again, to the relief of conservationists.
[[Category:Wildlife]]</text></revision>
</page>
<page>
  <title>Bird migration</title><ns>0</ns><id>158</id>
  <revision><id>1158</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="547" xml:space="preserve">'''Bird migration''' is the seasonal journey of birds between breeding grounds and winter habitat. Many species cross seas and deserts, resting in wetlands and forests on the way. Volunteers count flocks and nests each year, and their surveys show a decline in many wild populations as insects become scarce. Conservation depends on protected nature reserves along the whole route. Wildlife biologists fit rare and threatened birds with tags, learning where the animals feed and which ecosystems matter most for their chicks.
[[Category:Wildlife]]</text></revision>
</page>
<page>
  <title>Marine conservation</title><ns>0</ns><id>159</id>
  <revision><id>1159</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="574" xml:space="preserve">'''Marine conservation''' protects the wildlife of seas and oceans. Whales, dolphins, sharks and turtles are threatened by fishing nets, ships and plastic, and several species are endangered.
== Details ==
Coral reefs, the habitat of a quarter of marine life, are in decline. In protected reserves, fish populations recover and the ecosystem regains its biodiversity. Biologists track the animals to their breeding grounds, and conservationists point to the return of humpback whales after hunting was banned as proof that nature can escape extinction.
[[Category:Wildlife]]</text></revision>
</page>
<page>
  <title>Rewilding</title><ns>0</ns><id>160</id>
  <revision><id>1160</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="566" xml:space="preserve">'''Rewilding''' restores land to nature and brings back animals that once lived there. Conservation projects have released beavers, wolves, bison and birds of prey into the wild, sometimes from breeding programmes in zoos. These species reshape their habitat, creating wetlands and open forest where insects and rare plants thrive. Biologists and rangers monitor the populations in each reserve or national park. Farmers may fear for their livestock, but conservationists see gains for biodiversity, endangered wildlife and the whole ecosystem.
[[Category:Wildlife]]</text></revision>
</page>
<page>
  <title>Film premiere</title><ns>0</ns><id>161</id>
  <revision><id>1161</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="515" xml:space="preserve">A '''film premiere''' is the first public screening of a movie. The director and cast walk the red carpet, where the stars pose for photographers before joining the audience. Studios hold premieres in Hollywood or at a [[film festival]] shortly before the release in cinemas. Critics publish their first reviews soon afterwards, judging the story and each actor's performance. A warm reception for the lead actress or a standing ovation can lift a drama at the box office and start talk of awards.
[[Category:Film]]</text></revision>
</page>
<page>
  <title>Box office</title><ns>0</ns><id>162</id>
  <revision><id>1162</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="536" xml:space="preserve">The '''box office''' is the money a film takes from ticket sales in cinemas. Hollywood studios watch the opening weekend closely, since it shows whether a movie will earn back its budget. A sequel in a popular franchise, starring well-known actors and promoted with a trailer months before release, is the most dependable blockbuster. Good reviews from critics help a smaller drama or comedy to find an audience. Producers now move films from the big screen to streaming within weeks of the [[film premiere|premiere]].
[[Category:Film]]</text></revision>
</page>
<page>
  <title>Film festival</title><ns>0</ns><id>163</id>
  <revision><id>1163</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="505" xml:space="preserve">A '''film festival''' presents new movies to critics, buyers and the public. At Cannes, Venice and Berlin, directors bring their cast to the red carpet for a world premiere, and a jury gives awards for the best film, actor and actress. Screenings range from documentary to comedy and drama. Independent producers hope that strong reviews and an ovation from the audience will persuade a studio or streaming service to pay for a cinema release and perhaps an Oscar campaign for its stars.
[[Category:Film]]</text></revision>
</page>
<page>
  <title>Academy Awards</title><ns>0</ns><id>164</id>
  <revision><id>1164</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="557" xml:space="preserve">{{Expand}}
The '''Academy Awards''', or Oscars, honour the best films of the year at a ceremony in Hollywood. Members of the academy choose nominees for best picture, director, actor, actress and screenplay, as well as documentary and animation. Studios arrange screenings to win nominations for their movies, and stars arrive on the red carpet. A performance in a demanding role is often favoured by critics. Winning an Oscar can bring a drama back to cinemas and add greatly to its [[box office]] takings.
[[Category:Film]] [[Category:Articles to expand]]</text></revision>
</page>
<page>
  <title>Film director</title><ns>0</ns><id>165</id>
  <revision><id>1165</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="521" xml:space="preserve">A '''film director''' guides the making of a movie from screenplay to screen. The director works with producers to cast actors in each role, shapes their performances during filming and oversees the editing of every scene. A studio may hand a sequel or franchise to a filmmaker whose first drama pleased critics at a festival. Before release, the director and stars promote the film with a trailer, interviews and a premiere. Audiences in the cinema then decide whether its story and characters succeed.
[[Category:Film]]</text></revision>
</page>
<page>
  <title>Album</title><ns>0</ns><id>166</id>
  <revision><id>1166</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="471" xml:space="preserve">An '''album''' is a collection of songs released together by a singer or band. The artist records the tracks in a studio with a producer, and the record label issues a single to build interest among fans. Most listeners now hear music through streaming, although vinyl has returned. A debut that reaches the top of the charts can turn a songwriter into a pop star. Musicians usually follow a new album with a [[concert tour]], performing its hits live.
[[Category:Music]]</text></revision>
</page>
<page>
  <title>Concert tour</title><ns>0</ns><id>167</id>
  <revision><id>1167</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="489" xml:space="preserve">A '''concert tour''' is a series of live shows by a band or singer in different cities. Fans buy tickets months ahead, and the biggest pop and rock artists sell out every venue. On stage the musicians perform songs from their latest [[album]] along with older hits, backed by guitar, drums and dancers. Touring now earns more than recorded music for most performers, since streaming pays little per track. A successful tour often sends earlier albums back up the charts.
[[Category:Music]]</text></revision>
</page>
<page>
  <title>Music festival</title><ns>0</ns><id>168</id>
  <revision><id>1168</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="508" xml:space="preserve">A '''music festival''' gathers many bands and artists on outdoor stages over several days. A famous singer, rapper or rock group will headline each night, while new musicians perform their first songs to smaller crowds.
== Details ==
Tickets can sell out before the line-up is announced. Festivals exist for pop, jazz, folk and electronic music, and fans often camp beside the venue. A memorable live concert can make a hit of a debut album and win the band a contract with a record label.
[[Category:Music]]</text></revision>
</page>
<page>
  <title>Record chart</title><ns>0</ns><id>169</id>
  <revision><id>1169</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="504" xml:space="preserve">A '''record chart''' ranks the most popular songs and albums each week, counting sales, radio play and streaming. A number one single is a milestone for any singer, rapper or band. Labels time each release carefully, and fans play a track repeatedly to push a favourite artist up the charts. Pop and hip hop supply most hits, though old rock songs sometimes return. Chart success often brings musicians and songwriters a Grammy nomination for their music and lyrics, and a larger tour.
[[Category:Music]]</text></revision>
</page>
<page>
  <title>Orchestra</title><ns>0</ns><id>170</id>
  <revision><id>1170</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="526" xml:space="preserve">An '''orchestra''' is a large group of musicians who play string, wind and percussion instruments under a conductor. It performs classical music in concert halls, from a symphony by a long-dead composer to new works, and accompanies singers in opera. A soloist on piano or violin often shares the stage. Orchestras record albums, go on tour and appear at each summer [[music festival|festival]]. To reach new fans, many also perform live with jazz, pop and rock artists, playing arrangements of their songs.
[[Category:Music]]</text></revision>
</page>
<page>
  <title>Novel</title><ns>0</ns><id>171</id>
  <revision><id>1171</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="483" xml:space="preserve">A '''novel''' is a long work of fiction written in prose. The author develops characters and a plot over many chapters, sometimes through the voice of a narrator. A writer usually sends the manuscript to an agent, who offers the book to a publisher. Once it is published, reviews and the advice of bookshops bring it to readers. A debut that wins a [[literary prize]] can become a bestseller, and the novelist may see the story translated into many languages.
[[Category:Literature]]</text></revision>
</page>
<page>
  <title>Literary prize</title><ns>0</ns><id>172</id>
  <revision><id>1172</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="520" xml:space="preserve">A '''literary prize''' honours an author for a book or for a lifetime of writing. Judges read the novels submitted by publishers, announce a shortlist and then name the winner. The Booker Prize rewards fiction, while the Nobel Prize in Literature may go to a novelist, poet or playwright. Winning brings a writer many new readers, as bookshops and libraries order more copies. Other awards recognise poetry, memoir, short stories and translated works, or the best debut published during the year.
[[Category:Literature]]</text></revision>
</page>
<page>
  <title>Publishing</title><ns>0</ns><id>173</id>
  <revision><id>1173</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="535" xml:space="preserve">'''Publishing''' is the business of turning a manuscript into a book. An editor works with the author on each chapter, and the publisher prints copies and sends them to bookshops and libraries. A few bestsellers, often crime [[novel]]s or a celebrity memoir, pay for riskier literary fiction and poetry. Writers receive an advance and royalties, and meet readers at book festivals. Audiobooks have widened reading, while small presses have published much of the translated literature that goes on to win prizes.
[[Category:Literature]]</text></revision>
</page>
<page>
  <title>Poetry</title><ns>0</ns><id>174</id>
  <revision><id>1174</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="522" xml:space="preserve">'''Poetry''' is literature that uses rhythm, sound and imagery to concentrate meaning. A poet may write in rhyme or free verse, and usually gathers poems into a collection published as a slim book. Readers also meet poetry at readings in libraries and bookshops. Although it sells fewer copies than fiction, many a novelist began by writing verse. Publishers rely on literary prizes and reviews to draw attention to new writers, and the work of great authors is translated again in each generation.
[[Category:Literature]]</text></revision>
</page>
<page>
  <title>Memoir</title><ns>0</ns><id>175</id>
  <revision><id>1175</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="504" xml:space="preserve">A '''memoir''' is a book in which the author tells the story of part of his or her own life. Unlike a biography, it is written from memory, with the writer as narrator. It borrows the methods of the novel, giving relatives the depth of characters in fiction and shaping chapters around a plot. Publishers compete for the manuscripts of famous people, which often become bestsellers. Readers and literary judges also prize memoirs by unknown authors for the quality of the writing.
[[Category:Literature]]</text></revision>
</page>
<page>
  <title>Murder investigation</title><ns>0</ns><id>176</id>
  <revision><id>1176</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="523" xml:space="preserve">A '''murder investigation''' begins when police find that a person has been unlawfully killed. Officers seal off the scene, and forensic teams examine the body and search for a weapon such as a knife or gun. Detectives appeal for witnesses, study camera footage and speak to the victim's family. A man or woman arrested on suspicion of murder is held in custody for questioning. If the evidence is strong enough, the suspect is charged over the stabbing or shooting and taken to [[criminal trial|court]].
[[Category:Crime]]</text></revision>
</page>
<page>
  <title>Robbery</title><ns>0</ns><id>177</id>
  <revision><id>1177</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="492" xml:space="preserve">'''Robbery''' is the crime of taking property by force or threat. Armed thieves may raid a shop or bank, or attack a victim in the street, and flee in a stolen car.
== Details ==
Police officers called to the scene take statements from witnesses and collect security footage. Detectives link the incident to other thefts and burglaries, which are often the work of one gang. Suspects who are arrested with stolen cash, jewellery or a weapon are kept in custody and charged.
[[Category:Crime]]</text></revision>
</page>
<page>
  <title>Organised crime</title><ns>0</ns><id>178</id>
  <revision><id>1178</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="556" xml:space="preserve">'''Organised crime''' is carried out by gangs that profit from drug trafficking, fraud, theft and extortion. Rival groups settle quarrels with violence, and shootings can kill bystanders. A police investigation may last years, with detectives following money laundering and reading intercepted messages. Officers then raid many addresses at once, and suspects are arrested while cocaine, guns and cash are seized. Victims and witnesses are often afraid to speak, so criminal leaders are mostly charged on forensic and financial evidence.
[[Category:Crime]]</text></revision>
</page>
<page>
  <title>Gun violence</title><ns>0</ns><id>179</id>
  <revision><id>1179</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="521" xml:space="preserve">'''Gun violence''' includes murders, assaults and robberies committed with firearms. After a shooting, police cordon off the scene while victims who were shot are taken to hospital. Officers hunt for the gunman, and detectives ask witnesses for information and footage of the incident. Investigators try to establish a motive and trace the weapon. Many killings are linked to gangs or domestic abuse. A suspect who is arrested and taken into custody may be charged with murder and other violent crimes.
[[Category:Crime]]</text></revision>
</page>
<page>
  <title>Fraud</title><ns>0</ns><id>180</id>
  <revision><id>1180</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="592" xml:space="preserve">{{Expand}}
'''Fraud''' is the crime of deceiving people to take their money. Criminals pose as bank staff or police officers, sell false investments or use stolen identities. Victims can lose their life savings, and many never report the theft. Detectives in an investigation follow the cash through accounts used for laundering, which often leads to an [[organised crime|organised gang]]. Suspects are arrested in raids, questioned in custody and charged, and investigators appeal for others who were targeted to come forward with evidence.
[[Category:Crime]] [[Category:Articles to expand]]</text></revision>
</page>
<page>
  <title>Criminal trial</title><ns>0</ns><id>181</id>
  <revision><id>1181</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="534" xml:space="preserve">A '''criminal trial''' decides whether a defendant is guilty of the charges. Prosecutors present evidence and call witnesses, whose testimony is challenged by defence lawyers. The judge rules on points of law, and the jury retires to consider its verdict. A defendant found guilty is convicted and later sentenced, perhaps to years in prison, while one who is acquitted leaves court free. Many cases end sooner because the accused has pleaded guilty. A conviction can be contested on [[appeal]].
[[Category:Courts]] [[Category:Crime]]</text></revision>
</page>
<page>
  <title>Appeal</title><ns>0</ns><id>182</id>
  <revision><id>1182</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="477" xml:space="preserve">An '''appeal''' asks a higher court to review a ruling. Lawyers argue that the trial judge made a legal error, that the jury was misdirected or that new evidence makes a conviction unsafe. After a hearing, a panel of judges may uphold the verdict, overturn it or reduce the sentence. Prosecutors can sometimes appeal too. A defendant who was convicted and jailed usually stays in prison while the case is heard, and the last resort is the [[supreme court]].
[[Category:Courts]]</text></revision>
</page>
<page>
  <title>Supreme court</title><ns>0</ns><id>183</id>
  <revision><id>1183</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="531" xml:space="preserve">A '''supreme court''' is the highest court in a legal system. Its justices hear appeals in cases that raise important questions of law or constitutional rights. Lawyers for each side present arguments at a hearing, and the ruling follows months later. The judges may uphold or overturn the decision of a lower court, quash a conviction or declare a statute unlawful. Once the court has ruled, its judgment binds every other judge, and affects plaintiffs, prosecutors and defendants in later trials and lawsuits.
[[Category:Courts]]</text></revision>
</page>
<page>
  <title>Lawsuit</title><ns>0</ns><id>184</id>
  <revision><id>1184</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="512" xml:space="preserve">A '''lawsuit''' is a civil case brought before a court. The plaintiff, having sued, alleges that the defendant caused harm and asks for damages or an injunction. Attorneys file legal arguments, exchange evidence and take testimony from witnesses. The judge may dismiss the claim at an early hearing, and most cases end in a settlement before trial. Otherwise a jury or judge delivers a verdict and sets compensation. Lawyers for the side that the court ruled against often announce an appeal.
[[Category:Courts]]</text></revision>
</page>
<page>
  <title>Sentencing</title><ns>0</ns><id>185</id>
  <revision><id>1185</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="507" xml:space="preserve">'''Sentencing''' is the stage at which a court sets the punishment for a defendant who has pleaded guilty or been convicted by a jury. At the hearing, prosecutors describe the offence and defence lawyers ask for leniency. The judge weighs the evidence from the trial, the number of charges and any earlier conviction. An offender found guilty on serious counts may be sentenced to life in prison, while others are fined or jailed for months. Both verdict and sentence are open to appeal.
[[Category:Courts]]</text></revision>
</page>
<page>
  <title>School</title><ns>0</ns><id>186</id>
  <revision><id>1186</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="551" xml:space="preserve">A '''school''' is where children are taught by teachers, first at primary and then at secondary level. Pupils follow a curriculum that includes reading, maths and science, with lessons in the classroom and homework afterwards.
== Details ==
Parents compare schools by exam results and inspection reports. Head teachers often say that funding has not kept pace with costs, leading to larger classes. Education departments track attendance and try to narrow the gap in learning between disadvantaged students and their classmates.
[[Category:Education]]</text></revision>
</page>
<page>
  <title>University</title><ns>0</ns><id>187</id>
  <revision><id>1187</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="548" xml:space="preserve">A '''university''' provides higher education and awards degrees. Students apply with their school exam grades, and admissions staff offer places on each course. Undergraduates attend lectures on campus, taught by professors who also carry out academic research. Many pay [[tuition fees]] and take out student loans. Universities and colleges compete for funding and for applicants from abroad. Graduates tend to earn more than other people, although the benefit depends on the subject studied and the quality of the teaching.
[[Category:Education]]</text></revision>
</page>
<page>
  <title>Examination</title><ns>0</ns><id>188</id>
  <revision><id>1188</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="542" xml:space="preserve">An '''examination''', or exam, tests what students have learned. Pupils sit national exams at the end of secondary school, in maths and other subjects on the curriculum, and their grades decide admission to college or [[university]]. Teachers spend many lessons preparing their classes, and parents wait anxiously for results day. Education officials use test scores to compare schools. Critics say that too much testing narrows learning in the classroom and favours children whose families can pay for private tuition.
[[Category:Education]]</text></revision>
</page>
<page>
  <title>Tuition fees</title><ns>0</ns><id>189</id>
  <revision><id>1189</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="552" xml:space="preserve">'''Tuition fees''' are the charges that students pay for a course at a university, college or private school. Some countries fund higher education from taxes, while others expect undergraduates to take out loans and repay them as graduates. Universities say that fees support teaching, academic staff and campus buildings. Opponents argue that student debt deters disadvantaged pupils from studying for a degree, even with good exam grades. Scholarships and grants are meant to keep admissions open to children of poorer parents.
[[Category:Education]]</text></revision>
</page>
<page>
  <title>Teacher</title><ns>0</ns><id>190</id>
  <revision><id>1190</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="559" xml:space="preserve">A '''teacher''' plans lessons, leads a class and assesses the learning of pupils. Primary teachers cover the whole curriculum, including reading and maths, while those in secondary schools teach one subject and prepare students for exams. Most hold a university degree and train in the classroom. Many education systems struggle to keep them, because marking homework and meeting parents add long hours. Research finds that good teaching does more for children's grades and attendance than almost anything else a [[school]] can provide.
[[Category:Education]]</text></revision>
</page>
<page>
  <title>Right of asylum</title><ns>0</ns><id>191</id>
  <revision><id>1191</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="556" xml:space="preserve">The '''right of asylum''' protects people who have fled persecution in their own country. Asylum seekers make a claim at the border or after arrival, and immigration officials decide whether they qualify as refugees. Applications can take years, during which migrants live in reception centres or hotels and may be barred from working. Those accepted receive a residence permit and can later seek citizenship. Those refused face detention and [[deportation]], though many challenge the decision on the ground that return is unsafe.
[[Category:Immigration]]</text></revision>
</page>
<page>
  <title>Deportation</title><ns>0</ns><id>192</id>
  <revision><id>1192</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="541" xml:space="preserve">'''Deportation''' is the removal of foreign nationals from a country. Immigration authorities deport migrants who crossed the border illegally, overstayed a visa or had an asylum claim refused. People may be held in detention centres until a flight is arranged and their home state agrees to the return. Campaigners say that removals separate families and endanger refugees. Undocumented immigrants who have been resident for many years can sometimes apply for legal status, a work permit and eventually citizenship.
[[Category:Immigration]]</text></revision>
</page>
<page>
  <title>Refugee</title><ns>0</ns><id>193</id>
  <revision><id>1193</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="563" xml:space="preserve">A '''refugee''' is a person who has fled across a border to escape war or persecution. Most refugees stay in neighbouring countries, in camps or cities, and only a few are offered resettlement. Others pay smugglers and join migrants making dangerous crossings in small boats to claim [[right of asylum|asylum]]. Host states register new arrivals, house families in reception centres and process their applications. Immigration rules determine whether they gain permanent residence and citizenship or must return when their status expires.
[[Category:Immigration]]</text></revision>
</page>
<page>
  <title>Work visa</title><ns>0</ns><id>194</id>
  <revision><id>1194</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="559" xml:space="preserve">A '''work visa''' allows a foreign national to live and take a job in another country. Immigration systems select applicants by skills, salary or a sponsor, and may cap the number of permits. Migrants can often bring their families and apply for permanent residence, then citizenship. Governments tighten visa rules when net migration is high, though many industries depend on immigrants. People who stay after a permit expires lose their legal status, become undocumented and risk detention and deportation by the border authorities.
[[Category:Immigration]]</text></revision>
</page>
<page>
  <title>Border control</title><ns>0</ns><id>195</id>
  <revision><id>1195</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="581" xml:space="preserve">'''Border control''' is the checking of people who enter a country. Guards inspect passports and visas, and patrol land and sea routes to stop illegal crossings.
== Details ==
Migrants who cannot travel legally often pay smugglers for places in lorries or overcrowded boats, and the coastguard rescues many each year. New arrivals may claim asylum, so immigration officers must identify refugees before anyone is deported. Fences and detention centres tend to shift migration to other routes, and the number of asylum seekers remains politically contested.
[[Category:Immigration]]</text></revision>
</page>
<page>
  <title>Chess opening</title><ns>0</ns><id>196</id>
  <revision><id>1196</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="482" xml:space="preserve">A '''chess opening''' is the first stage of a game of chess, in which both players bring out their pieces and fight for the centre of the board. White moves first, usually with a pawn, and Black chooses a defence. Knights and bishops are developed early, and the king is castled to safety. A grandmaster prepares long sequences of moves before a tournament, hoping to surprise an opponent, gain time on the clock and reach a position that offers more than a draw.
[[Category:Chess]]</text></revision>
</page>
<page>
  <title>World Chess Championship</title><ns>0</ns><id>197</id>
  <revision><id>1197</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="503" xml:space="preserve">The '''World Chess Championship''' is a match between the reigning champion and a challenger who has won a qualifying tournament. The two grandmasters play a series of long games, scoring one point for a win and half for a draw. Each has White and Black in turn, and teams of helpers study every [[chess opening|opening]]. A single blunder with a pawn or knight can decide the title. If the score is level, the players return to the board for faster games with less time on the clock.
[[Category:Chess]]</text></revision>
</page>
<page>
  <title>Soccer match</title><ns>0</ns><id>198</id><redirect title="Football match" />
  <revision><id>1198</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="28" xml:space="preserve">#REDIRECT [[Football match]]</text></revision>
</page>
<page>
  <title>Hurricane</title><ns>0</ns><id>199</id><redirect title="Tropical cyclone" />
  <revision><id>1199</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="30" xml:space="preserve">#REDIRECT [[Tropical cyclone]]</text></revision>
</page>
<page>
  <title>Flu</title><ns>0</ns><id>200</id><redirect title="Influenza" />
  <revision><id>1200</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="23" xml:space="preserve">#REDIRECT [[Influenza]]</text></revision>
</page>
<page>
  <title>Category:Topics</title><ns>14</ns><id>201</id>
  <revision><id>1201</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="49" xml:space="preserve">[[fr:Catégorie:Thèmes]] [[de:Kategorie:Themen]]</text></revision>
</page>
<page>
  <title>Category:Sport</title><ns>14</ns><id>202</id>
  <revision><id>1202</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="66" xml:space="preserve">[[Category:Topics]] [[fr:Catégorie:Sport]] [[de:Kategorie:Sport]]</text></revision>
</page>
<page>
  <title>Category:Politics</title><ns>14</ns><id>203</id>
  <revision><id>1203</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="72" xml:space="preserve">[[Category:Topics]] [[fr:Catégorie:Politique]] [[de:Kategorie:Politik]]</text></revision>
</page>
<page>
  <title>Category:Economy</title><ns>14</ns><id>204</id>
  <revision><id>1204</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="75" xml:space="preserve">[[Category:Topics]] [[fr:Catégorie:Économie]] [[de:Kategorie:Wirtschaft]]</text></revision>
</page>
<page>
  <title>Category:Science</title><ns>14</ns><id>205</id>
  <revision><id>1205</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="75" xml:space="preserve">[[Category:Topics]] [[fr:Catégorie:Science]] [[de:Kategorie:Wissenschaft]]</text></revision>
</page>
<page>
  <title>Category:Technology</title><ns>14</ns><id>206</id>
  <revision><id>1206</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="74" xml:space="preserve">[[Category:Topics]] [[fr:Catégorie:Technologie]] [[de:Kategorie:Technik]]</text></revision>
</page>
<page>
  <title>Category:Health</title><ns>14</ns><id>207</id>
  <revision><id>1207</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="72" xml:space="preserve">[[Category:Topics]] [[fr:Catégorie:Santé]] [[de:Kategorie:Gesundheit]]</text></revision>
</page>
<page>
  <title>Category:Environment</title><ns>14</ns><id>208</id>
  <revision><id>1208</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="75" xml:space="preserve">[[Category:Topics]] [[fr:Catégorie:Environnement]] [[de:Kategorie:Umwelt]]</text></revision>
</page>
<page>
  <title>Category:Culture</title><ns>14</ns><id>209</id>
  <revision><id>1209</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="69" xml:space="preserve">[[Category:Topics]] [[fr:Catégorie:Culture]] [[de:Kategorie:Kultur]]</text></revision>
</page>
<page>
  <title>Category:Society</title><ns>14</ns><id>210</id>
  <revision><id>1210</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="77" xml:space="preserve">[[Category:Topics]] [[fr:Catégorie:Société]] [[de:Kategorie:Gesellschaft]]</text></revision>
</page>
<page>
  <title>Category:Football</title><ns>14</ns><id>211</id>
  <revision><id>1211</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="71" xml:space="preserve">[[Category:Sport]] [[fr:Catégorie:Football]] [[de:Kategorie:Fußball]]</text></revision>
</page>
<page>
  <title>Category:Tennis</title><ns>14</ns><id>212</id>
  <revision><id>1212</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="67" xml:space="preserve">[[Category:Sport]] [[fr:Catégorie:Tennis]] [[de:Kategorie:Tennis]]</text></revision>
</page>
<page>
  <title>Category:Basketball</title><ns>14</ns><id>213</id>
  <revision><id>1213</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="76" xml:space="preserve">[[Category:Sport]] [[fr:Catégorie:Basket-ball]] [[de:Kategorie:Basketball]]</text></revision>
</page>
<page>
  <title>Category:Olympic Games</title><ns>14</ns><id>214</id>
  <revision><id>1214</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="87" xml:space="preserve">[[Category:Sport]] [[fr:Catégorie:Jeux olympiques]] [[de:Kategorie:Olympische Spiele]]</text></revision>
</page>
<page>
  <title>Category:Chess</title><ns>14</ns><id>215</id>
  <revision><id>1215</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="68" xml:space="preserve">[[Category:Sport]] [[fr:Catégorie:Échecs]] [[de:Kategorie:Schach]]</text></revision>
</page>
<page>
  <title>Category:Elections</title><ns>14</ns><id>216</id>
  <revision><id>1216</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="71" xml:space="preserve">[[Category:Politics]] [[fr:Catégorie:Élection]] [[de:Kategorie:Wahl]]</text></revision>
</page>
<page>
  <title>Category:Government</title><ns>14</ns><id>217</id>
  <revision><id>1217</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="79" xml:space="preserve">[[Category:Politics]] [[fr:Catégorie:Gouvernement]] [[de:Kategorie:Regierung]]</text></revision>
</page>
<page>
  <title>Category:War</title><ns>14</ns><id>218</id>
  <revision><id>1218</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="92" xml:space="preserve">[[Category:Politics]] [[Category:Diplomacy]] [[fr:Catégorie:Guerre]] [[de:Kategorie:Krieg]]</text></revision>
</page>
<page>
  <title>Category:Diplomacy</title><ns>14</ns><id>219</id>
  <revision><id>1219</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="95" xml:space="preserve">[[Category:Politics]] [[Category:War]] [[fr:Catégorie:Diplomatie]] [[de:Kategorie:Diplomatie]]</text></revision>
</page>
<page>
  <title>Category:Protests</title><ns>14</ns><id>220</id>
  <revision><id>1220</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="99" xml:space="preserve">[[Category:Politics]] [[Category:Society]] [[fr:Catégorie:Manifestation]] [[de:Kategorie:Protest]]</text></revision>
</page>
<page>
  <title>Category:Central banks</title><ns>14</ns><id>221</id>
  <revision><id>1221</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="83" xml:space="preserve">[[Category:Economy]] [[fr:Catégorie:Banque centrale]] [[de:Kategorie:Zentralbank]]</text></revision>
</page>
<page>
  <title>Category:Stock markets</title><ns>14</ns><id>222</id>
  <revision><id>1222</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="69" xml:space="preserve">[[Category:Economy]] [[fr:Catégorie:Bourse]] [[de:Kategorie:Börse]]</text></revision>
</page>
<page>
  <title>Category:Companies</title><ns>14</ns><id>223</id>
  <revision><id>1223</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="78" xml:space="preserve">[[Category:Economy]] [[fr:Catégorie:Entreprise]] [[de:Kategorie:Unternehmen]]</text></revision>
</page>
<page>
  <title>Category:Employment</title><ns>14</ns><id>224</id>
  <revision><id>1224</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="74" xml:space="preserve">[[Category:Economy]] [[fr:Catégorie:Emploi]] [[de:Kategorie:Arbeitswelt]]</text></revision>
</page>
<page>
  <title>Category:Labor disputes</title><ns>14</ns><id>225</id>
  <revision><id>1225</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="99" xml:space="preserve">[[Category:Employment]] [[Category:Society]] [[fr:Catégorie:Grève]] [[de:Kategorie:Arbeitskampf]]</text></revision>
</page>
<page>
  <title>Category:Housing</title><ns>14</ns><id>226</id>
  <revision><id>1226</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="92" xml:space="preserve">[[Category:Economy]] [[Category:Society]] [[fr:Catégorie:Logement]] [[de:Kategorie:Wohnen]]</text></revision>
</page>
<page>
  <title>Category:Energy</title><ns>14</ns><id>227</id>
  <revision><id>1227</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="97" xml:space="preserve">[[Category:Economy]] [[Category:Environment]] [[fr:Catégorie:Énergie]] [[de:Kategorie:Energie]]</text></revision>
</page>
<page>
  <title>Category:International trade</title><ns>14</ns><id>228</id>
  <revision><id>1228</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="91" xml:space="preserve">[[Category:Economy]] [[fr:Catégorie:Commerce international]] [[de:Kategorie:Außenhandel]]</text></revision>
</page>
<page>
  <title>Category:Space exploration</title><ns>14</ns><id>229</id>
  <revision><id>1229</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="110" xml:space="preserve">[[Category:Science]] [[Category:Technology]] [[fr:Catégorie:Exploration spatiale]] [[de:Kategorie:Raumfahrt]]</text></revision>
</page>
<page>
  <title>Category:Physics</title><ns>14</ns><id>230</id>
  <revision><id>1230</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="71" xml:space="preserve">[[Category:Science]] [[fr:Catégorie:Physique]] [[de:Kategorie:Physik]]</text></revision>
</page>
<page>
  <title>Category:Archaeology</title><ns>14</ns><id>231</id>
  <revision><id>1231</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="81" xml:space="preserve">[[Category:Science]] [[fr:Catégorie:Archéologie]] [[de:Kategorie:Archäologie]]</text></revision>
</page>
<page>
  <title>Category:Artificial intelligence</title><ns>14</ns><id>232</id>
  <revision><id>1232</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="108" xml:space="preserve">[[Category:Technology]] [[fr:Catégorie:Intelligence artificielle]] [[de:Kategorie:Künstliche Intelligenz]]</text></revision>
</page>
<page>
  <title>Category:Computer security</title><ns>14</ns><id>233</id>
  <revision><id>1233</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="96" xml:space="preserve">[[Category:Technology]] [[fr:Catégorie:Sécurité informatique]] [[de:Kategorie:IT-Sicherheit]]</text></revision>
</page>
<page>
  <title>Category:Social media</title><ns>14</ns><id>234</id>
  <revision><id>1234</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="87" xml:space="preserve">[[Category:Technology]] [[fr:Catégorie:Média social]] [[de:Kategorie:Soziale Medien]]</text></revision>
</page>
<page>
  <title>Category:Transport</title><ns>14</ns><id>235</id>
  <revision><id>1235</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="103" xml:space="preserve">[[Category:Technology]] [[Category:Society]] [[fr:Catégorie:Transport]] [[de:Kategorie:Verkehrswesen]]</text></revision>
</page>
<page>
  <title>Category:Infectious diseases</title><ns>14</ns><id>236</id>
  <revision><id>1236</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="94" xml:space="preserve">[[Category:Health]] [[fr:Catégorie:Maladie infectieuse]] [[de:Kategorie:Infektionskrankheit]]</text></revision>
</page>
<page>
  <title>Category:Vaccines</title><ns>14</ns><id>237</id>
  <revision><id>1237</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="71" xml:space="preserve">[[Category:Health]] [[fr:Catégorie:Vaccin]] [[de:Kategorie:Impfstoff]]</text></revision>
</page>
<page>
  <title>Category:Hospitals</title><ns>14</ns><id>238</id>
  <revision><id>1238</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="75" xml:space="preserve">[[Category:Health]] [[fr:Catégorie:Hôpital]] [[de:Kategorie:Krankenhaus]]</text></revision>
</page>
<page>
  <title>Category:Food</title><ns>14</ns><id>239</id>
  <revision><id>1239</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="96" xml:space="preserve">[[Category:Health]] [[Category:Culture]] [[fr:Catégorie:Aliment]] [[de:Kategorie:Lebensmittel]]</text></revision>
</page>
<page>
  <title>Category:Climate change</title><ns>14</ns><id>240</id>
  <revision><id>1240</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="93" xml:space="preserve">[[Category:Environment]] [[fr:Catégorie:Changement climatique]] [[de:Kategorie:Klimawandel]]</text></revision>
</page>
<page>
  <title>Category:Weather</title><ns>14</ns><id>241</id>
  <revision><id>1241</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="81" xml:space="preserve">[[Category:Environment]] [[fr:Catégorie:Météorologie]] [[de:Kategorie:Wetter]]</text></revision>
</page>
<page>
  <title>Category:Natural disasters</title><ns>14</ns><id>242</id>
  <revision><id>1242</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="98" xml:space="preserve">[[Category:Environment]] [[fr:Catégorie:Catastrophe naturelle]] [[de:Kategorie:Naturkatastrophe]]</text></revision>
</page>
<page>
  <title>Category:Wildlife</title><ns>14</ns><id>243</id>
  <revision><id>1243</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="56" xml:space="preserve">[[Category:Environment]] [[fr:Catégorie:Faune sauvage]]</text></revision>
</page>
<page>
  <title>Category:Film</title><ns>14</ns><id>244</id>
  <revision><id>1244</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="68" xml:space="preserve">[[Category:Culture]] [[fr:Catégorie:Cinéma]] [[de:Kategorie:Film]]</text></revision>
</page>
<page>
  <title>Category:Music</title><ns>14</ns><id>245</id>
  <revision><id>1245</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="69" xml:space="preserve">[[Category:Culture]] [[fr:Catégorie:Musique]] [[de:Kategorie:Musik]]</text></revision>
</page>
<page>
  <title>Category:Literature</title><ns>14</ns><id>246</id>
  <revision><id>1246</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="78" xml:space="preserve">[[Category:Culture]] [[fr:Catégorie:Littérature]] [[de:Kategorie:Literatur]]</text></revision>
</page>
<page>
  <title>Category:Crime</title><ns>14</ns><id>247</id>
  <revision><id>1247</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="82" xml:space="preserve">[[Category:Society]] [[fr:Catégorie:Criminalité]] [[de:Kategorie:Kriminalität]]</text></revision>
</page>
<page>
  <title>Category:Courts</title><ns>14</ns><id>248</id>
  <revision><id>1248</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="72" xml:space="preserve">[[Category:Society]] [[fr:Catégorie:Tribunal]] [[de:Kategorie:Gericht]]</text></revision>
</page>
<page>
  <title>Category:Education</title><ns>14</ns><id>249</id>
  <revision><id>1249</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="74" xml:space="preserve">[[Category:Society]] [[fr:Catégorie:Éducation]] [[de:Kategorie:Bildung]]</text></revision>
</page>
<page>
  <title>Category:Immigration</title><ns>14</ns><id>250</id>
  <revision><id>1250</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="102" xml:space="preserve">[[Category:Society]] [[Category:Politics]] [[fr:Catégorie:Immigration]] [[de:Kategorie:Einwanderung]]</text></revision>
</page>
<page>
  <title>Category:Articles to expand</title><ns>14</ns><id>251</id>
  <revision><id>1251</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="92" xml:space="preserve">__HIDDENCAT__ [[fr:Catégorie:Article à compléter]] [[de:Kategorie:Wikipedia:Lückenhaft]]</text></revision>
</page>
</mediawiki>
