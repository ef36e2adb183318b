# What each entry of the 2026 edition does, in plain words (model-written).
feats:
  grappler:
    about:
      en: "In a grapple, your KÉ, TÉ and VÉ rise with each rank if you use Close combat and a very short weapon or none. Your grappling manoeuvres get easier, and those against you get harder."
      hu: "Belharcban fokonként nő a KÉ-d, a TÉ-d és a VÉ-d, ha Közelharcot használsz egészen rövid fegyverrel vagy puszta kézzel. A belharci manőverek neked könnyebben, ellened nehezebben sikerülnek."
  indestructible:
    about:
      en: "When you take anything more than a scratch, a little of the wound becomes stun, which heals much faster. Each rank turns more of it into stun."
      hu: "Ha karcolásnál komolyabb sebet kapsz, egy kis részéből csak fáradtságpont lesz, amit sokkal hamarabb kiheversz. Ez a rész fokonként nő."
  sweeping-charge:
    about:
      en: "When you use the Charge tactic, your KÉ is much higher and your Strength adds more SP to the first blow. It does not help a Suicidal charge."
      hu: "Roham taktikával jóval magasabb a KÉ-d, és az Erőd több SP-t ad az első csapáshoz. Öngyilkos rohamnál nem segít."
  tiring:
    about:
      en: "The Tire tactic takes a little more VÉ from your foe. It is worth having if you often wear down foes who are hard to hit."
      hu: "A Fárasztás taktikával kicsit több VÉ-t veszel el az ellenfeledtől. Akkor éri meg, ha gyakran kell nehezen eltalálható ellenfelet felőrölnöd."
  fast-draw:
    about:
      en: "When a fight catches you with your weapon sheathed, you have advantage on the rolls to draw it in time, and more with each rank. Drawing a Slan sword also raises your KÉ."
      hu: "Ha a harc eltett fegyverrel ér, fokonként nagyobb előnnyel dobsz arra, hogy időben előkapd. Slan kard rántásakor a KÉ-d is nő."
  gladiator-beasts:
    about:
      en: "Your VÉ is higher when you fight a monster. It counts while you have the situation Against a monster."
      hu: "Szörnyetegek ellen magasabb a VÉ-d. Akkor számít, ha be van állítva nálad a Szörnyeteg elleni harc helyzet."
  gladiator-crowd:
    about:
      en: "Your TÉ is higher when a crowd is watching you fight. It counts while you have the situation Before an audience."
      hu: "Magasabb a TÉ-d, ha tömeg nézi a küzdelmedet. Akkor számít, ha be van állítva nálad a Közönség előtt helyzet."
  quick-initiative:
    about:
      en: "Your KÉ rises with each rank, so you act before your foes more often. It always counts."
      hu: "Fokonként nő a KÉ-d, így gyakrabban kerülsz sorra az ellenfeleid előtt. Mindig érvényes."
  combat-acrobatics:
    about:
      en: "While Fighting acrobatically, each rank adds a little TÉ and VÉ and helps you Disengage and Slip past. You need a light weapon and light armour, though the top rank allows mail."
      hu: "Akrobatikus harcban fokonként kicsit nő a TÉ-d és a VÉ-d, és könnyebb a Kibontakozás meg az Átsiklás. Könnyű fegyver és könnyű vért kell hozzá, de a legfelső fokon a láncing is belefér."
  combat-anatomy:
    about:
      en: "Each rank makes Precise strike and Knock out easier, and the Restrained tactic costs you less TÉ. It does not work in Frenzy, or with an axe, a mace or a two-handed weapon."
      hu: "Fokonként könnyebb a Precíz támadás és a Leütés hátulról, a Visszafogott taktika pedig kevesebb TÉ-be kerül. Bárddal, buzogánnyal, kétkezes fegyverrel és Harci lázban nem működik."
  charioteer:
    about:
      en: "Your TÉ and VÉ are much higher when you fight from a chariot, and higher still at the second rank. It counts while you have the situation Chariot."
      hu: "Szekérről harcolva sokkal magasabb a TÉ-d és a VÉ-d, a második fokon még inkább. Akkor számít, ha be van állítva nálad a Harci szekér helyzet."
  combat-frame:
    about:
      en: "Each rank adds a little KÉ and brings you closer to another melee attack a round. The faster your weapon, the sooner you get that attack."
      hu: "Minden fok kicsit növeli a KÉ-det, és közelebb visz ahhoz, hogy közelharcban körönként eggyel többször támadj. Gyors fegyverrel ezt hamarabb eléred."
  warrior-mind:
    about:
      en: "Each round you regain a little lost VÉ, except what wounds have cost you. At the top rank, Full defence also gives back what missed blows took in the previous round."
      hu: "Minden körben visszakapsz egy kevés VÉ-t, de a sebek miatt elvesztettet nem. A legfelső fokon Teljes védekezésben az is visszajön, amit az előző kör kivédett csapásai elvettek."
  parrying-weapon:
    about:
      en: "A parrying weapon in your other hand adds to your VÉ, which it does not do without this feat. A bracer, a cloak or a tonfa is no help against a long weapon."
      hu: "A másik kezedben tartott hárítófegyver növeli a VÉ-det; e fortély nélkül semmit sem ad. Az alkarvédő, a köpeny és a tonfa hosszú fegyver ellen nem segít."
  rooted-training:
    about:
      en: "You fight better when you are Rooted. The first rank stops the extra VÉ loss, and the second also removes the disadvantage on your attacks."
      hu: "Helyhez kötve is jól boldogulsz. Az első foktól nem fogy gyorsabban a VÉ-d, a másodiktól pedig már hátrány nélkül támadsz."
  cleave:
    about:
      en: "When you put a foe out of the fight in melee, you may at once strike another nearby with a little less TÉ. Each rank lets you do this once more in a round."
      hu: "Ha közelharcban leterítesz valakit, kicsit kisebb TÉ-vel rögtön lesújthatsz egy másik közeli ellenfélre. Egy körben annyiszor teheted meg, ahány fokod van."
  two-weapon-fighting:
    about:
      en: "With a weapon in each hand, both add their TÉ and VÉ, and each rank brings you closer to another attack. Higher ranks let your Weapon mastery count too."
      hu: "Ha mindkét kezedben fegyver van, mindkettő TÉ-je és VÉ-je számít, és fokonként közelebb kerülsz egy újabb támadáshoz. Magasabb fokon a Mesterfegyver is érvényesül."
  ambidexterity:
    about:
      en: "You attack without disadvantage with your off hand. It also helps a Double throw, and brings you a little closer to another attack when you hold two weapons."
      hu: "A gyengébb kezeddel is hátrány nélkül támadsz. Segít a Páros kétkezes hajításban is, két fegyverrel pedig kicsit közelebb visz egy újabb támadáshoz."
  inflict-pain:
    about:
      en: "With Combat anatomy, you can use a Precise strike to cause agony while barely wounding. A foe who fails a Pain tolerance check briefly suffers Fear."
      hu: "Ha a Harci anatómiához is értesz, Precíz támadással úgy okozhatsz kínt, hogy alig sebzel. Ha az ellenfél elrontja a Fájdalomtűrés-próbát, rövid időre Félelem fogja el."
  all-round-fighting:
    about:
      en: "You make a Perception check as each round starts, and it is harder against more foes. If you pass, From behind and Sneak attack give no advantage against you that round."
      hu: "Minden kör elején Észlelés-próbát dobsz, amely annál nehezebb, minél többen támadnak. Ha sikerül, abban a körben a Hátulról támadás és az Orvtámadás nem ad előnyt ellened."
  disarm-master:
    about:
      en: "Each rank makes it easier to knock away or break a foe's weapon with the Disarm manoeuvre. The second rank also helps with a Chain trap."
      hu: "Fokonként könnyebben ütöd ki vagy töröd el manőverrel az ellenfél fegyverét. A második fok a Lánccsapdában is segít."
  rigid-armour:
    about:
      en: "With each rank, the MGT of scale or plate armour costs you less TÉ and hinders your checks less. The top rank also adds VÉ if the armour covers most of your body."
      hu: "A pikkely- és lemezvért MGT-je fokonként kevesebb TÉ-t vesz el, és a próbákban is kevésbé akadályoz. A legfelső fokon VÉ-t is kapsz, ha a vért a tested nagy részét fedi."
  weapon-mastery:
    about:
      en: "Each rank adds a little TÉ, VÉ, CÉ and SP with one weapon that you choose. With two weapons it counts only if you have a higher rank of Two-weapon fighting."
      hu: "Egy választott fegyverrel fokonként kicsit nő a TÉ-d, a VÉ-d, a CÉ-d és az SP-d. Két fegyverrel csak a Kétkezes harc magasabb fokain számít."
  assassin:
    about:
      en: "Your Sneak attack deals a little more SP with each rank, and you roll its damage with advantage. It does nothing in an open fight."
      hu: "Az Orvtámadásod fokonként kicsit több SP-t okoz, és a sebzését előnnyel dobod. Nyílt küzdelemben nem ad semmit."
  shield-use:
    about:
      en: "With each rank, holding a shield costs you less TÉ. From the second rank you can also strike with the shield, and at the third it gives more VÉ."
      hu: "A pajzs fokonként kevesebbet von le a TÉ-dből. A második foktól üthetsz is vele, a harmadikon pedig több VÉ-t ad."
  pair-fighting:
    about:
      en: "When you fight Side by side with a partner who also has this feat, you both gain TÉ and VÉ by the lower of your ranks. You gain a little KÉ too, unless there are too many foes."
      hu: "Ha olyan társ oldalán küzdesz, akinek szintén megvan ez a fortély, mindkettőtök TÉ-je és VÉ-je nő a kisebbik fok szerint. Ha nincs túl sok ellenfél, a KÉ-tek is nő egy kicsit."
  natural-weapon:
    about:
      en: "You have claws, fangs or the like, so your unarmed blows deal much more SP than an ordinary fist."
      hu: "Karmod, agyarad vagy más hasonló fegyvered van, ezért fegyvertelenül is sokkal több SP-t okozol, mint más az öklével."
  natural-armour:
    about:
      en: "Your hide or scales give you SFÉ with each rank. It always counts, and adds to any armour that you wear."
      hu: "A vastag bőröd vagy a pikkelyeid fokonként SFÉ-t adnak. Ez mindig véd, és hozzáadódik a viselt páncélhoz."
  bodyguard:
    about:
      en: "Guarding somebody costs you less. The first rank stops the extra VÉ loss, and the second also lets you keep all your attacks."
      hu: "Kevesebbe kerül, ha a saját VÉ-ddel védesz valaki mást. Az első foktól nem fogy gyorsabban a VÉ-d, a másodiktól pedig minden támadásod megmarad."
  blind-fighting:
    about:
      en: "Dim light no longer hinders your attacks, and Darkness hinders them less, or not at all from the second rank. At the top rank, invisible foes have less advantage against you."
      hu: "A félhomály nem zavar a támadásban, a sötétség is kevésbé, a második foktól pedig egyáltalán nem. A legfelső fokon a láthatatlan ellenfélnek is kisebb az előnye ellened."
  throw-unsuited-weapon:
    about:
      en: "You have practised throwing one weapon that was not made for it. The first rank lessens the disadvantage on aim and damage, and the second removes it."
      hu: "Begyakoroltad egy olyan fegyver eldobását, amely nem erre való. Az első fok csökkenti, a második megszünteti a hátrányt a célzásnál és a sebzésnél."
  throw-objects:
    about:
      en: "You can throw a stone, a mug or a stool without disadvantage on aim or damage. At the second rank, distance also matters less."
      hu: "Követ, korsót vagy széket is úgy hajítasz, hogy sem a célzásnál, sem a sebzésnél nincs hátrányod. A második fokon a távolság is kevésbé számít."
  fast-throw:
    about:
      en: "Thrown weapons are a little faster in your hands, which can give you another throw each round."
      hu: "A hajítófegyverek kicsit gyorsabbak a kezedben, így körönként akár eggyel többször dobhatsz."
  rapid-shot:
    about:
      en: "Bows are a little faster in your hands, which can give you another shot each round. It does not help with a crossbow."
      hu: "Az íj kicsit gyorsabb a kezedben, így körönként akár eggyel többször lőhetsz. Nyílpuskával nem segít."
  improved-aim:
    about:
      en: "Held aim gives you much more CÉ, as long as your target stands still or moves steadily. With a bow, you must shoot right after the first round of aiming."
      hu: "A Kitartott célzás sokkal több CÉ-t ad, ha a célpont áll vagy egyenletesen mozog. Íjjal ehhez rögtön az első célzással töltött kör után lőnöd kell."
  running-shot:
    about:
      en: "Shooting or throwing at a jog is no harder for you than at a walk. It does not help when you sprint."
      hu: "Lassú futásból is olyan jól lősz és hajítasz, mint séta közben. Ha rohansz, nem segít."
  improved-snap-shot:
    about:
      en: "You take no penalty for a Snap shot, when you have to shoot or throw with no time to aim."
      hu: "Akkor sem kapsz levonást vagy hátrányt, ha reflexből, célzás nélkül kell lőnöd vagy hajítanod."
  improved-dodge:
    about:
      en: "You get a bonus on your Acrobatics check when you use the tactic Dodge a shot."
      hu: "Bónuszt kapsz az Akrobatika-próbádra, amikor a Lövéskitérés taktikával ugrasz el egy lövedék elől."
  sharpshooter:
    about:
      en: "With a crossbow, you hit a distant target as if it were a little closer. It makes no difference at short range."
      hu: "Nyílpuskával úgy lősz a távoli célra, mintha az kicsit közelebb lenne. Kis távolságon nem számít."
  moving-target:
    about:
      en: "Your shots and throws hit more easily when the target moves erratically or is fighting in a melee. It does not help spells."
      hu: "Lövéssel és hajítással könnyebben eltalálod azt, aki kiszámíthatatlanul mozog vagy közelharcot vív. Varázslatra nem hat."
  fast-reload:
    about:
      en: "You can shoot a crossbow every round. Reloading takes your movement at the first rank and is free at the second, but a Shadoni armour-breaker stays as slow as ever."
      hu: "Nyílpuskával minden körben lőhetsz. Az újratöltés az első fokon a mozgásodba kerül, a másodikon már abba sem, de a shadoni páncéltörő ugyanolyan lassú marad."
  infravision:
    about:
      en: "You see warmth, so Darkness hinders your attacks only as much as Dim light. At the second rank neither hinders you, unless your foe is Undead."
      hu: "Látod a testek melegét, ezért a sötétség csak annyira zavar a támadásban, mint a félhomály. A második fokon egyik sem zavar, hacsak nem Élőholt az ellenfeled."
  ultravision:
    about:
      en: "You see well at night, so Darkness hinders your attacks only as much as Dim light. From the second rank neither hinders you."
      hu: "Éjjel is jól látsz, ezért a sötétség csak annyira zavar a támadásban, mint a félhomály. A második foktól egyik sem zavar."
  hardy:
    about:
      en: "You bear tiredness well. Fatigue affects you as if it were one rank milder."
      hu: "Jól bírod a fáradtságot. A Fizikai státusz úgy hat rád, mintha egy fokkal enyhébb lenne."
  fakir:
    about:
      en: "Each rank helps your Pain tolerance checks, including the one that keeps you from fainting when you are badly wounded."
      hu: "Fokonként könnyebbek a Fájdalomtűrés-próbáid, így súlyos sebekkel is ritkábban ájulsz el."
  poison-resistant:
    about:
      en: "Each rank gives you a small bonus on checks to resist poison."
      hu: "Fokonként egy kis bónuszt kapsz, amikor méreg ellen dobsz próbát."
  sprint:
    about:
      en: "You are fast over a short distance. In a Chase you get a bonus on Quickness checks, whether you flee or pursue."
      hu: "Rövid távon nagyon gyors vagy. Üldözésben bónuszt kapsz a Gyorsaság-próbákra, akár menekülsz, akár te kergetsz valakit."
  running:
    about:
      en: "You are a practised runner. In a Chase each rank gives a small bonus on Quickness checks, whether you flee or pursue."
      hu: "Gyakorlott futó vagy. Üldözésben fokonként egy kis bónuszt kapsz a Gyorsaság-próbákra, akár menekülsz, akár te kergetsz valakit."
  tiny-creature:
    about:
      en: "This is for creatures far smaller than a human. You have much less ÉP, and Toughness changes it less."
      hu: "Az embernél jóval kisebb lényeknek való. Sokkal kevesebb az ÉP-d, és az Edzettséged is kevesebbet változtat rajta."
  large-creature:
    about:
      en: "This is for creatures far larger than a human. Each rank gives you much more ÉP, and makes Toughness count for more."
      hu: "Az embernél jóval nagyobb lényeknek való. Fokonként sokkal több az ÉP-d, és az Edzettséged is többet számít bele."
  blind:
    about:
      en: "You cannot see, so you always attack in melee with the same great disadvantage as in Darkness."
      hu: "Nem látsz, ezért közelharcban mindig akkora hátránnyal támadsz, mintha teljes sötétség lenne."
  deaf:
    about:
      en: "You cannot hear. The game master decides its effect, such as which checks you fail because they depend on hearing."
      hu: "Nem hallasz. A hatásáról a KM dönt, például arról, hogy melyik próbád nem sikerülhet hallás nélkül."
  spell-range:
    about:
      en: "Your aimed spells hit more easily from afar. Each rank adds a little CÉ and makes distance matter less."
      hu: "Célzott varázslataiddal messziről is könnyebben találsz. Fokonként kicsit nő a CÉ-d, és kevésbé számít a távolság."
  moving-target-magic:
    about:
      en: "Your aimed spells hit more easily when the target moves erratically or is fighting in a melee."
      hu: "Célzott varázslattal könnyebben eltalálod azt, aki kiszámíthatatlanul mozog vagy közelharcot vív."
  lasting-injury:
    about:
      en: "You live with a permanent disability, such as a useless arm, and a higher rank means a graver one. The game master decides when and how much it hinders you."
      hu: "Maradandó sérüléssel élsz, például béna az egyik karod; a magasabb fok súlyosabb bajt jelent. A KM dönti el, mikor és mennyire akadályoz."
  leader-stalkers:
    about:
      en: "A band of headhunters is better at Stealth when you lead it. The game master decides its effect on the group's check."
      hu: "Az irányításod alatt egy fejvadászcsapat ügyesebben lopakodik és rejtőzik. A KM dönti el, mit számít ez a közös próbán."
  leader-guards:
    about:
      en: "A team of bodyguards is quicker to notice danger when you lead it. The game master decides its effect on the group's Perception check."
      hu: "Az irányításod alatt a testőrök hamarabb észreveszik a veszélyt. A KM dönti el, mit számít ez a közös Észlelés-próbán."
  mounted-combat:
    about:
      en: "In the saddle you gain TÉ and VÉ with each rank, and your weapon reaches further. Without this feat you fight much worse on horseback than on foot."
      hu: "Nyeregben fokonként nő a TÉ-d és a VÉ-d, és a fegyvered is messzebbre ér. E fortély nélkül lóháton sokkal rosszabbul harcolsz, mint gyalog."
  flying-combat:
    about:
      en: "On a Flying mount you gain TÉ and VÉ with each rank, and your weapon reaches further. Without this feat you fight much worse from such a mount."
      hu: "Repülő hátason fokonként nő a TÉ-d és a VÉ-d, és a fegyvered is messzebbre ér. E fortély nélkül ilyen hátasról sokkal rosszabbul harcolsz."
  mounted-archery:
    about:
      en: "With each rank you lose less CÉ when you shoot from a moving mount. At the second rank, only a gallop still costs you a little."
      hu: "Fokonként kevesebb CÉ-t veszítesz, ha mozgó hátasról lősz. A második fokon már csak vágtában van egy kis levonásod."
  formation-commander:
    about:
      en: "When you lead a formation that fights in melee on foot, its TÉ and VÉ rise with each rank. It does not help archers or riders."
      hu: "Ha gyalogos közelharci alakzatot vezetsz, fokonként nő az alakzat TÉ-je és VÉ-je. Íjászoknak és lovasoknak nem segít."
  archer-commander:
    about:
      en: "When you lead a formation of archers, it shoots and defends better with each rank. It helps no other kind of formation."
      hu: "Ha íjászalakzatot vezetsz, az fokonként jobban lő és védekezik. Másfajta alakzatnak nem segít."
  cavalry-captain:
    about:
      en: "When you lead a formation of riders on the ground, its TÉ and VÉ rise with each rank. It helps no other kind of formation."
      hu: "Ha földi hátasokon harcoló alakzatot vezetsz, fokonként nő az alakzat TÉ-je és VÉ-je. Másfajta alakzatnak nem segít."
  air-cavalry-captain:
    about:
      en: "When you lead a formation on flying mounts, its TÉ and VÉ rise with each rank. It helps no other kind of formation."
      hu: "Ha repülő hátasokon harcoló alakzatot vezetsz, fokonként nő az alakzat TÉ-je és VÉ-je. Másfajta alakzatnak nem segít."
  attack-formation:
    about:
      en: "Your formation attacks better with each rank. Every member needs the feat, because only the lowest rank among you counts."
      hu: "Az alakzatod fokonként jobban támad. Minden tagnak ismernie kell, mert csak a legkisebb fok számít közületek."
  defence-formation:
    about:
      en: "Your formation's VÉ rises with each rank. Every member needs the feat, because only the lowest rank among you counts."
      hu: "Az alakzatod VÉ-je fokonként nő. Minden tagnak ismernie kell, mert csak a legkisebb fok számít közületek."
