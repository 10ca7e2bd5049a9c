# German, model-translated from en.yaml. The glossary comes first.
# the player: du
# clubs, diamonds, hearts, spades: Kreuz, Karo, Herz, Pik
# jack, queen, king, ace: der Bube, die Dame, der König, das Ass (die Herz-7, das Pik-Ass)
# suit: Farbe
# colour: never „Farbe“, always rot and schwarz
# deck: say how many cards (52 Karten, 104 Karten); „Kartenspiel“ reads as a card game
# table: Tisch
# pile: Stapel
# row: Reihe
# cell: Zelle
# foundation: Zielstapel
# home: ins Ziel, im Ziel
# stock: Talon
# waste: Ablage
# reserve: Reserve
# run: Folge
# face up, face down: offen, verdeckt
# deal (noun), layout: Blatt (Blatt 617, eigenes Blatt)
# deal (verb): austeilen
# draw: ziehen (Draw 1, Draw 3: 1 Karte, 3 Karten)
# game: Spiel for the kind of game, Partie for one that is played (but the button is „Neues Spiel“, or „Neu“)
# move: Zug; to move a card: legen, bewegen
# position: Stellung
# winnable: gewinnbar
# proved, found, estimate: bewiesen, gefunden, Schätzung
# par: das Par (a friend’s count to beat: Vorgabe)
# level: Stufe (Leicht, Mittel, Schwer, Profi)
# hint: Tipp
# peek: Spicken
# undo, redo: „Zurück“, „Vor“ in the toolbar, „Rückgängig“ in notices; as verbs zurücknehmen, wiederherstellen
# coach: Coach
# computer: Computer
# review: Analyse, analysieren
# analysis: Auswertung
# accuracy: Genauigkeit
# streak: Serie
# daily deal: Tagesspiel (the button is „Täglich“)
# puzzle: Aufgabe
# practice: Übungspartie
# rating: Wertung
# medal, trophy: Medaille, Pokal
# stats, history: Bilanz, Verlauf
# race: Turnier
# room, round: Raum, Runde
# challenge: Herausforderung
# pairing: Kopplung, koppeln
# keep in step: abgleichen
# backup: Sicherung
# assisted: mit Hilfe
# Simple mode: Einfacher Modus
# solitaire: Solitär
# SpiderCells, Spider, FreeCell, Klondike: SpiderCells, Spider, FreeCell, Solitär (Klondike)

