# Russian, model-translated from en.yaml. The glossary comes first.
# pile: стопка
# cell: ячейка
# foundation, home: дом
# stock: колода
# waste: сброс
# reserve: резерв
# run: цепочка
# suit: масть (трефы, бубны, червы, пики)
# rank: старшинство («на единицу старше»)
# face up, face down: открытая, закрытая
# deal (noun), layout: расклад; your own layout: свой расклад, ваш расклад
# deal (verb): раздать; a deal from Spider’s stock: раздача
# draw: открыть из колоды; Draw 1, Draw 3: по 1 карте, по 3 карты
# game: игра (a kind), партия (one that is played)
# move: ход; to move cards: переложить
# par: эталон
# hint: совет
# undo, redo: «Назад», «Вперёд» in the toolbar, «Отменить» in notices
# restart, try again: «Сначала», «Заново»
# give up: сдаться
# peek: «Подсмотреть»
# coach: тренер
# computer: компьютер
# proved, found, estimate: доказано, найдено, оценка
# unsorted: не на месте; the counter: «Помехи»
# review: разбор
# practice: тренировка
# streak: серия
# daily deal: расклад дня; the button: «Сегодня»
# puzzle: задача
# medal, trophy: медаль, кубок (Идеал, Золото, Серебро, Бронза, Победа)
# race, room, round: гонка, комната, раунд
# challenge: вызов
# pairing, pair, unpair: привязка, связать, отвязать
# backup: резервная копия
# assisted: с подсказкой
# Stats: «Итоги»
# Simple mode: простой режим
# SpiderCells: SpiderCells
# Spider: Паук
# FreeCell: Свободная ячейка
# Klondike: Косынка (Клондайк)

terms:
  rankStem: >-
    {value, select, 2 {двойк} 3 {тройк} 4 {четвёрк} 5 {пятёрк} 6 {шестёрк} 7 {семёрк} 8 {восьмёрк} 9 {девятк}
    10 {десятк} other {дам}}
  ofSuit: '{value, select, C {треф} D {бубен} H {червей} S {пик} other {}}'
  card: '{rank, select, 1 {туз} 11 {валет} 13 {король} other {{rank, rankStem}а}} {suit, ofSuit}'
  cardAcc: '{rank, select, 1 {туза} 11 {валета} 13 {короля} other {{rank, rankStem}у}} {suit, ofSuit}'
  runAcc: '{head, cardAcc}{more, plural, =0 {} other { и ещё {more, cardCountAcc}}}'
  placeName: '{value, select, 0 {10} a {A} b {B} c {C} d {D} e {E} f {F} g {G} k {K} other {{value}}}'
  place: >-
    {kind, select, pile {стопка {name, placeName}} cell {ячейка {name, placeName}}
    foundation {дом} stock {колода} waste {сброс} reserve {резерв} discard {снятые карты} other {}}
  placeAcc: >-
    {kind, select, pile {стопку {name, placeName}} cell {ячейку {name, placeName}}
    foundation {дом} stock {колоду} waste {сброс} reserve {резерв} discard {снятые карты} other {}}
  fromPlace: >-
    из {kind, select, pile {стопки {name, placeName}} cell {ячейки {name, placeName}}
    foundation {дома} stock {колоды} waste {сброса} reserve {резерва} discard {снятые карты} other {}}
  inPlace: >-
    в {kind, select, pile {стопке {name, placeName}} cell {ячейке {name, placeName}}
    foundation {доме} stock {колоде} waste {сбросе} reserve {резерве} discard {снятые карты} other {}}
  target: '{on, select, card {на {top, cardAcc} {place, inPlace}} nothing {в {place, placeAcc}} other {}}'
  rule: >-
    {value, select,
    takesNoCards {туда карты не кладут}
    foundationsInOrder {дома заполняются по порядку}
    alreadyHome {карта уже в доме}
    noStock {в этой игре нет колоды}
    isCleared {эта карта уже сыграна}
    isCovered {на ней лежит другая карта}
    needsHigher {нужна карта на единицу старше}
    needsHigherOfSuit {нужна карта той же масти на единицу старше}
    needsHigherOfOtherColour {нужна карта другого цвета на единицу старше}
    nothingOnAce {на туза ничего не кладут}
    kingNeedsAce {короля кладут только на туза}
    cellHoldsOne {в ячейке помещается только одна карта}
    notAlternating {карты не идут по убыванию с чередованием цвета}
    notInSuit {карты не идут по убыванию в одной масти}
    oneAtATime {туда кладут по одной карте}
    suitInOrder {каждую масть собирают по порядку, начиная с туза}
    suitFromFirstRank {каждую масть собирают по порядку, начиная с того же достоинства, что и в первом доме}
    staysHome {из дома карты не берут}
    onlyKing {в пустую стопку кладут только короля}
    stockAndWasteEmpty {колода и сброс пусты}
    stockEmpty {колода пуста}
    noPassLeft {сброс больше нельзя перевернуть}
    fillGapsFirst {сначала положите карту в каждую пустую стопку}
    finishedRunStays {собранная цепочка остаётся на месте}
    runGoesByItself {цепочка от короля до туза уходит туда сама}
    other {}}
  aRank: '{rank, select, 1 {тузом} 11 {валетом} 12 {дамой} other {картой {rank}}}'
  quoted: '«{value, excerpt}»'
  moveCount: '{value, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}'
  moveCountGen: '{value, plural, one {# хода} few {# ходов} many {# ходов} other {# хода}}'
  cardCount: '{value, plural, one {# карта} few {# карты} many {# карт} other {# карты}}'
  cardCountAcc: '{value, plural, one {# карту} few {# карты} many {# карт} other {# карты}}'
  gameCount: '{value, plural, one {# партия} few {# партии} many {# партий} other {# партии}}'
  winCount: '{value, plural, one {# победа} few {# победы} many {# побед} other {# победы}}'
  dayCount: '{value, plural, one {# день} few {# дня} many {# дней} other {# дня}}'
  shortDate: '{value, datePart, dayAndMonth}'
  longDate: '{value, datePart, date}'
  dealName: '{value, plural, =0 {ваш расклад} other {расклад {value}}}'
  attempt: >-
    {kind, select,
    daily {расклад дня ({date, shortDate})}
    practice {{deal, dealName} (тренировка)}
    other {{deal, dealName}}}
  medal: '{value, select, perfect {Идеал} gold {Золото} silver {Серебро} bronze {Бронза} won {Победа} other {}}'
  dailyResult: '{medal, medal}{assisted, select, true { с подсказкой} other {}}, {moves, moveCount}'
  leaders: >-
    {isOwn, select, true {вы} other {{first}}}{count, plural, =1 {} =2 { и {second}} other { и ещё {others}}}

cards:
  letters: Т В Д К

kit:
  close: Закрыть
  notNow: Не сейчас
  percent: '{percent}%'
  dismiss: Скрыть
  pause: Пауза
  play: Пуск
  betweenSentences: ' '
  number: '{value, plural, other {#}}'
  betweenLabels: ' · '
  headingSaid: '{heading}.'
  copyTitle: Скопируйте
  copyLabel: Выделите текст и скопируйте его
  copiedToShare: Скопировано. Вставьте в сообщение.
  linkCopied: Ссылка скопирована.
  copyLink: Копировать ссылку
  share: Поделиться
  notAChoice: 'У параметра {option} нет варианта {text, quoted}. Выберите из списка.'

site:
  name: SpiderCells
  pageTitle: '{title} · SpiderCells'
  description: Пасьянсы SpiderCells, «Паук», «Свободная ячейка», «Косынка», «Пирамида», «Три пика», «Юкон» и другие. Работают без интернета, без рекламы, регистрации и слежки.
  needsScript: Для этой страницы нужен JavaScript.
  tooOld: Этот браузер устарел и не подходит для SpiderCells. Нужен Safari 15.4, Chrome 109, Firefox 110 или новее.
  couldNotStart: Не удалось запустить SpiderCells. Обновите страницу или попробуйте браузер поновее. Ваши партии целы.
  navigation: Сайт
  play: Игра
  daily: Сегодня
  train: Задачи
  race: Гонка
  stats: Итоги
  rules: Правила
  about: О приложении, авторах и ваших данных
  playAGame: Сыграть партию
  game: Игра
  updateReady: Готова новая версия. Ваша партия сохранится.
  update: Обновить
  storage:
    blocked: Браузер запрещает хранить данные. Играть можно, но партии и настройки не сохранятся.
    full: Память заполнена. Играть можно, но новые ходы не сохранятся, пока не появится место. Прежние партии целы.
    newer: >-
      Здесь есть партии из более новой версии приложения, они целы. Обновите приложение, чтобы открыть их и чтобы всё
      точно сохранялось.
    damaged: Одна сохранённая партия повреждена и не открывается. Остальные целы.
  badOption: 'У параметра {option} нет варианта {text, quoted}, поэтому он остался прежним. Можно выбрать {choices, anyOf}.'
  languageNotFetched: Не удалось загрузить этот язык. Попробуйте снова, когда будет интернет.
  notFetched: Часть приложения не загрузилась. Обновите страницу и попробуйте снова.

manifest:
  daily: Расклады на сегодня
  picture:
    desktop: SpiderCells, показан совет
    phone: «Паук» в две масти
    daily: Расклады дня

games:
  variant:
    suits: '{value, select, 1 {1 масть} other {{value} масти}}'
    vegas: Вегас
    draw: '{value, select, 1 {По 1 карте} other {По {value} карты}}'
  grade:
    easy: Лёгкий
    medium: Средний
    hard: Трудный
    expert: Эксперт
  attemptTitle: >-
    {kind, select,
    free {{deal, dealName, start}}
    daily {Расклад дня, {date, shortDate}}
    race {{place, plural, =0 {Гонка, игроков: {players}} other {Гонка, {isSoFar, select, true {пока } other {}}{place}-е место из {players}}}}
    challenge {Вызов, {deal, dealName}}
    practice {Тренировка}
    other {}}
  moveCount: '{moves, moveCount}'

problem:
  of:
    already-won: Партия уже выиграна.
    place-empty: '{place, inPlace, start} нет карт.'
    no-cards: Для хода нужна хотя бы одна карта.
    too-few-cards: '{place, inPlace, start} меньше карт, чем указано ({count}).'
    face-down: Закрытую карту переложить нельзя.
    one-card-only: '{place, fromPlace, start} берут по одной карте.'
    cannot-lift: 'Нельзя взять {run, runAcc}: {rule, rule}.'
    already-there: Карты уже {place, inPlace}.
    cannot-land: 'Нельзя положить {run, runAcc} {target, target}: {rule, rule}.'
    no-room: >-
      Нельзя положить {run, runAcc} {target, target}: это {count, cardCount}, а сейчас
      {toEmpty, select, true {туда можно} other {можно}} переложить только {most, cardCountAcc}.
    not-thirteen: '{card, card, start} и {other, card} не дают в сумме 13.'
    needs-partner: '{card, card, start} даёт 13 в паре с {partner, aRank}.'
    not-next: '{card, card, start} и {other, card} не соседи по старшинству.'
    no-wrap: В этой игре король и туз не соседи.
    not-in-play: '{card, card, start} не лежит на столе в открытую.'
    not-cards: '{text, quoted} — не ход. Напишите карту, например 7H, в «Пирамиде» пару, например QSAH, либо s для колоды.'
    cannot-deal: 'Раздать карты нельзя: {rule, rule}.'
    nowhere-to-go: '{run, runAcc, start} некуда положить.'
    nowhere-else: '{run, runAcc, start} больше некуда положить.'
    not-a-move: '{text, quoted} — не ход. Напишите, откуда и куда, например 3a или 26v4, либо s для раздачи.'
    no-such-place: В этой игре нет места {text, quoted}.
    stray-count: Число карт указывают только в ходе между стопками.
    suit-not-home: Этой масти нет ни в одном доме.
    suit-not-named: В ходе из дома указывают масть, например h3s.
    illegal-move: Ход {at}, {token, quoted}, не по правилам.
    too-many-moves: 'Список слишком длинный: в нём больше 20 000 ходов.'
    nothing-to-amend: Нет хода, который можно изменить.
    nothing-to-undo: Отменять нечего.
    nothing-to-redo: Возвращать нечего.
    at-the-start: Это самое начало партии.
    undo-is-off: В этой партии отмена выключена.
    already-given-up: Эта партия уже сдана.
    not-begun: Партия начинается с первого хода.
    not-this-step: Так можно, но сначала попробуйте вот это.
    not-a-deal: '{text, quoted} — не номер расклада. Нужно целое число от 1 до {last}.'
    joke-deal: >-
      Расклад {text} — шутка, которую Microsoft спрятала в своей «Свободной ячейке». Его нарочно составили вручную так,
      чтобы он не сходился. Настоящие расклады начинаются с 1.
    bad-board: Расклад в этой ссылке повреждён, обрезан или не подходит для этой игры.
    not-a-game: 'Игры {text, quoted} нет. Можно выбрать: {choices}.'
    not-a-contact: '{text, quoted} — не ссылка для связи. Она должна начинаться с https:// или mailto:.'
    not-a-date: '{text, quoted} — не дата. Дата расклада дня выглядит так: {today}.'
    before-first-daily: Расклада дня за {date} нет. Самый первый — за {first, longDate}
    not-the-guest: 'В этой игре нет расклада дня за {date}: в этот день в гостях другая.'
    daily-not-out: Расклад дня за {date} ещё не вышел. Загляните {date, longDate}
    not-a-variant: 'У параметра {option} нет варианта {text, quoted}. В игре «{family}» можно выбрать {choices, anyOf}.'
    foreign-option: 'В игре «{family}» нет параметра {option}, поэтому {text, quoted} здесь ничего не значит.'
    daily-and-deal: В ней указаны сразу и расклад дня, и расклад {text, quoted}.
    daily-not-fetched: Не удалось его загрузить. Проверьте интернет и обновите страницу.
    bad-practice: Её ходы не ведут к позиции, с которой можно тренироваться.
    link-lacks: >-
      В этой ссылке не {part, select, game {указана игра} deal {указан расклад} moves {указаны ходы} other {}}. Возможно, она обрезана.
    link-cut-short: Ссылка обрывается на ходе {at} из {promised}. Некоторые мессенджеры обрезают длинные ссылки.
    no-such-move: В этой партии нет хода {text, quoted}.
    left-empty: В ней нет значения для параметра {option}.
    review-too-long: В этой партии больше {most} ходов. В разбор войдут только первые {most}.
    no-deal-given: Укажите номер расклада.
    raced-elsewhere: Эту партию вы играете в гонке на другом устройстве. Продолжите её там.
    unknown-game: В этой версии приложения нет игры {text, quoted}. Попробуйте его обновить.
    no-dailies: В этой игре нет раскладов дня.

