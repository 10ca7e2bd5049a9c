# Spanish, model-translated from en.yaml. The glossary comes first.
# pile: columna
# cell: celda
# foundation: base (to send home: subir a la base)
# stock: mazo
# waste: descarte
# reserve: reserva
# deck: baraja
# table: mesa
# run: escalera
# suit: palo (tréboles, diamantes, corazones, picas)
# rank: valor (el as, la jota, la reina, el rey; one higher: valor inmediato superior)
# deal (noun), layout: reparto (one deal from Spider’s stock: tanda)
# deal (verb): repartir
# draw: robar
# turn a card: descubrir
# game: juego (its rules), partida (one that is played)
# move: jugada
# par: par
# hint: pista
# peek: espiar
# undo, redo: deshacer, rehacer (a count of undos: pasos atrás)
# wasted moves: jugadas de más
# give up: abandonar
# coach: entrenador
# computer: la máquina (a device: equipo)
# proved, found, estimate: demostrado, encontrado, estimación
# review: revisión, revisar
# streak: racha
# level: nivel
# daily deal: partida del día (the button is «Del día»)
# puzzle: ejercicio
# rating: destreza (a player’s), dificultad (a puzzle’s)
# race: carrera (room: sala; round: ronda; seat: lugar)
# challenge: desafío
# pairing: vinculación, vincular
# link: enlace
# backup: copia de seguridad
# assisted: con ayuda
# Simple mode: modo sencillo
# Settings: Ajustes
# medals: Perfecto, Oro, Plata, Bronce, Victoria
# games: SpiderCells, Spider, FreeCell, Solitario (Klondike)

