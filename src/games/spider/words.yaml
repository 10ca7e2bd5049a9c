name:
  ja: スパイダー
  ru: Паук
  zh-CN: 蜘蛛纸牌
  other: Spider
otherNames:
  en: Spider Patience
  de: Spinne
  es: Araña
  fr: Araignée
  ja: 蜘蛛, クモ
  pt-BR: Aranha
  ru: Спайдер
  zh-CN: 蜘蛛接龙
games:
  spider-1:
    name:
      en: Spider, 1 suit
      de: Spider, 1 Farbe
      es: Spider, 1 palo
      fr: Spider, 1 couleur
      ja: スパイダー マーク1種
      pt-BR: Spider, 1 naipe
      ru: Паук, 1 масть
      zh-CN: 单花色蜘蛛纸牌
    line:
      en: The gentlest Spider. Build runs from king to ace.
      de: Am leichtesten. Bilde Folgen vom König bis zum Ass.
      es: El Spider más fácil. Forma escaleras del rey al as.
      fr: Le Spider le plus facile. Formez des suites du roi à l’as.
      ja: いちばんやさしいスパイダー。キングからエースまでそろえます。
      pt-BR: O Spider mais fácil. Forme sequências do rei ao ás.
      ru: Самый простой «Паук». Цепочки от короля до туза.
      zh-CN: 最轻松，从K排到A。
  spider-2:
    name:
      en: Spider, 2 suits
      de: Spider, 2 Farben
      es: Spider, 2 palos
      fr: Spider, 2 couleurs
      ja: スパイダー マーク2種
      pt-BR: Spider, 2 naipes
      ru: Паук, 2 масти
      zh-CN: 双花色蜘蛛纸牌
    line:
      en: Red and black. Takes some planning.
      de: Rot und Schwarz. Braucht etwas Planung.
      es: Rojas y negras. Hay que planear un poco.
      fr: Rouge et noir. Il faut un peu anticiper.
      ja: 赤と黒の2種類。先を読む力がいります。
      pt-BR: Vermelho e preto. Exige planejamento.
      ru: Красные и чёрные. Придётся подумать.
      zh-CN: 一红一黑，要动脑筋。
  spider-4:
    name:
      en: Spider, 4 suits
      de: Spider, 4 Farben
      es: Spider, 4 palos
      fr: Spider, 4 couleurs
      ja: スパイダー マーク4種
      pt-BR: Spider, 4 naipes
      ru: Паук, 4 масти
      zh-CN: 四花色蜘蛛纸牌
    line:
      en: The full game, and a hard one.
      de: Das Spiel mit allen Farben. Richtig knifflig.
      es: El Spider completo. Es difícil.
      fr: Le jeu complet, vraiment difficile.
      ja: 手ごわい本格派です。
      pt-BR: O jogo completo, e bem difícil.
      ru: Полный вариант игры, и он непрост.
      zh-CN: 完整玩法，难度不小。
title:
  en: Spider solitaire
  de: Spider Solitär
  es: Solitario Spider
  fr: Spider Solitaire
  ja: スパイダーソリティア
  pt-BR: Paciência Spider
  ru: Пасьянс «Паук»
  zh-CN: 蜘蛛纸牌
summary:
  en: Two decks. Build eight runs of one suit, from king to ace.
  de: 104 Karten. Bilde acht Folgen in je einer Farbe, vom König bis zum Ass.
  es: Dos barajas. Forma ocho escaleras de un solo palo, del rey al as.
  fr: Deux jeux de cartes. Formez huit suites d’une seule couleur, du roi à l’as.
  ja: トランプ2組を使い、同じマークのキングからエースまでの連番を8つ作ります。
  pt-BR: Dois baralhos. Forme oito sequências do mesmo naipe, do rei ao ás.
  ru: Две колоды. Соберите восемь цепочек одной масти от короля до туза.
  zh-CN: 两副牌。排出八组从K到A的同花色顺子。
introduction:
  en: Clear the table by building eight runs, each of one suit from king down to ace.
  de: Räume den Tisch ab, indem du acht Folgen bildest, jede in einer Farbe vom König bis hinunter zum Ass.
  es: Despeja la mesa formando ocho escaleras, cada una de un solo palo, del rey al as.
  fr: Videz la table en formant huit suites, chacune d’une seule couleur, du roi à l’as.
  ja: 同じマークのキングからエースまでの連番を8つ作り、場札をすべて片付けます。
  pt-BR: Limpe a mesa formando oito sequências, cada uma de um só naipe, do rei ao ás.
  ru: Очистите стол, собрав восемь цепочек, каждую в одной масти от короля до туза.
  zh-CN: 排出八组从K到A的同花色顺子，清空牌桌。
