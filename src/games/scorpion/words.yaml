name:
  en: Scorpion
  de: Skorpion
  es: Escorpión
  fr: Scorpion
  ja: スコーピオン
  pt-BR: Escorpião
  ru: Скорпион
  zh-CN: 蝎子纸牌
otherNames:
  es: Alacrán
  ja: サソリ, 蠍
  zh-CN: 天蝎
  other: Scorpion Patience
line:
  en: Untangle four suits. Any face-up card can move.
  de: Entwirre vier Farben. Jede offene Karte darf sich bewegen.
  es: Desenreda cuatro palos. Toda carta a la vista se puede mover.
  fr: Démêlez quatre familles. Toute carte visible peut bouger.
  ja: 4種のマークをほどきます。表向きならどれでも動かせます。
  pt-BR: Desembarace quatro naipes. Toda carta aberta pode se mover.
  ru: Распутайте четыре масти. Ходит любая открытая карта.
  zh-CN: 理清四种花色，明牌都能移动。
title:
  en: Scorpion Solitaire
  de: Skorpion-Solitär
  es: Solitario Escorpión
  fr: Solitaire Scorpion
  ja: スコーピオン ソリティア
  pt-BR: Paciência Escorpião
  ru: Пасьянс «Скорпион»
  zh-CN: 蝎子纸牌
introduction:
  en: Sort seven tangled piles into four runs, each of one suit from king down to ace.
  de: Ordne sieben verworrene Stapel zu vier Folgen, jede in einer Farbe vom König bis hinunter zum Ass.
  es: Ordena siete columnas enredadas en cuatro escaleras, cada una de un palo, del rey al as.
  fr: Démêlez sept colonnes pour former quatre suites, chacune d’une seule famille, du roi à l’as.
  ja: もつれた7列を整理して、同じマークのキングからエースまでの連番を4つ作ります。
  pt-BR: Arrume sete colunas embaralhadas em quatro sequências, cada uma de um naipe, do rei ao ás.
  ru: Разберите семь запутанных стопок в четыре цепочки, каждая в одной масти от короля до туза.
  zh-CN: 把七列乱牌理成四组从K到A的同花色顺子。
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
  place:
    title:
      en: Each card has one place
      de: Jede Karte hat nur einen Platz
      es: Cada carta tiene un solo sitio
      fr: Chaque carte n’a qu’une place
      ja: 置き場所は1枚に1つ
      pt-BR: Cada carta tem um só lugar
      ru: У каждой карты одно место
      zh-CN: 每张牌只有一个去处
    text:
      en: 'A card can go on only one other: the next higher of its suit. Find that card, and work back through what must move to uncover it.'
      de: 'Eine Karte passt nur auf eine einzige andere: die nächsthöhere ihrer Farbe. Suche sie und überlege rückwärts, was weichen muss, damit sie frei wird.'
      es: 'Una carta solo puede ir sobre otra: la inmediata superior de su palo. Búscala y calcula hacia atrás qué debe moverse para destaparla.'
      fr: 'Une carte ne peut aller que sur une seule autre : celle qui la précède dans sa famille, un rang plus haut. Trouvez-la, puis cherchez ce qui doit bouger pour la dégager.'
      ja: カードを重ねられる相手は、同じマークの1つ上のカードだけです。そのカードを探し、空けるには何を動かせばよいか逆算しましょう。
      pt-BR: 'Uma carta só pode ir sobre uma outra: a logo acima, do mesmo naipe. Ache essa carta e veja, de trás para a frente, o que precisa sair para liberá-la.'
      ru: 'Карту можно положить только на одну другую: следующую по старшинству в её масти. Найдите её и просчитайте с конца, что нужно убрать, чтобы её освободить.'
      zh-CN: 一张牌只能放在同花色大1点的那张上。先找到那张牌，再倒推要移走哪些牌才能让它露出来。
  three:
    title:
      en: Save the last three cards
      de: Heb dir die letzten drei Karten auf
      es: Guarda las tres últimas cartas
      fr: Gardez les trois dernières cartes
      ja: 最後の3枚は取っておく
      pt-BR: Guarde as três últimas cartas
      ru: Приберегите три последние карты
      zh-CN: 留着最后三张牌
    text:
      en: They give the first three piles new ends to build on, and can start a stuck game again. Make your useful moves first.
      de: Sie geben den ersten drei Stapeln neue Enden zum Anlegen und können eine festgefahrene Partie wieder in Gang bringen. Mach erst deine nützlichen Züge.
      es: Dan a las tres primeras columnas un final nuevo sobre el que colocar, y pueden desatascar la partida. Haz antes tus jugadas útiles.
      fr: Elles donnent aux trois premières colonnes un nouveau bout où poser, et peuvent relancer une partie bloquée. Jouez d’abord vos coups utiles.
      ja: この3枚は左の3列の新しい先端になり、行き詰まったゲームを動かすことがあります。役に立つ手を先に済ませましょう。
      pt-BR: Elas dão às três primeiras colunas novas pontas para receber cartas, e podem destravar a partida. Faça antes as jogadas úteis.
      ru: Они дают первым трём стопкам новые концы и могут сдвинуть застрявшую партию. Сначала сделайте все полезные ходы.
      zh-CN: 它们会给前三列带来新的末端，有时能盘活僵局。先把有用的步子走完。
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
