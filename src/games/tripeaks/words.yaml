name:
  en: TriPeaks
  de: TriPeaks
  es: TriPeaks
  fr: TriPeaks
  ja: トライピークス
  pt-BR: TriPeaks
  ru: Три пика
  zh-CN: 三峰纸牌
otherNames:
  en: Three Peaks, 3 Peaks, Tri Towers, Triple Peaks
  de: Drei Gipfel, Drei Türme
  es: Tres picos
  fr: Trois pics
  ja: トリピークス, スリーピークス
  pt-BR: Três picos
  ru: Три вершины, Три башни
  zh-CN: 三座山, 三塔
line:
  en: Clear three peaks, one up or one down.
  de: Räume drei Gipfel ab, eins höher oder tiefer.
  es: Despeja tres picos, uno más o uno menos.
  fr: Dégagez trois pics, un rang plus haut ou plus bas.
  ja: 1つ上か下のカードで3つの山を崩します。
  pt-BR: Limpe três picos, um acima ou um abaixo.
  ru: Снимайте карты на одну старше или младше.
  zh-CN: 接大1或小1的牌，清空三座山峰。
title:
  en: TriPeaks Solitaire
  de: TriPeaks-Solitär
  es: Solitario TriPeaks
  fr: Solitaire TriPeaks
  ja: トライピークス ソリティア
  pt-BR: Paciência TriPeaks
  ru: Пасьянс «Три пика»
  zh-CN: 三峰纸牌（TriPeaks）
summary:
  en: Quick and light. Clear three peaks in chains of cards, one up or one down.
  de: Schnell und leicht. Räume drei Gipfel in Serien ab, immer eins höher oder tiefer.
  es: Rápido y ligero. Despeja tres picos encadenando cartas, uno más o uno menos.
  fr: Rapide et léger. Dégagez trois pics par séries de cartes, un rang plus haut ou plus bas.
  ja: 手軽に遊べます。1つ上か下のカードをつなげて、3つの山を崩します。
  pt-BR: Rápido e leve. Limpe três picos com séries de cartas, um acima ou um abaixo.
  ru: Быстро и легко. Разберите три вершины сериями карт на одну старше или младше.
  zh-CN: 轻松快捷。连续接大1或小1的牌，清空三座山峰。
