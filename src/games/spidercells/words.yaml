name: SpiderCells
otherNames:
  en: Spider Cells
  de: Spinnenzellen
  es: Celdas de araña
  fr: Cellules d’araignée
  ja: スパイダーセルズ
  pt-BR: Células de aranha
  ru: Спайдерселлс
  zh-CN: 蜘蛛空当
line:
  en: All cards face up. Sort each pile.
  de: Alle Karten offen. Sortiere jeden Stapel.
  es: Todo a la vista. Ordena cada columna.
  fr: Toutes les cartes visibles. Triez chaque colonne.
  ja: すべて表向き。各列を順番に並べます。
  pt-BR: Cartas abertas. Arrume cada coluna.
  ru: Все карты открыты. Наведите порядок в стопках.
  zh-CN: 全是明牌，理顺各列。
title:
  en: SpiderCells solitaire
  de: SpiderCells Solitär
  es: Solitario SpiderCells
  fr: Solitaire SpiderCells
  ja: SpiderCells ソリティア
  pt-BR: Paciência SpiderCells
  ru: Пасьянс SpiderCells
  zh-CN: SpiderCells纸牌游戏
summary:
  en: Every card face up, four free cells. Sort each pile into a run.
  de: Alle Karten offen, vier freie Zellen. Sortiere jeden Stapel zu einer Folge.
  es: Todas las cartas a la vista y cuatro celdas libres. Ordena cada columna en escalera.
  fr: Toutes les cartes visibles, quatre cellules libres. Faites de chaque colonne une suite.
  ja: カードはすべて表向きで、フリーセルは4つ。どの列も連番にそろえます。
  pt-BR: Todas as cartas abertas, quatro células livres. Faça de cada coluna uma sequência.
  ru: Все карты открыты, есть четыре ячейки. Соберите каждую стопку в цепочку.
  zh-CN: 全是明牌，四个空当。把每一列都理成顺子。
introduction:
  en: Untangle eight piles until each one runs down in alternating colours, in as few moves as you can.
  de: Entwirre acht Stapel in möglichst wenigen Zügen, bis jeder absteigend liegt, mit Rot und Schwarz im Wechsel.
  es: Desenreda ocho columnas hasta que cada una baje en escalera alternando colores, con el menor número de jugadas que puedas.
  fr: Démêlez huit colonnes jusqu’à ce que chacune descende en alternant rouge et noir, en aussi peu de coups que possible.
  ja: 8列のカードを、できるだけ少ない手数で、どの列も赤黒交互の大きい順になるようにそろえます。
  pt-BR: Arrume oito colunas até que cada uma fique em ordem decrescente e com cores alternadas, com o mínimo de jogadas que conseguir.
  ru: Распутайте восемь стопок, чтобы в каждой карты шли по убыванию с чередованием цвета. Чем меньше ходов, тем лучше.
  zh-CN: 用尽量少的步数整理八列牌，让每一列都从大到小、红黑交替。
levels:
  en: 'New games need one, two, three or all four cells:'
  de: 'Neue Partien brauchen eine, zwei, drei oder alle vier Zellen:'
  es: 'Las partidas nuevas requieren una, dos, tres o las cuatro celdas:'
  fr: 'Les nouvelles parties demandent une, deux, trois ou quatre cellules :'
  ja: 新しいゲームで必要なフリーセルの数（1つ、2つ、3つ、4つ全部）：
  pt-BR: 'Os novos jogos exigem uma, duas, três ou as quatro células:'
  ru: 'В новых партиях нужны одна, две, три или все четыре ячейки:'
  zh-CN: 新牌局由易到难，分别要用一个、两个、三个、四个空当：
