name:
  en: Forty Thieves
  de: Vierzig Räuber
  es: Cuarenta ladrones
  fr: Quarante voleurs
  ja: 40人の盗賊
  pt-BR: Quarenta Ladrões
  ru: Сорок разбойников
  zh-CN: 四十大盗
otherNames:
  en: 40 Thieves, Napoleon at St Helena, Napoleon at Saint Helena, Big Forty, Roosevelt at San Juan, Le Cadran
  de: 40 Räuber, Vierzig Diebe, Napoleon auf St. Helena
  es: 40 ladrones, Napoleón en Santa Elena
  fr: 40 voleurs, Napoléon à Sainte-Hélène
  ja: 四十人の盗賊, フォーティーシーブス, セントヘレナのナポレオン
  pt-BR: 40 ladrões, Napoleão em Santa Helena
  ru: 40 разбойников, Сорок воров, Наполеон на острове Святой Елены
  zh-CN: 40大盗, 圣赫勒拿岛的拿破仑
short:
  en: 40 Thieves
  de: 40 Räuber
  es: 40 ladrones
  fr: 40 voleurs
  ja: 40人の盗賊
  pt-BR: 40 Ladrões
  ru: Разбойники
  zh-CN: 四十大盗
line:
  en: Two decks and one pass. Long, and hard to win.
  de: 104 Karten, ein Durchgang. Lang und schwer zu gewinnen.
  es: Dos barajas y una pasada. Largo y difícil de ganar.
  fr: Deux jeux, un seul passage. Long et difficile à gagner.
  ja: トランプ2組で、山札は1周だけ。じっくり挑む難関です。
  pt-BR: Dois baralhos e uma passada. Longo e difícil de vencer.
  ru: 104 карты и один проход. Играть долго, выиграть трудно.
  zh-CN: 两副牌，只翻一遍。耗时长，难取胜。
title:
  en: Forty Thieves Solitaire
  de: Vierzig Räuber Solitär
  es: Solitario Cuarenta ladrones
  fr: Solitaire Quarante voleurs
  ja: 40人の盗賊 ソリティア
  pt-BR: Paciência Quarenta Ladrões
  ru: Пасьянс «Сорок разбойников»
  zh-CN: 四十大盗纸牌
introduction:
  en: Send two decks to eight foundations, building in suit, with only one pass through the stock.
  de: Bring 104 Karten auf acht Zielstapel. Angelegt wird in derselben Farbe, und der Talon läuft nur einmal durch.
  es: Sube dos barajas a ocho bases, colocando por palos y con una sola pasada por el mazo.
  fr: Montez deux jeux de cartes sur huit fondations, en empilant par famille, avec un seul passage de la pioche.
  ja: トランプ2組を8つの組札へ移します。重ねるのは同じマークだけで、山札は1周しか使えません。
  pt-BR: Leve dois baralhos para oito bases, seguindo o naipe, com uma só passada pelo monte.
  ru: Соберите 104 карты в восьми домах. Карты кладут в масть, а колода проходится один раз.
  zh-CN: 把两副牌收入八个位置。按同花色叠放，发牌堆只能翻一遍。
tips:
  gaps:
    title:
      en: Work for an empty pile
      de: Arbeite auf einen leeren Stapel hin
      es: Consigue una columna vacía
      fr: Visez une colonne vide
      ja: 空いた列を作る
      pt-BR: Busque uma coluna vazia
      ru: Добивайтесь пустой стопки
      zh-CN: 争取一个空列
    text:
      en: It takes any card, so it lets you take other piles apart and put them in order. Look for a way that leaves it empty again afterwards.
      de: Er nimmt jede Karte auf. So kannst du andere Stapel auseinandernehmen und ordnen. Suche einen Weg, nach dem er wieder leer ist.
      es: Admite cualquier carta, así que te permite deshacer otras columnas y ordenarlas. Busca una manera de que al final vuelva a quedar vacía.
      fr: Elle accepte toute carte, et permet donc de défaire les autres colonnes pour les ranger. Cherchez un moyen de la retrouver vide ensuite.
      ja: 空いた列にはどのカードも置けるので、ほかの列を崩して並べ直せます。終わったときにまた空く手順を探しましょう。
      pt-BR: Ela aceita qualquer carta, então permite desmontar outras colunas e pô-las em ordem. Procure um caminho que a deixe vazia de novo no fim.
      ru: В неё идёт любая карта, поэтому с ней можно разбирать и упорядочивать другие стопки. Ищите путь, после которого она снова опустеет.
      zh-CN: 空列什么牌都能放，可以借它拆开别的列重新理顺。尽量找走完后它仍然空着的走法。
  draw:
    title:
      en: Think before each draw
      de: Überlege vor jedem Ziehen
      es: Piensa antes de robar
      fr: Réfléchissez avant de piocher
      ja: めくる前に考える
      pt-BR: Pense antes de virar
      ru: Думайте, прежде чем открыть карту
      zh-CN: 翻牌前先想想
    text:
      en: The stock goes by only once, and each card that you draw buries the last. To get a low card back, you must first find a place for all that came after it.
      de: Der Talon läuft nur einmal durch, und jede gezogene Karte begräbt die vorige. Um eine niedrige Karte zurückzuholen, brauchst du erst einen Platz für alle, die nach ihr kamen.
      es: El mazo pasa una sola vez, y cada carta que robas entierra la anterior. Para recuperar una carta baja, antes debes colocar todas las que salieron después.
      fr: La pioche ne passe qu’une fois, et chaque carte piochée enterre la précédente. Pour récupérer une petite carte, il faut d’abord placer toutes celles qui l’ont suivie.
      ja: 山札は1周だけで、めくるたびに前のカードが埋まります。小さいカードを取り戻すには、あとから出たカードをすべて片付けなければなりません。
      pt-BR: O monte passa uma só vez, e cada carta virada enterra a anterior. Para recuperar uma carta baixa, é preciso antes achar lugar para todas as que vieram depois.
      ru: Колода проходится один раз, и каждая новая карта накрывает прежнюю. Чтобы вернуть младшую карту, придётся сначала пристроить все, что вышли после неё.
      zh-CN: 发牌堆只翻一遍，每翻一张都会压住前一张。想拿回一张小牌，得先给它之后的所有牌找到位置。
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
achievements:
  open-sesame:
    name:
      en: Open sesame
      de: Sesam, öffne dich
      es: Ábrete, sésamo
      fr: Sésame, ouvre-toi
      ja: 開けゴマ
      pt-BR: Abre-te, sésamo
      ru: Сезам, откройся
      zh-CN: 芝麻开门
    line:
      en: Win Forty Thieves without help.
      de: Gewinne Vierzig Räuber ohne Hilfe.
      es: Gana a los Cuarenta ladrones sin ayuda.
      fr: Gagnez aux Quarante voleurs sans aide.
      ja: 40人の盗賊を手助けなしでクリアする。
      pt-BR: Vença os Quarenta Ladrões sem ajuda.
      ru: Выиграйте в «Сорока разбойниках» без подсказок.
      zh-CN: 不用辅助，赢下四十大盗。
