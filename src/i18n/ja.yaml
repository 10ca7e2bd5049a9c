# Japanese, model-translated from en.yaml. The glossary comes first.
# pile: 列 (pile 3: 3列目; the piles together: 場札)
# cell: フリーセル
# foundation, home: 組札
# stock: 山札
# waste: めくり札
# reserve: 予備札
# table: テーブル
# run: 連番
# suit: マーク
# face up, face down: 表向き, 裏向き
# deal (noun): 配り方 (deal 617: ゲーム617番, or 617番 in a title; deal number: ゲーム番号)
# deal (verb): 配る
# draw: めくる
# layout: 配置
# position: 局面
# move: 手 (count of moves: 手数; move list: 手順; verb: 動かす)
# win: クリア (against other players: 勝ち)
# par: 基準 (in full: 基準手数; a friend’s count to beat: 目標)
# unsorted: 未整列
# level: 難易度
# hint: ヒント
# solution: 解答
# peek: 裏をのぞく
# undo: 戻す
# redo: 進める
# new game: 新ゲーム
# this game (as a menu item, for room): この勝負
# give up: ギブアップ
# coach: コーチ
# computer: コンピューター
# proved, found, estimate: 証明済み, 見つかった, 推定
# review: 振り返り
# streak: 連続記録 (of wins: 連勝)
# daily deal: デイリー
# puzzle: パズル
# practice: 練習
# rating: レート
# race: 対戦
# room: ルーム
# challenge: 挑戦状
# device: 端末
# pairing: ペアリング
# assisted, with help: 手助けあり
# Simple mode: かんたんモード
# Perfect, Gold, Silver, Bronze, Won: パーフェクト, 金, 銀, 銅, クリア
# SpiderCells: SpiderCells
# Spider: スパイダー
# FreeCell: フリーセル
# Klondike: ソリティア（クロンダイク） (with a draw count: ソリティア 1枚めくり)

terms:
  card: '{suit, select, C {クラブ} D {ダイヤ} H {ハート} S {スペード} other {}}の{rank, select, 1 {エース} 11 {ジャック} 12 {クイーン} 13 {キング} other {{rank}}}'
  run: '{head, card}{more, plural, =0 {} other {とその上の#枚}}'
  placeNoun: '{kind, select, pile {{name, select, 0 {10} other {{name}}}列目} cell {フリーセル{name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}} foundation {組札} stock {山札} waste {めくり札} reserve {予備札} discard {取ったカード} other {}}'
  place: '{kind, select, pile {{name, select, 0 {10} other {{name}}}列目} cell {フリーセル{name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}} foundation {組札} stock {山札} waste {めくり札} reserve {予備札} discard {取ったカード} other {}}'
  target: '{on, select, card {{place, place}の{top, card}の上} nothing {{place, place}} other {}}'
  rule: >-
    {value, select,
    takesNoCards {そこはカードを置く場所ではありません}
    foundationsInOrder {組札は順番に埋めていきます}
    alreadyHome {すでに組札にあります}
    noStock {このゲームに山札はありません}
    isCleared {すでに出したカードです}
    isCovered {ほかのカードが上に重なっています}
    needsHigher {数字が1つ大きいカードの上に置いてください}
    needsHigherOfSuit {同じマークで、数字が1つ大きいカードの上に置いてください}
    needsHigherOfOtherColour {色違いで、数字が1つ大きいカードの上に置いてください}
    nothingOnAce {エースの上には何も置けません}
    kingNeedsAce {キングを置けるのはエースの上だけです}
    cellHoldsOne {フリーセルに入るのは1枚だけです}
    notAlternating {上に重なったカードが赤黒交互の連番になっていません}
    notInSuit {上に重なったカードが同じマークの連番になっていません}
    oneAtATime {そこに置けるのは1枚ずつです}
    suitInOrder {マークごとに、エースから順に重ねます}
    suitFromFirstRank {マークごとに、最初の組札と同じ数字から順に重ねます}
    staysHome {組札のカードは戻せません}
    onlyKing {空いた列に置けるのはキングだけです}
    stockAndWasteEmpty {山札もめくり札も残っていません}
    stockEmpty {山札が残っていません}
    noPassLeft {めくり札はもう山札に戻せません}
    fillGapsFirst {先に、空いた列すべてにカードを置いてください}
    finishedRunStays {完成した連番は場に戻せません}
    runGoesByItself {キングからエースまでそろうと、自動で移ります}
    other {}}
  aRank: '{rank, select, 1 {エース} 11 {ジャック} 12 {クイーン} other {{rank}}}'
  quoted: '「{value, excerpt}」'
  moveCount: '{value, plural, other {#手}}'
  cardCount: '{value, plural, other {#枚}}'
  gameCount: '{value, plural, other {#ゲーム}}'
  dayCount: '{value, plural, other {#日}}'
  ordinal: '{value, selectordinal, other {{value}位}}'
  shortDate: '{value, datePart, dayAndMonth}'
  longDate: '{value, datePart, date}'
  dealName: '{value, plural, =0 {自分で並べた配置} other {ゲーム{value}番}}'
  attempt: '{kind, select, daily {{date, shortDate}のデイリー} practice {{deal, dealName}の練習} other {{deal, dealName}}}'
  medal: '{value, select, perfect {パーフェクト} gold {金} silver {銀} bronze {銅} won {クリア} other {}}'
  dailyResult: '{medal, medal}{assisted, select, true {（手助けあり）} other {}}、{moves, moveCount}'
  leaders: '{count, plural, =1 {{isOwn, select, true {あなた} other {{first}さん}}} =2 {{isOwn, select, true {あなた} other {{first}さん}}と{second}さん} other {{isOwn, select, true {あなた} other {{first}さん}}とほか{others}人}}'

cards:
  letters: A J Q K

kit:
  close: 閉じる
  notNow: 今はしない
  percent: '{percent}%'
  dismiss: 閉じる
  pause: 一時停止
  play: 再生
  betweenSentences: ''
  number: '{value, plural, other {#}}'
  betweenLabels: '・'
  headingSaid: '{heading}。'
  copyTitle: コピーしてください
  copyLabel: 文字を選択してコピーしてください
  copiedToShare: コピーしました。メッセージに貼り付けてください。
  linkCopied: リンクをコピーしました。
  copyLink: リンクをコピー
  share: 共有
  notAChoice: '{option}に{text, quoted}は指定できません。一覧から選んでください。'

site:
  name: SpiderCells
  pageTitle: '{title}｜SpiderCells'
  description: SpiderCells、スパイダー、フリーセル、ソリティア（クロンダイク）、ピラミッド、トライピークス、ユーコンなどが遊べます。オフライン対応で、広告も会員登録も追跡もありません。
  needsScript: このページにはJavaScriptが必要です。
  tooOld: このブラウザーは古いため、SpiderCellsを使えません。Safari 15.4、Chrome 109、Firefox 110、またはそれ以降が必要です。
  couldNotStart: SpiderCellsを起動できませんでした。ページを再読み込みするか、新しいブラウザーでお試しください。ゲームの記録は無事です。
  navigation: サイト
  play: 遊ぶ
  daily: デイリー
  train: パズル
  race: 対戦
  stats: 成績
  rules: 遊び方
  about: アプリ情報・クレジット・プライバシー
  playAGame: ゲームで遊ぶ
  game: ゲーム
  updateReady: 新しいバージョンがあります。更新してもゲームは残ります。
  update: 更新
  storage:
    blocked: このブラウザーはデータの保存をブロックしています。遊ぶことはできますが、ゲームや設定は保存できません。
    full: 保存領域がいっぱいです。続けて遊べますが、空きができるまで新しい手は保存できません。これまでのゲームは残っています。
    newer: 新しいバージョンのアプリで保存したゲームがあり、そのまま残っています。それを開き、確実に保存するには、アプリを更新してください。
    damaged: 保存したゲームが1つ壊れていて、開けません。ほかのゲームは残っています。
  badOption: '{option}に{text, quoted}は指定できないため、変更していません。{choices, anyOf}から選んでください。'
  languageNotFetched: その言語を読み込めませんでした。インターネットにつながっているときに、もう一度お試しください。
  notFetched: アプリの一部を読み込めませんでした。ページを再読み込みして、もう一度お試しください。

manifest:
  daily: 今日のデイリー
  picture:
    desktop: ヒントを表示したSpiderCells
    phone: マーク2種のスパイダー
    daily: デイリー

games:
  variant:
    suits: 'マーク{value}種'
    vegas: ベガス
    draw: '{value}枚めくり'
  grade:
    easy: 初級
    medium: 中級
    hard: 上級
    expert: 達人
  attemptTitle: '{kind, select, free {{deal, plural, =0 {自分で並べた配置} other {{deal}番}}} daily {{date, shortDate}のデイリー} race {{place, plural, =0 {{players}人で対戦} other {対戦、{isSoFar, select, true {現在} other {}}{players}人中{place, ordinal}}}} challenge {挑戦状、{deal, dealName}} practice {練習} other {}}'
  moveCount: '{moves, moveCount}'

problem:
  of:
    already-won: このゲームはクリア済みです。
    place-empty: '{place, place}にカードはありません。'
    no-cards: 動かすカードは1枚以上必要です。
    too-few-cards: '{place, place}のカードは{count}枚未満です。'
    face-down: 裏向きのカードは動かせません。
    one-card-only: '{place, place}から動かせるのは1枚ずつです。'
    cannot-lift: '{run, run}は動かせません。{rule, rule}。'
    already-there: そのカードはすでに{place, place}にあります。
    cannot-land: '{run, run}は{target, target}には置けません。{rule, rule}。'
    no-room: '{run, run}は{target, target}には置けません。全部で{count}枚ですが、今{toEmpty, select, true {そこへ} other {}}動かせるのは{most, cardCount}までです。'
    not-thirteen: '{card, card}と{other, card}では合計が13になりません。'
    needs-partner: '{card, card}を13にするには{partner, aRank}が必要です。'
    not-next: '{card, card}は{other, card}の1つ上でも1つ下でもありません。'
    no-wrap: このゲームでは、キングとエースはつながりません。
    not-in-play: '{card, card}は場に見えていません。'
    not-cards: '{text, quoted}は手として読めません。7Hのようにカードを、ピラミッドではQSAHのようにペアを書いてください。めくるときはsです。'
    cannot-deal: カードを配れません。{rule, rule}。
    nowhere-to-go: '{run, run}を置ける場所がありません。'
    nowhere-else: '{run, run}を置ける場所は、ほかにありません。'
    not-a-move: '{text, quoted}は手として読めません。3aや26v4のように移動元と移動先を書いてください。配るときはsです。'
    no-such-place: このゲームに{text, quoted}という場所はありません。
    stray-count: 枚数を書けるのは、列から列へ動かす手だけです。
    suit-not-home: そのマークの組札はありません。
    suit-not-named: 組札から動かす手には、h3sのようにマークを書きます。
    illegal-move: '{at}手目の{token, quoted}はルールに合いません。'
    too-many-moves: 手順が長すぎます。20,000手を超えています。
    nothing-to-amend: 変更できる手がありません。
    nothing-to-undo: 戻せる手がありません。
    nothing-to-redo: 進められる手がありません。
    at-the-start: すでに最初の局面です。
    undo-is-off: このゲームでは「戻す」は使えません。
    already-given-up: このゲームはギブアップ済みです。
    not-begun: ゲームは、最初にカードを動かしたときに始まります。
    not-this-step: その手も使えますが、まずはこちらを試してください。
    not-a-deal: '{text, quoted}はゲーム番号ではありません。ゲーム番号は1から{last}までの整数です。'
    joke-deal: ゲーム{text}番は、Microsoftがフリーセルに隠したいたずらです。クリアできないように、わざと並べてあります。本当のゲームは1番からです。
    bad-board: このリンクの配置は、壊れているか、途中で切れているか、このゲーム用ではありません。
    not-a-game: '{text, quoted}というゲームはありません。{choices}から選んでください。'
    not-a-contact: '{text, quoted}は連絡先のリンクではありません。https:// か mailto: で始まるものを指定してください。'
    not-a-date: '{text, quoted}は日付ではありません。デイリーの日付は{today}のように書きます。'
    before-first-daily: '{date}のデイリーはありません。最初のデイリーは{first, longDate}の分です。'
    not-the-guest: このゲームのデイリーはゲストの日だけです。{date, longDate}のゲストは別のゲームです。
    daily-not-out: '{date}のデイリーは、まだ公開されていません。{date, longDate}にまたお越しください。'
    not-a-variant: '{option}に{text, quoted}は指定できません。{family}で選べるのは{choices, anyOf}です。'
    foreign-option: '{family}には{option}の選択がないため、{text, quoted}は使えません。'
    daily-and-deal: デイリーとゲーム番号{text, quoted}の両方が指定されています。
    daily-not-fetched: 読み込めませんでした。接続を確かめて、このページを再読み込みしてください。
    bad-practice: この手順では、練習できる局面になりません。
    link-lacks: このリンクには{part, select, game {ゲームの種類} deal {ゲーム番号} moves {手順} other {}}がありません。途中で切れた可能性があります。
    link-cut-short: このリンクは、{promised}手のうち{at}手目で切れています。チャットアプリによっては、長いリンクが切れることがあります。
    no-such-move: このゲームに{text, quoted}という手はありません。
    left-empty: '{option}の値が指定されていません。'
    review-too-long: このゲームは{most}手を超えています。振り返りでは最初の{most}手だけを表示します。
    no-deal-given: ゲーム番号を入力してください。
    raced-elsewhere: このゲームは、ほかの端末で対戦中です。その端末で続けてください。
    unknown-game: このバージョンのアプリに{text, quoted}というゲームはありません。アプリを更新してみてください。
    no-dailies: このゲームにはデイリーがありません。

