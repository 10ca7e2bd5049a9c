name:
  en: TriPeaks
  de: TriPeaks
  es: TriPeaks
  fr: TriPeaks
  ja: トライピークス
  pt-BR: TriPeaks
  ru: Три пика
  zh-CN: 三峰纸牌
line:
  en: Clear three peaks, one up or one down.
  de: Räume drei Gipfel ab, eins höher oder tiefer.
  es: Despeja tres picos, uno más o uno menos.
  fr: Dégagez trois pics, un rang plus haut ou plus bas.
  ja: 1つ上か下のカードで3つの山を崩します。
  pt-BR: Limpe três picos, um acima ou um abaixo.
  ru: Снимайте карты на одну старше или младше.
  zh-CN: 接大1或小1的牌，清空三座山峰。
