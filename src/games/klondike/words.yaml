name:
  en: Solitaire (Klondike)
  de: Solitär (Klondike)
  es: Solitario (Klondike)
  fr: Solitaire (Klondike)
  ja: ソリティア（クロンダイク）
  pt-BR: Paciência (Klondike)
  ru: Косынка (Клондайк)
  zh-CN: 纸牌接龙
otherNames:
  en: Patience, Classic Solitaire, Fascination
  de: Klassisches Solitär, Kleine Harfe
  es: Solitario clásico, Paciencia
  fr: Réussite, Solitaire classique
  ja: ペイシェンス, クラシックソリティア
  pt-BR: Solitário, Paciência clássica
  ru: Солитер, Классический пасьянс
  zh-CN: 克朗代克, 经典纸牌
# In the table's header, which has room for about twelve letters.
short:
  en: Solitaire
  de: Solitär
  es: Solitario
  fr: Solitaire
  ja: ソリティア
  pt-BR: Paciência
  ru: Косынка
  zh-CN: 纸牌接龙
games:
  klondike-1:
    name:
      en: Solitaire (Klondike), Draw 1
      de: Solitär (Klondike), 1 Karte
      es: Solitario (Klondike), 1 carta
      fr: Solitaire (Klondike), 1 carte
      ja: ソリティア 1枚めくり
      pt-BR: Paciência (Klondike), Virar 1
      ru: Косынка (Клондайк), по 1 карте
      zh-CN: 纸牌接龙（翻1张）
    line:
      en: The classic, turning one card at a time.
      de: Der Klassiker. Du ziehst je eine Karte.
      es: El clásico, robando de una en una.
      fr: Le classique, en piochant une carte à la fois.
      ja: おなじみのクロンダイク。1枚ずつめくります。
      pt-BR: O clássico, virando uma carta por vez.
      ru: Классика, из колоды по одной карте.
      zh-CN: 经典玩法，一次一张。
  klondike-3:
    name:
      en: Solitaire (Klondike), Draw 3
      de: Solitär (Klondike), 3 Karten
      es: Solitario (Klondike), 3 cartas
      fr: Solitaire (Klondike), 3 cartes
      ja: ソリティア 3枚めくり
      pt-BR: Paciência (Klondike), Virar 3
      ru: Косынка (Клондайк), по 3 карты
      zh-CN: 纸牌接龙（翻3张）
    line:
      en: The classic, turning three cards at a time.
      de: Der Klassiker. Du ziehst je drei Karten.
      es: El clásico, robando de tres en tres.
      fr: Le classique, en piochant trois cartes à la fois.
      ja: おなじみのクロンダイク。3枚ずつめくります。
      pt-BR: O clássico, virando três cartas por vez.
      ru: Классика, из колоды по три карты.
      zh-CN: 经典玩法，一次三张。
  klondike-1-vegas:
    name:
      en: Vegas, Draw 1
      de: Vegas, 1 Karte
      es: Vegas, 1 carta
      fr: Vegas, 1 carte
      ja: ベガス 1枚めくり
      pt-BR: Vegas, Virar 1
      ru: Вегас, по 1 карте
      zh-CN: 维加斯（翻1张）
    line:
      en: One pass, for play money.
      de: Ein Durchgang, um Spielgeld.
      es: Una vuelta, con dinero ficticio.
      fr: Un seul tour, en argent fictif.
      ja: 山札は1周。遊びのお金を賭けます。
      pt-BR: Uma passada, com dinheiro fictício.
      ru: Один круг, игровые деньги.
      zh-CN: 只翻一遍，用游戏币。
  klondike-3-vegas:
    name:
      en: Vegas, Draw 3
      de: Vegas, 3 Karten
      es: Vegas, 3 cartas
      fr: Vegas, 3 cartes
      ja: ベガス 3枚めくり
      pt-BR: Vegas, Virar 3
      ru: Вегас, по 3 карты
      zh-CN: 维加斯（翻3张）
    line:
      en: Three passes, for play money.
      de: Drei Durchgänge, um Spielgeld.
      es: Tres vueltas, con dinero ficticio.
      fr: Trois tours, en argent fictif.
      ja: 山札は3周。遊びのお金を賭けます。
      pt-BR: Três passadas, com dinheiro fictício.
      ru: Три круга, игровые деньги.
      zh-CN: 可翻三遍，用游戏币。
