# Model-written, from en.ftl, which has the notes.

language-name = Français
tagline = Un mot par jour, le même pour tout le groupe.
welcome = Bienvenue !
door = Quel est votre code d’invitation ?
door-members = Il figure dans le lien que vous avez reçu. Si vous jouez déjà ici, un code de votre autre appareil convient aussi.
weekday = { $number ->
    [1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
   *[7] dimanche
}
weekday-short = { $number ->
    [1] lu
    [2] ma
    [3] me
    [4] je
    [5] ve
    [6] sa
   *[7] di
}
month-name = { $number ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
date-day = { $weekday } { $day ->
    [1] 1er
   *[other] { $day }
} { $month }
date-week = Semaine du { $day ->
    [1] 1er
   *[other] { $day }
} { $month }
date-month = { $month } { $year }
date-all = Depuis le début
decimal-point = ,
help = Comment jouer
help-goal = Trouvez le mot de cinq lettres en six essais. Après chaque essai, les cases montrent si vous approchez.
help-correct = est dans le mot, à cette place.
help-elsewhere = est dans le mot, à une autre place.
help-absent = n’est pas dans le mot.
play = Jouer
correct = bien placée
elsewhere = mal placée
absent = absente
keyboard = Clavier
enter = Entrée
erase = Effacer
your-guess = Votre essai
practice-number = Mot d’entraînement { $number }
late = Joué en retard
finish-yesterday = Finir celui d’hier
guess-length = Il faut cinq lettres.
guess-letters = Ce n’est pas une lettre de ce jeu.
guess-unknown = Ce mot n’est pas dans la liste.
guess-place = La lettre { $place } doit être { $letter }.
guess-times = { $times ->
    [one] Le mot doit contenir { $letter }.
   *[other] Le mot doit contenir { $times } fois { $letter }.
}
moved-on = La partie a avancé sur votre autre appareil.
slow = Envoi en cours…
offline = Pas de connexion. Votre mot est conservé : appuyez de nouveau sur Entrée.
praise = { $guesses ->
    [0] Pas cette fois
    [1] Génial !
    [2] Brillant !
    [3] Splendide !
    [4] Bravo !
    [5] Bien joué !
   *[6] De justesse !
}
standing = Place { $rank } sur { $players }
your-grid = Votre grille
share = Partager
copy = Copier
copied = Copié.
not-copied = Le texte est sélectionné : copiez-le d’ici.
practice = S’entraîner
today = Le mot du jour
next-word = Prochain mot dans
your-record = Vos résultats
played = Parties
won-percent = % gagnées
streak = Série
longest = Record
distribution = Victoires par nombre d’essais
everyone = Les grilles du groupe
review = Analyse
back = Retour à la partie
words-at-start = { $words ->
    [one] 1 mot possible
   *[other] { $words } mots possibles
}
words-left = { $words ->
    [one] Il reste { $words } mot
   *[other] Il reste { $words } mots
}
best = Le meilleur
great = Très bon
good = Bon
fair = Moyen
costly = Coûteux
luck = { $level ->
    [0] grande malchance
    [1] malchance
    [2] comme prévu
    [3] chance
   *[4] grande chance
}
better-was = mieux : { $word }
best-was = le meilleur était { $word }
par = Le meilleur jeu demande { $par } essais en moyenne.
skill = Adresse
skill-line = Wordled { $game } { $score } · adresse { $skill } · chance { $luck }
skill-means = L’adresse vaut 100, moins un par centième d’essai que vos choix ont coûté. La chance se compte en essais épargnés.
leaderboard = Classement
period-name = { $period ->
    [day] Jour
    [week] Semaine
    [month] Mois
   *[all] Total
}
earlier = Précédent
later = Suivant
players = { $players ->
    [0] Personne n’a encore joué.
    [one] 1 joueur
   *[other] { $players } joueurs
}
winner = Première place
name = Nom
points = Points
average = Moy.
scoring = Gagner en un essai rapporte six points, et en six essais, un point.
history = Historique
history-key = Choisissez un jour pour le revoir ou le jouer en retard (+). Cela ne répare pas une série.
day-won = gagné en { $guesses }
day-late = gagné en retard, en { $guesses }
day-lost = perdu
day-unfinished = inachevé
day-excused = jour excusé
day-missed = manqué
day-open = pas joué
winners = Palmarès
no-winners = Personne n’a encore gagné.
yet-to-play = Encore à jouer : { $names }
group-streak = Série du groupe : { $days }
last-week = 👑 La semaine dernière est revenue à { $names }.
for-a-chat = Résumé pour une discussion
points-count = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
summary = { $players ->
    [one] Wordled, { $period } : { $players } joueur
   *[other] Wordled, { $period } : { $players } joueurs
}
summary-streak = { summary }, série du groupe { $days }
week-goes-to = La semaine revient à { $names }, avec { points-count }.
month-goes-to = Le mois revient à { $names }, avec { points-count }.
settings = Réglages
language = Langue des pages
automatic = Automatique
hard-mode = Mode difficile
hard-mode-means = Chaque essai doit utiliser les indices. Dès votre prochaine grille vide.
high-contrast = Contraste élevé
high-contrast-means = Orange et bleu.
shapes = Formes
shapes-means = Un point marque une lettre bien placée, et une case ronde une lettre mal placée.
save = Enregistrer
join = Rejoindre
offer-name = Choisissez un nom pour garder votre série et figurer au classement. Aucun mot de passe n’est nécessaire.
your-name = Votre nom
rename = Changer
play-here-already = Je joue déjà ici
code = Code ou clé
code-how = Sur votre autre appareil, ouvrez Réglages et choisissez « Associer un autre appareil ».
continue = Continuer
devices = Vos appareils
link-device = Associer un autre appareil
link-how = Scannez ceci avec votre autre appareil, ou saisissez-y le code. Il sert une fois, pendant un jour.
link-title = Jouer aussi sur cet appareil ?
link-button = Oui, c’est moi
link-replaces = Ce navigateur a déjà un joueur, et va le quitter.
your-key = Votre clé
key-how = Gardez-la en lieu sûr, au cas où vous perdriez votre téléphone. Qui la détient peut jouer à votre place.
error-code = Ce code ne fonctionne pas ici. Vérifiez-le, ou demandez un nouveau lien.
error-link = Ce code est inconnu, utilisé ou expiré. Créez-en un autre sur votre autre appareil, ou demandez à l’hôte.
error-name = Un nom a jusqu’à 24 lettres et chiffres, avec des espaces et . _ - '. Pas d’émoji.
error-name-taken = Ce nom est pris. Si c’est le vôtre, saisissez un code de votre autre appareil.
error-blocked = L’hôte a bloqué ce joueur.
error-devices = Ce joueur a déjà 20 appareils. Utilisez la clé de l’un d’eux.
error-full = Ce groupe est complet. Vous pouvez jouer sans nom.
error-too-often = Cela fait beaucoup d’essais. Patientez quelques minutes.
error-not-found = Cette page n’existe pas.
error-future = Ce jour n’a pas encore de mot.
error-not-finished = Terminez la partie pour pouvoir l’analyser.
error-old = L’hôte doit mettre les serveurs à jour pour cela.
error-refused = Le serveur a refusé. Prévenez l’hôte.
error-down = Le jeu fait une pause. Rien n’est perdu : réessayez bientôt.
