# What each classic entry does, in plain words for players. CC BY-NC-SA 4.0, see NOTICE.
feats:
  weapon-mastery:
    about:
      en: "With each rank, your TÉ, VÉ, CÉ and damage rise with one chosen weapon. Take it for the weapon that you use most."
      hu: "Egy választott fegyverrel minden fokon nő a TÉ-d, a VÉ-d, a CÉ-d és a sebzésed. Arra vedd fel, amelyiket a legtöbbet forgatod."
  power-attack:
    about:
      en: "You can use the Power attack tactic, which trades TÉ for damage, and the second rank lets you trade more. It pays against foes who are easy to hit but hard to hurt."
      hu: "Használhatod a Támadás erőből taktikát, vagyis TÉ-t válthatsz sebzésre, a második fokon többet is. Akkor éri meg, ha az ellenfelet könnyű eltalálni, de nehéz megsebezni."
  warrior-mind:
    about:
      en: "Attacks that miss you cost you less VÉ, so you last longer in a fight. At the top rank, a passed check in Full defence stops that loss for the round."
      hu: "A téged elvétő támadások kevesebb VÉ-t visznek el, így tovább bírod a harcot. A legfelső fokon, Teljes védekezésben egy sikeres próbával az adott körben semennyit sem."
  combat-anatomy:
    about:
      en: "Your Aimed strike and Backstab hurt more at a weak spot, and Knock out and Restrained get easier. It is no help with two-handed or blunt-headed weapons, or in Frenzy."
      hu: "Többet sebzel, ha gyenge pontra célzol vagy orvul támadsz, és könnyebb a Leütés hátulról meg a Visszafogott taktika. Kétkezes vagy tompa fejű fegyverrel és Harci lázban nem segít."
  infighting:
    about:
      en: "In Close combat, each rank raises your KÉ, TÉ and VÉ if you fight bare-handed or with a very short weapon. You are also better at making and resisting grappling manoeuvres."
      hu: "Belharcban minden fok növeli a KÉ-det, a TÉ-det és a VÉ-det, ha puszta kézzel vagy egészen rövid fegyverrel küzdesz. A belharcos manőverekben támadóként és védőként is jobb vagy."
  sweeping-charge:
    about:
      en: "When you use the Charge tactic, your KÉ is higher and your Strength adds more to the first blow's damage. It does not help a Suicidal charge or a Mounted charge."
      hu: "Ha Rohammal támadsz, magasabb a KÉ-d, és az Erőd többet ad az első csapás sebzéséhez. Az Öngyilkos rohamra és a Lovas rohamra nem hat."
  tiring:
    about:
      en: "When you use the Tire tactic, each of your attacks takes a little more VÉ from your foe. It helps you wear down someone who defends well."
      hu: "A Fárasztó taktikával minden támadásod kicsit több VÉ-t vesz el az ellenféltől. Így hamarabb kimeríted azt, aki jól védekezik."
  fast-draw:
    about:
      en: "Each rank raises your KÉ in a Quick draw, and a Slan sword raises it further. It helps when a fight starts while your weapon is still sheathed."
      hu: "Fegyverrántáskor minden fok növeli a KÉ-det, Slan karddal pedig még gyorsabb vagy. Akkor jön jól, ha a harc kezdetén még a hüvelyében van a fegyvered."
  quick-initiative:
    about:
      en: "Your KÉ rises with each rank, so you act before your foes more often. It is always on, whatever you fight with."
      hu: "Minden fokkal nő a KÉ-d, így gyakrabban előzöd meg az ellenfeleidet. Mindig érvényes, bármivel harcolsz is."
  rooted-fighting:
    about:
      en: "You lose less KÉ, TÉ and VÉ while you are Rooted. It helps when you have to fight without moving your feet."
      hu: "Helyhez kötve kevésbé romlik a KÉ-d, a TÉ-d és a VÉ-d. Akkor segít, ha úgy kell harcolnod, hogy egy lépést sem tehetsz."
  combat-acrobatics:
    about:
      en: "Your Acrobatics skill raises your TÉ and VÉ, and you Disengage and Slip past more easily. You need room to move, a weapon that is not too long, and light armour or none."
      hu: "Az Akrobatikád növeli a TÉ-det és a VÉ-det, és könnyebb a Kibontakozás meg az Átsiklás. Kell hozzá hely, nem túl hosszú fegyver, és legfeljebb könnyű vértet viselhetsz."
  battle-frenzy:
    about:
      en: "You can spend your Action to enter Frenzy, in which you are faster, hit harder and bear wounds better, but have less VÉ. Use it when attack matters more than safety."
      hu: "Az Akciódért cserébe Harci lázba jöhetsz: gyorsabb leszel, nagyobbat ütsz, jobban tűröd a sebeket, de csökken a VÉ-d. Akkor vesd be, ha a támadás fontosabb az épségednél."
  parrying-weapon:
    about:
      en: "A parrying weapon in your other hand adds its VÉ to yours, and adds more if you have Weapon mastery with it. Without this feat it gives you nothing."
      hu: "A másik kezedben tartott hárítófegyver növeli a VÉ-det, és még többet ad, ha Mesterfegyvered is van rá. E fortély nélkül nem veszed hasznát."
  cleave:
    about:
      en: "When you fell a foe in melee, you get a bonus attack on another. The first rank allows this once a round and the second every time, so it is best against a crowd of weak foes."
      hu: "Ha közelharcban leterítesz valakit, ráadásként rátámadhatsz egy másik ellenfélre. Első fokon körönként egyszer, másodikon akárhányszor, ezért sok gyenge ellenfél ellen a legjobb."
  two-weapon-fighting:
    about:
      en: "With a weapon in each hand, you get the TÉ and VÉ of both and may attack more often. Short weapons suit it best, and the higher ranks let Weapon mastery count too."
      hu: "Ha mindkét kezedben fegyver van, mindkettő TÉ-je és VÉ-je számít, és többször is támadhatsz. Rövid fegyverekkel a legjobb, magasabb fokon pedig a Mesterfegyver is érvényesül."
  ambidexterity:
    about:
      en: "You fight equally well with either hand, so Off hand costs you nothing. Your Double throw is more accurate, and your Two-weapon fighting is a little faster."
      hu: "Bármelyik kezeddel egyformán jól harcolsz, így a rosszabbik kézért nem jár levonás. Pontosabban hajítasz két fegyvert egyszerre, és a Kétkezes harcban is kicsit gyorsabb vagy."
  inflict-pain:
    about:
      en: "You can make an Aimed strike that barely wounds but hurts badly. A victim who fails a Pain tolerance check fights in Fear for a short while."
      hu: "Úgy is támadhatsz egy pontra, hogy a seb apró, a fájdalom viszont nagy legyen. Ha az áldozat elrontja a Fájdalomtűrés-próbát, rövid ideig Félelem alatt harcol."
  missile-dodge:
    about:
      en: "You get a bonus on your check when you use the Dodge a shot tactic. It helps when you must face archers in the open."
      hu: "Bónuszt kapsz a próbára, amikor szándékosan kitérsz egy lövés elől. Akkor jön jól, ha fedezék nélkül kell szembenézned a lövészekkel."
  all-round-fighting:
    about:
      en: "You make an Acrobatics check each round, which is harder against more foes. If you pass, nobody gains by being behind you or can Backstab you that round."
      hu: "Minden kör elején Akrobatika-próbát dobsz, amely több ellenfél ellen nehezebb. Ha sikerül, abban a körben hiába kerülnek mögéd, és Orvtámadás sem érhet."
  shield-use:
    about:
      en: "You get the full VÉ of your shield, and it costs you less TÉ. At the second rank it costs no TÉ at all, and you can also strike with it."
      hu: "Megkapod a pajzsod teljes VÉ-jét, és kevesebb TÉ-t veszítesz miatta. A második fokon már egyáltalán nem rontja a TÉ-det, és ütni is tudsz vele."
  pair-fighting:
    about:
      en: "Beside a partner who also has this feat, you gain TÉ and VÉ with each rank, and KÉ against few foes. The VÉ bonus shrinks when many attack you."
      hu: "Ha olyan társ mellett küzdesz, aki szintén ismeri, fokonként nő a TÉ-d és a VÉ-d, kevés ellenféllel szemben a KÉ-d is. Nagy túlerő ellen a VÉ-bónusz megcsappan."
  natural-weapon:
    about:
      en: "Your bare-handed blows deal much more damage. It is meant for creatures born with claws, fangs or the like."
      hu: "Puszta kézzel is jóval nagyobbat sebzel. Olyan lényeknek való, amelyek karommal, agyarral vagy hasonlóval születnek."
  bodyguard:
    about:
      en: "While you are Guarding someone, you have more VÉ against the attacks aimed at them. At the second rank you defend them as well as you defend yourself."
      hu: "Ha másra is kiterjeszted a Védő Értékedet, magasabb VÉ-vel hárítod az őt érő támadásokat. A második fokon már ugyanolyan jól véded őt, mint magadat."
  blind-fighting:
    about:
      en: "With each rank you lose less KÉ, TÉ and VÉ in Darkness, and at the top rank you lose none. It also helps if you are blinded, but not with shooting."
      hu: "Sötétségben fokonként kevésbé romlik a KÉ-d, a TÉ-d és a VÉ-d, a legfelső fokon már egyáltalán nem. Megvakítva is segít, a lövésben viszont nem."
  armour-use:
    about:
      en: "With each rank, your armour's MGT takes less from your TÉ and VÉ. Heavy armour hampers you badly without it, and the top rank gives extra VÉ in plate."
      hu: "A vérted MGT-je fokonként kevésbé rontja a TÉ-det és a VÉ-det. Nélküle a nehézvért nagyon akadályoz, a legfelső fokon pedig lemezvértben még VÉ-t is kapsz."
  rapid-shot:
    about:
      en: "You handle ranged weapons a little faster, so you need less skill to earn an extra shot or throw in a round."
      hu: "Kicsit fürgébben kezeled a távolsági fegyvereket, így már alacsonyabb szinten is belefér a körödbe egy újabb lövés vagy dobás."
  rapid-reload:
    about:
      en: "With enough skill, you can shoot a hand crossbow or a light crossbow more than once a round. It does not speed up other crossbows."
      hu: "Kézi vagy könnyű nyílpuskával körönként többször is lőhetsz, ha elég képzett vagy hozzá. A többi nyílpuskát nem gyorsítja."
  trained-aim:
    about:
      en: "The Aim tactic gives you more CÉ with a bow or crossbow. It works only on a target that stands still or moves steadily."
      hu: "Íjjal és nyílpuskával több CÉ-t ad neked a Célzás. Csak álló vagy egyenletesen mozgó célpont ellen működik."
  point-blank-shot:
    about:
      en: "Your CÉ is higher with a bow or crossbow when the target is only a few metres away. Thrown weapons gain nothing."
      hu: "Íjjal és nyílpuskával magasabb a CÉ-d, ha a célpont csak néhány méterre van. Hajítófegyverre nem hat."
  running-shot:
    about:
      en: "Running slowly spoils your shots less, so you can keep moving while you shoot. It does not help when you walk or sprint."
      hu: "A lassú futás kevésbé rontja a lövéseidet, így nem kell megállnod hozzájuk. Séta és rohanás közben nem segít."
  reflex-shot:
    about:
      en: "A Snap shot costs you no CÉ. It helps when a target appears suddenly and you must shoot at once."
      hu: "A Hirtelen lövés nem csökkenti a CÉ-det. Akkor jön jól, ha a célpont váratlanul bukkan fel, és azonnal lőnöd kell."
  moving-target-mastery:
    about:
      en: "It is easier for you to hit a target that moves erratically or is fighting in a melee. Take it if you often shoot at foes whom your friends are fighting."
      hu: "Könnyebben találod el azt, aki kiszámíthatatlanul mozog vagy épp közelharcot vív. Akkor vedd fel, ha gyakran lősz a társaiddal küzdő ellenfelekre."
  long-shot:
    about:
      en: "A distant target counts as a little nearer, so it is easier for you to hit. Nothing changes at short range."
      hu: "A messzi célpont kicsit közelebbinek számít, ezért könnyebben eltalálod. Kis távolságon nincs hatása."
  dragon-fist:
    about:
      en: "This Slan training makes your bare hands deadlier with each rank, and more of their damage is a real wound instead of stun. The higher ranks also raise their TÉ and VÉ."
      hu: "Ezzel a Slan tudással fokonként nagyobbat ütsz puszta kézzel, és a sebzésből egyre több a valódi seb, nem csak kábulat. Magasabb fokon az öklöd TÉ-je és VÉ-je is javul."
  living-weapon:
    about:
      en: "Fighting bare-handed no longer lowers your TÉ and VÉ, so you can face an armed foe with a better chance."
      hu: "Puszta kézzel sem kapsz levonást a TÉ-dre és a VÉ-dre, így fegyveres ellenféllel is jobb eséllyel állsz ki."
  magic-marksman:
    about:
      en: "With each rank, your magic missiles stay accurate over a longer distance. Take it if you cast aimed spells from afar."
      hu: "A mágikus lövedékeid minden fokkal messzebbre maradnak pontosak. Akkor vedd fel, ha messziről célzol a varázslataiddal."
  swift-magic-missile:
    about:
      en: "Your magic missiles fly faster with each rank, so they are harder to dodge. The game master decides its effect."
      hu: "A mágikus lövedékeid fokonként gyorsabban repülnek, ezért nehezebb kitérni előlük. A hatásáról a KM dönt."
  mounted-combat:
    about:
      en: "On horseback, a good Riding skill adds to your TÉ and VÉ, and more of it counts with each rank. For a mount that flies, take Flying combat instead."
      hu: "Lóháton a magas Lovaglás növeli a TÉ-det és a VÉ-det, minden fokon jobban. Repülő hátashoz a Léglovas harc kell helyette."
  flying-combat:
    about:
      en: "On a flying mount, a good Air riding skill adds to your TÉ and VÉ, and more of it counts with each rank."
      hu: "Repülő hátason a magas Léglovaglás növeli a TÉ-det és a VÉ-det, minden fokon jobban."
  mounted-archery:
    about:
      en: "With each rank you lose less CÉ when you shoot from a moving mount. It matters most at a gallop."
      hu: "Fokonként kevesebb CÉ-t veszítesz, ha mozgó hátasról lősz. Vágtában számít a legtöbbet."
  sprint:
    about:
      en: "You get a bonus on Quickness checks when you run a short distance. It helps you catch a fleeing foe or get away from a pursuer."
      hu: "Bónuszt kapsz a Gyorsaság-próbára, amikor rövid távon kell futnod. Így könnyebben utoléred a menekülőt, vagy lerázod az üldöződet."
