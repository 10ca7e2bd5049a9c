name:
  ja: フリーセル
  ru: Свободная ячейка
  zh-CN: 空当接龙
  other: FreeCell
otherNames:
  de: Freie Zellen
  es: Carta blanca, Celda libre
  fr: Cellule libre
  pt-BR: Célula livre
  ru: Солитер, Фриселл
  zh-CN: 空档接龙, 新接龙
  other: Free Cells
short:
  ja: フリーセル
  ru: Своб. ячейка
  zh-CN: 空当接龙
  other: FreeCell
line:
  en: All cards face up, and four cells to help.
  de: Alle Karten offen, dazu vier freie Zellen.
  es: Todo a la vista, con cuatro celdas de apoyo.
  fr: Toutes les cartes visibles, quatre cellules pour vous aider.
  ja: すべて表向き。4つのフリーセルが頼りです。
  pt-BR: Cartas abertas e quatro células para ajudar.
  ru: Все карты открыты, в помощь четыре ячейки.
  zh-CN: 全是明牌，四个空当。
title:
  en: FreeCell solitaire
  de: FreeCell Solitär
  es: Solitario FreeCell
  fr: Solitaire FreeCell
  ja: フリーセル ソリティア
  pt-BR: Paciência FreeCell
  ru: Пасьянс «Свободная ячейка»
  zh-CN: 空当接龙
summary:
  en: Every card face up, four free cells. Send each suit home in order.
  de: Alle Karten offen, vier freie Zellen. Bring jede Farbe der Reihe nach ins Ziel.
  es: Todas las cartas a la vista y cuatro celdas libres. Sube cada palo a su base, en orden.
  fr: Toutes les cartes visibles, quatre cellules libres. Montez chaque famille dans l’ordre.
  ja: カードはすべて表向きで、フリーセルは4つ。マークごとに順番に組札へ移します。
  pt-BR: Todas as cartas abertas, quatro células livres. Leve cada naipe para a base, em ordem.
  ru: Все карты открыты, есть четыре ячейки. Соберите каждую масть в доме по порядку.
  zh-CN: 全是明牌，四个空当。按顺序收齐每种花色。
introduction:
  en: Send all four suits to the foundations, from ace to king, with four free cells to help.
  de: Bring alle vier Farben vom Ass bis zum König auf die Zielstapel. Vier freie Zellen helfen dir dabei.
  es: Sube los cuatro palos a las bases, del as al rey, con la ayuda de cuatro celdas libres.
  fr: Montez les quatre familles sur les fondations, de l’as au roi, à l’aide de quatre cellules libres.
  ja: 4つのフリーセルを使いながら、4種類のマークをエースからキングまで組札へ移します。
  pt-BR: Leve os quatro naipes para as bases, do ás ao rei, com a ajuda de quatro células livres.
  ru: Соберите все четыре масти в домах от туза до короля. В помощь вам четыре свободные ячейки.
  zh-CN: 借助四个空当，把四种花色从A到K依次放入收牌区。
levels:
  en: 'New games need one cell, two, or more:'
  de: 'Neue Partien brauchen eine Zelle, zwei oder mehr:'
  es: 'Las partidas nuevas requieren una celda, dos o más:'
  fr: 'Les nouvelles parties demandent une cellule, deux ou plus :'
  ja: 新しいゲームで必要なフリーセルの数（1つ、2つ、3つ以上）：
  pt-BR: 'Os novos jogos exigem uma, duas ou mais células:'
  ru: 'В новых партиях нужны одна ячейка, две или больше:'
  zh-CN: 新牌局由易到难，分别要用一个、两个、更多空当：
