# Model-written, from en.ftl, which has the notes.

language-name = Español
language-called = { $code ->
    [en] inglés
    [es] español
    [fr] francés
    [de] alemán
    [nl] neerlandés
    [pt] portugués
   *[other] { $code }
}
tagline = Una palabra al día, la misma para todo el grupo.
welcome = ¡Hola!
door = ¿Cuál es tu código de invitación?
door-members = Está en el enlace de invitación al grupo, y puedes pegarlo entero. Si ya juegas aquí, también sirve un código o tu clave.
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
date-year = { $date } de { $year }
date-all = Desde siempre
thousands-separator = .
date-full = { $day } de { $month } de { $year }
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
practice-number = práctica { $number }
replay = repetida
hard = difícil
late = tarde
in-language = en { language-called }
words-are-in = Las palabras están { in-language }.
look-up = Buscar en Wikcionario
hosts-word = elegida por quien organiza
hosts-word-means = Quien organiza eligió esta palabra, y no está en el diccionario.
finish-yesterday = Terminar la de ayer
finish-day = Terminar la del { $date }
guess-length = La palabra tiene cinco letras.
guess-letters = Usa solo las letras de la a a la z{ $others }.
guess-unknown = No está en la lista de palabras.
guess-place = La letra { $place } debe ser { $letter }.
guess-times = { $times ->
    [one] La palabra debe llevar { $letter }.
   *[other] La palabra debe llevar { $letter } { $times } veces.
}
moved-on = Al día: la partida había avanzado.
slow = Enviando…
offline = Sin conexión. Tu palabra sigue aquí: pulsa Enviar otra vez.
praise = { $guesses ->
    [0] Otra vez será
    [1] ¡Genial!
    [2] ¡Brillante!
    [3] ¡Espléndido!
    [4] ¡Muy bien!
    [5] ¡Bien hecho!
   *[6] ¡Por poco!
}
verdict = { $guesses ->
    [0] Perdiste.
   *[other] ¡Ganaste en { $guesses }!
} La palabra era { $word }.
others-lost = El { $tied } % del resto tampoco ganó.
others-ahead = El resto necesitó menos intentos.
others-beaten = Superaste al { $beaten } % del resto.
others-tied = Empataste con el { $tied } % del resto.
others-beaten-and-tied = Superaste al { $beaten } % y empataste con el { $tied } %.
replay-unranked = Esta repetición no puntúa.
practice-uncounted = Las prácticas no cuentan.
stats-today = Hoy
stats-won = { $players }, ganó { $percent } %
stats-won-short = Ganó { $percent } % de { $players }
stats-unavailable = No hay estadísticas del día.
games-played = Jugadas: { $games }
streaks = Racha { $streak }, mejor { $longest }, { $percent } % ganadas
you = tú
time-left = { $hours } h { $minutes } min
standing = Puesto { ordinal } de { $players }
ordinal = { $rank }
your-grid = Tu cuadrícula
share = Compartir
copy = Copiar
copied = Copiado.
not-copied = El texto está seleccionado: cópialo desde aquí.
practice = Practicar
today = La palabra de hoy
next-word = Siguiente palabra en
new-word-ready = Ya está la palabra nueva ›
challenges = Retos
set-a-word = Proponer una palabra
challenge-means = Los demás ven que es de { $name }, y cada cual puede jugarla una vez. No da puntos ni pone en juego la racha.
challenge-word = Cinco letras cualesquiera
challenge-hint = Una pista, si quieres
get-the-link = Obtener el enlace
challenge-send = Envía este enlace a los demás.
challenge-needs-name = Para los retos hace falta un nombre, así cada cual tiene una sola partida. No hace falta contraseña.
open-challenges = Las palabras de esta semana
challenge-from = reto de { $name }
challenge-set-by = { $name } ha propuesto una palabra
challenge-yours = Has propuesto { $word }
challenge-key = { $title }. Pulsa W para jugar.
challenge-under-way = lo has empezado
challenge-finished = ya lo has jugado
hint-is = Pista: { $hint }
not-in-dictionary = no está en el diccionario
delete-challenge = Borrar este reto
delete-challenge-means = Su enlace deja de funcionar, y se borran también las partidas de todos.
challenge-deleted = El reto se ha borrado.
your-record = Tus resultados
played = Jugadas
won-percent = % ganadas
streak = Racha
longest = Mejor
distribution = Victorias por número de intentos
everyone = Los tableros del grupo
react = Reaccionar
reacted-today = { $who } en tu tablero
reacted-on = { $who } en tu tablero del { $date }
record-unavailable = Ahora no se puede leer tu historial. No se ha perdido nada.
boards-unavailable = Ahora no se pueden leer los tableros de los demás.
only-this-device = El servidor no responde, así que aquí solo están las partidas de este dispositivo.
month-is-kept = Sin nombre, este navegador guarda { $most } días, y ya tienes { $days }. Después, cada día nuevo borra el más antiguo.
bring-streak = Trae tu racha
offer-import = ¿Ya jugabas en otro sitio? Tu racha puede seguir aquí.
import-how = Copia lo que muestra la pantalla de estadísticas de tu juego anterior. Pasa al historial de { $name }, marcado como traído, y no da puntos.
includes-today = Incluyen la partida de hoy
includes-day = Incluyen la partida del { $date }
includes-means = Si no, valen hasta el día anterior.
counts-optional = { distribution }, si quieres
correct-import = Corregir lo que trajiste
remove-import = Quitar lo traído
imported = Tus cifras ya están aquí.
import-removed = Tu historial vuelve a tener solo tus partidas de aquí.
games-brought-along = { $games ->
    [one] 1 partida traída
   *[other] { $games } partidas traídas
} de otro juego.
streak-brought-along = La racha empezó en otro juego.
review = Análisis
back = Volver a la partida
words-at-start = { $words ->
    [one] 1 palabra posible
   *[other] { $words } palabras posibles
}
words-left = { $words ->
    [one] Queda 1 palabra
   *[other] Quedan { $words } palabras
}
words-listed = { $left }: { $words }
was-the-word = { $word } era la palabra.
won = fin
advice = mejor { $word }
advice-of-two = { advice } o { $other }
could-not-win = { $word } no podía ser la respuesta{ $ruled_out ->
    [0] .
   *[other] , pero descartó palabras.
}
review-sum = Jugando a la perfección hacen falta { $par } intentos de media. Tus elecciones sumaron { $cost }, y { $luck }: { $outcome }.
luck-saved = la suerte ahorró { $guesses }
luck-added = la mala suerte sumó { $guesses }
guesses-count = { $guesses ->
    [one] 1 intento
   *[other] { $guesses } intentos
}
would-take = habrían hecho falta { $guesses }
not-searched = Las listas de este servidor son demasiado largas para buscar las mejores jugadas: solo se cuentan las palabras.
grade = { $grade ->
    [best] la mejor
    [found] acierto
    [great] muy buena
    [good] buena
    [fair] regular
   *[costly] floja
}
luck = { $level ->
    [0] muy mala suerte
    [1] mala suerte
    [2] lo esperado
    [3] suerte
   *[4] mucha suerte
}
skill = Habilidad
skill-line = Wordled { $game } { $score } · habilidad { $skill } · suerte { $luck }
skill-means = La habilidad empieza en 100, y baja a la mitad por cada intento entero que costaron tus elecciones. La suerte se mide en intentos ahorrados.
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
history-key = Elige un día para verlo o jugarlo tarde. Una partida tardía no repara la racha ni cuenta en las cifras.
day-won = ganada en { $guesses }
day-lost = perdida
day-unfinished = sin terminar
day-off = día libre
day-missed = no jugado
day-open = sin jugar
winners = Ganadores
no-winners = Nadie ha ganado todavía.
yet-to-play = Aún sin jugar: { $names }
record-only = Este día ya estaba decidido cuando llegó tu partida. Cuenta para tus resultados y tu racha, pero no da puntos.
nobody-played = No jugó nadie.
did-not-play = Sin jugar: { $names }
in-the-lead = En cabeza: { $names }
leading = En cabeza por ahora.
can-still-finish = Aún a tiempo de terminar: { $names }
last-week-led = En cabeza de la semana pasada, por ahora: { $names }.
group-streak = Racha del grupo: { $days }
last-week = La semana pasada fue para { $names }.
for-a-chat = Resumen para un chat
points-count = { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
summary = { $players ->
    [one] { $group }, { $period }: 1 jugador
   *[other] { $group }, { $period }: { $players } jugadores
}
summary-streak = { summary }, racha del grupo { $days }
week-goes-to = La semana es para { $names }, con { points-count }.
month-goes-to = El mes es para { $names }, con { points-count }.
week-is-led = { $names } { $count ->
    [one] encabeza
   *[other] encabezan
} la semana, con { points-count }.
month-is-led = { $names } { $count ->
    [one] encabeza
   *[other] encabezan
} el mes, con { points-count }.
settings = Ajustes
language = Idioma de las páginas
words-language = Palabras en
words-language-means = Cada idioma tiene su palabra. Tu primer intento fija el del día.
automatic = Automático
time-zone = Zona horaria
time-zone-means = Tu palabra nueva llega a la medianoche de allí. «{ automatic }» sigue a este dispositivo.
hard-mode = Modo difícil
hard-mode-means = Cada intento debe usar las pistas. Empieza con tu próximo tablero vacío.
high-contrast = Alto contraste
high-contrast-means = Naranja y azul.
shapes = Formas
shapes-means = Un punto marca la letra correcta, y una casilla redonda, la que va en otro lugar.
save = Guardar
theme = Colores
light = Claros
dark = Oscuros
not-saved = Sin conexión: no se ha guardado.
reminder = Un recordatorio diario a las
add-to-calendar = Al calendario
join = Unirme
offer-name = Elige un nombre para guardar tu racha y salir en la clasificación. No hace falta contraseña.
your-name = Tu nombre
rename = Cambiar
play-here-already = Ya juego aquí
code = Código o clave
go-on = Continuar
devices = Tus dispositivos
link-device = Vincular otro dispositivo
link-how = Escanéalo con tu otro dispositivo, o escribe allí el código. Sirve una vez, durante un día.
link-title = ¿Jugar también en este dispositivo?
link-button = Sí, soy yo
your-key = Tu clave
key-how = Guárdala en un lugar seguro por si pierdes el teléfono. Quien la tenga puede jugar como tú, hasta que se quite este dispositivo.
change-key = Cambiar la clave
change-key-means = Si un dispositivo perdido no sale en la lista, quizá comparta esta clave. Cámbiala y luego quita la antigua.
key-changed = Este dispositivo tiene una clave nueva. La antigua sirve hasta que la quites.
who-is-playing = ¿Quién juega?
guest-name = Invitado
play-as-guest = Jugar como invitado
someone-else = Otra persona
another-player = Elegir quién juega
to-play = sin jugar
new-player = Es mi primera vez aquí
stays-here = { $name } también sigue en este dispositivo.
you-are = Eres { $name }.
ways-in = Hay tres formas de recuperar tu nombre:
way-device = En un dispositivo que muestre tu nombre arriba, abre { settings } y elige «{ link-device }». Si muestra «{ guest-name }», elige antes un nombre allí.
way-key = Escribe la clave que guardaste.
way-host = Pide un código a quien organiza el grupo.
is-it-yours = { $games ->
    [one] ¿Es tuya esta partida?
   *[other] ¿Son tuyas estas partidas?
}
played-as-guest = { $games ->
    [one] Se jugó sin nombre en este dispositivo. Si es tuya, pasa
   *[other] Se jugaron { $games } sin nombre en este dispositivo. Si son tuyas, pasan
} al historial de { $name }.
keep-yes = Sí, jugué yo
keep-no = No, fue otra persona
other-game-counts = { $name } ya tiene una partida de ese día ({ $day }), y es la que cuenta. La que se jugó aquí sin nombre no cuenta.
rename-who = Un nombre nuevo para { $name }
rename-means = Los resultados siguen siendo de este jugador. Para otra persona, toca el nombre de arriba.
renamed = { $old } ahora se llama { $new }.
sign-out-title = Quitar a alguien de este dispositivo
sign-out = Cerrar la sesión de { $name }
signed-out = { $name } ya no está en este dispositivo.
last-device = No consta que { $name } juegue en otro dispositivo. Esta clave sirve para recuperar su nombre y su racha: dásela para que la guarde.
has-key = { $name } tiene esta clave
cancel = Cancelar
devices-of = Dispositivos de { $name }
device-unnamed = Un dispositivo
device-saved-key = Una clave guardada
device-this = Este dispositivo
device-used = Último uso: { $day }
remove = Quitar
remove-others = Quitar todos los demás
remove-means = Un dispositivo quitado ya no puede jugar como { $name }, y la clave que se guardó de él deja de servir. No se pierde ningún resultado.
device-removed = Quitado de los dispositivos de { $name }.
saved-key-ended = Si habías guardado la clave de ese dispositivo, ya no sirve. Guarda esta en su lugar.
download = Descargar los resultados
leave = Salir del grupo
leave-means = Esto quita a { $name } del grupo, con todos sus resultados, su racha y sus dispositivos. No se puede deshacer.
leave-type = Si eres { $name }, escribe ese nombre
leave-mistyped = Ese no es el nombre, así que no se ha quitado nada.
has-left = { $name } ha salido del grupo.
hosting = Gestionar el grupo
claim-title = ¿Quieres organizar este grupo?
host-means = Quien organiza puede invitar, renombrar, bloquear y quitar jugadores, y crear un enlace para jugar como cualquiera de ellos.
claim-once = Este enlace sirve una sola vez.
claim-as-member = Si ya juegas aquí, abre este enlace en tu dispositivo, o escribe arriba tu código o tu clave.
now-host = Ahora organizas tú. Esta página está en { settings }.
chore-done = Hecho.
invite-link = El enlace de invitación
qr-code = Código QR
new-link = Enlace nuevo
new-link-means = El enlace actual deja de servir al instante. Quien tiene nombre no nota nada; los invitados necesitan el nuevo.
close-door = Cerrar la puerta a gente nueva
open-door = Abrir la puerta
door-is-closed = La puerta está cerrada: solo entra quien ya tiene nombre.
group-name = El nombre del grupo
is-host = Organiza
is-blocked = Con bloqueo
joined-on = Alta: { $date }
last-played = Última partida: { $date }
never-played = No ha jugado
devices-count = { $devices ->
    [one] 1 dispositivo
   *[other] { $devices } dispositivos
}
lost-phone = Crear un enlace para un teléfono nuevo
link-message = Abre esto en tu teléfono para volver a ser { $name }. Sirve una vez, durante un día: { $url }
sign-out-everywhere = Cerrar todas sus sesiones
sign-out-means = Todos los dispositivos y claves de { $name } dejan de servir. Conserva sus resultados, y necesitará un enlace tuyo para volver.
held-means = El nombre que pongas se queda hasta que lo liberes.
back-to-name = Volver a { $name }
free-name = Dejar que elija de nuevo
strike = Anular un resultado
strike-means = Esta partida y sus puntos se borran para siempre. { $name } podrá jugar ese día otra vez, o tarde si ya pasó.
block = Bloquear
unblock = Desbloquear
make-host = Que organice { $name }
unmake-host = Que deje de organizar
remove-ticked = Quitar a los marcados…
remove-question = { $players ->
    [one] ¿Quitar a esta persona?
   *[other] ¿Quitar a estas { $players } personas?
}
removal-means = También se borran sus resultados, rachas y dispositivos, y no se puede deshacer. Para que no vuelvan, crea un enlace nuevo.
days-off = Días libres
days-off-means = Un día libre ni alarga ni corta una racha.
rest-days = Cada semana
first-day = Del
last-day = Al
for-whom = Para
whole-group = Todo el grupo
excuse = Dar estos días libres
undo = Deshacer
error-code = Ese código no vale aquí. Revísalo, o pide otro enlace.
error-link = Ese código no existe, ya se usó o caducó. Crea otro en tu otro dispositivo, o pídelo a quien organiza.
error-name = Un nombre tiene hasta 24 letras y cifras, con espacios y . _ - '. No admite emojis.
error-name-taken = Ese nombre ya está en uso. Si es tuyo, da un código de tu otro dispositivo o de quien organiza el grupo, o la clave que guardaste.
error-code-as-name = Eso es un código o una clave, y no debe ser un nombre. Para usarlo, elige quién juega y añade a alguien.
error-would-replace = Eso es de otra persona, y en este dispositivo juega { $name }.
error-blocked = Quien organiza ha bloqueado a este jugador. Si es un error, díselo.
error-unknown-device = Ahora mismo el servidor no reconoce este dispositivo como { $name }. Puede que lo hayan quitado, o que estén restaurando el juego. En ese caso, vuelve más tarde: el dispositivo conserva su clave.
error-another-player = Esa página era de otra persona, así que no se ha hecho nada. Ahora juega: { $name }.
error-no-cookies = Este navegador no guarda cookies, y el juego las necesita para reconocerte. Permítelas en este sitio, o abre el enlace en otro navegador.
error-device-full = Este dispositivo ya tiene { $players } jugadores, que es el máximo. Cierra la sesión de uno para hacer sitio.
error-no-such-device = No tienes otro dispositivo con ese número. Vuelve a mirar tu lista de dispositivos.
error-full = El grupo está lleno. Aún puedes jugar sin nombre.
error-too-often = Demasiados intentos. Espera unos minutos.
error-not-found = Esa página no existe.
error-no-challenge = Ese reto no existe. Puede que se haya borrado, o que el enlace esté incompleto.
error-own-challenge = Esta palabra la has propuesto tú. Solo los demás pueden jugarla.
error-not-setter = Este reto es de otra persona. Solo puede borrarlo quien lo propuso o quien organiza.
error-many-challenges = Has propuesto { $most } palabras en siete días. Borra una, o espera a que alguna tenga una semana.
error-challenge-word = Eso no son cinco letras. Usa cinco letras del teclado del juego, y nada más.
error-hint-length = La pista es demasiado larga. Déjala en { $most } caracteres.
error-hint-has-word = La pista revela la palabra. Escríbela sin esas cinco letras seguidas.
error-future = Ese día aún no tiene palabra. Elige hoy o un día anterior.
error-time = Eso no es una hora. Escríbela así: 09:00.
error-language = Este grupo ya no juega en ese idioma. Vuelve a abrir el juego.
error-door-closed = Este grupo no admite gente nueva. Si ya juegas aquí, escribe un código o tu clave, o habla con quien organiza.
error-not-host = Eso solo puede verlo o hacerlo quien organiza. Pídeselo.
error-last-host = Así el grupo se quedaría sin nadie que lo organice. Nombra antes a otra persona.
error-name-held = Este nombre te lo puso quien organiza. Pídele que te deje elegir de nuevo.
error-name-in-use = Ese nombre está ocupado, o se parece demasiado a otro. Elige otro.
error-unknown-player = Esa persona ya no está en el grupo. Vuelve a mirar la lista.
error-react-too-soon = Termina primero la partida de ese día. Después podrás reaccionar.
error-unknown-board = Ese tablero ya no está con ese nombre. Vuelve a cargar la página.
error-emoji = Elige uno de los seis emojis que hay bajo un tablero.
error-not-sent = No hay conexión. Vuelve a tocarlo en un momento.
error-player-blocked = Esa persona está bloqueada. Desbloquéala primero.
error-claim = Ese enlace es incorrecto o ya se usó. Quien organiza también puede nombrarte.
error-no-invite = Este servidor no tiene código de invitación que cambiar. Cierra la puerta.
error-group-name = El nombre del grupo tiene hasta 40 caracteres. Elige uno más corto.
error-rest-days = Al menos un día de la semana debe contar. Deja uno sin marcar.
error-days = Esas fechas no sirven. Indica un primer día, y un último que esté dentro del año siguiente.
error-zone = Aquí no se conoce esa zona horaria, así que nada ha cambiado. Elige otra, como Europe/Madrid.
error-not-numbers = Cada cifra debe ser un número entero, como 612.
impossible-played = Las partidas jugadas deben ser de 1 a { $most }.
impossible-percent = Ningún número de victorias da ese porcentaje de las partidas jugadas.
impossible-counts = Las seis cifras no suman las partidas ganadas.
impossible-streak = La racha es más larga que la mejor racha.
impossible-longest = La mejor racha supera el número de victorias.
impossible-streaks = La racha y la mejor racha no cuadran con el número de victorias.
check-figures = Compara las cifras con tus estadísticas anteriores.
error-not-finished = No has terminado esa partida. Juégala primero.
error-none-finished = No tienes partidas terminadas en este servidor. Juega una primero.
error-no-rows = De ese día solo se guarda el resultado, sin sus filas. Elige un día posterior.
error-no-review = Ahora mismo no hay análisis. Inténtalo en un momento.
error-invite = Este servidor pide su código de invitación, que falta o no vale. Pídelo a quien organiza.
error-key = Nadie tiene aquí esa clave. Revísala, o pide un código a quien organiza.
error-no-key = No tienes clave para este servidor. Elige antes un nombre.
error-guest = Un invitado no puede unirse. Crea una clave con ssh-keygen y vuelve a conectarte.
error-profile = El servidor no puede leer o guardar tu perfil. Inténtalo más tarde, o avisa a quien organiza.
error-busy = El servidor está lleno. Inténtalo más tarde, o avisa a quien organiza.
error-foreign-form = Se rechaza un formulario de otro sitio.
error-plain-http = Esta conexión no es privada, así que no puedes jugar con ella. Avisa a quien te envió el enlace.
advice-https = Para quien aloja el juego: HTTP sin cifrar solo sirve a redes privadas. Para activar HTTPS, inicia con --domain y un dominio tuyo, o con --tls-cert y --tls-key.
advice-proxy-https = Para quien aloja el juego: HTTP sin cifrar solo sirve a redes privadas. Haz que el proxy sirva HTTPS y envíe la cabecera X-Forwarded-Proto, o prescinde de él e inicia con --domain.
advice-public-url = Para quien aloja el juego: detrás de un proxy, inicia con --public-url y la dirección en la que se abre el juego.
wrong-url = Aquí no se puede mostrar un enlace, porque llevaría a una dirección equivocada.
add-slash = Si esta página se ve mal, añade / al final de su dirección.
error-refused = El servidor lo rechazó. Avisa a quien organiza.
error-down = El juego descansa un momento. No se ha perdido nada: vuelve a intentarlo pronto.
warning = aviso: { $text }
reconnecting = Conexión perdida; reconectando...
reconnected = Conectado de nuevo.
nothing-to-resume = No hay partida que seguir; empieza la de hoy.
saved-for-visit = Tu partida queda guardada para tu próxima visita.
saved-to-resume = Tu partida está guardada: síguela con --resume.
guest = Juegas como invitado. Con una clave de ssh-keygen podrías llevar una racha.
replay-begins = Es una repetición y no puntúa: ya tienes una partida de ese día.
forgotten = Este servidor no conoce la clave de este dispositivo, así que juegas sin nombre hasta que la conozca o vuelvas a unirte.
not-joined-everywhere = No te has unido en todas estas direcciones, así que juegas sin nombre.
key-exposed = tu clave va a este servidor sin TLS, y otros podrían leerla en la red. Pide una dirección https:// a quien organiza.
prompt-invite = Código de invitación:
prompt-invite-again = No es ese. { prompt-invite }
prompt-welcome = { welcome } Elige un nombre para la clasificación, o escribe { $none } para jugar sin él.
    { or-link-code }
or-link-code = Si ya juegas aquí, escribe un código de tu otro dispositivo.
closed-idle = Cerrado por llevar mucho sin pulsar una tecla. Vuelve a conectarte para seguir.
closed-stopping = El servidor se detiene. Vuelve a conectarte más tarde para seguir.
tab-game = Juego
tab-results = Final
tab-stats = Cifras
tab-leaderboard = Tabla
tab-history = Historial
tab-settings = Ajustes
column = { $number ->
    [1] pts
    [2] días
    [3] med
   *[4] rach
}
column-words = quedan
column-choice = tu elección
more-room = Más espacio, por favor: { $size } o más.
more-below = ↓ más
fetching = Un momento...
reviewing = Buscando las mejores jugadas...
yesterday-waits = La partida de ayer está sin terminar: te espera en { tab-history }.
word-ready = Ya está la palabra de hoy: pulsa N.
escape-to-game = Esc vuelve a la partida.
press-to-join = Pulsa J para unirte con un nombre.
copied-if-allowed = Copiado, si tu terminal lo permite.
setting-saved = Guardado.
setting-for-visit = Cambiado, para esta visita.
setting-for-next-game = Vale para tu próxima partida.
brackets-mean = { "[" }A] es correcta, (A) va en otro lugar.
keyboard-means = Cómo se colocan las teclas dibujadas.
link-device-means = Juega allí con el mismo nombre.
link-type = En tu otro dispositivo, escribe este código donde se pida un nombre. Sirve una vez, durante un día.
help-repeated = Una letra repetida solo se marca tantas veces como esté en la palabra. Para LAZOS:
help-repeated-guess = calle
help-settings = En Ajustes están el modo difícil y, para el daltonismo, el alto contraste y las formas.
help-keys =
    a-z Intro  escribir y probar
    Retroceso  borrar; Ctrl-U, todo
    Tab  otra página; Mayús-Tab
    ↑ ↓  desplazar o elegir
help-quit = Esc  salir; la partida se guarda
keys-game =
    Intro  probar
    Tab  más
    ?  ayuda
    Esc  salir
keys-results =
    C  copia
    N  { $next }
    P  ensayo
    Tab  ›
    Q  salir
    R  análisis
next-again = otra
next-today = hoy
keys-stats =
    Tab  más
    { keys-back }
keys-review =
    ↑↓  fila
    Intro  palabras
    C  copiar
    { keys-back }
    Q  salir
keys-leaderboard =
    ←→[]  cuándo
    W  ganadores
    C  copiar
keys-naming = J  nombre
keys-played-day =
    ←↑↓→  día
    Intro  abrir
    R  análisis
    Tab  ›
keys-open-day =
    ←↑↓→  día
    Intro  jugar
    Tab  ›
keys-settings =
    ↑↓  elegir
    Intro  cambiar
    Tab  ›
    { keys-back }
keys-name =
    Intro  unirme
    { keys-back }
keys-whose =
    1  { keep-yes }
    2  no
keys-reading =
    ↑↓  desplazar
    { keys-back }
keys-back = Esc  volver
