# Model-written, from en.ftl, which has the notes.

language-name = Français
language-called = { $code ->
    [en] anglais
    [es] espagnol
    [fr] français
    [de] allemand
    [nl] néerlandais
    [pt] portugais
   *[other] { $code }
}
tagline = Un mot par jour, le même pour tout le groupe.
welcome = Bienvenue !
door = Quel est votre code d’invitation ?
door-members = Il se trouve dans le lien d’invitation au groupe, que vous pouvez coller en entier. Si vous jouez déjà ici, un code ou votre clé convient aussi.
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
date-year = { $date } { $year }
date-all = Depuis le début
thousands-separator = { " " }
date-full = { $day ->
    [1] 1er
   *[other] { $day }
} { $month } { $year }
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
practice-number = entraînement { $number }
replay = rejoué
hard = difficile
late = en retard
in-language = en { language-called }
words-are-in = Les mots sont { in-language }.
look-up = Voir dans le Wiktionnaire
hosts-word = choisi par l’hôte
hosts-word-means = L’hôte a choisi ce mot, et il n’est pas dans le dictionnaire.
finish-yesterday = Finir la partie d’hier
finish-day = Finir la partie du { $date }
guess-length = Il faut cinq lettres.
guess-letters = N’utilisez que les lettres de a à z{ $others }.
guess-unknown = Ce mot n’est pas dans la liste.
guess-place = La lettre { $place } doit être { $letter }.
guess-times = { $times ->
    [one] Le mot doit contenir { $letter }.
   *[other] Le mot doit contenir { $times } fois { $letter }.
}
moved-on = À jour : la partie avait avancé.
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
verdict = { $guesses ->
    [0] Perdu.
   *[other] Gagné en { $guesses } !
} Le mot était { $word }.
others-lost = { $tied } % des autres ont perdu aussi.
others-ahead = Les autres ont tous trouvé en moins d’essais.
others-beaten = Vous battez { $beaten } % des autres.
others-tied = À égalité avec { $tied } % des autres.
others-beaten-and-tied = Vous battez { $beaten } % et égalez { $tied } %.
replay-unranked = Une partie rejouée n’est pas classée.
practice-uncounted = L’entraînement ne compte pas.
stats-today = Aujourd’hui
stats-won = { $players }, { $percent } % gagné
stats-won-short = { $percent } % gagné sur { $players }
stats-unavailable = Les statistiques du jour sont indisponibles.
games-played = Parties : { $games }
streaks = Série { $streak }, record { $longest }, { $percent } % gagnées
you = vous
time-left = { $hours } h { $minutes } min
standing = Place { ordinal } sur { $players }
ordinal = { $rank }
your-grid = Votre grille
share = Partager
copy = Copier
copied = Copié.
not-copied = Le texte est sélectionné : copiez-le d’ici.
practice = S’entraîner
today = Le mot du jour
next-word = Prochain mot dans
new-word-ready = Le nouveau mot est prêt ›
challenges = Défis
set-a-word = Proposer un mot
challenge-means = Les autres voient qu’il vient de { $name }, et chacun peut y jouer une fois. Il ne donne pas de points et ne menace aucune série.
challenge-word = Cinq lettres au choix
challenge-hint = Un indice, si vous voulez
get-the-link = Obtenir le lien
challenge-send = Envoyez ce lien aux autres.
challenge-needs-name = Les défis demandent un nom, pour que chacun n’ait qu’une partie. Aucun mot de passe n’est nécessaire.
open-challenges = Les mots de la semaine
challenge-from = défi de { $name }
challenge-set-by = { $name } a proposé un mot
challenge-yours = Vous avez proposé { $word }
challenge-key = { $title }. W pour y jouer.
challenge-under-way = vous l’avez commencé
challenge-finished = vous y avez joué
hint-is = Indice : { $hint }
not-in-dictionary = absent du dictionnaire
delete-challenge = Supprimer ce défi
delete-challenge-means = Son lien ne fonctionnera plus, et les parties de chacun seront aussi supprimées.
challenge-deleted = Le défi est supprimé.
your-record = Vos résultats
played = Parties
won-percent = % gagnées
streak = Série
longest = Record
distribution = Victoires par nombre d’essais
everyone = Les grilles du groupe
react = Réagir
reacted-today = { $who } sur votre grille
reacted-on = { $who } sur votre grille du { $date }
record-unavailable = Impossible de charger vos résultats pour le moment. Rien n’est perdu.
boards-unavailable = Impossible de charger les grilles des autres pour le moment.
only-this-device = Le serveur ne répond pas : ce ne sont que les parties de cet appareil.
month-is-kept = Sans nom, ce navigateur garde { $most } jours, et vous en avez { $days }. Ensuite, chaque nouveau jour efface le plus ancien.
bring-streak = Apportez votre série
offer-import = Vous jouiez ailleurs ? Votre série peut continuer ici.
import-how = Recopiez l’écran de statistiques de votre ancien jeu. Il rejoint le bilan de { $name }, marqué comme apporté, et ne donne aucun point.
includes-today = Ils incluent la partie du jour
includes-day = Ils incluent la partie du { $date }
includes-means = Sinon, ils s’arrêtent à la veille.
counts-optional = { distribution }, si vous voulez
correct-import = Corriger ce que vous avez apporté
remove-import = Retirer ce qui a été apporté
imported = Vos chiffres vous ont suivi.
import-removed = Votre bilan ne compte plus que vos parties d’ici.
games-brought-along = { $games ->
    [one] { $games } partie apportée
   *[other] { $games } parties apportées
} d’un autre jeu.
streak-brought-along = La série a commencé dans un autre jeu.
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
words-listed = { $left } : { $words }
was-the-word = { $word } était le mot.
won = gagné
advice = plutôt { $word }
advice-of-two = { advice } ou { $other }
could-not-win = { $word } ne pouvait pas être la réponse{ $ruled_out ->
    [0] .
   *[other] , mais a éliminé des mots.
}
review-sum = En jouant au mieux, il faut { $par } essais en moyenne. Vos choix en ont ajouté { $cost }, et { $luck } : { $outcome }.
luck-saved = la chance en a fait gagner { $guesses }
luck-added = la malchance en a ajouté { $guesses }
guesses-count = { $guesses ->
    [one] { $guesses } essai
   *[other] { $guesses } essais
}
would-take = il en aurait fallu { $guesses }
not-searched = Les listes de ce serveur sont trop longues pour chercher les meilleurs coups : seuls les mots sont comptés.
grade = { $grade ->
    [best] idéal
    [found] trouvé
    [great] très bon
    [good] bon
    [fair] moyen
   *[costly] faible
}
luck = { $level ->
    [0] grande malchance
    [1] malchance
    [2] comme prévu
    [3] chance
   *[4] grande chance
}
skill = Maîtrise
skill-line = Wordled { $game } { $score } · maîtrise { $skill } · chance { $luck }
skill-means = La maîtrise part de 100, et diminue de moitié pour chaque essai entier que vos choix ont coûté. La chance se compte en essais gagnés.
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
history-key = Choisissez un jour pour le voir ou le jouer en retard. Une partie en retard ne répare aucune série et ne compte pas dans les chiffres.
day-won = gagné en { $guesses }
day-lost = perdu
day-unfinished = inachevé
day-off = jour de repos
day-missed = manqué
day-open = pas joué
winners = Palmarès
no-winners = Personne n’a encore gagné.
yet-to-play = Pas encore joué : { $names }
record-only = Cette journée était déjà jouée quand votre partie est arrivée. Elle compte pour vos résultats et votre série, mais ne rapporte pas de points.
nobody-played = Personne n’a joué.
did-not-play = Pas joué : { $names }
in-the-lead = En tête : { $names }
leading = En tête pour l’instant.
can-still-finish = Résultat encore attendu : { $names }
last-week-led = En tête de la semaine dernière, pour l’instant : { $names }.
group-streak = Série du groupe : { $days }
last-week = La semaine dernière est revenue à { $names }.
for-a-chat = Résumé à partager
points-count = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
summary = { $players ->
    [one] { $group }, { $period } : { $players } joueur
   *[other] { $group }, { $period } : { $players } joueurs
}
summary-streak = { summary }, série du groupe { $days }
week-goes-to = La semaine revient à { $names }, avec { points-count }.
month-goes-to = Le mois revient à { $names }, avec { points-count }.
week-is-led = { $names } { $count ->
    [one] est
   *[other] sont
} en tête de la semaine, avec { points-count }.
month-is-led = { $names } { $count ->
    [one] est
   *[other] sont
} en tête du mois, avec { points-count }.
settings = Réglages
language = Langue des pages
words-language = Mots en
words-language-means = Chaque langue a son mot. Votre premier essai fixe celle du jour.
automatic = Automatique
time-zone = Fuseau horaire
time-zone-means = Votre nouveau mot arrive à minuit là-bas. « { automatic } » suit cet appareil.
hard-mode = Mode difficile
hard-mode-means = Chaque essai doit utiliser les indices. Dès votre prochaine grille vide.
high-contrast = Contraste élevé
high-contrast-means = Orange et bleu.
shapes = Formes
shapes-means = Un point marque une lettre bien placée, et une case ronde une lettre mal placée.
save = Enregistrer
theme = Couleurs
light = Claires
dark = Sombres
not-saved = Pas de connexion : ce n’est pas enregistré.
reminder = Un rappel quotidien à
add-to-calendar = Vers l’agenda
join = Rejoindre
offer-name = Choisissez un nom pour garder votre série et figurer au classement. Aucun mot de passe n’est nécessaire.
your-name = Votre nom
rename = Changer
play-here-already = Je joue déjà ici
code = Code ou clé
go-on = Continuer
devices = Vos appareils
link-device = Associer un autre appareil
link-how = Scannez ceci avec votre autre appareil, ou saisissez-y le code. Il sert une fois, pendant un jour.
link-title = Jouer aussi sur cet appareil ?
link-button = Oui, c’est moi
your-key = Votre clé
key-how = Gardez-la en lieu sûr, au cas où vous perdriez votre téléphone. Quiconque l’a peut jouer à votre place, tant que cet appareil n’est pas retiré.
change-key = Changer de clé
change-key-means = Si un appareil perdu manque à la liste, il partage peut-être cette clé. Changez-la, puis retirez l’ancienne.
key-changed = Cet appareil a une nouvelle clé. L’ancienne fonctionne jusqu’à ce que vous la retiriez.
who-is-playing = Qui joue ?
guest-name = Invité
play-as-guest = Jouer en invité
someone-else = Quelqu’un d’autre
another-player = Choisir qui joue
to-play = à jouer
new-player = C’est ma première fois ici
stays-here = { $name } reste aussi sur cet appareil.
you-are = Vous êtes { $name }.
ways-in = Il y a trois façons de retrouver votre nom :
way-device = Sur un appareil qui affiche votre nom en haut, ouvrez { settings } et choisissez « { link-device } ». S’il affiche « { guest-name } », prenez-y d’abord un nom.
way-key = Saisissez la clé que vous avez gardée.
way-host = Demandez un code à l’hôte.
is-it-yours = { $games ->
    [one] Cette partie est-elle la vôtre ?
   *[other] Ces parties sont-elles les vôtres ?
}
played-as-guest = { $games ->
    [one] Elle a été jouée sans nom sur cet appareil. Si c’est la vôtre, elle entre
   *[other] { $games } ont été jouées sans nom sur cet appareil. Si ce sont les vôtres, elles entrent
} dans le bilan de { $name }.
keep-yes = Oui, c’était moi
keep-no = Non, quelqu’un d’autre
other-game-counts = { $name } a déjà une partie du { $day }, et c’est elle qui compte. Celle jouée ici sans nom ne compte pas.
rename-who = Un nouveau nom pour { $name }
rename-means = Les résultats restent à ce joueur. Pour une autre personne, touchez le nom en haut.
renamed = { $old } s’appelle maintenant { $new }.
sign-out-title = Retirer quelqu’un de cet appareil
sign-out = Déconnecter { $name }
signed-out = { $name } n’est plus sur cet appareil.
last-device = Aucun autre appareil connu ne joue sous le nom de { $name }. Cette clé permet de retrouver son nom et sa série : donnez-la-lui.
has-key = { $name } a cette clé
cancel = Annuler
devices-of = Appareils de { $name }
device-unnamed = Un appareil
device-saved-key = Une clé gardée
device-this = Cet appareil
device-used = Dernière utilisation : { $day }
remove = Retirer
remove-others = Retirer tous les autres
remove-means = Un appareil retiré ne peut plus jouer sous le nom de { $name }, et sa clé ne fonctionne plus. Aucun résultat n’est perdu.
device-removed = Retiré des appareils de { $name }.
saved-key-ended = Si vous aviez gardé la clé de cet appareil, elle ne fonctionne plus. Gardez celle-ci à la place.
download = Télécharger les résultats
leave = Quitter le groupe
leave-means = Cela retire { $name } du groupe, avec tous ses résultats, sa série et ses appareils. C’est définitif.
leave-type = Si vous êtes { $name }, saisissez ce nom
leave-mistyped = Ce n’est pas le bon nom : rien n’a été retiré.
has-left = { $name } a quitté le groupe.
hosting = Gérer le groupe
claim-title = Devenir l’hôte de ce groupe ?
host-means = Un hôte peut inviter, renommer, bloquer et retirer des joueurs, et créer un lien pour jouer à la place de chacun.
claim-once = Ce lien ne sert qu’une fois.
claim-as-member = Si vous jouez déjà ici, ouvrez ce lien sur votre appareil, ou saisissez ci-dessus votre code ou votre clé.
now-host = Vous êtes l’hôte. Cette page est dans { settings }.
chore-done = C’est fait.
invite-link = Le lien d’invitation
qr-code = Code QR
new-link = Nouveau lien
new-link-means = Le lien actuel cesse aussitôt de fonctionner. Les joueurs qui ont un nom ne remarquent rien ; les invités auront besoin du nouveau.
close-door = Fermer la porte aux nouveaux
open-door = Ouvrir la porte
door-is-closed = La porte est fermée : seuls les joueurs qui ont un nom entrent.
group-name = Le nom du groupe
is-host = Hôte
is-blocked = Accès bloqué
joined-on = Arrivée : { $date }
last-played = Dernière partie : { $date }
never-played = N’a pas joué
devices-count = { $devices ->
    [one] { $devices } appareil
   *[other] { $devices } appareils
}
lost-phone = Créer un lien pour un nouveau téléphone
link-message = Ouvrez ceci sur votre téléphone pour redevenir { $name }. Valable une fois, pendant un jour : { $url }
sign-out-everywhere = Déconnecter partout
sign-out-means = Tous les appareils et toutes les clés de { $name } cessent de fonctionner. Ses résultats restent, et il lui faudra un lien de votre part pour revenir.
held-means = Un nom que vous donnez reste jusqu’à ce que vous le libériez.
back-to-name = Revenir à { $name }
free-name = Lui rendre le choix
strike = Annuler un résultat
strike-means = Cette partie et ses points disparaissent pour de bon. { $name } pourra rejouer ce jour, en retard s’il est passé.
block = Bloquer
unblock = Débloquer
make-host = Faire de { $name } un hôte
unmake-host = Retirer le rôle d’hôte
remove-ticked = Retirer les joueurs cochés…
remove-question = { $players ->
    [one] Retirer cette personne ?
   *[other] Retirer ces { $players } personnes ?
}
removal-means = Résultats, séries et appareils disparaissent aussi, sans retour possible. Pour que des inconnus ne reviennent pas, créez un nouveau lien.
days-off = Jours de repos
days-off-means = Un jour de repos n’allonge pas une série et ne la casse pas.
rest-days = Chaque semaine
first-day = Du
last-day = Au
for-whom = Pour
whole-group = Tout le groupe
excuse = Accorder ces jours
undo = Annuler
error-code = Ce code ne fonctionne pas ici. Vérifiez-le, ou demandez un nouveau lien.
error-link = Ce code est inconnu, utilisé ou expiré. Créez-en un autre sur votre autre appareil, ou demandez à l’hôte.
error-name = Un nom a jusqu’à 24 lettres et chiffres, avec des espaces et . _ - '. Pas d’émoji.
error-name-taken = Ce nom est déjà pris. Si c’est le vôtre, donnez un code de votre autre appareil ou de l’hôte, ou la clé que vous avez gardée.
error-code-as-name = C’est un code ou une clé, qui ne doit pas devenir un nom. Pour l’utiliser, choisissez qui joue et ajoutez quelqu’un.
error-would-replace = Cela concerne une autre personne, et { $name } joue sur cet appareil.
error-blocked = L’hôte a bloqué ce joueur. Parlez-lui, si c’est une erreur.
error-unknown-device = Le serveur ne reconnaît pas cet appareil comme { $name } pour le moment. Il a peut-être été retiré, ou l’hôte restaure le jeu. Dans ce cas, revenez plus tard : l’appareil garde sa clé.
error-another-player = Cette page était celle de quelqu’un d’autre : rien n’a été fait. Qui joue maintenant : { $name }.
error-no-cookies = Ce navigateur ne garde pas les cookies, dont le jeu a besoin pour vous reconnaître. Autorisez-les pour ce site, ou ouvrez le lien dans un autre navigateur.
error-device-full = Cet appareil compte { $players } joueurs, le maximum. Déconnectez-en un pour faire de la place.
error-no-such-device = Vous n’avez aucun autre appareil portant ce numéro. Consultez à nouveau la liste de vos appareils.
error-full = Ce groupe est complet. Vous pouvez jouer sans nom.
error-too-often = Cela fait beaucoup d’essais. Patientez quelques minutes.
error-not-found = Cette page n’existe pas.
error-no-challenge = Ce défi n’existe pas. Il a peut-être été supprimé, ou son lien est incomplet.
error-own-challenge = C’est vous qui avez proposé ce mot. Seuls les autres peuvent y jouer.
error-not-setter = Ce défi est celui d’un autre joueur. Seuls son auteur et l’hôte peuvent le supprimer.
error-many-challenges = Vous avez proposé { $most } mots en sept jours. Supprimez-en un, ou attendez que l’un d’eux ait une semaine.
error-challenge-word = Ce ne sont pas cinq lettres. Utilisez cinq lettres du clavier du jeu, et rien d’autre.
error-hint-length = L’indice est trop long. Réduisez-le à { $most } caractères.
error-hint-has-word = L’indice révèle le mot. Écrivez-le sans ces cinq lettres à la suite.
error-future = Ce jour n’a pas encore de mot. Choisissez aujourd’hui ou un jour passé.
error-time = Ce n’est pas une heure. Écrivez-la ainsi : 09:00.
error-language = Ce groupe ne joue plus dans cette langue. Rouvrez le jeu.
error-door-closed = Ce groupe est fermé aux nouveaux. Si vous jouez déjà ici, donnez un code ou votre clé, ou demandez à l’hôte.
error-not-host = Seul un hôte peut voir ou faire cela. Demandez au vôtre.
error-last-host = Le groupe n’aurait plus d’hôte. Nommez d’abord un autre hôte.
error-name-held = L’hôte vous a donné ce nom. Demandez-lui de vous rendre le choix.
error-name-in-use = Ce nom est pris, ou trop proche d’un autre. Choisissez-en un autre.
error-unknown-player = Cette personne n’est plus dans le groupe. Revoyez la liste.
error-react-too-soon = Terminez d’abord la partie de ce jour. Vous pourrez ensuite réagir.
error-unknown-board = Cette grille n’est plus là sous ce nom. Rechargez la page.
error-emoji = Choisissez l’un des six émojis sous une grille.
error-not-sent = Pas de connexion. Réessayez dans un instant.
error-player-blocked = Cette personne est bloquée. Débloquez-la d’abord.
error-claim = Ce lien est erroné ou a déjà servi. Un hôte peut aussi vous nommer.
error-no-invite = Ce serveur n’a pas de code d’invitation à remplacer. Fermez plutôt la porte.
error-group-name = Le nom du groupe a jusqu’à 40 caractères. Choisissez-en un plus court.
error-rest-days = Au moins un jour de la semaine doit compter. Laissez-en un décoché.
error-days = Ces dates ne conviennent pas. Indiquez un premier jour, et un dernier dans l’année qui suit.
error-zone = Ce fuseau horaire est inconnu ici, donc rien n’a changé. Choisissez-en un autre, comme Europe/Paris.
error-not-numbers = Chaque chiffre doit être un nombre entier, comme 612.
impossible-played = Le nombre de parties doit aller de 1 à { $most }.
impossible-percent = Aucun nombre de victoires ne donne ce pourcentage des parties jouées.
impossible-counts = Le total des six nombres n’est pas celui des parties gagnées.
impossible-streak = La série dépasse la plus longue série.
impossible-longest = La plus longue série dépasse le nombre de victoires.
impossible-streaks = La série et la plus longue série ne correspondent pas au nombre de victoires.
check-figures = Comparez ces chiffres à vos anciennes statistiques.
error-not-finished = Vous n’avez pas fini cette partie. Jouez-la d’abord.
error-none-finished = Vous n’avez fini aucune partie sur ce serveur. Jouez-en une d’abord.
error-no-rows = Seul le résultat de ce jour est conservé, sans ses lignes. Choisissez un jour plus récent.
error-no-review = Pas d’analyse pour l’instant. Réessayez dans un moment.
error-invite = Ce serveur demande son code d’invitation, qui manque ou est faux. Demandez-le à l’hôte.
error-key = Personne ici n’a cette clé. Vérifiez-la, ou demandez un code à l’hôte.
error-no-key = Vous n’avez pas de clé pour ce serveur. Choisissez d’abord un nom.
error-guest = Un invité ne peut pas s’inscrire. Créez une clé avec ssh-keygen, et reconnectez-vous.
error-profile = Le serveur ne peut pas lire ou écrire votre profil. Réessayez plus tard, ou prévenez l’hôte.
error-busy = Le serveur est plein. Réessayez plus tard, ou prévenez l’hôte.
error-foreign-form = Un formulaire venu d’un autre site est refusé.
error-plain-http = Cette connexion n’est pas privée : vous ne pouvez pas jouer ainsi. Prévenez la personne qui vous a envoyé le lien.
advice-https = Pour l’hôte : HTTP sans chiffrement ne sert que les réseaux privés. Pour activer HTTPS, démarrez avec --domain et votre nom de domaine, ou avec --tls-cert et --tls-key.
advice-proxy-https = Pour l’hôte : HTTP sans chiffrement ne sert que les réseaux privés. Faites servir HTTPS au proxy, avec l’en-tête X-Forwarded-Proto, ou démarrez sans lui avec --domain.
advice-public-url = Pour l’hôte : derrière un proxy, démarrez avec --public-url et l’adresse à laquelle on ouvre le jeu.
wrong-url = Aucun lien ne peut être affiché ici, car il mènerait à une mauvaise adresse.
add-slash = Si cette page s’affiche mal, ajoutez / à la fin de son adresse.
error-refused = Le serveur a refusé. Prévenez l’hôte.
error-down = Le jeu fait une pause. Rien n’est perdu : réessayez bientôt.
warning = attention : { $text }
reconnecting = Connexion perdue ; reconnexion...
reconnected = Reconnecté.
nothing-to-resume = Aucune partie à reprendre ; voici celle du jour.
saved-for-visit = Votre partie est gardée pour votre prochaine visite.
saved-to-resume = Votre partie est gardée : reprenez-la avec --resume.
guest = Vous jouez en invité. Avec une clé de ssh-keygen, vous garderiez votre série.
replay-begins = Cette partie rejouée n’est pas classée : vous en avez déjà une ce jour-là.
forgotten = Ce serveur ne connaît pas la clé de cet appareil : vous jouez sans nom jusqu’à ce qu’il la retrouve, ou que vous rejoigniez le groupe.
not-joined-everywhere = Vous n’avez pas rejoint toutes ces adresses, et jouez donc sans nom.
key-exposed = votre clé part vers ce serveur sans TLS, et d’autres pourraient la lire sur le réseau. Demandez une adresse https:// à l’hôte.
prompt-invite = Code d’invitation :
prompt-invite-again = Ce n’est pas le bon. { prompt-invite }
prompt-welcome = { welcome } Choisissez un nom pour le classement, ou tapez { $none } pour jouer sans nom.
    { or-link-code }