title:
  en: Solitaire (Klondike)
  de: Solitär (Klondike)
  es: Solitario (Klondike)
  fr: Solitaire (Klondike)
  ja: ソリティア（クロンダイク）
  pt-BR: Paciência (Klondike)
  ru: Пасьянс «Косынка» (Клондайк)
  zh-CN: 纸牌接龙（Klondike）
summary:
  en: The classic. Uncover seven piles and send each suit home in order.
  de: Der Klassiker. Decke sieben Stapel auf und bring jede Farbe der Reihe nach ins Ziel.
  es: El clásico. Descubre siete columnas y sube cada palo a su base, en orden.
  fr: Le grand classique. Dévoilez sept colonnes et montez chaque famille dans l’ordre.
  ja: おなじみの定番。7列のカードをめくり、マークごとに順番に組札へ移します。
  pt-BR: O clássico. Abra as sete colunas e leve cada naipe para a base, em ordem.
  ru: Классика. Разберите семь стопок и соберите каждую масть в доме по порядку.
  zh-CN: 经典玩法。翻开七列牌，按顺序收齐每种花色。
introduction:
  en: Uncover seven piles, and send all four suits to the foundations from ace to king.
  de: Decke sieben Stapel auf und bring alle vier Farben vom Ass bis zum König auf die Zielstapel.
  es: Descubre siete columnas y sube los cuatro palos a las bases, del as al rey.
  fr: Dévoilez sept colonnes, et montez les quatre familles sur les fondations, de l’as au roi.
  ja: 7列のカードをめくり、4種類のマークをエースからキングまで組札へ移します。
  pt-BR: Abra as sete colunas e leve os quatro naipes para as bases, do ás ao rei.
  ru: Разберите семь стопок и соберите все четыре масти в домах от туза до короля.
  zh-CN: 翻开七列牌，把四种花色从A到K依次放入收牌区。
