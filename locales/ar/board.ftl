board-guidance = المفتاح E يقرأ اللوحة، وعلامة الاستفهام تعرض المفاتيح.

board-cell = { $face }، الصف { $row }، العمود { $column }
board-cell-hinted = { $face }، موضع التلميح، الصف { $row }، العمود { $column }
board-cell-tried = { $face }، ضمن التجربة { $trial }، الصف { $row }، العمود { $column }
board-cell-tried-hinted = { $face }، ضمن التجربة { $trial }، موضع التلميح، الصف { $row }، العمود { $column }

board-zoom-tools = التكبير وتحريك العرض
board-zoom-out = تصغير
board-zoom-in = تكبير
board-pan-up = تحريك العرض لأعلى
board-pan-right = تحريك العرض يمينًا
board-pan-down = تحريك العرض لأسفل
board-pan-left = تحريك العرض يسارًا