aboutLevels:
  en: 'A deal’s level is the fewest cells that it can be won with: one or none for Easy, two for Medium, three for Hard, and all four for Expert. Choose one under the game’s name.'
  de: 'Die Stufe eines Blatts richtet sich danach, wie viele Zellen man zum Gewinnen mindestens braucht: eine oder keine bei „Leicht“, zwei bei „Mittel“, drei bei „Schwer“ und alle vier bei „Profi“. Um sie zu wählen, tippe auf den Namen des Spiels.'
  es: 'El nivel de un reparto es el mínimo de celdas con que se puede ganar: una o ninguna en Fácil, dos en Medio, tres en Difícil y las cuatro en Experto. Elígelo bajo el nombre del juego.'
  fr: 'Le niveau d’une donne est le minimum de cellules qu’il faut pour la gagner : une ou aucune pour Facile, deux pour Moyen, trois pour Difficile et les quatre pour Expert. Touchez le nom du jeu pour le choisir.'
  ja: 難易度は、クリアに最低限必要なフリーセルの数で決まります。1つ以下なら初級、2つなら中級、3つなら上級、4つ全部なら達人です。ゲーム名を押すと選べます。
  pt-BR: 'O nível de uma mão é o mínimo de células com que dá para vencê-la: uma ou nenhuma no Fácil, duas no Médio, três no Difícil e as quatro no Mestre. Escolha o nível abaixo do nome do jogo.'
  ru: 'Уровень расклада — это наименьшее число ячеек, с которым его можно выиграть: одна или ни одной — «Лёгкий», две — «Средний», три — «Трудный», все четыре — «Эксперт». Выбрать уровень можно под названием игры.'
  zh-CN: 牌局的难度取决于获胜最少要用几个空当：不用或只用一个为“简单”，两个为“中等”，三个为“困难”，四个都要用为“专家”。可在游戏名称下方选择难度。
