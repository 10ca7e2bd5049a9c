name:
  en: Baker’s Game
  de: Baker’s Game
  es: Juego de Baker
  fr: Jeu de Baker
  ja: ベーカーズゲーム
  pt-BR: Jogo de Baker
  ru: Пасьянс Бейкера
  zh-CN: 贝克纸牌
otherNames:
  en: Baker’s Solitaire
  de: Bakers Spiel
  es: Solitario de Baker
  fr: Réussite de Baker
  ja: ベイカーズゲーム
  pt-BR: Paciência de Baker
  ru: Игра Бейкера
  zh-CN: 贝克游戏
short:
  en: Baker’s Game
  de: Baker’s Game
  es: Baker
  fr: Jeu de Baker
  ja: ベーカーズ
  pt-BR: Baker
  ru: Бейкер
  zh-CN: 贝克纸牌
line:
  en: Like FreeCell, but piles are built in one suit.
  de: Wie FreeCell, aber angelegt wird in derselben Farbe.
  es: Como FreeCell, pero las columnas se forman por palos.
  fr: Comme FreeCell, mais on empile dans la même famille.
  ja: 同じマークで重ねるフリーセル。
  pt-BR: Como o FreeCell, mas as colunas seguem o naipe.
  ru: Как «Свободная ячейка», но карты кладут в масть.
  zh-CN: 像空当接龙，但要按同花色叠放。
title:
  en: Baker’s Game Solitaire
  de: Baker’s Game Solitär
  es: Solitario Juego de Baker
  fr: Solitaire Jeu de Baker
  ja: ベーカーズゲーム ソリティア
  pt-BR: Paciência Jogo de Baker
  ru: Пасьянс Бейкера
  zh-CN: 贝克纸牌
introduction:
  en: Send all four suits to the foundations, with four cells to help. It is FreeCell, except that a card goes only on its own suit.
  de: Bring alle vier Farben auf die Zielstapel, vier Zellen helfen dir. Es ist FreeCell, nur passt eine Karte allein auf ihre eigene Farbe.
  es: Sube los cuatro palos a las bases con la ayuda de cuatro celdas. Es FreeCell, salvo que cada carta solo va sobre su propio palo.
  fr: Montez les quatre familles sur les fondations, à l’aide de quatre cellules. C’est FreeCell, sauf qu’une carte ne va que sur sa propre famille.
  ja: 4つのフリーセルを使い、すべてのマークを組札へ移します。フリーセルとの違いは、同じマークにしか重ねられないことです。
  pt-BR: Leve os quatro naipes para as bases, com a ajuda de quatro células. É o FreeCell, só que cada carta vai apenas sobre o próprio naipe.
  ru: Соберите все четыре масти в домах с помощью четырёх ячеек. Это «Свободная ячейка», только карта ложится лишь на свою масть.
  zh-CN: 借助四个空当，把四种花色全部收起。玩法同空当接龙，只是牌只能放在同花色上。