tactics:
  offensive:
    about:
      en: "With each rank your TÉ rises a little and your VÉ falls by more. Use it when you need to hit soon and can risk being hit back."
      hu: "Fokonként kicsit nő a TÉ-d, de ennél többet veszítesz a VÉ-dből. Akkor válaszd, ha mielőbb találnod kell, és vállalod, hogy téged is könnyebb eltalálni."
  defensive:
    about:
      en: "With each rank your VÉ rises a little and your TÉ falls by more. Use it to hold out while still striking back, though it does not work when you are surprised."
      hu: "Fokonként kicsit nő a VÉ-d, de ennél többet veszítesz a TÉ-dből. Akkor jó, ha ki kell tartanod, de közben vissza is ütnél; ha meglepnek, nem működik."
  seize-initiative:
    about:
      en: "Each rank raises your KÉ, but lowers your VÉ against the first attack on you in the round. Use it when striking first matters most."
      hu: "Fokonként nő a KÉ-d, de a körben téged érő első támadás ellen csökken a VÉ-d. Akkor válaszd, ha az a legfontosabb, hogy te üss először."
  power-attack:
    about:
      en: "With each rank you trade a little TÉ for more SP with any melee weapon but a whip. Use it against a foe who is easy to hit but well armoured."
      hu: "Közelharcban fokonként egy kevés TÉ-t cserélsz több SP-re, kivéve, ha ostorral harcolsz. Olyan ellenfél ellen jó, akit könnyű eltalálni, de vastag a páncélja."
  single-attack:
    about:
      en: "You make only one attack this round, and so avoid the TÉ penalty for having several. Use it when your foe is hard to hit."
      hu: "Ebben a körben csak egyszer támadsz, így nem kapod meg a több támadásért járó TÉ-levonást. Akkor hasznos, ha az ellenfelet nehéz eltalálni."
  touch:
    about:
      en: "You only try to touch your foe, so your TÉ is higher but a hit deals no damage. Use it when contact is enough, as for some spells."
      hu: "Csak hozzá akarsz érni az ellenfélhez, ezért magasabb a TÉ-d, de a találat nem sebez. Akkor jó, ha elég az érintés, például egy varázslathoz."
  wait:
    about:
      en: "When you face a single foe, you can let them strike first. If you won the initiative and are not wounded meanwhile, your first blow back has more TÉ."
      hu: "Ha csak egy ellenfeled van, hagyhatod, hogy ő üssön először. Ha te nyerted a kezdeményezést, és közben nem sebesülsz meg, az első válaszcsapásod nagyobb TÉ-vel megy."
  extra-attack:
    about:
      en: "You get one more melee attack, but each round of it wears down your own VÉ, and that loss stays. Use it to finish a fight quickly."
      hu: "Közelharcban eggyel többször támadsz, de ezért minden körben fogy a VÉ-d, és ez a veszteség megmarad. Akkor válaszd, ha gyorsan le akarod zárni a harcot."
  restrained:
    about:
      en: "You hold back your blows, so each rank lowers both your TÉ and your damage. Use it when you want to beat somebody without killing them."
      hu: "Nem ütsz teljes erőből, ezért fokonként csökken a TÉ-d és a sebzésed is. Akkor jó, ha úgy akarsz legyőzni valakit, hogy életben maradjon."
  feign-weakness:
    about:
      en: "You pretend to be a poor fighter in front of a foe who has never seen you fight. If you pass a check as the fight starts, you may choose to deal no damage when you hit."
      hu: "Ügyetlennek mutatod magad egy olyan ellenfél előtt, aki még nem látott küzdeni. Ha a harc elején sikerül a próbád, a találataidnál lemondhatsz a sebzésről."
  tire:
    about:
      en: "Instead of attacking, you take some VÉ from your foe without a roll, which is useful if they are hard to hit. It does not work with a Blade disadvantage or against an invisible foe."
      hu: "Támadás helyett dobás nélkül csökkented az ellenfél VÉ-jét, ami akkor hasznos, ha nehéz őt eltalálni. Pengehátrányból és láthatatlan ellenfél ellen nem megy."
  charge:
    about:
      en: "You run at your foe, and your first blow has more TÉ and SP and takes more VÉ. If you miss, your VÉ is much lower against the return blow, which also hurts more."
      hu: "Nekifutásból támadsz: az első csapásod TÉ-je és SP-je nagyobb, és több VÉ-t is visz el. Ha nem találsz, a válaszcsapás ellen sokkal kisebb a VÉ-d, és az nagyobbat is sebez."
  suicidal-charge:
    about:
      en: "This is a wilder Charge that you can make once a fight. It gives more TÉ and SP and your wounds do not weaken the blow, but a miss leaves you even more exposed."
      hu: "A Roham vadabb változata, amelyet egy harcban egyszer vethetsz be. Több TÉ-t és SP-t ad, és a sebeid sem gyengítik a csapást, de ha nem találsz, még védtelenebb maradsz."
  full-defence:
    about:
      en: "You back away and only defend, so your VÉ is much higher, but you cannot attack, shoot or cast spells. Use it to stay alive until help comes."
      hu: "Hátrálsz és csak védekezel: sokkal magasabb a VÉ-d, de nem támadhatsz, nem lőhetsz és nem varázsolhatsz. Akkor válaszd, ha ki kell húznod, amíg megjön a segítség."
  held-aim:
    about:
      en: "You spend your Action aiming a bow or crossbow, and your next shot has more CÉ. If you keep a bow drawn for longer than a round, the bonus turns into a growing penalty."
      hu: "Az Akciódat célzásra fordítod, így a következő lövésed íjjal vagy nyílpuskával nagyobb CÉ-vel megy. Ha az íjat egy körnél tovább tartod feszítve, a bónuszból egyre nagyobb levonás lesz."
  double-throw:
    about:
      en: "You throw a weapon from each hand in one attack, and roll for each with disadvantage. Use it on a target that is close and easy to hit."
      hu: "Egyetlen támadással mindkét kezedből elhajítasz egy-egy fegyvert, és mindkettőre hátránnyal dobsz. Közeli, könnyen eltalálható cél ellen éri meg."
  ricochet:
    about:
      en: "You bounce a missile off a surface to reach a target behind cover, with much less CÉ. Only a master of the weapon's style can try it."
      hu: "Valamiről lepattintod a lövedéket, hogy elérje a fedezék mögött álló célt, de sokkal kisebb CÉ-vel. Csak a harcmodor mesterei próbálkozhatnak vele."
  dodge-shot:
    about:
      en: "You give up your Action to dodge missiles and aimed spells this round, each with an Acrobatics check. The further away the shooter is, the easier the check."
      hu: "Lemondasz az Akciódról, hogy ebben a körben Akrobatika-próbával elugorj a lövedékek és a célzott varázslatok elől. Minél messzebbről lőnek rád, annál könnyebb a próba."
  mounted-charge:
    about:
      en: "After a long run-up and a riding check, you strike one blow with much more TÉ and SP, and your foe can answer only once. If the check fails, you attack as usual."
      hu: "Hosszú nekifutás és egy lovaglási próba után egyetlen csapást mérsz sokkal nagyobb TÉ-vel és SP-vel, és az ellenfél is csak egyszer üthet vissza. Rontott próbánál a szokásos módon támadsz."
  gallop:
    about:
      en: "You strike one blow from a running mount with more TÉ and SP, and your foe can answer only once. It gives less than a Mounted charge, but needs less room and an easier riding check."
      hu: "Futó hátasról egyetlen csapást mérsz nagyobb TÉ-vel és SP-vel, és az ellenfél is csak egyszer üthet vissza. Kevesebbet ad a Lovas rohamnál, de kisebb hely és könnyebb próba kell hozzá."