tips:
  breaks:
    title:
      en: Sort a card with each move
      de: Sortiere mit jedem Zug eine Karte
      es: Ordena una carta con cada jugada
      fr: Triez une carte à chaque coup
      ja: 1手ごとに1枚そろえる
      pt-BR: Arrume uma carta a cada jogada
      ru: Каждым ходом убирайте помеху
      zh-CN: 每步理顺一张牌
    text:
      en: A card is unsorted if it lies on one that it does not follow. Each takes a move to put right, so look first for such a move. In a perfect game, most moves either do that or bring a card back from a cell.
      de: Eine Karte ist unsortiert, wenn sie auf einer liegt, zu der sie nicht passt. Jede davon kostet einen Zug, also suche zuerst nach einem Zug, der eine sortiert. In einer perfekten Partie tun die meisten Züge das oder holen eine Karte aus einer Zelle zurück.
      es: Una carta está sin ordenar si está sobre otra con la que no forma escalera. Ordenar cada una cuesta una jugada, así que busca primero las jugadas que lo consigan. En una partida perfecta, la mayoría de las jugadas hacen eso o sacan una carta de una celda.
      fr: 'Une carte est mal placée si elle ne fait pas suite à celle qu’elle recouvre. Il faut un coup pour ranger chacune d’elles : cherchez donc d’abord un tel coup. Dans une partie parfaite, la plupart des coups rangent une carte ou libèrent une cellule.'
      ja: つながらないカードの上にあるカードが「未整列」です。1枚直すのに1手かかるので、まずはそういう手を探しましょう。最短の手順では、ほとんどの手が、未整列を直す手か、フリーセルからカードを戻す手です。
      pt-BR: Uma carta está fora de ordem quando não forma sequência com a que ela cobre. Arrumar cada uma custa uma jogada, então procure primeiro uma jogada assim. Em uma partida perfeita, a maioria das jogadas faz isso ou traz uma carta de volta de uma célula.
      ru: Помеха — это карта, которая лежит на неподходящей карте. На каждую нужен ход, поэтому сначала ищите именно такие ходы. В идеальной партии большинство ходов либо убирает помеху, либо возвращает карту из ячейки.
      zh-CN: 一张牌如果和它压着的牌接不上，就是待整理的牌。每张都要花一步来理顺，所以先找这样的走法。在完美的赢法中，大多数时候，一步不是理顺一张牌，就是从空当取回一张牌。
    label:
      en: The 4 of hearts moves off the jack of spades and onto the 5 of clubs.
      de: Die Herz-4 kommt vom Pik-Buben auf die Kreuz-5.
      es: El 4 de corazones deja la jota de picas y se coloca sobre el 5 de tréboles.
      fr: Le 4 de cœur quitte le valet de pique et va sur le 5 de trèfle.
      ja: ハートの4を、スペードのジャックの上からクラブの5の上へ動かします。
      pt-BR: O 4 de copas sai de cima do valete de espadas e vai para cima do 5 de paus.
      ru: Четвёрка червей переходит с валета пик на пятёрку треф.
      zh-CN: 红桃4从黑桃J上移到梅花5上。
    caption:
      en: One move, and both piles are in order.
      de: Ein Zug, und beide Stapel sind sortiert.
      es: Una jugada, y las dos columnas quedan en orden.
      fr: Un seul coup, et les deux colonnes sont en ordre.
      ja: 1手で、両方の列がそろいます。
      pt-BR: Uma jogada, e as duas colunas ficam em ordem.
      ru: Один ход — и обе стопки в порядке.
      zh-CN: 只走一步，两列都理顺了。
    piles: QD JS 4H | 6D 5C | > | QD JS | 6D 5C 4H
  cells:
    title:
      en: Use the cells, with a way out
      de: Nutze die Zellen, aber mit Rückweg
      es: Usa las celdas, pero con salida
      fr: Utilisez les cellules, en prévoyant la sortie
      ja: フリーセルは出口を決めてから使う
      pt-BR: Use as células pensando na saída
      ru: Занимая ячейку, знайте, как её освободить
      zh-CN: 用空当，先想好出路
    text:
      en: Perfect games use the cells freely, but seldom fill all four. A visit to a cell costs an extra move, so know which card will take it back before you go in.
      de: In perfekten Partien werden die Zellen oft genutzt, aber selten alle vier belegt. Der Umweg über eine Zelle kostet einen Zug mehr. Überlege also vorher, wo du die Karte später wieder anlegen kannst.
      es: Las partidas perfectas usan las celdas sin miedo, pero rara vez llenan las cuatro. Pasar por una celda cuesta una jugada más, así que antes de meter una carta, piensa sobre cuál volverá.
      fr: 'Les parties parfaites se servent volontiers des cellules, mais remplissent rarement les quatre. Un passage par une cellule coûte un coup de plus : avant d’y mettre une carte, sachez sur laquelle elle reviendra.'
      ja: 最短の手順でもフリーセルはよく使いますが、4つとも埋めることはめったにありません。フリーセルに寄ると1手余分にかかるので、どのカードの上に戻すかを決めてから入れましょう。
      pt-BR: As partidas perfeitas usam as células à vontade, mas raramente ocupam as quatro. Passar por uma célula custa uma jogada a mais, então, antes de pôr uma carta ali, saiba qual vai recebê-la de volta.
      ru: В идеальных партиях ячейки занимают охотно, но редко все четыре. Карта в ячейке обходится в лишний ход, поэтому заранее решите, куда вы её потом переложите.
      zh-CN: 完美的赢法会放手使用空当，但很少把四个都占满。进一次空当就要多花一步，所以放进去之前，先想好以后把它接到哪张牌上。
  gaps:
    title:
      en: Empty a pile early
      de: Leere früh einen Stapel
      es: Vacía pronto una columna
      fr: Videz une colonne sans tarder
      ja: 早めに列を空ける
      pt-BR: Esvazie uma coluna cedo
      ru: Освободите стопку пораньше
      zh-CN: 尽早清空一列
    text:
      en: An empty pile takes a whole run, and a king that lies on another card can end up nowhere else. Start with the pile that has the fewest unsorted cards.
      de: Auf einen leeren Stapel passt eine ganze Folge, und ein König, der auf einer anderen Karte liegt, kann am Ende nirgends sonst hin. Beginne mit dem Stapel, der die wenigsten unsortierten Karten hat.
      es: Una columna vacía admite una escalera entera, y es el único destino posible para un rey que está sobre otra carta. Empieza por la columna con menos cartas sin ordenar.
      fr: Une colonne vide accepte une suite entière, et un roi posé sur une autre carte ne peut finir nulle part ailleurs. Commencez par la colonne qui a le moins de cartes à trier.
      ja: 空いた列には連番ごと置けます。また、ほかのカードの上にあるキングは、最後には空いた列に置くしかありません。未整列のカードがいちばん少ない列から始めましょう。
      pt-BR: Uma coluna vazia aceita uma sequência inteira, e é o único destino final de um rei que está sobre outra carta. Comece pela coluna com menos cartas fora de ordem.
      ru: В пустую стопку входит целая цепочка, а королю, который лежит на другой карте, больше некуда деться. Начните со стопки, где меньше всего помех.
      zh-CN: 空列能放下整组顺子，而压在别的牌上的K，最终也只能放到空列。先从待整理的牌最少的那一列入手。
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
      en: Now there is room for a king.
      de: Jetzt ist Platz für einen König.
      es: Ahora hay espacio para un rey.
      fr: Il y a maintenant de la place pour un roi.
      ja: これでキングの置き場所ができました。
      pt-BR: Agora há espaço para um rei.
      ru: Теперь есть место для короля.
      zh-CN: 现在K有地方放了。
    piles: 8D 7C | 9S | > | | 9S 8D 7C
  sorted:
    title:
      en: Leave sorted piles alone
      de: Lass sortierte Stapel in Ruhe
      es: No toques las columnas ordenadas
      fr: Ne touchez pas aux colonnes triées
      ja: そろった列は動かさない
      pt-BR: Não mexa nas colunas em ordem
      ru: Не трогайте готовые стопки
      zh-CN: 理顺的列不必再动
    text:
      en: You need not join the runs up. Joining two wastes a move, unless you need the pile that it frees.
      de: Du musst die Folgen nicht verbinden. Damit verschenkst du einen Zug, außer du brauchst den Stapel, der dabei frei wird.
      es: No hace falta unir las escaleras. Unir dos desperdicia una jugada, salvo que necesites la columna que queda libre.
      fr: Il est inutile de réunir les suites. En réunir deux fait perdre un coup, sauf si vous avez besoin de la colonne ainsi libérée.
      ja: 連番どうしをつなげる必要はありません。列を空けたいとき以外は、つなげると1手むだになります。
      pt-BR: Não é preciso juntar as sequências. Juntar duas desperdiça uma jogada, a não ser que você precise da coluna que fica livre.
      ru: Соединять цепочки не нужно. Это лишний ход, если только вам не нужна стопка, которая при этом освободится.
      zh-CN: 顺子不必接在一起。把两组接起来会浪费一步，除非你正需要借此腾出一列。
