# Model-written, from en.ftl, which has the notes.

language-name = Português (Portugal)
language-called = { $code ->
    [en] inglês
    [es] espanhol
    [fr] francês
    [de] alemão
    [nl] neerlandês
    [pt] português
   *[other] { $code }
}
tagline = Uma palavra por dia, a mesma para todo o grupo.
welcome = Olá!
door = Qual é o seu código de convite?
door-members = Está no link de convite do grupo, e pode colá-lo inteiro. Se já joga aqui, também serve um código ou a sua chave.
weekday = { $number ->
    [1] segunda-feira
    [2] terça-feira
    [3] quarta-feira
    [4] quinta-feira
    [5] sexta-feira
    [6] sábado
   *[7] domingo
}
weekday-short = { $number ->
    [1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
   *[7] dom
}
month-name = { $number ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
date-day = { $weekday }, { $day } de { $month }
date-week = Semana de { $day } de { $month }
date-month = { $month } de { $year }
date-year = { $date } de { $year }
date-all = Desde sempre
thousands-separator = { " " }
date-full = { $day } de { $month } de { $year }
decimal-point = ,
help = Como jogar
help-goal = Descubra a palavra de cinco letras em seis tentativas. Depois de cada uma, as casas mostram se chegou perto.
help-correct = está na palavra, neste lugar.
help-elsewhere = está na palavra, em outro lugar.
help-absent = não está na palavra.
play = Jogar
correct = certa
elsewhere = em outro lugar
absent = ausente
keyboard = Teclado
enter = Enter
erase = Apagar
your-guess = A sua tentativa
practice-number = treino { $number }
replay = repetição
hard = difícil
late = fora do dia
in-language = em { language-called }
words-are-in = As palavras são { in-language }.
look-up = Ver no Wikcionário
hosts-word = escolhida por quem organiza
hosts-word-means = Quem organiza escolheu esta palavra, e ela não está no dicionário.
finish-yesterday = Terminar a de ontem
finish-day = Terminar a de { $date }
guess-length = A palavra tem cinco letras.
guess-letters = Use só as letras de a a z{ $others }.
guess-unknown = Não está na lista de palavras.
guess-place = A letra { $place } tem de ser { $letter }.
guess-times = { $times ->
    [one] A palavra tem de conter { $letter }.
   *[other] A palavra tem de conter { $letter } { $times } vezes.
}
moved-on = Atualizado: o jogo já tinha avançado.
slow = Ainda a enviar…
offline = Sem rede. A sua palavra continua aqui: use Enter outra vez.
praise = { $guesses ->
    [0] Fica para a próxima
    [1] Genial!
    [2] Brilhante!
    [3] Esplêndido!
    [4] Muito bem!
    [5] Boa!
   *[6] Por um triz!
}
verdict = { $guesses ->
    [0] Perdeu.
   *[other] Ganhou em { $guesses }!
} A palavra era { $word }.
others-lost = { $tied }% dos outros também não ganharam.
others-ahead = Os outros precisaram todos de menos tentativas.
others-beaten = Superou { $beaten }% dos outros.
others-tied = Empatou com { $tied }% dos outros.
others-beaten-and-tied = Superou { $beaten }% e empatou com { $tied }%.
replay-unranked = Esta repetição não conta.
practice-uncounted = Os treinos não contam.
stats-today = Hoje
stats-won = { $players }, { $percent }% ganhou
stats-won-short = { $percent }% de { $players } ganhou
stats-unavailable = Faltam as estatísticas do dia.
games-played = Jogos: { $games }
streaks = Série { $streak }, melhor { $longest }, { $percent }% vitórias
you = eu
time-left = { $hours } h { $minutes } min
standing = { ordinal } lugar de { $players }
ordinal = { $rank }.º
your-grid = O seu resultado
share = Partilhar
copy = Copiar
copied = Copiado.
not-copied = O texto está selecionado: copie-o daqui.
practice = Treinar
today = A palavra de hoje
next-word = Próxima palavra em
new-word-ready = A palavra nova chegou ›
challenges = Desafios
set-a-word = Propor uma palavra
challenge-means = Os outros veem que é de { $name }, e cada um pode jogá-la uma vez. Não dá pontos nem põe em risco a sequência.
challenge-word = Cinco letras à escolha
challenge-hint = Uma pista, opcional
get-the-link = Criar o link
challenge-send = O link para enviar aos outros.
challenge-needs-name = Os desafios pedem um nome, para que cada um tenha um só jogo. Não é preciso mais nada.
open-challenges = As palavras desta semana
challenge-from = desafio de { $name }
challenge-set-by = { $name } propôs uma palavra
challenge-yours = Palavra proposta: { $word }
challenge-key = { $title }. W para jogar.
challenge-under-way = em curso
challenge-finished = já jogado
hint-is = Pista: { $hint }
not-in-dictionary = não está no dicionário
delete-challenge = Apagar este desafio
delete-challenge-means = O link deixa de funcionar, e os jogos de todos também são apagados.
challenge-deleted = O desafio foi apagado.
your-record = O seu registo
played = Jogos
won-percent = % vitórias
streak = Série
longest = Melhor
distribution = Vitórias por número de tentativas
everyone = Os tabuleiros do grupo
react = Reagir
reacted-today = { $who } no seu tabuleiro
reacted-on = { $who } no seu tabuleiro de { $date }
record-unavailable = De momento não é possível ler o seu registo. Nada se perdeu.
boards-unavailable = Não é possível ler os tabuleiros dos outros agora.
only-this-device = O servidor não responde, por isso estes são só os jogos deste dispositivo.
month-is-kept = Sem um nome, este navegador guarda { $most } dias, e já tem { $days }. Depois, cada dia novo apaga o mais antigo.
bring-streak = Traga a sua série
offer-import = Já jogava noutro lado? A sua série pode continuar aqui.
import-how = Copie o que o ecrã de estatísticas do seu jogo antigo mostra. Entra no registo de { $name }, marcado como trazido, e não dá pontos.
includes-today = Incluem o jogo de hoje
includes-day = Incluem o jogo de { $date }
includes-means = Se não, valem até ao dia anterior.
counts-optional = { distribution }, se quiser
correct-import = Corrigir o que trouxe
remove-import = Remover o que foi trazido
imported = Os seus números já cá estão.
import-removed = O seu registo voltou a ter só os jogos daqui.
games-brought-along = { $games ->
    [one] { $games } jogo trazido
   *[other] { $games } jogos trazidos
} de outro lugar.
streak-brought-along = A série começou noutro jogo.
review = Análise
back = Voltar ao jogo
words-at-start = { $words ->
    [one] 1 palavra possível
   *[other] { $words } palavras possíveis
}
words-left = { $words ->
    [one] Resta { $words } palavra
   *[other] Restam { $words } palavras
}
words-listed = { $left }: { $words }
was-the-word = { $word } era a palavra.
won = fim
advice = melhor { $word }
advice-of-two = { advice } ou { $other }
could-not-win = { $word } não podia ser a resposta{ $ruled_out ->
    [0] .
   *[other] , mas excluiu palavras.
}
review-sum = A jogar na perfeição, são precisas { $par } tentativas em média. As suas escolhas somaram { $cost }, e { $luck }: { $outcome }.
luck-saved = a sorte poupou { $guesses }
luck-added = o azar somou { $guesses }
guesses-count = { $guesses ->
    [one] 1 tentativa
   *[other] { $guesses } tentativas
}
would-take = teriam sido precisas { $guesses }
not-searched = As listas deste servidor são longas demais para procurar as melhores jogadas, por isso só se contam as palavras.
grade = { $grade ->
    [best] a melhor
    [found] acerto
    [great] muito boa
    [good] boa
    [fair] razoável
   *[costly] fraca
}
luck = { $level ->
    [0] muito azar
    [1] azar
    [2] o esperado
    [3] sorte
   *[4] muita sorte
}
skill = Perícia
skill-line = Wordled { $game } { $score } · perícia { $skill } · sorte { $luck }
skill-means = A perícia começa em 100, e cai para metade por cada tentativa inteira que as suas escolhas custaram. A sorte conta-se em tentativas poupadas.
leaderboard = Classificação
period-name = { $period ->
    [day] Dia
    [week] Semana
    [month] Mês
   *[all] Total
}
earlier = Anterior
later = Seguinte
players = { $players ->
    [0] Ainda ninguém jogou.
    [one] 1 jogador
   *[other] { $players } jogadores
}
winner = Primeiro lugar
name = Nome
points = Pontos
average = Média
scoring = Ganhar em uma tentativa vale seis pontos, e em seis, um.
history = Histórico
history-key = Escolha um dia para o ver ou jogar fora do dia. Um jogo desses não repara a série nem entra nos números.
day-won = vitória em { $guesses }
day-lost = derrota
day-unfinished = por terminar
day-off = folga
day-missed = dia perdido
day-open = por jogar
winners = Vencedores
no-winners = Ainda ninguém ganhou.
yet-to-play = Ainda por jogar: { $names }
record-only = Este dia já estava decidido quando o seu jogo chegou. O jogo conta para o seu registo e a sua série, mas não dá pontos.
nobody-played = Ninguém jogou.
did-not-play = Sem jogo: { $names }
in-the-lead = Na liderança: { $names }
leading = Na liderança por enquanto.
can-still-finish = Ainda a tempo de terminar: { $names }
last-week-led = Na liderança da semana passada, por enquanto: { $names }.
group-streak = Série do grupo: { $days }
last-week = A semana passada foi de { $names }.
for-a-chat = Resumo para uma conversa
points-count = { $points ->
    [0] 0 pontos
    [one] 1 ponto
   *[other] { $points } pontos
}
summary = { $players ->
    [0] { $group }, { $period }: 0 jogadores
    [one] { $group }, { $period }: 1 jogador
   *[other] { $group }, { $period }: { $players } jogadores
}
summary-streak = { summary }, série do grupo { $days }
week-goes-to = A semana é de { $names }, com { points-count }.
month-goes-to = O mês é de { $names }, com { points-count }.
week-is-led = { $names } { $count ->
    [one] lidera
   *[other] lideram
} a semana, com { points-count }.
month-is-led = { $names } { $count ->
    [one] lidera
   *[other] lideram
} o mês, com { points-count }.
settings = Opções
language = Idioma das páginas
words-language = Palavras em
words-language-means = Cada idioma tem a sua palavra. A primeira tentativa fixa o do dia.
automatic = Automático
time-zone = Fuso horário
time-zone-means = A sua palavra nova chega à meia-noite de lá. «{ automatic }» segue este dispositivo.
hard-mode = Modo difícil
hard-mode-means = Cada tentativa tem de usar as pistas. Começa no próximo tabuleiro vazio.
high-contrast = Alto contraste
high-contrast-means = Laranja e azul.
shapes = Formas
shapes-means = Um ponto marca a letra certa, e uma casa redonda a que fica em outro lugar.
save = Guardar
theme = Cores
light = Claras
dark = Escuras
not-saved = Sem rede, por isso não ficou guardado.
reminder = Um lembrete diário às
add-to-calendar = Pôr na agenda
join = Entrar
offer-name = Escolha um nome para guardar a sua série e entrar na classificação. Não é preciso senha.
your-name = O seu nome
rename = Mudar
play-here-already = Já jogo aqui
code = Código ou chave
go-on = Continuar
devices = Os seus dispositivos
link-device = Ligar outro dispositivo
link-how = Leia isto com o outro dispositivo, ou escreva lá o código. Serve uma vez, durante um dia.
link-title = Jogar também neste dispositivo?
link-button = Sim, sou eu
your-key = A sua chave
key-how = Guarde-a em lugar seguro, para o caso de perder o telemóvel. Quem a tiver pode jogar em seu nome, até este dispositivo ser removido.
change-key = Trocar a chave
change-key-means = Se um dispositivo perdido não aparece na lista, talvez use esta chave. Troque-a e depois remova a antiga.
key-changed = Este dispositivo tem uma chave nova. A antiga funciona até ser removida.
who-is-playing = Quem está a jogar?
guest-name = Convidado
play-as-guest = Jogar como convidado
someone-else = Outra pessoa
another-player = Escolher quem joga
to-play = por jogar
new-player = Sou novo aqui
stays-here = { $name } também continua neste dispositivo.
you-are = Está a jogar como { $name }.
ways-in = Há três maneiras de recuperar o seu nome:
way-device = Num dispositivo que mostre o seu nome em cima, abra { settings } e escolha «{ link-device }». Se mostrar «{ guest-name }», escolha lá primeiro um nome.
way-key = Escreva a chave que guardou.
way-host = Peça um código a quem organiza.
is-it-yours = { $games ->
    [one] Este jogo é seu?
   *[other] Estes jogos são seus?
}
played-as-guest = { $games ->
    [one] Foi jogado sem nome neste dispositivo. Se for seu, passa
   *[other] Foram jogados { $games } sem nome neste dispositivo. Se forem seus, passam
} a contar para { $name }.
keep-yes = Sim, fui eu
keep-no = Não, foi outra pessoa
other-game-counts = { $name } já tem um jogo desse dia ({ $day }), e é esse que conta. O que foi jogado aqui sem nome não conta.
rename-who = Um nome novo para { $name }
rename-means = Os resultados ficam com este jogador. Para outra pessoa, toque no nome em cima.
renamed = { $old } chama-se agora { $new }.
sign-out-title = Tirar alguém deste dispositivo
sign-out = Terminar a sessão de { $name }
signed-out = { $name } já não está neste dispositivo.
last-device = Não se conhece outro dispositivo de { $name }. Esta chave recupera o nome e a série: entregue-lha para a guardar.
has-key = { $name } tem esta chave
cancel = Cancelar
devices-of = Dispositivos de { $name }
device-unnamed = Um dispositivo
device-saved-key = Uma chave guardada
device-this = Este dispositivo
device-used = Última utilização: { $day }
remove = Remover
remove-others = Remover todos os outros
remove-means = Um dispositivo removido deixa de poder jogar como { $name }, e a sua chave deixa de funcionar. Não se perde nenhum resultado.
device-removed = Removido dos dispositivos de { $name }.
saved-key-ended = Se tinha guardado a chave desse dispositivo, ela já não serve. Guarde esta em vez dela.
download = Descarregar os resultados
leave = Sair do grupo
leave-means = Isto remove { $name } do grupo, com todos os resultados, a série e os dispositivos. Não pode ser desfeito.
leave-type = Se é { $name }, escreva esse nome
leave-mistyped = Esse não é o nome, por isso nada foi removido.
has-left = { $name } saiu do grupo.
hosting = Gerir o grupo
claim-title = Quer organizar este grupo?
host-means = Quem organiza pode convidar, renomear, bloquear e remover jogadores, e criar um link para jogar como qualquer um deles.
claim-once = Este link funciona uma só vez.
claim-as-member = Se já joga aqui, abra este link no seu dispositivo, ou escreva acima o seu código ou a sua chave.
now-host = Agora é quem organiza. Esta página fica em { settings }.
chore-done = Feito.
invite-link = O link de convite
qr-code = Código QR
new-link = Novo link
new-link-means = O link atual deixa logo de funcionar. Quem tem nome não nota nada; os convidados precisam do novo.
close-door = Fechar a porta a novos jogadores
open-door = Abrir a porta
door-is-closed = A porta está fechada: só entra quem já tem nome.
group-name = O nome do grupo
is-host = Organiza
is-blocked = Com bloqueio
joined-on = Entrou: { $date }
last-played = Último jogo: { $date }
never-played = Não jogou
devices-count = { $devices ->
    [one] { $devices } dispositivo
   *[other] { $devices } dispositivos
}
lost-phone = Criar um link para um telemóvel novo
link-message = Abra isto no seu telemóvel para voltar a ser { $name }. Serve uma vez, durante um dia: { $url }
sign-out-everywhere = Terminar todas as sessões
sign-out-means = Todos os dispositivos e chaves de { $name } deixam de funcionar. Os resultados ficam, e para voltar será preciso um link seu.
held-means = O nome que der fica até o libertar.
back-to-name = Voltar a { $name }
free-name = Deixar escolher de novo
strike = Anular um resultado
strike-means = Este jogo e os seus pontos desaparecem de vez. { $name } poderá jogar esse dia de novo, mesmo que já tenha passado.
block = Bloquear
unblock = Desbloquear
make-host = Deixar { $name } organizar
unmake-host = Tirar da organização
remove-ticked = Remover os marcados…
remove-question = { $players ->
    [one] Remover esta pessoa?
   *[other] Remover estas { $players } pessoas?
}
removal-means = Os resultados, séries e dispositivos também desaparecem, e não é possível desfazer. Para que estranhos não voltem, crie um novo link.
days-off = Folgas
days-off-means = Uma folga não aumenta nem interrompe uma série.
rest-days = Todas as semanas
first-day = De
last-day = Até
for-whom = Para
whole-group = Todo o grupo
excuse = Dar estes dias de folga
undo = Desfazer
error-code = Esse código não serve aqui. Verifique-o, ou peça outro link.
error-link = Esse código não existe, já foi usado ou expirou. Crie outro no outro dispositivo, ou peça a quem organiza.
error-name = Um nome tem até 24 letras e algarismos, com espaços e . _ - '. Não pode ter emojis.
error-name-taken = Esse nome já está em uso. Se é seu, indique um código do seu outro dispositivo ou de quem organiza, ou a chave que guardou.
error-code-as-name = Isso é um código ou uma chave, e não pode ser um nome. Para o usar, escolha quem joga e acrescente alguém.
error-would-replace = Isso é de outra pessoa, e neste dispositivo joga { $name }.
error-blocked = Quem organiza bloqueou este jogador. Se for engano, diga-lho.
error-unknown-device = De momento, o servidor não reconhece este dispositivo como { $name }. Pode ter sido removido, ou quem organiza pode estar a repor o jogo. Nesse caso, volte mais tarde: o dispositivo mantém a chave.
error-another-player = Essa página era de outra pessoa, por isso nada foi feito. Agora joga: { $name }.
error-no-cookies = Este navegador não guarda cookies, e o jogo precisa deles para saber quem joga. Permita-os neste site, ou abra a ligação noutro navegador.
error-device-full = Este dispositivo tem { $players } jogadores, que é o máximo. Termine a sessão de um para abrir espaço.
error-no-such-device = Não tem outro dispositivo com esse número. Volte a ver a lista dos seus dispositivos.
error-full = O grupo está cheio. Ainda pode jogar sem nome.
error-too-often = Foram muitas tentativas. Espere uns minutos.
error-not-found = Essa página não existe.
error-no-challenge = Esse desafio não existe. Pode ter sido apagado, ou o link está incompleto.
error-own-challenge = Quem propôs a palavra não a pode jogar. Só os outros podem.
error-not-setter = Este desafio é de outra pessoa. Só quem o propôs ou quem organiza o pode apagar.
error-many-challenges = O limite é de { $most } palavras em sete dias. É preciso apagar uma, ou esperar que uma faça uma semana.
error-challenge-word = Isso não são cinco letras. Só servem cinco letras do teclado do jogo.
error-hint-length = A pista é demasiado longa. O limite é de { $most } caracteres.
error-hint-has-word = A pista revela a palavra. Não pode ter essas cinco letras seguidas.
error-future = Esse dia ainda não tem palavra. Escolha hoje ou um dia anterior.
error-time = Isso não é uma hora. Escreva-a assim: 09:00.
error-language = Este grupo deixou de jogar nesse idioma. Abra o jogo de novo.
error-door-closed = Este grupo está fechado a novos jogadores. Se já joga aqui, indique um código ou a sua chave, ou fale com quem organiza.
error-not-host = Só quem organiza pode ver ou fazer isso. Peça a essa pessoa.
error-last-host = O grupo ficaria sem ninguém para organizar. Escolha antes outra pessoa.
error-name-held = Quem organiza deu-lhe este nome. Peça para poder escolher de novo.
error-name-in-use = Esse nome já existe, ou é parecido demais com outro. Escolha outro.
error-unknown-player = Essa pessoa já não está no grupo. Volte a ver a lista.
error-react-too-soon = Termine primeiro o jogo desse dia. Depois pode reagir.
error-unknown-board = Esse tabuleiro já não existe com esse nome. Recarregue a página.
error-emoji = Escolha um dos seis emojis abaixo de um tabuleiro.
error-not-sent = Sem rede. Toque outra vez daqui a pouco.
error-player-blocked = Essa pessoa está bloqueada. Desbloqueie-a primeiro.
error-claim = Esse link está errado ou já foi usado. Peça a quem organiza.
error-no-invite = Este servidor não tem código de convite para trocar. Feche a porta.
error-group-name = O nome do grupo tem até 40 caracteres. Escolha um mais curto.
error-rest-days = Pelo menos um dia da semana tem de contar. Deixe um sem marcar.
error-days = Essas datas não servem. Indique um primeiro dia, e um último até um ano depois.
error-zone = Esse fuso horário é desconhecido aqui, por isso nada mudou. Escolha outro, como Europe/Lisbon.
error-not-numbers = Cada valor deve ser um número inteiro, como 612.
impossible-played = O número de jogos deve ser de 1 a { $most }.
impossible-percent = Nenhum número de vitórias dá essa percentagem dos jogos.
impossible-counts = Os seis valores não somam os jogos ganhos.
impossible-streak = A série é maior que a maior série.
impossible-longest = A maior série passa do número de vitórias.
impossible-streaks = A série e a maior série não condizem com o número de vitórias.
check-figures = Compare os números com as suas estatísticas antigas.
error-not-finished = Não terminou esse jogo. Jogue-o primeiro.
error-none-finished = Não terminou nenhum jogo neste servidor. Jogue um primeiro.
error-no-rows = Desse dia só está guardado o resultado, sem as linhas. Escolha um dia posterior.
error-no-review = De momento não há análise. Tente de novo daqui a pouco.
error-invite = O código de convite deste servidor falta ou está errado. Peça-o a quem organiza.
error-key = Ninguém aqui tem essa chave. Verifique-a, ou peça um código a quem organiza.
error-no-key = Não tem chave para este servidor. Escolha primeiro um nome.
error-guest = Um convidado não pode entrar. Crie uma chave com ssh-keygen e volte a ligar-se.
error-profile = O servidor não consegue ler ou guardar o seu perfil. Tente mais tarde, ou avise quem organiza.
error-busy = O servidor está cheio. Tente mais tarde, ou avise quem organiza.
error-foreign-form = Um formulário de outro site é recusado.
error-plain-http = Esta ligação não é privada, por isso não é possível jogar por ela. Avise quem lhe enviou o link.
advice-https = Para quem aloja o jogo: o HTTP simples só serve redes privadas. Para ativar o HTTPS, inicie com --domain e um domínio seu, ou com --tls-cert e --tls-key.
advice-proxy-https = Para quem aloja o jogo: o HTTP simples só serve redes privadas. Configure o proxy para servir HTTPS e enviar o cabeçalho X-Forwarded-Proto, ou inicie sem ele com --domain.
advice-public-url = Para quem aloja o jogo: atrás de um proxy, inicie com --public-url e o endereço em que o jogo é aberto.
wrong-url = Não é possível mostrar um link aqui, porque levaria ao endereço errado.
add-slash = Se esta página aparecer mal, acrescente / ao fim do endereço.
error-refused = O servidor recusou. Avise quem organiza.
error-down = O jogo fez uma pausa. Nada se perdeu: tente de novo em breve.
warning = aviso: { $text }
reconnecting = Ligação perdida; a ligar de novo...
reconnected = Ligado de novo.
nothing-to-resume = Não há jogo para retomar; começa o de hoje.
saved-for-visit = O seu jogo fica guardado para a próxima visita.
saved-to-resume = O seu jogo está guardado: retome-o com --resume.
guest = Joga como convidado. Com uma chave do ssh-keygen poderia manter uma série.
replay-begins = É uma repetição e não conta: já tem um jogo desse dia.
forgotten = Este servidor não conhece a chave deste dispositivo, por isso joga sem nome até ele a conhecer ou até voltar a entrar.
not-joined-everywhere = Não entrou em todos estes endereços, por isso joga sem nome.
key-exposed = a sua chave vai para este servidor sem TLS, e outros na rede podem lê-la. Peça um endereço https:// a quem organiza.
prompt-invite = Código de convite:
prompt-invite-again = Não é esse. { prompt-invite }
prompt-welcome = { welcome } Escolha um nome para a classificação, ou escreva { $none } para jogar sem ele.
    { or-link-code }
or-link-code = Se já joga aqui, escreva um código do seu outro dispositivo.
closed-idle = Fechado por passar muito tempo sem premir uma tecla. Volte a ligar-se para continuar.
closed-stopping = O servidor vai parar. Volte a ligar-se mais tarde para continuar.
tab-game = Jogo
tab-results = Final
tab-stats = Números
tab-leaderboard = Tabela
tab-history = Histórico
tab-settings = Opções
column = { $number ->
    [1] pts
    [2] dias
    [3] méd
   *[4] sér
}
column-words = restam
column-choice = a sua escolha
more-room = Mais espaço, por favor: { $size } ou mais.
more-below = ↓ mais
fetching = Um momento...
reviewing = A procurar as melhores jogadas...
yesterday-waits = O jogo de ontem está por terminar: espera em { tab-history }.
word-ready = A palavra de hoje chegou: prima N.
escape-to-game = Esc volta ao jogo.
press-to-join = Prima J para entrar com um nome.
copied-if-allowed = Copiado, se o seu terminal o permitir.
setting-saved = Guardado.
setting-for-visit = Alterado, para esta visita.
setting-for-next-game = Vale para o seu próximo jogo.
brackets-mean = { "[" }A] está certa, (A) fica em outro lugar.
keyboard-means = A disposição das teclas desenhadas.
link-device-means = Jogue lá com o mesmo nome.
link-type = No outro dispositivo, escreva este código onde for pedido um nome. Serve uma vez, durante um dia.
help-repeated = Uma letra repetida só é marcada tantas vezes quantas está na palavra. Para RAIVA:
help-repeated-guess = carro
help-settings = As Opções têm o modo difícil e, para o daltonismo, o alto contraste e as formas.
help-keys =
    a-z Enter  escrever e tentar
    Backspace  apagar; Ctrl-U, tudo
    Tab  avançar; Shift-Tab, voltar
    ↑ ↓  deslocar ou escolher
help-quit = Esc  sair; o jogo fica guardado
keys-game =
    Enter  tentar
    Tab  mais
    ?  ajuda
    Esc  sair
keys-results =
    C  copiar
    N  { $next }
    P  treino
    Tab  ›
    Q  sair
    R  análise
next-again = outra
next-today = hoje
keys-stats =
    Tab  mais
    { keys-back }
keys-review =
    ↑↓  linha
    Enter  palavras
    C  copiar
    { keys-back }
    Q  sair
keys-leaderboard =
    ←→[]  quando
    W  vencedores
    C  copiar
keys-naming = J  nome
keys-played-day =
    ←↑↓→  dia
    Enter  abrir
    R  análise
    Tab  ›
keys-open-day =
    ←↑↓→  dia
    Enter  jogar
    Tab  ›
keys-settings =
    ↑↓  escolher
    Enter  mudar
    Tab  ›
    { keys-back }
keys-name =
    Enter  entrar
    { keys-back }
keys-whose =
    1  { keep-yes }
    2  não
keys-reading =
    ↑↓  deslocar
    { keys-back }
keys-back = Esc  voltar