situations:
  foe-cornered:
    about:
      en: "You attack with advantage. The game master gives you this when your foe is pressed against a wall or into a corner."
      hu: "Előnnyel támadsz. Akkor kapod a KM-től, ha az ellenfeledet falhoz vagy sarokba szorítottad."
  from-behind:
    about:
      en: "You attack with advantage, and your foe's shield does not count. The game master gives you this when you are at the foe's back, even if they know that you are there."
      hu: "Előnnyel támadsz, és az ellenfél pajzsa nem számít. Akkor kapod a KM-től, ha az ellenfél háta mögött állsz, még ha tud is rólad."
  higher-ground:
    about:
      en: "You attack with advantage, unless you are Mounted. The game master gives you this when you stand above your foe, such as on stairs or a table."
      hu: "Előnnyel támadsz, hacsak nem ülsz nyeregben. Akkor kapod a KM-től, ha az ellenfeled fölött állsz, például lépcsőn vagy asztalon."
  airborne:
    about:
      en: "You attack with great advantage. The game master gives you this when you fly and strike down at your foe."
      hu: "Nagy előnnyel támadsz. Akkor kapod a KM-től, ha repülve csapsz le az ellenfeledre."
  surprise:
    about:
      en: "The game master gives you this when you catch a foe unready, at the second rank from their unshielded side. You act first, and your next attack has advantage and takes more VÉ on a miss."
      hu: "Akkor kapod a KM-től, ha felkészületlenül éred az ellenfelet; a második fokon a pajzsát is megkerülöd. Te jössz először, egy támadásra előnyt kapsz, és ha nem találsz, több VÉ-t veszel el."
  sneak-attack:
    about:
      en: "The game master gives you this when your victim has not noticed you at all. You act first and make one attack with great advantage against their bare-handed VÉ, but without tactics."
      hu: "Akkor kapod a KM-től, ha az áldozatod egyáltalán nem vett észre. Te jössz először, és egyszer nagy előnnyel támadsz a pusztakezes VÉ-je ellen, de taktikát nem használhatsz."
  invisible-partly:
    about:
      en: "The game master gives you this when foes can only glimpse you. In good light you have more VÉ, attack with advantage and take more VÉ on a miss."
      hu: "Akkor kapod a KM-től, ha csak halványan látszol. Jó fényben magasabb a VÉ-d, előnnyel támadsz, és a kivédett csapásaid is több VÉ-t visznek el."
  invisible-fully:
    about:
      en: "The game master gives you this when foes cannot see you at all. You have much more VÉ, attack with great advantage and take more VÉ on a miss, though it helps less in Darkness."
      hu: "Akkor kapod a KM-től, ha egyáltalán nem látszol. Sokkal magasabb a VÉ-d, nagy előnnyel támadsz, és a kivédett csapásaid is több VÉ-t visznek el, de sötétben mindez kevesebbet ér."
  grapple:
    about:
      en: "You and your foe fight body to body, usually after Enter a grapple. Only the shortest weapons give TÉ and VÉ, bare hands have no penalty, and you can try grappling manoeuvres."
      hu: "Összekapaszkodva küzdötök, többnyire egy Belharcba kerülés után. Csak a legrövidebb fegyverek adnak TÉ-t és VÉ-t, a puszta kézért nincs levonás, és belharci manőverekkel próbálkozhatsz."
  pincer:
    about:
      en: "The game master gives you this when you and an ally attack a foe from opposite sides. The foe loses any Blade advantage, and a pike or a two-handed sword protects them less."
      hu: "Akkor kapod a KM-től, ha egy társaddal két oldalról támadtok valakire. Az ellenfél elveszíti a Pengeelőnyét, és a pika vagy a kétkezes kard is kevésbé védi."
  behind-cover:
    about:
      en: "Your VÉ is higher, but you attack with disadvantage. The game master gives you this when you fight from behind something, such as a pillar or a door frame."
      hu: "Magasabb a VÉ-d, de hátránnyal támadsz. Akkor kapod a KM-től, ha valami mögül harcolsz, például egy oszlop vagy ajtófélfa mögül."
  guarding:
    about:
      en: "You protect somebody beside you who is not fighting, so attacks on them must beat your VÉ. Meanwhile you attack only once a round and lose VÉ faster."
      hu: "Egy melletted álló, nem harcoló társat védesz, így az őt érő támadások a te VÉ-d ellen mennek. Közben körönként csak egyszer támadsz, és gyorsabban fogy a VÉ-d."
  quick-draw:
    about:
      en: "The game master gives you this when a fight starts with your weapon sheathed. You must win the initiative to draw it in time, which is harder with a large weapon and impossible with the longest."
      hu: "Akkor kapod a KM-től, ha eltett fegyverrel ér a harc. Csak úgy rántod elő időben, ha megnyered a kezdeményezést; nagyobb fegyverrel ez nehezebb, a leghosszabbakkal nem is megy."
  vs-animals:
    about:
      en: "This marks a fight against wild animals, which tend to rush in and grapple. It changes no figure by itself, and the game master decides its effect."
      hu: "Azt jelzi, hogy vadállatokkal küzdesz, amelyek többnyire belharcra törekednek. Magától nem változtat az értékeiden, a hatásáról a KM dönt."
  slippery:
    about:
      en: "You attack and shoot with disadvantage. The game master gives you this on ice, mud or other ground where it is hard to keep your footing."
      hu: "Hátránnyal támadsz és lősz. Jégen, sárban vagy más olyan talajon kapod a KM-től, ahol nehéz megvetni a lábad."
  off-balance:
    about:
      en: "The game master gives you this when you stumble or are shoved. Unless you pass an Acrobatics check at once, you move less this round and attack only once, with disadvantage."
      hu: "Akkor kapod a KM-től, ha megbotlasz vagy meglöknek. Ha nem sikerül rögtön egy Akrobatika-próba, ebben a körben kevesebbet mozoghatsz, és csak egyszer, hátránnyal támadsz."
  prone:
    about:
      en: "You have fallen or been knocked down, so you attack with great disadvantage and lose VÉ faster. While somebody is fighting you, getting up takes the Stand up manoeuvre."
      hu: "Elestél vagy földre vittek, ezért nagy hátránnyal támadsz, és gyorsabban fogy a VÉ-d. Amíg valaki harcol veled, csak a Felállás földről manőverrel kelhetsz fel."
  rooted:
    about:
      en: "You cannot move, you attack with disadvantage and you lose VÉ faster. The game master gives you this when you cannot leave your spot, such as with a trapped foot."
      hu: "Nem mozoghatsz, hátránnyal támadsz, és gyorsabban fogy a VÉ-d. Akkor kapod a KM-től, ha nem tudsz ellépni a helyedről, például mert beszorult a lábad."
  off-hand:
    about:
      en: "You attack and shoot with disadvantage, unless you have Ambidexterity. The game master gives you this when you must use your weaker hand, such as after a broken arm."
      hu: "Hátránnyal támadsz és lősz, hacsak nincs Kétkezesség fortélyod. Akkor kapod a KM-től, ha az ügyetlenebb kezedet kell használnod, például mert a másik eltört."
  dim-light:
    about:
      en: "You attack in melee with disadvantage, unless a feat lets you do without light. The game master gives you this at dusk or in a poorly lit place."
      hu: "Közelharcban hátránnyal támadsz, hacsak egy fortély nem segít ezen. Szürkületben vagy rosszul megvilágított helyen kapod a KM-től."
  darkness:
    about:
      en: "You attack in melee with great disadvantage, unless a feat lets you do without light. The game master gives you this when it is too dark to see your foe."
      hu: "Közelharcban nagy hátránnyal támadsz, hacsak egy fortély nem segít ezen. Akkor kapod a KM-től, ha olyan sötét van, hogy nem látod az ellenfeledet."
  burning:
    about:
      en: "The game master gives you this when your clothes catch fire. You attack and shoot with disadvantage and take fire damage each round, until you spend an Action putting it out."
      hu: "Akkor kapod a KM-től, ha meggyullad a ruhád. Hátránnyal támadsz és lősz, a tűz pedig minden kör végén sebez, amíg egy Akcióval el nem oltod."
  ablaze:
    about:
      en: "The game master gives you this when flames engulf you. You attack and shoot with great disadvantage and burn badly each round, until somebody helps you put them out away from the fight."
      hu: "Akkor kapod a KM-től, ha elborítanak a lángok. Nagy hátránnyal támadsz és lősz, a tűz pedig minden körben súlyosan megéget, amíg a harcból kiválva, segítséggel el nem oltod."
  blood-in-eyes:
    about:
      en: "The game master gives you this when a cut bleeds into your eyes. You have disadvantage on attacks, shots and Perception until you give up one attack to wipe them."
      hu: "Akkor kapod a KM-től, ha egy sebből a szemedbe folyik a vér. Hátránnyal támadsz, lősz és észlelsz, amíg egy támadásod árán ki nem törlöd."
  size-difference:
    about:
      en: "Your misses take more VÉ from a smaller foe, with a rank for each step of size between you. The game master needs to give it only if the combatants' sizes are not set."
      hu: "A kivédett csapásaid több VÉ-t vesznek el a kisebb ellenféltől; a fok azt mutatja, hány mérettel vagy nagyobb. A KM-nek csak akkor kell beállítania, ha a harcolók mérete nincs megadva."
  blade-advantage:
    about:
      en: "Your reach is longer, so your misses take more VÉ from your foe. Weapon lengths give this by themselves, and the game master sets it only for some other reason."
      hu: "Messzebbre érsz, ezért a kivédett csapásaid több VÉ-t vesznek el az ellenféltől. A fegyverek hosszából magától adódik, a KM csak akkor állítja be, ha más oka van."
  blade-disadvantage:
    about:
      en: "Your reach is shorter, so your misses take less VÉ and you cannot Tire your foe. Weapon lengths give this by themselves, and the game master sets it only for some other reason."
      hu: "Rövidebb a fegyvered, ezért a kivédett csapásaid kevesebb VÉ-t vesznek el, és fárasztani sem tudsz. A fegyverek hosszából magától adódik, a KM csak akkor állítja be, ha más oka van."
  unarmed:
    about:
      en: "You fight with the poor TÉ, VÉ and SP of a bare hand, and your blows mostly stun. The game master gives you this when you cannot or will not use your weapon."
      hu: "A puszta kéz gyenge TÉ-jével, VÉ-jével és SP-jével küzdesz, az ütéseid pedig főleg fáradtságpontot okoznak. Akkor kapod a KM-től, ha nem tudod vagy nem akarod használni a fegyveredet."
  untrained:
    about:
      en: "This marks that you barely know your weapon's style. Your low level already lowers your figures, and the game master decides whether it has any further effect."
      hu: "Azt jelzi, hogy alig értesz a fegyvered harcmodorához. Az alacsony szint már magától rontja az értékeidet, minden további hatásáról a KM dönt."
  cramped:
    about:
      en: "A polearm gives you no TÉ or VÉ here, while other weapons work as usual. The game master gives you this where there is no room to swing a long shaft."
      hu: "A szálfegyvered itt nem ad sem TÉ-t, sem VÉ-t, a többi fegyver viszont a szokott módon működik. Ott kapod a KM-től, ahol nincs hely a hosszú nyél forgatására."
  chariot:
    about:
      en: "The game master gives you this when you fight from a chariot. It helps only if you have the Charioteer feat, which then raises your TÉ and VÉ."
      hu: "Akkor kapod a KM-től, ha szekérről harcolsz. Csak a Harci kocsihajtás fortéllyal együtt segít: azzal nő a TÉ-d és a VÉ-d."
  paired:
    about:
      en: "The game master gives you this when you fight beside the partner you have trained with. It helps only if you both have the Pair fighting feat."
      hu: "Akkor kapod a KM-től, ha az összeszokott társad oldalán küzdesz. Csak akkor segít, ha mindkettőtöknek megvan a Páros harc fortély."
  audience:
    about:
      en: "The game master gives you this when a crowd is watching you fight. It raises your TÉ if you have the feat Gladiator's crowd, and does nothing otherwise."
      hu: "Akkor kapod a KM-től, ha tömeg nézi a küzdelmedet. A Gladiátor közönsége fortéllyal nő tőle a TÉ-d, anélkül nincs hatása."
  vs-monster:
    about:
      en: "The game master gives you this when your foe is a flesh-and-blood monster. It raises your VÉ if you have the feat Gladiator's beasts, and does nothing otherwise."
      hu: "Akkor kapod a KM-től, ha hús-vér szörnyeteggel állsz szemben. A Gladiátor bestiái fortéllyal nő tőle a VÉ-d, anélkül nincs hatása."
  acrobatic:
    about:
      en: "You leap and roll as you fight, if the game master agrees that there is room. It switches on your Combat acrobatics feat, and does nothing without it."
      hu: "Ugrálva, bukfencezve küzdesz, ha a KM szerint van rá helyed. Ez kapcsolja be a Harci akrobatika fortélyodat, anélkül nincs hatása."
  chase:
    about:
      en: "The game master gives you this when you flee from somebody or run after them. It lets the Sprint and Running feats help your Quickness checks."
      hu: "Akkor kapod a KM-től, ha menekülsz valaki elől, vagy te futsz utána. Ilyenkor a Sprint és a Futás fortély segít a Gyorsaság-próbáidban."
  no-retreat:
    about:
      en: "Full defence gives you much less VÉ. The game master gives you this when a wall, a drop or a crowd stops you from backing away."
      hu: "A Teljes védekezés sokkal kevesebb VÉ-t ad. Akkor kapod a KM-től, ha fal, szakadék vagy tömeg miatt nem tudsz hátrálni."
  unsuited-weapon:
    about:
      en: "This applies when you throw a weapon that was not made for it, such as a sword. You roll aim and damage with great disadvantage, deal less SP and can hit only at short range."
      hu: "Akkor érvényes, ha nem dobásra való fegyvert hajítasz el, például kardot. A célzást és a sebzést nagy hátránnyal dobod, kevesebb az SP-d, és csak közelre van esélyed találni."
  thrown-object:
    about:
      en: "This applies when you throw whatever is at hand, such as a mug or a stool. You roll aim and damage with disadvantage, unless you have the feat Throw objects."
      hu: "Akkor érvényes, ha azt dobod el, ami a kezed ügyébe kerül, például korsót vagy széket. A célzást és a sebzést hátránnyal dobod, hacsak nincs Alkalmatlan tárgyak hajítása fortélyod."
  snap-shot:
    about:
      en: "You shoot with disadvantage and much less CÉ, unless you have Improved snap shot. The game master gives you this when you must shoot or throw with no time to aim."
      hu: "Hátránnyal és sokkal kisebb CÉ-vel lősz, hacsak nincs Lövés reflexből fejlesztése fortélyod. Akkor kapod a KM-től, ha nincs időd célozni."
  crossbow-reload:
    about:
      en: "Your crossbow is empty, and you cannot shoot it until you spend an Action reloading. The game master can give you this if a fight finds you with it unloaded."
      hu: "Üres a nyílpuskád, és addig nem lőhetsz vele, amíg egy Akcióval újra nem töltöd. A KM például akkor adja, ha töltetlen fegyverrel ér a harc."
  mounted:
    about:
      en: "You are in the saddle, so you move fast, but a bad wound can throw you off and short weapons cannot reach your foe. Without Mounted combat, your TÉ and VÉ are much lower."
      hu: "Nyeregben ülsz: gyorsan haladsz, de egy komoly sebtől leeshetsz, rövid fegyverrel pedig nem éred el az ellenfelet. Lovas harc fortély nélkül sokkal kisebb a TÉ-d és a VÉ-d."
  flying-mount:
    about:
      en: "The game master gives you this when your mount flies. You count as Mounted, but use Air riding and Flying combat in place of Riding and Mounted combat."
      hu: "Akkor kapod a KM-től, ha a hátasod repül. Lovasnak számítasz, de a Lovaglás és a Lovas harc helyett a Léglovaglást és a Léglovas harc fortélyt használod."
  mount-pace:
    about:
      en: "The rank says whether your mount stands, walks, trots or gallops; without it, the mount walks. A faster pace makes you harder to Unhorse, but costs more CÉ and makes a fall worse."
      hu: "A fok azt mutatja, hogy a hátasod áll, lép, üget vagy vágtat; ha nincs megadva, lépésben halad. Gyorsabb iramnál nehezebb lerántani téged, de több CÉ-t veszítesz, és nagyobbat esel."
  untrained-mount:
    about:
      en: "The game master gives you this when your mount is not used to battle. You cannot attack, your VÉ is much lower, and you must pass a riding check each round or fall off."
      hu: "Akkor kapod a KM-től, ha a hátasod nem szokott a harchoz. Nem támadhatsz, sokkal kisebb a VÉ-d, és minden körben lovaglási próbát dobsz; ha elrontod, leesel."
