name:
  ja: スパイダレット
  ru: Паучок
  zh-CN: 小蜘蛛纸牌
  other: Spiderette
otherNames:
  en: One-deck Spider
  de: Kleine Spinne
  es: Arañita
  fr: Petite araignée
  ja: スパイダーレット
  pt-BR: Aranhinha
  ru: Спайдеретта, Маленький паук
  zh-CN: 迷你蜘蛛
games:
  spiderette-1:
    name:
      en: Spiderette, 1 suit
      de: Spiderette, 1 Farbe
      es: Spiderette, 1 palo
      fr: Spiderette, 1 couleur
      ja: スパイダレット マーク1種
      pt-BR: Spiderette, 1 naipe
      ru: Паучок, 1 масть
      zh-CN: 单花色小蜘蛛纸牌
    line:
      en: A small, quick Spider, at its gentlest.
      de: Ein kleines, schnelles Spider in der leichtesten Form.
      es: Un Spider pequeño y rápido, en su forma más fácil.
      fr: Un petit Spider rapide, dans sa forme la plus facile.
      ja: 小さくて手軽なスパイダーの、いちばんやさしい形。
      pt-BR: Um Spider pequeno e rápido, na forma mais fácil.
      ru: Маленький быстрый «Паук», самый простой.
      zh-CN: 小巧快捷的蜘蛛纸牌，最轻松。
  spiderette-2:
    name:
      en: Spiderette, 2 suits
      de: Spiderette, 2 Farben
      es: Spiderette, 2 palos
      fr: Spiderette, 2 couleurs
      ja: スパイダレット マーク2種
      pt-BR: Spiderette, 2 naipes
      ru: Паучок, 2 масти
      zh-CN: 双花色小蜘蛛纸牌
    line:
      en: A small Spider in red and black.
      de: Ein kleines Spider in Rot und Schwarz.
      es: Un Spider pequeño, con rojas y negras.
      fr: Un petit Spider en rouge et noir.
      ja: 赤と黒の小さなスパイダー。
      pt-BR: Um Spider pequeno, em vermelho e preto.
      ru: Маленький «Паук» с красными и чёрными.
      zh-CN: 一红一黑的小蜘蛛纸牌。
  spiderette-4:
    name:
      en: Spiderette, 4 suits
      de: Spiderette, 4 Farben
      es: Spiderette, 4 palos
      fr: Spiderette, 4 couleurs
      ja: スパイダレット マーク4種
      pt-BR: Spiderette, 4 naipes
      ru: Паучок, 4 масти
      zh-CN: 四花色小蜘蛛纸牌
    line:
      en: Short, and hard to win.
      de: Kurz, und schwer zu gewinnen.
      es: Corto y difícil de ganar.
      fr: Court, et difficile à gagner.
      ja: 短いけれど、クリアは難しめ。
      pt-BR: Curto e difícil de vencer.
      ru: Партия короткая, а выиграть трудно.
      zh-CN: 一局很短，却很难赢。
title:
  en: Spiderette Solitaire
  de: Spiderette-Solitär
  es: Solitario Spiderette
  fr: Solitaire Spiderette
  ja: スパイダレット ソリティア
  pt-BR: Paciência Spiderette
  ru: Пасьянс «Паучок»
  zh-CN: 小蜘蛛纸牌
summary:
  en: A small, quick Spider, with one deck.
  de: Ein kleines, schnelles Spider mit 52 Karten.
  es: Un Spider pequeño y rápido, con una baraja.
  fr: Un petit Spider rapide, à un seul jeu de cartes.
  ja: トランプ1組で遊ぶ、小さくて手軽なスパイダー。
  pt-BR: Um Spider pequeno e rápido, com um baralho.
  ru: Маленький быстрый «Паук» на 52 карты.
  zh-CN: 只用一副牌、小巧快捷的蜘蛛纸牌。