introduction:
  en: Clear three peaks by going one rank up or down. The longer the chain, the more it scores.
  de: Räume drei Gipfel ab, immer eins höher oder tiefer. Je länger die Serie, desto mehr Punkte.
  es: Despeja tres picos subiendo o bajando de uno en uno. Cuanto más larga la cadena, más puntos.
  fr: Dégagez trois pics en montant ou en descendant d’un rang. Plus la série est longue, plus elle rapporte.
  ja: 1つ上か下のカードを取って、3つの山を崩します。長く続けるほど高得点です。
  pt-BR: Limpe três picos subindo ou descendo de um em um. Quanto mais longa a série, mais pontos.
  ru: Разберите три вершины, снимая карты на одну старше или младше. Чем длиннее серия, тем больше очков.
  zh-CN: 接大1或小1的牌，清空三座山峰。连得越长，得分越高。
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
    piles: 6D | 8H | 9C | . | 7S | > | 7S 8H 9C
  turn:
    title:
      en: Turn cards over
      de: Decke Karten auf
      es: Descubre cartas
      fr: Retournez des cartes
      ja: カードを表にする
      pt-BR: Abra cartas
      ru: Открывайте карты
      zh-CN: 多翻开暗牌
    text:
      en: The more cards are free, the likelier it is that one fits. Given the choice, the coach takes the card that leaves most of them free about three times in four.
      de: Je mehr Karten frei sind, desto eher passt eine. Hat er die Wahl, nimmt der Coach in etwa drei von vier Fällen die Karte, nach der die meisten frei sind.
      es: Cuantas más cartas libres, más fácil es que alguna encaje. Si puede elegir, el entrenador retira la que deja más libres unas tres de cada cuatro veces.
      fr: Plus il y a de cartes libres, plus il y a de chances que l’une convienne. Quand il a le choix, le coach prend celle qui en laisse le plus environ trois fois sur quatre.
      ja: 出ているカードが多いほど、つながりやすくなります。選べるとき、コーチはおよそ4回に3回、出ているカードが一番多くなるほうを取ります。
      pt-BR: Quanto mais cartas livres, maior a chance de alguma servir. Quando pode escolher, o treinador tira a que deixa mais cartas livres em cerca de três de cada quatro vezes.
      ru: Чем больше свободных карт, тем вероятнее, что одна подойдёт. Если есть выбор, тренер примерно в трёх случаях из четырёх снимает ту, после которой их больше всего.
      zh-CN: 露出的牌越多，越容易接上。有得选时，教练大约四次里有三次会拿能让最多牌露出的那张。
    label:
      en: Two 8s fit the 7 on the waste. The one that covers a card goes, and that card turns.
      de: Zwei Achten passen auf die 7 der Ablage. Gelegt wird die, die auf einer Karte liegt, und diese wird aufgedeckt.
      es: Dos ochos encajan en el 7 del descarte. Sale el que tapa una carta, y esta se descubre.
      fr: Deux 8 vont sur le 7 de la défausse. Celui qui couvre une carte part, et elle se retourne.
      ja: めくり札の7につながる8が2枚あります。下にカードがあるほうを取ると、そのカードが表になります。
      pt-BR: Dois 8 servem no 7 do descarte. Sai o que cobre uma carta, e ela se abre.
      ru: К семёрке в сбросе подходят две восьмёрки. Уходит та, под которой есть карта, и эта карта открывается.
      zh-CN: 两张8都能接翻牌堆的7。拿走压着牌的那张，暗牌就翻开了。
    caption:
      en: Either 8 fits the 7. Take the one that turns a card.
      de: Beide Achten passen auf die 7. Nimm die, die eine Karte aufdeckt.
      es: Los dos ochos encajan en el 7. Retira el que descubre una carta.
      fr: Les deux 8 vont sur le 7. Prenez celui qui retourne une carte.
      ja: どちらの8も7につながります。カードが表になるほうを取りましょう。
      pt-BR: Qualquer 8 serve no 7. Tire o que abre uma carta.
      ru: К семёрке подходят обе восьмёрки. Снимите ту, что откроет карту.
      zh-CN: 两张8都能接7。选能翻开暗牌的那张。
    piles: '# / 8H . | 8C | . | 7S | > | QD | 7S 8H'
  corner:
    title:
      en: Turn back, and go round the corner
      de: Kehr um, und geh über das Ass
      es: Cambia de sentido y pasa por el as
      fr: Changez de sens, et passez par l’as
      ja: 折り返しと、キングとエースを使う
      pt-BR: Mude de sentido e passe pelo ás
      ru: Меняйте направление и идите через туза
      zh-CN: 可以折返，也可以绕圈
    text:
      en: A chain may change direction at any card, and goes on between king and ace. So queen, king, ace, 2, ace is one chain, and each of its cards scores more than the last.
      de: Eine Serie darf bei jeder Karte die Richtung wechseln und geht zwischen König und Ass weiter. Dame, König, Ass, 2, Ass ist also eine Serie, und jede ihrer Karten bringt mehr als die vorige.
      es: Una cadena puede cambiar de sentido en cualquier carta, y sigue entre el rey y el as. Así, reina, rey, as, 2, as es una sola cadena, y cada carta puntúa más que la anterior.
      fr: Une série peut changer de sens à chaque carte, et continue entre le roi et l’as. Dame, roi, as, 2, as forment donc une seule série, où chaque carte rapporte plus que la précédente.
      ja: どのカードでも折り返せて、キングとエースもつながります。クイーン、キング、エース、2、エースもひと続きで、1枚ごとに得点が上がります。
      pt-BR: Uma série pode mudar de sentido em qualquer carta, e continua entre o rei e o ás. Assim, dama, rei, ás, 2, ás é uma série só, e cada carta vale mais que a anterior.
      ru: Серия может повернуть на любой карте и не прерывается между королём и тузом. Дама, король, туз, двойка, туз — это одна серия, и каждая карта в ней дороже предыдущей.
      zh-CN: 连消可以在任何一张牌上改变方向，K和A也能相接。所以Q、K、A、2、A是一串，每张的得分都比前一张高。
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
      en: The stock has only 23 cards, and none comes round again. When a card fits, the coach takes one rather than draw about nine times in ten.
      de: Der Talon hat nur 23 Karten, und keine kommt wieder. Passt eine Karte, nimmt der Coach in etwa neun von zehn Fällen eine, statt zu ziehen.
      es: El mazo solo tiene 23 cartas, y ninguna vuelve. Cuando alguna carta encaja, el entrenador retira una en vez de robar unas nueve de cada diez veces.
      fr: La pioche n’a que 23 cartes, et aucune ne revient. Quand une carte convient, le coach en prend une au lieu de piocher environ neuf fois sur dix.
      ja: 山札は23枚だけで、めくり直しはできません。取れるカードがあるとき、コーチはおよそ10回に9回、めくらずに取ります。
      pt-BR: O monte tem só 23 cartas, e nenhuma volta. Quando alguma carta serve, o treinador tira uma em vez de virar em cerca de nove de cada dez vezes.
      ru: В колоде всего 23 карты, и ни одна не вернётся. Если есть подходящая карта, тренер примерно в девяти случаях из десяти снимает её, а не открывает новую.
      zh-CN: 发牌堆只有23张牌，翻过就不会再来。有牌可接时，教练大约十次里有九次会先拿牌，而不是翻牌。
tipsFrom: coach
achievements:
  long-chain:
    name:
      en: Chain reaction
      de: Kettenreaktion
      es: Reacción en cadena
      fr: Réaction en chaîne
      ja: 大連鎖
      pt-BR: Reação em cadeia
      ru: Цепная реакция
      zh-CN: 连锁反应
    line:
      en: Finish a game of TriPeaks with a chain of 12 cards in it, without help.
      de: Beende eine Partie TriPeaks mit einer Kette aus 12 Karten, ohne Hilfe.
      es: Termina una partida de TriPeaks con una cadena de 12 cartas, sin ayuda.
      fr: Terminez une partie de TriPeaks avec une chaîne de 12 cartes, sans aide.
      ja: トライピークスで手助けなしで12枚続けて取り、ゲームを終える。
      pt-BR: Termine uma partida de TriPeaks com 12 cartas seguidas, sem ajuda.
      ru: Закончите партию в «Три пика», сняв 12 карт подряд, без подсказок.
      zh-CN: 不用辅助，在三峰纸牌中连消12张并结束该局。
