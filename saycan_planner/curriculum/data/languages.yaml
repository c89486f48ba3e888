# Model-written. Names, places, sentence frames and hints in other languages.
es:
  names:
    banana: "el plátano"
    pear: "la pera"
    peach: "el melocotón"
    grapes: "las uvas"
    strawberries: "las fresas"
    lemon: "el limón"
    carrot: "la zanahoria"
    onion: "la cebolla"
    coffee: "el café"
    green tea: "el té verde"
    orange juice: "el zumo de naranja"
    mineral water: "el agua mineral"
    milk: "la leche"
    beer: "la cerveza"
    cola: "el refresco de cola"
    potato chips: "las patatas fritas"
    popcorn: "las palomitas"
    almonds: "las almendras"
    cookie: "la galleta"
    bread: "el pan"
    yogurt: "el yogur"
    ham: "el jamón"
    sandwich: "el sándwich"
    rice: "el arroz"
    salt: "la sal"
    sugar: "el azúcar"
    fork: "el tenedor"
    spoon: "la cuchara"
    knife: "el cuchillo"
    mug: "la taza"
    plate: "el plato"
    frying pan: "la sartén"
    napkin: "la servilleta"
    rag: "el trapo"
    pen: "el bolígrafo"
    scissors: "las tijeras"
    phone: "el móvil"
    keys: "las llaves"
    book: "el libro"
    empty can: "la lata vacía"
  places:
    table: "la mesa"
    shelf: "el estante"
    far counter: "la encimera del fondo"
    close counter: "la encimera cercana"
    desk: "el escritorio"
    windowsill: "la repisa de la ventana"
  frames:
    - {plan: "{a} to user", say: ["Tráeme {a}, por favor.", "¿Me pasas {a}?", "Necesito {a}.", "¿Podría usted alcanzarme {a}?", "dame {a}"]}
    - {plan: "{a} to {p}", say: ["Pon {a} en {p}.", "¿Puedes dejar {a} sobre {p}?", "Lleva {a} hasta {p}."]}
    - {plan: "{a} to {trash}", say: ["Tira {a} a la basura.", "¿Puedes botar {a}?", "Echa {a} a la papelera, porfa."]}
    - {plan: "pick {a}", say: ["Levanta {a}.", "Agarra {a} y espera ahí."]}
    - {plan: "go_to {p}", say: ["Ve hasta {p}.", "Dirígete hacia {p}, por favor."]}
    - {plan: "{a} to user; {b} to user", say: ["Tráeme {a} y también {b}.", "Dame primero {a} y luego {b}."]}
    - {plan: "{a} to {trash}; {b} to user", say: ["Tira {a} y tráeme {b}.", "Echa {a} a la basura y después pásame {b}."]}
    - {plan: "{b} to user", say: ["No quiero {a}, tráeme {b}.", "Dame {b}, no {a}.", "No me traigas {a}; prefiero {b}."]}
  hints:
    drink: ["Tengo mucha sed.", "¿Me traes algo de beber?"]
    food: ["Me muero de hambre.", "Dame algo de comer."]
    for wiping up: ["Se me ha derramado algo, ayúdame a secarlo.", "Necesito algo para secar este charco."]
    caffeine: ["Necesito algo con cafeína.", "Me caigo de sueño, tráeme algo que me despierte."]
    fruit: ["Me apetece algo de fruta.", "¿Me traes una fruta?"]
