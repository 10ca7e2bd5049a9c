# French, model-translated from en.yaml. The glossary comes first.
# pile: colonne
# cell: cellule
# foundation: fondation
# send home: monter (sur une fondation)
# stock: pioche
# waste: défausse
# reserve: réserve
# run: suite
# suit: couleur in Spider, where red and black do not matter; famille elsewhere
# colour: rouge et noir, couleur opposée
# face up, face down: face visible, face cachée
# deal (noun): donne; distribution for a row of cards in Spider
# deal (verb): distribuer
# draw: piocher
# layout: disposition
# game: jeu for its kind, partie for one that is played
# move: coup
# par: le par
# unsorted: mal placée; À trier on the table
# winnable: gagnable
# hint: indice
# peek: coup d’œil
# undo, redo: annuler, rétablir
# coach: coach
# computer: ordinateur
# review: analyse, analyser
# streak: série
# daily deal: donne du jour
# puzzle: énigme
# rating: cote
# practice: entraînement
# race, room, round: course, salon, manche
# challenge: défi
# pairing: association, associer
# backup: sauvegarde
# settings: réglages
# assisted: avec aide
# Simple mode: mode simple
# Perfect, Gold, Silver, Bronze, Won: Parfait, Or, Argent, Bronze, Gagné
# SpiderCells, Spider, FreeCell: SpiderCells, Spider, FreeCell
# Klondike: Solitaire (Klondike)

terms:
  card: '{rank, select, 1 {as} 11 {valet} 12 {dame} 13 {roi} other {{rank}}} de {suit, select, C {trèfle} D {carreau} H {cœur} S {pique} other {}}'
  theCard: '{rank, select, 1 {l’as} 11 {le valet} 12 {la dame} 13 {le roi} other {le {rank}}} de {suit, select, C {trèfle} D {carreau} H {cœur} S {pique} other {}}'
  toTheCard: '{rank, select, 1 {à l’as} 11 {au valet} 12 {à la dame} 13 {au roi} other {au {rank}}} de {suit, select, C {trèfle} D {carreau} H {cœur} S {pique} other {}}'
  run: '{head, theCard}{more, plural, =0 {} one { (avec une autre carte)} other { (avec {more} autres cartes)}}'
  placeNoun: '{kind, select, pile {colonne {name, select, 0 {10} other {{name}}}} cell {cellule {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}} foundation {fondation} stock {pioche} waste {défausse} reserve {réserve} discard {cartes retirées} other {}}'
  place: '{kind, select, pile {la colonne {name, select, 0 {10} other {{name}}}} cell {la cellule {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}} foundation {la fondation} stock {la pioche} waste {la défausse} reserve {la réserve} discard {cartes retirées} other {}}'
  inPlace: '{kind, select, pile {en colonne {name, select, 0 {10} other {{name}}}} cell {dans la cellule {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}} foundation {sur la fondation} stock {dans la pioche} waste {sur la défausse} reserve {dans la réserve} discard {cartes retirées} other {}}'
  target: '{on, select, card {sur {top, theCard} {place, inPlace}} nothing {{place, inPlace}} other {}}'
  towards: '{on, select, card {vers {top, theCard} {place, inPlace}} nothing {vers {place, place}} other {}}'
  rule: >-
    {value, select,
    takesNoCards {on ne peut y poser aucune carte}
    foundationsInOrder {les fondations se remplissent dans l’ordre}
    alreadyHome {cette carte est déjà sur une fondation}
    noStock {ce jeu n’a pas de pioche}
    isCleared {elle est déjà jouée}
    isCovered {une autre carte la recouvre}
    needsHigher {il lui faut une carte immédiatement supérieure}
    needsHigherOfSuit {il lui faut une carte immédiatement supérieure, de la même famille}
    needsHigherOfOtherColour {il lui faut une carte immédiatement supérieure, de couleur opposée}
    nothingOnAce {rien ne se pose sur un as}
    kingNeedsAce {un roi ne va que sur un as}
    cellHoldsOne {une cellule ne contient qu’une carte}
    notAlternating {les cartes posées dessus ne se suivent pas en alternant rouge et noir}
    notInSuit {les cartes posées dessus ne forment pas une suite de sa couleur}
    oneAtATime {on n’y pose qu’une carte à la fois}
    suitInOrder {chaque famille monte dans l’ordre, à partir de l’as}
    suitFromFirstRank {chaque famille monte dans l’ordre, à partir du rang de la première carte montée}
    staysHome {aucune carte ne quitte une fondation}
    onlyKing {une colonne vide n’accepte qu’un roi}
    stockAndWasteEmpty {la pioche et la défausse sont vides}
    stockEmpty {la pioche est vide}
    noPassLeft {la défausse ne peut plus être retournée}
    fillGapsFirst {posez d’abord une carte dans chaque colonne vide}
    finishedRunStays {une suite complète reste où elle est}
    runGoesByItself {une suite du roi à l’as y va toute seule}
    other {}}
  aRank: '{rank, select, 1 {un as} 11 {un valet} 12 {une dame} other {un {rank}}}'
  quoted: « {value, excerpt} »
  moveCount: '{value, plural, one {# coup} other {# coups}}'
  cardCount: '{value, plural, one {# carte} other {# cartes}}'
  gameCount: '{value, plural, one {# partie} other {# parties}}'
  dayCount: '{value, plural, one {# jour} other {# jours}}'
  ordinal: '{value, selectordinal, one {{value}er} other {{value}e}}'
  nthPlace: '{value, selectordinal, one {{value}re} other {{value}e}} place'
  shortDate: '{value, datePart, dayAndMonth}'
  longDate: '{value, datePart, date}'
  dealName: '{value, plural, =0 {votre disposition} other {donne {value}}}'
  theDeal: '{value, plural, =0 {votre disposition} other {la donne {value}}}'
  attempt: '{kind, select, daily {donne du jour ({date, shortDate})} practice {entraînement sur {deal, theDeal}} other {{deal, dealName}}}'
  theAttempt: '{kind, select, daily {la donne du jour ({date, shortDate})} practice {la partie d’entraînement sur {deal, theDeal}} other {{deal, theDeal}}}'
  medal: '{value, select, perfect {Parfait} gold {Or} silver {Argent} bronze {Bronze} won {Gagné} other {}}'
  ofMetal: '{value, select, perfect {« Parfait »} gold {d’or} silver {d’argent} bronze {de bronze} won {« Gagné »} other {}}'
  dailyResult: '{medal, medal}{assisted, select, true { avec aide} other {}}, {moves, moveCount}'
  leaders: '{count, plural, =1 {{isOwn, select, true {Vous} other {{first}}}} =2 {{isOwn, select, true {Vous} other {{first}}} et {second}} other {{isOwn, select, true {Vous} other {{first}}} et {others} autres}}'
  leadersWin: '{isOwn, select, true {gagnez} other {{count, plural, =1 {gagne} other {gagnent}}}}'
  leadersHave: '{isOwn, select, true {avez} other {{count, plural, =1 {a} other {ont}}}}'
  leadersAre: '{isOwn, select, true {êtes} other {{count, plural, =1 {est} other {sont}}}}'

cards:
  letters: A V D R

kit:
  close: Fermer
  notNow: Pas maintenant
  percent: '{percent} %'
  dismiss: Masquer
  pause: Pause
  play: Lecture
  betweenSentences: ' '
  number: '{value, plural, other {#}}'
  betweenLabels: ' · '
  headingSaid: '{heading}.'
  copyTitle: Texte à copier
  copyLabel: Sélectionnez le texte et copiez-le
  copiedToShare: C’est copié. Collez-le dans un message.
  linkCopied: Le lien est copié.
  copyLink: Copier le lien
  share: Partager
  notAChoice: '{text, quoted} n’est pas un choix possible pour {option}. Choisissez dans la liste.'

site:
  name: SpiderCells
  pageTitle: '{title} · SpiderCells'
  description: Les jeux de solitaire SpiderCells, Spider, FreeCell, Klondike, Pyramide, TriPeaks, Yukon et d’autres. Hors ligne, sans publicité, sans compte et sans pistage.
  needsScript: Cette page a besoin de JavaScript.
  tooOld: Ce navigateur est trop ancien pour SpiderCells. Il faut au moins Safari 15.4, Chrome 109 ou Firefox 110.
  couldNotStart: SpiderCells n’a pas pu démarrer. Rechargez la page ou essayez un navigateur plus récent. Vos parties sont intactes.
  navigation: Site
  play: Jouer
  daily: Du jour
  train: Énigmes
  race: Course
  stats: Stats
  rules: Règles
  about: À propos, crédits et vie privée
  playAGame: Faire une partie
  game: Jeu
  updateReady: Une nouvelle version est prête. Votre partie sera conservée.
  update: Mettre à jour
  storage:
    blocked: Ce navigateur bloque le stockage. Vous pouvez jouer, mais vos parties et vos réglages ne seront pas enregistrés.
    full: Le stockage est plein. Vous pouvez continuer, mais vos nouveaux coups ne seront pas enregistrés tant qu’il manque de la place. Les parties précédentes sont conservées.
    newer: Une version plus récente de l’application a enregistré des parties ici, et elles sont conservées. Mettez l’application à jour pour les ouvrir et pour que tout s’enregistre bien.
    damaged: Une partie enregistrée est endommagée et ne peut pas être ouverte. Vos autres parties sont conservées.
  badOption: '{text, quoted} n’est pas un choix possible pour {option}, qui reste donc tel quel. Choisissez {choices, anyOf}.'
  languageNotFetched: Cette langue n’a pas pu être chargée. Réessayez quand vous serez en ligne.
  notFetched: Un élément de l’application n’a pas pu être chargé. Rechargez la page et réessayez.

manifest:
  daily: Donnes du jour
  picture:
    desktop: SpiderCells, avec un indice
    phone: Spider à deux couleurs
    daily: Les donnes du jour

games:
  variant:
    suits: '{value, select, 1 {1 couleur} other {{value} couleurs}}'
    vegas: Vegas
    draw: '{value, select, 1 {1 carte} other {{value} cartes}}'
  grade:
    easy: Facile
    medium: Moyen
    hard: Difficile
    expert: Expert
  attemptTitle: '{kind, select, free {{deal, dealName, start}} daily {Donne du {date, shortDate}} race {{place, plural, =0 {Course à {players}} other {Course, {place, nthPlace} sur {players}{isSoFar, select, true { pour l’instant} other {}}}}} challenge {Défi, {deal, dealName}} practice {Entraînement} other {}}'
  moveCount: '{moves, moveCount}'

problem:
  of:
    already-won: La partie est déjà gagnée.
    place-empty: '{place, place, start} est vide.'
    no-cards: Un coup déplace au moins une carte.
    too-few-cards: '{place, place, start} ne contient pas {count} cartes.'
    face-down: Une carte face cachée ne peut pas bouger.
    one-card-only: '{place, place, start} ne donne qu’une carte à la fois.'
    cannot-lift: '{run, run, start} ne peut pas bouger : {rule, rule}.'
    already-there: Les cartes sont déjà {place, inPlace}.
    cannot-land: '{run, run, start} ne peut pas aller {target, target} : {rule, rule}.'
    no-room: '{run, run, start} ne peut pas aller {target, target} : cela fait {count} cartes, et vous ne pouvez {toEmpty, select, true {y } other {}}déplacer que {most, cardCount} pour l’instant.'
    not-thirteen: '{card, theCard, start} et {other, theCard} ne font pas 13.'
    needs-partner: Il faut {partner, aRank} pour faire 13 avec {card, theCard}.
    not-next: '{card, theCard, start} ne suit ni ne précède {other, theCard}.'
    no-wrap: Dans ce jeu, le roi et l’as ne se suivent pas.
    not-in-play: On ne voit pas {card, theCard} sur la table.
    not-cards: '{text, quoted} n’est pas un coup. Écrivez la carte, comme 7H, à la Pyramide une paire, comme QSAH, ou bien s pour piocher.'
    cannot-deal: 'Impossible de distribuer : {rule, rule}.'
    nowhere-to-go: '{run, run, start} ne peut aller nulle part.'
    nowhere-else: '{run, run, start} ne peut aller nulle part ailleurs.'
    not-a-move: '{text, quoted} n’est pas un coup. Écrivez un départ et une arrivée, comme 3a ou 26v4, ou bien s pour distribuer.'
    no-such-place: Ce jeu n’a pas d’emplacement {text, quoted}.
    stray-count: Le nombre de cartes ne s’indique que pour un coup entre deux colonnes.
    suit-not-home: Aucune fondation ne contient cette famille.
    suit-not-named: Un coup qui part d’une fondation précise sa famille, comme dans h3s.
    illegal-move: Le coup {at}, {token, quoted}, n’est pas permis.
    too-many-moves: 'La liste est trop longue : elle compte plus de 20 000 coups.'
    nothing-to-amend: Il n’y a aucun coup à modifier.
    nothing-to-undo: Il n’y a rien à annuler.
    nothing-to-redo: Il n’y a rien à rétablir.
    at-the-start: Vous êtes au début de la partie.
    undo-is-off: On ne peut pas annuler dans cette partie.
    already-given-up: Cette partie est déjà abandonnée.
    not-begun: Une partie commence à son premier coup.
    not-this-step: C’est permis, mais essayez d’abord ceci.
    not-a-deal: '{text, quoted} n’est pas un numéro de donne. Il faut un nombre entier de 1 à {last}.'
    joke-deal: La donne {text} est une farce que Microsoft a cachée dans son FreeCell. Elle a été composée à la main pour être impossible à gagner. Les vraies donnes commencent à 1.
    bad-board: La disposition de ce lien est endommagée, incomplète ou prévue pour un autre jeu.
    not-a-game: '{text, quoted} n’est pas un jeu. Choisissez parmi {choices}.'
    not-a-contact: '{text, quoted} n’est pas un lien de contact. Il doit commencer par https:// ou mailto:.'
    not-a-date: '{text, quoted} n’est pas une date. La date d’une donne du jour s’écrit ainsi : {today}.'
    before-first-daily: Il n’y a pas de donne du jour pour le {date}. La première est celle du {first, longDate}.
    not-the-guest: Ce jeu n’a de donne du jour que lorsqu’il est l’invité, et il ne l’est pas le {date, longDate}.
    daily-not-out: La donne du {date} n’est pas encore parue. Revenez le {date, longDate}.
    not-a-variant: '{text, quoted} n’est pas un choix possible pour {option}. {family} propose {choices, anyOf}.'
    foreign-option: '{family} n’a pas d’option {option} : {text, quoted} n’a donc pas de sens ici.'
    daily-and-deal: Le lien indique à la fois une donne du jour et la donne {text, quoted}.
    daily-not-fetched: Le chargement a échoué. Vérifiez votre connexion, puis rechargez cette page.
    bad-practice: Les coups de ce lien ne mènent pas à une position où s’entraîner.
    link-lacks: Ce lien n’indique {part, select, game {aucun jeu} deal {aucune donne} moves {aucun coup} other {}}. Il a peut-être été coupé.
    link-cut-short: Ce lien est coupé au coup {at} sur {promised}. Certaines messageries coupent les liens trop longs.
    no-such-move: Il n’y a pas de coup {text, quoted} dans cette partie.
    left-empty: Le lien ne donne aucune valeur pour {option}.
    review-too-long: Cette partie compte plus de {most} coups. L’analyse ne montre que les {most} premiers.
    no-deal-given: Indiquez le numéro de la donne.
    raced-elsewhere: Vous jouez cette partie en course sur un autre appareil. Continuez-la là-bas.
    unknown-game: Cette version de l’application n’a pas de jeu {text, quoted}. Essayez de la mettre à jour.
    no-dailies: Ce jeu n’a pas de donne du jour.