aboutCards:
  en: Spider uses 104 cards, in one, two or four suits. One suit is the gentlest.
  de: Spider wird mit 104 Karten in einer, zwei oder vier Farben gespielt. Mit einer Farbe ist es am leichtesten.
  es: Spider usa 104 cartas de uno, dos o cuatro palos. Con un palo es más fácil.
  fr: Le Spider se joue avec 104 cartes, en une, deux ou quatre couleurs. Par « couleur », on entend ici pique, cœur, carreau ou trèfle. Le plus facile est d’en avoir une seule.
  ja: スパイダーは104枚のカードを使い、マークは1種、2種、4種のいずれかです。1種がいちばんやさしく遊べます。
  pt-BR: O Spider usa 104 cartas, de um, dois ou quatro naipes. Com um naipe é mais fácil.
  ru: В «Пауке» 104 карты одной, двух или четырёх мастей. С одной мастью проще всего.
  zh-CN: 蜘蛛纸牌用104张牌，可选一种、两种或四种花色，单花色最轻松。
tips:
  turn:
    title:
      en: Turn cards before you deal
      de: Decke Karten auf, bevor du austeilst
      es: Descubre cartas antes de repartir
      fr: Retournez des cartes avant de distribuer
      ja: 配る前にカードをめくる
      pt-BR: Abra cartas antes de distribuir
      ru: Открывайте карты до раздачи
      zh-CN: 先翻暗牌，再发牌
    text:
      en: Each face-down card that you turn gives you more to work with. The coach wins more of the games in which it turns ten cards before its first deal, and it seldom deals while it could turn one.
      de: Jede aufgedeckte Karte gibt dir mehr Möglichkeiten. Der Coach gewinnt öfter in Partien, in denen er vor dem ersten Austeilen zehn Karten aufdeckt. Er teilt selten aus, solange er noch eine aufdecken könnte.
      es: Cada carta que descubres te da más opciones. El entrenador gana más a menudo cuando descubre diez cartas antes de la primera tanda, y rara vez reparte si aún puede descubrir alguna.
      fr: Chaque carte cachée que vous retournez vous ouvre des possibilités. Le coach gagne plus souvent quand il retourne dix cartes avant sa première distribution, et il distribue rarement tant qu’il peut en retourner une.
      ja: 裏向きのカードをめくるほど、使える手が増えます。最初に配るまでに10枚めくれたゲームのほうが、コーチは多くクリアしています。まだめくれるうちに配ることは、めったにありません。
      pt-BR: Cada carta fechada que você abre dá mais opções. O treinador vence mais quando abre dez cartas antes da primeira distribuição, e raramente distribui enquanto pode abrir alguma.
      ru: Каждая открытая карта даёт новые возможности. Тренер чаще выигрывает партии, в которых открыл десять карт до первой раздачи, и редко раздаёт, пока может открыть ещё одну.
      zh-CN: 每翻开一张暗牌，就多一些选择。如果第一次发牌前就翻开了十张暗牌，教练的胜率会更高；只要还有暗牌可翻，它就很少发牌。
  suit:
    title:
      en: Of two ways, take the one in suit
      de: Hast du die Wahl, bleib in der Farbe
      es: Entre dos opciones, elige el mismo palo
      fr: Si possible, restez dans la couleur
      ja: 迷ったら同じマークに重ねる
      pt-BR: Entre dois caminhos, prefira o mesmo naipe
      ru: Из двух ходов выбирайте ход в масть
      zh-CN: 两种走法，选同花色的
    text:
      en: Cards of one suit move together, and mixed ones have to be taken apart again. When it can turn a card either way, the coach mostly stays in suit.
      de: Karten einer Farbe lassen sich zusammen bewegen, gemischte musst du wieder trennen. Wenn der Coach auf beiden Wegen eine Karte aufdecken kann, bleibt er meist in der Farbe.
      es: Las cartas de un palo se mueven juntas; las mezcladas hay que volver a separarlas. Cuando puede descubrir una carta de las dos maneras, el entrenador suele seguir el palo.
      fr: Les cartes de même couleur bougent ensemble, alors qu’il faudra séparer les cartes mélangées. Quand il peut retourner une carte des deux façons, le coach reste le plus souvent dans la couleur.
      ja: 同じマークのカードはまとめて動かせますが、マークが混ざると、あとで分け直すことになります。どちらに置いてもカードをめくれるなら、コーチはたいてい同じマークを選びます。
      pt-BR: Cartas do mesmo naipe andam juntas, e as misturadas precisam ser separadas depois. Quando pode abrir uma carta dos dois jeitos, o treinador costuma ficar no mesmo naipe.
      ru: Карты одной масти ходят вместе, а разномастные придётся снова разбирать. Если карту можно открыть и так и так, тренер обычно ходит в масть.
      zh-CN: 同花色的牌能一起移动，花色混杂的以后还得拆开。两种走法都能翻开暗牌时，教练大多选同花色的那种。
    label:
      en: The 8 of spades could go on the 9 of spades or the 9 of hearts. It goes on the spade, and a card turns.
      de: Die Pik-8 passt auf die Pik-9 und auf die Herz-9. Sie kommt auf die Pik-9, und eine Karte wird aufgedeckt.
      es: El 8 de picas podría ir sobre el 9 de picas o el 9 de corazones. Va sobre el de picas, y se descubre una carta.
      fr: Le 8 de pique peut aller sur le 9 de pique ou sur le 9 de cœur. Il va sur le pique, et une carte se retourne.
      ja: スペードの8は、スペードの9にもハートの9にも置けます。スペードに重ねると、カードが1枚めくれます。
      pt-BR: O 8 de espadas pode ir sobre o 9 de espadas ou o 9 de copas. Ele vai sobre o de espadas, e uma carta se abre.
      ru: Восьмёрку пик можно положить на девятку пик или на девятку червей. Она ложится на пиковую, и открывается карта.
      zh-CN: 黑桃8可以放到黑桃9或红桃9上。它放到了黑桃9上，一张暗牌翻开了。
    caption:
      en: The 8 fits on either 9. On the spade, the two can move as one.
      de: Die 8 passt auf beide Neunen. Auf Pik lassen sich die zwei zusammen bewegen.
      es: El 8 encaja en los dos nueves. Sobre el de picas, las dos cartas se mueven juntas.
      fr: Le 8 va sur l’un ou l’autre 9. Sur le pique, les deux cartes pourront bouger ensemble.
      ja: 8はどちらの9にも置けます。スペードに重ねれば、2枚まとめて動かせます。
      pt-BR: O 8 serve em qualquer um dos 9. Sobre o de espadas, os dois andam juntos.
      ru: Восьмёрка подходит к обеим девяткам. С пиковой они смогут ходить вместе.
      zh-CN: 8放在哪张9上都行。放在黑桃上，两张就能一起移动。
    piles: '# 9S | # # 8S | # 9H | > | # 9S 8S | # JS'
  gaps:
    title:
      en: Work for an empty pile
      de: Arbeite auf einen leeren Stapel hin
      es: Busca una columna vacía
      fr: Cherchez à vider une colonne
      ja: 空いた列を作る
      pt-BR: Busque uma coluna vazia
      ru: Добивайтесь пустой стопки
      zh-CN: 争取清空一列
    text:
      en: An empty pile lets you take mixed runs apart and put them together by suit, and afterwards it is empty again. With two or four suits, the coach wins far more often when it has had one before the first deal.
      de: Mit einem leeren Stapel kannst du gemischte Folgen trennen und nach Farben neu zusammenlegen, und danach ist er wieder leer. Mit zwei oder vier Farben gewinnt der Coach viel öfter, wenn er vor dem ersten Austeilen einen hatte.
      es: Una columna vacía te permite separar escaleras mezcladas y juntarlas por palos, y después vuelve a quedar vacía. Con dos o cuatro palos, el entrenador gana mucho más a menudo si ha tenido una antes de la primera tanda.
      fr: Une colonne vide permet de défaire les suites mélangées et de les refaire par couleur, après quoi elle est de nouveau vide. À deux ou quatre couleurs, le coach gagne bien plus souvent quand il en a eu une avant la première distribution.
      ja: 空いた列があれば、マークの混ざった並びを分けて、マークごとにそろえ直せます。終われば列はまた空きます。マーク2種や4種では、最初に配る前に列を空けられたときのほうが、コーチはずっと多くクリアしています。
      pt-BR: Uma coluna vazia permite separar cartas misturadas e juntá-las por naipe, e no fim ela fica vazia de novo. Com dois ou quatro naipes, o treinador vence muito mais quando consegue uma antes da primeira distribuição.
      ru: Через пустую стопку можно разобрать разномастные карты и собрать их по мастям, а потом она снова свободна. С двумя или четырьмя мастями тренер выигрывает гораздо чаще, если освободил стопку до первой раздачи.
      zh-CN: 有了空列，就能把花色混杂的牌拆开，再按花色接好，用完之后它还是空的。玩双花色或四花色时，如果第一次发牌前出现过空列，教练的胜率会高得多。
    label:
      en: Two mixed pairs of an 8 and a 7 are sorted into their suits by way of an empty pile.
      de: Zwei gemischte Paare aus 8 und 7 werden über einen leeren Stapel nach Farben sortiert.
      es: Dos parejas mezcladas de 8 y 7 se ordenan por palos con la ayuda de una columna vacía.
      fr: Deux paires mélangées, faites d’un 8 et d’un 7, sont triées par couleur grâce à une colonne vide.
      ja: マークの混ざった8と7の2組を、空いた列を使ってマークごとにそろえます。
      pt-BR: Dois pares misturados de 8 e 7 são arrumados por naipe com a ajuda de uma coluna vazia.
      ru: Две разномастные пары из восьмёрки и семёрки раскладываются по мастям через пустую стопку.
      zh-CN: 两组花色混杂的8和7，借助一个空列按花色理顺。
    caption:
      en: Three moves sort both suits, and the pile is still empty.
      de: Drei Züge sortieren beide Farben, und der Stapel ist wieder leer.
      es: Tres jugadas ordenan los dos palos, y la columna sigue vacía.
      fr: Trois coups trient les deux couleurs, et la colonne reste vide.
      ja: 3手で両方のマークがそろい、列は空いたままです。
      pt-BR: Três jogadas arrumam os dois naipes, e a coluna continua vazia.
      ru: Три хода — обе масти собраны, а стопка по-прежнему пуста.
      zh-CN: 三步理顺两种花色，空列还在。
    piles: '# ~8S 7H | # ~8H 7S | | > | # 8S 7S | # 8H 7H'
  tidy:
    title:
      en: Tidy up before you deal
      de: Räume auf, bevor du austeilst
      es: Ordena antes de repartir
      fr: Rangez avant de distribuer
      ja: 配る前に整える
      pt-BR: Arrume a mesa antes de distribuir
      ru: Перед раздачей наведите порядок
      zh-CN: 发牌前先整理
    text:
      en: A deal covers every pile. Join what you can in suit first, and fill your empty piles last, since what is in order under a deal is easier to get back.
      de: Beim Austeilen wird jeder Stapel bedeckt. Verbinde vorher in der Farbe, was geht, und fülle leere Stapel zuletzt. Was sortiert unter den neuen Karten liegt, bekommst du leichter zurück.
      es: Cada tanda tapa todas las columnas. Une primero lo que puedas por palos y deja para el final ocupar las columnas vacías, porque lo que queda en orden bajo una tanda es más fácil de recuperar.
      fr: Une distribution recouvre toutes les colonnes. Réunissez d’abord ce que vous pouvez par couleur, et remplissez vos colonnes vides en dernier, car ce qui est en ordre sous une distribution se récupère plus facilement.
      ja: 配ると、すべての列にカードが重なります。そろえておいたカードはあとで取り出しやすいので、まず同じマークをできるだけつなげ、空いた列は最後に埋めましょう。
      pt-BR: Uma distribuição cobre todas as colunas. Primeiro junte o que puder por naipe e deixe para ocupar as colunas vazias por último, pois o que fica em ordem embaixo das novas cartas é mais fácil de recuperar.
      ru: 'Раздача накрывает все стопки. Сначала соедините по мастям всё, что можно, а пустые стопки заполняйте в последнюю очередь: то, что лежит под раздачей по порядку, легче вернуть в игру.'
      zh-CN: 发牌会盖住每一列。先尽量把同花色的牌接好，最后再填空列，因为排好的牌即使被盖住，也更容易重新用上。