aboutCards:
  en: Spiderette uses 52 cards, in one, two or four suits. One suit is the gentlest.
  de: Spiderette wird mit 52 Karten in einer, zwei oder vier Farben gespielt. Mit einer Farbe ist es am leichtesten.
  es: Spiderette usa 52 cartas de uno, dos o cuatro palos. Con un palo es más fácil.
  fr: Le Spiderette se joue avec 52 cartes, en une, deux ou quatre couleurs. Par « couleur », on entend ici pique, cœur, carreau ou trèfle. Le plus facile est d’en avoir une seule.
  ja: スパイダレットは52枚のカードを使い、マークは1種、2種、4種のいずれかです。1種がいちばんやさしく遊べます。
  pt-BR: O Spiderette usa 52 cartas, de um, dois ou quatro naipes. Com um naipe é mais fácil.
  ru: В «Паучке» 52 карты одной, двух или четырёх мастей. С одной мастью проще всего.
  zh-CN: 小蜘蛛纸牌用52张牌，可选一种、两种或四种花色，单花色最轻松。
introduction:
  en: Clear seven piles by building four runs, each of one suit from king down to ace.
  de: Räume sieben Stapel ab, indem du vier Folgen bildest, jede in einer Farbe vom König bis hinunter zum Ass.
  es: Despeja siete columnas formando cuatro escaleras, cada una de un solo palo, del rey al as.
  fr: Videz sept colonnes en formant quatre suites, chacune d’une seule couleur, du roi à l’as.
  ja: 同じマークのキングからエースまでの連番を4つ作り、7列をすべて片付けます。
  pt-BR: Limpe sete colunas formando quatro sequências, cada uma de um só naipe, do rei ao ás.
  ru: Разберите семь стопок, собрав четыре цепочки, каждую в одной масти от короля до туза.
  zh-CN: 排出四组从K到A的同花色顺子，清空七列。
tips:
  turn:
    title:
      en: Turn the face-down cards
      de: Decke die verdeckten Karten auf
      es: Descubre las cartas ocultas
      fr: Retournez les cartes cachées
      ja: 裏向きのカードをめくる
      pt-BR: Abra as cartas fechadas
      ru: Открывайте закрытые карты
      zh-CN: 先翻开暗牌
    text:
      en: The card that you need may be hidden. Of two moves, prefer the one that turns a card, or brings you nearer to turning one.
      de: Die Karte, die du brauchst, kann verdeckt liegen. Nimm von zwei Zügen den, der eine Karte aufdeckt oder dich dem näher bringt.
      es: La carta que necesitas puede estar oculta. Entre dos jugadas, elige la que descubre una carta o te acerca a descubrirla.
      fr: La carte qu’il vous faut est peut-être cachée. Entre deux coups, préférez celui qui en retourne une, ou qui vous en rapproche.
      ja: 必要なカードは隠れているかもしれません。迷ったら、カードがめくれる手か、それに近づく手を選びましょう。
      pt-BR: A carta de que você precisa pode estar fechada. Entre duas jogadas, prefira a que abre uma carta ou deixa você mais perto disso.
      ru: Нужная карта может быть закрыта. Из двух ходов выбирайте тот, который открывает карту или приближает к этому.
      zh-CN: 你需要的牌可能正扣着。两种走法中，优先选能翻开暗牌或更接近翻开的那种。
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
  tidy:
    title:
      en: Tidy up before you deal
      de: Räum auf, bevor du austeilst
      es: Ordena antes de repartir
      fr: Rangez avant de distribuer
      ja: 配る前に整える
      pt-BR: Arrume antes de distribuir
      ru: Наведите порядок до раздачи
      zh-CN: 发牌前先整理
    text:
      en: A deal covers the cards that you were building on. First turn what cards you can, and join what you can in suit.
      de: Das Austeilen deckt die Karten zu, an die du anlegen wolltest. Decke vorher auf, was geht, und verbinde, was in der Farbe passt.
      es: Cada tanda tapa las cartas sobre las que ibas colocando. Antes, descubre las que puedas y junta las que puedas por palo.
      fr: Une distribution recouvre les cartes sur lesquelles vous posiez. Retournez d’abord ce que vous pouvez, et réunissez les cartes de même couleur.
      ja: 配ると、重ねていたカードがふさがれます。先にめくれるだけめくり、同じマークをつなげておきましょう。
      pt-BR: A distribuição cobre as cartas sobre as quais você montava. Antes, abra as que puder e junte o que puder no mesmo naipe.
      ru: Раздача накрывает карты, на которые вы клали. Сначала откройте всё, что можно, и соедините карты по мастям.
      zh-CN: 发牌会压住你正在接的牌。先把能翻的暗牌翻开，把能连的同花色连上。
