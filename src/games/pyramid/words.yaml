name:
  en: Pyramid
  de: Pyramide
  es: Pirámide
  fr: Pyramide
  ja: ピラミッド
  pt-BR: Pirâmide
  ru: Пирамида
  zh-CN: 金字塔
otherNames:
  en: Pyramid 13, Thirteen, Pile of 28
  de: Dreizehn
  es: Trece
  fr: Treize
  ja: 十三
  pt-BR: Treze
  ru: Тринадцать
  zh-CN: 十三点
line:
  en: Clear pairs that add up to 13.
  de: Räume Paare ab, die 13 ergeben.
  es: Retira parejas que sumen 13.
  fr: Retirez les paires qui font 13.
  ja: 合計13になるペアを取り除きます。
  pt-BR: Tire os pares que somam 13.
  ru: Убирайте пары с суммой 13.
  zh-CN: 消除点数之和为13的两张牌。
title:
  en: Pyramid Solitaire
  de: Pyramiden-Solitär
  es: Solitario Pirámide
  fr: Solitaire Pyramide
  ja: ピラミッド ソリティア
  pt-BR: Paciência Pirâmide
  ru: Пасьянс «Пирамида»
  zh-CN: 金字塔纸牌
summary:
  en: Clear the pyramid by taking pairs that add up to 13.
  de: Räume die Pyramide ab, mit Paaren, die 13 ergeben.
  es: Despeja la pirámide retirando parejas que sumen 13.
  fr: Démontez la pyramide en retirant les paires qui font 13.
  ja: 合計13になるペアを取って、ピラミッドを崩します。
  pt-BR: Desmonte a pirâmide tirando pares que somam 13.
  ru: Разберите пирамиду, убирая пары с суммой 13.
  zh-CN: 消除点数之和为13的两张牌，清空金字塔。
introduction:
  en: Take the pyramid apart from its base, in pairs that add up to 13.
  de: Trag die Pyramide von unten her ab, in Paaren, die 13 ergeben.
  es: Desmonta la pirámide desde la base, en parejas que sumen 13.
  fr: Démontez la pyramide depuis sa base, par paires qui font 13.
  ja: 合計13になるペアを取りながら、ピラミッドを下の段から崩していきます。
  pt-BR: Desmonte a pirâmide de baixo para cima, em pares que somam 13.
  ru: Разберите пирамиду снизу вверх парами, дающими в сумме 13.
  zh-CN: 把点数之和为13的两张牌配成对，从底层起拆掉金字塔。
