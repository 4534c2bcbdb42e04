# Practises ط and غ.
id: weather
he: מזג האוויר
en: The weather
sentences:
  - id: how-is-the-weather
    he: איך מזג האוויר אצלכם? (לרבים)
    en: How is the weather where you are? (to several people)
    ar: كيف الطَّقْس عِنْدْكُم؟
    ipa: k iː f | i tˤ tˤ a ʔ s | ʕ i n d k u m
    also:
      - ar: كيف الجَّوّ عِنْدْكُم؟
        ipa: k iː f | i dʒ dʒ a w w | ʕ i n d k u m

  - id: so-hot-today
    he: נורא חם היום
    en: It's very hot today
    ar: الدِّنْيا شوب كْثير اليوم
    ipa: i d d i n j a | ʃ oː b | k t iː r | i l j oː m
    also:
      - ar: شوب كْثير اليوم
        ipa: ʃ oː b | k t iː r | i l j oː m

  - id: i-am-cold
    he: קר לי, תדליק את התנור (לגבר)
    en: I'm cold, turn on the heater (to a man)
    ar: أَنا بَرْدان، شَغِّل الصّوبة
    ipa: ʔ a n a | b a r d aː n | ʃ a ɣ ɣ i l | i sˤ sˤ oː b a
    feminine:
      ar: أَنا بَرْدانة، شَغِّل الصّوبة
      ipa: ʔ a n a | b a r d aː n e | ʃ a ɣ ɣ i l | i sˤ sˤ oː b a

  - id: it-is-raining
    he: יורד גשם בחוץ
    en: It's raining outside
    ar: الدِّنْيا بِتْشَتّي بَرّا
    ipa: i d d i n j a | b i t ʃ a t t i | b a r r a
    also:
      - ar: الدِّنْيا عَم بِتْشَتّي بَرّا
        ipa: i d d i n j a | ʕ a m | b i t ʃ a t t i | b a r r a

  - id: take-an-umbrella-f
    he: קחי איתך מטרייה (לאישה)
    en: Take an umbrella with you (to a woman)
    ar: خُذي مَعِك شَمْسِيّة
    ipa: x u d i | m a ʕ i k | ʃ a m s i j j e

  - id: sky-is-cloudy
    he: השמיים מעוננים מהבוקר
    en: The sky has been cloudy since morning
    ar: السَّما مْغَيّْمة مِن الصُّبُح
    ipa: i s s a m a | m ɣ a j j m e | m i n | i sˤ sˤ u b u ħ
    also:
      - ar: السَّما مْغَيّْمة مْن الصُّبُح
        ipa: i s s a m a | m ɣ a j j m e | m n | i sˤ sˤ u b u ħ

  - id: sun-came-out
    he: סוף סוף יצאה השמש
    en: The sun has finally come out
    ar: أَخيرًا طِلْعَت الشَّمِس
    ipa: ʔ a x iː r a n | tˤ i l ʕ a t | i ʃ ʃ a m i s

  - id: wind-and-dust
    he: יש רוח חזקה ואובך
    en: There's a strong wind and dust
    ar: في هَوا قَوي وْغَبَرة
    ipa: f iː | h a w a | ʔ a w i | w ɣ a b a r a

  - id: humidity-kills
    he: הלחות על החוף הורגת
    en: The humidity on the coast is a killer
    ar: الرُّطوبة عَلى السّاحِل بْتُقْتُل
    ipa: i r r u tˤ uː b e | ʕ a l a | s s aː ħ i l | b t u ʔ t u l
    also:
      - ar: الرُّطوبة عَالسّاحِل بْتُقْتُل
        ipa: i r r u tˤ uː b e | ʕ a s s aː ħ i l | b t u ʔ t u l
      - ar: الرُّطوبة عَلى السّاحِل بْتِقْتِل
        ipa: i r r u tˤ uː b e | ʕ a l a | s s aː ħ i l | b t i ʔ t i l
      - ar: الرُّطوبة عَالسّاحِل بْتِقْتِل
        ipa: i r r u tˤ uː b e | ʕ a s s aː ħ i l | b t i ʔ t i l

  - id: snow-in-jerusalem
    he: אומרים שירד שלג בירושלים
    en: They say it will snow in Jerusalem
    ar: بِقولوا رَح يِنْزِل ثَلْج في القُدْس
    ipa: b i ʔ uː l u | r a ħ | j i n z i l | t a l dʒ | f i | l ʔ u d s
    also:
      - ar: بِقولوا رَح يِنْزِل ثَلْج بِالقُدْس
        ipa: b i ʔ uː l u | r a ħ | j i n z i l | t a l dʒ | b i l ʔ u d s

  - id: fog-on-the-road
    he: יש ערפל בדרך
    en: There's fog on the road
    ar: في ضَباب عَلى الطَّريق
    ipa: f iː | dˤ a b aː b | ʕ a l a | tˤ tˤ a r iː ʔ
    also:
      - ar: في ضَباب عَالطَّريق
        ipa: f iː | dˤ a b aː b | ʕ a tˤ tˤ a r iː ʔ
      - ar: في غْطيطة عَلى الطَّريق
        ipa: f iː | ɣ tˤ eː tˤ a | ʕ a l a | tˤ tˤ a r iː ʔ
      - ar: في غْطيطة عَالطَّريق
        ipa: f iː | ɣ tˤ eː tˤ a | ʕ a tˤ tˤ a r iː ʔ

  - id: got-soaked
    he: נרטבתי לגמרי מהגשם
    en: I got soaked in the rain
    ar: غْرِقِت مِن المَطَر
    ipa: ɣ r i ʔ i t | m i n | i l m a tˤ a r
    also:
      - ar: غْرِقِت مْن المَطَر
        ipa: ɣ r i ʔ i t | m n | i l m a tˤ a r
      - ar: غْرِقِت مِن الشِّتا
        ipa: ɣ r i ʔ i t | m i n | i ʃ ʃ i t a
      - ar: غْرِقِت مْن الشِّتا
        ipa: ɣ r i ʔ i t | m n | i ʃ ʃ i t a

  - id: dress-warmly
    he: תתלבש טוב, קר בלילה (לגבר)
    en: Dress warmly, it's cold at night (to a man)
    ar: اِلْبَس مْنيح، بِاللّيل بَرْد
    ipa: ʔ i l b a s | m n iː ħ | b i l l eː l | b a r d

  - id: spring-is-best
    he: האביב יותר יפה מהקיץ
    en: Spring is nicer than summer
    ar: الرَّبيع أَحْلى مِن الصّيف
    ipa: i r r a b iː ʕ | ʔ a ħ l a | m i n | i sˤ sˤ eː f
    also:
      - ar: الرَّبيع أَحْلى مْن الصّيف
        ipa: i r r a b iː ʕ | ʔ a ħ l a | m n | i sˤ sˤ eː f

  - id: weather-for-a-walk
    he: מזג אוויר נעים, בואו נצא לטייל
    en: The weather is pleasant, let's go for a walk
    ar: الجَّوّ لَطيف، يَلّا نِطْلَع نِتْمَشّى
    ipa: i dʒ dʒ a w w | l a tˤ iː f | j a l l a | n i tˤ l a ʕ | n i t m a ʃ ʃ a

  - id: sunset-view
    he: איזה נוף יפה בשקיעה!
    en: What a lovely view at sunset!
    ar: ما أَحْلى المَنْظَر وَقْت الِغْروب!
    ipa: m a | ʔ a ħ l a | l m a n zˤ a r | w a ʔ t | l i ɣ r uː b
    also:
      - ar: ما أَحْلى المَنْظَر وَقْت الغُروب!
        ipa: m a | ʔ a ħ l a | l m a n zˤ a r | w a ʔ t | i l ɣ u r uː b
      - ar: ما أحْلى المَنْظَر وَقْت الِغْروب!
        ipa: m a | ħ l a | l m a n zˤ a r | w a ʔ t | l i ɣ r uː b
      - ar: ما أحْلى المَنْظَر وَقْت الغُروب!
        ipa: m a | ħ l a | l m a n zˤ a r | w a ʔ t | i l ɣ u r uː b
