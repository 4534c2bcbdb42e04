# Practises ص, ط and ز against each other.
id: driving
he: על הכביש
en: On the road
sentences:
  - id: traffic-jam
    he: יש פקק בכניסה לעיר
    en: There's a jam at the entrance to town
    ar: في أَزْمة عَلى مَدْخَل البَلَد
    ipa: f iː | ʔ a z m e | ʕ a l a | m a d x a l | i l b a l a d
    also:
      - ar: في أَزْمة عَمَدْخَل البَلَد
        ipa: f iː | ʔ a z m e | ʕ a m a d x a l | i l b a l a d

  - id: where-to-park
    he: איפה אפשר לחנות?
    en: Where can I park?
    ar: وين بَقْدَر أَصُفّ السَّيّارة؟
    ipa: w eː n | b a ʔ d a r | ʔ a sˤ u f f | i s s a j j aː r a
    also:
      - ar: وين بَقْدَر أَصُفّ؟
        ipa: w eː n | b a ʔ d a r | ʔ a sˤ u f f

  - id: no-stopping-here
    he: אסור לעצור כאן
    en: You can't stop here
    ar: مَمْنوع تْوَقِّف هون
    ipa: m a m n uː ʕ | t w a ʔ ʔ i f | h oː n

  - id: fasten-your-belt-f
    he: שימי חגורה (לאישה)
    en: Put your seat belt on (to a woman)
    ar: حُطّي الِحْزام
    ipa: ħ u tˤ tˤ i | l i ħ z aː m
    also:
      - ar: اُرْبُطي الِحْزام
        ipa: ʔ u r b u tˤ i | l i ħ z aː m

  - id: slow-down-bump
    he: תאט, יש פס האטה לפניך (לגבר)
    en: Slow down, there's a bump ahead (to a man)
    ar: خَفِّف السُّرْعة، في مَطَبّ قُدّامَك
    ipa: x a f f i f | i s s u r ʕ a | f iː | m a tˤ a b b | ʔ u d d aː m a k

  - id: fill-it-up
    he: תמלא לי מיכל מלא, בבקשה (לגבר)
    en: Fill it up, please (to a man)
    ar: عَبّيلي فُلّ، لَو سَمَحِت
    ipa: ʕ a b b iː l i | f u l l | l a w | s a m a ħ i t

  - id: check-oil-and-water
    he: תבדוק לי שמן ומים (לגבר)
    en: Check the oil and the water for me (to a man)
    ar: اِفْحَصْلي الزّيت وِالمَيّ
    ipa: ʔ i f ħ a sˤ l i | z z eː t | w i l m a j j

  - id: flat-tyre
    he: יש לי פנצ׳ר בגלגל
    en: I have a flat tyre
    ar: العَجَل بَنْشَر
    ipa: i l ʕ a dʒ a l | b a n ʃ a r
    also:
      - ar: العَجَل مْبَنْشِر
        ipa: i l ʕ a dʒ a l | m b a n ʃ i r

  - id: car-wont-start
    he: האוטו לא מוכן להתניע
    en: The car won't start
    ar: السَّيّارة مِش راضْية تِشْتِغِل
    ipa: i s s a j j aː r a | m i ʃ | r aː dˤ j e | t i ʃ t i ɣ i l
    also:
      - ar: السَّيّارة مِش راضْية تْدور
        ipa: i s s a j j aː r a | m i ʃ | r aː dˤ j e | t d uː r

  - id: give-you-a-lift-f
    he: בואי, אקפיץ אותך בדרך שלי (לאישה)
    en: Come, I'll drop you off on my way (to a woman)
    ar: تَعالي، بَوَصّْلِك بْطَريقي
    ipa: t a ʕ aː l i | b a w a sˤ sˤ l i k | b tˤ a r iː ʔ i
    also:
      - ar: تَعالي، بَوَصّْلِك في طَريقي
        ipa: t a ʕ aː l i | b a w a sˤ sˤ l i k | f i | tˤ a r iː ʔ i

  - id: second-exit
    he: בכיכר, היציאה השנייה
    en: At the roundabout, the second exit
    ar: عَلى الدُّوّار، ثاني مَخْرَج
    ipa: ʕ a l a | d d u w w aː r | t aː n i | m a x r a dʒ
    also:
      - ar: عَالدُّوّار، ثاني مَخْرَج
        ipa: ʕ a d d u w w aː r | t aː n i | m a x r a dʒ

  - id: reverse-a-little
    he: סע קצת אחורה, עוד, עוד (לגבר)
    en: Back up a little, more, more (to a man)
    ar: اِرْجَع لَوَرا شْوَيّ، كَمان، كَمان
    ipa: ʔ i r dʒ a ʕ | l a w a r a | ʃ w a j j | k a m aː n | k a m aː n

  - id: road-closed-accident
    he: הכביש סגור, הייתה תאונה
    en: The road is closed, there was an accident
    ar: الشّارِع مْسَكَّر، صار حادِث
    ipa: i ʃ ʃ aː r i ʕ | m s a k k a r | sˤ aː r | ħ aː d i s

  - id: got-a-ticket
    he: קיבלתי דוח, איזה מזל יש לי!
    en: I got a ticket, just my luck!
    ar: أَكَلِت مُخالَفة، شو هَالحَظّ!
    ipa: ʔ a k a l i t | m u x aː l a f e | ʃ u | h a l ħ a zˤ zˤ
    also:
      - ar: أَكَلِت مْخالَفة، شو هَالحَظّ!
        ipa: ʔ a k a l i t | m x aː l a f e | ʃ u | h a l ħ a zˤ zˤ

  - id: licence-and-insurance
    he: הרישיון והביטוח בתא הכפפות
    en: The licence and the insurance are in the glove box
    ar: الرُّخْصة وِالتَّأْمين في الجّارور
    ipa: i r r u x sˤ a | w i t t a ʔ m iː n | f i | dʒ dʒ aː r uː r
    also:
      - ar: الرُّخْصة وِالتَّأْمين بِالجّارور
        ipa: i r r u x sˤ a | w i t t a ʔ m iː n | b i dʒ dʒ aː r uː r

  - id: fare-to-airport
    he: כמה אתה לוקח לשדה התעופה? (לגבר)
    en: How much do you charge to the airport? (to a man)
    ar: قَدّيش بْتاخُذ لَلمَطار؟
    ipa: ʔ a d d eː ʃ | b t aː x u d | l a l m a tˤ aː r

  - id: arrive-safely
    he: סעו לאט, שתגיעו בשלום (לרבים)
    en: Drive slowly, and arrive safely (to several people)
    ar: سوقوا عَلى مَهِلْكُم، توصَلوا بِالسَّلامة
    ipa: s uː ʔ u | ʕ a l a | m a h i l k u m | t uː sˤ a l u | b i s s a l aː m e
    also:
      - ar: سوقوا عَمَهِلْكُم، توصَلوا بِالسَّلامة
        ipa: s uː ʔ u | ʕ a m a h i l k u m | t uː sˤ a l u | b i s s a l aː m e
      - ar: سوقوا عَلى مَهِلْكُم، تِوْصَلوا بِالسَّلامة
        ipa: s uː ʔ u | ʕ a l a | m a h i l k u m | t i w sˤ a l u | b i s s a l aː m e
      - ar: سوقوا عَمَهِلْكُم، تِوْصَلوا بِالسَّلامة
        ipa: s uː ʔ u | ʕ a m a h i l k u m | t i w sˤ a l u | b i s s a l aː m e
