name:
  ja: シーヘイブンタワー
  ru: Морские башни
  zh-CN: 海港之塔
  other: Seahaven Towers
short:
  ja: シーヘイブン
  ru: Башни
  zh-CN: 海港之塔
  other: Seahaven
line:
  en: Ten short piles, four cells, and nothing hidden.
  de: Zehn kurze Stapel, vier Zellen, nichts verdeckt.
  es: Diez columnas cortas, cuatro celdas y nada oculto.
  fr: Dix colonnes courtes, quatre cellules, rien de caché.
  ja: 短い10列と4つのフリーセル。すべて表向きです。
  pt-BR: Dez colunas curtas, quatro células e nada escondido.
  ru: Десять коротких стопок, четыре ячейки, всё открыто.
  zh-CN: 十短列，四个空当，全是明牌。
