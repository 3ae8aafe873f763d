<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="fr">
<!-- A made-up sample wiki written for Rubrique by a language model. This is not Wikipedia content.
     Wiki d'exemple inventé, écrit pour Rubrique par un modèle de langage. Ce contenu ne vient pas de Wikipédia. -->
<siteinfo>
  <sitename>Exemple Rubrique (inventé)</sitename>
  <dbname>sample-fr</dbname>
  <base>https://fr.sample.invalid/wiki/Accueil</base>
  <generator>Rubrique sample</generator>
  <case>first-letter</case>
  <namespaces>
    <namespace key="0" case="first-letter" />
    <namespace key="6" case="first-letter">Fichier</namespace>
    <namespace key="10" case="first-letter">Modèle</namespace>
    <namespace key="14" case="first-letter">Catégorie</namespace>
  </namespaces>
</siteinfo>
<page>
  <title>Match de football</title><ns>0</ns><id>1</id>
  <revision><id>1001</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="544" xml:space="preserve">Un '''match de football''' oppose deux équipes de onze joueurs pendant deux périodes de quarante-cinq minutes. Le club qui reçoit cherche à ouvrir le score devant ses supporters, sur une frappe ou une tête de son attaquant. Le gardien et les défenseurs protègent le but. Après la mi-temps, l'entraîneur fait entrer des remplaçants pour égaliser ou conserver l'avantage. Un but marqué dans le temps additionnel transforme parfois un nul en victoire, juste avant que l'arbitre ne siffle la fin de la rencontre.
[[Catégorie:Football]]</text></revision>
</page>
<page>
  <title>Championnat de football</title><ns>0</ns><id>2</id>
  <revision><id>1002</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="541" xml:space="preserve">Dans un '''championnat de football''', chaque club affronte tous les autres à domicile puis à l'extérieur. La victoire rapporte trois points, le [[match de football|match]] nul un seul, la défaite aucun. En Ligue 1, le classement évolue à chaque journée de la saison, et les meilleures équipes se qualifient pour la Ligue des champions. Un entraîneur dont les joueurs ne marquent plus de buts est vite menacé. Les supporters réclament alors, au stade, le transfert d'un attaquant ou d'un milieu de terrain.
[[Catégorie:Football]]</text></revision>
</page>
<page>
  <title>Penalty</title><ns>0</ns><id>3</id>
  <revision><id>1003</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="525" xml:space="preserve">Au football, l'arbitre accorde un '''penalty''' lorsqu'un défenseur commet une faute dans sa surface. Le joueur fautif reçoit souvent un carton jaune ou rouge. L'attaquant pose le ballon, puis tente de tromper le gardien d'une frappe placée. Un but ainsi marqué permet à une équipe d'ouvrir le score ou d'égaliser à la dernière minute du match. L'entraîneur du club battu conteste volontiers la décision après la défaite, surtout quand la rencontre pèse sur le classement du championnat.
[[Catégorie:Football]]</text></revision>
</page>
<page>
  <title>Coupe du monde de football</title><ns>0</ns><id>4</id>
  <revision><id>1004</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="582" xml:space="preserve">{{À compléter}}
La '''Coupe du monde de football''' réunit tous les quatre ans les meilleures équipes nationales. Le sélectionneur retient des gardiens, des défenseurs, des milieux de terrain et des attaquants, venus de clubs de chaque ligue. Après les groupes, toute défaite est éliminatoire. Si le score reste nul, le match se poursuit en prolongation, puis aux tirs au but. Les Bleus ont remporté la finale en 1998 et en 2018. Dans le stade, les supporters fêtent chaque victoire et le joueur qui a marqué.
[[Catégorie:Football]] [[Catégorie:Article à compléter]]</text></revision>
</page>
<page>
  <title>Tournoi du Grand Chelem</title><ns>0</ns><id>5</id>
  <revision><id>1005</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="527" xml:space="preserve">Un '''tournoi du Grand Chelem''' est l'une des quatre grandes épreuves du tennis : l'Open d'Australie, Roland-Garros, Wimbledon et l'US Open. Il faut passer sept tours pour remporter le titre, en franchissant les quarts, la demi-finale et la finale. Les joueurs disputent leurs matchs en trois sets gagnants, les joueuses en deux manches gagnantes. Le numéro un mondial est tête de série, mais un adversaire solide au service peut le battre sur le court central après avoir sauvé une balle de match.
[[Catégorie:Tennis]]</text></revision>
</page>
<page>
  <title>Internationaux de France de tennis</title><ns>0</ns><id>6</id>
  <revision><id>1006</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="534" xml:space="preserve">Les '''Internationaux de France de tennis''', ou tournoi de Roland-Garros, se jouent à Paris sur terre battue. Cette surface lente allonge les échanges de coups droits et de revers au fond du court.
== Précisions ==
Le service y est moins décisif, et les balles de break sont nombreuses dans chaque set. Une tête de série peut être éliminée dès le premier tour par un adversaire endurant. Le joueur et la joueuse qui s'imposent en finale remportent un titre du [[Tournoi du Grand Chelem|Grand Chelem]].
[[Catégorie:Tennis]]</text></revision>
</page>
<page>
  <title>Jeu décisif</title><ns>0</ns><id>7</id>
  <revision><id>1007</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="474" xml:space="preserve">Au tennis, le '''jeu décisif''', ou tie-break, départage deux joueurs à six jeux partout dans un set. Le service alterne, et il faut sept points, avec deux d'écart, pour remporter la manche. Un ace, un revers gagnant ou une double faute suffit à faire basculer le match. Bien des finales de tournoi, à Wimbledon comme à l'US Open, se sont conclues ainsi, le vainqueur ayant sauvé une balle de titre avant de dominer son adversaire sur le court.
[[Catégorie:Tennis]]</text></revision>
</page>
<page>
  <title>Classement mondial de tennis</title><ns>0</ns><id>8</id>
  <revision><id>1008</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="516" xml:space="preserve">Le '''classement mondial de tennis''' ordonne les joueurs et les joueuses du circuit selon les points gagnés en un an. Chaque tour franchi dans un tournoi en rapporte, et un titre du Grand Chelem, comme Roland-Garros ou Wimbledon, davantage encore. Il désigne les têtes de série, si bien que le numéro un évite son principal adversaire avant la finale. Une joueuse qui atteint les quarts ou une demi-finale sans perdre un set ni son service progresse vite, sur dur comme sur terre battue.
[[Catégorie:Tennis]]</text></revision>
</page>
<page>
  <title>Élection présidentielle</title><ns>0</ns><id>9</id>
  <revision><id>1009</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="543" xml:space="preserve">L’'''élection présidentielle''' permet aux électeurs de choisir le chef de l'État. En France, le scrutin compte deux tours : les deux candidats arrivés en tête au premier s'affrontent au second. La campagne est rythmée par les meetings, les sondages et un débat télévisé. Chaque parti, de gauche comme de droite, appelle à voter pour son camp. Les résultats sont annoncés à la fermeture des bureaux de vote, et celui qui obtient la majorité des voix est élu président, quelle que soit l'abstention.
[[Catégorie:Élection]]</text></revision>
</page>
<page>
  <title>Élections législatives</title><ns>0</ns><id>10</id>
  <revision><id>1010</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="593" xml:space="preserve">Les '''élections législatives''' désignent les députés, circonscription par circonscription. Les partis investissent des candidats et nouent des alliances à gauche, au centre ou à droite. Au soir du scrutin, les résultats en voix sont traduits en sièges, et l'on sait si un camp a remporté la majorité. Une forte participation des électeurs multiplie les candidats qualifiés pour le second tour. Le député sortant, même favori des [[Sondage électoral|sondages]] pendant la campagne électorale, peut être battu dans les urnes pour quelques suffrages.
[[Catégorie:Élection]]</text></revision>
</page>
<page>
  <title>Sondage électoral</title><ns>0</ns><id>11</id>
  <revision><id>1011</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="568" xml:space="preserve">Un '''sondage électoral''' mesure les intentions de vote auprès d'un échantillon d'électeurs. Pendant la campagne, il indique quel candidat ou quel parti arrive en tête au premier tour, et qui serait élu au second. Les indécis et l'abstention expliquent les écarts avec les résultats du scrutin. Le soir de l'élection, les instituts estiment les voix et les sièges à partir des premiers bulletins dépouillés. La gauche et la droite commentent alors la participation et revendiquent parfois toutes deux la victoire dans les urnes.
[[Catégorie:Élection]]</text></revision>
</page>
<page>
  <title>Dépouillement</title><ns>0</ns><id>12</id>
  <revision><id>1012</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="581" xml:space="preserve">{{À compléter}}
Le '''dépouillement''' est le comptage des bulletins à la fin d'une élection. Dans chaque bureau de vote, des électeurs ouvrent les urnes et totalisent les voix de chaque candidat ou de chaque liste, sous le regard des partis. La commission électorale publie ensuite les résultats, la participation et l'abstention. Aux municipales, quelques suffrages décident parfois du maire élu. Quand le scrutin est serré, le camp battu au second tour demande un nouveau décompte ou dénonce une fraude.
[[Catégorie:Élection]] [[Catégorie:Article à compléter]]</text></revision>
</page>
<page>
  <title>Premier ministre</title><ns>0</ns><id>13</id>
  <revision><id>1013</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="542" xml:space="preserve">Le '''Premier ministre''' dirige le gouvernement. Nommé en France par le président de la République, il s'installe à Matignon, propose les ministres et présente sa politique devant l'Assemblée nationale. Il défend les réformes et le budget face aux députés de l'opposition. Sans majorité solide au Parlement, il s'expose à une [[motion de censure]] qui le contraint à la démission. Un remaniement, annoncé par l'Élysée, permet à l'exécutif de changer d'équipe et de relancer ses projets de loi.
[[Catégorie:Gouvernement]]</text></revision>
</page>
<page>
  <title>Projet de loi</title><ns>0</ns><id>14</id>
  <revision><id>1014</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="546" xml:space="preserve">Un '''projet de loi''' est un texte que le gouvernement soumet au Parlement après son passage en Conseil des ministres. Les députés l'examinent en commission, déposent des amendements, puis en débattent dans l'hémicycle de l'Assemblée nationale. Le Sénat fait de même. Le ministre chargé de la réforme négocie avec la majorité et l'opposition pour que ses mesures soient adoptées. Le président de la République promulgue enfin la loi, et l'exécutif publie les décrets nécessaires à son application.
[[Catégorie:Gouvernement]]</text></revision>
</page>
<page>
  <title>Motion de censure</title><ns>0</ns><id>15</id>
  <revision><id>1015</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="573" xml:space="preserve">Une '''motion de censure''' permet aux députés de renverser le gouvernement. L'opposition la dépose à l'Assemblée nationale, souvent lorsque le [[Premier ministre]] veut faire passer un budget ou une réforme sans vote sur le texte.
== Précisions ==
Si elle est adoptée à la majorité absolue dans l'hémicycle, les ministres remettent leur démission. Le président de la République consulte alors les groupes du Parlement à l'Élysée avant de nommer un successeur à Matignon. Le Sénat ne dispose pas de ce pouvoir sur l'exécutif.
[[Catégorie:Gouvernement]]</text></revision>
</page>
<page>
  <title>Budget de l'État</title><ns>0</ns><id>16</id>
  <revision><id>1016</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="556" xml:space="preserve">Le '''budget de l'État''' fixe les impôts et les dépenses publiques de l'année à venir. Le gouvernement le présente à l'automne dans un projet de loi de finances, après les arbitrages rendus à Matignon entre les ministres. Députés et sénateurs examinent le texte et ses amendements, à l'Assemblée puis au Sénat. L'exécutif annonce des mesures d'économies pour réduire le déficit et la dette, que l'opposition conteste dans l'hémicycle. Le budget doit être adopté par le Parlement avant la fin de décembre.