layout:
  of:
    at-line: '{earlier, plural, =0 {} other {{earlier}行目と}}{line}行目を確かめてください。'
    unknown-form: この形式は読めません。7HやTSのように、1行に1列ずつ書いてください。
    other-game: 壊れているか、別のゲームのものです。
    bad-row: カードが列とそろっていません。カードのない所には -- と書いてください。
    needs-every-card: ?? のカードがありますが、ここではすべてのカードが必要です。
    unknown-in-sight: '{place, place}の表向きのカードは ?? にできません。'
    foundations-unclear: '組札が1通りに決まりません。h: AS 2S のように書いてください。'
    unpaired: カードはペアで取るので、次のどれかが足りません：{text}。
    wrong-digits: 数字が{count}桁ですが、{needed}桁必要です。
    wrong-total: カードが{count, cardCount}ですが、正しくは{needed}枚です。
    too-many-cells: このゲームのフリーセルは{most}個です。
    bad-pass: '山札が何周目かを、pass: 1 から pass: {most} で書いてください。'
    overfull: '{place, place}に置けるのは1枚だけです。'
    layout-too-long: 配置が長すぎます。上限は20 kBです。
    rows-or-piles: カードが横の段ごとなのか、縦の列ごとなのかを判別できません。
    no-layout: カードが1枚もありません。
    bad-json: 配置のJSONではないか、途中で切れています。
    several-layouts: 配置が2つ以上あるか、同じ列が2回書かれています。
    unknown-place: このゲームに{text, quoted}という場所はありません。選んだゲームを確かめてください。
    too-many-piles: 列が多すぎます。このゲームは{most}列です。
    unknown-card: '{place, place}の{text, quoted}はカードとして読めません。7HやTSのように、数字とマークを書いてください。'
    foreign-card: '{place, place}の{text, quoted}は、このゲームでは使わないマークです。'
    missing-card: '{card, card}（{sign}）{others, plural, =0 {} other {と、ほか#枚}}が足りません。'
    extra-card: '{card, card}（{sign}）が{copies, plural, =1 {2枚あります} other {#枚より多くあります}}。最初は{first, place}で、{last, place}にもあります。'
    wrong-rows: 各段の枚数が{found}です。上から{needed}が必要です。取ったカードは -- と書いてください。

entry:
  title: 自分で並べた配置
  description: ほかのアプリや本物のカードで行き詰まったら、局面を入力して、クリアできるかと手順を調べられます。
  open: 自分で配置を入力
  order: 入力の順番
  rows: 横の段ごと
  piles: 縦の列ごと
  free: タップした場所
  pass: 山札の何周目
  how: 場所をタップし、そのカードを奥から順にタップします。片づいたカードは省けます。
  pasteOnly: このゲームには裏向きのカードがあります。すべてのカードがわかる配置を貼り付けてください。
  remove: 1枚消す
  way: この手順は{moves, moveCount}です：
  steps: すべての手を見る
  workedOut: 残りの{count, cardCount}は片づいたものとします。
  group:
    cell: フリーセル
    foundation: 組札
    stock: 山札（次のカードから）
    waste: めくり札（一番上を最後に）
    discard: 取ったカード
  table: 配置
  deck: トランプ
  card: '{card, card}'
  emptySlot: '{place, placeNoun}{row, plural, =0 {} other {、#段目}}、空き'
  slot: '{place, placeNoun}{row, plural, =0 {} other {、#段目}}：{card, card}'
  clear: すべて消す
  pasteTitle: または文字で貼り付け
  pasteLabel: 'ほかのプログラムのテキストを貼り付けるか、1行に1列ずつ入力します（例：8H QD 10S）。ほかの場所は Cells:、Stock:、Waste: で始めます。'
  read: この内容を使う
  ready: すべてのカードが並びました。
  isMicrosoft: これはMicrosoftのゲーム{deal}番です。
  asDeal: ゲーム{deal}番として遊ぶ
  ask: クリアできる？
  verdict:
    winnable: はい、クリアできます。
    unwinnable: いいえ。クリアできないことが証明されています。
    unknown: コンピューターには判断できませんでした。クリアできる可能性はあります。
  alreadyOut: '{card, card}は、すでに{place, place}にあります。'

reasons:
  of:
    wins: '{moves, plural, =1 {これでクリアです。} other {この手から#手でクリアです。}}'
    finishes-run: '{moves, plural, =1 {連番が完成します。} other {この手から#手で連番が完成します。}}'
    turns-card: '{moves, plural, =1 {{inSuit, select, true {マークをそろえたまま、} other {}}カードを1枚めくれます。} other {この手から#手で{place, place}のカードをめくれます。}}'
    empties-pile: '{moves, plural, =1 {{inSuit, select, true {マークをそろえたまま、} other {}}列が1つ空きます。} other {この手から#手で{place, place}が空きます。}}'
    room-for-king: '{moves, plural, =1 {キングの置き場所ができます。} other {この手から#手で{place, place}にキングの置き場所ができます。}}'
    sends-home: '{moves, plural, =1 {組札が1枚増えます。} other {この手から#手で{card, card}を組札へ移せます。}}'
    frees-cell: '{moves, plural, =1 {フリーセルが1つ空きます。} other {この手から#手で{place, place}が空きます。}}'
    plays-waste: '{moves, plural, =1 {カードを1枚、場に出せます。} other {この手から#手で、めくり札を1枚場に出せます。}}'
    joins-suit: '{moves, plural, =1 {同じマークのカードがつながります。} other {この手から#手で同じマークのカードがつながります。}}'
    mends-break: '{moves, plural, =1 {未整列のカードが1枚減ります。} other {この手から#手で未整列のカードが1枚減ります。}}'
    deals: '{moves, plural, =1 {コーチの見たところ、先にしておくべき手はありません。} other {配る前に場札を整えます。}}'
    draws: '{moves, plural, =1 {次のカードを確かめられます。} other {コーチなら、次にめくる前にこう動かします。}}'
    chain: ここから{moves, cardCount}続けて取れます。
    clears-peak: 山を1つ崩せます。
    clears-row: 1段を取り切れます。
    shows-cards: カードが{count}枚めくれます。
    uncovers: '{card, card}が取れる位置に出ます。'
    clears-cards: 場のカードが{count}枚減ります。
    goes-alone: キングは1枚で取れます。
    thins-stock: めくるカードが少なくなります。
    no-play: 今は取れるカードがありません。
    salvages: コーチにはもうクリアの道が見えませんが、まだ片付けられるカードがあります。
    fetches-partner: '{other, card}と合わせて13になります。'
    fills-gap: 配れるように、空いた列を埋めます。
    toward-win: クリアにつながる手です。
    rearranges: 場札を並べ替えるだけの手です。新しいカードを出す方法もクリアへの道も、コーチにはまだ見えていません。
    nothing: コーチの見たところ、ここから役に立つ手はありません。
    fetches: そのカードは{target, target}へ動かせます。
    fetches-to-turn: そのカードは、{place, place}のカードをめくるのに役立ちます。
    frees-card: これで{card, card}を動かせるようになります。
    uncovers-place: これで{uncovered, card}が出て、その上に{card, card}を置けます。
    makes-room: これで{place, place}が空き、{card, card}を置けます。
    makes-place: これで{card, card}を重ねる先ができます。
    joins: これで{card, card}と一緒に、まとめて動かせます。
    safe-home: ほかのカードにはもう必要ないので、安心して組札へ移せます。
  against:
    takes-place: それでは{card, card}を{spot, card}の上に置けなくなります。
    buries: それでは、よりよい手順で動かす{card, card}がふさがれます。
    misplaces: よりよい手順では、{card, card}を別の場所に置きます。
    takes-room: それでは{place, place}が埋まりますが、よりよい手順にはその空きが必要です。
    misses-win: その後は、確実にクリアする道がコーチに見えなくなります。
    dead-end: その後は、先へ進む道がコーチに見えません。
    misses-run: よりよい手順では、先に連番が完成します。
    misses-turn: '{place, place}のカードをめくれるのに、その手順では1枚もめくれません。'
    fewer-gaps: その手順では、空いた列が少なくなります。
    uses-only: それでは{card, card}を使ってしまいます。同じ数字の{colour, select, red {赤い} black {黒い} any {} other {}}カードは、ほかに空いていません。
    fewer-joins: その手順では、同じマークのつながりが少なくなります。
    still-useful: '{card, card}は、列にあればまだ別のカードを重ねられます。'
    hides-more: よりよい手順では、裏向きのカードがより多い{place, place}をめくります。
    hides-fewer: よりよい手順では、裏向きのカードが少なく早く空く{place, place}をめくります。
    leaves-card: その手順では、{card, card}を場に出せません。
    fewer-home: その手順では、組札へ移るカードが少なくなります。
    uses-up: それでは、{other, card}を取るのに役立つかもしれない{card, card}がなくなります。
    strands: その後は、{card, card}を取れるカードが残りません。
    leaves-covered: その手順では、{card, card}がふさがれたままです。
    clears-fewer: その手順で取れるのは{count}枚で、よりよい手順なら{better}枚です。
    turns-fewer: その手順では、めくれるカードが少なくなります。
    fewer-fits: その手順では、次に出るカードが合いにくくなります。
    unclear: はっきり見える理由はありませんが、コーチの評価は低めです。
    comes-later: その手も、この手順の少し後で使います。
    can-wait: その手は後からでも使えるので、急ぐ必要はありません。
    as-good: それも同じくらいよい手です。
    loses: その後はクリアできなくなります。
    needless: 解答はそのカードに手数を使いません。手数に余裕もありません。
    too-soon: 解答では、そのカードはもっと後で動かします。
    no-nearer: その手では目標に近づかず、手数に余裕もありません。
    ends-chain: 山札をめくると連続が途切れます。
    runs-out: そこからは、どう進めても行き詰まります。

hint:
  drawUntil: '{card, card}が出るまで山札をめくりましょう。'
  drawn: '{card, card}が出ました。'
  whyNot: '{from, place}の{card, card}を{place, place}へ動かさないのはなぜでしょう？'
  whyNotTake: '{card, card}を取らないのはなぜでしょう？'
  whyNotPair: '{card, card}と{other, card}を組にしないのはなぜでしょう？'
  closeCall: ただし、差はわずかです。
  showPlan: 手順を見る
  step: ステップ{step}／{steps}。
  planEnds: 手順はここまでです。実際にはまだ動かしていません。
  isSure: 隠れたカードはなく、クリアは確実です。
  finishAssists: 「仕上げる」を使うと「手助けあり」になります。
  finish: 仕上げる
  standing:
    as-good: 同じくらいよい別の手です。
    weaker: 別の手ですが、コーチの評価は低めです。
    longer: 別の手です。見つかった手順では、クリアまで{more, moveCount}多くかかります。
    no-other: ほかによい手は見つかりませんでした。

coach:
  peek: 裏をのぞく
  peeked: この手は、コンピューターが隠れたカードを見て選びました。
  solverKnows: コンピューターは隠れたカードを見ています。
  failed: コーチを起動できませんでした。もう一度お試しください。
  chance: クリアの見込み：{percent}%（推定）
  playing: コーチが同じ配り方でプレイ中…
  beside: あなたは{own, moveCount}、{won, select, true {コーチは{moves}手でした。} other {コーチはクリアできませんでした。}}
  beaten: コーチに勝ちました！
  knowsNow: ヒントは裏向きのカードも見ています。

moves:
  advice: '{from, place}の{run, run}を、{target, target}へ動かしましょう。'
  takeAdvice: '{card, card}を取りましょう。'
  pairAdvice: '{card, card}と{other, card}を組にしましょう。'
  stockAdvice:
    deal: 山札から配りましょう。
    draw: 山札をめくりましょう。
    recycle: めくり札を山札に戻しましょう。
  toCard: '{card}を{onto}へ'
  toPlace: '{card}を{place, place}へ'
  home: '{card}を組札へ'
  stockInShort:
    deal: 配る
    draw: めくる
    recycle: 山札に戻す

table:
  label: カードテーブル
  help: 矢印キーでカードを選びます。Enterキーで持ち上げたり置いたりします。クエスチョンマークのキーで、キー操作の一覧が出ます。
  placeLabel: '{place, placeNoun}、{count, plural, =0 {空き} other {{count, cardCount}}}{isSorted, select, true {、整列済み} other {}}'
  partlyHiddenLabel: '{place, placeNoun}、裏向き{faceDown}枚、表向き{faceUp}枚'
  topCardLabel: '{card, card}、{place, place}'
  runLabel: '{card, card}、{place, place}、{count}枚の連番'
  coveredCardLabel: '{card, card}、{place, place}、上に{count, cardCount}'
  startsAt: 組札、空き、最初のカードは{rank, select, 1 {エース} 11 {ジャック} 12 {クイーン} 13 {キング} other {{rank}}}
  holding: '{run, run}を持っています。'
  canGo: '{targets, anyOf}に置けます。'
  oneTarget: '{target, target}'
  cannotGo: 置ける場所がありません。
  putBack: 元の場所に置きました。
  hasCards: '{place, place}は{count, cardCount}です。'
  shows: '{place, place}には{card, card}が出ています。'
  allHome: すべてのカードが組札にそろいました。
  foundations: 組札は{all}枚中{home}枚{tops}です。
  foundationTop: 、{card, card}まで
  moved: '{from, place}の{run, run}を、{target, target}へ動かしました。'
  drew: '{count, plural, =1 {{first, card}をめくりました。} =2 {{first, card}、{second, card}の順にめくりました。} other {{first, card}、{second, card}、{third, card}の順にめくりました。}}'
  recycled: めくり札を山札に戻しました。
  dealt: 配りました。
  draw: めくる
  cardCount: '{count, cardCount}'
  passes: '{count, plural, =1 {最後の1周} other {残り#周}}'
  chain: '{count}連続'
  landmark: '{landmark, select, peak {山をクリア} row {1段クリア} other {}}{bonus, plural, =0 {} other { +#}}'
  rowCardLabel: '{card, card}、{row}段目、{isCovered, select, true {上にカードあり} other {上にカードなし}}'
  rowBackLabel: 裏向きのカード、{row}段目
  free: '{card, card}が出ています。'
  cleared: '{first, card}{isPair, select, true {と{second, card}} other {}}を取りました。'
  partner: '{other, card}と合わせて13になります。'

