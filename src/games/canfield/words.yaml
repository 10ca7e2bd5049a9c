name:
  ja: キャンフィールド
  ru: Кэнфилд
  zh-CN: 坎菲尔德
  other: Canfield
line:
  en: Four piles, and a reserve of thirteen to work off.
  de: Vier Stapel und eine Reserve aus 13 Karten.
  es: Cuatro columnas y una reserva de trece cartas.
  fr: Quatre colonnes et une réserve de treize cartes.
  ja: 4つの列で、13枚の予備札を片付けます。
  pt-BR: Quatro colunas e uma reserva de treze cartas.
  ru: Четыре стопки и резерв из тринадцати карт.
  zh-CN: 四列牌，外加十三张备用牌。
