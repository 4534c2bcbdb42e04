# The eight persons of the verb game. Model-written.
ana:
  he: אני
  en: I
  ar: أَنا
  ipa: ʔ a n a
inta:
  he: אתה
  en: you (m.)
  ar: إِنْتَ
  ipa: ʔ i n t a
inti:
  he: את
  en: you (f.)
  ar: إِنْتي
  ipa: ʔ i n t i
huwwe:
  he: הוא
  en: he
  ar: هُوِّ
  ipa: h u w w e
  also:
    - ar: هو
      ipa: h u
hiyye:
  he: היא
  en: she
  ar: هِيِّ
  ipa: h i j j e
  also:
    - ar: هي
      ipa: h i
ihna:
  he: אנחנו
  en: we
  ar: إِحْنا
  ipa: ʔ i ħ n a
intu:
  he: אתם
  en: you (pl.)
  ar: إِنْتو
  ipa: ʔ i n t u
humme:
  he: הם
  en: they
  ar: هُمِّ
  ipa: h u m m e
  also:
    - ar: هِنِّ
      ipa: h i n n e
