# Brazilian Portuguese, model-translated from en.yaml. The glossary comes first.
# you: você
# clubs, diamonds, hearts, spades: paus, ouros, copas, espadas
# ace, jack, queen, king: ás, valete, dama, rei
# suit: naipe
# rank: valor
# face up, face down: aberta, fechada
# pile: coluna
# cell: célula
# foundation, home: base
# stock: monte
# waste: descarte
# reserve: reserva
# run: sequência
# deal (noun, a numbered game): mão
# deal (verb, and one deal from the stock): distribuir, distribuição
# draw: virar
# layout: disposição
# your own layout: mão personalizada
# game (a kind of solitaire): jogo
# game (one that is played): partida
# move: jogada
# par: meta
# unsorted: fora de ordem (Arrumar, on the scoreboard)
# hint: dica
# peek: espiar
# undo, redo: desfazer, refazer
# coach: treinador
# computer: computador
# review: revisão, rever
# streak: série
# daily deal: jogo do dia
# puzzle: exercício
# practice: prática
# rating: índice
# level: nível
# race: corrida
# round: rodada
# challenge: desafio
# device: aparelho
# pairing: pareamento, parear
# assisted: com ajuda
# Perfect, Gold, Silver, Bronze, Won: Perfeição, Ouro, Prata, Bronze, Vitória
# proved, found, estimate: provado, encontrado, estimativa
# Stats: Progresso
# Settings: Configurações
# Simple mode: modo Simples
# solitaire: paciência
# the games: SpiderCells, Spider, FreeCell, Paciência (Klondike)

