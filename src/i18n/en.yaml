# Every word that a player reads, in ICU MessageFormat. docs/messages.md explains the format, and how to translate it.

# Names of things, which messages use as formats: {from, place}. With the style "start" they begin a sentence.
terms:
  card: >-
    {rank, select, 1 {ace} 11 {jack} 12 {queen} 13 {king} other {{rank}}} of
    {suit, select, C {clubs} D {diamonds} H {hearts} S {spades} other {}}
  rankName: >-
    {rank, select, 1 {ace} 2 {two} 3 {three} 4 {four} 5 {five} 6 {six} 7 {seven} 8 {eight} 9 {nine} 10 {ten}
    11 {jack} 12 {queen} other {king}}
  run: the {head, card}{more, plural, =0 {} one { with {more} card} other { with {more} cards}}
  placeNoun: >-
    {kind, select,
    pile {pile {name, select, 0 {10} other {{name}}}}
    cell {cell {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {foundation} stock {stock} waste {waste} reserve {reserve} discard {cleared cards} other {}}
  place: >-
    {kind, select,
    pile {pile {name, select, 0 {10} other {{name}}}}
    cell {cell {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {the foundation} stock {the stock} waste {the waste} reserve {the reserve} discard {cleared cards} other {}}
  target: '{on, select, card {onto the {top, card} in {place, place}} nothing {to {place, place}} other {}}'
  # The rule that forbids a move. It follows "cannot go there:".
  rule: >-
    {value, select,
    takesNoCards {it takes no cards}
    foundationsInOrder {the foundations fill in order}
    alreadyHome {it is already on one}
    noStock {this game has no stock}
    isCleared {it has already been played}
    isCovered {another card lies on it}
    needsHigher {it needs a card one rank higher}
    needsHigherOfSuit {it needs a card one rank higher, of the same suit}
    needsHigherOfOtherColour {it needs a card one rank higher, of the other colour}
    nothingOnAce {nothing goes on an ace}
    kingNeedsAce {a king goes only on an ace}
    cellHoldsOne {a cell holds only one card}
    notAlternating {the cards on it do not run down in alternating colours}
    notInSuit {the cards on it do not run down in its suit}
    oneAtATime {it takes one card at a time}
    suitInOrder {each suit goes up in order, from its ace}
    suitFromFirstRank {each suit goes up in order, from the rank of the first card there}
    staysHome {nothing leaves a foundation}
    onlyKing {an empty pile takes only a king}
    stockAndWasteEmpty {the stock and the waste are empty}
    stockEmpty {the stock is empty}
    noPassLeft {the waste cannot be turned over again}
    fillGapsFirst {put a card in every empty pile first}
    finishedRunStays {a finished run stays where it is}
    runGoesByItself {a run from king to ace goes there by itself}
    other {}}
  aRank: '{rank, select, 1 {an ace} 8 {an 8} 11 {a jack} 12 {a queen} other {a {rank}}}'
  quoted: '"{value, excerpt}"'
  moveCount: '{value, plural, one {# move} other {# moves}}'
  cardCount: '{value, plural, one {# card} other {# cards}}'
  gameCount: '{value, plural, one {# game} other {# games}}'
  dayCount: '{value, plural, one {# day} other {# days}}'
  ordinal: '{value, selectordinal, one {{value}st} two {{value}nd} few {{value}rd} other {{value}th}}'
  shortDate: '{value, datePart, dayAndMonth}'
  longDate: '{value, datePart, date}'
  # A player's own layout has no number, and comes as 0.
  dealName: '{value, plural, =0 {your own layout} other {deal {value}}}'
  attempt: >-
    {kind, select,
    daily {the daily for {date, shortDate}}
    practice {practice on {deal, dealName}}
    other {{deal, dealName}}}
  medal: '{value, select, perfect {Perfect} gold {Gold} silver {Silver} bronze {Bronze} won {Won} other {}}'
  dailyResult: '{medal, medal}{assisted, select, true { with help} other {}}, {moves, moveCount}'
  # Who is ahead in a race or a challenge. "You" always comes first.
  leaders: >-
    {count, plural,
    =1 {{isOwn, select, true {You} other {{first}}}}
    =2 {{isOwn, select, true {You} other {{first}}} and {second}}
    other {{isOwn, select, true {You} other {{first}}} and {others} others}}

cards:
  # The letters on an ace, a jack, a queen and a king.
  letters: A J Q K

kit:
  close: Close
  notNow: Not now
  percent: '{percent}%'
  dismiss: Dismiss
  pause: Pause
  play: Play
  betweenSentences: ' '
  number: '{value, plural, other {#}}'
  betweenLabels: ' · '
  # A heading, as a screen reader says it among sentences.
  headingSaid: '{heading}.'
  copyTitle: Copy this
  copyLabel: Select the text and copy it
  copiedToShare: Copied. Paste it into a message.
  linkCopied: The link is copied.
  copyLink: Copy link
  share: Share
  notAChoice: '{text, quoted} is not a choice for {option}. Pick one from the list.'

site:
  name: SpiderCells
  pageTitle: '{title} · SpiderCells'
  description: SpiderCells, Spider, FreeCell, Klondike, Pyramid, TriPeaks, Yukon and more solitaire games. Works offline, with no ads, accounts or tracking.
  needsScript: This page needs JavaScript.
  tooOld: This browser is too old for SpiderCells, which needs Safari 15.4, Chrome 109 or Firefox 110, or a later one.
  couldNotStart: SpiderCells could not start. Please reload the page, or try a newer browser. Your games are safe.
  navigation: Site
  play: Play
  daily: Daily
  train: Puzzles
  race: Race
  stats: Stats
  rules: Rules
  about: About, credits and privacy
  playAGame: Play a game
  game: Game
  updateReady: A new version is ready. Your game will be kept.
  update: Update
  storage:
    blocked: This browser is blocking storage. You can play, but your games and settings cannot be saved.
    full: Storage is full. You can play on, but new moves cannot be saved until there is room. Earlier games are kept.
    newer: >-
      A newer version of the app has saved games here, and they are kept. Update the app to open them and to be sure
      of saving.
    damaged: A saved game is damaged and cannot be opened. Your other games are kept.
  badOption: '{text, quoted} is not a choice for {option}, so that was left as it is. Choose from {choices, anyOf}.'
  languageNotFetched: That language could not be fetched. Try again when you are online.
  notFetched: Part of the app could not be fetched. Reload the page and try again.

manifest:
  daily: Today’s deals
  picture:
    desktop: SpiderCells, with a hint
    phone: Spider with two suits
    daily: The daily deals

games:
  variant:
    suits: '{value, select, 1 {1 suit} other {{value} suits}}'
    vegas: Vegas
    draw: Draw {value}
  grade:
    easy: Easy
    medium: Medium
    hard: Hard
    expert: Expert
  # An attempt as a heading.
  attemptTitle: >-
    {kind, select,
    free {{deal, dealName, start}}
    daily {Daily, {date, shortDate}}
    race {{place, plural, =0 {Race of {players}} other {Race, {place, ordinal} of {players}{isSoFar, select, true { so far} other {}}}}}
    challenge {Challenge, {deal, dealName}}
    practice {Practice}
    other {}}
  moveCount: '{moves, moveCount}'

# Why something was refused. The command line uses these too.
problem:
  of:
    already-won: The game is already won.
    place-empty: '{place, place, start} is empty.'
    no-cards: A move takes at least one card.
    too-few-cards: '{place, place, start} does not hold {count} cards.'
    face-down: A face-down card cannot move.
    one-card-only: '{place, place, start} gives one card at a time.'
    cannot-lift: '{run, run, start} cannot move: {rule, rule}.'
    already-there: The cards are already in {place, place}.
    cannot-land: '{run, run, start} cannot go {target, target}: {rule, rule}.'
    no-room: >-
      {run, run, start} cannot go {target, target}: that is {count} cards, and only {most, cardCount} can move
      {toEmpty, select, true {there now} other {now}}.
    not-thirteen: The {card, card} and the {other, card} do not add up to 13.
    needs-partner: The {card, card} needs {partner, aRank} to make 13.
    not-next: The {card, card} is not one above or below the {other, card}.
    no-wrap: In this game, a king and an ace do not follow each other.
    not-in-play: The {card, card} is not face up on the table.
    not-cards: '{text, quoted} is not a move. Write the card that it takes, such as 7H, or in Pyramid a pair, such as QSAH, or s to draw.'
    cannot-deal: 'No cards can be dealt: {rule, rule}.'
    nowhere-to-go: '{run, run, start} has no place to go.'
    nowhere-else: '{run, run, start} has no other place to go.'
    not-a-move: '{text, quoted} is not a move. Write a source and a target, such as 3a or 26v4, or s to deal.'
    no-such-place: This game has no place {text, quoted}.
    stray-count: A count goes only on a move between piles.
    suit-not-home: No foundation holds that suit.
    suit-not-named: A move from a foundation names its suit, as in h3s.
    illegal-move: Move {at}, {token, quoted}, is not legal.
    too-many-moves: 'The list is too long: it has more than 20,000 moves.'
    nothing-to-amend: There is no move to change.
    nothing-to-undo: There is nothing to undo.
    nothing-to-redo: There is nothing to redo.
    at-the-start: The game is at its start.
    undo-is-off: Undo is off in this game.
    already-given-up: This game is already given up.
    not-begun: A game begins with its first move.
    not-this-step: That is allowed, but try this first.
    not-a-deal: '{text, quoted} is not a deal number. Deals are whole numbers from 1 to {last}.'
    joke-deal: >-
      Deal {text} is a joke that Microsoft hid in its FreeCell. It was laid out by hand so that it cannot be
      won. Real deals start at 1.
    bad-board: The layout in this link is damaged or cut short, or is not one for this game.
    not-a-game: '{text, quoted} is not a game. Choose from {choices}.'
    not-a-contact: '{text, quoted} is not a contact link. Give one that starts with https:// or mailto:.'
    not-a-date: '{text, quoted} is not a date. A daily deal’s date looks like {today}.'
    before-first-daily: There is no daily deal for {date}. The first is that of {first, longDate}.
    not-the-guest: This game has a daily deal only when it is the guest, and on {date, longDate} it is not.
    daily-not-out: The daily deal for {date} is not out yet. Please come back on {date, longDate}.
    not-a-variant: '{text, quoted} is not a choice for {option}. {family} has {choices, anyOf}.'
    foreign-option: '{family} has no choice of {option}, so {text, quoted} means nothing here.'
    daily-and-deal: It names both a daily deal and deal {text, quoted}.
    daily-not-fetched: It could not be fetched. Check your connection, then reload this page.
    bad-practice: Its moves do not lead to a position to practise from.
    link-lacks: >-
      This link names no {part, select, game {game} deal {deal} moves {moves} other {}}. It may have been cut short.
    link-cut-short: This link is cut short at move {at} of {promised}. Some chat apps do that to long links.
    no-such-move: There is no move {text, quoted} in this game.
    left-empty: It gives no value for {option}.
    review-too-long: This game has more than {most} moves. A review shows only the first {most}.
    no-deal-given: Give the number of the deal.
    raced-elsewhere: You are racing this game on another device. Go on with it there.
    unknown-game: This version of the app has no game {text, quoted}. Try updating it.
    no-dailies: This game has no daily deals.

# Why a layout was refused. A "sign" is a card as it is written, such as 7H.
layout:
  of:
    at-line: Check {earlier, plural, =0 {line {line}} other {lines {earlier} and {line}}}.
    unknown-form: It is not in a form that this app knows. Write cards such as 7H or TS, a pile to a line.
    other-game: It is damaged, or is for another game.
    bad-row: Its cards do not line up with the piles. Write -- where a pile has no card.
    needs-every-card: It has ?? for cards that are not known, but this needs every card.
    unknown-in-sight: A card in {place, place} lies face up, so it cannot be ??.
    foundations-unclear: 'The foundations could be filled in more than one way. List their cards, as in h: AS 2S.'
    unpaired: 'Cards are cleared in pairs, so one of these is missing: {text}.'
    wrong-digits: It has {count} digits, and a deal needs {needed}.
    wrong-total: It has {count, cardCount}, and needs {needed}.
    too-many-cells: It has more than this game’s {most} cells.
    bad-pass: 'Say which pass through the stock it is, from pass: 1 to pass: {most}.'
    overfull: '{place, place, start} holds only one card.'
    layout-too-long: 'The layout is too long: the limit is 20 kB.'
    rows-or-piles: The lines do not show whether these cards go row by row or pile by pile.
    no-layout: There are no cards in it.
    bad-json: It is not the JSON of a layout, or is cut short.
    several-layouts: It holds more than one layout, or one pile twice.
    unknown-place: This game has no place {text, quoted}. Check that the right game is chosen.
    too-many-piles: It has more than this game’s {most} piles.
    unknown-card: '{text, quoted} in {place, place} is not a card. Write a rank and a suit, such as 7H or TS.'
    foreign-card: '{text, quoted} in {place, place} is of a suit that this game does not use.'
    missing-card: >-
      The {card, card} ({sign}) is missing{others, plural, =0 {} one {, and so is one other card} other {, and so are {others} other cards}}.
    extra-card: >-
      The {card, card} ({sign}) is there {copies, plural, =1 {twice} other {more than {copies} times}}: first in
      {first, place}, and again in {last, place}.
    wrong-rows: Its rows hold {found} cards. From the top, they need {needed}, with -- for a card that has gone.

# The page on which a player enters a layout.
entry:
  title: Your own layout
  description: Stuck in another app, or with real cards? Enter the position, and see if it can still be won, and how.
  open: Enter your own layout
  order: Order
  rows: Row by row
  piles: Pile by pile
  free: Where I tap
  pass: Pass through the stock
  how: Tap a place, then its cards, the deepest first. Cards that have left the table can be left out.
  pasteOnly: This game hides cards, so paste a deal or a position in which every card is known.
  remove: Remove
  way: 'This way takes {moves, moveCount}:'
  steps: Step through every move
  workedOut: '{count, plural, one {The other card counts} other {The other # cards count}} as played off the table.'
  group:
    cell: Cells
    foundation: Foundations
    stock: Stock, next card first
    waste: Waste, top card last
    discard: Cleared cards
  table: The layout
  deck: The deck
  card: '{card, card, start}'
  emptySlot: '{place, placeNoun, start}{row, plural, =0 {} other {, row #}}, empty'
  slot: '{place, placeNoun, start}{row, plural, =0 {} other {, row #}}: {card, card}'
  clear: Clear
  pasteTitle: Or paste it as text
  pasteLabel: 'Paste another program’s text, or type a pile to a line, such as 8H QD 10S. Other places start with Cells:, Stock: or Waste:.'
  read: Use this text
  ready: Every card is in place.
  isMicrosoft: This is Microsoft’s deal {deal}.
  asDeal: Play it as deal {deal}
  ask: Can it be won?
  verdict:
    winnable: Yes, it can be won.
    unwinnable: No. It is proved that it cannot be won.
    unknown: The computer could not tell. It may still be possible.
  alreadyOut: '{card, card, start} is already in {place, place}.'

# Why a hint's move is worth making. "moves" counts from this one to the one that does it.
reasons:
  of:
    wins: '{moves, plural, =1 {Wins the game.} other {The first of {moves} moves that win the game.}}'
    finishes-run: '{moves, plural, =1 {Finishes a run.} other {The first of {moves} moves that finish a run.}}'
    turns-card: >-
      {moves, plural,
      =1 {Turns a card{inSuit, select, true {, and keeps the suit together} other {}}.}
      other {The first of {moves} moves that turn a card in {place, place}.}}
    empties-pile: >-
      {moves, plural,
      =1 {Empties a pile{inSuit, select, true {, and keeps the suit together} other {}}.}
      other {The first of {moves} moves that empty {place, place}.}}
    room-for-king: >-
      {moves, plural, =1 {Makes room for a king.} other {The first of {moves} moves that make room for a king in {place, place}.}}
    sends-home: >-
      {moves, plural, =1 {One more card is home.} other {The first of {moves} moves that send the {card, card} home.}}
    frees-cell: '{moves, plural, =1 {Frees a cell.} other {The first of {moves} moves that free {place, place}.}}'
    plays-waste: >-
      {moves, plural, =1 {Brings a card into play.} other {The first of {moves} moves that bring a card from the waste into play.}}
    joins-suit: '{moves, plural, =1 {Joins cards of one suit.} other {The first of {moves} moves that join cards of one suit.}}'
    mends-break: >-
      {moves, plural, =1 {One card fewer is out of order.} other {The first of {moves} moves that leave one card fewer out of order.}}
    deals: '{moves, plural, =1 {The coach sees nothing better to do first.} other {Gets the piles ready for a deal.}}'
    draws: '{moves, plural, =1 {Shows more of the stock.} other {The coach would do this before it draws again.}}'
    chain: From here, {moves, cardCount} can go in a row.
    clears-peak: Clears a peak.
    clears-row: Clears a row.
    shows-cards: '{count, plural, =1 {Turns a card.} other {Turns two cards.}}'
    uncovers: Uncovers the {card, card}.
    clears-cards: '{count, plural, =1 {Clears one more card.} other {Clears two more cards.}}'
    goes-alone: A king needs no partner.
    thins-stock: That leaves fewer cards to go through.
    no-play: No card can go now.
    salvages: The coach sees no way to win any more, but more cards can still go.
    fetches-partner: It makes 13 with the {other, card}.
    fills-gap: Fills an empty pile, so that you can deal.
    toward-win: It is on the way to a win.
    rearranges: The coach sees no way to a new card or a win yet, so this only rearranges the piles.
    nothing: The coach sees nothing useful to do from here.
    # These follow "Draw until the 6 of hearts comes up."
    fetches: That card can go {target, target}.
    fetches-to-turn: That card helps to turn one in {place, place}.
    # A move by its use. The card is one that a later move takes.
    frees-card: This sets the {card, card} free to move.
    uncovers-place: This uncovers the {uncovered, card}, so that the {card, card} can go on it.
    makes-room: This clears {place, place} for the {card, card}.
    makes-place: This gives the {card, card} a card to go on.
    joins: The cards can then move together, with the {card, card}.
    safe-home: No other card needs it, so it is safe to send home.
  # What is wrong with another move: the obvious one, a costly one in a review, or one that fails a puzzle.
  against:
    takes-place: Then the {card, card} cannot go on the {spot, card}.
    buries: That buries the {card, card}, which the better plan moves.
    misplaces: The better plan has another place for the {card, card}.
    takes-room: That takes up {place, place}, and the better plan needs the room.
    misses-win: After that, the coach no longer sees a sure win.
    dead-end: After that, the coach sees no way on.
    misses-run: The better plan finishes a run first.
    misses-turn: That way turns no card, though one in {place, place} could be turned.
    fewer-gaps: That way ends with fewer empty piles.
    uses-only: That uses your only free {colour, select, red {red } black {black } any {} other {}}{card, rankName}.
    fewer-joins: That way leaves fewer cards joined in one suit.
    still-useful: In a pile, the {card, card} could still hold another card.
    hides-more: The better plan turns a card in {place, place}, which has more face down.
    hides-fewer: The better plan turns a card in {place, place}, which has fewer face down and so is sooner empty.
    leaves-card: That way does not bring the {card, card} into play.
    fewer-home: That way gets fewer cards home.
    uses-up: That way uses up the {card, card}, which the {other, card} may need.
    strands: After that, no card is left that can clear the {card, card}.
    leaves-covered: That way leaves the {card, card} covered.
    clears-fewer: '{count, plural, =0 {That way clears no card} other {That way clears {count, cardCount}}}, and the better plan clears {better}.'
    turns-fewer: That way turns fewer cards.
    fewer-fits: That way, the next new card is less likely to fit.
    unclear: The coach rates that lower, though no single thing on the table shows why.
    comes-later: The plan makes that move too, a little later.
    can-wait: That move can wait, since it will still be there afterwards.
    as-good: That is about as good.
    loses: After that, the game cannot be won.
    needless: The solution spends no move on that card, and there is none to spare.
    too-soon: The solution moves that card only later.
    no-nearer: It brings the goal no nearer, and there is no move to spare.
    ends-chain: A draw ends the chain.
    runs-out: Every way on from there gets stuck.

hint:
  drawUntil: Draw until the {card, card} comes up.
  drawn: There is the {card, card}.
  whyNot: Why not move the {card, card} from {from, place} to {place, place}?
  whyNotTake: Why not take the {card, card}?
  whyNotPair: Why not pair the {card, card} with the {other, card}?
  closeCall: It is a close call, though.
  showPlan: Show the plan
  step: Step {step} of {steps}.
  planEnds: This is where the plan ends. None of it has been played.
  isSure: Nothing is hidden, and the win is sure.
  finishAssists: Finish counts as help.
  finish: Finish
  # Before a hint that is not the first for its position.
  standing:
    as-good: Another move, about as good.
    weaker: Another move, which the coach rates lower.
    longer: Another move. The win found this way takes {more, moveCount} more.
    no-other: No other good move was found.

coach:
  peek: Peek
  peeked: For this move, the computer looked at the hidden cards.
  solverKnows: The computer has seen the hidden cards.
  failed: The coach could not be started. Please try again.
  chance: 'Chance: {percent}% (estimate)'
  playing: The coach is playing this deal…
  beside: You took {own, moveCount}; {won, select, true {the coach took {moves}.} other {the coach lost this one.}}
  beaten: You beat the coach!
  knowsNow: Hints now know the hidden cards.

moves:
  advice: Move {run, run} from {from, place} {target, target}.
  takeAdvice: Take the {card, card}.
  pairAdvice: Pair the {card, card} with the {other, card}.
  stockAdvice:
    deal: Deal from the stock.
    draw: Draw from the stock.
    recycle: Turn the waste over.
  # In a list of moves. A card is a sign, such as 7♥.
  toCard: '{card} to {onto}'
  toPlace: '{card} to {place, place}'
  home: '{card} home'
  stockInShort:
    deal: Deal
    draw: Draw
    recycle: Turn over

# What a screen reader says. Together these must be enough to play without seeing the table.
table:
  label: Card table
  help: Arrow keys move between cards. Enter picks up and puts down. Question mark lists the keys.
  placeLabel: >-
    {place, placeNoun, start}, {count, plural, =0 {empty} other {{count, cardCount}}}{isSorted, select, true {, sorted} other {}}
  partlyHiddenLabel: '{place, placeNoun, start}, {faceDown} face down, {faceUp} face up'
  topCardLabel: '{card, card, start}, {place, place}'
  runLabel: '{card, card, start}, {place, place}, run of {count}'
  coveredCardLabel: '{card, card, start}, {place, place}, under {count, cardCount}'
  startsAt: 'Foundation, empty, first card: {rank, select, 1 {ace} 11 {jack} 12 {queen} 13 {king} other {{rank}}}'
  holding: Holding {run, run}.
  canGo: It can go {targets, anyOf}.
  # One of the targets in "canGo".
  oneTarget: '{target, target}'
  cannotGo: It has no place to go.
  putBack: Put back.
  hasCards: '{place, place, start} has {count, cardCount}.'
  shows: '{place, place, start} shows the {card, card}.'
  allHome: Every card is home.
  foundations: The foundations have {home} of {all} cards{tops}.
  # In "foundations", once for each foundation that has changed.
  foundationTop: ', up to the {card, card}'
  moved: Moved {run, run} from {from, place} {target, target}.
  drew: >-
    {count, plural,
    =1 {Drew the {first, card}.}
    =2 {Drew the {first, card}, then the {second, card}.}
    other {Drew the {first, card}, then the {second, card}, then the {third, card}.}}
  recycled: Turned the waste over.
  dealt: Dealt.
  draw: Draw
  cardCount: '{count, cardCount}'
  passes: '{count, plural, =1 {Last pass} other {# passes left}}'
  chain: 'Chain: {count}'
  landmark: '{landmark, select, peak {Peak cleared} row {Row cleared} other {}}{bonus, plural, =0 {} other { +#}}'
  rowCardLabel: '{card, card, start}, row {row}, {isCovered, select, true {covered} other {free}}'
  rowBackLabel: Face-down card, row {row}
  free: The {card, card} is free.
  cleared: Took the {first, card}{isPair, select, true { and the {second, card}} other {}}.
  partner: It makes 13 with the {other, card}.

board:
  opened: '{game}, {attempt, attempt}.'
  stepped:
    undone: Undone.
    redone: Redone.
    restarted: Back at the start.
    taken-up: Playing again.
  youWon: You won in {moves, moveCount}!
  stuck: 'Stuck: no move helps from here.'
  score:
    moves: Moves
    par: Par
    points: Points
    cards-left: Cards left
    balance: Balance
    bank: Bank
    # How many cards are out of order.
    time: Time
    time-left: Left
    to-beat: To beat
    moves-left: Moves left
    rating: Rating
  undo: Undo
  restart: Restart
  review: Review
  newGame: New game
  playAgain: Play again
  play: Play
  keepPlaying: Keep playing
  resume: Resume
  result: Result
  scored: '{label}: {figure}'

commands:
  label:
    undo: Undo
    redo: Redo
    try-again: Try again
    hint: Hint
    show-me: Show me
    play-shown: Play it
    skip: Skip
    next: Next
    daily: Daily
    new-game: New game
    step: Step
    stop: Stop
    concede: Give up
    pass-on: Pass it on
    verdict: Result
    menu: Menu
    this-game: This game
    more: More
    back: Back
    restart: Restart
    give-up: Give up
    solution: Show solution
    review: Review this game
    games: Choose a game
    choose-deal: Deal number
    reset-bank: Reset the bank
    choose-puzzles: Choose puzzles
    mistakes: Your mistakes
    copy-link: Copy link
    copy-invitation: Copy link
    copy-game: Copy a link to the game
    copy-move: Copy a link to this move
    copy-moves: Copy the moves
    paste: Paste a move list
    calendar: Daily deals
    train: Puzzles
    race: Race friends
    stats: Statistics
    setup: Set up for somebody else
    history: Statistics and history
    sync: Other devices
    rules: How to play
    keys: Keys
    looks: Looks
    settings: Settings
    other-games: Back to the table
    install: Install
    about: About
    update: Update the app

keys:
  name:
    left: Left
    right: Right
    up: Up
    down: Down
    enter: Enter
    space: Space
    escape: Esc
  # A key that is pressed with others.
  withCommand: Ctrl/Cmd+{key}
  withShift: Shift+{key}
  clearingHelp: Arrow keys move between cards. Enter takes a card, and D draws. Question mark lists the keys.
  nextFree: Go to the next free card
  otherRow: Go to another row, or down to the stock
  take: Take the card
  pair: Pick a card, then its partner. A king goes at once
  takeFromPile: Take that pile’s top card
  stockCard: Pick the stock’s top card
  nextPlace: Go to the next place
  alongPile: Go along a pile, to take more cards or fewer
  pickUp: Pick up, then put down. Twice on one card sends it to its best place
  putBack: Put the cards back
  pile: Pick up from that pile, or put down on it
  cell: The same for a cell
  foundations: Put down on the foundations
  reserve: Pick up from the reserve
  waste: Pick up from the waste
  stock: >-
    {feeds, select, waste {Use the stock} other {Deal from the stock}}
  effect:
    hint: Hint
    undo: Undo
    redo: Redo, also with Ctrl or Cmd
    keys: Show these keys

help:
  refusal:
    already-won: The game is already won.
    racing: You are racing this deal, so there is no help until you are done.
    off-in-contest: Hints are off in {mode, select, challenge {a challenge} race {a race} other {this game}}.
    no-moves: There are no moves to review yet.
  thinking: Thinking…
  guess: 'A guess: {advice}'
  nothingToTry: There is no new move to try.
  deadDeal: '{deal, dealName, start} cannot be won. The computer has tried every possibility.'
  deadDealHint: This deal cannot be won, so no move leads to a win.
  goBack: Back to the last winnable position
  wentBack:
    certain: This is the last position that can be won.
    known: This is the last position that is known to be winnable.
    none: The computer found no win from any earlier position.
  noSolution: The computer found no win from here. There may still be one.
  showingSolution: Showing a solution.
  indicator:
    winnable: Winnable
    unwinnable: Lost
    unknown: Unknown
    checking: Checking…
  indicatorSaid: 'Position: {verdict}.'
  dailyTitle: Take help on the daily?
  dailyText: >-
    A win with hints or the solution earns only the lowest medal, Won. So does any later win of this deal.
    It still counts for your streak, and a medal that you already have stays.
  dailyNo: Keep trying
  dailyYes: Take help
  givenAway: You have seen hints, a solution or a review of this deal, so a win will count as assisted.
  assisted: 'Assisted: you had help with this deal.'

# Only a proved par is ever called the fewest.
par:
  verdict:
    winnable: Winnable
    unwinnable: Cannot be won
    unknown: Not known
  meaning:
    unwinnable: It is proved that this deal cannot be won.
    unknown: The computer could not tell whether this deal can be won.
    proved: 'Par is {par}, the fewest moves that can win this deal. That is proved.'
    found: Par is {par}, the shortest win that the computer found. There may be a shorter one.
  against:
    over: '{by, moveCount} over par.'
    under: '{by, moveCount} under par.'
    beaten: You beat par by {by, moveCount}!
    level: '{isProved, select, true {On par: no win takes fewer moves.} other {You matched par.}}'

play:
  selling: Free and offline, with no ads.
  needsScript: The table needs JavaScript.
  badLink: This link has a mistake
  badDaily: That daily deal cannot be opened
  toTable: Go to the table
  toDailies: See the daily deals
  wasGivenUp: '{attempt, attempt, start} was given up.'
  isWaiting: '{attempt, attempt, start} is unfinished.'
  raceWasOver: The race was already over, so its result stays as it was.
  goBackToIt: Go back to it
  gaveUp: You gave up {attempt, attempt}.
  didNotFinish: The race ended before you had finished.
  takeUp: Take it up again
  wonTitle: You won!
  playedOut: 'That is as far as this game goes. {label}: {figure}.'
  won: You won in {moves, moveCount}.
  practice: This is practice, so it is not in your statistics.
  linkCopied: The link to {attempt, attempt} is copied.
  movesCopied: The moves are copied, in the standard form for FreeCell.
  dealTitle: Play a numbered deal
  dealSubtitle: The game on the table is kept.
  dealLabel: Deal number, from 1 to {last}
  offerGames: What would you like to play?
  offerLesson: New here?
  playedBefore: Played before, in the browser or on another device?
  takeLesson: Learn SpiderCells in a minute
  raceIsOn: Your race is still on.
  backToRace: Back to the race
  dailyWaiting: Today’s deal is waiting
  medal: '{medal, select, won {Daily won} other {{medal, medal} medal}}'
  bestStands: 'Your best stands: {best, dailyResult}.'
  nextGoal: '{medal, medal} takes {most} moves or fewer.'
  streak: 'Streak: {days, dayCount}.'
  begunLate: Begun after its date, so it adds nothing to your streak.
  nextDaily: 'Next daily: {game}'
  allDailiesWon: You have won all your dailies for today.
  trophyAhead: '{more, plural, one {One more day wins} other {{more} more days win}} the {trophy, medal} trophy for {month, datePart, month}.'

chooser:
  allWinnable: New game deals only games that can be won.
  search: Search by name
  # Words that a search may add to the name of any game.
  commonWords: solitaire patience
  noMatch: No game here is called {text, quoted}. These are the ones we have.
  recent: Your recent games
  more: More games
  like: Like {name}
  takes: About {minutes, plural, one {a minute} other {# minutes}}
  # Of all shuffles, not of those that New game gives.
  share: '{kind, select, nearlyAll {Nearly all} about {About {percent}% of} atLeast {At least {percent}% of} other {}} deals can be won'
  method: Times are estimates, at {move} seconds a move and {draw} a draw. The shares come from a sample of deals, which the computer played with every card known.
  optionsOf: Options for {name}
  start: Play
  resume: Continue
  eachWaits: Each one waits where you left it.
  leftOff: '{attempt, attempt, start}, {moves, moveCount} so far'
  levels: Level of new games
  levelChosen: New games will be {grade}.

# What went well in a win.
achievements:
  title: Achievements
  toEarn: Still to earn
  progress: '{has} of {needs}'
  newOne: New achievement
  newTrophy: New trophy
  more: 'Also earned: {count, plural, one {one achievement} other {# achievements}}'
  # Those about one family are in its words.yaml.
  of:
    first-win:
      name: Off the mark
      line: Win a game.
    no-undo:
      name: No looking back
      line: Win without undo or help.
    explorer:
      name: Explorer
      line: Win three different kinds of solitaire.
    puzzle:
      name: Cracked it
      line: Solve a puzzle at the first try, without help.
    own-layout:
      name: Home-made
      line: Win a layout of your own.
    comeback:
      name: Comeback
      line: Win without help after three losses in a row at that game.
    shorter:
      name: Short cut
      line: Win a deal again in fewer moves, without help.
    own-mistake:
      name: Lesson learned
      line: Solve a puzzle made from one of your own mistakes, without help.
    challenge:
      name: Challenge accepted
      line: Win the deal of a challenge, without help.
    race:
      name: First place
      line: Win a race against another player, without help.
    three-dailies:
      name: Hat-trick
      line: Win three daily deals of one date.
    run:
      name: On a roll
      line: Win one game five times in a row, without help.
    hard:
      name: Uphill
      line: Win a Hard deal without help.
    every-level:
      name: Step by step
      line: Win one game at Easy, Medium and Hard, without help.
    gold:
      name: Golden day
      line: Earn Gold or better in a daily deal.
    coach:
      name: Star pupil
      line: Beat the coach on a deal, without help.
    main-games:
      name: Grand tour
      line: 'Win each of these: {games}'
    hard-no-undo:
      name: Sure-footed
      line: Win a Hard deal without undo or help.
    hard-puzzle:
      name: Far-sighted
      line: Solve a puzzle rated 1800 or more at the first try, without help.
    under-par:
      name: Ahead of the computer
      line: Beat par in a game that hides no card, without help.
    every-game:
      name: Round the world
      line: Win every kind of solitaire here.

feats:
  bestTime: 'Your best time: {time}.'
  firstWin: Your first win at {game}!
  of:
    fewest-moves: 'A personal best: your fewest moves, {count}.'
    most-points: 'A personal best: {count} points.'
    longest-run: '{count} wins in a row, your most ever.'
    run: '{count} wins in a row.'
    clean: Won with no hints and no undo.

train:
  title: Puzzles
  description: Short solitaire puzzles with proved answers, chosen to suit you.
  opening: Finding a puzzle…
  name: Puzzle {id}
  choose: Choose puzzles
  allGames: All games
  goalLabel: Goal
  allGoals: All goals
  goalName:
    win: Win
    empty-pile: Empty a pile
    finish-run: Finish a run
    turn-card: Turn a card
    longest-chain: Make the longest chain
    only-move: Find the only move
  tally: 'Solved without help: {solved} of {all}'
  toPuzzle: To the puzzle
  mistakeName: '{deal, dealName, start}, move {move}'
  goal:
    win: Win in {moves, moveCount}
    empty-pile: Empty a pile in {moves, moveCount}
    finish-run: Finish a run in {moves, moveCount}
    turn-card: Turn a card in {moves, moveCount}
    longest-chain: Take {moves, cardCount} in a row
    only-move: Find the only move that can win
    keep-winnable: Find a move that can still win
    best-move: Find a move that wastes nothing
  wrong:
    win: That cannot win in {moves, moveCount}.
    empty-pile: That cannot empty a pile in {moves, moveCount}.
    finish-run: That cannot finish a run in {moves, moveCount}.
    turn-card: That cannot turn a card in {moves, moveCount}.
    longest-chain: That cannot take {moves, cardCount} in a row.
    only-move: After that move, the game cannot be won.
    keep-winnable: After that move, the game cannot be won.
    best-move: That move is not on a shortest way to win.
  # The last move of a solution.
  purpose:
    win: That wins the game.
    empty-pile: That empties the pile.
    turn-card: That turns a card.
    longest-chain: That ends the longest chain.
    finish-run: That finishes the run.
  othersLose: Every other move loses the game.
  checking: Checking that move…
  cannotTell: The app could not tell whether that move works. You can undo it and try another.
  solved: '{withHelp, select, true {Solved, with help.} other {Solved!}}'
  ratingNow: Your rating is now {rating} ({isUp, select, true {up} other {down}} {by}).
  unrated: Only a first try without help changes your rating.
  alreadySolved: This puzzle is solved. Press Next for another.
  goBackFirst: Press Try again or Undo first.
  changesNothing: That move would change nothing.
  atTheStart: The puzzle is at its start.
  noSuchPuzzle: There is no puzzle {text, quoted} on this device, so here is your next one.
  retired: Puzzle {id} was mostly counting cards home, so it has been taken out. Here is your next one.
  noSuchPair: '{game} has no puzzles with the goal {text, quoted}.'
  onlyHere: This puzzle comes from one of your own games, so a link to it would not work for others.
  ratingMeaning: Your rating is {rating}. Only your first try at a puzzle counts, and only without help.
  puzzleRating: >-
    This puzzle is rated about {rating}. That is an estimate from how computer players fare, not measured on people.
  ownIsUnrated: Puzzles from your own games are not rated.
  mistakesMeaning: >-
    {count, plural,
    =0 {Review a game of SpiderCells or FreeCell, and its worst moves come here as puzzles.}
    other {These are the moments at which your reviewed games went wrong. Can you do better now?}}
  mistakeKind: '{isLosing, select, true {Lost the game} other {Cost moves}}'
  mistakeState: '{isSolved, select, true {Solved} other {Not solved yet}}'
  toHistory: Choose a game to review

# A daily's result, as it is shared. It gives away neither a move nor the deal's number.
dailyShare:
  heading: '{game} · Daily deal · {date, longDate}'
  result: >-
    {result, dailyResult} against par {par}{side, select, over { (+{by})} under { (-{by})} level {} other {}}
  streak: 'Streak: {days, dayCount}'

daily:
  title: Daily deals
  description: A new solitaire deal every day, the same for everyone, and always winnable.
  today: Today
  date: '{date, datePart, weekdayAndDate}'
  tooEarly: The first daily deals come on {first, longDate}. Is this device’s date right?
  countdown: New deals in {hours, plural, =0 {{minutes} min} other {{hours} h {minutes} min}}
  notPlayed: Not played
  inProgress: In progress
  givenUp: Given up
  result: '{best, dailyResult}'
  guest: Guest game
  share: Share {game}
  calendar: Calendar
  calendarFor: Calendar for
  guests: Each day’s guest game
  currentStreak: Current streak
  bestStreak: Best streak
  yourStreak: Your streak
  streakState: >-
    {isSafe, select,
    true {Today is won, so your streak is safe.}
    other {Win any one of today’s deals to {days, plural, =0 {start a streak} other {keep your streak}}.}}
  cabinet: Trophies
  cabinetNote: >-
    Each month has one, for the days on which you won any daily: Bronze for {bronze}, Silver for {silver}, Gold for
    {gold}, and Perfect for all. Days that you catch up on count too.
  trophy: '{trophy, medal} trophy'
  noTrophy: No trophy yet
  daysOfMonth: '{won} of {days, dayCount} won'
  nextTrophy: '{more} more for {trophy, medal}'
  earlier: Earlier month
  later: Later month
  thisMonth: This month
  month: '{date, datePart, monthAndYear}'
  weekday: '{date, datePart, shortWeekday}'
  day: '{date, longDate}: {state}{isWonElsewhere, select, true {, won in another game} other {}}{isLate, select, true {, played late} other {}}'
  streakNote: >-
    Any past day can earn a medal. To extend your streak, win any game’s daily that you began on its own date. Those days have
    a frame.
  medals: Medals
  goal: <strong>{medal, medal}:</strong> <most/>
  atMost: '{most, moveCount} or fewer'
  won: '<strong>Won:</strong> any other win, or one with help'
  elsewhere: <strong>Won</strong> in another game
  begun: <strong>Begun,</strong> and not yet won
  medalsNote: 'Play again as often as you like: your best stands. Once you have seen a hint, a solution or a review of a daily, later wins earn only Won.'
  # The signs on a gold, a silver and a bronze medal.
  medalSigns: G S B
  begins: '{game} has daily deals from {first, longDate}.'

stats:
  title: Statistics
  description: Your solitaire statistics and history, kept on your own device.
  emptyPicture: Four aces.
  emptyTitle: No games yet
  emptyText: Play your first game, and your wins, streaks and progress will appear here.
  allGames: All games
  level: Level
  allLevels: All levels
  noLevel: Level unknown
  ownLayouts: Your own layouts
  byGame: By game
  byLevel: By level
  filters: Filters
  showAll: Show everything
  period: Period
  allTime: All time
  lastDays: '{days, plural, =1 {Today} other {Last {days} days}}'
  withHints: Games with hints
  counted: Counted
  leftOut: Left out
  withoutHelp: Without hints
  data: Data
  moreFigures: More figures
  onlyWins: Counting only wins
  figure:
    played: Played
    won: Won
    win-rate: Win rate
    current-streak: Current streak
    best-streak: Best streak
    time-played: Time played
    fewest-moves: Fewest moves
    best-points: Best points
    best-time: Best time
    median-time: Typical time
    over-par: Average moves over par
    clean-wins: Wins without hints or undo
    races-won: Races won
    best-score: Best
    mean-score: Average
  seconds: '{count} s'
  minutes: '{count} min'
  hours: '{count} h'
  rateNote: >-
    Win rate and streaks count games won ({won}) and given up ({lost}). A game in progress is not a loss, nor is a deal
    that is proved unwinnable.
  parNote: Moves over par leaves out {wins, plural, one {{wins} win} other {{wins} wins}} whose par is not known.
  movesTimeline: Moves through time
  timeline: Moves over par through time
  distribution: Wins by moves over par
  activity: A year of play
  column:
    date: Date
    overPar: Moves over par
    trend: Trend
    wins: Wins
    month: Month
    days: Days played
    games: Games
    won: Won
  noWins: This fills in as you win games.
  timelineCaption: >-
    {perPoint, plural, =1 {Each dot is a win} other {Each dot averages {perPoint} wins}}. The line is the trend:
    the average of the last {trend} dots. Lower is better.
  accuracy: Accuracy through time
  accuracyCaption: >-
    {perPoint, plural, =1 {Each dot is a game} other {Each dot averages {perPoint} games}}: the share of your own moves that
    {adviser, select, coach {kept up your chance, by the coach’s estimate} other {wasted nothing}}. The line is the trend.
  noAccuracy: This fills in while the page is open, as the app goes over your finished games.
  puzzleRating: Puzzle rating
  ratingCaption: >-
    Your rating is {rating}. You solved {solved} of {all} at the first try. The puzzles’ own ratings are estimates, not
    measured on people.
  toPuzzles: Solve puzzles
  distributionCaption: How many of your wins came how close. The first bar is par or better.
  activityCaption: You played on {days, dayCount} in these twelve months.
  gamesADay: 'Games a day:'
  gamesOnDay: '{date, longDate}: {games, gameCount}'
  longDate: '{date, longDate}'
  shortDate: '{date, shortDate}'
  shortMonth: '{date, datePart, shortMonth}'
  history: History
  listLabel: Show
  everyKind: Every game
  chosenOnly: Chosen game
  delete: Delete
  deleted: >-
    Deleted {attempt, attempt}{earlier, plural, =0 {} one {, and one game before it} other {, and {earlier} games before it}}.
  outcomeLabel: Outcome
  anyOutcome: Any
  outcome:
    won: Won
    lost: Given up
    unfinished: Did not finish
    playing: In progress
    unwinnable: Could not be won
  newer: Newer
  older: Older
  reviewPasted: Review a pasted move list
  rowAction: '{action}: {game}, {attempt}'
  movesAndPar: '{moves, moveCount}, par {par}'
  playedOn: '{date, datePart, briefDate}'
  time: time {time}
  assisted: assisted
  undos: '{undos, plural, one {{undos} undo} other {{undos} undos}}'
  range: '{first}–{last} of {all}'
  count: '{all, plural, =0 {No games match these choices.} other {{all, gameCount}}}'
  bestsNote: A win with help sets no best.
  deleteTitle: Delete this game?
  keepGame: Keep it
  losesMedal: Your medal for {date, shortDate} ({medal, medal}) would go with it.
  losesStreak: Your streak would be {current, dayCount}, and your best streak {best, dayCount}.
  losesTrophy: You would lose the {trophy, medal} trophy for {month, datePart, month}.
  notWon: Not won
  scoreNote: Every finished game counts, won or not, but one with help sets no best.
  lowerIsBetter: Lower is better.

data:
  title: Your data
  text: >-
    Your games are kept in this browser, and on any device that you pair with it. A backup keeps them safe. Importing one
    joins its games with those that are here.
  exportBackup: Export backup
  importBackup: Import backup
  exportHistory: Export history as CSV
  erase: Erase everything
  file: Backup file
  progress: Progress
  eraseTitle: Erase everything?
  eraseText: >-
    This removes every game, medal, streak, puzzle rating and setting from this browser. It cannot be undone, except by importing a
    backup.
  erasePairedText: >-
    This device is paired. You can erase it alone, and the others keep their games. Or you can erase them all: each is
    erased when it is next opened, within 30 days. Either way it cannot be undone, except by importing a backup.
  eraseNo: Keep my games
  eraseYes: Erase
  doing:
    reading: Reading the file…
    replaying: Replaying the games…
    saving: Saving…
    backup: Making the backup…
    history: Making the file…
    erasing: Erasing…
  nothingChanged: Nothing was changed.
  noFile: No file was made.
  nothingErased: Nothing was erased.
  added: '{added, plural, =0 {No new games.} other {Added {added, gameCount}.}}'
  updated: Brought {updated, gameCount} up to date.
  alreadyHere: >-
    {alreadyHere, plural, one {{alreadyHere} game was} other {{alreadyHere} games were}} already here.
  forked: >-
    {count, plural,
    =1 {{deal, dealName, start} was played on in two different ways. Both games are kept.}
    other {{count} games were played on in two different ways. Both ways of each are kept.}}
  removed: Removed {removed, gameCount} that you had deleted elsewhere.
  leftOut: Left out {leftOut, gameCount} that you had deleted.
  kept: Kept {kept, gameCount} that only a newer version of the app can show.
  addedTries: Added {tries, plural, one {{tries} try} other {{tries} tries}} at puzzles.
  holdsTries: It has your {tries, plural, one {try} other {{tries} tries}} at puzzles too.
  restored: Restored {settings, plural, one {{settings} setting} other {{settings} settings}}.
  madeBackup: Made a backup of {games, gameCount}.
  holdsDamaged: >-
    It also holds {unreadable, plural, one {{unreadable} damaged record} other {{unreadable} damaged records}}, which
    import will pass over.
  tooLargeToImport: It is over 100 MB, which is more than this version can import.
  madeHistory: Made a CSV file of your history.
  erased: Everything is erased.
  erasedEverywhere: Everything is erased here. Your other devices will be erased when they are next opened.
  problem:
    worker-failed: The app could not finish this. Reload the page and try again.
    storage-unreachable: Storage could not be reached.
    storage-blocked: This browser is blocking storage.
    storage-full: Storage is full.
    storage-newer: A newer version of the app has saved games here. Update the app first.
    storage-damaged: Storage could not be read.
    file-too-large: 'The file is too large: a backup can be at most 100 MB.'
    file-too-intricate: >-
      This file is not a SpiderCells backup. A backup has at most 32 levels of brackets, two million lists and
      objects, and twelve million values.
    file-unreadable: The file could not be read. It may have been moved or deleted.
    file-empty: The file is empty.
    file-cut-short: 'The file is cut short: its end is missing. Copy or export it again.'
    not-a-backup: This file is not a SpiderCells backup. Choose the .json file that Export backup made.
    not-json: 'The backup is damaged: it is not valid JSON.'
    newer-backup: This backup comes from a newer version of SpiderCells. Update the app, then import it.
    bad-section: 'The backup is damaged: its "{field}" is missing or wrong.'
    bad-entry: >-
      {list, select, games {Game} deals {Solved deal} current {Current game} tries {Puzzle try}
      mistakes {Puzzle} lineages {Game history} choices {Setting} measures {Level or accuracy} other {Challenge}} {entry} in
      the backup cannot be used.
    repeated-id: Game {entry} in the backup has the id of an earlier game, but differs from it.
    bad-field: Its {field, quoted} is missing or wrong.
    no-fields: It has no fields.
    illegal-step: Step {at} is not legal.
    moves-missing: Some of its moves are missing.
    wrong-result: Its result does not match its moves.
    not-a-win: Its line does not win.
  bringBack: Bring back what I deleted

sync:
  description: Take your solitaire games to your other devices, with no account.
  pairingTitle: Keep devices in step
  state:
    unpaired: >-
      Pair your devices, and your games follow you. Put one down in the middle of a game, and go on with it on another.
      There is no account.
    no-broker: >-
      This site has no server for pairing, so it cannot keep devices in step. You can still send your games by hand.
    connecting: Connecting…
    offline: The server is out of reach. Your games are safe here, and are sent when it is back.
    refused: The server is turning this device away, perhaps because it is full. Your games are safe here.
    alone: No other device has joined yet.
    receiving: Receiving your games. Keep both devices open.
    sending: Sending your latest moves…
    sent: Your latest moves are sent. Older games go across whenever two devices are open together.
  devices: Paired devices
  kind:
    iphone: iPhone
    ipad: iPad
    android: Android device
    mac: Mac
    windows: Windows computer
    chromebook: Chromebook
    linux: Linux computer
    other: Device
  openNow: Open now
  heardJustNow: Last heard just now
  # "when" is such as "5 minutes ago" or "yesterday".
  lastHeard: Last heard {when}
  games: '{games, gameCount}'
  pairADevice: Pair a device
  scan: Point the other device’s camera at this code, or open the link there. In an installed app, paste the link on this page.
  pairingCode: QR code for pairing
  pairingLink: Pairing link
  keepSecret: Whoever has this link can read and change your games. Keep it to yourself.
  joinTitle: Pair this device?
  joinText: >-
    The games here and on the device that made the link will be joined, and kept in step. Whoever has the link can
    read and change them, so pair only with a link of your own.
  leavesEarlier: This device will leave the pairing that it is in now.
  alreadyPaired: This device is already paired
  openElsewhere: Open the link on the device that you want to add.
  pair: Pair
  unpair: Unpair
  unpairTitle: Stop keeping in step?
  unpairText: >-
    Every device keeps the games that it has. Choose all devices if one is lost, or if somebody else has the link. You
    can then pair again, with a new link.
  stayPaired: Stay paired
  thisDevice: This device
  allDevices: All devices
  unpairing: Unpairing…
  ended:
    old-link: That pairing link no longer works. Make a new one on your other device.
    unpair: This device is no longer paired. Its games stay here.
    erase: Everything here was erased, as you asked on another device.
    full: This device could not be paired, because eight others already are.
  playedElsewhere: '{attempt, attempt, start} is being played on your other device.'
  goToIt: Go to it
  byHandTitle: Send games by hand
  sendText: Send all your games once, as a file or by copying. They are joined with the games that the other device has.
  send: Send my games
  copy: Copy
  saveFile: Save as a file
  copied: Your games are copied. In the other app or browser, choose Bring my games over, and then Paste.
  saved: The file is saved. On the other device, open this page and choose that file.
  bringTitle: Bring my games over
  paste: Paste
  chooseFile: Choose a file
  pasteLabel: Or paste your games or a link here
  pasteByHand: Paste into the box instead.
  bring: Bring over
  carryTitle: Carry one game
  carryText: A link or a QR code takes a game in progress to another device.
  carry: Get link
  attempt: '{attempt, attempt, start}'
  gameLink: Link to the game
  gameCode: QR code for the game
  openGameLink: >-
    {hasCode, select,
    true {Point the other device’s camera at this code, or open the link there.}
    other {Open this link on the other device. The game is too long for a QR code.}}
  playHere: Play it here
  problem:
    newer: One of your devices has a newer version of SpiderCells. Update the app here.
    refused: Something from another device could not be used, and was left out. Update the app on all your devices.
    too-long: One game has too many moves to be sent this way. Send your games by hand to take it along.
    too-long-for-link: This game has too many moves for a link. Send your games by hand instead.
    bad-pairing-link: This pairing link is damaged or cut short. Copy it again from your other device.
    bad-game-link: This link to a game is damaged or cut short. Copy it again from your other device.
    not-games: That is neither your games nor a link to SpiderCells. On the other device, choose Send my games, and then Copy.
  untold: The server is out of reach, so your other devices have not been told yet. Open the app here again when it is back.
  seeWhich: You can see which devices have yet to be erased.
  notYetErased: Not yet erased
  notYetUnpaired: Not yet unpaired
  awaited: Each device stays in this list until it has answered, which one with an older version of the app cannot do. Whenever the app is open here it asks again, until {date, longDate}.
  stopWaiting: Stop waiting
  stopWaitingText: This device will stop telling them. One that has not heard may keep its games, and stay paired with the rest.
  remove: Remove
  removeTitle: Remove this device?
  removeText: It keeps its games, and your other devices take nothing more from it. It may still be able to read theirs, so if somebody else may have it, unpair all devices instead.
  title: Other devices

looks:
  choosePhoto:
    back: For the cards
    table: For the table
  removePhoto:
    back: Remove the cards’ photo
    table: Remove the table’s photo
  photoLimit: Up to {most} MB.
  photoStays: Your photos stay on this device, and are not synced or backed up.
  problem:
    too-large: That file is larger than {most} MB. Choose a smaller photo.
    too-many-pixels: That photo has more than {most} megapixels. Choose a smaller one.
    no-picture: That file is not a picture that this browser can open. Choose a JPEG or PNG photo.
  noRoom: The photo could not be saved, because this browser’s storage is full or blocked.

settings:
  play: Play
  lead:
    usual: As usual
    points: Points
    moves: Moves
    time: Time
    nothing: Nothing
  browsersLanguage: As in the browser
  label:
    language: Language
    simple: Simple mode
    englishLetters: English letters on the cards
    face: Card face
    pattern: Card back
    texture: Table
    table: Table colour
    back: Back colour
    largeIndices: Larger numbers and suits
    fourColours: Four-colour deck
    highContrast: High contrast
    leftHanded: Left-handed layout
    hideClock: Hide the clock
    speed: Animation speed
    sounds: Sounds
    haptics: Vibration
    tapToSelect: Tap to select, tap to place
    lead: Above the cards, show first
    autoplay: Send cards home for me
    indicator: Show if I can still win
    chance: Show my chance of winning
    anyDeal: Allow any deal
    noShortcuts: Ignore letter and number keys
  meaning:
    simple: The largest cards, three buttons and easy deals, with no clock or scores.
    englishLetters: A, J, Q and K, in place of those of your language.
    largeIndices: Easier to read, with no pictures on the cards.
    fourColours: Red and orange suits against black and blue ones.
    highContrast: Strong edges, and a solid band on red cards that shows without colour.
    leftHanded: The stock, cells and foundations change sides. Undo stays under your left thumb.
    hideClock: The time is still kept, and shown when you win.
    sounds: The quiet sounds of cards on felt.
    haptics: A light vibration with each move.
    tapToSelect: When off, a tap sends a card to its best place.
    autoplay: Cards that are no longer needed go to the foundations by themselves.
    indicator: Winnable, lost or unknown, from the computer, which sees every card. This counts as help.
    chance: In games with hidden cards, the coach’s estimate from the cards that you can see, in place of the computer’s word. Games in which it is not reliable show none. This also counts as help.
    anyDeal: When off, New game deals only games that are proved winnable.
    noShortcuts: The arrows and Enter still play.
  value:
    green: Green
    blue: Blue
    wine: Wine
    night: Night
    sand: Sand
    red: Red
    black: Black
    ivory: Ivory
    large: Large print
    classic: Classic
    web: Web
    lattice: Lattice
    waves: Waves
    rosette: Rosette
    tartan: Tartan
    plain: Plain
    felt: Felt
    linen: Linen
    wood: Wood
    damask: Damask
    photo: Your own photo
    slow: Slow
    normal: Normal
    fast: Fast
    none: None
  heldStill: Your device asks for reduced motion, so the cards do not animate.
  cannotVibrate: This browser cannot vibrate.

# Simple mode is for somebody who wants only to play. Be warm and brief.
# The running total of the games for play money.
bank:
  playMoney: This is play money. Nothing real is ever won or lost.
  resetTitle: Start the bank afresh?
  resetText: It goes back to 0, and counts the games that you begin from now on. Your history is kept.
  resetYes: Start afresh

simple:
  leave: Leave Simple mode
  leaveTitle: Leave Simple mode?
  leaveText: The menu, the clock and the scores come back, and the cards are a little smaller. Your game is kept.
  stay: Stay in Simple mode
  leaveYes: Leave
  newTitle: Start a new game?
  newText: This game is not finished yet.
  lost: This way does not work out. That happens to everyone.
  noWayOn: There seems to be no way on from here. That happens to everyone.
  goBack: Go back to where I can win
  wentBack: You can win from here. Try another move, or press Hint.
  noWayBack: No way to win this one was found. Try a new game.
  notYourGame: Your usual game is {name}.
  putAside: Your last game was put away.

setup:
  description: Choose a game, a language and a look, and get a link that sets SpiderCells up that way on another device.
  intro: Choose what suits them, and open the link on their device. It changes only these settings, and none of their games.
  linkTitle: Their link
  scan: Point their device’s camera at this code, or send them the link.
  qrCode: QR code of the link
  doneTitle: All set
  doneText: 'The link has set these on this device. Your games are as they were.'
  row: '{name}: {value}'
  isOn: 'On'
  isOff: 'Off'
  installText: Install the app, and it opens on this game from its own icon.
  badLink: This link is damaged or cut short, so nothing was set. Please ask for the link again.
  badValue: '{text, quoted} is not a choice for {option}.'

install:
  title: Install SpiderCells
  subtitle: It gets its own icon, and opens with no connection.
  appleShare: Tap <share/> <strong>Share</strong> in the browser’s toolbar or menu.
  appleAdd: Scroll down and tap <plus/> <strong>Add to Home Screen</strong>.
  appleConfirm: Tap <strong>Add</strong>.
  startsEmpty: >-
    The installed app starts with no games or settings. To take yours along, copy them first. The app then offers to bring them over.
  openMenu: Open the browser’s menu.
  choose: Choose <strong>Install</strong>, <strong>Add to Home screen</strong> or <strong>Add to Dock</strong>.
  bookmark: If it has none of these, bookmark this page instead.
  insecure: This address is not https, so the browser will not keep the app for offline use.

# The sheet that makes a challenge link.
invite:
  title: Challenge a friend
  yourName: Your name
  link: Link
  # The name in a link whose sender gave none.
  nameless: A friend
  shared: Can you win this deal in fewer moves?
  holds: >-
    {others, plural,
    =0 {The link holds this deal and your {moves, moveCount}.}
    one {The link holds this deal, your {moves, moveCount} and {others} other result.}
    other {The link holds this deal, your {moves, moveCount} and {others} other results.}}
    Your friend sees the count to beat{assisted, select, true { and that you had help} other {}}, not the moves.
  problem:
    win-too-long: A link can hold a win of up to {most} moves.
    name-too-long: That name is too long. It can have {most} characters at most.
    no-name: Type your name, so that the others know who you are.

race:
  description: Race up to eleven friends on one solitaire deal, for the fewest moves or to finish first.
  badLink: This link cannot be opened
  liveRoom: Live room
  joinRoom: Join room {code}
  liveText: 'Up to twelve players get the same deal. You choose what wins: the fewest moves, or finishing first.'
  backToRoom: Back to room {code}
  create: Create room
  codeLabel: Or a friend’s room code
  join: Join
  looking: Looking for the room…
  making: Making the room…
  linksStillWork: Challenge links still work.
  challengeLinks: Challenge links
  challengeText: >-
    No need to play at the same time. Win any game and press Challenge a friend. They get the deal and your count to
    beat, and can pass the link on with both results.
  useLastWin: Use my last win
  noWinYet: You have no win yet. Win any game, and then press Challenge a friend.
  problem:
    no-code: Type the room’s code. It looks like 7K3QP-9XM2A.
    not-a-code: '{text, quoted} is not a room code. A code has ten letters and digits, such as 7K3QP-9XM2A.'
    offline: You are offline, or the site cannot be reached. Live rooms need a connection.
    no-broker: This site has no server for races, so it has no live rooms.
    no-such-room: There is no room with the code {room}. Check it, or ask for the link again.
    turned-away: 'The server turned the connection away. It may be full: try again later.'
    broker-unreachable: The server for live rooms cannot be reached. Check your connection and try again.
    needs-update: Someone in this room has a newer version of SpiderCells. Update the app to race with them.
    room-full: This room is full, even for watching.
    newer-challenge: This challenge comes from a newer version of SpiderCells. Update the app, then open it again.
    challenge-cut-short: >-
      This link is cut short: its end is missing. Some chat apps do that to long links. Ask for it again, perhaps by
      email.
    too-many-results: 'This link is damaged: it holds more than {most} results.'
    no-results: 'This link is damaged: no result in it replays to a win.'
  connection:
    connecting: Connecting…
    online: Connected
    offline: Offline, trying again
    refused: Turned away by the server, trying again
  wentOffline: 'Offline. Play on: your moves are sent when the connection is back.'
  invite: Invite friends
  qrCode: QR code of the room’s link
  roomCode: Room code
  shared: Race me at solitaire.
  loopback: >-
    This address works only on this computer. For other devices, serve with <code>--host 0.0.0.0</code> and open the
    network address that it prints.
  leave: Leave room
  elsewhereTitle: This room is open in another tab
  elsewhereText: Your seat and your moves have gone with it.
  useHere: Use it here
  players: Players
  # A player whose name cannot be shown, and the mark after one's own.
  nameless: Player
  you: ' (you)'
  seats: '{taken} of {all} seats'
  presence:
    left: Left
    away: Away
    watching: Watching
  wins: '{wins, plural, =0 {} one {{wins} win} other {{wins} wins}}'
  terms: The next round
  winner: Who wins
  goal: '{timed, select, true {First to finish} other {Fewest moves}}'
  timeLimit: Time limit
  minutes: '{minutes} min'
  allowUndo: Allow undo
  start: Start
  rematch: Rematch
  startNote:
    dealing: Finding a deal that can be won…
    no-seat: Every seat is taken, so you are watching. You get the next one that comes free.
    podium: A rematch can start in a moment.
    round-is-on: The next round can start when this one is over, or when all who are still playing have been away for a minute.
    unknown-game: This version of the app does not have the chosen game. Update it.
    offline: Starting needs a connection.
    others-away: Those still playing are away. You can end the round, and a rematch ends it too.
    alone: You are the only one here. Invite your friends first.
  noDeal: No deal could be found. Try again.
  cutShortTitle: End this round?
  cutShortText: Those who are away have not finished. A win that they have already made still counts when it arrives.
  cutShortNo: Keep waiting
  cutShortYes: Go on
  endRound: End the round
  earlierRounds: Earlier rounds
  lateWin: >-
    The standings of round {round} have changed.
    {isOwn, select, true {Your win} other {A win by {name}}} arrived late: {result}, {place, ordinal} place.
  thisRound: This round
  roundName: Round {round} · {game}
  timeLeft: · <time/> left
  placeNote: You need not wait. Your place will be in your history.
  podium: Podium
  place: '{place, ordinal}'
  headline:
    won: '{leaders, leaders} {isPlural, select, true {win} other {wins}} with {moves, moveCount}'
    finishedFirst: '{leaders, leaders} finished first, in {time}'
    nobody: Nobody finished
    waiting: Waiting for {players, plural, one {{players} player} other {{players} players}}
    watching: You are watching
  # For a player who goes straight into the next round.
  roundOver: Round {round} is over.
  lastMinute: Under a minute is left.
  playAlone: Play deal {deal} by yourself
  reviewOwn: Review your game
  reviewOf: Review the game of {name}
  notSaved: That game could not be saved, so there is no link for it.
  standings: Standings
  state:
    playing: '{percent}%'
    finished: Finished
    out-of-time: Did not finish
    gave-up: Gave up
    invalid: Invalid
    absent: Did not start
    away: Away
    assisted: Assisted
  fewestWins: >-
    The fewest moves wins.
    {hasUndo, select, true {A move that you undo does not count.} other {Every move counts, so look before you move.}}
  firstWins: The first to finish wins, however many moves it takes.
  concedeTitle: Give up this round?
  concedeText: You can watch the others, and play again in the next round.
  linkLabel: Or paste a link that you were sent
  openLink: Open
  notOurLink: There is no link to SpiderCells in that. Copy the whole link again.

challenge:
  title: Challenge
  you: You
  thisTry: This try
  opening: '{leaders, leaders} won this deal in {moves, moveCount}. Can you do it in fewer?'
  leftOut: >-
    {count, plural,
    one {{count} result in the link did not replay to a win, and is left out.}
    other {{count} results in the link did not replay to a win, and are left out.}}
  finished: You finished
  youTook: You took {moves, moveCount}.
  leaders: '{leaders, leaders} {isPlural, select, true {lead} other {leads}} with {moves, moveCount}.'

# Only what is proved is said without "known" or "found".
review:
  title: Review
  description: Replay a game of solitaire, and see where it went wrong.
  table: Table
  name: '{game} · {deal, dealName, start}'
  nameSaid: '{game} · {deal, dealName, start}.'
  welcomeTitle: Review a game
  welcomeText: Replay any game move by move, and see where it went wrong.
  fromHistory: Choose from your history
  notStoredTitle: That game is not here
  notStored: The link is to a game that is not stored on this device.
  keptMoves: The review has the {moves, moveCount} before it.
  notYet: Not yet
  backToGame: Back to the game
  refusal:
    racing: You are racing this deal, so it cannot be reviewed until you are done.
    declined: Nothing has been shown, so nothing counts as help. You can open this again at any time.
  askTitle: A review counts as help
  stake:
    medal: >-
      This is a daily deal, and a review shows how to win it. Any later win of it would count as assisted, and earn
      only the lowest medal. Your streak, and any medal that you have, stay.
    challenge: A review shows how to win this deal. Any later try at its challenge would be marked as assisted.
    game: You have not finished this game, and a review shows how to win it. Your win would set no personal best.
  askYes: Review it
  marked: You have not won this deal, so your win will set no personal best.
  onlyReplay: This is a replay. To play on yourself, press Try from here.
  stopped: The analysis stopped before it had finished.
  tryAgain: Try again
  wonHere: The game is won here. Step back first.
  copied:
    game: The link to the game is copied.
    move: The link to move {move} is copied.
    end: The link to the end of the game is copied.
  legend: The white arrow is the move that was played, and the gold one is the computer’s.
  keys: >-
    On a keyboard, <kbd>Left</kbd> and
    <kbd>Right</kbd> step, <kbd>Home</kbd> and <kbd>End</kbd> jump, and <kbd>Space</kbd> plays.
  pasteTitle: Review a move list
  pasteMoves: Moves, such as 1a 1b 31 26v4, or a published solution
  # How a pasted list was understood.
  reading:
    microsoft: The list was read with cards going home by themselves, by Microsoft’s rule.
    raymond: The list was read with cards going home by themselves, by Raymond’s rule, which is bolder than Microsoft’s.
    cautious: The list was read with cards going home by themselves, and twos waiting for both aces of the other colour.
    runs: The list was read with a move to an empty pile taking a run of cards, and not only one.
  movesMade: Moves made
  scrubbed: '{made} of {all}'
  counter: '{made} / {all}'
  back: Back
  next: Next
  speed: Speed
  speedValue: '{speed, select, half {½} other {{speed}}}×'
  tryFromHere: Try from here
  analysis: Analysis
  analysing: Analysing, {percent}%
  turningPoint: Show that position
  practise: Practise {count, plural, one {this mistake as a puzzle} other {{count} mistakes as puzzles}}
  story:
    won: Won in {moves, moveCount}.
    won-on-par: Won in {moves, moveCount}. No win takes fewer.
    won-over-par: Won in {moves, moveCount}. That is {over} over the par of {par}.
    won-longer: Won in {moves, moveCount}. The shortest win found takes {best}.
    won-unbeaten: Won in {moves, moveCount}. The computer found nothing shorter.
    still-winnable: This game can still be won.
    dead-deal: This deal cannot be won, so no move lost it.
    lost-by-move: Move {move} lost the game. Until then it could be won.
    searching: Looking for the last position that can be won…
    no-win-found: The computer found no win from any position.
    last-winnable: >-
      The last position known to be winnable is the one {made, plural, =0 {at the deal} other {after move {made}}}.
    loss-unproved: It is not proved that the game is lost.
    proved-lost: The game is proved lost {made, plural, =0 {at the deal} other {after move {made}}}.
  position:
    won: The game is won.
    lost: This position cannot be won.
    unknown: The computer cannot tell if this can be won.
    analysing: Analysing…
    shortest: The shortest win takes {left, plural, one {{left} more move} other {{left} more moves}}.
    known: A win in {left, plural, one {{left} more move} other {{left} more moves}} is known.
  # A move is written as in a list: 7♥ to 8♠.
  caption:
    move: 'Move {turn}: {move}'
    cost: 'Move {turn}: {move} {cost, plural, =0 {cost nothing} other {cost {cost, moveCount}}}'
    losing: 'Move {turn}: {move} lost the game'
    stops: The game stops here, after {moves, moveCount}.
    branch: The computer’s way from move {turn}
    better: 'Better: {move}, to win in {left} more'
    solver: 'Computer: {move}, to win in {left} more'
  cost: cost {cost, moveCount}
  lostTheGame: lost the game
  lostMark: lost
  accuracy: Accuracy
  wasted: Moves lost
  faultless: '{faultless} of {judged, moveCount} cost nothing.'
  unproved: The cost of {count, plural, one {{count} other} other {{count} others}} could not be proved.
  hintedLeftOut: '{count, plural, one {One move followed a hint, and is} other {{count} moves followed hints, and are}} left out.'
  toCosts: Show the chart and costliest moves
  chartTitle: Moves lost, move by move
  chart: 'Chart of moves lost: {wasted}, by {moves, moveCount}.'
  lostFrom: The game is lost from move {move}.
  firstMove: Move 1
  costliest: Costliest moments
  moves: Moves
  solversLine: Computer’s way

# Why a list of moves was refused.
list:
  of:
    list-too-long: 'The list is too long: the limit is 4 MB.'
    no-moves-given: There are no moves in the list.
    unknown-form: 'The list is in a form that is not known: line {line} is {text, quoted}. Give moves such as 1a 26v4, or a solution from Freecell Solver or Patsolve.'
    bad-line: This looks like a solution from {program}, but line {line}, {text, quoted}, cannot be read.
    other-position: The position at line {line} is not the one on the table. Check the game and the deal.
    not-on-top: No pile has {text, quoted} on top.
    none-empty: '{kind, select, cell {No cell is empty.} pile {No pile is empty.} other {}}'

# The review of a game that hides cards.
coachReview:
  caveat: The coach sees only the cards that you saw. Its chances are estimates.
  legend: The white arrow is the move that was played, and the gold one is the coach’s.
  standing: The coach puts the chance from here at about {percent}%.
  ended: The coach sees no way on from the last position.
  found: >-
    {count, plural, =0 {No decision was clearly a mistake.} one {One decision was costly.} other {{count} decisions were costly.}}
  badLuck: 'The chance was all but gone before any clear mistake, mostly by bad luck. The worst was what move {turn} showed, which cut it from {before}% to {after}%.'
  toChances: Show the chart, decisions and luck
  chartTitle: Chance of winning, move by move
  chart: Chart of the estimated chance of winning, from {first}% to {last}%.
  costlyCount: Costly decisions
  sound: '{sound} of {judged, moveCount} kept the chance about as high as the coach’s would have.'
  decisions: Decisions that cost most
  instead: The coach would play {move}.
  swing: '{before}% to {after}%'
  mark: −{points}
  luck: Luck of the cards
  turn:
    luckiest: The luckiest turn. The cards that it showed raised your chance.
    unluckiest: The unluckiest turn. Nobody could have known what it would show.
  costly: 'Move {turn}: {move} cut the chance to {after}%'
  agrees: Chance {percent}%. The coach agrees.
  prefers: 'Chance {percent}%. Coach: {move}'
  plan: Coach’s plan
  branch: The coach’s plan from move {turn}
  # In a game that shows no chance. `why` follows the caveat.
  inWords:
    why: In this game they are too rough to show as numbers.
    badLuck: The chance was all but gone before any clear mistake, mostly by bad luck. The worst was what move {turn} showed.
    toChances: Show the decisions and luck
    mark: costly
    costly: 'Move {turn}: {move} was costly'
    agrees: The coach agrees.
    prefers: 'Coach: {move}'

lesson:
  title: A one-minute lesson
  description: Learn SpiderCells solitaire in five moves.
  needsScript: The lesson needs JavaScript.
  lesson: Lesson
  opening: Five moves
  skip: Skip
  play: Play a real deal
  progress: Step {step} of {all}
  done: Lesson done
  heading:
    build: Build down, changing colour
    cell: Use a cell
    run: Move a long run
    gap: Fill an empty pile
    win: Win with the cells empty
    won: You won!
  text:
    build: Put the red 7 on the black 8. Drag it there, or just tap it.
    cell: Ticked piles are in order, but the 2 spoils its own. Move it to a cell, which holds any one card.
    run: A run of any length is one move. Take the red 10, with all its cards, to the black jack.
    gap: It takes any card or run. Move the red king there, with its queen.
    win: Every pile is now one run, so only the cell is left. Put the 2 on the black 3 to win.
    won: A real deal has all 52 cards. Sort them in as few moves as you can. “Par” is the fewest possible.
  keys: >-
    On a keyboard, press {from}, then {takesTwo, select, true {Up, then {to}} other {{to}}}.

about:
  description: What SpiderCells stores, who made its parts, and how to report a problem.
  version: Version <version/>
  promise: >-
    Solitaire that tells the truth. Unless you allow any deal, it deals only games that it has already won. A hint leads
    to a win, or says that it is a guess. There are no ads, accounts or tracking.
  wrongTitle: Something wrong?
  wrongText: >-
    A report has the version, your browser, screen size and display settings, and links to your latest game. Copying it
    sends nothing: you choose where to paste it.
  copyReport: Copy a problem report
  reportCopied: The report is copied. Paste it into a message.
  contact: Contact
  report:
    version: SpiderCells {version}
    browser: 'Browser: {browser}'
    screen: 'Screen: {width}x{height} at {ratio}x, {isInstalled, select, true {installed} other {not installed}}'
    look: 'Settings: {look}'
    usualLook: 'Settings: the usual look'
    game: 'Game: {link}'
    noGame: 'Game: none yet'
    moves: 'Moves: {link}'
    prompt: 'What went wrong:'
  storedTitle: What is stored, and where
  storedHere: >-
    <strong>In this browser:</strong> your games, puzzle tries, settings, race name, room and pairing keys, and what the computer has worked out
    (IndexedDB, with a few notes in local storage), and a copy of the app for offline use. There are no cookies.
  storedOnServer: >-
    <strong>On the race server,</strong> only if you enter a live room: your name, progress and winning moves, encrypted
    with the room’s code. They are marked to expire after a day. If you leave before a round is over, Stats asks it
    for your place. Like any server, it sees your network address.
  storedWhenPaired: >-
    <strong>On the same server,</strong> only if you pair devices: your recent games, puzzles and settings, encrypted
    with a key that only the pairing link and your devices have. They are marked to expire after 30 days. The server
    sees when you play, but not what.
  storedInLinks: >-
    <strong>In a link that you share:</strong> the deal, and for a review, a challenge or a game in progress your moves. A
    challenge has your name too. A pairing link lets whoever has it read and change all your games.
  clearing: >-
    Clearing this browser’s data erases your games, and Safari may do so after a week away unless the app is installed.
  backUp: Back up or erase your data
  translationsTitle: Translations
  translationsText: >-
    The app was written in English. Every other language is model-translated: it was made and checked by an AI model,
    and not by a native speaker. If a word is wrong, please report it as above. Each language is one text file in the
    app’s source, and docs/messages.md there says how to correct one or add another.
  creditsTitle: Credits and licences
  work:
    courts: Court cards
    typeface: Outfit typeface
    icons: Icons
    charts: Charts
    rating: Puzzle rating
    offline: Offline use
    saving: Saved games
    background: Background work
    screens: Screens and text
    packing: Compression
    races: Races and pairing
  lineage: Deal numbers follow Microsoft FreeCell, and the notation follows Freecell Solver.
  licences: Read the licences

notFound:
  title: Page not found
  description: There is no page at this address. Your games are safe.
  picture: A four, an empty place and another four.
  caption: This place is empty.

# What the rules pages share. A "picture" is an illustration in words, and a "caption" stands under it.
rules:
  title: How to play {family}
  play: Play {family}
  otherGames: Other games
  table: The table
  winning: Winning
  strategy: Strategy
  autoplay: Cards that go home by themselves
  autoplayWhich: >-
    After each of your moves, aces and twos go to the foundations, and so does any card whose two lower cards of the
    other colour are there already.
  autoplayHow: >-
    Each counts as a move, and Undo takes them back with yours. Turn off <em>Send cards home for me</em> in Settings
    to send them yourself. Once every card can go straight home, the game finishes by itself.
  controls: Moving the cards
  control:
    drag: <strong>Drag</strong> a card, and the cards on it come too. The places that will take it glow.
    tap: >-
      <strong>Tap</strong> a card to send it to its best place. Tap it again at once, where it landed, to try its next
      place; that is still one move. If you would rather choose, turn on <em>Tap to select, tap to place</em> in
      Settings.
    tall: If a pile grows too long to read, touch it and it opens out.
    keys: On a <strong>keyboard</strong>, use the arrows and Enter. The <kbd>?</kbd> key lists the rest.
  undo: >-
    <strong>Undo</strong> goes back as far as you like, and takes the move off your count. Every move is saved on this
    device, so you can leave at any time.
  help: When you want help
  hiddenCards: New game deals only games that the computer has won. A deal is Easy, Medium or Hard by how well fair play does on it. Choose a level in the menu.
  openCards: <strong>Par</strong> is the shortest win that the computer found, and there may be a shorter one. A deal is Easy, Medium or Hard by how soon a short search, with no foresight, stumbles on a win. Choose a level in the menu.
  onlyIn: '{variant}: {sentence}'
  dealt:
    faceUp: '{cards} cards are dealt face up into {piles} piles.'
    topsUp: '{cards} cards are dealt into {piles} piles, with only the last of each face up.'
    someDown: '{cards} cards are dealt into {piles} piles, and {faceDown} of the cards lie face down.'
    uneven: The piles hold from {least} to {most} cards.
    toReserve: '{count} more form the reserve, with only the top one face up.'
    toFoundation: One starts the first foundation.
    toStock: The other {count} wait in the stock.
    toCells: The other {count} start in the cells.
    nothingHidden: Nothing is hidden.
    cells: There are {count} cells.
    foundations: There are {count} foundations.
    staysOnTable: 'Cards never leave the table: you win by putting them in order.'
    microsoft: The deal numbers are those of Microsoft FreeCell.
    rowsFaceUp: '{cards} cards are dealt face up in {rows} overlapping rows.'
    rowsSomeDown: '{cards} cards are dealt in {rows} overlapping rows, and {faceDown} of the cards lie face down.'
    toWaste: One more starts the waste.
  build:
    alternating:
      title: Build down, changing colour
      text: Put a card on one that is one rank higher and of the other colour.
    any-suit:
      title: Build down, in any suit
      text: Put a card on any card that is one rank higher.
    in-suit:
      title: Build down, in one suit
      text: Put a card on the one of its suit that is one rank higher.
  acesAreLow: Aces are low, so nothing goes on an ace.
  kingOnAce: A king goes on an ace.
  turnsOver: When you uncover a face-down card, it turns over.
  lift:
    title:
      run: Move a run in one go
      one-suit: Only one suit moves together
      run-by-room: A run needs room
      any-group: Any face-up card can move
    alternating: Cards that step down in alternating colours are a <em>run</em>.
    in-suit: Cards that step down in a single suit are a <em>run</em>.
    run: Move all of it, or just its uncovered end, as one move.
    needsNoCells: Its length does not matter, and it needs no free cells.
    greyed: The greyed cards are the ones that cannot move yet.
    run-by-room: It moves as one move if there is room.
    room: You can move <strong>one card, plus one for each empty cell</strong>.
    roomForOne: With no empty pile, you can move only <strong>one card</strong> at a time.
    doubles: Each empty pile doubles that, unless it is the one that you are moving to.
    any-group: But you may move any face-up card with all that lies on it, in order or not.
  empty:
    any: An empty pile takes any card or run.
    king: <strong>Only a king</strong>, with any run on it, may fill an empty pile.
  emptyForGroup:
    any: An empty pile takes any card, with all that lies on it.
    king: <strong>Only a king</strong>, with all that lies on it, may fill an empty pile.
  cells:
    title: Use the cells and the empty piles
    text: A cell holds any one card until you have a place for it.
    pileIsBetter: 'An empty pile is worth more: it takes any card or a whole run.'
  reserve:
    title: Work off the reserve
    text: You may play the reserve’s top card, and then the next turns over. When you empty a pile, the reserve fills it by itself, which is not a move. Only when the reserve has run out is an empty pile yours to fill.
  dealing:
    title: Deal when you need more
    text: Tap the stock to deal one card onto every pile.
    once: Tap the stock, whenever you like, to deal its cards onto the first {count} piles.
    times: It holds {count} deals.
    short: The last deal reaches only the first {count} piles.
    needsFullPiles: Every pile must have a card first, unless fewer than {piles} cards are left on the table.
  turning:
    title: Turn the stock
    text: Tap the stock to turn cards onto the waste.
    atATime: Each tap turns {count, cardCount}.
    playTop: You may play the waste’s top card.
    anyPasses: When the stock is empty, tap its place to turn the waste over, as often as you like.
    stuck: If a whole pass leaves nothing to play, and no other move helps, you are stuck.
    passes: >-
      {count, plural, =1 {You can go through the stock only once.} other {You can go through the stock # times. When
      it is empty, tap its place to turn the waste over.}}
  goal:
    sorted: >-
      You win the moment that <strong>all four cells are empty and every pile is a single run, or empty</strong>. A
      run need not start with a king, and you need not join the runs up: eight short ones will do.
    ticked: A pile that is one run gets a tick.
    inOrder: Each foundation takes one suit, in order from its ace.
    fromFirstRank: All the foundations start at the rank of the card that was dealt to the first, and the empty ones show it. Each takes one suit in order, going on from king to ace.
    givesBack: Its top card may come back down to a pile.
    keeps: Nothing leaves it.
    allHome: <strong>Send every card home and you win.</strong>
    runLeaves: A full run from king to ace leaves the table by itself.
    allRuns: <strong>Send all {count} away and you win.</strong>
    cleared: <strong>Clear the table and you win,</strong> whatever is left in the stock and the waste.
  score:
    moves: Your score is your number of moves, and fewer is better.
    provedPar: <strong>Par</strong> is the fewest that the deal can be won in. It shows once the app has proved that.
    piles: A deal counts as one.
    home: Each card that goes home counts as one.
    waste: Each tap on the stock counts as one.
    runs: 'The traditional points are shown too: you start with 500, lose 1 a move, and gain 100 for each finished run.'
    plays: 'The traditional points are shown too, and never fall below 0:'
    removals: 'Each pair or king scores {each} points. Each row that you clear brings a bonus, from the bottom row up: {bonuses}.'
    chains: 'A card scores {each} points, and {more} more for each one that you have taken since you last drew. Each peak that you clear brings a bonus, in turn: {bonuses}.'
    cards-left: Your score is the number of cards left on the table, and lower is better. A win scores minus one for each card still in the stock.
    stake: 'The score is play money: you pay {price} for the deck, and get {perCard} for each card on a foundation. The <strong>bank</strong> adds up your games, and the menu can reset it.'
    movesToo: Moves are counted too, draws included. Against friends, the fewest usually wins.
  points:
    table: 5 for a card from the waste to a pile, and 5 for each card that turns over.
    home: 10 for a card to a foundation, and 15 off for one taken back.
    recycle: '{fine} off for turning the waste over{free, plural, =0 {} other {, after the first # times}}.'
  autoplaySpent: After each of your moves, cards that the table no longer needs go to the foundations.
  autoplayWaste: The waste is left alone, since taking a card changes which of the others come up.
  pictures:
    build:
      label: The 7 of hearts moves onto the 8 of spades.
      caption: A red 7 goes on a black 8.
    buildHidden:
      label: >-
        The 8 of spades and the 7 of hearts move onto the 9 of diamonds, and the card that they covered turns face up.
      caption: A black 8 goes on a red 9, and brings its 7 along.
    buildAnySuit:
      label: The 8 of hearts moves onto the 9 of spades, and the card that it covered turns face up.
      caption: Any 8 goes on any 9.
    buildInSuit:
      label: The 7 of hearts moves onto the 8 of hearts.
      caption: A 7 goes only on the 8 of its suit.
    group:
      label: The 8 of spades, with a king and a 3 on it, moves onto the 9 of diamonds.
      caption: Only the 8 has to fit. The king and the 3 ride along.
    groupInSuit:
      label: The 8 of spades, with a king and a 3 on it, moves onto the 9 of spades.
      caption: Only the 8 has to fit. The king and the 3 ride along.
    run:
      label: The run of jack, 10, 9 and 8 moves onto the queen of hearts.
      caption: Four cards, one move.
    runByRoom:
      label: The run of jack, 10 and 9 moves onto the queen of hearts.
      caption: Three cards need two empty cells, or one empty cell and an empty pile.
    runInSuit:
      label: On the left, a run of four spades. On the right, two greyed spades under a run of two hearts.
      caption: On the left, all four can move. On the right, only the hearts can.
    cell:
      label: The king of clubs moves to an empty cell, which frees a run of 6 and 5.
      caption: The king waits in a cell, and the run under it is free.
    sorted:
      label: Four piles that are each one run, starting with a king, a 9, a 5 and a jack, and one empty pile.
      caption: Part of a won table. Each pile is one run.
    home:
      label: The 2 of hearts goes onto the ace of hearts on its foundation.
      caption: The 2 follows its ace.
    homeRound:
      label: The ace of hearts goes onto the king of hearts on its foundation.
      caption: On a foundation, the ace follows the king.
    fullRun:
      label: Spades from 6 to ace join spades from king to 7, and the finished run goes to a foundation.
      caption: Join these two, and the run goes to a foundation.
    pair:
      label: The 4 of spades and the 9 of hearts leave, and the jack that they covered is free.
      caption: 4 and 9 make 13, and the jack is free.
    chain:
      label: The 8 of hearts and then the 9 of clubs go onto the 7 of spades on the waste.
      caption: With a 7 on the waste, take the 8 and then the 9.
    peak:
      label: The 8 of hearts and then the 9 of clubs go onto the 7 of spades on the waste, and the card that they covered turns face up.
      caption: With a 7 on the waste, take the 8 and then the 9. A card turns over.
  lesson: Take the one-minute lesson
  adviser:
    solver:
      hints: New game deals only games that the app has already won. <strong>Hint</strong> shows the next move of a win, and why, so if you follow the hints you will get there. If the game can no longer be won, Hint says so and can take you back to where it could. <strong>Show solution</strong>, in the menu, plays the rest. A win with help is still a win. It sets no personal best, and in a daily deal, a race or a challenge it is marked as assisted.
      review: >-
        After a game, <strong>Review</strong> replays it beside the computer’s moves, and shows where it went wrong.
    coach:
      hints: '<strong>Hint</strong> gives the move of the coach, and its reason. The coach sees only what you see, so it loses some games, as anyone must. <strong>Peek</strong>, under a hint, asks the computer instead, which has seen the hidden cards: it shows a move that wins, or tells you that none does. <strong>Show solution</strong>, in the menu, is the computer’s too. A win with help is still a win. It sets no personal best, and in a daily deal, a race or a challenge it is marked as assisted.'
      review: After a game, <strong>Review</strong> tells your decisions from the luck of the cards.
  variant: This way of playing has the same rules, except for these.
  clearing:
    free: A card is <em>free</em> when no other lies on it.
    pairs:
      title: Take pairs that make 13
      text: Take two free cards that add up to 13, in any suits. An ace counts 1, a jack 11 and a queen 12. A king goes by itself.
      control: <strong>Tap</strong> a card and then its partner, which glows, or <strong>drag</strong> one onto the other. A king goes with one tap.
    neighbours:
      title: Go one up or one down
      text: Take a free card that is one rank above or below the waste’s top card, in any suit. It goes onto the waste, and you go on from it, up or down.
      control: <strong>Tap</strong> a card to take it. If it cannot go, you are told why.
    wraps: A king and an ace are neighbours.
    noWrap: 'A king and an ace are not neighbours: only a queen goes on a king, and only a 2 on an ace.'
    draw: Tap the stock to turn a new card onto the waste, whenever you like.
    showsTop: The top cards of the stock and the waste are free too. Pair one with a card on the table, or with the other. <strong>Draw</strong> puts the stock’s card on the waste, and shows the next.

strategy:
  title: How to win at {family}
  plainLead: A few habits that help.
  lead: >-
    {adviser, select,
    coach {Four habits of the coach, who sees no more of the cards than you do.}
    other {Four habits that show in the app’s own shortest wins.}}