fr:
  names:
    banana: "la banane"
    plum: "la prune"
    cherries: "les cerises"
    apricot: "l'abricot"
    pineapple: "l'ananas"
    lime: "le citron vert"
    cucumber: "le concombre"
    garlic: "l'ail"
    coffee: "le café"
    black tea: "le thé noir"
    apple juice: "le jus de pomme"
    sparkling water: "l'eau gazeuse"
    milk: "le lait"
    red wine: "le vin rouge"
    energy drink: "la boisson énergisante"
    potato chips: "les chips"
    peanuts: "les cacahuètes"
    cereal bar: "la barre de céréales"
    lollipop: "la sucette"
    waffle: "la gaufre"
    bread: "le pain"
    butter: "le beurre"
    yogurt: "le yaourt"
    soup: "la soupe"
    flour: "la farine"
    mustard: "la moutarde"
    jam: "la confiture"
    fork: "la fourchette"
    knife: "le couteau"
    glass: "le verre"
    bowl: "le bol"
    saucepan: "la casserole"
    dishcloth: "la lavette"
    paper towels: "l'essuie-tout"
    pencil: "le crayon"
    hammer: "le marteau"
    remote: "la télécommande"
    umbrella: "le parapluie"
    newspaper: "le journal"
    empty bottle: "la bouteille vide"
  places:
    table: "la table"
    shelf: "l'étagère"
    far counter: "le comptoir du fond"
    close counter: "le comptoir le plus proche"
    desk: "le bureau"
    windowsill: "le rebord de la fenêtre"
  frames:
    - {plan: "{a} to user", say: ["Apporte-moi {a}, s'il te plaît.", "Tu me passes {a} ?", "Je voudrais {a}.", "Pourriez-vous m'apporter {a} ?", "file-moi {a} stp"]}
    - {plan: "{a} to {p}", say: ["Pose {a} sur {p}.", "Tu peux mettre {a} sur {p} ?", "Veuillez déposer {a} sur {p}."]}
    - {plan: "{a} to {trash}", say: ["Jette {a}.", "Mets {a} à la poubelle.", "Tu peux balancer {a} aux ordures ?"]}
    - {plan: "pick {a}", say: ["Ramasse {a}.", "Prends {a} et ne bouge plus."]}
    - {plan: "go_to {p}", say: ["Va vers {p}.", "Rendez-vous devant {p}."]}
    - {plan: "{a} to user; {b} to user", say: ["Apporte-moi {a} et {b}.", "Donne-moi d'abord {a}, puis {b}."]}
    - {plan: "{a} to {trash}; {b} to user", say: ["Jette {a} et apporte-moi {b}.", "Mets {a} à la poubelle, ensuite passe-moi {b}."]}
    - {plan: "{b} to user", say: ["Je ne veux pas {a}, apporte-moi {b}.", "Donne-moi {b}, pas {a}.", "Oublie {a}, je préfère {b}."]}
  hints:
    drink: ["J'ai très soif.", "Apporte-moi quelque chose à boire."]
    food: ["J'ai un petit creux.", "Tu m'apportes de quoi manger ?"]
    for wiping up: ["J'ai tout renversé, il me faut de quoi essuyer.", "Il y a une flaque à éponger ici."]
    caffeine: ["Il me faut de la caféine.", "Je m'endors, apporte-moi de quoi me réveiller."]
    fruit: ["J'ai envie d'un fruit.", "Donne-moi un fruit, n'importe lequel."]
