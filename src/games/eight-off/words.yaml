name:
  ja: エイトオフ
  ru: Восемь ячеек
  zh-CN: 八空当接龙
  other: Eight Off
line:
  en: All cards face up, and eight cells to help.
  de: Alle Karten offen, dazu acht Zellen.
  es: Todo a la vista, con ocho celdas de apoyo.
  fr: Toutes les cartes visibles, huit cellules pour vous aider.
  ja: すべて表向き。8つのフリーセルが頼りです。
  pt-BR: Cartas abertas e oito células para ajudar.
  ru: Все карты открыты, в помощь восемь ячеек.
  zh-CN: 全是明牌，八个空当。