tips:
  kings:
    title:
      en: Take kings at once
      de: Nimm Könige sofort
      es: Retira los reyes enseguida
      fr: Retirez les rois tout de suite
      ja: キングはすぐに取る
      pt-BR: Tire os reis logo
      ru: Убирайте королей сразу
      zh-CN: 见到K就消除
    text:
      en: A king needs no partner, and no card needs a king. So keeping one saves nothing, and the coach hardly ever draws past one.
      de: Ein König braucht keinen Partner, und keine Karte braucht einen König. Ihn aufzuheben bringt also nichts, und der Coach lässt fast nie einen liegen.
      es: Un rey no necesita pareja, y ninguna carta necesita un rey. Guardarlo no sirve de nada, y el entrenador casi nunca roba si puede retirar uno.
      fr: Un roi n’a pas besoin de partenaire, et aucune carte n’a besoin d’un roi. Le garder ne sert donc à rien, et le coach n’en laisse presque jamais passer.
      ja: キングに相手はいらず、キングを必要とするカードもありません。残しても得はないので、コーチが見送ることはまずありません。
      pt-BR: O rei não precisa de par, e nenhuma carta precisa de um rei. Guardá-lo não adianta nada, e o treinador quase nunca deixa um passar.
      ru: Королю не нужна пара, и ни одной карте не нужен король. Беречь его незачем, и тренер почти никогда его не пропускает.
      zh-CN: K不需要配对，也没有牌需要K。留着它没有好处，所以教练几乎从不放过K。
  table:
    title:
      en: Take from the pyramid first
      de: Nimm zuerst aus der Pyramide
      es: Retira primero de la pirámide
      fr: Prenez d’abord dans la pyramide
      ja: ピラミッドのカードを優先する
      pt-BR: Tire primeiro da pirâmide
      ru: Сначала берите из пирамиды
      zh-CN: 先消金字塔里的牌
    text:
      en: Only the pyramid has to go. When a partner lies both there and in the stock or the waste, the coach takes the pyramid’s more often than not.
      de: Nur die Pyramide muss weg. Liegt ein Partner sowohl dort als auch im Talon oder auf der Ablage, nimmt der Coach meist den aus der Pyramide.
      es: Solo hay que despejar la pirámide. Si hay una pareja allí y otra en el mazo o el descarte, el entrenador suele elegir la de la pirámide.
      fr: Seule la pyramide doit disparaître. Quand une partenaire s’y trouve et une autre dans la pioche ou la défausse, le coach prend le plus souvent celle de la pyramide.
      ja: なくす必要があるのはピラミッドだけです。相手がピラミッドにも山札やめくり札にもあるとき、コーチはピラミッドのほうを多く選びます。
      pt-BR: Só a pirâmide precisa sair. Quando há um par nela e outro no monte ou no descarte, o treinador costuma escolher o da pirâmide.
      ru: Убрать нужно только пирамиду. Если пара есть и в ней, и в колоде или сбросе, тренер чаще берёт карту из пирамиды.
      zh-CN: 只需要清空金字塔。金字塔里和发牌堆或翻牌堆里都有能配对的牌时，教练多半会选金字塔里的那张。
    label:
      en: A 4 could pair with the 9 beside it or the 9 on the waste. It takes the one beside it, which frees a jack.
      de: Eine 4 passt zur 9 neben ihr und zur 9 auf der Ablage. Sie nimmt die neben ihr, und ein Bube wird frei.
      es: Un 4 puede ir con el 9 de al lado o con el 9 del descarte. Va con el de al lado, y queda libre una jota.
      fr: Un 4 peut aller avec le 9 voisin ou le 9 de la défausse. Il part avec son voisin, ce qui libère un valet.
      ja: 4は、隣の9とも、めくり札の9ともペアにできます。隣の9と取ると、ジャックが使えるようになります。
      pt-BR: Um 4 faz par com o 9 ao lado ou com o 9 do descarte. Sai com o do lado, o que libera um valete.
      ru: Четвёрке подходит и соседняя девятка, и девятка в сбросе. Она уходит с соседней, и освобождается валет.
      zh-CN: 4可以和旁边的9配对，也可以和翻牌堆的9配对。选旁边的9，J就露出来了。
    caption:
      en: Either 9 fits the 4. The one in the pyramid frees the jack.
      de: Beide Neunen passen zur 4. Die in der Pyramide macht den Buben frei.
      es: Los dos nueves van con el 4. El de la pirámide libera la jota.
      fr: Les deux 9 vont avec le 4. Celui de la pyramide libère le valet.
      ja: どちらの9も4と合います。ピラミッドの9なら、ジャックが出ます。
      pt-BR: Qualquer 9 serve para o 4. O da pirâmide libera o valete.
      ru: К четвёрке подходят обе девятки. Та, что в пирамиде, освободит валета.
      zh-CN: 两张9都能配4。用金字塔里的那张，J就能露出来。
    piles: '~JD / 4S 9H | . | 9C | > | JD'
  partners:
    title:
      en: Count the partners
      de: Zähl die Partner
      es: Cuenta las parejas
      fr: Comptez les partenaires
      ja: 相手の枚数を数える
      pt-BR: Conte os pares
      ru: Считайте пары
      zh-CN: 数一数能配对的牌
    text:
      en: A card has only four partners, and can never pair with one that covers it. Before you use a card, look for one higher up that will need it.
      de: Eine Karte hat nur vier Partner und bildet nie ein Paar mit einem, der sie bedeckt. Bevor du eine Karte verbrauchst, sieh nach, ob eine weiter oben sie noch braucht.
      es: Una carta solo tiene cuatro parejas posibles, y nunca puede salir con una que la tape. Antes de usar una carta, mira si otra más arriba la va a necesitar.
      fr: Une carte n’a que quatre partenaires, et ne peut jamais partir avec une qui la recouvre. Avant d’utiliser une carte, cherchez si une autre, plus haut, en aura besoin.
      ja: ペアの相手は4枚しかなく、自分の上に重なっているカードとは組めません。カードを使う前に、上の段にそれを必要とするカードがないか確かめましょう。
      pt-BR: Uma carta só tem quatro pares possíveis, e nunca sai com um que a cobre. Antes de usar uma carta, veja se outra mais acima vai precisar dela.
      ru: У карты всего четыре возможные пары, и с той, что её накрывает, она уйти не может. Прежде чем потратить карту, проверьте, не понадобится ли она другой, лежащей выше.
      zh-CN: 每张牌只有四张牌能与它配对，而且不能和压着它的牌配对。用掉一张牌之前，先看看上层有没有牌需要它。
    label:
      en: A 5 lies under two 8s.
      de: Eine 5 liegt unter zwei Achten.
      es: Un 5 está debajo de dos ochos.
      fr: Un 5 se trouve sous deux 8.
      ja: 5の上に、8が2枚重なっています。
      pt-BR: Um 5 está debaixo de dois 8.
      ru: Пятёрка лежит под двумя восьмёрками.
      zh-CN: 一张5被两张8压着。
    caption:
      en: These 8s must go before the 5 is free. Keep one of the other two for it.
      de: Diese Achten müssen weg, bevor die 5 frei ist. Heb eine der beiden anderen für sie auf.
      es: Estos ochos tienen que salir antes de que el 5 quede libre. Guárdale uno de los otros dos.
      fr: Ces 8 doivent partir avant que le 5 soit libre. Gardez-lui l’un des deux autres.
      ja: この2枚の8を取らないと、5は使えません。残り2枚の8のどちらかを取っておきましょう。
      pt-BR: Estes 8 precisam sair antes de o 5 ficar livre. Guarde para ele um dos outros dois.
      ru: Эти восьмёрки уйдут раньше, чем освободится пятёрка. Приберегите для неё одну из двух других.
      zh-CN: 这两张8消除后，5才会露出。要从另外两张8里给它留一张。
    piles: '~5D / 8S 8H'
  wait:
    title:
      en: A pair can wait
      de: Ein Paar kann warten
      es: Una pareja puede esperar
      fr: Une paire peut attendre
      ja: ペアは急いで取らなくてよい
      pt-BR: Um par pode esperar
      ru: Пара может подождать
      zh-CN: 配对不必着急
    text:
      en: A free card in the pyramid stays free, and the stock comes round three times. The coach sometimes draws past a pair, and sees more cards before it chooses.
      de: Eine freie Karte in der Pyramide bleibt frei, und der Talon kommt dreimal. Der Coach lässt manchmal ein Paar liegen und sieht mehr Karten, bevor er sich entscheidet.
      es: Una carta libre de la pirámide sigue libre, y el mazo da tres vueltas. El entrenador a veces deja pasar una pareja, y ve más cartas antes de elegir.
      fr: Une carte libre de la pyramide le reste, et la pioche passe trois fois. Le coach laisse parfois passer une paire, et voit d’autres cartes avant de choisir.
      ja: ピラミッドで一度出たカードはいつでも使え、山札は3周できます。コーチはときどきペアを見送り、ほかのカードを見てから選びます。
      pt-BR: Uma carta livre na pirâmide continua livre, e o monte passa três vezes. O treinador às vezes deixa um par passar, e vê mais cartas antes de escolher.
      ru: Свободная карта в пирамиде останется свободной, а колоду можно пройти трижды. Тренер иногда пропускает пару и видит больше карт, прежде чем выбрать.
      zh-CN: 金字塔里露出的牌会一直露着，发牌堆也能翻三遍。教练有时放着能配的牌不消，多看几张再决定。
tipsFrom: coach
achievements:
  pharaoh:
    name:
      en: Pharaoh
      de: Pharao
      es: Faraón
      fr: Pharaon
      ja: ファラオ
      pt-BR: Faraó
      ru: Фараон
      zh-CN: 法老
    line:
      en: Win Pyramid without undo or help.
      de: Gewinne Pyramide ohne Zurücknehmen und ohne Hilfe.
      es: Gana a la Pirámide sin deshacer y sin ayuda.
      fr: Gagnez à la Pyramide sans annulation ni aide.
      ja: ピラミッドを「戻す」も手助けもなしでクリアする。
      pt-BR: Vença a Pirâmide sem desfazer e sem ajuda.
      ru: Выиграйте в «Пирамиде» без отмен и подсказок.
      zh-CN: 不用撤销和辅助，赢下金字塔。