de:
  names:
    banana: "die Banane"
    pear: "die Birne"
    strawberries: "die Erdbeeren"
    blueberries: "die Heidelbeeren"
    lemon: "die Zitrone"
    cucumber: "die Gurke"
    potato: "die Kartoffel"
    coffee: "den Kaffee"
    chamomile tea: "den Kamillentee"
    iced tea: "den Eistee"
    orange juice: "den Orangensaft"
    mineral water: "das Mineralwasser"
    milk: "die Milch"
    beer: "das Bier"
    cola: "die Cola"
    pretzels: "die Brezeln"
    walnuts: "die Walnüsse"
    granola bar: "den Müsliriegel"
    gummy bears: "die Gummibärchen"
    cookie: "den Keks"
    ice cream: "die Eiscreme"
    bread: "das Brot"
    sausage: "die Wurst"
    boiled egg: "das gekochte Ei"
    salad: "den Salat"
    mustard: "den Senf"
    sugar: "den Zucker"
    spoon: "den Löffel"
    fork: "die Gabel"
    cup: "die Tasse"
    plate: "den Teller"
    whisk: "den Schneebesen"
    rag: "den Lappen"
    towel: "das Handtuch"
    dish soap: "das Spülmittel"
    scissors: "die Schere"
    flashlight: "die Taschenlampe"
    phone: "das Handy"
    wallet: "den Geldbeutel"
    banana peel: "die Bananenschale"
  places:
    table: "den Tisch"
    shelf: "das Regal"
    far counter: "die hintere Arbeitsplatte"
    close counter: "die nahe Arbeitsplatte"
    desk: "den Schreibtisch"
    windowsill: "die Fensterbank"
  frames:
    - {plan: "{a} to user", say: ["Bring mir bitte {a}.", "Gibst du mir mal {a}?", "Ich hätte gern {a}.", "Könnten Sie mir {a} bringen?", "hol mir {a}"]}
    - {plan: "{a} to {p}", say: ["Stell {a} auf {p}.", "Kannst du {a} auf {p} legen?", "Bitte {a} auf {p} stellen."]}
    - {plan: "{a} to {trash}", say: ["Wirf {a} weg.", "Schmeiß {a} in den Müll.", "Bitte entsorgen Sie {a}."]}
    - {plan: "pick {a}", say: ["Heb {a} auf.", "Nimm {a} in die Hand."]}
    - {plan: "go_to {p}", say: ["Fahr an {p} heran.", "Stell dich bitte neben {p}."]}
    - {plan: "{a} to user; {b} to user", say: ["Bring mir {a} und {b}.", "Ich brauche erst {a}, dann {b}."]}
    - {plan: "{a} to {trash}; {b} to user", say: ["Wirf {a} weg und bring mir {b}.", "Tu {a} in den Mülleimer und hol mir danach {b}."]}
    - {plan: "{b} to user", say: ["Bring mir nicht {a}, sondern {b}.", "Ich möchte {b}, nicht {a}.", "Vergiss {a}, gib mir lieber {b}."]}
  hints:
    drink: ["Ich habe Durst.", "Bring mir was zu trinken."]
    food: ["Mir knurrt der Magen.", "Ich brauche etwas zu essen."]
    for wiping up: ["Ich habe gekleckert und muss das aufwischen.", "Hol mir was zum Aufwischen."]
    caffeine: ["Ich brauche Koffein.", "Ich schlafe gleich ein, bring mir einen Wachmacher."]
    fruit: ["Ich habe Lust auf Obst.", "Bring mir irgendeine Frucht."]
