site-games = Jogos
site-pages = Site
site-daily = Do dia
site-lab = Lab
site-instructors = Professores

site-left-out-title = Não está neste arquivo
site-left-out-heading = Esta página não está neste arquivo
site-left-out = Este arquivo único traz os jogos do Ninefold, mas não o laboratório, a página do professor, as folhas de questões nem os exercícios de Python. Para usá-los, abra uma versão on-line do Ninefold.
site-play = Jogar