tactics:
  offensive:
    about:
      en: "You raise your TÉ and give up more VÉ than the TÉ you gain. Use it to end a fight quickly, or when your foe is little threat."
      hu: "Növeled a TÉ-det, de ennél többet veszítesz a VÉ-dből. Akkor válaszd, ha gyorsan le akarod zárni a harcot, vagy az ellenfél alig veszélyes."
  defensive:
    about:
      en: "You raise your VÉ and give up more TÉ than the VÉ you gain. Use it to hold out against a stronger foe while still striking back."
      hu: "Növeled a VÉ-det, de ennél többet veszítesz a TÉ-dből. Akkor válaszd, ha erősebb ellenféllel szemben kell kitartanod, de azért visszaütnél."
  full-defence:
    about:
      en: "You only defend and give ground, so your VÉ is much higher and misses cost you less of it. Use it to buy time, as you cannot attack or cast spells."
      hu: "Csak védekezel és hátrálsz, így sokkal magasabb a VÉ-d, és lassabban is fogy. Időhúzásra jó, mert közben nem támadhatsz és nem varázsolhatsz."
  seize-initiative:
    about:
      en: "You raise your KÉ, but have less VÉ against the first attack on you that round. Use it when striking first could settle the fight."
      hu: "Növeled a KÉ-det, de a körben téged érő első támadás ellen kisebb a VÉ-d. Akkor válaszd, ha az első csapás eldöntheti a harcot."
  wait:
    about:
      en: "You let a lone foe strike first. If you had won initiative and are not wounded that round, your first attack has a little more TÉ, so use it when you trust your defence."
      hu: "Hagyod, hogy egyetlen ellenfeled támadjon előbb. Ha te nyerted a kezdeményezést, és nem sebez meg, az első támadásod TÉ-je kicsit nő, így erős védelemmel éri meg."
  tire:
    about:
      en: "Your attacks deal no damage, but take more VÉ from your foe. Use it to wear down someone who is hard to hit, as long as their weapon does not outreach yours."
      hu: "A támadásaid nem sebeznek, viszont több VÉ-t vesznek el. Nehezen eltalálható ellenfél kimerítésére jó, ha a fegyvere nem ér jóval messzebb a tiédnél."
  restrained:
    about:
      en: "You hold back your blows, so each rank lowers both your TÉ and your damage. Use it when you want to beat someone without killing them."
      hu: "Visszafogod a csapásaidat, így minden fokkal csökken a TÉ-d és a sebzésed is. Akkor válaszd, ha le akarsz győzni valakit, de megölni nem."
  charge:
    about:
      en: "After a run-up, your first blow has more TÉ and damage. Use it to open a fight, but unless you wound, your VÉ is much lower and the answering blow hurts more."
      hu: "Nekifutásból támadsz, így az első csapásod TÉ-je és sebzése nagyobb. Nyitásnak jó, de ha nem sebzel, sokkal kisebb VÉ-vel várod a választ, és az is nagyobbat üt."
  suicidal-charge:
    about:
      en: "Once a fight, you can make a wilder Charge, with even more TÉ and damage and even less VÉ. Pain does not weaken the blow, so it suits a last stand."
      hu: "Harconként egyszer a Rohamnál is vadabbul ronthatsz előre: még több a TÉ-d és a sebzésed, még kevesebb a VÉ-d. A fájdalom nem gyengíti a csapást, ezért végső esetre való."
  power-attack:
    about:
      en: "With each rank you give up TÉ to deal more damage in melee. It needs the feat of the same name, and pays against an armoured foe who is easy to hit."
      hu: "Minden fokkal TÉ-t adsz fel, hogy közelharcban nagyobbat sebezz. Kell hozzá az azonos nevű fortély, és könnyen eltalálható, páncélos ellenfél ellen éri meg."
  touch:
    about:
      en: "You only try to touch your foe, so a hit deals no damage and a bare hand costs you no TÉ. Use it when contact is enough, as for some spells."
      hu: "Csak hozzá akarsz érni az ellenfélhez, így a találat nem sebez, és a puszta kéz nem rontja a TÉ-det. Akkor válaszd, ha elég az érintés, például egy varázslathoz."
  aim:
    about:
      en: "You spend your Action on aiming, and your next shot has more CÉ. Shoot soon with a bow, because holding it drawn for more than a round makes your CÉ worse."
      hu: "Az Akciódat célzásra szánod, és a következő lövésed CÉ-je nagyobb lesz. Íjjal ne várj sokat, mert ha egy körnél tovább tartod kifeszítve, már romlik a CÉ-d."
  double-throw:
    about:
      en: "You throw a weapon from each hand as one attack, both with much less CÉ. Use it on a near or easy target."
      hu: "Egyetlen támadással mindkét kezedből elhajítasz egy-egy fegyvert, de jóval kisebb CÉ-vel. Közeli vagy könnyű célpont ellen érdemes."
  ricochet:
    about:
      en: "You bounce your shot off a surface to reach a target behind cover, with less CÉ. Only a master of the ranged style can do it."
      hu: "Úgy lősz, hogy a lövedék megpattanjon, és a fedezék mögött is célba érjen, de kisebb a CÉ-d. Csak a távolsági harcmodor mesterei képesek rá."
  dodge-shot:
    about:
      en: "You give up your Action, and a Quickness check lets you avoid each shot that would hit you. Use it when you can see the shooter, ideally from far away."
      hu: "Lemondasz az Akciódról, cserébe Gyorsaság-próbával kitérhetsz minden lövés elől, amely eltalálna. Akkor válaszd, ha látod a lövészt; messziről könnyebb."
  mounted-charge:
    about:
      en: "You ride at a foe for one blow with much more TÉ and damage, but your VÉ is much lower during the exchange. It needs a long run-up and a riding check."
      hu: "Rárontasz az ellenfélre a hátasoddal: egyetlen csapásod TÉ-je és sebzése sokkal nagyobb, de közben a VÉ-d nagyot esik. Hosszú nekifutás és lovaglás-próba kell hozzá."
  gallop:
    about:
      en: "You ride in for one blow with more TÉ and damage, at the cost of VÉ. It is weaker but safer than a Mounted charge, with a shorter run-up and an easier riding check."
      hu: "Lendületből egyetlen csapást mérsz nagyobb TÉ-vel és sebzéssel, de kisebb VÉ-vel. Gyengébb, de biztonságosabb a Lovas rohamnál: rövidebb a nekifutás, könnyebb a próba."
