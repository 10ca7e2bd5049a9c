name:
  ja: シーヘイブンタワー
  ru: Морские башни
  zh-CN: 海港之塔
  other: Seahaven Towers
otherNames:
  en: Sea Towers
  de: Seahaven-Türme
  es: Torres de Seahaven
  fr: Tours de Seahaven
  ja: シーヘブンタワーズ
  pt-BR: Torres de Seahaven
  ru: Башни Сихейвена
  zh-CN: 海港塔
short:
  ja: シーヘイブン
  ru: Башни
  zh-CN: 海港之塔
  other: Seahaven
line:
  en: Ten short piles, four cells, and nothing hidden.
  de: Zehn kurze Stapel, vier Zellen, nichts verdeckt.
  es: Diez columnas cortas, cuatro celdas y nada oculto.
  fr: Dix colonnes courtes, quatre cellules, rien de caché.
  ja: 短い10列と4つのフリーセル。すべて表向きです。
  pt-BR: Dez colunas curtas, quatro células e nada escondido.
  ru: Десять коротких стопок, четыре ячейки, всё открыто.
  zh-CN: 十短列，四个空当，全是明牌。
title:
  en: Seahaven Towers Solitaire
  de: Seahaven Towers Solitär
  es: Solitario Seahaven Towers
  fr: Solitaire Seahaven Towers
  ja: シーヘイブンタワー ソリティア
  pt-BR: Paciência Seahaven Towers
  ru: Пасьянс «Морские башни»
  zh-CN: 海港之塔纸牌
introduction:
  en: Clear ten piles to the foundations. They are built in suit, and two of your four cells start full.
  de: Räume zehn Stapel ins Ziel. Angelegt wird in derselben Farbe, und zwei deiner vier Zellen sind anfangs belegt.
  es: Sube diez columnas a las bases. Se forman por palos, y dos de tus cuatro celdas empiezan llenas.
  fr: Montez dix colonnes sur les fondations. On empile dans la même famille, et deux de vos quatre cellules sont pleines au départ.
  ja: 10列のカードを組札へ移します。重ねるのは同じマークだけで、4つのフリーセルのうち2つは最初から埋まっています。
  pt-BR: Leve dez colunas para as bases. Elas seguem o naipe, e duas das suas quatro células começam cheias.
  ru: Переложите десять стопок в дома. Карты кладут в масть, а две из четырёх ячеек вначале заняты.
  zh-CN: 把十列牌全部收起。各列按同花色叠放，四个空当中有两个开局就已占用。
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
  king:
    title:
      en: Have a king ready
      de: Halte einen König bereit
      es: Ten un rey a mano
      fr: Ayez un roi sous la main
      ja: キングを用意しておく
      pt-BR: Tenha um rei à mão
      ru: Держите короля наготове
      zh-CN: 备好一张K
    text:
      en: Only a king can fill an empty pile. Empty one when a king is ready for it, and choose the king that is most in your way.
      de: Nur ein König darf auf einen leeren Stapel. Leere einen, wenn ein König bereitsteht, und wähle den, der dir am meisten im Weg ist.
      es: Solo un rey puede ocupar una columna vacía. Vacía una cuando tengas un rey listo, y elige el que más te estorbe.
      fr: Seul un roi peut occuper une colonne vide. Videz-en une quand un roi est prêt, et choisissez celui qui vous gêne le plus.
      ja: 空いた列に置けるのはキングだけです。動かせるキングがあるときに列を空け、いちばん邪魔なキングを移しましょう。
      pt-BR: Só um rei pode ocupar uma coluna vazia. Esvazie uma quando houver um rei pronto, e escolha o que mais atrapalha.
      ru: В пустую стопку можно положить только короля. Освобождайте её, когда король готов, и выбирайте того, который больше всех мешает.
      zh-CN: 空列只能放K。有K可移时再清空一列，并且选最碍事的那张K。
