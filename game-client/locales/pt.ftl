# Model-written, from en.ftl, which has the notes.

language-name = Português
tagline = Uma palavra por dia, a mesma para todo o grupo.
welcome = Olá!
door = Qual é o seu código de convite?
door-members = Está no link que recebeu. Se já joga aqui, também serve um código do seu outro dispositivo.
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
date-all = Desde sempre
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
practice-number = Palavra de treino { $number }
late = Fora do dia
finish-yesterday = Terminar a de ontem
guess-length = A palavra tem cinco letras.
guess-letters = Essa não é uma letra deste jogo.
guess-unknown = Não está na lista de palavras.
guess-place = A letra { $place } tem de ser { $letter }.
guess-times = { $times ->
    [one] A palavra tem de conter { $letter }.
   *[other] A palavra tem de conter { $letter } { $times } vezes.
}
moved-on = Atualizado com o seu outro dispositivo.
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
standing = { $rank }.º lugar de { $players }
your-grid = O seu resultado
share = Partilhar
copy = Copiar
copied = Copiado.
not-copied = O texto está selecionado: copie-o daqui.
practice = Treinar
today = A palavra de hoje
next-word = Próxima palavra em
your-record = Os seus resultados
played = Jogos
won-percent = % vitórias
streak = Série
longest = Melhor
distribution = Vitórias por número de tentativas
everyone = Os tabuleiros do grupo
review = Análise
back = Voltar ao jogo
words-at-start = { $words ->
    [one] 1 possível
   *[other] { $words } possíveis
}
words-left = { $words ->
    [one] Resta { $words } palavra
   *[other] Restam { $words }
}
best = A melhor
great = Muito boa
good = Boa
fair = Razoável
costly = Fraca
luck = { $level ->
    [0] muito azar
    [1] azar
    [2] o esperado
    [3] sorte
   *[4] muita sorte
}
better-was = melhor: { $word }
best-was = a melhor era { $word }
par = O melhor jogo precisa de { $par } tentativas em média.
skill = Perícia
skill-line = Wordled { $game } { $score } · perícia { $skill } · sorte { $luck }
skill-means = A perícia é 100, menos um por cada centésimo de tentativa que as suas escolhas custaram. A sorte conta-se em tentativas poupadas.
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
history-key = Escolha um dia para o ver ou jogar fora do dia (+). Isso não repara a série.
day-won = vitória em { $guesses }
day-late = vitória fora do dia, em { $guesses }
day-lost = derrota
day-unfinished = por terminar
day-excused = dia dispensado
day-missed = dia perdido
day-open = por jogar
winners = Vencedores
no-winners = Ainda ninguém ganhou.
yet-to-play = Falta jogar: { $names }
group-streak = Série do grupo: { $days }
last-week = 👑 A semana passada foi de { $names }.
for-a-chat = Resumo para uma conversa
points-count = { $points ->
    [0] 0 pontos
    [one] 1 ponto
   *[other] { $points } pontos
}
summary = { $players ->
    [0] Wordled, { $period }: 0 jogadores
    [one] Wordled, { $period }: 1 jogador
   *[other] Wordled, { $period }: { $players } jogadores
}
summary-streak = { summary }, série do grupo { $days }
week-goes-to = A semana é de { $names }, com { points-count }.
month-goes-to = O mês é de { $names }, com { points-count }.
settings = Opções
language = Idioma das páginas
automatic = Automático
hard-mode = Modo difícil
hard-mode-means = Cada tentativa tem de usar as pistas. Começa no próximo tabuleiro vazio.
high-contrast = Alto contraste
high-contrast-means = Laranja e azul.
shapes = Formas
shapes-means = Um ponto marca a letra certa, e uma casa redonda a que fica em outro lugar.
save = Guardar
join = Entrar
offer-name = Escolha um nome para guardar a sua série e entrar na classificação. Não é preciso senha.
your-name = O seu nome
rename = Mudar
play-here-already = Já jogo aqui
code = Código ou chave
code-how = No seu outro dispositivo, abra Opções e escolha «Ligar outro dispositivo».
continue = Continuar
devices = Os seus dispositivos
link-device = Ligar outro dispositivo
link-how = Leia isto com o outro dispositivo, ou escreva lá o código. Serve uma vez, durante um dia.
link-title = Jogar também neste dispositivo?
link-button = Sim, sou eu
link-replaces = Este navegador já tem um jogador, e vai deixá-lo.
your-key = A sua chave
key-how = Guarde-a bem, para o caso de perder o telefone. Quem a tiver pode jogar em seu nome.
error-code = Esse código não serve aqui. Verifique-o, ou peça outro link.
error-link = Esse código não existe, já foi usado ou expirou. Crie outro no outro dispositivo, ou peça a quem organiza.
error-name = Um nome tem até 24 letras e algarismos, com espaços e . _ - '. Não pode ter emojis.
error-name-taken = Esse nome já existe. Se é seu, escreva um código do seu outro dispositivo.
error-blocked = Quem organiza bloqueou este jogador.
error-devices = Esse jogador já tem 20 dispositivos. Use a chave de um deles.
error-full = O grupo está cheio. Ainda pode jogar sem nome.
error-too-often = Foram muitas tentativas. Espere uns minutos.
error-not-found = Essa página não existe.
error-future = Esse dia ainda não tem palavra.
error-not-finished = Termine o jogo para o poder analisar.
error-old = Para isso, quem organiza tem de atualizar os servidores.
error-refused = O servidor recusou. Avise quem organiza.
error-down = O jogo fez uma pausa. Nada se perdeu: tente de novo em breve.