situations:
  chase:
    about:
      en: "You are running from somebody, or after them. It lets the Sprint feat help your Quickness checks, and fleeing applies it by itself."
      hu: "Menekülsz valaki elől, vagy üldözöd. Ilyenkor a Sprint fortély segíti a Gyorsaság-próbáidat, és meneküléskor magától érvényesül."
  surprise:
    about:
      en: "You get this when you catch a foe off guard. You act first, your first attack has more TÉ and ignores their shield, and a manoeuvre is easier."
      hu: "Akkor kapod, ha váratlanul éred az ellenfelet. Te jössz elsőként, az első támadásod TÉ-je nagyobb, a pajzsa nem véd ellene, és a manőver is könnyebb."
  unprepared:
    about:
      en: "You get this when a fight starts before you are ready. You act last that round, and the first attack or manoeuvre against you is easier and ignores your shield."
      hu: "Akkor kapod, ha felkészületlenül ér a harc. Abban a körben utolsóként jössz, az első ellened irányuló támadás vagy manőver könnyebb, és a pajzsod sem véd ellene."
  unnoticed:
    about:
      en: "You get this when your target has no idea that you are there. You act first, and against your first attack their VÉ depends only on their size and movement."
      hu: "Akkor kapod, ha a célpont nem is sejti, hogy ott vagy. Te jössz elsőként, és az első támadásod ellen a VÉ-je csak a méretétől és a mozgásától függ."
  from-behind:
    about:
      en: "You get this when you stand at a foe's back. You have more TÉ against them, and their shield does not protect them."
      hu: "Akkor kapod, ha az ellenfél háta mögött állsz. Nagyobb ellene a TÉ-d, és a pajzsa nem védi."
  from-half-behind:
    about:
      en: "You get this when you are behind a foe and to one side. You have a little more TÉ against them, and their shield counts only if you are on its side."
      hu: "Akkor kapod, ha rézsút az ellenfél mögött állsz. Kicsit nagyobb ellene a TÉ-d, a pajzsa pedig csak akkor számít, ha arról az oldalról támadsz."
  higher-ground:
    about:
      en: "You get this when you stand above your foe, such as on stairs or a table, and it raises your TÉ a little. It gives nothing while you are Mounted."
      hu: "Akkor kapod, ha az ellenfél fölött állsz, például lépcsőn vagy asztalon, és kicsit növeli a TÉ-det. Nyeregben nem ad semmit."
  cover:
    about:
      en: "You get this when you fight from behind something, such as a pillar. Your foes lose TÉ against you in melee, and you lose a little too."
      hu: "Akkor kapod, ha valami mögül harcolsz, például egy oszlop takarásából. Közelharcban csökken a támadóid TÉ-je, de egy kicsit a tiéd is."
  prone:
    about:
      en: "You get this when you fall or are knocked down. Your KÉ, TÉ and VÉ are lower until you get up, which you can try with the Stand up manoeuvre."
      hu: "Akkor kapod, ha elesel vagy ledöntenek. Kisebb a KÉ-d, a TÉ-d és a VÉ-d, amíg talpra nem állsz; erre való a Felállás földről manőver."
  rooted:
    about:
      en: "You get this when you cannot leave your spot, such as when your foot is trapped. You cannot move, and your KÉ, TÉ and VÉ are lower."
      hu: "Akkor kapod, ha nem tudsz ellépni onnan, ahol állsz, például beszorult a lábad. Nem mozoghatsz, és kisebb a KÉ-d, a TÉ-d és a VÉ-d."
  dazed:
    about:
      en: "You get this when a blow, a drug or a shock clouds your mind. Your KÉ, TÉ and damage are lower, but your VÉ is unchanged."
      hu: "Akkor kapod, ha egy ütéstől, valamilyen szertől vagy az ijedségtől nem tiszta a fejed. Csökken a KÉ-d, a TÉ-d és a sebzésed, de a VÉ-d nem változik."
  dim-light:
    about:
      en: "You get this when the light is poor and your eyes are not made for it, and it lowers your VÉ. If you cannot see at all, you take Darkness instead."
      hu: "Akkor kapod, ha kevés a fény, és a szemed nem lát jól ilyenkor; csökkenti a VÉ-det. Ha semmit sem látsz, helyette a Sötétség jár."
  fear:
    about:
      en: "You get this when you are terrified of your foe. You must use the Defensive tactic at its highest rank, so you have more VÉ and much less TÉ."
      hu: "Akkor kapod, ha rettegsz az ellenfeledtől. A Védő taktika legmagasabb fokán kell harcolnod, így nagyobb a VÉ-d, de sokkal kisebb a TÉ-d."
  hatred:
    about:
      en: "You get this when hate drives you at your foe. You must use the Offensive tactic at its highest rank, so you have more TÉ and much less VÉ."
      hu: "Akkor kapod, ha elvakít a gyűlölet. A Támadó taktika legmagasabb fokán kell harcolnod, így nagyobb a TÉ-d, de sokkal kisebb a VÉ-d."
  off-hand:
    about:
      en: "You get this when you must wield your weapon in your weaker hand. Your KÉ, TÉ and VÉ are lower, unless you have Ambidexterity or Two-weapon fighting."
      hu: "Akkor kapod, ha az ügyetlenebb kezeddel kell forgatnod a fegyvert. Csökken a KÉ-d, a TÉ-d és a VÉ-d, hacsak nincs Kétkezesség vagy Kétkezes harc fortélyod."
  untrained:
    about:
      en: "You get this when you use a weapon that you never learnt to handle. You count as a complete beginner in its style, so your TÉ, VÉ and CÉ are much lower."
      hu: "Akkor kapod, ha olyan fegyvert fogsz, amellyel sosem tanultál bánni. Teljesen kezdőnek számítasz a harcmodorában, így sokkal kisebb a TÉ-d, a VÉ-d és a CÉ-d."
  unarmed:
    about:
      en: "You get this when you must fight without your weapon. You use the poor TÉ, VÉ and damage of a bare hand, and your blows mostly stun instead of wounding."
      hu: "Akkor kapod, ha a fegyvered nélkül kell harcolnod. A puszta kéz gyenge TÉ-je, VÉ-je és sebzése érvényes rád, és az ütéseid inkább kábítanak, mint sebeznek."
  guarding:
    about:
      en: "You get this when you protect someone beside you. Attacks on them must beat your VÉ, which is lower for this purpose, but they still take the damage of a hit."
      hu: "Akkor kapod, ha egy melletted állót oltalmazol. Az őt érő támadásokat a te VÉ-d fogja fel, csak csökkentett értékkel, de a találat továbbra is őt sebzi."
  against-beasts:
    about:
      en: "This marks a fight with wild animals, which tend to rush in and grapple. The game master decides its effect."
      hu: "Azt jelzi, hogy vadállatokkal küzdesz, amelyek szeretnek testközelbe férkőzni. A hatásáról a KM dönt."
  cramped:
    about:
      en: "You get this when you lack room to swing, as in a furnished room or an alley. You are at a disadvantage and long weapons suffer, though a polearm does well straight down an alley."
      hu: "Akkor kapod, ha nincs helyed a csapásokhoz, például szobában vagy sikátorban. Hátrányba kerülsz, és a hosszú fegyver keveset ér, bár sikátorban az előreszegezett szálfegyver jól jön."
  close-combat:
    about:
      en: "You both get this when you grapple with a foe. Strength counts for much and only the shortest weapons work well; you cannot attack anyone else, and have less VÉ against them."
      hu: "Mindketten megkapjátok, ha összekapaszkodtok. Sokat számít az Erő, és csak a legrövidebb fegyverek jók; mást nem támadhatsz, és a kívülállók ellen kisebb a VÉ-d."
  quick-draw:
    about:
      en: "You get this when you draw a weapon as the fight begins. A longer weapon lowers your KÉ more, and if you lose initiative, you meet the attack unarmed."
      hu: "Akkor kapod, ha a harc kitörésekor rántasz fegyvert. Minél hosszabb a fegyver, annál kisebb a KÉ-d, és ha elveszíted a kezdeményezést, fegyvertelenül ér a támadás."
  flanked:
    about:
      en: "You get this when foes attack you from both sides. It affects only two weapons: a two-handed sword gives no VÉ, and a pike gives no TÉ or VÉ against one of the attackers."
      hu: "Akkor kapod, ha két oldalról támadnak rád. Csak két fegyvert érint: a kétkezes kard nem ad VÉ-t, a pika pedig az egyik támadó ellen sem TÉ-t, sem VÉ-t."
  no-retreat:
    about:
      en: "You get this when a wall, a drop or a crowd stops you from backing away. Full defence then gives you less VÉ."
      hu: "Akkor kapod, ha fal, szakadék vagy tömeg van mögötted, és nem tudsz hátrálni. Ilyenkor a Teljes védekezés kevesebb VÉ-t ad."
  paired:
    about:
      en: "You get this when you fight next to the partner you trained with. It switches on the Pair fighting feat, and does nothing unless you both have that feat."
      hu: "Akkor kapod, ha az összeszokott társad oldalán küzdesz. Ettől lép életbe a Páros harc fortély, de csak akkor, ha mindketten ismeritek."
  snap-shot:
    about:
      en: "You get this when you must shoot at once, with no time to line up the target. Your CÉ is much lower, unless you have Reflex shot."
      hu: "Akkor kapod, ha azonnal lőnöd kell, és nincs időd becélozni a célpontot. Sokkal kisebb a CÉ-d, hacsak nincs Lövés reflexből fortélyod."
  practised-target:
    about:
      en: "You get this after practising for a while on the same fixed target. Your CÉ rises with each rank, and the game master chooses the rank."
      hu: "Akkor kapod, ha egy ideje ugyanazon a mozdulatlan célon gyakorolsz. Minden fok növeli a CÉ-det; a fokot a KM szabja meg."
  unfamiliar-weapon:
    about:
      en: "You get this when you shoot a bow or crossbow that you are not yet used to. It lowers your CÉ, more so with a bow, unless you are highly skilled."
      hu: "Akkor kapod, ha olyan íjjal vagy nyílpuskával lősz, amelyet még nem szoktál meg. Csökkenti a CÉ-det, íjnál jobban, hacsak nem vagy nagyon képzett lövész."
  weapon-quality:
    about:
      en: "You get this when you shoot with an especially well-made weapon, and each rank raises your CÉ a little. Thrown weapons gain nothing."
      hu: "Akkor kapod, ha különösen jól elkészített fegyverrel lősz; minden fok kicsit növeli a CÉ-det. Hajítófegyverre nem hat."
  improvised-throw:
    about:
      en: "You get this when you throw a weapon that was not made for it. It adds no CÉ and is accurate only up close, and you count as untrained unless you are skilled with it in melee."
      hu: "Akkor kapod, ha olyan fegyvert dobsz el, amely nem erre készült. Nem ad CÉ-t, csak egész közelre pontos, és képzetlennek számítasz, hacsak közelharcban nem bánsz vele jól."
  blind-shot:
    about:
      en: "You get this when you shoot at a target that you can only hear: you need a luck roll first, and the shot is much harder. It is only for shooting; a blind fighter takes Darkness."
      hu: "Akkor kapod, ha olyan célra lősz, amelyet csak hallasz: előbb szerencsedobás kell, és a lövés is sokkal nehezebb. Csak távharcra szól; aki vakon közelharcol, a Sötétséget kapja."
  mounted:
    about:
      en: "You get this while you ride. You move fast and reach further, but short weapons cannot strike, poor Riding lowers your TÉ and VÉ, and a wound may unseat you."
      hu: "Akkor kapod, ha nyeregben ülsz. Gyorsan mozogsz és messzebbre elérsz, de rövid fegyverrel nem támadhatsz, a gyenge Lovaglás rontja a TÉ-det és a VÉ-det, és egy sebtől le is eshetsz."
  flying-mount:
    about:
      en: "You get this when your mount flies. You count as Mounted, but use Air riding and Flying combat in place of Riding and Mounted combat."
      hu: "Akkor kapod, ha a hátasod repül. Lovasnak számítasz, de a Lovaglás és a Lovas harc helyett a Léglovaglást és a Léglovas harc fortélyt használod."
  mount-pace:
    about:
      en: "This shows whether your mount stands, walks, trots or gallops, and is set when it changes pace. The faster it goes, the more CÉ you lose and the worse a fall is."
      hu: "Azt mutatja, hogy a hátasod áll, lépésben megy, üget vagy vágtat; iramváltáskor kell átállítani. Minél gyorsabb, annál több CÉ-t veszítesz, és annál veszélyesebb leesni róla."
