name:
  en: Pyramid
  de: Pyramide
  es: Pirámide
  fr: Pyramide
  ja: ピラミッド
  pt-BR: Pirâmide
  ru: Пирамида
  zh-CN: 金字塔
line:
  en: Clear pairs that add up to 13.
  de: Räume Paare ab, die 13 ergeben.
  es: Retira parejas que sumen 13.
  fr: Retirez les paires qui font 13.
  ja: 合計13になるペアを取り除きます。
  pt-BR: Tire os pares que somam 13.
  ru: Убирайте пары с суммой 13.
  zh-CN: 消除点数之和为13的两张牌。
