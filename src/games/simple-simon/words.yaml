name:
  ja: シンプルサイモン
  ru: Простак Саймон
  zh-CN: 简单西蒙
  other: Simple Simon
otherNames:
  en: Simple Simon Patience
  de: Einfacher Simon
  es: Simón el simple
  fr: Simon le simple
  ja: シンプル・シモン
  pt-BR: Simão simples
  ru: Простой Саймон, Простофиля
  zh-CN: 傻瓜西蒙
short:
  ja: サイモン
  ru: Саймон
  zh-CN: 简单西蒙
  other: Simple Simon
line:
  en: Like Spider, with every card face up and no stock.
  de: Wie Spider, aber alle Karten offen und ohne Talon.
  es: Como Spider, con todo a la vista y sin mazo.
  fr: Comme le Spider, toutes cartes visibles et sans pioche.
  ja: すべて表向きで、山札のないスパイダー。
  pt-BR: Como o Spider, com as cartas abertas e sem monte.
  ru: Как «Паук», но все карты открыты и колоды нет.
  zh-CN: 像蜘蛛纸牌，但全是明牌，没有发牌堆。
title:
  en: Simple Simon Solitaire
  de: Simple Simon Solitär
  es: Solitario Simple Simon
  fr: Solitaire Simple Simon
  ja: シンプルサイモン ソリティア
  pt-BR: Paciência Simple Simon
  ru: Пасьянс «Простак Саймон»
  zh-CN: 简单西蒙纸牌
introduction:
  en: Build four runs, each of one suit from king down to ace, with every card in sight from the start.
  de: Bilde vier Folgen, jede in einer Farbe vom König bis zum Ass. Alle Karten liegen von Anfang an offen.
  es: Forma cuatro escaleras, cada una de un palo, del rey al as, con todas las cartas a la vista desde el principio.
  fr: Formez quatre suites, chacune d’une seule couleur, du roi à l’as. Toutes les cartes sont visibles dès le début.
  ja: 最初からすべて表向きのカードで、同じマークのキングからエースまでの連番を4つ作ります。
  pt-BR: Forme quatro sequências, cada uma de um naipe, do rei ao ás, com todas as cartas à vista desde o início.
  ru: Соберите четыре цепочки, каждую в одной масти от короля до туза. Все карты открыты с самого начала.
  zh-CN: 所有牌一开始就是明牌，排出四组从K到A的同花色顺子。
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
  suit:
    title:
      en: Stay in suit when you can
      de: Bleib möglichst in der Farbe
      es: Sigue el palo siempre que puedas
      fr: Si possible, restez dans la couleur
      ja: できるだけ同じマークに重ねる
      pt-BR: Fique no naipe quando puder
      ru: По возможности ходите в масть
      zh-CN: 尽量接同花色
    text:
      en: Cards of one suit move together, and mixed ones have to be taken apart again. Where you must mix, move the high cards first, so that the low ones can follow.
      de: Karten einer Farbe lassen sich zusammen bewegen, gemischte musst du wieder trennen. Musst du mischen, lege zuerst die hohen Karten, damit die niedrigen folgen können.
      es: Las cartas de un palo se mueven juntas; las mezcladas hay que volver a separarlas. Si tienes que mezclar, mueve primero las altas, para que las bajas puedan seguirlas.
      fr: Les cartes de même couleur bougent ensemble, alors qu’il faudra séparer les autres. S’il faut mélanger, déplacez d’abord les hautes, pour que les basses puissent suivre.
      ja: 同じマークならまとめて動かせますが、混ざるとあとで分け直すことになります。混ぜるしかないときは、大きいカードから動かすと小さいカードが続けられます。
      pt-BR: Cartas do mesmo naipe andam juntas, e as misturadas precisam ser separadas depois. Se tiver de misturar, mova primeiro as altas, para que as baixas possam segui-las.
      ru: Карты одной масти ходят вместе, а разномастные придётся снова разбирать. Если без смешения не обойтись, сначала перекладывайте старшие, чтобы младшие могли лечь следом.
      zh-CN: 同花色的牌能一起移动，混杂的以后还得拆开。不得不混放时，先移大牌，小牌才能跟上。