statuses:
  moved-first:
    about:
      en: "You get this when you start the round by moving, before doing anything else. You then act last in that round."
      hu: "Akkor kapod, ha a kört mozgással kezded, mielőtt bármi mást tennél. Abban a körben utolsóként kerülsz sorra."
  attack-lost:
    about:
      en: "You skip your next attack, even if it would come in the next round. You usually get this from a foe's manoeuvre, such as Keep away."
      hu: "Kimarad a következő támadásod, akkor is, ha az már az új körre esne. Többnyire az ellenfél manővere okozza, például a Távoltartás."
  withdrawn:
    about:
      en: "You have left the fight and take no further part in it. You get this when you flee or Disengage."
      hu: "Elhagytad a harcot, és már nem veszel részt benne. Akkor kapod, ha elmenekülsz, vagy Kibontakozással otthagyod az ellenfeleidet."
  surrendered:
    about:
      en: "You get this when you give yourself up. You are out of the fight and no longer take turns."
      hu: "Akkor kapod, ha leteszed a fegyvert. Kiesel a harcból, és többé nem kerülsz sorra."
  watchful:
    about:
      en: "You get this for a round when you pass your All-round fighting check. Nobody gains by being behind you, and nobody can Backstab you."
      hu: "Egy körre kapod, ha sikerül a Körkörös harc próbája. Ilyenkor hiába kerülnek mögéd, és Orvtámadás sem érhet."
  overpowered:
    about:
      en: "You get this when you try to escape a Pin and fail the Pain tolerance check. For that round you cannot attack, shoot, cast spells or try a manoeuvre."
      hu: "Akkor kapod, ha leszorításból szabadulnál, de elrontod a Fájdalomtűrés-próbát. Abban a körben nem támadhatsz, nem lőhetsz, nem varázsolhatsz, és manőverrel sem próbálkozhatsz."
  strangling:
    about:
      en: "You get this when your garrote catches a victim's neck, and the two of you are then in close combat. You can keep attacking with it although they have noticed you, but it deals less damage than at first."
      hu: "Akkor kapod, ha a garottod az áldozat nyakára feszül, és ezzel belharcba kerültök. Tovább támadhatsz vele, hiába vett már észre, de kevesebbet sebzel, mint elsőre."
  bleeding:
    about:
      en: "The game master gives you this for a wound that keeps bleeding. Weak bleeding does no harm in a fight, medium costs ÉP every other round, and strong costs ÉP every round."
      hu: "A KM akkor adja, ha egy sebed tovább vérzik. A gyenge vérzés harc közben nem árt, a közepes minden második körben, az erős minden körben ÉP-t visz el."
  advantage:
    about:
      en: "The game master gives you this when your position favours you. You count as having the longer weapon, so your misses wear down VÉ well, and Tire and Leg sweep are open to you."
      hu: "A KM akkor adja, ha neked kedvez a helyzet. Úgy számít, mintha a te fegyvered volna a hosszabb: a vétett támadásaid is jól fogyasztják a VÉ-t, és fáraszthatsz vagy lábat söpörhetsz."
  disadvantage:
    about:
      en: "The game master gives you this when your position is against you. You count as having the shorter weapon, so your misses take less VÉ from your foe and you cannot use Tire."
      hu: "A KM akkor adja, ha rossz helyzetből harcolsz. Úgy számít, mintha a te fegyvered volna a rövidebb: a vétett támadásaid kevesebb VÉ-t vesznek el, és nem fáraszthatsz."
  wounded:
    about:
      en: "This is only a label for how badly you are hurt, as lost ÉP already lower your TÉ by themselves. The game master decides when to give it and any further effect."
      hu: "Csak jelzi, mennyire súlyos az állapotod, mert az elvesztett ÉP magától is rontja a TÉ-det. Hogy mikor kapod, és van-e más hatása, arról a KM dönt."
  unconscious:
    about:
      en: "You are out of the fight and cannot act or defend yourself. The game master gives you this when something knocks you out, such as a poison or a spell."
      hu: "Kiestél a harcból: nem cselekedhetsz, és védekezni sem tudsz. A KM akkor adja, ha valamitől elveszíted az eszméletedet, például méregtől vagy varázslattól."
  darkness:
    about:
      en: "You get this when you cannot see at all, so it covers blindness as well as the dark. Your KÉ, TÉ and VÉ are much lower, and lower still if you cannot hear your foe."
      hu: "Akkor kapod, ha semmit sem látsz, tehát a sötéten kívül a vakságra is ez jár. Sokkal kisebb a KÉ-d, a TÉ-d és a VÉ-d, és még rosszabb, ha nem is hallod az ellenfelet."
  frenzy:
    about:
      en: "You enter this by spending your Action, and it switches on your Battle frenzy feat. Your shield gives no VÉ and you cannot flee, cast spells or shoot, though you can still throw."
      hu: "Az Akciódért cserébe kerülhetsz ebbe az állapotba, és ettől hat az azonos nevű fortélyod. A pajzsod nem ad VÉ-t, nem menekülhetsz, nem varázsolhatsz és nem lőhetsz, legfeljebb hajíthatsz."
  pinned:
    about:
      en: "You get this when a foe holds you with Pin. Until you escape, you cannot move or attack with a weapon, you act last, and your TÉ and VÉ are much lower."
      hu: "Akkor kapod, ha az ellenfél leszorít. Amíg ki nem szabadulsz, nem mozoghatsz, fegyverrel nem támadhatsz, utolsóként jössz, és jóval kisebb a TÉ-d és a VÉ-d."
  entangled:
    about:
      en: "You get this when a Chain trap catches your weapon. You fight as if bare-handed and are easy to disarm until you work it loose with Free from a chain."
      hu: "Akkor kapod, ha a fegyvered Lánccsapdába akad. Amíg ki nem szabadítod, úgy harcolsz, mintha üres volna a kezed, és könnyű lefegyverezni."
  captured:
    about:
      en: "You get this when a foe's Capture succeeds, and you cannot attack or cast spells. Your only way out is a hard Disengage, which gives your captor an easy blow at you."
      hu: "Akkor kapod, ha az ellenfél elfog; nem támadhatsz és nem varázsolhatsz. Csak egy nehéz Kibontakozással szabadulhatsz, és közben a fogvatartód könnyen lesújthat rád."
  broken-arm:
    about:
      en: "You get this when your arm is broken or severed, and it stays after the fight. You must use your weaker hand, and a shield or parrying weapon gives you no VÉ."
      hu: "Akkor kapod, ha eltörik vagy levágják a karodat, és a harc után is megmarad. A rosszabbik kezeddel kell küzdened, pajzs vagy hárítófegyver pedig nem ad VÉ-t."
  netted:
    about:
      en: "You get this when a thrown net hits you. You cannot move, and your KÉ, TÉ and VÉ are lower until you spend your Action to get free."
      hu: "Akkor kapod, ha eltalál egy dobóháló. Nem mozoghatsz, és kisebb a KÉ-d, a TÉ-d és a VÉ-d, amíg rá nem szánod az Akciódat a szabadulásra."
  steadfast:
    about:
      en: "You get this for a round when you pass the check of Warrior mind's top rank in Full defence. Attacks that miss you cost you no VÉ."
      hu: "Egy körre kapod, ha Teljes védekezésben sikerül a Harcos elme legfelső fokához tartozó próba. Az elvétett támadások ilyenkor nem csökkentik a VÉ-det."
  undead:
    about:
      en: "The game master gives this to the walking dead. You feel no pain, regain your VÉ each round and take little harm from thrusts and cuts, but are destroyed when your ÉP run out."
      hu: "A KM a járkáló holtaknak adja. Nem érzel fájdalmat, a VÉ-d körönként helyreáll, a szúrás és a vágás keveset árt neked, de ha elfogy az ÉP-d, azonnal elpusztulsz."
  out-of-stride:
    about:
      en: "You get this when you fail the riding check for a Mounted charge or an Attack at a gallop. For that round the tactic gives neither its bonuses nor its penalties."
      hu: "Akkor kapod, ha Lovas rohamnál vagy galoppból támadva elrontod a lovaglás-próbát. Abban a körben a taktika előnyei és hátrányai is elmaradnak."
  falling:
    about:
      en: "You get this when you are thrown from your mount, usually by a wound. You end up Prone, and the mount's pace and an Acrobatics check decide how many ÉP you lose."
      hu: "Akkor kapod, ha kiesel a nyeregből, többnyire egy seb miatt. A földre kerülsz, és a hátas iramán meg egy Akrobatika-próbán múlik, mennyi ÉP-t veszítesz."