tipsFrom: coach
achievements:
  four-suits:
    name:
      en: All four suits
      de: Alle vier Farben
      es: Los cuatro palos
      fr: Les quatre couleurs
      ja: 4種制覇
      pt-BR: Os quatro naipes
      ru: Все четыре масти
      zh-CN: 四色俱全
    line:
      en: Win Spider with four suits, without help.
      de: Gewinne Spider mit vier Farben ohne Hilfe.
      es: Gana al Spider de cuatro palos sin ayuda.
      fr: Gagnez au Spider à quatre couleurs sans aide.
      ja: スパイダーのマーク4種を手助けなしでクリアする。
      pt-BR: Vença o Spider de quatro naipes sem ajuda.
      ru: Выиграйте в «Пауке» с четырьмя мастями без подсказок.
      zh-CN: 不用辅助，赢下四花色蜘蛛纸牌。
  four-suits-no-undo:
    name:
      en: Master of the web
      de: Meisterhaft gesponnen
      es: Telaraña maestra
      fr: Toile de maître
      ja: クモの巣の主
      pt-BR: Mestre da teia
      ru: Мастер паутины
      zh-CN: 织网大师
    line:
      en: Win Spider with four suits, without undo or help.
      de: Gewinne Spider mit vier Farben ohne Zurücknehmen und ohne Hilfe.
      es: Gana al Spider de cuatro palos sin deshacer y sin ayuda.
      fr: Gagnez au Spider à quatre couleurs sans annulation ni aide.
      ja: スパイダーのマーク4種を「戻す」も手助けもなしでクリアする。
      pt-BR: Vença o Spider de quatro naipes sem desfazer e sem ajuda.
      ru: Выиграйте в «Пауке» с четырьмя мастями без отмен и подсказок.
      zh-CN: 不用撤销和辅助，赢下四花色蜘蛛纸牌。