tips:
  turn:
    title:
      en: Dig where most is hidden
      de: Decke auf, wo am meisten verdeckt ist
      es: Busca donde hay más cartas ocultas
      fr: Creusez là où il y a le plus de cartes cachées
      ja: 裏向きの多い列からめくる
      pt-BR: Procure onde há mais cartas escondidas
      ru: Начинайте там, где больше закрытых карт
      zh-CN: 先翻暗牌多的列
    text:
      en: The game is won by turning the face-down cards. When it can turn one in either of two piles, the coach takes the pile that hides more about two times in three.
      de: Du gewinnst, indem du die verdeckten Karten aufdeckst. Hat der Coach dabei die Wahl zwischen zwei Stapeln, nimmt er in etwa zwei von drei Fällen den mit mehr verdeckten Karten.
      es: La partida se gana descubriendo las cartas que están boca abajo. Cuando hay dos columnas en las que descubrir una, el entrenador elige la que oculta más, unas dos de cada tres veces.
      fr: On gagne en retournant les cartes cachées. Quand il a le choix entre deux colonnes pour en retourner une, le coach prend environ deux fois sur trois celle qui en cache le plus.
      ja: クリアの鍵は、裏向きのカードをめくることです。2つの列のどちらでもめくれるとき、コーチはおよそ3回に2回、裏向きの多い列を選びます。
      pt-BR: Para vencer, é preciso abrir as cartas fechadas. Quando pode abrir uma em duas colunas diferentes, o treinador escolhe a que esconde mais em cerca de duas de cada três vezes.
      ru: Чтобы выиграть, нужно добраться до закрытых карт. Если карту можно открыть в любой из двух стопок, тренер примерно в двух случаях из трёх выбирает ту, где закрытых больше.
      zh-CN: 获胜的关键是翻开暗牌。两列都能翻开暗牌时，教练大约三次里有两次会选暗牌较多的那列。
    label:
      en: Two red sixes could go on the 7 of spades. The one that covers four cards goes, and not the one that covers one.
      de: Zwei rote Sechsen passen auf die Pik-7. Gelegt wird die, die auf vier Karten liegt, nicht die auf nur einer.
      es: Dos seises rojos podrían ir sobre el 7 de picas. Va el que tapa cuatro cartas, y no el que tapa una.
      fr: Deux 6 rouges peuvent aller sur le 7 de pique. C’est celui qui couvre quatre cartes qui y va, et non celui qui en couvre une.
      ja: 赤の6が2枚あり、どちらもスペードの7に置けます。下に1枚あるほうではなく、4枚あるほうを動かします。
      pt-BR: Dois 6 vermelhos podem ir sobre o 7 de espadas. Vai o que cobre quatro cartas, e não o que cobre uma.
      ru: На семёрку пик можно положить любую из двух красных шестёрок. Ходит та, под которой четыре карты, а не та, под которой одна.
      zh-CN: 两张红6都能放到黑桃7上。移走的是压着四张牌的那张，而不是只压着一张的那张。
    caption:
      en: Either 6 fits. Take the one that hides four cards.
      de: Beide Sechsen passen. Nimm die, unter der vier Karten liegen.
      es: Los dos seises encajan. Mueve el que tapa cuatro cartas.
      fr: Les deux 6 conviennent. Prenez celui qui cache quatre cartes.
      ja: どちらの6も置けます。下に4枚隠れているほうを動かしましょう。
      pt-BR: Qualquer um dos 6 serve. Use o que esconde quatro cartas.
      ru: Подходят обе шестёрки. Берите ту, под которой четыре карты.
      zh-CN: 两张6都能放。选压着四张暗牌的那张。
    piles: '# 6H | # # # # 6D | # 7S | > | # # # JC | # 7S 6D'
  patience:
    title:
      en: Do not rush cards home
      de: Bring Karten nicht zu früh ins Ziel
      es: No tengas prisa por subir cartas
      fr: Ne montez pas les cartes trop vite
      ja: 急いで組札へ移さない
      pt-BR: Não tenha pressa de levar cartas à base
      ru: Не спешите убирать карты в дом
      zh-CN: 别急着收牌
    text:
      en: Aces and twos can always go. A higher card may be the only place for one that is in your way, so the coach often leaves it where it is.
      de: Asse und Zweien kannst du immer ins Ziel legen. Eine höhere Karte ist vielleicht der einzige Platz für eine, die dir im Weg liegt. Deshalb lässt der Coach sie oft liegen.
      es: Los ases y los doses siempre pueden subir. Una carta más alta puede ser el único lugar para otra que te estorba, así que el entrenador a menudo la deja donde está.
      fr: 'Les as et les 2 peuvent toujours monter. Une carte plus forte est parfois la seule place pour une carte qui vous gêne : le coach la laisse donc souvent où elle est.'
      ja: エースと2は、いつ移しても大丈夫です。それより大きいカードは、じゃまなカードの唯一の置き場所になることがあるため、コーチはよく場に残します。
      pt-BR: Os ases e os 2 sempre podem ir. Uma carta mais alta pode ser o único lugar para outra que está atrapalhando, então o treinador muitas vezes a deixa onde está.
      ru: Тузы и двойки можно убирать всегда. А карта постарше может оказаться единственным местом для той, что вам мешает, поэтому тренер часто оставляет её на столе.
      zh-CN: A和2随时可以收。更大的牌却可能是某张挡路的牌唯一的去处，所以教练常常先留着不收。
    label:
      en: The 4 of spades moves onto the 5 of hearts, and a card turns.
      de: Die Pik-4 kommt auf die Herz-5, und eine Karte wird aufgedeckt.
      es: El 4 de picas se coloca sobre el 5 de corazones, y se descubre una carta.
      fr: Le 4 de pique va sur le 5 de cœur, et une carte se retourne.
      ja: スペードの4をハートの5の上へ動かすと、カードが1枚めくれます。
      pt-BR: O 4 de espadas vai para cima do 5 de copas, e uma carta se abre.
      ru: Четвёрка пик ложится на пятёрку червей, и открывается карта.
      zh-CN: 黑桃4移到红桃5上，一张暗牌翻开了。
    caption:
      en: Had the 5 gone home, this 4 would be stuck.
      de: Wäre die 5 schon im Ziel, säße diese 4 fest.
      es: Si el 5 hubiera subido, este 4 no tendría adónde ir.
      fr: Si le 5 était monté, ce 4 serait bloqué.
      ja: 5を組札へ移していたら、この4は動かせませんでした。
      pt-BR: Se o 5 tivesse ido para a base, este 4 ficaria preso.
      ru: Если бы пятёрка ушла в дом, эту четвёрку некуда было бы деть.
      zh-CN: 要是5已经收起，这张4就没处放了。
    piles: '# 5H | # # 4S | > | # 5H 4S | # 9D'
  king:
    title:
      en: Have a king ready
      de: Halte einen König bereit
      es: Ten un rey preparado
      fr: Ayez un roi sous la main
      ja: キングを用意しておく
      pt-BR: Tenha um rei pronto
      ru: Держите короля наготове
      zh-CN: 先备好一张K
    text:
      en: Only a king can fill an empty pile, so the coach is in no hurry to make one. Wait until a king needs the room, and choose the colour that suits your queens.
      de: Nur ein König darf auf einen leeren Stapel, deshalb hat es der Coach mit dem Leeren nicht eilig. Warte, bis ein König den Platz braucht, und wähle Rot oder Schwarz passend zu deinen Damen.
      es: Solo un rey puede ocupar una columna vacía, así que el entrenador no tiene prisa por vaciar una. Espera a que un rey necesite el espacio, y elige el color que convenga a tus reinas.
      fr: 'Seul un roi peut occuper une colonne vide : le coach n’est donc pas pressé d’en vider une. Attendez qu’un roi ait besoin de la place, et choisissez-le rouge ou noir selon vos dames.'
      ja: 空いた列にはキングしか置けないので、コーチは急いで列を空けません。キングの置き場所が必要になるまで待ち、クイーンに合う色を選びましょう。
      pt-BR: Só um rei pode ocupar uma coluna vazia, então o treinador não tem pressa de esvaziar uma. Espere até um rei precisar do espaço, e escolha a cor que serve para as suas damas.
      ru: Пустую стопку может занять только король, поэтому тренер не спешит её освобождать. Дождитесь, когда королю понадобится место, и выберите цвет, который подходит вашим дамам.
      zh-CN: 空列只能放K，所以教练不急着清空一列。等有K需要位置时再清，并根据你的Q来选K的颜色。
  waste:
    title:
      en: Keep cards in the stock until you need them
      de: Lass Karten im Talon, bis du sie brauchst
      es: Deja las cartas en el mazo hasta que las necesites
      fr: Laissez les cartes dans la pioche jusqu’au bon moment
      ja: 必要になるまで山札に残す
      pt-BR: Deixe as cartas no monte até precisar delas
      ru: Оставляйте карты в колоде, пока они не понадобятся
      zh-CN: 用不上的牌先留在发牌堆
    text:
      en: Except in Vegas, you can go through the stock as often as you like, so a card there is not lost. The coach often passes over a card that would fit, but mostly turns a card before it draws. In draw 3, each card that you take also changes which ones come up next time. In Vegas the passes are few, and the coach seldom lets such a card go by.
      de: Außer bei Vegas kannst du den Talon beliebig oft durchgehen, eine Karte dort ist also nicht verloren. Der Coach lässt oft eine Karte liegen, die passen würde, deckt aber meist erst eine Karte auf, bevor er vom Talon zieht. In der Variante „3 Karten“ ändert außerdem jede genommene Karte, welche beim nächsten Durchgang nach oben kommen. Bei Vegas sind die Durchgänge knapp, und der Coach lässt eine passende Karte selten liegen.
      es: Salvo en Vegas, puedes recorrer el mazo cuantas veces quieras, así que una carta que sigue ahí no está perdida. El entrenador a menudo deja pasar una carta que encajaría, pero suele descubrir una carta antes de robar. Si juegas con 3 cartas, cada una que tomas cambia además cuáles salen en la vuelta siguiente. En Vegas hay pocas vueltas, y el entrenador rara vez deja pasar una carta que encaje.
      fr: 'Sauf à Vegas, vous pouvez parcourir la pioche autant de fois que vous voulez : une carte qui s’y trouve n’est pas perdue. Le coach laisse souvent passer une carte jouable, mais retourne en général une carte avant de piocher. Dans le jeu à 3 cartes, chaque carte que vous prenez change aussi celles qui sortiront au tour suivant. À Vegas, les tours sont comptés, et le coach laisse rarement passer une carte jouable.'
      ja: ベガス以外では、山札は何度でもめくり直せるので、見送ったカードもなくなりません。コーチは置けるカードをよく見送ります。ただし、たいていは山札より先に場札をめくります。3枚めくりでは、1枚取るたびに、次の回に出るカードも変わります。ベガスでは周回数が限られるため、コーチが置けるカードを見送ることは少なくなります。
      pt-BR: Fora do Vegas, você pode passar o monte quantas vezes quiser, então uma carta que está lá não se perde. O treinador muitas vezes deixa passar uma carta que serviria, mas costuma abrir uma carta da coluna antes de virar o monte. No Virar 3, cada carta que você tira também muda quais aparecem na próxima passada. No Vegas há poucas passadas, e o treinador raramente deixa passar uma carta que serve.
      ru: Везде, кроме «Вегаса», колоду можно листать сколько угодно, так что карта в ней не пропадёт. Тренер часто пропускает подходящую карту, но обычно сначала открывает карту в стопке и лишь потом листает колоду. В игре «по 3 карты» каждая взятая карта ещё и меняет то, какие откроются на следующем круге. В «Вегасе» кругов мало, и тренер редко пропускает подходящую карту.
      zh-CN: 除了维加斯玩法，发牌堆想翻几遍都行，所以里面的牌不会错过。教练常常放着能接的牌先不用，但通常会先翻暗牌，再从发牌堆翻牌。在“翻3张”玩法中，每拿走一张牌，下一遍翻出的牌也会跟着变。维加斯玩法能翻的遍数很少，教练很少放过能接的牌。
