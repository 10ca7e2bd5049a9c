name:
  en: Wasp
  de: Wespe
  es: Avispa
  fr: Guêpe
  ja: ワスプ
  pt-BR: Vespa
  ru: Оса
  zh-CN: 黄蜂纸牌
otherNames:
  ja: スズメバチ
  zh-CN: 马蜂
  other: Scorpion Wasp
line:
  en: 'A kinder Scorpion: any card may fill an empty pile.'
  de: 'Ein milderer Skorpion: Jede Karte darf auf einen leeren Stapel.'
  es: 'Un Escorpión más amable: una columna vacía admite cualquier carta.'
  fr: 'Un Scorpion plus doux : une colonne vide accepte toute carte.'
  ja: やさしいスコーピオン。空いた列にどのカードも置けます。
  pt-BR: 'Um Escorpião mais brando: a coluna vazia aceita qualquer carta.'
  ru: '«Скорпион» попроще: в пустую стопку идёт любая карта.'
  zh-CN: 轻松些的蝎子纸牌，空列可放任意牌。
title:
  en: Wasp Solitaire
  de: Wespen-Solitär
  es: Solitario Avispa
  fr: Solitaire Guêpe
  ja: ワスプ ソリティア
  pt-BR: Paciência Vespa
  ru: Пасьянс «Оса»
  zh-CN: 黄蜂纸牌
introduction:
  en: Build four runs, each of one suit from king down to ace. It is Scorpion, except that an empty pile takes any card.
  de: Bilde vier Folgen, jede in einer Farbe vom König bis zum Ass. Es ist Skorpion, nur darf jede Karte auf einen leeren Stapel.
  es: Forma cuatro escaleras, cada una de un palo, del rey al as. Es el Escorpión, salvo que una columna vacía admite cualquier carta.
  fr: Formez quatre suites, chacune d’une seule famille, du roi à l’as. C’est le Scorpion, sauf qu’une colonne vide accepte toute carte.
  ja: 同じマークのキングからエースまでの連番を4つ作ります。スコーピオンとの違いは、空いた列にどのカードも置けることです。
  pt-BR: Forme quatro sequências, cada uma de um naipe, do rei ao ás. É o Escorpião, só que a coluna vazia aceita qualquer carta.
  ru: Соберите четыре цепочки, каждую в одной масти от короля до туза. Это «Скорпион», только в пустую стопку идёт любая карта.
  zh-CN: 排出四组从K到A的同花色顺子。玩法同蝎子纸牌，只是空列可以放任意牌。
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