terms:
  card: >-
    {rank, select, 1 {as} 11 {jota} 12 {reina} 13 {rey} other {{rank}}} de
    {suit, select, C {tréboles} D {diamantes} H {corazones} S {picas} other {}}
  theCard: >-
    {rank, select, 1 {el as} 11 {la jota} 12 {la reina} 13 {el rey} other {el {rank}}} de
    {suit, select, C {tréboles} D {diamantes} H {corazones} S {picas} other {}}
  run: '{head, theCard}{more, plural, =0 {} one { con # carta más} other { con # cartas más}}'
  placeNoun: >-
    {kind, select,
    pile {columna {name, select, 0 {10} other {{name}}}}
    cell {celda {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {base} stock {mazo} waste {descarte} reserve {reserva} discard {cartas retiradas} other {}}
  place: >-
    {kind, select,
    pile {la columna {name, select, 0 {10} other {{name}}}}
    cell {la celda {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {la base} stock {el mazo} waste {el descarte} reserve {la reserva} discard {cartas retiradas} other {}}
  ofPlace: >-
    {kind, select,
    pile {de la columna {name, select, 0 {10} other {{name}}}}
    cell {de la celda {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {de la base} stock {del mazo} waste {del descarte} reserve {de la reserva} discard {cartas retiradas} other {}}
  toPlace: >-
    {kind, select,
    pile {a la columna {name, select, 0 {10} other {{name}}}}
    cell {a la celda {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {a la base} stock {al mazo} waste {al descarte} reserve {a la reserva} discard {cartas retiradas} other {}}
  target: '{on, select, card {{place, toPlace} (sobre {top, theCard})} nothing {{place, toPlace}} other {}}'
  rule: >-
    {value, select,
    takesNoCards {ahí no se ponen cartas}
    foundationsInOrder {las bases se llenan en orden}
    alreadyHome {ya está en una}
    noStock {este juego no tiene mazo}
    isCleared {ya está jugada}
    isCovered {tiene otra carta encima}
    needsHigher {debe ir sobre el valor inmediato superior}
    needsHigherOfSuit {debe ir sobre el valor inmediato superior del mismo palo}
    needsHigherOfOtherColour {debe ir sobre el valor inmediato superior del otro color}
    nothingOnAce {sobre un as no va nada}
    kingNeedsAce {un rey solo va sobre un as}
    cellHoldsOne {en una celda solo cabe una carta}
    notAlternating {las cartas que tiene encima no bajan en escalera alternando colores}
    notInSuit {las cartas que tiene encima no bajan en escalera de su palo}
    oneAtATime {ahí las cartas van de una en una}
    suitInOrder {cada palo sube en orden, desde el as}
    suitFromFirstRank {cada palo sube en orden, desde el valor de la primera carta de las bases}
    staysHome {de una base no sale ninguna carta}
    onlyKing {una columna vacía solo admite un rey}
    stockAndWasteEmpty {el mazo y el descarte están vacíos}
    stockEmpty {el mazo está vacío}
    noPassLeft {ya no se puede reponer el mazo}
    fillGapsFirst {pon antes una carta en cada columna vacía}
    finishedRunStays {una escalera completa se queda donde está}
    runGoesByItself {una escalera del rey al as va ahí sola}
    other {}}
  aRank: '{rank, select, 1 {un as} 11 {una jota} 12 {una reina} other {un {rank}}}'
  quoted: '«{value, excerpt}»'
  moveCount: '{value, plural, one {# jugada} other {# jugadas}}'
  cardCount: '{value, plural, one {# carta} other {# cartas}}'
  gameCount: '{value, plural, one {# partida} other {# partidas}}'
  dayCount: '{value, plural, one {# día} other {# días}}'
  ordinal: '{value}.º'
  shortDate: '{value, datePart, dayAndMonth}'
  longDate: '{value, datePart, date}'
  dealName: '{value, plural, =0 {tu propio reparto} other {reparto {value}}}'
  theDeal: '{value, plural, =0 {tu propio reparto} other {el reparto {value}}}'
  ofDeal: '{value, plural, =0 {de tu propio reparto} other {del reparto {value}}}'
  attempt: >-
    {kind, select,
    daily {partida del {date, shortDate}}
    practice {práctica {deal, ofDeal}}
    other {{deal, dealName}}}
  theAttempt: >-
    {kind, select,
    daily {la partida del {date, shortDate}}
    practice {la práctica {deal, ofDeal}}
    other {{deal, theDeal}}}
  ofAttempt: >-
    {kind, select,
    daily {de la partida del {date, shortDate}}
    practice {de la práctica {deal, ofDeal}}
    other {{deal, ofDeal}}}
  medal: '{value, select, perfect {Perfecto} gold {Oro} silver {Plata} bronze {Bronce} won {Victoria} other {}}'
  medalName: >-
    {value, select, perfect {medalla perfecta} gold {medalla de oro} silver {medalla de plata}
    bronze {medalla de bronce} won {medalla Victoria} other {}}
  trophyName: >-
    {value, select, perfect {trofeo perfecto} gold {trofeo de oro} silver {trofeo de plata}
    bronze {trofeo de bronce} won {trofeo} other {}}
  dailyResult: '{medal, medal}{assisted, select, true { con ayuda} other {}}, {moves, moveCount}'
  leaders: >-
    {count, plural,
    =1 {{isOwn, select, true {tú} other {{first}}}}
    =2 {{isOwn, select, true {tú} other {{first}}} y {second}}
    other {{isOwn, select, true {tú} other {{first}}} y {others} más}}

cards:
  letters: A J Q K

kit:
  close: Cerrar
  notNow: Ahora no
  percent: '{percent}%'
  dismiss: Cerrar aviso
  pause: Pausa
  play: Ver
  betweenSentences: ' '
  number: '{value, plural, other {#}}'
  betweenLabels: ' · '
  headingSaid: '{heading}.'
  copyTitle: Copia esto
  copyLabel: Selecciona el texto y cópialo
  copiedToShare: Copiado. Pégalo en un mensaje.
  linkCopied: Enlace copiado.
  copyLink: Copiar enlace
  share: Compartir
  notAChoice: '{text, quoted} no es una opción de {option}. Elige una de la lista.'

site:
  name: SpiderCells
  pageTitle: '{title} · SpiderCells'
  description: Solitarios SpiderCells, Spider, FreeCell, Klondike, Pirámide, TriPeaks, Yukon y más. Funcionan sin conexión y sin anuncios, cuentas ni rastreo.
  needsScript: Esta página necesita JavaScript.
  tooOld: Este navegador es demasiado antiguo para SpiderCells, que necesita Safari 15.4, Chrome 109, Firefox 110 o uno posterior.
  couldNotStart: SpiderCells no pudo iniciarse. Recarga la página o prueba con un navegador más reciente. Tus partidas están a salvo.
  navigation: Sitio
  play: Jugar
  daily: Del día
  train: Ejercicios
  race: Carrera
  stats: Progreso
  rules: Reglas
  about: Información, créditos y privacidad
  playAGame: Jugar una partida
  game: Juego
  updateReady: Hay una versión nueva. Tu partida se conservará.
  update: Actualizar
  storage:
    blocked: Este navegador bloquea el almacenamiento. Puedes jugar, pero no se guardarán tus partidas ni tus ajustes.
    full: >-
      El almacenamiento está lleno. Puedes seguir jugando, pero las jugadas nuevas no se guardarán hasta que haya espacio.
      Las partidas anteriores se conservan.
    newer: >-
      Una versión más reciente de la aplicación guardó partidas aquí, y se conservan. Actualiza la aplicación para abrirlas
      y asegurarte de que todo se guarda.
    damaged: Una partida guardada está dañada y no se puede abrir. Las demás se conservan.
  badOption: '{text, quoted} no es una opción de {option}, así que eso se quedó como estaba. Elige {choices, anyOf}.'
  languageNotFetched: No se pudo descargar ese idioma. Vuelve a intentarlo cuando tengas conexión.
  notFetched: No se pudo descargar una parte de la aplicación. Recarga la página y vuelve a intentarlo.

manifest:
  daily: Partidas de hoy
  picture:
    desktop: SpiderCells, con una pista
    phone: Spider de dos palos
    daily: Las partidas del día

games:
  variant:
    suits: '{value, select, 1 {1 palo} other {{value} palos}}'
    vegas: Vegas
    draw: '{value, select, 1 {1 carta} other {{value} cartas}}'
  grade:
    easy: Fácil
    medium: Medio
    hard: Difícil
    expert: Experto
  attemptTitle: >-
    {kind, select,
    free {{deal, dealName, start}}
    daily {Partida del {date, shortDate}}
    race {{place, plural, =0 {Carrera de {players}} other {Carrera, {place, ordinal} de {players}{isSoFar, select, true { por ahora} other {}}}}}
    challenge {Desafío, {deal, dealName}}
    practice {Práctica}
    other {}}
  moveCount: '{moves, moveCount}'

problem:
  of:
    already-won: La partida ya está ganada.
    place-empty: '{place, place, start} no tiene cartas.'
    no-cards: Una jugada mueve al menos una carta.
    too-few-cards: '{place, place, start} no tiene {count} cartas.'
    face-down: Una carta boca abajo no se puede mover.
    one-card-only: '{place, ofPlace, start} las cartas salen de una en una.'
    cannot-lift: '{run, run, start} no se puede mover: {rule, rule}.'
    already-there: Las cartas ya están en {place, place}.
    cannot-land: '{run, run, start} no puede ir {target, target}: {rule, rule}.'
    no-room: >-
      {run, run, start} no puede ir {target, target}: son {count} cartas, y ahora solo puedes
      {toEmpty, select, true {llevar ahí} other {mover}} {most, cardCount}.
    not-thirteen: '{card, theCard, start} y {other, theCard} no suman 13.'
    needs-partner: '{card, theCard, start} necesita {partner, aRank} para sumar 13.'
    not-next: '{card, theCard, start} no es uno más ni uno menos que {other, theCard}.'
    no-wrap: En este juego, el rey y el as no van seguidos.
    not-in-play: '{card, theCard, start} no está a la vista en la mesa.'
    not-cards: '{text, quoted} no es una jugada. Escribe la carta, como 7H, en Pirámide una pareja, como QSAH, o bien s para robar.'
    cannot-deal: 'No se puede repartir: {rule, rule}.'
    nowhere-to-go: '{run, run, start} no tiene adónde ir.'
    nowhere-else: '{run, run, start} no tiene otro lugar adonde ir.'
    not-a-move: '{text, quoted} no es una jugada. Escribe un origen y un destino, como 3a o 26v4, o bien s para repartir.'
    no-such-place: En este juego no existe el lugar {text, quoted}.
    stray-count: El número de cartas solo se indica en jugadas entre columnas.
    suit-not-home: Ninguna base tiene ese palo.
    suit-not-named: Una jugada desde una base debe indicar el palo, como en h3s.
    illegal-move: La jugada {at}, {token, quoted}, no está permitida.
    too-many-moves: 'La lista es demasiado larga: tiene más de 20 000 jugadas.'
    nothing-to-amend: No hay ninguna jugada que cambiar.
    nothing-to-undo: No hay nada que deshacer.
    nothing-to-redo: No hay nada que rehacer.
    at-the-start: Ya estás al principio de la partida.
    undo-is-off: En esta partida no se puede deshacer.
    already-given-up: Esta partida ya está abandonada.
    not-begun: Una partida empieza con la primera jugada.
    not-this-step: Eso se puede hacer, pero prueba esto primero.
    not-a-deal: '{text, quoted} no es un número de reparto. Los repartos son números enteros del 1 al {last}.'
    joke-deal: >-
      El reparto {text} es una broma que Microsoft escondió en su FreeCell. Se preparó a mano para que no se pudiera
      ganar. Los repartos de verdad empiezan en el 1.
    bad-board: El reparto de este enlace está dañado o incompleto, o no es de este juego.
    not-a-game: '{text, quoted} no es un juego. Elige entre {choices}.'
    not-a-contact: '{text, quoted} no es un enlace de contacto. Indica uno que empiece por https:// o mailto:.'
    not-a-date: '{text, quoted} no es una fecha. La fecha de una partida del día se escribe así: {today}.'
    before-first-daily: No hay partida del día para el {date}. La primera es la del {first, longDate}.
    not-the-guest: Este juego solo tiene partida del día cuando es el invitado, y el {date, longDate} no lo es.
    daily-not-out: La partida del {date} aún no ha salido. Vuelve el {date, longDate}.
    not-a-variant: '{text, quoted} no es una opción de {option}. {family} admite {choices, anyOf}.'
    foreign-option: '{family} no tiene la opción {option}, así que {text, quoted} no significa nada aquí.'
    daily-and-deal: Indica a la vez una partida del día y el reparto {text, quoted}.
    daily-not-fetched: No se pudo descargar. Comprueba tu conexión y recarga esta página.
    bad-practice: Sus jugadas no llevan a una posición desde la que practicar.
    link-lacks: >-
      Este enlace no indica {part, select, game {el juego} deal {el reparto} moves {las jugadas} other {}}. Puede que esté
      cortado.
    link-cut-short: Este enlace se corta en la jugada {at} de {promised}. Algunas aplicaciones de chat cortan los enlaces largos.
    no-such-move: En esta partida no existe la jugada {text, quoted}.
    left-empty: No indica ningún valor para {option}.
    review-too-long: Esta partida tiene más de {most} jugadas. La revisión solo muestra las primeras {most}.
    no-deal-given: Indica el número del reparto.
    raced-elsewhere: Estás jugando esta partida en una carrera en otro dispositivo. Continúa allí.
    unknown-game: Esta versión de la aplicación no tiene el juego {text, quoted}. Prueba a actualizarla.
    no-dailies: Este juego no tiene partidas del día.

layout:
  of:
    at-line: Revisa {earlier, plural, =0 {la línea {line}} other {las líneas {earlier} y {line}}}.
    unknown-form: La app no conoce este formato. Escribe cartas como 7H o TS, una columna por línea.
    other-game: Está dañado o es de otro juego.
    bad-row: Sus cartas no cuadran con las columnas. Escribe -- donde no haya carta.
    needs-every-card: Hay ?? en lugar de cartas desconocidas, pero hacen falta todas.
    unknown-in-sight: Una carta en {place, place} está a la vista, así que no puede ser ??.
    foundations-unclear: 'Las bases admiten más de una opción. Indica sus cartas, como en h: AS 2S.'
    unpaired: 'Las cartas se retiran por parejas, así que falta una de estas: {text}.'
    wrong-digits: Tiene {count} cifras y un reparto necesita {needed}.
    wrong-total: Tiene {count, cardCount} y necesita {needed}.
    too-many-cells: Este juego solo tiene {most} celdas.
    bad-pass: 'Indica la pasada por el mazo, de pass: 1 a pass: {most}.'
    overfull: '{place, place, start} solo admite una carta.'
    layout-too-long: 'El reparto es demasiado largo: el límite es de 20 kB.'
    rows-or-piles: Las líneas no aclaran si las cartas van por filas o por columnas.
    no-layout: No contiene cartas.
    bad-json: No es el JSON de un reparto, o está cortado.
    several-layouts: Contiene más de un reparto, o una columna repetida.
    unknown-place: Este juego no tiene ningún lugar {text, quoted}. Comprueba el juego elegido.
    too-many-piles: Tiene más columnas que las {most} de este juego.
    unknown-card: '{text, quoted}, en {place, place}, no es una carta. Escribe un valor y un palo, como 7H o TS.'
    foreign-card: '{text, quoted}, en {place, place}, es de un palo que este juego no usa.'
    missing-card: >-
      {others, plural, =0 {Falta} other {Faltan}} {card, theCard}
      ({sign}){others, plural, =0 {} one { y otra carta} other { y otras # cartas}}.
    extra-card: >-
      {card, theCard, start} ({sign}) aparece {copies, plural, =1 {dos veces} other {más de # veces}}: primero en
      {first, place} y de nuevo en {last, place}.
    wrong-rows: Sus filas tienen {found} cartas. Desde arriba necesitan {needed}, con -- por cada carta retirada.

entry:
  title: Tu propio reparto
  description: ¿Sin salida en otra app o con cartas de verdad? Introduce la posición y mira si aún se puede ganar, y cómo.
  open: Crear tu propio reparto
  order: Orden
  rows: Por filas
  piles: Por columnas
  free: Donde yo toque
  pass: Pasada por el mazo
  how: Toca un lugar y luego sus cartas, desde la más tapada. Puedes omitir las que ya salieron de la mesa.
  pasteOnly: 'Este juego oculta cartas: pega un reparto o una posición en que se conozcan todas.'
  remove: Quitar
  way: 'Este camino lleva {moves, moveCount}:'
  steps: Ver todas las jugadas
  workedOut: '{count, plural, one {La carta restante cuenta como ya jugada} other {Las otras # cartas cuentan como ya jugadas}}.'
  group:
    cell: Celdas
    foundation: Bases
    stock: Mazo, desde la próxima carta
    waste: Descarte, la de arriba al final
    discard: Cartas retiradas
  table: El reparto
  deck: La baraja
  card: '{card, card, start}'
  emptySlot: '{place, placeNoun, start}{row, plural, =0 {} other {, fila #}}, sin carta'
  slot: '{place, placeNoun, start}{row, plural, =0 {} other {, fila #}}: {card, card}'
  clear: Vaciar
  pasteTitle: O pégalo como texto
  pasteLabel: 'Pega el texto de otro programa o escribe una columna por línea, como 8H QD 10S. Los demás lugares empiezan por Cells:, Stock: o Waste:.'
  read: Usar este texto
  ready: Todas las cartas están colocadas.
  isMicrosoft: Es el reparto {deal} de Microsoft.
  asDeal: Jugarlo como reparto {deal}
  ask: ¿Se puede ganar?
  verdict:
    winnable: Sí, se puede ganar.
    unwinnable: No. Está demostrado que no se puede ganar.
    unknown: La máquina no pudo averiguarlo. Aun así, quizá se pueda.
  alreadyOut: '{card, card, start} ya está en {place, place}.'

reasons:
  of:
    wins: '{moves, plural, =1 {Así ganas la partida.} other {Es la primera de # jugadas que ganan la partida.}}'
    finishes-run: '{moves, plural, =1 {Así completas una escalera.} other {Es la primera de # jugadas que completan una escalera.}}'
    turns-card: >-
      {moves, plural,
      =1 {Así descubres una carta{inSuit, select, true { y mantienes unido el palo} other {}}.}
      other {Es la primera de # jugadas que descubren una carta en {place, place}.}}
    empties-pile: >-
      {moves, plural,
      =1 {Así vacías una columna{inSuit, select, true { y mantienes unido el palo} other {}}.}
      other {Es la primera de # jugadas que vacían {place, place}.}}
    room-for-king: >-
      {moves, plural, =1 {Así dejas espacio para un rey.} other {Es la primera de # jugadas que dejan espacio para un rey en {place, place}.}}
    sends-home: >-
      {moves, plural, =1 {Así subes una carta más a su base.} other {Es la primera de # jugadas que suben {card, theCard} a su base.}}
    frees-cell: '{moves, plural, =1 {Así liberas una celda.} other {Es la primera de # jugadas que liberan {place, place}.}}'
    plays-waste: >-
      {moves, plural, =1 {Así pones una carta en juego.} other {Es la primera de # jugadas que ponen en juego una carta del descarte.}}
    joins-suit: '{moves, plural, =1 {Así unes cartas del mismo palo.} other {Es la primera de # jugadas que unen cartas del mismo palo.}}'
    mends-break: >-
      {moves, plural, =1 {Así queda una carta menos por ordenar.} other {Es la primera de # jugadas que dejan una carta menos por ordenar.}}
    deals: '{moves, plural, =1 {El entrenador no ve nada mejor que hacer antes.} other {Así preparas las columnas para repartir.}}'
    draws: '{moves, plural, =1 {Así ves más cartas.} other {El entrenador haría esto antes de volver a robar.}}'
    chain: Así salen {moves, cardCount} seguidas.
    clears-peak: Despeja un pico.
    clears-row: Despeja una fila.
    shows-cards: '{count, plural, =1 {Descubre una carta.} other {Descubre dos cartas.}}'
    uncovers: Deja libre {card, theCard}.
    clears-cards: '{count, plural, =1 {Queda una carta menos.} other {Quedan dos cartas menos.}}'
    goes-alone: Un rey no necesita pareja.
    thins-stock: Así quedan menos cartas por recorrer.
    no-play: Ahora no puede salir ninguna carta.
    salvages: El entrenador ya no ve cómo ganar, pero aún pueden salir más cartas.
    fetches-partner: Suma 13 con {other, theCard}.
    fills-gap: Así ocupas una columna vacía para poder repartir.
    toward-win: Es un paso hacia la victoria.
    rearranges: El entrenador aún no ve cómo llegar a otra carta ni cómo ganar, así que esto solo reordena las columnas.
    nothing: El entrenador no ve nada útil que hacer desde aquí.
    fetches: Esa carta puede ir {target, target}.
    fetches-to-turn: Esa carta ayuda a descubrir otra en {place, place}.
    frees-card: Esto permite mover {card, theCard}.
    uncovers-place: Esto deja libre {uncovered, theCard}, para poner encima {card, theCard}.
    makes-room: Esto despeja {place, place} para {card, theCard}.
    makes-place: Así {card, theCard} tiene una carta sobre la que ir.
    joins: Así las cartas podrán moverse juntas, con {card, theCard}.
    safe-home: Ninguna otra carta la necesita, así que puede subir sin riesgo.
  against:
    takes-place: Entonces {card, theCard} no puede ir sobre {spot, theCard}.
    buries: Eso tapa {card, theCard}, que el mejor plan mueve.
    misplaces: El mejor plan tiene otro lugar para {card, theCard}.
    takes-room: Eso ocupa {place, place}, y el mejor plan necesita ese espacio.
    misses-win: Después de eso, el entrenador ya no ve una victoria segura.
    dead-end: Después de eso, el entrenador no ve cómo seguir.
    misses-run: El mejor plan completa antes una escalera.
    misses-turn: Así no descubres ninguna carta, aunque se podría en {place, place}.
    fewer-gaps: Así quedan menos columnas vacías.
    uses-only: Eso gasta {card, theCard}, tu única carta {colour, select, red {roja } black {negra } any {} other {}}libre de ese valor.
    fewer-joins: Así quedan menos cartas unidas del mismo palo.
    still-useful: En una columna, {card, theCard} aún podría recibir otra carta.
    hides-more: El mejor plan descubre una carta en {place, place}, que oculta más.
    hides-fewer: El mejor plan descubre una carta en {place, place}, que oculta menos y se vaciará antes.
    leaves-card: Así {card, theCard} no entra en juego.
    fewer-home: Así suben menos cartas a las bases.
    uses-up: Ese camino gasta {card, theCard}, que {other, theCard} puede necesitar.
    strands: Después no queda ninguna carta con la que retirar {card, theCard}.
    leaves-covered: Así no queda libre {card, theCard}.
    clears-fewer: '{count, plural, =0 {Así no retiras ninguna carta} other {Así retiras {count, cardCount}}}, y con el mejor plan, {better}.'
    turns-fewer: Así se descubren menos cartas.
    fewer-fits: Así es menos probable que la próxima carta nueva sirva.
    unclear: El entrenador lo valora peor, aunque no se ve un motivo concreto en la mesa.
    comes-later: El plan también hace esa jugada, un poco después.
    can-wait: Esa jugada puede esperar, porque seguirá ahí después.
    as-good: Es más o menos igual de buena.
    loses: Después de eso, la partida no se puede ganar.
    needless: La solución no gasta ninguna jugada en esa carta, y no sobra ninguna.
    too-soon: La solución no mueve esa carta hasta más tarde.
    no-nearer: No te acerca al objetivo, y no sobra ninguna jugada.
    ends-chain: Robar corta la cadena.
    runs-out: Desde ahí, todos los caminos acaban sin salida.

hint:
  drawUntil: Roba hasta que salga {card, theCard}.
  drawn: Ahí está {card, theCard}.
  whyNot: ¿Por qué no mover {card, theCard} {from, ofPlace} {place, toPlace}?
  whyNotTake: ¿Por qué no retirar {card, theCard}?
  whyNotPair: ¿Por qué no emparejar {card, theCard} con {other, theCard}?
  closeCall: Pero la diferencia es pequeña.
  showPlan: Ver el plan
  step: Paso {step} de {steps}.
  planEnds: Aquí termina el plan. No se ha jugado nada de él.
  isSure: No queda nada oculto y la victoria es segura.
  finishAssists: Terminar cuenta como ayuda.
  finish: Terminar
  standing:
    as-good: Otra jugada, más o menos igual de buena.
    weaker: Otra jugada, que el entrenador valora peor.
    longer: Otra jugada. La victoria encontrada así lleva {more, moveCount} más.
    no-other: No se encontró otra buena jugada.

coach:
  peek: Espiar
  peeked: Para esta jugada, la máquina miró las cartas ocultas.
  solverKnows: La máquina ha visto las cartas ocultas.
  failed: No se pudo iniciar el entrenador. Vuelve a intentarlo.
  chance: 'Probabilidad: {percent}% (estimada)'
  playing: El entrenador está jugando este reparto…
  beside: Necesitaste {own, moveCount}; {won, select, true {el entrenador, {moves}.} other {el entrenador perdió esta partida.}}
  beaten: ¡Superaste al entrenador!
  knowsNow: Ahora las pistas conocen las cartas ocultas.

moves:
  advice: Mueve {run, run} {from, ofPlace} {target, target}.
  takeAdvice: Retira {card, theCard}.
  pairAdvice: Empareja {card, theCard} con {other, theCard}.
  stockAdvice:
    deal: Reparte del mazo.
    draw: Roba del mazo.
    recycle: Devuelve el descarte al mazo.
  toCard: '{card} sobre {onto}'
  toPlace: '{card} {place, toPlace}'
  home: '{card} a la base'
  stockInShort:
    deal: Repartir
    draw: Robar
    recycle: Reponer el mazo

table:
  label: Mesa de juego
  help: Las flechas pasan de una carta a otra. Enter las levanta y las suelta. El signo de interrogación muestra las teclas.
  placeLabel: >-
    {place, placeNoun, start}, {count, plural, =0 {sin cartas} other {{count, cardCount}}}{isSorted, select, true {, en orden} other {}}
  partlyHiddenLabel: '{place, placeNoun, start}, {faceDown} boca abajo, {faceUp} boca arriba'
  topCardLabel: '{card, card, start}, {place, placeNoun}'
  runLabel: '{card, card, start}, {place, placeNoun}, escalera de {count}'
  coveredCardLabel: '{card, card, start}, {place, placeNoun}, debajo de {count, cardCount}'
  startsAt: 'Base, sin cartas, primera carta: {rank, select, 1 {as} 11 {jota} 12 {reina} 13 {rey} other {{rank}}}'
  holding: Tienes en la mano {run, run}.
  canGo: Puede ir {targets, anyOf}.
  oneTarget: '{target, target}'
  cannotGo: No tiene adónde ir.
  putBack: De vuelta en su lugar.
  hasCards: '{place, place, start} tiene {count, cardCount}.'
  shows: '{place, place, start} muestra {card, theCard}.'
  allHome: Todas las cartas están en las bases.
  foundations: Las bases tienen {home} de {all} cartas{tops}.
  foundationTop: ', hasta {card, theCard}'
  moved: Se movió {run, run} {from, ofPlace} {target, target}.
  drew: >-
    {count, plural,
    =1 {Robaste {first, theCard}.}
    =2 {Robaste {first, theCard} y luego {second, theCard}.}
    other {Robaste {first, theCard}, luego {second, theCard} y luego {third, theCard}.}}
  recycled: El descarte volvió al mazo.
  dealt: Cartas repartidas.
  draw: Robar
  cardCount: '{count, cardCount}'
  passes: '{count, plural, =1 {Última vuelta} other {Quedan # vueltas}}'
  chain: 'Cadena: {count}'
  landmark: '{landmark, select, peak {Pico despejado} row {Fila despejada} other {}}{bonus, plural, =0 {} other { +#}}'
  rowCardLabel: '{card, card, start}, fila {row}, {isCovered, select, true {carta tapada} other {carta libre}}'
  rowBackLabel: Carta boca abajo, fila {row}
  free: 'Carta libre: {card, card}.'
  cleared: Retiraste {first, theCard}{isPair, select, true { y {second, theCard}} other {}}.
  partner: Suma 13 con {other, theCard}.

board:
  opened: '{game}, {attempt, attempt}.'
  stepped:
    undone: Jugada deshecha.
    redone: Jugada rehecha.
    restarted: De vuelta al principio.
    taken-up: Partida retomada.
  youWon: ¡Ganaste en {moves, moveCount}!
  stuck: 'Sin salida: ninguna jugada sirve desde aquí.'
  score:
    moves: Jugadas
    par: Par
    points: Puntos
    cards-left: Cartas
    balance: Saldo
    bank: Banca
    time: Tiempo
    time-left: Quedan
    to-beat: A batir
    moves-left: Te quedan
    rating: Destreza
  undo: Deshacer
  restart: Reiniciar
  review: Revisar
  newGame: Nueva partida
  playAgain: Volver a jugar
  play: Jugar
  keepPlaying: Seguir jugando
  resume: Continuar
  result: Resultado
  scored: '{label}: {figure}'

commands:
  label:
    undo: Deshacer
    redo: Rehacer
    try-again: Repetir
    hint: Pista
    show-me: Mostrar
    play-shown: Jugarla
    skip: Saltar
    next: Siguiente
    daily: Del día
    new-game: Nueva
    step: Paso
    stop: Parar
    concede: Abandonar
    pass-on: Reenviar
    verdict: Resultado
    menu: Menú
    this-game: Esta partida
    more: Más
    back: Atrás
    restart: Reiniciar
    give-up: Abandonar
    solution: Ver la solución
    review: Revisar esta partida
    games: Elegir juego
    choose-deal: Número de reparto
    reset-bank: Banca a cero
    choose-puzzles: Elegir ejercicios
    mistakes: Tus errores
    copy-link: Copiar enlace
    copy-invitation: Copiar enlace
    copy-game: Copiar enlace a la partida
    copy-move: Copiar enlace a esta jugada
    copy-moves: Copiar las jugadas
    paste: Pegar una lista de jugadas
    calendar: Partidas del día
    train: Ejercicios
    race: Carrera con amigos
    stats: Estadísticas
    setup: Preparar para otra persona
    history: Estadísticas e historial
    sync: Otros dispositivos
    rules: Cómo se juega
    keys: Teclas
    looks: Aspecto
    settings: Ajustes
    other-games: Volver a la mesa
    install: Instalar
    about: Información
    update: Actualizar la aplicación

keys:
  name:
    left: Izquierda
    right: Derecha
    up: Arriba
    down: Abajo
    enter: Enter
    space: Espacio
    escape: Esc
  withCommand: Ctrl/Cmd+{key}
  withShift: Mayús+{key}
  clearingHelp: Las flechas pasan de una carta a otra. Enter toma una carta y D roba. El signo de interrogación muestra las teclas.
  nextFree: Ir a la siguiente carta libre
  otherRow: Ir a otra fila o bajar al mazo
  take: Retirar la carta
  pair: Elegir una carta y luego su pareja. Un rey sale enseguida
  takeFromPile: Retirar la carta libre de esa columna
  stockCard: Elegir la carta visible del mazo
  nextPlace: Ir al lugar siguiente
  alongPile: Recorrer una columna, para tomar más o menos cartas
  pickUp: Levantar y luego soltar. Si pulsas dos veces en la misma carta, va a su mejor lugar
  putBack: Devolver las cartas a su lugar
  pile: Levantar de esa columna o soltar en ella
  cell: Lo mismo con una celda
  foundations: Soltar en las bases
  reserve: Levantar de la reserva
  waste: Levantar del descarte
  stock: >-
    {feeds, select, waste {Usar el mazo} other {Repartir del mazo}}
  effect:
    hint: Pista
    undo: Deshacer
    redo: Rehacer, también con Ctrl o Cmd
    keys: Mostrar estas teclas

help:
  refusal:
    already-won: La partida ya está ganada.
    racing: Juegas este reparto en una carrera, así que no hay ayuda hasta que termines.
    off-in-contest: No hay pistas en {mode, select, challenge {un desafío} race {una carrera} other {esta partida}}.
    no-moves: Aún no hay jugadas que revisar.
  thinking: Pensando…
  guess: 'Sin garantía: {advice}'
  nothingToTry: No hay ninguna jugada nueva que probar.
  deadDeal: '{deal, theDeal, start} no se puede ganar. La máquina probó todas las posibilidades.'
  deadDealHint: Este reparto no se puede ganar, así que ninguna jugada lleva a la victoria.
  goBack: Volver a la última posición ganable
  wentBack:
    certain: Esta es la última posición desde la que se puede ganar.
    known: Esta es la última posición desde la que se sabe que se puede ganar.
    none: La máquina no encontró cómo ganar desde ninguna posición anterior.
  noSolution: La máquina no encontró cómo ganar desde aquí. Aun así, quizá se pueda.
  showingSolution: Mostrando una solución.
  indicator:
    winnable: Ganable
    unwinnable: Perdida
    unknown: Incierta
    checking: Calculando…
  indicatorSaid: 'Posición: {verdict}.'
  dailyTitle: ¿Usar ayuda en la partida del día?
  dailyText: >-
    Ganar con pistas o con la solución solo da la medalla más baja, Victoria. Lo mismo pasará si vuelves a ganar esta partida.
    Sigue contando para tu racha, y si ya tienes una medalla, la conservas.
  dailyNo: Seguir intentando
  dailyYes: Usar ayuda
  givenAway: Ya viste pistas, una solución o una revisión de este reparto, así que ganar contará como victoria con ayuda.
  assisted: 'Con ayuda: usaste alguna ayuda en este reparto.'

par:
  verdict:
    winnable: Se puede ganar
    unwinnable: No se puede ganar
    unknown: No se sabe
  meaning:
    unwinnable: Está demostrado que este reparto no se puede ganar.
    unknown: La máquina no pudo averiguar si este reparto se puede ganar.
    proved: 'El par es {par}, el mínimo de jugadas para ganar este reparto. Está demostrado.'
    found: El par es {par}, la victoria más corta que encontró la máquina. Puede haber otra más corta.
  against:
    over: '{by, moveCount} más que el par.'
    under: '{by, moveCount} menos que el par.'
    beaten: ¡Superaste el par por {by, moveCount}!
    level: '{isProved, select, true {Igualaste el par: no se puede ganar en menos jugadas.} other {Igualaste el par.}}'

play:
  selling: Gratis y sin anuncios. Funciona sin conexión.
  needsScript: La mesa necesita JavaScript.
  badLink: Este enlace tiene un error
  badDaily: Esa partida del día no se puede abrir
  toTable: Ir a la mesa
  toDailies: Ver las partidas del día
  wasGivenUp: Se abandonó {attempt, theAttempt}.
  isWaiting: '{attempt, theAttempt, start} está sin terminar.'
  raceWasOver: La carrera ya había terminado, así que su resultado no cambia.
  goBackToIt: Volver a esa partida
  gaveUp: Abandonaste {attempt, theAttempt}.
  didNotFinish: La carrera acabó antes de que terminaras.
  takeUp: Retomar
  wonTitle: ¡Ganaste!
  playedOut: 'Hasta aquí llega esta partida. {label}: {figure}.'
  won: Ganaste en {moves, moveCount}.
  practice: Es una práctica, así que no cuenta en tus estadísticas.
  linkCopied: Se copió el enlace {attempt, ofAttempt}.
  movesCopied: Jugadas copiadas, en la notación estándar de FreeCell.
  dealTitle: Jugar un reparto por su número
  dealSubtitle: La partida de la mesa se conserva.
  dealLabel: Número de reparto, del 1 al {last}
  offerGames: ¿A qué quieres jugar?
  offerLesson: ¿Primera vez?
  playedBefore: ¿Ya jugabas en el navegador o en otro dispositivo?
  takeLesson: Aprende SpiderCells en 1 minuto
  raceIsOn: Tu carrera sigue en marcha.
  backToRace: Volver a la carrera
  dailyWaiting: Te espera la partida de hoy
  medal: '{medal, select, won {Partida del día ganada} other {{medal, medalName, start}}}'
  bestStands: 'Se mantiene tu mejor resultado: {best, dailyResult}.'
  nextGoal: La {medal, medalName} se gana con {most} jugadas o menos.
  streak: 'Racha: {days, dayCount}.'
  begunLate: La empezaste después de su fecha, así que no suma a tu racha.
  nextDaily: 'Siguiente partida del día: {game}'
  allDailiesWon: Ya ganaste todas tus partidas de hoy.
  trophyAhead: 'Con {more, plural, one {un día} other {# días}} más ganas el {trophy, trophyName} de {month, datePart, month}.'

chooser:
  allWinnable: Aquí, toda partida nueva se puede ganar.
  search: Buscar por nombre
  commonWords: solitario
  noMatch: Ningún juego se llama {text, quoted}. Estos son los que hay.
  recent: Tus juegos recientes
  more: Más juegos
  like: Tipo {name}
  takes: Unos {minutes} min
  share: '{kind, select, nearlyAll {Casi todos} about {Cerca del {percent} % de} atLeast {Al menos el {percent} % de} other {}} los repartos se pueden ganar'
  method: 'Los tiempos son estimados: {move} segundos por jugada y {draw} por robo. Los porcentajes salen de una muestra de repartos que la máquina jugó conociendo todas las cartas.'
  optionsOf: Opciones de {name}
  start: Jugar
  resume: Continuar
  eachWaits: Cada uno te espera donde lo dejaste.
  leftOff: '{attempt, attempt, start}, llevas {moves, moveCount}'
  levels: Nivel de las partidas nuevas
  levelChosen: Las partidas nuevas serán de nivel {grade}.

achievements:
  title: Logros
  toEarn: Por conseguir
  progress: '{has} de {needs}'
  newOne: Nuevo logro
  newTrophy: Nuevo trofeo
  more: Y además, {count, plural, one {un logro nuevo} other {# logros nuevos}}
  of:
    first-win:
      name: Buen comienzo
      line: Gana una partida.
    no-undo:
      name: Sin mirar atrás
      line: Gana sin deshacer y sin ayuda.
    explorer:
      name: De exploración
      line: Gana en tres solitarios distintos.
    puzzle:
      name: A la primera
      line: Resuelve un ejercicio al primer intento, sin ayuda.
    own-layout:
      name: Hecho en casa
      line: Gana un reparto propio.
    comeback:
      name: Remontada
      line: Gana sin ayuda tras tres derrotas seguidas en ese juego.
    shorter:
      name: Atajo
      line: Vuelve a ganar un reparto con menos jugadas, sin ayuda.
    own-mistake:
      name: Lección aprendida
      line: Resuelve sin ayuda un ejercicio sacado de un error tuyo.
    challenge:
      name: Desafío aceptado
      line: Gana el reparto de un desafío, sin ayuda.
    race:
      name: Primer puesto
      line: Gana una carrera contra otra persona, sin ayuda.
    three-dailies:
      name: Triplete
      line: Gana tres partidas del día de una misma fecha.
    run:
      name: En racha
      line: Gana cinco veces seguidas en un juego, sin ayuda.
    hard:
      name: Cuesta arriba
      line: Gana un reparto de nivel Difícil sin ayuda.
    every-level:
      name: Paso a paso
      line: Gana un juego en Fácil, Medio y Difícil, sin ayuda.
    gold:
      name: Día dorado
      line: Consigue Oro o más en una partida del día.
    coach:
      name: Matrícula de honor
      line: Supera al entrenador en un reparto, sin ayuda.
    main-games:
      name: La gran gira
      line: 'Gana en cada uno de estos: {games}'
    hard-no-undo:
      name: Paso firme
      line: Gana un reparto de nivel Difícil sin deshacer y sin ayuda.
    hard-puzzle:
      name: Vista de lince
      line: Resuelve un ejercicio de dificultad 1800 o más al primer intento, sin ayuda.
    under-par:
      name: Mejor que la máquina
      line: Baja del par en un juego sin cartas ocultas, sin ayuda.
    every-game:
      name: La vuelta al mundo
      line: Gana en todos los solitarios que hay aquí.

feats:
  bestTime: 'Tu mejor tiempo: {time}.'
  firstWin: ¡Tu primera victoria en {game}!
  of:
    fewest-moves: 'Récord personal: solo {count} jugadas.'
    most-points: 'Récord personal: {count} puntos.'
    longest-run: '{count} victorias seguidas, tu récord.'
    run: '{count} victorias seguidas.'
    clean: Ganaste sin pistas y sin deshacer.

train:
  title: Ejercicios
  description: Ejercicios cortos de solitario con soluciones demostradas, elegidos a tu medida.
  opening: Buscando un ejercicio…
  name: Ejercicio {id}
  choose: Elegir ejercicios
  allGames: Todos los juegos
  goalLabel: Objetivo
  allGoals: Todos los objetivos
  goalName:
    win: Ganar
    empty-pile: Vaciar una columna
    finish-run: Completar una escalera
    turn-card: Descubrir una carta
    longest-chain: Hacer la cadena más larga
    only-move: Hallar la única jugada
  tally: 'Resueltos sin ayuda: {solved} de {all}'
  toPuzzle: Ir al ejercicio
  mistakeName: '{deal, dealName, start}, jugada {move}'
  goal:
    win: Gana en {moves, moveCount}
    empty-pile: Vacía una columna en {moves, moveCount}
    finish-run: Completa una escalera en {moves, moveCount}
    turn-card: Descubre una carta en {moves, moveCount}
    longest-chain: Retira {moves, cardCount} seguidas
    only-move: Halla la única jugada que permite ganar
    keep-winnable: Halla una jugada que aún permita ganar
    best-move: Halla una jugada que no desperdicie nada
  wrong:
    win: Así no se puede ganar en {moves, moveCount}.
    empty-pile: Así no se puede vaciar una columna en {moves, moveCount}.
    finish-run: Así no se puede completar una escalera en {moves, moveCount}.
    turn-card: Así no se puede descubrir una carta en {moves, moveCount}.
    longest-chain: Así no se pueden retirar {moves, cardCount} seguidas.
    only-move: Tras esa jugada, ya no se puede ganar.
    keep-winnable: Tras esa jugada, ya no se puede ganar.
    best-move: Esa jugada no está en ninguno de los caminos más cortos para ganar.
  purpose:
    win: Así se gana la partida.
    empty-pile: Así se vacía la columna.
    turn-card: Así se descubre una carta.
    longest-chain: Así termina la cadena más larga.
    finish-run: Así se completa la escalera.
  othersLose: Con cualquier otra jugada se pierde la partida.
  checking: Comprobando esa jugada…
  cannotTell: La aplicación no pudo averiguar si esa jugada sirve. Puedes deshacerla y probar otra.
  solved: '{withHelp, select, true {Resuelto, con ayuda.} other {¡Resuelto!}}'
  ratingNow: Tu destreza es ahora de {rating} ({isUp, select, true {sube} other {baja}} {by}).
  unrated: Tu destreza solo cambia con un primer intento sin ayuda.
  alreadySolved: Este ejercicio está resuelto. Pulsa «Siguiente» para hacer otro.
  goBackFirst: Pulsa antes «Repetir» o «Deshacer».
  changesNothing: Esa jugada no cambiaría nada.
  atTheStart: Ya estás al principio del ejercicio.
  noSuchPuzzle: El ejercicio {text, quoted} no está en este dispositivo, así que aquí tienes el siguiente.
  retired: El ejercicio {id} se retiró porque casi solo consistía en subir cartas a la base. Aquí tienes el siguiente.
  noSuchPair: No hay ejercicios de {game} con el objetivo {text, quoted}.
  onlyHere: Este ejercicio sale de una partida tuya, así que su enlace no les funcionaría a otras personas.
  ratingMeaning: Tu destreza es de {rating}. Solo cuenta el primer intento de cada ejercicio, y solo si es sin ayuda.
  puzzleRating: >-
    La dificultad de este ejercicio ronda los {rating} puntos. Es una estimación basada en jugadores automáticos; no se ha
    medido con personas.
  ownIsUnrated: Los ejercicios sacados de tus partidas no puntúan.
  mistakesMeaning: >-
    {count, plural,
    =0 {Revisa una partida de SpiderCells o FreeCell y sus peores jugadas aparecerán aquí como ejercicios.}
    other {Estos son los momentos en que se complicaron las partidas que revisaste. ¿Puedes hacerlo mejor ahora?}}
  mistakeKind: '{isLosing, select, true {Costó la partida} other {Costó jugadas}}'
  mistakeState: '{isSolved, select, true {Resuelto} other {Sin resolver}}'
  toHistory: Elegir una partida para revisar

dailyShare:
  heading: '{game} · Partida del día · {date, longDate}'
  result: >-
    {result, dailyResult}, par {par}{side, select, over { (+{by})} under { (-{by})} level {} other {}}
  streak: 'Racha: {days, dayCount}'

daily:
  title: Partidas del día
  description: Una partida de solitario nueva cada día, igual para todos, y que siempre se puede ganar.
  today: Hoy
  date: '{date, datePart, weekdayAndDate}'
  tooEarly: Las primeras partidas del día llegan el {first, longDate}. ¿Está bien la fecha de este dispositivo?
  countdown: Partidas nuevas en {hours, plural, =0 {{minutes} min} other {{hours} h {minutes} min}}
  notPlayed: Sin jugar
  inProgress: En curso
  givenUp: Abandonada
  result: '{best, dailyResult}'
  guest: Juego invitado
  share: Compartir {game}
  calendar: Calendario
  calendarFor: Calendario de
  guests: Juego invitado de cada día
  currentStreak: Racha actual
  bestStreak: Mejor racha
  yourStreak: Tu racha
  streakState: >-
    {isSafe, select,
    true {Hoy ya ganaste, así que tu racha está a salvo.}
    other {Gana cualquiera de las partidas de hoy para {days, plural, =0 {empezar una racha} other {mantener tu racha}}.}}
  cabinet: Trofeos
  cabinetNote: >-
    Hay uno cada mes, según los días en que ganaste alguna partida del día: Bronce con {bronze}, Plata con {silver}, Oro con
    {gold} y Perfecto con todos. También cuentan los días que recuperes después.
  trophy: '{trophy, trophyName, start}'
  noTrophy: Aún sin trofeo
  daysOfMonth: 'Ganaste {won} de {days, dayCount}'
  nextTrophy: '{more} más para {trophy, medal}'
  earlier: Mes anterior
  later: Mes siguiente
  thisMonth: Este mes
  month: '{date, datePart, monthAndYear}'
  weekday: '{date, datePart, shortWeekday}'
  day: '{date, longDate}: {state}{isWonElsewhere, select, true {, ganado en otro juego} other {}}{isLate, select, true {, jugado con retraso} other {}}'
  streakNote: >-
    Cualquier día pasado puede darte una medalla. Para alargar tu racha, empieza una partida del día en su propia fecha y gánala; sirve
    cualquier juego. Esos días llevan un marco.
  medals: Medallas
  goal: <strong>{medal, medal}:</strong> <most/>
  atMost: '{most, moveCount} o menos'
  won: '<strong>Victoria:</strong> cualquier otra, o una con ayuda'
  elsewhere: <strong>Ganado</strong> en otro juego
  begun: <strong>Empezado,</strong> aún sin ganar
  medalsNote: 'Repite cuantas veces quieras: se mantiene tu mejor resultado. Si ya viste una pista, una solución o una revisión de una partida del día, ganarla después solo da la medalla Victoria.'
  medalSigns: O P B
  begins: '{game} tiene partidas del día a partir del {first, longDate}.'

stats:
  title: Estadísticas
  description: Tus estadísticas y tu historial de solitario, guardados en tu propio dispositivo.
  emptyPicture: Cuatro ases.
  emptyTitle: Aún no hay partidas
  emptyText: Juega tu primera partida y aquí aparecerán tus victorias, tus rachas y tu progreso.
  allGames: Todos los juegos
  level: Nivel
  allLevels: Todos
  noLevel: Nivel desconocido
  ownLayouts: Tus propios repartos
  byGame: Por juego
  byLevel: Por nivel
  filters: Filtros
  showAll: Ver todo
  period: Periodo
  allTime: Todo
  lastDays: '{days, plural, =1 {Hoy} other {# días}}'
  withHints: Partidas con pistas
  counted: Incluidas
  leftOut: Excluidas
  withoutHelp: Sin pistas
  data: Tus datos
  moreFigures: Más cifras
  onlyWins: Contando solo las victorias
  figure:
    played: Partidas
    won: Ganadas
    win-rate: '% de victorias'
    current-streak: Racha actual
    best-streak: Mejor racha
    time-played: Tiempo de juego
    fewest-moves: Mínimo de jugadas
    best-points: Récord de puntos
    best-time: Mejor tiempo
    median-time: Tiempo habitual
    over-par: Promedio de jugadas sobre el par
    clean-wins: Victorias sin pistas ni deshacer
    races-won: Carreras ganadas
    best-score: Récord
    mean-score: Media
  seconds: '{count} s'
  minutes: '{count} min'
  hours: '{count} h'
  rateNote: >-
    El porcentaje de victorias y las rachas cuentan las partidas ganadas ({won}) y las abandonadas ({lost}). No cuentan
    como derrotas las partidas en curso ni los repartos que se han demostrado imposibles de ganar.
  parNote: Las jugadas sobre el par no incluyen {wins, plural, one {# victoria} other {# victorias}} cuyo par no se conoce.
  movesTimeline: Evolución de las jugadas
  timeline: Evolución de las jugadas sobre el par
  distribution: Victorias según las jugadas sobre el par
  activity: Un año de juego
  column:
    date: Fecha
    overPar: Jugadas sobre el par
    trend: Tendencia
    wins: Victorias
    month: Mes
    days: Días jugados
    games: Partidas
    won: Ganadas
  noWins: Esto se irá llenando a medida que ganes partidas.
  timelineCaption: >-
    {perPoint, plural, =1 {Cada punto es una victoria} other {Cada punto es el promedio de # victorias}}. La línea es la
    tendencia: el promedio de los últimos {trend} puntos. Cuanto más abajo, mejor.
  accuracy: Evolución de la precisión
  accuracyCaption: >-
    {perPoint, plural, =1 {Cada punto es una partida} other {Cada punto es el promedio de # partidas}}: la proporción de tus
    propias jugadas que {adviser, select, coach {mantuvieron tu probabilidad de ganar, según la estimación del entrenador}
    other {no desperdiciaron nada}}. La línea es la tendencia.
  noAccuracy: Esto se va llenando mientras la página está abierta y la aplicación repasa tus partidas terminadas.
  puzzleRating: Destreza en los ejercicios
  ratingCaption: >-
    Tu destreza es de {rating}. Resolviste {solved} de {all} al primer intento. La dificultad de los ejercicios es una
    estimación; no se ha medido con personas.
  toPuzzles: Resolver ejercicios
  distributionCaption: Cuántas victorias quedaron a cada distancia del par. La primera barra es el par o menos.
  activityCaption: Jugaste {days, dayCount} en estos doce meses.
  gamesADay: 'Partidas por día:'
  gamesOnDay: '{date, longDate}: {games, gameCount}'
  longDate: '{date, longDate}'
  shortDate: '{date, shortDate}'
  shortMonth: '{date, datePart, shortMonth}'
  history: Historial
  listLabel: Mostrar
  everyKind: Todos los juegos
  chosenOnly: Juego elegido
  delete: Eliminar
  deleted: >-
    Eliminaste {attempt, theAttempt}{earlier, plural, =0 {} one { y una partida anterior} other { y # partidas anteriores}}.
  outcomeLabel: Resultado
  anyOutcome: Cualquiera
  outcome:
    won: Ganada
    lost: Abandonada
    unfinished: Sin terminar
    playing: En curso
    unwinnable: No se podía ganar
  newer: Más recientes
  older: Más antiguas
  reviewPasted: Pegar jugadas para revisarlas
  rowAction: '{action}: {game}, {attempt}'
  movesAndPar: '{moves, moveCount}, par {par}'
  playedOn: '{date, datePart, briefDate}'
  time: tiempo {time}
  assisted: con ayuda
  undos: '{undos, plural, one {# paso atrás} other {# pasos atrás}}'
  range: '{first}–{last} de {all}'
  count: '{all, plural, =0 {Ninguna partida coincide con estas opciones.} other {{all, gameCount}}}'
  bestsNote: Una victoria con ayuda no cuenta como récord.
  deleteTitle: ¿Eliminar esta partida?
  keepGame: Conservarla
  losesMedal: Perderías tu medalla del {date, shortDate} ({medal, medal}).
  losesStreak: Tu racha quedaría en {current, dayCount}, y tu mejor racha en {best, dayCount}.
  losesTrophy: Perderías el {trophy, trophyName} de {month, datePart, month}.
  notWon: No ganada
  scoreNote: Cuenta toda partida terminada, ganada o no, pero una con ayuda no es récord.
  lowerIsBetter: Cuanto menos, mejor.

data:
  title: Tus datos
  text: >-
    Tus partidas se guardan en este navegador y en los dispositivos que vincules con él. Una copia de seguridad las pone a
    salvo. Al importarla, sus partidas se suman a las que hay aquí.
  exportBackup: Exportar copia
  importBackup: Importar copia
  exportHistory: Exportar historial en CSV
  erase: Borrar todo
  file: Archivo de la copia de seguridad
  progress: Progreso
  eraseTitle: ¿Borrar todo?
  eraseText: >-
    Se borrarán de este navegador todas las partidas, las medallas, las rachas, tu destreza y los ajustes. No se puede
    deshacer, salvo importando una copia de seguridad.
  erasePairedText: >-
    Este dispositivo está vinculado. Puedes borrar solo sus datos, y los demás conservarán sus partidas. O puedes borrar los
    de todos: en cada uno se borrarán la próxima vez que abras la aplicación, en un plazo de 30 días. Ninguna de las dos
    opciones se puede deshacer, salvo
    importando una copia de seguridad.
  eraseNo: Conservar mis partidas
  eraseYes: Borrar
  doing:
    reading: Leyendo el archivo…
    replaying: Reproduciendo las partidas…
    saving: Guardando…
    backup: Creando la copia de seguridad…
    history: Creando el archivo…
    erasing: Borrando…
  nothingChanged: No se cambió nada.
  noFile: No se creó ningún archivo.
  nothingErased: No se borró nada.
  added: '{added, plural, =0 {No hay partidas nuevas.} one {Se añadió # partida.} other {Se añadieron # partidas.}}'
  updated: '{updated, plural, one {Se actualizó # partida.} other {Se actualizaron # partidas.}}'
  alreadyHere: '{alreadyHere, plural, one {# partida ya estaba} other {# partidas ya estaban}} aquí.'
  forked: >-
    {count, plural,
    =1 {{deal, theDeal, start} se continuó de dos formas distintas. Se conservan las dos partidas.}
    other {# partidas se continuaron de dos formas distintas. Se conservan las dos formas de cada una.}}
  removed: '{removed, plural, one {Se quitó # partida} other {Se quitaron # partidas}} que habías eliminado en otro lugar.'
  leftOut: '{leftOut, plural, one {Se omitió # partida} other {Se omitieron # partidas}} que habías eliminado.'
  kept: '{kept, plural, one {Se guardó # partida} other {Se guardaron # partidas}} que solo una versión más reciente de la aplicación puede mostrar.'
  addedTries: '{tries, plural, one {Se añadió # intento de ejercicio.} other {Se añadieron # intentos de ejercicios.}}'
  holdsTries: 'También incluye {tries, plural, one {tu intento de ejercicio} other {tus # intentos de ejercicios}}.'
  restored: '{settings, plural, one {Se restauró # ajuste.} other {Se restauraron # ajustes.}}'
  madeBackup: Se creó una copia de seguridad de {games, gameCount}.
  holdsDamaged: >-
    También contiene {unreadable, plural, one {# registro dañado, que se omitirá} other {# registros dañados, que se omitirán}}
    al importar.
  tooLargeToImport: Ocupa más de 100 MB, que es más de lo que esta versión puede importar.
  madeHistory: Se creó un archivo CSV con tu historial.
  erased: Se borró todo.
  erasedEverywhere: Aquí se borró todo. En tus otros dispositivos se borrará la próxima vez que abras la aplicación.
  problem:
    worker-failed: La aplicación no pudo terminar esto. Recarga la página y vuelve a intentarlo.
    storage-unreachable: No se pudo acceder al almacenamiento.
    storage-blocked: Este navegador bloquea el almacenamiento.
    storage-full: El almacenamiento está lleno.
    storage-newer: Una versión más reciente de la aplicación guardó partidas aquí. Actualiza primero la aplicación.
    storage-damaged: No se pudo leer el almacenamiento.
    file-too-large: 'El archivo es demasiado grande: una copia de seguridad puede ocupar 100 MB como máximo.'
    file-too-intricate: >-
      Este archivo no es una copia de seguridad de SpiderCells. Una copia tiene como máximo 32 niveles de corchetes y llaves,
      dos millones de listas y objetos, y doce millones de valores.
    file-unreadable: No se pudo leer el archivo. Puede que se haya movido o eliminado.
    file-empty: El archivo está vacío.
    file-cut-short: 'El archivo está incompleto: le falta el final. Vuelve a copiarlo o a exportarlo.'
    not-a-backup: Este archivo no es una copia de seguridad de SpiderCells. Elige el archivo .json creado con «Exportar copia».
    not-json: 'La copia de seguridad está dañada: no es un JSON válido.'
    newer-backup: Esta copia de seguridad es de una versión más reciente de SpiderCells. Actualiza la aplicación y luego impórtala.
    bad-section: 'La copia de seguridad está dañada: el campo «{field}» falta o es incorrecto.'
    bad-entry: >-
      No se puede usar {list, select, games {la partida} deals {el reparto resuelto} current {la partida en curso}
      tries {el intento de ejercicio} mistakes {el ejercicio} lineages {el historial de partida} choices {el ajuste}
      measures {el dato de nivel o precisión} other {el desafío}} {entry} de la copia de seguridad.
    repeated-id: La partida {entry} de la copia de seguridad tiene el identificador de una anterior, pero es distinta.
    bad-field: Su campo {field, quoted} falta o es incorrecto.
    no-fields: No tiene campos.
    illegal-step: El paso {at} no está permitido.
    moves-missing: Le faltan algunas jugadas.
    wrong-result: Su resultado no coincide con sus jugadas.
    not-a-win: Sus jugadas no llevan a la victoria.
  bringBack: Recuperar lo que eliminé

sync:
  description: Lleva tus partidas de solitario a tus otros dispositivos, sin crear una cuenta.
  pairingTitle: Sincronizar dispositivos
  state:
    unpaired: >-
      Si vinculas tus dispositivos, tus partidas irán contigo. Deja una a medias en uno y continúala en otro.
      No hace falta ninguna cuenta.
    no-broker: >-
      Este sitio no tiene servidor de vinculación, así que no puede sincronizar dispositivos. Aun así, puedes enviar tus
      partidas a mano.
    connecting: Conectando…
    offline: No hay conexión con el servidor. Tus partidas están a salvo aquí y se enviarán cuando vuelva.
    refused: El servidor rechaza este dispositivo, quizá porque está lleno. Tus partidas están a salvo aquí.
    alone: Aún no se ha unido ningún otro dispositivo.
    receiving: Recibiendo tus partidas. Deja la aplicación abierta en los dos dispositivos.
    sending: Enviando tus últimas jugadas…
    sent: Tus últimas jugadas ya se enviaron. Las partidas antiguas pasan cuando la aplicación está abierta en dos dispositivos a la vez.
  devices: Dispositivos vinculados
  kind:
    iphone: iPhone
    ipad: iPad
    android: Dispositivo Android
    mac: Mac
    windows: Equipo con Windows
    chromebook: Chromebook
    linux: Equipo con Linux
    other: Dispositivo
  openNow: Abierto ahora
  heardJustNow: 'Última conexión: ahora mismo'
  lastHeard: 'Última conexión: {when}'
  games: '{games, gameCount}'
  pairADevice: Vincular un dispositivo
  scan: >-
    Apunta a este código con la cámara del otro dispositivo, o abre allí el enlace. En la aplicación instalada, pega el
    enlace en esta página.
  pairingCode: Código QR de vinculación
  pairingLink: Enlace de vinculación
  keepSecret: Quien tenga este enlace puede ver y cambiar tus partidas. No lo compartas.
  joinTitle: ¿Vincular este dispositivo?
  joinText: >-
    Las partidas de aquí y las del dispositivo que creó el enlace se juntarán y se mantendrán sincronizadas. Quien tenga el
    enlace puede verlas y cambiarlas, así que usa solo un enlace tuyo.
  leavesEarlier: Este dispositivo perderá su vinculación actual.
  alreadyPaired: Este dispositivo ya está vinculado
  openElsewhere: Abre el enlace en el dispositivo que quieres añadir.
  pair: Vincular
  unpair: Desvincular
  unpairTitle: ¿Dejar de sincronizar?
  unpairText: >-
    Cada dispositivo conserva las partidas que tiene. Elige «Todos los dispositivos» si perdiste uno o si otra persona tiene
    el enlace. Después podrás volver a vincularlos con un enlace nuevo.
  stayPaired: No desvincular
  thisDevice: Este dispositivo
  allDevices: Todos los dispositivos
  unpairing: Desvinculando…
  ended:
    old-link: Ese enlace ya no funciona. Crea uno nuevo en tu otro dispositivo.
    unpair: Este dispositivo ya no está vinculado. Sus partidas se quedan aquí.
    erase: Aquí se borró todo, como pediste en otro dispositivo.
    full: No se pudo vincular este dispositivo porque ya hay otros ocho vinculados.
  playedElsewhere: '{attempt, theAttempt, start} se está jugando en tu otro dispositivo.'
  goToIt: Ir a esa partida
  byHandTitle: Enviar partidas a mano
  sendText: Haz un único envío de todas tus partidas, en un archivo o copiándolas. Se sumarán a las que tenga el otro dispositivo.
  send: Enviar mis partidas
  copy: Copiar
  saveFile: Guardar en un archivo
  copied: Partidas copiadas. En la otra aplicación o navegador, elige «Traer mis partidas» y luego «Pegar».
  saved: Archivo guardado. En el otro dispositivo, abre esta página y elige ese archivo.
  bringTitle: Traer mis partidas
  paste: Pegar
  chooseFile: Elegir un archivo
  pasteLabel: O pega aquí tus partidas o un enlace
  pasteByHand: Pégalo directamente en el recuadro.
  bring: Traer
  carryTitle: Llevar una sola partida
  carryText: Un enlace o un código QR lleva una partida en curso a otro dispositivo.
  carry: Crear enlace
  attempt: '{attempt, attempt, start}'
  gameLink: Enlace a la partida
  gameCode: Código QR de la partida
  openGameLink: >-
    {hasCode, select,
    true {Apunta a este código con la cámara del otro dispositivo, o abre allí el enlace.}
    other {Abre este enlace en el otro dispositivo. La partida es demasiado larga para un código QR.}}
  playHere: Jugarla aquí
  problem:
    newer: Uno de tus dispositivos tiene una versión más reciente de SpiderCells. Actualiza la aplicación aquí.
    refused: Algo que llegó de otro dispositivo no se pudo usar y se omitió. Actualiza la aplicación en todos tus dispositivos.
    too-long: Una partida tiene demasiadas jugadas para enviarla así. Para llevártela, envía tus partidas a mano.
    too-long-for-link: Esta partida tiene demasiadas jugadas para un enlace. Envía tus partidas a mano.
    bad-pairing-link: Este enlace de vinculación está dañado o cortado. Vuelve a copiarlo de tu otro dispositivo.
    bad-game-link: Este enlace a una partida está dañado o cortado. Vuelve a copiarlo de tu otro dispositivo.
    not-games: Eso no son tus partidas ni un enlace de SpiderCells. En el otro dispositivo, elige «Enviar mis partidas» y luego «Copiar».
  untold: No hay conexión con el servidor, así que aún no se avisó a tus otros dispositivos. Vuelve a abrir la aplicación aquí cuando la haya.
  seeWhich: Puedes ver qué dispositivos faltan por borrar.
  notYetErased: Aún sin borrar
  notYetUnpaired: Aún sin desvincular
  awaited: Cada dispositivo sigue en esta lista hasta que responda, y con una versión anterior de la aplicación no puede hacerlo. Cada vez que esté abierta aquí, volverá a avisar, hasta el {date, longDate}.
  stopWaiting: Dejar de esperar
  stopWaitingText: Este dispositivo dejará de avisarles. El que no se haya enterado podría conservar sus partidas y seguir vinculado con los demás.
  remove: Quitar
  removeTitle: ¿Quitar este dispositivo?
  removeText: Conserva sus partidas, y tus otros dispositivos ya no recibirán nada de él. Quizá aún pueda leer las de ellos, así que, si otra persona puede tenerlo, mejor desvincula todos los dispositivos.
  title: Otros dispositivos

looks:
  choosePhoto:
    back: Para las cartas
    table: Para la mesa
  removePhoto:
    back: Quitar la foto de las cartas
    table: Quitar la foto de la mesa
  photoLimit: Hasta {most} MB.
  photoStays: 'Tus fotos se quedan en este dispositivo: no se sincronizan ni van en la copia de seguridad.'
  problem:
    too-large: Ese archivo ocupa más de {most} MB. Elige una foto más pequeña.
    too-many-pixels: Esa foto tiene más de {most} megapíxeles. Elige una más pequeña.
    no-picture: Ese archivo no es una imagen que este navegador pueda abrir. Elige una foto JPEG o PNG.
  noRoom: No se pudo guardar la foto porque el almacenamiento de este navegador está lleno o bloqueado.

settings:
  play: Juego
  lead:
    usual: Lo habitual
    points: Puntos
    moves: Jugadas
    time: Tiempo
    nothing: Nada
  browsersLanguage: El del navegador
  label:
    language: Idioma
    simple: Modo sencillo
    englishLetters: Letras inglesas en las cartas
    face: Cara de las cartas
    pattern: Reverso de las cartas
    texture: Mesa
    table: Color de la mesa
    back: Color del reverso
    largeIndices: Números y palos más grandes
    fourColours: Baraja de cuatro colores
    highContrast: Alto contraste
    leftHanded: Mesa para zurdos
    hideClock: Ocultar el reloj
    speed: Velocidad de animación
    sounds: Sonidos
    haptics: Vibración
    tapToSelect: Un toque elige, otro coloca
    lead: Sobre las cartas, mostrar primero
    autoplay: Subir cartas automáticamente
    indicator: Mostrar si aún puedo ganar
    chance: Mostrar mi probabilidad de ganar
    anyDeal: Permitir cualquier reparto
    noShortcuts: Ignorar las teclas de letras y números
  meaning:
    simple: Cartas del mayor tamaño, tres botones y repartos fáciles, sin reloj ni marcadores.
    englishLetters: A, J, Q y K, en lugar de las de tu idioma.
    largeIndices: Más fáciles de leer, sin dibujos en las cartas.
    fourColours: Palos en rojo y naranja frente a palos en negro y azul.
    highContrast: Bordes marcados y una franja en las cartas rojas para reconocerlas sin depender del color.
    leftHanded: El mazo, las celdas y las bases cambian de lado. «Deshacer» queda bajo tu pulgar izquierdo.
    hideClock: El tiempo se sigue contando y se muestra cuando ganas.
    sounds: El sonido suave de las cartas sobre el tapete.
    haptics: Una vibración ligera con cada jugada.
    tapToSelect: Si lo desactivas, un toque envía la carta a su mejor lugar.
    autoplay: Las cartas que ya no hacen falta suben solas a su base.
    indicator: Ganable, perdida o incierta, según la máquina, que ve todas las cartas. Cuenta como ayuda.
    chance: En los juegos con cartas ocultas, lo que estima el entrenador con las cartas que tú ves, en lugar del veredicto de la máquina. No se muestra en los juegos en que no es fiable. También cuenta como ayuda.
    anyDeal: Si lo desactivas, solo salen repartos en los que está demostrado que se puede ganar.
    noShortcuts: Las flechas y Enter siguen funcionando.
  value:
    green: Verde
    blue: Azul
    wine: Vino
    night: Noche
    sand: Arena
    red: Rojo
    black: Negro
    ivory: Marfil
    large: Letra grande
    classic: Clásica
    web: Telaraña
    lattice: Rombos
    waves: Olas
    rosette: Rosetón
    tartan: Tartán
    plain: Lisa
    felt: Fieltro
    linen: Lino
    wood: Madera
    damask: Damasco
    photo: Tu propia foto
    slow: Lenta
    normal: Normal
    fast: Rápida
    none: Ninguna
  heldStill: Tu dispositivo pide reducir el movimiento, así que las cartas no se animan.
  cannotVibrate: Este navegador no admite la vibración.

bank:
  playMoney: Es dinero de juego. Nunca se gana ni se pierde nada real.
  resetTitle: ¿Poner la banca a cero?
  resetText: Vuelve a 0 y cuenta las partidas que empieces a partir de ahora. Tu historial se conserva.
  resetYes: Poner a cero

simple:
  leave: Salir del modo sencillo
  leaveTitle: ¿Salir del modo sencillo?
  leaveText: Vuelven el menú, el reloj y los marcadores, y las cartas son un poco más pequeñas. Tu partida se conserva.
  stay: Seguir en modo sencillo
  leaveYes: Salir
  newTitle: ¿Empezar una partida nueva?
  newText: Esta partida aún no ha terminado.
  lost: Por este camino no sale. Le pasa a todo el mundo.
  noWayOn: Parece que desde aquí no se puede seguir. Le pasa a todo el mundo.
  goBack: Volver a donde puedo ganar
  wentBack: Desde aquí puedes ganar. Prueba otra jugada o pulsa «Pista».
  noWayBack: No se encontró cómo ganar esta partida. Prueba con una nueva.
  notYourGame: Tu juego de siempre es {name}.
  putAside: Tu partida anterior quedó guardada.

setup:
  description: Elige un juego, un idioma y un aspecto, y obtén un enlace que deja SpiderCells así en otro dispositivo.
  intro: Elige lo mejor para esa persona y abre el enlace en su dispositivo. Solo cambia estos ajustes, y no toca sus partidas.
  linkTitle: Su enlace
  scan: Apunta a este código con la cámara de su dispositivo, o envíale el enlace.
  qrCode: Código QR del enlace
  doneTitle: Todo listo
  doneText: El enlace aplicó estos ajustes en este dispositivo. Tus partidas siguen como estaban.
  row: '{name}: {value}'
  isOn: Sí
  isOff: 'No'
  installText: Instala la aplicación y se abrirá en este juego desde su propio icono.
  badLink: Este enlace está dañado o incompleto, así que no se ajustó nada. Pide el enlace otra vez.
  badValue: '{text, quoted} no es una opción de {option}.'

install:
  title: Instalar SpiderCells
  subtitle: Tendrá su propio icono y se abrirá sin conexión.
  appleShare: Toca <share/> <strong>Compartir</strong> en la barra o el menú del navegador.
  appleAdd: Desliza hacia abajo y toca <plus/> <strong>Añadir a pantalla de inicio</strong> (o <strong>Agregar a Inicio</strong>).
  appleConfirm: Toca <strong>Añadir</strong> (o <strong>Agregar</strong>).
  startsEmpty: >-
    La aplicación instalada empieza sin partidas ni ajustes. Para llevarte los tuyos, cópialos antes. Después, la aplicación
    te ofrecerá traerlos.
  openMenu: Abre el menú del navegador.
  choose: >-
    Elige <strong>Instalar</strong>, <strong>Añadir a pantalla de inicio</strong> o <strong>Añadir al Dock</strong> (puede
    decir «Agregar»).
  bookmark: Si no aparece ninguna de estas opciones, guarda esta página en favoritos.
  insecure: Esta dirección no es https, así que el navegador no guardará la aplicación para usarla sin conexión.

invite:
  title: Desafiar a un amigo
  yourName: Tu nombre
  link: Enlace
  nameless: Un amigo
  shared: ¿Puedes ganar este reparto en menos jugadas?
  holds: >-
    {others, plural,
    =0 {El enlace lleva este reparto y tu victoria en {moves, moveCount}.}
    one {El enlace lleva este reparto, tu victoria en {moves, moveCount} y # resultado más.}
    other {El enlace lleva este reparto, tu victoria en {moves, moveCount} y # resultados más.}}
    Tu amigo verá la cifra que debe batir{assisted, select, true { y que tuviste ayuda} other {}}, pero no las jugadas.
  problem:
    win-too-long: En un enlace cabe una victoria de hasta {most} jugadas.
    name-too-long: Ese nombre es demasiado largo. Puede tener {most} caracteres como máximo.
    no-name: Escribe tu nombre para que los demás sepan quién eres.

race:
  description: Compite con hasta once amigos en un mismo reparto de solitario, por hacer menos jugadas o por terminar antes.
  badLink: Este enlace no se puede abrir
  liveRoom: Sala en vivo
  joinRoom: Entrar en la sala {code}
  liveText: 'Hasta doce jugadores reciben el mismo reparto. Tú eliges quién gana: quien haga menos jugadas o quien termine antes.'
  backToRoom: Volver a la sala {code}
  create: Crear sala
  codeLabel: O el código de la sala de un amigo
  join: Entrar
  looking: Buscando la sala…
  making: Creando la sala…
  linksStillWork: Los enlaces de desafío siguen funcionando.
  challengeLinks: Enlaces de desafío
  challengeText: >-
    No hace falta jugar a la vez. Gana cualquier partida y pulsa «Desafiar a un amigo». Recibirá el reparto y tu número de
    jugadas para batirlo, y podrá reenviar el enlace con los dos resultados.
  useLastWin: Usar mi última victoria
  noWinYet: Aún no tienes victorias. Gana cualquier partida y luego pulsa «Desafiar a un amigo».
  problem:
    no-code: Escribe el código de la sala. Es algo como 7K3QP-9XM2A.
    not-a-code: '{text, quoted} no es un código de sala. Un código tiene diez letras y cifras, como 7K3QP-9XM2A.'
    offline: No tienes conexión, o no se puede acceder al sitio. Las salas en vivo necesitan conexión.
    no-broker: Este sitio no tiene servidor de carreras, así que no hay salas en vivo.
    no-such-room: No hay ninguna sala con el código {room}. Compruébalo o pide otra vez el enlace.
    turned-away: 'El servidor rechazó la conexión. Puede que esté lleno: inténtalo más tarde.'
    broker-unreachable: No se puede acceder al servidor de las salas en vivo. Comprueba tu conexión y vuelve a intentarlo.
    needs-update: Alguien de esta sala tiene una versión más reciente de SpiderCells. Actualiza la aplicación para competir.
    room-full: Esta sala está llena, incluso para mirar.
    newer-challenge: Este desafío es de una versión más reciente de SpiderCells. Actualiza la aplicación y vuelve a abrirlo.
    challenge-cut-short: >-
      Este enlace está cortado: le falta el final. Algunas aplicaciones de chat cortan los enlaces largos. Pídelo otra vez,
      quizá por correo electrónico.
    too-many-results: 'Este enlace está dañado: contiene más de {most} resultados.'
    no-results: 'Este enlace está dañado: ninguno de sus resultados acaba en victoria al reproducirlo.'
  connection:
    connecting: Conectando…
    online: Con conexión
    offline: Sin conexión, reintentando
    refused: Conexión rechazada por el servidor, reintentando
  wentOffline: 'Sin conexión. Sigue jugando: tus jugadas se enviarán cuando vuelva.'
  invite: Invitar a amigos
  qrCode: Código QR del enlace de la sala
  roomCode: Código de la sala
  shared: Juega conmigo una carrera de solitario.
  loopback: >-
    Esta dirección solo funciona en este equipo. Para otros dispositivos, inicia el servidor con <code>--host 0.0.0.0</code>
    y abre la dirección de red que muestre.
  leave: Salir de la sala
  elsewhereTitle: Esta sala está abierta en otra pestaña
  elsewhereText: Tu lugar y tus jugadas están ahora allí.
  useHere: Usarla aquí
  players: Jugadores
  nameless: Jugador
  you: ' (tú)'
  seats: '{taken} de {all} lugares'
  presence:
    left: Salió
    away: Ausente
    watching: Mirando
  wins: '{wins, plural, =0 {} one {# victoria} other {# victorias}}'
  terms: La próxima ronda
  winner: Quién gana
  goal: '{timed, select, true {Primero en terminar} other {Menos jugadas}}'
  timeLimit: Tiempo límite
  minutes: '{minutes} min'
  allowUndo: Permitir deshacer
  start: Empezar
  rematch: Revancha
  startNote:
    dealing: Buscando un reparto que se pueda ganar…
    no-seat: No quedan lugares, así que estás mirando. El próximo que quede libre será tuyo.
    podium: En un momento podrá empezar la revancha.
    round-is-on: La próxima ronda podrá empezar cuando acabe esta, o cuando todos los que siguen jugando lleven un minuto ausentes.
    unknown-game: Esta versión de la aplicación no tiene el juego elegido. Actualízala.
    offline: Para empezar hace falta conexión.
    others-away: Los que siguen jugando están ausentes. Puedes terminar la ronda; una revancha también la termina.
    alone: No hay nadie más aquí. Invita primero a tus amigos.
  noDeal: No se encontró ningún reparto. Vuelve a intentarlo.
  cutShortTitle: ¿Terminar esta ronda?
  cutShortText: Los ausentes no han terminado. Si alguno ya ganó, su victoria contará cuando llegue.
  cutShortNo: Seguir esperando
  cutShortYes: Continuar
  endRound: Terminar la ronda
  earlierRounds: Rondas anteriores
  lateWin: >-
    La clasificación de la ronda {round} ha cambiado.
    {isOwn, select, true {Tu victoria} other {Una victoria de {name}}} llegó tarde: {result}, puesto {place, ordinal}.
  thisRound: Esta ronda
  roundName: Ronda {round} · {game}
  timeLeft: · quedan <time/>
  placeNote: No hace falta que esperes. Tu puesto aparecerá en tu historial.
  podium: Podio
  place: '{place, ordinal}'
  headline:
    won: 'Primer puesto: {leaders, leaders}, con {moves, moveCount}'
    finishedFirst: 'Primer puesto: {leaders, leaders}, en {time}'
    nobody: Nadie terminó
    waiting: Esperando a {players, plural, one {# jugador} other {# jugadores}}
    watching: Estás mirando
  roundOver: Terminó la ronda {round}.
  lastMinute: Queda menos de un minuto.
  playAlone: Jugar el reparto {deal} por tu cuenta
  reviewOwn: Revisar tu partida
  reviewOf: Revisar la partida de {name}
  notSaved: Esa partida no se pudo guardar, así que no tiene enlace.
  standings: Clasificación
  state:
    playing: '{percent}%'
    finished: Terminó
    out-of-time: No terminó
    gave-up: Abandonó
    invalid: No válida
    absent: No empezó
    away: Ausente
    assisted: Con ayuda
  fewestWins: >-
    Gana quien haga menos jugadas.
    {hasUndo, select, true {Las que deshagas no cuentan.} other {Todas cuentan, así que mira bien antes de mover.}}
  firstWins: Gana quien termine antes, haga las jugadas que haga.
  concedeTitle: ¿Abandonar esta ronda?
  concedeText: Podrás mirar a los demás y volver a jugar en la próxima ronda.
  linkLabel: O pega un enlace que te enviaron
  openLink: Abrir
  notOurLink: Ahí no hay ningún enlace de SpiderCells. Vuelve a copiar el enlace completo.

challenge:
  title: Desafío
  you: Tú
  thisTry: Este intento
  opening: 'Mejor victoria en este reparto: {leaders, leaders}, con {moves, moveCount}. ¿Puedes ganar con menos?'
  leftOut: >-
    {count, plural,
    one {Se omitió # resultado del enlace que no acaba en victoria al reproducirlo.}
    other {Se omitieron # resultados del enlace que no acaban en victoria al reproducirlos.}}
  finished: Terminaste
  youTook: Necesitaste {moves, moveCount}.
  leaders: 'En primer lugar: {leaders, leaders}, con {moves, moveCount}.'

review:
  title: Revisión
  description: Reproduce una partida de solitario y mira dónde estuvo el error.
  table: Mesa
  name: '{game} · {deal, dealName, start}'
  nameSaid: '{game} · {deal, dealName, start}.'
  welcomeTitle: Revisar una partida
  welcomeText: Reproduce cualquier partida jugada a jugada y mira dónde estuvo el error.
  fromHistory: Elegir de tu historial
  notStoredTitle: Esa partida no está aquí
  notStored: El enlace es de una partida que no está guardada en este dispositivo.
  keptMoves: La revisión incluye lo anterior, {moves, moveCount}.
  notYet: Todavía no
  backToGame: Volver a la partida
  refusal:
    racing: Juegas este reparto en una carrera, así que no se puede revisar hasta que termines.
    declined: No se mostró nada, así que nada cuenta como ayuda. Puedes volver a abrir esto cuando quieras.
  askTitle: Una revisión cuenta como ayuda
  stake:
    medal: >-
      Esta es una partida del día, y la revisión muestra cómo ganarla. Si la ganas después, contará como victoria con ayuda y solo
      dará la medalla más baja. Conservas tu racha y cualquier medalla que ya tengas.
    challenge: La revisión muestra cómo ganar este reparto. Si después intentas su desafío, se marcará como jugado con ayuda.
    game: No has terminado esta partida, y la revisión muestra cómo ganarla. Tu victoria no contaría como récord personal.
  askYes: Revisar
  marked: No has ganado este reparto, así que ganarlo no contará como récord personal.
  onlyReplay: Esto es una repetición. Para seguir jugando tú, pulsa «Probar aquí».
  stopped: El análisis se detuvo antes de terminar.
  tryAgain: Reintentar
  wonHere: Aquí la partida ya está ganada. Retrocede primero.
  copied:
    game: Se copió el enlace a la partida.
    move: Se copió el enlace a la jugada {move}.
    end: Se copió el enlace al final de la partida.
  legend: La flecha blanca es la jugada que se hizo, y la dorada, la de la máquina.
  keys: >-
    Con teclado, <kbd>Izquierda</kbd> y <kbd>Derecha</kbd> van paso a paso, <kbd>Inicio</kbd> y <kbd>Fin</kbd> saltan, y
    <kbd>Espacio</kbd> reproduce.
  pasteTitle: Revisar una lista de jugadas
  pasteMoves: Jugadas, como 1a 1b 31 26v4, o una solución publicada
  reading:
    microsoft: La lista se leyó suponiendo que las cartas suben solas a las bases, según la regla de Microsoft.
    raymond: La lista se leyó suponiendo que las cartas suben solas a las bases, según la regla de Raymond, más atrevida que la de Microsoft.
    cautious: La lista se leyó suponiendo que las cartas suben solas a las bases y que los doses esperan a los dos ases del otro color.
    runs: La lista se leyó suponiendo que una jugada a una columna vacía lleva una escalera, y no una sola carta.
  movesMade: Jugadas hechas
  scrubbed: '{made} de {all}'
  counter: '{made} / {all}'
  back: Atrás
  next: Avanzar
  speed: Velocidad
  speedValue: '{speed, select, half {½} other {{speed}}}×'
  tryFromHere: Probar aquí
  analysis: Análisis
  analysing: Analizando, {percent}%
  turningPoint: Ver esa posición
  practise: Practicar {count, plural, one {este error como ejercicio} other {# errores como ejercicios}}
  story:
    won: Ganada en {moves, moveCount}.
    won-on-par: Ganada en {moves, moveCount}. No se puede ganar en menos.
    won-over-par: Ganada en {moves, moveCount}, {over} más que el par, que es {par}.
    won-longer: Ganada en {moves, moveCount}. La victoria más corta encontrada es de {best}.
    won-unbeaten: Ganada en {moves, moveCount}. La máquina no encontró nada más corto.
    still-winnable: Esta partida aún se puede ganar.
    dead-deal: Este reparto no se puede ganar, así que no se perdió por ninguna jugada.
    lost-by-move: La jugada {move} costó la partida. Hasta entonces se podía ganar.
    searching: Buscando la última posición desde la que se puede ganar…
    no-win-found: La máquina no encontró cómo ganar desde ninguna posición.
    last-winnable: >-
      La última posición desde la que se sabe que se puede ganar es {made, plural, =0 {la inicial} other {la que sigue a la jugada {made}}}.
    loss-unproved: No está demostrado que la partida esté perdida.
    proved-lost: Está demostrado que la partida está perdida {made, plural, =0 {desde el principio} other {tras la jugada {made}}}.
  position:
    won: La partida está ganada.
    lost: Desde esta posición no se puede ganar.
    unknown: La máquina no sabe si se puede ganar.
    analysing: Analizando…
    shortest: La victoria más corta requiere {left, moveCount} más.
    known: Se conoce una victoria en {left, moveCount} más.
  caption:
    move: 'Jugada {turn}: {move}'
    cost: 'Jugada {turn}: {move}; {cost, plural, =0 {no costó nada} other {costó {cost, moveCount}}}'
    losing: 'Jugada {turn}: {move}; costó la partida'
    stops: La partida se detiene aquí, tras {moves, moveCount}.
    branch: El camino de la máquina desde la jugada {turn}
    better: 'Mejor: {move}; gana en {left} más'
    solver: 'Máquina: {move}; gana en {left} más'
  cost: costó {cost, moveCount}
  lostTheGame: costó la partida
  lostMark: pierde
  accuracy: Precisión
  wasted: Jugadas de más
  faultless: '{faultless} de {judged, moveCount} no {faultless, plural, one {costó} other {costaron}} nada.'
  unproved: 'No se pudo demostrar cuánto {count, plural, one {costó otra jugada} other {costaron otras # jugadas}}.'
  hintedLeftOut: '{count, plural, one {Una jugada siguió una pista y no se cuenta} other {# jugadas siguieron pistas y no se cuentan}}.'
  toCosts: Ver el gráfico y las jugadas más costosas
  chartTitle: Jugadas de más, paso a paso
  chart: 'Gráfico de las jugadas de más: {wasted}, a causa de {moves, moveCount}.'
  lostFrom: La partida está perdida desde la jugada {move}.
  firstMove: Jugada 1
  costliest: Momentos más costosos
  moves: Jugadas
  solversLine: Camino de la máquina

list:
  of:
    list-too-long: 'La lista es demasiado larga: el límite es de 4 MB.'
    no-moves-given: La lista no tiene jugadas.
    unknown-form: 'La lista tiene un formato desconocido: la línea {line} dice {text, quoted}. Escribe jugadas como 1a 26v4, o una solución de Freecell Solver o Patsolve.'
    bad-line: Parece una solución de {program}, pero no se puede leer la línea {line}, {text, quoted}.
    other-position: La posición de la línea {line} no es la de la mesa. Comprueba el juego y el reparto.
    not-on-top: Ninguna columna tiene {text, quoted} encima.
    none-empty: '{kind, select, cell {No hay ninguna celda libre.} pile {No hay ninguna columna vacía.} other {}}'

coachReview:
  caveat: El entrenador solo ve las cartas que tú viste. Sus probabilidades son estimaciones.
  legend: La flecha blanca es la jugada que se hizo, y la dorada, la del entrenador.
  standing: Desde aquí, el entrenador estima una probabilidad de alrededor del {percent}%.
  ended: El entrenador no ve cómo seguir desde la última posición.
  found: >-
    {count, plural, =0 {Ninguna decisión fue un error claro.} one {Una decisión salió cara.} other {# decisiones salieron caras.}}
  badLuck: 'Las opciones casi se perdieron antes de cualquier error claro, sobre todo por mala suerte. Lo peor fue lo que mostró la jugada {turn}, que las bajó del {before}% al {after}%.'
  toChances: Ver el gráfico, las decisiones y la suerte
  chartTitle: Probabilidad de ganar, jugada a jugada
  chart: Gráfico de la probabilidad estimada de ganar, del {first}% al {last}%.
  costlyCount: Decisiones costosas
  sound: >-
    {sound} de {judged, moveCount} {sound, plural, one {mantuvo} other {mantuvieron}} la probabilidad más o menos tan alta
    como lo habría hecho el entrenador.
  decisions: Las decisiones más costosas
  instead: El entrenador jugaría {move}.
  swing: 'del {before}% al {after}%'
  mark: −{points}
  luck: La suerte de las cartas
  turn:
    luckiest: El momento de más suerte. Las cartas que salieron aumentaron tu probabilidad.
    unluckiest: El momento de peor suerte. Nadie podía saber lo que iba a salir.
  costly: 'Jugada {turn}: {move}; la probabilidad bajó al {after}%'
  agrees: Probabilidad del {percent}%. El entrenador coincide.
  prefers: 'Probabilidad del {percent}%. Entrenador: {move}'
  plan: Plan del entrenador
  branch: El plan del entrenador desde la jugada {turn}
  inWords:
    why: En este juego son demasiado imprecisas para darlas en cifras.
    badLuck: Las opciones casi se perdieron antes de cualquier error claro, sobre todo por mala suerte. Lo peor fue lo que mostró la jugada {turn}.
    toChances: Ver las decisiones y la suerte
    mark: costosa
    costly: 'Jugada {turn}: {move} salió cara'
    agrees: El entrenador coincide.
    prefers: 'Entrenador: {move}'

lesson:
  title: Una lección de un minuto
  description: Aprende el solitario SpiderCells en cinco jugadas.
  needsScript: La lección necesita JavaScript.
  lesson: Lección
  opening: Cinco jugadas
  skip: Saltar
  play: Jugar de verdad
  progress: Paso {step} de {all}
  done: Lección terminada
  heading:
    build: De mayor a menor, alternando colores
    cell: Usa una celda
    run: Mueve una escalera larga
    gap: Ocupa una columna vacía
    win: Gana con las celdas vacías
    won: ¡Ganaste!
  text:
    build: Pon el 7 rojo sobre el 8 negro. Arrástralo hasta ahí o simplemente tócalo.
    cell: Las columnas marcadas están en orden, pero el 2 desordena la suya. Llévalo a una celda, donde cabe una carta cualquiera.
    run: Una escalera, por larga que sea, es una jugada. Lleva el 10 rojo, con todas sus cartas, a la jota negra.
    gap: En ella cabe cualquier carta o escalera. Lleva ahí el rey rojo, con su reina.
    win: Cada columna es ya una escalera, así que solo falta la celda. Pon el 2 sobre el 3 negro para ganar.
    won: Una partida de verdad tiene las 52 cartas. Ordénalas con las menos jugadas que puedas. El «par» es el mínimo posible.
  keys: >-
    Con teclado, pulsa {from}{takesTwo, select, true {, luego Arriba y luego {to}} other { y luego {to}}}.

about:
  description: Qué guarda SpiderCells, quién hizo sus partes y cómo informar de un problema.
  version: Versión <version/>
  promise: >-
    Un solitario que dice la verdad. Salvo que permitas cualquier reparto, solo reparte partidas que ya ha ganado. Una pista
    lleva a la victoria, o te avisa de que no lo garantiza. No hay anuncios, cuentas ni rastreo.
  wrongTitle: ¿Algo falla?
  wrongText: >-
    El informe incluye la versión, tu navegador, el tamaño de la pantalla, los ajustes de aspecto y enlaces a tu última
    partida. Al copiarlo no se envía nada: tú eliges dónde pegarlo.
  copyReport: Copiar un informe del problema
  reportCopied: Informe copiado. Pégalo en un mensaje.
  contact: Contacto
  report:
    version: SpiderCells {version}
    browser: 'Navegador: {browser}'
    screen: 'Pantalla: {width}x{height} a {ratio}x, {isInstalled, select, true {aplicación instalada} other {aplicación sin instalar}}'
    look: 'Ajustes: {look}'
    usualLook: 'Ajustes: el aspecto habitual'
    game: 'Partida: {link}'
    noGame: 'Partida: ninguna todavía'
    moves: 'Jugadas: {link}'
    prompt: 'Qué falló:'
  storedTitle: Qué se guarda y dónde
  storedHere: >-
    <strong>En este navegador:</strong> tus partidas, intentos de ejercicios, ajustes, nombre en las carreras, claves de salas
    y de vinculación, y lo que la máquina ha calculado (en IndexedDB, con unas pocas notas en el almacenamiento local), además
    de una copia de la aplicación para usarla sin conexión. No hay cookies.
  storedOnServer: >-
    <strong>En el servidor de carreras,</strong> solo si entras en una sala en vivo: tu nombre, tu progreso y las jugadas de
    tus victorias, cifrados con el código de la sala. Se marcan para caducar al cabo de un día. Si sales antes de que acabe
    una ronda, la página «Progreso» le pide tu puesto. Como cualquier servidor, ve tu dirección de red.
  storedWhenPaired: >-
    <strong>En el mismo servidor,</strong> solo si vinculas dispositivos: tus partidas, ejercicios y ajustes recientes,
    cifrados con una clave que solo tienen el enlace de vinculación y tus dispositivos. Se marcan para caducar a los 30 días.
    El servidor ve cuándo juegas, pero no a qué.
  storedInLinks: >-
    <strong>En un enlace que compartas:</strong> el reparto y, si es una revisión, un desafío o una partida en curso, tus
    jugadas. Un desafío lleva también tu nombre. Un enlace de vinculación permite a quien lo tenga ver y cambiar todas tus
    partidas.
  clearing: >-
    Si borras los datos de este navegador, se borran tus partidas. Safari puede hacerlo tras una semana sin usar la
    aplicación, salvo que esté instalada.
  backUp: Guardar una copia de tus datos o borrarlos
  translationsTitle: Traducciones
  translationsText: >-
    La aplicación se escribió en inglés. Los demás idiomas son traducciones hechas y revisadas por un modelo de inteligencia
    artificial, no por un hablante nativo. Si alguna palabra está mal, avísanos como se indica arriba. Cada idioma es un
    archivo de texto del código fuente de la aplicación, y allí docs/messages.md explica cómo corregir uno o añadir otro.
  creditsTitle: Créditos y licencias
  work:
    courts: Figuras de la baraja
    typeface: Tipografía Outfit
    icons: Iconos
    charts: Gráficos
    rating: Destreza en los ejercicios
    offline: Uso sin conexión
    saving: Partidas guardadas
    background: Tareas en segundo plano
    screens: Pantallas y textos
    packing: Compresión
    races: Carreras y vinculación
  lineage: Los números de reparto son los de Microsoft FreeCell, y la notación es la de Freecell Solver.
  licences: Leer las licencias

notFound:
  title: Página no encontrada
  description: No hay ninguna página en esta dirección. Tus partidas están a salvo.
  picture: Un cuatro, un lugar vacío y otro cuatro.
  caption: Este lugar está vacío.

rules:
  title: Cómo se juega a {family}
  play: Jugar a {family}
  otherGames: Otros juegos
  table: La mesa
  winning: Cómo se gana
  strategy: Estrategia
  autoplay: Cartas que suben solas
  autoplayWhich: >-
    Después de cada jugada tuya, los ases y los doses suben a las bases. También sube cualquier carta si ya están allí las dos
    del valor inmediato inferior y del otro color.
  autoplayHow: >-
    Cada una cuenta como una jugada, y «Deshacer» las devuelve junto con la tuya. Para subirlas tú, desactiva
    <em>Subir cartas automáticamente</em> en Ajustes. Cuando todas pueden subir directamente, la partida termina sola.
  controls: Cómo mover las cartas
  control:
    drag: <strong>Arrastra</strong> una carta, y las que tiene encima irán con ella. Los lugares que la admiten se iluminan.
    tap: >-
      <strong>Toca</strong> una carta para enviarla a su mejor lugar. Tócala otra vez enseguida, donde haya quedado, para
      probar el siguiente; sigue siendo una sola jugada. Si prefieres elegir tú, activa <em>Un toque elige, otro coloca</em>
      en Ajustes.
    tall: Si una columna se alarga tanto que no se lee bien, tócala y se desplegará.
    keys: Con <strong>teclado</strong>, usa las flechas y Enter. La tecla <kbd>?</kbd> muestra las demás.
  undo: >-
    <strong>Deshacer</strong> retrocede tanto como quieras y resta la jugada de tu cuenta. Cada jugada se guarda en este
    dispositivo, así que puedes dejarlo en cualquier momento.
  help: Si quieres ayuda
  hiddenCards: Solo se reparten partidas que la máquina ya ha ganado. Un reparto es Fácil, Medio o Difícil según lo bien que salga jugando sin ver las cartas ocultas. Elige el nivel en el menú.
  openCards: El <strong>par</strong> es la victoria más corta que encontró la máquina, y puede haber otra más corta. Un reparto es Fácil, Medio o Difícil según lo pronto que una búsqueda breve, sin previsión, dé con una victoria. Elige el nivel en el menú.
  onlyIn: 'Juego de {variant}: {sentence}'
  dealt:
    faceUp: Se reparten {cards} cartas boca arriba en {piles} columnas.
    topsUp: Se reparten {cards} cartas en {piles} columnas, con solo la última de cada una boca arriba.
    someDown: Se reparten {cards} cartas en {piles} columnas, y {faceDown} de las cartas quedan boca abajo.
    uneven: Las columnas tienen de {least} a {most} cartas.
    toReserve: Otras {count} forman la reserva, con solo la de arriba a la vista.
    toFoundation: Una carta empieza la primera base.
    toStock: Las otras {count} esperan en el mazo.
    toCells: Las otras {count} empiezan en las celdas.
    nothingHidden: No hay nada oculto.
    cells: Hay {count} celdas.
    foundations: Hay {count} bases.
    staysOnTable: 'Las cartas nunca salen de la mesa: ganas poniéndolas en orden.'
    microsoft: Los números de reparto son los de Microsoft FreeCell (Carta Blanca).
    rowsFaceUp: Se reparten {cards} cartas boca arriba en {rows} filas superpuestas.
    rowsSomeDown: Se reparten {cards} cartas en {rows} filas superpuestas, y {faceDown} quedan boca abajo.
    toWaste: Otra más inicia el descarte.
  build:
    alternating:
      title: De mayor a menor, alternando colores
      text: Pon una carta sobre otra del valor inmediato superior y del otro color.
    any-suit:
      title: De mayor a menor, con cualquier palo
      text: Pon una carta sobre cualquier otra del valor inmediato superior.
    in-suit:
      title: De mayor a menor, con el mismo palo
      text: Pon una carta sobre la del valor inmediato superior y del mismo palo.
  acesAreLow: El as es la más baja, así que sobre un as no va nada.
  kingOnAce: Un rey va sobre un as.
  turnsOver: Cuando dejas libre una carta boca abajo, se descubre.
  lift:
    title:
      run: Mueve una escalera de una vez
      one-suit: Solo van juntas las del mismo palo
      run-by-room: Una escalera necesita espacio
      any-group: Cualquier carta boca arriba se puede mover
    alternating: Las cartas que bajan de una en una alternando colores forman una <em>escalera</em>.
    in-suit: Las cartas de un mismo palo que bajan de una en una forman una <em>escalera</em>.
    run: Muévela entera, o solo su extremo libre, en una sola jugada.
    needsNoCells: No importa lo larga que sea, y no necesita celdas libres.
    greyed: Las cartas en gris son las que aún no se pueden mover.
    run-by-room: Se mueve en una sola jugada si hay espacio.
    room: Puedes mover <strong>una carta, más otra por cada celda vacía</strong>.
    roomForOne: Sin columnas vacías, solo puedes mover <strong>una carta</strong> cada vez.
    doubles: Cada columna vacía duplica esa cantidad, salvo que sea la de destino.
    any-group: Pero puedes mover cualquier carta boca arriba con todas las que lleve encima, estén en orden o no.
  empty:
    any: Una columna vacía admite cualquier carta o escalera.
    king: <strong>Solo un rey</strong>, con la escalera que lleve encima, puede ocupar una columna vacía.
  emptyForGroup:
    any: Una columna vacía admite cualquier carta, con todas las que lleve encima.
    king: <strong>Solo un rey</strong>, con todas las cartas que lleve encima, puede ocupar una columna vacía.
  cells:
    title: Usa las celdas y las columnas vacías
    text: Una celda guarda una carta cualquiera hasta que tengas dónde ponerla.
    pileIsBetter: 'Una columna vacía vale más: admite cualquier carta o una escalera entera.'
  reserve:
    title: Agota la reserva
    text: Puedes jugar la carta de arriba de la reserva, y entonces se descubre la siguiente. Si vacías una columna, la reserva la llena sola, y eso no cuenta como jugada. Solo cuando se agota puedes llenarla tú.
  dealing:
    title: Reparte cuando necesites más
    text: Toca el mazo para repartir una carta a cada columna.
    once: Toca el mazo, cuando quieras, para repartir sus cartas en las {count} primeras columnas.
    times: Alcanza para {count} tandas.
    short: La última tanda solo llega a las {count} primeras columnas.
    needsFullPiles: >-
      Antes, todas las columnas deben tener alguna carta, salvo que queden menos de {piles} cartas en la mesa.
  turning:
    title: Roba del mazo
    text: Toca el mazo para pasar cartas al descarte.
    atATime: Cada toque pasa {count, cardCount}.
    playTop: Puedes jugar la carta de arriba del descarte.
    anyPasses: Cuando el mazo se acabe, toca su lugar para reponerlo con el descarte, cuantas veces quieras.
    stuck: Si en una vuelta entera no hay nada que jugar y ninguna otra jugada sirve, te quedas sin salida.
    passes: >-
      {count, plural, =1 {Solo puedes dar una vuelta al mazo.} other {Puedes dar # vueltas al mazo. Cuando se acabe,
      toca su lugar para reponerlo con el descarte.}}
  goal:
    sorted: >-
      Ganas en cuanto <strong>las cuatro celdas están vacías y cada columna es una sola escalera o está
      vacía</strong>. Una escalera no tiene que empezar por un rey, y no hace falta unirlas: basta con ocho cortas.
    ticked: La columna que es una sola escalera recibe una marca.
    inOrder: Cada base recibe un palo, en orden desde el as.
    fromFirstRank: Todas las bases empiezan por el valor de la carta repartida a la primera, y las vacías lo muestran. Cada base recibe un palo en orden, y al rey le sigue el as.
    givesBack: Su carta de arriba puede volver a una columna.
    keeps: De ella no sale ninguna carta.
    allHome: <strong>Sube todas las cartas a las bases y ganas.</strong>
    runLeaves: Una escalera completa, del rey al as, sale sola de la mesa.
    allRuns: <strong>Retira las {count} y ganas.</strong>
    cleared: <strong>Despeja la mesa y ganas,</strong> quede lo que quede en el mazo y el descarte.
  score:
    moves: 'Tu resultado es tu número de jugadas: cuantas menos, mejor.'
    provedPar: El <strong>par</strong> es el mínimo con el que se puede ganar el reparto. Aparece cuando la aplicación lo ha demostrado.
    piles: Repartir cuenta como una.
    home: Cada carta que sube a una base cuenta como una.
    waste: Cada toque en el mazo cuenta como una.
    runs: >-
      También se muestran los puntos tradicionales: empiezas con 500, pierdes 1 por jugada y ganas 100 por cada
      escalera completa.
    plays: 'También se muestran los puntos tradicionales, que nunca bajan de 0:'
    removals: 'Cada pareja o rey da {each} puntos. Cada fila despejada da un premio, de abajo arriba: {bonuses}.'
    chains: 'Una carta da {each} puntos, y {more} más por cada una que hayas retirado desde la última vez que robaste. Cada pico despejado da un premio, por orden: {bonuses}.'
    cards-left: 'Tu puntuación es el número de cartas que quedan en la mesa: cuantas menos, mejor. Si ganas, cada carta que siga en el mazo resta uno.'
    stake: 'Se puntúa con dinero de juego: pagas {price} por la baraja y cobras {perCard} por cada carta que esté en una base. La <strong>banca</strong> suma tus partidas, y se pone a cero desde el menú.'
    movesToo: También se cuentan las jugadas, incluido robar. Si compites con otros, suele ganar quien haga menos.
  points:
    table: 5 por pasar una carta del descarte a una columna, y 5 por cada carta que se descubre.
    home: 10 por subir una carta a una base, y 15 menos por bajarla.
    recycle: '{fine} menos por reponer el mazo{free, plural, =0 {} other {, después de las # primeras veces}}.'
  autoplaySpent: Después de cada jugada tuya, las cartas que ya no hacen falta en la mesa suben a las bases.
  autoplayWaste: El descarte no se toca, porque quitar una carta cambia cuáles salen después.
  pictures:
    build:
      label: El 7 de corazones se coloca sobre el 8 de picas.
      caption: Un 7 rojo va sobre un 8 negro.
    buildHidden:
      label: >-
        El 8 de picas y el 7 de corazones se colocan sobre el 9 de diamantes, y la carta que tapaban queda boca arriba.
      caption: Un 8 negro va sobre un 9 rojo, y se lleva su 7.
    buildAnySuit:
      label: El 8 de corazones se coloca sobre el 9 de picas, y la carta que tapaba queda boca arriba.
      caption: Cualquier 8 va sobre cualquier 9.
    buildInSuit:
      label: El 7 de corazones se coloca sobre el 8 de corazones.
      caption: Un 7 solo va sobre el 8 de su palo.
    group:
      label: El 8 de picas, con un rey y un 3 encima, se coloca sobre el 9 de diamantes.
      caption: Solo el 8 tiene que encajar. El rey y el 3 lo acompañan.
    groupInSuit:
      label: El 8 de picas, con un rey y un 3 encima, se coloca sobre el 9 de picas.
      caption: Solo el 8 tiene que encajar. El rey y el 3 lo acompañan.
    run:
      label: La escalera de jota, 10, 9 y 8 se coloca sobre la reina de corazones.
      caption: Cuatro cartas, una jugada.
    runByRoom:
      label: La escalera de jota, 10 y 9 se coloca sobre la reina de corazones.
      caption: Tres cartas necesitan dos celdas vacías, o una celda y una columna vacías.
    runInSuit:
      label: >-
        A la izquierda, una escalera de cuatro picas. A la derecha, dos picas en gris bajo una escalera de dos
        corazones.
      caption: A la izquierda se pueden mover las cuatro. A la derecha, solo los corazones.
    cell:
      label: El rey de tréboles va a una celda vacía y libera la escalera que forman un 6 y un 5.
      caption: El rey espera en una celda, y la escalera que tapaba queda libre.
    sorted:
      label: >-
        Cuatro columnas de una escalera cada una, que empiezan por un rey, un 9, un 5 y una jota, y una columna vacía.
      caption: Parte de una mesa ganada. Cada columna es una escalera.
    home:
      label: El 2 de corazones se coloca sobre el as de corazones, en su base.
      caption: El 2 sigue a su as.
    homeRound:
      label: El as de corazones sube sobre el rey de corazones, en su base.
      caption: En la base, al rey le sigue el as.
    fullRun:
      label: Las picas del 6 al as se unen a las picas del rey al 7, y la escalera completa va a una base.
      caption: Une estas dos y la escalera irá a una base.
    pair:
      label: Salen el 4 de picas y el 9 de corazones, y la jota que tapaban queda libre.
      caption: 4 y 9 suman 13, y la jota queda libre.
    chain:
      label: El 8 de corazones y luego el 9 de tréboles van sobre el 7 de picas del descarte.
      caption: Con un 7 en el descarte, retira el 8 y luego el 9.
    peak:
      label: El 8 de corazones y luego el 9 de tréboles van sobre el 7 de picas del descarte, y se descubre la carta que tapaban.
      caption: Con un 7 en el descarte, retira el 8 y luego el 9. Se descubre una carta.
  lesson: Hacer la lección de un minuto
  adviser:
    solver:
      hints: La aplicación solo reparte partidas que ya ha ganado. <strong>Pista</strong> muestra la siguiente jugada para ganar y su motivo, así que si sigues las pistas, ganarás. Si ya no se puede ganar, «Pista» te lo dice y puede llevarte de vuelta a donde sí se podía. <strong>Ver la solución</strong>, en el menú, juega el resto. Ganar con ayuda también es ganar. No cuenta como récord personal, y en una partida del día, una carrera o un desafío se marca «con ayuda».
      review: >-
        Tras una partida, <strong>Revisar</strong> la reproduce junto a las jugadas de la máquina y muestra dónde
        estuvo el error.
    coach:
      hints: '<strong>Pista</strong> da la jugada del entrenador y su motivo. El entrenador solo ve lo que tú ves, así que pierde algunas partidas, como cualquiera. <strong>Espiar</strong>, debajo de una pista, le pregunta a la máquina, que ha visto las cartas ocultas: te muestra una jugada que gana, o te dice que no hay ninguna. <strong>Ver la solución</strong>, en el menú, también es de la máquina. Ganar con ayuda también es ganar. No cuenta como récord personal, y en una partida del día, una carrera o un desafío se marca «con ayuda».'
      review: Tras una partida, <strong>Revisar</strong> distingue tus decisiones de la suerte de las cartas.
  variant: Esta modalidad tiene las mismas reglas, salvo estas.
  clearing:
    free: Una carta está <em>libre</em> cuando no tiene ninguna encima.
    pairs:
      title: Retira parejas que sumen 13
      text: Retira dos cartas libres, de cualquier palo, que sumen 13. El as vale 1, la jota 11 y la reina 12. El rey sale solo.
      control: <strong>Toca</strong> una carta y luego su pareja, que se ilumina, o <strong>arrastra</strong> una sobre la otra. El rey sale con un toque.
    neighbours:
      title: Uno más o uno menos
      text: Retira una carta libre, de cualquier palo, cuyo valor sea uno más o uno menos que el de la carta de arriba del descarte. Pasa al descarte, y sigues desde ella, hacia arriba o hacia abajo.
      control: <strong>Toca</strong> una carta para retirarla. Si no puede salir, verás por qué.
    wraps: El rey y el as son consecutivos.
    noWrap: 'El rey y el as no son consecutivos: sobre un rey solo va una reina, y sobre un as, solo un 2.'
    draw: Toca el mazo, cuando quieras, para pasar una carta nueva al descarte.
    showsTop: Las cartas de arriba del mazo y del descarte también están libres. Emparéjalas con una de la mesa o entre sí. <strong>Robar</strong> pasa la del mazo al descarte y muestra la siguiente.

strategy:
  title: Cómo ganar en {family}
  plainLead: Unos cuantos hábitos que ayudan.
  lead: >-
    {adviser, select,
    coach {Cuatro hábitos del entrenador, que no ve más cartas que tú.}
    other {Cuatro hábitos que se ven en las victorias más cortas de la propia aplicación.}}