it:
  names:
    peach: "la pesca"
    grapes: "l'uva"
    fig: "il fico"
    melon: "il melone"
    tangerine: "il mandarino"
    grapefruit: "il pompelmo"
    tomato: "il pomodoro"
    celery: "il sedano"
    onion: "la cipolla"
    coffee: "il caffè"
    iced tea: "il tè freddo"
    orange juice: "il succo d'arancia"
    sparkling water: "l'acqua frizzante"
    milk: "il latte"
    white wine: "il vino bianco"
    beer: "la birra"
    potato chips: "le patatine"
    almonds: "le mandorle"
    dark chocolate: "il cioccolato fondente"
    cookie: "il biscotto"
    croissant: "il cornetto"
    ice cream: "il gelato"
    bread: "il pane"
    butter: "il burro"
    ham: "il prosciutto"
    sandwich: "il panino"
    olive oil: "l'olio d'oliva"
    salt: "il sale"
    knife: "il coltello"
    teaspoon: "il cucchiaino"
    glass: "il bicchiere"
    tray: "il vassoio"
    colander: "lo scolapasta"
    corkscrew: "il cavatappi"
    napkin: "il tovagliolo"
    rag: "lo straccio"
    pen: "la penna"
    charger: "il caricabatterie"
    sunglasses: "gli occhiali da sole"
    magazine: "la rivista"
  places:
    table: "il tavolo"
    shelf: "lo scaffale"
    far counter: "il bancone lontano"
    close counter: "il bancone vicino"
    desk: "la scrivania"
    windowsill: "il davanzale"
  frames:
    - {plan: "{a} to user", say: ["Portami {a}, per favore.", "Mi passi {a}?", "Vorrei {a}.", "Potrebbe portarmi {a}?", "dammi {a}"]}
    - {plan: "{a} to {p}", say: ["Metti {a} sopra {p}.", "Puoi appoggiare {a} sopra {p}?", "Prendi {a}: la destinazione è {p}."]}
    - {plan: "{a} to {trash}", say: ["Butta via {a}.", "Getta {a} nella spazzatura.", "Puoi mettere {a} nel cestino?"]}
    - {plan: "pick {a}", say: ["Raccogli {a}.", "Prendi in mano {a}."]}
    - {plan: "go_to {p}", say: ["Raggiungi {p}.", "Vai verso {p}, per favore."]}
    - {plan: "{a} to user; {b} to user", say: ["Portami {a} e {b}.", "Dammi prima {a}, poi {b}."]}
    - {plan: "{a} to {trash}; {b} to user", say: ["Butta {a} e portami {b}.", "Getta {a} nella pattumiera, poi passami {b}."]}
    - {plan: "{b} to user", say: ["Non voglio {a}, portami {b}.", "Dammi {b}, non {a}.", "Lascia stare {a}, preferisco {b}."]}
  hints:
    drink: ["Che sete!", "Portami qualcosa da bere."]
    food: ["Ho una fame da lupi.", "Mi porti qualcosa da mangiare?"]
    for wiping up: ["Ho rovesciato tutto, devo asciugare.", "Mi serve qualcosa per asciugare qui."]
    caffeine: ["Ho bisogno di caffeina.", "Casco dal sonno, portami qualcosa che mi svegli."]
    fruit: ["Ho voglia di frutta.", "Portami un frutto."]
pt:
  names:
    mango: "a manga"
    pineapple: "o abacaxi"
    strawberries: "os morangos"
    carrot: "a cenoura"
    coffee: "o café"
    grape juice: "o suco de uva"
    coconut water: "a água de coco"
    milk: "o leite"
    beer: "a cerveja"
    popcorn: "a pipoca"
    cookie: "o biscoito"
    bread: "o pão"
    ice cream: "o sorvete"
    fork: "o garfo"
    knife: "a faca"
    mug: "a caneca"
    napkin: "o guardanapo"
    pen: "a caneta"
    phone: "o celular"
    keys: "as chaves"
  places:
    table: "a mesa"
    shelf: "a prateleira"
    far counter: "a bancada mais distante"
    close counter: "a bancada mais próxima"
    desk: "a escrivaninha"
    windowsill: "o parapeito da janela"
  frames:
    - {plan: "{a} to user", say: ["Traga-me {a}, por favor.", "Me passa {a}?", "Eu queria {a}."]}
    - {plan: "{a} to {p}", say: ["Coloque {a} sobre {p}.", "Pode levar {a} até {p}?"]}
    - {plan: "{a} to {trash}", say: ["Jogue {a} no lixo."]}
    - {plan: "pick {a}", say: ["Pegue {a} e segure."]}
    - {plan: "go_to {p}", say: ["Vá até {p}."]}
    - {plan: "{a} to user; {b} to user", say: ["Me traz {a} e {b}."]}
    - {plan: "{a} to {trash}; {b} to user", say: ["Jogue {a} fora e me traga {b}."]}
    - {plan: "{b} to user", say: ["Não quero {a}, me traga {b}."]}
  hints:
    drink: ["Estou com sede.", "Me traz algo para beber."]
    food: ["Estou com fome.", "Quero comer alguma coisa."]
    for wiping up: ["Derramei tudo, preciso enxugar.", "Traga algo para secar isto."]
    caffeine: ["Preciso de cafeína.", "Que sono, me traz algo para acordar."]
    fruit: ["Quero uma fruta.", "Tem alguma fruta para mim?"]