[[Catégorie:Gouvernement]]</text></revision>
</page>
<page>
  <title>Cessez-le-feu</title><ns>0</ns><id>17</id>
  <revision><id>1017</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="552" xml:space="preserve">Un '''cessez-le-feu''' est un accord par lequel des belligérants suspendent les combats. La trêve, obtenue par des médiateurs, permet d'acheminer l'aide humanitaire, d'évacuer les civils blessés et de libérer des otages ou des prisonniers. Les troupes s'éloignent du front, tandis que cessent les frappes et les bombardements. Chaque armée accuse souvent l'autre de nouvelles attaques. S'il est respecté, le cessez-le-feu ouvre la voie à des [[négociations de paix]] et à la fin de la guerre.
[[Catégorie:Guerre]] [[Catégorie:Diplomatie]]</text></revision>
</page>
<page>
  <title>Frappe aérienne</title><ns>0</ns><id>18</id>
  <revision><id>1018</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="547" xml:space="preserve">Une '''frappe aérienne''' est une attaque militaire menée par des avions, des missiles ou des drones. L'armée vise des soldats, des dépôts d'armes ou des bases de l'ennemi, mais les bombardements font aussi des morts et des blessés parmi les civils. La défense tente d'abattre les missiles pendant que les habitants gagnent les abris. Dans un conflit, ces frappes précèdent souvent une offensive des troupes au sol. Le bilan des personnes tuées reste difficile à vérifier tant que durent les combats et la guerre.
[[Catégorie:Guerre]]</text></revision>
</page>
<page>
  <title>Guerre civile</title><ns>0</ns><id>19</id>
  <revision><id>1019</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="548" xml:space="preserve">Une '''guerre civile''' est un conflit armé entre les forces d'un État et des groupes rebelles. Les combattants s'emparent d'une partie du territoire, et l'armée riposte par des frappes et des tirs d'artillerie. Les combats font des milliers de morts, soldats ou civils, et l'aide humanitaire franchit mal la ligne de front. Des puissances étrangères livrent des armes, des drones et des missiles. Plusieurs trêves sont généralement rompues par une nouvelle offensive militaire avant qu'un [[cessez-le-feu]] ne tienne.
[[Catégorie:Guerre]]</text></revision>
</page>
<page>
  <title>Offensive militaire</title><ns>0</ns><id>20</id>
  <revision><id>1020</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="585" xml:space="preserve">{{À compléter}}
Une '''offensive militaire''' vise à prendre un territoire aux forces ennemies. L'état-major concentre des troupes, des chars et de l'artillerie, puis lance l'attaque après des bombardements et des frappes de drones. Les soldats avancent de ville en ville, au prix de nombreux tués et blessés. Les civils fuient les combats, ce qui aggrave la crise humanitaire. Une armée à court d'armes et de missiles doit reculer sur le front, ou demander une trêve, et la guerre peut s'enliser en un long conflit.
[[Catégorie:Guerre]] [[Catégorie:Article à compléter]]</text></revision>
</page>
<page>
  <title>Négociations de paix</title><ns>0</ns><id>21</id>
  <revision><id>1021</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="606" xml:space="preserve">Les '''négociations de paix''' réunissent les délégations de pays en conflit, souvent sous l'égide de l'ONU. Des diplomates et des médiateurs font circuler les propositions, sur les frontières comme sur la sécurité. Les ministres des Affaires étrangères rejoignent les pourparlers lorsqu'un accord paraît proche. Les alliés exercent une pression diplomatique, en promettant par exemple de lever des sanctions. Les dirigeants signent le traité lors d'un [[Sommet international|sommet]], mais les tensions pèsent longtemps sur les relations entre les anciens ennemis.
[[Catégorie:Diplomatie]]</text></revision>
</page>
<page>
  <title>Sommet international</title><ns>0</ns><id>22</id>
  <revision><id>1022</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="581" xml:space="preserve">Un '''sommet international''' rassemble les dirigeants de plusieurs pays pour des discussions sur la sécurité, le commerce ou la paix. Les diplomates et les ministres des Affaires étrangères mènent les négociations en amont. L'Union européenne et l'OTAN réunissent ainsi régulièrement leurs membres et leurs alliés. En marge des séances, des entretiens servent à apaiser les tensions ou à préparer une visite officielle. Une déclaration commune résume l'accord obtenu et promet de renforcer la coopération et les relations diplomatiques.
[[Catégorie:Diplomatie]]</text></revision>
</page>
<page>
  <title>Ambassadeur</title><ns>0</ns><id>23</id>
  <revision><id>1023</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="571" xml:space="preserve">Un '''ambassadeur''' représente son pays auprès d'un autre État ou de l'ONU. Depuis l'ambassade, ce diplomate entretient les relations bilatérales, prépare la visite des dirigeants et participe aux négociations d'un accord de coopération ou d'un traité. En cas de tensions, le ministère des Affaires étrangères le convoque ou expulse ses collaborateurs. Une crise diplomatique peut conduire à son rappel, voire à des sanctions. Des pourparlers discrets, en marge d'un sommet international, permettent souvent de renouer le dialogue.
[[Catégorie:Diplomatie]]</text></revision>
</page>
<page>
  <title>Sanctions internationales</title><ns>0</ns><id>24</id>
  <revision><id>1024</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="594" xml:space="preserve">Les '''sanctions internationales''' sont des mesures prises contre un pays pour infléchir sa politique sans recourir à la force. Le Conseil de sécurité de l'ONU les décide par une résolution, et l'Union européenne adopte aussi les siennes avec ses alliés.
== Précisions ==
Elles comprennent des embargos et le gel des avoirs de dirigeants. Le ministère des Affaires étrangères visé les dénonce, et les relations diplomatiques se tendent. Les diplomates proposent ensuite de les lever, au fil des négociations et des pourparlers, en échange d'un accord.
[[Catégorie:Diplomatie]]</text></revision>
</page>
<page>
  <title>Taux directeur</title><ns>0</ns><id>25</id>
  <revision><id>1025</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="557" xml:space="preserve">Le '''taux directeur''' est le taux d'intérêt auquel une banque centrale prête aux banques. Elle le relève, souvent d'un quart de point, pour freiner l'[[inflation]], et l'abaisse pour soutenir la croissance. Une hausse des taux renchérit le crédit pour les ménages et ralentit l'économie. La BCE et la Fed annoncent leur décision de politique monétaire à l'issue d'une réunion très suivie. Les économistes y cherchent des indices sur une prochaine baisse, selon que les prix se rapprochent ou non de l'objectif.
[[Catégorie:Banque centrale]]</text></revision>
</page>
<page>
  <title>Banque centrale européenne</title><ns>0</ns><id>26</id>
  <revision><id>1026</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="551" xml:space="preserve">La '''Banque centrale européenne''', ou BCE, conduit la politique monétaire de la zone euro depuis Francfort. Son objectif est une inflation de deux pour cent. À chaque réunion, les gouverneurs décident de relever, de maintenir ou d'abaisser les taux directeurs, par pas de vingt-cinq points de base le plus souvent. L'institution publie aussi ses prévisions de croissance et de hausse des prix. Les économistes en déduisent l'évolution des taux d'intérêt, du coût du crédit et de l'ensemble de l'économie.
[[Catégorie:Banque centrale]]</text></revision>
</page>
<page>
  <title>Inflation</title><ns>0</ns><id>27</id>
  <revision><id>1027</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="575" xml:space="preserve">L’'''inflation''' est la hausse générale des prix à la consommation, mesurée sur un an. Elle réduit le pouvoir d'achat des ménages. Quand elle dépasse son objectif, la banque centrale durcit sa politique monétaire et relève ses taux directeurs, au risque de ralentir la croissance. Dans la zone euro, cette décision revient à la [[Banque centrale européenne|BCE]]. Une baisse des taux d'intérêt n'intervient que si les prévisions des économistes confirment le ralentissement des prix, ce qui allège alors le coût du crédit.
[[Catégorie:Banque centrale]]</text></revision>
</page>
<page>
  <title>Réserve fédérale des États-Unis</title><ns>0</ns><id>28</id>
  <revision><id>1028</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="606" xml:space="preserve">{{À compléter}}