layout:
  of:
    at-line: Проверьте {earlier, plural, =0 {строку {line}} other {строки {earlier} и {line}}}.
    unknown-form: Такой формат приложению незнаком. Пишите карты как 7H или TS, по стопке в строке.
    other-game: Текст повреждён или относится к другой игре.
    bad-row: Карты не совпадают со стопками. Где карты нет, пишите --.
    needs-every-card: Вместо неизвестных карт стоит ??, а здесь нужны все карты.
    unknown-in-sight: Карта {place, inPlace} открыта, её нельзя заменить на ??.
    foundations-unclear: 'Дома можно заполнить по-разному. Перечислите их карты, например h: AS 2S.'
    unpaired: 'Карты снимаются парами, поэтому не хватает одной из этих: {text}.'
    wrong-digits: Цифр здесь {count}, а для расклада нужно {needed}.
    wrong-total: Здесь {count, cardCount}, а нужно {needed}.
    too-many-cells: Ячеек в этой игре только {most}.
    bad-pass: 'Укажите проход колоды: от pass: 1 до pass: {most}.'
    overfull: '{place, inPlace, start} может быть только одна карта.'
    layout-too-long: 'Текст расклада слишком длинный: допускается не больше 20 КБ.'
    rows-or-piles: 'По строкам не понять, как идут карты: по рядам или по стопкам.'
    no-layout: Здесь нет карт.
    bad-json: Это не JSON расклада, или он оборван.
    several-layouts: Здесь несколько раскладов или одна стопка указана дважды.
    unknown-place: В этой игре нет места {text, quoted}. Проверьте, та ли игра выбрана.
    too-many-piles: 'Слишком много стопок: в этой игре их {most}.'
    unknown-card: '{text, quoted} {place, inPlace} — не карта. Напишите старшинство и масть, например 7H или TS.'
    foreign-card: '{text, quoted} {place, inPlace} — карта масти, которой нет в этой игре.'
    missing-card: >-
      Не хватает {others, plural, =0 {карты} other {карт}}: {card, card} ({sign}){others, plural, =0 {} other { и ещё {others, cardCount}}}.
    extra-card: >-
      {card, card, start} ({sign}) встречается {copies, plural, =1 {дважды} other {больше {copies} раз}}: сначала
      {first, inPlace}, потом {last, inPlace}.
    wrong-rows: 'Карт в рядах: {found}. Сверху вниз нужно {needed}; вместо снятой карты пишите --.'

entry:
  title: Свой расклад
  description: Застряли в другом приложении или с настоящими картами? Введите позицию и узнайте, можно ли выиграть и как.
  open: Ввести свой расклад
  order: Порядок
  rows: По рядам
  piles: По стопкам
  free: Куда нажму
  pass: Проход колоды
  how: Нажмите на место, затем на его карты, начиная с нижней. Ушедшие со стола карты можно не вводить.
  pasteOnly: В этой игре есть закрытые карты. Вставьте расклад или позицию, где известны все карты.
  remove: Убрать
  way: 'В этом решении {moves, moveCount}:'
  steps: Пройти все ходы
  workedOut: Остальные карты ({count}) считаются ушедшими со стола.
  group:
    cell: Ячейки
    foundation: Дома
    stock: Колода, начиная со следующей карты
    waste: Сброс, верхняя карта последней
    discard: Снятые карты
  table: Расклад
  deck: Колода
  card: '{card, card, start}'
  emptySlot: '{place, place, start}{row, plural, =0 {} other {, ряд #}}, пусто'
  slot: '{place, place, start}{row, plural, =0 {} other {, ряд #}}: {card, card}'
  clear: Очистить
  pasteTitle: Или вставьте текст
  pasteLabel: 'Вставьте текст из другой программы или введите по стопке в строке, например 8H QD 10S. Другие места начинаются с Cells:, Stock: или Waste:.'
  read: Разложить по тексту
  ready: Все карты на месте.
  isMicrosoft: Это расклад {deal} по нумерации Microsoft.
  asDeal: Играть как расклад {deal}
  ask: Можно ли выиграть?
  verdict:
    winnable: Да, выиграть можно.
    unwinnable: Нет. Доказано, что выиграть нельзя.
    unknown: Компьютер не смог это выяснить. Возможно, выиграть всё же можно.
  alreadyOut: '{card, card, start} уже лежит {place, inPlace}.'

reasons:
  of:
    wins: '{moves, plural, =1 {Это победный ход.} other {Так можно выиграть за {moves, moveCount}.}}'
    finishes-run: '{moves, plural, =1 {Цепочка будет собрана.} other {Так можно собрать цепочку за {moves, moveCount}.}}'
    turns-card: >-
      {moves, plural,
      =1 {Откроется карта{inSuit, select, true {, и масть ляжет к масти} other {}}.}
      other {Так можно открыть карту {place, inPlace} за {moves, moveCount}.}}
    empties-pile: >-
      {moves, plural,
      =1 {Освободится стопка{inSuit, select, true {, и масть ляжет к масти} other {}}.}
      other {Так можно освободить {place, placeAcc} за {moves, moveCount}.}}
    room-for-king: >-
      {moves, plural, =1 {Появится место для короля.} other {Так можно освободить {place, placeAcc} для короля за {moves, moveCount}.}}
    sends-home: >-
      {moves, plural, =1 {Ещё одна карта уйдёт в дом.} other {Так можно отправить {card, cardAcc} в дом за {moves, moveCount}.}}
    frees-cell: '{moves, plural, =1 {Освободится ячейка.} other {Так можно освободить {place, placeAcc} за {moves, moveCount}.}}'
    plays-waste: >-
      {moves, plural, =1 {В игру войдёт новая карта.} other {Так можно ввести в игру карту из сброса за {moves, moveCount}.}}
    joins-suit: '{moves, plural, =1 {Масть ляжет к масти.} other {Так можно соединить карты одной масти за {moves, moveCount}.}}'
    mends-break: >-
      {moves, plural, =1 {Одной помехой станет меньше.} other {Так можно убрать одну помеху за {moves, moveCount}.}}
    deals: '{moves, plural, =1 {Ничего лучше тренер пока не видит.} other {Это подготовит стопки к раздаче.}}'
    draws: '{moves, plural, =1 {Вы увидите, какие карты идут дальше.} other {Тренер сделал бы это, прежде чем снова брать из колоды.}}'
    chain: Так можно снять подряд {moves, cardCountAcc}.
    clears-peak: Этот ход снимает вершину.
    clears-row: Этот ход очищает ряд.
    shows-cards: '{count, plural, =1 {Этот ход открывает карту.} other {Этот ход открывает две карты.}}'
    uncovers: Этот ход освобождает {card, cardAcc}.
    clears-cards: '{count, plural, =1 {Одной картой меньше.} other {Двумя картами меньше.}}'
    goes-alone: Королю пара не нужна.
    thins-stock: Так придётся листать меньше карт.
    no-play: Сейчас снять нечего.
    salvages: Тренер больше не видит пути к победе, но ещё можно убрать карты.
    fetches-partner: Она и {other, card} дают в сумме 13.
    fills-gap: Пустая стопка заполнится, чтобы можно было раздать карты.
    toward-win: Это шаг к победе.
    rearranges: Тренер пока не видит пути к новой карте или к победе, так что это просто перестановка.
    nothing: Тренер не видит здесь полезных ходов.
    fetches: Эту карту можно положить {target, target}.
    fetches-to-turn: Эта карта поможет открыть другую {place, inPlace}.
    frees-card: Этот ход освобождает {card, cardAcc}.
    uncovers-place: Этот ход открывает {uncovered, cardAcc}, чтобы сверху положить {card, cardAcc}.
    makes-room: Этот ход освобождает {place, placeAcc}, чтобы положить туда {card, cardAcc}.
    makes-place: Так будет на что положить {card, cardAcc}.
    joins: Так можно будет разом переложить и {card, cardAcc}, и эти карты.
    safe-home: Другим картам она уже не нужна, так что её можно смело отправить в дом.
  against:
    takes-place: Тогда нельзя будет положить {card, cardAcc} на {spot, cardAcc}.
    buries: Этот ход закрывает {card, cardAcc}, а в лучшем плане эта карта ходит.
    misplaces: Лучший план кладёт {card, cardAcc} в другое место.
    takes-room: Этот ход занимает {place, placeAcc}, а лучшему плану нужно это место.
    misses-win: После этого тренер уже не видит верной победы.
    dead-end: После этого тренер не видит, как играть дальше.
    misses-run: Лучший план сначала собирает цепочку.
    misses-turn: Так не откроется ни одна карта, хотя {place, inPlace} её можно открыть.
    fewer-gaps: Так останется меньше пустых стопок.
    uses-only: Этот ход тратит {card, cardAcc} — единственную свободную {colour, select, red {красную } black {чёрную } any {} other {}}карту такого старшинства.
    fewer-joins: Так меньше карт ляжет масть к масти.
    still-useful: В стопке на {card, cardAcc} ещё можно было бы положить карту.
    hides-more: Лучший план открывает карту {place, inPlace}, где закрытых больше.
    hides-fewer: 'Лучший план открывает карту {place, inPlace}: там закрытых меньше, и стопка освободится раньше.'
    leaves-card: Так {card, card} не войдёт в игру.
    fewer-home: Так в дом уйдёт меньше карт.
    uses-up: Так уйдёт {card, card}, а эта карта может понадобиться, чтобы снять {other, cardAcc}.
    strands: После этого будет нечем снять {card, cardAcc}.
    leaves-covered: Так не освободится {card, card}.
    clears-fewer: '{count, plural, =0 {Так вы ничего не снимете} other {Так вы снимете {count, cardCountAcc}}}, а лучший план снимает {better, cardCountAcc}.'
    turns-fewer: Так откроется меньше карт.
    fewer-fits: Так следующая новая карта подойдёт с меньшей вероятностью.
    unclear: Тренер оценивает это ниже, хотя одной явной причины на столе не видно.
    comes-later: В плане этот ход тоже есть, чуть позже.
    can-wait: 'Этот ход подождёт: его можно будет сделать и потом.'
    as-good: Это примерно так же хорошо.
    loses: После этого партию не выиграть.
    needless: Решение не тратит ход на эту карту, а лишних ходов нет.
    too-soon: В решении эту карту перекладывают позже.
    no-nearer: Этот ход не приближает к цели, а лишних ходов нет.
    ends-chain: Новая карта из колоды обрывает серию.
    runs-out: Оттуда любой путь ведёт в тупик.

hint:
  drawUntil: Открывайте карты, пока не появится {card, card}.
  drawn: Вот и {card, card}.
  whyNot: Почему не переложить {card, cardAcc} {from, fromPlace} в {place, placeAcc}?
  whyNotTake: Почему не снять {card, cardAcc}?
  whyNotPair: Почему не снять {card, cardAcc} и {other, cardAcc}?
  closeCall: Впрочем, разница невелика.
  showPlan: Показать план
  step: Шаг {step} из {steps}.
  planEnds: Здесь план кончается. Ни один его ход не сделан.
  isSure: Скрытых карт нет, и победа обеспечена.
  finishAssists: '«Доиграть» считается подсказкой.'
  finish: Доиграть
  standing:
    as-good: Другой ход, примерно такой же хороший.
    weaker: Другой ход, который тренер оценивает ниже.
    longer: Другой ход. Найденный путь к победе длиннее на {more, moveCount}.
    no-other: Других хороших ходов не найдено.

coach:
  peek: Подсмотреть
  peeked: Для этого хода компьютер посмотрел закрытые карты.
  solverKnows: Компьютер видел закрытые карты.
  failed: Не удалось запустить тренера. Попробуйте снова.
  chance: 'Шанс: {percent}% (оценка)'
  playing: Тренер играет этот расклад…
  beside: Вы справились за {own, moveCount}, {won, select, true {тренер — за {moves}.} other {а тренер этот расклад проиграл.}}
  beaten: Вы обошли тренера!
  knowsNow: Теперь советы знают закрытые карты.

moves:
  advice: Переложите {run, runAcc} {from, fromPlace} {target, target}.
  takeAdvice: Снимите {card, cardAcc}.
  pairAdvice: Снимите {card, cardAcc} и {other, cardAcc}.
  stockAdvice:
    deal: Раздайте карты из колоды.
    draw: Откройте карты из колоды.
    recycle: Переверните сброс.
  toCard: '{card} на {onto}'
  toPlace: '{card} в {place, placeAcc}'
  home: '{card} в дом'
  stockInShort:
    deal: Раздача
    draw: Из колоды
    recycle: Переворот сброса

