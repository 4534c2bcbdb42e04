# Words that natives say in more than one way. A sentence with the first form accepts the others.
words:
  - ar: أَجِرْكُم
    ipa: ʔ a dʒ i r k u m
    also:
      - ar: أَجْرْكُم
        ipa: ʔ a dʒ r k u m
      - ar: أَجِرْكو
        ipa: ʔ a dʒ i r k u
      - ar: أَجْرْكو
        ipa: ʔ a dʒ r k u
  - ar: أَقيسْلَك
    ipa: ʔ a ʔ i s l a k
    also:
      - ipa: ʔ a ʔ iː s l a k
  - ar: أَكَلِت
    ipa: ʔ a k a l i t
    also:
      - ar: أَكَلْت
        ipa: ʔ a k a l t
  - ar: إِجاكُم
    ipa: ʔ i dʒ aː k u m
    also:
      - ar: إِجاكو
        ipa: ʔ i dʒ aː k u
  - ar: إِذِنْكُم
    ipa: ʔ i z i n k u m
    also:
      - ar: إِذْنْكُم
        ipa: ʔ i z n k u m
      - ar: إِذِنْكو
        ipa: ʔ i z i n k u
      - ar: إِذْنْكو
        ipa: ʔ i z n k u
  - ar: إِمّ
    ipa: ʔ i m m
    also:
      - ar: أُمّ
        ipa: ʔ u m m
  - ar: إِمِّك
    ipa: ʔ i m m i k
    also:
      - ar: أُمِّك
        ipa: ʔ u m m i k
  - ar: إِمّي
    ipa: ʔ i m m i
    also:
      - ar: أُمّي
        ipa: ʔ u m m i
  - ar: إِنْتَ
    ipa: ʔ i n t a
    also:
      - ar: إِنْتِ
        ipa: ʔ i n t e
  - ar: إيديكُم
    ipa: ʔ iː d eː k u m
    also:
      - ar: إيديكو
        ipa: ʔ iː d eː k u
  - ar: إيمْتى
    ipa: ʔ eː m t a
    also:
      - ar: وينْتا
        ipa: w eː n t a
      - ar: إِمْتى
        ipa: ʔ i m t a
  - ar: ابِن
    ipa: i b i n
    also:
      - ar: ابْن
        ipa: i b n
  - ar: الأَجِر
    ipa: i l ʔ a dʒ i r
    also:
      - ar: الأَجْر
        ipa: i l ʔ a dʒ r
  - ar: الأَكِل
    ipa: i l ʔ a k i l
    also:
      - ar: الأَكْل
        ipa: i l ʔ a k l
  - ar: البَحَر
    ipa: i l b a ħ a r
    also:
      - ar: البَحْر
        ipa: i l b a ħ r
  - ar: اِلْبَس
    ipa: ʔ i l b a s
    also:
      - ar: اِلْبِس
        ipa: ʔ i l b i s
  - ar: الجّاج
    ipa: i dʒ dʒ aː dʒ
    also:
      - ar: الجاج
        ipa: i l dʒ aː dʒ
  - ar: الجّار
    ipa: i dʒ dʒ aː r
    also:
      - ar: الجار
        ipa: i l dʒ aː r
  - ar: الجّارة
    ipa: i dʒ dʒ aː r a
    also:
      - ar: الجارة
        ipa: i l dʒ aː r a
  - ar: الجّارور
    ipa: i dʒ dʒ aː r uː r
    also:
      - ar: الجارور
        ipa: i l dʒ aː r uː r
  - ar: الجّامِع
    ipa: i dʒ dʒ aː m i ʕ
    also:
      - ar: الجامِع
        ipa: i l dʒ aː m i ʕ
  - ar: الجّاي
    ipa: i dʒ dʒ aː j
    also:
      - ar: الجاي
        ipa: i l dʒ aː j
  - ar: الجّاية
    ipa: i dʒ dʒ aː j e
    also:
      - ar: الجاية
        ipa: i l dʒ aː j e
  - ar: الجُّمْعة
    ipa: i dʒ dʒ u m ʕ a
    also:
      - ar: الجُمْعة
        ipa: i l dʒ u m ʕ a
  - ar: الجَّوّ
    ipa: i dʒ dʒ a w w
    also:
      - ar: الجَوّ
        ipa: i l dʒ a w w
  - ar: الجّوع
    ipa: i dʒ dʒ uː ʕ
    also:
      - ar: الجوع
        ipa: i l dʒ uː ʕ
  - ar: الجّيران
    ipa: i dʒ dʒ iː r aː n
    also:
      - ar: الجيران
        ipa: i l dʒ iː r aː n
  - ar: الدِّنْيا
    ipa: i d d i n j a
    also:
      - ar: الدُّنْيا
        ipa: i d d u n j a
  - ar: السّاعة
    ipa: i s s aː ʕ a
    also:
      - ar: السّيعة
        ipa: i s s eː ʕ a
  - ar: السِّعِر
    ipa: i s s i ʕ i r
    also:
      - ar: السِّعْر
        ipa: i s s i ʕ r
  - ar: الشُّغُل
    ipa: i ʃ ʃ u ɣ u l
    also:
      - ar: الشُّغْل
        ipa: i ʃ ʃ u ɣ l
  - ar: الشَّمِس
    ipa: i ʃ ʃ a m i s
    also:
      - ar: الشَّمْس
        ipa: i ʃ ʃ a m s
  - ar: الصُّبُح
    ipa: i sˤ sˤ u b u ħ
    also:
      - ar: الصُّبْح
        ipa: i sˤ sˤ u b ħ
  - ar: الصَّحِن
    ipa: i sˤ sˤ a ħ i n
    also:
      - ar: الصَّحْن
        ipa: i sˤ sˤ a ħ n
  - ar: الِصْغير
    ipa: l i z ɣ iː r
    also:
      - ipa: l i zˤ ɣ iː r
  - ar: الظَّرِف
    ipa: i zˤ zˤ a r i f
    also:
      - ar: الظَّرْف
        ipa: i zˤ zˤ a r f
  - ar: الظُّهُر
    ipa: i dˤ dˤ u h u r
    also:
      - ar: الظُّهْر
        ipa: i dˤ dˤ u h r
  - ar: العَظِم
    ipa: i l ʕ a dˤ i m
    also:
      - ar: العَظْم
        ipa: i l ʕ a dˤ m
  - ar: الفُرُن
    ipa: i l f u r u n
    also:
      - ar: الفُرْن
        ipa: i l f u r n
  - ar: الفِصِح
    ipa: i l f i sˤ i ħ
    also:
      - ar: الفِصْح
        ipa: i l f i sˤ ħ
  - ar: الفِلِم
    ipa: i l f i l i m
    also:
      - ar: الفِلْم
        ipa: i l f i l m
  - ar: اللّه
    ipa: ʔ a l l a
    also:
      - ipa: ʔ a l l aː h
  - ar: المُفْتاح
    ipa: i l m u f t aː ħ
    also:
      - ar: المِفْتاح
        ipa: i l m i f t aː ħ
  - ar: المَيّ
    ipa: i l m a j j
    also:
      - ar: المَيّة
        ipa: i l m a j j e
  - ar: الوَقِت
    ipa: i l w a ʔ i t
    also:
      - ar: الوَقْت
        ipa: i l w a ʔ t
  - ar: الِوْلاد
    ipa: l i w l aː d
    also:
      - ar: الولاد
        ipa: i l u l aː d
  - ar: بِالجّارور
    ipa: b i dʒ dʒ aː r uː r
    also:
      - ar: بِالجارور
        ipa: b i l dʒ aː r uː r
  - ar: بِالجّيبة
    ipa: b i dʒ dʒ eː b e
    also:
      - ar: بِالجيبة
        ipa: b i l dʒ eː b e
  - ar: بِالشُّغُل
    ipa: b i ʃ ʃ u ɣ u l
    also:
      - ar: بِالشُّغْل
        ipa: b i ʃ ʃ u ɣ l
  - ar: بِالوَصِل
    ipa: b i l w a sˤ i l
    also:
      - ar: بِالوَصْل
        ipa: b i l w a sˤ l
  - ar: بْتِجْتِمِع
    ipa: b t i dʒ t i m i ʕ
    also:
      - ar: بْتِجْتْمِع
        ipa: b t i dʒ t m i ʕ
  - ar: بْتِشْتِغِل
    ipa: b t i ʃ t i ɣ i l
    also:
      - ar: بْتِشْتْغِل
        ipa: b t i ʃ t ɣ i l
      - ar: بْتِشْتَغِل
        ipa: b t i ʃ t a ɣ i l
  - ar: بْتِلْبَس
    ipa: b t i l b a s
    also:
      - ar: بْتِلْبِس
        ipa: b t i l b i s
  - ar: بِدَّك
    ipa: b i d d a k
    also:
      - ar: بَدَّك
        ipa: b a d d a k
  - ar: بِدِّك
    ipa: b i d d i k
    also:
      - ar: بَدِّك
        ipa: b a d d i k
  - ar: بِدْنا
    ipa: b i d n a
    also:
      - ar: بَدْنا
        ipa: b a d n a
  - ar: بِدُّه
    ipa: b i d d o
    also:
      - ar: بَدُّه
        ipa: b a d d o
  - ar: بِدْها
    ipa: b i d h a
    also:
      - ar: بَدْها
        ipa: b a d h a
  - ar: بِدّي
    ipa: b i d d i
    also:
      - ar: بَدّي
        ipa: b a d d i
  - ar: بُرْتْقان
    ipa: b u r t ʔ aː n
    also:
      - ar: بُرُتْقان
        ipa: b u r u t ʔ aː n
      - ar: بُرُتُقان
        ipa: b u r u t u ʔ aː n
  - ar: بْسَقِف
    ipa: b s a ʔ i f
    also:
      - ar: بْسَقْف
        ipa: b s a ʔ f
  - ar: بْشَكِل
    ipa: b ʃ a k i l
    also:
      - ar: بْشَكْل
        ipa: b ʃ a k l
  - ar: بَطِنْنا
    ipa: b a tˤ i n n a
    also:
      - ar: بَطْنْنا
        ipa: b a tˤ n n a
  - ar: بَعْثَتِلْها
    ipa: b a ʕ t a t i l h a
    also:
      - ar: بَعْثَتْلْها
        ipa: b a ʕ t a t l h a
  - ar: بَعِد
    ipa: b a ʕ i d
    also:
      - ar: بَعْد
        ipa: b a ʕ d
  - ar: بَعْرَفِش
    ipa: b a ʕ r a f i ʃ
    also:
      - ar: بَعْرَفْش
        ipa: b a ʕ r a f ʃ
  - ar: بْعِزّْكُم
    ipa: b ʕ i z z k u m
    also:
      - ar: بْعِزّْكو
        ipa: b ʕ i z z k u
  - ar: بْيُظْبُط
    ipa: b j u zˤ b u tˤ
    also:
      - ar: بُظْبُط
        ipa: b u zˤ b u tˤ
  - ar: بْيِعْمَلوا
    ipa: b j i ʕ m a l u
    also:
      - ar: بِعْمَلوا
        ipa: b i ʕ m a l u
  - ar: بْيِلْعَبوا
    ipa: b j i l ʕ a b u
    also:
      - ar: بِلْعَبوا
        ipa: b i l ʕ a b u
  - ar: تَحِت
    ipa: t a ħ i t
    also:
      - ar: تَحْت
        ipa: t a ħ t
  - ar: تِشْتِري
    ipa: t i ʃ t i r i
    also:
      - ar: تِشْتْري
        ipa: t i ʃ t r i
  - ar: تِشْتِغِل
    ipa: t i ʃ t i ɣ i l
    also:
      - ar: تِشْتْغِل
        ipa: t i ʃ t ɣ i l
      - ar: تِشْتَغِل
        ipa: t i ʃ t a ɣ i l
  - ar: تِصْبَح
    ipa: t i sˤ b a ħ
    also:
      - ar: تِصْبِح
        ipa: t i sˤ b i ħ
  - ar: ثَلَاث
    ipa: t a l a t
    also:
      - ar: ثَلاث
        ipa: t a l aː t
  - ar: جِبْنالْكُم
    ipa: dʒ i b n aː l k u m
    also:
      - ar: جِبْنالْكو
        ipa: dʒ i b n aː l k u
  - ar: جَنْبْكُم
    ipa: dʒ a m b k u m
    also:
      - ar: جَنْبْكو
        ipa: dʒ a m b k u
  - ar: جَنْبْكُم
    ipa: dʒ a n b k u m
    also:
      - ar: جَنْبْكو
        ipa: dʒ a n b k u
  - ar: جيبِلْنا
    ipa: dʒ i b i l n a
    also:
      - ar: جيبْلْنا
        ipa: dʒ i b l n a
      - ipa: dʒ iː b i l n a
  - ar: خُبِز
    ipa: x u b i z
    also:
      - ar: خُبْز
        ipa: x u b z
  - ar: خَلَّصِت
    ipa: x a l l a sˤ i t
    also:
      - ar: خَلَّصْت
        ipa: x a l l a sˤ t
  - ar: رُبُع
    ipa: r u b u ʕ
    also:
      - ar: رُبْع
        ipa: r u b ʕ
  - ar: رَح
    ipa: r a ħ
    also:
      - ar: راح
        ipa: r aː ħ
  - ar: روشيتة
    ipa: r o ʃ eː t a
    also:
      - ipa: r uː ʃ eː t a
  - ar: زْعِلِت
    ipa: z ʕ i l i t
    also:
      - ar: زْعِلْت
        ipa: z ʕ i l t
  - ar: زْهِقِت
    ipa: z h i ʔ i t
    also:
      - ar: زْهِقْت
        ipa: z h i ʔ t
  - ar: ساعة
    ipa: s aː ʕ a
    also:
      - ar: سيعة
        ipa: s eː ʕ a
  - ar: سُخُن
    ipa: s u x u n
    also:
      - ar: سُخْن
        ipa: s u x n
  - ar: سِعِر
    ipa: s i ʕ i r
    also:
      - ar: سِعْر
        ipa: s i ʕ r
  - ar: سَقِف
    ipa: s a ʔ i f
    also:
      - ar: سَقْف
        ipa: s a ʔ f
  - ar: سَمَحِت
    ipa: s a m a ħ i t
    also:
      - ar: سَمَحْت
        ipa: s a m a ħ t
  - ar: شْبِعِت
    ipa: ʃ b i ʕ i t
    also:
      - ar: شْبِعْت
        ipa: ʃ b i ʕ t
  - ar: شُغُل
    ipa: ʃ u ɣ u l
    also:
      - ar: شُغْل
        ipa: ʃ u ɣ l
  - ar: شَهَر
    ipa: ʃ a h a r
    also:
      - ar: شَهْر
        ipa: ʃ a h r
  - ar: شو
    ipa: ʃ u
    also:
      - ar: إيش
        ipa: ʔ eː ʃ
  - ar: صَحِن
    ipa: sˤ a ħ i n
    also:
      - ar: صَحْن
        ipa: sˤ a ħ n
  - ar: صَعِب
    ipa: sˤ a ʕ i b
    also:
      - ar: صَعْب
        ipa: sˤ a ʕ b
  - ar: صْغيرة
    ipa: z ɣ iː r e
    also:
      - ipa: zˤ ɣ iː r e
  - ar: صْنوبَر
    ipa: sˤ n oː b a r
    also:
      - ar: صَنوبَر
        ipa: sˤ a n oː b a r
  - ar: ضِعِت
    ipa: dˤ i ʕ i t
    also:
      - ar: ضِعْت
        ipa: dˤ i ʕ t
  - ar: ضُعِت
    ipa: dˤ u ʕ i t
    also:
      - ar: ضُعْت
        ipa: dˤ u ʕ t
  - ar: ضَلّْكُم
    ipa: dˤ a l l k u m
    also:
      - ar: ضَلّْكو
        ipa: dˤ a l l k u
  - ar: ضَيَّعِت
    ipa: dˤ a j j a ʕ i t
    also:
      - ar: ضَيَّعْت
        ipa: dˤ a j j a ʕ t
  - ar: طْلِعِت
    ipa: tˤ l i ʕ i t
    also:
      - ar: طْلِعْت
        ipa: tˤ l i ʕ t
  - ar: ظَرِف
    ipa: zˤ a r i f
    also:
      - ar: ظَرْف
        ipa: zˤ a r f
  - ar: عَلَيّ
    ipa: ʕ a l a j j
    also:
      - ar: عَلَيِّ
        ipa: ʕ a l a j j e
  - ar: عُمُر
    ipa: ʕ u m u r
    also:
      - ar: عُمْر
        ipa: ʕ u m r
  - ar: عَمَهِلْكُم
    ipa: ʕ a m a h i l k u m
    also:
      - ar: عَمَهْلْكُم
        ipa: ʕ a m a h l k u m
      - ar: عَمَهِلْكو
        ipa: ʕ a m a h i l k u
      - ar: عَمَهْلْكو
        ipa: ʕ a m a h l k u
  - ar: عِنّا
    ipa: ʕ i n n a
    also:
      - ar: عِنْدْنا
        ipa: ʕ i n d n a
  - ar: عِنْد
    ipa: ʕ i n d
    also:
      - ar: عَنْد
        ipa: ʕ a n d
  - ar: عِنْدَك
    ipa: ʕ i n d a k
    also:
      - ar: عَنْدَك
        ipa: ʕ a n d a k
  - ar: عِنْدِك
    ipa: ʕ i n d i k
    also:
      - ar: عَنْدِك
        ipa: ʕ a n d i k
  - ar: عِنْدْكُم
    ipa: ʕ i n d k u m
    also:
      - ar: عِنْدْكو
        ipa: ʕ i n d k u
      - ar: عَنْدْكُم
        ipa: ʕ a n d k u m
      - ar: عَنْدْكو
        ipa: ʕ a n d k u
  - ar: عِنْدُه
    ipa: ʕ i n d o
    also:
      - ar: عَنْدُه
        ipa: ʕ a n d o
  - ar: عِنْدْها
    ipa: ʕ i n d h a
    also:
      - ar: عَنْدْها
        ipa: ʕ a n d h a
  - ar: عِنْدي
    ipa: ʕ i n d i
    also:
      - ar: عَنْدي
        ipa: ʕ a n d i
  - ar: غْرِقِت
    ipa: ɣ r i ʔ i t
    also:
      - ar: غْرِقْت
        ipa: ɣ r i ʔ t
  - ar: غْلِطِت
    ipa: ɣ l i tˤ i t
    also:
      - ar: غْلِطْت
        ipa: ɣ l i tˤ t
  - ar: غَيَّرِت
    ipa: ɣ a j j a r i t
    also:
      - ar: غَيَّرْت
        ipa: ɣ a j j a r t
  - ar: فَحِص
    ipa: f a ħ i sˤ
    also:
      - ar: فَحْص
        ipa: f a ħ sˤ
  - ar: فْهِمِت
    ipa: f h i m i t
    also:
      - ar: فْهِمْت
        ipa: f h i m t
  - ar: قَالِلْها
    ipa: ʔ a l i l h a
    also:
      - ar: قَالْلْها
        ipa: ʔ a l l h a
  - ar: قَبِل
    ipa: ʔ a b i l
    also:
      - ar: قَبْل
        ipa: ʔ a b l
  - ar: قُطُن
    ipa: ʔ u tˤ u n
    also:
      - ar: قُطْن
        ipa: ʔ u tˤ n
  - ar: كيف
    ipa: k iː f
    also:
      - ipa: k eː f
  - ar: كيفَك
    ipa: k iː f a k
    also:
      - ipa: k eː f a k
  - ar: كيفِك
    ipa: k iː f i k
    also:
      - ipa: k eː f i k
  - ar: لَلإِشارة
    ipa: l a l ʔ i ʃ aː r a
    also:
      - ar: لِلإِشارة
        ipa: l i l ʔ i ʃ aː r a
  - ar: لَلرَّمْزون
    ipa: l a r r a m z oː n
    also:
      - ar: لِلرَّمْزون
        ipa: l i r r a m z oː n
  - ar: لَلسِّمْسِم
    ipa: l a s s i m s i m
    also:
      - ar: لِلسِّمْسِم
        ipa: l i s s i m s i m
  - ar: لَلسّوق
    ipa: l a s s uː ʔ
    also:
      - ar: لِلسّوق
        ipa: l i s s uː ʔ
  - ar: لَلصُّبُح
    ipa: l a sˤ sˤ u b u ħ
    also:
      - ar: لَلصُّبْح
        ipa: l a sˤ sˤ u b ħ
      - ar: لِلصُّبُح
        ipa: l i sˤ sˤ u b u ħ
      - ar: لِلصُّبْح
        ipa: l i sˤ sˤ u b ħ
  - ar: لَلظُّهُر
    ipa: l a dˤ dˤ u h u r
    also:
      - ar: لَلظُّهْر
        ipa: l a dˤ dˤ u h r
      - ar: لِلظُّهُر
        ipa: l i dˤ dˤ u h u r
      - ar: لِلظُّهْر
        ipa: l i dˤ dˤ u h r
  - ar: لَلمَطار
    ipa: l a l m a tˤ aː r
    also:
      - ar: لِلمَطار
        ipa: l i l m a tˤ aː r
  - ar: مْبارِح
    ipa: m b aː r i ħ
    also:
      - ar: مْبيرِح
        ipa: m b eː r i ħ
  - ar: مُبارَك
    ipa: m u b aː r a k
    also:
      - ar: مْبارَك
        ipa: m b aː r a k
  - ar: مِسْتَعِجْلة
    ipa: m i s t a ʕ i dʒ l e
    also:
      - ar: مِسْتَعْجْلة
        ipa: m i s t a ʕ dʒ l e
  - ar: مِسْتِوي
    ipa: m i s t i w i
    also:
      - ar: مِسْتْوي
        ipa: m i s t w i
  - ar: مِش
    ipa: m i ʃ
    also:
      - ar: مُش
        ipa: m u ʃ
  - ar: مَعَك
    ipa: m a ʕ a k
    also:
      - ar: مَعاك
        ipa: m a ʕ aː k
  - ar: مَعِك
    ipa: m a ʕ i k
    also:
      - ar: مَعاكي
        ipa: m a ʕ aː k i
  - ar: مَعي
    ipa: m a ʕ i
    also:
      - ar: مَعاي
        ipa: m a ʕ aː j
  - ar: مِقْتِنِع
    ipa: m i ʔ t i n i ʕ
    also:
      - ar: مِقْتْنِع
        ipa: m i ʔ t n i ʕ
      - ar: مُقْتَنِع
        ipa: m u ʔ t a n i ʕ
  - ar: مِقْتِنْعة
    ipa: m i ʔ t i n ʕ a
    also:
      - ar: مُقْتَنْعة
        ipa: m u ʔ t a n ʕ a
  - ar: مِلِح
    ipa: m i l i ħ
    also:
      - ar: مِلْح
        ipa: m i l ħ
  - ar: مْنِحْكي
    ipa: m n i ħ k i
    also:
      - ar: بْنِحْكي
        ipa: b n i ħ k i
  - ar: مِنْشوف
    ipa: m i n ʃ uː f
    also:
      - ar: بِنْشوف
        ipa: b i n ʃ uː f
  - ar: مِنْضَيّْفِك
    ipa: m i n dˤ a j j f i k
    also:
      - ar: بِنْضَيّْفِك
        ipa: b i n dˤ a j j f i k
  - ar: مْنِقْدَر
    ipa: m n i ʔ d a r
    also:
      - ar: بْنِقْدَر
        ipa: b n i ʔ d a r
  - ar: مْنِقْلي
    ipa: m n i ʔ l i
    also:
      - ar: بْنِقْلي
        ipa: b n i ʔ l i
  - ar: مْنِلْتِقي
    ipa: m n i l t i ʔ i
    also:
      - ar: بْنِلْتِقي
        ipa: b n i l t i ʔ i
      - ar: مْنِلْتْقي
        ipa: m n i l t ʔ i
      - ar: بْنِلْتْقي
        ipa: b n i l t ʔ i
  - ar: مْنَوَّر
    ipa: m n a w w a r
    also:
      - ar: مْنَوِّر
        ipa: m n a w w i r
  - ar: مَهِلْكُم
    ipa: m a h i l k u m
    also:
      - ar: مَهْلْكُم
        ipa: m a h l k u m
      - ar: مَهِلْكو
        ipa: m a h i l k u
      - ar: مَهْلْكو
        ipa: m a h l k u
  - ar: مْوَظَّف
    ipa: m w a zˤ zˤ a f
    also:
      - ar: مُوَظَّف
        ipa: m u w a zˤ zˤ a f
  - ar: مْوَظَّفة
    ipa: m w a zˤ zˤ a f e
    also:
      - ar: مُوَظَّفة
        ipa: m u w a zˤ zˤ a f e
  - ar: مَيّ
    ipa: m a j j
    also:
      - ar: مَيّة
        ipa: m a j j e
  - ar: نِمِت
    ipa: n i m i t
    also:
      - ar: نِمْت
        ipa: n i m t
  - ar: هاذا
    ipa: h aː d a
    also:
      - ar: هاد
        ipa: h aː d
  - ar: هاي
    ipa: h aː j
    also:
      - ar: هاذي
        ipa: h aː d i
  - ar: هَلَّق
    ipa: h a l l a ʔ
    also:
      - ar: هَسّا
        ipa: h a s s a
      - ar: إِسّا
        ipa: ʔ i s s a
      - ar: هَلْقيت
        ipa: h a l ʔ eː t
  - ar: وْإِحْنا
    ipa: w ʔ i ħ n a
    also:
      - ar: واحْنا
        ipa: w i ħ n a
  - ar: وْإِنْتَ
    ipa: w ʔ i n t a
    also:
      - ar: وْإِنْتِ
        ipa: w ʔ i n t e
      - ar: وانْتَ
        ipa: w i n t a
  - ar: وْإِنْتو
    ipa: w ʔ i n t u
    also:
      - ar: وانْتو
        ipa: w i n t u
  - ar: وْإِنْتي
    ipa: w ʔ i n t i
    also:
      - ar: وانْتي
        ipa: w i n t i
  - ar: وِالبَشَاكير
    ipa: w i l b a ʃ a k iː r
    also:
      - ar: وِالبَشاكير
        ipa: w i l b a ʃ aː k iː r
  - ar: وِالشُّغُل
    ipa: w i ʃ ʃ u ɣ u l
    also:
      - ar: وِالشُّغْل
        ipa: w i ʃ ʃ u ɣ l
  - ar: وِالمَيّ
    ipa: w i l m a j j
    also:
      - ar: وِالمَيّة
        ipa: w i l m a j j e
  - ar: وْبِنِت
    ipa: u b i n i t
    also:
      - ar: وْبِنْت
        ipa: u b i n t
  - ar: وِجْهُه
    ipa: w i dʒ h o
    also:
      - ar: وِشُّه
        ipa: w i ʃ ʃ o
  - ar: وْرُبُع
    ipa: w r u b u ʕ
    also:
      - ar: وْرُبْع
        ipa: u r u b ʕ
  - ar: وِلّا
    ipa: w i l l a
    also:
      - ar: وَلّا
        ipa: w a l l a
  - ar: وْمِش
    ipa: u m i ʃ
    also:
      - ar: وْمُش
        ipa: u m u ʃ
  - ar: يْصَبِّرْكُم
    ipa: j sˤ a b b i r k u m
    also:
      - ar: يْصَبِّرْكو
        ipa: j sˤ a b b i r k u
  - ar: يِعْتِذِر
    ipa: j i ʕ t i z i r
    also:
      - ar: يِعْتْذِر
        ipa: j i ʕ t z i r