tipsFrom: coach
achievements:
  in-profit:
    name:
      en: In the black
      de: Schwarze Zahlen
      es: Saldo a favor
      fr: Dans le vert
      ja: 黒字達成
      pt-BR: No azul
      ru: В плюсе
      zh-CN: 有赚头
    line:
      en: End a game of Vegas in profit, without help.
      de: Beende eine Partie Vegas mit Gewinn, ohne Hilfe.
      es: Termina una partida de Vegas con ganancias, sin ayuda.
      fr: Terminez une partie de Vegas avec un bénéfice, sans aide.
      ja: ベガスを手助けなしで黒字で終える。
      pt-BR: Termine uma partida de Vegas com lucro, sem ajuda.
      ru: Закончите партию в «Вегас» с прибылью, без подсказок.
      zh-CN: 不用辅助，以盈利结束一局维加斯。
  draw-three:
    name:
      en: Three at a time
      de: Aller guten Dinge
      es: De tres en tres
      fr: Trois par trois
      ja: 3枚の壁
      pt-BR: De três em três
      ru: По три
      zh-CN: 三张一翻
    line:
      en: Win Solitaire, Draw 3, without undo or help.
      de: Gewinne Solitär mit 3 Karten ohne Zurücknehmen und ohne Hilfe.
      es: Gana al Solitario de 3 cartas sin deshacer y sin ayuda.
      fr: Gagnez au Solitaire à 3 cartes sans annulation ni aide.
      ja: ソリティアの3枚めくりを「戻す」も手助けもなしでクリアする。
      pt-BR: Vença a Paciência, Virar 3, sem desfazer e sem ajuda.
      ru: Выиграйте в «Косынке» по 3 карты без отмен и подсказок.
      zh-CN: 不用撤销和辅助，赢下纸牌接龙（翻3张）。