layout:
  of:
    at-line: Vérifiez {earlier, plural, =0 {la ligne {line}} other {les lignes {earlier} et {line}}}.
    unknown-form: L’appli ne connaît pas ce format. Écrivez des cartes comme 7H ou TS, une colonne par ligne.
    other-game: Ce texte est abîmé, ou concerne un autre jeu.
    bad-row: Ses cartes ne s’alignent pas sur les colonnes. Écrivez -- là où il n’y a pas de carte.
    needs-every-card: Des cartes inconnues sont notées ??, mais il les faut toutes.
    unknown-in-sight: Une carte {place, inPlace} est face visible, et ne peut pas être notée ??.
    foundations-unclear: 'Plusieurs fondations sont possibles. Indiquez leurs cartes, comme h: AS 2S.'
    unpaired: 'Les cartes partent par paires, il manque donc l’une de celles-ci : {text}.'
    wrong-digits: Il y a {count} chiffres, et une donne en demande {needed}.
    wrong-total: Il y a {count, cardCount}, et il en faut {needed}.
    too-many-cells: Ce jeu n’a que {most} cellules.
    bad-pass: 'Indiquez le passage dans la pioche, de pass: 1 à pass: {most}.'
    overfull: '{place, place, start} ne reçoit qu’une carte.'
    layout-too-long: 'La disposition est trop longue : la limite est de 20 ko.'
    rows-or-piles: Les lignes ne permettent pas de savoir si ces cartes se lisent par rangées ou par colonnes.
    no-layout: Ce texte ne contient aucune carte.
    bad-json: Ce n’est pas le JSON d’une disposition, ou il est tronqué.
    several-layouts: Il y a plusieurs dispositions, ou deux fois la même colonne.
    unknown-place: Ce jeu n’a pas d’emplacement {text, quoted}. Vérifiez le jeu choisi.
    too-many-piles: 'Il y a trop de colonnes : ce jeu en a {most}.'
    unknown-card: '{text, quoted}, {place, inPlace}, n’est pas une carte. Écrivez une valeur et une famille en notation anglaise, comme 7H ou TS.'
    foreign-card: '{text, quoted}, {place, inPlace}, est d’une famille que ce jeu n’utilise pas.'
    missing-card: Il manque {card, theCard} ({sign}){others, plural, =0 {} one {, ainsi qu’une autre carte} other {, ainsi que {others} autres cartes}}.
    extra-card: '{card, theCard, start} ({sign}) figure {copies, plural, =1 {deux fois} other {plus de {copies} fois}} : d’abord {first, inPlace}, puis {last, inPlace}.'
    wrong-rows: Ses rangées ont {found} cartes. Depuis le haut, il en faut {needed}, avec -- pour une carte retirée.

entry:
  title: Votre disposition
  description: Dans l’impasse avec une autre appli ou de vraies cartes ? Saisissez la position et voyez si elle se gagne, et comment.
  open: Saisir votre disposition
  order: Ordre
  rows: Par rangées
  piles: Par colonnes
  free: Là où je touche
  pass: Passage dans la pioche
  how: Touchez un emplacement, puis ses cartes, en partant de celle du dessous. Celles déjà sorties peuvent être omises.
  pasteOnly: 'Ce jeu cache des cartes : collez une donne ou une position où toutes sont connues.'
  remove: Retirer
  way: 'Cette solution compte {moves, moveCount} :'
  steps: Voir tous les coups
  workedOut: '{count, plural, one {L’autre carte compte comme déjà sortie} other {Les # autres cartes comptent comme déjà sorties}}.'
  group:
    cell: Cellules
    foundation: Fondations
    stock: Pioche, prochaine carte d’abord
    waste: Défausse, carte du dessus en dernier
    discard: Cartes retirées
  table: La disposition
  deck: Le paquet
  card: '{card, card, start}'
  emptySlot: '{place, placeNoun, start}{row, plural, =0 {} other {, rangée #}}, vide'
  slot: '{place, placeNoun, start}{row, plural, =0 {} other {, rangée #}} : {card, card}'
  clear: Effacer
  pasteTitle: Ou collez-la sous forme de texte
  pasteLabel: 'Collez le texte d’un autre programme, ou tapez une colonne par ligne en notation anglaise, comme 8H QD 10S. Les autres emplacements commencent par Cells:, Stock: ou Waste:.'
  read: Utiliser ce texte
  ready: Toutes les cartes sont en place.
  isMicrosoft: C’est la donne {deal} de Microsoft.
  asDeal: La jouer comme donne {deal}
  ask: Est-elle gagnable ?
  verdict:
    winnable: Oui, elle est gagnable.
    unwinnable: Non. Il est prouvé qu’elle est impossible à gagner.
    unknown: L’ordinateur n’a pas pu le déterminer. Elle est peut-être gagnable.
  alreadyOut: '{card, card, start} est déjà {place, inPlace}.'

reasons:
  of:
    wins: '{moves, plural, =1 {Ce coup gagne la partie.} other {C’est le premier des {moves} coups qui gagnent la partie.}}'
    finishes-run: '{moves, plural, =1 {Ce coup complète une suite.} other {C’est le premier des {moves} coups qui complètent une suite.}}'
    turns-card: '{moves, plural, =1 {Ce coup retourne une carte{inSuit, select, true {, sans mélanger les couleurs} other {}}.} other {C’est le premier des {moves} coups qui retournent une carte {place, inPlace}.}}'
    empties-pile: '{moves, plural, =1 {Ce coup vide une colonne{inSuit, select, true {, sans mélanger les couleurs} other {}}.} other {C’est le premier des {moves} coups qui vident {place, place}.}}'
    room-for-king: '{moves, plural, =1 {Ce coup fait de la place pour un roi.} other {C’est le premier des {moves} coups qui font de la place pour un roi {place, inPlace}.}}'
    sends-home: '{moves, plural, =1 {Une carte de plus sur les fondations.} other {C’est le premier des {moves} coups qui font monter {card, theCard} sur sa fondation.}}'
    frees-cell: '{moves, plural, =1 {Ce coup libère une cellule.} other {C’est le premier des {moves} coups qui libèrent {place, place}.}}'
    plays-waste: '{moves, plural, =1 {Ce coup met une carte en jeu.} other {C’est le premier des {moves} coups qui mettent en jeu une carte de la défausse.}}'
    joins-suit: '{moves, plural, =1 {Ce coup réunit des cartes de même couleur.} other {C’est le premier des {moves} coups qui réunissent des cartes de même couleur.}}'
    mends-break: '{moves, plural, =1 {Une carte de moins à trier.} other {C’est le premier des {moves} coups qui laissent une carte de moins à trier.}}'
    deals: '{moves, plural, =1 {Le coach ne voit rien de mieux à faire avant de distribuer.} other {Ce coup prépare les colonnes avant de distribuer.}}'
    draws: '{moves, plural, =1 {Vous verrez d’autres cartes.} other {Le coach jouerait ce coup avant de repiocher.}}'
    chain: Cela permet d’enchaîner {moves, cardCount}.
    clears-peak: Ce coup dégage un pic.
    clears-row: Ce coup vide une rangée.
    shows-cards: '{count, plural, =1 {Ce coup retourne une carte.} other {Ce coup retourne deux cartes.}}'
    uncovers: Ce coup dégage {card, theCard}.
    clears-cards: '{count, plural, =1 {Cela fait une carte de moins.} other {Cela fait deux cartes de moins.}}'
    goes-alone: Un roi part tout seul.
    thins-stock: Il restera moins de cartes à parcourir.
    no-play: Aucune carte ne peut partir.
    salvages: Le coach ne voit plus de victoire, mais d’autres cartes peuvent encore partir.
    fetches-partner: Cette carte fait 13 avec {other, theCard}.
    fills-gap: Ce coup remplit une colonne vide, pour pouvoir distribuer.
    toward-win: Ce coup mène vers la victoire.
    rearranges: 'Le coach ne voit pas encore comment dévoiler une carte ni gagner : ce coup ne fait que réarranger les colonnes.'
    nothing: Le coach ne voit rien d’utile à faire ici.
    fetches: Cette carte peut aller {target, target}.
    fetches-to-turn: Cette carte aide à en retourner une {place, inPlace}.
    frees-card: Ce coup libère {card, theCard}.
    uncovers-place: Ce coup dégage {uncovered, theCard}, pour y poser {card, theCard}.
    makes-room: Ce coup libère {place, place} pour {card, theCard}.
    makes-place: Ce coup offre {card, toTheCard} une carte où se poser.
    joins: Les cartes pourront alors bouger ensemble, avec {card, theCard}.
    safe-home: 'Aucune autre carte n’en a besoin : elle peut monter sans risque.'
  against:
    takes-place: Impossible alors de poser {card, theCard} sur {spot, theCard}.
    buries: Cela recouvre {card, theCard}, que le meilleur plan déplace.
    misplaces: Le meilleur plan a une autre place pour {card, theCard}.
    takes-room: Cela occupe {place, place}, et le meilleur plan a besoin de cette place.
    misses-win: Après cela, le coach ne voit plus de victoire certaine.
    dead-end: Après cela, le coach ne voit plus comment continuer.
    misses-run: Le meilleur plan complète d’abord une suite.
    misses-turn: Ainsi, aucune carte n’est retournée, alors que c’est possible {place, inPlace}.
    fewer-gaps: Ainsi, il reste moins de colonnes vides.
    uses-only: Cela utilise {card, theCard}, votre seule carte {colour, select, red {rouge } black {noire } any {} other {}}libre de cette valeur.
    fewer-joins: Ainsi, moins de cartes de même couleur sont réunies.
    still-useful: Dans une colonne, {card, theCard} pourrait encore recevoir une carte.
    hides-more: Le meilleur plan retourne une carte {place, inPlace}, qui en cache davantage.
    hides-fewer: Le meilleur plan retourne une carte {place, inPlace}, qui en cache moins et sera donc plus vite vide.
    leaves-card: Ainsi, {card, theCard} n’entre pas en jeu.
    fewer-home: Ainsi, moins de cartes montent sur les fondations.
    uses-up: Ce chemin consomme {card, theCard}, dont {other, theCard} pourrait avoir besoin.
    strands: Il ne reste alors aucune carte pour retirer {card, theCard}.
    leaves-covered: Ainsi, on ne dégage pas {card, theCard}.
    clears-fewer: '{count, plural, =0 {Ainsi, aucune carte ne part} other {Ainsi, vous retirez {count, cardCount}}}, contre {better} avec le meilleur plan.'
    turns-fewer: Ainsi, moins de cartes se retournent.
    fewer-fits: Ainsi, la prochaine carte a moins de chances de servir.
    unclear: Le coach juge cela moins bon, sans raison précise visible sur la table.
    comes-later: Le plan joue aussi ce coup, un peu plus tard.
    can-wait: 'Ce coup peut attendre : il sera encore possible ensuite.'
    as-good: C’est à peu près aussi bon.
    loses: Après cela, la partie ne peut plus être gagnée.
    needless: La solution ne consacre aucun coup à cette carte, et il n’y en a aucun de trop.
    too-soon: La solution ne déplace cette carte que plus tard.
    no-nearer: Ce coup ne rapproche pas du but, et il n’y a aucun coup de trop.
    ends-chain: Piocher met fin à la série.
    runs-out: À partir de là, tous les chemins mènent à une impasse.

hint:
  drawUntil: Piochez jusqu’à voir {card, theCard}.
  drawn: Voici {card, theCard}.
  whyNot: Pourquoi pas {card, theCard} de {from, place} {place, inPlace} ?
  whyNotTake: Pourquoi ne pas prendre {card, theCard} ?
  whyNotPair: Pourquoi ne pas associer {card, theCard} et {other, theCard} ?
  closeCall: Mais l’écart est faible.
  showPlan: Voir le plan
  step: Étape {step} sur {steps}.
  planEnds: Le plan s’arrête ici. Rien n’a été joué.
  isSure: Plus rien n’est caché, et la victoire est certaine.
  finishAssists: '« Terminer » compte comme une aide.'
  finish: Terminer
  standing:
    as-good: Un autre coup, à peu près aussi bon.
    weaker: Un autre coup, que le coach juge moins bon.
    longer: Un autre coup. La victoire trouvée ainsi demande {more, moveCount} de plus.
    no-other: Aucun autre bon coup n’a été trouvé.

coach:
  peek: Coup d’œil
  peeked: Pour ce coup, l’ordinateur a regardé les cartes cachées.
  solverKnows: L’ordinateur a vu les cartes cachées.
  failed: Le coach n’a pas pu démarrer. Veuillez réessayer.
  chance: 'Chances : {percent} % (estimation)'
  playing: Le coach joue cette donne…
  beside: Vous avez gagné en {own, moveCount}, {won, select, true {le coach en {moves}.} other {et le coach a perdu cette partie.}}
  beaten: Vous avez battu le coach !
  knowsNow: Les indices connaissent désormais les cartes cachées.

moves:
  advice: Déplacez {run, run} de {from, place} {target, towards}.
  takeAdvice: Prenez {card, theCard}.
  pairAdvice: Associez {card, theCard} et {other, theCard}.
  stockAdvice:
    deal: Distribuez les cartes de la pioche.
    draw: Piochez.
    recycle: Retournez la défausse.
  toCard: '{card} sur {onto}'
  toPlace: '{card} vers {place, place}'
  home: '{card} vers la fondation'
  stockInShort:
    deal: Distribuer
    draw: Piocher
    recycle: Retourner