La '''Réserve fédérale des États-Unis''', appelée la Fed, est la banque centrale américaine. Elle veille à la fois sur l'inflation et sur l'emploi. Son comité de politique monétaire tient huit réunions par an pour fixer les taux directeurs. Une hausse d'un quart de point soutient le dollar face à l'euro et freine le crédit, tandis qu'une baisse des taux d'intérêt stimule l'économie menacée de récession. Les gouverneurs justifient chaque décision par leurs prévisions sur les prix et la croissance.
[[Catégorie:Banque centrale]] [[Catégorie:Article à compléter]]</text></revision>
</page>
<page>
  <title>Bourse de Paris</title><ns>0</ns><id>29</id>
  <revision><id>1029</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="516" xml:space="preserve">La '''Bourse de Paris''' est le marché où s'échangent les actions des grandes sociétés cotées françaises. Son indice, le CAC 40, ouvre le matin et clôture en fin d'après-midi, en hausse ou en recul. Pendant la séance, les investisseurs réagissent aux résultats, aux taux et à la tendance de Wall Street. Les analystes signalent les titres qui ont gagné ou perdu le plus. Les valeurs du luxe et de la banque pèsent lourd, et leur cours suffit à entraîner un rebond ou une chute.
[[Catégorie:Bourse]]</text></revision>
</page>
<page>
  <title>Indice boursier</title><ns>0</ns><id>30</id>
  <revision><id>1030</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="512" xml:space="preserve">Un '''indice boursier''' résume le cours d'un panier d'actions. Le CAC 40 à Paris, le Dow Jones et le Nasdaq à Wall Street sont les plus commentés. À la clôture de chaque séance, on indique combien de points l'indice a gagnés ou perdus, et s'il atteint un record. Les investisseurs s'en servent pour juger les marchés financiers. La hausse de quelques valeurs technologiques peut masquer le recul des autres titres cotés en Bourse, ce que les analystes ne manquent pas de relever.
[[Catégorie:Bourse]]</text></revision>
</page>
<page>
  <title>Krach</title><ns>0</ns><id>31</id>
  <revision><id>1031</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="521" xml:space="preserve">Un '''krach''' est une chute brutale des cours de la Bourse. Pris de panique, les investisseurs vendent leurs actions, et les [[Indice boursier|indices]] perdent en une séance les gains de plusieurs mois. Le recul se propage de Wall Street aux autres marchés financiers, du Nasdaq au CAC 40. Les capitaux se réfugient vers l'or et les obligations. Les analystes guettent ensuite un rebond à la clôture, mais les valeurs et les titres les plus touchés mettent parfois des années à se relever.
[[Catégorie:Bourse]]</text></revision>
</page>
<page>
  <title>Introduction en bourse</title><ns>0</ns><id>32</id>
  <revision><id>1032</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="557" xml:space="preserve">Une '''introduction en bourse''' est la première mise en vente des actions d'une société sur le marché. Les banques sondent les investisseurs et les fonds, puis fixent le prix du titre, qui détermine la capitalisation. Le cours de la première séance est scruté par les analystes jusqu'à la clôture. Ces opérations se multiplient à Paris ou au Nasdaq quand les indices sont en hausse, et se raréfient après une chute des marchés financiers. Une valeur nouvellement cotée reste souvent volatile.
[[Catégorie:Bourse]] [[Catégorie:Entreprise]]</text></revision>
</page>
<page>
  <title>Résultats d'entreprise</title><ns>0</ns><id>33</id>
  <revision><id>1033</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="613" xml:space="preserve">Les '''résultats d'entreprise''' sont publiés chaque trimestre ou chaque semestre. Le groupe y annonce son chiffre d'affaires, sa marge et son bénéfice net, en millions ou en milliards d'euros.
== Précisions ==
Les analystes comparent les ventes à leurs attentes et à celles de l'exercice précédent. Le directeur général explique la progression ou le recul de l'activité, puis confirme ou révise ses objectifs annuels. Une entreprise dont la rentabilité s'améliore verse un dividende plus élevé à ses actionnaires, tandis qu'une perte annonce des réductions de coûts.
[[Catégorie:Entreprise]]</text></revision>
</page>
<page>
  <title>Fusion-acquisition</title><ns>0</ns><id>34</id>
  <revision><id>1034</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="546" xml:space="preserve">Une '''fusion-acquisition''' est le rachat d'une entreprise par une autre, ou leur réunion en un seul groupe. L'acquéreur présente aux actionnaires une offre qui atteint parfois des milliards d'euros. Le PDG promet de réduire les coûts et d'accroître le chiffre d'affaires, la marge et le bénéfice. Les autorités de la concurrence vérifient que les clients garderont le choix. Après l'acquisition, la société cède souvent une filiale ou une marque dont l'activité et les ventes pèsent sur ses résultats.
[[Catégorie:Entreprise]]</text></revision>
</page>
<page>
  <title>Redressement judiciaire</title><ns>0</ns><id>35</id>
  <revision><id>1035</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="542" xml:space="preserve">Le '''redressement judiciaire''' concerne une entreprise qui ne peut plus payer ses dettes. Il suit en général une baisse des ventes et du chiffre d'affaires, avec des pertes de plusieurs millions d'euros par exercice. La société poursuit son activité auprès de ses clients pendant que la direction cherche un repreneur. Un groupe concurrent peut proposer le rachat de la marque, d'une filiale ou de quelques magasins. Faute de retour au bénéfice, c'est la liquidation, et les actionnaires perdent leur mise.
[[Catégorie:Entreprise]]</text></revision>
</page>
<page>
  <title>Directeur général</title><ns>0</ns><id>36</id>
  <revision><id>1036</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="666" xml:space="preserve">{{À compléter}}