aboutLevels:
  en: <strong>Par</strong> is the shortest win that the computer found, and there may be a shorter one. A very few deals, such as 11982, cannot be won. The app says so if you choose one. A deal is Easy if it can be won with one cell, Medium if it needs two, and Hard if it needs more.
  de: Das <strong>Par</strong> ist die kürzeste Lösung, die der Computer gefunden hat. Vielleicht gibt es eine kürzere. Ganz wenige Blätter, etwa 11982, lassen sich nicht gewinnen. Wenn du so eines wählst, sagt die App es dir. Ein Blatt ist „Leicht“, wenn es sich mit einer Zelle gewinnen lässt, „Mittel“, wenn es zwei braucht, und „Schwer“, wenn es mehr braucht.
  es: El <strong>par</strong> es la victoria más corta que encontró la máquina, y puede haber otra más corta. Hay poquísimos repartos, como el 11982, que no se pueden ganar. La aplicación te avisa si eliges uno. Un reparto es Fácil si se puede ganar con una celda, Medio si necesita dos y Difícil si necesita más.
  fr: Le <strong>par</strong> est la victoire la plus courte que l’ordinateur a trouvée, et il en existe peut-être une plus courte. De très rares donnes, comme la 11982, sont impossibles à gagner. L’application vous prévient si vous en choisissez une. Une donne est de niveau Facile si une cellule suffit pour la gagner, Moyen s’il en faut deux, et Difficile s’il en faut plus.
  ja: <strong>基準手数</strong>はコンピューターが見つけた中での最短で、もっと短い手順があるかもしれません。11982番など、クリアできない配り方もごくわずかにあり、選ぶとアプリがお知らせします。フリーセル1つでクリアできれば初級、2つ必要なら中級、3つ以上必要なら上級です。
  pt-BR: A <strong>meta</strong> é a vitória mais curta que o computador encontrou, e pode haver uma mais curta. Pouquíssimas mãos, como a 11982, são impossíveis de vencer. O aplicativo avisa se você escolher uma delas. O nível de uma mão é Fácil se dá para vencê-la com uma célula, Médio se precisa de duas e Difícil se precisa de mais.
  ru: <strong>Эталон</strong> — самое короткое решение, которое нашёл компьютер; возможно, есть и короче. Очень редкие расклады, например 11982, не сходятся. Если вы выберете такой, приложение предупредит. Уровень расклада «Лёгкий», если для победы хватает одной ячейки, «Средний», если нужны две, и «Трудный», если больше.
  zh-CN: <strong>标准步数</strong>是电脑找到的最短赢法，也许还有更短的。极少数牌局是赢不了的，比如11982号，你选到时应用会告诉你。用一个空当就能赢的牌局为“简单”，需要两个的为“中等”，需要更多的为“困难”。