board:
  opened: '{game}、{attempt, attempt}。'
  stepped:
    undone: 1手戻しました。
    redone: 1手進めました。
    restarted: 最初に戻りました。
    taken-up: 再開しました。
  youWon: '{moves, moveCount}でクリアしました！'
  stuck: 手詰まりです。ここから役に立つ手はありません。
  score:
    moves: 手数
    par: 基準
    points: 得点
    cards-left: 残り枚数
    balance: 収支
    bank: 通算
    time: 時間
    time-left: 残り
    to-beat: 目標
    moves-left: 残り手数
    rating: レート
  undo: 戻す
  restart: 最初から
  review: 振り返り
  newGame: 新ゲーム
  playAgain: もう一度遊ぶ
  play: 遊ぶ
  keepPlaying: 続ける
  resume: 続きから
  result: 結果
  scored: '{label}：{figure}'

commands:
  label:
    undo: 戻す
    redo: 進める
    try-again: 再挑戦
    hint: ヒント
    show-me: 答え
    play-shown: 動かす
    skip: とばす
    next: 次へ
    daily: デイリー
    new-game: 新ゲーム
    step: 1手ずつ
    stop: やめる
    concede: ギブアップ
    pass-on: 次の人へ
    verdict: 結果
    menu: メニュー
    this-game: この勝負
    more: その他
    back: 戻る
    restart: 最初から
    give-up: ギブアップ
    solution: 解答を見る
    review: このゲームを振り返る
    games: ゲームを選ぶ
    choose-deal: ゲーム番号
    reset-bank: 通算をリセット
    choose-puzzles: パズルを選ぶ
    mistakes: ミスの復習
    copy-link: リンクコピー
    copy-invitation: リンクコピー
    copy-game: ゲームのリンクをコピー
    copy-move: この手のリンクをコピー
    copy-moves: 手順をコピー
    paste: 手順を貼り付け
    calendar: デイリー
    train: パズル
    race: 友だちと対戦
    stats: 成績
    setup: ほかの人のために設定
    history: 成績と履歴
    sync: ほかの端末
    rules: 遊び方
    keys: キー操作
    looks: 見た目
    settings: 設定
    other-games: テーブルに戻る
    install: インストール
    about: アプリ情報
    update: アプリを更新

keys:
  name:
    left: 左
    right: 右
    up: 上
    down: 下
    enter: Enter
    space: スペース
    escape: Esc
  withCommand: Ctrl/Cmd+{key}
  withShift: Shift+{key}
  clearingHelp: 矢印キーでカードを選びます。Enterキーでカードを取り、Dキーで山札をめくります。クエスチョンマークのキーで、キー操作の一覧が出ます。
  nextFree: 上に何もない隣のカードへ移る
  otherRow: 別の段や山札へ移る
  take: カードを取る
  pair: カードを選び、次に相手を選ぶ。キングはすぐに取れる
  takeFromPile: その列の一番上のカードを取る
  stockCard: 山札の一番上のカードを選ぶ
  nextPlace: 隣の場所へ移る
  alongPile: 列の中を移動して、持つ枚数を増減する
  pickUp: 持ち上げる、置く。同じカードで2回押すと最適な場所へ動かす
  putBack: カードを元の場所に置く
  pile: その列から持ち上げる、またはその列に置く
  cell: フリーセルで同じ操作をする
  foundations: 組札に置く
  reserve: 予備札から持ち上げる
  waste: めくり札から持ち上げる
  stock: '{feeds, select, waste {山札を使う} other {山札から配る}}'
  effect:
    hint: ヒント
    undo: 戻す
    redo: 進める（CtrlやCmdと一緒でも可）
    keys: このキー操作の一覧を表示

help:
  refusal:
    already-won: このゲームはクリア済みです。
    racing: この配り方で対戦中のため、終わるまで手助けは使えません。
    off-in-contest: '{mode, select, challenge {挑戦状} race {対戦} other {このゲーム}}ではヒントは使えません。'
    no-moves: 振り返る手がまだありません。
  thinking: 考え中…
  guess: 推測ですが、{advice}
  nothingToTry: 新しく試せる手はありません。
  deadDeal: '{deal, dealName}はクリアできません。コンピューターがすべての可能性を調べました。'
  deadDealHint: この配り方はクリアできないため、クリアにつながる手はありません。
  goBack: クリアできる最後の局面に戻る
  wentBack:
    certain: ここが、クリアできる最後の局面です。
    known: ここが、クリアできるとわかっている最後の局面です。
    none: これまでのどの局面からも、コンピューターはクリアの手順を見つけられませんでした。
  noSolution: コンピューターは、ここからクリアする手順を見つけられませんでした。手順がある可能性は残っています。
  showingSolution: 解答を表示しています。
  indicator:
    winnable: クリア可能
    unwinnable: クリア不可
    unknown: 不明
    checking: 確認中…
  indicatorSaid: 局面：{verdict}。
  dailyTitle: デイリーで手助けを使いますか？
  dailyText: ヒントや解答を使ってクリアすると、もらえるのは一番下の「クリア」メダルだけです。あとでこのデイリーをクリアし直しても同じです。連続記録には数えられ、獲得済みのメダルも残ります。
  dailyNo: 自力で続ける
  dailyYes: 手助けを使う
  givenAway: この配り方のヒント、解答、振り返りのいずれかを見たため、クリアしても「手助けあり」になります。
  assisted: 手助けあり：この配り方で手助けを使いました。

par:
  verdict:
    winnable: クリア可能
    unwinnable: クリア不可
    unknown: 不明
  meaning:
    unwinnable: この配り方はクリアできないことが証明されています。
    unknown: この配り方がクリアできるかどうか、コンピューターには判断できませんでした。
    proved: 基準は{par}手です。この配り方をクリアできる最少の手数だと証明されています。
    found: 基準は{par}手です。コンピューターが見つけた中では最短ですが、もっと短い手順があるかもしれません。
  against:
    over: 基準より{by, moveCount}多くかかりました。
    under: 基準より{by, moveCount}少ない手数です。
    beaten: 基準を{by, moveCount}縮めました！
    level: '{isProved, select, true {基準ぴったりです。これより少ない手数ではクリアできません。} other {基準に並びました。}}'

play:
  selling: 無料、広告なし。オフラインでも遊べます。
  needsScript: 遊ぶにはJavaScriptが必要です。
  badLink: このリンクには誤りがあります
  badDaily: そのデイリーは開けません
  toTable: テーブルへ
  toDailies: デイリーを見る
  wasGivenUp: '{attempt, attempt}はギブアップ済みです。'
  isWaiting: '{attempt, attempt}が途中のままです。'
  raceWasOver: 対戦はすでに終わっていたため、結果は変わりません。
  goBackToIt: そのゲームに戻る
  gaveUp: '{attempt, attempt}をギブアップしました。'
  didNotFinish: クリアする前に対戦が終わりました。
  takeUp: 再開する
  wonTitle: クリア！
  playedOut: このゲームはここまでです。{label}：{figure}。
  won: '{moves, moveCount}でクリアしました。'
  practice: これは練習なので、成績には入りません。
  linkCopied: '{attempt, attempt}のリンクをコピーしました。'
  movesCopied: 手順を、フリーセルの標準の書き方でコピーしました。
  dealTitle: 番号を指定して遊ぶ
  dealSubtitle: 今のゲームは残ります。
  dealLabel: ゲーム番号（1～{last}）
  offerGames: どれで遊びますか？
  offerLesson: はじめてですか？
  playedBefore: ブラウザーやほかの端末で遊んだことがありますか？
  takeLesson: SpiderCellsを1分で覚える
  raceIsOn: 対戦がまだ続いています。
  backToRace: 対戦に戻る
  dailyWaiting: デイリーが届いています
  medal: '{medal, select, won {デイリーをクリア} other {{medal, medal}メダル}}'
  bestStands: 自己ベスト（{best, dailyResult}）はそのまま残ります。
  nextGoal: '{most}手以内なら{medal, medal}メダルです。'
  streak: 連続記録：{days, dayCount}。
  begunLate: 当日を過ぎてから始めたため、連続記録には入りません。
  nextDaily: 次のデイリー：{game}
  allDailiesWon: 今日のあなたのデイリーは、すべてクリアしました。
  trophyAhead: あと{more, dayCount}クリアすると、{month, datePart, month}の{trophy, medal}トロフィーがもらえます。

chooser:
  allWinnable: 新ゲームは、どれもクリアできます。
  search: 名前で探す
  commonWords: ソリティア
  noMatch: '{text, quoted}というゲームはありません。遊べるのは次のゲームです。'
  recent: 最近のゲーム
  more: ほかのゲーム
  like: '{name}の仲間'
  takes: 約{minutes}分
  share: '{kind, select, nearlyAll {ほぼすべての配り方が} about {配り方の約{percent}%が} atLeast {配り方の{percent}%以上が} other {}}クリア可能'
  method: 時間は、1手{move}秒、山札をめくるのに{draw}秒とした目安です。割合は、一部の配り方をコンピューターがすべてのカードを見て解いた結果です。
  optionsOf: '{name}の設定'
  start: 遊ぶ
  resume: 続きから
  eachWaits: どのゲームも続きから遊べます。
  leftOff: '{attempt, attempt}、現在{moves, moveCount}'
  levels: 新しいゲームの難易度
  levelChosen: 新しいゲームは{grade}になります。

achievements:
  title: 実績
  toEarn: まだの実績
  progress: '{has} / {needs}'
  newOne: 新しい実績
  newTrophy: 新しいトロフィー
  more: ほかに新しい実績が{count}件
  of:
    first-win:
      name: はじめの一歩
      line: ゲームを1回クリアする。
    no-undo:
      name: 待ったなし
      line: 「戻す」も手助けもなしでクリアする。
    explorer:
      name: 探検家
      line: 3種類のゲームをクリアする。
    puzzle:
      name: 一発正解
      line: パズルを手助けなしで1回目に解く。
    own-layout:
      name: 手づくり
      line: 自分で並べた配置をクリアする。
    comeback:
      name: 七転び八起き
      line: 同じゲームで3連敗したあと、手助けなしでクリアする。
    shorter:
      name: 近道
      line: 同じ配り方を、手助けなしで前より少ない手数でクリアする。
    own-mistake:
      name: 失敗は成功のもと
      line: 自分のミスから作られたパズルを手助けなしで解く。
    challenge:
      name: 受けて立つ
      line: 挑戦状のゲームを手助けなしでクリアする。
    race:
      name: 一等賞
      line: ほかの人との対戦に手助けなしで勝つ。
    three-dailies:
      name: ハットトリック
      line: 同じ日付のデイリーを3つクリアする。
    run:
      name: 絶好調
      line: 同じゲームで手助けなしで5連勝する。
    hard:
      name: 難関突破
      line: 上級を手助けなしでクリアする。
    every-level:
      name: 一段ずつ
      line: 同じゲームの初級・中級・上級を手助けなしでクリアする。
    gold:
      name: 黄金の一日
      line: デイリーで金以上をとる。
    coach:
      name: 師匠超え
      line: 手助けなしでコーチに勝つ。
    main-games:
      name: 名所めぐり
      line: 次のすべてをクリアする：{games}
    hard-no-undo:
      name: 確かな足どり
      line: 上級を「戻す」も手助けもなしでクリアする。
    hard-puzzle:
      name: 千里眼
      line: レート1800以上のパズルを手助けなしで1回目に解く。
    under-par:
      name: コンピューター超え
      line: 裏向きのカードがないゲームを、手助けなしで基準より少ない手数でクリアする。
    every-game:
      name: 世界一周
      line: ここにある全種類のゲームをクリアする。

feats:
  bestTime: 自己最速の{time}です。
  firstWin: '{game}を初めてクリアしました！'
  of:
    fewest-moves: 自己ベスト！{count}手です。
    most-points: 自己ベスト！{count}点です。
    longest-run: 自己最高の{count}連勝です。
    run: '{count}連勝です。'
    clean: 「ヒント」も「戻す」も使わずにクリアしました。