tipsFrom: solver
achievements:
  expert:
    name:
      en: Deep thinker
      de: Kluger Kopf
      es: Mente brillante
      fr: Tête bien faite
      ja: 読みの達人
      pt-BR: Mente brilhante
      ru: Светлая голова
      zh-CN: 深思熟虑
    line:
      en: Win an Expert deal of SpiderCells without help.
      de: Gewinne SpiderCells auf der Stufe Profi ohne Hilfe.
      es: Gana al SpiderCells en nivel Experto sin ayuda.
      fr: Gagnez à SpiderCells au niveau Expert sans aide.
      ja: SpiderCellsの達人を手助けなしでクリアする。
      pt-BR: Vença o SpiderCells no nível Mestre sem ajuda.
      ru: Выиграйте в SpiderCells на уровне «Эксперт» без подсказок.
      zh-CN: 不用辅助，赢下SpiderCells的专家牌局。
  perfect:
    name:
      en: Flawless
      de: Makellos
      es: Impecable
      fr: Sans faute
      ja: 完全無欠
      pt-BR: Impecável
      ru: Безупречно
      zh-CN: 完美无瑕
    line:
      en: Win SpiderCells on par, without help.
      de: Gewinne SpiderCells mit Par, ohne Hilfe.
      es: Gana al SpiderCells en el par, sin ayuda.
      fr: Gagnez à SpiderCells dans le par, sans aide.
      ja: SpiderCellsを手助けなしで基準手数でクリアする。
      pt-BR: Vença o SpiderCells na meta, sem ajuda.
      ru: Выиграйте в SpiderCells за эталонное число ходов без подсказок.
      zh-CN: 不用辅助，以标准步数赢下SpiderCells。
