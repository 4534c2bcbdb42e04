# Minimal pairs: two words whose sounds differ in one place only. Model-written.
pairs:
  # ح and خ
  - first:
      he: מצב
      en: situation
      ar: حال
      ipa: ħ aː l
    second:
      he: דוד (אח של אמא)
      en: maternal uncle
      ar: خال
      ipa: x aː l

  - first:
      he: קיר
      en: wall
      ar: حيط
      ipa: ħ eː tˤ
    second:
      he: חוט
      en: thread
      ar: خيط
      ipa: x eː tˤ

  - first:
      he: למטה
      en: below
      ar: تَحِت
      ipa: t a ħ i t
    second:
      he: מיטה
      en: bed
      ar: تَخِت
      ipa: t a x i t

  - first:
      he: פתרון
      en: solution
      ar: حَلّ
      ipa: ħ a l l
    second:
      he: חומץ
      en: vinegar
      ar: خَلّ
      ipa: x a l l

  - first:
      he: גבול
      en: limit
      ar: حَدّ
      ipa: ħ a d d
    second:
      he: לחי
      en: cheek
      ar: خَدّ
      ipa: x a d d

  - first:
      he: הרגיש
      en: he felt
      ar: حَسّ
      ipa: ħ a s s
    second:
      he: חסה
      en: lettuce
      ar: خَسّ
      ipa: x a s s

  - first:
      he: הניח
      en: he put
      ar: حَطّ
      ipa: ħ a tˤ tˤ
    second:
      he: קו
      en: line
      ar: خَطّ
      ipa: x a tˤ tˤ

  - first:
      he: דבורים
      en: bees
      ar: نَحِل
      ipa: n a ħ i l
    second:
      he: דקלים
      en: palm trees
      ar: نَخِل
      ipa: n a x i l

  - first:
      he: בלי ממרח
      en: plain (of bread)
      ar: حاف
      ipa: ħ aː f
    second:
      he: הוא פחד
      en: he was afraid
      ar: خاف
      ipa: x aː f

  - first:
      he: עגיל
      en: earring
      ar: حَلَق
      ipa: ħ a l a ʔ
    second:
      he: ברא
      en: he created
      ar: خَلَق
      ipa: x a l a ʔ

  - first:
      he: עצי הסקה
      en: firewood
      ar: حَطَب
      ipa: ħ a tˤ a b
    second:
      he: התארס
      en: he got engaged
      ar: خَطَب
      ipa: x a tˤ a b

  - first:
      he: המתיק
      en: he sweetened
      ar: حَلّى
      ipa: ħ a l l a
    second:
      he: השאיר
      en: he left (something)
      ar: خَلّى
      ipa: x a l l a

  - first:
      he: הצהיר
      en: he declared
      ar: صَرَّح
      ipa: sˤ a r r a ħ
    second:
      he: צעק
      en: he shouted
      ar: صَرَّخ
      ipa: sˤ a r r a x

  # ح and ه
  - first:
      he: אהב
      en: he loved
      ar: حَبّ
      ipa: ħ a b b
    second:
      he: נשב
      en: it blew
      ar: هَبّ
      ipa: h a b b

  - first:
      he: הגדיר
      en: he specified
      ar: حَدَّد
      ipa: ħ a d d a d
    second:
      he: איים
      en: he threatened
      ar: هَدَّد
      ipa: h a d d a d

  - first:
      he: כוח
      en: strength
      ar: حيل
      ipa: ħ eː l
    second:
      he: הֵל (תבלין)
      en: cardamom
      ar: هيل
      ipa: h eː l

  - first:
      he: ריחף
      en: it soared
      ar: حَلَّق
      ipa: ħ a l l a ʔ
    second:
      he: עכשיו
      en: now
      ar: هَلَّق
      ipa: h a l l a ʔ

  - first:
      he: רוח רפאים
      en: ghost
      ar: شَبَح
      ipa: ʃ a b a ħ
    second:
      he: דמיון (בין שניים)
      en: resemblance
      ar: شَبَه
      ipa: ʃ a b a h

  - first:
      he: מתחם קדוש
      en: sanctuary
      ar: حَرَم
      ipa: ħ a r a m
    second:
      he: פירמידה
      en: pyramid
      ar: هَرَم
      ipa: h a r a m

  - first:
      he: כישוף
      en: magic
      ar: سِحِر
      ipa: s i ħ i r
    second:
      he: נשאר ער
      en: he stayed up
      ar: سِهِر
      ipa: s i h i r

  # خ and ه
  - first:
      he: קלקל
      en: he ruined
      ar: خَرَّب
      ipa: x a r r a b
    second:
      he: הבריח
      en: he smuggled
      ar: هَرَّب
      ipa: h a r r a b

  - first:
      he: מקולקל
      en: out of order
      ar: خَرْبان
      ipa: x a r b aː n
    second:
      he: בורח
      en: on the run
      ar: هَرْبان
      ipa: h a r b aː n

  - first:
      he: חמש
      en: five
      ar: خَمَس
      ipa: x a m a s
    second:
      he: לחש
      en: he whispered
      ar: هَمَس
      ipa: h a m a s

  - first:
      he: סוסים
      en: horses
      ar: خيل
      ipa: x eː l
    second:
      he: הֵל (תבלין)
      en: cardamom
      ar: هيل
      ipa: h eː l

  - first:
      he: הוא שירת
      en: he served
      ar: خَدَم
      ipa: x a d a m
    second:
      he: הרס
      en: he demolished
      ar: هَدَم
      ipa: h a d a m

  # ع and ء. In town, ق is a glottal stop too.
  - first:
      he: מעשה
      en: deed
      ar: عَمَل
      ipa: ʕ a m a l
    second:
      he: תקווה
      en: hope
      ar: أَمَل
      ipa: ʔ a m a l

  - first:
      he: חג
      en: holiday
      ar: عيد
      ipa: ʕ iː d
    second:
      he: יד
      en: hand
      ar: إيد
      ipa: ʔ iː d

  - first:
      he: דגל
      en: flag
      ar: عَلَم
      ipa: ʕ a l a m
    second:
      he: כאב
      en: pain
      ar: أَلَم
      ipa: ʔ a l a m

  - first:
      he: מיהר
      en: he hurried
      ar: عَجَّل
      ipa: ʕ a dʒ dʒ a l
    second:
      he: דחה
      en: he postponed
      ar: أَجَّل
      ipa: ʔ a dʒ dʒ a l

  - first:
      he: רוחב
      en: width
      ar: عَرِض
      ipa: ʕ a r i dˤ
    second:
      he: אדמה
      en: land
      ar: أَرِض
      ipa: ʔ a r i dˤ

  - first:
      he: התכוון
      en: he meant
      ar: عَنى
      ipa: ʕ a n a
    second:
      he: אני
      en: I
      ar: أَنا
      ipa: ʔ a n a

  - first:
      he: חגג
      en: he celebrated
      ar: عَيَّد
      ipa: ʕ a j j a d
    second:
      he: תמך
      en: he supported
      ar: أَيَّد
      ipa: ʔ a j j a d

  - first:
      he: גלגל
      en: wheel
      ar: عَجَل
      ipa: ʕ a dʒ a l
    second:
      he: מועד קצוב
      en: appointed time
      ar: أَجَل
      ipa: ʔ a dʒ a l

  - first:
      he: מיץ
      en: juice
      ar: عَصير
      ipa: ʕ a sˤ iː r
    second:
      he: קָצָר
      en: short
      ar: قَصير
      ipa: ʔ a sˤ iː r

  - first:
      he: ידע
      en: he knew
      ar: عِرِف
      ipa: ʕ i r i f
    second:
      he: נגעל
      en: he was disgusted
      ar: قِرِف
      ipa: ʔ i r i f

  - first:
      he: הוציא
      en: he took out
      ar: طَلَّع
      ipa: tˤ a l l a ʕ
    second:
      he: התגרש
      en: he divorced
      ar: طَلَّق
      ipa: tˤ a l l a ʔ

  # ص and س
  - first:
      he: קיץ
      en: summer
      ar: صيف
      ipa: sˤ eː f
    second:
      he: חרב
      en: sword
      ar: سيف
      ipa: s eː f

  - first:
      he: תמונה
      en: picture
      ar: صورة
      ipa: sˤ uː r a
    second:
      he: פרק בקוראן
      en: chapter of the Quran
      ar: سورة
      ipa: s uː r a

  - first:
      he: הוא מָזַג
      en: he poured
      ar: صَبّ
      ipa: sˤ a b b
    second:
      he: קילל
      en: he cursed
      ar: سَبّ
      ipa: s a b b

  - first:
      he: התפלל
      en: he prayed
      ar: صَلّى
      ipa: sˤ a l l a
    second:
      he: שעשע
      en: he amused
      ar: سَلّى
      ipa: s a l l a

  - first:
      he: אוטובוס
      en: bus
      ar: باص
      ipa: b aː sˤ
    second:
      he: נישק
      en: he kissed
      ar: باس
      ipa: b aː s

  - first:
      he: הוא קָצַר
      en: he harvested
      ar: حَصَد
      ipa: ħ a sˤ a d
    second:
      he: קינא
      en: he envied
      ar: حَسَد
      ipa: ħ a s a d

  - first:
      he: תיקן
      en: he repaired
      ar: صَلَّح
      ipa: sˤ a l l a ħ
    second:
      he: חימש
      en: he armed
      ar: سَلَّح
      ipa: s a l l a ħ

  # ط and ت
  - first:
      he: בוץ
      en: mud
      ar: طين
      ipa: tˤ iː n
    second:
      he: תאנים
      en: figs
      ar: تين
      ipa: t iː n

  - first:
      he: הדפיס
      en: he printed
      ar: طَبَع
      ipa: tˤ a b a ʕ
    second:
      he: של
      en: belonging to
      ar: تَبَع
      ipa: t a b a ʕ

  - first:
      he: הבריא
      en: he got well
      ar: طاب
      ipa: tˤ aː b
    second:
      he: חזר בתשובה
      en: he repented
      ar: تاب
      ipa: t aː b

  - first:
      he: הרטיב
      en: he moistened
      ar: رَطَّب
      ipa: r a tˤ tˤ a b
    second:
      he: סידר
      en: he tidied
      ar: رَتَّب
      ipa: r a t t a b

  # ض and د
  - first:
      he: נשאר
      en: he stayed
      ar: ضَلّ
      ipa: dˤ a l l
    second:
      he: הראה את הדרך
      en: he showed the way
      ar: دَلّ
      ipa: d a l l

  - first:
      he: חיבק
      en: he embraced
      ar: ضَمّ
      ipa: dˤ a m m
    second:
      he: דם
      en: blood
      ar: دَمّ
      ipa: d a m m

  - first:
      he: נשך
      en: he bit
      ar: عَضّ
      ipa: ʕ a dˤ dˤ
    second:
      he: הוא סָפַר
      en: he counted
      ar: عَدّ
      ipa: ʕ a d d

  - first:
      he: כפה
      en: he imposed
      ar: فَرَض
      ipa: f a r a dˤ
    second:
      he: הוא פָּרַשׂ
      en: he spread out
      ar: فَرَد
      ipa: f a r a d

  - first:
      he: הוא פִּצָּה
      en: he compensated
      ar: عَوَّض
      ipa: ʕ a w w a dˤ
    second:
      he: הרגיל
      en: he accustomed
      ar: عَوَّد
      ipa: ʕ a w w a d

  # ظ and ز
  - first:
      he: סבר
      en: he supposed
      ar: ظَنّ
      ipa: zˤ a n n
    second:
      he: הציק
      en: he nagged
      ar: زَنّ
      ipa: z a n n

  - first:
      he: מזל
      en: luck
      ar: حَظّ
      ipa: ħ a zˤ zˤ
    second:
      he: פלח
      en: slice
      ar: حَزّ
      ipa: ħ a z z

  # ر and غ
  - first:
      he: התיז
      en: he sprayed
      ar: رَشّ
      ipa: r a ʃ ʃ
    second:
      he: רימה
      en: he cheated
      ar: غَشّ
      ipa: ɣ a ʃ ʃ

  - first:
      he: התאזר בסבלנות
      en: he was patient
      ar: صَبَر
      ipa: sˤ a b a r
    second:
      he: הוא צָבַע
      en: he dyed
      ar: صَبَغ
      ipa: sˤ a b a ɣ

  - first:
      he: אורז
      en: rice
      ar: رُزّ
      ipa: r u z z
    second:
      he: תדקור!
      en: jab! (a command)
      ar: غُزّ
      ipa: ɣ u z z

  - first:
      he: סימל
      en: it symbolised
      ar: رَمَز
      ipa: r a m a z
    second:
      he: קרץ
      en: he winked
      ar: غَمَز
      ipa: ɣ a m a z

  - first:
      he: דגל
      en: banner
      ar: راية
      ipa: r aː j e
    second:
      he: מטרה
      en: purpose
      ar: غاية
      ipa: ɣ aː j e

  - first:
      he: בְּרִיחַ
      en: door bolt
      ar: رَزّة
      ipa: r a z z e
    second:
      he: עזה
      en: Gaza
      ar: غَزّة
      ipa: ɣ a z z e