tips:
  aces:
    title:
      en: Find the aces and twos
      de: Suche die Asse und Zweien
      es: Busca los ases y los doses
      fr: Repérez les as et les 2
      ja: エースと2を探す
      pt-BR: Ache os ases e os 2
      ru: Найдите тузов и двойки
      zh-CN: 先找A和2
    text:
      en: Look for them before your first move, and plan how to free them. A short win has its first ace home within a few moves.
      de: Suche sie vor deinem ersten Zug und plane, wie du sie freilegst. Bei einer kurzen Lösung ist das erste Ass nach wenigen Zügen im Ziel.
      es: Localízalos antes de tu primera jugada y planea cómo liberarlos. En una victoria corta, el primer as sube en pocas jugadas.
      fr: Cherchez-les avant votre premier coup, et prévoyez comment les libérer. Dans une victoire courte, le premier as monte en quelques coups.
      ja: 最初の1手の前に場所を確かめ、取り出し方を考えましょう。短い手順では、数手のうちに最初のエースが組札へ移ります。
      pt-BR: Procure-os antes da primeira jogada e planeje como liberá-los. Em uma vitória curta, o primeiro ás chega à base em poucas jogadas.
      ru: Отыщите их до первого хода и подумайте, как их освободить. В коротком решении первый туз уходит в дом за несколько ходов.
      zh-CN: 走第一步之前先找到它们，想好怎样把它们取出来。步数少的赢法，开局几步之内就会收起第一张A。
    label:
      en: The 9 of diamonds moves onto the 10 of spades, and uncovers the ace of hearts.
      de: Die Karo-9 kommt auf die Pik-10 und legt das Herz-Ass frei.
      es: El 9 de diamantes se coloca sobre el 10 de picas y deja libre el as de corazones.
      fr: Le 9 de carreau va sur le 10 de pique, et dégage l’as de cœur.
      ja: ダイヤの9をスペードの10の上へ動かすと、ハートのエースが出てきます。
      pt-BR: O 9 de ouros vai para cima do 10 de espadas e descobre o ás de copas.
      ru: Девятка бубен ложится на десятку пик и освобождает туза червей.
      zh-CN: 方块9移到黑桃10上，露出了红桃A。
    caption:
      en: The ace is free, and no cell was needed.
      de: Das Ass ist frei, ganz ohne Zelle.
      es: El as queda libre, y sin usar ninguna celda.
      fr: L’as est libre, sans avoir utilisé de cellule.
      ja: フリーセルを使わずに、エースを出せました。
      pt-BR: O ás ficou livre, sem precisar de célula.
      ru: Туз свободен, и ячейка не понадобилась.
      zh-CN: A露出来了，一个空当也没用。
    piles: 4C AH 9D | KD TS | > | 4C AH | KD TS 9D
  cells:
    title:
      en: Keep a cell in hand
      de: Halte eine Zelle frei
      es: Guarda una celda de reserva
      fr: Gardez une cellule en réserve
      ja: フリーセルを1つは空けておく
      pt-BR: Deixe uma célula de reserva
      ru: Держите ячейку в запасе
      zh-CN: 留一个空当备用
    text:
      en: Each full cell shortens the runs that you can move. Short wins use the cells freely, but seldom have all four full, and know how each card will come out again.
      de: Jede belegte Zelle verkürzt die Folgen, die du bewegen kannst. Kurze Lösungen nutzen die Zellen oft, belegen aber selten alle vier, und für jede Karte steht fest, wie sie wieder herauskommt.
      es: Cada celda ocupada acorta las escaleras que puedes mover. En las victorias cortas las celdas se usan sin miedo, pero rara vez se llenan las cuatro, y se sabe cómo volverá a salir cada carta.
      fr: Chaque cellule occupée raccourcit les suites que vous pouvez déplacer. Les victoires courtes se servent volontiers des cellules, mais remplissent rarement les quatre, et la sortie de chaque carte y est prévue.
      ja: フリーセルが埋まるほど、動かせる連番は短くなります。短い手順でもフリーセルはよく使いますが、4つとも埋めることはめったになく、入れたカードの出し方も決まっています。
      pt-BR: Cada célula ocupada encurta as sequências que você pode mover. As vitórias curtas usam as células à vontade, mas raramente ocupam as quatro, e já preveem como cada carta vai sair de lá.
      ru: Каждая занятая ячейка укорачивает цепочки, которые можно переложить. В коротких решениях ячейки занимают охотно, но редко все четыре, и заранее известно, как каждая карта оттуда выйдет.
      zh-CN: 每占用一个空当，能移动的顺子就短一些。步数少的赢法会放手使用空当，但很少把四个都占满，而且每张牌怎么出来都事先有数。
  gaps:
    title:
      en: Empty a pile if you can
      de: Leere einen Stapel, wenn es geht
      es: Vacía una columna si puedes
      fr: Videz une colonne si possible
      ja: できれば列を空ける
      pt-BR: Esvazie uma coluna, se puder
      ru: Освободите стопку, если можете
      zh-CN: 尽量清空一列
    text:
      en: It doubles the length of a run that you can move, and is a good home for a king. Most short wins have one by half way.
      de: Damit kannst du doppelt so lange Folgen bewegen, und er ist ein guter Platz für einen König. Bei den meisten kurzen Lösungen wird schon in der ersten Hälfte der Partie ein Stapel frei.
      es: Una columna vacía duplica la longitud de la escalera que puedes mover, y es un buen lugar para un rey. La mayoría de las victorias cortas ya tienen una a mitad de partida.
      fr: Elle double la longueur des suites que vous pouvez déplacer, et c’est une bonne place pour un roi. Dans la plupart des victoires courtes, une colonne est vidée avant le milieu de la partie.
      ja: 動かせる連番の長さが2倍になり、キングの置き場所にも最適です。短い手順の多くは、中盤までに列を1つ空けています。
      pt-BR: Ela dobra o tamanho da sequência que você pode mover e é um bom lugar para um rei. A maioria das vitórias curtas tem uma até a metade da partida.
      ru: Она вдвое удлиняет цепочку, которую можно переложить, и хорошо подходит для короля. В большинстве коротких решений она появляется к середине партии.
      zh-CN: 空列能让可移动的顺子长度翻倍，也是放K的好地方。步数少的赢法，大多走到一半时就已有了空列。
    label:
      en: The 8 of diamonds and the 7 of clubs move onto the 9 of spades, and leave an empty pile.
      de: Die Karo-8 und die Kreuz-7 kommen auf die Pik-9 und hinterlassen einen leeren Stapel.
      es: El 8 de diamantes y el 7 de tréboles se colocan sobre el 9 de picas y dejan una columna vacía.
      fr: Le 8 de carreau et le 7 de trèfle vont sur le 9 de pique, et laissent une colonne vide.
      ja: ダイヤの8とクラブの7をスペードの9の上へ動かすと、列が1つ空きます。
      pt-BR: O 8 de ouros e o 7 de paus vão para cima do 9 de espadas e deixam uma coluna vazia.
      ru: Восьмёрка бубен и семёрка треф ложатся на девятку пик, и стопка освобождается.
      zh-CN: 方块8和梅花7移到黑桃9上，留下一个空列。
    caption:
      en: An empty pile is worth more than a cell.
      de: Ein leerer Stapel ist mehr wert als eine Zelle.
      es: Una columna vacía vale más que una celda.
      fr: Une colonne vide vaut plus qu’une cellule.
      ja: 空いた列は、フリーセルよりも役に立ちます。
      pt-BR: Uma coluna vazia vale mais que uma célula.
      ru: Пустая стопка ценнее ячейки.
      zh-CN: 空列比空当更有用。
    piles: 8D 7C | 2H 9S | > | | 2H 9S 8D 7C
  level:
    title:
      en: Think before a card goes home
      de: Überlege, bevor du eine Karte ins Ziel legst
      es: Piensa antes de subir una carta
      fr: Réfléchissez avant de monter une carte
      ja: 組札へ移す前に考える
      pt-BR: Pense antes de levar uma carta à base
      ru: Подумайте, прежде чем убрать карту в дом
      zh-CN: 收牌前想一想
    text:
      en: Nothing leaves a foundation, and a card there cannot hold the lower ones that still need it. The cards that go home by themselves are always safe.
      de: Eine Karte im Ziel bleibt dort, und du kannst keine niedrigeren mehr an sie anlegen, die sie noch bräuchten. Bei den Karten, die von selbst ins Ziel wandern, besteht nie eine Gefahr.
      es: De una base no sale ninguna carta, y la que está allí ya no puede recibir a las más bajas que aún la necesitan. Con las cartas que suben solas nunca hay riesgo.
      fr: Aucune carte ne quitte une fondation, et une carte montée ne peut plus accueillir les plus petites qui ont encore besoin d’elle. Les cartes qui montent toutes seules sont toujours sans risque.
      ja: 組札のカードは場に戻せないので、残っている小さいカードを重ねる先には使えなくなります。自動で組札へ移るカードなら、その心配はありません。
      pt-BR: A carta que vai para a base não volta, e lá não pode receber as mais baixas que ainda precisam dela. As cartas que vão sozinhas para a base nunca fazem falta.
      ru: Из дома карты не возвращаются, и на ушедшую карту уже не положить младшие, которым она ещё нужна. Карты, которые уходят в дом сами, никогда не навредят.
      zh-CN: 牌一旦收起就不能取回，本来要接在它上面的小牌也就接不上了。自动收起的牌则不必担心。
tipsFrom: solver
achievements:
  deal-617:
    name:
      en: An old favourite
      de: Ein Klassiker
      es: Un clásico
      fr: Un classique
      ja: 往年の名局
      pt-BR: Um clássico
      ru: Классика
      zh-CN: 经典名局
    line:
      en: Win FreeCell’s well-known deal 617 without help.
      de: Gewinne das bekannte FreeCell-Blatt 617 ohne Hilfe.
      es: Gana el famoso reparto 617 de FreeCell sin ayuda.
      fr: Gagnez la célèbre donne 617 de FreeCell sans aide.
      ja: フリーセルの有名な617番を手助けなしでクリアする。
      pt-BR: Vença a famosa mão 617 do FreeCell sem ajuda.
      ru: Выиграйте знаменитый расклад 617 в «Свободной ячейке» без подсказок.
      zh-CN: 不用辅助，赢下空当接龙著名的617号牌局。
