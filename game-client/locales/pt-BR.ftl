# Only what Brazil says differently. The rest is in pt.ftl.

language-name = Português (Brasil)
door-members = Ele está no link de convite do grupo, e dá para colar o link inteiro. Se você já joga aqui, um código ou sua chave também serve.
thousands-separator = .
your-guess = Sua tentativa
late = atrasado
guess-place = A letra { $place } precisa ser { $letter }.
guess-times = { $times ->
    [one] A palavra precisa ter { $letter }.
   *[other] A palavra precisa ter { $letter } { $times } vezes.
}
not-saved = Sem conexão, então isso não foi salvo.
slow = Ainda enviando…
offline = Sem conexão. Sua palavra continua aqui: aperte Enter de novo.
verdict = { $guesses ->
    [0] Você perdeu.
   *[other] Você ganhou em { $guesses }!
} A palavra era { $word }.
others-beaten = Você superou { $beaten }% dos outros.
others-tied = Você empatou com { $tied }% dos outros.
you = você
ordinal = { $rank }º
your-grid = Seu resultado
share = Compartilhar
your-record = Seu histórico
record-unavailable = Não é possível ler seu histórico agora. Nada foi perdido.
only-this-device = O servidor não responde, então estes são só os jogos deste dispositivo.
month-is-kept = Sem um nome, este navegador guarda { $most } dias, e você tem { $days }. Depois, cada dia novo apaga o mais antigo.
bring-streak = Traga sua série
offer-import = Já jogava em outro lugar? Sua série pode continuar aqui.
import-how = Copie o que a tela de estatísticas do seu jogo antigo mostra. Isso entra no histórico de { $name }, marcado como trazido, e não dá pontos.
includes-means = Se não, valem até o dia anterior.
correct-import = Corrigir o que você trouxe
imported = Seus números já estão aqui.
import-removed = Seu histórico voltou a ter só os jogos daqui.
streak-brought-along = A série começou em outro jogo.
review-sum = Jogando com perfeição, são necessárias { $par } tentativas em média. Suas escolhas somaram { $cost }, e { $luck }: { $outcome }.
luck-saved = a sorte economizou { $guesses }
would-take = teriam sido necessárias { $guesses }
skill = Habilidade
skill-line = Wordled { $game } { $score } · habilidade { $skill } · sorte { $luck }
skill-means = A habilidade começa em 100 e cai pela metade a cada tentativa inteira que suas escolhas custaram. A sorte é contada em tentativas economizadas.
later = Próximo
players = { $players ->
    [0] Ninguém jogou ainda.
    [one] 1 jogador
   *[other] { $players } jogadores
}
history-key = Escolha um dia para vê-lo ou jogá-lo com atraso. Um jogo atrasado não recupera a série nem entra nos números.
day-unfinished = não terminado
day-open = não jogado
no-winners = Ninguém ganhou ainda.
yet-to-play = Ainda sem jogar: { $names }
time-zone-means = Sua palavra nova chega à meia-noite de lá. “{ automatic }” segue este dispositivo.
hard-mode-means = Cada tentativa precisa usar as dicas. Vale a partir do próximo tabuleiro vazio.
save = Salvar
offer-name = Escolha um nome para manter sua série e entrar na classificação. Não precisa de senha.
your-name = Seu nome
devices = Seus dispositivos
link-device = Conectar outro dispositivo
link-how = Escaneie isto com o outro dispositivo, ou digite o código nele. Funciona uma vez, durante um dia.
your-key = Sua chave
key-how = Guarde-a em lugar seguro, caso perca o celular. Quem tiver a chave pode jogar como você, até este dispositivo ser removido.
key-changed = Este dispositivo tem uma chave nova. A antiga funciona até você a remover.
who-is-playing = Quem está jogando?
to-play = falta jogar
you-are = Você é { $name }.
ways-in = Há três formas de recuperar seu nome:
way-device = Em um dispositivo que mostre seu nome no alto, abra { settings } e escolha “{ link-device }”. Se ele mostrar “{ guest-name }”, escolha primeiro um nome lá.
way-key = Digite a chave que você salvou.
rename-means = Os resultados ficam com este jogador. Para outra pessoa, toque no nome lá em cima.
renamed = { $old } agora se chama { $new }.
sign-out = Desconectar { $name }
signed-out = { $name } não está mais neste dispositivo.
last-device = Não há outro dispositivo conhecido de { $name }. Esta chave recupera o nome e a série: entregue-a para que fique guardada.
device-saved-key = Uma chave salva
device-used = Último uso: { $day }
download = Baixar os resultados
leave-type = Se você é { $name }, digite esse nome
hosting = Gerenciar o grupo
claim-as-member = Se você já joga aqui, abra este link no seu dispositivo, ou digite acima seu código ou sua chave.
now-host = Agora é você quem organiza. Esta página fica em { settings }.
new-link-means = O link atual deixa de funcionar na hora. Quem tem nome não nota nada; os visitantes precisam do novo.
lost-phone = Criar um link para um celular novo
link-message = Abra isto no seu celular para voltar a ser { $name }. Funciona uma vez, durante um dia: { $url }
sign-out-everywhere = Desconectar de tudo
held-means = O nome que você der fica até você o liberar.
strike-means = Este jogo e seus pontos somem para sempre. { $name } poderá jogar esse dia de novo, ou com atraso se já passou.
removal-means = Os resultados, séries e dispositivos também somem, e não dá para desfazer. Para estranhos não voltarem, crie um novo link.
rest-days = Toda semana
error-name-taken = Esse nome já está em uso. Se for seu, digite um código do seu outro dispositivo ou de quem organiza, ou a chave que você salvou.
error-code-as-name = Isso é um código ou uma chave, e não deve virar nome. Para usá-lo, escolha quem joga e acrescente alguém.
error-blocked = Quem organiza bloqueou este jogador. Se for engano, avise essa pessoa.
error-unknown-device = No momento, o servidor não reconhece este dispositivo como { $name }. Ele pode ter sido removido, ou quem organiza pode estar restaurando o jogo. Nesse caso, volte mais tarde: o dispositivo mantém a chave.
error-no-cookies = Este navegador não guarda cookies, e o jogo precisa deles para saber quem joga. Permita os cookies neste site, ou abra o link em outro navegador.
error-device-full = Este dispositivo tem { $players } jogadores, que é o máximo. Desconecte um para abrir espaço.
error-no-such-device = Você não tem outro dispositivo com esse número. Veja de novo a lista dos seus dispositivos.
error-full = O grupo está cheio. Você ainda pode jogar sem nome.
error-door-closed = Este grupo está fechado a novos jogadores. Se você já joga aqui, digite um código ou sua chave, ou fale com quem organiza.
error-name-held = Quem organiza lhe deu este nome. Peça para poder escolher de novo.
error-unknown-player = Essa pessoa não está mais no grupo. Veja a lista de novo.
error-claim = Esse link está errado ou já foi usado. Quem organiza também pode nomear você.
error-zone = Esse fuso horário é desconhecido aqui, então nada mudou. Escolha outro, como America/Sao_Paulo.
impossible-percent = Nenhum número de vitórias dá essa porcentagem dos jogos.
check-figures = Confira os números com suas estatísticas antigas.
error-not-finished = Você não terminou esse jogo. Jogue-o primeiro.
error-none-finished = Você não terminou nenhum jogo neste servidor. Jogue um primeiro.
error-no-review = No momento não há análise. Tente de novo daqui a pouco.
error-no-key = Você não tem chave para este servidor. Escolha um nome primeiro.
error-guest = Um convidado não pode entrar. Crie uma chave com ssh-keygen e conecte-se de novo.
error-profile = O servidor não consegue ler ou salvar seu perfil. Tente mais tarde, ou avise quem organiza.
reconnecting = Conexão perdida; reconectando...
reconnected = Conectado de novo.
saved-for-visit = Seu jogo fica salvo para a próxima visita.
saved-to-resume = Seu jogo está salvo: continue com --resume.
guest = Você joga como convidado. Com uma chave do ssh-keygen, poderia manter uma série.
prompt-welcome = { welcome } Escolha um nome para a classificação, ou digite { $none } para jogar sem nome.
    { or-link-code }
or-link-code = Se você já joga aqui, digite um código do seu outro dispositivo.
closed-idle = Encerrado após muito tempo sem apertar uma tecla. Conecte-se de novo para continuar.
closed-stopping = O servidor vai parar. Conecte-se mais tarde para continuar.
column-choice = sua escolha
reviewing = Procurando as melhores jogadas...
yesterday-waits = O jogo de ontem não terminou: ele espera em { tab-history }.
word-ready = A palavra de hoje chegou: aperte N.
press-to-join = Aperte J para entrar com um nome.
setting-saved = Salvo.
link-type = No outro dispositivo, digite este código onde for pedido um nome. Funciona uma vez, durante um dia.
help-quit = Esc  sair; o jogo fica salvo
record-only = Este dia já estava decidido quando seu jogo chegou. O jogo conta para seu histórico e sua série, mas não dá pontos.
