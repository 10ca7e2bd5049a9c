# Simplified Chinese, model-translated from en.yaml. The glossary comes first.
# you: 你
# SpiderCells: SpiderCells
# Spider: 蜘蛛纸牌
# FreeCell: 空当接龙
# Solitaire (Klondike): 纸牌接龙（page title only: 纸牌接龙（Klondike））
# solitaire (any such game): 纸牌游戏
# table: 牌桌
# pile: 列（第3列、空列）
# cell: 空当
# foundation: 收牌区
# send home: 收起、收牌
# stock: 发牌堆
# waste: 翻牌堆
# reserve: 备用牌堆
# run: 顺子
# suit: 花色（黑桃、红桃、梅花、方块）
# rank: 点数
# face-down card, face-up card: 暗牌、明牌
# deal (noun): 牌局（617号牌局）
# deal (verb): 发牌
# draw: 翻牌
# turn the waste over: 重翻
# layout: 布局（自定义布局）
# position: 局面
# move: 步（counted）、走法、移动
# par: 标准步数（short: 标准）
# unsorted: 待整理
# to beat: 目标、目标步数
# hint: 提示
# peek: 偷看
# solution: 解法
# undo, redo: 撤销、重做
# coach: 教练
# computer: 电脑
# review: 复盘
# streak: 连胜
# daily deal: 每日牌局
# puzzle: 训练题
# rating: 等级分
# points: 得分
# level: 难度（简单、中等、困难、专家）
# medals: 完美、金牌、银牌、铜牌、过关
# trophies: 完美奖杯、金杯、银杯、铜杯
# race: 比赛
# room, round: 房间、轮
# challenge: 挑战
# pairing: 配对
# help, assisted: 辅助、有辅助
# Simple mode: 简易模式
# proved, found, estimate: 已证明、找到、估计

terms:
  card: '{suit, select, C {梅花} D {方块} H {红桃} S {黑桃} other {}}{rank, select, 1 {A} 11 {J} 12 {Q} 13 {K} other {{rank}}}'
  run: '{head, card}{more, plural, =0 {} other {和压着它的#张牌}}'
  placeNoun: '{kind, select, pile {第{name, select, 0 {10} other {{name}}}列} cell {空当{name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}} foundation {收牌区} stock {发牌堆} waste {翻牌堆} reserve {备用牌堆} discard {已消除的牌} other {}}'
  place: '{kind, select, pile {第{name, select, 0 {10} other {{name}}}列} cell {空当{name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}} foundation {收牌区} stock {发牌堆} waste {翻牌堆} reserve {备用牌堆} discard {已消除的牌} other {}}'
  target: '{on, select, card {{place, place}的{top, card}上} nothing {{place, place}} other {}}'
  rule: >-
    {value, select,
    takesNoCards {那里不能放牌}
    foundationsInOrder {收牌区的位置要依次使用}
    alreadyHome {它已经在收牌区了}
    noStock {这个游戏没有发牌堆}
    isCleared {它已经打出了}
    isCovered {上面压着别的牌}
    needsHigher {只能放在点数大1的牌上}
    needsHigherOfSuit {只能放在点数大1、花色相同的牌上}
    needsHigherOfOtherColour {只能放在点数大1、颜色不同的牌上}
    nothingOnAce {A上面不能放牌}
    kingNeedsAce {K只能放在A上}
    cellHoldsOne {一个空当只能放一张牌}
    notAlternating {这些牌没有红黑交替、依次递减}
    notInSuit {这些牌没有按同一花色依次递减}
    oneAtATime {那里一次只能放一张牌}
    suitInOrder {每种花色都要从A开始按顺序收起}
    suitFromFirstRank {每种花色都要从第一张收起的牌的点数开始，按顺序收起}
    staysHome {收牌区的牌不能取回}
    onlyKing {空列只能放K}
    stockAndWasteEmpty {发牌堆和翻牌堆都空了}
    stockEmpty {发牌堆已经空了}
    noPassLeft {不能再重翻了}
    fillGapsFirst {请先在每个空列放上牌}
    finishedRunStays {已完成的顺子不能再动}
    runGoesByItself {从K到A的顺子会自动收到那里}
    other {}}
  aRank: '{rank, select, 1 {A} 11 {J} 12 {Q} other {{rank}}}'
  quoted: '“{value, excerpt}”'
  moveCount: '{value, plural, other {#步}}'
  cardCount: '{value, plural, other {#张牌}}'
  gameCount: '{value, plural, other {#局}}'
  dayCount: '{value, plural, other {#天}}'
  ordinal: '第{value, selectordinal, other {#}}名'
  shortDate: '{value, datePart, dayAndMonth}'
  longDate: '{value, datePart, date}'
  dealName: '{value, plural, =0 {自定义布局} other {{value}号牌局}}'
  attempt: '{kind, select, daily {{date, shortDate}的每日牌局} practice {{deal, dealName}的练习} other {{deal, dealName}}}'
  medal: '{value, select, perfect {完美} gold {金牌} silver {银牌} bronze {铜牌} won {过关} other {}}'
  trophy: '{value, select, perfect {完美奖杯} gold {金杯} silver {银杯} bronze {铜杯} won {过关奖杯} other {}}'
  dailyResult: '{medal, medal}{assisted, select, true {（有辅助）} other {}}，{moves, moveCount}'
  leaders: >-
    {count, plural,
    =1 {{isOwn, select, true {你} other {{first}}}}
    =2 {{isOwn, select, true {你} other {{first}}}和{second}}
    other {{isOwn, select, true {你} other {{first}}}和另外{others}人}}

cards:
  letters: A J Q K

kit:
  close: 关闭
  notNow: 以后再说
  percent: '{percent}%'
  dismiss: 知道了
  pause: 暂停
  play: 播放
  betweenSentences: ''
  number: '{value, plural, other {#}}'
  betweenLabels: ' · '
  headingSaid: '{heading}。'
  copyTitle: 复制以下内容
  copyLabel: 请选中文字并复制
  copiedToShare: 已复制，可以粘贴到消息里了。
  linkCopied: 链接已复制。
  copyLink: 复制链接
  share: 分享
  notAChoice: '{option}没有{text, quoted}这个选项。请从列表中选择。'

site:
  name: SpiderCells
  pageTitle: '{title} · SpiderCells'
  description: SpiderCells、蜘蛛纸牌、空当接龙、纸牌接龙、金字塔、三峰纸牌、育空纸牌等。离线也能玩，无广告、无需账号、不追踪。
  needsScript: 本页面需要启用JavaScript。
  tooOld: 浏览器版本太旧。SpiderCells需要Safari 15.4、Chrome 109、Firefox 110或更新的版本。
  couldNotStart: SpiderCells未能启动。请刷新页面，或换用较新的浏览器。你的游戏记录不会丢失。
  navigation: 网站导航
  play: 玩牌
  daily: 每日
  train: 训练题
  race: 比赛
  stats: 统计
  rules: 规则
  about: 关于、致谢与隐私
  playAGame: 玩一局
  game: 游戏
  updateReady: 新版本已就绪。当前这局会保留。
  update: 更新
  storage:
    blocked: 浏览器禁止了存储。你可以照常玩，但游戏记录和设置无法保存。
    full: 存储空间已满。你可以继续玩，但腾出空间前，新的进度无法保存。以前的记录仍会保留。
    newer: 较新版本的应用在这里存有游戏记录，记录都还在。请更新应用，以便打开这些记录并确保正常保存。
    damaged: 有一局的记录已损坏，无法打开。其他记录都还在。
  badOption: '{option}没有{text, quoted}这个选项，因此未作更改。可以选择{choices, anyOf}。'
  languageNotFetched: 未能加载该语言。请联网后再试。
  notFetched: 应用的部分内容未能加载。请刷新页面后再试。

manifest:
  daily: 今日牌局
  picture:
    desktop: 正在显示提示的SpiderCells
    phone: 双花色蜘蛛纸牌
    daily: 每日牌局

games:
  variant:
    suits: '{value, select, 1 {单花色} 2 {双花色} 4 {四花色} other {{value}种花色}}'
    vegas: 维加斯
    draw: 翻{value}张
  grade:
    easy: 简单
    medium: 中等
    hard: 困难
    expert: 专家
  attemptTitle: >-
    {kind, select,
    free {{deal, dealName}}
    daily {每日牌局，{date, shortDate}}
    race {{place, plural, =0 {{players}人比赛} other {{players}人比赛，{isSoFar, select, true {暂列} other {}}{place, ordinal}}}}
    challenge {挑战，{deal, dealName}}
    practice {练习}
    other {}}
  moveCount: '{moves, moveCount}'

problem:
  of:
    already-won: 这局已经赢了。
    place-empty: '{place, place}没有牌。'
    no-cards: 每步至少要移动一张牌。
    too-few-cards: '{place, place}的牌不足{count}张。'
    face-down: 暗牌不能移动。
    one-card-only: '{place, place}一次只能取一张牌。'
    cannot-lift: '{run, run}不能移动：{rule, rule}。'
    already-there: 这些牌已经在{place, place}了。
    cannot-land: '{run, run}不能移到{target, target}：{rule, rule}。'
    no-room: '{run, run}不能移到{target, target}：一共有{count}张，而现在最多只能{toEmpty, select, true {往那里移} other {移动}}{most, cardCount}。'
    not-thirteen: '{card, card}和{other, card}加起来不是13。'
    needs-partner: '{card, card}要配一张{partner, aRank}才是13。'
    not-next: '{card, card}不是比{other, card}大1或小1的牌。'
    no-wrap: 在这个游戏里，K和A不相连。
    not-in-play: 牌桌上看不到{card, card}。
    not-cards: '{text, quoted}不是有效的走法。请写出要拿的牌，如7H；金字塔写一对牌，如QSAH；翻牌则写s。'
    cannot-deal: 现在不能发牌：{rule, rule}。
    nowhere-to-go: '{run, run}没有地方可放。'
    nowhere-else: '{run, run}没有别的地方可放。'
    not-a-move: '{text, quoted}不是有效的走法。请写出起点和终点，如3a或26v4；发牌则写s。'
    no-such-place: 这个游戏没有{text, quoted}这个位置。
    stray-count: 只有列与列之间的移动才能写张数。
    suit-not-home: 收牌区没有这种花色的牌。
    suit-not-named: 从收牌区取牌时要写明花色，如h3s。
    illegal-move: 第{at}步{token, quoted}不合规则。
    too-many-moves: 走法列表太长：超过了20,000步。
    nothing-to-amend: 没有可以更改的走法。
    nothing-to-undo: 没有可以撤销的操作。
    nothing-to-redo: 没有可以重做的操作。
    at-the-start: 现在已经是开局的样子了。
    undo-is-off: 这局不能撤销。
    already-given-up: 这局已经放弃了。
    not-begun: 走了第一步，这局才算开始。
    not-this-step: 这样走也可以，不过请先试试这一步。
    not-a-deal: '{text, quoted}不是牌局编号。编号是1到{last}之间的整数。'
    joke-deal: '{text}号牌局是微软藏在空当接龙里的一个玩笑，特意摆成了赢不了的样子。真正的牌局从1号开始。'
    bad-board: 链接里的布局已损坏、不完整，或不属于这个游戏。
    not-a-game: 没有{text, quoted}这个游戏。可以选择：{choices}。
    not-a-contact: '{text, quoted}不是联系链接。链接应以https://或mailto:开头。'
    not-a-date: '{text, quoted}不是日期。每日牌局的日期应写成{today}这样。'
    before-first-daily: '{date}没有每日牌局。最早的一局在{first, longDate}。'
    not-the-guest: 这个游戏只在客串的日子才有每日牌局，而{date, longDate}不是。
    daily-not-out: '{date}的每日牌局还没推出。请在{date, longDate}再来。'
    not-a-variant: '{option}没有{text, quoted}这个选项。{family}可以选择{choices, anyOf}。'
    foreign-option: '{family}不能选择{option}，所以{text, quoted}在这里不起作用。'
    daily-and-deal: 链接同时指定了每日牌局和{text, quoted}号牌局。
    daily-not-fetched: 加载失败。请检查网络，然后刷新页面。
    bad-practice: 按其中的走法，走不到可供练习的局面。
    link-lacks: 链接里没有指明{part, select, game {游戏} deal {牌局} moves {走法} other {}}，可能被截断了。
    link-cut-short: 链接应有{promised}步，但在第{at}步被截断了。有些聊天软件会截断长链接。
    no-such-move: 这局没有第{text, quoted}步。
    left-empty: 链接没有给出{option}的值。
    review-too-long: 这局超过了{most}步。复盘只显示前{most}步。
    no-deal-given: 请填写牌局编号。
    raced-elsewhere: 你正在另一台设备上用这局参加比赛。请在那台设备上继续。
    unknown-game: 当前版本没有{text, quoted}这个游戏。请试试更新应用。
    no-dailies: 这个游戏没有每日牌局。