Le '''directeur général''' conduit la stratégie d'une entreprise ; s'il préside aussi le conseil d'administration, on l'appelle PDG. Ce patron présente aux actionnaires les [[Résultats d'entreprise|résultats]] du trimestre : chiffre d'affaires, marge, bénéfice net et dividende. Il décide des acquisitions, des investissements de plusieurs millions ou milliards d'euros et du sort de chaque filiale. Quand les ventes du groupe déçoivent ou que la société accumule les pertes, le conseil lui cherche un successeur chargé de réduire les coûts et de regagner des clients.
[[Catégorie:Entreprise]] [[Catégorie:Article à compléter]]</text></revision>
</page>
<page>
  <title>Droit de grève</title><ns>0</ns><id>37</id>
  <revision><id>1037</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="578" xml:space="preserve">Le '''droit de grève''' permet aux salariés de cesser le travail pour défendre leurs revendications. Les syndicats déposent un préavis et appellent à la mobilisation, le plus souvent pour les salaires, les effectifs ou les conditions de travail. Les grévistes tiennent un piquet devant leur site et votent la reconduction du mouvement en assemblée générale. La direction compte les absents et annonce les perturbations. Le conflit social prend fin lorsque les négociations aboutissent à un accord, par exemple sur une augmentation ou une prime.
[[Catégorie:Grève]]</text></revision>
</page>
<page>
  <title>Syndicat</title><ns>0</ns><id>38</id>
  <revision><id>1038</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="581" xml:space="preserve">Un '''syndicat''' défend les intérêts des salariés face à la direction et au patronat. En France, la CGT, la CFDT et Force ouvrière négocient les salaires, les retraites et les conditions de travail. Lorsque leurs revendications sont rejetées, les syndicats se réunissent en intersyndicale et appellent à une journée de [[Droit de grève|grève]] et de manifestations. Le nombre de grévistes mesure la force de la mobilisation. Un mouvement social bien suivi oblige souvent l'employeur à rouvrir les négociations et à proposer une augmentation.
[[Catégorie:Grève]]</text></revision>
</page>
<page>
  <title>Grève générale</title><ns>0</ns><id>39</id>
  <revision><id>1039</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="558" xml:space="preserve">Une '''grève générale''' touche de nombreux secteurs à la fois. L'intersyndicale y appelle contre une réforme des retraites ou pour les salaires. Les salariés cessent le travail, les transports subissent de fortes perturbations et les manifestants défilent en cortège dans les grandes villes. La police et la CGT donnent des chiffres différents de la mobilisation. Après chaque journée de manifestations, les syndicats et les grévistes décident de la suite du mouvement social, selon l'accueil fait à leurs revendications.
[[Catégorie:Grève]]</text></revision>
</page>
<page>
  <title>Négociation salariale</title><ns>0</ns><id>40</id>
  <revision><id>1040</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="588" xml:space="preserve">La '''négociation salariale''' réunit chaque année la direction et les syndicats. Les représentants des salariés, de la CGT à la CFDT, réclament une augmentation des salaires, une prime ou de meilleures conditions de travail. Si la proposition est jugée insuffisante, l'intersyndicale dépose un préavis de grève ou appelle à un débrayage. Piquets, manifestations et perturbations accompagnent alors le conflit social. Les grévistes suspendent leur mouvement quand les négociations reprennent et que la mobilisation a fait avancer leurs revendications.
[[Catégorie:Grève]]</text></revision>
</page>
<page>
  <title>Énergie nucléaire</title><ns>0</ns><id>41</id>
  <revision><id>1041</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="596" xml:space="preserve">L’'''énergie nucléaire''' fournit la plus grande part de l'électricité française. Chaque centrale compte plusieurs réacteurs, exploités par EDF, dont la puissance se mesure en mégawatts. Leur production alimente le réseau sans brûler de gaz, de charbon ni de pétrole. Lorsque des réacteurs sont arrêtés pour maintenance en hiver, la consommation dépasse parfois l'offre et les prix montent, jusque sur la facture. La construction de nouvelles centrales est longue et coûteuse, et son rôle face aux [[Énergie renouvelable|renouvelables]] reste débattu.
[[Catégorie:Énergie]]</text></revision>
</page>
<page>
  <title>Énergie renouvelable</title><ns>0</ns><id>42</id>
  <revision><id>1042</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="582" xml:space="preserve">Une '''énergie renouvelable''' provient du vent, du soleil ou de l'eau. Les éoliennes, les panneaux solaires et les barrages produisent une électricité qui remplace celle des centrales au charbon et au gaz.
== Précisions ==
Un parc éolien en mer atteint plusieurs centaines de mégawatts. Comme la production varie, le réseau a besoin de stockage ou du nucléaire pour suivre la consommation. La transition énergétique réduit la dépendance au pétrole, sécurise l'approvisionnement et protège les factures contre les prix des énergies fossiles.
[[Catégorie:Énergie]]</text></revision>
</page>
<page>
  <title>Prix du pétrole</title><ns>0</ns><id>43</id>
  <revision><id>1043</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="556" xml:space="preserve">Le '''prix du pétrole''' s'exprime en dollars par baril de brut. Il monte quand les pays de l'OPEP réduisent leur production ou que l'approvisionnement est menacé, et baisse quand la consommation faiblit. Les raffineries transforment le brut en carburants, si bien que le cours du baril se retrouve à la pompe. Le gaz suit souvent la même tendance, puis l'électricité produite par les centrales. La facture énergétique des pays importateurs s'alourdit alors, ce qui encourage les économies d'énergie et les renouvelables.
[[Catégorie:Énergie]]</text></revision>
</page>
<page>
  <title>Réseau électrique</title><ns>0</ns><id>44</id>
  <revision><id>1044</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="638" xml:space="preserve">{{À compléter}}
Le '''réseau électrique''' transporte l'électricité des centrales jusqu'aux foyers. Son gestionnaire équilibre à chaque instant la production et la consommation, en appelant les réacteurs nucléaires, les barrages, les éoliennes, le solaire ou le gaz. Quelques milliers de mégawatts manquants font craindre des coupures. EDF et les autres fournisseurs répercutent le coût des lignes dans leurs tarifs. La facture d'énergie dépend aussi des prix de gros, de l'approvisionnement en combustible et des investissements de la transition énergétique.
[[Catégorie:Énergie]] [[Catégorie:Article à compléter]]</text></revision>
</page>
<page>
  <title>Lancement spatial</title><ns>0</ns><id>45</id>
  <revision><id>1045</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="517" xml:space="preserve">Un '''lancement spatial''' envoie un satellite ou un vaisseau dans l'espace. Au terme du compte à rebours, la fusée décolle de son pas de tir, à Kourou pour Ariane ou en Floride pour la NASA et SpaceX. Le premier étage du lanceur se sépare quelques minutes après le décollage, puis le second place sa charge en orbite autour de la Terre. L'agence spatiale confirme alors le succès de la mission. Un vol emportant des astronautes peut être reporté à la moindre anomalie.
[[Catégorie:Exploration spatiale]]</text></revision>
</page>
<page>
  <title>Station spatiale internationale</title><ns>0</ns><id>46</id>
  <revision><id>1046</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="580" xml:space="preserve">La '''Station spatiale internationale''' est un laboratoire en orbite à quatre cents kilomètres de la Terre. Un équipage d'astronautes y séjourne pour des missions d'environ six mois. Il arrive à bord d'une capsule lancée par une [[Lancement spatial|fusée]], qui s'amarre quelques heures après le décollage. Des vaisseaux de SpaceX et d'autres opérateurs assurent le ravitaillement. La NASA et l'Agence spatiale européenne y étudient la vie dans l'espace, afin de préparer les futurs vols habités vers la Lune et la planète Mars.
[[Catégorie:Exploration spatiale]]</text></revision>
</page>
<page>
  <title>Exploration de la Lune</title><ns>0</ns><id>47</id>
  <revision><id>1047</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="523" xml:space="preserve">L’'''exploration de la Lune''' a commencé avec des sondes, avant que des astronautes de la NASA ne s'y posent en 1969. Une mission lunaire exige une fusée puissante : après le lancement, le vaisseau quitte l'orbite de la Terre et voyage plusieurs jours dans l'espace. L'équipage revient à bord d'une capsule. Plusieurs agences spatiales préparent de nouveaux vols vers le pôle Sud de la Lune, avec des lanceurs lourds qui pourraient un jour servir à rejoindre la planète Mars.
[[Catégorie:Exploration spatiale]]</text></revision>
</page>
<page>
  <title>Satellite artificiel</title><ns>0</ns><id>48</id>
  <revision><id>1048</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="550" xml:space="preserve">Un '''satellite artificiel''' est un engin placé en orbite pour observer la Terre, relayer des communications ou scruter les étoiles. Un lanceur comme la fusée Ariane en déploie plusieurs par vol, moins d'une heure après le décollage de Kourou. SpaceX multiplie les lancements grâce à un étage réutilisable. Les agences spatiales envoient aussi dans l'espace des télescopes et des sondes, dont la mission est d'étudier Mars ou une autre planète. Chaque tir doit éviter les débris laissés en orbite.
[[Catégorie:Exploration spatiale]]</text></revision>
</page>
<page>
  <title>Grand modèle de langage</title><ns>0</ns><id>49</id>
  <revision><id>1049</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="616" xml:space="preserve">Un '''grand modèle de langage''' est un système d'intelligence artificielle entraîné sur d'immenses quantités de textes. Cette IA générative répond aux questions des utilisateurs, rédige des documents et écrit du code. Les géants de la technologie et les start-up présentent sans cesse de nouveaux modèles, dont l'entraînement réclame des données, des puces et une grande puissance de calcul. Les chercheurs rappellent que ces outils inventent parfois leurs réponses et que leurs algorithmes reproduisent les biais des contenus humains dont ils sont nourris.
[[Catégorie:Intelligence artificielle]]</text></revision>
</page>
<page>
  <title>Apprentissage automatique</title><ns>0</ns><id>50</id>
  <revision><id>1050</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="596" xml:space="preserve">L’'''apprentissage automatique''' est la branche de l'intelligence artificielle où un logiciel apprend à partir de données. Les chercheurs entraînent un modèle, souvent un réseau de neurones, jusqu'à ce que l'algorithme sache reconnaître des images, traduire des textes ou guider un robot. Cette technologie a progressé grâce aux puces et à la puissance de calcul. Des start-up en tirent des outils d'IA qui automatisent certaines tâches. Un système dont l'entraînement est mal conçu transmet cependant ses biais à tous les utilisateurs.
[[Catégorie:Intelligence artificielle]]</text></revision>
</page>
<page>
  <title>Agent conversationnel</title><ns>0</ns><id>51</id>
  <revision><id>1051</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="637" xml:space="preserve">Un '''agent conversationnel''', ou chatbot, est un logiciel qui dialogue avec ses utilisateurs. Les plus récents reposent sur un [[Grand modèle de langage|modèle]] d'intelligence artificielle générative, capable de produire des textes, des images ou du code.
== Précisions ==
Les géants du numérique et les start-up intègrent ces assistants à leurs outils pour automatiser des tâches. L'entraînement de l'IA sur des données protégées soulève des questions de droit d'auteur, et les chercheurs testent chaque système afin de limiter les réponses dangereuses de cette technologie.
[[Catégorie:Intelligence artificielle]]</text></revision>
</page>
<page>
  <title>Réglementation de l'intelligence artificielle</title><ns>0</ns><id>52</id>
  <revision><id>1052</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="678" xml:space="preserve">{{À compléter}}
La '''réglementation de l'intelligence artificielle''' cherche à encadrer les risques de l'IA sans freiner l'innovation. Le règlement européen impose aux concepteurs de modèles de décrire leurs données d'entraînement et de signaler les images et les textes issus d'outils d'IA générative. Les systèmes de reconnaissance faciale sont contrôlés de près, car leurs algorithmes présentent des biais. Les start-up redoutent un retard sur les géants de la technologie, tandis que des chercheurs réclament une supervision humaine des tâches qui touchent les utilisateurs.
[[Catégorie:Intelligence artificielle]] [[Catégorie:Article à compléter]]</text></revision>
</page>
<page>
  <title>Fuite de données</title><ns>0</ns><id>53</id>
  <revision><id>1053</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="599" xml:space="preserve">Une '''fuite de données''' survient lorsque des pirates obtiennent un accès au système informatique d'une organisation. Les données personnelles volées comprennent les noms, les adresses, les mots de passe et parfois les coordonnées bancaires des clients. L'entreprise victime de la cyberattaque doit prévenir la CNIL et les personnes concernées. Les informations dérobées sont souvent revendues en ligne. Les experts en cybersécurité conseillent, après un tel piratage, de surveiller ses comptes et de se méfier des courriels d'[[hameçonnage]].
[[Catégorie:Sécurité informatique]]</text></revision>
</page>
<page>
  <title>Rançongiciel</title><ns>0</ns><id>54</id>
  <revision><id>1054</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="572" xml:space="preserve">Un '''rançongiciel''' est un logiciel malveillant qui chiffre les fichiers d'un réseau informatique. Les pirates entrent grâce à une faille ou à des mots de passe volés, copient les données, puis exigent une rançon. La cyberattaque paralyse les serveurs d'une entreprise ou d'un hôpital pendant des semaines. Les attaquants menacent aussi d'une fuite d'informations personnelles sur les clients. Les experts en cybersécurité recommandent de ne pas payer, de sauvegarder les systèmes et de signaler le piratage à la CNIL.
[[Catégorie:Sécurité informatique]]</text></revision>
</page>
<page>
  <title>Hameçonnage</title><ns>0</ns><id>55</id>
  <revision><id>1055</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="609" xml:space="preserve">L’'''hameçonnage''' consiste à envoyer un courriel ou un message frauduleux qui imite un service connu. La victime saisit ses identifiants, son mot de passe ou ses coordonnées bancaires sur un faux site, ou installe un logiciel malveillant. Les pirates utilisent ces informations volées pour obtenir l'accès à des comptes, puis aux serveurs d'un réseau informatique. Bien des cyberattaques et des [[Fuite de données|fuites de données]] personnelles commencent ainsi. En cybersécurité, la double authentification reste la meilleure parade contre ce piratage.
[[Catégorie:Sécurité informatique]]</text></revision>
</page>
<page>
  <title>Faille de sécurité</title><ns>0</ns><id>56</id>
  <revision><id>1056</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="584" xml:space="preserve">Une '''faille de sécurité''' est un défaut d'un logiciel qui donne à des attaquants l'accès à un système informatique. Les experts en cybersécurité la signalent à l'éditeur, qui publie un correctif, mais des pirates l'exploitent parfois avant. Des milliers de serveurs sont alors exposés à une cyberattaque, à un programme malveillant ou à une demande de rançon. Les clients concernés doivent installer la mise à jour, changer leurs mots de passe et vérifier qu'aucune fuite de données personnelles n'a touché leurs comptes.
[[Catégorie:Sécurité informatique]]</text></revision>
</page>
<page>
  <title>Transport ferroviaire</title><ns>0</ns><id>57</id>
  <revision><id>1057</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="541" xml:space="preserve">Le '''transport ferroviaire''' achemine voyageurs et marchandises par le train. En France, la SNCF fait circuler les TGV et les trains régionaux entre des milliers de gares. Une panne ou des travaux sur les voies perturbent le trafic de toute une ligne, avec des retards et des trajets annulés. Les passagers peuvent alors se faire rembourser leur billet ou emprunter un bus. Les usagers réclament surtout une circulation régulière, tandis que les liaisons à grande vitesse concurrencent l'avion et la voiture.
[[Catégorie:Transport]]</text></revision>
</page>
<page>
  <title>Compagnie aérienne</title><ns>0</ns><id>58</id>
  <revision><id>1058</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="564" xml:space="preserve">Une '''compagnie aérienne''' transporte des passagers en avion sur des lignes régulières. Elle achète ses appareils, emploie des pilotes et paie des créneaux dans chaque aéroport. Les billets à bas prix ont fait croître le trafic aérien et multiplié les liaisons. Le brouillard ou une panne du contrôle suffit pourtant à provoquer des retards et des vols annulés, laissant les voyageurs bloqués. Sur les trajets courts, le [[Transport ferroviaire|train]] reprend des clients à l'avion, car la gare est plus proche du centre.
[[Catégorie:Transport]]</text></revision>
</page>
<page>
  <title>Transport en commun</title><ns>0</ns><id>59</id>
  <revision><id>1059</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="499" xml:space="preserve">Le '''transport en commun''' regroupe les bus, les tramways, le métro et les trains de banlieue. Il permet aux usagers de faire leurs trajets quotidiens sans voiture et allège la circulation. À Paris, la RATP et la SNCF exploitent des lignes qui accueillent des millions de voyageurs. Une panne en gare ou des travaux sur les voies interrompent le trafic et causent des retards. Le prix du billet ne couvre qu'une partie du coût, même quand les passagers sont nombreux.
[[Catégorie:Transport]]</text></revision>
</page>
<page>
  <title>Embouteillage</title><ns>0</ns><id>60</id>
  <revision><id>1060</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="613" xml:space="preserve">{{À compléter}}
Un '''embouteillage''', ou bouchon, se forme quand une route reçoit plus de véhicules qu'elle ne peut en écouler. Les automobilistes le subissent aux heures de pointe et lors des départs en vacances.
== Précisions ==
Un accident ou des travaux sur l'autoroute ferment des voies et bloquent la circulation des voitures, des camions et des bus. Les trajets s'allongent et les retards s'accumulent. Pour réduire le trafic, les villes abaissent la vitesse et orientent les usagers vers le vélo, le métro et les autres transports.
[[Catégorie:Transport]] [[Catégorie:Article à compléter]]</text></revision>
</page>
<page>
  <title>Épidémie</title><ns>0</ns><id>61</id>
  <revision><id>1061</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="594" xml:space="preserve">Une '''épidémie''' est la hausse rapide des cas d'une maladie dans une population. Les autorités sanitaires identifient le virus ou la bactérie par des tests, isolent les personnes infectées et recherchent leurs contacts pour freiner la transmission. Les malades présentent des symptômes comme la fièvre ou la toux. Le nombre de contaminations et de décès est publié chaque semaine. L'Organisation mondiale de la santé, ou OMS, recommande la vaccination lorsqu'un [[vaccin]] existe, et parle de pandémie si l'infection gagne plusieurs continents.
[[Catégorie:Maladie infectieuse]]</text></revision>
</page>
<page>
  <title>Vaccin</title><ns>0</ns><id>62</id>
  <revision><id>1062</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="561" xml:space="preserve">Un '''vaccin''' apprend au système immunitaire à reconnaître un virus ou une bactérie. Les chercheurs le testent lors d'un essai clinique, où des volontaires reçoivent une dose du produit ou un placebo. Si les résultats montrent son efficacité contre la maladie, sans effets secondaires graves, les autorités sanitaires l'autorisent. La campagne de vaccination vise d'abord les personnes fragiles. En réduisant les infections, les formes graves et les décès, elle protège la santé de tous et freine l'épidémie.
[[Catégorie:Maladie infectieuse]]</text></revision>
</page>
<page>
  <title>Grippe</title><ns>0</ns><id>63</id>
  <revision><id>1063</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="589" xml:space="preserve">La '''grippe''' est une maladie respiratoire contagieuse due à un virus. Ses symptômes sont la fièvre, la toux et les courbatures. L'[[épidémie]] revient chaque hiver, et les autorités sanitaires suivent les cas, les formes graves et les décès. Comme pour le Covid, de nouveaux variants imposent d'adapter le vaccin, dont des essais cliniques vérifient l'efficacité. Une dose annuelle est conseillée aux personnes fragiles. L'OMS surveille aussi la grippe aviaire, dont la transmission entre humains pourrait causer une pandémie d'infections.
[[Catégorie:Maladie infectieuse]]</text></revision>
</page>
<page>
  <title>Rougeole</title><ns>0</ns><id>64</id>
  <revision><id>1064</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="587" xml:space="preserve">La '''rougeole''' est une infection très contagieuse, qui provoque de la fièvre, une toux et une éruption. Le virus circule dans l'air, et la contamination précède les premiers symptômes. Les cas se multiplient là où la vaccination recule. Deux doses de vaccin offrent pourtant une protection dont les essais cliniques ont établi l'efficacité, avec de rares effets secondaires. L'OMS et les autorités sanitaires rappellent que cette maladie cause encore des décès et que seule une forte couverture empêche la transmission et l'épidémie.
[[Catégorie:Maladie infectieuse]]</text></revision>
</page>
<page>
  <title>Service des urgences</title><ns>0</ns><id>65</id>
  <revision><id>1065</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="548" xml:space="preserve">Le '''service des urgences''' accueille à l'hôpital les patients qui ont besoin de soins immédiats. Ils arrivent seuls ou en ambulance, et un infirmier évalue leur état avant le passage du médecin. Faute de lits dans les autres services, l'attente sur un brancard dure parfois des heures. Les soignants dénoncent un manque de personnel qui nuit à la prise en charge. Certains établissements de santé ferment leurs urgences la nuit ou reportent des opérations de chirurgie pour libérer des places en réanimation.
[[Catégorie:Hôpital]]</text></revision>
</page>
<page>
  <title>Centre hospitalier universitaire</title><ns>0</ns><id>66</id>
  <revision><id>1066</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="590" xml:space="preserve">Un '''centre hospitalier universitaire''', ou CHU, est un hôpital public qui associe les soins, l'enseignement et la recherche médicale. Ses médecins et ses infirmiers prennent en charge les patients les plus lourds, en chirurgie, en réanimation ou pour le traitement d'un cancer. L'établissement gère aussi des [[Service des urgences|urgences]] et une maternité. Beaucoup d'hôpitaux sont en déficit et ferment des lits par manque de soignants. Le personnel hospitalier alerte alors l'agence régionale de santé sur les délais d'attente dans les services.
[[Catégorie:Hôpital]]</text></revision>
</page>
<page>
  <title>Infirmier</title><ns>0</ns><id>67</id>
  <revision><id>1067</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="552" xml:space="preserve">Un '''infirmier''' assure les soins quotidiens des patients, à l'hôpital, en clinique ou à domicile. Il administre les traitements prescrits par le médecin, surveille les suites d'une opération et participe à la prise en charge aux urgences ou en réanimation. Les gardes de nuit et le manque de personnel épuisent les soignants. Quand un établissement de santé ne parvient plus à recruter, des lits ferment dans les services hospitaliers, et l'attente s'allonge pour une consultation médicale ou une hospitalisation.
[[Catégorie:Hôpital]]</text></revision>
</page>
<page>
  <title>Chirurgie</title><ns>0</ns><id>68</id>
  <revision><id>1068</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="631" xml:space="preserve">{{À compléter}}
La '''chirurgie''' soigne par une opération, réalisée au bloc d'un hôpital ou d'une clinique. Le chirurgien travaille avec un médecin anesthésiste et des [[infirmier]]s, pour une prothèse, une greffe ou le traitement d'un cancer. Le patient est ensuite pris en charge dans un service de soins, parfois en réanimation. Les hospitalisations courtes libèrent des lits. Lorsque les urgences débordent ou que les soignants manquent, les établissements de santé reportent les opérations, et l'attente médicale augmente pour les autres patients.
[[Catégorie:Hôpital]] [[Catégorie:Article à compléter]]</text></revision>
</page>
<page>
  <title>Réchauffement climatique</title><ns>0</ns><id>69</id>
  <revision><id>1069</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="600" xml:space="preserve">Le '''réchauffement climatique''' est la hausse durable de la température moyenne de la planète. Il résulte des émissions de gaz à effet de serre, dues surtout aux énergies fossiles.
== Précisions ==
Les scientifiques du GIEC constatent un réchauffement de plus d'un degré depuis l'ère préindustrielle. La fonte des glaciers, la montée des océans, les sécheresses et les canicules en sont les conséquences. Le climat ne se stabilisera qu'avec la neutralité carbone, objectif qui suppose de réduire fortement les rejets de CO2 dans l'atmosphère.
[[Catégorie:Changement climatique]]</text></revision>
</page>
<page>
  <title>Gaz à effet de serre</title><ns>0</ns><id>70</id>
  <revision><id>1070</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="608" xml:space="preserve">Un '''gaz à effet de serre''' retient la chaleur dans l'atmosphère. Le dioxyde de carbone, ou CO2, et le méthane sont les principaux responsables du [[Réchauffement climatique|changement climatique]]. Leurs émissions proviennent des énergies fossiles, de l'élevage et de la déforestation. Les forêts et les océans n'en absorbent qu'une partie. Pour limiter le réchauffement de la planète à 1,5 degré, les scientifiques du GIEC jugent nécessaire de les réduire vite, et de nombreux pays ont inscrit un objectif de neutralité dans leur politique du climat.
[[Catégorie:Changement climatique]]</text></revision>
</page>
<page>
  <title>Accord de Paris sur le climat</title><ns>0</ns><id>71</id>
  <revision><id>1071</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="569" xml:space="preserve">L’'''accord de Paris sur le climat''', adopté en 2015, engage les pays à contenir le réchauffement nettement sous deux degrés. Chacun fixe ses objectifs pour réduire les émissions de gaz à effet de serre et atteindre la neutralité carbone. Lors de chaque COP, les délégués discutent de la sortie des énergies fossiles et du financement de l'adaptation au changement climatique. Selon les scientifiques du GIEC, les engagements actuels laissent encore monter le CO2 dans l'atmosphère et la température de la planète.
[[Catégorie:Changement climatique]]</text></revision>
</page>
<page>
  <title>Fonte des glaciers</title><ns>0</ns><id>72</id>
  <revision><id>1072</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="575" xml:space="preserve">La '''fonte des glaciers''' est l'un des signes les plus visibles du changement climatique. Avec la hausse des températures, les Alpes et les régions polaires perdent leur glace, ce qui élève le niveau des océans et aggrave les sécheresses d'été. Les scientifiques mesurent un recul qui s'accélère sur toute la planète. Chaque dixième de degré de réchauffement compte : réduire les émissions de carbone et d'autres gaz à effet de serre préserverait une partie des glaciers et faciliterait l'adaptation au nouveau climat.
[[Catégorie:Changement climatique]]</text></revision>
</page>
<page>
  <title>Tempête</title><ns>0</ns><id>73</id>
  <revision><id>1073</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="585" xml:space="preserve">Une '''tempête''' est une dépression accompagnée de vents violents et de fortes pluies. Météo-France place les départements menacés en vigilance orange ou rouge, et appelle les habitants à la prudence. Les rafales dépassent cent kilomètres par heure sur le littoral, arrachent des arbres et privent des milliers de foyers d'électricité. Les pompiers interviennent sur les routes coupées et les toitures. Après les intempéries, les crues et les [[inondation]]s aggravent souvent les dégâts, même si les prévisions annoncent une accalmie.
[[Catégorie:Météorologie]]</text></revision>
</page>
<page>
  <title>Inondation</title><ns>0</ns><id>74</id>
  <revision><id>1074</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="587" xml:space="preserve">Une '''inondation''' survient lorsque des pluies intenses ou des orages font déborder les cours d'eau. Il tombe parfois en quelques heures les précipitations de plusieurs mois. Météo-France déclenche une vigilance rouge dans les départements concernés, et les pompiers évacuent les habitants menacés par la crue. Des routes sont coupées, des foyers privés d'électricité. Quand les intempéries s'ajoutent aux vents et aux rafales d'une tempête sur le littoral, les dégâts sont considérables, et l'état de catastrophe naturelle est reconnu.
[[Catégorie:Météorologie]]</text></revision>
</page>
<page>
  <title>Prévision météorologique</title><ns>0</ns><id>75</id>
  <revision><id>1075</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="586" xml:space="preserve">La '''prévision météorologique''' annonce le temps des prochains jours : soleil, nuages, averses, neige ou brouillard. Les prévisionnistes de Météo-France suivent les dépressions et les anticyclones, puis calculent les températures, les précipitations et la force du vent. Si des orages, de fortes pluies ou une [[tempête]] sont attendus, une vigilance orange avertit les habitants des départements exposés. Le bulletin précise la vitesse des rafales sur le littoral, le risque de crue et l'heure à laquelle les intempéries devraient cesser.
[[Catégorie:Météorologie]]</text></revision>
</page>
<page>
  <title>Canicule</title><ns>0</ns><id>76</id>
  <revision><id>1076</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="644" xml:space="preserve">{{À compléter}}
Une '''canicule''' est un épisode de forte chaleur qui dure plusieurs jours et plusieurs nuits. Sous un anticyclone, le soleil et l'absence de vent portent les températures au-delà de quarante degrés. Météo-France place alors des départements en vigilance orange ou rouge, et les habitants sont invités à rester au frais. Les pompiers redoutent les incendies. Selon les prévisions, l'épisode s'achève souvent par des orages violents, avec de la grêle, des rafales et de fortes pluies qui causent des dégâts.
[[Catégorie:Météorologie]] [[Catégorie:Changement climatique]] [[Catégorie:Article à compléter]]</text></revision>
</page>
<page>
  <title>Festival de Cannes</title><ns>0</ns><id>77</id>
  <revision><id>1077</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="534" xml:space="preserve">Le '''Festival de Cannes''' présente chaque printemps des films du monde entier. Le réalisateur, les acteurs et les actrices montent les marches sur le tapis rouge avant la projection en avant-première. Le jury décerne la Palme d'or à un long métrage de la compétition, ainsi que des prix pour le scénario et le meilleur rôle. L'accueil de la critique et des spectateurs pèse sur la sortie en salles. Pour un jeune cinéaste et son producteur, une sélection ouvre les portes du cinéma international.
[[Catégorie:Cinéma]]</text></revision>
</page>
<page>
  <title>Réalisateur</title><ns>0</ns><id>78</id>
  <revision><id>1078</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="568" xml:space="preserve">Le '''réalisateur''' dirige la création d'un film, du scénario à l'écran. Avec le producteur, ce cinéaste choisit l'acteur ou l'actrice qui incarne chaque personnage, puis conduit le tournage et le montage.
== Précisions ==
Comédie, drame ou documentaire, son long métrage est souvent montré dans un [[Festival de Cannes|festival]] ou en avant-première. L'équipe accompagne ensuite la sortie dans les salles de cinéma. Une bonne critique attire les spectateurs et peut valoir un César ou un Oscar à l'interprète du premier rôle.
[[Catégorie:Cinéma]]</text></revision>
</page>
<page>
  <title>Box-office</title><ns>0</ns><id>79</id>
  <revision><id>1079</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="525" xml:space="preserve">Le '''box-office''' mesure le succès d'un film au cinéma, en entrées ou en recettes. Les producteurs regardent le nombre de spectateurs dès le jour de la sortie en salles. Une comédie portée par des acteurs populaires ou la suite d'une saga d'Hollywood domine souvent l'affiche. Le long métrage d'un réalisateur moins connu compte sur la critique, les projections en avant-première et un prix en festival. Un César pour le scénario ou pour une actrice prolonge sa carrière sur grand écran.
[[Catégorie:Cinéma]]</text></revision>
</page>
<page>
  <title>César du cinéma</title><ns>0</ns><id>80</id>
  <revision><id>1080</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="571" xml:space="preserve">Un '''César du cinéma''' est une récompense remise chaque année aux meilleurs films français, sur le modèle des Oscars d'Hollywood. La cérémonie distingue un réalisateur, un acteur, une actrice, des seconds rôles, un scénario et un documentaire. Les équipes défilent sur le tapis rouge, et chaque cinéaste primé remercie son producteur et ses compagnons de tournage. Les drames salués par la critique l'emportent plus souvent que les comédies. Le long métrage couronné retrouve l'affiche et gagne des spectateurs dans les salles.
[[Catégorie:Cinéma]]</text></revision>
</page>
<page>
  <title>Album de musique</title><ns>0</ns><id>81</id>
  <revision><id>1081</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="525" xml:space="preserve">Un '''album de musique''' réunit des chansons enregistrées en studio par un chanteur, une chanteuse ou un groupe. Le label dévoile d'abord un titre, dont les fans font parfois un tube. Le disque s'écoute surtout en streaming, qu'il s'agisse de rap, de pop ou de rock. L'artiste écrit souvent les paroles et compose les morceaux avec ses musiciens. Il part ensuite en [[Tournée musicale|tournée]] pour défendre son nouvel album sur scène, en concert et dans les festivals de musique de l'été.
[[Catégorie:Musique]]</text></revision>
</page>
<page>
  <title>Tournée musicale</title><ns>0</ns><id>82</id>
  <revision><id>1082</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="498" xml:space="preserve">Une '''tournée musicale''' est une série de concerts donnés de ville en ville. Les fans achètent leurs places des mois à l'avance pour voir un chanteur, une chanteuse ou un rappeur sur scène. Entouré de musiciens, à la guitare, au piano et à la batterie, l'artiste interprète les chansons de son dernier album et ses anciens tubes, que le public reprend. Pour un groupe de rock ou de pop, la musique en direct rapporte désormais plus que le disque et le streaming.
[[Catégorie:Musique]]</text></revision>
</page>
<page>
  <title>Festival de musique</title><ns>0</ns><id>83</id>
  <revision><id>1083</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="559" xml:space="preserve">Un '''festival de musique''' accueille pendant plusieurs jours des dizaines d'artistes sur des scènes en plein air. La programmation mêle rock, rap, pop, jazz et chanson. Un groupe célèbre ou une chanteuse à succès attire le public, qui découvre aussi de jeunes musiciens. Chaque concert est l'occasion de jouer les morceaux d'un nouvel [[Album de musique|album]] devant des milliers de fans. Un chanteur remarqué y trouve parfois un label, enregistre un disque et voit son premier titre devenir un tube avant même sa tournée.
[[Catégorie:Musique]]</text></revision>
</page>
<page>
  <title>Orchestre</title><ns>0</ns><id>84</id>
  <revision><id>1084</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="594" xml:space="preserve">{{À compléter}}
Un '''orchestre''' rassemble des musiciens sous la direction d'un chef. Il interprète en concert les œuvres des compositeurs classiques, de la symphonie à l'opéra, avec un soliste au piano, au violon ou au chant. Les grandes formations enregistrent des disques et partent en tournée. Pour élargir leur public, elles partagent aussi la scène avec un chanteur, un rappeur ou un groupe de jazz, dont elles arrangent les chansons et les morceaux. Ces rencontres entre artistes donnent parfois un album de musique.
[[Catégorie:Musique]] [[Catégorie:Article à compléter]]</text></revision>
</page>
<page>
  <title>Homicide</title><ns>0</ns><id>85</id>
  <revision><id>1085</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="515" xml:space="preserve">Un '''homicide''' est le fait de tuer une personne ; volontaire, il s'appelle un meurtre. Lorsque le corps d'une victime est découvert, la police ou les gendarmes bouclent les lieux et le parquet ouvre une enquête. Les enquêteurs cherchent l'arme, couteau ou pistolet, interrogent les témoins et attendent l'autopsie. Un homme soupçonné des faits est interpellé par les policiers et placé en garde à vue. Le suspect peut ensuite être mis en examen pour ce crime, puis écroué.
[[Catégorie:Criminalité]]</text></revision>
</page>
<page>
  <title>Trafic de stupéfiants</title><ns>0</ns><id>86</id>
  <revision><id>1086</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="550" xml:space="preserve">Le '''trafic de stupéfiants''' est le commerce illégal de drogue, notamment de cannabis et de cocaïne. Les réseaux criminels se disputent les points de vente, et leurs règlements de comptes par arme à feu font des victimes. L'enquête, dirigée par le parquet, mobilise policiers et gendarmes pendant des mois. Lors des perquisitions, les enquêteurs saisissent drogue, armes et argent. Les suspects interpellés par la police sont placés en [[garde à vue]], puis mis en examen et souvent écroués pour ces faits.
[[Catégorie:Criminalité]]</text></revision>
</page>
<page>
  <title>Vol à main armée</title><ns>0</ns><id>87</id>
  <revision><id>1087</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="574" xml:space="preserve">Un '''vol à main armée''', ou braquage, est un crime commis sous la menace d'une arme. Les malfaiteurs visent une bijouterie ou un commerce, puis prennent la fuite avec leur butin.
== Précisions ==
Les policiers recueillent sur les lieux le récit des victimes et des témoins, et le parquet confie l'enquête à la police judiciaire. Grâce à la vidéosurveillance, les enquêteurs relient parfois les faits à des cambriolages ou à une agression. Tout homme suspect est alors interpellé, placé en garde à vue et présenté au procureur.
[[Catégorie:Criminalité]]</text></revision>
</page>
<page>
  <title>Garde à vue</title><ns>0</ns><id>88</id>
  <revision><id>1088</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="552" xml:space="preserve">La '''garde à vue''' permet à la police ou aux gendarmes de retenir un suspect pour les besoins d'une enquête. La personne interpellée, soupçonnée d'un vol, d'une agression, d'un trafic de drogue ou d'un [[Homicide|meurtre]], est interrogée sur les faits. Les enquêteurs la confrontent à la victime et aux témoins, et cherchent une arme lors d'une perquisition. Les policiers rendent compte au procureur. À l'issue de la mesure, le parquet fait libérer le suspect ou demande qu'il soit mis en examen et écroué.
[[Catégorie:Criminalité]]</text></revision>
</page>
<page>
  <title>Procès pénal</title><ns>0</ns><id>89</id>
  <revision><id>1089</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="539" xml:space="preserve">Un '''procès pénal''' sert à juger une personne poursuivie pour une infraction. À l'audience, le tribunal entend le prévenu, les témoins et les parties civiles. Le procureur requiert une peine, puis l'avocat de la défense plaide la relaxe ou la clémence. Les juges rendent leur jugement après le délibéré. Reconnu coupable, le prévenu peut être condamné à une amende ou à des années de prison, ferme ou avec sursis. Il a le droit de contester cette décision de justice devant la [[cour d'appel]].
[[Catégorie:Tribunal]]</text></revision>
</page>
<page>
  <title>Cour d'assises</title><ns>0</ns><id>90</id>
  <revision><id>1090</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="601" xml:space="preserve">La '''cour d'assises''' juge les crimes les plus graves. Des jurés tirés au sort siègent aux côtés des magistrats pendant tout le procès. L'accusé s'explique à l'audience, les parties civiles témoignent à la barre, et l'avocat général requiert une peine avant les plaidoiries de la défense. Le verdict tombe après le délibéré : l'accusé est acquitté, ou reconnu coupable et condamné à la prison, jusqu'à la réclusion à perpétuité. Ses avocats peuvent faire appel de la condamnation pour que la justice réexamine l'affaire.
[[Catégorie:Tribunal]] [[Catégorie:Criminalité]]</text></revision>
</page>
<page>
  <title>Cour d'appel</title><ns>0</ns><id>91</id>
  <revision><id>1091</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="563" xml:space="preserve">Une '''cour d'appel''' rejuge une affaire déjà tranchée par un tribunal. Le condamné, le procureur ou les parties civiles la saisissent lorsqu'ils contestent le jugement. Au cours d'un nouveau procès, les avocats plaident à l'audience devant d'autres juges. Ces magistrats confirment la condamnation, modifient la peine de prison ou l'amende, ou prononcent la relaxe du prévenu. Leur décision, comme le verdict des assises contre un accusé déclaré coupable, peut encore être portée par la défense devant la Cour de cassation.
[[Catégorie:Tribunal]]</text></revision>
</page>
<page>
  <title>Tribunal correctionnel</title><ns>0</ns><id>92</id>
  <revision><id>1092</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="631" xml:space="preserve">{{À compléter}}
Le '''tribunal correctionnel''' juge les délits, de l'escroquerie à la corruption. Le prévenu comparaît à la barre avec son avocat, et le procureur requiert une peine à la fin du [[Procès pénal|procès]]. Contrairement aux assises, où des jurés rendent un verdict sur un accusé, seuls des magistrats y siègent. Le jugement est souvent mis en délibéré après l'audience. Le coupable est condamné à la prison, avec ou sans sursis, à une amende et à des dommages. La défense annonce fréquemment un appel de cette décision de justice.
[[Catégorie:Tribunal]] [[Catégorie:Article à compléter]]</text></revision>
</page>
<page>
  <title>École primaire</title><ns>0</ns><id>93</id>
  <revision><id>1093</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="619" xml:space="preserve">L’'''école primaire''' accueille les enfants de la maternelle jusqu'à l'entrée au collège. Les élèves y apprennent la lecture, l'écriture et les mathématiques, selon les programmes de l'Éducation nationale. À chaque rentrée scolaire, les parents s'inquiètent des fermetures de classes et des enseignants non remplacés. Des évaluations mesurent le niveau dans chaque établissement. Les professeurs estiment que des classes moins chargées facilitent l'enseignement et préparent mieux aux cours du collège, puis du lycée, surtout dans les écoles des quartiers défavorisés.
[[Catégorie:Éducation]]</text></revision>
</page>
<page>
  <title>Baccalauréat</title><ns>0</ns><id>94</id>
  <revision><id>1094</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="603" xml:space="preserve">Le '''baccalauréat''', ou bac, est le diplôme qui termine les études au lycée. Les élèves passent des épreuves de français, de philosophie et de spécialités comme les mathématiques, et leurs notes de l'année scolaire comptent aussi. Les professeurs corrigent les copies de l'examen selon les consignes de l'Éducation nationale. Lycéens et parents attendent les résultats en juillet. Le bac ouvre l'enseignement supérieur : à la rentrée, les nouveaux étudiants rejoignent l'[[université]], une classe préparatoire ou une école de formation professionnelle.
[[Catégorie:Éducation]]</text></revision>
</page>
<page>
  <title>Université</title><ns>0</ns><id>95</id>
  <revision><id>1095</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="577" xml:space="preserve">Une '''université''' est un établissement d'enseignement supérieur et de recherche. Les étudiants s'y inscrivent après le bac pour préparer un diplôme de licence, de master ou de doctorat. Ils suivent les cours des professeurs sur le campus et passent des examens chaque semestre. À la rentrée, certaines formations manquent de places et d'enseignants pour accueillir tous les lycéens. Les bourses aident ceux dont les parents ne peuvent financer les études, car le niveau d'éducation dépend encore beaucoup du milieu social des élèves.
[[Catégorie:Éducation]]</text></revision>
</page>
<page>
  <title>Enseignant</title><ns>0</ns><id>96</id>
  <revision><id>1096</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="608" xml:space="preserve">Un '''enseignant''' prépare les cours, fait la classe et évalue ses élèves. Le professeur des écoles couvre tout le programme, tandis que celui du collège ou du lycée enseigne une matière, comme les mathématiques, et prépare aux épreuves du [[Baccalauréat|bac]].
== Précisions ==
Il corrige les examens, attribue les notes et reçoit les parents. L'Éducation nationale recrute par concours des étudiants titulaires d'un diplôme de l'université. Faute de candidats à cette formation, des établissements scolaires commencent la rentrée sans tous leurs professeurs.
[[Catégorie:Éducation]]</text></revision>
</page>
<page>
  <title>Ouverture (échecs)</title><ns>0</ns><id>97</id>
  <revision><id>1097</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="514" xml:space="preserve">Une '''ouverture''' est la première phase d'une partie d'échecs. Les Blancs avancent en général un pion, les Noirs choisissent une défense, et chacun développe ses cavaliers et ses fous pour contrôler le centre de l'échiquier. Le roi se met à l'abri par le roque. Avant un tournoi, un grand maître prépare de longues suites de coups afin de surprendre son adversaire, de gagner du temps à la pendule et d'obtenir une position où ses pièces promettent mieux qu'une partie nulle.
[[Catégorie:Échecs]]</text></revision>
</page>
<page>
  <title>BCE</title><ns>0</ns><id>98</id><redirect title="Banque centrale européenne" />
  <revision><id>1098</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="41" xml:space="preserve">#REDIRECT [[Banque centrale européenne]]</text></revision>
</page>
<page>
  <title>Roland-Garros</title><ns>0</ns><id>99</id><redirect title="Internationaux de France de tennis" />
  <revision><id>1099</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="48" xml:space="preserve">#REDIRECT [[Internationaux de France de tennis]]</text></revision>
</page>
<page>
  <title>Phishing</title><ns>0</ns><id>100</id><redirect title="Hameçonnage" />
  <revision><id>1100</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="26" xml:space="preserve">#REDIRECT [[Hameçonnage]]</text></revision>
</page>
<page>
  <title>Catégorie:Thèmes</title><ns>14</ns><id>101</id>
  <revision><id>1101</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="46" xml:space="preserve">[[en:Category:Topics]] [[de:Kategorie:Themen]]</text></revision>
</page>
<page>
  <title>Catégorie:Sport</title><ns>14</ns><id>102</id>
  <revision><id>1102</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="67" xml:space="preserve">[[Catégorie:Thèmes]] [[en:Category:Sport]] [[de:Kategorie:Sport]]</text></revision>
</page>
<page>
  <title>Catégorie:Politique</title><ns>14</ns><id>103</id>
  <revision><id>1103</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="72" xml:space="preserve">[[Catégorie:Thèmes]] [[en:Category:Politics]] [[de:Kategorie:Politik]]</text></revision>
</page>
<page>
  <title>Catégorie:Économie</title><ns>14</ns><id>104</id>
  <revision><id>1104</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="74" xml:space="preserve">[[Catégorie:Thèmes]] [[en:Category:Economy]] [[de:Kategorie:Wirtschaft]]</text></revision>
</page>
<page>
  <title>Catégorie:Science</title><ns>14</ns><id>105</id>
  <revision><id>1105</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="76" xml:space="preserve">[[Catégorie:Thèmes]] [[en:Category:Science]] [[de:Kategorie:Wissenschaft]]</text></revision>
</page>
<page>
  <title>Catégorie:Technologie</title><ns>14</ns><id>106</id>
  <revision><id>1106</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="74" xml:space="preserve">[[Catégorie:Thèmes]] [[en:Category:Technology]] [[de:Kategorie:Technik]]</text></revision>
</page>
<page>
  <title>Catégorie:Santé</title><ns>14</ns><id>107</id>
  <revision><id>1107</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="73" xml:space="preserve">[[Catégorie:Thèmes]] [[en:Category:Health]] [[de:Kategorie:Gesundheit]]</text></revision>
</page>
<page>
  <title>Catégorie:Environnement</title><ns>14</ns><id>108</id>
  <revision><id>1108</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="74" xml:space="preserve">[[Catégorie:Thèmes]] [[en:Category:Environment]] [[de:Kategorie:Umwelt]]</text></revision>
</page>
<page>
  <title>Catégorie:Culture</title><ns>14</ns><id>109</id>
  <revision><id>1109</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="70" xml:space="preserve">[[Catégorie:Thèmes]] [[en:Category:Culture]] [[de:Kategorie:Kultur]]</text></revision>
</page>
<page>
  <title>Catégorie:Société</title><ns>14</ns><id>110</id>
  <revision><id>1110</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="76" xml:space="preserve">[[Catégorie:Thèmes]] [[en:Category:Society]] [[de:Kategorie:Gesellschaft]]</text></revision>
</page>
<page>
  <title>Catégorie:Football</title><ns>14</ns><id>111</id>
  <revision><id>1111</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="71" xml:space="preserve">[[Catégorie:Sport]] [[en:Category:Football]] [[de:Kategorie:Fußball]]</text></revision>
</page>
<page>
  <title>Catégorie:Tennis</title><ns>14</ns><id>112</id>
  <revision><id>1112</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="67" xml:space="preserve">[[Catégorie:Sport]] [[en:Category:Tennis]] [[de:Kategorie:Tennis]]</text></revision>
</page>
<page>
  <title>Catégorie:Échecs</title><ns>14</ns><id>113</id>
  <revision><id>1113</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="66" xml:space="preserve">[[Catégorie:Sport]] [[en:Category:Chess]] [[de:Kategorie:Schach]]</text></revision>
</page>
<page>
  <title>Catégorie:Élection</title><ns>14</ns><id>114</id>
  <revision><id>1114</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="72" xml:space="preserve">[[Catégorie:Politique]] [[en:Category:Elections]] [[de:Kategorie:Wahl]]</text></revision>
</page>
<page>
  <title>Catégorie:Gouvernement</title><ns>14</ns><id>115</id>
  <revision><id>1115</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="78" xml:space="preserve">[[Catégorie:Politique]] [[en:Category:Government]] [[de:Kategorie:Regierung]]</text></revision>
</page>
<page>
  <title>Catégorie:Guerre</title><ns>14</ns><id>116</id>
  <revision><id>1116</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="93" xml:space="preserve">[[Catégorie:Politique]] [[Catégorie:Diplomatie]] [[en:Category:War]] [[de:Kategorie:Krieg]]</text></revision>
</page>
<page>
  <title>Catégorie:Diplomatie</title><ns>14</ns><id>117</id>
  <revision><id>1117</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="100" xml:space="preserve">[[Catégorie:Politique]] [[Catégorie:Guerre]] [[en:Category:Diplomacy]] [[de:Kategorie:Diplomatie]]</text></revision>
</page>
<page>
  <title>Catégorie:Banque centrale</title><ns>14</ns><id>118</id>
  <revision><id>1118</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="83" xml:space="preserve">[[Catégorie:Économie]] [[en:Category:Central banks]] [[de:Kategorie:Zentralbank]]</text></revision>
</page>
<page>
  <title>Catégorie:Bourse</title><ns>14</ns><id>119</id>
  <revision><id>1119</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="78" xml:space="preserve">[[Catégorie:Économie]] [[en:Category:Stock markets]] [[de:Kategorie:Börse]]</text></revision>
</page>
<page>
  <title>Catégorie:Entreprise</title><ns>14</ns><id>120</id>
  <revision><id>1120</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="79" xml:space="preserve">[[Catégorie:Économie]] [[en:Category:Companies]] [[de:Kategorie:Unternehmen]]</text></revision>
</page>
<page>
  <title>Catégorie:Grève</title><ns>14</ns><id>121</id>
  <revision><id>1121</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="110" xml:space="preserve">[[Catégorie:Économie]] [[Catégorie:Société]] [[en:Category:Labor disputes]] [[de:Kategorie:Arbeitskampf]]</text></revision>
</page>
<page>
  <title>Catégorie:Énergie</title><ns>14</ns><id>122</id>
  <revision><id>1122</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="101" xml:space="preserve">[[Catégorie:Économie]] [[Catégorie:Environnement]] [[en:Category:Energy]] [[de:Kategorie:Energie]]</text></revision>
</page>
<page>
  <title>Catégorie:Exploration spatiale</title><ns>14</ns><id>123</id>
  <revision><id>1123</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="110" xml:space="preserve">[[Catégorie:Science]] [[Catégorie:Technologie]] [[en:Category:Space exploration]] [[de:Kategorie:Raumfahrt]]</text></revision>
</page>
<page>
  <title>Catégorie:Intelligence artificielle</title><ns>14</ns><id>124</id>
  <revision><id>1124</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="130" xml:space="preserve">[[Catégorie:Technologie]] [[Catégorie:Science]] [[en:Category:Artificial intelligence]] [[de:Kategorie:Künstliche Intelligenz]]</text></revision>
</page>
<page>
  <title>Catégorie:Sécurité informatique</title><ns>14</ns><id>125</id>
  <revision><id>1125</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="91" xml:space="preserve">[[Catégorie:Technologie]] [[en:Category:Computer security]] [[de:Kategorie:IT-Sicherheit]]</text></revision>
</page>
<page>
  <title>Catégorie:Transport</title><ns>14</ns><id>126</id>
  <revision><id>1126</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="108" xml:space="preserve">[[Catégorie:Technologie]] [[Catégorie:Société]] [[en:Category:Transport]] [[de:Kategorie:Verkehrswesen]]</text></revision>
</page>
<page>
  <title>Catégorie:Maladie infectieuse</title><ns>14</ns><id>127</id>
  <revision><id>1127</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="94" xml:space="preserve">[[Catégorie:Santé]] [[en:Category:Infectious diseases]] [[de:Kategorie:Infektionskrankheit]]</text></revision>
</page>
<page>
  <title>Catégorie:Hôpital</title><ns>14</ns><id>128</id>
  <revision><id>1128</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="76" xml:space="preserve">[[Catégorie:Santé]] [[en:Category:Hospitals]] [[de:Kategorie:Krankenhaus]]</text></revision>
</page>
<page>
  <title>Catégorie:Changement climatique</title><ns>14</ns><id>129</id>
  <revision><id>1129</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="88" xml:space="preserve">[[Catégorie:Environnement]] [[en:Category:Climate change]] [[de:Kategorie:Klimawandel]]</text></revision>
</page>
<page>
  <title>Catégorie:Météorologie</title><ns>14</ns><id>130</id>
  <revision><id>1130</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="76" xml:space="preserve">[[Catégorie:Environnement]] [[en:Category:Weather]] [[de:Kategorie:Wetter]]</text></revision>
</page>
<page>
  <title>Catégorie:Cinéma</title><ns>14</ns><id>131</id>
  <revision><id>1131</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="65" xml:space="preserve">[[Catégorie:Culture]] [[en:Category:Film]] [[de:Kategorie:Film]]</text></revision>
</page>
<page>
  <title>Catégorie:Musique</title><ns>14</ns><id>132</id>
  <revision><id>1132</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="67" xml:space="preserve">[[Catégorie:Culture]] [[en:Category:Music]] [[de:Kategorie:Musik]]</text></revision>
</page>
<page>
  <title>Catégorie:Criminalité</title><ns>14</ns><id>133</id>
  <revision><id>1133</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="77" xml:space="preserve">[[Catégorie:Société]] [[en:Category:Crime]] [[de:Kategorie:Kriminalität]]</text></revision>
</page>
<page>
  <title>Catégorie:Tribunal</title><ns>14</ns><id>134</id>
  <revision><id>1134</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="72" xml:space="preserve">[[Catégorie:Société]] [[en:Category:Courts]] [[de:Kategorie:Gericht]]</text></revision>
</page>
<page>
  <title>Catégorie:Éducation</title><ns>14</ns><id>135</id>
  <revision><id>1135</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="75" xml:space="preserve">[[Catégorie:Société]] [[en:Category:Education]] [[de:Kategorie:Bildung]]</text></revision>
</page>
<page>
  <title>Catégorie:Article à compléter</title><ns>14</ns><id>136</id>
  <revision><id>1136</id><timestamp>2027-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
  <text bytes="87" xml:space="preserve">__HIDDENCAT__ [[en:Category:Articles to expand]] [[de:Kategorie:Wikipedia:Lückenhaft]]</text></revision>
</page>
</mediawiki>