train:
  title: パズル
  description: 答えが証明されている短いソリティアのパズルを、実力に合わせて出題します。
  opening: パズルを探しています…
  name: パズル{id}
  choose: パズルを選ぶ
  allGames: すべてのゲーム
  goalLabel: 目標
  allGoals: すべての目標
  goalName:
    win: クリアする
    empty-pile: 列を空ける
    finish-run: 連番を完成させる
    turn-card: 場札をめくる
    longest-chain: いちばん長く続けて取る
    only-move: 唯一の手を探す
  tally: 自力で解いた数：{all}問中{solved}問
  toPuzzle: パズルへ
  mistakeName: '{deal, dealName}、{move}手目'
  goal:
    win: '{moves, moveCount}でクリアしましょう'
    empty-pile: '{moves, moveCount}で列を1つ空けましょう'
    finish-run: '{moves, moveCount}で連番を完成させましょう'
    turn-card: '{moves, moveCount}で場札を1枚めくりましょう'
    longest-chain: '{moves, cardCount}続けて取りましょう'
    only-move: クリアにつながる唯一の手を探しましょう
    keep-winnable: クリアの道が残る手を探しましょう
    best-move: むだのない手を探しましょう
  wrong:
    win: その手では、{moves, moveCount}でクリアできません。
    empty-pile: その手では、{moves, moveCount}で列を空けられません。
    finish-run: その手では、{moves, moveCount}で連番を完成させられません。
    turn-card: その手では、{moves, moveCount}で場札をめくれません。
    longest-chain: その手では、{moves, cardCount}続けて取れません。
    only-move: その手では、クリアできなくなります。
    keep-winnable: その手では、クリアできなくなります。
    best-move: その手では、最短のクリアになりません。
  purpose:
    win: これでクリアです。
    empty-pile: これで列が空きます。
    turn-card: これでカードがめくれます。
    longest-chain: これで最長の連続になります。
    finish-run: これで連番が完成します。
  othersLose: ほかのどの手でも、クリアできなくなります。
  checking: その手を確認しています…
  cannotTell: その手でうまくいくか、判断できませんでした。「戻す」を押して、別の手を試せます。
  solved: '{withHelp, select, true {手助けありで正解しました。} other {正解です！}}'
  ratingNow: レートが{by}{isUp, select, true {上がって} other {下がって}}、{rating}になりました。
  unrated: レートが変わるのは、手助けなしの1回目だけです。
  alreadySolved: このパズルは解けました。「次へ」を押すと次のパズルが出ます。
  goBackFirst: 先に「再挑戦」か「戻す」を押してください。
  changesNothing: その手では何も変わりません。
  atTheStart: すでにパズルの最初の局面です。
  noSuchPuzzle: この端末にパズル{text, quoted}はないため、次のパズルを出します。
  retired: パズル{id}は、ほとんど組札に送るだけだったため削除されました。次のパズルを出します。
  noSuchPair: '{game}には、目標が{text, quoted}のパズルはありません。'
  onlyHere: このパズルはあなたのゲームから作られたため、ほかの人はリンクを開けません。
  ratingMeaning: あなたのレートは{rating}です。各パズルに手助けなしで挑んだ1回目の結果だけが反映されます。
  puzzleRating: このパズルのレートは約{rating}です。コンピューターの成績からの推定で、人が解いて測ったものではありません。
  ownIsUnrated: 自分のゲームから作られたパズルに、レートは付きません。
  mistakesMeaning: '{count, plural, =0 {SpiderCellsやフリーセルのゲームを振り返ると、特に悪かった手がパズルになってここに並びます。} other {振り返ったゲームで、つまずいた場面です。今度はもっとうまくできるでしょうか？}}'
  mistakeKind: '{isLosing, select, true {クリアを逃した手} other {手数を損した手}}'
  mistakeState: '{isSolved, select, true {正解済み} other {未正解}}'
  toHistory: 振り返るゲームを選ぶ

dailyShare:
  heading: '{game}・デイリー・{date, longDate}'
  result: '{result, dailyResult}／基準{par}手{side, select, over {（+{by}）} under {（-{by}）} level {} other {}}'
  streak: 連続記録：{days, dayCount}