nl:
  names:
    pear: "de peer"
    cherries: "de kersen"
    lemon: "de citroen"
    carrot: "de wortel"
    coffee: "de koffie"
    apple juice: "het appelsap"
    chocolate milk: "de chocolademelk"
    mineral water: "het mineraalwater"
    licorice: "de drop"
    cookie: "het koekje"
    bread: "het brood"
    peanut butter: "de pindakaas"
    spoon: "de lepel"
    knife: "het mes"
    plate: "het bord"
    dishcloth: "de vaatdoek"
    scissors: "de schaar"
    remote: "de afstandsbediening"
    newspaper: "de krant"
    empty bottle: "de lege fles"
  places:
    table: "de tafel"
    shelf: "de plank"
    far counter: "het verste aanrecht"
    close counter: "het dichtstbijzijnde aanrecht"
    desk: "het bureau"
    windowsill: "de vensterbank"
  frames:
    - {plan: "{a} to user", say: ["Breng me {a}, alsjeblieft.", "Mag ik {a}?", "geef me {a} even"]}
    - {plan: "{a} to {p}", say: ["Zet {a} op {p}.", "Wilt u {a} naar {p} brengen?"]}
    - {plan: "{a} to {trash}", say: ["Gooi {a} in de prullenbak."]}
    - {plan: "pick {a}", say: ["Pak {a} op."]}
    - {plan: "go_to {p}", say: ["Ga naar {p}."]}
    - {plan: "{a} to user; {b} to user", say: ["Breng me {a} en {b}."]}
    - {plan: "{a} to {trash}; {b} to user", say: ["Gooi {a} weg en breng me {b}."]}
    - {plan: "{b} to user", say: ["Ik wil niet {a}, maar {b}."]}
  hints:
    drink: ["Ik heb dorst.", "Breng me iets te drinken."]
    food: ["Ik heb trek.", "Heb je iets te eten voor me?"]
    for wiping up: ["Ik heb gemorst.", "Geef me iets om dit op te vegen."]
    caffeine: ["Ik heb cafeïne nodig.", "Breng me iets waar ik wakker van word."]
    fruit: ["Ik heb zin in fruit.", "Mag ik een stuk fruit?"]
zh:
  names:
    banana: "香蕉"
    peach: "桃子"
    grapes: "葡萄"
    cucumber: "黄瓜"
    cola: "可乐"
    sprite: "雪碧"
    coffee: "咖啡"
    green tea: "绿茶"
    mineral water: "矿泉水"
    soy milk: "豆浆"
    potato chips: "薯片"
    peanuts: "花生"
    bread: "面包"
    instant noodles: "方便面"
    soy sauce: "酱油"
    chopsticks: "筷子"
    bowl: "碗"
    rag: "抹布"
    tissues: "纸巾"
    phone: "手机"
  places:
    table: "桌子"
    shelf: "架子"
    far counter: "远处的台面"
    close counter: "近处的台面"
    desk: "书桌"
    windowsill: "窗台"
  frames:
    - {plan: "{a} to user", say: ["请把{a}拿给我。", "我想要{a}。", "能帮我拿一下{a}吗？"]}
    - {plan: "{a} to {p}", say: ["把{a}放到{p}上。", "麻烦把{a}送到{p}那边。"]}
    - {plan: "{a} to {trash}", say: ["把{a}扔进垃圾桶。"]}
    - {plan: "pick {a}", say: ["把{a}拿起来。"]}
    - {plan: "go_to {p}", say: ["去{p}那边。"]}
    - {plan: "{a} to user; {b} to user", say: ["把{a}和{b}拿给我。"]}
    - {plan: "{a} to {trash}; {b} to user", say: ["把{a}扔了，再把{b}拿给我。"]}
    - {plan: "{b} to user", say: ["我不要{a}，给我{b}。"]}
  hints:
    drink: ["我口渴了。", "给我拿点喝的。"]
    food: ["我肚子饿了。", "给我拿点吃的。"]
    for wiping up: ["我弄洒了，得擦一下。", "拿个东西给我擦擦。"]
    caffeine: ["我需要咖啡因。", "太困了，来点提神的。"]
    fruit: ["我想吃水果。", "给我拿点水果吧。"]
