name:
  en: Russian Solitaire
  de: Russisches Solitär
  es: Solitario ruso
  fr: Solitaire russe
  ja: ロシアンソリティア
  pt-BR: Paciência Russa
  ru: Русский пасьянс
  zh-CN: 俄罗斯纸牌
otherNames:
  en: Russian Yukon
  de: Russische Patience
  es: Yukón ruso
  fr: Réussite russe
  ja: ロシア式
  pt-BR: Solitário russo
  ru: Русский солитер
  zh-CN: 俄罗斯接龙
short:
  en: Russian
  de: Russisch
  es: Ruso
  fr: Russe
  ja: ロシアン
  pt-BR: Russa
  ru: Русский
  zh-CN: 俄罗斯纸牌
line:
  en: Yukon in one suit, and much harder.
  de: Yukon in einer Farbe, und viel schwerer.
  es: Yukon por palos, y mucho más difícil.
  fr: Le Yukon par famille, bien plus difficile.
  ja: 同じマークで重ねるユーコン。ずっと手ごわくなります。
  pt-BR: Yukon no mesmo naipe, e bem mais difícil.
  ru: '«Юкон» в масть, и гораздо труднее.'
  zh-CN: 同花色叠放的育空纸牌，难得多。
title:
  en: Russian Solitaire
  de: Russisches Solitär
  es: Solitario ruso
  fr: Solitaire russe
  ja: ロシアンソリティア
  pt-BR: Paciência Russa
  ru: Русский пасьянс
  zh-CN: 俄罗斯纸牌
introduction:
  en: Send all four suits to the foundations. Any face-up card can move, but only onto its own suit.
  de: Bring alle vier Farben auf die Zielstapel. Jede offene Karte darf sich bewegen, aber nur auf ihre eigene Farbe.
  es: Sube los cuatro palos a las bases. Toda carta a la vista se puede mover, pero solo sobre su propio palo.
  fr: Montez les quatre familles sur les fondations. Toute carte visible peut bouger, mais seulement sur sa propre famille.
  ja: 4種類のマークをすべて組札へ移します。表向きならどれでも動かせますが、重ねられるのは同じマークだけです。
  pt-BR: Leve os quatro naipes para as bases. Toda carta aberta pode se mover, mas só sobre o próprio naipe.
  ru: Соберите все четыре масти в домах. Ходить может любая открытая карта, но только на свою масть.
  zh-CN: 把四种花色全部收起。任何明牌都能移动，但只能放在同花色的牌上。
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
  end:
    title:
      en: Look at the end of the group
      de: Achte auf das Ende der Gruppe
      es: Mira el final del grupo
      fr: Regardez le bout du groupe
      ja: 動かす束の先端を見る
      pt-BR: Olhe o fim do grupo
      ru: Смотрите на конец группы
      zh-CN: 看清这叠牌的末端
    text:
      en: Only the last card of a pile can be built on. Before you move a group, see which card it covers, which it uncovers, and what could go on its end.
      de: Anlegen kannst du nur an die letzte Karte eines Stapels. Sieh vor dem Zug nach, welche Karte die Gruppe zudeckt, welche sie freilegt und was an ihr Ende passt.
      es: Solo se puede colocar sobre la última carta de una columna. Antes de mover un grupo, mira qué carta tapa, cuál destapa y qué podría ir sobre su final.
      fr: On ne peut poser que sur la dernière carte d’une colonne. Avant de déplacer un groupe, voyez quelle carte il couvre, laquelle il dégage, et ce qui pourrait aller au bout.
      ja: 重ねられるのは、列の先端のカードだけです。束を動かす前に、どのカードがふさがり、どれが空き、先端に何を置けるかを確かめましょう。
      pt-BR: Só a última carta de uma coluna recebe outras. Antes de mover um grupo, veja qual carta ele cobre, qual libera e o que poderia ir no fim dele.
      ru: Класть можно только на последнюю карту стопки. Прежде чем переложить группу, посмотрите, какую карту она накроет, какую освободит и что ляжет на её конец.
      zh-CN: 只有每列最后一张牌能接牌。移动一叠牌之前，先看它会压住哪张、露出哪张，末端又能接什么。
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