table:
  label: Table de jeu
  help: Les flèches passent d’une carte à l’autre. Entrée prend et pose les cartes. Le point d’interrogation donne la liste des touches.
  placeLabel: '{place, placeNoun, start}, {count, plural, =0 {vide} other {{count, cardCount}}}{isSorted, select, true {, triée} other {}}'
  partlyHiddenLabel: '{place, placeNoun, start}, {faceDown, cardCount} face cachée, {faceUp, cardCount} face visible'
  topCardLabel: '{card, card, start}, {place, placeNoun}'
  runLabel: '{card, card, start}, {place, placeNoun}, suite de {count}'
  coveredCardLabel: '{card, card, start}, {place, placeNoun}, sous {count, cardCount}'
  startsAt: 'Fondation, vide, première carte : {rank, select, 1 {as} 11 {valet} 12 {dame} 13 {roi} other {{rank}}}'
  holding: Vous tenez {run, run}.
  canGo: Vous pouvez jouer {targets, anyOf}.
  oneTarget: '{target, target}'
  cannotGo: Aucun emplacement ne convient.
  putBack: Vous avez reposé ce que vous teniez.
  hasCards: '{place, place, start} contient {count, cardCount}.'
  shows: '{place, placeNoun, start} : {card, card}.'
  allHome: Toutes les cartes sont sur les fondations.
  foundations: Les fondations contiennent {home, cardCount} sur {all}{tops}.
  foundationTop: ', jusqu’{card, toTheCard}'
  moved: Vous avez déplacé {run, run} de {from, place} {target, towards}.
  drew: '{count, plural, =1 {Vous avez pioché {first, theCard}.} =2 {Vous avez pioché {first, theCard}, puis {second, theCard}.} other {Vous avez pioché {first, theCard}, puis {second, theCard}, puis {third, theCard}.}}'
  recycled: Défausse retournée.
  dealt: Cartes distribuées.
  draw: Piocher
  cardCount: '{count, cardCount}'
  passes: '{count, plural, =1 {Dernier tour} other {Encore # tours}}'
  chain: 'Série : {count}'
  landmark: '{landmark, select, peak {Pic dégagé} row {Rangée vidée} other {}}{bonus, plural, =0 {} other { +#}}'
  rowCardLabel: '{card, card, start}, rangée {row}, {isCovered, select, true {carte couverte} other {carte libre}}'
  rowBackLabel: Carte face cachée, rangée {row}
  free: 'Carte libre : {card, card}.'
  cleared: Vous avez pris {first, theCard}{isPair, select, true { et {second, theCard}} other {}}.
  partner: Cette carte fait 13 avec {other, theCard}.

board:
  opened: '{game}, {attempt, attempt}.'
  stepped:
    undone: Coup annulé.
    redone: Coup rétabli.
    restarted: Retour au début.
    taken-up: La partie reprend.
  youWon: Vous avez gagné en {moves, moveCount} !
  stuck: 'Partie bloquée : il n’y a plus de coup utile.'
  score:
    moves: Coups
    par: Par
    points: Points
    cards-left: Cartes
    balance: Solde
    bank: Banque
    time: Temps
    time-left: Reste
    to-beat: À battre
    moves-left: À jouer
    rating: Cote
  undo: Annuler
  restart: Recommencer
  review: Analyser
  newGame: Nouvelle partie
  playAgain: Rejouer
  play: Jouer
  keepPlaying: Continuer à jouer
  resume: Reprendre
  result: Résultat
  scored: '{label} : {figure}'

commands:
  label:
    undo: Annuler
    redo: Rétablir
    try-again: Retenter
    hint: Indice
    show-me: Montrer
    play-shown: Jouer
    skip: Passer
    next: Suivante
    daily: Du jour
    new-game: Nouvelle
    step: Avancer
    stop: Arrêter
    concede: Abandon
    pass-on: Partager
    verdict: Résultat
    menu: Menu
    this-game: Cette partie
    more: Plus
    back: Retour
    restart: Recommencer
    give-up: Abandonner
    solution: Voir la solution
    review: Analyser cette partie
    games: Choisir un jeu
    choose-deal: Numéro de donne
    reset-bank: Banque à zéro
    choose-puzzles: Choisir les énigmes
    mistakes: Vos erreurs
    copy-link: Copier le lien
    copy-invitation: Copier le lien
    copy-game: Copier le lien de la partie
    copy-move: Copier le lien de ce coup
    copy-moves: Copier les coups
    paste: Coller une liste de coups
    calendar: Donnes du jour
    train: Énigmes
    race: Course entre amis
    stats: Statistiques
    setup: Régler pour un proche
    history: Statistiques et historique
    sync: Autres appareils
    rules: Comment jouer
    keys: Touches du clavier
    looks: Apparence
    settings: Réglages
    other-games: Retour à la table
    install: Installer
    about: À propos
    update: Mettre à jour

keys:
  name:
    left: Gauche
    right: Droite
    up: Haut
    down: Bas
    enter: Entrée
    space: Espace
    escape: Échap
  withCommand: Ctrl/Cmd+{key}
  withShift: Maj+{key}
  clearingHelp: Les flèches passent d’une carte à l’autre. Entrée prend une carte et D pioche. Le point d’interrogation donne la liste des touches.
  nextFree: Aller à la carte libre suivante
  otherRow: Changer de rangée, ou descendre à la pioche
  take: Prendre la carte
  pair: Choisir une carte, puis celle qui la complète. Un roi part aussitôt
  takeFromPile: Prendre la carte libre de cette colonne
  stockCard: Choisir la carte visible de la pioche
  nextPlace: Aller à l’emplacement suivant
  alongPile: Parcourir une colonne, pour prendre plus ou moins de cartes
  pickUp: Prendre, puis poser. Deux appuis sur une carte l’envoient à sa meilleure place
  putBack: Reposer les cartes
  pile: Prendre ou poser dans cette colonne
  cell: De même pour une cellule
  foundations: Poser sur les fondations
  reserve: Prendre dans la réserve
  waste: Prendre sur la défausse
  stock: '{feeds, select, waste {Utiliser la pioche} other {Distribuer depuis la pioche}}'
  effect:
    hint: Indice
    undo: Annuler
    redo: Rétablir, aussi avec Ctrl ou Cmd
    keys: Afficher ces touches

help:
  refusal:
    already-won: La partie est déjà gagnée.
    racing: 'Vous faites une course sur cette donne : pas d’aide avant d’avoir fini.'
    off-in-contest: Il n’y a pas d’indices dans {mode, select, challenge {un défi} race {une course} other {cette partie}}.
    no-moves: Il n’y a pas encore de coup à analyser.
  thinking: Réflexion…
  guess: 'Sans certitude : {advice}'
  nothingToTry: Il n’y a pas de nouveau coup à essayer.
  deadDeal: '{deal, theDeal, start} est impossible à gagner. L’ordinateur a essayé toutes les possibilités.'
  deadDealHint: 'Cette donne est impossible à gagner : aucun coup ne mène à la victoire.'
  goBack: Revenir à la dernière position gagnable
  wentBack:
    certain: Voici la dernière position gagnable.
    known: Voici la dernière position que l’on sait gagnable.
    none: L’ordinateur n’a trouvé de victoire depuis aucune position précédente.
  noSolution: L’ordinateur n’a pas trouvé comment gagner d’ici. C’est peut-être encore possible.
  showingSolution: Voici une solution.
  indicator:
    winnable: Gagnable
    unwinnable: Perdue
    unknown: Incertaine
    checking: Calcul…
  indicatorSaid: 'Position : {verdict}.'
  dailyTitle: De l’aide pour la donne du jour ?
  dailyText: Avec des indices ou la solution, une victoire ne rapporte que la plus petite médaille, « Gagné ». Il en ira de même si vous regagnez cette donne plus tard. Elle compte quand même pour votre série, et vous gardez la médaille déjà obtenue.
  dailyNo: Chercher encore
  dailyYes: Accepter l’aide
  givenAway: 'Vous avez vu des indices, une solution ou une analyse de cette donne : une victoire comptera donc comme obtenue avec aide.'
  assisted: 'Avec aide : vous avez reçu de l’aide sur cette donne.'

par:
  verdict:
    winnable: Gagnable
    unwinnable: Impossible à gagner
    unknown: Incertaine
  meaning:
    unwinnable: Il est prouvé que cette donne est impossible à gagner.
    unknown: L’ordinateur n’a pas pu déterminer si cette donne est gagnable.
    proved: 'Le par est de {par, moveCount} : c’est le minimum pour gagner cette donne, et c’est prouvé.'
    found: 'Le par est de {par, moveCount} : c’est la plus courte victoire trouvée par l’ordinateur. Il en existe peut-être une plus courte.'
  against:
    over: '{by, moveCount} de plus que le par.'
    under: '{by, moveCount} de moins que le par.'
    beaten: Vous avez fait {by, moveCount} de moins que le par !
    level: '{isProved, select, true {Par atteint : impossible de gagner en moins de coups.} other {Vous avez égalé le par.}}'