daily:
  title: デイリー
  description: 毎日新しいソリティアが届きます。全員が同じ配り方で、必ずクリアできます。
  today: 今日
  date: '{date, datePart, weekdayAndDate}'
  tooEarly: 最初のデイリーは{first, longDate}に公開されます。この端末の日付は合っていますか？
  countdown: 次のデイリーまで、あと{hours, plural, =0 {{minutes}分} other {#時間{minutes}分}}
  notPlayed: 未プレイ
  inProgress: プレイ中
  givenUp: ギブアップ
  result: '{best, dailyResult}'
  guest: ゲスト
  share: '{game}の結果を共有'
  calendar: カレンダー
  calendarFor: 表示するゲーム
  guests: 毎日のゲスト
  currentStreak: 連続記録
  bestStreak: 最長記録
  yourStreak: あなたの連続記録
  streakState: '{isSafe, select, true {今日はクリア済みなので、連続記録は続いています。} other {デイリーをどれか1つクリアすると、連続記録が{days, plural, =0 {始まります} other {続きます}}。}}'
  cabinet: トロフィー
  cabinetNote: どれかのデイリーをクリアした日数に応じて、月ごとに1つもらえます。{bronze}日で銅、{silver}日で銀、{gold}日で金、すべての日でパーフェクトです。あとからクリアした日も数えます。
  trophy: '{trophy, medal}トロフィー'
  noTrophy: トロフィーはまだありません
  daysOfMonth: '{days, dayCount}中{won}日クリア'
  nextTrophy: '{trophy, medal}まであと{more}日'
  earlier: 前の月
  later: 次の月
  thisMonth: 今月
  month: '{date, datePart, monthAndYear}'
  weekday: '{date, datePart, shortWeekday}'
  day: '{date, longDate}：{state}{isWonElsewhere, select, true {、別のゲームでクリア} other {}}{isLate, select, true {、後日プレイ} other {}}'
  streakNote: 過去の日のデイリーでもメダルはもらえます。連続記録を伸ばすには、どのゲームでもよいので、当日に始めたデイリーをクリアしてください。そうしてクリアした日には、枠が付きます。
  medals: メダル
  goal: <strong>{medal, medal}：</strong><most/>
  atMost: '{most, moveCount}以内'
  won: <strong>クリア：</strong>それ以外のクリアと、手助けありのクリア
  elsewhere: 別のゲームで<strong>クリア</strong>
  begun: <strong>開始済み</strong>で、未クリア
  medalsNote: 何度でも遊べて、自己ベストが残ります。そのデイリーのヒント、解答、振り返りを見たあとは、「クリア」メダルしかもらえません。
  medalSigns: 金 銀 銅
  begins: '{game}のデイリーは{first, longDate}の分からです。'

stats:
  title: 成績
  description: ソリティアの成績と履歴です。お使いの端末に保存されます。
  emptyPicture: 4枚のエース。
  emptyTitle: まだ記録がありません
  emptyText: ゲームで遊ぶと、クリア回数や連勝、上達の様子がここに表示されます。
  allGames: すべてのゲーム
  level: 難易度
  allLevels: すべて
  noLevel: 難易度不明
  ownLayouts: 自分で並べた配置
  byGame: ゲーム別
  byLevel: 難易度別
  filters: 絞り込み
  showAll: すべて表示
  period: 期間
  allTime: 全期間
  lastDays: '{days, plural, =1 {今日} other {過去#日間}}'
  withHints: ヒントを使ったゲーム
  counted: 含める
  leftOut: 除く
  withoutHelp: ヒントなし
  data: データ
  moreFigures: その他の記録
  onlyWins: クリアしたゲームのみ
  figure:
    played: プレイ回数
    won: クリア回数
    win-rate: クリア率
    current-streak: 現在の連勝
    best-streak: 最多連勝
    time-played: プレイ時間
    fewest-moves: 最少手数
    best-points: 最高得点
    best-time: 最短タイム
    median-time: ふだんのタイム
    over-par: 基準との手数差（平均）
    clean-wins: 「ヒント」「戻す」なしのクリア
    races-won: 対戦の勝利数
    best-score: ベスト
    mean-score: 平均
  seconds: '{count}秒'
  minutes: '{count}分'
  hours: '{count}時間'
  rateNote: クリア率と連勝は、クリア（{won}回）とギブアップ（{lost}回）から計算します。途中のゲームや、クリアできないと証明された配り方は、負けに数えません。
  parNote: 基準手数がわからないクリア（{wins, plural, other {#回}}）は、基準との手数差に含めていません。
  movesTimeline: 手数の推移
  timeline: 基準との手数差の推移
  distribution: 基準との手数差ごとのクリア回数
  activity: この1年のプレイ
  column:
    date: 日付
    overPar: 基準との手数差
    trend: 傾向
    wins: クリア回数
    month: 月
    days: 遊んだ日数
    games: ゲーム数
    won: クリア
  noWins: ゲームをクリアすると、ここに表示されます。
  timelineCaption: '{perPoint, plural, =1 {点1つがクリア1回です} other {点1つはクリア#回の平均です}}。線は傾向で、直近{trend}個の点の平均です。低いほど好成績です。'
  accuracy: 正確さの推移
  accuracyCaption: '{perPoint, plural, =1 {点1つが1ゲームで} other {点1つは#ゲームの平均で}}、自分で動かした手のうち、{adviser, select, coach {コーチの推定でクリアの見込みを保てた手} other {むだのなかった手}}の割合を表します。線は傾向です。'
  noAccuracy: このページを開いている間に、終わったゲームをアプリが調べて、ここに表示します。
  puzzleRating: パズルのレート
  ratingCaption: あなたのレートは{rating}です。{all}問中{solved}問を1回目で正解しました。パズル自体のレートは推定で、人が解いて測ったものではありません。
  toPuzzles: パズルを解く
  distributionCaption: どれだけ基準に近い手数でクリアしたかを、回数で表します。最初の棒は基準手数以内です。
  activityCaption: この12か月で{days, dayCount}遊びました。
  gamesADay: 1日のゲーム数：
  gamesOnDay: '{date, longDate}：{games, gameCount}'
  longDate: '{date, longDate}'
  shortDate: '{date, shortDate}'
  shortMonth: '{date, datePart, shortMonth}'
  history: 履歴
  listLabel: 表示
  everyKind: すべてのゲーム
  chosenOnly: 選択中のゲーム
  delete: 削除
  deleted: '{attempt, attempt}{earlier, plural, =0 {} other {と、それより前の#ゲーム}}を削除しました。'
  outcomeLabel: 結果
  anyOutcome: すべて
  outcome:
    won: クリア
    lost: ギブアップ
    unfinished: 未完了
    playing: プレイ中
    unwinnable: クリア不可
  newer: 新しい記録
  older: 古い記録
  reviewPasted: 手順を貼り付けて振り返る
  rowAction: '{action}：{game}、{attempt}'
  movesAndPar: '{moves, moveCount}、基準{par}手'
  playedOn: '{date, datePart, briefDate}'
  time: 時間 {time}
  assisted: 手助けあり
  undos: '{undos, plural, other {「戻す」#回}}'
  range: '{all}件中{first}～{last}件'
  count: '{all, plural, =0 {条件に合うゲームはありません。} other {{all, gameCount}}}'
  bestsNote: 手助けありのクリアは、自己ベストになりません。
  deleteTitle: このゲームを削除しますか？
  keepGame: 残す
  losesMedal: '{date, shortDate}のメダル（{medal, medal}）もなくなります。'
  losesStreak: 連続記録は{current, dayCount}、最長記録は{best, dayCount}になります。
  losesTrophy: '{month, datePart, month}の{trophy, medal}トロフィーがなくなります。'
  notWon: 未クリア
  scoreNote: クリアしたかどうかに関係なく、終わったゲームをすべて数えます。手助けありはベストになりません。
  lowerIsBetter: 少ないほど好成績です。

data:
  title: あなたのデータ
  text: ゲームは、このブラウザーと、ペアリングした端末に保存されます。バックアップを取っておくと安心です。バックアップを読み込むと、その中のゲームがここにあるゲームと1つにまとまります。
  exportBackup: バックアップを書き出す
  importBackup: バックアップを読み込む
  exportHistory: 履歴をCSVで書き出す
  erase: すべて消去
  file: バックアップファイル
  progress: 進み具合
  eraseTitle: すべて消去しますか？
  eraseText: このブラウザーから、ゲーム、メダル、連続記録、パズルのレート、設定をすべて消去します。バックアップを読み込む以外に、元に戻す方法はありません。
  erasePairedText: この端末はペアリングされています。この端末のデータだけを消去した場合、ほかの端末のゲームは残ります。すべての端末を選ぶと、ほかの端末のデータも、30日以内にアプリを開いた時点で消去されます。どちらも、バックアップを読み込む以外に、元に戻す方法はありません。
  eraseNo: ゲームを残す
  eraseYes: 消去する
  doing:
    reading: ファイルを読み込んでいます…
    replaying: ゲームを再現しています…
    saving: 保存しています…
    backup: バックアップを作っています…
    history: ファイルを作っています…
    erasing: 消去しています…
  nothingChanged: 何も変更していません。
  noFile: ファイルは作成されませんでした。
  nothingErased: 何も消去していません。
  added: '{added, plural, =0 {新しいゲームはありません。} other {{added, gameCount}を追加しました。}}'
  updated: '{updated, gameCount}を最新の状態にしました。'
  alreadyHere: '{alreadyHere, gameCount}はすでにありました。'
  forked: '{count, plural, =1 {{deal, dealName}には、続きが2通りありました。両方とも残してあります。} other {#ゲームに、続きが2通りありました。いずれも両方残してあります。}}'
  removed: ほかの場所で削除済みの{removed, gameCount}を削除しました。
  leftOut: 削除済みの{leftOut, gameCount}は除きました。
  kept: 新しいバージョンのアプリでのみ表示できる{kept, gameCount}を保管しました。
  addedTries: パズルの記録を{tries, plural, other {#回分}}追加しました。
  holdsTries: パズルの記録{tries, plural, other {#回分}}も入っています。
  restored: 設定を{settings, plural, other {#件}}復元しました。
  madeBackup: '{games, gameCount}のバックアップを作りました。'
  holdsDamaged: 壊れた記録も{unreadable, plural, other {#件}}入っていますが、読み込むときに除かれます。
  tooLargeToImport: 100 MBを超えているため、このバージョンでは読み込めません。
  madeHistory: 履歴のCSVファイルを作りました。
  erased: すべて消去しました。
  erasedEverywhere: この端末のデータをすべて消去しました。ほかの端末のデータは、次に開いたときに消去されます。
  problem:
    worker-failed: 処理を完了できませんでした。ページを再読み込みして、もう一度お試しください。
    storage-unreachable: 保存領域にアクセスできませんでした。
    storage-blocked: このブラウザーはデータの保存をブロックしています。
    storage-full: 保存領域がいっぱいです。
    storage-newer: 新しいバージョンのアプリで保存したゲームがあります。先にアプリを更新してください。
    storage-damaged: 保存したデータを読み取れませんでした。
    file-too-large: ファイルが大きすぎます。バックアップは100 MBまでです。
    file-too-intricate: このファイルはSpiderCellsのバックアップではありません。バックアップは、かっこの入れ子が32段まで、リストとオブジェクトが200万個まで、値が1200万個までです。
    file-unreadable: ファイルを読み取れませんでした。移動または削除された可能性があります。
    file-empty: ファイルが空です。
    file-cut-short: ファイルが途中で切れていて、末尾がありません。もう一度コピーするか、書き出してください。
    not-a-backup: このファイルはSpiderCellsのバックアップではありません。「バックアップを書き出す」で作った.jsonファイルを選んでください。
    not-json: バックアップが壊れています。正しいJSONではありません。
    newer-backup: このバックアップは、新しいバージョンのSpiderCellsで作られました。アプリを更新してから読み込んでください。
    bad-section: バックアップが壊れています。「{field}」がないか、正しくありません。
    bad-entry: バックアップの{entry}件目の{list, select, games {ゲーム} deals {解析済みの配り方} current {プレイ中のゲーム} tries {パズルの記録} mistakes {パズル} lineages {ゲームの履歴} choices {設定} measures {難易度または正確さ} other {挑戦状}}は使えません。
    repeated-id: バックアップの{entry}件目のゲームは、前のゲームとIDが同じですが、内容が違います。
    bad-field: '{field, quoted}がないか、正しくありません。'
    no-fields: 項目が1つもありません。
    illegal-step: '{at}番目の操作がルールに合いません。'
    moves-missing: 手順の一部が欠けています。
    wrong-result: 結果が手順と一致しません。
    not-a-win: その手順ではクリアになりません。
  bringBack: 削除したゲームを元に戻す

sync:
  description: 会員登録なしで、ソリティアのゲームをほかの端末に引き継げます。
  pairingTitle: 端末を同期する
  state:
    unpaired: 端末をペアリングすると、ゲームが引き継がれます。途中でやめても、別の端末で続きを遊べます。会員登録はいりません。
    no-broker: このサイトにはペアリング用のサーバーがないため、端末を同期できません。ゲームを手動で送ることはできます。
    connecting: 接続しています…
    offline: サーバーにつながりません。ゲームはこの端末に残っていて、つながりしだい送信されます。
    refused: サーバーがこの端末の接続を断っています。満員なのかもしれません。ゲームはこの端末に残っています。
    alone: ほかの端末はまだ参加していません。
    receiving: ゲームを受信しています。両方の端末で開いたままにしてください。
    sending: 最新の手を送信しています…
    sent: 最新の手を送信しました。以前のゲームは、2台で同時に開いているときに送られます。
  devices: ペアリング済みの端末
  kind:
    iphone: iPhone
    ipad: iPad
    android: Android端末
    mac: Mac
    windows: Windowsパソコン
    chromebook: Chromebook
    linux: Linuxパソコン
    other: 端末
  openNow: 使用中
  heardJustNow: 最終通信：たった今
  lastHeard: 最終通信：{when}
  games: '{games, gameCount}'
  pairADevice: 端末をペアリング
  scan: もう一方の端末のカメラでこのコードを読み取るか、その端末でリンクを開いてください。インストールしたアプリでは、このページにリンクを貼り付けます。
  pairingCode: ペアリング用のQRコード
  pairingLink: ペアリング用のリンク
  keepSecret: このリンクがあれば、誰でもあなたのゲームを見たり変更したりできます。人には教えないでください。
  joinTitle: この端末をペアリングしますか？
  joinText: この端末と、リンクを作った端末のゲームを1つにまとめて、同期します。リンクがあれば誰でもゲームを見たり変更したりできるため、必ず自分で作ったリンクを使ってください。
  leavesEarlier: この端末の今のペアリングは解除されます。
  alreadyPaired: この端末はペアリング済みです
  openElsewhere: 追加したい端末でリンクを開いてください。
  pair: ペアリングする
  unpair: ペアリングを解除
  unpairTitle: 同期をやめますか？
  unpairText: どの端末にも、今あるゲームは残ります。端末をなくしたときや、リンクを人に知られたときは、「すべての端末」を選んでください。そのあと、新しいリンクでペアリングし直せます。
  stayPaired: 解除しない
  thisDevice: この端末
  allDevices: すべての端末
  unpairing: 解除しています…
  ended:
    old-link: このリンクはもう使えません。もう一方の端末で新しいリンクを作ってください。
    unpair: この端末のペアリングは解除されました。ゲームはここに残ります。
    erase: ほかの端末での操作により、この端末のデータをすべて消去しました。
    full: すでに8台がペアリングされているため、この端末はペアリングできませんでした。
  playedElsewhere: '{attempt, attempt}は、ほかの端末でプレイ中です。'
  goToIt: そのゲームへ
  byHandTitle: ゲームを手動で送る
  sendText: すべてのゲームを、ファイルかコピーで送ります（今回限り）。送り先の端末にあるゲームと1つにまとまります。
  send: ゲームを送る
  copy: コピー
  saveFile: ファイルに保存
  copied: ゲームをコピーしました。送り先のアプリやブラウザーで「ゲームを引き継ぐ」、「貼り付け」の順に選んでください。
  saved: ファイルを保存しました。送り先の端末でこのページを開き、そのファイルを選んでください。
  bringTitle: ゲームを引き継ぐ
  paste: 貼り付け
  chooseFile: ファイルを選ぶ
  pasteLabel: または、ゲームやリンクをここに貼り付け
  pasteByHand: 代わりに、入力欄へ貼り付けてください。
  bring: 引き継ぐ
  carryTitle: ゲームを1つだけ送る
  carryText: リンクやQRコードで、途中のゲームをほかの端末に送れます。
  carry: リンクを作る
  attempt: '{attempt, attempt}'
  gameLink: ゲームのリンク
  gameCode: ゲームのQRコード
  openGameLink: '{hasCode, select, true {もう一方の端末のカメラでこのコードを読み取るか、その端末でリンクを開いてください。} other {もう一方の端末でこのリンクを開いてください。ゲームが長いため、QRコードにはできません。}}'
  playHere: この端末で遊ぶ
  problem:
    newer: ほかの端末のSpiderCellsのほうが新しいバージョンです。この端末のアプリを更新してください。
    refused: ほかの端末から届いたデータの一部が使えなかったため、除きました。すべての端末でアプリを更新してください。
    too-long: 手数が多すぎて、この方法では送れないゲームが1つあります。引き継ぐには、ゲームを手動で送ってください。
    too-long-for-link: このゲームは手数が多すぎて、リンクにできません。代わりに、ゲームを手動で送ってください。
    bad-pairing-link: このペアリング用のリンクは、壊れているか途中で切れています。もう一方の端末でコピーし直してください。
    bad-game-link: このゲームのリンクは、壊れているか途中で切れています。もう一方の端末でコピーし直してください。
    not-games: ゲームのデータでも、SpiderCellsのリンクでもありません。もう一方の端末で「ゲームを送る」、「コピー」の順に選んでください。
  untold: サーバーにつながらないため、ほかの端末にはまだ伝わっていません。つながったら、この端末でアプリをもう一度開いてください。
  seeWhich: まだ消去されていない端末を確認できます。
  notYetErased: まだ消去されていない端末
  notYetUnpaired: まだ解除されていない端末
  awaited: 返事が届くまで、端末はこの一覧に残ります。古いバージョンのアプリは返事ができません。{date, longDate}まで、この端末でアプリを開くたびに、もう一度知らせます。
  stopWaiting: 待つのをやめる
  stopWaitingText: この端末からは、もう知らせません。知らせが届いていない端末には、ゲームやペアリングが残ることがあります。
  remove: 外す
  removeTitle: この端末を外しますか？
  removeText: その端末のゲームは残りますが、ほかの端末には反映されなくなります。ほかの端末のゲームは引き続き読める場合があるため、他人の手にあるかもしれないときは、すべての端末のペアリングを解除してください。
  title: ほかの端末

looks:
  choosePhoto:
    back: カードに使う
    table: テーブルに使う
  removePhoto:
    back: カードの写真を削除
    table: テーブルの写真を削除
  photoLimit: '{most} MBまで。'
  photoStays: 写真はこの端末だけに保存され、同期もバックアップもされません。
  problem:
    too-large: このファイルは{most} MBを超えています。もっと小さい写真を選んでください。
    too-many-pixels: この写真は{most}メガピクセルを超えています。もっと小さい写真を選んでください。
    no-picture: このファイルは、このブラウザーで開ける画像ではありません。JPEGかPNGの写真を選んでください。
  noRoom: ブラウザーの保存領域がいっぱいか、使えないため、写真を保存できませんでした。

settings:
  play: プレイ
  lead:
    usual: 標準
    points: 得点
    moves: 手数
    time: 時間
    nothing: なし
  browsersLanguage: ブラウザーに合わせる
  label:
    language: 言語
    simple: かんたんモード
    englishLetters: カードの文字を英語にする
    face: カードの表面
    pattern: カードの裏面
    texture: テーブル
    table: テーブルの色
    back: 裏面の色
    largeIndices: 数字とマークを大きく
    fourColours: 4色のカード
    highContrast: くっきり表示
    leftHanded: 左利き用の配置
    hideClock: 時計を隠す
    speed: カードが動く速さ
    sounds: 効果音
    haptics: 振動
    tapToSelect: タップで選び、タップで置く
    lead: カードの上で最初に表示するもの
    autoplay: 自動で組札へ移す
    indicator: まだクリアできるか表示
    chance: クリアの見込みを表示
    anyDeal: どんな配り方も出す
    noShortcuts: 文字キーと数字キーを無効にする
  meaning:
    simple: カードがいちばん大きくなり、ボタンは3つだけ、難易度は初級になります。時計や得点は出ません。
    englishLetters: お使いの言語の文字の代わりに、A、J、Q、Kを使います。
    largeIndices: カードの絵柄をなくして、読みやすくします。
    fourColours: 赤いマークは赤とオレンジ、黒いマークは黒と青になります。
    highContrast: ふちを濃くし、色に頼らず見分けられるよう、赤いカードに帯を付けます。
    leftHanded: 山札、フリーセル、組札の左右が入れ替わります。「戻す」は左手の親指が届く位置のままです。
    hideClock: 時間は計り続け、クリアしたときに表示します。
    sounds: フェルトの上でカードを扱う、控えめな音が鳴ります。
    haptics: 動かすたびに軽く振動します。
    tapToSelect: オフのときは、タップするとカードが最適な場所へ動きます。
    autoplay: もう使わないカードが自動で組札へ移ります。
    indicator: すべてのカードが見えるコンピューターが、「クリア可能」「クリア不可」「不明」を表示します。手助けに数えられます。
    chance: 裏向きのカードがあるゲームで、コンピューターの判定の代わりに、見えているカードからのコーチの推定を表示します。推定が当てにならないゲームでは表示しません。これも「手助けあり」になります。
    anyDeal: オフのときは、クリアできると証明済みの配り方だけが「新ゲーム」で出ます。
    noShortcuts: 矢印キーとEnterキーは使えます。
  value:
    green: 緑
    blue: 青
    wine: 赤紫
    night: 夜空
    sand: 砂色
    red: 赤
    black: 黒
    ivory: 象牙
    large: 大きな文字
    classic: クラシック
    web: クモの巣
    lattice: ひし形
    waves: 青海波
    rosette: 花模様
    tartan: タータン
    plain: 無地
    felt: ラシャ
    linen: リネン
    wood: 木目
    damask: 織柄
    photo: 自分の写真
    slow: 遅い
    normal: ふつう
    fast: 速い
    none: なし
  heldStill: 端末が動きを減らす設定になっているため、カードのアニメーションはありません。
  cannotVibrate: このブラウザーでは振動を使えません。

bank:
  playMoney: これはゲーム内だけのお金です。本物のお金が増えたり減ったりすることはありません。
  resetTitle: 通算をリセットしますか？
  resetText: 0に戻り、これから始めるゲームだけを数えます。履歴は残ります。
  resetYes: リセット

simple:
  leave: かんたんモードをやめる
  leaveTitle: かんたんモードをやめますか？
  leaveText: メニュー、時計、得点がまた表示され、カードが少し小さくなります。今のゲームは残ります。
  stay: かんたんモードを続ける
  leaveYes: やめる
  newTitle: 新しいゲームを始めますか？
  newText: このゲームはまだ途中です。
  lost: この進め方ではクリアできません。よくあることです。
  noWayOn: ここから先へは進めないようです。よくあることです。
  goBack: クリアできるところまで戻る
  wentBack: ここからならクリアできます。別の手を試すか、「ヒント」を押してみましょう。
  noWayBack: クリアする方法が見つかりませんでした。新しいゲームで遊んでみましょう。
  notYourGame: いつものゲームは{name}です。
  putAside: 前のゲームは片づけました。

setup:
  description: ゲーム、言語、見た目を選ぶと、ほかの端末のSpiderCellsをそのとおりに設定するリンクができます。
  intro: 相手に合う設定を選び、相手の端末でリンクを開いてください。変わるのはこの設定だけで、ゲームの記録はそのままです。
  linkTitle: 相手に渡すリンク
  scan: 相手の端末のカメラでこのコードを読み取るか、リンクを送ってください。
  qrCode: リンクのQRコード
  doneTitle: 設定できました
  doneText: リンクから、この端末を次のように設定しました。ゲームの記録はそのままです。
  row: '{name}：{value}'
  isOn: オン
  isOff: オフ
  installText: アプリをインストールすると、専用のアイコンからこのゲームを開けます。
  badLink: リンクが壊れているか途中で切れているため、何も設定していません。もう一度リンクを送ってもらってください。
  badValue: '{option}に{text, quoted}は指定できません。'

install:
  title: SpiderCellsをインストール
  subtitle: 専用のアイコンができ、インターネットにつながっていなくても開けます。
  appleShare: ブラウザーのツールバーかメニューで、<share/><strong>共有</strong>をタップします。
  appleAdd: 下にスクロールして、<plus/><strong>ホーム画面に追加</strong>をタップします。
  appleConfirm: <strong>追加</strong>をタップします。
  startsEmpty: インストールしたアプリには、最初はゲームも設定も入っていません。引き継ぐには、先にコピーしておいてください。アプリを開くと、引き継ぎの案内が出ます。
  openMenu: ブラウザーのメニューを開きます。
  choose: <strong>インストール</strong>、<strong>ホーム画面に追加</strong>、<strong>Dockに追加</strong>のいずれかを選びます。
  bookmark: どれもない場合は、このページをブックマークしてください。
  insecure: このアドレスはhttpsではないため、ブラウザーはアプリをオフライン用に保存しません。

invite:
  title: 友だちに挑戦状を送る
  yourName: あなたの名前
  link: リンク
  nameless: ゲスト
  shared: この配り方、もっと少ない手数でクリアできますか？
  holds: '{others, plural, =0 {リンクには、この配り方とあなたの{moves, moveCount}の手順が入っています。} other {リンクには、この配り方とあなたの{moves, moveCount}の手順、ほか#件の結果が入っています。}}相手に見えるのは目標の手数{assisted, select, true {と、手助けを使ったこと} other {}}で、手順は見えません。'
  problem:
    win-too-long: リンクに入れられるのは、{most}手までのクリアです。
    name-too-long: 名前が長すぎます。{most}文字以内にしてください。
    no-name: ほかの人にわかるように、名前を入力してください。

race:
  description: 同じ配り方のソリティアで、最大11人の友だちと手数の少なさや早さを競えます。
  badLink: このリンクは開けません
  liveRoom: 対戦ルーム
  joinRoom: ルーム{code}に参加
  liveText: 最大12人が同じ配り方で遊びます。手数の少なさで競うか、早さで競うかを選べます。
  backToRoom: ルーム{code}に戻る
  create: ルームを作る
  codeLabel: または友だちのルームコード
  join: 参加
  looking: ルームを探しています…
  making: ルームを作っています…
  linksStillWork: 挑戦状のリンクは使えます。
  challengeLinks: 挑戦状のリンク
  challengeText: 同じ時間に遊ぶ必要はありません。どれかのゲームをクリアして「友だちに挑戦状を送る」を押してください。相手には配り方とあなたの手数が届き、2人の結果が入ったリンクを次の人へ回せます。
  useLastWin: 前回のクリアを送る
  noWinYet: クリアしたゲームがまだありません。どれかをクリアしてから「友だちに挑戦状を送る」を押してください。
  problem:
    no-code: ルームコードを入力してください（例：7K3QP-9XM2A）。
    not-a-code: '{text, quoted}はルームコードではありません。コードは7K3QP-9XM2Aのような10文字の英数字です。'
    offline: オフラインか、サイトにつながらない状態です。対戦ルームにはインターネット接続が必要です。
    no-broker: このサイトには対戦用のサーバーがないため、対戦ルームは使えません。
    no-such-room: コードが{room}のルームはありません。コードを確かめるか、リンクを送り直してもらってください。
    turned-away: サーバーに接続を断られました。満員かもしれません。あとでもう一度お試しください。
    broker-unreachable: 対戦ルームのサーバーにつながりません。接続を確かめて、もう一度お試しください。
    needs-update: このルームに、新しいバージョンのSpiderCellsを使っている人がいます。対戦するにはアプリを更新してください。
    room-full: このルームは満員で、観戦もできません。
    newer-challenge: この挑戦状は、新しいバージョンのSpiderCellsで作られました。アプリを更新してから、もう一度開いてください。
    challenge-cut-short: このリンクは途中で切れていて、末尾がありません。チャットアプリによっては、長いリンクが切れることがあります。メールなどで送り直してもらってください。
    too-many-results: このリンクは壊れています。結果が{most}件を超えています。
    no-results: このリンクは壊れています。再現してクリアになる結果が1つもありません。
  connection:
    connecting: 接続しています…
    online: 接続済み
    offline: オフラインのため再接続中
    refused: サーバーに断られたため再接続中
  wentOffline: オフラインですが、そのまま続けてください。つながりしだい、手が送信されます。
  invite: 友だちを招待
  qrCode: ルームのリンクのQRコード
  roomCode: ルームコード
  shared: ソリティアで対戦しませんか？
  loopback: このアドレスは、このパソコンでしか使えません。ほかの端末から使うには、<code>--host 0.0.0.0</code>を付けてサーバーを起動し、表示されたネットワークアドレスを開いてください。
  leave: ルームを出る
  elsewhereTitle: このルームは別のタブで開いています
  elsewhereText: あなたの席と手順は、そちらに移りました。
  useHere: このタブで使う
  players: 参加者
  nameless: ゲスト
  you: （あなた）
  seats: '{all}席中{taken}席'
  presence:
    left: 退出
    away: 離席中
    watching: 観戦中
  wins: '{wins, plural, =0 {} other {#勝}}'
  terms: 次のラウンド
  winner: 勝ち方
  goal: '{timed, select, true {早さで勝負} other {手数で勝負}}'
  timeLimit: 制限時間
  minutes: '{minutes}分'
  allowUndo: 「戻す」を許可
  start: 開始
  rematch: 再戦
  startNote:
    dealing: クリアできる配り方を探しています…
    no-seat: 満席のため観戦になります。次に空いた席に入れます。
    podium: まもなく再戦を始められます。
    round-is-on: このラウンドが終わるか、プレイ中の全員が1分間離席すると、次のラウンドを始められます。
    unknown-game: 選ばれたゲームは、このバージョンのアプリにはありません。アプリを更新してください。
    offline: 開始するにはインターネット接続が必要です。
    others-away: プレイ中の人は離席しています。ラウンドを終了できます。再戦を始めた場合も終了します。
    alone: まだあなただけです。まず友だちを招待しましょう。
  noDeal: 配り方が見つかりませんでした。もう一度お試しください。
  cutShortTitle: このラウンドを終了しますか？
  cutShortText: 離席中の人は、まだ終わっていません。すでにクリアしていた場合は、結果が届いた時点で反映されます。
  cutShortNo: もう少し待つ
  cutShortYes: 先へ進む
  endRound: ラウンドを終了
  earlierRounds: これまでのラウンド
  lateWin: 第{round}ラウンドの順位が変わりました。{isOwn, select, true {あなた} other {{name}さん}}のクリアが遅れて届き、{result}で{place, ordinal}です。
  thisRound: このラウンド
  roundName: 第{round}ラウンド・{game}
  timeLeft: ・残り<time/>
  placeNote: 待たなくても大丈夫です。順位は履歴に残ります。
  podium: 表彰台
  place: '{place, ordinal}'
  headline:
    won: '{moves, moveCount}で{leaders, leaders}の勝ち'
    finishedFirst: タイム{time}で{leaders, leaders}の勝ち
    nobody: クリアした人はいません
    waiting: あと{players, plural, other {#人}}を待っています
    watching: 観戦中です
  roundOver: 第{round}ラウンドが終わりました。
  lastMinute: 残り1分を切りました。
  playAlone: ゲーム{deal}番をひとりで遊ぶ
  reviewOwn: 自分のゲームを振り返る
  reviewOf: '{name}さんのゲームを振り返る'
  notSaved: そのゲームは保存できなかったため、リンクがありません。
  standings: 順位
  state:
    playing: '{percent}%'
    finished: クリア
    out-of-time: 未完了
    gave-up: ギブアップ
    invalid: 無効
    absent: 未開始
    away: 離席中
    assisted: 手助けあり
  fewestWins: 手数がいちばん少ない人の勝ちです。{hasUndo, select, true {戻した手は数えません。} other {すべての手を数えるので、よく見てから動かしましょう。}}
  firstWins: 最初にクリアした人の勝ちです。手数は関係ありません。
  concedeTitle: このラウンドをギブアップしますか？
  concedeText: ほかの人を観戦でき、次のラウンドにはまた参加できます。
  linkLabel: 届いたリンクを貼り付けることもできます
  openLink: 開く
  notOurLink: SpiderCellsのリンクが見つかりません。リンク全体をもう一度コピーしてください。

challenge:
  title: 挑戦状
  you: あなた
  thisTry: 今回
  opening: '{leaders, leaders}は、この配り方を{moves, moveCount}でクリアしました。もっと少ない手数でクリアできますか？'
  leftOut: リンク内の{count, plural, other {#件}}の結果は、再現してもクリアにならなかったため除きました。
  finished: クリアしました
  youTook: あなたは{moves, moveCount}でした。
  leaders: '{leaders, leaders}が{moves, moveCount}でトップです。'

review:
  title: 振り返り
  description: ソリティアのゲームを再生して、どこでつまずいたかを確かめられます。
  table: テーブル
  name: '{game}・{deal, dealName}'
  nameSaid: '{game}、{deal, dealName}。'
  welcomeTitle: ゲームを振り返る
  welcomeText: どのゲームも1手ずつ再生して、どこでつまずいたかを確かめられます。
  fromHistory: 履歴から選ぶ
  notStoredTitle: そのゲームは見つかりません
  notStored: リンク先のゲームは、この端末に保存されていません。
  keptMoves: その前の{moves, moveCount}は振り返れます。
  notYet: まだ見られません
  backToGame: ゲームに戻る
  refusal:
    racing: この配り方で対戦中のため、終わるまで振り返りはできません。
    declined: 何も表示していないので、「手助けあり」にはなりません。いつでも開き直せます。
  askTitle: 振り返ると「手助けあり」になります
  stake:
    medal: これはデイリーで、振り返るとクリアの方法がわかります。このあとクリアしても「手助けあり」になり、一番下のメダルしかもらえません。連続記録と獲得済みのメダルは残ります。
    challenge: 振り返ると、この配り方のクリアの方法がわかります。このあと同じ挑戦状に挑むと、「手助けあり」になります。
    game: このゲームはまだ途中で、振り返るとクリアの方法がわかります。クリアしても自己ベストにはなりません。
  askYes: 振り返る
  marked: この配り方は未クリアのため、クリアしても自己ベストにはなりません。
  onlyReplay: これは再生画面です。自分で続きを遊ぶには、「試す」を押してください。
  stopped: 分析が途中で止まりました。
  tryAgain: もう一度試す
  wonHere: ここはクリアした局面です。先に「前へ」で戻ってください。
  copied:
    game: ゲームのリンクをコピーしました。
    move: '{move}手目のリンクをコピーしました。'
    end: ゲームの最後の局面のリンクをコピーしました。
  legend: 白い矢印は実際の手、金色の矢印はコンピューターの手です。
  keys: キーボードでは、<kbd>左</kbd>と<kbd>右</kbd>で1手ずつ動き、<kbd>Home</kbd>と<kbd>End</kbd>で最初と最後へ移り、<kbd>スペース</kbd>で再生します。
  pasteTitle: 手順から振り返る
  pasteMoves: 手順（例：1a 1b 31 26v4）、または公開されている解答
  reading:
    microsoft: Microsoftのルールでカードが自動で組札へ移るものとして、手順を読み取りました。
    raymond: Raymondのルール（Microsoftより積極的）でカードが自動で組札へ移るものとして、手順を読み取りました。
    cautious: カードは自動で組札へ移り、2だけは色違いのエースが両方出るまで待つものとして、手順を読み取りました。
    runs: 空いた列へは1枚だけでなく連番ごと動かすものとして、手順を読み取りました。
  movesMade: 進めた手数
  scrubbed: '{all}手中{made}手'
  counter: '{made} / {all}'
  back: 前へ
  next: 次へ
  speed: 速さ
  speedValue: '{speed, select, half {0.5} other {{speed}}}倍'
  tryFromHere: 試す
  analysis: 分析
  analysing: 分析中 {percent}%
  turningPoint: その局面を見る
  practise: '{count, plural, =1 {このミス} other {#件のミス}}をパズルで練習'
  story:
    won: '{moves, moveCount}でクリアしました。'
    won-on-par: '{moves, moveCount}でクリアしました。これより少ない手数ではクリアできません。'
    won-over-par: '{moves, moveCount}でクリアしました。基準の{par}手より{over}手多くかかりました。'
    won-longer: '{moves, moveCount}でクリアしました。見つかった中での最短は{best}手です。'
    won-unbeaten: '{moves, moveCount}でクリアしました。コンピューターは、これより短い手順を見つけられませんでした。'
    still-winnable: このゲームはまだクリアできます。
    dead-deal: この配り方はもともとクリアできないため、どの手のせいでもありません。
    lost-by-move: '{move}手目でクリアできなくなりました。それまではクリアできる局面でした。'
    searching: クリアできる最後の局面を探しています…
    no-win-found: どの局面からも、コンピューターはクリアの手順を見つけられませんでした。
    last-winnable: クリアできるとわかっている最後の局面は、{made, plural, =0 {配った直後} other {#手目のあと}}です。
    loss-unproved: クリアできないと証明されたわけではありません。
    proved-lost: '{made, plural, =0 {配った直後} other {#手目のあと}}の局面は、クリアできないことが証明されています。'
  position:
    won: クリアしました。
    lost: この局面からはクリアできません。
    unknown: クリアできるかどうか、コンピューターには判断できません。
    analysing: 分析中…
    shortest: 最短なら、あと{left, moveCount}でクリアできます。
    known: あと{left, moveCount}でクリアする手順が見つかっています。
  caption:
    move: '{turn}手目：{move}'
    cost: '{turn}手目：{move}（{cost, plural, =0 {損なし} other {{cost, moveCount}の損}}）'
    losing: '{turn}手目：{move}（この手でクリア不可に）'
    stops: ゲームはここまでの{moves, moveCount}で止まっています。
    branch: '{turn}手目からのコンピューターの手順'
    better: もっと良い手：{move}（あと{left}手でクリア）
    solver: コンピューター：{move}（あと{left}手でクリア）
  cost: '{cost, moveCount}の損'
  lostTheGame: この手でクリア不可に
  lostMark: 敗因
  accuracy: 正確さ
  wasted: 損した手数
  faultless: '{judged, moveCount}のうち{faultless}手は損がありませんでした。'
  unproved: ほかの{count, moveCount}は、どれだけ損をしたか証明できませんでした。
  hintedLeftOut: ヒントに従った{count, moveCount}は除いています。
  toCosts: グラフと損の大きかった手を見る
  chartTitle: 1手ごとの損した手数
  chart: 損した手数のグラフ：{moves, moveCount}で{wasted}手の損。
  lostFrom: '{move}手目からはクリアできません。'
  firstMove: 1手目
  costliest: 損の大きかった場面
  moves: 手順
  solversLine: コンピューターの手順

list:
  of:
    list-too-long: 手順が長すぎます。上限は4 MBです。
    no-moves-given: 手順に手が1つもありません。
    unknown-form: この手順の形式には対応していません。{line}行目は{text, quoted}です。1a 26v4のような手か、Freecell SolverまたはPatsolveの解答を入力してください。
    bad-line: '{program}の解答のようですが、{line}行目の{text, quoted}を読み取れません。'
    other-position: '{line}行目の局面がテーブルの局面と違います。ゲームの種類とゲーム番号を確かめてください。'
    not-on-top: '{text, quoted}がいちばん上にある列はありません。'
    none-empty: '{kind, select, cell {空いているフリーセルがありません。} pile {空いている列がありません。} other {}}'

coachReview:
  caveat: コーチに見えるのは、あなたが見たカードだけです。クリアの見込みは推定です。
  legend: 白い矢印は実際の手、金色の矢印はコーチの手です。
  standing: コーチの推定では、ここからのクリアの見込みは約{percent}%です。
  ended: コーチの見たところ、最後の局面から先へ進む道はありません。
  found: '{count, plural, =0 {明らかなミスといえる判断はありませんでした。} other {損の大きい判断が#回ありました。}}'
  badLuck: 明らかなミスの前に、見込みはほぼなくなっていました。主な原因は運です。最も痛かったのは{turn}手目に出たカードで、見込みは{before}%から{after}%に下がりました。
  toChances: グラフ、判断、運を見る
  chartTitle: 1手ごとのクリアの見込み
  chart: クリアの見込み（推定）のグラフ：{first}%から{last}%へ。
  costlyCount: 損の大きい判断
  sound: '{judged, moveCount}のうち{sound}手は、コーチの手とほぼ同じ見込みを保ちました。'
  decisions: 特に損の大きかった判断
  instead: コーチの手は「{move}」です。
  swing: '{before}%から{after}%へ'
  mark: −{points}
  luck: カードの運
  turn:
    luckiest: いちばん運がよかった場面です。出たカードで見込みが上がりました。
    unluckiest: いちばん運が悪かった場面です。何が出るかは、誰にもわかりませんでした。
  costly: '{turn}手目：{move}（見込みが{after}%に低下）'
  agrees: 見込みは{percent}%。コーチも同じ手です。
  prefers: 見込みは{percent}%。コーチの手：{move}
  plan: コーチの作戦
  branch: '{turn}手目からのコーチの作戦'
  inWords:
    why: このゲームでは誤差が大きいため、数字では示しません。
    badLuck: 明らかなミスの前に、見込みはほぼなくなっていました。主な原因は運です。最も痛かったのは{turn}手目に出たカードです。
    toChances: 判断と運を見る
    mark: 損
    costly: '{turn}手目：{move}（損の大きい手）'
    agrees: コーチも同じ手です。
    prefers: コーチの手：{move}

lesson:
  title: 1分レッスン
  description: SpiderCellsの遊び方を、5手で覚えられます。
  needsScript: レッスンにはJavaScriptが必要です。
  lesson: レッスン
  opening: 5手で覚える
  skip: とばす
  play: 本番で遊ぶ
  progress: ステップ{step}／{all}
  done: レッスン完了
  heading:
    build: 赤黒交互に、大きい順に重ねる
    cell: フリーセルを使う
    run: 長い連番を動かす
    gap: 空いた列を使う
    win: フリーセルを空にしてクリア
    won: クリア！
  text:
    build: 赤の7を黒の8に重ねましょう。ドラッグしても、タップするだけでも動きます。
    cell: チェック付きの列はそろっていますが、2のある列はまだです。2を、どのカードでも1枚置けるフリーセルへ動かしましょう。
    run: 連番はどんなに長くても1手です。赤の10を、重なったカードごと黒のジャックへ動かしましょう。
    gap: どんなカードでも連番でも置けます。赤のキングを、クイーンごと動かしましょう。
    win: どの列も連番になり、残るはフリーセルだけです。2を黒の3に重ねればクリアです。
    won: 本番は52枚です。できるだけ少ない手数でそろえましょう。「基準」が最少の手数です。
  keys: キーボードでは、{from}、{takesTwo, select, true {上矢印、{to}} other {{to}}}の順に押します。

about:
  description: SpiderCellsが保存するデータ、使っている素材や部品の作者、問題の報告方法について。
  version: バージョン <version/>
  promise: うそをつかないソリティアです。「どんな配り方も出す」をオンにしない限り、アプリが実際にクリアできた配り方だけを出します。ヒントはクリアにつながる手を示し、推測のときはそうお伝えします。広告も会員登録も追跡もありません。
  wrongTitle: お困りですか？
  wrongText: 報告には、バージョン、ブラウザー、画面サイズ、表示設定、最新のゲームのリンクが入ります。コピーしただけでは何も送信されません。貼り付け先はご自身で選べます。
  copyReport: 問題の報告をコピー
  reportCopied: 報告をコピーしました。メッセージに貼り付けてください。
  contact: お問い合わせ
  report:
    version: SpiderCells {version}
    browser: ブラウザー：{browser}
    screen: 画面：{width}x{height}、{ratio}倍、{isInstalled, select, true {インストール済み} other {未インストール}}
    look: 設定：{look}
    usualLook: 設定：標準の見た目
    game: 'ゲーム： {link}'
    noGame: ゲーム：まだありません
    moves: '手順： {link}'
    prompt: 起きた問題：
  storedTitle: 保存されるデータと保存場所
  storedHere: <strong>このブラウザー：</strong>ゲーム、パズルの記録、設定、対戦での名前、ルームとペアリングの鍵、コンピューターの計算結果（IndexedDBと、ごく一部はローカルストレージ）、そしてオフライン用のアプリのコピーです。Cookieは使いません。
  storedOnServer: <strong>対戦サーバー</strong>（対戦ルームに入った場合のみ）：名前、進み具合、クリアの手順を、ルームコードで暗号化して保存します。1日で期限切れになるよう設定されます。ラウンドの途中で退出した場合は、「成績」ページがサーバーに順位を問い合わせます。どのサーバーとも同じように、あなたのネットワークアドレスはサーバーに伝わります。
  storedWhenPaired: <strong>同じサーバー</strong>（端末をペアリングした場合のみ）：最近のゲーム、パズル、設定を、ペアリング用のリンクとあなたの端末だけが持つ鍵で暗号化して保存します。30日で期限切れになるよう設定されます。いつ遊んだかはサーバーにわかりますが、内容はわかりません。
  storedInLinks: <strong>共有するリンク：</strong>配り方が入ります。振り返り、挑戦状、途中のゲームのリンクには手順も入り、挑戦状には名前も入ります。ペアリング用のリンクがあれば、誰でもあなたのすべてのゲームを見たり変更したりできます。
  clearing: このブラウザーのデータを消去すると、ゲームも消えます。Safariでは、アプリをインストールしていないと、1週間使わなかったときに消えることがあります。
  backUp: データのバックアップと消去
  translationsTitle: 翻訳について
  translationsText: このアプリは英語で作られました。ほかの言語はすべてAIモデルが翻訳と確認をしたもので、母語話者によるものではありません。おかしな言葉があれば、上の方法でお知らせください。各言語はアプリのソースにある1つのテキストファイルで、直し方や言語の追加方法は、同じソースのdocs/messages.mdに書かれています。
  creditsTitle: クレジットとライセンス
  work:
    courts: 絵札
    typeface: Outfit書体
    icons: アイコン
    charts: グラフ
    rating: パズルのレート
    offline: オフライン対応
    saving: ゲームの保存
    background: バックグラウンド処理
    screens: 画面と文章
    packing: 圧縮
    races: 対戦とペアリング
  lineage: ゲーム番号はMicrosoftのフリーセルに、手順の書き方はFreecell Solverに合わせています。
  licences: ライセンスを読む

notFound:
  title: ページが見つかりません
  description: このアドレスにページはありません。ゲームの記録は無事です。
  picture: 4のカード、空いた場所、もう1枚の4のカード。
  caption: ここには何もありません。

rules:
  title: '{family}の遊び方'
  play: '{family}で遊ぶ'
  otherGames: ほかのゲーム
  table: カードの配置
  winning: クリアの条件
  strategy: 攻略のコツ
  autoplay: 自動で組札へ移るカード
  autoplayWhich: 1手動かすたびに、エースと2は組札へ移ります。ほかのカードも、色違いで数字が1つ小さいカードが2枚とも組札にあれば移ります。
  autoplayHow: 1枚につき1手と数え、「戻す」を押すと自分の手と一緒に戻ります。自分で移したいときは、設定の「<em>自動で組札へ移す</em>」をオフにしてください。すべてのカードをそのまま組札へ移せるようになると、最後まで自動で進みます。
  controls: カードの動かし方
  control:
    drag: カードを<strong>ドラッグ</strong>すると、上に重なったカードも一緒に動きます。置ける場所は光ります。
    tap: カードを<strong>タップ</strong>すると、最適な場所へ動きます。動いた先ですぐにもう一度タップすると次の候補へ移り、合わせて1手と数えます。置き場所を自分で選びたいときは、設定の「<em>タップで選び、タップで置く</em>」をオンにしてください。
    tall: 列が長くなって読みにくいときは、触れると広がります。
    keys: <strong>キーボード</strong>では、矢印キーとEnterキーを使います。<kbd>?</kbd>キーで、ほかのキー操作の一覧が出ます。
  undo: 「<strong>戻す</strong>」は何手でも使え、戻した手は手数に入りません。1手ごとにこの端末に保存されるので、いつでも中断できます。
  help: 困ったときは
  hiddenCards: 「新ゲーム」では、コンピューターが実際にクリアできた配り方だけが出ます。初級、中級、上級は、隠れたカードを見ずに遊んだ場合のクリアしやすさで決まります。難易度はメニューで選べます。
  openCards: <strong>基準手数</strong>はコンピューターが見つけた中での最短で、もっと短い手順があるかもしれません。初級、中級、上級は、先を読まない簡単な探索がどれだけ早くクリアにたどり着くかで決まります。難易度はメニューで選べます。
  onlyIn: '{variant}：{sentence}'
  dealt:
    faceUp: '{cards}枚のカードを表向きで{piles}列に配ります。'
    topsUp: '{cards}枚のカードを{piles}列に配り、各列の最後の1枚だけを表向きにします。'
    someDown: '{cards}枚のカードを{piles}列に配り、そのうち{faceDown}枚は裏向きにします。'
    uneven: 各列の枚数は{least}枚から{most}枚です。
    toReserve: さらに{count}枚が予備札になり、いちばん上だけが表向きです。
    toFoundation: 1枚を最初の組札に置きます。
    toStock: 残りの{count}枚は山札になります。
    toCells: 残りの{count}枚は、はじめからフリーセルに入っています。
    nothingHidden: 隠れたカードはありません。
    cells: フリーセルは{count}つあります。
    foundations: 組札は{count}つあります。
    staysOnTable: カードは場から取り除かず、順番にそろえればクリアです。
    microsoft: ゲーム番号はMicrosoftのフリーセルと同じです。
    rowsFaceUp: '{cards}枚のカードを、少しずつ重ねて{rows}段に表向きで並べます。'
    rowsSomeDown: '{cards}枚のカードを、少しずつ重ねて{rows}段に並べます。そのうち{faceDown}枚は裏向きです。'
    toWaste: さらに1枚を、最初のめくり札にします。
  build:
    alternating:
      title: 赤黒交互に、大きい順に重ねる
      text: カードは、色違いで数字が1つ大きいカードの上に置けます。
    any-suit:
      title: マークに関係なく、大きい順に重ねる
      text: カードは、数字が1つ大きいカードならどれの上にも置けます。
    in-suit:
      title: 同じマークで、大きい順に重ねる
      text: カードは、同じマークで数字が1つ大きいカードの上に置けます。
  acesAreLow: エースはいちばん小さいので、その上には何も置けません。
  kingOnAce: エースの上にはキングを置けます。
  turnsOver: 裏向きのカードは、上のカードがなくなると表向きになります。
  lift:
    title:
      run: 連番はまとめて動かせる
      one-suit: まとめて動かせるのは同じマークだけ
      run-by-room: 連番を動かすには空きが必要
      any-group: 表向きのカードはどれでも動かせる
    alternating: 赤黒交互に数字が1つずつ小さくなる並びを、<em>連番</em>といいます。
    in-suit: 同じマークで数字が1つずつ小さくなる並びを、<em>連番</em>といいます。
    run: 全体でも、途中から先だけでも、1手で動かせます。
    needsNoCells: 長さに制限はなく、フリーセルの空きもいりません。
    greyed: 灰色のカードは、まだ動かせません。
    run-by-room: 空きがあれば、1手で動かせます。
    room: 動かせる枚数は、<strong>空いたフリーセルの数に1を足した枚数</strong>です。
    roomForOne: 空いた列がなければ、一度に動かせるのは<strong>1枚</strong>だけです。
    doubles: 空いた列が1つあるごとに2倍になりますが、移動先の列は数えません。
    any-group: ただし、表向きのカードは、順番どおりでなくても、上に重なったカードごと動かせます。
  empty:
    any: 空いた列には、どんなカードでも連番でも置けます。
    king: 空いた列に置けるのは<strong>キングだけ</strong>です。上の連番も一緒に動かせます。
  emptyForGroup:
    any: 空いた列には、どのカードでも上のカードごと置けます。
    king: 空いた列に置けるのは<strong>キングだけ</strong>です。上のカードも一緒に動きます。
  cells:
    title: フリーセルと空いた列を使う
    text: フリーセルには、置き場所ができるまで、どのカードでも1枚置いておけます。
    pileIsBetter: 空いた列はさらに便利で、どのカードでも、連番ごとでも置けます。
  reserve:
    title: 予備札を片付ける
    text: 予備札のいちばん上のカードは使うことができ、使うと次がめくれます。列が空くと予備札から自動で埋まり、これは手数に入りません。空いた列を自由に使えるのは、予備札がなくなってからです。
  dealing:
    title: 行き詰まったら配る
    text: 山札をタップすると、すべての列に1枚ずつ配られます。
    once: 好きなときに山札を押すと、左から{count}列に1枚ずつ配られます。
    times: 配れるのは{count}回です。
    short: 最後の1回は、左の{count}列にだけ配られます。
    needsFullPiles: 配る前に、どの列にもカードを置いておく必要があります（場札が{piles}枚未満のときを除きます）。
  turning:
    title: 山札をめくる
    text: 山札をタップすると、カードがめくり札になります。
    atATime: 1回に{count}枚めくります。
    playTop: 使えるのは、めくり札の一番上のカードです。
    anyPasses: 山札がなくなったら、その場所をタップすると、何度でもめくり札を山札に戻せます。
    stuck: ひと回りしても使えるカードがなく、ほかに役に立つ手もなければ、手詰まりです。
    passes: '{count, plural, =1 {山札は1周しかめくれません。} other {山札は#周までめくれます。なくなったら、その場所をタップしてめくり札を戻します。}}'
  goal:
    sorted: <strong>4つのフリーセルがすべて空で、どの列も1つの連番か空</strong>になった時点でクリアです。連番はキングから始まらなくてもよく、つなげる必要もありません。短い連番が8つでも大丈夫です。
    ticked: 1つの連番になった列にはチェックが付きます。
    inOrder: 組札には、マークごとにエースから順に重ねます。
    fromFirstRank: どの組札も、最初の組札に配られたカードと同じ数字から始めます。その数字は空いた組札に表示されます。マークごとに順に重ね、キングの次はエースです。
    givesBack: 一番上のカードは場札に戻すこともできます。
    keeps: 置いたカードは場に戻せません。
    allHome: <strong>すべてのカードを組札へ移せばクリアです。</strong>
    runLeaves: キングからエースまでそろった連番は、自動で場から取り除かれます。
    allRuns: <strong>{count}つすべてそろえばクリアです。</strong>
    cleared: <strong>場のカードをすべて取ればクリアです。</strong>山札やめくり札は残っていてもかまいません。
  score:
    moves: 成績は手数で決まり、少ないほど好成績です。
    provedPar: <strong>基準手数</strong>は、その配り方をクリアできる最少の手数です。アプリがそれを証明すると表示されます。
    piles: 山札から配るのも1手と数えます。
    home: 組札へ移るカードも、1枚につき1手と数えます。
    waste: 山札のタップ1回も、1手と数えます。
    runs: 昔ながらの得点も表示されます。500点から始まり、1手ごとに1点減り、連番が完成するたびに100点増えます。
    plays: 昔ながらの得点も表示され、0点より下にはなりません。
    removals: ペアやキングを取るたびに{each}点入ります。1段を取りきるごとのボーナスは、下の段から順に{bonuses}点です。
    chains: カードは1枚{each}点で、山札をめくらずに続けて取ると、1枚ごとに{more}点ずつ高くなります。山を崩すごとのボーナスは、順に{bonuses}点です。
    cards-left: 場に残った枚数がスコアで、少ないほど好成績です。クリアしたときは、山札の残り1枚につきマイナス1になります。
    stake: スコアはゲーム内だけのお金です。最初に{price}を払い、組札のカード1枚につき{perCard}を受け取ります。<strong>通算</strong>は各ゲームの合計で、メニューからリセットできます。
    movesToo: 手数も、山札をめくった分を含めて数えます。ほかの人と競うときは、ふつう手数の少ないほうが勝ちです。
  points:
    table: めくり札を場札に出すと5点、カードが1枚表向きになるごとに5点です。
    home: 組札へ移すと10点入り、組札から戻すと15点減ります。
    recycle: めくり札を山札に戻すと{fine}点の減点です{free, plural, =0 {} other {（#回目までは減点なし）}}。
  autoplaySpent: 1手動かすたびに、場でもう必要のないカードは組札へ移ります。
  autoplayWaste: 1枚取るとほかのカードの出方が変わるため、めくり札は自動では動きません。
  pictures:
    build:
      label: ハートの7をスペードの8の上へ動かします。
      caption: 赤の7は黒の8に重ねられます。
    buildHidden:
      label: スペードの8とハートの7をダイヤの9の上へ動かすと、下にあったカードが表向きになります。
      caption: 黒の8は赤の9に重ねられ、7も一緒に動きます。
    buildAnySuit:
      label: ハートの8をスペードの9の上へ動かすと、下にあったカードが表向きになります。
      caption: マークが違っても、8は9に重ねられます。
    buildInSuit:
      label: ハートの7をハートの8の上へ動かします。
      caption: 7を置けるのは、同じマークの8の上だけです。
    group:
      label: スペードの8を、上のキングと3ごと、ダイヤの9の上へ動かします。
      caption: 合わせるのは8だけ。キングと3は一緒についていきます。
    groupInSuit:
      label: スペードの8を、上のキングと3ごと、スペードの9の上へ動かします。
      caption: 合わせるのは8だけ。キングと3は一緒についていきます。
    run:
      label: ジャック、10、9、8の連番を、ハートのクイーンの上へ動かします。
      caption: 4枚でも1手です。
    runByRoom:
      label: ジャック、10、9の連番を、ハートのクイーンの上へ動かします。
      caption: 3枚動かすには、空いたフリーセルが2つか、空いたフリーセルと空いた列が1つずつ必要です。
    runInSuit:
      label: 左はスペード4枚の連番。右は、灰色のスペード2枚の上にハート2枚の連番。
      caption: 左は4枚とも動かせます。右はハートだけ動かせます。
    cell:
      label: クラブのキングを空いたフリーセルへ動かすと、6と5の連番を動かせるようになります。
      caption: キングをフリーセルに置けば、下敷きになっていた連番を動かせます。
    sorted:
      label: キング、9、5、ジャックから始まる、それぞれ1つの連番になった4つの列と、空いた列が1つ。
      caption: クリアした場札の一部です。どの列も1つの連番になっています。
    home:
      label: ハートの2を、組札のハートのエースに重ねます。
      caption: エースの次は2です。
    homeRound:
      label: ハートのエースを、組札のハートのキングの上へ移します。
      caption: 組札では、キングの次はエースです。
    fullRun:
      label: スペードの6からエースまでを、スペードのキングから7までにつなげると、完成した連番が組札へ移ります。
      caption: この2つをつなげると、連番が組札へ移ります。
    pair:
      label: スペードの4とハートの9を取ると、下のジャックが使えるようになります。
      caption: 4と9で13。これでジャックが使えます。
    chain:
      label: めくり札のスペードの7に、ハートの8、クラブの9の順に重ねます。
      caption: めくり札が7なら、8、9の順に取れます。
    peak:
      label: めくり札のスペードの7に、ハートの8、クラブの9の順に重ねると、下にあったカードが表になります。
      caption: めくり札が7なら、8、9の順に取れます。カードが1枚表になります。
  lesson: 1分レッスンを受ける
  adviser:
    solver:
      hints: 「新ゲーム」では、アプリが実際にクリアできた配り方だけが出ます。<strong>ヒント</strong>はクリアにつながる次の手とその理由を示すので、そのとおりに進めればクリアできます。もうクリアできないときはそう知らせ、クリアできる局面まで戻すこともできます。メニューの「<strong>解答を見る</strong>」を押すと、残りが最後まで進みます。手助けを使ってもクリアはクリアです。ただし自己ベストにはならず、デイリー、対戦、挑戦状では「手助けあり」と表示されます。
      review: ゲームのあとは、<strong>振り返り</strong>でコンピューターの手と比べながら再生し、どこでつまずいたかを確かめられます。
    coach:
      hints: <strong>ヒント</strong>は、コーチの手とその理由を示します。コーチにはあなたと同じカードしか見えないので、人と同じように、クリアできないこともあります。ヒントの下の「<strong>裏をのぞく</strong>」を押すと、隠れたカードを見ているコンピューターが代わりに答え、クリアできる手を示すか、そのような手がないことを知らせます。メニューの「<strong>解答を見る</strong>」で出るのも、コンピューターの手順です。手助けを使ってもクリアはクリアです。ただし自己ベストにはならず、デイリー、対戦、挑戦状では「手助けあり」と表示されます。
      review: ゲームのあとは、<strong>振り返り</strong>であなたの判断とカードの運を分けて示します。
  variant: この遊び方のルールは、次の点だけが違います。
  clearing:
    free: 取れるのは、<em>上に何も重なっていない</em>カードです。
    pairs:
      title: 合計13のペアを取る
      text: 合計が13になる2枚を取ります。マークは問いません。エースは1、ジャックは11、クイーンは12です。キングは1枚で取れます。
      control: カードを<strong>タップ</strong>してから光った相手をタップするか、相手の上へ<strong>ドラッグ</strong>します。キングは1回のタップで取れます。
    neighbours:
      title: 1つ上か1つ下を取る
      text: めくり札の一番上より1つ大きいか小さいカードを取ります。マークは問いません。取ったカードはめくり札に重なり、そこからまた上にも下にも続けられます。
      control: カードを<strong>タップ</strong>すると取れます。取れないときは、理由が表示されます。
    wraps: キングとエースはつながります。
    noWrap: キングとエースはつながりません。キングの次はクイーンだけ、エースの次は2だけです。
    draw: 山札をタップすると、いつでも新しいカードを1枚めくれます。
    showsTop: 山札とめくり札の一番上のカードも使えます。場のカードとも、その2枚どうしでもペアにできます。「<strong>めくる</strong>」を押すと、山札のカードがめくり札へ移り、次のカードが出ます。

strategy:
  title: '{family}の攻略法'
  plainLead: 役に立つコツをいくつか紹介します。
  lead: '{adviser, select, coach {あなたと同じカードしか見えないコーチが実践している、4つのコツです。} other {アプリが見つけた最短の手順に見られる、4つのコツです。}}'