statuses:
  moved-first:
    about:
      en: "You act last this round. The game master gives you this when you move at the start of the round, ahead of your turn."
      hu: "Ebben a körben utolsóként cselekszel. Akkor kapod a KM-től, ha már a kör elején, soron kívül mozogsz."
  attack-lost:
    about:
      en: "You miss out on your next attack. It usually comes from a foe's manoeuvre, such as Keep away or Dirty blow."
      hu: "A következő támadásod kimarad. Többnyire az ellenfél manővere okozza, például a Távoltartás vagy a Kiegészítő támadás."
  withdrawn:
    about:
      en: "You have left the fight and take no further part in it. You get this when you Disengage or get away by fleeing."
      hu: "Elhagytad a harcot, és már nem veszel részt benne. Kibontakozás vagy sikeres menekülés után kapod."
  surrendered:
    about:
      en: "You have given up, and take no further part in the fight. You get this when you surrender, and the victors decide your fate."
      hu: "Feladtad a küzdelmet, és már nem veszel részt benne. Akkor kapod, ha megadod magad; a sorsodról a győztesek döntenek."
  watchful:
    about:
      en: "This round, From behind and Sneak attack give foes no advantage against you. You get this when you pass the check of All-round fighting."
      hu: "Ebben a körben a Hátulról támadás és az Orvtámadás nem ad előnyt ellened. Akkor kapod, ha sikerül a Körkörös harc próbája."
  overpowered:
    about:
      en: "This round you cannot attack, shoot, cast spells or try a manoeuvre. You get this when you are Pinned and fail your Pain tolerance check."
      hu: "Ebben a körben nem támadhatsz, nem lőhetsz, nem varázsolhatsz, és manőverrel sem próbálkozhatsz. Akkor kapod, ha lefeszítettek, és elrontod a Fájdalomtűrés-próbát."
  strangling:
    about:
      en: "You get this once your garrote is round a victim's neck. From then on it deals less SP than at first, but the victim finds it much harder to Leave a grapple."
      hu: "Akkor kapod, ha a garottod már az áldozat nyakán van. Ettől kezdve kevesebb SP-t okoz, mint elsőre, de az áldozat sokkal nehezebben bontakozik ki a belharcból."
  bleeding:
    about:
      en: "The game master gives you this for a wound that keeps bleeding. The first rank is too slow to matter in a fight, the second costs ÉP every other round, and the third every round."
      hu: "Akkor kapod a KM-től, ha nem áll el egy sebed vérzése. Az első fok harc közben még nem számít, a másodikon kétkörönként, a harmadikon minden körben ÉP-t veszítesz."
  paralysed:
    about:
      en: "You cannot move and are out of the fight; at the second rank you cannot speak either. The game master gives you this when poison or magic locks your body."
      hu: "Nem tudsz mozogni, ezért kiesel a harcból; a második fokon beszélni sem tudsz. Akkor kapod a KM-től, ha méreg vagy mágia megbénít."
  slowed:
    about:
      en: "You move less far and attack with disadvantage, which is greater at the second rank. The game master gives you this when something, usually a spell, slows you down."
      hu: "Kevesebbet mozoghatsz, és hátránnyal támadsz, a második fokon még nagyobbal. Akkor kapod a KM-től, ha valami lelassít, például egy varázslat."
  consciousness:
    about:
      en: "The game master gives you this when drink or a blow clouds your head. At the first two ranks you have fewer attacks and disadvantage on most rolls, and from the third you are unconscious."
      hu: "Akkor kapod a KM-től, ha ital vagy egy ütés elkábít. Az első két fokon kevesebbszer támadsz, és a legtöbb dobásnál hátrányban vagy, a harmadiktól pedig elveszíted az eszméletedet."
  fear:
    about:
      en: "The game master gives you this when something terrifies you. The first rank forces the Defensive tactic on you, the second forces Full defence, and the third puts you out of the fight."
      hu: "Akkor kapod a KM-től, ha valami megrémít. Az első fokon Védő taktikával kell harcolnod, a másodikon csak Teljes védekezést választhatsz, a harmadikon kiesel a harcból."
  fatigue:
    about:
      en: "The game master gives you this after hunger, sleeplessness or hard toil. You roll initiative with disadvantage, and higher ranks add stun, make you lose VÉ faster and finally slow you down."
      hu: "Éhezés, virrasztás vagy nagy hajtás után kapod a KM-től. Hátránnyal dobsz kezdeményezést, magasabb fokon pedig fáradtságpontokat kapsz, gyorsabban fogy a VÉ-d, végül le is lassulsz."
  rage:
    about:
      en: "The game master gives you this when anger takes over. You must use the Offensive tactic or charge, and at higher ranks the game master may force a charge or turn you on your friends."
      hu: "Akkor kapod a KM-től, ha elönt a düh. Támadó taktikával kell harcolnod, vagy rohamoznod kell; magasabb fokon a KM rohamra kényszeríthet, sőt a barátaid ellen is fordíthat."
  nausea:
    about:
      en: "You have disadvantage on initiative, melee attacks and physical checks, and more at the second rank. The game master gives you this when illness or poison makes you sick."
      hu: "Hátránnyal dobod a kezdeményezést, a közelharci támadást és a fizikai próbákat, a második fokon még nagyobbal. Akkor kapod a KM-től, ha betegség vagy méreg miatt rosszul vagy."
  wounded:
    about:
      en: "You have disadvantage on checks, and the top rank puts you out of the fight. Lost ÉP already does this, so the game master gives it only for an injury that your ÉP does not show."
      hu: "Hátránnyal dobod a próbákat, a legfelső fokon pedig kiesel a harcból. Az elvesztett ÉP magától is így hat, ezért a KM csak olyan sérülésért adja, amely az ÉP-den nem látszik."
  shaken:
    about:
      en: "The game master gives you this after a sudden shock, and for a short while you react slowly and attack only once a round. At the second rank you cannot move, and at the third you cannot fight."
      hu: "Hirtelen megrázkódtatás után kapod a KM-től: rövid ideig lassan reagálsz, és körönként csak egyszer támadsz. A második fokon mozdulni sem tudsz a helyedről, a harmadikon kiesel a harcból."
  sense-loss:
    about:
      en: "The game master gives you this when your eyes are dazzled or hurt. Your Perception gets worse with each rank, and you fight as in Dim light at the second and as in Darkness at the third."
      hu: "Akkor kapod a KM-től, ha valami elvakít, vagy megsérül a szemed. Az Észlelésed fokonként romlik, és a második fokon úgy harcolsz, mint félhomályban, a harmadikon, mint sötétben."
  blessed-attribute:
    about:
      en: "A blessing helps one of your attributes. The game master decides which of its checks you roll with advantage, and when."
      hu: "Áldás segíti az egyik tulajdonságodat. A KM dönti el, hogy melyik próbáját és mikor dobhatod előnnyel."
  cursed-attribute:
    about:
      en: "A curse weakens one of your attributes. The game master decides which of its checks you roll with disadvantage, and when."
      hu: "Átok gyengíti az egyik tulajdonságodat. A KM dönti el, hogy melyik próbáját és mikor kell hátránnyal dobnod."
  blessed-skill:
    about:
      en: "A blessing helps one of your skills. The game master decides which of its checks you roll with advantage, and when."
      hu: "Áldás segíti az egyik képzettségedet. A KM dönti el, hogy melyik próbáját és mikor dobhatod előnnyel."
  cursed-skill:
    about:
      en: "A curse hampers one of your skills. The game master decides which of its checks you roll with disadvantage, and when."
      hu: "Átok rontja az egyik képzettségedet. A KM dönti el, hogy melyik próbáját és mikor kell hátránnyal dobnod."
  cursed-behaviour:
    about:
      en: "A flaw such as envy or rashness has a hold on how you behave. The game master decides when it comes up and which checks it hinders."
      hu: "Valamilyen jellemhiba, például irigység vagy hebehurgyaság irányítja a viselkedésedet. A KM dönti el, mikor jön elő, és melyik próbádat nehezíti."
  mood:
    about:
      en: "A strong feeling carries you away, from being moved to being obsessed. The game master decides what it helps you with and what it distracts you from."
      hu: "Erős érzés ragad magával, amely a meghatottságtól a megszállottságig terjedhet. A KM dönti el, miben segít, és miről vonja el a figyelmedet."
  urge:
    about:
      en: "Something tempts you, such as drink or theft, and each rank makes it harder to resist. The game master decides when you must roll and what happens if you give in."
      hu: "Kísért valami, például az ital vagy a lopás, és fokonként nehezebb megállnod. A KM dönti el, mikor kell próbát dobnod, és mi történik, ha engedsz neki."
  mental:
    about:
      en: "Your mind is dulled, for example by lack of sleep or a fever. The first rank hinders Perception, and the game master decides how higher ranks affect your thinking and magic."
      hu: "Eltompult az elméd, például kialvatlanság vagy láz miatt. Az első fok az Észlelést nehezíti; hogy a magasabb fokok hogyan hatnak a gondolkodásodra és a mágiádra, azt a KM dönti el."
  trauma:
    about:
      en: "A terrible experience has left its mark on you. The game master decides its effect, which is usually disadvantage on checks of Self-control and Sensitivity."
      hu: "Egy szörnyű élmény nyomot hagyott benned. A hatásáról a KM dönt; többnyire az Önuralom- és az Érzékenység-próbákat dobod miatta hátránnyal."
  reduced-damage:
    about:
      en: "Your hits deal only what the damage die shows, with no SP from your weapon, Strength or feats. The game master gives you this when something takes the force out of your blows."
      hu: "A találataid csak annyit sebeznek, amennyit a kocka mutat; a fegyvered, az Erőd és a fortélyaid nem adnak SP-t. Akkor kapod a KM-től, ha valami elveszi a csapásaid erejét."
  frenzy:
    about:
      en: "The game master gives you this when battle fury takes you. Your shield gives no VÉ and you cannot shoot, cast spells or flee. From the second rank pain cannot make you faint, and from the third you hit harder."
      hu: "Akkor kapod a KM-től, ha úrrá lesz rajtad a harci düh. A pajzsod nem ad VÉ-t, nem lőhetsz, nem varázsolhatsz és nem menekülhetsz. A második foktól nem ájulsz el a fájdalomtól, a harmadiktól pedig nagyobbat ütsz."
  feigning:
    about:
      en: "Your foe takes you for a poor fighter, and you may choose to deal no damage when you hit. You get this when you pass the check of Feign weakness."
      hu: "Az ellenfeled ügyetlen harcosnak hisz, te pedig bármelyik találatodnál lemondhatsz a sebzésről. Akkor kapod, ha sikerül a Tettetés próbája."
  pinned:
    about:
      en: "A foe's Pin holds you in place, so you act last, have much less TÉ and VÉ, and can attack only bare-handed. Each round you must pass a Pain tolerance check to fight back at all."
      hu: "Az ellenfél leszorított: nem mozdulhatsz, utolsóként jössz, sokkal kisebb a TÉ-d és a VÉ-d, és csak puszta kézzel támadhatsz. Ehhez is minden körben sikeres Fájdalomtűrés-próba kell."
  entangled:
    about:
      en: "A foe's Chain trap has caught your weapon, so you fight as if bare-handed and are easy to Disarm. Use Free from a chain to get it loose."
      hu: "Az ellenfél lánca rátekeredett a fegyveredre, ezért úgy harcolsz, mintha puszta kézzel lennél, és könnyű lefegyverezni. A Lánccsapdából szabadítás manőverrel húzhatod ki."
  netted:
    about:
      en: "You get this when a net, a lasso or a bola catches you. You cannot move, you attack with disadvantage and you lose VÉ faster, until you spend an Action getting free."
      hu: "Akkor kapod, ha háló, lasszó vagy bola talál el. Nem mozoghatsz, hátránnyal támadsz, és gyorsabban fogy a VÉ-d, amíg egy Akcióval ki nem szabadulsz."
  captured:
    about:
      en: "A foe's Capture has left you at their mercy, and you count as beaten. All you can try is a hard Disengage, and your captor gets to strike at you first."
      hu: "Az ellenfél elfogott, ki vagy neki szolgáltatva, és legyőzöttnek számítasz. Csak egy nehéz Kibontakozással próbálkozhatsz, de előtte lesújthat rád."
  undead:
    about:
      en: "The game master gives this to the walking dead, who never faint, ignore stun and recover each round the VÉ lost to misses. Cuts and thrusts hurt them much less, and fire hurts more."
      hu: "A KM a járó holtaknak adja: nem ájulnak el, nem fáradnak, és a kivédett csapásokkal elvett VÉ-jük körönként visszatér. A vágás és a szúrás sokkal kevésbé árt nekik, a tűz viszont jobban."
  out-of-stride:
    about:
      en: "You get this when you fail the riding check for a Mounted charge or an Attack at a gallop. This round you attack as usual, without that tactic's bonuses."
      hu: "Akkor kapod, ha elrontod a Lovas roham vagy a Lovas támadás galoppból próbáját. Ebben a körben a szokásos módon, a taktika bónuszai nélkül támadsz."
  falling:
    about:
      en: "You get this when you are pulled from the saddle or fail to stay in it. You land Prone and take damage, more at a faster pace and much less if you pass an Acrobatics check."
      hu: "Akkor kapod, ha lerántanak, vagy nem tudsz nyeregben maradni. A földre kerülsz, és annál jobban megütöd magad, minél gyorsabb volt a hátas; sikeres Akrobatika-próbával sokkal kisebb a sebzés."
  scattered:
    about:
      en: "You get this when a rider bursts past you with Ride through. You attack with disadvantage until the end of the next round."
      hu: "Akkor kapod, ha egy lovas áttör rajtatok. A következő kör végéig hátránnyal támadsz."
  leftover-encumbrance:
    about:
      en: "This is MGT left in a save of the official app after the armour was cleared. It only makes your imported sheet match the app, and does nothing in a fight."
      hu: "Ez az MGT a páncél törlése után maradt benne a hivatalos alkalmazás mentésében. Csak arra jó, hogy a betöltött karakterlapod egyezzen az alkalmazáséval; harcban nincs hatása."
  leftover-damage:
    about:
      en: "This is armour damage left in a save of the official app after the armour was cleared. It only makes the SFÉ on your imported sheet match the app, and does nothing in a fight."
      hu: "Ez a rongálódás a páncél törlése után maradt benne a hivatalos alkalmazás mentésében. Csak arra jó, hogy a betöltött karakterlapod SFÉ-je egyezzen az alkalmazáséval; harcban nincs hatása."