tips:
  plan:
    title:
      en: Look before you move
      de: Erst schauen, dann ziehen
      es: Mira antes de mover
      fr: Regardez avant de jouer
      ja: 動かす前に読む
      pt-BR: Olhe antes de jogar
      ru: Сначала смотрите, потом ходите
      zh-CN: 先看再走
    text:
      en: Every card is in sight, so you can see where a line of moves ends before you begin it. Even an early move can lose a deal that could be won.
      de: Alle Karten liegen offen. Du siehst also vorher, wohin eine Zugfolge führt. Schon ein früher Zug kann ein gewinnbares Blatt verderben.
      es: Todas las cartas están a la vista, así que puedes ver dónde acaba una serie de jugadas antes de empezarla. Hasta una de las primeras puede echar a perder un reparto ganable.
      fr: 'Toutes les cartes sont visibles : vous pouvez voir où mène une série de coups avant de la commencer. Même un des premiers coups peut perdre une donne gagnable.'
      ja: すべてのカードが見えているので、動かす前に手順の行き先がわかります。序盤の1手でも、クリアできるはずの配り方を落とすことがあります。
      pt-BR: Todas as cartas estão à vista, então dá para ver onde uma série de jogadas termina antes de começá-la. Até uma das primeiras pode pôr a perder uma mão que dava para vencer.
      ru: Все карты на виду, поэтому заранее видно, чем кончится серия ходов. Даже один из первых ходов может погубить расклад, который сходился.
      zh-CN: 所有牌都看得见，动手之前就能看出一串走法的结果。哪怕是开局的一步，也可能输掉本来能赢的牌局。
  low:
    title:
      en: Free the low cards
      de: Befreie die niedrigen Karten
      es: Libera las cartas bajas
      fr: Dégagez les petites cartes
      ja: 小さいカードを掘り出す
      pt-BR: Libere as cartas baixas
      ru: Освобождайте младшие карты
      zh-CN: 先挖出小牌
    text:
      en: Nothing goes home before its ace. Find the aces and twos, and take care not to bury them under long runs.
      de: Nichts kommt vor seinem Ass ins Ziel. Suche die Asse und Zweien, und begrabe sie nicht unter langen Folgen.
      es: Ninguna carta sube antes que su as. Busca los ases y los doses, y procura no enterrarlos bajo escaleras largas.
      fr: Aucune carte ne monte avant son as. Repérez les as et les 2, et évitez de les enterrer sous de longues suites.
      ja: エースが出なければ、組札には何も置けません。エースと2を探し、長い連番の下に埋めないようにしましょう。
      pt-BR: Nenhuma carta vai para a base antes do seu ás. Ache os ases e os dois, e cuide para não enterrá-los sob sequências longas.
      ru: Ни одна карта не уйдёт в дом раньше своего туза. Найдите тузы и двойки и не хороните их под длинными цепочками.
      zh-CN: A不收起，同花色的牌都收不了。先找到A和2，别把它们压在长顺子下面。
  cells:
    title:
      en: Know the way out of a cell
      de: Kenne den Weg aus der Zelle
      es: Piensa cómo saldrá de la celda
      fr: Prévoyez la sortie de la cellule
      ja: フリーセルからの出口を考える
      pt-BR: Saiba como sair da célula
      ru: Знайте, как карта выйдет из ячейки
      zh-CN: 想好怎么出空当
    text:
      en: A card has few places to go, so it may stay in a cell for long. Before you put it there, see how it will come out. Each full cell shortens the runs that you can move.
      de: Eine Karte passt nur an wenige Stellen und kann lange in der Zelle bleiben. Überlege vorher, wie sie wieder herauskommt. Jede volle Zelle verkürzt die Folgen, die du bewegen kannst.
      es: Cada carta tiene pocos sitios adonde ir, y puede quedarse mucho en una celda. Antes de ponerla, mira cómo saldrá. Cada celda llena acorta las escaleras que puedes mover.
      fr: Une carte a peu de places où aller, et peut rester longtemps dans une cellule. Avant de l’y mettre, voyez comment elle en sortira. Chaque cellule pleine raccourcit les suites que vous pouvez déplacer.
      ja: カードの行き先は少ないので、フリーセルに長く残りがちです。入れる前に、どう出すかを考えましょう。1つ埋まるごとに、動かせる連番は短くなります。
      pt-BR: Cada carta tem poucos destinos, e pode ficar muito tempo na célula. Antes de pô-la ali, veja como ela vai sair. Cada célula cheia encurta as sequências que você pode mover.
      ru: Мест для карты мало, и в ячейке она может застрять надолго. Прежде чем класть её туда, решите, как она выйдет. Каждая занятая ячейка укорачивает цепочки, которые можно переложить.
      zh-CN: 每张牌的去处很少，进了空当可能要待很久。放进去之前，先想好它怎么出来。每占一个空当，能移动的顺子就短一些。
  gaps:
    title:
      en: Work for an empty pile
      de: Arbeite auf einen leeren Stapel hin
      es: Consigue una columna vacía
      fr: Visez une colonne vide
      ja: 空いた列を作る
      pt-BR: Busque uma coluna vazia
      ru: Добивайтесь пустой стопки
      zh-CN: 争取一个空列
    text:
      en: It takes any card, so it lets you take other piles apart and put them in order. Look for a way that leaves it empty again afterwards.
      de: Er nimmt jede Karte auf. So kannst du andere Stapel auseinandernehmen und ordnen. Suche einen Weg, nach dem er wieder leer ist.
      es: Admite cualquier carta, así que te permite deshacer otras columnas y ordenarlas. Busca una manera de que al final vuelva a quedar vacía.
      fr: Elle accepte toute carte, et permet donc de défaire les autres colonnes pour les ranger. Cherchez un moyen de la retrouver vide ensuite.
      ja: 空いた列にはどのカードも置けるので、ほかの列を崩して並べ直せます。終わったときにまた空く手順を探しましょう。
      pt-BR: Ela aceita qualquer carta, então permite desmontar outras colunas e pô-las em ordem. Procure um caminho que a deixe vazia de novo no fim.
      ru: В неё идёт любая карта, поэтому с ней можно разбирать и упорядочивать другие стопки. Ищите путь, после которого она снова опустеет.
      zh-CN: 空列什么牌都能放，可以借它拆开别的列重新理顺。尽量找走完后它仍然空着的走法。