play:
  selling: Gratuit, hors ligne et sans publicité.
  needsScript: La table de jeu a besoin de JavaScript.
  badLink: Ce lien contient une erreur
  badDaily: Impossible d’ouvrir cette donne du jour
  toTable: Aller à la table
  toDailies: Voir les donnes du jour
  wasGivenUp: '{attempt, theAttempt, start} a été abandonnée.'
  isWaiting: '{attempt, theAttempt, start} n’est pas terminée.'
  raceWasOver: 'La course était déjà finie : son résultat ne change pas.'
  goBackToIt: Y retourner
  gaveUp: Vous avez abandonné {attempt, theAttempt}.
  didNotFinish: La course s’est terminée avant que vous ayez fini.
  takeUp: La reprendre
  wonTitle: Victoire !
  playedOut: 'Cette partie s’arrête ici. {label} : {figure}.'
  won: Vous avez gagné en {moves, moveCount}.
  practice: 'C’est un entraînement : il ne compte pas dans vos statistiques.'
  linkCopied: Le lien vers {attempt, theAttempt} est copié.
  movesCopied: Les coups sont copiés, dans la notation standard de FreeCell.
  dealTitle: Jouer une donne par son numéro
  dealSubtitle: La partie en cours est conservée.
  dealLabel: Numéro de donne, de 1 à {last}
  offerGames: À quoi voulez-vous jouer ?
  offerLesson: Vous débutez ?
  playedBefore: Vous avez déjà joué, dans le navigateur ou sur un autre appareil ?
  takeLesson: SpiderCells en une minute
  raceIsOn: Votre course continue.
  backToRace: Retour à la course
  dailyWaiting: La donne du jour vous attend
  medal: '{medal, select, won {Donne du jour gagnée} other {Médaille {medal, ofMetal}}}'
  bestStands: 'Votre meilleur résultat reste acquis : {best, dailyResult}.'
  nextGoal: Pour la médaille {medal, ofMetal}, il faut {most} coups ou moins.
  streak: 'Série : {days, dayCount}.'
  begunLate: Commencée après sa date, cette donne ne prolonge pas votre série.
  nextDaily: 'Donne du jour suivante : {game}'
  allDailiesWon: Vous avez gagné toutes vos donnes du jour.
  trophyAhead: Encore {more, plural, one {un jour gagné} other {# jours gagnés}} et vous aurez le trophée {trophy, ofMetal} pour {month, datePart, month}.

chooser:
  allWinnable: Ici, toute nouvelle partie peut être gagnée.
  search: Chercher par nom
  commonWords: solitaire réussite
  noMatch: Aucun jeu ne s’appelle {text, quoted}. Voici ceux qui sont proposés.
  recent: Vos jeux récents
  more: Autres jeux
  like: Comme {name}
  takes: Environ {minutes} min
  share: '{kind, select, nearlyAll {Presque toutes les} about {Environ {percent} % des} atLeast {Au moins {percent} % des} other {}} donnes sont gagnables'
  method: Les durées sont estimées, à {move} secondes par coup et {draw} par pioche. Les pourcentages viennent d’un échantillon de donnes, jouées par l’ordinateur en connaissant toutes les cartes.
  optionsOf: Options de {name}
  start: Jouer
  resume: Reprendre
  eachWaits: Chaque jeu reprend là où vous l’avez laissé.
  leftOff: '{attempt, attempt, start}, {moves, plural, one {# coup joué} other {# coups joués}}'
  levels: Niveau des nouvelles parties
  levelChosen: Les nouvelles parties seront de niveau {grade}.

achievements:
  title: Succès
  toEarn: Encore à obtenir
  progress: '{has} sur {needs}'
  newOne: Nouveau succès
  newTrophy: Nouveau trophée
  more: Et aussi {count, plural, one {un nouveau succès} other {# nouveaux succès}}
  of:
    first-win:
      name: C’est parti
      line: Gagnez une partie.
    no-undo:
      name: Sans se retourner
      line: Gagnez sans annulation ni aide.
    explorer:
      name: En exploration
      line: Gagnez à trois jeux de patience différents.
    puzzle:
      name: Du premier coup
      line: Résolvez une énigme au premier essai, sans aide.
    own-layout:
      name: Fait maison
      line: Gagnez avec votre propre disposition.
    comeback:
      name: La revanche
      line: Gagnez sans aide après trois défaites de suite au même jeu.
    shorter:
      name: Raccourci
      line: Regagnez une donne en moins de coups, sans aide.
    own-mistake:
      name: Leçon retenue
      line: Résolvez sans aide une énigme tirée d’une de vos erreurs.
    challenge:
      name: Défi relevé
      line: Gagnez la donne d’un défi, sans aide.
    race:
      name: Première place
      line: Gagnez une course contre quelqu’un, sans aide.
    three-dailies:
      name: Coup du chapeau
      line: Gagnez trois donnes du jour d’une même date.
    run:
      name: Sur la lancée
      line: Gagnez cinq fois de suite au même jeu, sans aide.
    hard:
      name: Ça grimpe
      line: Gagnez une donne de niveau Difficile sans aide.
    every-level:
      name: Pas à pas
      line: Gagnez un même jeu en Facile, Moyen et Difficile, sans aide.
    gold:
      name: Journée en or
      line: Obtenez l’Or ou mieux à une donne du jour.
    coach:
      name: L’élève dépasse le maître
      line: Battez le coach sur une donne, sans aide.
    main-games:
      name: Le grand tour
      line: 'Gagnez à chacun de ces jeux : {games}'
    hard-no-undo:
      name: Le pied sûr
      line: Gagnez une donne de niveau Difficile sans annulation ni aide.
    hard-puzzle:
      name: Voir loin
      line: Résolvez une énigme cotée 1800 ou plus au premier essai, sans aide.
    under-par:
      name: Plus fort que l’ordinateur
      line: Battez le par à un jeu sans carte cachée, sans aide.
    every-game:
      name: Le tour du monde
      line: Gagnez à tous les jeux de patience proposés ici.

feats:
  bestTime: 'Votre meilleur temps : {time}.'
  firstWin: Votre première victoire {game, select, SpiderCells {à} other {au}} {game} !
  of:
    fewest-moves: 'Record personnel : seulement {count} coups.'
    most-points: 'Record personnel : {count} points.'
    longest-run: '{count} victoires d’affilée, votre record.'
    run: '{count} victoires d’affilée.'
    clean: Gagné sans indice et sans annuler.

train:
  title: Énigmes
  description: De courtes énigmes de solitaire aux solutions prouvées, adaptées à votre niveau.
  opening: Recherche d’une énigme…
  name: Énigme {id}
  choose: Choisir les énigmes
  allGames: Tous les jeux
  goalLabel: Objectif
  allGoals: Tous les objectifs
  goalName:
    win: Gagner
    empty-pile: Vider une colonne
    finish-run: Compléter une suite
    turn-card: Retourner une carte
    longest-chain: Faire la plus longue chaîne
    only-move: Trouver le seul coup
  tally: 'Résolues sans aide : {solved} sur {all}'
  toPuzzle: Voir l’énigme
  mistakeName: '{deal, dealName, start}, coup {move}'
  goal:
    win: Gagnez en {moves, moveCount}
    empty-pile: Videz une colonne en {moves, moveCount}
    finish-run: Complétez une suite en {moves, moveCount}
    turn-card: Retournez une carte en {moves, moveCount}
    longest-chain: Enchaînez {moves, cardCount}
    only-move: Trouvez le seul coup gagnant
    keep-winnable: Trouvez un coup qui permet encore de gagner
    best-move: Trouvez l’un des meilleurs coups
  wrong:
    win: Ce coup ne permet pas de gagner en {moves, moveCount}.
    empty-pile: Ce coup ne permet pas de vider une colonne en {moves, moveCount}.
    finish-run: Ce coup ne permet pas de compléter une suite en {moves, moveCount}.
    turn-card: Ce coup ne permet pas de retourner une carte en {moves, moveCount}.
    longest-chain: Ce coup ne permet pas d’enchaîner {moves, cardCount}.
    only-move: Après ce coup, la partie est impossible à gagner.
    keep-winnable: Après ce coup, la partie est impossible à gagner.
    best-move: Ce coup ne mène pas à la victoire la plus courte.
  purpose:
    win: Ce coup gagne la partie.
    empty-pile: Ce coup vide la colonne.
    turn-card: Ce coup retourne une carte.
    longest-chain: Ce coup termine la plus longue série.
    finish-run: Ce coup complète la suite.
  othersLose: Tous les autres coups font perdre la partie.
  checking: Vérification du coup…
  cannotTell: L’application n’a pas pu déterminer si ce coup convient. Vous pouvez l’annuler et en essayer un autre.
  solved: '{withHelp, select, true {Énigme résolue, avec aide.} other {Énigme résolue !}}'
  ratingNow: Votre cote passe à {rating} ({isUp, select, true {en hausse} other {en baisse}} de {by}).
  unrated: Seul un premier essai sans aide modifie votre cote.
  alreadySolved: Cette énigme est résolue. Appuyez sur « Suivante » pour en avoir une autre.
  goBackFirst: Appuyez d’abord sur « Retenter » ou « Annuler ».
  changesNothing: Ce coup ne changerait rien.
  atTheStart: Vous êtes au début de l’énigme.
  noSuchPuzzle: Il n’y a pas d’énigme {text, quoted} sur cet appareil. Voici donc votre prochaine énigme.
  retired: 'L’énigme {id} a été retirée : il s’agissait surtout de monter des cartes. Voici votre prochaine énigme.'
  noSuchPair: Il n’y a pas d’énigme avec l’objectif {text, quoted} pour {game}.
  onlyHere: 'Cette énigme vient de l’une de vos parties : son lien ne fonctionnerait pas pour d’autres personnes.'
  ratingMeaning: Votre cote est de {rating}. Seul votre premier essai à une énigme compte, et seulement sans aide.
  puzzleRating: La cote de cette énigme est d’environ {rating}. C’est une estimation d’après les résultats de joueurs simulés, et non une mesure faite auprès de vrais joueurs.
  ownIsUnrated: Les énigmes tirées de vos parties n’ont pas de cote.
  mistakesMeaning: '{count, plural, =0 {Analysez une partie de SpiderCells ou de FreeCell : ses pires coups arriveront ici sous forme d’énigmes.} other {Voici les moments où vos parties analysées ont mal tourné. Ferez-vous mieux cette fois ?}}'
  mistakeKind: '{isLosing, select, true {A fait perdre} other {A coûté des coups}}'
  mistakeState: '{isSolved, select, true {Résolue} other {Pas encore résolue}}'
  toHistory: Choisir une partie à analyser

dailyShare:
  heading: '{game} · Donne du jour · {date, longDate}'
  result: '{result, dailyResult} pour un par de {par}{side, select, over { (+{by})} under { (-{by})} level {} other {}}'
  streak: 'Série : {days, dayCount}'

daily:
  title: Donnes du jour
  description: Chaque jour une nouvelle donne de solitaire, la même pour tous, et toujours gagnable.
  today: Aujourd’hui
  date: '{date, datePart, weekdayAndDate}'
  tooEarly: Les premières donnes paraissent le {first, longDate}. La date de cet appareil est-elle correcte ?
  countdown: Nouvelles donnes dans {hours, plural, =0 {{minutes} min} other {{hours} h {minutes} min}}
  notPlayed: Non jouée
  inProgress: En cours
  givenUp: Abandonnée
  result: '{best, dailyResult}'
  guest: Jeu invité
  share: Partager le résultat ({game})
  calendar: Calendrier
  calendarFor: Calendrier du jeu
  guests: Jeu invité de chaque jour
  currentStreak: Série en cours
  bestStreak: Meilleure série
  yourStreak: Votre série
  streakState: '{isSafe, select, true {Vous avez gagné aujourd’hui : votre série continue.} other {Gagnez l’une des donnes d’aujourd’hui pour {days, plural, =0 {commencer une série} other {prolonger votre série}}.}}'
  cabinet: Trophées
  cabinetNote: 'Chaque mois a son trophée, selon le nombre de jours où vous avez gagné une donne : Bronze pour {bronze}, Argent pour {silver}, Or pour {gold} et Parfait pour tous. Les jours rattrapés comptent aussi.'
  trophy: Trophée {trophy, ofMetal}
  noTrophy: Pas encore de trophée
  daysOfMonth: '{won, plural, one {# jour gagné} other {# jours gagnés}} sur {days}'
  nextTrophy: Encore {more} pour le trophée {trophy, ofMetal}
  earlier: Mois précédent
  later: Mois suivant
  thisMonth: Ce mois-ci
  month: '{date, datePart, monthAndYear}'
  weekday: '{date, datePart, shortWeekday}'
  day: '{date, longDate} : {state}{isWonElsewhere, select, true {, victoire à un autre jeu} other {}}{isLate, select, true {, donne jouée en retard} other {}}'
  streakNote: Les donnes des jours passés rapportent aussi des médailles. Pour prolonger votre série, gagnez, à n’importe quel jeu, une donne commencée le jour même. Ces jours-là sont encadrés.
  medals: Médailles
  goal: <strong>{medal, medal} :</strong> <most/>
  atMost: '{most, moveCount} ou moins'
  won: <strong>Gagné :</strong> toute autre victoire, ou une victoire avec aide
  elsewhere: <strong>Gagné</strong> à un autre jeu
  begun: <strong>Commencé,</strong> mais pas encore gagné
  medalsNote: 'Rejouez autant que vous voulez : votre meilleur résultat reste acquis. Une fois que vous avez vu un indice, une solution ou une analyse d’une donne, les victoires suivantes ne rapportent que « Gagné ».'
  medalSigns: O A B
  begins: '{game} a une donne du jour à partir du {first, longDate}.'

stats:
  title: Statistiques
  description: Vos statistiques et votre historique de solitaire, conservés sur votre appareil.
  emptyPicture: Quatre as.
  emptyTitle: Pas encore de partie
  emptyText: 'Jouez votre première partie : vos victoires, vos séries et vos progrès s’afficheront ici.'
  allGames: Tous les jeux
  level: Niveau
  allLevels: Tous
  noLevel: Niveau inconnu
  ownLayouts: Vos dispositions
  byGame: Par jeu
  byLevel: Par niveau
  filters: Filtres
  showAll: Tout afficher
  period: Période
  allTime: Tout
  lastDays: '{days, plural, =1 {Aujourd’hui} other {{days} jours}}'
  withHints: Parties avec indices
  counted: Incluses
  leftOut: Exclues
  withoutHelp: Sans indices
  data: Données
  moreFigures: Plus de chiffres
  onlyWins: Victoires seulement
  figure:
    played: Jouées
    won: Gagnées
    win-rate: Taux de victoire
    current-streak: Série en cours
    best-streak: Meilleure série
    time-played: Temps de jeu
    fewest-moves: Minimum de coups
    best-points: Record de points
    best-time: Meilleur temps
    median-time: Temps habituel
    over-par: Écart moyen au par
    clean-wins: Victoires sans indice ni annulation
    races-won: Courses gagnées
    best-score: Record
    mean-score: Moyenne
  seconds: '{count} s'
  minutes: '{count} min'
  hours: '{count} h'
  rateNote: Le taux de victoire et les séries comptent les parties gagnées ({won}) et abandonnées ({lost}). Une partie en cours n’est pas une défaite, pas plus qu’une donne prouvée impossible à gagner.
  parNote: 'L’écart au par ne tient pas compte {wins, plural, one {d’une victoire} other {de # victoires}} dont le par est inconnu.'
  movesTimeline: Coups au fil du temps
  timeline: Écart au par au fil du temps
  distribution: Victoires selon l’écart au par
  activity: Une année de jeu
  column:
    date: Date
    overPar: Coups au-dessus du par
    trend: Tendance
    wins: Victoires
    month: Mois
    days: Jours joués
    games: Parties
    won: Gagnées
  noWins: Ce graphique se remplira au fil de vos victoires.
  timelineCaption: '{perPoint, plural, =1 {Chaque point est une victoire} other {Chaque point est la moyenne de {perPoint} victoires}}. La courbe donne la tendance : la moyenne des {trend} derniers points. Plus c’est bas, mieux c’est.'
  accuracy: Précision au fil du temps
  accuracyCaption: '{perPoint, plural, =1 {Chaque point est une partie} other {Chaque point est la moyenne de {perPoint} parties}} : la part de vos propres coups {adviser, select, coach {qui ont préservé vos chances, selon l’estimation du coach} other {qui n’ont rien coûté}}. La courbe donne la tendance.'
  noAccuracy: Ce graphique se remplit tant que la page est ouverte, à mesure que l’application examine vos parties terminées.
  puzzleRating: Cote aux énigmes
  ratingCaption: 'Votre cote est de {rating}. Énigmes résolues au premier essai : {solved} sur {all}. Les cotes des énigmes sont des estimations, et non des mesures faites auprès de vrais joueurs.'
  toPuzzles: Résoudre des énigmes
  distributionCaption: Le nombre de vos victoires pour chaque écart. La première barre correspond au par ou mieux.
  activityCaption: Vous avez joué {days, dayCount} au cours des douze derniers mois.
  gamesADay: 'Parties par jour :'
  gamesOnDay: '{date, longDate} : {games, gameCount}'
  longDate: '{date, longDate}'
  shortDate: '{date, shortDate}'
  shortMonth: '{date, datePart, shortMonth}'
  history: Historique
  listLabel: Afficher
  everyKind: Tous les jeux
  chosenOnly: Jeu choisi
  delete: Supprimer
  deleted: Vous avez supprimé {attempt, theAttempt}{earlier, plural, =0 {} one {, ainsi qu’une partie précédente} other {, ainsi que {earlier} parties précédentes}}.
  outcomeLabel: Résultat
  anyOutcome: Tous
  outcome:
    won: Gagnée
    lost: Abandonnée
    unfinished: Non terminée
    playing: En cours
    unwinnable: Impossible à gagner
  newer: Plus récentes
  older: Plus anciennes
  reviewPasted: Analyser une liste de coups collée
  rowAction: '{action} : {game}, {attempt}'
  movesAndPar: '{moves, moveCount}, par de {par}'
  playedOn: '{date, datePart, briefDate}'
  time: durée {time}
  assisted: avec aide
  undos: '{undos, plural, one {# annulation} other {# annulations}}'
  range: '{first}–{last} sur {all}'
  count: '{all, plural, =0 {Aucune partie ne correspond à ces choix.} other {{all, gameCount}}}'
  bestsNote: Une victoire avec aide ne compte pas comme record.
  deleteTitle: Supprimer cette partie ?
  keepGame: La garder
  losesMedal: Vous perdriez votre médaille du {date, shortDate} ({medal, medal}).
  losesStreak: Votre série serait de {current, dayCount}, et votre meilleure série de {best, dayCount}.
  losesTrophy: Vous perdriez le trophée {trophy, ofMetal} pour {month, datePart, month}.
  notWon: Non gagnée
  scoreNote: Toute partie terminée compte, gagnée ou non, mais une partie avec aide ne fait pas de record.
  lowerIsBetter: Plus c’est bas, mieux c’est.

data:
  title: Vos données
  text: Vos parties sont conservées dans ce navigateur et sur tout appareil que vous lui associez. Une sauvegarde les met à l’abri. En l’important, vous ajoutez ses parties à celles qui sont ici.
  exportBackup: Exporter une sauvegarde
  importBackup: Importer une sauvegarde
  exportHistory: Exporter l’historique en CSV
  erase: Tout effacer
  file: Fichier de sauvegarde
  progress: Progression
  eraseTitle: Tout effacer ?
  eraseText: Vos parties, vos médailles, vos séries, vos réglages et votre cote aux énigmes seront effacés de ce navigateur. C’est définitif, à moins d’importer une sauvegarde.
  erasePairedText: 'Cet appareil est associé à d’autres. Vous pouvez n’effacer que celui-ci, et les autres gardent leurs parties. Ou bien les effacer tous : chacun le sera à sa prochaine ouverture, si elle a lieu dans les 30 jours. Dans les deux cas, c’est définitif, à moins d’importer une sauvegarde.'
  eraseNo: Garder mes parties
  eraseYes: Effacer
  doing:
    reading: Lecture du fichier…
    replaying: Vérification des parties…
    saving: Enregistrement…
    backup: Création de la sauvegarde…
    history: Création du fichier…
    erasing: Effacement…
  nothingChanged: Rien n’a été modifié.
  noFile: Aucun fichier n’a été créé.
  nothingErased: Rien n’a été effacé.
  added: '{added, plural, =0 {Aucune nouvelle partie.} one {# partie ajoutée.} other {# parties ajoutées.}}'
  updated: '{updated, plural, one {# partie mise à jour.} other {# parties mises à jour.}}'
  alreadyHere: '{alreadyHere, plural, one {# partie était} other {# parties étaient}} déjà là.'
  forked: '{count, plural, =1 {{deal, theDeal, start} a été poursuivie de deux façons différentes. Les deux parties sont conservées.} other {{count} parties ont été poursuivies de deux façons différentes. Les deux versions de chacune sont conservées.}}'
  removed: '{removed, plural, one {# partie retirée, car vous l’aviez supprimée} other {# parties retirées, car vous les aviez supprimées}} ailleurs.'
  leftOut: '{leftOut, plural, one {# partie ignorée, car vous l’aviez supprimée} other {# parties ignorées, car vous les aviez supprimées}}.'
  kept: '{kept, plural, one {# partie conservée} other {# parties conservées}} pour une version plus récente de l’application.'
  addedTries: '{tries, plural, one {# essai d’énigme ajouté} other {# essais d’énigme ajoutés}}.'
  holdsTries: 'Elle contient aussi {tries, plural, one {votre essai} other {vos # essais}} aux énigmes.'
  restored: '{settings, plural, one {# réglage restauré} other {# réglages restaurés}}.'
  madeBackup: Sauvegarde créée, avec {games, gameCount}.
  holdsDamaged: Elle contient aussi {unreadable, plural, one {# enregistrement endommagé} other {# enregistrements endommagés}}, que l’importation ignorera.
  tooLargeToImport: Elle dépasse 100 Mo, la taille maximale que cette version peut importer.
  madeHistory: Le fichier CSV de votre historique est créé.
  erased: Tout est effacé.
  erasedEverywhere: Tout est effacé ici. Vos autres appareils seront effacés à leur prochaine ouverture.
  problem:
    worker-failed: L’application n’a pas pu terminer. Rechargez la page et réessayez.
    storage-unreachable: Le stockage est inaccessible.
    storage-blocked: Ce navigateur bloque le stockage.
    storage-full: Le stockage est plein.
    storage-newer: Une version plus récente de l’application a enregistré des parties ici. Mettez d’abord l’application à jour.
    storage-damaged: Le stockage n’a pas pu être lu.
    file-too-large: 'Le fichier est trop gros : une sauvegarde fait au plus 100 Mo.'
    file-too-intricate: Ce fichier n’est pas une sauvegarde de SpiderCells. Une sauvegarde compte au plus 32 niveaux d’imbrication, deux millions de listes et d’objets, et douze millions de valeurs.
    file-unreadable: Le fichier n’a pas pu être lu. Il a peut-être été déplacé ou supprimé.
    file-empty: Le fichier est vide.
    file-cut-short: 'Le fichier est incomplet : il en manque la fin. Copiez-le ou exportez-le de nouveau.'
    not-a-backup: Ce fichier n’est pas une sauvegarde de SpiderCells. Choisissez le fichier .json créé par « Exporter une sauvegarde ».
    not-json: 'La sauvegarde est endommagée : ce n’est pas du JSON valide.'
    newer-backup: Cette sauvegarde vient d’une version plus récente de SpiderCells. Mettez l’application à jour, puis importez-la.
    bad-section: 'La sauvegarde est endommagée : son champ « {field} » est absent ou incorrect.'
    bad-entry: '{list, select, games {La partie} deals {La donne résolue} current {La partie en cours} tries {L’essai d’énigme} mistakes {L’énigme} lineages {L’historique de partie} choices {Le réglage} measures {La mesure de niveau ou de précision} other {Le défi}} {entry} de la sauvegarde est inutilisable.'
    repeated-id: La partie {entry} de la sauvegarde a le même identifiant qu’une partie précédente, mais elle en diffère.
    bad-field: Son champ {field, quoted} est absent ou incorrect.
    no-fields: Cet élément n’a aucun champ.
    illegal-step: L’étape {at} n’est pas permise.
    moves-missing: Il manque certains de ses coups.
    wrong-result: Son résultat ne correspond pas à ses coups.
    not-a-win: Ses coups ne mènent pas à la victoire.
  bringBack: Récupérer ce que j’ai supprimé

sync:
  description: Retrouvez vos parties de solitaire sur vos autres appareils, sans compte.
  pairingTitle: Synchroniser vos appareils
  state:
    unpaired: Associez vos appareils, et vos parties vous suivent. Commencez une partie sur l’un et continuez-la sur l’autre. Il n’y a pas de compte à créer.
    no-broker: Ce site n’a pas de serveur d’association, et ne peut donc pas synchroniser vos appareils. Vous pouvez toujours envoyer vos parties à la main.
    connecting: Connexion…
    offline: Le serveur est injoignable. Vos parties sont à l’abri ici, et seront envoyées dès qu’il répondra.
    refused: Le serveur refuse cet appareil, peut-être parce qu’il est saturé. Vos parties sont à l’abri ici.
    alone: Aucun autre appareil n’est encore associé.
    receiving: Réception de vos parties. Laissez l’application ouverte sur les deux appareils.
    sending: Envoi de vos derniers coups…
    sent: Vos derniers coups sont envoyés. Les parties plus anciennes sont transférées dès que l’application est ouverte sur deux appareils à la fois.
  devices: Appareils associés
  kind:
    iphone: iPhone
    ipad: iPad
    android: Appareil Android
    mac: Mac
    windows: Ordinateur Windows
    chromebook: Chromebook
    linux: Ordinateur Linux
    other: Appareil
  openNow: Ouvert en ce moment
  heardJustNow: Dernier contact à l’instant
  lastHeard: Dernier contact {when}
  games: '{games, gameCount}'
  pairADevice: Associer un appareil
  scan: Scannez ce code avec l’autre appareil, ou ouvrez-y le lien. Dans l’application installée, collez le lien sur cette page.
  pairingCode: Code QR d’association
  pairingLink: Lien d’association
  keepSecret: Toute personne qui a ce lien peut lire et modifier vos parties. Gardez-le pour vous.
  joinTitle: Associer cet appareil ?
  joinText: 'Les parties de cet appareil et de celui qui a créé le lien seront réunies, puis synchronisées. Toute personne qui a le lien peut les lire et les modifier : n’utilisez qu’un lien qui vient de vous.'
  leavesEarlier: Cet appareil quittera son association actuelle.
  alreadyPaired: Cet appareil est déjà associé
  openElsewhere: Ouvrez le lien sur l’appareil que vous voulez ajouter.
  pair: Associer
  unpair: Dissocier
  unpairTitle: Arrêter la synchronisation ?
  unpairText: Chaque appareil garde ses parties. Choisissez « Tous les appareils » si l’un d’eux est perdu, ou si quelqu’un d’autre a le lien. Vous pourrez ensuite les associer de nouveau, avec un nouveau lien.
  stayPaired: Garder l’association
  thisDevice: Cet appareil
  allDevices: Tous les appareils
  unpairing: Dissociation…
  ended:
    old-link: Ce lien n’est plus valable. Créez-en un nouveau sur votre autre appareil.
    unpair: Cet appareil n’est plus associé. Ses parties restent ici.
    erase: Tout a été effacé ici, comme vous l’avez demandé sur un autre appareil.
    full: Cet appareil n’a pas pu être associé, car huit autres le sont déjà.
  playedElsewhere: '{attempt, theAttempt, start} est en cours sur votre autre appareil.'
  goToIt: Y aller
  byHandTitle: Envoyer des parties à la main
  sendText: Envoyez toutes vos parties en une fois, par fichier ou par copier-coller. Elles s’ajoutent à celles de l’autre appareil.
  send: Envoyer mes parties
  copy: Copier
  saveFile: Enregistrer un fichier
  copied: Vos parties sont copiées. Dans l’autre application ou navigateur, choisissez « Récupérer mes parties », puis « Coller ».
  saved: Le fichier est enregistré. Sur l’autre appareil, ouvrez cette page et choisissez ce fichier.
  bringTitle: Récupérer mes parties
  paste: Coller
  chooseFile: Choisir un fichier
  pasteLabel: Ou collez ici vos parties ou un lien
  pasteByHand: Collez plutôt dans le cadre.
  bring: Récupérer
  carryTitle: Emporter une partie
  carryText: Un lien ou un code QR fait passer une partie en cours sur un autre appareil.
  carry: Obtenir le lien
  attempt: '{attempt, attempt, start}'
  gameLink: Lien de la partie
  gameCode: Code QR de la partie
  openGameLink: '{hasCode, select, true {Scannez ce code avec l’autre appareil, ou ouvrez-y le lien.} other {Ouvrez ce lien sur l’autre appareil. La partie est trop longue pour un code QR.}}'
  playHere: La jouer ici
  problem:
    newer: L’un de vos appareils a une version plus récente de SpiderCells. Mettez l’application à jour ici.
    refused: Un élément venu d’un autre appareil était inutilisable et a été ignoré. Mettez l’application à jour sur tous vos appareils.
    too-long: Une partie compte trop de coups pour être envoyée ainsi. Envoyez vos parties à la main pour l’emporter.
    too-long-for-link: Cette partie compte trop de coups pour un lien. Envoyez plutôt vos parties à la main.
    bad-pairing-link: Ce lien d’association est endommagé ou incomplet. Copiez-le de nouveau depuis votre autre appareil.
    bad-game-link: Ce lien de partie est endommagé ou incomplet. Copiez-le de nouveau depuis votre autre appareil.
    not-games: Ce ne sont ni vos parties ni un lien vers SpiderCells. Sur l’autre appareil, choisissez « Envoyer mes parties », puis « Copier ».
  untold: Le serveur est injoignable, vos autres appareils ne sont donc pas encore prévenus. Rouvrez l’application ici dès qu’il répondra.
  seeWhich: Vous pouvez voir quels appareils restent à effacer.
  notYetErased: Pas encore effacés
  notYetUnpaired: Pas encore dissociés
  awaited: Chaque appareil reste dans cette liste tant qu’il n’a pas répondu, ce qu’une ancienne version de l’application ne sait pas faire. Dès qu’elle est ouverte ici, elle redemande, jusqu’au {date, longDate}.
  stopWaiting: Ne plus attendre
  stopWaitingText: Cet appareil cessera de les prévenir. Celui qui n’a rien reçu pourra garder ses parties et rester associé aux autres.
  remove: Retirer
  removeTitle: Retirer cet appareil ?
  removeText: 'Il garde ses parties, et vos autres appareils ne reçoivent plus rien de lui. Il pourra peut-être encore lire les leurs : si quelqu’un d’autre peut l’avoir, dissociez plutôt tous les appareils.'
  title: Autres appareils

looks:
  choosePhoto:
    back: Pour les cartes
    table: Pour le tapis
  removePhoto:
    back: Retirer la photo des cartes
    table: Retirer la photo du tapis
  photoLimit: Jusqu’à {most} Mo.
  photoStays: Vos photos restent sur cet appareil, sans être synchronisées ni sauvegardées.
  problem:
    too-large: Ce fichier dépasse {most} Mo. Choisissez une photo plus petite.
    too-many-pixels: Cette photo dépasse {most} mégapixels. Choisissez-en une plus petite.
    no-picture: Ce fichier n’est pas une image que ce navigateur sait ouvrir. Choisissez une photo JPEG ou PNG.
  noRoom: La photo n’a pas pu être enregistrée, car le stockage de ce navigateur est plein ou bloqué.

settings:
  play: Jeu
  lead:
    usual: Selon le jeu
    points: Points
    moves: Coups
    time: Temps
    nothing: Rien
  browsersLanguage: Celle du navigateur
  label:
    language: Langue
    simple: Mode simple
    englishLetters: Lettres anglaises sur les cartes
    face: Face des cartes
    pattern: Dos des cartes
    texture: Tapis
    table: Couleur du tapis
    back: Couleur du dos
    largeIndices: Chiffres et symboles agrandis
    fourColours: Cartes en quatre teintes
    highContrast: Contraste élevé
    leftHanded: Affichage pour gauchers
    hideClock: Masquer le chrono
    speed: Vitesse des animations
    sounds: Sons
    haptics: Vibrations
    tapToSelect: Toucher pour choisir, puis pour poser
    lead: Au-dessus des cartes, afficher d’abord
    autoplay: Monter les cartes pour moi
    indicator: Indiquer si je peux encore gagner
    chance: Afficher mes chances de gagner
    anyDeal: Autoriser toutes les donnes
    noShortcuts: Ignorer les lettres et chiffres du clavier
  meaning:
    simple: De très grandes cartes, trois boutons et des donnes faciles, sans chrono ni scores.
    englishLetters: A, J, Q et K au lieu de A, V, D et R.
    largeIndices: Plus faciles à lire, sans dessins sur les cartes.
    fourColours: Les familles rouges en rouge et orange, les noires en noir et bleu.
    highContrast: Des bords marqués, et sur les cartes rouges une bande pleine visible même si l’on distingue mal les couleurs.
    leftHanded: La pioche, les cellules et les fondations changent de côté. « Annuler » reste sous votre pouce gauche.
    hideClock: Le temps est toujours compté, et s’affiche quand vous gagnez.
    sounds: Le bruit discret des cartes sur le tapis.
    haptics: Une légère vibration à chaque coup.
    tapToSelect: Sinon, toucher une carte l’envoie à sa meilleure place.
    autoplay: Les cartes devenues inutiles montent toutes seules sur les fondations.
    indicator: Gagnable, perdue ou incertaine, selon l’ordinateur, qui voit toutes les cartes. Cela compte comme une aide.
    chance: Dans les jeux à cartes cachées, l’estimation du coach d’après les cartes visibles, à la place de l’avis de l’ordinateur. Elle n’apparaît pas dans les jeux où elle n’est pas fiable. Cela compte aussi comme une aide.
    anyDeal: Sinon, une nouvelle partie est toujours une donne prouvée gagnable.
    noShortcuts: Les flèches et Entrée servent toujours à jouer.
  value:
    green: Vert
    blue: Bleu
    wine: Bordeaux
    night: Nuit
    sand: Sable
    red: Rouge
    black: Noir
    ivory: Ivoire
    large: Gros caractères
    classic: Classique
    web: Toile d’araignée
    lattice: Losanges
    waves: Vagues
    rosette: Rosace
    tartan: Écossais
    plain: Uni
    felt: Feutre
    linen: Lin
    wood: Bois
    damask: Damas
    photo: Votre photo
    slow: Lente
    normal: Normale
    fast: Rapide
    none: Aucune
  heldStill: 'Votre appareil demande de réduire les animations : les cartes ne sont donc pas animées.'
  cannotVibrate: Ce navigateur ne gère pas les vibrations.

bank:
  playMoney: C’est de l’argent fictif. On ne gagne et ne perd jamais rien de réel.
  resetTitle: Remettre la banque à zéro ?
  resetText: Elle revient à 0 et compte les parties que vous commencerez désormais. Votre historique est conservé.
  resetYes: Remettre à zéro

simple:
  leave: Quitter le mode simple
  leaveTitle: Quitter le mode simple ?
  leaveText: Le menu, le chrono et les scores reviennent, et les cartes sont un peu plus petites. Votre partie est conservée.
  stay: Rester en mode simple
  leaveYes: Quitter
  newTitle: Commencer une nouvelle partie ?
  newText: Celle-ci n’est pas encore terminée.
  lost: Ce chemin ne mène nulle part. Cela arrive à tout le monde.
  noWayOn: Il semble qu’on ne puisse plus avancer. Cela arrive à tout le monde.
  goBack: Revenir là où je peux gagner
  wentBack: D’ici, vous pouvez gagner. Essayez un autre coup, ou appuyez sur « Indice ».
  noWayBack: Aucun moyen de gagner cette partie n’a été trouvé. Essayez-en une nouvelle.
  notYourGame: Votre jeu habituel est {name}.
  putAside: Votre partie précédente a été mise de côté.

setup:
  description: Choisissez un jeu, une langue et une apparence, et obtenez un lien qui règle ainsi SpiderCells sur un autre appareil.
  intro: Choisissez ce qui lui convient, puis ouvrez le lien sur son appareil. Seuls ces réglages changent, pas ses parties.
  linkTitle: Son lien
  scan: Scannez ce code avec son appareil, ou envoyez-lui le lien.
  qrCode: Code QR du lien
  doneTitle: Tout est prêt
  doneText: Le lien a appliqué ces réglages sur cet appareil. Vos parties n’ont pas changé.
  row: '{name} : {value}'
  isOn: Oui
  isOff: Non
  installText: 'Installez l’application : elle aura sa propre icône et s’ouvrira sur ce jeu.'
  badLink: Ce lien est abîmé ou incomplet, rien n’a donc été réglé. Redemandez le lien.
  badValue: '{text, quoted} n’est pas un choix possible pour {option}.'

install:
  title: Installer SpiderCells
  subtitle: L’application a sa propre icône et s’ouvre sans connexion.
  appleShare: Touchez <share/> <strong>Partager</strong> dans la barre d’outils ou le menu du navigateur.
  appleAdd: Faites défiler, puis touchez <plus/> <strong>Sur l’écran d’accueil</strong>.
  appleConfirm: Touchez <strong>Ajouter</strong>.
  startsEmpty: L’application installée démarre sans parties ni réglages. Pour emporter les vôtres, copiez-les d’abord. Elle vous proposera ensuite de les récupérer.
  openMenu: Ouvrez le menu du navigateur.
  choose: Choisissez <strong>Installer</strong>, <strong>Ajouter à l’écran d’accueil</strong> ou <strong>Ajouter au Dock</strong>.
  bookmark: S’il ne propose rien de tout cela, ajoutez cette page à vos favoris.
  insecure: 'Cette adresse n’est pas en https : le navigateur ne gardera donc pas l’application pour jouer hors ligne.'

invite:
  title: Défier un ami
  yourName: Votre nom
  link: Lien
  nameless: Un ami
  shared: Saurez-vous gagner cette donne en moins de coups ?
  holds: '{others, plural, =0 {Le lien contient cette donne et votre victoire en {moves, moveCount}.} one {Le lien contient cette donne, votre victoire en {moves, moveCount} et {others} autre résultat.} other {Le lien contient cette donne, votre victoire en {moves, moveCount} et {others} autres résultats.}} Votre ami voit le score à battre{assisted, select, true { et la mention « avec aide »} other {}}, mais pas les coups.'
  problem:
    win-too-long: Un lien peut contenir une victoire de {most} coups au plus.
    name-too-long: Ce nom est trop long. Il peut compter {most} caractères au plus.
    no-name: Saisissez votre nom, pour que les autres sachent qui vous êtes.

race:
  description: Affrontez jusqu’à onze amis sur une même donne de solitaire, au nombre de coups ou à la vitesse.
  badLink: Impossible d’ouvrir ce lien
  liveRoom: Salon en direct
  joinRoom: Rejoindre le salon {code}
  liveText: 'Jusqu’à douze joueurs reçoivent la même donne. À vous de choisir qui gagne : celui qui joue le moins de coups, ou le premier à finir.'
  backToRoom: Retour au salon {code}
  create: Créer un salon
  codeLabel: Ou saisissez le code d’un salon
  join: Rejoindre
  looking: Recherche du salon…
  making: Création du salon…
  linksStillWork: Les liens de défi fonctionnent toujours.
  challengeLinks: Liens de défi
  challengeText: Pas besoin de jouer en même temps. Gagnez une partie et appuyez sur « Défier un ami ». Il reçoit la donne et votre score à battre, et peut faire suivre le lien avec vos deux résultats.
  useLastWin: Utiliser ma dernière victoire
  noWinYet: Vous n’avez pas encore de victoire. Gagnez une partie, puis appuyez sur « Défier un ami ».
  problem:
    no-code: Saisissez le code du salon. Il ressemble à 7K3QP-9XM2A.
    not-a-code: '{text, quoted} n’est pas un code de salon. Un code compte dix lettres et chiffres, comme 7K3QP-9XM2A.'
    offline: Vous êtes hors ligne, ou le site est injoignable. Les salons en direct demandent une connexion.
    no-broker: Ce site n’a pas de serveur de courses, et donc pas de salons en direct.
    no-such-room: Aucun salon n’a le code {room}. Vérifiez-le, ou redemandez le lien.
    turned-away: 'Le serveur a refusé la connexion. Il est peut-être saturé : réessayez plus tard.'
    broker-unreachable: Le serveur des salons en direct est injoignable. Vérifiez votre connexion et réessayez.
    needs-update: Quelqu’un dans ce salon a une version plus récente de SpiderCells. Mettez l’application à jour pour faire la course ensemble.
    room-full: Ce salon est complet, même pour regarder.
    newer-challenge: Ce défi vient d’une version plus récente de SpiderCells. Mettez l’application à jour, puis rouvrez-le.
    challenge-cut-short: 'Ce lien est incomplet : il en manque la fin. Certaines messageries coupent les liens trop longs. Redemandez-le, par e-mail par exemple.'
    too-many-results: 'Ce lien est endommagé : il contient plus de {most} résultats.'
    no-results: 'Ce lien est endommagé : une fois rejoué, aucun de ses résultats n’est une victoire.'
  connection:
    connecting: Connexion…
    online: En ligne
    offline: Hors ligne, nouvel essai en cours
    refused: Refus du serveur, nouvel essai en cours
  wentOffline: 'Hors ligne. Continuez à jouer : vos coups seront envoyés au retour de la connexion.'
  invite: Inviter des amis
  qrCode: Code QR du lien du salon
  roomCode: Code du salon
  shared: Une course au solitaire avec moi ?
  loopback: Cette adresse ne fonctionne que sur cet ordinateur. Pour d’autres appareils, lancez le serveur avec <code>--host 0.0.0.0</code> et ouvrez l’adresse réseau qu’il affiche.
  leave: Quitter le salon
  elsewhereTitle: Ce salon est ouvert dans un autre onglet
  elsewhereText: Votre place et vos coups y ont été transférés.
  useHere: L’utiliser ici
  players: Joueurs
  nameless: Joueur
  you: ' (vous)'
  seats: '{taken, plural, one {# place prise} other {# places prises}} sur {all}'
  presence:
    left: Parti
    away: Absent
    watching: Regarde
  wins: '{wins, plural, =0 {} one {# victoire} other {# victoires}}'
  terms: La prochaine manche
  winner: Qui gagne
  goal: '{timed, select, true {Premier à finir} other {Moins de coups}}'
  timeLimit: Temps limite
  minutes: '{minutes} min'
  allowUndo: Permettre d’annuler
  start: Commencer
  rematch: Revanche
  startNote:
    dealing: Recherche d’une donne gagnable…
    no-seat: 'Toutes les places sont prises : vous regardez. La prochaine qui se libère est pour vous.'
    podium: La revanche pourra commencer dans un instant.
    round-is-on: La prochaine manche pourra commencer à la fin de celle-ci, ou quand tous ceux qui jouent encore seront absents depuis une minute.
    unknown-game: Cette version de l’application n’a pas le jeu choisi. Mettez-la à jour.
    offline: Il faut une connexion pour commencer.
    others-away: Ceux qui jouent encore sont absents. Vous pouvez terminer la manche ; une revanche y met fin aussi.
    alone: Il n’y a que vous ici. Invitez d’abord vos amis.
  noDeal: Aucune donne n’a été trouvée. Réessayez.
  cutShortTitle: Terminer cette manche ?
  cutShortText: Les absents n’ont pas fini. S’ils ont déjà gagné, leur victoire comptera quand même, dès qu’elle sera transmise.
  cutShortNo: Attendre encore
  cutShortYes: Terminer
  endRound: Terminer la manche
  earlierRounds: Manches précédentes
  lateWin: 'Le classement de la manche {round} a changé. {isOwn, select, true {Votre victoire} other {Une victoire signée {name}}} est arrivée en retard : {result}, {place, nthPlace}.'
  thisRound: Cette manche
  roundName: Manche {round} · {game}
  timeLeft: · encore <time/>
  placeNote: Inutile d’attendre. Votre classement figurera dans votre historique.
  podium: Podium
  place: '{place, ordinal}'
  headline:
    won: '{leaders, leaders} {leaders, leadersWin} en {moves, moveCount}'
    finishedFirst: '{leaders, leaders} {leaders, leadersWin} en {time}'
    nobody: Personne n’a terminé
    waiting: On attend {players, plural, one {# joueur} other {# joueurs}}
    watching: Vous regardez
  roundOver: La manche {round} est terminée.
  lastMinute: Il reste moins d’une minute.
  playAlone: Jouer la donne {deal} en solo
  reviewOwn: Analyser votre partie
  reviewOf: Analyser la partie jouée par {name}
  notSaved: 'Cette partie n’a pas pu être enregistrée : elle n’a donc pas de lien.'
  standings: Classement
  state:
    playing: '{percent} %'
    finished: A terminé
    out-of-time: N’a pas terminé
    gave-up: Abandon
    invalid: Non valide
    absent: N’a pas joué
    away: Absent
    assisted: Avec aide
  fewestWins: 'Le gagnant est celui qui joue le moins de coups. {hasUndo, select, true {Un coup annulé ne compte pas.} other {Chaque coup compte : regardez bien avant de jouer.}}'
  firstWins: Le premier à finir gagne, quel que soit le nombre de coups.
  concedeTitle: Abandonner cette manche ?
  concedeText: Vous pourrez regarder les autres, et rejouer à la prochaine manche.
  linkLabel: Ou collez un lien que vous avez reçu
  openLink: Ouvrir
  notOurLink: Il n’y a là aucun lien vers SpiderCells. Copiez de nouveau le lien en entier.

challenge:
  title: Défi
  you: Vous
  thisTry: Cet essai
  opening: '{leaders, leaders} {leaders, leadersHave} gagné cette donne en {moves, moveCount}. Ferez-vous mieux ?'
  leftOut: '{count, plural, one {Une fois rejoué, # résultat du lien n’est pas une victoire : il est ignoré.} other {Une fois rejoués, # résultats du lien ne sont pas des victoires : ils sont ignorés.}}'
  finished: Vous avez terminé
  youTook: Il vous a fallu {moves, moveCount}.
  leaders: '{leaders, leaders} {leaders, leadersAre} en tête avec {moves, moveCount}.'

review:
  title: Analyse
  description: Revoyez une partie de solitaire, et découvrez où elle a mal tourné.
  table: Table
  name: '{game} · {deal, dealName, start}'
  nameSaid: '{game} · {deal, dealName, start}.'
  welcomeTitle: Analyser une partie
  welcomeText: Revoyez n’importe quelle partie coup par coup, et découvrez où elle a mal tourné.
  fromHistory: Choisir dans votre historique
  notStoredTitle: Cette partie n’est pas ici
  notStored: Ce lien mène à une partie qui n’est pas enregistrée sur cet appareil.
  keptMoves: L’analyse porte sur ce qui précède, soit {moves, moveCount}.
  notYet: Pas encore
  backToGame: Retour à la partie
  refusal:
    racing: 'Vous faites une course sur cette donne : pas d’analyse avant d’avoir fini.'
    declined: Rien n’a été montré, donc rien ne compte comme une aide. Vous pouvez revenir ici à tout moment.
  askTitle: L’analyse compte comme une aide
  stake:
    medal: C’est une donne du jour, et l’analyse montre comment la gagner. Si vous la gagnez ensuite, ce sera avec aide, et pour la plus petite médaille seulement. Vous gardez votre série et la médaille déjà obtenue.
    challenge: L’analyse montre comment gagner cette donne. Vos prochains essais à ce défi porteraient la mention « avec aide ».
    game: Vous n’avez pas terminé cette partie, et l’analyse montre comment la gagner. Votre victoire n’établirait pas de record personnel.
  askYes: Analyser
  marked: 'Vous n’avez pas encore gagné cette donne : une victoire n’établira donc pas de record personnel.'
  onlyReplay: Vous revoyez une partie. Pour jouer vous-même, appuyez sur « Essayer ».
  stopped: L’analyse s’est arrêtée avant la fin.
  tryAgain: Réessayer
  wonHere: Ici, la partie est gagnée. Reculez d’abord d’un coup.
  copied:
    game: Le lien de la partie est copié.
    move: Le lien du coup {move} est copié.
    end: Le lien de la fin de la partie est copié.
  legend: La flèche blanche montre le coup joué, et la flèche dorée celui de l’ordinateur.
  keys: Au clavier, <kbd>Gauche</kbd> et <kbd>Droite</kbd> passent d’un coup à l’autre, <kbd>Début</kbd> et <kbd>Fin</kbd> vont aux extrémités, et <kbd>Espace</kbd> lance la lecture.
  pasteTitle: Analyser une liste de coups
  pasteMoves: Des coups, comme 1a 1b 31 26v4, ou une solution publiée
  reading:
    microsoft: La liste a été lue en supposant que les cartes montent toutes seules, selon la règle de Microsoft.
    raymond: La liste a été lue en supposant que les cartes montent toutes seules, selon la règle de Raymond, plus audacieuse que celle de Microsoft.
    cautious: La liste a été lue en supposant que les cartes montent toutes seules, et que les 2 attendent les deux as de couleur opposée.
    runs: La liste a été lue en supposant qu’un coup vers une colonne vide déplace une suite, et non une seule carte.
  movesMade: Coups joués
  scrubbed: '{made} sur {all}'
  counter: '{made} / {all}'
  back: Reculer
  next: Avancer
  speed: Vitesse
  speedValue: ×{speed, select, half {½} other {{speed}}}
  tryFromHere: Essayer
  analysis: Bilan
  analysing: Analyse en cours, {percent} %
  turningPoint: Voir cette position
  practise: Retravailler {count, plural, one {cette erreur en énigme} other {# erreurs en énigmes}}
  story:
    won: Gagnée en {moves, moveCount}.
    won-on-par: Gagnée en {moves, moveCount}. Impossible de faire moins.
    won-over-par: Gagnée en {moves, moveCount}, soit {over} de plus que le par de {par}.
    won-longer: Gagnée en {moves, moveCount}. La plus courte victoire trouvée en compte {best}.
    won-unbeaten: Gagnée en {moves, moveCount}. L’ordinateur n’a rien trouvé de plus court.
    still-winnable: Cette partie est encore gagnable.
    dead-deal: 'Cette donne est impossible à gagner : aucun coup ne l’a donc fait perdre.'
    lost-by-move: Le coup {move} a fait perdre la partie. Jusque-là, elle était gagnable.
    searching: Recherche de la dernière position gagnable…
    no-win-found: L’ordinateur n’a trouvé de victoire depuis aucune position.
    last-winnable: La dernière position que l’on sait gagnable est celle {made, plural, =0 {du départ} other {qui suit le coup {made}}}.
    loss-unproved: Il n’est pas prouvé que la partie soit perdue.
    proved-lost: Il est prouvé que la partie est perdue {made, plural, =0 {dès le départ} other {après le coup {made}}}.
  position:
    won: La partie est gagnée.
    lost: Cette position est impossible à gagner.
    unknown: L’ordinateur ne sait pas si cette position est gagnable.
    analysing: Analyse en cours…
    shortest: La victoire la plus courte demande encore {left, moveCount}.
    known: D’ici, on connaît un moyen de gagner en {left, moveCount}.
  caption:
    move: 'Coup {turn} : {move}'
    cost: 'Coup {turn} : {move} {cost, plural, =0 {n’a rien coûté} other {a coûté {cost, moveCount}}}'
    losing: 'Coup {turn} : {move} a fait perdre la partie'
    stops: La partie s’arrête ici, après {moves, moveCount}.
    branch: Le chemin de l’ordinateur depuis le coup {turn}
    better: 'Mieux : {move}, victoire dans {left, moveCount}'
    solver: 'Ordinateur : {move}, victoire dans {left, moveCount}'
  cost: a coûté {cost, moveCount}
  lostTheGame: a fait perdre la partie
  lostMark: perdu
  accuracy: Précision
  wasted: Coups perdus
  faultless: '{faultless, plural, =0 {Aucun coup sans perte sur {judged}.} one {# coup sur {judged} n’a rien coûté.} other {# coups sur {judged} n’ont rien coûté.}}'
  unproved: 'Le coût {count, plural, one {d’un autre coup} other {de # autres coups}} n’a pas pu être prouvé.'
  hintedLeftOut: '{count, plural, one {Un coup a suivi un indice et n’est pas compté} other {# coups ont suivi des indices et ne sont pas comptés}}.'
  toCosts: Graphique et coups coûteux
  chartTitle: Coups perdus au fil de la partie
  chart: 'Graphique des coups perdus : {wasted}, à cause de {moves, moveCount}.'
  lostFrom: La partie est perdue à partir du coup {move}.
  firstMove: Coup 1
  costliest: Moments les plus coûteux
  moves: Coups
  solversLine: Chemin de l’ordinateur

list:
  of:
    list-too-long: 'La liste est trop longue : la limite est de 4 Mo.'
    no-moves-given: La liste ne contient aucun coup.
    unknown-form: 'La liste est dans un format inconnu : la ligne {line} est {text, quoted}. Donnez des coups comme 1a 26v4, ou une solution de Freecell Solver ou de Patsolve.'
    bad-line: Cela ressemble à une solution de {program}, mais la ligne {line}, {text, quoted}, est illisible.
    other-position: La position de la ligne {line} n’est pas celle de la table. Vérifiez le jeu et la donne.
    not-on-top: Aucune colonne ne se termine par {text, quoted}.
    none-empty: '{kind, select, cell {Aucune cellule n’est libre.} pile {Aucune colonne n’est vide.} other {}}'

coachReview:
  caveat: Le coach ne voit que les cartes que vous avez vues. Les chances qu’il donne sont des estimations.
  legend: La flèche blanche montre le coup joué, et la flèche dorée celui du coach.
  standing: D’ici, le coach estime les chances à environ {percent} %.
  ended: Le coach ne voit pas comment avancer depuis la dernière position.
  found: '{count, plural, =0 {Aucune décision n’a été clairement une erreur.} one {Une décision a coûté cher.} other {# décisions ont coûté cher.}}'
  badLuck: 'Les chances étaient presque perdues avant toute erreur nette, surtout par malchance. Le pire est ce que le coup {turn} a dévoilé, qui les a fait passer de {before} % à {after} %.'
  toChances: Graphique, décisions et hasard
  chartTitle: Chances de gagner, coup par coup
  chart: Graphique des chances de gagner estimées, de {first} % à {last} %.
  costlyCount: Décisions coûteuses
  sound: '{sound, plural, one {# coup sur {judged} a} other {# coups sur {judged} ont}} préservé les chances à peu près aussi bien que le coach l’aurait fait.'
  decisions: Décisions les plus coûteuses
  instead: 'Le coach jouerait : {move}.'
  swing: de {before} % à {after} %
  mark: −{points}
  luck: Le hasard des cartes
  turn:
    luckiest: Le coup le plus chanceux. Les cartes dévoilées ont augmenté vos chances.
    unluckiest: Le coup le plus malchanceux. Personne ne pouvait savoir ce qu’il dévoilerait.
  costly: 'Coup {turn} : {move} a réduit les chances à {after} %'
  agrees: 'Chances : {percent} %. Le coach est d’accord.'
  prefers: 'Chances : {percent} %. Coach : {move}'
  plan: Plan du coach
  branch: Le plan du coach depuis le coup {turn}
  inWords:
    why: Dans ce jeu, elles sont trop imprécises pour être chiffrées.
    badLuck: Les chances étaient presque perdues avant toute erreur nette, surtout par malchance. Le pire est ce que le coup {turn} a dévoilé.
    toChances: Décisions et hasard
    mark: coûteux
    costly: 'Coup {turn} : {move} a coûté cher'
    agrees: Le coach est d’accord.
    prefers: 'Coach : {move}'

lesson:
  title: Une leçon d’une minute
  description: Apprenez le solitaire SpiderCells en cinq coups.
  needsScript: La leçon a besoin de JavaScript.
  lesson: Leçon
  opening: Cinq coups
  skip: Passer
  play: Jouer une vraie donne
  progress: Étape {step} sur {all}
  done: Leçon terminée
  heading:
    build: Alternez rouge et noir, en descendant
    cell: Utilisez une cellule
    run: Déplacez une longue suite
    gap: Remplissez une colonne vide
    win: Videz les cellules pour gagner
    won: Vous avez gagné !
  text:
    build: Posez le 7 rouge sur le 8 noir. Il suffit de le toucher ou de le faire glisser.
    cell: 'Les colonnes cochées sont en ordre, mais le 2 dérange la sienne. Mettez-le dans une cellule : elle accepte une carte, n’importe laquelle.'
    run: Une suite, même longue, bouge en un coup. Posez le 10 rouge, avec toutes ses cartes, sur le valet noir.
    gap: Elle accepte toute carte ou suite. Mettez-y le roi rouge, avec sa dame.
    win: 'Chaque colonne forme une suite : il ne reste que la cellule. Posez le 2 sur le 3 noir pour gagner.'
    won: Une vraie donne a 52 cartes. Triez-les en aussi peu de coups que possible. Le « par » est le minimum.
  keys: Au clavier, appuyez sur {from}, puis sur {takesTwo, select, true {Haut, puis sur {to}} other {{to}}}.

about:
  description: Ce que SpiderCells enregistre, qui a créé ses composants, et comment signaler un problème.
  version: Version <version/>
  promise: Un solitaire qui dit la vérité. Sauf si vous autorisez toutes les donnes, il ne distribue que des parties qu’il a déjà gagnées. Un indice mène à la victoire, ou précise qu’il est sans certitude. Il n’y a ni publicité, ni compte, ni pistage.
  wrongTitle: Un problème ?
  wrongText: 'Le rapport contient la version, votre navigateur, la taille de l’écran, les réglages d’affichage et des liens vers votre dernière partie. Le copier n’envoie rien : c’est vous qui choisissez où le coller.'
  copyReport: Copier un rapport de problème
  reportCopied: Le rapport est copié. Collez-le dans un message.
  contact: Contact
  report:
    version: SpiderCells {version}
    browser: 'Navigateur : {browser}'
    screen: 'Écran : {width}x{height} à {ratio}x, application {isInstalled, select, true {installée} other {non installée}}'
    look: 'Réglages : {look}'
    usualLook: 'Réglages : apparence habituelle'
    game: 'Partie : {link}'
    noGame: 'Partie : aucune pour l’instant'
    moves: 'Coups : {link}'
    prompt: 'Ce qui s’est mal passé :'
  storedTitle: Ce qui est enregistré, et où
  storedHere: <strong>Dans ce navigateur :</strong> vos parties, vos essais aux énigmes, vos réglages, votre nom de course, les clés de salon et d’association, et ce que l’ordinateur a calculé (IndexedDB, avec quelques notes dans le stockage local), ainsi qu’une copie de l’application pour jouer hors ligne. Il n’y a pas de cookies.
  storedOnServer: '<strong>Sur le serveur de courses,</strong> seulement si vous entrez dans un salon en direct : votre nom, votre progression et les coups de vos victoires, chiffrés avec le code du salon. Ces données sont programmées pour expirer au bout d’un jour. Si vous partez avant la fin d’une manche, la page Stats lui demande votre classement. Comme tout serveur, il voit votre adresse réseau.'
  storedWhenPaired: '<strong>Sur le même serveur,</strong> seulement si vous associez des appareils : vos parties récentes, vos énigmes et vos réglages, chiffrés avec une clé que seuls le lien d’association et vos appareils détiennent. Ces données sont programmées pour expirer au bout de 30 jours. Le serveur voit quand vous jouez, mais pas ce que vous jouez.'
  storedInLinks: <strong>Dans un lien que vous partagez :</strong> la donne et, pour une analyse, un défi ou une partie en cours, vos coups. Un défi contient aussi votre nom. Un lien d’association permet à quiconque le détient de lire et de modifier toutes vos parties.
  clearing: Effacer les données de ce navigateur efface vos parties. Safari peut le faire de lui-même après une semaine sans visite, sauf si l’application est installée.
  backUp: Sauvegarder ou effacer vos données
  translationsTitle: Traductions
  translationsText: L’application a été écrite en anglais. Toutes les autres langues ont été traduites et vérifiées par un modèle d’IA, et non par une personne dont c’est la langue maternelle. Si un mot est incorrect, merci de le signaler comme indiqué plus haut. Chaque langue tient dans un fichier texte du code source, où docs/messages.md explique comment en corriger une ou en ajouter une autre.
  creditsTitle: Crédits et licences
  work:
    courts: Figures des cartes
    typeface: Police Outfit
    icons: Icônes
    charts: Graphiques
    rating: Cote aux énigmes
    offline: Utilisation hors ligne
    saving: Parties enregistrées
    background: Calculs en arrière-plan
    screens: Écrans et textes
    packing: Compression
    races: Courses et association
  lineage: Les numéros de donne sont ceux de Microsoft FreeCell, et la notation celle de Freecell Solver.
  licences: Lire les licences

notFound:
  title: Page introuvable
  description: Il n’y a pas de page à cette adresse. Vos parties sont intactes.
  picture: Un quatre, un emplacement vide et un autre quatre.
  caption: Cet emplacement est vide.

rules:
  title: Comment jouer {family, select, SpiderCells {à} other {au}} {family}
  play: Jouer {family, select, SpiderCells {à} other {au}} {family}
  otherGames: Autres jeux
  table: La table
  winning: Pour gagner
  strategy: Stratégie
  autoplay: Les cartes qui montent toutes seules
  autoplayWhich: Après chacun de vos coups, les as et les 2 montent sur les fondations, et toute autre carte fait de même quand les deux cartes immédiatement inférieures de couleur opposée y sont déjà.
  autoplayHow: Chacune compte pour un coup, et « Annuler » les reprend avec le vôtre. Désactivez <em>Monter les cartes pour moi</em> dans les Réglages pour les monter vous-même. Dès que toutes les cartes peuvent monter directement, la partie se termine toute seule.
  controls: Déplacer les cartes
  control:
    drag: <strong>Faites glisser</strong> une carte, et celles posées dessus la suivent. Les emplacements qui l’acceptent s’éclairent.
    tap: <strong>Touchez</strong> une carte pour l’envoyer à sa meilleure place. Touchez-la de nouveau aussitôt, là où elle est arrivée, pour essayer la place suivante ; cela ne fait toujours qu’un coup. Si vous préférez choisir, activez <em>Toucher pour choisir, puis pour poser</em> dans les Réglages.
    tall: Si une colonne devient trop longue pour être lue, touchez-la et elle se déploie.
    keys: Au <strong>clavier</strong>, utilisez les flèches et Entrée. La touche <kbd>?</kbd> donne la liste des autres.
  undo: '<strong>Annuler</strong> revient en arrière aussi loin que vous voulez, et retire le coup de votre total. Chaque coup est enregistré sur cet appareil : vous pouvez partir à tout moment.'
  help: Quand vous voulez de l’aide
  hiddenCards: Une nouvelle partie est toujours une donne que l’ordinateur a gagnée. Une donne est de niveau Facile, Moyen ou Difficile selon les résultats qu’on y obtient sans voir les cartes cachées. Choisissez le niveau dans le menu.
  openCards: Le <strong>par</strong> est la victoire la plus courte que l’ordinateur a trouvée, et il en existe peut-être une plus courte. Une donne est de niveau Facile, Moyen ou Difficile selon le temps qu’une brève recherche, sans anticiper, met à tomber sur une victoire. Choisissez le niveau dans le menu.
  onlyIn: 'Jeu à {variant} : {sentence}'
  dealt:
    faceUp: '{cards} cartes sont distribuées face visible en {piles} colonnes.'
    topsUp: '{cards} cartes sont distribuées en {piles} colonnes, et seule la dernière de chacune est visible.'
    someDown: '{cards} cartes sont distribuées en {piles} colonnes, dont {faceDown} cartes face cachée.'
    uneven: Les colonnes contiennent de {least} à {most} cartes.
    toReserve: '{count} autres forment la réserve, dont seule la première est visible.'
    toFoundation: Une carte commence la première fondation.
    toStock: Les {count} autres attendent dans la pioche.
    toCells: Les {count} autres commencent dans les cellules.
    nothingHidden: Rien n’est caché.
    cells: Il y a {count} cellules.
    foundations: Il y a {count} fondations.
    staysOnTable: 'Les cartes ne quittent jamais la table : on gagne en les mettant en ordre.'
    microsoft: Les numéros de donne sont ceux de Microsoft FreeCell.
    rowsFaceUp: '{cards} cartes sont distribuées face visible, en {rows} rangées qui se chevauchent.'
    rowsSomeDown: '{cards} cartes sont distribuées en {rows} rangées qui se chevauchent, dont {faceDown} cartes face cachée.'
    toWaste: Une autre commence la défausse.
  build:
    alternating:
      title: Alternez rouge et noir, en descendant
      text: >-
        Posez une carte sur une carte de valeur immédiatement supérieure et de couleur opposée, rouge sur noir ou noir
        sur rouge.
    any-suit:
      title: Empilez en descendant, quelle que soit la couleur
      text: Posez une carte sur n’importe quelle carte de valeur immédiatement supérieure.
    in-suit:
      title: Empilez en descendant, dans la même famille
      text: >-
        Posez une carte sur la carte de valeur immédiatement supérieure de la même famille, pique sur pique par
        exemple.
  acesAreLow: 'L’as est la plus petite carte : rien ne se pose dessus.'
  kingOnAce: Un roi se pose sur un as.
  turnsOver: Quand vous dégagez une carte face cachée, elle se retourne.
  lift:
    title:
      run: Déplacez une suite d’un seul coup
      one-suit: Seules les cartes de même couleur bougent ensemble
      run-by-room: Une suite a besoin de place
      any-group: Toute carte visible peut bouger
    alternating: Des cartes qui descendent en alternant rouge et noir forment une <em>suite</em>.
    in-suit: Des cartes qui descendent dans une seule couleur, toutes à pique par exemple, forment une <em>suite</em>.
    run: Déplacez-la en un seul coup, en entier ou seulement son extrémité libre.
    needsNoCells: Sa longueur n’a pas d’importance, et il ne faut aucune cellule libre.
    greyed: Les cartes grisées sont celles qui ne peuvent pas encore bouger.
    run-by-room: Elle bouge en un seul coup s’il y a assez de place.
    room: Vous pouvez déplacer <strong>une carte, plus une par cellule vide</strong>.
    roomForOne: Sans colonne vide, vous ne pouvez déplacer qu’<strong>une carte</strong> à la fois.
    doubles: Chaque colonne vide double ce nombre, sauf celle où vous posez les cartes.
    any-group: Mais vous pouvez déplacer toute carte visible avec celles qui la recouvrent, en ordre ou non.
  empty:
    any: Une colonne vide accepte toute carte ou suite.
    king: <strong>Seul un roi</strong>, avec ou sans suite, peut occuper une colonne vide.
  emptyForGroup:
    any: Une colonne vide accepte toute carte, avec celles qui la recouvrent.
    king: <strong>Seul un roi</strong>, avec les cartes qui le recouvrent, peut occuper une colonne vide.
  cells:
    title: Utilisez les cellules et les colonnes vides
    text: Une cellule garde une carte, n’importe laquelle, jusqu’à ce que vous lui trouviez une place.
    pileIsBetter: 'Une colonne vide vaut plus : elle accepte toute carte ou une suite entière.'
  reserve:
    title: Épuisez la réserve
    text: Vous pouvez jouer la première carte de la réserve, et la suivante se retourne. Quand vous videz une colonne, la réserve la remplit d’elle-même, sans que cela compte pour un coup. Ce n’est qu’une fois la réserve épuisée que vous la remplissez vous-même.
  dealing:
    title: Distribuez quand il vous faut des cartes
    text: Touchez la pioche pour distribuer une carte sur chaque colonne.
    once: Touchez la pioche, quand vous voulez, pour distribuer ses cartes sur les {count} premières colonnes.
    times: Elle permet {count} distributions.
    short: La dernière distribution n’atteint que les {count} premières colonnes.
    needsFullPiles: Chaque colonne doit d’abord avoir une carte, sauf s’il reste moins de {piles} cartes sur la table.
  turning:
    title: Piochez
    text: Touchez la pioche pour retourner des cartes sur la défausse.
    atATime: Chaque appui retourne {count, cardCount}.
    playTop: Vous pouvez jouer la carte du dessus de la défausse.
    anyPasses: >-
      Quand la pioche est vide, touchez son emplacement pour retourner la défausse, autant de fois que vous voulez.
    stuck: Si un tour complet ne donne rien à jouer et qu’aucun autre coup n’est utile, la partie est bloquée.
    passes: >-
      {count, plural, =1 {Vous ne pouvez parcourir la pioche qu’une fois.} other {Vous pouvez parcourir la pioche #
      fois. Quand elle est vide, touchez son emplacement pour retourner la défausse.}}
  goal:
    sorted: >-
      Vous gagnez dès que <strong>les quatre cellules sont vides et que chaque colonne forme une seule suite, ou est
      vide</strong>. Une suite n’a pas à commencer par un roi, et il est inutile de réunir les suites : huit suites
      courtes suffisent.
    ticked: Une colonne qui forme une suite est cochée.
    inOrder: Chaque fondation reçoit une famille (pique, cœur, carreau ou trèfle), dans l’ordre à partir de l’as.
    fromFirstRank: Toutes les fondations commencent au rang de la carte distribuée sur la première, et celles qui sont vides l’affichent. Chacune reçoit une famille dans l’ordre, et l’as suit le roi.
    givesBack: Sa carte du dessus peut redescendre sur une colonne.
    keeps: Aucune carte n’en ressort.
    allHome: <strong>Montez toutes les cartes, et c’est gagné.</strong>
    runLeaves: Une suite complète du roi à l’as quitte la table toute seule.
    allRuns: <strong>Faites partir les {count}, et c’est gagné.</strong>
    cleared: <strong>Videz la table et vous gagnez,</strong> quoi qu’il reste dans la pioche et la défausse.
  score:
    moves: 'Votre score est votre nombre de coups : moins il y en a, mieux c’est.'
    provedPar: Le <strong>par</strong> est le minimum de coups pour gagner la donne. Il s’affiche une fois que l’application l’a prouvé.
    piles: Une distribution compte pour un coup.
    home: Chaque carte qui monte compte pour un coup.
    waste: Chaque appui sur la pioche compte pour un coup.
    runs: >-
      Les points traditionnels sont aussi affichés : vous partez de 500, perdez 1 point par coup et en gagnez 100 par
      suite complète.
    plays: 'Les points traditionnels sont aussi affichés, et ne descendent jamais sous 0 :'
    removals: 'Chaque paire ou roi rapporte {each} points. Chaque rangée vidée donne un bonus, de bas en haut : {bonuses}.'
    chains: 'Une carte rapporte {each} points, et {more} de plus pour chacune de celles prises depuis que vous avez pioché. Chaque pic dégagé donne un bonus, dans l’ordre : {bonuses}.'
    cards-left: 'Votre score est le nombre de cartes restées sur la table : plus il est bas, mieux c’est. Si vous gagnez, chaque carte encore dans la pioche compte moins un.'
    stake: 'Le score est en argent fictif : vous payez {price} pour le jeu, et recevez {perCard} par carte sur une fondation. La <strong>banque</strong> additionne vos parties, et le menu permet de la remettre à zéro.'
    movesToo: Les coups sont comptés aussi, pioche comprise. Contre d’autres joueurs, celui qui en fait le moins gagne en général.
  points:
    table: 5 pour une carte passée de la défausse à une colonne, et 5 pour chaque carte cachée qui se retourne.
    home: 10 pour une carte montée sur une fondation, et 15 de moins pour une carte reprise.
    recycle: '{fine} de moins pour retourner la défausse{free, plural, =0 {} other {, après les # premières fois}}.'
  autoplaySpent: Après chacun de vos coups, les cartes devenues inutiles sur la table montent sur les fondations.
  autoplayWaste: Rien ne monte tout seul de la défausse, car y prendre une carte change celles qui sortiront ensuite.
  pictures:
    build:
      label: Le 7 de cœur va sur le 8 de pique.
      caption: Un 7 rouge se pose sur un 8 noir.
    buildHidden:
      label: Le 8 de pique et le 7 de cœur vont sur le 9 de carreau, et la carte qu’ils couvraient se retourne.
      caption: Un 8 noir se pose sur un 9 rouge, et emmène son 7.
    buildAnySuit:
      label: Le 8 de cœur va sur le 9 de pique, et la carte qu’il couvrait se retourne.
      caption: Un 8 se pose sur n’importe quel 9.
    buildInSuit:
      label: Le 7 de cœur va sur le 8 de cœur.
      caption: Un 7 ne va que sur le 8 de sa famille.
    group:
      label: Le 8 de pique, recouvert d’un roi et d’un 3, va sur le 9 de carreau.
      caption: Seul le 8 doit convenir. Le roi et le 3 le suivent.
    groupInSuit:
      label: Le 8 de pique, recouvert d’un roi et d’un 3, va sur le 9 de pique.
      caption: Seul le 8 doit convenir. Le roi et le 3 le suivent.
    run:
      label: La suite valet, 10, 9 et 8 va sur la dame de cœur.
      caption: Quatre cartes, un seul coup.
    runByRoom:
      label: La suite valet, 10 et 9 va sur la dame de cœur.
      caption: Pour trois cartes, il faut deux cellules vides, ou bien une cellule vide et une colonne vide.
    runInSuit:
      label: À gauche, une suite de quatre piques. À droite, deux piques grisés sous une suite de deux cœurs.
      caption: À gauche, les quatre cartes peuvent bouger. À droite, seulement les cœurs.
    cell:
      label: Le roi de trèfle va dans une cellule vide, ce qui libère la suite 6 et 5.
      caption: Le roi attend dans une cellule, et la suite qu’il couvrait est libre.
    sorted:
      label: >-
        Quatre colonnes formant chacune une suite, qui commencent par un roi, un 9, un 5 et un valet, et une colonne
        vide.
      caption: Aperçu d’une table gagnée. Chaque colonne forme une suite.
    home:
      label: Le 2 de cœur va sur l’as de cœur, sur sa fondation.
      caption: Le 2 suit son as.
    homeRound:
      label: L’as de cœur monte sur le roi de cœur, sur sa fondation.
      caption: Sur une fondation, l’as suit le roi.
    fullRun:
      label: Les piques du 6 à l’as rejoignent les piques du roi au 7, et la suite complète monte sur une fondation.
      caption: Réunissez ces deux suites, et le tout monte sur une fondation.
    pair:
      label: Le 4 de pique et le 9 de cœur partent, et le valet qu’ils couvraient est libre.
      caption: 4 et 9 font 13, et le valet est libre.
    chain:
      label: Le 8 de cœur puis le 9 de trèfle vont sur le 7 de pique de la défausse.
      caption: Avec un 7 sur la défausse, prenez le 8 puis le 9.
    peak:
      label: Le 8 de cœur puis le 9 de trèfle vont sur le 7 de pique de la défausse, et la carte qu’ils couvraient se retourne.
      caption: Avec un 7 sur la défausse, prenez le 8 puis le 9. Une carte se retourne.
  lesson: Suivre la leçon d’une minute
  adviser:
    solver:
      hints: 'Une nouvelle partie est toujours une donne que l’application a déjà gagnée. <strong>Indice</strong> montre le prochain coup vers la victoire, et l’explique : en suivant les indices, vous y arriverez. Si la partie n’est plus gagnable, « Indice » vous le dit et peut vous ramener là où elle l’était. <strong>Voir la solution</strong>, dans le menu, joue le reste. Une victoire avec aide reste une victoire. Elle n’établit pas de record personnel, et porte la mention « avec aide » en donne du jour, en course ou en défi.'
      review: >-
        Après une partie, <strong>Analyser</strong> la rejoue en la comparant aux coups de l’ordinateur, et montre où
        elle a mal tourné.
    coach:
      hints: '<strong>Indice</strong> donne le coup du coach, et sa raison. Le coach ne voit que ce que vous voyez : il perd donc certaines parties, comme tout le monde. <strong>Coup d’œil</strong>, sous un indice, interroge plutôt l’ordinateur, qui a vu les cartes cachées : il montre un coup gagnant, ou vous dit qu’il n’y en a pas. <strong>Voir la solution</strong>, dans le menu, fait aussi appel à l’ordinateur. Une victoire avec aide reste une victoire. Elle n’établit pas de record personnel, et porte la mention « avec aide » en donne du jour, en course ou en défi.'
      review: Après une partie, <strong>Analyser</strong> fait la part de vos décisions et du hasard des cartes.
  variant: Cette variante a les mêmes règles, sauf celles-ci.
  clearing:
    free: Une carte est <em>libre</em> quand aucune autre ne la recouvre.
    pairs:
      title: Retirez les paires qui font 13
      text: Retirez deux cartes libres dont la somme fait 13, quelle que soit leur famille. L’as vaut 1, le valet 11 et la dame 12. Un roi part seul.
      control: <strong>Touchez</strong> une carte puis sa partenaire, qui s’éclaire, ou <strong>faites glisser</strong> l’une sur l’autre. Pour un roi, un appui suffit.
    neighbours:
      title: Un rang plus haut ou plus bas
      text: Prenez une carte libre d’un rang au-dessus ou au-dessous de celle de la défausse, quelle que soit sa famille. Elle va sur la défausse, et vous continuez à partir d’elle, en montant ou en descendant.
      control: <strong>Touchez</strong> une carte pour la prendre. Si elle ne peut pas partir, la raison s’affiche.
    wraps: Le roi et l’as se suivent.
    noWrap: 'Le roi et l’as ne se suivent pas : seule une dame va sur un roi, et seul un 2 sur un as.'
    draw: Touchez la pioche, quand vous voulez, pour retourner une nouvelle carte sur la défausse.
    showsTop: Les cartes du dessus de la pioche et de la défausse sont libres aussi. Associez-les à une carte de la table, ou entre elles. <strong>Piocher</strong> met celle de la pioche sur la défausse, et montre la suivante.

strategy:
  title: Comment gagner {family, select, SpiderCells {à} other {au}} {family}
  plainLead: Quelques habitudes qui aident.
  lead: '{adviser, select, coach {Quatre habitudes du coach, qui ne voit pas plus de cartes que vous.} other {Quatre habitudes que l’on retrouve dans les plus courtes victoires de l’application.}}'