manoeuvres:
  disengage:
    about:
      en: "You break away and leave the fight, but if you fail the contest, each foe gets a parting blow. It is harder against many foes or longer weapons, and easier with allies near."
      hu: "Elszakadsz az ellenfeleidtől, és elhagyod a harcot, de ha elbukod az ellenpróbát, mindegyikük utánad csaphat. Túlerő és hosszabb fegyver ellen nehezebb, társak mellett könnyebb."
  slip-past:
    about:
      en: "You dart past the foes who block your way, such as to reach an archer behind them. If you fail the contest, each of them gets a blow at you as you pass."
      hu: "Elsurransz az utadat álló ellenfelek mellett, például hogy elérd a mögöttük álló íjászt. Ha elbukod az ellenpróbát, közben mindegyikük rád támadhat."
  enter-close-combat:
    about:
      en: "You risk a free blow to start Close combat, where long weapons are nearly useless. Try it when you are strong and fight bare-handed or with a very short weapon."
      hu: "Egy soron kívüli csapást kockáztatva belharcot kezdesz, ahol a hosszú fegyver alig ér valamit. Akkor próbáld, ha erős vagy, és puszta kézzel vagy egészen rövid fegyverrel küzdesz."
  leave-close-combat:
    about:
      en: "You tear yourself out of Close combat so that a longer weapon is useful again. Your foe may stop you with a free blow, unless you have just wounded them."
      hu: "Kitéped magad a belharcból, hogy újra hasznát vedd a hosszabb fegyverednek. Az ellenfél egy soron kívüli csapással megakadályozhatja, hacsak épp meg nem sebezted."
  aimed-strike:
    about:
      en: "You strike at a chosen spot, such as a gap in the armour, a limb or an eye. Use it to get round a high SFÉ, but the smaller the spot, the harder it is."
      hu: "Egy kiválasztott helyre támadsz, például a vért résére, egy végtagra vagy a szemre. Így kerülheted meg a magas SFÉ-t, de minél kisebb a cél, annál nehezebb."
  sever:
    about:
      en: "You try to cut off an arm or a leg, which works only if the wound is deep enough. Use it with a heavy blow to disarm a foe or bring them down for good."
      hu: "Megpróbálod levágni az ellenfél kezét vagy lábát, de ehhez elég súlyos sebet kell ejtened. Nagy sebzésű fegyverrel végleg lefegyverezheted vagy földre küldheted vele."
  backstab:
    about:
      en: "You strike a chosen spot on a victim who has not noticed you behind them. It is easier than an Aimed strike, so use it to get round armour from ambush."
      hu: "Hátulról, észrevétlenül sújtasz le az áldozat egy kiválasztott pontjára. Könnyebb, mint nyílt harcban célozni, ezért lesből így kerülheted meg a vértet."
  knock-out:
    about:
      en: "You club an unaware victim from behind to take them alive. A hard enough blow leaves them unconscious and a weaker one Dazed, and a helmet makes it harder."
      hu: "Hátulról fejbe vágod a gyanútlan áldozatot, ha élve akarod elkapni. Elég erős ütéstől elájul, gyengébbtől csak Kábult lesz; a sisak megnehezíti a dolgodat."
  pounce:
    about:
      en: "You leap on a foe from behind and start Close combat while staying at their back. It is easier if they have not noticed you."
      hu: "Hátulról ráugrasz az ellenfélre, és úgy kezdesz belharcot, hogy mögötte maradsz. Könnyebb, ha nem vett észre."
  capture:
    about:
      en: "You put a foe at your mercy, such as with a blade at their throat, so that they cannot attack. It is hard, but it can win a fight without bloodshed."
      hu: "Sakkban tartod az ellenfelet, például a torkának szegezett pengével, így nem támadhat. Nehéz manőver, de vérontás nélkül nyerhetsz vele."
  stand-up:
    about:
      en: "You try to get back on your feet while Prone, and your foe may stop you with a free blow. Acrobatics makes it easier."
      hu: "Harc közben megpróbálsz talpra állni, de az ellenfél egy soron kívüli csapással a földön tarthat. Az Akrobatika megkönnyíti."
  whirlwind:
    about:
      en: "You strike every foe who is fighting you with one sweeping blow. Use it when surrounded, but each foe makes it harder, and none of them may outreach you."
      hu: "Egyetlen körbesuhintással minden rád támadó ellenfelet megsebezhetsz. Akkor jó, ha körülvettek, de minden ellenféllel nehezebb, és egyikük fegyvere sem érhet jóval messzebb a tiédnél."
  dirty-blow:
    about:
      en: "You slip in a punch, kick or elbow between the blows of your weapon. If it lands hard enough, your foe also loses their next attack."
      hu: "Két fegyvercsapás között ököllel, könyökkel vagy lábbal is odavágsz. Ha elég nagyot ütsz, az ellenfél a következő támadását is elveszíti."
  polearm-trip:
    about:
      en: "You pull your foe's legs away with a polearm and leave them Prone, which makes them easier to hit. A hooked weapon helps."
      hu: "Szálfegyverrel földre viszed az ellenfelet, így már könnyebb eltalálni. Kampós fegyverrel nagyobb az esélyed."
  leg-sweep:
    about:
      en: "You knock your foe off their feet and leave them Prone. Try it when you have the longer weapon or another Advantage, as it is harder otherwise."
      hu: "Ledöntöd a lábáról az ellenfelet, aki ezután a földön fekve harcol. Hosszabb fegyverrel vagy más Előnyös helyzetből próbáld, mert különben nehezebb."
  shield-bash:
    about:
      en: "You ram your foe with a medium or large shield and leave them Prone. It works best on someone weaker than you who is not skilled with a shield of their own."
      hu: "Közepes vagy nagy pajzzsal a földre lököd az ellenfelet. Az ellen a legjobb, aki gyengébb nálad, és maga nem képzett pajzsos."
  damage-shield:
    about:
      en: "You strike at your foe's shield so that it gives less VÉ from then on. Only a crushing or two-handed weapon does it any harm."
      hu: "Az ellenfél pajzsát veszed célba, hogy az ezután kevesebb VÉ-t adjon. Csak zúzó- vagy kétkezes fegyverrel tehetsz kárt benne."
  disarm:
    about:
      en: "You knock the weapon from your foe's hand, or try the harder task of breaking it. Use it on someone who is dangerous only when armed; a Chain trap makes it much easier."
      hu: "Kiütöd az ellenfél kezéből a fegyvert, vagy el is töröd, ami nehezebb. Az ellen jó, aki csak fegyverrel veszélyes; Lánccsapda után sokkal könnyebb."
  chain-trap:
    about:
      en: "You catch your foe's weapon with a chain weapon, which leaves them Rooted and unable to use it. It sets up an easy Disarm, but fails on very short weapons."
      hu: "Láncos fegyverrel megfogod az ellenfél fegyverét: nem tudja használni, és el sem léphet. Utána könnyű lefegyverezni, de egészen rövid fegyver ellen nem működik."
  free-from-chain:
    about:
      en: "You work your weapon loose from a Chain trap. If you succeed, you can use it again and are free to move."
      hu: "Kirángatod a fegyveredet a Lánccsapdából. Ha sikerül, újra használhatod, és szabadon mozoghatsz."
  master-mark:
    about:
      en: "You scratch a sign on your foe with the point of your blade, to show off or to shame them. The game master decides its effect."
      hu: "A pengéd hegyével jelet karcolsz az ellenfélre, hogy megmutasd a tudásodat, vagy megszégyenítsd. A hatásáról a KM dönt."
  get-behind:
    about:
      en: "While an ally keeps your foe busy, you circle round and can then attack From behind. It is easier when more allies fight the same foe."
      hu: "Amíg egy társad leköti az ellenfelet, a hátába kerülsz, és onnantól hátulról támadod. Könnyebb, ha többen is harcoltok ellene."
  keep-away:
    about:
      en: "You hold your foe off with a much longer weapon, so they lose their next attack. It deals no damage, so use it to buy time."
      hu: "A jóval hosszabb fegyvereddel nem engeded közel az ellenfelet, így elveszíti a következő támadását. Nem sebez, időnyerésre való."
  herd:
    about:
      en: "You press your foe to give ground in the direction you choose, such as into a corner. The game master decides its effect."
      hu: "Úgy szorongatod az ellenfelet, hogy a neked tetsző irányba hátráljon, például egy sarokba. A hatásáról a KM dönt."
  throw:
    about:
      en: "In Close combat, you heave your foe over and leave them Prone, which makes them easier to hit. It is harder without the Infighting feat."
      hu: "Belharcban megragadod és földhöz vágod az ellenfelet, így már könnyebb eltalálni. Belharc fortély nélkül nehezebb."
  trip:
    about:
      en: "In Close combat, you hook your foe's leg and leave them Prone. Unlike Throw, it does not call for the Infighting feat."
      hu: "Belharcban kigáncsolod az ellenfelet, és a földre kerül. Az Átdobással ellentétben nem kell hozzá Belharc fortély."
  pin:
    about:
      en: "In Close combat, you lock your foe in a hold so that they cannot move or use a weapon, or you escape such a hold yourself. Either is easier if you are the stronger."
      hu: "Belharcban úgy fogod le az ellenfelet, hogy se mozdulni, se fegyvert használni ne tudjon, vagy te szabadulsz ilyen fogásból. Mindkettő könnyebb, ha te vagy az erősebb."
  break-arm:
    about:
      en: "In Close combat, you break your foe's arm, which costs them ÉP and leaves them only their weaker hand. It works best on a weaker foe without armour."
      hu: "Belharcban eltöröd az ellenfél karját: ÉP-t veszít, és csak a rosszabbik keze marad. Nálad gyengébb, vért nélküli ellenfél ellen a legjobb."
  break-leg:
    about:
      en: "In Close combat, you break your foe's leg, which costs them ÉP and leaves them Prone. It works best on a weaker foe without armour."
      hu: "Belharcban eltöröd az ellenfél lábát: ÉP-t veszít, és a földre kerül. Nálad gyengébb, vért nélküli ellenfél ellen a legjobb."
  break-neck:
    about:
      en: "In Close combat, you kill your foe outright, however many ÉP they have. It is very hard even for a trained grappler, and armour makes it harder still."
      hu: "Belharcban egy mozdulattal végzel az ellenféllel, akármennyi ÉP-je van. Képzett belharcosnak is nagyon nehéz, a vért pedig tovább nehezíti."
  headbutt:
    about:
      en: "In Close combat, you ram your head into your foe for the damage of a bare-handed blow. It needs no special training, and helps when your weapon is too long to use."
      hu: "Belharcban a fejeddel ütsz, és annyit sebzel, mint puszta kézzel. Nem kell hozzá külön tudás, és jól jön, ha a fegyvered túl hosszú."
  steer:
    about:
      en: "In Close combat, you turn your foe or drag them a few steps, perhaps to use them as a shield. It is easier if they are Pinned, and the game master decides its effect."
      hu: "Belharcban elfordítod vagy pár lépéssel odébb vonszolod az ellenfelet, akár élő pajzsnak is. Lefeszített ellenféllel könnyebb; a hatásáról a KM dönt."
  wheel-mount:
    about:
      en: "You spin your mount to drive back the foes around you, so that they lose their next attack. Use it when surrounded; it needs the second rank of Mounted combat."
      hu: "Megforgatod a hátasodat, hogy a körülötted állók meghátráljanak, és elveszítsék a következő támadásukat. Akkor jó, ha bekerítettek; a Lovas harc második foka kell hozzá."
  stop-rider:
    about:
      en: "On foot, you meet a charging or galloping rider with a pointed polearm that outreaches them. You strike before they do, and on a success you deal your damage and they lose their attack."
      hu: "Gyalogosan, hegyes szálfegyverrel fogadod a rohamozó vagy galoppból támadó lovast, ha messzebbre elérsz nála. Előbb szúrsz, mint ő, és ha sikerül, megsebzed, ő pedig elveszíti a támadását."
