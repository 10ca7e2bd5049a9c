name:
  en: Golf
  de: Golf
  es: Golf
  fr: Golf
  ja: ゴルフ
  pt-BR: Golfe
  ru: Гольф
  zh-CN: 高尔夫
otherNames:
  zh-CN: 高尔夫球
  other: One Foundation
line:
  en: Quick to play, and hard to win.
  de: Schnell gespielt, schwer gewonnen.
  es: Rápido de jugar y difícil de ganar.
  fr: Vite joué, difficile à gagner.
  ja: すぐ遊べて、クリアは難しめ。
  pt-BR: Rápido de jogar, difícil de vencer.
  ru: Играть быстро, выиграть трудно.
  zh-CN: 玩起来快，赢下来难。
title:
  en: Golf Solitaire
  de: Golf-Solitär
  es: Solitario Golf
  fr: Solitaire Golf
  ja: ゴルフ ソリティア
  pt-BR: Paciência Golfe
  ru: Пасьянс «Гольф»
  zh-CN: 高尔夫纸牌
summary:
  en: Quick to play, and hard to win. Clear seven piles, one rank up or down.
  de: Schnell gespielt, schwer gewonnen. Räume sieben Stapel ab, immer eins höher oder tiefer.
  es: Rápido de jugar y difícil de ganar. Despeja siete columnas, uno más o uno menos.
  fr: Vite joué, difficile à gagner. Videz sept colonnes, un rang plus haut ou plus bas.
  ja: すぐ遊べて、クリアは難しめ。1つ上か下のカードを取って、7列をなくします。
  pt-BR: Rápido de jogar, difícil de vencer. Limpe sete colunas, um acima ou um abaixo.
  ru: Играть быстро, выиграть трудно. Разберите семь стопок, снимая карты на одну старше или младше.
  zh-CN: 玩起来快，赢下来难。接大1或小1的牌，清空七列。
introduction:
  en: Clear seven piles by going one rank up or down. As in golf, the lowest score is the best.
  de: Räume sieben Stapel ab, immer eins höher oder tiefer. Wie beim Golf ist das niedrigste Ergebnis das beste.
  es: Despeja siete columnas subiendo o bajando de uno en uno. Como en el golf, la puntuación más baja es la mejor.
  fr: Videz sept colonnes en montant ou en descendant d’un rang. Comme au golf, le score le plus bas est le meilleur.
  ja: 1つ上か下のカードを取って、7列をなくします。ゴルフと同じで、スコアは少ないほど好成績です。
  pt-BR: Limpe sete colunas subindo ou descendo de um em um. Como no golfe, a menor pontuação é a melhor.
  ru: Разберите семь стопок, снимая карты на одну старше или младше. Как в гольфе, лучший счёт — наименьший.
  zh-CN: 接大1或小1的牌，清空七列。和高尔夫球一样，分数越低越好。