layout:
  of:
    at-line: 请检查{earlier, plural, =0 {} other {第{earlier}行和}}第{line}行。
    unknown-form: 无法识别这种格式。请写成7H或TS这样，每行一列。
    other-game: 内容已损坏，或属于别的游戏。
    bad-row: 牌与各列对不上。没有牌的位置请写 --。
    needs-every-card: 有的牌写成了 ??，但这里需要知道每一张牌。
    unknown-in-sight: '{place, place}的明牌不能写成 ??。'
    foundations-unclear: '收牌区有多种可能。请写出其中的牌，如 h: AS 2S。'
    unpaired: 牌是成对消除的，所以少了其中一张：{text}。
    wrong-digits: 有{count}位数字，应为{needed}位。
    wrong-total: 共有{count, cardCount}，应为{needed}张。
    too-many-cells: 这个游戏只有{most}个空当。
    bad-pass: '请写明是第几遍翻牌，从 pass: 1 到 pass: {most}。'
    overfull: '{place, place}只能放一张牌。'
    layout-too-long: 布局太长：上限为20 kB。
    rows-or-piles: 看不出这些牌是逐行写的，还是逐列写的。
    no-layout: 里面没有任何牌。
    bad-json: 这不是布局的JSON，或者内容不完整。
    several-layouts: 里面有不止一个布局，或同一列出现了两次。
    unknown-place: 这个游戏没有{text, quoted}这个位置。请确认选对了游戏。
    too-many-piles: 列数太多，这个游戏只有{most}列。
    unknown-card: '{place, place}的{text, quoted}不是一张牌。请写出点数和花色，如7H或TS。'
    foreign-card: 这个游戏不使用{place, place}中{text, quoted}的花色。
    missing-card: 缺少{card, card}（{sign}）{others, plural, =0 {} other {，另外还缺#张牌}}。
    extra-card: '{card, card}（{sign}）出现了{copies, plural, =1 {两次} other {不止#次}}：先是在{first, place}，后来又在{last, place}。'
    wrong-rows: 各行的张数为{found}，从上到下应为{needed}。已消除的牌请写 --。

entry:
  title: 自定义布局
  description: 在别的应用或用真牌玩时卡住了？输入局面，看看还能不能赢、怎么赢。
  open: 输入自定义布局
  order: 顺序
  rows: 逐行
  piles: 逐列
  free: 点哪放哪
  pass: 第几遍翻牌
  how: 先点位置，再从压在最下面的牌起依次点选。已收走的牌可以不填。
  pasteOnly: 这个游戏有暗牌，请粘贴每张牌都已知的牌局或局面。
  remove: 移除
  way: 这个走法共{moves, moveCount}：
  steps: 逐步查看全部走法
  workedOut: 其余{count, cardCount}算作已收走。
  group:
    cell: 空当
    foundation: 收牌区
    stock: 发牌堆（从下一张起）
    waste: 翻牌堆（最上面的放最后）
    discard: 已消除的牌
  table: 布局
  deck: 整副牌
  card: '{card, card}'
  emptySlot: '{place, placeNoun}{row, plural, =0 {} other {第#行}}，空'
  slot: '{place, placeNoun}{row, plural, =0 {} other {第#行}}：{card, card}'
  clear: 清空
  pasteTitle: 或粘贴文字
  pasteLabel: '粘贴其他程序的文本，或每行写一列，如8H QD 10S。其他位置以 Cells:、Stock: 或 Waste: 开头。'
  read: 使用这段文字
  ready: 所有的牌都已摆好。
  isMicrosoft: 这是微软的{deal}号牌局。
  asDeal: 按{deal}号牌局来玩
  ask: 能赢吗？
  verdict:
    winnable: 能赢。
    unwinnable: 不能。已证明这局赢不了。
    unknown: 电脑无法判断，也许还是能赢。
  alreadyOut: '{card, card}已经在{place, place}。'

reasons:
  of:
    wins: '{moves, plural, =1 {走这步就赢了。} other {从这步起，走#步就能赢。}}'
    finishes-run: '{moves, plural, =1 {完成一组顺子。} other {从这步起，走#步可完成一组顺子。}}'
    turns-card: '{moves, plural, =1 {翻开一张暗牌{inSuit, select, true {，同花色的牌也连在一起} other {}}。} other {从这步起，走#步可翻开{place, place}的一张暗牌。}}'
    empties-pile: '{moves, plural, =1 {清空一列{inSuit, select, true {，同花色的牌也连在一起} other {}}。} other {从这步起，走#步可清空{place, place}。}}'
    room-for-king: '{moves, plural, =1 {给K腾出位置。} other {从这步起，走#步可在{place, place}给K腾出位置。}}'
    sends-home: '{moves, plural, =1 {这样又能收起一张牌。} other {从这步起，走#步可收起{card, card}。}}'
    frees-cell: '{moves, plural, =1 {腾出一个空当。} other {从这步起，走#步可腾出{place, place}。}}'
    plays-waste: '{moves, plural, =1 {让一张牌派上用场。} other {从这步起，走#步可用上翻牌堆的一张牌。}}'
    joins-suit: '{moves, plural, =1 {把同花色的牌接起来。} other {从这步起，走#步可把同花色的牌接起来。}}'
    mends-break: '{moves, plural, =1 {这样待整理的牌就少一张。} other {从这步起，走#步可让待整理的牌少一张。}}'
    deals: '{moves, plural, =1 {教练看不出还有哪一步值得先走。} other {整理各列，为发牌做准备。}}'
    draws: '{moves, plural, =1 {看看还能翻出什么牌。} other {教练会先走这步，再翻牌。}}'
    chain: 从这里可以连消{moves, cardCount}。
    clears-peak: 这会清空一座山峰。
    clears-row: 这会清空一层。
    shows-cards: 这会翻开{count}张牌。
    uncovers: 这会露出{card, card}。
    clears-cards: 牌桌上会少{count}张牌。
    goes-alone: K不用配对。
    thins-stock: 这样要翻的牌就少了。
    no-play: 现在没有能消的牌。
    salvages: 教练已看不到赢法，但还能再收一些牌。
    fetches-partner: 它和{other, card}加起来是13。
    fills-gap: 填上空列，这样才能发牌。
    toward-win: 这是通往胜利的一步。
    rearranges: 教练暂时看不出怎样翻出新牌或获胜，这步只是调整一下各列。
    nothing: 教练看不出这里还有什么有用的走法。
    fetches: 这张牌可以移到{target, target}。
    fetches-to-turn: 这张牌有助于翻开{place, place}的一张暗牌。
    frees-card: 这样{card, card}就能移动了。
    uncovers-place: 这样就露出了{uncovered, card}，可以把{card, card}放上去。
    makes-room: 这样就为{card, card}腾出了{place, place}。
    makes-place: 这样{card, card}就有牌可接了。
    joins: 这样这些牌就能和{card, card}一起移动了。
    safe-home: 别的牌已经用不着它，可以放心收起。
  against:
    takes-place: 那样{card, card}就不能放到{spot, card}上了。
    buries: 那样会压住{card, card}，而更好的走法要移动它。
    misplaces: 更好的走法把{card, card}放在别处。
    takes-room: 那样会占用{place, place}，而更好的走法需要这个位置。
    misses-win: 那样走之后，教练就看不到必胜的走法了。
    dead-end: 那样走之后，教练看不出还能怎么走。
    misses-run: 更好的走法会先完成一组顺子。
    misses-turn: 那样翻不开暗牌，而{place, place}本可以翻开一张。
    fewer-gaps: 那样剩下的空列更少。
    uses-only: 那样会用掉{card, card}，这是唯一可用的该点数{colour, select, red {红色} black {黑色} any {} other {}}牌。
    fewer-joins: 那样同花色接在一起的牌更少。
    still-useful: '{card, card}留在列中还能接别的牌。'
    hides-more: 更好的走法翻的是{place, place}，那里的暗牌更多。
    hides-fewer: 更好的走法翻的是{place, place}，那里的暗牌更少，能更早清空。
    leaves-card: 那样{card, card}就用不上了。
    fewer-home: 那样收起的牌更少。
    uses-up: 那样会用掉{card, card}，而{other, card}可能还需要它。
    strands: 那之后就没有牌能消掉{card, card}了。
    leaves-covered: 那样{card, card}仍然被压着。
    clears-fewer: 那样能消{count}张牌，而更好的走法能消{better}张。
    turns-fewer: 那样翻开的牌更少。
    fewer-fits: 那样下一张新牌能接上的机会更小。
    unclear: 教练对那步评价较低，不过牌桌上看不出某个明确的原因。
    comes-later: 这个走法稍后也会走那一步。
    can-wait: 那一步不用急，之后仍然可以走。
    as-good: 那一步也差不多一样好。
    loses: 那样走之后，这局就赢不了了。
    needless: 解法不在这张牌上花步数，而步数没有富余。
    too-soon: 解法要到后面才移动这张牌。
    no-nearer: 这步没有更接近目标，而步数没有富余。
    ends-chain: 翻牌会中断连消。
    runs-out: 从那里起，怎么走都会走不下去。

hint:
  drawUntil: 一直翻牌，直到出现{card, card}。
  drawn: '{card, card}出现了。'
  whyNot: 为什么不把{card, card}从{from, place}移到{place, place}？
  whyNotTake: 为什么不拿{card, card}？
  whyNotPair: 为什么不把{card, card}和{other, card}配对？
  closeCall: 不过差别很小。
  showPlan: 查看走法
  step: 第{step}步，共{steps}步。
  planEnds: 走法到此结束。这些步都还没有真的走。
  isSure: 已经没有暗牌，这局必胜。
  finishAssists: '“自动完成”算作辅助。'
  finish: 自动完成
  standing:
    as-good: 另一种走法，差不多一样好。
    weaker: 另一种走法，教练评价较低。
    longer: 另一种走法。这样找到的解法要多走{more, moveCount}。
    no-other: 没有找到别的好走法。

coach:
  peek: 偷看
  peeked: 为了找这一步，电脑看了未翻开的牌。
  solverKnows: 电脑看过未翻开的牌。
  failed: 教练未能启动。请再试一次。
  chance: 胜算：{percent}%（估计）
  playing: 教练正在玩这局……
  beside: 你用了{own, moveCount}，{won, select, true {教练用了{moves}步。} other {教练这局输了。}}
  beaten: 你胜过了教练！
  knowsNow: 现在提示会看暗牌。

moves:
  advice: 把{run, run}从{from, place}移到{target, target}。
  takeAdvice: 拿走{card, card}。
  pairAdvice: 把{card, card}和{other, card}配对。
  stockAdvice:
    deal: 从发牌堆发牌。
    draw: 从发牌堆翻牌。
    recycle: 把翻牌堆放回去重翻。
  toCard: '{card}移到{onto}'
  toPlace: '{card}移到{place, place}'
  home: 收起{card}
  stockInShort:
    deal: 发牌
    draw: 翻牌
    recycle: 重翻

table:
  label: 牌桌
  help: 用方向键选牌，按回车键拿起或放下，按问号键查看按键说明。
  placeLabel: '{place, placeNoun}，{count, plural, =0 {空} other {{count, cardCount}}}{isSorted, select, true {，已理顺} other {}}'
  partlyHiddenLabel: '{place, placeNoun}，{faceDown}张暗牌，{faceUp}张明牌'
  topCardLabel: '{card, card}，{place, place}'
  runLabel: '{card, card}，{place, place}，{count}张的顺子'
  coveredCardLabel: '{card, card}，{place, place}，上面压着{count, cardCount}'
  startsAt: 收牌区，空，第一张是{rank, select, 1 {A} 11 {J} 12 {Q} 13 {K} other {{rank}}}
  holding: 已拿起{run, run}。
  canGo: 可以移到{targets, anyOf}。
  oneTarget: '{target, target}'
  cannotGo: 没有地方可放。
  putBack: 已放回。
  hasCards: '{place, place}有{count, cardCount}。'
  shows: '{place, place}最上面是{card, card}。'
  allHome: 所有的牌都已收起。
  foundations: 共{all}张牌，收牌区已有{home}张{tops}。
  foundationTop: ，已收至{card, card}
  moved: 已把{run, run}从{from, place}移到{target, target}。
  drew: >-
    {count, plural,
    =1 {翻出了{first, card}。}
    =2 {依次翻出了{first, card}和{second, card}。}
    other {依次翻出了{first, card}、{second, card}和{third, card}。}}
  recycled: 翻牌堆已放回，可以重翻。
  dealt: 已发牌。
  draw: 翻牌
  cardCount: '{count, cardCount}'
  passes: '{count, plural, =1 {最后一遍} other {还剩#遍}}'
  chain: 连消{count}张
  landmark: '{landmark, select, peak {清空一座山峰} row {清空一层} other {}}{bonus, plural, =0 {} other { +#}}'
  rowCardLabel: '{card, card}，第{row}层，{isCovered, select, true {被压住} other {未被压住}}'
  rowBackLabel: 暗牌，第{row}层
  free: '{card, card}已露出。'
  cleared: 拿走了{first, card}{isPair, select, true {和{second, card}} other {}}。
  partner: 它和{other, card}加起来是13。

board:
  opened: '{game}，{attempt, attempt}。'
  stepped:
    undone: 已撤销。
    redone: 已重做。
    restarted: 已回到开局。
    taken-up: 继续这一局。
  youWon: 你赢了，用了{moves, moveCount}！
  stuck: 卡住了：已经没有管用的走法。
  score:
    moves: 步数
    par: 标准
    points: 得分
    cards-left: 剩余牌数
    balance: 本局
    bank: 累计
    time: 用时
    time-left: 剩余
    to-beat: 目标
    moves-left: 剩余步数
    rating: 等级分
  undo: 撤销
  restart: 重新开始
  review: 复盘
  newGame: 新游戏
  playAgain: 再玩一次
  play: 开始玩
  keepPlaying: 接着玩
  resume: 继续
  result: 结果
  scored: '{label}：{figure}'

commands:
  label:
    undo: 撤销
    redo: 重做
    try-again: 重试
    hint: 提示
    show-me: 看答案
    play-shown: 照着走
    skip: 跳过
    next: 下一题
    daily: 每日
    new-game: 新游戏
    step: 走一步
    stop: 停止
    concede: 放弃
    pass-on: 转发
    verdict: 结果
    menu: 菜单
    this-game: 本局
    more: 更多
    back: 返回
    restart: 重新开始
    give-up: 放弃
    solution: 演示解法
    review: 复盘本局
    games: 选择游戏
    choose-deal: 牌局编号
    reset-bank: 累计清零
    choose-puzzles: 选择训练题
    mistakes: 你的失误
    copy-link: 复制链接
    copy-invitation: 复制链接
    copy-game: 复制本局的链接
    copy-move: 复制这一步的链接
    copy-moves: 复制走法
    paste: 粘贴走法列表
    calendar: 每日牌局
    train: 训练题
    race: 和朋友比赛
    stats: 统计
    setup: 帮别人设置
    history: 统计与历史
    sync: 其他设备
    rules: 玩法说明
    keys: 按键说明
    looks: 外观
    settings: 设置
    other-games: 回到牌桌
    install: 安装
    about: 关于
    update: 更新应用

keys:
  name:
    left: 左
    right: 右
    up: 上
    down: 下
    enter: 回车
    space: 空格
    escape: Esc
  withCommand: Ctrl/Cmd+{key}
  withShift: Shift+{key}
  clearingHelp: 用方向键选牌，按回车键拿牌，按D键翻牌，按问号键查看按键说明。
  nextFree: 转到下一张露出的牌
  otherRow: 转到另一层，或向下转到发牌堆
  take: 拿走这张牌
  pair: 先选一张牌，再选与它配对的牌。K可直接拿走
  takeFromPile: 拿走该列最上面的牌
  stockCard: 选发牌堆最上面的牌
  nextPlace: 转到下一个位置
  alongPile: 在一列中上下选择，多拿或少拿几张
  pickUp: 拿起，再按则放下。在同一张牌上按两次，可把它移到最合适的位置
  putBack: 把牌放回原处
  pile: 从该列拿牌，或把牌放到该列
  cell: 同上，用于空当
  foundations: 放到收牌区
  reserve: 从备用牌堆拿牌
  waste: 从翻牌堆拿牌
  stock: '{feeds, select, waste {使用发牌堆} other {从发牌堆发牌}}'
  effect:
    hint: 提示
    undo: 撤销
    redo: 重做，也可同时按Ctrl或Cmd
    keys: 显示按键说明

help:
  refusal:
    already-won: 这局已经赢了。
    racing: 你正在用这个牌局比赛，结束前不提供帮助。
    off-in-contest: '{mode, select, challenge {挑战中} race {比赛中} other {这局}}不能使用提示。'
    no-moves: 还没有走牌，无法复盘。
  thinking: 思考中……
  guess: 只是猜测：{advice}
  nothingToTry: 没有新的走法可试了。
  deadDeal: '{deal, dealName}赢不了。电脑已经试过了所有可能。'
  deadDealHint: 这个牌局赢不了，怎么走都无法获胜。
  goBack: 退回到最后一个能赢的局面
  wentBack:
    certain: 这是最后一个能赢的局面。
    known: 这是已知能赢的最后一个局面。
    none: 电脑在之前的局面中都没有找到赢法。
  noSolution: 电脑没有找到从这里获胜的办法，但也许还是有的。
  showingSolution: 正在演示解法。
  indicator:
    winnable: 能赢
    unwinnable: 赢不了
    unknown: 未知
    checking: 判断中……
  indicatorSaid: 局面：{verdict}。
  dailyTitle: 要在每日牌局中使用辅助吗？
  dailyText: 靠提示或解法获胜，只能得到最低一级的奖牌“过关”，以后再赢这个牌局也是如此。连胜照常计算，已有的奖牌也会保留。
  dailyNo: 自己再试试
  dailyYes: 使用辅助
  givenAway: 你看过这个牌局的提示、解法或复盘，所以获胜将记为“有辅助”。
  assisted: 有辅助：你在这个牌局中得到过帮助。

par:
  verdict:
    winnable: 能赢
    unwinnable: 赢不了
    unknown: 未知
  meaning:
    unwinnable: 已证明这个牌局赢不了。
    unknown: 电脑无法判断这个牌局能不能赢。
    proved: 标准步数是{par}，即赢下这个牌局最少要走的步数。这一点已经证明。
    found: 标准步数是{par}，这是电脑找到的最短赢法。也许还有更短的。
  against:
    over: 比标准步数多{by, moveCount}。
    under: 比标准步数少{by, moveCount}。
    beaten: 你的步数比标准步数还少{by, moveCount}！
    level: '{isProved, select, true {达到标准步数：没有更短的赢法了。} other {你追平了标准步数。}}'

play:
  selling: 免费，无广告，离线也能玩。
  needsScript: 牌桌需要启用JavaScript。
  badLink: 这个链接有误
  badDaily: 无法打开这个每日牌局
  toTable: 前往牌桌
  toDailies: 查看每日牌局
  wasGivenUp: '{attempt, attempt}已放弃。'
  isWaiting: '{attempt, attempt}还没玩完。'
  raceWasOver: 比赛已经结束，成绩保持不变。
  goBackToIt: 回到那一局
  gaveUp: 你放弃了{attempt, attempt}。
  didNotFinish: 你还没玩完，比赛就结束了。
  takeUp: 接着玩
  wonTitle: 你赢了！
  playedOut: 这一局到此为止。{label}：{figure}。
  won: 你赢了，用了{moves, moveCount}。
  practice: 这是练习，不计入统计。
  linkCopied: 已复制{attempt, attempt}的链接。
  movesCopied: 已按空当接龙的标准记法复制走法。
  dealTitle: 按编号选牌局
  dealSubtitle: 牌桌上的这局会保留。
  dealLabel: 牌局编号（1到{last}）
  offerGames: 想玩哪一种？
  offerLesson: 第一次玩？
  playedBefore: 以前在浏览器或其他设备上玩过？
  takeLesson: 一分钟学会SpiderCells
  raceIsOn: 你的比赛还在进行。
  backToRace: 回到比赛
  dailyWaiting: 今日牌局等你来玩
  medal: '{medal, select, won {每日牌局已过关} perfect {完美奖牌} other {{medal, medal}}}'
  bestStands: 你的最好成绩仍是：{best, dailyResult}。
  nextGoal: 不超过{most}步可获得“{medal, medal}”。
  streak: 已连胜{days, dayCount}。
  begunLate: 这局是过了当天才开始的，不计入连胜。
  nextDaily: 下一个每日牌局：{game}
  allDailiesWon: 你今天的每日牌局都赢了。
  trophyAhead: 再赢{more, dayCount}，就能获得{month, datePart, month}的{trophy, trophy}。

chooser:
  allWinnable: 新游戏只发能赢的牌局。
  search: 按名称搜索
  commonWords: 纸牌 接龙
  noMatch: 没有叫{text, quoted}的游戏。现有游戏如下。
  recent: 最近玩过
  more: 更多游戏
  like: 类似{name}
  takes: 约{minutes}分钟
  share: '{kind, select, nearlyAll {几乎所有牌局都} about {约{percent}%的牌局} atLeast {至少{percent}%的牌局} other {}}能赢'
  method: 时间为估算，按每步{move}秒、每次翻牌{draw}秒计。比例来自抽样牌局，由电脑在已知所有牌的情况下求解。
  optionsOf: '{name}的选项'
  start: 开始
  resume: 继续
  eachWaits: 每个游戏都会保留你的进度。
  leftOff: '{attempt, attempt}，已走{moves, moveCount}'
  levels: 新牌局的难度
  levelChosen: 新牌局的难度已设为“{grade}”。

achievements:
  title: 成就
  toEarn: 尚未获得
  progress: '{has} / {needs}'
  newOne: 新成就
  newTrophy: 新奖杯
  more: 另获{count}项新成就
  of:
    first-win:
      name: 旗开得胜
      line: 赢下一局。
    no-undo:
      name: 落子无悔
      line: 不用撤销和辅助赢下一局。
    explorer:
      name: 探险家
      line: 在三种不同的纸牌游戏中获胜。
    puzzle:
      name: 一次就对
      line: 不用辅助，首次尝试就解出一道题。
    own-layout:
      name: 亲手布局
      line: 赢下一个自定义布局。
    comeback:
      name: 东山再起
      line: 在同一游戏中连输三局后，不用辅助获胜。
    shorter:
      name: 捷径
      line: 不用辅助，以更少步数再赢同一牌局。
    own-mistake:
      name: 吃一堑，长一智
      line: 不用辅助，解出一道来自自己失误的题。
    challenge:
      name: 接受挑战
      line: 不用辅助，赢下一个挑战的牌局。
    race:
      name: 第一名
      line: 不用辅助，在比赛中战胜其他玩家。
    three-dailies:
      name: 帽子戏法
      line: 赢下同一天的三个每日牌局。
    run:
      name: 势如破竹
      line: 不用辅助，在同一游戏中五连胜。
    hard:
      name: 迎难而上
      line: 不用辅助，赢下一个困难牌局。
    every-level:
      name: 步步高升
      line: 不用辅助，赢下同一游戏的简单、中等和困难牌局。
    gold:
      name: 金色的一天
      line: 在每日牌局中获得金牌或更好成绩。
    coach:
      name: 青出于蓝
      line: 不用辅助，在一个牌局中胜过教练。
    main-games:
      name: 巡回之旅
      line: 在以下每种游戏中获胜：{games}
    hard-no-undo:
      name: 稳扎稳打
      line: 不用撤销和辅助，赢下一个困难牌局。
    hard-puzzle:
      name: 深谋远虑
      line: 不用辅助，首次尝试就解出一道1800分以上的题。
    under-par:
      name: 胜过电脑
      line: 在没有暗牌的游戏中，不用辅助以少于标准的步数获胜。
    every-game:
      name: 环游世界
      line: 在这里的每一种纸牌游戏中获胜。

feats:
  bestTime: 你的最快纪录：{time}。
  firstWin: 这是你第一次赢下{game}！
  of:
    fewest-moves: 个人最少步数新纪录：{count}步。
    most-points: 个人最高得分新纪录：{count}分。
    longest-run: '{count}连胜，刷新了你的纪录。'
    run: '{count}连胜。'
    clean: 没用提示，也没撤销就赢了。

train:
  title: 训练题
  description: 按你的水平挑选的纸牌小题，答案都经过证明。
  opening: 正在选题……
  name: 训练题{id}
  choose: 选择训练题
  allGames: 所有游戏
  goalLabel: 目标
  allGoals: 所有目标
  goalName:
    win: 获胜
    empty-pile: 清空一列
    finish-run: 完成一组顺子
    turn-card: 翻开一张暗牌
    longest-chain: 连消最多的牌
    only-move: 找出唯一的一步
  tally: 已独立解出：{solved}题，共{all}题
  toPuzzle: 去解题
  mistakeName: '{deal, dealName}，第{move}步'
  goal:
    win: 用{moves, moveCount}获胜
    empty-pile: 用{moves, moveCount}清空一列
    finish-run: 用{moves, moveCount}完成一组顺子
    turn-card: 用{moves, moveCount}翻开一张暗牌
    longest-chain: 连消{moves, cardCount}
    only-move: 找出唯一能赢的一步
    keep-winnable: 找出仍然能赢的一步
    best-move: 找出不浪费步数的一步
  wrong:
    win: 这样走无法在{moves, moveCount}内获胜。
    empty-pile: 这样走无法在{moves, moveCount}内清空一列。
    finish-run: 这样走无法在{moves, moveCount}内完成顺子。
    turn-card: 这样走无法在{moves, moveCount}内翻开暗牌。
    longest-chain: 这样走无法连消{moves, cardCount}。
    only-move: 走了这步，就赢不了了。
    keep-winnable: 走了这步，就赢不了了。
    best-move: 最短的赢法都不走这一步。
  purpose:
    win: 这样就赢了。
    empty-pile: 这样就清空了这一列。
    turn-card: 这样就翻开了一张牌。
    longest-chain: 这就是最长的连消。
    finish-run: 这样就完成了顺子。
  othersLose: 其他走法都会输。
  checking: 正在检查这一步……
  cannotTell: 应用无法判断这步是否可行。你可以撤销，换一步试试。
  solved: '{withHelp, select, true {解出来了（有辅助）。} other {解出来了！}}'
  ratingNow: 你现在的等级分是{rating}（{isUp, select, true {上升} other {下降}}{by}分）。
  unrated: 只有首次作答且不用辅助，才会影响等级分。
  alreadySolved: 这道题已经解出。请点“下一题”继续。
  goBackFirst: 请先点“重试”或“撤销”。
  changesNothing: 这一步不会带来任何变化。
  atTheStart: 已经在这道题的开头了。
  noSuchPuzzle: 这台设备上没有训练题{text, quoted}，已为你换成下一题。
  retired: 训练题{id}基本上只是收牌，已被移除。已为你换成下一题。
  noSuchPair: '{game}没有目标为{text, quoted}的训练题。'
  onlyHere: 这道题来自你自己玩过的牌局，别人无法通过链接打开。
  ratingMeaning: 你的等级分是{rating}。每道题只计首次作答，而且不能用辅助。
  puzzleRating: 这道题的等级分约为{rating}。这是根据电脑玩家的表现估计的，未经真人实测。
  ownIsUnrated: 来自你自己牌局的题不计等级分。
  mistakesMeaning: '{count, plural, =0 {复盘一局SpiderCells或空当接龙，其中走得最差的几步就会变成这里的训练题。} other {这些是你复盘过的牌局中走错的地方。现在能走得更好吗？}}'
  mistakeKind: '{isLosing, select, true {导致输牌} other {浪费了步数}}'
  mistakeState: '{isSolved, select, true {已解出} other {尚未解出}}'
  toHistory: 选一局来复盘

dailyShare:
  heading: '{game} · 每日牌局 · {date, longDate}'
  result: '{result, dailyResult}，标准{par}步{side, select, over {（+{by}）} under {（-{by}）} level {} other {}}'
  streak: 已连胜{days, dayCount}

daily:
  title: 每日牌局
  description: 每天都有新牌局，人人相同，局局能赢。
  today: 今天
  date: '{date, datePart, weekdayAndDate}'
  tooEarly: 每日牌局从{first, longDate}开始推出。这台设备的日期设对了吗？
  countdown: '{hours, plural, =0 {{minutes}分钟} other {#小时{minutes}分钟}}后推出新牌局'
  notPlayed: 还没玩
  inProgress: 进行中
  givenUp: 已放弃
  result: '{best, dailyResult}'
  guest: 客串游戏
  share: 分享{game}
  calendar: 日历
  calendarFor: 日历显示的游戏
  guests: 每天的客串游戏
  currentStreak: 当前连胜
  bestStreak: 最长连胜
  yourStreak: 你的连胜
  streakState: '{isSafe, select, true {今天已经赢了，连胜保住了。} other {今日牌局只要赢一局，就能{days, plural, =0 {开始连胜} other {保持连胜}}。}}'
  cabinet: 奖杯
  cabinetNote: 每月一座奖杯，按赢下任意每日牌局的天数颁发：{bronze}天得铜杯，{silver}天得银杯，{gold}天得金杯，整月天天都赢，可得完美奖杯。事后补玩的也算。
  trophy: '{trophy, trophy}'
  noTrophy: 还没有奖杯
  daysOfMonth: '{days, dayCount}中赢了{won}天'
  nextTrophy: 再赢{more}天得{trophy, trophy}
  earlier: 上个月
  later: 下个月
  thisMonth: 本月
  month: '{date, datePart, monthAndYear}'
  weekday: '{date, datePart, shortWeekday}'
  day: '{date, longDate}：{state}{isWonElsewhere, select, true {，已在其他游戏中获胜} other {}}{isLate, select, true {，事后补玩} other {}}'
  streakNote: 过去的任何一天都可以补玩拿奖牌。要保持连胜，每日牌局须在当天开始玩，并且获胜，哪个游戏都行。计入连胜的日期带有边框。
  medals: 奖牌
  goal: <strong>{medal, medal}：</strong><most/>
  atMost: 不超过{most, moveCount}
  won: <strong>过关：</strong>其他获胜情况，或用了辅助
  elsewhere: 已在其他游戏中<strong>获胜</strong>
  begun: <strong>已开始</strong>，还没赢
  medalsNote: 想重玩几次都行，以最好成绩为准。一旦看过某个牌局的提示、解法或复盘，之后再赢就只能得到“过关”。
  medalSigns: 金 银 铜
  begins: '{game}的每日牌局从{first, longDate}开始。'

stats:
  title: 统计
  description: 你的纸牌游戏统计和历史记录，保存在你自己的设备上。
  emptyPicture: 四张A。
  emptyTitle: 还没有游戏记录
  emptyText: 先玩一局吧，你的胜局、连胜和进步都会显示在这里。
  allGames: 全部游戏
  level: 难度
  allLevels: 全部难度
  noLevel: 难度未知
  ownLayouts: 自定义布局
  byGame: 按游戏
  byLevel: 按难度
  filters: 筛选
  showAll: 显示全部
  period: 时间范围
  allTime: 全部时间
  lastDays: '{days, plural, =1 {今天} other {最近#天}}'
  withHints: 用过提示的牌局
  counted: 计入
  leftOut: 不计入
  withoutHelp: 未用提示
  data: 数据
  moreFigures: 更多数据
  onlyWins: 只统计胜局
  figure:
    played: 总局数
    won: 胜局
    win-rate: 胜率
    current-streak: 当前连胜
    best-streak: 最长连胜
    time-played: 总用时
    fewest-moves: 最少步数
    best-points: 最高得分
    best-time: 最短用时
    median-time: 通常用时
    over-par: 平均超出标准的步数
    clean-wins: 未用提示和撤销的胜局
    races-won: 比赛获胜次数
    best-score: 最佳
    mean-score: 平均
  seconds: '{count}秒'
  minutes: '{count}分钟'
  hours: '{count}小时'
  rateNote: 胜率和连胜按获胜（{won}局）和放弃（{lost}局）的局数计算。进行中的牌局不算输，已证明赢不了的牌局也不算。
  parNote: 有{wins, plural, other {#个}}胜局的标准步数未知，未计入超出标准的步数。
  movesTimeline: 步数走势
  timeline: 超出标准的步数走势
  distribution: 胜局分布（按超出标准的步数）
  activity: 一年的游戏记录
  column:
    date: 日期
    overPar: 超出标准的步数
    trend: 趋势
    wins: 胜局
    month: 月份
    days: 游戏天数
    games: 局数
    won: 胜局
  noWins: 赢牌之后，这里会显示图表。
  timelineCaption: '{perPoint, plural, =1 {每个点代表一个胜局} other {每个点是#个胜局的平均值}}。曲线表示趋势，即最近{trend}个点的平均值。越低越好。'
  accuracy: 准确率走势
  accuracyCaption: '{perPoint, plural, =1 {每个点代表一局} other {每个点是#局的平均值}}，表示在你自己走的各步中，{adviser, select, coach {据教练估计保持了胜算} other {没有浪费步数}}的占多大比例。曲线表示趋势。'
  noAccuracy: 本页面打开期间，应用会分析你玩完的牌局，结果将陆续显示在这里。
  puzzleRating: 训练等级分
  ratingCaption: 你的等级分是{rating}。{all}道题中，你一次就解出的有{solved}道。题目本身的等级分是估计值，未经真人实测。
  toPuzzles: 去做题
  distributionCaption: 你的胜局离标准步数有多近，各有多少局。第一个柱形表示不超过标准步数。
  activityCaption: 这十二个月里，你有{days, dayCount}玩过牌。
  gamesADay: 每天局数：
  gamesOnDay: '{date, longDate}：{games, gameCount}'
  longDate: '{date, longDate}'
  shortDate: '{date, shortDate}'
  shortMonth: '{date, datePart, shortMonth}'
  history: 历史记录
  listLabel: 显示
  everyKind: 全部游戏
  chosenOnly: 所选游戏
  delete: 删除
  deleted: 已删除{attempt, attempt}{earlier, plural, =0 {} other {，以及在它之前的#局}}。
  outcomeLabel: 结果
  anyOutcome: 不限
  outcome:
    won: 获胜
    lost: 已放弃
    unfinished: 未完成
    playing: 进行中
    unwinnable: 本就赢不了
  newer: 较新
  older: 较早
  reviewPasted: 粘贴走法列表来复盘
  rowAction: '{action}：{game}，{attempt}'
  movesAndPar: '{moves, moveCount}，标准{par}'
  playedOn: '{date, datePart, briefDate}'
  time: 用时{time}
  assisted: 有辅助
  undos: 撤销{undos, plural, other {#次}}
  range: 第{first}–{last}局，共{all}局
  count: '{all, plural, =0 {没有符合条件的记录。} other {共{all, gameCount}}}'
  bestsNote: 有辅助的获胜不计入最佳成绩。
  deleteTitle: 删除这一局？
  keepGame: 保留
  losesMedal: 你在{date, shortDate}获得的奖牌（{medal, medal}）也会消失。
  losesStreak: 你的连胜将变为{current, dayCount}，最长连胜变为{best, dayCount}。
  losesTrophy: 你将失去{month, datePart, month}的{trophy, trophy}。
  notWon: 未获胜
  scoreNote: 已结束的牌局不论输赢都计入，但有辅助的不计入最佳成绩。
  lowerIsBetter: 越低越好。

data:
  title: 你的数据
  text: 你的游戏记录保存在这个浏览器里，以及与它配对的设备上。做个备份更保险。导入备份时，其中的记录会与这里的合并。
  exportBackup: 导出备份
  importBackup: 导入备份
  exportHistory: 导出历史记录（CSV）
  erase: 清除全部数据
  file: 备份文件
  progress: 进度
  eraseTitle: 要清除全部数据吗？
  eraseText: 这会删除此浏览器中的所有游戏记录、奖牌、连胜、训练等级分和设置。除非导入备份，否则无法恢复。
  erasePairedText: 这台设备已配对。你可以只清除这一台，其他设备的记录不受影响；也可以全部清除，每台设备会在30天内下次打开应用时清除。无论哪种，除非导入备份，否则都无法恢复。
  eraseNo: 保留记录
  eraseYes: 清除
  doing:
    reading: 正在读取文件……
    replaying: 正在重放牌局……
    saving: 正在保存……
    backup: 正在生成备份……
    history: 正在生成文件……
    erasing: 正在清除……
  nothingChanged: 未作任何更改。
  noFile: 未生成文件。
  nothingErased: 未清除任何数据。
  added: '{added, plural, =0 {没有新记录。} other {添加了{added, gameCount}。}}'
  updated: 更新了{updated, gameCount}。
  alreadyHere: 有{alreadyHere, gameCount}本来就在这里。
  forked: '{count, plural, =1 {{deal, dealName}后来有两种不同的走法，两份记录都已保留。} other {有#局后来各有两种不同的走法，两份记录都已保留。}}'
  removed: 移除了你已在别处删除的{removed, gameCount}。
  leftOut: 跳过了你已删除的{leftOut, gameCount}。
  kept: 保留了{kept, gameCount}，更新应用后才能显示。
  addedTries: 添加了{tries, plural, other {#条}}做题记录。
  holdsTries: 其中还有你的{tries, plural, other {#条}}做题记录。
  restored: 恢复了{settings, plural, other {#项}}设置。
  madeBackup: 已备份{games, gameCount}。
  holdsDamaged: 其中还有{unreadable, plural, other {#条}}损坏的记录，导入时会跳过。
  tooLargeToImport: 文件超过100 MB，当前版本无法导入。
  madeHistory: 已把历史记录导出为CSV文件。
  erased: 已清除全部数据。
  erasedEverywhere: 这里的数据已全部清除。你的其他设备会在下次打开应用时清除。
  problem:
    worker-failed: 应用未能完成此操作。请刷新页面后再试。
    storage-unreachable: 无法访问存储空间。
    storage-blocked: 浏览器禁止了存储。
    storage-full: 存储空间已满。
    storage-newer: 较新版本的应用在这里存有游戏记录。请先更新应用。
    storage-damaged: 无法读取存储的数据。
    file-too-large: 文件太大：备份不能超过100 MB。
    file-too-intricate: 这不是SpiderCells的备份文件。备份最多只有32层括号、200万个列表和对象、1200万个值。
    file-unreadable: 无法读取文件。它可能已被移动或删除。
    file-empty: 文件是空的。
    file-cut-short: 文件不完整，缺少结尾。请重新复制或导出。
    not-a-backup: 这不是SpiderCells的备份文件。请选择用“导出备份”生成的.json文件。
    not-json: 备份已损坏：不是有效的JSON。
    newer-backup: 这份备份来自较新版本的SpiderCells。请先更新应用，再导入。
    bad-section: 备份已损坏：“{field}”缺失或有误。
    bad-entry: 备份中的第{entry}条{list, select, games {游戏} deals {已解牌局} current {当前牌局} tries {做题} mistakes {训练题} lineages {游戏历史} choices {设置} measures {难度或准确率} other {挑战}}记录无法使用。
    repeated-id: 备份中的第{entry}局与前面某一局的ID相同，内容却不一样。
    bad-field: 其中的{field, quoted}缺失或有误。
    no-fields: 其中没有任何字段。
    illegal-step: 第{at}步不合规则。
    moves-missing: 其中缺少部分走法。
    wrong-result: 其结果与走法不符。
    not-a-win: 按其中的走法无法获胜。
  bringBack: 找回已删除的记录

sync:
  description: 无需账号，就能把游戏记录带到你的其他设备上。
  pairingTitle: 让设备保持同步
  state:
    unpaired: 设备配对后，游戏记录就会跟着你走。在一台设备上玩到一半，换一台也能接着玩。无需账号。
    no-broker: 本站没有配对服务器，无法同步设备。你仍然可以手动发送记录。
    connecting: 正在连接……
    offline: 连不上服务器。你的记录已保存在这里，恢复连接后就会发送。
    refused: 服务器拒绝了这台设备，可能是已经满了。你的记录已保存在这里。
    alone: 还没有其他设备加入。
    receiving: 正在接收记录。请让两台设备都开着应用。
    sending: 正在发送最新进度……
    sent: 最新进度已发送。较早的记录会在两台设备同时开着应用时传送。
  devices: 已配对的设备
  kind:
    iphone: iPhone
    ipad: iPad
    android: 安卓设备
    mac: Mac
    windows: Windows电脑
    chromebook: Chromebook
    linux: Linux电脑
    other: 设备
  openNow: 当前在线
  heardJustNow: 刚刚在线
  lastHeard: 上次在线：{when}
  games: '{games, gameCount}'
  pairADevice: 配对设备
  scan: 用另一台设备的相机扫描此二维码，或在那台设备上打开链接。如果用的是已安装的应用，请把链接粘贴到应用的这个页面。
  pairingCode: 配对二维码
  pairingLink: 配对链接
  keepSecret: 任何人拿到这个链接，都能查看和更改你的游戏记录。请不要给别人。
  joinTitle: 要配对这台设备吗？
  joinText: 这里的记录会与生成链接的设备上的记录合并，并保持同步。任何人拿到链接都能查看和更改这些记录，所以请只用你自己的链接配对。
  leavesEarlier: 这台设备会退出现有的配对。
  alreadyPaired: 这台设备已经配对
  openElsewhere: 请在要添加的设备上打开链接。
  pair: 配对
  unpair: 解除配对
  unpairTitle: 要停止同步吗？
  unpairText: 每台设备都会保留已有的记录。如果有设备丢失，或别人拿到了链接，请选择“所有设备”。之后可以用新链接重新配对。
  stayPaired: 保持配对
  thisDevice: 这台设备
  allDevices: 所有设备
  unpairing: 正在解除配对……
  ended:
    old-link: 这个配对链接已失效。请在另一台设备上重新生成。
    unpair: 这台设备已解除配对，记录仍保留在这里。
    erase: 按你在另一台设备上的要求，这里的数据已全部清除。
    full: 已有八台设备配对，这台设备无法再加入。
  playedElsewhere: 你正在另一台设备上玩{attempt, attempt}。
  goToIt: 转到那一局
  byHandTitle: 手动发送记录
  sendText: 用文件或复制粘贴的方式，一次性发送你的全部记录。它们会与另一台设备上已有的记录合并。
  send: 发送我的记录
  copy: 复制
  saveFile: 保存为文件
  copied: 记录已复制。请在另一个应用或浏览器中选择“转入我的记录”，再点“粘贴”。
  saved: 文件已保存。请在另一台设备上打开本页面，选择该文件。
  bringTitle: 转入我的记录
  paste: 粘贴
  chooseFile: 选择文件
  pasteLabel: 也可以把记录或链接粘贴到这里
  pasteByHand: 请直接粘贴到输入框里。
  bring: 转入
  carryTitle: 只带走一局
  carryText: 用链接或二维码，把进行中的一局带到另一台设备上。
  carry: 获取链接
  attempt: '{attempt, attempt}'
  gameLink: 本局的链接
  gameCode: 本局的二维码
  openGameLink: '{hasCode, select, true {用另一台设备的相机扫描此二维码，或在那台设备上打开链接。} other {请在另一台设备上打开这个链接。这局太长，无法生成二维码。}}'
  playHere: 在这里玩
  problem:
    newer: 你有一台设备上的SpiderCells版本较新。请更新这里的应用。
    refused: 来自另一台设备的部分内容无法使用，已跳过。请在所有设备上更新应用。
    too-long: 有一局步数太多，无法这样发送。要带上它，请手动发送记录。
    too-long-for-link: 这局步数太多，无法生成链接。请改为手动发送记录。
    bad-pairing-link: 这个配对链接已损坏或不完整。请从另一台设备重新复制。
    bad-game-link: 这个牌局链接已损坏或不完整。请从另一台设备重新复制。
    not-games: 这既不是你的记录，也不是 SpiderCells 的链接。请在另一台设备上选择“发送我的记录”，再点“复制”。
  untold: 连不上服务器，其他设备还没有收到通知。恢复连接后，请在这里再次打开应用。
  seeWhich: 你可以查看哪些设备还没有清除。
  notYetErased: 尚未清除
  notYetUnpaired: 尚未解除配对
  awaited: 设备在回复之前会一直留在这个列表里，旧版应用无法回复。在{date, longDate}之前，每次在这里打开应用，都会再次通知。
  stopWaiting: 不再等待
  stopWaitingText: 这台设备将不再通知它们。没有收到通知的设备可能会保留记录，并与其余设备保持配对。
  remove: 移除
  removeTitle: 移除这台设备？
  removeText: 它会保留自己的记录，但你的其他设备不再接收它的任何内容。它可能仍能读取其他设备的记录，所以如果它可能落入他人之手，请改为解除所有设备的配对。
  title: 其他设备

looks:
  choosePhoto:
    back: 用作牌背
    table: 用作牌桌
  removePhoto:
    back: 移除牌背照片
    table: 移除牌桌照片
  photoLimit: 最大{most} MB。
  photoStays: 照片只保存在这台设备上，不会同步，也不会备份。
  problem:
    too-large: 这个文件超过了{most} MB。请选择小一些的照片。
    too-many-pixels: 这张照片超过了{most}兆像素。请选择小一些的照片。
    no-picture: 这个文件不是此浏览器能打开的图片。请选择JPEG或PNG照片。
  noRoom: 浏览器的存储空间已满或被禁用，照片未能保存。

settings:
  play: 玩法
  lead:
    usual: 默认
    points: 得分
    moves: 步数
    time: 用时
    nothing: 不显示
  browsersLanguage: 跟随浏览器
  label:
    language: 语言
    simple: 简易模式
    englishLetters: 牌面使用英文字母
    face: 牌面
    pattern: 牌背
    texture: 牌桌
    table: 牌桌颜色
    back: 牌背颜色
    largeIndices: 放大数字和花色
    fourColours: 四色牌
    highContrast: 高对比度
    leftHanded: 左手模式
    hideClock: 隐藏计时
    speed: 动画速度
    sounds: 音效
    haptics: 振动
    tapToSelect: 先点牌，再点位置
    lead: 牌桌上方首先显示
    autoplay: 自动收牌
    indicator: 显示还能不能赢
    chance: 显示我的胜算
    anyDeal: 允许任意牌局
    noShortcuts: 停用字母键和数字键
  meaning:
    simple: 纸牌尺寸最大，只有三个按钮，牌局简单，不显示计时和成绩。
    englishLetters: 用A、J、Q、K代替你所用语言的字母。
    largeIndices: 牌面不带图案，更容易看清。
    fourColours: 两种红花色分别用红色和橙色，两种黑花色分别用黑色和蓝色。
    highContrast: 边框更醒目，红色牌带有实心色条，不靠颜色也能分辨。
    leftHanded: 发牌堆、空当和收牌区左右对调。“撤销”就在左手拇指边。
    hideClock: 仍会计时，获胜时再显示。
    sounds: 纸牌落在绒布上的轻柔声音。
    haptics: 每走一步轻轻振动一下。
    tapToSelect: 关闭后，点一下牌就会把它移到最合适的位置。
    autoplay: 用不着的牌会自动收起。
    indicator: 由能看到所有牌的电脑判断：能赢、赢不了或未知。这算作辅助。
    chance: 在有暗牌的游戏中，显示教练根据你能看到的牌估计的胜算，代替电脑的判断。估计不可靠的游戏不显示。这也算使用辅助。
    anyDeal: 关闭后，“新游戏”只发已证明能赢的牌局。
    noShortcuts: 仍可用方向键和回车键玩牌。
  value:
    green: 绿色
    blue: 蓝色
    wine: 酒红
    night: 夜色
    sand: 沙色
    red: 红色
    black: 黑色
    ivory: 米白
    large: 大字
    classic: 经典
    web: 蛛网
    lattice: 菱格
    waves: 波浪
    rosette: 团花
    tartan: 格纹
    plain: 纯色
    felt: 绒布
    linen: 亚麻
    wood: 木纹
    damask: 锦缎
    photo: 自己的照片
    slow: 慢
    normal: 正常
    fast: 快
    none: 无
  heldStill: 你的设备开启了“减少动态效果”，所以牌没有动画。
  cannotVibrate: 这个浏览器不支持振动。

bank:
  playMoney: 这只是游戏币，不会有真钱的输赢。
  resetTitle: 要把累计清零吗？
  resetText: 累计会回到0，只计入此后开始的牌局。历史记录会保留。
  resetYes: 清零

simple:
  leave: 退出简易模式
  leaveTitle: 要退出简易模式吗？
  leaveText: 菜单、计时和成绩会重新显示，牌会小一点。当前这局会保留。
  stay: 留在简易模式
  leaveYes: 退出
  newTitle: 要开始新游戏吗？
  newText: 这局还没玩完。
  lost: 这条路走不通了。没关系，谁都会遇到。
  noWayOn: 好像走不下去了。没关系，谁都会遇到。
  goBack: 退回还能赢的地方
  wentBack: 从这里还能赢。换一步试试，或点“提示”。
  noWayBack: 没找到这局的赢法。换一局试试吧。
  notYourGame: 你常玩的游戏是{name}。
  putAside: 上一局已经收起来了。

setup:
  description: 选好游戏、语言和外观，生成一个链接，就能在另一台设备上照样设置好SpiderCells。
  intro: 选好适合对方的设置，再在对方的设备上打开链接。链接只会更改这些设置，不影响对方的游戏记录。
  linkTitle: 给对方的链接
  scan: 用对方设备的相机扫描此二维码，或把链接发给对方。
  qrCode: 链接的二维码
  doneTitle: 设置好了
  doneText: 链接已在这台设备上完成以下设置。你的游戏记录没有变动。
  row: '{name}：{value}'
  isOn: 开
  isOff: 关
  installText: 安装应用后，点它的图标就能直接打开这个游戏。
  badLink: 这个链接已损坏或不完整，因此没有更改任何设置。请让对方重新发送链接。
  badValue: '{option}没有{text, quoted}这个选项。'

install:
  title: 安装SpiderCells
  subtitle: 安装后有自己的图标，没有网络也能打开。
  appleShare: 在浏览器的工具栏或菜单中点<share/><strong>共享</strong>。
  appleAdd: 往下滑，点<plus/><strong>添加到主屏幕</strong>。
  appleConfirm: 点<strong>添加</strong>。
  startsEmpty: 刚安装的应用里没有游戏记录和设置。想带过去的话，请先复制，应用随后会询问是否转入。
  openMenu: 打开浏览器的菜单。
  choose: 选择<strong>安装</strong>、<strong>添加到主屏幕</strong>或<strong>添加到程序坞</strong>。
  bookmark: 如果都没有，可以收藏本页面。
  insecure: 这个网址不是https，浏览器不会保存应用供离线使用。

invite:
  title: 向朋友挑战
  yourName: 你的名字
  link: 链接
  nameless: 一位朋友
  shared: 你能用更少的步数赢下这局吗？
  holds: '{others, plural, =0 {链接里有这个牌局和你走的{moves, moveCount}。} other {链接里有这个牌局、你走的{moves, moveCount}和另外#个成绩。}}朋友会看到目标步数{assisted, select, true {，也会知道你用过辅助} other {}}，但看不到具体走法。'
  problem:
    win-too-long: 链接最多只能容纳{most}步的胜局。
    name-too-long: 名字太长了，最多{most}个字符。
    no-name: 请输入名字，好让别人知道你是谁。

race:
  description: 和最多十一位朋友用同一个牌局比赛，比谁步数最少或谁先完成。
  badLink: 无法打开这个链接
  liveRoom: 在线房间
  joinRoom: 加入房间{code}
  liveText: 最多十二人同玩一个牌局。可以比谁步数最少，也可以比谁先完成。
  backToRoom: 回到房间{code}
  create: 创建房间
  codeLabel: 或输入朋友的房间号
  join: 加入
  looking: 正在查找房间……
  making: 正在创建房间……
  linksStillWork: 挑战链接仍然可用。
  challengeLinks: 挑战链接
  challengeText: 不必同时在线。赢下任意一局后，点“向朋友挑战”。朋友会收到这个牌局和目标步数，还可以带上你们两人的成绩继续转发。
  useLastWin: 用我最近的胜局
  noWinYet: 你还没有胜局。先赢下任意一局，再点“向朋友挑战”。
  problem:
    no-code: 请输入房间号，格式如7K3QP-9XM2A。
    not-a-code: '{text, quoted}不是房间号。房间号由十位字母和数字组成，如7K3QP-9XM2A。'
    offline: 你没有联网，或本站无法访问。在线房间需要网络连接。
    no-broker: 本站没有比赛服务器，所以没有在线房间。
    no-such-room: 找不到房间{room}。请核对房间号，或请对方重发链接。
    turned-away: 服务器拒绝了连接，可能是已经满了。请稍后再试。
    broker-unreachable: 连不上在线房间的服务器。请检查网络后再试。
    needs-update: 房间里有人使用较新版本的SpiderCells。请更新应用后再一起比赛。
    room-full: 房间已满，观战也没有位置了。
    newer-challenge: 这个挑战来自较新版本的SpiderCells。请更新应用后重新打开。
    challenge-cut-short: 链接不完整，缺少结尾。有些聊天软件会截断长链接。请对方重发一次，比如改用电子邮件。
    too-many-results: 链接已损坏：其中的成绩超过了{most}个。
    no-results: 链接已损坏：其中各个成绩的走法，重放后都赢不了。
  connection:
    connecting: 正在连接……
    online: 已连接
    offline: 已断线，正在重试
    refused: 被服务器拒绝，正在重试
  wentOffline: 已断线。请接着玩，恢复连接后会发送你的走法。
  invite: 邀请朋友
  qrCode: 房间链接的二维码
  roomCode: 房间号
  shared: 来和我比一局纸牌吧。
  loopback: 这个地址只能在本机使用。要让其他设备访问，请用<code>--host 0.0.0.0</code>启动服务，再打开它显示的网络地址。
  leave: 离开房间
  elsewhereTitle: 这个房间已在另一个标签页中打开
  elsewhereText: 你的座位和进度也转到了那里。
  useHere: 在这里继续
  players: 玩家
  nameless: 玩家
  you: （你）
  seats: 已入座{taken}/{all}
  presence:
    left: 已离开
    away: 暂时离开
    watching: 观战中
  wins: '{wins, plural, =0 {} other {#胜}}'
  terms: 下一轮
  winner: 获胜条件
  goal: '{timed, select, true {最先完成} other {步数最少}}'
  timeLimit: 限时
  minutes: '{minutes}分钟'
  allowUndo: 允许撤销
  start: 开始
  rematch: 再赛一轮
  startNote:
    dealing: 正在寻找能赢的牌局……
    no-seat: 座位已满，你正在观战。下一个空出的座位就是你的。
    podium: 稍等片刻就能再赛一轮。
    round-is-on: 本轮结束后，或尚未完成的玩家都离开满一分钟后，就能开始下一轮。
    unknown-game: 当前版本没有所选的游戏。请更新应用。
    offline: 需要联网才能开始。
    others-away: 尚未完成的玩家都暂时离开了。你可以结束本轮，点“再赛一轮”也会结束本轮。
    alone: 这里只有你一个人。请先邀请朋友。
  noDeal: 没有找到牌局。请再试一次。
  cutShortTitle: 要结束本轮吗？
  cutShortText: 暂时离开的玩家还没完成。如果他们其实已经赢了，成绩传到后仍然有效。
  cutShortNo: 再等等
  cutShortYes: 不等了
  endRound: 结束本轮
  earlierRounds: 之前各轮
  lateWin: 第{round}轮的排名有变。{isOwn, select, true {你} other {{name}}}的获胜成绩刚刚传到：{result}，{place, ordinal}。
  thisRound: 本轮
  roundName: 第{round}轮 · {game}
  timeLeft: · 剩余<time/>
  placeNote: 你不必等候，名次会记入你的历史记录。
  podium: 领奖台
  place: '{place, ordinal}'
  headline:
    won: '{leaders, leaders}以{moves, moveCount}获胜'
    finishedFirst: '{leaders, leaders}最先完成，用时{time}'
    nobody: 无人完成
    waiting: 还在等{players, plural, other {#位}}玩家
    watching: 你正在观战
  roundOver: 第{round}轮结束。
  lastMinute: 还剩不到一分钟。
  playAlone: 自己玩{deal}号牌局
  reviewOwn: 复盘你这一局
  reviewOf: 复盘{name}这一局
  notSaved: 那局未能保存，所以没有链接。
  standings: 排名
  state:
    playing: '{percent}%'
    finished: 已完成
    out-of-time: 未完成
    gave-up: 已放弃
    invalid: 无效
    absent: 未开始
    away: 暂时离开
    assisted: 有辅助
  fewestWins: 步数最少者获胜。{hasUndo, select, true {撤销掉的不算步数。} other {每一步都算数，请看准再走。}}
  firstWins: 最先完成者获胜，不论步数。
  concedeTitle: 要放弃本轮吗？
  concedeText: 你可以观战，下一轮再参加。
  linkLabel: 或粘贴你收到的链接
  openLink: 打开
  notOurLink: 其中没有 SpiderCells 的链接。请重新复制完整的链接。

challenge:
  title: 挑战
  you: 你
  thisTry: 本次
  opening: '{leaders, leaders}用{moves, moveCount}赢下了这局。你能用更少的步数吗？'
  leftOut: 链接里有{count, plural, other {#个}}成绩的走法重放后赢不了，没有计入。
  finished: 你完成了
  youTook: 你用了{moves, moveCount}。
  leaders: '{leaders, leaders}以{moves, moveCount}领先。'

review:
  title: 复盘
  description: 回放一局纸牌，看看哪里走错了。
  table: 牌桌
  name: '{game} · {deal, dealName}'
  nameSaid: '{game} · {deal, dealName}。'
  welcomeTitle: 复盘一局
  welcomeText: 一步步回放任意一局，看看哪里走错了。
  fromHistory: 从历史记录中选择
  notStoredTitle: 找不到那一局
  notStored: 链接指向的那局没有保存在这台设备上。
  keptMoves: 复盘只包含此前的{moves, moveCount}。
  notYet: 暂不复盘
  backToGame: 回到游戏
  refusal:
    racing: 你正在用这个牌局比赛，结束后才能复盘。
    declined: 还没有显示任何内容，所以不算使用辅助。你随时可以再打开。
  askTitle: 复盘也算使用辅助
  stake:
    medal: 这是每日牌局，而复盘会显示它的赢法。以后再赢这局都会记为“有辅助”，只能得到最低一级的奖牌。你的连胜和已有的奖牌都会保留。
    challenge: 复盘会显示这个牌局的赢法。以后再参加这局的挑战，都会记为“有辅助”。
    game: 这局你还没玩完，而复盘会显示它的赢法。之后获胜不计入个人最佳。
  askYes: 开始复盘
  marked: 你还没赢过这个牌局，所以之后获胜不计入个人最佳。
  onlyReplay: 这是回放。想从这里自己接着走，请点“试走”。
  stopped: 分析还没完成就中断了。
  tryAgain: 重试
  wonHere: 走到这里已经赢了。请先退一步。
  copied:
    game: 已复制本局的链接。
    move: 已复制第{move}步的链接。
    end: 已复制本局结尾的链接。
  legend: 白色箭头是实际的走法，金色箭头是电脑的走法。
  keys: 用键盘时，按<kbd>左</kbd>、<kbd>右</kbd>键逐步查看，按<kbd>Home</kbd>、<kbd>End</kbd>键跳到开头或结尾，按<kbd>空格</kbd>键播放。
  pasteTitle: 按走法列表复盘
  pasteMoves: 走法（如1a 1b 31 26v4）或公开发表的解法
  reading:
    microsoft: 解读列表时，按微软的规则自动收牌。
    raymond: 解读列表时，按Raymond规则自动收牌，它比微软的规则更大胆。
    cautious: 解读列表时采用了自动收牌，但2要等另一种颜色的两张A都收起后才收。
    runs: 解读列表时，移到空列的一步按移动一组顺子处理，而不是只移一张。
  movesMade: 已走步数
  scrubbed: 第{made}步，共{all}步
  counter: '{made} / {all}'
  back: 上一步
  next: 下一步
  speed: 速度
  speedValue: '{speed, select, half {½} other {{speed}}}×'
  tryFromHere: 试走
  analysis: 分析
  analysing: 正在分析，{percent}%
  turningPoint: 查看那个局面
  practise: 把{count, plural, =1 {这个失误} other {这#个失误}}当作训练题来练
  story:
    won: 用{moves, moveCount}获胜。
    won-on-par: 用{moves, moveCount}获胜。没有更短的赢法了。
    won-over-par: 用{moves, moveCount}获胜，比标准的{par}步多{over}步。
    won-longer: 用{moves, moveCount}获胜。已找到的最短赢法是{best}步。
    won-unbeaten: 用{moves, moveCount}获胜。电脑没有找到更短的赢法。
    still-winnable: 这局还能赢。
    dead-deal: 这个牌局本来就赢不了，不是哪一步走错了。
    lost-by-move: 这局输在第{move}步。在那之前还是能赢的。
    searching: 正在寻找最后一个能赢的局面……
    no-win-found: 电脑在所有局面中都没有找到赢法。
    last-winnable: 已知能赢的最后一个局面出现在{made, plural, =0 {开局时} other {第{made}步之后}}。
    loss-unproved: 尚未证明这局已经输了。
    proved-lost: 已证明这局在{made, plural, =0 {开局时} other {第{made}步之后}}就赢不了了。
  position:
    won: 这局已经赢了。
    lost: 这个局面已经赢不了了。
    unknown: 电脑无法判断还能不能赢。
    analysing: 正在分析……
    shortest: 最少还要{left, moveCount}才能赢。
    known: 已知有一种赢法，还要走{left, moveCount}。
  caption:
    move: 第{turn}步：{move}
    cost: 第{turn}步：{move}，{cost, plural, =0 {没有浪费步数} other {浪费了{cost, moveCount}}}
    losing: 第{turn}步：{move}，导致输牌
    stops: 这局到此为止，共走了{moves, moveCount}。
    branch: 电脑从第{turn}步起的走法
    better: 更好：{move}，再走{left}步获胜
    solver: 电脑：{move}，再走{left}步获胜
  cost: 浪费{cost, moveCount}
  lostTheGame: 导致输牌
  lostMark: 输
  accuracy: 准确率
  wasted: 浪费的步数
  faultless: '{judged, moveCount}中有{faultless}步毫无浪费。'
  unproved: 另有{count, moveCount}无法证明浪费了多少。
  hintedLeftOut: 有{count, moveCount}是照提示走的，未计入。
  toCosts: 查看图表和浪费最多的几步
  chartTitle: 每一步浪费的步数
  chart: 浪费步数图表：有{moves, moveCount}造成了浪费，共浪费{wasted}步。
  lostFrom: 从第{move}步起，这局就赢不了了。
  firstMove: 第1步
  costliest: 浪费最多的几步
  moves: 走法
  solversLine: 电脑的走法

list:
  of:
    list-too-long: 走法列表太长：上限为4 MB。
    no-moves-given: 列表里没有任何走法。
    unknown-form: 无法识别这份列表的格式：第{line}行是{text, quoted}。请输入1a 26v4这样的走法，或Freecell Solver、Patsolve的解法。
    bad-line: 这像是{program}的解法，但无法读取第{line}行{text, quoted}。
    other-position: 第{line}行的局面与牌桌上的不同。请检查游戏和牌局。
    not-on-top: 没有哪一列的顶牌是{text, quoted}。
    none-empty: '{kind, select, cell {没有可用的空当。} pile {没有空列。} other {}}'

coachReview:
  caveat: 教练只能看到你当时看到的牌。它给出的胜算是估计值。
  legend: 白色箭头是实际的走法，金色箭头是教练的走法。
  standing: 教练估计，从这里起胜算约为{percent}%。
  ended: 教练看不出最后的局面还能怎么走下去。
  found: '{count, plural, =0 {没有哪个决定是明显的失误。} other {有#个决定代价较大。}}'
  badLuck: 在出现明显失误之前，胜算就几乎没了，主要是运气不好。最不利的是第{turn}步翻出的牌，它让胜算从{before}%降到{after}%。
  toChances: 查看图表、决定和运气
  chartTitle: 每一步的胜算
  chart: 估计胜算图表，从{first}%到{last}%。
  costlyCount: 代价较大的决定
  sound: '{judged, moveCount}中有{sound}步的胜算与教练的走法相当。'
  decisions: 代价最大的决定
  instead: 教练会这样走：{move}。
  swing: 从{before}%到{after}%
  mark: −{points}
  luck: 牌运
  turn:
    luckiest: 运气最好的一次。翻出的牌提高了你的胜算。
    unluckiest: 运气最差的一次。谁也料不到会翻出什么牌。
  costly: 第{turn}步：{move}，胜算降到{after}%
  agrees: 胜算{percent}%。教练也会这样走。
  prefers: 胜算{percent}%。教练：{move}
  plan: 教练的计划
  branch: 教练从第{turn}步起的计划
  inWords:
    why: 在这个游戏中估计不够准，所以不显示数字。
    badLuck: 在出现明显失误之前，胜算就几乎没了，主要是运气不好。最不利的是第{turn}步翻出的牌。
    toChances: 查看决定和运气
    mark: 代价大
    costly: 第{turn}步：{move}，代价较大
    agrees: 教练也会这样走。
    prefers: 教练：{move}

lesson:
  title: 一分钟教程
  description: 走五步，学会SpiderCells纸牌游戏。
  needsScript: 教程需要启用JavaScript。
  lesson: 教程
  opening: 只需五步
  skip: 跳过
  play: 正式玩一局
  progress: 第{step}步，共{all}步
  done: 教程完成
  heading:
    build: 从大到小，红黑交替
    cell: 使用空当
    run: 移动长顺子
    gap: 填上空列
    win: 腾出所有空当才算赢
    won: 你赢了！
  text:
    build: 把红7放到黑8上。可以拖过去，也可以直接点一下。
    cell: 打勾的列已经理顺，但有一列被那张2打乱了。把2移到空当，每个空当可放任意一张牌。
    run: 顺子再长也只算一步。把红10连同压着它的牌一起移到黑J上。
    gap: 空列可以放任何牌或顺子。把红K连同Q一起移过去。
    win: 现在每列都是一组顺子，只剩空当里的牌了。把2放到黑3上就赢了。
    won: 正式玩时有52张牌。用尽量少的步数把它们理顺吧。“标准”就是最少的步数。
  keys: 用键盘时，先按{from}，再按{takesTwo, select, true {“上”键，然后按{to}} other {{to}}}。

about:
  description: SpiderCells会存储什么、各部分由谁制作，以及如何反馈问题。
  version: 版本<version/>
  promise: 一款说实话的纸牌游戏。除非你开启“允许任意牌局”，否则它只发自己已经赢过的牌局。提示要么通向胜利，要么明说只是猜测。无广告、无需账号、不追踪。
  wrongTitle: 遇到问题了？
  wrongText: 报告包含应用版本、你的浏览器、屏幕尺寸、显示设置，以及你最近一局的链接。复制报告不会发送任何内容，粘贴到哪里由你决定。
  copyReport: 复制问题报告
  reportCopied: 报告已复制，可以粘贴到消息里了。
  contact: 联系方式
  report:
    version: SpiderCells {version}
    browser: 浏览器：{browser}
    screen: 屏幕：{width}x{height}，{ratio}倍，{isInstalled, select, true {已安装} other {未安装}}
    look: 设置：{look}
    usualLook: 设置：默认外观
    game: 牌局：{link}
    noGame: 牌局：暂无
    moves: 走法：{link}
    prompt: 问题描述：
  storedTitle: 存储了什么，存在哪里
  storedHere: <strong>在这个浏览器里：</strong>你的游戏记录、做题记录、设置、比赛用的名字、房间和配对的密钥、电脑的计算结果（存于IndexedDB，另有少量信息存于本地存储），以及供离线使用的应用副本。不使用Cookie。
  storedOnServer: <strong>在比赛服务器上</strong>（仅当你进入在线房间时）：你的名字、进度和获胜走法，用房间号加密，并标记为一天后过期。如果你在一轮结束前离开，“统计”页面会向服务器查询你的名次。和所有服务器一样，它能看到你的网络地址。
  storedWhenPaired: <strong>在同一台服务器上</strong>（仅当你配对设备时）：你最近的游戏记录、训练题和设置，均已加密，密钥只存在于配对链接和你的设备中。这些数据标记为30天后过期。服务器知道你什么时候玩，但不知道你玩了什么。
  storedInLinks: <strong>在你分享的链接里：</strong>牌局；如果是复盘、挑战或进行中的一局，还有你的走法。挑战链接还包含你的名字。任何人拿到配对链接，都能查看和更改你的全部游戏记录。
  clearing: 清除这个浏览器的数据会删掉你的游戏记录。如果没有安装应用，又一周没有打开，Safari也可能自动清除。
  backUp: 备份或清除你的数据
  translationsTitle: 翻译
  translationsText: 本应用以英文写成。其他语言均为模型翻译，即由AI模型翻译和校对，而非出自母语人士。如果发现用词有误，请按上面的方法反馈。每种语言都是应用源代码中的一个文本文件，其中的docs/messages.md说明了如何修改译文或添加语言。
  creditsTitle: 致谢与许可
  work:
    courts: 人头牌
    typeface: Outfit字体
    icons: 图标
    charts: 图表
    rating: 训练等级分
    offline: 离线使用
    saving: 游戏存档
    background: 后台任务
    screens: 界面与文字
    packing: 压缩
    races: 比赛与配对
  lineage: 牌局编号沿用微软空当接龙，走法记法沿用Freecell Solver。
  licences: 查看许可协议

notFound:
  title: 找不到页面
  description: 这个地址没有页面。你的游戏记录不会丢失。
  picture: 一张4、一个空位和另一张4。
  caption: 这个位置是空的。

rules:
  title: '{family}怎么玩'
  play: 玩{family}
  otherGames: 其他游戏
  table: 牌桌
  winning: 怎样算赢
  strategy: 技巧
  autoplay: 自动收起的牌
  autoplayWhich: 你每走一步，A和2都会自动进入收牌区。其他的牌，只要点数比它小1、颜色不同的两张牌都已收起，也会自动收起。
  autoplayHow: 每收一张算一步，“撤销”会把它们连同你的那一步一起退回。想自己收牌，可在“设置”中关闭<em>自动收牌</em>。等所有的牌都能直接收起时，游戏会自动完成。
  controls: 怎样移牌
  control:
    drag: <strong>拖动</strong>一张牌，压在它上面的牌会一起移动。能放的位置会亮起来。
    tap: <strong>点一下</strong>牌，它就会移到最合适的位置。在它落下的地方马上再点一下，可换到下一个位置，仍然只算一步。想自己选位置，可在“设置”中开启<em>先点牌，再点位置</em>。
    tall: 如果一列太长看不清，碰一下它就会展开。
    keys: 用<strong>键盘</strong>时，以方向键和回车键操作。按<kbd>?</kbd>键可查看其他按键。
  undo: 用<strong>撤销</strong>想退多少步都行，退掉的不算步数。每一步都会保存在这台设备上，你可以随时离开。
  help: 需要帮忙时
  hiddenCards: “新游戏”只发电脑已经赢过的牌局。牌局按不偷看时的输赢情况分为简单、中等和困难。可在菜单中选择难度。
  openCards: <strong>标准步数</strong>是电脑找到的最短赢法，也许还有更短的。牌局按不做长远打算的简短搜索多快能碰上赢法，分为简单、中等和困难。可在菜单中选择难度。
  onlyIn: '{variant}：{sentence}'
  dealt:
    faceUp: '{cards}张牌正面朝上发成{piles}列。'
    topsUp: '{cards}张牌发成{piles}列，每列只有最后一张是明牌。'
    someDown: '{cards}张牌发成{piles}列，其中{faceDown}张是暗牌。'
    uneven: 每列有{least}到{most}张牌。
    toReserve: 另有{count}张放入备用牌堆，只有最上面一张是明牌。
    toFoundation: 一张放在收牌区的第一个位置。
    toStock: 其余{count}张留在发牌堆。
    toCells: 其余{count}张一开始就放在空当里。
    nothingHidden: 没有暗牌。
    cells: 另有{count}个空当。
    foundations: 收牌区有{count}个位置。
    staysOnTable: 牌始终留在牌桌上，把它们理顺就赢了。
    microsoft: 牌局编号与微软空当接龙相同。
    rowsFaceUp: '{cards}张牌正面朝上，叠成{rows}层。'
    rowsSomeDown: '{cards}张牌叠成{rows}层，其中{faceDown}张是暗牌。'
    toWaste: 另有一张放在翻牌堆。
  build:
    alternating:
      title: 从大到小，红黑交替
      text: 把牌放到点数比它大1、颜色不同的牌上。
    any-suit:
      title: 从大到小，不限花色
      text: 把牌放到任何一张点数比它大1的牌上。
    in-suit:
      title: 从大到小，同一花色
      text: 把牌放到点数比它大1、花色相同的牌上。
  acesAreLow: A最小，所以A上面不能放牌。
  kingOnAce: K可以放在A上。
  turnsOver: 把压着暗牌的牌移走，暗牌就会翻开。
  lift:
    title:
      run: 顺子一次移完
      one-suit: 同花色才能一起移动
      run-by-room: 移动顺子需要空位
      any-group: 任何明牌都能移动
    alternating: 红黑交替、依次递减的牌叫作<em>顺子</em>。
    in-suit: 同一花色、依次递减的牌叫作<em>顺子</em>。
    run: 可以整组移动，也可以只移末尾的几张，都只算一步。
    needsNoCells: 顺子多长都行，也不需要借用空当。
    greyed: 变灰的牌暂时不能移动。
    run-by-room: 空位够用时可以一起移动，只算一步。
    room: <strong>一次可移一张牌，每有一个可用的空当就能多移一张</strong>。
    roomForOne: 没有空列时，一次只能移动<strong>一张牌</strong>。
    doubles: 每有一个空列，张数再翻一倍，但要移入的那个空列不算。
    any-group: 不过，任何一张明牌都可以连同压在它上面的牌一起移动，不管顺序如何。
  empty:
    any: 空列可以放任何牌或顺子。
    king: 空列<strong>只能放K</strong>，K上的顺子可以一起带过去。
  emptyForGroup:
    any: 空列可以放任意一张牌，连同它上面的牌。
    king: 空列<strong>只能放K</strong>，K上面的牌会一起带过去。
  cells:
    title: 用好空当和空列
    text: 每个空当可以暂放任意一张牌，等有了位置再移走。
    pileIsBetter: 空列更有用，可以放任何牌或整组顺子。
  reserve:
    title: 用完备用牌
    text: 备用牌堆最上面的牌可以使用，用掉后下一张会翻开。某列清空时会自动从备用牌堆补一张，这不算一步。备用牌用完后，空列才由你来放。
  dealing:
    title: 需要新牌时就发牌
    text: 点一下发牌堆，就会给每列各发一张牌。
    once: 随时可以点发牌堆，把里面的牌发到前{count}列。
    times: 一共可以发{count}次。
    short: 最后一次只发到前{count}列。
    needsFullPiles: 发牌前每一列都必须有牌，除非牌桌上剩下的牌不足{piles}张。
  turning:
    title: 从发牌堆翻牌
    text: 点一下发牌堆，就会把牌翻到翻牌堆。
    atATime: 每次翻{count}张。
    playTop: 翻牌堆最上面的牌可以使用。
    anyPasses: 发牌堆空了以后，点它的位置就能把翻牌堆放回去重翻，次数不限。
    stuck: 如果翻完一整遍都没有牌可用，别的走法也不管用，那就是卡住了。
    passes: '{count, plural, =1 {发牌堆只能翻一遍。} other {发牌堆可以翻#遍。空了以后，点它的位置就能把翻牌堆放回去。}}'
  goal:
    sorted: 只要<strong>四个空当都空着，而且每一列都是一组顺子或空列</strong>，你就赢了。顺子不必从K开始，也不必接在一起，八组短顺子也可以。
    ticked: 理成一组顺子的列会打上勾。
    inOrder: 收牌区的每个位置收一种花色，从A开始按顺序放。
    fromFirstRank: 收牌区的每个位置都从第一张收起的牌的点数开始，空位上会标出这个点数。每个位置按顺序收一种花色，K之后接A。
    givesBack: 最上面的牌可以取回到列中。
    keeps: 放进去就不能取回。
    allHome: <strong>收起所有的牌，你就赢了。</strong>
    runLeaves: 从K到A的完整顺子会自动收起。
    allRuns: <strong>收齐{count}组，你就赢了。</strong>
    cleared: <strong>清空桌上的牌就赢了，</strong>发牌堆和翻牌堆里剩多少都没关系。
  score:
    moves: 成绩就是你的步数，越少越好。
    provedPar: <strong>标准步数</strong>是赢下这个牌局最少要走的步数。应用证明之后才会显示。
    piles: 发一次牌算一步。
    home: 每收起一张牌算一步。
    waste: 每点一次发牌堆算一步。
    runs: 同时也会显示传统得分：开局500分，每走一步扣1分，每完成一组顺子加100分。
    plays: 同时也会显示传统得分，最低为0分：
    removals: 每消除一对牌或一张K得{each}分。每清空一层另有奖励，从下到上依次为{bonuses}分。
    chains: 每张牌得{each}分，不翻牌连续消除时，每张比前一张多{more}分。每清空一座山峰另有奖励，依次为{bonuses}分。
    cards-left: 得分就是桌上剩下的牌数，越低越好。获胜时，发牌堆里每剩一张记负1分。
    stake: 成绩用游戏币计算：每局先付{price}，收牌区每有一张牌得{perCard}。<strong>累计</strong>是各局的总和，可在菜单中清零。
    movesToo: 步数也会统计，翻牌也算。和别人比赛时，通常步数最少的获胜。
  points:
    table: 从翻牌堆移一张牌到列中加5分，每翻开一张暗牌加5分。
    home: 放一张牌到收牌区加10分，取回一张扣15分。
    recycle: 每次重翻扣{fine}分{free, plural, =0 {} other {，前#次不扣分}}。
  autoplaySpent: 你每走一步，牌桌上不再需要的牌都会自动进入收牌区。
  autoplayWaste: 翻牌堆的牌不会自动收起，因为拿走一张，之后翻出的牌就会变。
  pictures:
    build:
      label: 红桃7移到黑桃8上。
      caption: 红7放在黑8上。
    buildHidden:
      label: 黑桃8和红桃7移到方块9上，原来被它们压住的牌翻开了。
      caption: 黑8放在红9上，7也跟着一起走。
    buildAnySuit:
      label: 红桃8移到黑桃9上，原来被它压住的牌翻开了。
      caption: 任何8都能放在任何9上。
    buildInSuit:
      label: 红桃7移到红桃8上。
      caption: 7只能放在同花色的8上。
    group:
      label: 黑桃8带着上面的K和3，移到方块9上。
      caption: 只要8接得上就行，K和3跟着一起走。
    groupInSuit:
      label: 黑桃8带着上面的K和3，移到黑桃9上。
      caption: 只要8接得上就行，K和3跟着一起走。
    run:
      label: J、10、9、8组成的顺子移到红桃Q上。
      caption: 四张牌，只算一步。
    runByRoom:
      label: J、10、9组成的顺子移到红桃Q上。
      caption: 移三张牌需要两个可用的空当，或一个可用的空当加一个空列。
    runInSuit:
      label: 左边是四张黑桃组成的顺子。右边是两张变灰的黑桃，上面压着两张红桃组成的顺子。
      caption: 左边四张都能移动，右边只有红桃能移动。
    cell:
      label: 梅花K移到空当，6和5组成的顺子就能移动了。
      caption: K在空当里等着，被它压住的顺子就能动了。
    sorted:
      label: 四列牌各是一组顺子，分别从K、9、5和J开始，另有一个空列。
      caption: 获胜时牌桌的一部分。每一列都是一组顺子。
    home:
      label: 红桃2放到收牌区的红桃A上。
      caption: 2接在同花色的A上。
    homeRound:
      label: 红桃A放到收牌区的红桃K上。
      caption: 在收牌区，K之后接A。
    fullRun:
      label: 黑桃6到A接在黑桃K到7上，完成的顺子进入收牌区。
      caption: 把这两段接起来，顺子就会进入收牌区。
    pair:
      label: 黑桃4和红桃9消除后，被压住的J露了出来。
      caption: 4加9等于13，J就露出来了。
    chain:
      label: 红桃8和梅花9依次放到翻牌堆的黑桃7上。
      caption: 翻牌堆是7时，先拿8，再拿9。
    peak:
      label: 红桃8和梅花9依次放到翻牌堆的黑桃7上，被压住的暗牌翻开了。
      caption: 翻牌堆是7时，先拿8，再拿9。一张暗牌随之翻开。
  lesson: 试试一分钟教程
  adviser:
    solver:
      hints: “新游戏”只发应用已经赢过的牌局。<strong>提示</strong>会给出赢法的下一步和理由，一直照着提示走就能赢。如果已经赢不了，提示会告诉你，还能带你退回能赢的地方。菜单中的<strong>演示解法</strong>会替你走完这一局。靠辅助赢了也是赢。只是不计入个人最佳，在每日牌局、比赛或挑战中会标为“有辅助”。
      review: 玩完一局后，<strong>复盘</strong>会对照电脑的走法回放，指出哪里走错了。
    coach:
      hints: <strong>提示</strong>会给出教练的走法和理由。教练只能看到你看得到的牌，所以和任何人一样，难免会输几局。提示下方的<strong>偷看</strong>则是去问电脑，它看过未翻开的牌，会给出能赢的一步，或告诉你怎么走都赢不了。菜单中的<strong>演示解法</strong>也出自电脑。靠辅助赢了也是赢。只是不计入个人最佳，在每日牌局、比赛或挑战中会标为“有辅助”。
      review: 玩完一局后，<strong>复盘</strong>会分清哪些是你的决定，哪些是牌运。
  variant: 这种玩法的规则只有以下不同。
  clearing:
    free: 没有被压住的牌，就是<em>露出</em>的牌。
    pairs:
      title: 消除和为13的两张牌
      text: 消除两张露出的、点数之和为13的牌，花色不限。A算1，J算11，Q算12。K单独消除。
      control: <strong>点一下</strong>一张牌，再点与它配对的发亮的牌，或把一张<strong>拖</strong>到另一张上。K点一下就能消除。
    neighbours:
      title: 接大1或小1的牌
      text: 拿走一张露出的、比翻牌堆最上面的牌大1或小1的牌，花色不限。它会放到翻牌堆上，接着可以再往上或往下接。
      control: <strong>点一下</strong>牌就能拿走。拿不了时会告诉你原因。
    wraps: K和A可以相接。
    noWrap: K和A不能相接：K后面只能接Q，A后面只能接2。
    draw: 随时可以点发牌堆，翻一张新牌到翻牌堆。
    showsTop: 发牌堆和翻牌堆最上面的牌也能用，可以和桌上的牌配对，也可以互相配对。按<strong>翻牌</strong>会把发牌堆的牌放到翻牌堆，并露出下一张。

strategy:
  title: '{family}获胜技巧'
  plainLead: 几个有用的习惯。
  lead: '{adviser, select, coach {这是教练的四个习惯。它能看到的牌并不比你多。} other {这是从应用自己的最短赢法中总结出的四个习惯。}}'