terms:
  card: >-
    {suit, select, C {Kreuz} D {Karo} H {Herz} S {Pik} other {}}-{rank, select, 1 {Ass} 11 {Bube} 12 {Dame} 13 {König} other {{rank}}}
  cardNom: >-
    {rank, select, 1 {das} 11 {der} 13 {der} other {die}}
    {suit, select, C {Kreuz} D {Karo} H {Herz} S {Pik} other {}}-{rank, select, 1 {Ass} 11 {Bube} 12 {Dame} 13 {König} other {{rank}}}
  cardAcc: >-
    {rank, select, 1 {das} 11 {den} 13 {den} other {die}}
    {suit, select, C {Kreuz} D {Karo} H {Herz} S {Pik} other {}}-{rank, select, 1 {Ass} 11 {Buben} 12 {Dame} 13 {König} other {{rank}}}
  cardDat: >-
    {rank, select, 1 {dem} 11 {dem} 13 {dem} other {der}}
    {suit, select, C {Kreuz} D {Karo} H {Herz} S {Pik} other {}}-{rank, select, 1 {Ass} 11 {Buben} 12 {Dame} 13 {König} other {{rank}}}
  toCard: >-
    {rank, select, 1 {zum} 11 {zum} 13 {zum} other {zur}}
    {suit, select, C {Kreuz} D {Karo} H {Herz} S {Pik} other {}}-{rank, select, 1 {Ass} 11 {Buben} 12 {Dame} 13 {König} other {{rank}}}
  run: '{head, cardNom}{more, plural, =0 {} one { mit einer weiteren Karte} other { mit {more} weiteren Karten}}'
  runAcc: '{head, cardAcc}{more, plural, =0 {} one { mit einer weiteren Karte} other { mit {more} weiteren Karten}}'
  placeNoun: >-
    {kind, select,
    pile {Stapel {name, select, 0 {10} other {{name}}}}
    cell {Zelle {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {Zielstapel} stock {Talon} waste {Ablage} reserve {Reserve} discard {abgeräumte Karten} other {}}
  place: >-
    {kind, select,
    pile {Stapel {name, select, 0 {10} other {{name}}}}
    cell {Zelle {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {der Zielstapel} stock {der Talon} waste {die Ablage} reserve {die Reserve} discard {abgeräumte Karten} other {}}
  placeAcc: >-
    {kind, select,
    pile {Stapel {name, select, 0 {10} other {{name}}}}
    cell {Zelle {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {den Zielstapel} stock {den Talon} waste {die Ablage} reserve {die Reserve} discard {abgeräumte Karten} other {}}
  inPlace: >-
    {kind, select,
    pile {in Stapel {name, select, 0 {10} other {{name}}}}
    cell {in Zelle {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {auf dem Zielstapel} stock {im Talon} waste {auf der Ablage} reserve {in der Reserve} discard {abgeräumte Karten} other {}}
  fromPlace: >-
    {kind, select,
    pile {von Stapel {name, select, 0 {10} other {{name}}}}
    cell {aus Zelle {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {vom Zielstapel} stock {vom Talon} waste {von der Ablage} reserve {von der Reserve} discard {abgeräumte Karten} other {}}
  toPlace: >-
    {kind, select,
    pile {auf Stapel {name, select, 0 {10} other {{name}}}}
    cell {in Zelle {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {auf den Zielstapel} stock {auf den Talon} waste {auf die Ablage} reserve {auf die Reserve} discard {abgeräumte Karten} other {}}
  target: '{on, select, card {auf {top, cardAcc} {place, inPlace}} nothing {{place, toPlace}} other {}}'
  rule: >-
    {value, select,
    takesNoCards {Dorthin dürfen keine Karten}
    foundationsInOrder {Die Zielstapel werden der Reihe nach belegt}
    alreadyHome {Die Karte ist schon im Ziel}
    noStock {Dieses Spiel hat keinen Talon}
    isCleared {die Karte ist schon gespielt}
    isCovered {Eine andere Karte liegt darauf}
    needsHigher {Eine Karte passt nur auf die nächsthöhere}
    needsHigherOfSuit {Eine Karte passt nur auf die nächsthöhere derselben Farbe}
    needsHigherOfOtherColour {Eine Karte passt nur auf die nächsthöhere, Rot auf Schwarz oder Schwarz auf Rot}
    nothingOnAce {Auf ein Ass passt nichts}
    kingNeedsAce {Ein König passt nur auf ein Ass}
    cellHoldsOne {In eine Zelle passt nur eine Karte}
    notAlternating {Die Karten darauf liegen nicht absteigend mit Rot und Schwarz im Wechsel}
    notInSuit {Die Karten darauf liegen nicht absteigend in derselben Farbe}
    oneAtATime {Dorthin darf nur eine Karte auf einmal}
    suitInOrder {Jede Farbe wird der Reihe nach aufgebaut, mit dem Ass zuerst}
    suitFromFirstRank {Jede Farbe wird der Reihe nach aufgebaut, ab dem Wert der ersten Karte im Ziel}
    staysHome {Was im Ziel ist, bleibt dort}
    onlyKing {Auf einen leeren Stapel darf nur ein König}
    stockAndWasteEmpty {Talon und Ablage sind leer}
    stockEmpty {Der Talon ist leer}
    noPassLeft {Die Ablage lässt sich nicht noch einmal umdrehen}
    fillGapsFirst {Lege erst auf jeden leeren Stapel eine Karte}
    finishedRunStays {Eine fertige Folge bleibt, wo sie ist}
    runGoesByItself {Eine Folge vom König bis zum Ass wandert von selbst dorthin}
    other {}}
  aRank: '{rank, select, 1 {ein Ass} 11 {einen Buben} 12 {eine Dame} other {eine {rank}}}'
  quoted: '„{value, excerpt}“'
  moveCount: '{value, plural, one {# Zug} other {# Züge}}'
  moveCountDat: '{value, plural, one {# Zug} other {# Zügen}}'
  cardCount: '{value, plural, one {# Karte} other {# Karten}}'
  gameCount: '{value, plural, one {# Partie} other {# Partien}}'
  dayCount: '{value, plural, one {# Tag} other {# Tage}}'
  dayCountDat: '{value, plural, one {# Tag} other {# Tagen}}'
  shortDate: '{value, datePart, dayAndMonth}'
  longDate: '{value, datePart, date}'
  dealName: '{value, plural, =0 {dein eigenes Blatt} other {Blatt {value}}}'
  dealNameDat: '{value, plural, =0 {deinem eigenen Blatt} other {Blatt {value}}}'
  attempt: >-
    {kind, select,
    daily {das Tagesspiel vom {date, shortDate}}
    practice {die Übungspartie mit {deal, dealNameDat}}
    other {{deal, dealName}}}
  attemptInFull: >-
    {kind, select,
    daily {das Tagesspiel vom {date, longDate}}
    practice {die Übungspartie mit {deal, dealNameDat}}
    other {{deal, dealName}}}
  medal: '{value, select, perfect {Perfekt} gold {Gold} silver {Silber} bronze {Bronze} won {Gewonnen} other {}}'
  dailyResult: '{medal, medal}{assisted, select, true { mit Hilfe} other {}}, {moves, moveCount}'
  leaders: >-
    {count, plural,
    =1 {{isOwn, select, true {Du} other {{first}}}}
    =2 {{isOwn, select, true {Du} other {{first}}} und {second}}
    other {{isOwn, select, true {Du} other {{first}}} und {others} weitere}}
  leadersHave: >-
    {count, plural, =1 {{isOwn, select, true {hast} other {hat}}} other {{isOwn, select, true {habt} other {haben}}}}
  leadersLead: >-
    {count, plural, =1 {{isOwn, select, true {führst} other {führt}}} other {{isOwn, select, true {führt} other {führen}}}}

cards:
  letters: A B D K

kit:
  close: Schließen
  notNow: Jetzt nicht
  percent: '{percent} %'
  dismiss: Ausblenden
  pause: Pause
  play: Start
  betweenSentences: ' '
  number: '{value, plural, other {#}}'
  betweenLabels: ' · '
  headingSaid: '{heading}.'
  copyTitle: Zum Kopieren
  copyLabel: Markiere den Text und kopiere ihn
  copiedToShare: Kopiert. Füge den Text in eine Nachricht ein.
  linkCopied: Der Link ist kopiert.
  copyLink: Link kopieren
  share: Teilen
  notAChoice: '{text, quoted} steht für {option} nicht zur Wahl. Wähle etwas aus der Liste.'

site:
  name: SpiderCells
  pageTitle: '{title} · SpiderCells'
  description: SpiderCells, Spider, FreeCell, Solitär (Klondike), Pyramide, TriPeaks, Yukon und mehr. Läuft offline, ohne Werbung, Konto oder Tracking.
  needsScript: Diese Seite braucht JavaScript.
  tooOld: Dieser Browser ist zu alt. SpiderCells braucht mindestens Safari 15.4, Chrome 109 oder Firefox 110.
  couldNotStart: SpiderCells konnte nicht starten. Bitte lade die Seite neu oder nimm einen neueren Browser. Deine Partien bleiben erhalten.
  navigation: Seiten
  play: Spiel
  daily: Täglich
  train: Aufgaben
  race: Turnier
  stats: Bilanz
  rules: Regeln
  about: Über die App, Quellen und Datenschutz
  playAGame: Eine Partie spielen
  game: Spiel
  updateReady: Eine neue Version ist da. Deine Partie bleibt erhalten.
  update: Aktualisieren
  storage:
    blocked: Dieser Browser sperrt den Speicher. Du kannst spielen, aber Partien und Einstellungen werden nicht gespeichert.
    full: Der Speicher ist voll. Du kannst weiterspielen, aber neue Züge werden erst gespeichert, wenn wieder Platz ist. Frühere Partien bleiben erhalten.
    newer: >-
      Eine neuere Version der App hat hier Partien gespeichert. Sie bleiben erhalten. Aktualisiere die App, um sie zu
      öffnen und zuverlässig zu speichern.
    damaged: Eine gespeicherte Partie ist beschädigt und lässt sich nicht öffnen. Deine anderen Partien bleiben erhalten.
  badOption: '{text, quoted} steht für {option} nicht zur Wahl, daher bleibt das unverändert. Wähle {choices, anyOf}.'
  languageNotFetched: Diese Sprache konnte nicht geladen werden. Versuche es noch einmal, wenn du online bist.
  notFetched: Ein Teil der App konnte nicht geladen werden. Lade die Seite neu und versuche es noch einmal.

manifest:
  daily: Die Spiele von heute
  picture:
    desktop: SpiderCells mit einem Tipp
    phone: Spider mit zwei Farben
    daily: Die Tagesspiele

games:
  variant:
    suits: '{value, select, 1 {1 Farbe} other {{value} Farben}}'
    vegas: Vegas
    draw: '{value, select, 1 {1 Karte} other {{value} Karten}}'
  grade:
    easy: Leicht
    medium: Mittel
    hard: Schwer
    expert: Profi
  attemptTitle: >-
    {kind, select,
    free {{deal, plural, =0 {Eigenes Blatt} other {{deal, dealName}}}}
    daily {Tagesspiel, {date, shortDate}}
    race {{place, plural, =0 {Turnier, {players} Spieler} other {Turnier, {isSoFar, select, true {bisher } other {}}Platz {place} von {players}}}}
    challenge {Herausforderung, {deal, dealName}}
    practice {Übungspartie}
    other {}}
  moveCount: '{moves, moveCount}'

problem:
  of:
    already-won: Die Partie ist schon gewonnen.
    place-empty: '{place, place, start} ist leer.'
    no-cards: Zu einem Zug gehört mindestens eine Karte.
    too-few-cards: '{place, inPlace, start} liegen weniger als {count} Karten.'
    face-down: Eine verdeckte Karte lässt sich nicht bewegen.
    one-card-only: '{place, fromPlace, start} kannst du nur eine Karte auf einmal nehmen.'
    cannot-lift: '{run, run, start} lässt sich nicht bewegen: {rule, rule}.'
    already-there: Die Karten liegen schon {place, inPlace}.
    cannot-land: '{run, run, start} darf nicht {target, target}: {rule, rule}.'
    no-room: >-
      {run, run, start} darf nicht {target, target}: Das sind {count} Karten, und du kannst gerade nur {most, cardCount}
      {toEmpty, select, true {dorthin legen} other {bewegen}}.
    not-thirteen: '{card, card} und {other, card} ergeben nicht 13.'
    needs-partner: '{card, cardNom, start} braucht {partner, aRank}, um 13 zu ergeben.'
    not-next: '{card, cardNom, start} liegt nicht eins über oder unter {other, cardDat}.'
    no-wrap: In diesem Spiel folgen König und Ass nicht aufeinander.
    not-in-play: '{card, cardNom, start} liegt nicht offen auf dem Tisch.'
    not-cards: '{text, quoted} ist kein Zug. Schreibe die Karte, etwa 7H, in Pyramide ein Paar, etwa QSAH, oder s zum Ziehen.'
    cannot-deal: 'Es gibt keine neuen Karten: {rule, rule}.'
    nowhere-to-go: '{run, run, start} passt nirgends.'
    nowhere-else: '{run, run, start} passt sonst nirgends.'
    not-a-move: '{text, quoted} ist kein Zug. Schreibe, woher und wohin, etwa 3a oder 26v4, oder s zum Austeilen.'
    no-such-place: In diesem Spiel gibt es keinen Platz {text, quoted}.
    stray-count: Eine Anzahl gehört nur zu einem Zug zwischen Stapeln.
    suit-not-home: Diese Farbe liegt auf keinem Zielstapel.
    suit-not-named: Gib bei einem Zug vom Zielstapel die Farbe an, etwa h3s.
    illegal-move: Zug {at}, {token, quoted}, ist nicht erlaubt.
    too-many-moves: 'Die Liste ist zu lang: Sie hat mehr als 20.000 Züge.'
    nothing-to-amend: Es gibt keinen Zug zum Ändern.
    nothing-to-undo: Es gibt nichts zurückzunehmen.
    nothing-to-redo: Es gibt nichts wiederherzustellen.
    at-the-start: Die Partie steht am Anfang.
    undo-is-off: In dieser Partie kannst du keine Züge zurücknehmen.
    already-given-up: Diese Partie ist schon aufgegeben.
    not-begun: Eine Partie beginnt mit dem ersten Zug.
    not-this-step: Das ist erlaubt, aber probiere erst den gezeigten Zug.
    not-a-deal: '{text, quoted} ist keine Blattnummer. Möglich sind ganze Zahlen von 1 bis {last}.'
    joke-deal: >-
      Blatt {text} ist ein Scherz, den Microsoft in seinem FreeCell versteckt hat. Es wurde von Hand so gelegt, dass es
      sich nicht gewinnen lässt. Die echten Blätter beginnen bei 1.
    bad-board: Das Blatt in diesem Link ist beschädigt, abgeschnitten oder passt nicht zu diesem Spiel.
    not-a-game: '{text, quoted} ist kein Spiel. Zur Wahl stehen {choices}.'
    not-a-contact: '{text, quoted} ist kein Kontaktlink. Gib einen an, der mit https:// oder mailto: beginnt.'
    not-a-date: '{text, quoted} ist kein Datum. Das Datum eines Tagesspiels sieht so aus: {today}.'
    before-first-daily: Für {date} gibt es kein Tagesspiel. Das erste ist das vom {first, longDate}.
    not-the-guest: Dieses Spiel hat nur als Gastspiel ein Tagesspiel, und am {date, longDate} ist es nicht zu Gast.
    daily-not-out: Das Tagesspiel für {date} ist noch nicht erschienen. Bitte komm am {date, longDate} wieder.
    not-a-variant: '{text, quoted} steht für {option} nicht zur Wahl. Bei {family} gibt es {choices, anyOf}.'
    foreign-option: Bei {family} lässt sich {option} nicht wählen, daher bedeutet {text, quoted} hier nichts.
    daily-and-deal: Der Link nennt sowohl ein Tagesspiel als auch Blatt {text, quoted}.
    daily-not-fetched: Das Tagesspiel konnte nicht geladen werden. Prüfe deine Verbindung und lade dann die Seite neu.
    bad-practice: Die Züge im Link führen zu keiner Stellung, von der aus du üben kannst.
    link-lacks: >-
      Dieser Link nennt {part, select, game {kein Spiel} deal {kein Blatt} moves {keine Züge} other {}}. Vielleicht wurde er abgeschnitten.
    link-cut-short: Dieser Link bricht bei Zug {at} von {promised} ab. Manche Chat-Apps schneiden lange Links ab.
    no-such-move: In dieser Partie gibt es keinen Zug {text, quoted}.
    left-empty: Für {option} ist kein Wert angegeben.
    review-too-long: Diese Partie hat mehr als {most} Züge. Die Analyse zeigt nur die ersten {most}.
    no-deal-given: Gib die Nummer des Blatts an.
    raced-elsewhere: Du spielst diese Partie auf einem anderen Gerät im Turnier. Spiel sie dort weiter.
    unknown-game: Diese Version der App hat kein Spiel {text, quoted}. Versuche, sie zu aktualisieren.
    no-dailies: Für dieses Spiel gibt es keine Tagesspiele.

layout:
  of:
    at-line: Prüfe {earlier, plural, =0 {Zeile {line}} other {die Zeilen {earlier} und {line}}}.
    unknown-form: Diese Form kennt die App nicht. Schreibe Karten wie 7H oder TS, einen Stapel pro Zeile.
    other-game: Das ist beschädigt oder gehört zu einem anderen Spiel.
    bad-row: Die Karten passen nicht zu den Stapeln. Schreibe --, wo ein Stapel keine Karte hat.
    needs-every-card: Für unbekannte Karten steht hier ??, aber es werden alle Karten gebraucht.
    unknown-in-sight: Eine Karte {place, inPlace} liegt offen und kann nicht ?? sein.
    foundations-unclear: 'Die Zielstapel sind nicht eindeutig. Nenne ihre Karten, etwa h: AS 2S.'
    unpaired: 'Karten gehen paarweise, also fehlt eine von diesen: {text}.'
    wrong-digits: Es sind {count} Ziffern, ein Blatt braucht {needed}.
    wrong-total: Es sind {count, cardCount} statt {needed}.
    too-many-cells: Dieses Spiel hat nur {most} Zellen.
    bad-pass: 'Nenne den Durchgang durch den Talon, von pass: 1 bis pass: {most}.'
    overfull: '{place, place, start} fasst nur eine Karte.'
    layout-too-long: 'Der Text ist zu lang: Die Grenze liegt bei 20 kB.'
    rows-or-piles: Die Zeilen lassen nicht erkennen, ob die Karten Reihe für Reihe oder Stapel für Stapel gemeint sind.
    no-layout: Im Text stehen keine Karten.
    bad-json: Das ist nicht das JSON eines Blatts, oder es ist abgeschnitten.
    several-layouts: Im Text steht mehr als ein Blatt, oder ein Stapel kommt doppelt vor.
    unknown-place: Dieses Spiel hat keinen Platz {text, quoted}. Ist das richtige Spiel gewählt?
    too-many-piles: Das sind zu viele Stapel. Dieses Spiel hat nur {most}.
    unknown-card: '{text, quoted} {place, inPlace} ist keine Karte. Schreibe Wert und Farbe mit den englischen Kürzeln, etwa 7H oder TS.'
    foreign-card: '{text, quoted} {place, inPlace} hat eine Farbe, die in diesem Spiel nicht vorkommt.'
    missing-card: >-
      {card, cardNom, start} ({sign}) fehlt{others, plural, =0 {} one {, und eine weitere Karte auch} other {, und # weitere Karten auch}}.
    extra-card: >-
      {card, cardNom, start} ({sign}) kommt {copies, plural, =1 {zweimal} other {mehr als #-mal}} vor: zuerst
      {first, inPlace} und noch einmal {last, inPlace}.
    wrong-rows: Die Reihen haben {found} Karten. Von oben brauchen sie {needed}, mit -- für eine abgeräumte Karte.

entry:
  title: Eigenes Blatt
  description: Festgefahren in einer anderen App oder mit echten Karten? Gib die Stellung ein und sieh, ob und wie sie zu gewinnen ist.
  open: Eigenes Blatt eingeben
  order: Eingabe
  rows: In Reihen
  piles: In Stapeln
  free: Wo ich tippe
  pass: Durchgang
  how: Tippe auf einen Platz, dann auf seine Karten, die unterste zuerst. Abgelegte Karten kannst du weglassen.
  pasteOnly: Dieses Spiel verdeckt Karten. Füge ein Blatt oder eine Stellung ein, in der alle Karten bekannt sind.
  remove: Entfernen
  way: 'Dieser Weg hat {moves, moveCount}:'
  steps: Alle Züge durchgehen
  workedOut: '{count, plural, one {Die übrige Karte gilt} other {Die übrigen # Karten gelten}} als abgelegt.'
  group:
    cell: Zellen
    foundation: Zielstapel
    stock: Talon, nächste Karte zuerst
    waste: Ablage, oberste Karte zuletzt
    discard: Abgeräumte Karten
  table: Das Blatt
  deck: Die Karten
  card: '{card, card}'
  emptySlot: '{place, placeNoun}{row, plural, =0 {} other {, Reihe #}}, leer'
  slot: '{place, placeNoun}{row, plural, =0 {} other {, Reihe #}}: {card, card}'
  clear: Leeren
  pasteTitle: Oder als Text einfügen
  pasteLabel: 'Füge den Text eines anderen Programms ein oder tippe einen Stapel pro Zeile, mit englischen Kürzeln wie 8H QD 10S. Andere Plätze beginnen mit Cells:, Stock: oder Waste:.'
  read: Text übernehmen
  ready: Alle Karten liegen an ihrem Platz.
  isMicrosoft: Das ist Blatt {deal} von Microsoft.
  asDeal: Als Blatt {deal} spielen
  ask: Ist es gewinnbar?
  verdict:
    winnable: Ja, es ist gewinnbar.
    unwinnable: Nein. Es ist bewiesen, dass es sich nicht gewinnen lässt.
    unknown: Der Computer konnte es nicht klären. Vielleicht geht es trotzdem.
  alreadyOut: '{card, card} liegt schon {place, inPlace}.'

reasons:
  of:
    wins: '{moves, plural, =1 {Damit gewinnst du.} other {Der erste von # Zügen, mit denen du gewinnst.}}'
    finishes-run: '{moves, plural, =1 {Das vollendet eine Folge.} other {Der erste von # Zügen, die eine Folge vollenden.}}'
    turns-card: >-
      {moves, plural,
      =1 {Das deckt eine Karte auf{inSuit, select, true { und hält die Farbe zusammen} other {}}.}
      other {Der erste von # Zügen, die {place, inPlace} eine Karte aufdecken.}}
    empties-pile: >-
      {moves, plural,
      =1 {Das leert einen Stapel{inSuit, select, true { und hält die Farbe zusammen} other {}}.}
      other {Der erste von # Zügen, die {place, placeAcc} leeren.}}
    room-for-king: >-
      {moves, plural, =1 {Das schafft Platz für einen König.} other {Der erste von # Zügen, die {place, inPlace} Platz für einen König schaffen.}}
    sends-home: >-
      {moves, plural, =1 {Das bringt eine weitere Karte ins Ziel.} other {Der erste von # Zügen, die {card, cardAcc} ins Ziel bringen.}}
    frees-cell: '{moves, plural, =1 {Das macht eine Zelle frei.} other {Der erste von # Zügen, die {place, placeAcc} frei machen.}}'
    plays-waste: >-
      {moves, plural, =1 {Das bringt eine Karte ins Spiel.} other {Der erste von # Zügen, die eine Karte von der Ablage ins Spiel bringen.}}
    joins-suit: '{moves, plural, =1 {Das verbindet Karten einer Farbe.} other {Der erste von # Zügen, die Karten einer Farbe verbinden.}}'
    mends-break: >-
      {moves, plural, =1 {Damit liegt eine Karte weniger falsch.} other {Der erste von # Zügen, nach denen eine Karte weniger falsch liegt.}}
    deals: '{moves, plural, =1 {Der Coach sieht vorher nichts Besseres.} other {Das bereitet die Stapel aufs Austeilen vor.}}'
    draws: '{moves, plural, =1 {So siehst du weitere Karten.} other {Das würde der Coach tun, bevor er wieder vom Talon zieht.}}'
    chain: So lassen sich {moves, cardCount} hintereinander abräumen.
    clears-peak: Das räumt einen Gipfel ab.
    clears-row: Das räumt eine Reihe ab.
    shows-cards: '{count, plural, =1 {Das deckt eine Karte auf.} other {Das deckt zwei Karten auf.}}'
    uncovers: Das legt {card, cardAcc} frei.
    clears-cards: '{count, plural, =1 {Dann liegt eine Karte weniger.} other {Dann liegen zwei Karten weniger.}}'
    goes-alone: Ein König braucht keinen Partner.
    thins-stock: So bleiben weniger Karten zum Durchblättern.
    no-play: Jetzt passt keine Karte.
    salvages: Der Coach sieht keinen Sieg mehr, aber ein paar Karten gehen noch.
    fetches-partner: Diese Karte ergibt mit {other, cardDat} 13.
    fills-gap: Das füllt einen leeren Stapel, damit du austeilen kannst.
    toward-win: Das ist ein Schritt zum Sieg.
    rearranges: Der Coach sieht noch keinen Weg zu einer neuen Karte oder zum Sieg. Dieser Zug ordnet die Stapel nur um.
    nothing: Der Coach sieht hier keinen nützlichen Zug.
    fetches: Diese Karte passt {target, target}.
    fetches-to-turn: Diese Karte hilft, {place, inPlace} eine Karte aufzudecken.
    frees-card: So wird {card, cardNom} frei.
    uncovers-place: Das legt {uncovered, cardAcc} frei, damit {card, cardNom} darauf Platz findet.
    makes-room: Das macht {place, placeAcc} für {card, cardAcc} frei.
    makes-place: So lässt sich {card, cardNom} anlegen.
    joins: Dann lassen sich die Karten zusammen mit {card, cardDat} bewegen.
    safe-home: Keine andere Karte braucht diese noch, sie kann also sicher ins Ziel.
  against:
    takes-place: Dann kann {card, cardNom} nicht auf {spot, cardAcc}.
    buries: Das verbaut {card, cardAcc}, und der bessere Plan bewegt diese Karte.
    misplaces: Der bessere Plan hat für {card, cardAcc} einen anderen Platz.
    takes-room: Das belegt {place, placeAcc}, und der bessere Plan braucht den Platz.
    misses-win: Danach sieht der Coach keinen sicheren Sieg mehr.
    dead-end: Danach sieht der Coach keinen Weg mehr.
    misses-run: Der bessere Plan vollendet zuerst eine Folge.
    misses-turn: So wird keine Karte aufgedeckt, obwohl das {place, inPlace} ginge.
    fewer-gaps: So bleiben weniger leere Stapel.
    uses-only: Das verbraucht {card, cardAcc}, deine einzige freie {colour, select, red {rote } black {schwarze } any {} other {}}Karte mit diesem Wert.
    fewer-joins: So liegen weniger Karten einer Farbe zusammen.
    still-useful: In einem Stapel könnte {card, cardNom} noch eine Karte aufnehmen.
    hides-more: Der bessere Plan deckt {place, inPlace} auf, wo mehr Karten verdeckt liegen.
    hides-fewer: Der bessere Plan deckt {place, inPlace} auf. Dort liegen weniger verdeckt, der Stapel wird also eher leer.
    leaves-card: So kommt {card, cardNom} nicht ins Spiel.
    fewer-home: So kommen weniger Karten ins Ziel.
    uses-up: Dieser Weg verbraucht {card, cardAcc}, und {other, cardNom} könnte diese Karte noch brauchen.
    strands: Danach gibt es keine Karte mehr, mit der sich {card, cardNom} abräumen lässt.
    leaves-covered: So bleibt {card, cardNom} verdeckt.
    clears-fewer: '{count, plural, =0 {So wird keine Karte abgeräumt} other {So räumst du {count, cardCount} ab}}, mit dem besseren Plan {better}.'
    turns-fewer: So werden weniger Karten aufgedeckt.
    fewer-fits: So passt die nächste neue Karte seltener.
    unclear: Der Coach schätzt das schwächer ein, auch wenn kein einzelner Grund zu sehen ist.
    comes-later: Der Plan macht diesen Zug auch, nur etwas später.
    can-wait: Dieser Zug kann warten, denn er geht auch danach noch.
    as-good: Das ist etwa gleich gut.
    loses: Danach ist die Partie nicht mehr zu gewinnen.
    needless: Die Lösung braucht für diese Karte keinen Zug, und du hast keinen übrig.
    too-soon: Die Lösung bewegt diese Karte erst später.
    no-nearer: Der Zug bringt dich der Lösung nicht näher, und du hast keinen Zug übrig.
    ends-chain: Wer zieht, beendet die Serie.
    runs-out: Von dort führt jeder Weg in eine Sackgasse.

hint:
  drawUntil: Ziehe, bis {card, cardNom} erscheint.
  drawn: Da ist {card, cardNom}.
  whyNot: Warum nicht {card, cardAcc} {from, fromPlace} {place, toPlace}?
  whyNotTake: Warum nicht {card, cardAcc} nehmen?
  whyNotPair: Warum nicht {card, cardAcc} und {other, cardAcc} nehmen?
  closeCall: Der Unterschied ist aber klein.
  showPlan: Plan zeigen
  step: Schritt {step} von {steps}.
  planEnds: Hier endet der Plan. Nichts davon wurde gespielt.
  isSure: Nichts ist mehr verdeckt, und der Sieg ist sicher.
  finishAssists: '„Fertig spielen“ zählt als Hilfe.'
  finish: Fertig spielen
  standing:
    as-good: Ein anderer Zug, etwa gleich gut.
    weaker: Ein anderer Zug, den der Coach schwächer einschätzt.
    longer: Ein anderer Zug. Der so gefundene Sieg braucht {more, plural, one {# Zug} other {# Züge}} mehr.
    no-other: Kein anderer guter Zug wurde gefunden.

coach:
  peek: Spicken
  peeked: Für diesen Zug hat der Computer die verdeckten Karten angesehen.
  solverKnows: Der Computer kennt die verdeckten Karten.
  failed: Der Coach konnte nicht starten. Bitte versuche es noch einmal.
  chance: 'Chance: {percent} % (geschätzt)'
  playing: Der Coach spielt dieses Blatt …
  beside: Du hast {own, moveCount} gebraucht, {won, select, true {der Coach {moves}.} other {der Coach hat hier verloren.}}
  beaten: Du hast den Coach geschlagen!
  knowsNow: Die Tipps kennen jetzt die verdeckten Karten.

moves:
  advice: Lege {run, runAcc} {from, fromPlace} {target, target}.
  takeAdvice: Nimm {card, cardAcc}.
  pairAdvice: Nimm {card, cardAcc} und {other, cardAcc}.
  stockAdvice:
    deal: Teile vom Talon aus.
    draw: Ziehe vom Talon.
    recycle: Drehe die Ablage um.
  toCard: '{card} auf {onto}'
  toPlace: '{card} {place, toPlace}'
  home: '{card} ins Ziel'
  stockInShort:
    deal: Austeilen
    draw: Ziehen
    recycle: Umdrehen

table:
  label: Kartentisch
  help: Mit den Pfeiltasten gehst du von Karte zu Karte. Die Eingabetaste nimmt auf und legt ab. Das Fragezeichen zeigt alle Tasten.
  placeLabel: >-
    {place, placeNoun}, {count, plural, =0 {leer} other {{count, cardCount}}}{isSorted, select, true {, sortiert} other {}}
  partlyHiddenLabel: '{place, placeNoun}, {faceDown} verdeckt, {faceUp} offen'
  topCardLabel: '{card, card}, {place, placeNoun}'
  runLabel: '{card, card}, {place, placeNoun}, Folge aus {count} Karten'
  coveredCardLabel: '{card, card}, {place, placeNoun}, unter {count, plural, one {einer Karte} other {# Karten}}'
  startsAt: 'Zielstapel, leer, erste Karte: {rank, select, 1 {Ass} 11 {Bube} 12 {Dame} 13 {König} other {{rank}}}'
  holding: Du hältst {run, runAcc}.
  canGo: Passt {targets, anyOf}.
  oneTarget: '{target, target}'
  cannotGo: Passt nirgends.
  putBack: Zurückgelegt.
  hasCards: '{place, place, start} hat {count, plural, one {eine Karte} other {# Karten}}.'
  shows: '{place, place, start} zeigt {card, cardAcc}.'
  allHome: Alle Karten sind im Ziel.
  foundations: 'Im Ziel: {home} von {all} Karten{tops}.'
  foundationTop: ', bis {card, toCard}'
  moved: '{run, runAcc, start} {from, fromPlace} {target, target} gelegt.'
  drew: >-
    {count, plural,
    =1 {{first, card} gezogen.}
    =2 {{first, card}, dann {second, card} gezogen.}
    other {{first, card}, dann {second, card}, dann {third, card} gezogen.}}
  recycled: Ablage umgedreht.
  dealt: Ausgeteilt.
  draw: Ziehen
  cardCount: '{count, cardCount}'
  passes: '{count, plural, =1 {Letzte Runde} other {Noch # Runden}}'
  chain: 'Serie: {count}'
  landmark: '{landmark, select, peak {Gipfel geschafft} row {Reihe geschafft} other {}}{bonus, plural, =0 {} other { +#}}'
  rowCardLabel: '{card, card}, Reihe {row}, {isCovered, select, true {blockiert} other {frei}}'
  rowBackLabel: Verdeckte Karte, Reihe {row}
  free: 'Frei: {card, card}.'
  cleared: '{first, card}{isPair, select, true { und {second, card}} other {}} abgeräumt.'
  partner: Diese Karte ergibt mit {other, cardDat} 13.

board:
  opened: '{game}, {attempt, attemptInFull}.'
  stepped:
    undone: Zurückgenommen.
    redone: Wiederhergestellt.
    restarted: Wieder am Anfang.
    taken-up: Die Partie geht weiter.
  youWon: Du hast in {moves, moveCountDat} gewonnen!
  stuck: 'Sackgasse: Hier hilft kein Zug mehr.'
  score:
    moves: Züge
    par: Par
    points: Punkte
    cards-left: Übrig
    balance: Saldo
    bank: Konto
    time: Zeit
    time-left: Rest
    to-beat: Vorgabe
    moves-left: Restzüge
    rating: Wertung
  undo: Rückgängig
  restart: Von vorn
  review: Analyse
  newGame: Neues Spiel
  playAgain: Nochmal spielen
  play: Spielen
  keepPlaying: Weiterspielen
  resume: Fortsetzen
  result: Ergebnis
  scored: '{label}: {figure}'

commands:
  label:
    undo: Zurück
    redo: Vor
    try-again: Nochmal
    hint: Tipp
    show-me: Zeigen
    play-shown: Spielen
    skip: Nächste
    next: Weiter
    daily: Täglich
    new-game: Neu
    step: Schritt
    stop: Stopp
    concede: Aufgeben
    pass-on: Teilen
    verdict: Ergebnis
    menu: Menü
    this-game: Diese Partie
    more: Mehr
    back: Zurück
    restart: Von vorn
    give-up: Partie aufgeben
    solution: Lösung zeigen
    review: Partie analysieren
    games: Spiel wählen
    choose-deal: Blattnummer
    reset-bank: Konto auf 0 setzen
    choose-puzzles: Aufgaben wählen
    mistakes: Deine Fehler
    copy-link: Link kopieren
    copy-invitation: Link kopieren
    copy-game: Link zur Partie kopieren
    copy-move: Link zu diesem Zug kopieren
    copy-moves: Züge kopieren
    paste: Zugliste einfügen
    calendar: Tagesspiele
    train: Aufgaben
    race: Turnier mit Freunden
    stats: Bilanz
    setup: Für andere einrichten
    history: Bilanz und Verlauf
    sync: Andere Geräte
    rules: Spielregeln
    keys: Tasten
    looks: Aussehen
    settings: Einstellungen
    other-games: Zurück zum Tisch
    install: Installieren
    about: Über die App
    update: App aktualisieren

keys:
  name:
    left: Links
    right: Rechts
    up: Hoch
    down: Runter
    enter: Eingabe
    space: Leertaste
    escape: Esc
  withCommand: Strg/Cmd+{key}
  withShift: Umschalt+{key}
  clearingHelp: Mit den Pfeiltasten gehst du von Karte zu Karte. Die Eingabetaste nimmt eine Karte, D zieht. Das Fragezeichen zeigt alle Tasten.
  nextFree: Zur nächsten freien Karte gehen
  otherRow: In eine andere Reihe gehen oder hinunter zum Talon
  take: Die Karte abräumen
  pair: Eine Karte wählen, dann die passende. Ein König geht sofort
  takeFromPile: Die oberste Karte dieses Stapels abräumen
  stockCard: Die oberste Karte des Talons wählen
  nextPlace: Zum nächsten Platz gehen
  alongPile: Im Stapel mehr oder weniger Karten auswählen
  pickUp: Aufnehmen, dann ablegen. Zweimal drücken legt die Karte an den besten Platz
  putBack: Karten zurücklegen
  pile: Von diesem Stapel aufnehmen oder darauf ablegen
  cell: Dasselbe für eine Zelle
  foundations: Auf die Zielstapel legen
  reserve: Von der Reserve aufnehmen
  waste: Von der Ablage aufnehmen
  stock: >-
    {feeds, select, waste {Talon benutzen} other {Vom Talon austeilen}}
  effect:
    hint: Tipp
    undo: Zug zurücknehmen
    redo: Zug wiederherstellen, auch mit Strg oder Cmd
    keys: Diese Tasten zeigen

help:
  refusal:
    already-won: Die Partie ist schon gewonnen.
    racing: Du spielst dieses Blatt gerade im Turnier. Hilfe gibt es erst, wenn du fertig bist.
    off-in-contest: '{mode, select, challenge {Bei einer Herausforderung} race {Im Turnier} other {In dieser Partie}} gibt es keine Tipps.'
    no-moves: Es gibt noch keine Züge zu analysieren.
  thinking: Einen Moment …
  guess: 'Nur geraten: {advice}'
  nothingToTry: Es gibt keinen neuen Zug zum Ausprobieren.
  deadDeal: '{deal, dealName, start} lässt sich nicht gewinnen. Der Computer hat alle Möglichkeiten durchprobiert.'
  deadDealHint: Dieses Blatt lässt sich nicht gewinnen, also führt kein Zug zum Sieg.
  goBack: Zur letzten gewinnbaren Stellung
  wentBack:
    certain: Das ist die letzte Stellung, die sich gewinnen lässt.
    known: Das ist die letzte Stellung, für die ein Weg zum Sieg bekannt ist.
    none: Der Computer hat aus keiner früheren Stellung einen Weg zum Sieg gefunden.
  noSolution: Der Computer hat von hier aus keinen Weg zum Sieg gefunden. Vielleicht gibt es trotzdem einen.
  showingSolution: Du siehst eine Lösung.
  indicator:
    winnable: Gewinnbar
    unwinnable: Verloren
    unknown: Unklar
    checking: Prüfe …
  indicatorSaid: 'Stellung: {verdict}.'
  dailyTitle: Hilfe beim Tagesspiel?
  dailyText: >-
    Ein Sieg mit Tipps oder der Lösung bringt nur die niedrigste Medaille, „Gewonnen“. Das gilt auch für jeden späteren
    Sieg bei diesem Tagesspiel. Für deine Serie zählt er trotzdem, und eine Medaille, die du schon hast, bleibt dir.
  dailyNo: Selbst versuchen
  dailyYes: Hilfe annehmen
  givenAway: Du hast zu diesem Blatt Tipps, eine Lösung oder eine Analyse gesehen. Ein Sieg zählt daher als „mit Hilfe“.
  assisted: 'Mit Hilfe: Bei diesem Blatt wurde dir geholfen.'

par:
  verdict:
    winnable: Gewinnbar
    unwinnable: Nicht gewinnbar
    unknown: Unklar
  meaning:
    unwinnable: Es ist bewiesen, dass sich dieses Blatt nicht gewinnen lässt.
    unknown: Der Computer konnte nicht klären, ob sich dieses Blatt gewinnen lässt.
    proved: 'Das Par ist {par}: Mit weniger Zügen lässt sich dieses Blatt nicht gewinnen. Das ist bewiesen.'
    found: 'Das Par ist {par}: die kürzeste Lösung, die der Computer gefunden hat. Vielleicht gibt es eine kürzere.'
  against:
    over: '{by, moveCount} über Par.'
    under: '{by, moveCount} unter Par.'
    beaten: Du hast das Par um {by, moveCount} unterboten!
    level: '{isProved, select, true {Genau Par: Mit weniger Zügen geht es nicht.} other {Du hast das Par erreicht.}}'

play:
  selling: Kostenlos, offline und ohne Werbung.
  needsScript: Der Tisch braucht JavaScript.
  badLink: Dieser Link ist fehlerhaft
  badDaily: Dieses Tagesspiel lässt sich nicht öffnen
  toTable: Zum Tisch
  toDailies: Zu den Tagesspielen
  wasGivenUp: '{attempt, attempt, start} wurde aufgegeben.'
  isWaiting: '{attempt, attempt, start} ist noch nicht zu Ende gespielt.'
  raceWasOver: Das Turnier war schon vorbei, daher ändert sich am Ergebnis nichts.
  goBackToIt: Zur Partie
  gaveUp: Du hast {attempt, attempt} aufgegeben.
  didNotFinish: Das Turnier war zu Ende, bevor du fertig warst.
  takeUp: Doch weiterspielen
  wonTitle: Gewonnen!
  playedOut: 'Weiter geht es in dieser Partie nicht. {label}: {figure}.'
  won: Du hast in {moves, moveCountDat} gewonnen.
  practice: Das ist eine Übungspartie. Sie zählt nicht für deine Bilanz.
  linkCopied: Der Link für {attempt, attempt} ist kopiert.
  movesCopied: Die Züge sind kopiert, in der üblichen Schreibweise für FreeCell.
  dealTitle: Blatt nach Nummer spielen
  dealSubtitle: Die Partie auf dem Tisch bleibt erhalten.
  dealLabel: Blattnummer, von 1 bis {last}
  offerGames: Was möchtest du spielen?
  offerLesson: Neu hier?
  playedBefore: Schon einmal gespielt, im Browser oder auf einem anderen Gerät?
  takeLesson: SpiderCells in 1 Minute lernen
  raceIsOn: Dein Turnier läuft noch.
  backToRace: Zurück zum Turnier
  dailyWaiting: Das Tagesspiel wartet
  medal: '{medal, select, won {Tagesspiel gewonnen} perfect {Medaille „Perfekt“} other {{medal, medal}medaille}}'
  bestStands: 'Dein bestes Ergebnis bleibt: {best, dailyResult}.'
  nextGoal: Für „{medal, medal}“ darfst du höchstens {most} Züge brauchen.
  streak: 'Serie: {days, dayCount}.'
  begunLate: Du hast das Spiel nachgeholt, daher zählt es nicht für deine Serie.
  nextDaily: 'Nächstes Tagesspiel: {game}'
  allDailiesWon: Für heute hast du alle deine Tagesspiele gewonnen.
  trophyAhead: 'Noch {more, plural, one {ein Tag} other {# Tage}} bis zum {trophy, medal}-Pokal für {month, datePart, month}.'

chooser:
  allWinnable: Ausgeteilt werden nur gewinnbare Blätter.
  search: Nach Namen suchen
  commonWords: Solitär Patience
  noMatch: 'Kein Spiel heißt hier {text, quoted}. Diese gibt es:'
  recent: Zuletzt gespielt
  more: Mehr Spiele
  like: Ähnlich wie {name}
  takes: Etwa {minutes} Min.
  share: '{kind, select, nearlyAll {Fast alle} about {Etwa {percent} % aller} atLeast {Mindestens {percent} % aller} other {}} Blätter sind gewinnbar'
  method: Die Zeiten sind geschätzt, mit {move} Sekunden je Zug und {draw} fürs Ziehen. Die Anteile stammen aus einer Stichprobe, bei der der Computer alle Karten kannte.
  optionsOf: Optionen für {name}
  start: Spielen
  resume: Weiterspielen
  eachWaits: Du spielst immer dort weiter, wo du aufgehört hast.
  leftOff: '{attempt, attempt, start}, bisher {moves, moveCount}'
  levels: Stufe neuer Partien
  levelChosen: Neue Partien haben die Stufe „{grade}“.

achievements:
  title: Erfolge
  toEarn: Noch zu holen
  progress: '{has} von {needs}'
  newOne: Neuer Erfolg
  newTrophy: Neuer Pokal
  more: Dazu {count, plural, one {ein neuer Erfolg} other {# neue Erfolge}}
  of:
    first-win:
      name: Der Anfang ist gemacht
      line: Gewinne eine Partie.
    no-undo:
      name: Kein Blick zurück
      line: Gewinne ohne Zurücknehmen und ohne Hilfe.
    explorer:
      name: Auf Entdeckungsreise
      line: Gewinne drei verschiedene Solitär-Spiele.
    puzzle:
      name: Geknackt
      line: Löse eine Aufgabe im ersten Versuch, ohne Hilfe.
    own-layout:
      name: Hausgemacht
      line: Gewinne ein eigenes Blatt.
    comeback:
      name: Comeback
      line: Gewinne ohne Hilfe, nach drei Niederlagen in Folge im selben Spiel.
    shorter:
      name: Abkürzung
      line: Gewinne ein Blatt noch einmal mit weniger Zügen, ohne Hilfe.
    own-mistake:
      name: Dazugelernt
      line: Löse ohne Hilfe eine Aufgabe aus einem deiner eigenen Fehler.
    challenge:
      name: Herausforderung angenommen
      line: Gewinne das Blatt einer Herausforderung ohne Hilfe.
    race:
      name: Platz eins
      line: Gewinne ein Turnier gegen andere, ohne Hilfe.
    three-dailies:
      name: Hattrick
      line: Gewinne drei Tagesspiele desselben Tages.
    run:
      name: Ein guter Lauf
      line: Gewinne ein Spiel fünfmal in Folge, ohne Hilfe.
    hard:
      name: Bergauf
      line: Gewinne ein Blatt der Stufe Schwer ohne Hilfe.
    every-level:
      name: Stufe um Stufe
      line: Gewinne ein Spiel auf Leicht, Mittel und Schwer, ohne Hilfe.
    gold:
      name: Goldener Tag
      line: Hol in einem Tagesspiel Gold oder mehr.
    coach:
      name: Meisterklasse
      line: Schlage den Coach bei einem Blatt, ohne Hilfe.
    main-games:
      name: Große Rundreise
      line: 'Gewinne jedes dieser Spiele: {games}'
    hard-no-undo:
      name: Trittsicher
      line: Gewinne ein Blatt der Stufe Schwer ohne Zurücknehmen und ohne Hilfe.
    hard-puzzle:
      name: Weitblick
      line: Löse eine Aufgabe ab Wertung 1800 im ersten Versuch, ohne Hilfe.
    under-par:
      name: Dem Computer voraus
      line: Unterbiete ohne Hilfe das Par in einem Spiel ohne verdeckte Karten.
    every-game:
      name: Einmal um die Welt
      line: Gewinne jedes Solitär-Spiel, das es hier gibt.

feats:
  bestTime: 'Deine Bestzeit: {time}.'
  firstWin: Dein erster Sieg bei {game}!
  of:
    fewest-moves: 'Persönlicher Rekord: nur {count} Züge.'
    most-points: 'Persönlicher Rekord: {count} Punkte.'
    longest-run: '{count} Siege hintereinander, so viele wie noch nie.'
    run: '{count} Siege hintereinander.'
    clean: Ohne Tipps und ohne Zurücknehmen gewonnen.

train:
  title: Aufgaben
  description: Kurze Solitär-Aufgaben mit bewiesenen Lösungen, passend für dich ausgewählt.
  opening: Aufgabe wird gesucht …
  name: Aufgabe {id}
  choose: Aufgaben wählen
  allGames: Alle Spiele
  goalLabel: Ziel
  allGoals: Alle Ziele
  goalName:
    win: Gewinnen
    empty-pile: Einen Stapel leeren
    finish-run: Eine Folge vollenden
    turn-card: Eine Karte aufdecken
    longest-chain: Die längste Kette bilden
    only-move: Den einzigen Zug finden
  tally: 'Ohne Hilfe gelöst: {solved} von {all}'
  toPuzzle: Zur Aufgabe
  mistakeName: '{deal, dealName, start}, Zug {move}'
  goal:
    win: Gewinne in {moves, moveCountDat}
    empty-pile: Leere einen Stapel in {moves, moveCountDat}
    finish-run: Vollende eine Folge in {moves, moveCountDat}
    turn-card: Decke in {moves, moveCountDat} eine Karte auf
    longest-chain: Nimm {moves, cardCount} hintereinander
    only-move: Finde den einzigen Gewinnzug
    keep-winnable: Finde einen Zug, der den Sieg offenhält
    best-move: Finde einen Zug, der nichts verschenkt
  wrong:
    win: So kannst du nicht in {moves, moveCountDat} gewinnen.
    empty-pile: So lässt sich kein Stapel in {moves, moveCountDat} leeren.
    finish-run: So lässt sich keine Folge in {moves, moveCountDat} vollenden.
    turn-card: So lässt sich in {moves, moveCountDat} keine Karte aufdecken.
    longest-chain: So lassen sich nicht {moves, cardCount} hintereinander nehmen.
    only-move: Nach diesem Zug lässt sich die Partie nicht mehr gewinnen.
    keep-winnable: Nach diesem Zug lässt sich die Partie nicht mehr gewinnen.
    best-move: Dieser Zug liegt auf keinem kürzesten Weg zum Sieg.
  purpose:
    win: Damit gewinnst du die Partie.
    empty-pile: Das leert den Stapel.
    turn-card: Das deckt eine Karte auf.
    longest-chain: Das beendet die längste Kette.
    finish-run: Das vollendet die Folge.
  othersLose: Mit jedem anderen Zug ist die Partie verloren.
  checking: Der Zug wird geprüft …
  cannotTell: Die App konnte nicht klären, ob dieser Zug zum Erfolg führt. Du kannst ihn zurücknehmen und einen anderen versuchen.
  solved: '{withHelp, select, true {Gelöst, mit Hilfe.} other {Gelöst!}}'
  ratingNow: Deine Wertung ist jetzt {rating} ({isUp, select, true {plus} other {minus}} {by}).
  unrated: Nur ein erster Versuch ohne Hilfe ändert deine Wertung.
  alreadySolved: Diese Aufgabe ist gelöst. Mit „Weiter“ kommst du zur nächsten.
  goBackFirst: Drücke erst „Nochmal“ oder „Zurück“.
  changesNothing: Dieser Zug würde nichts ändern.
  atTheStart: Die Aufgabe steht am Anfang.
  noSuchPuzzle: Auf diesem Gerät gibt es keine Aufgabe {text, quoted}. Hier ist deine nächste.
  retired: Aufgabe {id} wurde entfernt, weil sie vor allem aus Abzählen bestand. Hier ist deine nächste.
  noSuchPair: Für {game} gibt es keine Aufgaben mit dem Ziel {text, quoted}.
  onlyHere: Diese Aufgabe stammt aus einer deiner Partien. Ein Link dazu würde bei anderen nicht funktionieren.
  ratingMeaning: Deine Wertung ist {rating}. Bei jeder Aufgabe zählt nur dein erster Versuch, und nur ohne Hilfe.
  puzzleRating: >-
    Diese Aufgabe hat eine Wertung von etwa {rating}. Diese Schätzung beruht auf Ergebnissen von Computerprogrammen, nicht von Menschen.
  ownIsUnrated: Aufgaben aus deinen eigenen Partien werden nicht gewertet.
  mistakesMeaning: >-
    {count, plural,
    =0 {Analysiere eine Partie SpiderCells oder FreeCell, dann erscheinen ihre schwächsten Züge hier als Aufgaben.}
    other {An diesen Stellen ging in deinen analysierten Partien etwas schief. Kannst du es jetzt besser?}}
  mistakeKind: '{isLosing, select, true {Kostete den Sieg} other {Kostete Züge}}'
  mistakeState: '{isSolved, select, true {Gelöst} other {Noch nicht gelöst}}'
  toHistory: Partie zur Analyse wählen

dailyShare:
  heading: '{game} · Tagesspiel · {date, longDate}'
  result: >-
    {result, dailyResult} bei Par {par}{side, select, over { (+{by})} under { (-{by})} level {} other {}}
  streak: 'Serie: {days, dayCount}'

daily:
  title: Tagesspiele
  description: Jeden Tag eine neue Partie Solitär, für alle gleich und immer gewinnbar.
  today: Heute
  date: '{date, datePart, weekdayAndDate}'
  tooEarly: Die ersten Tagesspiele erscheinen am {first, longDate}. Stimmt das Datum auf diesem Gerät?
  countdown: Neue Tagesspiele in {hours, plural, =0 {{minutes} Min.} other {{hours} Std. {minutes} Min.}}
  notPlayed: Nicht gespielt
  inProgress: Begonnen
  givenUp: Aufgegeben
  result: '{best, dailyResult}'
  guest: Gastspiel
  share: '{game} teilen'
  calendar: Kalender
  calendarFor: Kalender für
  guests: Gastspiel des Tages
  currentStreak: Aktuelle Serie
  bestStreak: Längste Serie
  yourStreak: Deine Serie
  streakState: >-
    {isSafe, select,
    true {Heute hast du schon gewonnen, deine Serie ist sicher.}
    other {Gewinne eines der heutigen Spiele, um {days, plural, =0 {eine Serie zu beginnen} other {deine Serie fortzusetzen}}.}}
  cabinet: Pokale
  cabinetNote: >-
    Jeden Monat gibt es einen, je nach Zahl der Tage, an denen du ein Tagesspiel gewonnen hast: Bronze für {bronze}, Silber
    für {silver}, Gold für {gold} und Perfekt für alle. Nachgeholte Tage zählen mit.
  trophy: '{trophy, medal}-Pokal'
  noTrophy: Noch kein Pokal
  daysOfMonth: '{won} von {days, dayCountDat} gewonnen'
  nextTrophy: Noch {more, dayCount} bis {trophy, medal}
  earlier: Voriger Monat
  later: Nächster Monat
  thisMonth: Dieser Monat
  month: '{date, datePart, monthAndYear}'
  weekday: '{date, datePart, shortWeekday}'
  day: '{date, longDate}: {state}{isWonElsewhere, select, true {, in einem anderen Spiel gewonnen} other {}}{isLate, select, true {, nachgeholt} other {}}'
  streakNote: >-
    Eine Medaille kannst du für jeden vergangenen Tag holen. Deine Serie wächst, wenn du in irgendeinem Spiel ein Tagesspiel
    gewinnst, das du am Erscheinungstag begonnen hast. Diese Tage sind umrahmt.
  medals: Medaillen
  goal: <strong>{medal, medal}:</strong> <most/>
  atMost: höchstens {most, moveCount}
  won: '<strong>Gewonnen:</strong> jeder andere Sieg oder einer mit Hilfe'
  elsewhere: <strong>Gewonnen</strong> in einem anderen Spiel
  begun: <strong>Begonnen,</strong> aber noch nicht gewonnen
  medalsNote: 'Spiele, so oft du magst: Dein bestes Ergebnis bleibt. Sobald du zu einem Tagesspiel einen Tipp, eine Lösung oder eine Analyse gesehen hast, bringen spätere Siege nur noch „Gewonnen“.'
  medalSigns: G S B
  begins: Tagesspiele für {game} gibt es ab dem {first, longDate}.

stats:
  title: Bilanz
  description: Deine Solitär-Statistik und dein Verlauf, gespeichert auf deinem eigenen Gerät.
  emptyPicture: Vier Asse.
  emptyTitle: Noch keine Partien
  emptyText: Spiele deine erste Partie, dann siehst du hier deine Siege, Serien und Fortschritte.
  allGames: Alle Spiele
  level: Stufe
  allLevels: Alle Stufen
  noLevel: Stufe unbekannt
  ownLayouts: Eigene Blätter
  byGame: Nach Spiel
  byLevel: Nach Stufe
  filters: Filter
  showAll: Alles zeigen
  period: Zeitraum
  allTime: Gesamt
  lastDays: '{days, plural, =1 {Heute} other {Letzte # Tage}}'
  withHints: Partien mit Tipps
  counted: Mitzählen
  leftOut: Weglassen
  withoutHelp: Ohne Tipps
  data: Daten
  moreFigures: Mehr Zahlen
  onlyWins: Gewonnene Partien
  figure:
    played: Gespielt
    won: Gewonnen
    win-rate: Siegquote
    current-streak: Aktuelle Serie
    best-streak: Längste Serie
    time-played: Spielzeit
    fewest-moves: Wenigste Züge
    best-points: Meiste Punkte
    best-time: Bestzeit
    median-time: Typische Zeit
    over-par: Züge über Par im Schnitt
    clean-wins: Siege ohne Tipps und Zurücknehmen
    races-won: Turniersiege
    best-score: Bestwert
    mean-score: Durchschnitt
  seconds: '{count} Sek.'
  minutes: '{count} Min.'
  hours: '{count} Std.'
  rateNote: >-
    Für Siegquote und Serien zählen gewonnene ({won}) und aufgegebene ({lost}) Partien. Eine laufende Partie ist keine
    Niederlage, ebenso wenig ein Blatt, das nachweislich nicht gewinnbar ist.
  parNote: 'Bei den Zügen über Par {wins, plural, one {fehlt # Sieg, dessen} other {fehlen # Siege, deren}} Par nicht bekannt ist.'
  movesTimeline: Züge im Lauf der Zeit
  timeline: Züge über Par im Lauf der Zeit
  distribution: Siege nach Zügen über Par
  activity: Dein Spieljahr
  column:
    date: Datum
    overPar: Züge über Par
    trend: Trend
    wins: Siege
    month: Monat
    days: Spieltage
    games: Partien
    won: Gewonnen
  noWins: Sobald du Partien gewinnst, erscheint hier ein Diagramm.
  timelineCaption: >-
    {perPoint, plural, =1 {Jeder Punkt ist ein Sieg} other {Jeder Punkt ist der Schnitt aus # Siegen}}. Die Linie ist der Trend:
    der Schnitt der letzten {trend} Punkte. Niedriger ist besser.
  accuracy: Genauigkeit im Lauf der Zeit
  accuracyCaption: >-
    {perPoint, plural, =1 {Jeder Punkt ist eine Partie} other {Jeder Punkt ist der Schnitt aus # Partien}}: der Anteil deiner eigenen Züge, die
    {adviser, select, coach {nach Schätzung des Coachs deine Chance gewahrt haben} other {nichts verschenkt haben}}. Die Linie ist der Trend.
  noAccuracy: Die App wertet deine beendeten Partien aus, solange diese Seite offen ist. Die Ergebnisse erscheinen nach und nach hier.
  puzzleRating: Aufgaben-Wertung
  ratingCaption: >-
    Deine Wertung ist {rating}. Du hast {solved} von {all} im ersten Versuch gelöst. Die Wertungen der Aufgaben selbst
    sind geschätzt und nicht an Menschen gemessen.
  toPuzzles: Aufgaben lösen
  distributionCaption: So nah lagen deine Siege am Par. Der erste Balken steht für Par oder besser.
  activityCaption: In diesen zwölf Monaten hast du an {days, dayCountDat} gespielt.
  gamesADay: 'Partien pro Tag:'
  gamesOnDay: '{date, longDate}: {games, gameCount}'
  longDate: '{date, longDate}'
  shortDate: '{date, shortDate}'
  shortMonth: '{date, datePart, shortMonth}'
  history: Verlauf
  listLabel: Anzeigen
  everyKind: Alle Spiele
  chosenOnly: Gewähltes Spiel
  delete: Löschen
  deleted: >-
    {attempt, attempt, start} wurde gelöscht{earlier, plural, =0 {} one {, dazu eine Partie davor} other {, dazu # Partien davor}}.
  outcomeLabel: Ergebnis
  anyOutcome: Alle
  outcome:
    won: Gewonnen
    lost: Aufgegeben
    unfinished: Nicht beendet
    playing: Begonnen
    unwinnable: War nicht gewinnbar
  newer: Neuere
  older: Ältere
  reviewPasted: Zugliste einfügen und analysieren
  rowAction: '{action}: {game}, {attempt}'
  movesAndPar: '{moves, moveCount}, Par {par}'
  playedOn: '{date, datePart, briefDate}'
  time: Zeit {time}
  assisted: mit Hilfe
  undos: '{undos}-mal zurück'
  range: '{first}–{last} von {all}'
  count: '{all, plural, =0 {Keine Partie passt zu dieser Auswahl.} other {{all, gameCount}}}'
  bestsNote: Ein Sieg mit Hilfe zählt nicht als Bestwert.
  deleteTitle: Diese Partie löschen?
  keepGame: Behalten
  losesMedal: Deine Medaille vom {date, shortDate} ({medal, medal}) ginge mit verloren.
  losesStreak: Deine Serie wäre dann {current, dayCount} lang, deine längste {best, dayCount}.
  losesTrophy: Du würdest den {trophy, medal}-Pokal für {month, datePart, month} verlieren.
  notWon: Nicht gewonnen
  scoreNote: Jede beendete Partie zählt, ob gewonnen oder nicht. Mit Hilfe gibt es aber keinen Bestwert.
  lowerIsBetter: Weniger ist besser.

data:
  title: Deine Daten
  text: >-
    Deine Partien liegen in diesem Browser und auf jedem Gerät, das du damit koppelst. Eine Sicherung schützt sie vor
    Verlust. Wenn du eine einliest, kommen ihre Partien zu den vorhandenen hinzu.
  exportBackup: Sicherung speichern
  importBackup: Sicherung einlesen
  exportHistory: Verlauf als CSV speichern
  erase: Alles löschen
  file: Sicherungsdatei
  progress: Fortschritt
  eraseTitle: Alles löschen?
  eraseText: >-
    Das entfernt alle Partien, Medaillen, Serien, Einstellungen und die Aufgaben-Wertung aus diesem Browser. Zurückholen
    kannst du sie nur, indem du eine Sicherung einliest.
  erasePairedText: >-
    Dieses Gerät ist gekoppelt. Du kannst nur hier alles löschen, dann behalten die anderen ihre Partien. Oder du löschst
    auf allen Geräten: Das geschieht, sobald die App dort innerhalb von 30 Tagen geöffnet wird. In beiden Fällen kannst
    du die Daten nur zurückholen, indem du eine Sicherung einliest.
  eraseNo: Partien behalten
  eraseYes: Löschen
  doing:
    reading: Datei wird gelesen …
    replaying: Partien werden nachgespielt …
    saving: Wird gespeichert …
    backup: Sicherung wird erstellt …
    history: Datei wird erstellt …
    erasing: Wird gelöscht …
  nothingChanged: Es wurde nichts geändert.
  noFile: Es wurde keine Datei erstellt.
  nothingErased: Es wurde nichts gelöscht.
  added: '{added, plural, =0 {Keine neuen Partien.} other {{added, gameCount} hinzugefügt.}}'
  updated: '{updated, gameCount} auf den neuesten Stand gebracht.'
  alreadyHere: '{alreadyHere, plural, one {# Partie war} other {# Partien waren}} schon hier.'
  forked: >-
    {count, plural,
    =1 {{deal, dealName, start} wurde auf zwei verschiedene Arten weitergespielt. Beide Partien bleiben erhalten.}
    other {# Partien wurden auf zwei verschiedene Arten weitergespielt. Beide Fassungen bleiben jeweils erhalten.}}
  removed: '{removed, gameCount} entfernt, die du woanders gelöscht hattest.'
  leftOut: '{leftOut, gameCount} weggelassen, die du gelöscht hattest.'
  kept: '{kept, gameCount} aufbewahrt, die nur eine neuere Version der App anzeigen kann.'
  addedTries: '{tries, plural, one {# Versuch} other {# Versuche}} bei Aufgaben hinzugefügt.'
  holdsTries: 'Sie enthält auch {tries, plural, one {deinen Versuch bei einer Aufgabe} other {deine # Versuche bei Aufgaben}}.'
  restored: '{settings, plural, one {# Einstellung} other {# Einstellungen}} wiederhergestellt.'
  madeBackup: Sicherung mit {games, gameCount} erstellt.
  holdsDamaged: >-
    Sie enthält außerdem {unreadable, plural, one {# beschädigten Eintrag, der beim Einlesen übersprungen wird} other {# beschädigte Einträge, die beim Einlesen übersprungen werden}}.
  tooLargeToImport: Sie ist größer als 100 MB. So viel kann diese Version nicht einlesen.
  madeHistory: CSV-Datei mit deinem Verlauf erstellt.
  erased: Alles ist gelöscht.
  erasedEverywhere: Hier ist alles gelöscht. Auf deinen anderen Geräten geschieht das beim nächsten Öffnen der App.
  problem:
    worker-failed: Die App konnte das nicht abschließen. Lade die Seite neu und versuche es noch einmal.
    storage-unreachable: Der Speicher war nicht erreichbar.
    storage-blocked: Dieser Browser sperrt den Speicher.
    storage-full: Der Speicher ist voll.
    storage-newer: Eine neuere Version der App hat hier Partien gespeichert. Aktualisiere erst die App.
    storage-damaged: Der Speicher konnte nicht gelesen werden.
    file-too-large: 'Die Datei ist zu groß: Eine Sicherung darf höchstens 100 MB haben.'
    file-too-intricate: >-
      Diese Datei ist keine Sicherung von SpiderCells. Eine Sicherung hat höchstens 32 Klammerebenen, zwei Millionen
      Listen und Objekte und zwölf Millionen Werte.
    file-unreadable: Die Datei konnte nicht gelesen werden. Vielleicht wurde sie verschoben oder gelöscht.
    file-empty: Die Datei ist leer.
    file-cut-short: 'Die Datei ist abgeschnitten: Ihr Ende fehlt. Kopiere oder speichere sie noch einmal.'
    not-a-backup: Diese Datei ist keine Sicherung von SpiderCells. Wähle die .json-Datei, die du mit „Sicherung speichern“ erstellt hast.
    not-json: 'Die Sicherung ist beschädigt: Sie ist kein gültiges JSON.'
    newer-backup: Diese Sicherung stammt aus einer neueren Version von SpiderCells. Aktualisiere die App und lies die Sicherung dann ein.
    bad-section: 'Die Sicherung ist beschädigt: „{field}“ fehlt oder ist falsch.'
    bad-entry: >-
      {list, select, games {Partie} deals {Gelöstes Blatt} current {Laufende Partie} tries {Aufgabenversuch}
      mistakes {Aufgabe} lineages {Partieverlauf} choices {Einstellung} measures {Stufe oder Genauigkeit} other {Herausforderung}} {entry} in
      der Sicherung ist nicht verwendbar.
    repeated-id: Partie {entry} in der Sicherung hat die Kennung einer früheren Partie, weicht aber von ihr ab.
    bad-field: Das Feld {field, quoted} fehlt oder ist falsch.
    no-fields: Der Eintrag hat keine Felder.
    illegal-step: Schritt {at} ist nicht erlaubt.
    moves-missing: Einige Züge fehlen.
    wrong-result: Das Ergebnis passt nicht zu den Zügen.
    not-a-win: Die Züge führen nicht zum Sieg.
  bringBack: Gelöschtes zurückholen

sync:
  description: Nimm deine Solitär-Partien auf deine anderen Geräte mit, ganz ohne Konto.
  pairingTitle: Geräte abgleichen
  state:
    unpaired: >-
      Kopple deine Geräte, dann hast du deine Partien überall dabei. Du kannst sogar mitten in einer Partie das Gerät wechseln. Ein Konto brauchst du nicht.
    no-broker: >-
      Diese Website hat keinen Server zum Koppeln und kann daher keine Geräte abgleichen. Du kannst deine Partien aber von Hand senden.
    connecting: Wird verbunden …
    offline: Der Server ist nicht erreichbar. Deine Partien sind hier sicher und werden gesendet, sobald er wieder da ist.
    refused: Der Server weist dieses Gerät ab, vielleicht weil er voll ist. Deine Partien sind hier sicher.
    alone: Bisher ist kein anderes Gerät dazugekommen.
    receiving: Deine Partien werden empfangen. Lass die App auf beiden Geräten offen.
    sending: Deine letzten Züge werden gesendet …
    sent: Deine letzten Züge sind gesendet. Ältere Partien werden übertragen, wenn die App auf zwei Geräten zugleich offen ist.
  devices: Gekoppelte Geräte
  kind:
    iphone: iPhone
    ipad: iPad
    android: Android-Gerät
    mac: Mac
    windows: Windows-Computer
    chromebook: Chromebook
    linux: Linux-Computer
    other: Gerät
  openNow: Gerade geöffnet
  heardJustNow: Gerade eben noch aktiv
  lastHeard: 'Zuletzt aktiv: {when}'
  games: '{games, gameCount}'
  pairADevice: Gerät koppeln
  scan: Richte die Kamera des anderen Geräts auf diesen Code oder öffne dort den Link. In einer installierten App fügst du den Link auf dieser Seite ein.
  pairingCode: QR-Code zum Koppeln
  pairingLink: Kopplungslink
  keepSecret: Wer diesen Link hat, kann deine Partien lesen und ändern. Behalte ihn für dich.
  joinTitle: Dieses Gerät koppeln?
  joinText: >-
    Die Partien hier und auf dem Gerät, von dem der Link stammt, werden zusammengeführt und laufend abgeglichen. Wer den
    Link hat, kann sie lesen und ändern. Kopple daher nur mit einem eigenen Link.
  leavesEarlier: Dieses Gerät verlässt dabei seine bisherige Kopplung.
  alreadyPaired: Dieses Gerät ist schon gekoppelt
  openElsewhere: Öffne den Link auf dem Gerät, das du hinzufügen möchtest.
  pair: Koppeln
  unpair: Entkoppeln
  unpairTitle: Abgleich beenden?
  unpairText: >-
    Jedes Gerät behält seine Partien. Wähle „Alle Geräte“, wenn eines verloren ging oder jemand anderes den Link hat.
    Danach kannst du mit einem neuen Link wieder koppeln.
  stayPaired: Gekoppelt bleiben
  thisDevice: Dieses Gerät
  allDevices: Alle Geräte
  unpairing: Wird entkoppelt …
  ended:
    old-link: Dieser Link zum Koppeln gilt nicht mehr. Erstelle auf deinem anderen Gerät einen neuen.
    unpair: Dieses Gerät ist nicht mehr gekoppelt. Seine Partien bleiben hier.
    erase: Hier wurde alles gelöscht, wie du es auf einem anderen Gerät verlangt hast.
    full: Dieses Gerät konnte nicht gekoppelt werden, weil schon acht andere gekoppelt sind.
  playedElsewhere: '{attempt, attempt, start} wird gerade auf deinem anderen Gerät gespielt.'
  goToIt: Zur Partie
  byHandTitle: Partien von Hand senden
  sendText: Sende einmalig alle deine Partien, als Datei oder durch Kopieren. Sie kommen zu den Partien auf dem anderen Gerät hinzu.
  send: Meine Partien senden
  copy: Kopieren
  saveFile: Als Datei speichern
  copied: Deine Partien sind kopiert. Wähle in der anderen App oder im anderen Browser „Meine Partien übernehmen“ und dann „Einfügen“.
  saved: Die Datei ist gespeichert. Öffne auf dem anderen Gerät diese Seite und wähle dort die Datei.
  bringTitle: Meine Partien übernehmen
  paste: Einfügen
  chooseFile: Datei wählen
  pasteLabel: Oder füge hier deine Partien oder einen Link ein
  pasteByHand: Füge den Text stattdessen in das Feld ein.
  bring: Übernehmen
  carryTitle: Eine Partie mitnehmen
  carryText: Ein Link oder QR-Code bringt eine laufende Partie auf ein anderes Gerät.
  carry: Link erstellen
  attempt: '{attempt, attempt, start}'
  gameLink: Link zur Partie
  gameCode: QR-Code für die Partie
  openGameLink: >-
    {hasCode, select,
    true {Richte die Kamera des anderen Geräts auf diesen Code oder öffne dort den Link.}
    other {Öffne diesen Link auf dem anderen Gerät. Für einen QR-Code ist die Partie zu lang.}}
  playHere: Hier spielen
  problem:
    newer: Eines deiner Geräte hat eine neuere Version von SpiderCells. Aktualisiere die App hier.
    refused: Etwas von einem anderen Gerät war nicht verwendbar und wurde weggelassen. Aktualisiere die App auf allen deinen Geräten.
    too-long: Eine Partie hat zu viele Züge für diesen Weg. Sende deine Partien von Hand, um sie mitzunehmen.
    too-long-for-link: Diese Partie hat zu viele Züge für einen Link. Sende deine Partien stattdessen von Hand.
    bad-pairing-link: Dieser Kopplungslink ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal von deinem anderen Gerät.
    bad-game-link: Dieser Link zu einer Partie ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal von deinem anderen Gerät.
    not-games: Das sind weder deine Partien noch ein Link zu SpiderCells. Wähle auf dem anderen Gerät „Meine Partien senden“ und dann „Kopieren“.
  untold: Der Server ist nicht erreichbar, daher wissen deine anderen Geräte es noch nicht. Öffne die App hier noch einmal, wenn er wieder da ist.
  seeWhich: Du kannst nachsehen, welche Geräte noch nicht gelöscht sind.
  notYetErased: Noch nicht gelöscht
  notYetUnpaired: Noch nicht entkoppelt
  awaited: Jedes Gerät bleibt in dieser Liste, bis es geantwortet hat. Mit einer älteren Version der App kann es das nicht. Immer wenn die App hier offen ist, fragt sie erneut, bis zum {date, longDate}.
  stopWaiting: Nicht mehr warten
  stopWaitingText: Dieses Gerät sagt es ihnen dann nicht mehr. Eines, das nichts erfahren hat, behält vielleicht seine Partien und bleibt mit den übrigen gekoppelt.
  remove: Entfernen
  removeTitle: Dieses Gerät entfernen?
  removeText: Es behält seine Partien, und deine anderen Geräte übernehmen nichts mehr von ihm. Es kann ihre Partien aber womöglich weiter lesen. Könnte jemand anderes es haben, entkopple lieber alle Geräte.
  title: Andere Geräte

looks:
  choosePhoto:
    back: Für die Karten
    table: Für den Tisch
  removePhoto:
    back: Foto der Karten entfernen
    table: Foto des Tisches entfernen
  photoLimit: Bis zu {most} MB.
  photoStays: Deine Fotos bleiben auf diesem Gerät und werden weder übertragen noch gesichert.
  problem:
    too-large: Diese Datei ist größer als {most} MB. Wähle ein kleineres Foto.
    too-many-pixels: Dieses Foto hat mehr als {most} Megapixel. Wähle ein kleineres.
    no-picture: Diese Datei ist kein Bild, das dieser Browser öffnen kann. Wähle ein Foto als JPEG oder PNG.
  noRoom: Das Foto konnte nicht gespeichert werden, weil der Speicher dieses Browsers voll oder gesperrt ist.

settings:
  play: Spiel
  lead:
    usual: Üblich
    points: Punkte
    moves: Züge
    time: Zeit
    nothing: Nichts
  browsersLanguage: Wie im Browser
  label:
    language: Sprache
    simple: Einfacher Modus
    englishLetters: Englische Buchstaben auf den Karten
    face: Kartenbild
    pattern: Kartenrückseite
    texture: Tisch
    table: Tischfarbe
    back: Farbe der Rückseite
    largeIndices: Größere Zahlen und Symbole
    fourColours: Vierfarbige Karten
    highContrast: Hoher Kontrast
    leftHanded: Für Linkshänder
    hideClock: Uhr ausblenden
    speed: Tempo der Animationen
    sounds: Töne
    haptics: Vibration
    tapToSelect: Erst Karte, dann Platz antippen
    lead: Über den Karten zuerst zeigen
    autoplay: Karten automatisch ins Ziel
    indicator: Zeigen, ob ich noch gewinnen kann
    chance: Meine Gewinnchance zeigen
    anyDeal: Jedes Blatt zulassen
    noShortcuts: Buchstaben- und Zifferntasten ignorieren
  meaning:
    simple: Extragroße Karten, drei Knöpfe und leichte Partien, ohne Uhr und Punktestand.
    englishLetters: A, J, Q und K statt A, B, D und K.
    largeIndices: Leichter zu lesen, ohne Bilder auf den Karten.
    fourColours: Rot und Orange für die roten Karten, Schwarz und Blau für die schwarzen.
    highContrast: Kräftige Ränder und auf roten Karten ein Balken, den man auch bei Farbenblindheit erkennt.
    leftHanded: Talon, Zellen und Zielstapel wechseln die Seite. „Zurück“ bleibt unter deinem linken Daumen.
    hideClock: Die Zeit wird weiter gemessen und beim Sieg angezeigt.
    sounds: Das leise Geräusch von Karten auf Filz.
    haptics: Eine leichte Vibration bei jedem Zug.
    tapToSelect: Sonst wandert eine Karte beim Antippen gleich an den besten Platz.
    autoplay: Karten, die nicht mehr gebraucht werden, wandern von selbst ins Ziel.
    indicator: Der Computer sieht alle Karten und meldet „Gewinnbar“, „Verloren“ oder „Unklar“. Das zählt als Hilfe.
    chance: In Spielen mit verdeckten Karten schätzt der Coach deine Chance anhand der sichtbaren Karten. Das ersetzt die Meldung des Computers. Wo die Schätzung nicht verlässlich ist, wird keine gezeigt. Auch das zählt als Hilfe.
    anyDeal: Sonst werden nur Blätter ausgeteilt, die nachweislich gewinnbar sind.
    noShortcuts: Mit Pfeiltasten und Eingabetaste kannst du weiterhin spielen.
  value:
    green: Grün
    blue: Blau
    wine: Weinrot
    night: Nacht
    sand: Sand
    red: Rot
    black: Schwarz
    ivory: Elfenbein
    large: Großdruck
    classic: Klassisch
    web: Spinnennetz
    lattice: Rauten
    waves: Wellen
    rosette: Rosette
    tartan: Schottenmuster
    plain: Glatt
    felt: Filz
    linen: Leinen
    wood: Holz
    damask: Damast
    photo: Dein eigenes Foto
    slow: Langsam
    normal: Normal
    fast: Schnell
    none: Aus
  heldStill: Dein Gerät ist auf weniger Bewegung eingestellt, daher werden die Karten nicht animiert.
  cannotVibrate: Dieser Browser kann nicht vibrieren.

bank:
  playMoney: Das ist Spielgeld. Du gewinnst oder verlierst nichts Echtes.
  resetTitle: Das Konto neu beginnen?
  resetText: Es geht auf 0 zurück und zählt die Partien, die du ab jetzt beginnst. Deine bisherigen Partien bleiben erhalten.
  resetYes: Neu beginnen

simple:
  leave: Einfachen Modus verlassen
  leaveTitle: Einfachen Modus verlassen?
  leaveText: Menü, Uhr und Punktestand kommen zurück, und die Karten werden etwas kleiner. Deine Partie bleibt erhalten.
  stay: Im Einfachen Modus bleiben
  leaveYes: Verlassen
  newTitle: Neues Spiel beginnen?
  newText: Diese Partie ist noch nicht zu Ende.
  lost: So geht es leider nicht auf. Das passiert jedem mal.
  noWayOn: Hier geht es wohl nicht weiter. Das passiert jedem mal.
  goBack: Dorthin zurück, wo ich gewinnen kann
  wentBack: Von hier aus kannst du gewinnen. Versuche einen anderen Zug oder drücke „Tipp“.
  noWayBack: Für diese Partie wurde kein Weg zum Sieg gefunden. Versuche ein neues Spiel.
  notYourGame: Dein gewohntes Spiel ist {name}.
  putAside: Deine letzte Partie wurde beiseitegelegt.

setup:
  description: Wähle Spiel, Sprache und Aussehen. Du bekommst einen Link, der SpiderCells auf einem anderen Gerät genau so einrichtet.
  intro: Wähle, was zu der Person passt, und öffne den Link auf ihrem Gerät. Er ändert nur diese Einstellungen und keine ihrer Partien.
  linkTitle: Der Link zum Weitergeben
  scan: Richte die Kamera des anderen Geräts auf diesen Code oder verschicke den Link.
  qrCode: QR-Code des Links
  doneTitle: Alles eingerichtet
  doneText: Der Link hat auf diesem Gerät Folgendes eingestellt. Deine Partien sind unverändert.
  row: '{name}: {value}'
  isOn: An
  isOff: Aus
  installText: Installiere die App, dann startest du dieses Spiel direkt über ihr Symbol.
  badLink: Dieser Link ist beschädigt oder unvollständig, daher wurde nichts eingestellt. Bitte lass ihn dir noch einmal schicken.
  badValue: '{text, quoted} steht für {option} nicht zur Wahl.'

install:
  title: SpiderCells installieren
  subtitle: Die App bekommt ein eigenes Symbol und startet auch ohne Internet.
  appleShare: Tippe in der Leiste oder im Menü des Browsers auf <share/> <strong>Teilen</strong>.
  appleAdd: Scrolle nach unten und tippe auf <plus/> <strong>Zum Home-Bildschirm</strong>.
  appleConfirm: Tippe auf <strong>Hinzufügen</strong>.
  startsEmpty: >-
    Die installierte App startet ohne Partien und Einstellungen. Wenn du deine mitnehmen willst, kopiere sie vorher. Die App bietet dann an, sie zu übernehmen.
  openMenu: Öffne das Menü des Browsers.
  choose: Wähle <strong>Installieren</strong>, <strong>Zum Startbildschirm hinzufügen</strong> oder <strong>Zum Dock hinzufügen</strong>.
  bookmark: Gibt es nichts davon, setze stattdessen ein Lesezeichen für diese Seite.
  insecure: Diese Adresse nutzt kein https, daher speichert der Browser die App nicht für das Spielen ohne Internet.

invite:
  title: Freunde herausfordern
  yourName: Dein Name
  link: Link
  nameless: Jemand
  shared: Gewinnst du dieses Blatt mit weniger Zügen?
  holds: >-
    {others, plural,
    =0 {Der Link enthält dieses Blatt und deinen Sieg in {moves, moveCountDat}.}
    one {Der Link enthält dieses Blatt, deinen Sieg in {moves, moveCountDat} und # weiteres Ergebnis.}
    other {Der Link enthält dieses Blatt, deinen Sieg in {moves, moveCountDat} und # weitere Ergebnisse.}}
    Wer ihn öffnet, sieht die Zugzahl als Vorgabe{assisted, select, true { und dass du Hilfe hattest} other {}}, aber nicht die Züge.
  problem:
    win-too-long: In einen Link passt ein Sieg mit bis zu {most} Zügen.
    name-too-long: Dieser Name ist zu lang. Er darf höchstens {most} Zeichen haben.
    no-name: Gib deinen Namen ein, damit die anderen wissen, wer du bist.

race:
  description: 'Spiele Solitär gegen bis zu elf Freunde, alle mit demselben Blatt: um die wenigsten Züge oder auf Zeit.'
  badLink: Dieser Link lässt sich nicht öffnen
  liveRoom: Live-Raum
  joinRoom: Raum {code} betreten
  liveText: 'Bis zu zwölf Spieler bekommen dasselbe Blatt. Ihr wählt, wer gewinnt: wer die wenigsten Züge braucht oder wer zuerst fertig ist.'
  backToRoom: Zurück zu Raum {code}
  create: Raum erstellen
  codeLabel: Oder Raumcode eingeben
  join: Betreten
  looking: Raum wird gesucht …
  making: Raum wird erstellt …
  linksStillWork: Herausforderungen per Link funktionieren trotzdem.
  challengeLinks: Herausforderung per Link
  challengeText: >-
    Ihr müsst nicht gleichzeitig spielen. Gewinne eine Partie und drücke „Freunde herausfordern“. Wer den Link öffnet,
    bekommt das Blatt und deine Zugzahl als Vorgabe und kann ihn mit beiden Ergebnissen weitergeben.
  useLastWin: Letzten Sieg verwenden
  noWinYet: Du hast noch keinen Sieg. Gewinne eine Partie und drücke dann „Freunde herausfordern“.
  problem:
    no-code: 'Gib den Raumcode ein. Er sieht so aus: 7K3QP-9XM2A.'
    not-a-code: '{text, quoted} ist kein Raumcode. Ein Code hat zehn Buchstaben und Ziffern, etwa 7K3QP-9XM2A.'
    offline: Du bist offline, oder die Website ist nicht erreichbar. Live-Räume brauchen eine Verbindung.
    no-broker: Diese Website hat keinen Server für Turniere und daher keine Live-Räume.
    no-such-room: Es gibt keinen Raum mit dem Code {room}. Prüfe ihn oder lass dir den Link noch einmal schicken.
    turned-away: Der Server hat die Verbindung abgewiesen. Vielleicht ist er voll. Versuche es später noch einmal.
    broker-unreachable: Der Server für Live-Räume ist nicht erreichbar. Prüfe deine Verbindung und versuche es noch einmal.
    needs-update: Jemand in diesem Raum hat eine neuere Version von SpiderCells. Aktualisiere die App, um mitzuspielen.
    room-full: Dieser Raum ist voll, auch zum Zuschauen.
    newer-challenge: Diese Herausforderung stammt aus einer neueren Version von SpiderCells. Aktualisiere die App und öffne den Link dann noch einmal.
    challenge-cut-short: >-
      Dieser Link ist abgeschnitten: Sein Ende fehlt. Manche Chat-Apps machen das mit langen Links. Lass ihn dir noch
      einmal schicken, vielleicht per E-Mail.
    too-many-results: 'Dieser Link ist beschädigt: Er enthält mehr als {most} Ergebnisse.'
    no-results: 'Dieser Link ist beschädigt: Kein Ergebnis darin führt beim Nachspielen zum Sieg.'
  connection:
    connecting: Wird verbunden …
    online: Verbunden
    offline: Offline, neuer Versuch läuft
    refused: Vom Server abgewiesen, neuer Versuch läuft
  wentOffline: 'Offline. Spiel ruhig weiter: Deine Züge werden gesendet, sobald die Verbindung wieder steht.'
  invite: Freunde einladen
  qrCode: QR-Code des Links zum Raum
  roomCode: Raumcode
  shared: Spiel Solitär gegen mich.
  loopback: >-
    Diese Adresse funktioniert nur auf diesem Computer. Starte den Server für andere Geräte mit <code>--host 0.0.0.0</code>
    und öffne die Netzwerkadresse, die er anzeigt.
  leave: Raum verlassen
  elsewhereTitle: Dieser Raum ist in einem anderen Tab geöffnet
  elsewhereText: Dein Platz und deine Züge sind jetzt dort.
  useHere: Hier weitermachen
  players: Spieler
  nameless: Spieler
  you: ' (du)'
  seats: '{taken} von {all} Plätzen'
  presence:
    left: Gegangen
    away: Abwesend
    watching: Schaut zu
  wins: '{wins, plural, =0 {} one {# Sieg} other {# Siege}}'
  terms: Die nächste Runde
  winner: Wer gewinnt
  goal: '{timed, select, true {Zuerst fertig} other {Wenigste Züge}}'
  timeLimit: Zeitlimit
  minutes: '{minutes} Min.'
  allowUndo: Zurücknehmen erlauben
  start: Starten
  rematch: Revanche
  startNote:
    dealing: Ein gewinnbares Blatt wird gesucht …
    no-seat: Alle Plätze sind besetzt, daher schaust du zu. Du bekommst den nächsten, der frei wird.
    podium: Gleich kann die Revanche beginnen.
    round-is-on: Die nächste Runde kann beginnen, wenn diese vorbei ist oder alle, die noch spielen, seit einer Minute abwesend sind.
    unknown-game: Diese Version der App hat das gewählte Spiel nicht. Aktualisiere sie.
    offline: Zum Starten brauchst du eine Verbindung.
    others-away: Alle, die noch spielen, sind abwesend. Du kannst die Runde beenden. Auch eine Revanche beendet sie.
    alone: Du bist noch allein hier. Lade erst deine Freunde ein.
  noDeal: Es wurde kein Blatt gefunden. Versuche es noch einmal.
  cutShortTitle: Diese Runde beenden?
  cutShortText: Die Abwesenden sind noch nicht fertig. Hat doch schon jemand gewonnen, zählt der Sieg, sobald er übermittelt ist.
  cutShortNo: Weiter warten
  cutShortYes: Beenden
  endRound: Runde beenden
  earlierRounds: Frühere Runden
  lateWin: >-
    Die Rangliste von Runde {round} hat sich geändert.
    {isOwn, select, true {Dein Sieg} other {Ein Sieg von {name}}} wurde verspätet übermittelt: {result}, Platz {place}.
  thisRound: Diese Runde
  roundName: Runde {round} · {game}
  timeLeft: · noch <time/>
  placeNote: Du musst nicht warten. Deine Platzierung steht später in deinem Verlauf.
  podium: Siegertreppchen
  place: '{place}.'
  headline:
    won: '{leaders, leaders} {leaders, leadersHave} mit {moves, moveCountDat} gewonnen'
    finishedFirst: '{leaders, leaders} {leaders, leadersHave} in {time} gewonnen'
    nobody: Niemand ist fertig geworden
    waiting: Warten auf {players, plural, one {# Spieler} other {# Spieler}}
    watching: Du schaust zu
  roundOver: Runde {round} ist vorbei.
  lastMinute: Es bleibt weniger als eine Minute.
  playAlone: Blatt {deal} allein spielen
  reviewOwn: Deine Partie analysieren
  reviewOf: Partie von {name} analysieren
  notSaved: Diese Partie konnte nicht gespeichert werden, daher gibt es keinen Link dazu.
  standings: Rangliste
  state:
    playing: '{percent} %'
    finished: Fertig
    out-of-time: Nicht beendet
    gave-up: Aufgegeben
    invalid: Ungültig
    absent: Nicht begonnen
    away: Abwesend
    assisted: Mit Hilfe
  fewestWins: >-
    Wer die wenigsten Züge braucht, gewinnt.
    {hasUndo, select, true {Ein zurückgenommener Zug zählt nicht.} other {Jeder Zug zählt, also schau vorher genau hin.}}
  firstWins: Wer zuerst fertig ist, gewinnt, egal mit wie vielen Zügen.
  concedeTitle: Diese Runde aufgeben?
  concedeText: Du kannst den anderen zuschauen und in der nächsten Runde wieder mitspielen.
  linkLabel: Oder füge einen Link ein, den du bekommen hast
  openLink: Öffnen
  notOurLink: Darin steht kein Link zu SpiderCells. Kopiere den ganzen Link noch einmal.

challenge:
  title: Herausforderung
  you: Du
  thisTry: Dieser Versuch
  opening: '{leaders, leaders} {leaders, leadersHave} dieses Blatt in {moves, moveCountDat} gewonnen. Schaffst du es mit weniger Zügen?'
  leftOut: >-
    {count, plural,
    one {# Ergebnis im Link führte beim Nachspielen nicht zum Sieg und wurde weggelassen.}
    other {# Ergebnisse im Link führten beim Nachspielen nicht zum Sieg und wurden weggelassen.}}
  finished: Geschafft
  youTook: Du hast {moves, moveCount} gebraucht.
  leaders: '{leaders, leaders} {leaders, leadersLead} mit {moves, moveCountDat}.'

review:
  title: Analyse
  description: Spiele eine Partie Solitär nach und sieh, wo etwas schiefging.
  table: Tisch
  name: '{game} · {deal, dealName, start}'
  nameSaid: '{game} · {deal, dealName, start}.'
  welcomeTitle: Eine Partie analysieren
  welcomeText: Spiele eine Partie Zug für Zug nach und sieh, wo etwas schiefging.
  fromHistory: Aus deinem Verlauf wählen
  notStoredTitle: Diese Partie ist nicht hier
  notStored: Der Link führt zu einer Partie, die nicht auf diesem Gerät gespeichert ist.
  keptMoves: 'Die Analyse zeigt {moves, plural, one {den Zug} other {die # Züge}} davor.'
  notYet: Noch nicht
  backToGame: Zurück zur Partie
  refusal:
    racing: Du spielst dieses Blatt gerade im Turnier. Analysieren kannst du es erst, wenn du fertig bist.
    declined: Es wurde nichts gezeigt, also zählt nichts als Hilfe. Du kannst die Analyse jederzeit wieder öffnen.
  askTitle: Eine Analyse zählt als Hilfe
  stake:
    medal: >-
      Das ist ein Tagesspiel, und die Analyse zeigt, wie man es gewinnt. Jeder spätere Sieg dabei würde als „mit Hilfe“
      zählen und nur die niedrigste Medaille bringen. Deine Serie und deine bisherigen Medaillen bleiben dir.
    challenge: Die Analyse zeigt, wie man dieses Blatt gewinnt. Jeder spätere Versuch bei dieser Herausforderung würde als „mit Hilfe“ markiert.
    game: Du hast diese Partie noch nicht beendet, und die Analyse zeigt, wie man sie gewinnt. Dein Sieg brächte keine Bestleistung.
  askYes: Analysieren
  marked: Du hast dieses Blatt noch nicht gewonnen, daher bringt dein Sieg keine Bestleistung.
  onlyReplay: Das ist eine Wiedergabe. Um von dieser Stellung aus selbst weiterzuspielen, drücke „Hier spielen“.
  stopped: Die Auswertung wurde vorzeitig beendet.
  tryAgain: Nochmal versuchen
  wonHere: Hier ist die Partie schon gewonnen. Geh erst einen Zug zurück.
  copied:
    game: Der Link zur Partie ist kopiert.
    move: Der Link zu Zug {move} ist kopiert.
    end: Der Link zum Ende der Partie ist kopiert.
  legend: Der weiße Pfeil zeigt den gespielten Zug, der goldene den des Computers.
  keys: >-
    Mit den Pfeiltasten <kbd>Links</kbd> und <kbd>Rechts</kbd> gehst du Zug für Zug durch die Partie. <kbd>Pos1</kbd> und
    <kbd>Ende</kbd> springen zum Anfang und zum Schluss, die <kbd>Leertaste</kbd> startet die Wiedergabe.
  pasteTitle: Eine Zugliste analysieren
  pasteMoves: Züge wie 1a 1b 31 26v4 oder eine veröffentlichte Lösung
  reading:
    microsoft: Die Liste wurde so gelesen, dass Karten nach der Regel von Microsoft von selbst ins Ziel wandern.
    raymond: Die Liste wurde so gelesen, dass Karten nach der Regel von Raymond von selbst ins Ziel wandern. Sie ist weniger vorsichtig als die von Microsoft.
    cautious: Die Liste wurde so gelesen, dass Karten von selbst ins Ziel wandern, rote Zweien aber auf beide schwarzen Asse warten und umgekehrt.
    runs: Die Liste wurde so gelesen, dass ein Zug auf einen leeren Stapel eine Folge mitnimmt und nicht nur eine Karte.
  movesMade: Gespielte Züge
  scrubbed: '{made} von {all}'
  counter: '{made} / {all}'
  back: Zurück
  next: Vor
  speed: Tempo
  speedValue: '{speed, select, half {½} other {{speed}}}×'
  tryFromHere: Hier spielen
  analysis: Auswertung
  analysing: Auswertung läuft, {percent} %
  turningPoint: Diese Stellung zeigen
  practise: '{count, plural, one {Diesen Fehler als Aufgabe} other {# Fehler als Aufgaben}} üben'
  story:
    won: In {moves, moveCountDat} gewonnen.
    won-on-par: In {moves, moveCountDat} gewonnen. Mit weniger geht es nicht.
    won-over-par: In {moves, moveCountDat} gewonnen, {over} mehr als das Par von {par}.
    won-longer: In {moves, moveCountDat} gewonnen. Die kürzeste gefundene Lösung braucht {best}.
    won-unbeaten: In {moves, moveCountDat} gewonnen. Der Computer hat nichts Kürzeres gefunden.
    still-winnable: Diese Partie lässt sich noch gewinnen.
    dead-deal: Dieses Blatt lässt sich nicht gewinnen, also war kein Zug schuld.
    lost-by-move: Zug {move} hat den Sieg gekostet. Bis dahin war die Partie gewinnbar.
    searching: Die letzte gewinnbare Stellung wird gesucht …
    no-win-found: Der Computer hat aus keiner Stellung einen Weg zum Sieg gefunden.
    last-winnable: >-
      Ein Weg zum Sieg ist zuletzt für die Stellung {made, plural, =0 {zu Beginn} other {nach Zug {made}}} bekannt.
    loss-unproved: Es ist nicht bewiesen, dass die Partie verloren ist.
    proved-lost: Die Partie ist {made, plural, =0 {von Beginn an} other {nach Zug {made}}} nachweislich verloren.
  position:
    won: Die Partie ist gewonnen.
    lost: Diese Stellung lässt sich nicht gewinnen.
    unknown: Der Computer kann nicht sagen, ob sich das gewinnen lässt.
    analysing: Auswertung läuft …
    shortest: Die kürzeste Lösung braucht noch {left, moveCount}.
    known: Eine Lösung mit {left, plural, one {einem weiteren Zug} other {# weiteren Zügen}} ist bekannt.
  caption:
    move: 'Zug {turn}: {move}'
    cost: 'Zug {turn}: {move} {cost, plural, =0 {kostete nichts} other {kostete {cost, moveCount}}}'
    losing: 'Zug {turn}: {move} kostete den Sieg'
    stops: Die Partie endet hier, nach {moves, moveCountDat}.
    branch: Der Weg des Computers ab Zug {turn}
    better: 'Besser: {move}, noch {left} bis zum Sieg'
    solver: 'Computer: {move}, noch {left} bis zum Sieg'
  cost: kostete {cost, moveCount}
  lostTheGame: kostete den Sieg
  lostMark: verloren
  accuracy: Genauigkeit
  wasted: Verschenkte Züge
  faultless: 'Nichts verschenkt bei {faultless} von {judged, moveCountDat}.'
  unproved: Bei {count, plural, one {einem weiteren Zug} other {# weiteren Zügen}} ließ sich nicht beweisen, wie viel verschenkt wurde.
  hintedLeftOut: '{count, plural, one {Ein Zug folgte einem Tipp und zählt} other {# Züge folgten Tipps und zählen}} nicht mit.'
  toCosts: Diagramm und teuerste Züge zeigen
  chartTitle: Verschenkte Züge, Zug für Zug
  chart: 'Diagramm der verschenkten Züge: {wasted}, verursacht durch {moves, moveCount}.'
  lostFrom: Ab Zug {move} ist die Partie verloren.
  firstMove: Zug 1
  costliest: Die teuersten Momente
  moves: Züge
  solversLine: Weg des Computers

list:
  of:
    list-too-long: 'Die Liste ist zu lang: Die Grenze liegt bei 4 MB.'
    no-moves-given: Die Liste enthält keine Züge.
    unknown-form: 'Die Form dieser Liste ist unbekannt: Zeile {line} lautet {text, quoted}. Gib Züge wie 1a 26v4 an oder eine Lösung von Freecell Solver oder Patsolve.'
    bad-line: Das sieht nach einer Lösung von {program} aus, aber Zeile {line}, {text, quoted}, ist nicht lesbar.
    other-position: Die Stellung ab Zeile {line} ist nicht die auf dem Tisch. Prüfe das Spiel und das Blatt.
    not-on-top: Auf keinem Stapel liegt {text, quoted} oben.
    none-empty: '{kind, select, cell {Keine Zelle ist frei.} pile {Kein Stapel ist leer.} other {}}'

coachReview:
  caveat: Der Coach sieht nur die Karten, die auch du gesehen hast. Die Gewinnchancen sind seine Schätzungen.
  legend: Der weiße Pfeil zeigt den gespielten Zug, der goldene den des Coachs.
  standing: Der Coach schätzt die Chance von hier aus auf etwa {percent} %.
  ended: Der Coach sieht in der letzten Stellung keinen Ausweg.
  found: >-
    {count, plural, =0 {Keine Entscheidung war ein klarer Fehler.} one {Eine Entscheidung war teuer.} other {# Entscheidungen waren teuer.}}
  badLuck: 'Die Chance war vor jedem klaren Fehler fast dahin, vor allem durch Pech. Am schlimmsten war, was Zug {turn} aufdeckte: Es senkte sie von {before} % auf {after} %.'
  toChances: Diagramm, Entscheidungen und Glück zeigen
  chartTitle: Gewinnchance, Zug für Zug
  chart: Diagramm der geschätzten Gewinnchance, von {first} % bis {last} %.
  costlyCount: Teure Entscheidungen
  sound: Bei {sound} von {judged, moveCountDat} blieb die Chance etwa so hoch wie mit dem Zug des Coachs.
  decisions: Die teuersten Entscheidungen
  instead: 'Der Zug des Coachs wäre: {move}.'
  swing: 'von {before} % auf {after} %'
  mark: −{points}
  luck: Kartenglück
  turn:
    luckiest: Hier hattest du das meiste Glück. Die aufgedeckten Karten haben deine Chance erhöht.
    unluckiest: Hier hattest du das meiste Pech. Niemand konnte wissen, was aufgedeckt wird.
  costly: 'Zug {turn}: {move} senkte die Chance auf {after} %'
  agrees: Chance {percent} %. Der Coach stimmt zu.
  prefers: 'Chance {percent} %. Coach: {move}'
  plan: Plan des Coachs
  branch: Der Plan des Coachs ab Zug {turn}
  inWords:
    why: In diesem Spiel sind sie zu ungenau, um sie als Zahlen zu zeigen.
    badLuck: Die Chance war vor jedem klaren Fehler fast dahin, vor allem durch Pech. Am schlimmsten war, was Zug {turn} aufdeckte.
    toChances: Entscheidungen und Glück zeigen
    mark: teuer
    costly: 'Zug {turn}: {move} war teuer'
    agrees: Der Coach stimmt zu.
    prefers: 'Coach: {move}'

lesson:
  title: In einer Minute erklärt
  description: Lerne SpiderCells Solitär in fünf Zügen.
  needsScript: Die Einführung braucht JavaScript.
  lesson: Einführung
  opening: Fünf Züge
  skip: Überspringen
  play: Echte Partie spielen
  progress: Schritt {step} von {all}
  done: Einführung geschafft
  heading:
    build: Abwärts, Rot und Schwarz im Wechsel
    cell: Nutze eine Zelle
    run: Bewege eine lange Folge
    gap: Fülle einen leeren Stapel
    win: Leere die Zellen und gewinne
    won: Gewonnen!
  text:
    build: Lege die rote 7 auf die schwarze 8. Ziehe sie dorthin oder tippe sie einfach an.
    cell: Stapel mit Haken sind sortiert. Die 2 liegt noch falsch, also lege sie in eine Zelle. Dort hat eine beliebige Karte Platz.
    run: Auch eine lange Folge kostet nur einen Zug. Lege die rote 10 samt ihrer Folge auf den schwarzen Buben.
    gap: Auf einen leeren Stapel darf jede Karte oder Folge. Lege den roten König mit seiner Dame dorthin.
    win: Jeder Stapel ist jetzt eine Folge, nur die Zelle ist noch belegt. Lege die 2 auf die schwarze 3, und du gewinnst.
    won: Eine echte Partie hat alle 52 Karten. Sortiere sie in möglichst wenigen Zügen. Weniger als „Par“ geht nicht.
  keys: >-
    Drücke auf der Tastatur {from}, dann {takesTwo, select, true {„Hoch“, dann {to}} other {{to}}}.

about:
  description: Was SpiderCells speichert, von wem seine Bausteine stammen und wie du ein Problem meldest.
  version: Version <version/>
  promise: >-
    Solitär, das dir nichts vormacht. Solange du nicht jedes Blatt zulässt, teilt die App nur Blätter aus, die sie selbst
    schon gewonnen hat. Ein Tipp führt zum Sieg oder sagt dazu, dass er geraten ist. Es gibt keine Werbung, keine Konten
    und kein Tracking.
  wrongTitle: Stimmt etwas nicht?
  wrongText: >-
    Ein Bericht enthält die Version, deinen Browser, Bildschirmgröße und Anzeigeeinstellungen sowie Links zu deiner letzten
    Partie. Beim Kopieren wird nichts gesendet: Du entscheidest, wo du ihn einfügst.
  copyReport: Fehlerbericht kopieren
  reportCopied: Der Bericht ist kopiert. Füge ihn in eine Nachricht ein.
  contact: Kontakt
  report:
    version: SpiderCells {version}
    browser: 'Browser: {browser}'
    screen: 'Bildschirm: {width}x{height} bei {ratio}x, {isInstalled, select, true {installiert} other {nicht installiert}}'
    look: 'Einstellungen: {look}'
    usualLook: 'Einstellungen: das übliche Aussehen'
    game: 'Partie: {link}'
    noGame: 'Partie: noch keine'
    moves: 'Züge: {link}'
    prompt: 'Was schiefging:'
  storedTitle: Was wo gespeichert wird
  storedHere: >-
    <strong>In diesem Browser:</strong> deine Partien, Versuche bei Aufgaben, Einstellungen, dein Turniername, die Schlüssel
    für Räume und Kopplung und was der Computer berechnet hat (IndexedDB, dazu ein paar Notizen im Local Storage), außerdem
    eine Kopie der App zum Spielen ohne Internet. Es gibt keine Cookies.
  storedOnServer: >-
    <strong>Auf dem Turnierserver,</strong> nur wenn du einen Live-Raum betrittst: dein Name, dein Fortschritt und die Züge
    deiner Siege, verschlüsselt mit dem Raumcode. Sie sind so markiert, dass sie nach einem Tag verfallen. Gehst du vor dem
    Ende einer Runde, fragt die Seite „Bilanz“ dort nach deiner Platzierung. Wie jeder Server sieht er deine Netzwerkadresse.
  storedWhenPaired: >-
    <strong>Auf demselben Server,</strong> nur wenn du Geräte koppelst: deine letzten Partien, Aufgaben und Einstellungen,
    verschlüsselt mit einem Schlüssel, den nur der Kopplungslink und deine Geräte haben. Sie sind so markiert, dass sie
    nach 30 Tagen verfallen. Der Server sieht, wann du spielst, aber nicht, was.
  storedInLinks: >-
    <strong>In einem Link, den du teilst:</strong> das Blatt und bei einer Analyse, Herausforderung oder laufenden Partie
    deine Züge. Eine Herausforderung enthält auch deinen Namen. Wer einen Kopplungslink hat, kann alle deine Partien lesen
    und ändern.
  clearing: >-
    Wenn du die Daten dieses Browsers löschst, sind auch deine Partien weg. Safari kann sie nach einer Woche ohne Besuch
    von selbst löschen, wenn die App nicht installiert ist.
  backUp: Daten sichern oder löschen
  translationsTitle: Übersetzungen
  translationsText: >-
    Die App wurde auf Englisch geschrieben. Alle anderen Sprachen sind maschinell übersetzt: Ein KI-Modell hat sie erstellt
    und geprüft, kein Muttersprachler. Wenn ein Wort falsch ist, melde es bitte wie oben beschrieben. Jede Sprache ist eine
    Textdatei im Quellcode der App. Dort steht in docs/messages.md, wie man eine korrigiert oder eine neue hinzufügt.
  creditsTitle: Quellen und Lizenzen
  work:
    courts: Bildkarten
    typeface: Schriftart Outfit
    icons: Symbole
    charts: Diagramme
    rating: Aufgaben-Wertung
    offline: Offline-Betrieb
    saving: Gespeicherte Partien
    background: Arbeit im Hintergrund
    screens: Oberfläche und Texte
    packing: Komprimierung
    races: Turniere und Kopplung
  lineage: Die Blattnummern folgen Microsoft FreeCell, die Schreibweise der Züge folgt Freecell Solver.
  licences: Lizenzen lesen

notFound:
  title: Seite nicht gefunden
  description: Unter dieser Adresse gibt es keine Seite. Deine Partien bleiben erhalten.
  picture: Eine Vier, ein leerer Platz und noch eine Vier.
  caption: Dieser Platz ist leer.

rules:
  title: So spielst du {family}
  play: '{family} spielen'
  otherGames: Andere Spiele
  table: Der Tisch
  winning: Gewinnen
  strategy: Strategie
  autoplay: Karten, die von selbst ins Ziel wandern
  autoplayWhich: >-
    Nach jedem deiner Züge wandern Asse und Zweien auf die Zielstapel. Das gilt auch für jede rote Karte, wenn die beiden
    nächstniedrigeren schwarzen schon dort sind, und umgekehrt.
  autoplayHow: >-
    Jede dieser Karten zählt als Zug, und „Zurück“ nimmt sie zusammen mit deinem Zug zurück. Schalte in den Einstellungen
    <em>Karten automatisch ins Ziel</em> aus, wenn du sie selbst legen möchtest. Sobald alle Karten direkt ins Ziel können,
    spielt sich die Partie von selbst zu Ende.
  controls: Karten bewegen
  control:
    drag: <strong>Ziehe</strong> eine Karte an den gewünschten Platz. Die Karten darauf kommen mit. Passende Plätze leuchten auf.
    tap: >-
      <strong>Tippe</strong> eine Karte an, und sie wandert an den besten Platz. Tippst du sie dort gleich noch einmal an,
      wandert sie zum nächsten. Das zählt zusammen als ein Zug. Wenn du lieber selbst wählst, schalte in den Einstellungen
      <em>Erst Karte, dann Platz antippen</em> ein.
    tall: Sind die Karten eines langen Stapels schlecht zu erkennen, berühre ihn. Dann fächert er sich auf.
    keys: Auf der <strong>Tastatur</strong> spielst du mit den Pfeiltasten und der Eingabetaste. Die Taste <kbd>?</kbd> zeigt alle weiteren.
  undo: >-
    Mit <strong>Zurück</strong> nimmst du beliebig viele Züge zurück. Sie zählen dann nicht mehr mit. Jeder Zug wird auf
    diesem Gerät gespeichert, du kannst also jederzeit aufhören.
  help: Wenn du Hilfe möchtest
  hiddenCards: Für ein neues Spiel bekommst du nur Blätter, die der Computer gewonnen hat. Ob ein Blatt „Leicht“, „Mittel“ oder „Schwer“ ist, hängt davon ab, wie gut man damit ohne Spicken zurechtkommt. Die Stufe wählst du im Menü.
  openCards: Das <strong>Par</strong> ist die kürzeste Lösung, die der Computer gefunden hat. Vielleicht gibt es eine kürzere. Ob ein Blatt „Leicht“, „Mittel“ oder „Schwer“ ist, hängt davon ab, wie bald eine kurze Suche ohne Voraussicht auf eine Lösung stößt. Die Stufe wählst du im Menü.
  onlyIn: 'Variante „{variant}“: {sentence}'
  dealt:
    faceUp: '{cards} Karten werden offen auf {piles} Stapel verteilt.'
    topsUp: '{cards} Karten werden auf {piles} Stapel verteilt. Nur die jeweils letzte liegt offen.'
    someDown: '{cards} Karten werden auf {piles} Stapel verteilt. {faceDown} der Karten liegen verdeckt.'
    uneven: Die Stapel haben {least} bis {most} Karten.
    toReserve: '{count} weitere bilden die Reserve, von der nur die oberste offen liegt.'
    toFoundation: Eine Karte beginnt den ersten Zielstapel.
    toStock: Die übrigen {count} warten im Talon.
    toCells: Die übrigen {count} liegen anfangs in den Zellen.
    nothingHidden: Nichts ist verdeckt.
    cells: Es gibt {count} Zellen.
    foundations: Es gibt {count} Zielstapel.
    staysOnTable: 'Keine Karte verlässt den Tisch: Du gewinnst, indem du sie sortierst.'
    microsoft: Die Blattnummern sind die von Microsoft FreeCell.
    rowsFaceUp: '{cards} Karten liegen offen in {rows} Reihen, die sich überlappen.'
    rowsSomeDown: '{cards} Karten liegen in {rows} Reihen, die sich überlappen. {faceDown} der Karten sind verdeckt.'
    toWaste: Eine weitere eröffnet die Ablage.
  build:
    alternating:
      title: Abwärts anlegen, Rot und Schwarz im Wechsel
      text: Lege eine Karte auf die nächsthöhere, Rot auf Schwarz oder Schwarz auf Rot.
    any-suit:
      title: Abwärts anlegen, die Farbe ist egal
      text: Lege eine Karte auf eine beliebige nächsthöhere.
    in-suit:
      title: Abwärts anlegen, in derselben Farbe
      text: Lege eine Karte auf die nächsthöhere derselben Farbe, etwa Pik auf Pik.
  acesAreLow: Das Ass ist die niedrigste Karte, darauf passt also nichts.
  kingOnAce: Ein König passt auf ein Ass.
  turnsOver: Wird eine verdeckte Karte frei, dreht sie sich um.
  lift:
    title:
      run: Eine Folge auf einmal bewegen
      one-suit: Nur Karten einer Farbe wandern gemeinsam
      run-by-room: Eine Folge braucht Platz
      any-group: Jede offene Karte lässt sich bewegen
    alternating: Karten, die absteigend und abwechselnd rot und schwarz liegen, sind eine <em>Folge</em>.
    in-suit: Karten derselben Farbe (etwa nur Pik), die absteigend liegen, sind eine <em>Folge</em>.
    run: Du kannst sie ganz oder nur ihr freies Ende in einem Zug bewegen.
    needsNoCells: Die Länge spielt keine Rolle, und freie Zellen brauchst du dafür nicht.
    greyed: Graue Karten lassen sich noch nicht bewegen.
    run-by-room: Sie lässt sich in einem Zug bewegen, wenn genug Platz ist.
    room: Du kannst <strong>eine Karte und je eine weitere für jede leere Zelle</strong> bewegen.
    roomForOne: Ohne leeren Stapel kannst du nur <strong>eine Karte</strong> auf einmal bewegen.
    doubles: Jeder leere Stapel verdoppelt das, außer dem, auf den du legst.
    any-group: Du darfst aber jede offene Karte mit allem bewegen, was auf ihr liegt, ob geordnet oder nicht.
  empty:
    any: Auf einen leeren Stapel darf jede Karte oder Folge.
    king: <strong>Nur ein König</strong> darf auf einen leeren Stapel, samt der Folge, die auf ihm liegt.
  emptyForGroup:
    any: Auf einen leeren Stapel darf jede Karte, mit allem, was auf ihr liegt.
    king: <strong>Nur ein König</strong> darf auf einen leeren Stapel, mit allem, was auf ihm liegt.
  cells:
    title: Zellen und leere Stapel nutzen
    text: In einer Zelle kann eine beliebige Karte warten, bis du einen Platz für sie hast.
    pileIsBetter: 'Ein leerer Stapel ist mehr wert: Dorthin darf jede Karte oder eine ganze Folge.'
  reserve:
    title: Baue die Reserve ab
    text: Die oberste Karte der Reserve darfst du spielen, dann wird die nächste aufgedeckt. Leerst du einen Stapel, füllt die Reserve ihn von selbst, und das zählt nicht als Zug. Erst wenn sie aufgebraucht ist, füllst du leere Stapel selbst.
  dealing:
    title: Neue Karten austeilen
    text: Tippe auf den Talon, um auf jeden Stapel eine Karte auszuteilen.
    once: Tippe auf den Talon, wann du willst, um seine Karten auf die ersten {count} Stapel auszuteilen.
    times: Das geht {count}-mal.
    short: Beim letzten Mal reicht es nur für die ersten {count} Stapel.
    needsFullPiles: >-
      Vorher muss auf jedem Stapel eine Karte liegen, außer es sind weniger als {piles} Karten auf dem Tisch.
  turning:
    title: Vom Talon ziehen
    text: Tippe auf den Talon, um Karten offen auf die Ablage zu legen.
    atATime: Jedes Tippen deckt {count, plural, one {eine Karte} other {# Karten}} auf.
    playTop: Die oberste Karte der Ablage darfst du spielen.
    anyPasses: Ist der Talon leer, tippe auf seinen Platz, um die Ablage umzudrehen, so oft du willst.
    stuck: Bringt ein ganzer Durchgang nichts zum Anlegen und hilft auch kein anderer Zug, steckst du fest.
    passes: >-
      {count, plural, =1 {Du kannst den Talon nur einmal durchgehen.} other {Du kannst den Talon #-mal durchgehen. Ist
      er leer, tippe auf seinen Platz, um die Ablage umzudrehen.}}
  goal:
    sorted: >-
      Du gewinnst, sobald <strong>alle vier Zellen leer sind und jeder Stapel eine einzige Folge bildet oder leer
      ist</strong>. Eine Folge muss nicht mit einem König beginnen, und du musst die Folgen nicht verbinden: Acht
      kurze genügen.
    ticked: Ein Stapel, der eine einzige Folge bildet, bekommt einen Haken.
    inOrder: Auf jeden Zielstapel kommt eine Farbe, der Reihe nach vom Ass bis zum König.
    fromFirstRank: Alle Zielstapel beginnen mit dem Wert der Karte, die auf den ersten ausgeteilt wurde. Die leeren zeigen ihn an. Auf jeden kommt eine Farbe der Reihe nach, und auf den König folgt das Ass.
    givesBack: Die oberste Karte darf zurück auf einen Stapel.
    keeps: Was dort liegt, bleibt dort.
    allHome: <strong>Bring alle Karten ins Ziel, und du gewinnst.</strong>
    runLeaves: Eine vollständige Folge vom König bis zum Ass verlässt den Tisch von selbst.
    allRuns: <strong>Räume alle {count} ab, und du gewinnst.</strong>
    cleared: <strong>Räume den Tisch ab, und du hast gewonnen,</strong> egal, was noch in Talon und Ablage liegt.
  score:
    moves: 'Dein Ergebnis ist die Zahl deiner Züge: je weniger, desto besser.'
    provedPar: Das <strong>Par</strong> ist die kleinste Zahl von Zügen, mit der sich das Blatt gewinnen lässt. Es erscheint, sobald die App das bewiesen hat.
    piles: Austeilen zählt als ein Zug.
    home: Jede Karte, die ins Ziel kommt, zählt als ein Zug.
    waste: Jedes Tippen auf den Talon zählt als ein Zug.
    runs: >-
      Auch die klassischen Punkte werden angezeigt: Du beginnst mit 500, verlierst 1 pro Zug und bekommst 100 für jede
      fertige Folge.
    plays: 'Auch die klassischen Punkte werden angezeigt. Sie fallen nie unter 0:'
    removals: 'Jedes Paar und jeder König bringt {each} Punkte. Für jede abgeräumte Reihe gibt es einen Bonus, von unten nach oben: {bonuses}.'
    chains: 'Eine Karte bringt {each} Punkte und {more} mehr für jede, die du seit dem letzten Ziehen genommen hast. Für jeden abgeräumten Gipfel gibt es einen Bonus, der Reihe nach: {bonuses}.'
    cards-left: Dein Ergebnis ist die Zahl der Karten, die auf dem Tisch bleiben. Weniger ist besser. Bei einem Sieg zählt jede Karte, die noch im Talon liegt, minus eins.
    stake: 'Gezählt wird in Spielgeld: Du zahlst {price} für die Karten und bekommst {perCard} für jede auf einem Zielstapel. Das <strong>Konto</strong> summiert deine Partien. Im Menü kannst du es auf 0 setzen.'
    movesToo: Auch die Züge werden gezählt, das Ziehen eingeschlossen. Spielst du gegen andere, gewinnt meist, wer die wenigsten braucht.
  points:
    table: 5 für eine Karte von der Ablage auf einen Stapel und 5 für jede aufgedeckte Karte.
    home: 10 für eine Karte auf einen Zielstapel und 15 Abzug für eine zurückgeholte.
    recycle: '{fine} Abzug für das Umdrehen der Ablage{free, plural, =0 {} other {, nach den ersten # Malen}}.'
  autoplaySpent: >-
    Nach jedem deiner Züge wandern Karten, die auf dem Tisch nicht mehr gebraucht werden, auf die Zielstapel.
  autoplayWaste: Von der Ablage wandert nichts von selbst ins Ziel, denn jede genommene Karte ändert, welche anderen nach oben kommen.
  pictures:
    build:
      label: Die Herz-7 kommt auf die Pik-8.
      caption: Eine rote 7 passt auf eine schwarze 8.
    buildHidden:
      label: Die Pik-8 und die Herz-7 kommen auf die Karo-9, und die Karte, auf der sie lagen, wird aufgedeckt.
      caption: Eine schwarze 8 passt auf eine rote 9 und nimmt ihre 7 mit.
    buildAnySuit:
      label: Die Herz-8 kommt auf die Pik-9, und die Karte, auf der sie lag, wird aufgedeckt.
      caption: Jede 8 passt auf jede 9.
    buildInSuit:
      label: Die Herz-7 kommt auf die Herz-8.
      caption: Eine 7 passt nur auf die 8 ihrer Farbe.
    group:
      label: Die Pik-8 kommt mit einem König und einer 3 darauf auf die Karo-9.
      caption: Nur die 8 muss passen. König und 3 kommen einfach mit.
    groupInSuit:
      label: Die Pik-8 kommt mit einem König und einer 3 darauf auf die Pik-9.
      caption: Nur die 8 muss passen. König und 3 kommen einfach mit.
    run:
      label: Die Folge aus Bube, 10, 9 und 8 kommt auf die Herz-Dame.
      caption: Vier Karten, ein Zug.
    runByRoom:
      label: Die Folge aus Bube, 10 und 9 kommt auf die Herz-Dame.
      caption: Drei Karten brauchen zwei leere Zellen oder eine leere Zelle und einen leeren Stapel.
    runInSuit:
      label: Links eine Folge aus vier Pik-Karten. Rechts zwei graue Pik-Karten unter einer Folge aus zwei Herz-Karten.
      caption: Links lassen sich alle vier bewegen, rechts nur die Herz-Karten.
    cell:
      label: Der Kreuz-König kommt in eine leere Zelle und gibt eine Folge aus 6 und 5 frei.
      caption: Der König wartet in einer Zelle, und die Folge unter ihm ist frei.
    sorted:
      label: >-
        Vier Stapel, die je eine Folge bilden und mit einem König, einer 9, einer 5 und einem Buben beginnen, dazu ein
        leerer Stapel.
      caption: Ausschnitt aus einer gewonnenen Partie. Jeder Stapel ist eine Folge.
    home:
      label: Die Herz-2 kommt auf das Herz-Ass auf seinem Zielstapel.
      caption: Auf das Ass folgt die 2 derselben Farbe.
    homeRound:
      label: Das Herz-Ass kommt auf den Herz-König auf seinem Zielstapel.
      caption: Auf dem Zielstapel folgt dem König das Ass.
    fullRun:
      label: >-
        Die Pik-Folge von der 6 bis zum Ass kommt auf die vom König bis zur 7, und die fertige Folge wandert auf einen
        Zielstapel.
      caption: Verbinde diese beiden, und die Folge wandert auf einen Zielstapel.
    pair:
      label: Die Pik-4 und die Herz-9 gehen weg, und der Bube unter ihnen ist frei.
      caption: 4 und 9 ergeben 13, und der Bube ist frei.
    chain:
      label: Die Herz-8 und dann die Kreuz-9 kommen auf die Pik-7 der Ablage.
      caption: Liegt eine 7 auf der Ablage, nimm die 8 und dann die 9.
    peak:
      label: Die Herz-8 und dann die Kreuz-9 kommen auf die Pik-7 der Ablage, und die Karte unter ihnen wird aufgedeckt.
      caption: Liegt eine 7 auf der Ablage, nimm die 8 und dann die 9. Eine Karte wird aufgedeckt.
  lesson: In einer Minute lernen
  adviser:
    solver:
      hints: Für ein neues Spiel bekommst du nur Blätter, die die App schon gewonnen hat. <strong>Tipp</strong> zeigt den nächsten Zug auf einem Weg zum Sieg und den Grund dafür. Folgst du den Tipps, gewinnst du also. Lässt sich die Partie nicht mehr gewinnen, sagt der Tipp das und kann dich dorthin zurückbringen, wo es noch ging. <strong>Lösung zeigen</strong> im Menü spielt den Rest vor. Auch ein Sieg mit Hilfe ist ein Sieg. Er bringt keine Bestleistung, und im Tagesspiel, im Turnier oder bei einer Herausforderung trägt er den Vermerk „mit Hilfe“.
      review: >-
        Nach einer Partie vergleicht die <strong>Analyse</strong> deine Züge mit denen des Computers und zeigt, wo
        etwas schiefging.
    coach:
      hints: '<strong>Tipp</strong> nennt den Zug des Coachs und den Grund dafür. Der Coach sieht nur, was du siehst, und verliert deshalb manche Partien, wie jeder andere auch. <strong>Spicken</strong> unter einem Tipp fragt stattdessen den Computer, der die verdeckten Karten kennt: Er zeigt einen Zug, der zum Sieg führt, oder sagt dir, dass es keinen gibt. Auch <strong>Lösung zeigen</strong> im Menü kommt vom Computer. Auch ein Sieg mit Hilfe ist ein Sieg. Er bringt keine Bestleistung, und im Tagesspiel, im Turnier oder bei einer Herausforderung trägt er den Vermerk „mit Hilfe“.'
      review: Nach einer Partie trennt die <strong>Analyse</strong> deine Entscheidungen vom Kartenglück.
  variant: Für diese Spielart gelten dieselben Regeln, bis auf die folgenden.
  clearing:
    free: Eine Karte ist <em>frei</em>, wenn keine andere auf ihr liegt.
    pairs:
      title: Nimm Paare, die 13 ergeben
      text: Nimm zwei freie Karten beliebiger Farbe, die zusammen 13 ergeben. Das Ass zählt 1, der Bube 11 und die Dame 12. Ein König geht allein.
      control: <strong>Tippe</strong> auf eine Karte und dann auf ihren Partner, der leuchtet, oder <strong>zieh</strong> die eine auf die andere. Beim König genügt ein Tippen.
    neighbours:
      title: Eins höher oder eins tiefer
      text: Nimm eine freie Karte beliebiger Farbe, die eins höher oder tiefer ist als die oberste der Ablage. Sie kommt auf die Ablage, und von ihr aus geht es weiter, aufwärts oder abwärts.
      control: <strong>Tippe</strong> auf eine Karte, um sie zu nehmen. Passt sie nicht, erfährst du den Grund.
    wraps: König und Ass sind Nachbarn.
    noWrap: 'König und Ass sind keine Nachbarn: Auf einen König passt nur eine Dame, auf ein Ass nur eine Zwei.'
    draw: Tippe auf den Talon, wann immer du willst, um eine neue Karte auf die Ablage zu legen.
    showsTop: Auch die obersten Karten von Talon und Ablage sind frei. Sie bilden ein Paar mit einer Karte auf dem Tisch oder miteinander. <strong>Ziehen</strong> legt die Karte vom Talon auf die Ablage und zeigt die nächste.

strategy:
  title: So gewinnst du bei {family}
  plainLead: Ein paar Gewohnheiten, die helfen.
  lead: >-
    {adviser, select,
    coach {Vier Faustregeln des Coachs, der nicht mehr Karten sieht als du.}
    other {Vier Faustregeln aus den kürzesten Lösungen der App.}}