table:
  label: Карточный стол
  help: Стрелки — переход между картами. Enter — взять и положить. Вопросительный знак — список клавиш.
  placeLabel: >-
    {place, place, start}, {count, plural, =0 {пусто} other {{count, cardCount}}}{isSorted, select, true {, по порядку} other {}}
  partlyHiddenLabel: '{place, place, start}, закрытых: {faceDown}, открытых: {faceUp}'
  topCardLabel: '{card, card, start}, {place, place}'
  runLabel: '{card, card, start}, {place, place}, в цепочке {count, cardCount}'
  coveredCardLabel: '{card, card, start}, {place, place}, сверху {count, cardCount}'
  startsAt: 'Дом, пусто, первая карта: {rank, select, 1 {туз} 11 {валет} 12 {дама} 13 {король} other {{rank}}}'
  holding: Вы держите {run, runAcc}.
  canGo: Можно положить {targets, anyOf}.
  oneTarget: '{target, target}'
  cannotGo: Положить некуда.
  putBack: Возвращено на место.
  hasCards: '{place, inPlace, start} — {count, cardCount}.'
  shows: '{place, inPlace, start} сверху {card, card}.'
  allHome: Все карты в домах.
  foundations: 'Карт в домах: {home} из {all}{tops}.'
  foundationTop: ', сверху {card, card}'
  moved: Переложили {run, runAcc} {from, fromPlace} {target, target}.
  drew: >-
    Из колоды: {count, plural,
    =1 {{first, card}}
    =2 {{first, card}, затем {second, card}}
    other {{first, card}, затем {second, card}, затем {third, card}}}.
  recycled: Сброс перевёрнут.
  dealt: Карты розданы.
  draw: Открыть
  cardCount: '{count, cardCount}'
  passes: '{count, plural, =1 {Последний проход} other {Проходов: #}}'
  chain: 'Серия: {count}'
  landmark: '{landmark, select, peak {Вершина снята} row {Ряд снят} other {}}{bonus, plural, =0 {} other { +#}}'
  rowCardLabel: '{card, card, start}, ряд {row}, {isCovered, select, true {карта накрыта} other {карта свободна}}'
  rowBackLabel: Закрытая карта, ряд {row}
  free: 'Свободная карта: {card, card}.'
  cleared: Сняли {first, cardAcc}{isPair, select, true { и {second, cardAcc}} other {}}.
  partner: Она и {other, card} дают в сумме 13.

board:
  opened: '{game}, {attempt, attempt}.'
  stepped:
    undone: Ход отменён.
    redone: Ход возвращён.
    restarted: Снова в начале.
    taken-up: Игра продолжается.
  youWon: Вы выиграли за {moves, moveCount}!
  stuck: 'Тупик: полезных ходов нет.'
  score:
    moves: Ходы
    par: Эталон
    points: Очки
    cards-left: Карты
    balance: Баланс
    bank: Банк
    time: Время
    time-left: Таймер
    to-beat: Рекорд
    moves-left: Осталось
    rating: Рейтинг
  undo: Отменить
  restart: Сначала
  review: Разбор
  newGame: Новая игра
  playAgain: Переиграть
  play: Играть
  keepPlaying: Играть дальше
  resume: Продолжить
  result: Результат
  scored: '{label}: {figure}'

commands:
  label:
    undo: Назад
    redo: Вперёд
    try-again: Заново
    hint: Совет
    show-me: Ответ
    play-shown: Ходить
    skip: Другая
    next: Дальше
    daily: Сегодня
    new-game: Новая
    step: Шаг
    stop: Стоп
    concede: Сдаться
    pass-on: Передать
    verdict: Итог
    menu: Меню
    this-game: Эта партия
    more: Ещё
    back: Назад
    restart: Сначала
    give-up: Сдаться
    solution: Показать решение
    review: Разобрать партию
    games: Выбрать игру
    choose-deal: Номер расклада
    reset-bank: Обнулить банк
    choose-puzzles: Выбрать задачи
    mistakes: Ваши ошибки
    copy-link: Копировать ссылку
    copy-invitation: Копировать ссылку
    copy-game: Копировать ссылку на партию
    copy-move: Копировать ссылку на этот ход
    copy-moves: Копировать ходы
    paste: Вставить список ходов
    calendar: Расклады дня
    train: Задачи
    race: Гонка с друзьями
    stats: Итоги
    setup: Настроить для близких
    history: Итоги и история
    sync: Другие устройства
    rules: Как играть
    keys: Клавиши
    looks: Оформление
    settings: Настройки
    other-games: Вернуться к игре
    install: Установить
    about: О приложении
    update: Обновить приложение

keys:
  name:
    left: Влево
    right: Вправо
    up: Вверх
    down: Вниз
    enter: Enter
    space: Пробел
    escape: Esc
  withCommand: Ctrl/Cmd+{key}
  withShift: Shift+{key}
  clearingHelp: Стрелки — переход между картами. Enter — снять карту, D — открыть из колоды. Вопросительный знак — список клавиш.
  nextFree: Перейти к следующей свободной карте
  otherRow: Перейти в другой ряд или вниз, к колоде
  take: Снять карту
  pair: Выбрать карту, затем пару к ней. Король снимается сразу
  takeFromPile: Снять верхнюю карту этой стопки
  stockCard: Выбрать верхнюю карту колоды
  nextPlace: Перейти к соседнему месту
  alongPile: Двигаться по стопке, чтобы взять больше или меньше карт
  pickUp: Взять, затем положить. Два нажатия на одной карте отправят её на лучшее место
  putBack: Положить карты обратно
  pile: Взять из этой стопки или положить в неё
  cell: То же для ячейки
  foundations: Положить в дом
  reserve: Взять из резерва
  waste: Взять из сброса
  stock: >-
    {feeds, select, waste {Открыть карты из колоды} other {Раздать из колоды}}
  effect:
    hint: Совет
    undo: Ход назад
    redo: Ход вперёд, можно и с Ctrl или Cmd
    keys: Показать этот список

help:
  refusal:
    already-won: Партия уже выиграна.
    racing: На этом раскладе у вас идёт гонка, поэтому подсказок не будет, пока вы не закончите.
    off-in-contest: В {mode, select, challenge {вызове} race {гонке} other {этой партии}} советы выключены.
    no-moves: Пока нет ходов для разбора.
  thinking: Ищем ход…
  guess: 'Это лишь догадка. {advice}'
  nothingToTry: Новых ходов не осталось.
  deadDeal: '{deal, dealName, start} выиграть нельзя. Компьютер перебрал все варианты.'
  deadDealHint: Этот расклад не сходится, поэтому ни один ход не ведёт к победе.
  goBack: К последней выигрышной позиции
  wentBack:
    certain: Это последняя позиция, в которой можно выиграть.
    known: Это последняя позиция, про которую известно, что в ней можно выиграть.
    none: Компьютер не нашёл победы ни в одной из прежних позиций.
  noSolution: Компьютер не нашёл здесь победы. Возможно, она всё же есть.
  showingSolution: Показываем решение.
  indicator:
    winnable: Сходится
    unwinnable: Не сходится
    unknown: Неизвестно
    checking: Проверка…
  indicatorSaid: 'Позиция: {verdict}.'
  dailyTitle: Принять помощь в раскладе дня?
  dailyText: >-
    За выигрыш с советами или решением даётся только низшая медаль — «Победа». За все следующие выигрыши в этом раскладе
    тоже. В серию он всё равно засчитается, а уже полученная медаль останется.
  dailyNo: Ещё подумаю
  dailyYes: Принять помощь
  givenAway: Вы видели советы, решение или разбор этого расклада, поэтому победа получит пометку «с подсказкой».
  assisted: 'С подсказкой: в этом раскладе вам помогали.'

par:
  verdict:
    winnable: Сходится
    unwinnable: Не сходится
    unknown: Неизвестно
  meaning:
    unwinnable: Доказано, что этот расклад выиграть нельзя.
    unknown: Компьютер не смог выяснить, можно ли выиграть этот расклад.
    proved: 'Эталон — {par}: за меньшее число ходов этот расклад не выиграть. Это доказано.'
    found: 'Эталон — {par}: это самое короткое решение, которое нашёл компьютер. Возможно, есть и короче.'
  against:
    over: На {by, moveCount} больше эталона.
    under: На {by, moveCount} меньше эталона.
    beaten: Вы превзошли эталон на {by, moveCount}!
    level: '{isProved, select, true {Точно по эталону: короче выиграть нельзя.} other {Точно по эталону.}}'

play:
  selling: Бесплатно, без интернета и без рекламы.
  needsScript: Для игры нужен JavaScript.
  badLink: В этой ссылке ошибка
  badDaily: Этот расклад дня не открывается
  toTable: Перейти к игре
  toDailies: К раскладам дня
  wasGivenUp: '{attempt, attempt, start}: вы сдались.'
  isWaiting: '{attempt, attempt, start} не доигран.'
  raceWasOver: Гонка уже закончилась, поэтому её результат не изменится.
  goBackToIt: Вернуться к нему
  gaveUp: '{attempt, attempt, start}: вы сдались.'
  didNotFinish: Гонка закончилась раньше, чем вы доиграли.
  takeUp: Всё же продолжить
  wonTitle: Вы выиграли!
  playedOut: 'На этом партия окончена. {label}: {figure}.'
  won: Вы выиграли за {moves, moveCount}.
  practice: Это тренировка, в статистику она не идёт.
  linkCopied: Ссылка на {attempt, attempt} скопирована.
  movesCopied: Ходы скопированы в стандартной записи «Свободной ячейки».
  dealTitle: Расклад по номеру
  dealSubtitle: Партия на столе сохранится.
  dealLabel: Номер расклада, от 1 до {last}
  offerGames: Во что хотите сыграть?
  offerLesson: Впервые здесь?
  playedBefore: Уже играли в браузере или на другом устройстве?
  takeLesson: Урок SpiderCells за минуту
  raceIsOn: Ваша гонка ещё идёт.
  backToRace: Вернуться к гонке
  dailyWaiting: Вас ждёт расклад дня
  medal: '{medal, select, won {Расклад дня сошёлся} other {Медаль «{medal, medal}»}}'
  bestStands: 'Ваш лучший результат прежний: {best, dailyResult}.'
  nextGoal: 'Для медали «{medal, medal}» нужно уложиться в {most, moveCount}.'
  streak: 'Серия: {days, dayCount}.'
  begunLate: Расклад начат позже своей даты, поэтому серию не продлевает.
  nextDaily: 'Следующий расклад дня: {game}'
  allDailiesWon: Все ваши расклады на сегодня сошлись.
  trophyAhead: 'Ещё {more, dayCount} с победой — и кубок «{trophy, medal}» за {month, datePart, month} ваш.'

chooser:
  allWinnable: Новая игра здесь всегда сходится.
  search: Поиск по названию
  commonWords: пасьянс
  noMatch: Игры {text, quoted} здесь нет. Вот какие есть.
  recent: Недавние игры
  more: Другие игры
  like: Похожие на игру «{name}»
  takes: Около {minutes} мин
  share: '{kind, select, nearlyAll {Сходятся почти все расклады} about {Сходится около {percent}% раскладов} atLeast {Сходится не менее {percent}% раскладов} other {}}'
  method: 'Время примерное: {move} с на ход и {draw} с на ход колодой. Доли взяты из выборки раскладов, которые компьютер решал, зная все карты.'
  optionsOf: Настройки игры «{name}»
  start: Играть
  resume: Продолжить
  eachWaits: Любую можно продолжить с того же места.
  leftOff: '{attempt, attempt, start}, пока {moves, moveCount}'
  levels: Уровень новых партий
  levelChosen: Уровень новых партий — «{grade}».