tips:
  chain:
    title:
      en: Look along the chain first
      de: Denk die Serie erst zu Ende
      es: Mira primero toda la cadena
      fr: Regardez d’abord toute la série
      ja: 先まで読んでから取る
      pt-BR: Olhe a série inteira antes
      ru: Сначала просчитайте серию
      zh-CN: 先看清能连多长
    text:
      en: When two cards fit, see how far each would take you. The coach starts the longest chain that it can see about three times in four.
      de: Wenn zwei Karten passen, sieh nach, wie weit du mit jeder kommst. Der Coach beginnt in etwa drei von vier Fällen die längste Serie, die er sieht.
      es: Cuando encajen dos cartas, mira hasta dónde te lleva cada una. El entrenador empieza la cadena más larga que ve unas tres de cada cuatro veces.
      fr: Quand deux cartes conviennent, voyez jusqu’où chacune vous mène. Le coach commence la plus longue série qu’il voit environ trois fois sur quatre.
      ja: 取れるカードが2枚あるときは、それぞれどこまで続くか確かめましょう。コーチはおよそ4回に3回、見えている中で一番長く続くほうを選びます。
      pt-BR: Quando duas cartas servem, veja até onde cada uma leva. O treinador começa a série mais longa que enxerga em cerca de três de cada quatro vezes.
      ru: Если подходят две карты, посмотрите, как далеко ведёт каждая. Примерно в трёх случаях из четырёх тренер начинает самую длинную серию, какую видит.
      zh-CN: 两张牌都能接时，看看各自能连多长。教练大约四次里有三次会选它看到的最长的那一串。
    label:
      en: A 6 and an 8 both fit the 7 on the waste. The 8 goes, and a 9 follows it.
      de: Eine 6 und eine 8 passen auf die 7 der Ablage. Die 8 wird gelegt, und eine 9 folgt ihr.
      es: Un 6 y un 8 encajan en el 7 del descarte. Sale el 8, y le sigue un 9.
      fr: Un 6 et un 8 vont tous deux sur le 7 de la défausse. Le 8 part, suivi d’un 9.
      ja: めくり札の7には、6も8もつながります。8を取ると、9が続きます。
      pt-BR: Um 6 e um 8 servem no 7 do descarte. Sai o 8, e um 9 vem depois.
      ru: К семёрке в сбросе подходят шестёрка и восьмёрка. Уходит восьмёрка, а за ней девятка.
      zh-CN: 6和8都能接翻牌堆的7。拿走8，9也跟着拿走。
    caption:
      en: The 6 fits the 7 too, but only the 8 leads on to the 9.
      de: Auch die 6 passt auf die 7, aber nur die 8 führt weiter zur 9.
      es: El 6 también encaja en el 7, pero solo el 8 lleva al 9.
      fr: Le 6 va aussi sur le 7, mais seul le 8 mène au 9.
      ja: 7には6もつながりますが、9まで続くのは8だけです。
      pt-BR: O 6 também serve no 7, mas só o 8 leva ao 9.
      ru: Шестёрка тоже подходит к семёрке, но к девятке ведёт только восьмёрка.
      zh-CN: 6也能接7，但只有8能再接上9。
    piles: 6D | 9C 8H | . | 7S | > | 7S 8H 9C
  ends:
    title:
      en: Take kings and aces when you can
      de: Nimm Könige und Asse, sobald es geht
      es: Retira reyes y ases cuando puedas
      fr: Prenez les rois et les as dès que possible
      ja: キングとエースは取れるうちに
      pt-BR: Tire reis e ases quando puder
      ru: Снимайте королей и тузов при случае
      zh-CN: K和A能拿就拿
    text:
      en: A king goes only on a queen, and an ace only on a 2, so they have half the chances of other cards. Given the choice, the coach takes one about three times in four.
      de: Ein König passt nur auf eine Dame und ein Ass nur auf eine Zwei. Sie haben also halb so viele Gelegenheiten wie andere Karten. Hat er die Wahl, nimmt der Coach sie in etwa drei von vier Fällen.
      es: Un rey solo va sobre una reina, y un as solo sobre un 2, así que tienen la mitad de ocasiones que las demás cartas. Si puede elegir, el entrenador los retira unas tres de cada cuatro veces.
      fr: 'Un roi ne va que sur une dame, et un as que sur un 2 : ils ont moitié moins d’occasions que les autres cartes. Quand il a le choix, le coach les prend environ trois fois sur quatre.'
      ja: キングはクイーンの次、エースは2の次にしか取れず、機会はほかのカードの半分です。選べるとき、コーチはおよそ4回に3回、これらを取ります。
      pt-BR: Um rei só vai sobre uma dama, e um ás só sobre um 2, então eles têm metade das chances das outras cartas. Quando pode escolher, o treinador os tira em cerca de três de cada quatro vezes.
      ru: Король кладётся только на даму, а туз — только на двойку, так что шансов у них вдвое меньше, чем у других карт. Если есть выбор, тренер снимает их примерно в трёх случаях из четырёх.
      zh-CN: K只能接在Q后面，A只能接在2后面，机会只有别的牌的一半。有得选时，教练大约四次里有三次会拿它们。
    label:
      en: A king and a jack both fit the queen on the waste. The king goes.
      de: Ein König und ein Bube passen auf die Dame der Ablage. Der König wird gelegt.
      es: Un rey y una jota encajan en la reina del descarte. Sale el rey.
      fr: Un roi et un valet vont tous deux sur la dame de la défausse. Le roi part.
      ja: めくり札のクイーンには、キングもジャックもつながります。キングを取ります。
      pt-BR: Um rei e um valete servem na dama do descarte. Sai o rei.
      ru: К даме в сбросе подходят король и валет. Уходит король.
      zh-CN: K和J都能接翻牌堆的Q。拿走的是K。
    caption:
      en: The jack can go on a 10 later. The king needs a queen.
      de: Der Bube passt später auch auf eine 10. Der König braucht eine Dame.
      es: La jota podrá ir luego sobre un 10. El rey necesita una reina.
      fr: Le valet pourra aller sur un 10. Le roi a besoin d’une dame.
      ja: ジャックは、あとで10の次にも取れます。キングにはクイーンが必要です。
      pt-BR: O valete pode ir depois sobre um 10. O rei precisa de uma dama.
      ru: Валета потом можно положить на десятку. Королю нужна дама.
      zh-CN: J以后还能接在10后面，K却只能靠Q。
    piles: 5C KD | 3H JC | . | QS | > | QS KD
  tall:
    title:
      en: Keep the piles level
      de: Halte die Stapel gleich hoch
      es: Mantén las columnas igualadas
      fr: Gardez les colonnes à la même hauteur
      ja: 列の長さをそろえる
      pt-BR: Mantenha as colunas niveladas
      ru: Разбирайте стопки равномерно
      zh-CN: 让各列长短均匀
    text:
      en: An empty pile offers no card, so one tall pile at the end leaves you little choice. Of two cards of one rank, the coach more often takes the one on the taller pile.
      de: Ein leerer Stapel bietet keine Karte, und mit einem einzigen hohen Stapel am Ende hast du kaum eine Wahl. Von zwei Karten gleichen Werts nimmt der Coach öfter die vom höheren Stapel.
      es: Una columna vacía no ofrece cartas, así que una sola columna larga al final te deja pocas opciones. De dos cartas del mismo valor, el entrenador elige más a menudo la de la columna más larga.
      fr: 'Une colonne vide n’offre aucune carte : une seule longue colonne à la fin laisse peu de choix. De deux cartes de même rang, le coach prend plus souvent celle de la colonne la plus longue.'
      ja: 空いた列からは何も取れないので、最後に長い列が1つ残ると選べる手が減ります。同じ数字が2枚あるとき、コーチは長い列のほうを多く選びます。
      pt-BR: Uma coluna vazia não oferece carta, então uma única coluna longa no fim deixa poucas opções. De duas cartas do mesmo valor, o treinador tira mais vezes a da coluna mais longa.
      ru: Из пустой стопки нечего взять, поэтому одна высокая стопка в конце почти не оставляет выбора. Из двух карт одного достоинства тренер чаще снимает ту, что в стопке повыше.
      zh-CN: 空列提供不了牌，最后只剩一长列时就没什么可选了。有两张点数相同的牌时，教练更常拿较长那列的。
  draw:
    title:
      en: Take before you draw
      de: Erst nehmen, dann ziehen
      es: Retira antes de robar
      fr: Prenez avant de piocher
      ja: めくる前に取る
      pt-BR: Tire antes de virar
      ru: Сначала снимайте, потом открывайте
      zh-CN: 先拿牌，再翻牌
    text:
      en: The stock has only 16 cards, and none comes round again. When a card fits, the coach takes one rather than draw about nine times in ten.
      de: Der Talon hat nur 16 Karten, und keine kommt wieder. Passt eine Karte, nimmt der Coach in etwa neun von zehn Fällen eine, statt zu ziehen.
      es: El mazo solo tiene 16 cartas, y ninguna vuelve. Cuando alguna carta encaja, el entrenador retira una en vez de robar unas nueve de cada diez veces.
      fr: La pioche n’a que 16 cartes, et aucune ne revient. Quand une carte convient, le coach en prend une au lieu de piocher environ neuf fois sur dix.
      ja: 山札は16枚だけで、めくり直しはできません。取れるカードがあるとき、コーチはおよそ10回に9回、めくらずに取ります。
      pt-BR: O monte tem só 16 cartas, e nenhuma volta. Quando alguma carta serve, o treinador tira uma em vez de virar em cerca de nove de cada dez vezes.
      ru: В колоде всего 16 карт, и ни одна не вернётся. Если есть подходящая карта, тренер примерно в девяти случаях из десяти снимает её, а не открывает новую.
      zh-CN: 发牌堆只有16张牌，翻过就不会再来。有牌可接时，教练大约十次里有九次会先拿牌，而不是翻牌。
tipsFrom: coach
achievements:
  cards-to-spare:
    name:
      en: Cards to spare
      de: Mit Vorsprung
      es: De sobra
      fr: De la marge
      ja: 余裕のホールアウト
      pt-BR: Com folga
      ru: С запасом
      zh-CN: 绰绰有余
    line:
      en: Win Golf with three or more cards left in the stock, without help.
      de: Gewinne Golf mit mindestens drei Karten im Talon, ohne Hilfe.
      es: Gana al Golf con tres o más cartas en el mazo, sin ayuda.
      fr: Gagnez au Golf avec au moins trois cartes dans la pioche, sans aide.
      ja: ゴルフを手助けなしで、山札を3枚以上残してクリアする。
      pt-BR: Vença o Golfe com três ou mais cartas no monte, sem ajuda.
      ru: Выиграйте в «Гольфе» без подсказок, оставив в колоде не меньше трёх карт.
      zh-CN: 不用辅助赢下高尔夫，且发牌堆至少剩三张。
