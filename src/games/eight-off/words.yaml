name:
  ja: エイトオフ
  ru: Восемь ячеек
  zh-CN: 八空当接龙
  other: Eight Off
otherNames:
  en: 8 Off, Eight Cells
  de: Acht Zellen
  es: Ocho fuera, Ocho celdas
  fr: Huit cellules
  ja: 8オフ
  pt-BR: Oito fora, Oito células
  ru: 8 ячеек, Восемь в сторону
  zh-CN: 八个空当
line:
  en: All cards face up, and eight cells to help.
  de: Alle Karten offen, dazu acht Zellen.
  es: Todo a la vista, con ocho celdas de apoyo.
  fr: Toutes les cartes visibles, huit cellules pour vous aider.
  ja: すべて表向き。8つのフリーセルが頼りです。
  pt-BR: Cartas abertas e oito células para ajudar.
  ru: Все карты открыты, в помощь восемь ячеек.
  zh-CN: 全是明牌，八个空当。
title:
  en: Eight Off Solitaire
  de: Eight Off Solitär
  es: Solitario Eight Off
  fr: Solitaire Eight Off
  ja: エイトオフ ソリティア
  pt-BR: Paciência Eight Off
  ru: Пасьянс «Восемь ячеек»
  zh-CN: 八空当接龙
introduction:
  en: Send all four suits to the foundations. Piles are built in suit, and there are eight cells to help.
  de: Bring alle vier Farben auf die Zielstapel. Angelegt wird in derselben Farbe, und acht Zellen helfen dir.
  es: Sube los cuatro palos a las bases. Las columnas se forman por palos, y tienes ocho celdas de apoyo.
  fr: Montez les quatre familles sur les fondations. On empile dans la même famille, avec huit cellules pour vous aider.
  ja: 8つのフリーセルを使い、同じマークで重ねながら、すべてのカードを組札へ移します。
  pt-BR: Leve os quatro naipes para as bases. As colunas seguem o naipe, e há oito células para ajudar.
  ru: Соберите все четыре масти в домах. Карты кладут в масть, а в помощь вам восемь ячеек.
  zh-CN: 把四种花色全部收起。各列按同花色叠放，有八个空当可用。
tips:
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