manoeuvres:
  slip-past:
    about:
      en: "You dart between your foes to reach whatever is behind them. If you lose the contest you still get past, but each of them gets a free attack on you."
      hu: "Elsurransz az ellenfeleid között, hogy elérd, ami mögöttük van. Vesztes ellenpróbával is átjutsz, de akkor mindegyikük kap ellened egy ingyen támadást."
  break-through:
    about:
      en: "You shove your way past a foe who blocks you, but they can stop you by hitting you first. It is easier if you are the stronger, and harder against a bigger shield."
      hu: "Erővel átnyomulsz az utadat álló ellenfélen, de ő előbb rád támadhat, és ha talál, megállít. Könnyebb, ha te vagy az erősebb, és nehezebb, ha nagyobb pajzsa van."
  sever:
    about:
      en: "You strike at a hand or a leg, and cut it off if the wound is deep enough. A foe who loses the hand drops their weapon, and one who loses the leg falls Prone."
      hu: "Az ellenfél kezére vagy lábára sújtasz, és ha elég nagyot sebzel, levágod. A kezével együtt a fegyverét is elveszíti, láb nélkül pedig a földre esik."
  capture:
    about:
      en: "You put your foe at your mercy without wounding them, and they count as beaten unless they escape. It is hard, but useful when you need somebody alive."
      hu: "Sebzés nélkül sakkban tartod az ellenfelet, aki legyőzöttnek számít, hacsak meg nem szökik. Nehéz manőver, de hasznos, ha valaki élve kell."
  stand-up:
    about:
      en: "Use this to get back on your feet while somebody is fighting you, which is easier with Acrobatics. Your foe strikes first, and a hit keeps you down."
      hu: "Ezzel állhatsz talpra, miközben valaki harcol veled; Akrobatikával könnyebb. Az ellenfél előbb rád támadhat, és ha talál, a földön maradsz."
  whirlwind:
    about:
      en: "You strike everybody who is fighting you with one sweep, and roll damage for each. Use it when you are surrounded, though each further foe makes it harder."
      hu: "Egyetlen suhintással mindenkit megsebezhetsz, aki veled harcol; a sebzést külön dobod rájuk. Akkor jó, ha körülvettek, de minél többen vannak, annál nehezebb."
  disengage:
    about:
      en: "You break off and leave the fight, but if you lose the contest, each foe gets a free attack first. More foes or longer enemy weapons make it harder, and allies make it easier."
      hu: "Elszakadsz az ellenfeleidtől, és kilépsz a harcból, de ha elveszíted az ellenpróbát, előbb mind rád támadhatnak. Több ellenfél vagy hosszabb fegyver ellen nehezebb, társak mellett könnyebb."
  dirty-blow:
    about:
      en: "You slip in a kick, an elbow or the like, which deals damage without your weapon's SP. If it hurts enough, your foe loses their next attack."
      hu: "Váratlanul odarúgsz vagy odakönyökölsz, és a fegyvered SP-je nélkül sebzel. Ha elég nagy a seb, az ellenfél elveszíti a következő támadását."
  polearm-trip:
    about:
      en: "You pull your foe's legs from under them with a polearm, and they fall Prone. It is easier if the weapon has a hook."
      hu: "A szálfegyvereddel kihúzod az ellenfél alól a lábát, és ő a földre kerül. Kampós fegyverrel könnyebb."
  knock-down:
    about:
      en: "You sweep or barge your foe off their feet, leaving them Prone and easier to beat. It is easier if you are the stronger, and harder against a longer weapon."
      hu: "Kirúgod az ellenfél lábát vagy fellököd, a földön pedig már könnyebben elbánsz vele. Könnyebb, ha te vagy az erősebb, és nehezebb, ha neki hosszabb a fegyvere."
  chain-trap:
    about:
      en: "You wrap your chain weapon round your foe's weapon, which must not be very short. Until they free it, they are Rooted, fight as if bare-handed and are easy to Disarm."
      hu: "Láncos fegyveredet az ellenfél fegyverére tekered, ha az nem túl rövid. Amíg ki nem szabadítja, helyhez van kötve, a puszta kéz értékeivel harcol, és könnyű lefegyverezni."
  free-from-chain:
    about:
      en: "Use this when a Chain trap has caught your weapon. If you win the contest, you can use the weapon and move again."
      hu: "Akkor használd, ha a fegyvered Lánccsapdába került. Ha megnyered az ellenpróbát, újra forgathatod, és mozogni is tudsz."
  disarm:
    about:
      en: "You knock the weapon out of your foe's hand, or break it, which is usually harder. Use it on a foe who is much less dangerous without it."
      hu: "Kiütöd a fegyvert az ellenfél kezéből, vagy el is töröd, ami többnyire nehezebb. Olyan ellenfél ellen jó, aki fegyver nélkül sokkal kevésbé veszélyes."
  knock-out:
    about:
      en: "In a Sneak attack, you hit your victim's head with a fist, a pommel or a blunt weapon, which is harder if they wear a helmet. A hard blow knocks them out and a weaker one dazes them."
      hu: "Orvtámadásból fejbe vágod az áldozatot ököllel, markolatgombbal vagy zúzófegyverrel, ami nehezebb, ha sisakot visel. Erős ütéstől elájul, gyengébbtől csak elbódul."
  master-mark:
    about:
      en: "You scratch your sign on a foe with the point of a light blade, to show off or to shame them. It barely wounds, and the game master decides its effect."
      hu: "Egy könnyű penge hegyével az ellenfélre karcolod a jeledet, hogy megmutasd a tudásod, vagy megszégyenítsd. Alig sebez, a hatásáról a KM dönt."
  get-behind:
    about:
      en: "While an ally keeps your foe busy, you circle round so that your next attack comes From behind. The more allies fight the same foe, the easier it is."
      hu: "Amíg egy társad leköti az ellenfelet, a háta mögé kerülsz, így a következő csapásod Hátulról támadás lesz. Minél többen harcoltok ellene, annál könnyebb."
  shield-bash:
    about:
      en: "You ram your foe with a medium or large shield and knock them Prone. It is easier if you are the stronger, and harder if they are skilled with a shield of their own."
      hu: "Közepes vagy nagy pajzsoddal nekirontasz az ellenfélnek, és ledöntöd a lábáról. Könnyebb, ha te vagy az erősebb, és nehezebb, ha ő is ügyesen bánik a pajzsával."
  damage-shield:
    about:
      en: "You strike at your foe's shield, and your damage lowers its VÉ for good. You need a crushing or two-handed weapon, and crushing blows do the most harm."
      hu: "Az ellenfél pajzsát ütöd, és a sebzésed végleg csökkenti a pajzs VÉ-jét. Zúzó- vagy kétkezes fegyver kell hozzá; a zúzó csapás árt a legtöbbet."
  precise-strike:
    about:
      en: "You aim at a chosen spot, and the smaller it is, the harder it is to hit. SFÉ does not count on an uncovered spot, so use it against heavy armour."
      hu: "Egy kiszemelt pontra támadsz, és minél kisebb, annál nehezebb eltalálni. Fedetlen helyen nem számít az SFÉ, ezért vastag páncél ellen érdemes bevetni."
  pounce:
    about:
      en: "You leap on your foe's back to start a grapple, and keep attacking From behind until they break free. You must be behind them or making a Sneak attack."
      hu: "Az ellenfél hátára ugrasz, így belharc kezdődik, és végig hátulról támadsz, amíg le nem ráz. Csak akkor megy, ha mögötte állsz, vagy Orvtámadást indítasz."
  keep-away:
    about:
      en: "You hold your foe off with your longer weapon, so they lose their next attack. It deals no damage, and you need a Blade advantage."
      hu: "Hosszabb fegyvereddel nem engeded közel az ellenfelet, így elveszíti a következő támadását. Nem sebez, és Pengeelőny kell hozzá."
  herd:
    about:
      en: "You press your foe so that they give ground in the direction you choose, such as towards a corner. The game master decides where they end up and with what effect."
      hu: "Úgy szorongatod az ellenfelet, hogy arra hátráljon, amerre neked jó, például egy sarok felé. A KM dönti el, hová jut, és ez mivel jár."
  enter-close-combat:
    about:
      en: "You close in for a grapple, where longer weapons give no TÉ or VÉ, but your foe strikes at you on the way. You need Close combat and a very short weapon or none, and it is easier from behind."
      hu: "Testközelbe nyomulsz, ahol a hosszabb fegyverek nem adnak TÉ-t és VÉ-t, de közben az ellenfél rád támadhat. Közelharc és egészen rövid fegyver vagy puszta kéz kell hozzá; hátulról könnyebb."
  leave-close-combat:
    about:
      en: "You break out of a grapple so that a longer weapon is useful again, but your foe can stop you with a hit. If you have just wounded them, you get free without a roll."
      hu: "Kitéped magad a belharcból, hogy újra hasznát vedd a hosszabb fegyverednek, de az ellenfél egy találattal visszatarthat. Ha épp megsebezted, dobás nélkül szabadulsz."
  throw:
    about:
      en: "In a grapple, you heave your foe over and they land Prone. It deals no damage, but they are much easier to beat on the ground."
      hu: "Belharcban megemeled és földhöz vágod az ellenfelet. Ez nem sebez, de a földön sokkal könnyebben elbánsz vele."
  pin:
    about:
      en: "In a grapple, you lock your foe in a painful hold, which sets up Steer and Break the neck. They cannot move or attack with a weapon, and have much less TÉ and VÉ."
      hu: "Belharcban fájdalmas fogásba zárod az ellenfelet: nem mozdulhat, fegyverrel nem támadhat, és sokkal kisebb a TÉ-je és a VÉ-je. Innen könnyebb irányítani, és a Nyaktörés is csak így megy."
  escape-pin:
    about:
      en: "Use this to twist free when you are Pinned, though the grapple goes on. You can try it only in a round when you have passed your Pain tolerance check."
      hu: "Ezzel szabadulhatsz ki, ha lefeszítettek, de a belharc utána is folytatódik. Csak abban a körben próbálhatod meg, amelyben sikerült a Fájdalomtűrés-próbád."
  trip:
    about:
      en: "In a grapple, you hook your foe's leg so that they fall Prone. It deals no damage, and is harder without enough skill in Close combat."
      hu: "Belharcban elakasztod az ellenfél lábát, és ő a földre esik. Nem sebez, és nehezebb, ha nem vagy elég jártas a Közelharcban."
  break-arm:
    about:
      en: "In a grapple, you break your foe's weapon arm. They lose ÉP whatever their armour, and must fight on with their off hand."
      hu: "Belharcban eltöröd az ellenfél fegyverforgató karját. A páncéljától függetlenül ÉP-t veszít, és a gyengébb kezével kell tovább harcolnia."
  break-leg:
    about:
      en: "In a grapple, you break your foe's leg. They lose ÉP whatever their armour and are Rooted, so they cannot chase you or run away."
      hu: "Belharcban eltöröd az ellenfél lábát. A páncéljától függetlenül ÉP-t veszít, és helyhez lesz kötve, így sem üldözni, sem menekülni nem tud."
  headbutt:
    about:
      en: "In a grapple, you smash your forehead into your foe's face. It always takes the same ÉP and ignores SFÉ, so it works on armoured foes too."
      hu: "Belharcban a homlokoddal az ellenfél arcába vágsz. Mindig ugyanannyi ÉP-t visz el, és az SFÉ nem számít, ezért páncélos ellen is beválik."
  steer:
    about:
      en: "In a grapple, you force your foe a few metres in the direction you choose, which is much easier if they are Pinned. The game master decides where they end up and with what effect."
      hu: "Belharcban néhány méterrel odébb kényszeríted az ellenfelet; ha már lefeszítetted, ez sokkal könnyebb. A KM dönti el, hová jut, és ez mivel jár."
  break-neck:
    about:
      en: "You kill a foe outright, however much ÉP they have left. It is very hard, and you can try it only in a grapple, on a foe who is already Pinned."
      hu: "Azonnal megölöd az ellenfelet, akármennyi ÉP-je van még. Nagyon nehéz, és csak belharcban, már lefeszített ellenfélen próbálhatod meg."
  wheel-mount:
    about:
      en: "You turn your mount sharply among your foes and roll against each, and those you beat lose their next attack. Use it when you are surrounded, if you have the second rank of Mounted combat."
      hu: "Megforgatod a hátasodat az ellenfeleid között, és mindegyikük ellen külön dobsz; aki ellen sikerül, elveszíti a következő támadását. Akkor jó, ha körülvettek; második fokú Lovas harc kell hozzá."
  stop-rider:
    about:
      en: "On foot, you set a long, pointed polearm against a rider who charges or gallops at you. You strike before they do, and on a success you deal damage and they lose their attack."
      hu: "Gyalogosan hosszú, hegyes szálfegyvert szegezel a rohamozó vagy galoppból támadó lovasnak. Előbb szúrsz, mint ahogy ő lesújtana, és ha sikerül, sebzel, az ő támadása pedig elmarad."
  ride-through:
    about:
      en: "At a gallop or in a charge, you drive your mount through your foes and come out behind them, leaving them Scattered for a short while. More foes make it harder."
      hu: "Vágtában vagy rohamban átgázolsz az ellenfeleid között, és mögéjük jutsz, ők pedig rövid ideig hátránnyal támadnak. Minél többen állják utadat, annál nehezebb."
  unhorse:
    about:
      en: "On foot, you drag a rider from the saddle, and they fall Prone and may be hurt. It is harder on a faster mount, and the rider strikes at you first unless you come From behind."
      hu: "Gyalogosan kirántod a lovast a nyeregből; a földre zuhan, és meg is sérülhet. Ha nem hátulról jössz, előbb rád támadhat, és minél gyorsabb a hátasa, annál nehezebb dolgod van."
