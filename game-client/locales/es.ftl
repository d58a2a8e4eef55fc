# Model-written, from en.ftl, which has the notes.

language-name = Español
tagline = Una palabra al día, la misma para todo el grupo.
welcome = ¡Hola!
door = ¿Cuál es tu código de invitación?
door-members = Está en el enlace que te enviaron. Si ya juegas aquí, también vale un código de tu otro dispositivo.
weekday = { $number ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
}
weekday-short = { $number ->
    [1] L
    [2] M
    [3] X
    [4] J
    [5] V
    [6] S
   *[7] D
}
month-name = { $number ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
date-day = { $weekday }, { $day } de { $month }
date-week = Semana del { $day } de { $month }
date-month = { $month } de { $year }
date-all = Desde siempre
decimal-point = ,
help = Cómo se juega
help-goal = Encuentra la palabra de cinco letras en seis intentos. Tras cada intento, las casillas muestran cuánto te acercaste.
help-correct = está en la palabra, en este lugar.
help-elsewhere = está en la palabra, en otro lugar.
help-absent = no está en la palabra.
play = Jugar
correct = correcta
elsewhere = en otro lugar
absent = ausente
keyboard = Teclado
enter = Enviar
erase = Borrar
your-guess = Tu intento
practice-number = Palabra de práctica { $number }
late = Jugada tarde
finish-yesterday = Terminar la de ayer
guess-length = La palabra tiene cinco letras.
guess-letters = Esa no es una letra de este juego.
guess-unknown = No está en la lista de palabras.
guess-place = La letra { $place } debe ser { $letter }.
guess-times = { $times ->
    [one] La palabra debe llevar { $letter }.
   *[other] La palabra debe llevar { $letter } { $times } veces.
}
moved-on = Al día con tu otro dispositivo.
slow = Enviando…
offline = Sin conexión. Tu palabra sigue aquí: pulsa Enviar otra vez.
praise = { $guesses ->
    [0] Otra vez será
    [1] ¡Genial!
    [2] ¡Brillante!
    [3] ¡Espléndido!
    [4] ¡Muy bien!
    [5] ¡Bien hecho!
   *[6] ¡Por los pelos!
}
standing = Puesto { $rank } de { $players }
your-grid = Tu cuadrícula
share = Compartir
copy = Copiar
copied = Copiado.
not-copied = El texto está seleccionado: cópialo desde aquí.
practice = Practicar
today = La palabra de hoy
next-word = Siguiente palabra en
your-record = Tus resultados
played = Jugadas
won-percent = % ganadas
streak = Racha
longest = Mejor
distribution = Victorias por número de intentos
everyone = Los tableros del grupo
review = Análisis
back = Volver a la partida
words-at-start = { $words ->
    [one] 1 posible
   *[other] { $words } posibles
}
words-left = { $words ->
    [one] Queda 1 palabra
   *[other] Quedan { $words }
}
best = La mejor
great = Muy buena
good = Buena
fair = Regular
costly = Costosa
luck = { $level ->
    [0] muy mala suerte
    [1] mala suerte
    [2] lo esperado
    [3] suerte
   *[4] mucha suerte
}
better-was = mejor: { $word }
best-was = la mejor era { $word }
par = El mejor juego necesita { $par } intentos de media.
skill = Habilidad
skill-line = Wordled { $game } { $score } · habilidad { $skill } · suerte { $luck }
skill-means = La habilidad es 100, menos uno por cada centésima de intento que costaron tus elecciones. La suerte se mide en intentos ahorrados.
leaderboard = Clasificación
period-name = { $period ->
    [day] Día
    [week] Semana
    [month] Mes
   *[all] Total
}
earlier = Anterior
later = Siguiente
players = { $players ->
    [0] Nadie ha jugado aún.
    [one] 1 jugador
   *[other] { $players } jugadores
}
winner = Primer puesto
name = Nombre
points = Puntos
average = Media
scoring = Ganar en un intento da seis puntos, y en seis, uno.
history = Historial
history-key = Elige un día para verlo o jugarlo tarde (+). Jugar tarde no repara la racha.
day-won = ganada en { $guesses }
day-late = ganada tarde, en { $guesses }
day-lost = perdida
day-unfinished = sin terminar
day-excused = día dispensado
day-missed = día perdido
day-open = sin jugar
winners = Ganadores
no-winners = Nadie ha ganado todavía.
yet-to-play = Falta por jugar: { $names }
group-streak = Racha del grupo: { $days }
last-week = 👑 La semana pasada fue para { $names }.
for-a-chat = Resumen para un chat
points-count = { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
summary = { $players ->
    [one] Wordled, { $period }: 1 jugador
   *[other] Wordled, { $period }: { $players } jugadores
}
summary-streak = { summary }, racha del grupo { $days }
week-goes-to = La semana es para { $names }, con { points-count }.
month-goes-to = El mes es para { $names }, con { points-count }.
settings = Ajustes
language = Idioma de las páginas
automatic = Automático
hard-mode = Modo difícil
hard-mode-means = Cada intento debe usar las pistas. Empieza con tu próximo tablero vacío.
high-contrast = Alto contraste
high-contrast-means = Naranja y azul.
shapes = Formas
shapes-means = Un punto marca la letra correcta, y una casilla redonda, la que va en otro lugar.
save = Guardar
join = Unirme
offer-name = Elige un nombre para guardar tu racha y salir en la clasificación. No hace falta contraseña.
your-name = Tu nombre
rename = Cambiar
play-here-already = Ya juego aquí
code = Código o clave
code-how = En tu otro dispositivo, abre Ajustes y elige «Vincular otro dispositivo».
continue = Continuar
devices = Tus dispositivos
link-device = Vincular otro dispositivo
link-how = Escanéalo con tu otro dispositivo, o escribe allí el código. Sirve una vez, durante un día.
link-title = ¿Jugar también en este dispositivo?
link-button = Sí, soy yo
link-replaces = Este navegador ya tiene un jugador, y dejará de tenerlo.
your-key = Tu clave
key-how = Guárdala bien, por si pierdes el teléfono. Quien la tenga puede jugar en tu nombre.
error-code = Ese código no vale aquí. Revísalo, o pide otro enlace.
error-link = Ese código no existe, ya se usó o caducó. Crea otro en tu otro dispositivo, o pídelo a quien organiza.
error-name = Un nombre tiene hasta 24 letras y cifras, con espacios y . _ - '. No admite emojis.
error-name-taken = Ese nombre ya está en uso. Si es tuyo, escribe un código de tu otro dispositivo.
error-blocked = Quien organiza ha bloqueado a este jugador.
error-devices = Ese jugador ya tiene 20 dispositivos. Usa la clave de uno de ellos.
error-full = El grupo está lleno. Aún puedes jugar sin nombre.
error-too-often = Demasiados intentos. Espera unos minutos.
error-not-found = Esa página no existe.
error-future = Ese día aún no tiene palabra.
error-not-finished = Termina la partida para poder analizarla.
error-old = Quien organiza debe actualizar los servidores para eso.
error-refused = El servidor lo rechazó. Avisa a quien organiza.
error-down = El juego descansa un momento. No se ha perdido nada: vuelve a intentarlo pronto.