achievements:
  title: Достижения
  toEarn: Ещё впереди
  progress: '{has} из {needs}'
  newOne: Новое достижение
  newTrophy: Новый кубок
  more: И ещё {count, plural, one {# достижение} few {# достижения} many {# достижений} other {# достижения}}
  of:
    first-win:
      name: Почин
      line: Выиграйте партию.
    no-undo:
      name: Ни шагу назад
      line: Выиграйте без отмен и подсказок.
    explorer:
      name: Следопыт
      line: Выиграйте в трёх разных пасьянсах.
    puzzle:
      name: С первого раза
      line: Решите задачу с первой попытки, без подсказок.
    own-layout:
      name: Своими руками
      line: Выиграйте свой расклад.
    comeback:
      name: Реванш
      line: Выиграйте без подсказок после трёх поражений подряд в той же игре.
    shorter:
      name: Короткий путь
      line: Выиграйте расклад снова за меньшее число ходов, без подсказок.
    own-mistake:
      name: Работа над ошибками
      line: Решите без подсказок задачу из своей же ошибки.
    challenge:
      name: Вызов принят
      line: Выиграйте расклад из вызова без подсказок.
    race:
      name: Первое место
      line: Победите соперника в гонке без подсказок.
    three-dailies:
      name: Хет-трик
      line: Выиграйте три расклада дня за одну дату.
    run:
      name: В ударе
      line: Выиграйте в одной игре пять раз подряд без подсказок.
    hard:
      name: В гору
      line: Выиграйте трудный расклад без подсказок.
    every-level:
      name: Ступень за ступенью
      line: Выиграйте лёгкий, средний и трудный расклады одной игры без подсказок.
    gold:
      name: Золотой день
      line: Получите «Золото» или выше в раскладе дня.
    coach:
      name: Лучше учителя
      line: Обыграйте тренера в раскладе без подсказок.
    main-games:
      name: Большое турне
      line: 'Выиграйте в каждой из этих игр: {games}'
    hard-no-undo:
      name: Твёрдый шаг
      line: Выиграйте трудный расклад без отмен и подсказок.
    hard-puzzle:
      name: Дальний расчёт
      line: Решите задачу с рейтингом от 1800 с первой попытки, без подсказок.
    under-par:
      name: Впереди компьютера
      line: Побейте эталон в игре без закрытых карт, без подсказок.
    every-game:
      name: Вокруг света
      line: Выиграйте в каждом из здешних пасьянсов.

feats:
  bestTime: 'Ваше лучшее время: {time}.'
  firstWin: Ваша первая победа в игре «{game}»!
  of:
    fewest-moves: 'Личный рекорд: всего {count, moveCount}.'
    most-points: 'Личный рекорд по очкам: {count}.'
    longest-run: '{count, winCount} подряд — ваш рекорд.'
    run: '{count, winCount} подряд.'
    clean: Победа без советов и отмен.

train:
  title: Задачи
  description: Короткие пасьянсные задачи с доказанными ответами, подобранные под ваш уровень.
  opening: Ищем задачу…
  name: Задача {id}
  choose: Выбрать задачи
  allGames: Все игры
  goalLabel: Цель
  allGoals: Все цели
  goalName:
    win: Выиграть
    empty-pile: Освободить стопку
    finish-run: Собрать цепочку
    turn-card: Открыть карту
    longest-chain: Снять больше карт подряд
    only-move: Найти единственный ход
  tally: 'Решено без помощи: {solved} из {all}'
  toPuzzle: К задаче
  mistakeName: '{deal, dealName, start}, ход {move}'
  goal:
    win: Выиграйте за {moves, moveCount}
    empty-pile: Освободите стопку за {moves, moveCount}
    finish-run: Соберите цепочку за {moves, moveCount}
    turn-card: Откройте карту за {moves, moveCount}
    longest-chain: Снимите {moves, cardCountAcc} подряд
    only-move: Найдите единственный ход к победе
    keep-winnable: Найдите ход, не упускающий победу
    best-move: Найдите ход без потерь
  wrong:
    win: Так не выиграть за {moves, moveCount}.
    empty-pile: Так не освободить стопку за {moves, moveCount}.
    finish-run: Так не собрать цепочку за {moves, moveCount}.
    turn-card: Так не открыть карту за {moves, moveCount}.
    longest-chain: Так не снять {moves, cardCountAcc} подряд.
    only-move: После этого хода выиграть нельзя.
    keep-winnable: После этого хода выиграть нельзя.
    best-move: Этот ход уводит с кратчайшего пути к победе.
  purpose:
    win: Это победа.
    empty-pile: Стопка свободна.
    turn-card: Карта открыта.
    longest-chain: Самая длинная серия завершена.
    finish-run: Цепочка собрана.
  othersLose: Любой другой ход проигрывает.
  checking: Проверяем ход…
  cannotTell: Приложение не смогло выяснить, годится ли этот ход. Можно отменить его и попробовать другой.
  solved: '{withHelp, select, true {Решено с подсказкой.} other {Решено!}}'
  ratingNow: Теперь ваш рейтинг — {rating} ({isUp, select, true {вырос} other {снизился}} на {by}).
  unrated: На рейтинг влияет только первая попытка без помощи.
  alreadySolved: Эта задача решена. Нажмите «Дальше», чтобы получить новую.
  goBackFirst: Сначала нажмите «Заново» или «Назад».
  changesNothing: Этот ход ничего не изменит.
  atTheStart: Это самое начало задачи.
  noSuchPuzzle: На этом устройстве нет задачи {text, quoted}, поэтому вот следующая.
  retired: 'Задача {id} убрана: в ней в основном нужно было отправлять карты в дом. Вот следующая.'
  noSuchPair: Для игры «{game}» нет задач с целью {text, quoted}.
  onlyHere: Эта задача взята из вашей партии, поэтому у других ссылка на неё не откроется.
  ratingMeaning: Ваш рейтинг — {rating}. Засчитывается только первая попытка решить задачу и только без помощи.
  puzzleRating: >-
    Рейтинг этой задачи — около {rating}. Это оценка по результатам компьютерных игроков, на людях её не проверяли.
  ownIsUnrated: У задач из ваших партий рейтинга нет.
  mistakesMeaning: >-
    {count, plural,
    =0 {Откройте разбор партии в SpiderCells или в «Свободной ячейке», и её худшие ходы станут здесь задачами.}
    other {Это моменты из разобранных партий, где всё пошло не так. Получится ли теперь лучше?}}
  mistakeKind: '{isLosing, select, true {Упущена победа} other {Потеряны ходы}}'
  mistakeState: '{isSolved, select, true {Решена} other {Ещё не решена}}'
  toHistory: Выбрать партию для разбора

dailyShare:
  heading: '{game} · Расклад дня · {date, longDate}'
  result: >-
    {result, dailyResult} при эталоне {par}{side, select, over { (+{by})} under { (-{by})} level {} other {}}
  streak: 'Серия: {days, dayCount}'

daily:
  title: Расклады дня
  description: Каждый день новый расклад, один для всех. Он всегда сходится.
  today: Сегодня
  date: '{date, datePart, weekdayAndDate}'
  tooEarly: Первые расклады выйдут {first, longDate} Верна ли дата на этом устройстве?
  countdown: Новые расклады через {hours, plural, =0 {{minutes} мин} other {{hours} ч {minutes} мин}}
  notPlayed: Не начат
  inProgress: Начат
  givenUp: Вы сдались
  result: '{best, dailyResult}'
  guest: Игра-гость
  share: 'Поделиться: {game}'
  calendar: Календарь
  calendarFor: Календарь игры
  guests: Игра-гость каждого дня
  currentStreak: Текущая серия
  bestStreak: Лучшая серия
  yourStreak: Ваша серия
  streakState: >-
    {isSafe, select,
    true {Сегодня победа уже есть, серия не прервётся.}
    other {Выиграйте любой из сегодняшних раскладов, чтобы {days, plural, =0 {начать} other {продолжить}} серию.}}
  cabinet: Кубки
  cabinetNote: >-
    Каждый месяц даётся один кубок по числу дней, когда вы выиграли хотя бы один расклад: «Бронза» за {bronze}, «Серебро»
    за {silver}, «Золото» за {gold}, «Идеал» за все. Дни, которые вы наверстали позже, тоже считаются.
  trophy: 'Кубок «{trophy, medal}»'
  noTrophy: Кубка пока нет
  daysOfMonth: 'Дней с победой: {won} из {days}'
  nextTrophy: 'До кубка «{trophy, medal}» ещё {more, dayCount} с победой'
  earlier: Предыдущий месяц
  later: Следующий месяц
  thisMonth: Этот месяц
  month: '{date, datePart, monthAndYear}'
  weekday: '{date, datePart, shortWeekday}'
  day: '{date, longDate}: {state}{isWonElsewhere, select, true {, победа в другой игре} other {}}{isLate, select, true {, сыгран позже} other {}}'
  streakNote: >-
    Медаль можно получить за любой прошедший день. Чтобы продлить серию, выиграйте расклад дня в любой игре, начав его
    день в день. Такие дни обведены рамкой.
  medals: Медали
  goal: <strong>{medal, medal}:</strong> <most/>
  atMost: '{most, moveCount} или меньше'
  won: '<strong>Победа:</strong> любой другой выигрыш или выигрыш с подсказкой'
  elsewhere: <strong>Победа</strong> в другой игре
  begun: <strong>Начат,</strong> но пока не выигран
  medalsNote: 'Переигрывайте сколько угодно: лучший результат сохранится. Если вы видели совет, решение или разбор расклада, дальше за него даётся только «Победа».'
  medalSigns: I II III
  begins: В игре «{game}» расклады дня выходят с {first, longDate}

stats:
  title: Ваши итоги
  description: Статистика и история ваших пасьянсов. Хранятся на вашем устройстве.
  emptyPicture: Четыре туза.
  emptyTitle: Партий пока нет
  emptyText: Сыграйте первую партию, и здесь появятся ваши победы, серии и успехи.
  allGames: Все игры
  level: Уровень
  allLevels: Все уровни
  noLevel: Уровень неизвестен
  ownLayouts: Ваши расклады
  byGame: По играм
  byLevel: По уровням
  filters: Фильтры
  showAll: Показать всё
  period: Период
  allTime: Всё время
  lastDays: '{days, plural, =1 {Сегодня} other {За {days, dayCount}}}'
  withHints: Партии с советами
  counted: Учитывать
  leftOut: Не учитывать
  withoutHelp: Без советов
  data: Данные
  moreFigures: Ещё цифры
  onlyWins: Только победы
  figure:
    played: Сыграно
    won: Выиграно
    win-rate: Доля побед
    current-streak: Текущая серия
    best-streak: Лучшая серия
    time-played: Время в игре
    fewest-moves: Меньше всего ходов
    best-points: Больше всего очков
    best-time: Лучшее время
    median-time: Обычное время
    over-par: Ходов сверх эталона в среднем
    clean-wins: Побед без советов и отмен
    races-won: Побед в гонках
    best-score: Рекорд
    mean-score: В среднем
  seconds: '{count} с'
  minutes: '{count} мин'
  hours: '{count} ч'
  rateNote: >-
    В доле побед и сериях учтены выигранные ({won}) и сданные ({lost}) партии. Недоигранная партия — не поражение, как и
    расклад, про который доказано, что он не сходится.
  parNote: 'Победы, для которых эталон неизвестен ({wins}), в подсчёт ходов сверх эталона не вошли.'
  movesTimeline: Как менялось число ходов
  timeline: Как менялось число ходов сверх эталона
  distribution: Победы по числу ходов сверх эталона
  activity: Партии за год
  column:
    date: Дата
    overPar: Ходов сверх эталона
    trend: Тенденция
    wins: Побед
    month: Месяц
    days: Дней с игрой
    games: Партий
    won: Выиграно
  noWins: График появится, когда у вас будут победы.
  timelineCaption: >-
    Каждая точка — {perPoint, plural, =1 {одна победа} other {среднее по нескольким победам ({perPoint})}}. Линия показывает
    тенденцию: среднее по последним точкам ({trend}). Чем ниже, тем лучше.
  accuracy: Как менялась точность
  accuracyCaption: >-
    Каждая точка — {perPoint, plural, =1 {одна партия} other {среднее по нескольким партиям ({perPoint})}}: доля ваших
    собственных ходов, {adviser, select, coach {которые, по оценке тренера, не снизили шанс} other {сделанных без потерь}}.
    Линия показывает тенденцию.
  noAccuracy: График заполняется, пока страница открыта и приложение просматривает ваши законченные партии.
  puzzleRating: Рейтинг в задачах
  ratingCaption: >-
    Ваш рейтинг — {rating}. С первой попытки вы решили {solved} из {all}. Рейтинги самих задач — это оценки, на людях
    их не проверяли.
  toPuzzles: Решать задачи
  distributionCaption: Насколько близки к эталону ваши победы. Первый столбик — эталон или лучше.
  activityCaption: За эти двенадцать месяцев вы играли {days, dayCount}.
  gamesADay: 'Партий в день:'
  gamesOnDay: '{date, longDate}: {games, gameCount}'
  longDate: '{date, longDate}'
  shortDate: '{date, shortDate}'
  shortMonth: '{date, datePart, shortMonth}'
  history: История
  listLabel: Показать
  everyKind: Все игры
  chosenOnly: Выбранную игру
  delete: Удалить
  deleted: >-
    Удалено: {attempt, attempt}{earlier, plural, =0 {} other { и ещё {earlier, gameCount} до него}}.
  outcomeLabel: Исход
  anyOutcome: Любой
  outcome:
    won: Выиграна
    lost: Сдана
    unfinished: Не закончена
    playing: Идёт
    unwinnable: Выиграть было нельзя
  newer: Позже
  older: Раньше
  reviewPasted: Разобрать список ходов
  rowAction: '{action}: {game}, {attempt}'
  movesAndPar: '{moves, moveCount}, эталон {par}'
  playedOn: '{date, datePart, briefDate}'
  time: время {time}
  assisted: с подсказкой
  undos: '{undos, plural, one {# отмена} few {# отмены} many {# отмен} other {# отмены}}'
  range: '{first}–{last} из {all}'
  count: '{all, plural, =0 {Подходящих партий нет.} other {{all, gameCount}}}'
  bestsNote: Победа с подсказкой не идёт в рекорды.
  deleteTitle: Удалить эту партию?
  keepGame: Оставить
  losesMedal: Вместе с ней пропадёт медаль за {date, shortDate} («{medal, medal}»).
  losesStreak: Ваша серия составит {current, dayCount}, а лучшая серия — {best, dayCount}.
  losesTrophy: Вы потеряете кубок «{trophy, medal}» за {month, datePart, month}.
  notWon: Без победы
  scoreNote: Считаются все законченные партии, даже без победы, но партия с помощью не идёт в рекорды.
  lowerIsBetter: Чем меньше, тем лучше.

data:
  title: Ваши данные
  text: >-
    Ваши партии хранятся в этом браузере и на связанных с ним устройствах. Резервная копия поможет их не потерять. При
    загрузке копии её партии объединяются с теми, что уже здесь.
  exportBackup: Сохранить копию
  importBackup: Загрузить копию
  exportHistory: Сохранить историю в CSV
  erase: Стереть всё
  file: Файл резервной копии
  progress: Ход работы
  eraseTitle: Стереть всё?
  eraseText: >-
    Из этого браузера будут удалены все партии, медали, серии, рейтинг в задачах и настройки. Вернуть их можно будет только
    из резервной копии.
  erasePairedText: >-
    Это устройство связано с другими. Можно стереть данные только на нём, тогда на других партии останутся. А можно на
    всех: на каждом они сотрутся при следующем запуске, если он будет в течение 30 дней. В обоих случаях вернуть данные
    можно только из резервной копии.
  eraseNo: Оставить партии
  eraseYes: Стереть
  doing:
    reading: Читаем файл…
    replaying: Проверяем партии…
    saving: Сохраняем…
    backup: Создаём резервную копию…
    history: Создаём файл…
    erasing: Стираем…
  nothingChanged: Ничего не изменилось.
  noFile: Файл не создан.
  nothingErased: Ничего не стёрто.
  added: '{added, plural, =0 {Новых партий нет.} other {Добавлено партий: #.}}'
  updated: 'Обновлено партий: {updated}.'
  alreadyHere: 'Партий, которые здесь уже были: {alreadyHere}.'
  forked: >-
    {count, plural,
    =1 {{deal, dealName, start} был продолжен двумя разными путями. Сохранены обе партии.}
    other {Партий, продолженных двумя разными путями: #. У каждой сохранены оба варианта.}}
  removed: 'Убрано партий, которые вы удалили на другом устройстве: {removed}.'
  leftOut: 'Пропущено партий, которые вы удалили: {leftOut}.'
  kept: 'Сохранено партий для более новой версии приложения: {kept}.'
  addedTries: 'Добавлено попыток решить задачи: {tries}.'
  holdsTries: 'В ней есть и ваши попытки решить задачи: {tries}.'
  restored: 'Восстановлено настроек: {settings}.'
  madeBackup: Резервная копия готова, в ней {games, gameCount}.
  holdsDamaged: 'В ней есть и повреждённые записи: {unreadable}. При загрузке они будут пропущены.'
  tooLargeToImport: Она больше 100 МБ, и эта версия не сможет её загрузить.
  madeHistory: Файл CSV с вашей историей готов.
  erased: Всё стёрто.
  erasedEverywhere: Здесь всё стёрто. На других ваших устройствах данные сотрутся при следующем запуске.
  problem:
    worker-failed: Приложение не смогло довести дело до конца. Обновите страницу и попробуйте снова.
    storage-unreachable: Нет доступа к сохранённым данным.
    storage-blocked: Браузер запрещает хранить данные.
    storage-full: Память заполнена.
    storage-newer: Здесь есть партии из более новой версии приложения. Сначала обновите его.
    storage-damaged: Не удалось прочитать сохранённые данные.
    file-too-large: 'Файл слишком большой: резервная копия может занимать не больше 100 МБ.'
    file-too-intricate: >-
      Этот файл — не резервная копия SpiderCells. В копии бывает не больше 32 уровней скобок, двух миллионов списков и
      объектов и двенадцати миллионов значений.
    file-unreadable: Не удалось прочитать файл. Возможно, его переместили или удалили.
    file-empty: Файл пуст.
    file-cut-short: 'Файл обрезан: в нём нет конца. Скопируйте или сохраните его заново.'
    not-a-backup: Этот файл — не резервная копия SpiderCells. Выберите файл .json, созданный кнопкой «Сохранить копию».
    not-json: 'Резервная копия повреждена: в ней неверный JSON.'
    newer-backup: Эта копия сделана в более новой версии SpiderCells. Обновите приложение, а затем загрузите её.
    bad-section: 'Резервная копия повреждена: поле «{field}» отсутствует или неверно.'
    bad-entry: >-
      В резервной копии не удаётся использовать {list, select, games {партию} deals {решённый расклад}
      current {текущую партию} tries {попытку решить задачу} mistakes {задачу} lineages {историю партии}
      choices {настройку} measures {запись об уровне или точности} other {вызов}} № {entry}.
    repeated-id: У партии № {entry} в копии тот же идентификатор, что у одной из предыдущих, но сами партии разные.
    bad-field: Поле {field, quoted} отсутствует или неверно.
    no-fields: В записи нет полей.
    illegal-step: Шаг {at} не по правилам.
    moves-missing: Не хватает части ходов.
    wrong-result: Результат не соответствует ходам.
    not-a-win: Записанные ходы не ведут к победе.
  bringBack: Восстановить удалённое

sync:
  description: Переносите свои партии на другие устройства без регистрации.
  pairingTitle: Общие партии на всех устройствах
  state:
    unpaired: >-
      Свяжите устройства, и ваши партии всегда будут с вами. Начните играть на одном, а продолжите на другом.
      Регистрация не нужна.
    no-broker: >-
      У этого сайта нет сервера для привязки, поэтому устройства не могут обмениваться партиями сами. Но их можно передать вручную.
    connecting: Подключение…
    offline: Сервер недоступен. Ваши партии сохранены здесь и отправятся, когда он снова заработает.
    refused: Сервер не принимает это устройство — возможно, он переполнен. Ваши партии сохранены здесь.
    alone: Другие устройства пока не подключились.
    receiving: Получаем ваши партии. Не закрывайте приложение на обоих устройствах.
    sending: Отправляем последние ходы…
    sent: Последние ходы отправлены. Старые партии передаются, когда приложение открыто сразу на двух устройствах.
  devices: Связанные устройства
  kind:
    iphone: iPhone
    ipad: iPad
    android: Устройство Android
    mac: Mac
    windows: Компьютер с Windows
    chromebook: Chromebook
    linux: Компьютер с Linux
    other: Устройство
  openNow: Сейчас на связи
  heardJustNow: Последняя связь только что
  lastHeard: Последняя связь {when}
  games: '{games, gameCount}'
  pairADevice: Связать устройства
  scan: Наведите на этот код камеру другого устройства или откройте на нём ссылку. В установленном приложении вставьте ссылку на этой странице.
  pairingCode: QR-код для привязки
  pairingLink: Ссылка для привязки
  keepSecret: Любой, у кого есть эта ссылка, может смотреть и менять ваши партии. Никому её не давайте.
  joinTitle: Связать это устройство?
  joinText: >-
    Партии здесь и на устройстве, где создана ссылка, объединятся и дальше будут общими. Любой, у кого есть ссылка, может
    смотреть и менять их, поэтому пользуйтесь только своей ссылкой.
  leavesEarlier: Нынешняя привязка этого устройства будет снята.
  alreadyPaired: Это устройство уже связано
  openElsewhere: Откройте ссылку на устройстве, которое хотите добавить.
  pair: Связать
  unpair: Отвязать
  unpairTitle: Прекратить обмен партиями?
  unpairText: >-
    На каждом устройстве останутся его партии. Выберите «Все устройства», если одно потерялось или ссылка попала к
    постороннему. Потом их можно связать снова по новой ссылке.
  stayPaired: Не отвязывать
  thisDevice: Это устройство
  allDevices: Все устройства
  unpairing: Отвязываем…
  ended:
    old-link: Эта ссылка больше не действует. Создайте новую на другом устройстве.
    unpair: Это устройство больше не связано с другими. Партии остаются на нём.
    erase: Здесь всё стёрто, как вы попросили на другом устройстве.
    full: 'Не удалось связать это устройство: уже связаны восемь других.'
  playedElsewhere: '{attempt, attempt, start} сейчас в игре на другом вашем устройстве.'
  goToIt: Перейти к нему
  byHandTitle: Передать партии вручную
  sendText: Передайте все партии разом — файлом или копированием. Они объединятся с партиями на другом устройстве.
  send: Отправить партии
  copy: Копировать
  saveFile: Сохранить в файл
  copied: Ваши партии скопированы. В другом приложении или браузере выберите «Перенести партии сюда», а затем «Вставить».
  saved: Файл сохранён. На другом устройстве откройте эту страницу и выберите его.
  bringTitle: Перенести партии сюда
  paste: Вставить
  chooseFile: Выбрать файл
  pasteLabel: Или вставьте сюда партии или ссылку
  pasteByHand: Вставьте текст в поле вручную.
  bring: Перенести
  carryTitle: Перенести одну партию
  carryText: Начатую партию можно открыть на другом устройстве по ссылке или QR-коду.
  carry: Получить ссылку
  attempt: '{attempt, attempt, start}'
  gameLink: Ссылка на партию
  gameCode: QR-код партии
  openGameLink: >-
    {hasCode, select,
    true {Наведите на этот код камеру другого устройства или откройте на нём ссылку.}
    other {Откройте эту ссылку на другом устройстве. Для QR-кода партия слишком длинная.}}
  playHere: Играть здесь
  problem:
    newer: На одном из ваших устройств более новая версия SpiderCells. Обновите приложение здесь.
    refused: Часть данных с другого устройства не подошла и была пропущена. Обновите приложение на всех устройствах.
    too-long: В одной партии слишком много ходов, чтобы отправить её так. Чтобы перенести и её, передайте партии вручную.
    too-long-for-link: В этой партии слишком много ходов для ссылки. Передайте партии вручную.
    bad-pairing-link: Ссылка для привязки повреждена или обрезана. Скопируйте её на другом устройстве ещё раз.
    bad-game-link: Ссылка на партию повреждена или обрезана. Скопируйте её на другом устройстве ещё раз.
    not-games: Это не ваши партии и не ссылка на SpiderCells. На другом устройстве выберите «Отправить партии», а затем «Копировать».
  untold: Сервер недоступен, поэтому другие устройства об этом ещё не знают. Когда он заработает, снова откройте приложение здесь.
  seeWhich: Можно посмотреть, на каких устройствах данные ещё не стёрты.
  notYetErased: Ещё не стёрты
  notYetUnpaired: Ещё не отвязаны
  awaited: Устройство остаётся в этом списке, пока не ответит, а старая версия приложения отвечать не умеет. Запрос повторяется каждый раз, когда приложение открыто здесь. Последний день — {date, longDate}
  stopWaiting: Больше не ждать
  stopWaitingText: Это устройство перестанет им напоминать. Там, куда сообщение не дошло, могут остаться партии и привязка к остальным.
  remove: Убрать
  removeTitle: Убрать это устройство?
  removeText: Партии на нём останутся, а другие ваши устройства больше ничего от него не примут. Но оно, возможно, сможет читать их партии. Если оно могло попасть к постороннему, лучше отвяжите все устройства.
  title: Другие устройства

looks:
  choosePhoto:
    back: Для карт
    table: Для стола
  removePhoto:
    back: Убрать фото с карт
    table: Убрать фото со стола
  photoLimit: До {most} МБ.
  photoStays: Ваши фото остаются на этом устройстве, не синхронизируются и не попадают в резервную копию.
  problem:
    too-large: Этот файл больше {most} МБ. Выберите фото поменьше.
    too-many-pixels: В этом фото больше {most} Мп. Выберите фото поменьше.
    no-picture: Браузер не может открыть этот файл как изображение. Выберите фото в формате JPEG или PNG.
  noRoom: Не удалось сохранить фото, так как хранилище браузера заполнено или заблокировано.

settings:
  play: Игра
  lead:
    usual: Как обычно
    points: Очки
    moves: Ходы
    time: Время
    nothing: Ничего
  browsersLanguage: Как в браузере
  label:
    language: Язык
    simple: Простой режим
    englishLetters: Английские буквы на картах
    face: Лицо карт
    pattern: Рубашка
    texture: Стол
    table: Цвет стола
    back: Цвет рубашки
    largeIndices: Крупные цифры и масти
    fourColours: Четырёхцветная колода
    highContrast: Высокая контрастность
    leftHanded: Под левую руку
    hideClock: Скрыть часы
    speed: Скорость анимации
    sounds: Звуки
    haptics: Вибрация
    tapToSelect: Ход в два нажатия
    lead: Что показывать над картами первым
    autoplay: Убирать карты в дом за меня
    indicator: Показывать, можно ли ещё выиграть
    chance: Показывать шанс на победу
    anyDeal: Разрешить любые расклады
    noShortcuts: Отключить клавиши букв и цифр
  meaning:
    simple: Самые крупные карты, три кнопки и лёгкие расклады, без часов и счёта.
    englishLetters: A, J, Q и K вместо Т, В, Д и К.
    largeIndices: Легче читать, картинок на картах нет.
    fourColours: Красные масти станут красной и оранжевой, чёрные — чёрной и синей.
    highContrast: Чёткие края и сплошная полоса на красных картах, заметная и без цвета.
    leftHanded: Колода, ячейки и дома меняются сторонами. «Назад» остаётся под левым большим пальцем.
    hideClock: Время всё равно считается, вы увидите его после победы.
    sounds: Тихий шорох карт на сукне.
    haptics: Лёгкая вибрация при каждом ходе.
    tapToSelect: Если выключено, нажатие отправляет карту на лучшее место.
    autoplay: Уже ненужные карты сами уходят в дом.
    indicator: Сходится, не сходится или неизвестно — так отвечает компьютер, который видит все карты. Это считается подсказкой.
    chance: В играх с закрытыми картами вместо ответа компьютера — оценка тренера по картам, которые видны вам. В играх, где оценка ненадёжна, её нет. Это тоже считается помощью.
    anyDeal: Если выключено, для новой игры берутся только расклады, про которые доказано, что они сходятся.
    noShortcuts: Стрелками и клавишей Enter по-прежнему можно играть.
  value:
    green: Зелёный
    blue: Синий
    wine: Бордовый
    night: Ночной
    sand: Песочный
    red: Красный
    black: Чёрный
    ivory: Кремовый
    large: Крупное
    classic: Классическое
    web: Паутина
    lattice: Ромбы
    waves: Волны
    rosette: Розетка
    tartan: Шотландка
    plain: Гладкий
    felt: Сукно
    linen: Лён
    wood: Дерево
    damask: Жаккард
    photo: Своё фото
    slow: Низкая
    normal: Обычная
    fast: Высокая
    none: Выкл.
  heldStill: На вашем устройстве включено уменьшение движения, поэтому карты перемещаются без анимации.
  cannotVibrate: Этот браузер не поддерживает вибрацию.

bank:
  playMoney: Деньги здесь игровые. Настоящих вы не выиграете и не проиграете.
  resetTitle: Обнулить банк?
  resetText: В нём снова будет 0, а учитываться будут партии, начатые с этого момента. История сохранится.
  resetYes: Обнулить

simple:
  leave: Выйти из простого режима
  leaveTitle: Выйти из простого режима?
  leaveText: Вернутся меню, часы и счёт, а карты станут чуть меньше. Ваша партия сохранится.
  stay: Остаться в простом режиме
  leaveYes: Выйти
  newTitle: Начать новую игру?
  newText: Эта партия ещё не закончена.
  lost: Так пасьянс не сойдётся. Это бывает со всеми.
  noWayOn: Похоже, дальше пути нет. Это бывает со всеми.
  goBack: Вернуться туда, где можно выиграть
  wentBack: Отсюда можно выиграть. Попробуйте другой ход или нажмите «Совет».
  noWayBack: Пути к победе здесь найти не удалось. Попробуйте новую игру.
  notYourGame: Ваша обычная игра — «{name}».
  putAside: Ваша прошлая партия отложена.

setup:
  description: Выберите игру, язык и внешний вид и получите ссылку, которая так же настроит SpiderCells на другом устройстве.
  intro: Выберите, что подойдёт человеку, и откройте ссылку на его устройстве. Изменятся только эти настройки, партии останутся как были.
  linkTitle: Готовая ссылка
  scan: Наведите на этот код камеру его устройства или отправьте ему ссылку.
  qrCode: QR-код ссылки
  doneTitle: Всё готово
  doneText: Ссылка задала на этом устройстве такие настройки. Ваши партии остались как были.
  row: '{name}: {value}'
  isOn: включено
  isOff: выключено
  installText: Установите приложение, и эта игра будет открываться по отдельному значку.
  badLink: Ссылка повреждена или обрезана, поэтому ничего не настроено. Попросите прислать ссылку ещё раз.
  badValue: У параметра {option} нет варианта {text, quoted}.

install:
  title: Установить SpiderCells
  subtitle: Появится свой значок, и играть можно будет без интернета.
  appleShare: Нажмите <share/> <strong>Поделиться</strong> на панели или в меню браузера.
  appleAdd: Прокрутите вниз и нажмите <plus/> <strong>На экран «Домой»</strong>.
  appleConfirm: Нажмите <strong>Добавить</strong>.
  startsEmpty: >-
    В установленном приложении сначала не будет ни партий, ни настроек. Чтобы взять свои с собой, заранее скопируйте их. Приложение само предложит их перенести.
  openMenu: Откройте меню браузера.
  choose: Выберите <strong>Установить</strong>, <strong>Добавить на главный экран</strong> или <strong>Добавить в Dock</strong>.
  bookmark: Если таких пунктов нет, добавьте страницу в закладки.
  insecure: Этот адрес не https, поэтому браузер не сохранит приложение для игры без интернета.

invite:
  title: Бросить вызов другу
  yourName: Ваше имя
  link: Ссылка
  nameless: Друг
  shared: Сможете выиграть этот расклад за меньшее число ходов?
  holds: >-
    В ссылке — этот расклад и ваше решение ({moves, moveCount}){others, plural, =0 {}
    one {, а также # чужой результат} few {, а также # чужих результата}
    many {, а также # чужих результатов} other {, а также # чужого результата}}.
    Друг увидит, какой результат нужно превзойти{assisted, select, true {, и пометку «с подсказкой»} other {}}, но не сами ходы.
  problem:
    win-too-long: В ссылку помещается победа не длиннее {most, moveCountGen}.
    name-too-long: 'Имя слишком длинное. Наибольшее число знаков: {most}.'
    no-name: Введите имя, чтобы другие знали, кто вы.

race:
  description: Устройте гонку на одном раскладе, по числу ходов или на время, и позовите до одиннадцати друзей.
  badLink: Эта ссылка не открывается
  liveRoom: Онлайн-комната
  joinRoom: Войти в комнату {code}
  liveText: 'У всех игроков (их до двенадцати) один расклад. Вы решаете, кто побеждает: у кого меньше ходов или кто закончит первым.'
  backToRoom: Вернуться в комнату {code}
  create: Создать комнату
  codeLabel: Или код комнаты друга
  join: Войти
  looking: Ищем комнату…
  making: Создаём комнату…
  linksStillWork: Ссылки с вызовом по-прежнему работают.
  challengeLinks: Ссылки с вызовом
  challengeText: >-
    Играть одновременно не нужно. Выиграйте любую партию и нажмите «Бросить вызов другу». Друг получит расклад и ваше
    число ходов, попробует его улучшить и сможет передать ссылку дальше с обоими результатами.
  useLastWin: Вызов по последней победе
  noWinYet: У вас пока нет побед. Выиграйте любую партию и нажмите «Бросить вызов другу».
  problem:
    no-code: 'Введите код комнаты. Он выглядит так: 7K3QP-9XM2A.'
    not-a-code: '{text, quoted} — не код комнаты. В коде десять латинских букв и цифр, например 7K3QP-9XM2A.'
    offline: Нет интернета или сайт недоступен. Для онлайн-комнат нужно подключение.
    no-broker: У этого сайта нет сервера для гонок, поэтому нет и онлайн-комнат.
    no-such-room: Комнаты с кодом {room} нет. Проверьте код или попросите ссылку ещё раз.
    turned-away: Сервер отклонил подключение. Возможно, он переполнен, попробуйте позже.
    broker-unreachable: Сервер онлайн-комнат недоступен. Проверьте интернет и попробуйте снова.
    needs-update: У кого-то в этой комнате более новая версия SpiderCells. Обновите приложение, чтобы играть вместе.
    room-full: В этой комнате нет мест даже для зрителей.
    newer-challenge: Этот вызов создан в более новой версии SpiderCells. Обновите приложение и откройте его снова.
    challenge-cut-short: >-
      Ссылка обрезана: в ней нет конца. Некоторые мессенджеры обрезают длинные ссылки. Попросите прислать её снова,
      например по электронной почте.
    too-many-results: 'Ссылка повреждена: результатов в ней больше, чем {most}.'
    no-results: 'Ссылка повреждена: ни в одном из её результатов ходы не ведут к победе.'
  connection:
    connecting: Подключение…
    online: Подключено
    offline: Нет связи, пробуем снова
    refused: Сервер отказал, пробуем снова
  wentOffline: 'Нет связи. Играйте дальше: ходы отправятся, когда связь восстановится.'
  invite: Пригласить друзей
  qrCode: QR-код ссылки на комнату
  roomCode: Код комнаты
  shared: Устроим пасьянсную гонку?
  loopback: >-
    Этот адрес работает только на этом компьютере. Для других устройств запустите сервер с <code>--host 0.0.0.0</code> и
    откройте сетевой адрес, который он покажет.
  leave: Выйти из комнаты
  elsewhereTitle: Эта комната открыта в другой вкладке
  elsewhereText: Ваше место и ваши ходы перешли туда.
  useHere: Открыть здесь
  players: Игроки
  nameless: Игрок
  you: ' (вы)'
  seats: 'Занято мест: {taken} из {all}'
  presence:
    left: Вне комнаты
    away: Нет на месте
    watching: Смотрит
  wins: '{wins, plural, =0 {} other {{wins, winCount}}}'
  terms: Следующий раунд
  winner: Кто побеждает
  goal: '{timed, select, true {Кто быстрее} other {Меньше ходов}}'
  timeLimit: Время на раунд
  minutes: '{minutes} мин'
  allowUndo: Разрешить отмену
  start: Начать
  rematch: Реванш
  startNote:
    dealing: Ищем расклад, который сходится…
    no-seat: Все места заняты, поэтому вы пока смотрите. Первое освободившееся место — ваше.
    podium: Реванш можно будет начать через несколько секунд.
    round-is-on: Следующий раунд можно начать, когда закончится этот или когда всех, кто ещё играет, минуту не будет на месте.
    unknown-game: В этой версии приложения нет выбранной игры. Обновите его.
    offline: Чтобы начать, нужно подключение.
    others-away: Тех, кто ещё играет, нет на месте. Можно завершить раунд. Реванш тоже его завершит.
    alone: Кроме вас, здесь никого нет. Сначала пригласите друзей.
  noDeal: Не удалось найти расклад. Попробуйте снова.
  cutShortTitle: Завершить этот раунд?
  cutShortText: Те, кого нет на месте, не доиграли. Если кто-то из них уже выиграл, победа засчитается, как только о ней станет известно.
  cutShortNo: Подождать ещё
  cutShortYes: Завершить
  endRound: Завершить раунд
  earlierRounds: Прошлые раунды
  lateWin: >-
    Итоги раунда {round} изменились. С опозданием пришла
    {isOwn, select, true {ваша победа} other {победа игрока {name}}}: {result}, {place}-е место.
  thisRound: Этот раунд
  roundName: Раунд {round} · {game}
  timeLeft: · осталось <time/>
  placeNote: Ждать не обязательно. Ваше место появится в истории.
  podium: Пьедестал
  place: '{place}-е'
  headline:
    won: 'Первое место — {leaders, leaders}: {moves, moveCount}'
    finishedFirst: 'Первое место — {leaders, leaders}: {time}'
    nobody: Никто не доиграл
    waiting: Ждём {players, plural, one {# игрока} few {# игроков} many {# игроков} other {# игрока}}
    watching: Вы смотрите
  roundOver: Раунд {round} окончен.
  lastMinute: Осталось меньше минуты.
  playAlone: Сыграть расклад {deal} в одиночку
  reviewOwn: Разобрать свою партию
  reviewOf: Разобрать партию игрока {name}
  notSaved: Эту партию не удалось сохранить, поэтому ссылки на неё нет.
  standings: Результаты
  state:
    playing: '{percent}%'
    finished: Финиш
    out-of-time: Не доиграно
    gave-up: Партия сдана
    invalid: Не засчитано
    absent: Не начато
    away: Нет на месте
    assisted: С подсказкой
  fewestWins: >-
    Побеждает тот, у кого меньше ходов.
    {hasUndo, select, true {Отменённый ход не считается.} other {Считается каждый ход, так что не спешите.}}
  firstWins: Побеждает тот, кто закончит первым. Число ходов не важно.
  concedeTitle: Сдаться в этом раунде?
  concedeText: Можно посмотреть, как играют другие, и вернуться в следующем раунде.
  linkLabel: Или вставьте ссылку, которую вам прислали
  openLink: Открыть
  notOurLink: Здесь нет ссылки на SpiderCells. Скопируйте ссылку целиком ещё раз.

challenge:
  title: Вызов
  you: Вы
  thisTry: Эта попытка
  opening: 'Лучший результат в этом раскладе — {moves, moveCount} ({leaders, leaders}). Сможете его улучшить?'
  leftOut: 'Пропущено результатов из ссылки, в которых ходы не ведут к победе: {count}.'
  finished: Вы справились
  youTook: Вы сделали {moves, moveCount}.
  leaders: 'Впереди {leaders, leaders}: {moves, moveCount}.'

review:
  title: Разбор
  description: Пересмотрите сыгранный пасьянс и узнайте, где была ошибка.
  table: Игра
  name: '{game} · {deal, dealName, start}'
  nameSaid: '{game} · {deal, dealName, start}.'
  welcomeTitle: Разбор партии
  welcomeText: Пересмотрите любую партию ход за ходом и узнайте, где была ошибка.
  fromHistory: Выбрать из истории
  notStoredTitle: Этой партии здесь нет
  notStored: Ссылка ведёт на партию, которой нет на этом устройстве.
  keptMoves: 'В разбор вошло всё до этого места: {moves, moveCount}.'
  notYet: Пока без разбора
  backToGame: Вернуться к партии
  refusal:
    racing: На этом раскладе у вас идёт гонка, поэтому разобрать его нельзя, пока вы не закончите.
    declined: Ничего не было показано, так что помощью это не считается. Разбор можно открыть в любое время.
  askTitle: Разбор считается помощью
  stake:
    medal: >-
      Это расклад дня, а разбор показывает, как его выиграть. Любая следующая победа в нём получит пометку «с подсказкой» и
      только низшую медаль. Ваша серия и уже полученная медаль останутся.
    challenge: Разбор показывает, как выиграть этот расклад. Любая следующая попытка в вызове с ним получит пометку «с подсказкой».
    game: Вы не закончили эту партию, а разбор показывает, как её выиграть. Ваша победа не пойдёт в личные рекорды.
  askYes: Разобрать
  marked: Вы ещё не выиграли этот расклад, поэтому победа не пойдёт в личные рекорды.
  onlyReplay: Это запись партии. Чтобы продолжить с этого места самостоятельно, нажмите «Сыграть».
  stopped: Анализ прервался, не дойдя до конца.
  tryAgain: Повторить
  wonHere: Здесь партия уже выиграна. Сначала вернитесь на ход назад.
  copied:
    game: Ссылка на партию скопирована.
    move: Ссылка на ход {move} скопирована.
    end: Ссылка на конец партии скопирована.
  legend: Белая стрелка — сделанный ход, золотая — ход компьютера.
  keys: >-
    На клавиатуре: <kbd>Влево</kbd> и <kbd>Вправо</kbd> — по одному ходу, <kbd>Home</kbd> и <kbd>End</kbd> — в начало и
    в конец, <kbd>Пробел</kbd> — пуск.
  pasteTitle: Разбор списка ходов
  pasteMoves: Ходы, например 1a 1b 31 26v4, или опубликованное решение
  reading:
    microsoft: 'Список прочитан так: карты уходят в дом сами, по правилу Microsoft.'
    raymond: 'Список прочитан так: карты уходят в дом сами, по правилу Реймонда, более смелому, чем у Microsoft.'
    cautious: 'Список прочитан так: карты уходят в дом сами, а двойки ждут обоих тузов другого цвета.'
    runs: 'Список прочитан так: ход в пустую стопку переносит цепочку, а не одну карту.'
  movesMade: Сделано ходов
  scrubbed: '{made} из {all}'
  counter: '{made} / {all}'
  back: Назад
  next: Вперёд
  speed: Скорость
  speedValue: '{speed, select, half {½} other {{speed}}}×'
  tryFromHere: Сыграть
  analysis: Анализ
  analysing: Идёт анализ, {percent}%
  turningPoint: Показать эту позицию
  practise: '{count, plural, =1 {Решить задачу по этой ошибке} other {Решить задачи по ошибкам (#)}}'
  story:
    won: Победа за {moves, moveCount}.
    won-on-par: Победа за {moves, moveCount}. Короче выиграть нельзя.
    won-over-par: Победа за {moves, moveCount}. Это на {over} больше эталона ({par}).
    won-longer: Победа за {moves, moveCount}. В лучшем найденном решении — {best}.
    won-unbeaten: Победа за {moves, moveCount}. Компьютер не нашёл решения короче.
    still-winnable: Эту партию ещё можно выиграть.
    dead-deal: Этот расклад не сходится, так что дело не в ходах.
    lost-by-move: Партия проиграна ходом {move}. До него её можно было выиграть.
    searching: Ищем последнюю позицию, в которой можно выиграть…
    no-win-found: Компьютер не нашёл победы ни в одной позиции.
    last-winnable: >-
      Последняя позиция, про которую известно, что в ней можно выиграть, — {made, plural, =0 {начальная} other {после хода {made}}}.
    loss-unproved: Не доказано, что партия проиграна.
    proved-lost: Доказано, что партия проиграна {made, plural, =0 {с самого начала} other {после хода {made}}}.
  position:
    won: Партия выиграна.
    lost: В этой позиции выиграть нельзя.
    unknown: Компьютер не может сказать, можно ли здесь выиграть.
    analysing: Идёт анализ…
    shortest: Кратчайший путь к победе — ещё {left, moveCount}.
    known: 'Известен путь к победе: ещё {left, moveCount}.'
  caption:
    move: 'Ход {turn}: {move}'
    cost: 'Ход {turn}: {move} — {cost, plural, =0 {без потерь} other {потеря {cost, moveCountGen}}}'
    losing: 'Ход {turn}: {move} — упущена победа'
    stops: Здесь партия обрывается, после {moves, moveCountGen}.
    branch: Путь компьютера с хода {turn}
    better: 'Лучше: {move}, до победы ещё {left}'
    solver: 'Компьютер: {move}, до победы ещё {left}'
  cost: потеря {cost, moveCountGen}
  lostTheGame: упущена победа
  lostMark: проигрыш
  accuracy: Точность
  wasted: Потеряно ходов
  faultless: 'Без потерь: {faultless} из {judged, moveCountGen}.'
  unproved: Ещё для {count, moveCountGen} размер потерь доказать не удалось.
  hintedLeftOut: 'Не учтены ходы, сделанные по совету: {count}.'
  toCosts: Показать график и худшие ходы
  chartTitle: Потери ход за ходом
  chart: 'График потерь. Потеряно ходов: {wasted}, из-за {moves, moveCountGen}.'
  lostFrom: Партия проиграна начиная с хода {move}.
  firstMove: Ход 1
  costliest: Самые большие потери
  moves: Ходы
  solversLine: Путь компьютера

list:
  of:
    list-too-long: 'Список слишком длинный: допускается не больше 4 МБ.'
    no-moves-given: В списке нет ходов.
    unknown-form: 'Формат списка неизвестен: в строке {line} написано {text, quoted}. Нужны ходы вида 1a 26v4 или решение из Freecell Solver либо Patsolve.'
    bad-line: Похоже на решение из {program}, но строку {line}, {text, quoted}, не удалось прочитать.
    other-position: Позиция в строке {line} не совпадает с той, что на столе. Проверьте игру и расклад.
    not-on-top: Ни в одной стопке {text, quoted} не лежит сверху.
    none-empty: '{kind, select, cell {Свободных ячеек нет.} pile {Пустых стопок нет.} other {}}'

coachReview:
  caveat: Тренер видит только те карты, что видели вы. Шансы — это его оценка.
  legend: Белая стрелка — сделанный ход, золотая — ход тренера.
  standing: Тренер оценивает шанс в этой позиции примерно в {percent}%.
  ended: Из последней позиции тренер не видит пути дальше.
  found: '{count, plural, =0 {Явных ошибок не было.} other {Решений, которые дорого обошлись: #.}}'
  badLuck: 'Шансы почти пропали раньше любой явной ошибки, в основном из-за невезения. Хуже всего было то, что открыл ход {turn}: это снизило их с {before}% до {after}%.'
  toChances: Показать график, решения и везение
  chartTitle: Шанс на победу ход за ходом
  chart: 'График оценки шанса на победу: от {first}% до {last}%.'
  costlyCount: Неудачные решения
  sound: 'Шанс остался примерно таким же, как после хода тренера: {sound} из {judged, moveCountGen}.'
  decisions: Самые неудачные решения
  instead: 'Ход тренера: {move}.'
  swing: 'с {before}% до {after}%'
  mark: −{points}
  luck: Как легли карты
  turn:
    luckiest: Здесь повезло больше всего. Открывшиеся карты повысили ваш шанс.
    unluckiest: Здесь не повезло больше всего. Никто не мог знать, что откроется.
  costly: 'Ход {turn}: {move} — шанс упал до {after}%'
  agrees: Шанс {percent}%. Тренер согласен.
  prefers: 'Шанс {percent}%. Тренер: {move}'
  plan: План тренера
  branch: План тренера с хода {turn}
  inWords:
    why: В этой игре она слишком неточна, чтобы показывать её в цифрах.
    badLuck: Шансы почти пропали раньше любой явной ошибки, в основном из-за невезения. Хуже всего было то, что открыл ход {turn}.
    toChances: Показать решения и везение
    mark: неудачно
    costly: 'Ход {turn}: {move} — неудачное решение'
    agrees: Тренер согласен.
    prefers: 'Тренер: {move}'

lesson:
  title: Урок за минуту
  description: Научитесь играть в пасьянс SpiderCells за пять ходов.
  needsScript: Для урока нужен JavaScript.
  lesson: Урок
  opening: Пять ходов
  skip: Пропустить
  play: Сыграть по-настоящему
  progress: Шаг {step} из {all}
  done: Урок пройден
  heading:
    build: По убыванию, чередуя цвет
    cell: Займите ячейку
    run: Переложите длинную цепочку
    gap: Заполните пустую стопку
    win: Для победы освободите ячейки
    won: Вы выиграли!
  text:
    build: Положите красную семёрку на чёрную восьмёрку. Перетащите её или просто нажмите.
    cell: В стопках с галочкой порядок, а двойка не на месте. Уберите её в ячейку — там помещается одна любая карта.
    run: Цепочка любой длины — это один ход. Переложите красную десятку со всеми её картами на чёрного валета.
    gap: В неё можно положить любую карту или цепочку. Переложите туда красного короля с дамой.
    win: Теперь каждая стопка — одна цепочка, но ячейка занята. Положите двойку на чёрную тройку, и вы выиграете.
    won: 'В настоящей партии 52 карты. Разложите их по порядку: чем меньше ходов, тем лучше. «Эталон» — это минимум.'
  keys: >-
    На клавиатуре нажмите {from}, затем {takesTwo, select, true {«Вверх», затем {to}} other {{to}}}.

about:
  description: Что хранит SpiderCells, кто создал его части и как сообщить о неполадке.
  version: Версия <version/>
  promise: >-
    Пасьянс, который не обманывает. Если вы не разрешили любые расклады, он предлагает только те, что уже выиграл сам.
    Совет ведёт к победе или прямо говорит, что это догадка. Здесь нет рекламы, регистрации и слежки.
  wrongTitle: Что-то не так?
  wrongText: >-
    В отчёте будут версия, ваш браузер, размер экрана, настройки внешнего вида и ссылки на последнюю партию. При
    копировании ничего не отправляется: вы сами решаете, куда его вставить.
  copyReport: Копировать отчёт о неполадке
  reportCopied: Отчёт скопирован. Вставьте его в сообщение.
  contact: Написать нам
  report:
    version: SpiderCells {version}
    browser: 'Браузер: {browser}'
    screen: 'Экран: {width}x{height}, масштаб {ratio}x, приложение {isInstalled, select, true {установлено} other {не установлено}}'
    look: 'Настройки: {look}'
    usualLook: 'Настройки: обычный вид'
    game: 'Партия: {link}'
    noGame: 'Партия: пока нет'
    moves: 'Ходы: {link}'
    prompt: 'Что пошло не так:'
  storedTitle: Что и где хранится
  storedHere: >-
    <strong>В этом браузере:</strong> ваши партии, попытки решить задачи, настройки, имя для гонок, ключи комнат и привязки
    и результаты расчётов компьютера (в IndexedDB, несколько пометок — в локальном хранилище), а также копия приложения для
    игры без интернета. Файлов cookie нет.
  storedOnServer: >-
    <strong>На сервере гонок,</strong> только если вы вошли в онлайн-комнату: ваше имя, продвижение в партии и победные
    ходы, зашифрованные кодом комнаты. Им задан срок хранения — сутки. Если вы уйдёте до конца раунда, страница «Итоги»
    запросит у сервера ваше место. Как и любой сервер, он видит ваш сетевой адрес.
  storedWhenPaired: >-
    <strong>На том же сервере,</strong> только если вы связали устройства: ваши недавние партии, задачи и настройки,
    зашифрованные ключом, который есть только в ссылке для привязки и на ваших устройствах. Им задан срок хранения —
    30 дней. Сервер видит, когда вы играете, но не видит, во что.
  storedInLinks: >-
    <strong>В ссылке, которой вы делитесь:</strong> расклад, а для разбора, вызова или начатой партии — и ваши ходы. В
    вызове есть ещё ваше имя. Ссылка для привязки позволяет любому, у кого она есть, смотреть и менять все ваши партии.
  clearing: >-
    Если очистить данные браузера, ваши партии сотрутся. Safari может сделать это сам после недели перерыва, если приложение не установлено.
  backUp: Сохранить копию или стереть данные
  translationsTitle: Переводы
  translationsText: >-
    Приложение написано на английском. Все остальные языки — машинный перевод: его сделала и проверила модель
    искусственного интеллекта, а не носитель языка. Если заметите неверное слово, сообщите, как описано выше. Каждый язык —
    это один текстовый файл в исходном коде приложения; там же в docs/messages.md сказано, как исправить перевод или
    добавить новый.
  creditsTitle: Авторы и лицензии
  work:
    courts: Фигуры на картах
    typeface: Шрифт Outfit
    icons: Значки
    charts: Графики
    rating: Рейтинг в задачах
    offline: Работа без интернета
    saving: Сохранение партий
    background: Фоновые расчёты
    screens: Экраны и текст
    packing: Сжатие
    races: Гонки и привязка
  lineage: Номера раскладов — как в Microsoft FreeCell, запись ходов — как в Freecell Solver.
  licences: Читать лицензии

notFound:
  title: Страница не найдена
  description: По этому адресу страницы нет. Ваши партии целы.
  picture: Четвёрка, пустое место и ещё одна четвёрка.
  caption: Здесь пусто.

rules:
  title: '{family}: как играть'
  play: 'Играть: {family}'
  otherGames: Другие игры
  table: Стол
  winning: Победа
  strategy: Стратегия
  autoplay: Карты, которые сами уходят в дом
  autoplayWhich: >-
    После каждого вашего хода в дом уходят тузы и двойки, а также любая карта, если обе карты другого цвета на единицу младше
    уже там.
  autoplayHow: >-
    Каждая такая карта считается ходом, а «Назад» возвращает их вместе с вашим ходом. Чтобы убирать их самостоятельно,
    выключите в настройках <em>Убирать карты в дом за меня</em>. Когда все карты могут сразу уйти в дом, партия
    заканчивается сама.
  controls: Как перекладывать карты
  control:
    drag: <strong>Перетащите</strong> карту, и с ней пойдут те, что лежат на ней. Подходящие места подсветятся.
    tap: >-
      <strong>Нажмите</strong> на карту, чтобы отправить её на лучшее место. Сразу нажмите на неё ещё раз там, куда она
      легла, — она перейдёт на следующее место, и это всё тот же один ход. Если хотите выбирать сами, включите в настройках
      <em>Ход в два нажатия</em>.
    tall: Если стопка выросла так, что карт не разглядеть, коснитесь её, и она раздвинется.
    keys: На <strong>клавиатуре</strong> играйте стрелками и клавишей Enter. Нажмите <kbd>?</kbd>, чтобы увидеть остальные клавиши.
  undo: >-
    Кнопка <strong>Назад</strong> позволяет отменить сколько угодно ходов, и они не засчитываются. Каждый ход сохраняется на
    этом устройстве, так что прерваться можно в любой момент.
  help: Если нужна помощь
  hiddenCards: Для новой игры берутся только расклады, которые выиграл компьютер. Уровень расклада — «Лёгкий», «Средний» или «Трудный» — зависит от того, как он даётся при честной игре. Выбрать уровень можно в меню.
  openCards: <strong>Эталон</strong> — самое короткое решение, которое нашёл компьютер; возможно, есть и короче. Уровень расклада — «Лёгкий», «Средний» или «Трудный» — зависит от того, как скоро на решение натыкается короткий перебор без расчёта наперёд. Выбрать уровень можно в меню.
  onlyIn: 'Вариант «{variant}»: {sentence}'
  dealt:
    faceUp: >-
      В {piles, plural, one {# стопку} few {# стопки} many {# стопок} other {# стопки}} в открытую раскладывают
      {cards, plural, one {# карту} few {# карты} many {# карт} other {# карты}}.
    topsUp: >-
      В {piles, plural, one {# стопку} few {# стопки} many {# стопок} other {# стопки}} раскладывают {cards, plural,
      one {# карту} few {# карты} many {# карт} other {# карты}}, и открыта только последняя в каждой.
    someDown: >-
      В {piles, plural, one {# стопку} few {# стопки} many {# стопок} other {# стопки}} раскладывают {cards, plural,
      one {# карту} few {# карты} many {# карт} other {# карты}}, из них закрытых — {faceDown}.
    uneven: В стопках лежит от {least} до {most} карт.
    toReserve: Ещё {count} идут в резерв, где открыта только верхняя.
    toFoundation: Одна карта начинает первый дом.
    toStock: Остальные {count} ждут в колоде.
    toCells: Остальные {count} в начале лежат в ячейках.
    nothingHidden: Ничего не скрыто.
    cells: Есть {count, plural, one {# ячейка} few {# ячейки} many {# ячеек} other {# ячейки}}.
    foundations: Есть {count, plural, one {# дом} few {# дома} many {# домов} other {# дома}}.
    staysOnTable: 'Карты не уходят со стола: чтобы выиграть, их нужно разложить по порядку.'
    microsoft: Номера раскладов те же, что в Microsoft FreeCell.
    rowsFaceUp: 'Карты лежат в открытую, рядами внахлёст. Всего карт: {cards}, рядов: {rows}.'
    rowsSomeDown: 'Карты лежат рядами внахлёст. Всего карт: {cards}, из них закрытых: {faceDown}, рядов: {rows}.'
    toWaste: Ещё одна карта начинает сброс.
  build:
    alternating:
      title: По убыванию, чередуя цвет
      text: Карту кладут на карту другого цвета, которая на единицу старше.
    any-suit:
      title: По убыванию, в любой масти
      text: Карту кладут на карту любой масти, которая на единицу старше.
    in-suit:
      title: По убыванию, в одной масти
      text: Карту кладут на карту той же масти, которая на единицу старше.
  acesAreLow: Туз — самая младшая, поэтому на него ничего не кладут.
  kingOnAce: Короля кладут на туза.
  turnsOver: Когда вы освобождаете закрытую карту, она переворачивается.
  lift:
    title:
      run: Цепочка — за один ход
      one-suit: Вместе ходит только одна масть
      run-by-room: Цепочке нужно место
      any-group: Ходить можно любой открытой картой
    alternating: Карты, которые идут по убыванию с чередованием цвета, — это <em>цепочка</em>.
    in-suit: Карты одной масти, которые идут по убыванию, — это <em>цепочка</em>.
    run: Её можно переложить одним ходом целиком или только её свободный конец.
    needsNoCells: Длина не важна, и свободные ячейки для этого не нужны.
    greyed: Затенены карты, которые пока двигать нельзя.
    run-by-room: Если хватает места, она перекладывается одним ходом.
    room: Можно переложить <strong>одну карту и ещё по одной за каждую пустую ячейку</strong>.
    roomForOne: Без пустых стопок можно переложить только <strong>одну карту</strong> за раз.
    doubles: Каждая пустая стопка удваивает это число, кроме той, в которую вы кладёте карты.
    any-group: Но переложить можно любую открытую карту со всеми, что лежат на ней, даже не по порядку.
  empty:
    any: В пустую стопку можно положить любую карту или цепочку.
    king: В пустую стопку можно положить <strong>только короля</strong> — одного или с цепочкой.
  emptyForGroup:
    any: В пустую стопку можно положить любую карту со всеми, что лежат на ней.
    king: В пустую стопку можно положить <strong>только короля</strong> со всеми картами, что лежат на нём.
  cells:
    title: Пользуйтесь ячейками и пустыми стопками
    text: В ячейке одна любая карта может подождать, пока для неё не найдётся место.
    pileIsBetter: 'Пустая стопка ценнее: в неё можно положить любую карту или целую цепочку.'
  reserve:
    title: Разберите резерв
    text: Верхней картой резерва можно ходить, и тогда открывается следующая. Опустевшую стопку резерв заполняет сам, и ходом это не считается. Лишь когда он закончится, пустые стопки заполняете вы.
  dealing:
    title: Нужны новые карты — раздайте
    text: Нажмите на колоду, чтобы раздать по одной карте в каждую стопку.
    once: Нажмите на колоду в любой момент, чтобы раздать её карты в стопки с 1 по {count}.
    times: Колоды хватает на {count, plural, one {# раздачу} few {# раздачи} many {# раздач} other {# раздачи}}.
    short: Последней раздачи хватает только на стопки с 1 по {count}.
    needsFullPiles: >-
      Перед раздачей в каждой стопке должна быть карта, если только на столе не осталось меньше {piles} карт.
  turning:
    title: Листайте колоду
    text: Нажмите на колоду, чтобы открыть карты в сброс.
    atATime: За раз открывается {count, plural, one {# карта} few {# карты} many {# карт} other {# карты}}.
    playTop: Верхней картой сброса можно ходить.
    anyPasses: Когда колода кончится, нажмите на её место, чтобы перевернуть сброс, — так можно делать сколько угодно.
    stuck: Если за целый круг ходить нечем и другие ходы не помогают, это тупик.
    passes: >-
      {count, plural, =1 {Колоду можно пройти только один раз.} other {Число кругов по колоде — #. Когда она кончится,
      нажмите на её место, чтобы перевернуть сброс.}}
  goal:
    sorted: >-
      Вы выигрываете, как только <strong>все четыре ячейки пусты, а каждая стопка — одна цепочка или пуста</strong>.
      Цепочка не обязана начинаться с короля, и соединять цепочки не нужно: хватит и восьми коротких.
    ticked: Стопка из одной цепочки отмечается галочкой.
    inOrder: В каждом доме собирают одну масть по порядку, начиная с туза.
    fromFirstRank: Все дома начинаются с карты того же достоинства, что легла в первый, и на пустых оно показано. В каждом собирают одну масть по порядку, а за королём идёт туз.
    givesBack: Верхнюю карту можно вернуть из дома в стопку.
    keeps: Обратно карты не берут.
    allHome: <strong>Отправьте в дом все карты, и вы выиграли.</strong>
    runLeaves: Полная цепочка от короля до туза сама уходит со стола.
    allRuns: <strong>Соберите все {count}, и вы выиграли.</strong>
    cleared: <strong>Уберите со стола все карты — и вы выиграли,</strong> что бы ни осталось в колоде и сбросе.
  score:
    moves: 'Ваш результат — число ходов: чем меньше, тем лучше.'
    provedPar: <strong>Эталон</strong> — наименьшее число ходов, за которое можно выиграть расклад. Он появляется, когда приложение это докажет.
    piles: Раздача считается одним ходом.
    home: Каждая карта, ушедшая в дом, считается одним ходом.
    waste: Каждое нажатие на колоду считается одним ходом.
    runs: 'Показаны и привычные очки: в начале их 500, каждый ход отнимает 1, а каждая собранная цепочка приносит 100.'
    plays: 'Показаны и привычные очки, ниже 0 они не падают:'
    removals: 'Каждая пара или король приносит {each} очков. За каждый снятый ряд даётся бонус, снизу вверх: {bonuses}.'
    chains: 'Карта приносит {each} очков и ещё по {more} за каждую, снятую после последней карты из колоды. За каждую снятую вершину даётся бонус, по порядку: {bonuses}.'
    cards-left: 'Ваш счёт — число карт, оставшихся на столе: чем меньше, тем лучше. При победе каждая карта, оставшаяся в колоде, даёт минус один.'
    stake: 'Счёт идёт в игровых деньгах: вы платите {price} за колоду и получаете {perCard} за каждую карту в доме. <strong>Банк</strong> суммирует ваши партии, обнулить его можно в меню.'
    movesToo: Ходы тоже считаются, включая карты из колоды. В игре с соперниками обычно побеждает тот, у кого их меньше.
  points:
    table: 5 за карту из сброса в стопку и 5 за каждую открывшуюся карту.
    home: 10 за карту в дом и минус 15 за карту, взятую обратно.
    recycle: 'Минус {fine} за переворот сброса{free, plural, =0 {} other {, кроме первых # раз}}.'
  autoplaySpent: После каждого вашего хода в дом уходят карты, которые больше не нужны на столе.
  autoplayWaste: 'Из сброса ничего не уходит в дом само: если взять карту, дальше будут открываться уже другие.'
  pictures:
    build:
      label: Семёрка червей ложится на восьмёрку пик.
      caption: Красную семёрку кладут на чёрную восьмёрку.
    buildHidden:
      label: Восьмёрка пик и семёрка червей ложатся на девятку бубен, и карта, что была под ними, открывается.
      caption: Чёрная восьмёрка ложится на красную девятку вместе со своей семёркой.
    buildAnySuit:
      label: Восьмёрка червей ложится на девятку пик, и карта, что была под ней, открывается.
      caption: Любую восьмёрку можно положить на любую девятку.
    buildInSuit:
      label: Семёрка червей ложится на восьмёрку червей.
      caption: Семёрка ложится только на восьмёрку своей масти.
    group:
      label: Восьмёрка пик с королём и тройкой на ней ложится на девятку бубен.
      caption: Подойти должна только восьмёрка. Король и тройка едут с ней.
    groupInSuit:
      label: Восьмёрка пик с королём и тройкой на ней ложится на девятку пик.
      caption: Подойти должна только восьмёрка. Король и тройка едут с ней.
    run:
      label: Цепочка из валета, десятки, девятки и восьмёрки ложится на даму червей.
      caption: Четыре карты — один ход.
    runByRoom:
      label: Цепочка из валета, десятки и девятки ложится на даму червей.
      caption: Для трёх карт нужны две пустые ячейки или одна пустая ячейка и пустая стопка.
    runInSuit:
      label: Слева цепочка из четырёх пиковых карт. Справа две затенённые пиковые карты под цепочкой из двух червовых.
      caption: Слева можно переложить все четыре карты. Справа — только червовые.
    cell:
      label: Король треф уходит в пустую ячейку и освобождает цепочку из шестёрки и пятёрки.
      caption: Король ждёт в ячейке, а цепочка под ним свободна.
    sorted:
      label: Четыре стопки, в каждой одна цепочка — от короля, девятки, пятёрки и валета, — и одна пустая стопка.
      caption: Часть стола после победы. Каждая стопка — одна цепочка.
    home:
      label: Двойка червей ложится в дом на туза червей.
      caption: Двойка идёт за своим тузом.
    homeRound:
      label: Туз червей ложится в дом на короля червей.
      caption: В доме за королём идёт туз.
    fullRun:
      label: Пики от шестёрки до туза ложатся на пики от короля до семёрки, и собранная цепочка уходит в дом.
      caption: Соедините эти две части, и цепочка уйдёт в дом.
    pair:
      label: Четвёрка пик и девятка червей уходят, и валет под ними освобождается.
      caption: 4 и 9 дают 13, и валет свободен.
    chain:
      label: На семёрку пик в сбросе ложится восьмёрка червей, а затем девятка треф.
      caption: 'В сбросе семёрка: снимите восьмёрку, затем девятку.'
    peak:
      label: На семёрку пик в сбросе ложится восьмёрка червей, затем девятка треф, и карта под ними открывается.
      caption: 'В сбросе семёрка: снимите восьмёрку, затем девятку. Откроется карта.'
  lesson: Пройти урок за минуту
  adviser:
    solver:
      hints: Для новой игры приложение берёт только расклады, которые уже выиграло само. <strong>Совет</strong> показывает следующий ход к победе и объясняет его, так что, следуя советам, вы выиграете. Если выиграть уже нельзя, «Совет» скажет об этом и предложит вернуться туда, где ещё было можно. <strong>Показать решение</strong> в меню доигрывает партию. Победа с подсказкой — тоже победа. Она не идёт в личные рекорды, а в раскладе дня, гонке или вызове получает пометку «с подсказкой».
      review: После партии <strong>Разбор</strong> повторяет её рядом с ходами компьютера и показывает, где была ошибка.
    coach:
      hints: '<strong>Совет</strong> показывает ход тренера и объясняет его. Тренер видит только то, что видите вы, поэтому иногда проигрывает, как и любой игрок. Кнопка <strong>Подсмотреть</strong> под советом обращается к компьютеру, который видел закрытые карты: он покажет ход к победе или скажет, что такого нет. <strong>Показать решение</strong> в меню — тоже помощь компьютера. Победа с подсказкой — тоже победа. Она не идёт в личные рекорды, а в раскладе дня, гонке или вызове получает пометку «с подсказкой».'
      review: После партии <strong>Разбор</strong> показывает, что зависело от ваших решений, а что — от везения.
  variant: В этой разновидности правила те же, кроме следующих.
  clearing:
    free: Карта <em>свободна</em>, если на ней не лежит другая.
    pairs:
      title: Убирайте пары с суммой 13
      text: Убирайте две свободные карты любых мастей, дающие в сумме 13. Туз — это 1, валет — 11, дама — 12. Король уходит один.
      control: <strong>Нажмите</strong> на карту, затем на её подсвеченную пару, или <strong>перетащите</strong> одну на другую. Король уходит с одного нажатия.
    neighbours:
      title: На одну старше или младше
      text: Снимайте свободную карту любой масти, которая на одну старше или младше верхней карты сброса. Она ложится в сброс, и от неё можно идти дальше, вверх или вниз.
      control: <strong>Нажмите</strong> на карту, чтобы снять её. Если это невозможно, вы увидите причину.
    wraps: Король и туз — соседи.
    noWrap: 'Король и туз не соседи: на короля кладётся только дама, а на туза — только двойка.'
    draw: В любой момент можно нажать на колоду, чтобы открыть в сброс новую карту.
    showsTop: Верхние карты колоды и сброса тоже свободны. Они составляют пару с картой на столе или друг с другом. Кнопка <strong>Открыть</strong> перекладывает карту из колоды в сброс и показывает следующую.

strategy:
  title: '{family}: как выигрывать'
  plainLead: Несколько полезных привычек.
  lead: >-
    {adviser, select,
    coach {Четыре привычки тренера, который видит не больше карт, чем вы.}
    other {Четыре привычки, которые видны в самых коротких решениях приложения.}}
