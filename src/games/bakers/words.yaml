name:
  en: Baker’s Game
  de: Baker’s Game
  es: Juego de Baker
  fr: Jeu de Baker
  ja: ベーカーズゲーム
  pt-BR: Jogo de Baker
  ru: Пасьянс Бейкера
  zh-CN: 贝克纸牌
short:
  en: Baker’s Game
  de: Baker’s Game
  es: Baker
  fr: Jeu de Baker
  ja: ベーカーズ
  pt-BR: Baker
  ru: Бейкер
  zh-CN: 贝克纸牌
line:
  en: Like FreeCell, but piles are built in one suit.
  de: Wie FreeCell, aber angelegt wird in derselben Farbe.
  es: Como FreeCell, pero las columnas se forman por palos.
  fr: Comme FreeCell, mais on empile dans la même famille.
  ja: 同じマークで重ねるフリーセル。
  pt-BR: Como o FreeCell, mas as colunas seguem o naipe.
  ru: Как «Свободная ячейка», но карты кладут в масть.
  zh-CN: 像空当接龙，但要按同花色叠放。
