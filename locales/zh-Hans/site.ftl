site-games = 游戏
site-pages = 网站
site-daily = 每日
site-lab = 实验室
site-instructors = 教师

site-left-out-title = 不在此文件中
site-left-out-heading = 此文件不含这个页面
site-left-out = 这个单文件版只包含 Ninefold 的游戏，没有实验室、教师页面、练习卷和 Python 练习。如需使用，请打开 Ninefold 的在线版。
site-play = 玩一局
