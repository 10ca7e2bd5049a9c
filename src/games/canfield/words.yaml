name:
  ja: キャンフィールド
  ru: Кэнфилд
  zh-CN: 坎菲尔德
  other: Canfield
otherNames:
  en: Demon, Fascination, Thirteen
  de: Dämon
  es: Demonio
  fr: Démon
  ja: デーモン
  pt-BR: Demônio
  ru: Демон, Канфилд
  zh-CN: 恶魔, 甘菲德
line:
  en: Four piles, and a reserve of thirteen to work off.
  de: Vier Stapel und eine Reserve aus 13 Karten.
  es: Cuatro columnas y una reserva de trece cartas.
  fr: Quatre colonnes et une réserve de treize cartes.
  ja: 4つの列で、13枚の予備札を片付けます。
  pt-BR: Quatro colunas e uma reserva de treze cartas.
  ru: Четыре стопки и резерв из тринадцати карт.
  zh-CN: 四列牌，外加十三张备用牌。
title:
  en: Canfield Solitaire
  de: Canfield-Solitär
  es: Solitario Canfield
  fr: Solitaire Canfield
  ja: キャンフィールド ソリティア
  pt-BR: Paciência Canfield
  ru: Пасьянс «Кэнфилд»
  zh-CN: 坎菲尔德纸牌
introduction:
  en: Work off a reserve of thirteen cards, and send every suit to the foundations, from a rank that the deal chooses.
  de: Baue eine Reserve aus 13 Karten ab und bring alle Farben ins Ziel. Mit welchem Wert sie beginnen, bestimmt das Blatt.
  es: Agota una reserva de trece cartas y sube todos los palos a las bases, desde un valor que decide el reparto.
  fr: Épuisez une réserve de treize cartes et montez chaque famille, à partir d’un rang que la donne décide.
  ja: 13枚の予備札を片付け、すべてのマークを組札へ移します。組札の最初の数字は配り方で決まります。
  pt-BR: Esgote uma reserva de treze cartas e leve todos os naipes para as bases, a partir de um valor que a mão define.
  ru: Разберите резерв из тринадцати карт и соберите все масти в домах. С какой карты начинать, решает расклад.
  zh-CN: 用完十三张备用牌，把所有花色收起。从哪个点数开始收，由牌局决定。
tips:
  reserve:
    title:
      en: Play the reserve first
      de: Spiele zuerst die Reserve
      es: Juega primero la reserva
      fr: Jouez d’abord la réserve
      ja: 予備札を先に使う
      pt-BR: Jogue primeiro a reserva
      ru: Сначала ходите из резерва
      zh-CN: 先用备用牌
    text:
      en: Its top card holds up all the rest, while the stock comes round again. If a card from either would fit, take the reserve’s.
      de: Ihre oberste Karte hält alle anderen auf, während der Talon immer wiederkommt. Passt von beiden eine Karte, nimm die der Reserve.
      es: Su carta de arriba bloquea todas las demás, mientras que el mazo vuelve a pasar. Si encaja una carta de cada uno, toma la de la reserva.
      fr: Sa première carte bloque toutes les autres, alors que la pioche repasse. Si les deux offrent une carte qui convient, prenez celle de la réserve.
      ja: 予備札はいちばん上が残りすべてをふさぎますが、山札は何度でも回ってきます。どちらも置けるなら、予備札を選びましょう。
      pt-BR: A carta de cima segura todas as outras, enquanto o monte volta a passar. Se as duas servirem, pegue a da reserva.
      ru: Его верхняя карта держит все остальные, а колода придёт снова. Если подходят обе карты, берите ту, что из резерва.
      zh-CN: 备用牌堆最上面一张挡着其余所有牌，而发牌堆还能再翻。两边都能接时，先用备用牌。
  join:
    title:
      en: Join two piles
      de: Lege zwei Stapel zusammen
      es: Junta dos columnas
      fr: Réunissez deux colonnes
      ja: 列をまとめる
      pt-BR: Junte duas colunas
      ru: Соединяйте стопки
      zh-CN: 把两列并成一列
    text:
      en: When a whole pile moves onto another, the reserve fills the gap and turns a new card. Remember that a king goes on an ace.
      de: 'Wandert ein ganzer Stapel auf einen anderen, füllt die Reserve die Lücke und deckt eine neue Karte auf. Denk daran: Ein König passt auf ein Ass.'
      es: Cuando una columna entera pasa a otra, la reserva llena el hueco y descubre una carta nueva. Recuerda que un rey va sobre un as.
      fr: Quand une colonne entière va sur une autre, la réserve comble le vide et retourne une nouvelle carte. N’oubliez pas qu’un roi se pose sur un as.
      ja: 列を丸ごと別の列に移すと、予備札が空きを埋め、新しいカードがめくれます。エースの上にキングを置けることもお忘れなく。
      pt-BR: Quando uma coluna inteira vai para cima de outra, a reserva preenche o espaço e abre uma nova carta. Lembre que um rei vai sobre um ás.
      ru: Когда вся стопка переходит на другую, резерв заполняет пустое место и открывает новую карту. Помните, что король ложится на туза.
      zh-CN: 整列移到另一列上后，备用牌会补进空位，并翻开一张新牌。别忘了K可以放在A上。
  passes:
    title:
      en: Change the next pass
      de: Verändere den nächsten Durchgang
      es: Cambia la próxima pasada
      fr: Changez le prochain passage
      ja: 次の周を変える
      pt-BR: Mude a próxima passada
      ru: Меняйте следующий проход
      zh-CN: 改变下一轮的牌序
    text:
      en: The stock turns three at a time, so most of its cards are out of reach. Taking even one from the waste changes which of those after it come up next time.
      de: Vom Talon kommen immer drei Karten, die meisten sind also unerreichbar. Nimmst du auch nur eine von der Ablage, kommen dahinter beim nächsten Mal andere nach oben.
      es: El mazo sale de tres en tres, así que la mayoría de sus cartas queda fuera de alcance. Con tomar una sola del descarte, cambian las que salen tras ella la próxima vez.
      fr: La pioche sort par trois, et la plupart de ses cartes sont donc hors d’atteinte. En prendre une seule sur la défausse change celles qui sortiront après elle la fois suivante.
      ja: 山札は3枚ずつめくるので、多くのカードには手が届きません。めくり札から1枚取るだけで、次の周はそこから先の出方が変わります。
      pt-BR: O monte vira de três em três, então a maioria das cartas fica fora de alcance. Tirar uma só do descarte muda quais aparecem depois dela na próxima vez.
      ru: Колода открывается по три карты, поэтому большинство из них недоступно. Стоит взять из сброса хоть одну, и в следующий раз после неё откроются другие.
      zh-CN: 发牌堆每次翻三张，大部分牌都够不着。只要从翻牌堆拿走一张，下一轮它后面翻出的牌就会变。