or-link-code = Si vous jouez déjà ici, tapez un code de votre autre appareil.
closed-idle = Session fermée après une longue inactivité. Reconnectez-vous pour continuer.
closed-stopping = Le serveur s’arrête. Reconnectez-vous plus tard pour continuer.
tab-game = Jeu
tab-results = Bilan
tab-stats = Chiffres
tab-leaderboard = Rangs
tab-history = Historique
tab-settings = Réglages
column = { $number ->
    [1] pts
    [2] jrs
    [3] moy
   *[4] sér
}
column-words = mots restants
column-choice = votre choix
more-room = Plus de place, merci : { $size } au moins.
more-below = ↓ suite
fetching = Un instant...
reviewing = Recherche des meilleurs coups...
yesterday-waits = La partie d’hier est inachevée : elle attend dans { tab-history }.
word-ready = Le mot du jour est prêt : tapez N.
escape-to-game = Échap ramène à la partie.
press-to-join = Tapez J pour y figurer sous un nom.
copied-if-allowed = Copié, si votre terminal le permet.
setting-saved = Enregistré.
setting-for-visit = Changé, pour cette visite.
setting-for-next-game = Ce sera pour votre prochaine partie.
brackets-mean = { "[" }A] est bien placée, (A) mal placée.
keyboard-means = La disposition des touches dessinées.
link-device-means = Jouez-y sous le même nom.
link-type = Sur votre autre appareil, tapez ce code là où un nom est demandé. Il sert une fois, pendant un jour.
help-repeated = Une lettre répétée n’est marquée qu’autant de fois que le mot la contient. Pour LAPIN :
help-repeated-guess = balle
help-settings = Les Réglages ont le mode difficile et, pour le daltonisme, le contraste élevé et les formes.
help-keys =
    a-z Entrée  taper un mot, l’essayer
    Retour  effacer ; Ctrl-U, tout
    Tab  page suivante ; Maj-Tab
    ↑ ↓  défiler ou choisir
help-quit = Échap  quitter ; la partie reste
keys-game =
    Entrée  essai
    Tab  ›
    ?  aide
    Échap  quitter
keys-results =
    C  copie
    N  { $next }
    P  exercice
    Tab  ›
    Q  fin
    R  analyse
next-again = rejouer
next-today = du jour
keys-stats =
    Tab  suite
    { keys-back }
keys-review =
    ↑↓  ligne
    Entrée  mots
    C  copier
    { keys-back }
    Q  fin
keys-leaderboard =
    ←→[]  quand
    W  palmarès
    C  copier
keys-naming = J  nom
keys-played-day =
    ←↑↓→  jour
    Entrée  voir
    R  analyse
    Tab  ›
keys-open-day =
    ←↑↓→  jour
    Entrée  jouer
    Tab  ›
keys-settings =
    ↑↓  choisir
    Entrée  changer
    Tab  ›
    { keys-back }
keys-name =
    Entrée  rejoindre
    { keys-back }
keys-whose =
    1  { keep-yes }
    2  non
keys-reading =
    ↑↓  défiler
    { keys-back }
keys-back = Échap  retour