terms:
  card: >-
    {rank, select, 1 {ás} 11 {valete} 12 {dama} 13 {rei} other {{rank}}} de
    {suit, select, C {paus} D {ouros} H {copas} S {espadas} other {}}
  theCard: >-
    {rank, select, 1 {o ás} 11 {o valete} 12 {a dama} 13 {o rei} other {o {rank}}} de
    {suit, select, C {paus} D {ouros} H {copas} S {espadas} other {}}
  ofCard: >-
    {rank, select, 1 {do ás} 11 {do valete} 12 {da dama} 13 {do rei} other {do {rank}}} de
    {suit, select, C {paus} D {ouros} H {copas} S {espadas} other {}}
  run: '{head, theCard}{more, plural, =0 {} one { com mais # carta} other { com mais # cartas}}'
  placeNoun: >-
    {kind, select,
    pile {coluna {name, select, 0 {10} other {{name}}}}
    cell {célula {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {base} stock {monte} waste {descarte} reserve {reserva} discard {cartas retiradas} other {}}
  place: >-
    {kind, select,
    pile {a coluna {name, select, 0 {10} other {{name}}}}
    cell {a célula {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {a base} stock {o monte} waste {o descarte} reserve {a reserva} discard {cartas retiradas} other {}}
  ofPlace: >-
    {kind, select,
    pile {da coluna {name, select, 0 {10} other {{name}}}}
    cell {da célula {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {da base} stock {do monte} waste {do descarte} reserve {da reserva} discard {cartas retiradas} other {}}
  inPlace: >-
    {kind, select,
    pile {na coluna {name, select, 0 {10} other {{name}}}}
    cell {na célula {name, select, a {A} b {B} c {C} d {D} e {E} f {F} g {G} other {K}}}
    foundation {na base} stock {no monte} waste {no descarte} reserve {na reserva} discard {cartas retiradas} other {}}
  emptyWord: '{kind, select, stock {vazio} waste {vazio} discard {cartas retiradas} other {vazia}}'
  target: '{on, select, card {para cima {top, ofCard} {place, inPlace}} nothing {para {place, place}} other {}}'
  rule: >-
    {value, select,
    takesNoCards {esse lugar não recebe cartas}
    foundationsInOrder {as bases são preenchidas em ordem}
    alreadyHome {a carta já está em uma base}
    noStock {este jogo não tem monte}
    isCleared {ela já foi jogada}
    isCovered {há outra carta por cima}
    needsHigher {é preciso uma carta de valor logo acima}
    needsHigherOfSuit {é preciso uma carta do mesmo naipe e de valor logo acima}
    needsHigherOfOtherColour {é preciso uma carta da outra cor e de valor logo acima}
    nothingOnAce {nada vai sobre um ás}
    kingNeedsAce {um rei só vai sobre um ás}
    cellHoldsOne {em uma célula só cabe uma carta}
    notAlternating {as cartas de cima não formam uma sequência de cores alternadas}
    notInSuit {as cartas de cima não formam uma sequência do mesmo naipe}
    oneAtATime {esse lugar recebe uma carta por vez}
    suitInOrder {cada naipe sobe em ordem, a partir do ás}
    suitFromFirstRank {cada naipe sobe em ordem, a partir do valor da primeira carta das bases}
    staysHome {nenhuma carta sai da base}
    onlyKing {uma coluna vazia só aceita um rei}
    stockAndWasteEmpty {o monte e o descarte estão vazios}
    stockEmpty {o monte está vazio}
    noPassLeft {o descarte não pode mais voltar ao monte}
    fillGapsFirst {primeiro coloque uma carta em cada coluna vazia}
    finishedRunStays {uma sequência completa fica onde está}
    runGoesByItself {uma sequência do rei ao ás vai para lá sozinha}
    other {}}
  aRank: '{rank, select, 1 {um ás} 11 {um valete} 12 {uma dama} other {um {rank}}}'
  quoted: '“{value, excerpt}”'
  moveCount: '{value, plural, =0 {0 jogadas} one {# jogada} other {# jogadas}}'
  cardCount: '{value, plural, =0 {0 cartas} one {# carta} other {# cartas}}'
  gameCount: '{value, plural, =0 {0 partidas} one {# partida} other {# partidas}}'
  dayCount: '{value, plural, =0 {0 dias} one {# dia} other {# dias}}'
  ordinal: '{value}º'
  shortDate: '{value, datePart, dayAndMonth}'
  longDate: '{value, datePart, date}'
  dealName: '{value, plural, =0 {mão personalizada} other {mão {value}}}'
  attempt: >-
    {kind, select,
    daily {jogo do dia {date, shortDate}}
    practice {prática da {deal, dealName}}
    other {{deal, dealName}}}
  theAttempt: >-
    {kind, select,
    daily {o jogo do dia {date, datePart, date}}
    practice {a prática da {deal, dealName}}
    other {a {deal, dealName}}}
  ofAttempt: >-
    {kind, select,
    daily {do jogo do dia {date, datePart, date}}
    practice {da prática da {deal, dealName}}
    other {da {deal, dealName}}}
  medal: '{value, select, perfect {Perfeição} gold {Ouro} silver {Prata} bronze {Bronze} won {Vitória} other {}}'
  dailyResult: '{medal, medal}{assisted, select, true { com ajuda} other {}}, {moves, moveCount}'
  leaders: >-
    {count, plural,
    =1 {{isOwn, select, true {Você} other {{first}}}}
    =2 {{isOwn, select, true {Você} other {{first}}} e {second}}
    other {{isOwn, select, true {Você} other {{first}}} e mais {others}}}
  # "Você" takes a singular verb, so these go by the count of leaders and not by isPlural.
  leadersWon: '{count, plural, =1 {venceu} other {venceram}}'
  leadersLead: '{count, plural, =1 {lidera} other {lideram}}'

cards:
  letters: A J Q K

kit:
  close: Fechar
  notNow: Agora não
  percent: '{percent}%'
  dismiss: Fechar aviso
  pause: Pausar
  play: Iniciar
  betweenSentences: ' '
  number: '{value, plural, other {#}}'
  betweenLabels: ' · '
  headingSaid: '{heading}.'
  copyTitle: Copie isto
  copyLabel: Selecione o texto e copie
  copiedToShare: Copiado. Cole em uma mensagem.
  linkCopied: Link copiado.
  copyLink: Copiar link
  share: Compartilhar
  notAChoice: '{text, quoted} não é uma opção para {option}. Escolha uma da lista.'

site:
  name: SpiderCells
  pageTitle: '{title} · SpiderCells'
  description: SpiderCells, Spider, FreeCell, Paciência (Klondike), Pirâmide, TriPeaks, Yukon e mais. Funciona sem internet, sem anúncios, sem cadastro e sem rastreamento.
  needsScript: Esta página precisa de JavaScript.
  tooOld: Este navegador é antigo demais para o SpiderCells, que precisa do Safari 15.4, Chrome 109, Firefox 110 ou mais recente.
  couldNotStart: O SpiderCells não conseguiu abrir. Recarregue a página ou tente um navegador mais novo. Suas partidas estão a salvo.
  navigation: Site
  play: Jogar
  daily: Hoje
  train: Exercícios
  race: Corrida
  stats: Progresso
  rules: Regras
  about: Sobre, créditos e privacidade
  playAGame: Jogar uma partida
  game: Jogo
  updateReady: Há uma nova versão. Sua partida será mantida.
  update: Atualizar
  storage:
    blocked: Este navegador está bloqueando o armazenamento. Você pode jogar, mas não é possível salvar suas partidas e configurações.
    full: O armazenamento está cheio. Você pode continuar, mas as novas jogadas só serão salvas quando houver espaço. As partidas anteriores estão guardadas.
    newer: >-
      Uma versão mais nova do aplicativo salvou partidas aqui, e elas estão guardadas. Atualize o aplicativo para abri-las
      e garantir que tudo seja salvo.
    damaged: Uma partida salva está danificada e não pode ser aberta. As outras estão guardadas.
  badOption: '{text, quoted} não é uma opção para {option}, então isso ficou como estava. Escolha {choices, anyOf}.'
  languageNotFetched: Não foi possível baixar esse idioma. Tente de novo quando tiver internet.
  notFetched: Não foi possível baixar uma parte do aplicativo. Recarregue a página e tente de novo.

manifest:
  daily: Jogos de hoje
  picture:
    desktop: SpiderCells, com uma dica
    phone: Spider com dois naipes
    daily: Os jogos do dia

games:
  variant:
    suits: '{value, select, 1 {1 naipe} other {{value} naipes}}'
    vegas: Vegas
    draw: Virar {value}
  grade:
    easy: Fácil
    medium: Médio
    hard: Difícil
    expert: Mestre
  attemptTitle: >-
    {kind, select,
    free {{deal, dealName, start}}
    daily {Jogo do dia {date, shortDate}}
    race {{place, plural, =0 {Corrida entre {players}} other {Corrida, {place, ordinal} de {players}{isSoFar, select, true { até agora} other {}}}}}
    challenge {Desafio, {deal, dealName}}
    practice {Prática}
    other {}}
  moveCount: '{moves, moveCount}'

problem:
  of:
    already-won: A partida já foi vencida.
    place-empty: '{place, place, start} está {place, emptyWord}.'
    no-cards: Uma jogada leva pelo menos uma carta.
    too-few-cards: '{place, place, start} não tem {count} cartas.'
    face-down: Não é possível mover uma carta fechada.
    one-card-only: '{place, ofPlace, start} só sai uma carta por vez.'
    cannot-lift: 'Não é possível mover {run, run}: {rule, rule}.'
    already-there: As cartas já estão {place, inPlace}.
    cannot-land: '{run, run, start} não pode ir {target, target}: {rule, rule}.'
    no-room: >-
      {run, run, start} não pode ir {target, target}: são {count} cartas, e agora só dá para mover
      {most, cardCount}{toEmpty, select, true { para lá} other {}}.
    not-thirteen: '{card, theCard, start} e {other, theCard} não somam 13.'
    needs-partner: '{card, theCard, start} precisa de {partner, aRank} para somar 13.'
    not-next: '{card, theCard, start} não é um acima nem um abaixo {other, ofCard}.'
    no-wrap: Neste jogo, o rei e o ás não são vizinhos.
    not-in-play: '{card, theCard, start} não está à vista na mesa.'
    not-cards: '{text, quoted} não é uma jogada. Escreva a carta, como 7H, na Pirâmide um par, como QSAH, ou s para virar.'
    cannot-deal: 'Não é possível distribuir cartas: {rule, rule}.'
    nowhere-to-go: '{run, run, start} não tem para onde ir.'
    nowhere-else: '{run, run, start} não tem outro lugar para ir.'
    not-a-move: '{text, quoted} não é uma jogada. Escreva a origem e o destino, como 3a ou 26v4, ou s para distribuir.'
    no-such-place: Este jogo não tem o lugar {text, quoted}.
    stray-count: Só as jogadas entre colunas levam o número de cartas.
    suit-not-home: Nenhuma base tem esse naipe.
    suit-not-named: Uma jogada que sai da base indica o naipe, como em h3s.
    illegal-move: A jogada {at}, {token, quoted}, não é permitida.
    too-many-moves: 'A lista é longa demais: tem mais de 20.000 jogadas.'
    nothing-to-amend: Não há jogada para alterar.
    nothing-to-undo: Não há nada para desfazer.
    nothing-to-redo: Não há nada para refazer.
    at-the-start: A partida está no início.
    undo-is-off: Nesta partida não vale desfazer.
    already-given-up: Você já desistiu desta partida.
    not-begun: Uma partida começa com a primeira jogada.
    not-this-step: Essa jogada vale, mas tente primeiro a indicada.
    not-a-deal: '{text, quoted} não é um número de mão. Use um número inteiro de 1 a {last}.'
    joke-deal: >-
      A mão {text} é uma brincadeira que a Microsoft escondeu no FreeCell dela. Foi montada de propósito para ser
      impossível de vencer. As mãos de verdade começam em 1.
    bad-board: A disposição das cartas neste link está danificada ou incompleta, ou não é deste jogo.
    not-a-game: '{text, quoted} não é um jogo. As opções são {choices}.'
    not-a-contact: '{text, quoted} não é um link de contato. Informe um que comece com https:// ou mailto:.'
    not-a-date: '{text, quoted} não é uma data. A data de um jogo do dia se escreve assim: {today}.'
    before-first-daily: Não há jogo do dia para {date}. O primeiro é o de {first, longDate}.
    not-the-guest: Esta modalidade só tem jogo do dia quando é a convidada, e em {date, longDate} ela não é.
    daily-not-out: O jogo do dia {date} ainda não saiu. Volte em {date, longDate}.
    not-a-variant: '{text, quoted} não é uma opção para {option}. {family} aceita {choices, anyOf}.'
    foreign-option: '{family} não tem a opção {option}, então {text, quoted} não vale aqui.'
    daily-and-deal: Ele indica ao mesmo tempo um jogo do dia e a mão {text, quoted}.
    daily-not-fetched: Não foi possível baixá-lo. Verifique sua conexão e recarregue a página.
    bad-practice: As jogadas dele não levam a uma posição para praticar.
    link-lacks: >-
      Este link não indica {part, select, game {o jogo} deal {a mão} moves {as jogadas} other {}}. Talvez esteja incompleto.
    link-cut-short: Este link foi cortado na jogada {at} de {promised}. Alguns aplicativos de mensagens fazem isso com links longos.
    no-such-move: Não existe a jogada {text, quoted} nesta partida.
    left-empty: Falta um valor para {option}.
    review-too-long: Esta partida tem mais de {most} jogadas. A revisão mostra só as primeiras {most}.
    no-deal-given: Informe o número da mão.
    raced-elsewhere: Você está disputando esta partida em uma corrida em outro aparelho. Continue por lá.
    unknown-game: Esta versão do aplicativo não tem o jogo {text, quoted}. Tente atualizá-lo.
    no-dailies: Esta modalidade não tem jogo do dia.

layout:
  of:
    at-line: Confira {earlier, plural, =0 {a linha {line}} other {as linhas {earlier} e {line}}}.
    unknown-form: O app não conhece este formato. Escreva cartas como 7H ou TS, uma coluna por linha.
    other-game: Está danificado ou é de outro jogo.
    bad-row: As cartas não se alinham com as colunas. Escreva -- onde não houver carta.
    needs-every-card: Há ?? no lugar de cartas desconhecidas, mas todas são necessárias.
    unknown-in-sight: Uma carta {place, inPlace} está aberta e não pode ser ??.
    foundations-unclear: 'As bases admitem mais de uma opção. Indique as cartas, como em h: AS 2S.'
    unpaired: 'As cartas saem em pares, então falta uma destas: {text}.'
    wrong-digits: Há {count} dígitos, e uma mão precisa de {needed}.
    wrong-total: Há {count, cardCount}, mas precisa de {needed}.
    too-many-cells: Este jogo só tem {most} células.
    bad-pass: 'Indique a passada pelo monte, de pass: 1 a pass: {most}.'
    overfull: '{place, place, start} só comporta uma carta.'
    layout-too-long: 'A disposição é longa demais: o limite é 20 kB.'
    rows-or-piles: O texto não deixa claro se as cartas vão linha por linha ou coluna por coluna.
    no-layout: Não há nenhuma carta no texto.
    bad-json: Não é o JSON de uma mão, ou está cortado.
    several-layouts: Há mais de uma disposição, ou uma coluna repetida.
    unknown-place: Este jogo não tem o lugar {text, quoted}. Confira o jogo escolhido.
    too-many-piles: Há mais colunas do que as {most} deste jogo.
    unknown-card: '{text, quoted}, {place, inPlace}, não é uma carta. Escreva o valor e o naipe em inglês, como 7H ou TS.'
    foreign-card: '{text, quoted}, {place, inPlace}, é de um naipe que este jogo não usa.'
    missing-card: >-
      Falta {card, theCard} ({sign}){others, plural, =0 {} one {, além de outra carta} other {, além de outras # cartas}}.
    extra-card: >-
      {card, theCard, start} ({sign}) aparece {copies, plural, =1 {duas vezes} other {mais de # vezes}}: primeiro
      {first, inPlace} e de novo {last, inPlace}.
    wrong-rows: As fileiras têm {found} cartas. De cima para baixo, precisam de {needed}, com -- para cada carta retirada.

entry:
  title: Mão personalizada
  description: Travou em outro app ou com cartas de verdade? Monte a posição e veja se ainda dá para ganhar, e como.
  open: Montar uma mão personalizada
  order: Ordem
  rows: Por linha
  piles: Por coluna
  free: Onde eu tocar
  pass: Passada pelo monte
  how: Toque em um lugar e depois nas cartas dele, começando pela mais coberta. As que já saíram podem ficar de fora.
  pasteOnly: 'Este jogo esconde cartas: cole uma mão ou posição em que todas sejam conhecidas.'
  remove: Remover
  way: 'Este caminho leva {moves, moveCount}:'
  steps: Ver todas as jogadas
  workedOut: '{count, plural, one {A outra carta conta como já jogada} other {As outras # cartas contam como já jogadas}}.'
  group:
    cell: Células
    foundation: Bases
    stock: Monte, a partir da próxima carta
    waste: Descarte, a de cima por último
    discard: Cartas retiradas
  table: A disposição
  deck: O baralho
  card: '{card, card, start}'
  emptySlot: '{place, placeNoun, start}{row, plural, =0 {} other {, linha #}}, sem carta'
  slot: '{place, placeNoun, start}{row, plural, =0 {} other {, linha #}}: {card, card}'
  clear: Limpar
  pasteTitle: Ou cole como texto
  pasteLabel: 'Cole o texto de outro programa ou digite uma coluna por linha, com naipes em inglês, como 8H QD 10S. Os outros lugares começam com Cells:, Stock: ou Waste:.'
  read: Usar este texto
  ready: Todas as cartas estão no lugar.
  isMicrosoft: Esta é a mão {deal} da Microsoft.
  asDeal: Jogar como mão {deal}
  ask: Dá para vencer?
  verdict:
    winnable: Sim, dá para vencer.
    unwinnable: Não. Está provado que é impossível vencer.
    unknown: O computador não soube dizer. Talvez ainda seja possível.
  alreadyOut: '{card, card, start} já está {place, inPlace}.'

reasons:
  of:
    wins: '{moves, plural, =1 {Isso vence a partida.} other {É a primeira de # jogadas que vencem a partida.}}'
    finishes-run: '{moves, plural, =1 {Isso completa uma sequência.} other {É a primeira de # jogadas que completam uma sequência.}}'
    turns-card: >-
      {moves, plural,
      =1 {Isso abre uma carta{inSuit, select, true { e mantém o naipe junto} other {}}.}
      other {É a primeira de # jogadas que abrem uma carta {place, inPlace}.}}
    empties-pile: >-
      {moves, plural,
      =1 {Isso esvazia uma coluna{inSuit, select, true { e mantém o naipe junto} other {}}.}
      other {É a primeira de # jogadas que esvaziam {place, place}.}}
    room-for-king: >-
      {moves, plural, =1 {Isso abre espaço para um rei.} other {É a primeira de # jogadas que abrem espaço para um rei {place, inPlace}.}}
    sends-home: >-
      {moves, plural, =1 {Mais uma carta na base.} other {É a primeira de # jogadas que levam {card, theCard} para a base.}}
    frees-cell: '{moves, plural, =1 {Isso libera uma célula.} other {É a primeira de # jogadas que liberam {place, place}.}}'
    plays-waste: >-
      {moves, plural, =1 {Isso põe uma carta em jogo.} other {É a primeira de # jogadas que põem em jogo uma carta do descarte.}}
    joins-suit: '{moves, plural, =1 {Isso junta cartas do mesmo naipe.} other {É a primeira de # jogadas que juntam cartas do mesmo naipe.}}'
    mends-break: >-
      {moves, plural, =1 {Uma carta a menos fora de ordem.} other {É a primeira de # jogadas que deixam uma carta a menos fora de ordem.}}
    deals: '{moves, plural, =1 {O treinador não vê nada melhor para fazer antes.} other {Isso prepara as colunas para uma distribuição.}}'
    draws: '{moves, plural, =1 {Assim você vê outras cartas.} other {O treinador faria isto antes de virar o monte de novo.}}'
    chain: Assim saem {moves, cardCount} em sequência.
    clears-peak: Isso limpa um pico.
    clears-row: Isso limpa uma fileira.
    shows-cards: '{count, plural, =1 {Isso abre uma carta.} other {Isso abre duas cartas.}}'
    uncovers: Isso descobre {card, theCard}.
    clears-cards: '{count, plural, =1 {Fica uma carta a menos.} other {Ficam duas cartas a menos.}}'
    goes-alone: Um rei não precisa de par.
    thins-stock: Assim ficam menos cartas para passar.
    no-play: Nenhuma carta pode sair agora.
    salvages: O treinador já não vê como vencer, mas ainda dá para tirar mais cartas.
    fetches-partner: Essa carta soma 13 com {other, theCard}.
    fills-gap: Isso ocupa uma coluna vazia, para você poder distribuir.
    toward-win: Essa jogada está no caminho da vitória.
    rearranges: O treinador ainda não vê como chegar a uma carta nova ou à vitória, então isto só reorganiza as colunas.
    nothing: O treinador não vê nada de útil para fazer daqui.
    fetches: Essa carta pode ir {target, target}.
    fetches-to-turn: Essa carta ajuda a abrir outra {place, inPlace}.
    frees-card: Isso deixa {card, theCard} livre para sair.
    uncovers-place: Isso descobre {uncovered, theCard}, que vai receber {card, theCard}.
    makes-room: Isso libera {place, place} para {card, theCard}.
    makes-place: Assim {card, theCard} ganha uma carta onde ficar.
    joins: Assim as cartas podem se mover juntas, com {card, theCard}.
    safe-home: Nenhuma outra carta precisa dela, então ela pode ir para a base sem risco.
  against:
    takes-place: Aí {card, theCard} não pode ir para cima {spot, ofCard}.
    buries: Isso cobre {card, theCard}, que o plano melhor move.
    misplaces: O plano melhor tem outro lugar para {card, theCard}.
    takes-room: Isso ocupa {place, place}, e o plano melhor precisa desse espaço.
    misses-win: Depois disso, o treinador não vê mais uma vitória certa.
    dead-end: Depois disso, o treinador não vê como continuar.
    misses-run: O plano melhor completa uma sequência antes.
    misses-turn: Assim nenhuma carta é aberta, embora desse para abrir uma {place, inPlace}.
    fewer-gaps: Assim sobram menos colunas vazias.
    uses-only: Isso gasta {card, theCard}, sua única carta {colour, select, red {vermelha } black {preta } any {} other {}}livre desse valor.
    fewer-joins: Assim ficam menos cartas do mesmo naipe juntas.
    still-useful: Em uma coluna, {card, theCard} ainda poderia receber outra carta.
    hides-more: O plano melhor abre uma carta {place, inPlace}, que tem mais fechadas.
    hides-fewer: O plano melhor abre uma carta {place, inPlace}, que tem menos fechadas e esvazia mais cedo.
    leaves-card: Assim {card, theCard} não entra em jogo.
    fewer-home: Assim menos cartas vão para a base.
    uses-up: Esse caminho gasta {card, theCard}, de que {other, theCard} pode precisar.
    strands: Depois disso, não sobra carta para tirar {card, theCard}.
    leaves-covered: Assim {card, theCard} não fica livre.
    clears-fewer: '{count, plural, =0 {Assim nenhuma carta sai} other {Assim você tira {count, cardCount}}}, e o plano melhor tira {better}.'
    turns-fewer: Assim menos cartas se abrem.
    fewer-fits: Assim é menos provável que a próxima carta nova sirva.
    unclear: O treinador acha isso pior, embora não haja um motivo único à vista.
    comes-later: O plano também faz essa jogada, um pouco depois.
    can-wait: Essa jogada pode esperar, pois ainda será possível depois.
    as-good: É mais ou menos tão boa quanto.
    loses: Depois disso, não dá mais para vencer a partida.
    needless: A solução não gasta nenhuma jogada com essa carta, e não há jogada de sobra.
    too-soon: A solução só move essa carta mais tarde.
    no-nearer: Ela não aproxima você do objetivo, e não há jogada de sobra.
    ends-chain: Virar uma carta encerra a série.
    runs-out: Dali em diante, todo caminho fica sem saída.

hint:
  drawUntil: Vire cartas até aparecer {card, theCard}.
  drawn: Aí está {card, theCard}.
  whyNot: Por que não mover {card, theCard} {from, ofPlace} para {place, place}?
  whyNotTake: Por que não tirar {card, theCard}?
  whyNotPair: Por que não juntar {card, theCard} com {other, theCard}?
  closeCall: Mas a diferença é pequena.
  showPlan: Ver o plano
  step: Passo {step} de {steps}.
  planEnds: O plano termina aqui. Nada dele foi jogado.
  isSure: Não há mais nada escondido, e a vitória é certa.
  finishAssists: Concluir conta como ajuda.
  finish: Concluir
  standing:
    as-good: Outra jogada, mais ou menos tão boa.
    weaker: Outra jogada, que o treinador acha pior.
    longer: Outra jogada. A vitória encontrada assim leva {more, moveCount} a mais.
    no-other: Nenhuma outra boa jogada foi encontrada.

coach:
  peek: Espiar
  peeked: Para esta jogada, o computador olhou as cartas escondidas.
  solverKnows: O computador viu as cartas escondidas.
  failed: Não foi possível iniciar o treinador. Tente de novo.
  chance: 'Chance: {percent}% (estimativa)'
  playing: O treinador está jogando esta mão…
  beside: Você fez {own, moveCount}; {won, select, true {o treinador fez {moves}.} other {o treinador perdeu esta mão.}}
  beaten: Você superou o treinador!
  knowsNow: Agora as dicas conhecem as cartas fechadas.

moves:
  advice: Mova {run, run} {from, ofPlace} {target, target}.
  takeAdvice: Tire {card, theCard}.
  pairAdvice: Junte {card, theCard} com {other, theCard}.
  stockAdvice:
    deal: Distribua as cartas do monte.
    draw: Vire cartas do monte.
    recycle: Devolva o descarte ao monte.
  toCard: '{card} sobre {onto}'
  toPlace: '{card} para {place, place}'
  home: '{card} para a base'
  stockInShort:
    deal: Distribuir
    draw: Virar
    recycle: Repor o monte

table:
  label: Mesa de jogo
  help: As setas passam de uma carta a outra. Enter pega e solta. O ponto de interrogação mostra as teclas.
  placeLabel: >-
    {place, placeNoun, start}, {count, plural, =0 {{place, emptyWord}} other {{count, cardCount}}}{isSorted, select, true {, em ordem} other {}}
  partlyHiddenLabel: >-
    {place, placeNoun, start}, {faceDown, plural, =1 {1 fechada} other {# fechadas}}, {faceUp, plural, =1 {1 aberta} other {# abertas}}
  topCardLabel: '{card, card, start}, {place, placeNoun}'
  runLabel: '{card, card, start}, {place, placeNoun}, sequência de {count}'
  coveredCardLabel: '{card, card, start}, {place, placeNoun}, embaixo de {count, cardCount}'
  startsAt: 'Base, vazia, primeira carta: {rank, select, 1 {ás} 11 {valete} 12 {dama} 13 {rei} other {{rank}}}'
  holding: Segurando {run, run}.
  canGo: Pode ir {targets, anyOf}.
  oneTarget: '{target, target}'
  cannotGo: Não tem para onde ir.
  putBack: De volta ao lugar.
  hasCards: '{place, place, start} tem {count, cardCount}.'
  shows: '{place, place, start} mostra {card, theCard}.'
  allHome: Todas as cartas estão nas bases.
  foundations: As bases têm {home} de {all} cartas{tops}.
  foundationTop: ', até {card, theCard}'
  moved: '{run, run, start} foi {from, ofPlace} {target, target}.'
  drew: >-
    {count, plural,
    =1 {Saiu {first, theCard}.}
    =2 {Saiu {first, theCard}, depois {second, theCard}.}
    other {Saiu {first, theCard}, depois {second, theCard}, depois {third, theCard}.}}
  recycled: O descarte voltou ao monte.
  dealt: Cartas distribuídas.
  draw: Virar
  cardCount: '{count, cardCount}'
  passes: '{count, plural, =1 {Última passada} other {Restam # passadas}}'
  chain: 'Série: {count}'
  landmark: '{landmark, select, peak {Pico limpo} row {Fileira limpa} other {}}{bonus, plural, =0 {} other { +#}}'
  rowCardLabel: '{card, card, start}, fileira {row}, {isCovered, select, true {carta coberta} other {carta livre}}'
  rowBackLabel: Carta fechada, fileira {row}
  free: 'Carta livre: {card, card}.'
  cleared: Você tirou {first, theCard}{isPair, select, true { e {second, theCard}} other {}}.
  partner: Essa carta soma 13 com {other, theCard}.

board:
  opened: '{game}, {attempt, attempt}.'
  stepped:
    undone: Jogada desfeita.
    redone: Jogada refeita.
    restarted: De volta ao início.
    taken-up: Partida retomada.
  youWon: Você venceu em {moves, moveCount}!
  stuck: 'Sem saída: daqui, nenhuma jogada ajuda.'
  score:
    moves: Jogadas
    par: Meta
    points: Pontos
    cards-left: Cartas
    balance: Saldo
    bank: Banca
    time: Tempo
    time-left: Resta
    to-beat: A bater
    moves-left: Restam
    rating: Índice
  undo: Desfazer
  restart: Recomeçar
  review: Rever
  newGame: Novo jogo
  playAgain: Jogar de novo
  play: Jogar
  keepPlaying: Continuar jogando
  resume: Continuar
  result: Resultado
  scored: '{label}: {figure}'

commands:
  label:
    undo: Desfazer
    redo: Refazer
    try-again: Repetir
    hint: Dica
    show-me: Mostrar
    play-shown: Jogar
    skip: Pular
    next: Próximo
    daily: Hoje
    new-game: Novo jogo
    step: Passo
    stop: Parar
    concede: Desistir
    pass-on: Repassar
    verdict: Resultado
    menu: Menu
    this-game: Esta partida
    more: Mais
    back: Voltar
    restart: Recomeçar
    give-up: Desistir
    solution: Mostrar solução
    review: Rever esta partida
    games: Escolher um jogo
    choose-deal: Número da mão
    reset-bank: Zerar a banca
    choose-puzzles: Escolher exercícios
    mistakes: Seus erros
    copy-link: Copiar link
    copy-invitation: Copiar link
    copy-game: Copiar link da partida
    copy-move: Copiar link desta jogada
    copy-moves: Copiar as jogadas
    paste: Colar lista de jogadas
    calendar: Jogos do dia
    train: Exercícios
    race: Corrida com amigos
    stats: Progresso
    setup: Configurar para outra pessoa
    history: Progresso e histórico
    sync: Outros aparelhos
    rules: Como jogar
    keys: Teclas
    looks: Aparência
    settings: Configurações
    other-games: Voltar à mesa
    install: Instalar
    about: Sobre
    update: Atualizar o aplicativo

keys:
  name:
    left: Esquerda
    right: Direita
    up: Cima
    down: Baixo
    enter: Enter
    space: Espaço
    escape: Esc
  withCommand: Ctrl/Cmd+{key}
  withShift: Shift+{key}
  clearingHelp: As setas passam de uma carta a outra. Enter tira uma carta e D vira outra do monte. O ponto de interrogação mostra as teclas.
  nextFree: Ir para a próxima carta livre
  otherRow: Ir para outra fileira ou descer até o monte
  take: Tirar a carta
  pair: Escolher uma carta e depois o par dela. Um rei sai na hora
  takeFromPile: Tirar a carta livre dessa coluna
  stockCard: Escolher a carta de cima do monte
  nextPlace: Ir para o próximo lugar
  alongPile: Percorrer a coluna, para pegar mais ou menos cartas
  pickUp: Pegar e depois soltar. Aperte duas vezes na mesma carta para levá-la ao melhor lugar
  putBack: Devolver as cartas
  pile: Pegar dessa coluna ou soltar nela
  cell: O mesmo para uma célula
  foundations: Soltar nas bases
  reserve: Pegar da reserva
  waste: Pegar do descarte
  stock: >-
    {feeds, select, waste {Usar o monte} other {Distribuir as cartas do monte}}
  effect:
    hint: Dica
    undo: Desfazer
    redo: Refazer, também com Ctrl ou Cmd
    keys: Mostrar estas teclas

help:
  refusal:
    already-won: A partida já foi vencida.
    racing: Você está em uma corrida com esta mão, então fica sem ajuda até terminar.
    off-in-contest: Não há dicas {mode, select, challenge {em um desafio} race {em uma corrida} other {nesta partida}}.
    no-moves: Ainda não há jogadas para rever.
  thinking: Pensando…
  guess: 'Um palpite: {advice}'
  nothingToTry: Não há jogada nova para tentar.
  deadDeal: É impossível vencer a {deal, dealName}. O computador tentou todas as possibilidades.
  deadDealHint: É impossível vencer esta mão, então nenhuma jogada leva à vitória.
  goBack: Voltar à última posição com solução
  wentBack:
    certain: Esta é a última posição em que dá para vencer.
    known: Esta é a última posição em que se sabe que dá para vencer.
    none: O computador não encontrou vitória a partir de nenhuma posição anterior.
  noSolution: O computador não encontrou vitória a partir daqui. Ainda pode haver uma.
  showingSolution: Mostrando uma solução.
  indicator:
    winnable: Tem solução
    unwinnable: Perdida
    unknown: Incerta
    checking: Verificando…
  indicatorSaid: 'Posição: {verdict}.'
  dailyTitle: Usar ajuda no jogo do dia?
  dailyText: >-
    Vencer com dicas ou com a solução só dá a medalha mais baixa, Vitória. O mesmo vale se você vencer este jogo de novo
    depois. Ele ainda conta para a sua série, e a medalha que você já tiver continua sua.
  dailyNo: Continuar tentando
  dailyYes: Usar ajuda
  givenAway: Você já viu dicas, uma solução ou uma revisão desta mão, então a vitória ficará marcada “com ajuda”.
  assisted: 'Com ajuda: você recebeu ajuda nesta mão.'

par:
  verdict:
    winnable: Tem solução
    unwinnable: Sem solução
    unknown: Não se sabe
  meaning:
    unwinnable: Está provado que é impossível vencer esta mão.
    unknown: O computador não soube dizer se dá para vencer esta mão.
    proved: 'A meta é de {par} jogadas, o mínimo para vencer esta mão. Isso está provado.'
    found: 'A meta é de {par} jogadas: a vitória mais curta que o computador encontrou. Pode haver uma mais curta.'
  against:
    over: '{by, moveCount} a mais que a meta.'
    under: '{by, moveCount} a menos que a meta.'
    beaten: Você fez {by, moveCount} a menos que a meta!
    level: '{isProved, select, true {Na meta: não existe vitória com menos jogadas.} other {Você igualou a meta.}}'

play:
  selling: Grátis, sem anúncios e funciona sem internet.
  needsScript: A mesa precisa de JavaScript.
  badLink: Este link tem um erro
  badDaily: Não é possível abrir esse jogo do dia
  toTable: Ir para a mesa
  toDailies: Ver os jogos do dia
  wasGivenUp: Você desistiu {attempt, ofAttempt}.
  isWaiting: Falta terminar {attempt, theAttempt}.
  raceWasOver: A corrida já tinha acabado, então o resultado fica como estava.
  goBackToIt: Voltar à partida
  gaveUp: Você desistiu {attempt, ofAttempt}.
  didNotFinish: A corrida acabou antes de você terminar.
  takeUp: Retomar
  wonTitle: Você venceu!
  playedOut: 'Este jogo vai só até aqui. {label}: {figure}.'
  won: Você venceu em {moves, moveCount}.
  practice: Esta partida é só para praticar, então não entra nas suas estatísticas.
  linkCopied: O link {attempt, ofAttempt} foi copiado.
  movesCopied: As jogadas foram copiadas, na notação padrão do FreeCell.
  dealTitle: Escolher a mão pelo número
  dealSubtitle: A partida que está na mesa fica guardada.
  dealLabel: Número da mão, de 1 a {last}
  offerGames: O que você quer jogar?
  offerLesson: Primeira vez?
  playedBefore: Já jogou antes, no navegador ou em outro aparelho?
  takeLesson: Aprenda SpiderCells em 1 minuto
  raceIsOn: Sua corrida ainda não acabou.
  backToRace: Voltar à corrida
  dailyWaiting: O jogo de hoje espera por você
  medal: '{medal, select, won {Vitória no jogo do dia} other {Medalha de {medal, medal}}}'
  bestStands: 'Vale o seu melhor resultado: {best, dailyResult}.'
  nextGoal: 'Para a medalha de {medal, medal}, vença em até {most} jogadas.'
  streak: 'Série: {days, dayCount}.'
  begunLate: Você começou este jogo depois da data, então ele não conta para a sua série.
  nextDaily: 'Próximo jogo do dia: {game}'
  allDailiesWon: Você já venceu todos os seus jogos de hoje.
  trophyAhead: '{more, plural, one {Falta um dia} other {Faltam # dias}} para o troféu de {trophy, medal} de {month, datePart, month}.'

chooser:
  allWinnable: Aqui, todo novo jogo pode ser vencido.
  search: Buscar pelo nome
  commonWords: paciência solitário
  noMatch: Nenhum jogo se chama {text, quoted}. Estes são os que temos.
  recent: Seus jogos recentes
  more: Mais jogos
  like: No estilo {name}
  takes: Cerca de {minutes} min
  share: '{kind, select, nearlyAll {Quase todas as} about {Cerca de {percent}% das} atLeast {Pelo menos {percent}% das} other {}} mãos têm solução'
  method: 'Os tempos são estimados: {move} segundos por jogada e {draw} por virada. As porcentagens vêm de uma amostra que o computador jogou conhecendo todas as cartas.'
  optionsOf: Opções de {name}
  start: Jogar
  resume: Continuar
  eachWaits: Suas partidas ficam salvas.
  leftOff: '{attempt, attempt, start}, {moves, moveCount} até agora'
  levels: Nível dos novos jogos
  levelChosen: Os novos jogos serão do nível {grade}.

achievements:
  title: Conquistas
  toEarn: Ainda por conquistar
  progress: '{has} de {needs}'
  newOne: Nova conquista
  newTrophy: Novo troféu
  more: E ainda {count, plural, one {uma nova conquista} other {# novas conquistas}}
  of:
    first-win:
      name: Bom começo
      line: Vença uma partida.
    no-undo:
      name: Sem olhar para trás
      line: Vença sem desfazer e sem ajuda.
    explorer:
      name: Explorando
      line: Vença em três paciências diferentes.
    puzzle:
      name: De primeira
      line: Resolva um exercício na primeira tentativa, sem ajuda.
    own-layout:
      name: Feito em casa
      line: Vença uma mão personalizada.
    comeback:
      name: Volta por cima
      line: Vença sem ajuda após três derrotas seguidas no mesmo jogo.
    shorter:
      name: Atalho
      line: Vença de novo a mesma mão com menos jogadas, sem ajuda.
    own-mistake:
      name: Lição aprendida
      line: Resolva sem ajuda um exercício tirado de um erro seu.
    challenge:
      name: Desafio aceito
      line: Vença a mão de um desafio, sem ajuda.
    race:
      name: Primeiro lugar
      line: Vença uma corrida contra outra pessoa, sem ajuda.
    three-dailies:
      name: Trinca
      line: Vença três jogos do dia da mesma data.
    run:
      name: No embalo
      line: Vença cinco vezes seguidas no mesmo jogo, sem ajuda.
    hard:
      name: Ladeira acima
      line: Vença uma mão de nível Difícil sem ajuda.
    every-level:
      name: Degrau por degrau
      line: Vença um jogo no Fácil, no Médio e no Difícil, sem ajuda.
    gold:
      name: Dia de ouro
      line: Ganhe Ouro ou mais em um jogo do dia.
    coach:
      name: Nota dez
      line: Supere o treinador em uma mão, sem ajuda.
    main-games:
      name: Grande turnê
      line: 'Vença em cada um destes: {games}'
    hard-no-undo:
      name: Passo firme
      line: Vença uma mão de nível Difícil sem desfazer e sem ajuda.
    hard-puzzle:
      name: Olhos de águia
      line: Resolva um exercício de índice 1800 ou mais na primeira tentativa, sem ajuda.
    under-par:
      name: À frente do computador
      line: Supere a meta em um jogo sem cartas fechadas, sem ajuda.
    every-game:
      name: Volta ao mundo
      line: Vença em todas as paciências daqui.

feats:
  bestTime: 'Seu melhor tempo: {time}.'
  firstWin: Sua primeira vitória no jogo {game}!
  of:
    fewest-moves: 'Recorde pessoal: seu menor número de jogadas, {count}.'
    most-points: 'Recorde pessoal: {count} pontos.'
    longest-run: '{count} vitórias seguidas, o seu recorde.'
    run: '{count} vitórias seguidas.'
    clean: Vitória sem dicas e sem desfazer.

train:
  title: Exercícios
  description: Exercícios curtos de paciência, com respostas provadas, escolhidos para o seu nível.
  opening: Procurando um exercício…
  name: Exercício {id}
  choose: Escolher exercícios
  allGames: Todos os jogos
  goalLabel: Objetivo
  allGoals: Todos os objetivos
  goalName:
    win: Vencer
    empty-pile: Esvaziar uma coluna
    finish-run: Completar uma sequência
    turn-card: Abrir uma carta
    longest-chain: Tirar mais cartas seguidas
    only-move: Achar a única jogada
  tally: 'Resolvidos sem ajuda: {solved} de {all}'
  toPuzzle: Ir para o exercício
  mistakeName: '{deal, dealName, start}, jogada {move}'
  goal:
    win: Vença em {moves, moveCount}
    empty-pile: Esvazie uma coluna em {moves, moveCount}
    finish-run: Complete uma sequência em {moves, moveCount}
    turn-card: Abra uma carta em {moves, moveCount}
    longest-chain: Tire {moves, cardCount} em sequência
    only-move: Ache a única jogada que permite vencer
    keep-winnable: Ache uma jogada que ainda permita vencer
    best-move: Ache uma jogada sem desperdício
  wrong:
    win: Assim não dá para vencer em {moves, moveCount}.
    empty-pile: Assim não dá para esvaziar uma coluna em {moves, moveCount}.
    finish-run: Assim não dá para completar uma sequência em {moves, moveCount}.
    turn-card: Assim não dá para abrir uma carta em {moves, moveCount}.
    longest-chain: Assim não dá para tirar {moves, cardCount} em sequência.
    only-move: Depois dessa jogada, é impossível vencer.
    keep-winnable: Depois dessa jogada, é impossível vencer.
    best-move: Essa jogada não está em um dos caminhos mais curtos para a vitória.
  purpose:
    win: Isso vence a partida.
    empty-pile: Isso esvazia a coluna.
    turn-card: Isso abre uma carta.
    longest-chain: Isso fecha a sequência mais longa.
    finish-run: Isso completa a sequência.
  othersLose: Qualquer outra jogada leva à derrota.
  checking: Verificando a jogada…
  cannotTell: O aplicativo não soube dizer se essa jogada funciona. Você pode desfazer e tentar outra.
  solved: '{withHelp, select, true {Resolvido, com ajuda.} other {Resolvido!}}'
  ratingNow: Seu índice agora é {rating} ({isUp, select, true {subiu} other {caiu}} {by}).
  unrated: Só a primeira tentativa, sem ajuda, muda o seu índice.
  alreadySolved: Este exercício já foi resolvido. Aperte Próximo para ver outro.
  goBackFirst: Primeiro aperte Repetir ou Desfazer.
  changesNothing: Essa jogada não mudaria nada.
  atTheStart: O exercício está no início.
  noSuchPuzzle: O exercício {text, quoted} não existe neste aparelho, então aqui está o próximo.
  retired: O exercício {id} foi retirado porque era quase só levar cartas à base. Aqui está o próximo.
  noSuchPair: Não há exercícios de {game} com o objetivo {text, quoted}.
  onlyHere: Este exercício vem de uma partida sua, então o link não funcionaria para outras pessoas.
  ratingMeaning: Seu índice é {rating}. Só conta a primeira tentativa em cada exercício, e só sem ajuda.
  puzzleRating: >-
    O índice deste exercício é de cerca de {rating}. É uma estimativa baseada em jogadores simulados por computador, e não foi medida com pessoas.
  ownIsUnrated: Os exercícios tirados das suas partidas não têm índice.
  mistakesMeaning: >-
    {count, plural,
    =0 {Reveja uma partida de SpiderCells ou FreeCell, e as piores jogadas dela aparecem aqui como exercícios.}
    other {Estes são os momentos em que você errou nas partidas que reviu. Consegue fazer melhor agora?}}
  mistakeKind: '{isLosing, select, true {Custou a partida} other {Custou jogadas}}'
  mistakeState: '{isSolved, select, true {Resolvido} other {Ainda não resolvido}}'
  toHistory: Escolher uma partida para rever

dailyShare:
  heading: '{game} · Jogo do dia · {date, longDate}'
  result: >-
    {result, dailyResult}, com meta de {par}{side, select, over { (+{by})} under { (-{by})} level {} other {}}
  streak: 'Série: {days, dayCount}'

daily:
  title: Jogos do dia
  description: Um novo jogo de paciência por dia, igual para todos e sempre com solução.
  today: Hoje
  date: '{date, datePart, weekdayAndDate}'
  tooEarly: Os primeiros jogos saem em {first, longDate}. A data deste aparelho está certa?
  countdown: Novos jogos em {hours, plural, =0 {{minutes} min} other {{hours} h {minutes} min}}
  notPlayed: Não jogado
  inProgress: Em andamento
  givenUp: Desistência
  result: '{best, dailyResult}'
  guest: Jogo convidado
  share: Compartilhar {game}
  calendar: Calendário
  calendarFor: Calendário de
  guests: Jogo convidado de cada dia
  currentStreak: Série atual
  bestStreak: Melhor série
  yourStreak: Sua série
  streakState: >-
    {isSafe, select,
    true {Você já venceu hoje, então sua série está garantida.}
    other {Vença qualquer um dos jogos de hoje para {days, plural, =0 {começar uma série} other {manter sua série}}.}}
  cabinet: Troféus
  cabinetNote: >-
    Cada mês tem um, pelos dias em que você venceu algum jogo: Bronze com {bronze}, Prata com {silver}, Ouro com
    {gold} e Perfeição com todos. Os dias jogados com atraso também contam.
  trophy: Troféu de {trophy, medal}
  noTrophy: Ainda sem troféu
  daysOfMonth: Vitória em {won} de {days, dayCount}
  nextTrophy: '{more, plural, one {Falta # dia} other {Faltam # dias}} para {trophy, medal}'
  earlier: Mês anterior
  later: Mês seguinte
  thisMonth: Este mês
  month: '{date, datePart, monthAndYear}'
  weekday: '{date, datePart, shortWeekday}'
  day: '{date, longDate}: {state}{isWonElsewhere, select, true {, vitória em outro jogo} other {}}{isLate, select, true {, jogado com atraso} other {}}'
  streakNote: >-
    Os dias anteriores também valem medalha. Para aumentar sua série, vença qualquer jogo do dia que você tenha começado
    na própria data. Esses dias têm uma moldura.
  medals: Medalhas
  goal: <strong>{medal, medal}:</strong> <most/>
  atMost: até {most, moveCount}
  won: '<strong>Vitória:</strong> qualquer outra vitória, ou uma com ajuda'
  elsewhere: <strong>Vitória</strong> em outro jogo
  begun: <strong>Iniciado,</strong> mas ainda sem vitória
  medalsNote: 'Jogue quantas vezes quiser: vale o seu melhor resultado. Depois de ver uma dica, a solução ou a revisão de um jogo do dia, vencê-lo só dá a medalha Vitória.'
  medalSigns: O P B
  begins: '{game} tem jogo do dia a partir de {first, longDate}.'

stats:
  title: Progresso
  description: Suas estatísticas e seu histórico de paciência, guardados no seu próprio aparelho.
  emptyPicture: Quatro ases.
  emptyTitle: Nenhuma partida ainda
  emptyText: Jogue sua primeira partida, e suas vitórias, suas séries e seu progresso vão aparecer aqui.
  allGames: Todos os jogos
  level: Nível
  allLevels: Todos
  noLevel: Nível desconhecido
  ownLayouts: Mãos personalizadas
  byGame: Por jogo
  byLevel: Por nível
  filters: Filtros
  showAll: Mostrar tudo
  period: Período
  allTime: Desde o início
  lastDays: '{days, plural, =1 {Hoje} other {Últimos # dias}}'
  withHints: Partidas com dicas
  counted: Incluídas
  leftOut: Não incluídas
  withoutHelp: Sem dicas
  data: Dados
  moreFigures: Mais números
  onlyWins: Contando só as vitórias
  figure:
    played: Partidas
    won: Vitórias
    win-rate: Taxa de vitórias
    current-streak: Série atual
    best-streak: Melhor série
    time-played: Tempo de jogo
    fewest-moves: Mínimo de jogadas
    best-points: Maior pontuação
    best-time: Melhor tempo
    median-time: Tempo típico
    over-par: Média de jogadas além da meta
    clean-wins: Vitórias sem dicas nem desfazer
    races-won: Corridas vencidas
    best-score: Recorde
    mean-score: Média
  seconds: '{count} s'
  minutes: '{count} min'
  hours: '{count} h'
  rateNote: >-
    A taxa de vitórias e as séries contam as vitórias ({won}) e as desistências ({lost}). Partidas em andamento e mãos
    comprovadamente sem solução não contam como derrota.
  parNote: As jogadas além da meta não incluem {wins, plural, =1 {1 vitória} other {# vitórias}} cuja meta não é conhecida.
  movesTimeline: Jogadas ao longo do tempo
  timeline: Jogadas além da meta ao longo do tempo
  distribution: Vitórias por jogadas além da meta
  activity: Um ano de jogo
  column:
    date: Data
    overPar: Jogadas além da meta
    trend: Tendência
    wins: Vitórias
    month: Mês
    days: Dias jogados
    games: Partidas
    won: Vitórias
  noWins: O gráfico vai se formando com as suas vitórias.
  timelineCaption: >-
    {perPoint, plural, =1 {Cada ponto é uma vitória} other {Cada ponto é a média de # vitórias}}. A linha é a tendência:
    a média dos últimos {trend} pontos. Quanto mais baixo, melhor.
  accuracy: Precisão ao longo do tempo
  accuracyCaption: >-
    {perPoint, plural, =1 {Cada ponto é uma partida} other {Cada ponto é a média de # partidas}}: a parcela das suas próprias jogadas que
    {adviser, select, coach {manteve a sua chance, pela estimativa do treinador} other {não desperdiçou nada}}. A linha é a tendência.
  noAccuracy: O gráfico vai se formando com esta página aberta, enquanto o aplicativo analisa suas partidas terminadas.
  puzzleRating: Índice nos exercícios
  ratingCaption: >-
    Seu índice é {rating}. Você resolveu {solved} de {all} na primeira tentativa. Os índices dos próprios exercícios são
    estimativas, e não foram medidos com pessoas.
  toPuzzles: Resolver exercícios
  distributionCaption: Quantas vitórias suas ficaram a cada distância da meta. A primeira barra é na meta ou melhor.
  activityCaption: Você jogou em {days, dayCount} nestes doze meses.
  gamesADay: 'Partidas por dia:'
  gamesOnDay: '{date, longDate}: {games, gameCount}'
  longDate: '{date, longDate}'
  shortDate: '{date, shortDate}'
  shortMonth: '{date, datePart, shortMonth}'
  history: Histórico
  listLabel: Mostrar
  everyKind: Todos os jogos
  chosenOnly: Jogo escolhido
  delete: Excluir
  deleted: >-
    Você excluiu {attempt, theAttempt}{earlier, plural, =0 {} one { e uma partida anterior} other { e # partidas anteriores}}.
  outcomeLabel: Resultado
  anyOutcome: Todos
  outcome:
    won: Vitória
    lost: Desistência
    unfinished: Não terminou
    playing: Em andamento
    unwinnable: Sem solução
  newer: Mais recentes
  older: Mais antigas
  reviewPasted: Colar e rever uma lista de jogadas
  rowAction: '{action}: {game}, {attempt}'
  movesAndPar: '{moves, moveCount}, meta {par}'
  playedOn: '{date, datePart, briefDate}'
  time: tempo {time}
  assisted: com ajuda
  undos: '{undos, plural, =0 {sem desfazer} one {desfez # vez} other {desfez # vezes}}'
  range: '{first}–{last} de {all}'
  count: '{all, plural, =0 {Nenhuma partida corresponde a essas opções.} other {{all, gameCount}}}'
  bestsNote: Uma vitória com ajuda não vale como recorde.
  deleteTitle: Excluir esta partida?
  keepGame: Manter
  losesMedal: Você perderia sua medalha de {date, shortDate} ({medal, medal}).
  losesStreak: Sua série ficaria em {current, dayCount}, e a melhor em {best, dayCount}.
  losesTrophy: Você perderia o troféu de {trophy, medal} de {month, datePart, month}.
  notWon: Sem vitória
  scoreNote: Todo jogo terminado conta, com ou sem vitória, mas um jogo com ajuda não vale como recorde.
  lowerIsBetter: Quanto menos, melhor.

data:
  title: Seus dados
  text: >-
    Suas partidas ficam guardadas neste navegador e nos aparelhos que você parear com ele. Um backup é uma cópia de
    segurança delas. Ao importar um, as partidas dele se juntam às que estão aqui.
  exportBackup: Exportar backup
  importBackup: Importar backup
  exportHistory: Exportar histórico em CSV
  erase: Apagar tudo
  file: Arquivo de backup
  progress: Progresso
  eraseTitle: Apagar tudo?
  eraseText: >-
    Isto remove deste navegador todas as partidas, medalhas, séries e configurações, e o seu índice nos exercícios. Só é
    possível desfazer importando um backup.
  erasePairedText: >-
    Este aparelho está pareado. Você pode apagar só os dados dele, e os outros ficam com suas partidas. Ou pode apagar os
    de todos: isso acontece em cada um na próxima vez que o aplicativo for aberto nele, dentro de 30 dias. Nos dois casos, só é possível desfazer
    importando um backup.
  eraseNo: Manter minhas partidas
  eraseYes: Apagar
  doing:
    reading: Lendo o arquivo…
    replaying: Reproduzindo as partidas…
    saving: Salvando…
    backup: Criando o backup…
    history: Criando o arquivo…
    erasing: Apagando…
  nothingChanged: Nada foi alterado.
  noFile: Nenhum arquivo foi criado.
  nothingErased: Nada foi apagado.
  added: '{added, plural, =0 {Nenhuma partida nova.} one {# partida adicionada.} other {# partidas adicionadas.}}'
  updated: '{updated, plural, =1 {1 partida atualizada} other {# partidas atualizadas}}.'
  alreadyHere: '{alreadyHere, plural, =1 {1 partida já estava} other {# partidas já estavam}} aqui.'
  forked: >-
    {count, plural,
    =1 {A {deal, dealName} foi continuada de duas maneiras diferentes. As duas partidas foram mantidas.}
    other {# partidas foram continuadas de duas maneiras diferentes. As duas versões de cada uma foram mantidas.}}
  removed: '{removed, plural, =1 {Foi removida 1 partida} other {Foram removidas # partidas}} que você tinha excluído em outro lugar.'
  leftOut: '{leftOut, plural, =1 {Ficou de fora 1 partida} other {Ficaram de fora # partidas}} que você tinha excluído.'
  kept: '{kept, plural, =1 {Foi guardada 1 partida} other {Foram guardadas # partidas}} que só uma versão mais recente do aplicativo pode mostrar.'
  addedTries: '{tries, plural, =1 {Foi adicionada 1 tentativa} other {Foram adicionadas # tentativas}} em exercícios.'
  holdsTries: 'Ele também tem {tries, plural, =1 {sua tentativa} other {suas # tentativas}} em exercícios.'
  restored: '{settings, plural, =1 {1 configuração restaurada} other {# configurações restauradas}}.'
  madeBackup: Backup criado, com {games, gameCount}.
  holdsDamaged: >-
    Ele também tem {unreadable, plural, =1 {1 registro danificado} other {# registros danificados}}, que a importação
    vai ignorar.
  tooLargeToImport: Ele passa de 100 MB, mais do que esta versão consegue importar.
  madeHistory: Foi criado um arquivo CSV com o seu histórico.
  erased: Tudo foi apagado.
  erasedEverywhere: Tudo foi apagado aqui. Nos seus outros aparelhos, os dados serão apagados na próxima vez que você abrir o aplicativo.
  problem:
    worker-failed: O aplicativo não conseguiu terminar. Recarregue a página e tente de novo.
    storage-unreachable: Não foi possível acessar o armazenamento.
    storage-blocked: Este navegador está bloqueando o armazenamento.
    storage-full: O armazenamento está cheio.
    storage-newer: Uma versão mais nova do aplicativo salvou partidas aqui. Atualize o aplicativo primeiro.
    storage-damaged: Não foi possível ler o armazenamento.
    file-too-large: 'O arquivo é grande demais: um backup pode ter no máximo 100 MB.'
    file-too-intricate: >-
      Este arquivo não é um backup do SpiderCells. Um backup tem no máximo 32 níveis de colchetes e chaves, dois milhões
      de listas e objetos e doze milhões de valores.
    file-unreadable: Não foi possível ler o arquivo. Talvez ele tenha sido movido ou excluído.
    file-empty: O arquivo está vazio.
    file-cut-short: 'O arquivo está incompleto: falta o final. Copie ou exporte de novo.'
    not-a-backup: Este arquivo não é um backup do SpiderCells. Escolha o arquivo .json criado por “Exportar backup”.
    not-json: 'O backup está danificado: não é um JSON válido.'
    newer-backup: Este backup vem de uma versão mais nova do SpiderCells. Atualize o aplicativo e depois importe.
    bad-section: 'O backup está danificado: o campo “{field}” está faltando ou errado.'
    bad-entry: >-
      Não é possível usar {list, select, games {a partida} deals {a mão resolvida} current {a partida atual} tries {a tentativa de exercício}
      mistakes {o exercício} lineages {o histórico de partida} choices {a configuração} measures {o nível ou a precisão} other {o desafio}} {entry}
      do backup.
    repeated-id: A partida {entry} do backup tem o mesmo identificador de uma anterior, mas é diferente dela.
    bad-field: O campo {field, quoted} está faltando ou errado.
    no-fields: O registro não tem campos.
    illegal-step: O passo {at} não é permitido.
    moves-missing: Faltam algumas jogadas.
    wrong-result: O resultado não corresponde às jogadas.
    not-a-win: As jogadas não levam à vitória.
  bringBack: Recuperar o que excluí

sync:
  description: Leve suas partidas de paciência para seus outros aparelhos, sem cadastro.
  pairingTitle: Sincronizar aparelhos
  state:
    unpaired: >-
      Pareie seus aparelhos para ter suas partidas em todos eles. Comece uma partida em um e continue em outro.
      Não precisa de cadastro.
    no-broker: >-
      Este site não tem servidor de pareamento, então não sincroniza aparelhos. Você ainda pode enviar suas partidas manualmente.
    connecting: Conectando…
    offline: O servidor está inacessível. Suas partidas estão a salvo aqui e serão enviadas quando ele voltar.
    refused: O servidor está recusando este aparelho, talvez por estar lotado. Suas partidas estão a salvo aqui.
    alone: Nenhum outro aparelho entrou ainda.
    receiving: Recebendo suas partidas. Deixe o aplicativo aberto nos dois aparelhos.
    sending: Enviando suas últimas jogadas…
    sent: Suas últimas jogadas foram enviadas. As partidas mais antigas são transferidas quando o aplicativo está aberto em dois aparelhos ao mesmo tempo.
  devices: Aparelhos pareados
  kind:
    iphone: iPhone
    ipad: iPad
    android: Aparelho Android
    mac: Mac
    windows: Computador Windows
    chromebook: Chromebook
    linux: Computador Linux
    other: Aparelho
  openNow: Aberto agora
  heardJustNow: Último contato agora há pouco
  lastHeard: Último contato {when}
  games: '{games, gameCount}'
  pairADevice: Parear um aparelho
  scan: Aponte a câmera do outro aparelho para este código ou abra o link nele. No aplicativo instalado, cole o link nesta página.
  pairingCode: QR code de pareamento
  pairingLink: Link de pareamento
  keepSecret: Quem tiver este link pode ver e alterar suas partidas. Não passe para ninguém.
  joinTitle: Parear este aparelho?
  joinText: >-
    As partidas daqui e as do aparelho que criou o link serão reunidas e ficarão sincronizadas. Quem tiver o link pode
    vê-las e alterá-las, então só use um link que seja seu.
  leavesEarlier: Este aparelho vai sair do pareamento atual.
  alreadyPaired: Este aparelho já está pareado
  openElsewhere: Abra o link no aparelho que você quer adicionar.
  pair: Parear
  unpair: Desparear
  unpairTitle: Parar de sincronizar?
  unpairText: >-
    Cada aparelho fica com as partidas que já tem. Escolha “Todos os aparelhos” se você perdeu algum ou se outra pessoa
    tem o link. Depois você pode parear de novo, com um link novo.
  stayPaired: Manter o pareamento
  thisDevice: Este aparelho
  allDevices: Todos os aparelhos
  unpairing: Despareando…
  ended:
    old-link: Esse link não funciona mais. Crie um novo no seu outro aparelho.
    unpair: Este aparelho não está mais pareado. As partidas dele continuam aqui.
    erase: Tudo aqui foi apagado, como você pediu em outro aparelho.
    full: Não foi possível parear este aparelho, porque já há outros oito pareados.
  playedElsewhere: '{attempt, theAttempt, start} está em andamento no seu outro aparelho.'
  goToIt: Ir para a partida
  byHandTitle: Enviar partidas manualmente
  sendText: Envie todas as suas partidas uma única vez, por arquivo ou copiando e colando. Elas se juntam às que o outro aparelho já tem.
  send: Enviar minhas partidas
  copy: Copiar
  saveFile: Salvar como arquivo
  copied: Suas partidas foram copiadas. No outro aplicativo ou navegador, escolha “Trazer minhas partidas” e depois “Colar”.
  saved: O arquivo foi salvo. No outro aparelho, abra esta página e escolha esse arquivo.
  bringTitle: Trazer minhas partidas
  paste: Colar
  chooseFile: Escolher um arquivo
  pasteLabel: Ou cole aqui suas partidas ou um link
  pasteByHand: Cole direto na caixa de texto.
  bring: Trazer
  carryTitle: Levar uma partida
  carryText: Um link ou um QR code leva uma partida em andamento para outro aparelho.
  carry: Gerar link
  attempt: '{attempt, attempt, start}'
  gameLink: Link da partida
  gameCode: QR code da partida
  openGameLink: >-
    {hasCode, select,
    true {Aponte a câmera do outro aparelho para este código ou abra o link nele.}
    other {Abra este link no outro aparelho. A partida é longa demais para um QR code.}}
  playHere: Jogar aqui
  problem:
    newer: Um dos seus aparelhos tem uma versão mais nova do SpiderCells. Atualize o aplicativo aqui.
    refused: Algo vindo de outro aparelho não pôde ser usado e ficou de fora. Atualize o aplicativo em todos os seus aparelhos.
    too-long: Uma partida tem jogadas demais para ser enviada assim. Para levá-la, envie suas partidas manualmente.
    too-long-for-link: Esta partida tem jogadas demais para um link. Envie suas partidas manualmente.
    bad-pairing-link: Este link de pareamento está danificado ou incompleto. Copie de novo no outro aparelho.
    bad-game-link: Este link de partida está danificado ou incompleto. Copie de novo no outro aparelho.
    not-games: Isso não são suas partidas nem um link do SpiderCells. No outro aparelho, escolha “Enviar minhas partidas” e depois “Copiar”.
  untold: O servidor está inacessível, então seus outros aparelhos ainda não foram avisados. Abra o aplicativo aqui de novo quando ele voltar.
  seeWhich: Você pode ver quais aparelhos ainda não foram apagados.
  notYetErased: Ainda não apagados
  notYetUnpaired: Ainda não despareados
  awaited: Cada aparelho fica nesta lista até responder, o que uma versão antiga do aplicativo não consegue fazer. Sempre que ele estiver aberto aqui, avisará de novo, até {date, longDate}.
  stopWaiting: Parar de esperar
  stopWaitingText: Este aparelho deixará de avisá-los. Um que não tenha sido avisado pode manter as partidas e continuar pareado com os demais.
  remove: Remover
  removeTitle: Remover este aparelho?
  removeText: Ele mantém as partidas, e seus outros aparelhos não recebem mais nada dele. Talvez ele ainda consiga ler as deles, então, se outra pessoa puder estar com ele, é melhor desparear todos os aparelhos.
  title: Outros aparelhos

looks:
  choosePhoto:
    back: Para as cartas
    table: Para a mesa
  removePhoto:
    back: Remover a foto das cartas
    table: Remover a foto da mesa
  photoLimit: Até {most} MB.
  photoStays: Suas fotos ficam neste aparelho e não são sincronizadas nem entram no backup.
  problem:
    too-large: Esse arquivo tem mais de {most} MB. Escolha uma foto menor.
    too-many-pixels: Essa foto tem mais de {most} megapixels. Escolha uma menor.
    no-picture: Esse arquivo não é uma imagem que este navegador consiga abrir. Escolha uma foto JPEG ou PNG.
  noRoom: Não foi possível salvar a foto, porque o armazenamento deste navegador está cheio ou bloqueado.

settings:
  play: Jogo
  lead:
    usual: O de sempre
    points: Pontos
    moves: Jogadas
    time: Tempo
    nothing: Nada
  browsersLanguage: Igual ao navegador
  label:
    language: Idioma
    simple: Modo Simples
    englishLetters: Letras em inglês nas cartas
    face: Frente das cartas
    pattern: Verso das cartas
    texture: Mesa
    table: Cor da mesa
    back: Cor do verso
    largeIndices: Números e naipes maiores
    fourColours: Baralho de quatro cores
    highContrast: Alto contraste
    leftHanded: Mesa para canhotos
    hideClock: Esconder o relógio
    speed: Velocidade da animação
    sounds: Sons
    haptics: Vibração
    tapToSelect: Um toque escolhe, outro coloca
    lead: Acima das cartas, mostrar primeiro
    autoplay: Levar cartas à base automaticamente
    indicator: Mostrar se ainda posso vencer
    chance: Mostrar minha chance de vencer
    anyDeal: Permitir qualquer mão
    noShortcuts: Ignorar teclas de letras e números
  meaning:
    simple: Cartas no tamanho máximo, três botões e jogos fáceis, sem relógio nem pontuação.
    englishLetters: A, J, Q e K no lugar das letras do seu idioma.
    largeIndices: Mais fácil de ler, sem figuras nas cartas.
    fourColours: De um lado, os naipes vermelho e laranja; do outro, o preto e o azul.
    highContrast: Bordas fortes e uma faixa nas cartas vermelhas, visível mesmo para quem não distingue cores.
    leftHanded: O monte, as células e as bases trocam de lado. Desfazer fica perto do polegar esquerdo.
    hideClock: O tempo continua contando e aparece quando você vence.
    sounds: O som suave das cartas no feltro.
    haptics: Uma vibração leve a cada jogada.
    tapToSelect: Se desligado, um toque leva a carta para o melhor lugar.
    autoplay: As cartas que não são mais necessárias vão sozinhas para a base.
    indicator: O computador, que vê todas as cartas, diz se a posição tem solução, está perdida ou é incerta. Isso conta como ajuda.
    chance: Nos jogos com cartas escondidas, a estimativa do treinador a partir das cartas que você vê, no lugar da resposta do computador. Ela não aparece nos jogos em que não é confiável. Isso também conta como ajuda.
    anyDeal: Se desligado, “Novo jogo” só dá mãos que comprovadamente têm solução.
    noShortcuts: As setas e o Enter continuam funcionando.
  value:
    green: Verde
    blue: Azul
    wine: Vinho
    night: Noite
    sand: Areia
    red: Vermelho
    black: Preto
    ivory: Marfim
    large: Letra grande
    classic: Clássica
    web: Teia
    lattice: Losangos
    waves: Ondas
    rosette: Rosácea
    tartan: Xadrez
    plain: Lisa
    felt: Feltro
    linen: Linho
    wood: Madeira
    damask: Damasco
    photo: Sua própria foto
    slow: Lenta
    normal: Normal
    fast: Rápida
    none: Nenhuma
  heldStill: Seu aparelho pede menos movimento, então as cartas ficam sem animação.
  cannotVibrate: Este navegador não tem vibração.

bank:
  playMoney: É dinheiro de brincadeira. Nunca se ganha nem se perde nada de verdade.
  resetTitle: Zerar a banca?
  resetText: Ela volta a 0 e conta os jogos que você começar daqui em diante. Seu histórico fica guardado.
  resetYes: Zerar

simple:
  leave: Sair do modo Simples
  leaveTitle: Sair do modo Simples?
  leaveText: O menu, o relógio e a pontuação voltam, e as cartas ficam um pouco menores. Sua partida fica guardada.
  stay: Ficar no modo Simples
  leaveYes: Sair
  newTitle: Começar um novo jogo?
  newText: Esta partida ainda não terminou.
  lost: Por este caminho não dá. Acontece com todo mundo.
  noWayOn: Parece que daqui não há saída. Acontece com todo mundo.
  goBack: Voltar para onde posso vencer
  wentBack: Daqui você pode vencer. Tente outra jogada ou aperte Dica.
  noWayBack: Não encontramos um jeito de vencer esta mão. Tente um novo jogo.
  notYourGame: Seu jogo de sempre é {name}.
  putAside: Sua partida anterior foi guardada.

setup:
  description: Escolha o jogo, o idioma e a aparência e receba um link que deixa o SpiderCells assim em outro aparelho.
  intro: Escolha o que é melhor para a pessoa e abra o link no aparelho dela. Ele só muda estas configurações, sem mexer nas partidas.
  linkTitle: O link da pessoa
  scan: Aponte a câmera do aparelho dela para este código ou envie o link.
  qrCode: QR code do link
  doneTitle: Tudo pronto
  doneText: O link aplicou estas configurações neste aparelho. Suas partidas continuam como estavam.
  row: '{name}: {value}'
  isOn: Ligado
  isOff: Desligado
  installText: Instale o aplicativo, e ele abre neste jogo pelo próprio ícone.
  badLink: Este link está danificado ou incompleto, então nada foi configurado. Peça o link de novo.
  badValue: '{text, quoted} não é uma opção para {option}.'

install:
  title: Instalar o SpiderCells
  subtitle: Ele ganha um ícone próprio e abre sem internet.
  appleShare: Toque em <share/> <strong>Compartilhar</strong> na barra ou no menu do navegador.
  appleAdd: Role para baixo e toque em <plus/> <strong>Adicionar à Tela de Início</strong>.
  appleConfirm: Toque em <strong>Adicionar</strong>.
  startsEmpty: >-
    O aplicativo instalado começa sem partidas nem configurações. Para levar as suas, copie-as antes. Depois, o aplicativo se oferece para trazê-las.
  openMenu: Abra o menu do navegador.
  choose: Escolha <strong>Instalar</strong>, <strong>Adicionar à tela inicial</strong> ou <strong>Adicionar ao Dock</strong>.
  bookmark: Se não houver nenhuma dessas opções, adicione esta página aos favoritos.
  insecure: Este endereço não é https, então o navegador não vai guardar o aplicativo para uso sem internet.

invite:
  title: Desafiar um amigo
  yourName: Seu nome
  link: Link
  nameless: Um amigo
  shared: Você consegue vencer esta mão com menos jogadas?
  holds: >-
    {others, plural,
    =0 {O link contém esta mão e sua vitória em {moves, moveCount}.}
    one {O link contém esta mão, sua vitória em {moves, moveCount} e mais # resultado.}
    other {O link contém esta mão, sua vitória em {moves, moveCount} e mais # resultados.}}
    Seu amigo vê o número a bater{assisted, select, true { e que você teve ajuda} other {}}, mas não as jogadas.
  problem:
    win-too-long: Em um link cabe uma vitória de até {most} jogadas.
    name-too-long: Esse nome é longo demais. Pode ter no máximo {most} caracteres.
    no-name: Digite seu nome, para os outros saberem quem você é.

race:
  description: Dispute a mesma mão de paciência com até onze amigos, para fazer menos jogadas ou terminar primeiro.
  badLink: Não é possível abrir este link
  liveRoom: Sala ao vivo
  joinRoom: Entrar na sala {code}
  liveText: 'Até doze jogadores recebem a mesma mão. Você escolhe quem vence: quem fizer menos jogadas ou quem terminar primeiro.'
  backToRoom: Voltar à sala {code}
  create: Criar sala
  codeLabel: Ou o código da sala de um amigo
  join: Entrar
  looking: Procurando a sala…
  making: Criando a sala…
  linksStillWork: Os links de desafio continuam funcionando.
  challengeLinks: Links de desafio
  challengeText: >-
    Não precisa jogar ao mesmo tempo. Vença qualquer partida e aperte “Desafiar um amigo”. Ele recebe a mão e o seu número
    de jogadas para bater, e pode repassar o link com os dois resultados.
  useLastWin: Usar minha última vitória
  noWinYet: Você ainda não tem vitórias. Vença qualquer partida e aperte “Desafiar um amigo”.
  problem:
    no-code: Digite o código da sala. Ele é parecido com 7K3QP-9XM2A.
    not-a-code: '{text, quoted} não é um código de sala. O código tem dez letras e números, como 7K3QP-9XM2A.'
    offline: Você está sem internet ou o site está inacessível. As salas ao vivo precisam de conexão.
    no-broker: Este site não tem servidor de corridas, então não tem salas ao vivo.
    no-such-room: Não há sala com o código {room}. Confira o código ou peça o link de novo.
    turned-away: 'O servidor recusou a conexão. Talvez esteja lotado: tente de novo mais tarde.'
    broker-unreachable: O servidor das salas ao vivo está inacessível. Verifique sua conexão e tente de novo.
    needs-update: Alguém nesta sala tem uma versão mais nova do SpiderCells. Atualize o aplicativo para participar da corrida.
    room-full: Esta sala está lotada, até para assistir.
    newer-challenge: Este desafio vem de uma versão mais nova do SpiderCells. Atualize o aplicativo e abra de novo.
    challenge-cut-short: >-
      Este link está incompleto: falta o final. Alguns aplicativos de mensagens fazem isso com links longos. Peça de novo,
      talvez por e-mail.
    too-many-results: 'Este link está danificado: tem mais de {most} resultados.'
    no-results: 'Este link está danificado: nenhum resultado nele termina em vitória ao ser reproduzido.'
  connection:
    connecting: Conectando…
    online: Conectado
    offline: Sem conexão, tentando de novo
    refused: Recusado pelo servidor, tentando de novo
  wentOffline: 'Sem conexão. Continue: suas jogadas serão enviadas quando a conexão voltar.'
  invite: Convidar amigos
  qrCode: QR code do link da sala
  roomCode: Código da sala
  shared: Vamos apostar uma corrida de paciência?
  loopback: >-
    Este endereço só funciona neste computador. Para outros aparelhos, inicie o servidor com <code>--host 0.0.0.0</code> e
    abra o endereço de rede que ele mostrar.
  leave: Sair da sala
  elsewhereTitle: Esta sala está aberta em outra aba
  elsewhereText: Sua vaga e suas jogadas foram para lá.
  useHere: Usar aqui
  players: Jogadores
  nameless: Jogador
  you: ' (você)'
  seats: '{taken} de {all} vagas'
  presence:
    left: Saiu
    away: Ausente
    watching: Assistindo
  wins: '{wins, plural, =0 {} one {# vitória} other {# vitórias}}'
  terms: A próxima rodada
  winner: Quem vence
  goal: '{timed, select, true {Primeiro a terminar} other {Menos jogadas}}'
  timeLimit: Limite de tempo
  minutes: '{minutes} min'
  allowUndo: Permitir desfazer
  start: Começar
  rematch: Revanche
  startNote:
    dealing: Procurando uma mão com solução…
    no-seat: Todas as vagas estão ocupadas, então você está assistindo. A próxima que abrir é sua.
    podium: A revanche pode começar daqui a pouco.
    round-is-on: A próxima rodada pode começar quando esta acabar, ou quando todos os que ainda jogam estiverem ausentes há um minuto.
    unknown-game: Esta versão do aplicativo não tem o jogo escolhido. Atualize-o.
    offline: É preciso ter conexão para começar.
    others-away: Quem ainda joga está ausente. Você pode encerrar a rodada, e uma revanche também a encerra.
    alone: Só você está aqui. Convide seus amigos primeiro.
  noDeal: Nenhuma mão foi encontrada. Tente de novo.
  cutShortTitle: Encerrar esta rodada?
  cutShortText: Os ausentes não terminaram. Se algum deles já venceu, a vitória ainda vale quando chegar.
  cutShortNo: Continuar esperando
  cutShortYes: Prosseguir
  endRound: Encerrar a rodada
  earlierRounds: Rodadas anteriores
  lateWin: >-
    A classificação da rodada {round} mudou.
    {isOwn, select, true {Sua vitória} other {Uma vitória de {name}}} chegou com atraso: {result}, {place, ordinal} lugar.
  thisRound: Esta rodada
  roundName: Rodada {round} · {game}
  timeLeft: · restam <time/>
  placeNote: Não precisa esperar. Sua colocação vai aparecer no seu histórico.
  podium: Pódio
  place: '{place, ordinal}'
  headline:
    won: '{leaders, leaders} {leaders, leadersWon} com {moves, moveCount}'
    finishedFirst: '{leaders, leaders} {leaders, leadersWon} em {time}'
    nobody: Ninguém terminou
    waiting: Esperando {players, plural, =1 {1 jogador} other {# jogadores}}
    watching: Você está assistindo
  roundOver: A rodada {round} acabou.
  lastMinute: Falta menos de um minuto.
  playAlone: Jogar a mão {deal} por conta própria
  reviewOwn: Rever sua partida
  reviewOf: Rever a partida de {name}
  notSaved: Não foi possível salvar essa partida, então ela não tem link.
  standings: Classificação
  state:
    playing: '{percent}%'
    finished: Terminou
    out-of-time: Não terminou
    gave-up: Desistiu
    invalid: Inválido
    absent: Não começou
    away: Ausente
    assisted: Com ajuda
  fewestWins: >-
    Vence quem fizer menos jogadas.
    {hasUndo, select, true {Jogada desfeita não conta.} other {Toda jogada conta, então pense antes de jogar.}}
  firstWins: Vence quem terminar primeiro, com qualquer número de jogadas.
  concedeTitle: Desistir desta rodada?
  concedeText: Você pode assistir aos outros e jogar de novo na próxima rodada.
  linkLabel: Ou cole um link que você recebeu
  openLink: Abrir
  notOurLink: Não há nenhum link do SpiderCells aí. Copie o link inteiro de novo.

challenge:
  title: Desafio
  you: Você
  thisTry: Esta tentativa
  opening: '{leaders, leaders} {leaders, leadersWon} esta mão em {moves, moveCount}. Consegue fazer com menos?'
  leftOut: >-
    {count, plural,
    =1 {1 resultado do link não terminou em vitória ao ser reproduzido e ficou de fora.}
    other {# resultados do link não terminaram em vitória ao serem reproduzidos e ficaram de fora.}}
  finished: Você terminou
  youTook: Você fez {moves, moveCount}.
  leaders: '{leaders, leaders} {leaders, leadersLead} com {moves, moveCount}.'

review:
  title: Revisão
  description: Reveja uma partida de paciência e descubra onde ela deu errado.
  table: Mesa
  name: '{game} · {deal, dealName, start}'
  nameSaid: '{game} · {deal, dealName, start}.'
  welcomeTitle: Rever uma partida
  welcomeText: Reveja qualquer partida, jogada por jogada, e descubra onde ela deu errado.
  fromHistory: Escolher no seu histórico
  notStoredTitle: Essa partida não está aqui
  notStored: O link é de uma partida que não está guardada neste aparelho.
  keptMoves: 'A revisão mostra o que veio antes: {moves, moveCount}.'
  notYet: Ainda não
  backToGame: Voltar à partida
  refusal:
    racing: Você está em uma corrida com esta mão, então só pode revê-la depois de terminar.
    declined: Nada foi mostrado, então nada conta como ajuda. Você pode abrir de novo quando quiser.
  askTitle: A revisão conta como ajuda
  stake:
    medal: >-
      Este é um jogo do dia, e a revisão mostra como vencê-lo. Qualquer vitória nele depois disso ficaria marcada “com
      ajuda” e só daria a medalha mais baixa. Sua série e a medalha que você já tiver continuam.
    challenge: A revisão mostra como vencer esta mão. Qualquer nova tentativa no desafio dela ficaria marcada “com ajuda”.
    game: Você não terminou esta partida, e a revisão mostra como vencê-la. Sua vitória não valeria como recorde pessoal.
  askYes: Rever
  marked: Você ainda não tinha vencido esta mão, então sua vitória não valerá como recorde pessoal.
  onlyReplay: Isto é uma reprodução. Para continuar jogando, aperte “Tentar daqui”.
  stopped: A análise parou antes de terminar.
  tryAgain: Tentar de novo
  wonHere: Aqui a partida já foi vencida. Volte uma jogada primeiro.
  copied:
    game: O link da partida foi copiado.
    move: O link da jogada {move} foi copiado.
    end: O link do fim da partida foi copiado.
  legend: A seta branca é a jogada feita, e a dourada é a do computador.
  keys: >-
    No teclado, <kbd>Esquerda</kbd> e <kbd>Direita</kbd> passam as jogadas, <kbd>Home</kbd> e <kbd>End</kbd> vão ao
    início e ao fim, e <kbd>Espaço</kbd> reproduz.
  pasteTitle: Rever uma lista de jogadas
  pasteMoves: Jogadas, como 1a 1b 31 26v4, ou uma solução publicada
  reading:
    microsoft: A lista foi lida com as cartas indo sozinhas para a base, pela regra da Microsoft.
    raymond: A lista foi lida com as cartas indo sozinhas para a base, pela regra de Raymond, mais ousada que a da Microsoft.
    cautious: A lista foi lida com as cartas indo sozinhas para a base, e cada 2 esperando os dois ases da outra cor.
    runs: A lista foi lida com cada jogada para uma coluna vazia levando uma sequência, e não só uma carta.
  movesMade: Jogadas feitas
  scrubbed: '{made} de {all}'
  counter: '{made} / {all}'
  back: Voltar
  next: Seguir
  speed: Velocidade
  speedValue: '{speed, select, half {½} other {{speed}}}×'
  tryFromHere: Tentar daqui
  analysis: Análise
  analysing: Analisando, {percent}%
  turningPoint: Mostrar essa posição
  practise: Treinar {count, plural, =1 {este erro como exercício} other {# erros como exercícios}}
  story:
    won: Vitória em {moves, moveCount}.
    won-on-par: Vitória em {moves, moveCount}. Não existe vitória com menos.
    won-over-par: Vitória em {moves, moveCount}, {over} a mais que a meta de {par}.
    won-longer: Vitória em {moves, moveCount}. A mais curta encontrada tem {best}.
    won-unbeaten: Vitória em {moves, moveCount}. O computador não encontrou nenhuma mais curta.
    still-winnable: Ainda dá para vencer esta partida.
    dead-deal: É impossível vencer esta mão, então nenhuma jogada causou a derrota.
    lost-by-move: A jogada {move} custou a partida. Até ali, dava para vencer.
    searching: Procurando a última posição em que dá para vencer…
    no-win-found: O computador não encontrou vitória a partir de nenhuma posição.
    last-winnable: >-
      A última posição em que se sabe que dá para vencer é {made, plural, =0 {a inicial} other {a que vem depois da jogada {made}}}.
    loss-unproved: Não está provado que a partida está perdida.
    proved-lost: Está provado que a partida está perdida {made, plural, =0 {desde o início} other {depois da jogada {made}}}.
  position:
    won: A partida foi vencida.
    lost: Desta posição, é impossível vencer.
    unknown: O computador não sabe dizer se dá para vencer.
    analysing: Analisando…
    shortest: A vitória mais curta leva mais {left, moveCount}.
    known: Há uma vitória conhecida em mais {left, moveCount}.
  caption:
    move: 'Jogada {turn}: {move}'
    cost: 'Jogada {turn}: {move} {cost, plural, =0 {não custou nada} other {custou {cost, moveCount}}}'
    losing: 'Jogada {turn}: {move} custou a partida'
    stops: A partida para aqui, depois de {moves, moveCount}.
    branch: O caminho do computador desde a jogada {turn}
    better: 'Melhor: {move}, com vitória em mais {left, moveCount}'
    solver: 'Computador: {move}, com vitória em mais {left, moveCount}'
  cost: custou {cost, moveCount}
  lostTheGame: custou a partida
  lostMark: perdeu
  accuracy: Precisão
  wasted: Jogadas a mais
  faultless: 'Sem desperdício: {faultless} de {judged, moveCount}.'
  unproved: 'Não foi possível provar o custo de {count, plural, =1 {mais uma} other {outras #}}.'
  hintedLeftOut: '{count, plural, =1 {Uma jogada seguiu uma dica e ficou} other {# jogadas seguiram dicas e ficaram}} de fora.'
  toCosts: Ver gráfico e piores jogadas
  chartTitle: Jogadas a mais ao longo da partida
  chart: 'Gráfico de jogadas a mais: {wasted}, por causa de {moves, moveCount}.'
  lostFrom: A partida está perdida desde a jogada {move}.
  firstMove: Jogada 1
  costliest: Momentos que mais custaram
  moves: Jogadas
  solversLine: Caminho do computador

list:
  of:
    list-too-long: 'A lista é longa demais: o limite é 4 MB.'
    no-moves-given: Não há jogadas na lista.
    unknown-form: 'A lista está em um formato desconhecido: a linha {line} diz {text, quoted}. Use jogadas como 1a 26v4, ou uma solução do Freecell Solver ou do Patsolve.'
    bad-line: Parece uma solução do {program}, mas não foi possível ler a linha {line}, {text, quoted}.
    other-position: A posição da linha {line} não é a da mesa. Confira o jogo e a mão.
    not-on-top: Nenhuma coluna tem {text, quoted} no topo.
    none-empty: '{kind, select, cell {Não há célula livre.} pile {Não há coluna vazia.} other {}}'

coachReview:
  caveat: O treinador só vê as cartas que você viu. As chances que ele dá são estimativas.
  legend: A seta branca é a jogada feita, e a dourada é a do treinador.
  standing: O treinador estima a chance a partir daqui em cerca de {percent}%.
  ended: O treinador não vê saída a partir da última posição.
  found: >-
    {count, plural, =0 {Nenhuma decisão foi um erro claro.} one {Uma decisão custou caro.} other {# decisões custaram caro.}}
  badLuck: 'A chance quase acabou antes de qualquer erro claro, principalmente por azar. O pior foi o que a jogada {turn} mostrou, que a reduziu de {before}% para {after}%.'
  toChances: Ver gráfico, decisões e sorte
  chartTitle: Chance de vencer, jogada por jogada
  chart: Gráfico da chance estimada de vencer, de {first}% a {last}%.
  costlyCount: Decisões que custaram caro
  sound: Em {sound} de {judged, moveCount}, a chance ficou mais ou menos tão alta quanto ficaria com a jogada do treinador.
  decisions: Decisões que mais custaram
  instead: 'O treinador faria: {move}.'
  swing: de {before}% para {after}%
  mark: −{points}
  luck: A sorte das cartas
  turn:
    luckiest: O lance de mais sorte. As cartas que apareceram aumentaram a sua chance.
    unluckiest: O lance de mais azar. Ninguém tinha como saber o que ia aparecer.
  costly: 'Jogada {turn}: {move} baixou a chance para {after}%'
  agrees: Chance de {percent}%. O treinador concorda.
  prefers: 'Chance de {percent}%. Treinador: {move}'
  plan: Plano do treinador
  branch: O plano do treinador desde a jogada {turn}
  inWords:
    why: Neste jogo, elas são imprecisas demais para aparecer em números.
    badLuck: A chance quase acabou antes de qualquer erro claro, principalmente por azar. O pior foi o que a jogada {turn} mostrou.
    toChances: Ver decisões e sorte
    mark: custou caro
    costly: 'Jogada {turn}: {move} custou caro'
    agrees: O treinador concorda.
    prefers: 'Treinador: {move}'

lesson:
  title: Uma aula de um minuto
  description: Aprenda a paciência SpiderCells em cinco jogadas.
  needsScript: A aula precisa de JavaScript.
  lesson: Aula
  opening: Cinco jogadas
  skip: Pular
  play: Jogar para valer
  progress: Passo {step} de {all}
  done: Aula concluída
  heading:
    build: Empilhe alternando as cores
    cell: Use uma célula
    run: Mova uma sequência longa
    gap: Ocupe uma coluna vazia
    win: Vença com as células vazias
    won: Você venceu!
  text:
    build: Coloque o 7 vermelho sobre o 8 preto. Arraste a carta ou só toque nela.
    cell: As colunas marcadas estão em ordem, mas o 2 está fora de ordem. Leve o 2 a uma célula, onde cabe uma carta qualquer.
    run: Mover uma sequência de qualquer tamanho é uma jogada só. Leve o 10 vermelho, com suas cartas, até o valete preto.
    gap: Ela aceita qualquer carta ou sequência. Leve para lá o rei vermelho, com a dama.
    win: Agora cada coluna é uma sequência, e só falta a célula. Coloque o 2 sobre o 3 preto para vencer.
    won: O jogo de verdade tem as 52 cartas. Arrume todas com o mínimo de jogadas. A “meta” é o menor número possível.
  keys: >-
    No teclado, aperte {from}, depois {takesTwo, select, true {a seta para cima, depois {to}} other {{to}}}.

about:
  description: O que o SpiderCells guarda, quem fez cada parte e como relatar um problema.
  version: Versão <version/>
  promise: >-
    Um jogo de paciência que diz a verdade. A não ser que você permita qualquer mão, ele só dá mãos que já venceu. Uma dica leva
    à vitória, ou avisa que é um palpite. Não há anúncios, cadastro nem rastreamento.
  wrongTitle: Algo errado?
  wrongText: >-
    O relatório traz a versão, seu navegador, o tamanho da tela, as configurações de exibição e links da sua última
    partida. Copiar não envia nada: você escolhe onde colar.
  copyReport: Copiar relatório do problema
  reportCopied: O relatório foi copiado. Cole em uma mensagem.
  contact: Contato
  report:
    version: SpiderCells {version}
    browser: 'Navegador: {browser}'
    screen: 'Tela: {width}x{height} a {ratio}x, {isInstalled, select, true {instalado} other {não instalado}}'
    look: 'Configurações: {look}'
    usualLook: 'Configurações: aparência padrão'
    game: 'Partida: {link}'
    noGame: 'Partida: nenhuma ainda'
    moves: 'Jogadas: {link}'
    prompt: 'O que deu errado:'
  storedTitle: O que é guardado, e onde
  storedHere: >-
    <strong>Neste navegador:</strong> suas partidas, tentativas em exercícios, configurações, nome nas corridas, chaves de
    sala e de pareamento e o que o computador já calculou (IndexedDB, com algumas anotações no armazenamento local), além
    de uma cópia do aplicativo para uso sem internet. Não há cookies.
  storedOnServer: >-
    <strong>No servidor de corridas,</strong> só se você entrar em uma sala ao vivo: seu nome, seu progresso e as jogadas
    das suas vitórias, criptografados com o código da sala. Ficam marcados para expirar depois de um dia. Se você sair
    antes do fim de uma rodada, a página Progresso consulta nele a sua colocação. Como todo servidor, ele vê seu endereço de rede.
  storedWhenPaired: >-
    <strong>No mesmo servidor,</strong> só se você parear aparelhos: suas partidas recentes, exercícios e configurações,
    criptografados com uma chave que só o link de pareamento e seus aparelhos têm. Ficam marcados para expirar depois de
    30 dias. O servidor vê quando você joga, mas não o quê.
  storedInLinks: >-
    <strong>Em um link que você compartilha:</strong> a mão e, no caso de uma revisão, um desafio ou uma partida em
    andamento, suas jogadas. Um desafio também leva seu nome. Quem tiver um link de pareamento pode ver e alterar todas as
    suas partidas.
  clearing: >-
    Limpar os dados deste navegador apaga suas partidas, e o Safari pode fazer isso depois de uma semana sem uso, a não ser que o aplicativo esteja instalado.
  backUp: Fazer backup ou apagar seus dados
  translationsTitle: Traduções
  translationsText: >-
    O aplicativo foi escrito em inglês. Em todos os outros idiomas, a tradução foi feita e
    conferida por um modelo de IA, e não por um falante nativo. Se alguma palavra estiver errada, avise como explicado
    acima. Cada idioma é um arquivo de texto no código-fonte do aplicativo, e lá o docs/messages.md explica como corrigir
    um idioma ou adicionar outro.
  creditsTitle: Créditos e licenças
  work:
    courts: Figuras das cartas
    typeface: Fonte Outfit
    icons: Ícones
    charts: Gráficos
    rating: Índice dos exercícios
    offline: Uso sem internet
    saving: Partidas salvas
    background: Tarefas em segundo plano
    screens: Telas e textos
    packing: Compressão
    races: Corridas e pareamento
  lineage: Os números das mãos seguem o FreeCell da Microsoft, e a notação segue o Freecell Solver.
  licences: Ler as licenças

notFound:
  title: Página não encontrada
  description: Não há nenhuma página neste endereço. Suas partidas estão a salvo.
  picture: Um quatro, um lugar vazio e outro quatro.
  caption: Este lugar está vazio.

rules:
  title: Como jogar {family}
  play: Jogar {family}
  otherGames: Outros jogos
  table: A mesa
  winning: A vitória
  strategy: Estratégia
  autoplay: Cartas que vão sozinhas para a base
  autoplayWhich: >-
    Depois de cada jogada sua, os ases e os 2 vão para as bases. Vai também qualquer carta quando as duas da outra cor,
    de valor logo abaixo, já estão lá.
  autoplayHow: >-
    Cada uma conta como uma jogada, e Desfazer as traz de volta junto com a sua. Desligue <em>Levar cartas à base
    automaticamente</em> em Configurações se preferir fazer isso por conta própria. Quando todas as cartas podem ir direto para a base, a partida
    termina sozinha.
  controls: Como mover as cartas
  control:
    drag: <strong>Arraste</strong> uma carta, e as que estão sobre ela vão junto. Os lugares que a aceitam ficam iluminados.
    tap: >-
      <strong>Toque</strong> em uma carta para levá-la ao melhor lugar. Toque de novo logo em seguida, onde ela parou, para
      tentar o próximo lugar; continua sendo uma jogada só. Se preferir escolher, ligue <em>Um toque escolhe, outro
      coloca</em> em Configurações.
    tall: Se uma coluna ficar comprida demais para ler, toque nela para espaçar as cartas.
    keys: No <strong>teclado</strong>, use as setas e o Enter. A tecla <kbd>?</kbd> mostra as outras.
  undo: >-
    <strong>Desfazer</strong> volta quanto você quiser e tira a jogada da sua contagem. Cada jogada fica salva neste
    aparelho, então você pode sair a qualquer momento.
  help: Quando você quiser ajuda
  hiddenCards: “Novo jogo” só dá mãos que o computador já venceu. O nível de uma mão é Fácil, Médio ou Difícil conforme o resultado de jogá-la sem espiar. Escolha o nível no menu.
  openCards: A <strong>meta</strong> é a vitória mais curta que o computador encontrou, e pode haver uma mais curta. O nível de uma mão é Fácil, Médio ou Difícil conforme a rapidez com que uma busca curta, sem planejar, esbarra em uma vitória. Escolha o nível no menu.
  onlyIn: '{variant}: {sentence}'
  dealt:
    faceUp: São distribuídas {cards} cartas abertas em {piles} colunas.
    topsUp: São distribuídas {cards} cartas em {piles} colunas, só com a última de cada uma aberta.
    someDown: São distribuídas {cards} cartas em {piles} colunas, e {faceDown} das cartas ficam fechadas.
    uneven: As colunas têm de {least} a {most} cartas.
    toReserve: Outras {count} formam a reserva, só com a de cima aberta.
    toFoundation: Uma carta começa a primeira base.
    toStock: As outras {count} esperam no monte.
    toCells: As outras {count} começam nas células.
    nothingHidden: Nada fica escondido.
    cells: Há {count} células.
    foundations: Há {count} bases.
    staysOnTable: 'As cartas nunca saem da mesa: você vence colocando-as em ordem.'
    microsoft: Os números das mãos são os mesmos do FreeCell da Microsoft.
    rowsFaceUp: São distribuídas {cards} cartas abertas, em {rows} fileiras sobrepostas.
    rowsSomeDown: São distribuídas {cards} cartas em {rows} fileiras sobrepostas, e {faceDown} das cartas ficam fechadas.
    toWaste: Mais uma começa o descarte.
  build:
    alternating:
      title: Empilhe alternando as cores
      text: Coloque uma carta sobre outra de cor diferente e de valor logo acima.
    any-suit:
      title: Empilhe com qualquer naipe
      text: Coloque uma carta sobre qualquer outra de valor logo acima.
    in-suit:
      title: Empilhe no mesmo naipe
      text: Coloque uma carta sobre a de valor logo acima, do mesmo naipe.
  acesAreLow: O ás é a mais baixa, então nada vai sobre ele.
  kingOnAce: Um rei vai sobre um ás.
  turnsOver: Quando você descobre uma carta fechada, ela se abre.
  lift:
    title:
      run: Mova uma sequência de uma vez
      one-suit: Só cartas do mesmo naipe andam juntas
      run-by-room: Uma sequência precisa de espaço
      any-group: Qualquer carta aberta pode se mover
    alternating: Cartas seguidas, em ordem decrescente e com cores alternadas, formam uma <em>sequência</em>.
    in-suit: Cartas seguidas do mesmo naipe, em ordem decrescente, formam uma <em>sequência</em>.
    run: Mova-a inteira, ou só as últimas cartas, em uma única jogada.
    needsNoCells: O tamanho não importa, e não é preciso ter células livres.
    greyed: As cartas acinzentadas são as que ainda não podem se mover.
    run-by-room: Ela se move em uma só jogada, se houver espaço.
    room: Você pode mover <strong>uma carta, mais uma para cada célula vazia</strong>.
    roomForOne: Sem coluna vazia, você só pode mover <strong>uma carta</strong> por vez.
    doubles: Cada coluna vazia dobra esse número, exceto a coluna de destino.
    any-group: Mas você pode mover qualquer carta aberta com todas as que estão sobre ela, em ordem ou não.
  empty:
    any: Uma coluna vazia aceita qualquer carta ou sequência.
    king: <strong>Só um rei</strong>, com a sequência que estiver sobre ele, pode ocupar uma coluna vazia.
  emptyForGroup:
    any: Uma coluna vazia aceita qualquer carta, com todas as que estiverem sobre ela.
    king: <strong>Só um rei</strong>, com todas as cartas que estiverem sobre ele, pode ocupar uma coluna vazia.
  cells:
    title: Use as células e as colunas vazias
    text: Uma célula guarda uma carta qualquer até você ter lugar para ela.
    pileIsBetter: 'Uma coluna vazia vale mais: aceita qualquer carta ou uma sequência inteira.'
  reserve:
    title: Esgote a reserva
    text: Você pode jogar a carta de cima da reserva, e então a próxima se abre. Quando você esvazia uma coluna, a reserva a preenche sozinha, e isso não conta como jogada. Só depois que a reserva acaba é você quem a preenche.
  dealing:
    title: Distribua quando precisar de mais
    text: Toque no monte para distribuir uma carta em cada coluna.
    once: Toque no monte, quando quiser, para distribuir suas cartas nas {count} primeiras colunas.
    times: Ele dá para {count} distribuições.
    short: A última distribuição só chega às {count} primeiras colunas.
    needsFullPiles: >-
      Antes, toda coluna precisa ter pelo menos uma carta, a não ser que restem menos de {piles} cartas na mesa.
  turning:
    title: Vire as cartas do monte
    text: Toque no monte para virar cartas no descarte.
    atATime: Cada toque vira {count, cardCount}.
    playTop: Você pode jogar a carta de cima do descarte.
    anyPasses: Quando o monte acabar, toque no lugar dele para devolver o descarte ao monte, quantas vezes quiser.
    stuck: Se você passar o monte inteiro sem ter o que jogar, e nenhuma outra jogada ajudar, ficou sem saída.
    passes: >-
      {count, plural, =1 {Você só pode passar o monte uma vez.} other {Você pode passar o monte # vezes. Quando ele
      acabar, toque no lugar dele para devolver o descarte.}}
  goal:
    sorted: >-
      Você vence assim que <strong>as quatro células estão vazias e cada coluna é uma única sequência ou está
      vazia</strong>. A sequência não precisa começar com um rei, e não é preciso juntar as sequências: oito curtas
      bastam.
    ticked: A coluna que é uma só sequência ganha uma marca.
    inOrder: Cada base recebe um naipe, em ordem a partir do ás.
    fromFirstRank: Todas as bases começam pelo valor da carta distribuída na primeira, e as vazias mostram qual é. Cada base recebe um naipe em ordem, e depois do rei vem o ás.
    givesBack: A carta de cima pode voltar para uma coluna.
    keeps: Nenhuma carta sai dela.
    allHome: <strong>Leve todas as cartas para as bases e você vence.</strong>
    runLeaves: Uma sequência completa, do rei ao ás, sai da mesa sozinha.
    allRuns: <strong>Complete as {count} e você vence.</strong>
    cleared: <strong>Limpe a mesa e você vence,</strong> não importa o que sobre no monte e no descarte.
  score:
    moves: 'Seu resultado é o número de jogadas: quanto menos, melhor.'
    provedPar: A <strong>meta</strong> é o mínimo de jogadas para vencer a mão. Ela aparece assim que o aplicativo provar isso.
    piles: Uma distribuição conta como uma.
    home: Cada carta que vai para a base conta como uma.
    waste: Cada toque no monte conta como uma.
    runs: >-
      Os pontos tradicionais também aparecem: você começa com 500, perde 1 por jogada e ganha 100 por sequência
      completa.
    plays: 'Os pontos tradicionais também aparecem, e nunca ficam abaixo de 0:'
    removals: 'Cada par ou rei vale {each} pontos. Cada fileira limpa dá um bônus, de baixo para cima: {bonuses}.'
    chains: 'Uma carta vale {each} pontos, e mais {more} por cada uma que você tirou desde a última vez que virou o monte. Cada pico limpo dá um bônus, na ordem: {bonuses}.'
    cards-left: 'Sua pontuação é o número de cartas que sobram na mesa: quanto menos, melhor. Em uma vitória, cada carta que ficou no monte vale menos um.'
    stake: 'A pontuação é em dinheiro de brincadeira: você paga {price} pelo baralho e recebe {perCard} por carta na base. A <strong>banca</strong> soma os seus jogos, e pode ser zerada no menu.'
    movesToo: As jogadas também são contadas, inclusive virar o monte. Contra outras pessoas, em geral vence quem fizer menos.
  points:
    table: 5 por carta que vai do descarte para uma coluna, e 5 por carta que se abre.
    home: 10 por carta que vai para a base, e menos 15 por carta que volta de lá.
    recycle: >-
      Menos {fine} por devolver o descarte ao monte{free, plural, =0 {} other {, depois das # primeiras vezes}}.
  autoplaySpent: Depois de cada jogada sua, as cartas que não fazem mais falta na mesa vão para as bases.
  autoplayWaste: As cartas do descarte não vão sozinhas, porque tirar uma muda quais das outras aparecem.
  pictures:
    build:
      label: O 7 de copas vai para cima do 8 de espadas.
      caption: Um 7 vermelho vai sobre um 8 preto.
    buildHidden:
      label: O 8 de espadas e o 7 de copas vão para cima do 9 de ouros, e a carta que eles cobriam se abre.
      caption: Um 8 preto vai sobre um 9 vermelho e leva o 7 junto.
    buildAnySuit:
      label: O 8 de copas vai para cima do 9 de espadas, e a carta que ele cobria se abre.
      caption: Qualquer 8 vai sobre qualquer 9.
    buildInSuit:
      label: O 7 de copas vai para cima do 8 de copas.
      caption: Um 7 só vai sobre o 8 do mesmo naipe.
    group:
      label: O 8 de espadas, com um rei e um 3 em cima, vai para cima do 9 de ouros.
      caption: Só o 8 precisa servir. O rei e o 3 vão junto.
    groupInSuit:
      label: O 8 de espadas, com um rei e um 3 em cima, vai para cima do 9 de espadas.
      caption: Só o 8 precisa servir. O rei e o 3 vão junto.
    run:
      label: A sequência de valete, 10, 9 e 8 vai para cima da dama de copas.
      caption: Quatro cartas, uma jogada.
    runByRoom:
      label: A sequência de valete, 10 e 9 vai para cima da dama de copas.
      caption: Três cartas precisam de duas células vazias, ou de uma célula vazia e uma coluna vazia.
    runInSuit:
      label: >-
        À esquerda, uma sequência de quatro cartas de espadas. À direita, duas cartas de espadas acinzentadas sob uma
        sequência de duas cartas de copas.
      caption: À esquerda, as quatro podem se mover. À direita, só as de copas.
    cell:
      label: O rei de paus vai para uma célula vazia, o que libera uma sequência de 6 e 5.
      caption: O rei espera em uma célula, e a sequência que estava embaixo fica livre.
    sorted:
      label: >-
        Quatro colunas, cada uma com uma só sequência, começando por um rei, um 9, um 5 e um valete, e uma coluna
        vazia.
      caption: Parte da mesa depois de uma vitória. Cada coluna é uma sequência.
    home:
      label: O 2 de copas vai para cima do ás de copas, na base.
      caption: O 2 vem depois do ás do seu naipe.
    homeRound:
      label: O ás de copas vai para cima do rei de copas, na base.
      caption: Na base, depois do rei vem o ás.
    fullRun:
      label: As cartas de espadas do 6 ao ás se juntam às do rei ao 7, e a sequência completa vai para uma base.
      caption: Junte estas duas, e a sequência vai para uma base.
    pair:
      label: O 4 de espadas e o 9 de copas saem, e o valete que eles cobriam fica livre.
      caption: 4 e 9 somam 13, e o valete fica livre.
    chain:
      label: O 8 de copas e depois o 9 de paus vão sobre o 7 de espadas do descarte.
      caption: Com um 7 no descarte, tire o 8 e depois o 9.
    peak:
      label: O 8 de copas e depois o 9 de paus vão sobre o 7 de espadas do descarte, e a carta que eles cobriam se abre.
      caption: Com um 7 no descarte, tire o 8 e depois o 9. Uma carta se abre.
  lesson: Fazer a aula de um minuto
  adviser:
    solver:
      hints: “Novo jogo” só dá mãos que o aplicativo já venceu. <strong>Dica</strong> mostra a próxima jogada rumo à vitória e o motivo, então, seguindo as dicas, você chega lá. Se não der mais para vencer, a dica avisa e pode levar você de volta até onde dava. <strong>Mostrar solução</strong>, no menu, joga o resto. Vitória com ajuda também é vitória. Ela não vale como recorde pessoal e, em um jogo do dia, corrida ou desafio, fica marcada “com ajuda”.
      review: >-
        Depois da partida, <strong>Rever</strong> a reproduz ao lado das jogadas do computador e mostra onde ela deu
        errado.
    coach:
      hints: '<strong>Dica</strong> mostra a jogada do treinador e o motivo. O treinador só vê o que você vê, então perde algumas partidas, como qualquer um. <strong>Espiar</strong>, abaixo da dica, pergunta ao computador, que viu as cartas escondidas: ele mostra uma jogada que vence ou avisa que não há nenhuma. <strong>Mostrar solução</strong>, no menu, também vem do computador. Vitória com ajuda também é vitória. Ela não vale como recorde pessoal e, em um jogo do dia, corrida ou desafio, fica marcada “com ajuda”.'
      review: Depois da partida, <strong>Rever</strong> separa o que foi decisão sua do que foi sorte das cartas.
  variant: Esta modalidade tem as mesmas regras, menos estas.
  clearing:
    free: Uma carta está <em>livre</em> quando não há outra sobre ela.
    pairs:
      title: Tire pares que somam 13
      text: Tire duas cartas livres, de qualquer naipe, que somem 13. O ás vale 1, o valete 11 e a dama 12. O rei sai sozinho.
      control: <strong>Toque</strong> em uma carta e depois no par dela, que se acende, ou <strong>arraste</strong> uma sobre a outra. O rei sai com um toque.
    neighbours:
      title: Um acima ou um abaixo
      text: Tire uma carta livre, de qualquer naipe, com valor um acima ou um abaixo da carta de cima do descarte. Ela vai para o descarte, e você continua a partir dela, subindo ou descendo.
      control: <strong>Toque</strong> em uma carta para tirá-la. Se ela não puder sair, o motivo aparece.
    wraps: O rei e o ás são vizinhos.
    noWrap: 'O rei e o ás não são vizinhos: sobre um rei só vai uma dama, e sobre um ás, só um 2.'
    draw: Toque no monte, quando quiser, para virar uma nova carta no descarte.
    showsTop: As cartas de cima do monte e do descarte também estão livres. Elas fazem par com uma carta da mesa ou entre si. <strong>Virar</strong> passa a do monte para o descarte e mostra a próxima.

strategy:
  title: '{family}: como vencer'
  plainLead: Alguns hábitos que ajudam.
  lead: >-
    {adviser, select,
    coach {Quatro hábitos do treinador, que não vê mais cartas do que você.}
    other {Quatro hábitos que aparecem nas vitórias mais curtas do próprio aplicativo.}}
